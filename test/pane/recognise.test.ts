import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { REGISTRY } from "../../src/families/catalog";
import { openFile } from "../../src/files/read";
import { offersOf, recognise } from "../../src/pane/start/recognise";
import { NO_SAMPLES, samplesIn } from "../support/samples";

const OFFERS = offersOf(REGISTRY.families);
const familyOf = (grid) => recognise(OFFERS, grid)?.family.id;
const headed = (header) => {
  const names = header.split(",");
  return { sheet: "Sheet1", top: 0, left: 0, cells: [names, names.map(() => 1), names.map(() => 2)] };
};

describe.each(["en", "zh"])("in %s", (language) => {
  test.each([...new Set(OFFERS.map(({ family }) => family))])(
    "the example of $id is taken for what it is",
    ({ id, example }) => {
      const [{ cells }] = example(language, []);
      const values = cells.map((row) => row.map((cell) => (typeof cell === "object" ? null : cell)));
      expect(familyOf({ sheet: "Sheet1", top: 0, left: 0, cells: values })).toBe(id);
    },
  );
});

test.each([
  ["id,atk,mult,cooldown,hp,def", "skill"],
  ["编号,生命,攻击,防御", "fight"],
  ["id,weight,tags", "draft"],
  ["group,item,weight", "loot"],
  ["level,success,cost", "upgrade"],
  ["id,item1,item1_rate,item1_min,item2,item2_rate,item2_min", "loot"],
  ["id,kind,on,chance,amount", undefined],
  ["id,group,_name,chance", undefined],
  ["id,group,chance,duration,max_stack", "fight"],
  ["id,icon,description", undefined],
])("%s is of %s", (header, id) => expect(familyOf(headed(header))).toBe(id));

test("every question leads to a view, a tab or a tool that there is", () => {
  for (const { family, kind } of OFFERS) {
    expect(kind.inquiries.length).toBeGreaterThanOrEqual(2);
    for (const { show, tune } of kind.inquiries) {
      if (show) expect(family.views).toHaveProperty(show);
      if (tune) expect(family.tuning ?? family.rowTuning).toBeDefined();
    }
  }
});

const folder = samplesIn("tables").ninechronicles;

test.skipIf(!folder).each([
  ["CharacterSheet", "fight"],
  ["SkillSheet", "skill"],
  ["StageWaveSheet", "stages"],
  ["SummonSheet", "loot"],
  ["EnhancementCostSheetV2", "upgrade"],
  ["StageSheet", "loot"],
  ["StatBuffSheet", "fight"],
  ["SkillBuffSheet", undefined],
])(`a studio's %s is of %s (${NO_SAMPLES})`, (name, id) => {
  const { book } = openFile(readFileSync(`${folder}/${name}.csv`), `${name}.csv`);
  expect(familyOf(book.sheets[0])).toBe(id);
});
