import { expect, test } from "vitest";
import { jobTunable } from "../../src/runtime/tuning/tunable";
import { evaluate, recordsOf } from "../support/evaluate";
import { bound, familyNamed } from "../support/family";
import { AUTO, gridsOf } from "./rosters";

const SKILLS = '"skills",{"id","mult";"auto",1},"only","hero"';
const times = async (units: string, field: string, more = "") =>
  (await evaluate(`=SIM.SWEEP(${units},"${field}",{1,2,3},${SKILLS},"stat","time","header",FALSE${more})`))[0].slice(1);
const levelled = (name: string, column = name, id = "imp") =>
  `{"id","${column}","hp","atk","skills";"hero",7,1000,"100*${name}","auto";"${id}",2,"500*${name}^2",0,""}`;

test.each([
  ["a field's column", levelled("level"), "all.level", ""],
  ["a column of the designer's own", levelled("tier"), "all.tier", ""],
  ["a field that is a setting", levelled("lv", "note"), "all.lv", ',"lv",1'],
  ["a setting of the designer's own", levelled("tier", "note"), "all.tier", ',"tier",1'],
])("all.NAME changes %s for both sides", async (_, units, field, more) => {
  expect(await times(units, field, more)).toEqual([4, 9, 14]);
});

test("a unit whose id is all keeps its name", async () => {
  expect(await times(levelled("tier", "tier", "all"), "all.tier")).toEqual([0, 2, 6]);
});

test("solve finds the level of all, and in a skill table all.NAME is each row's", async () => {
  const [solved] = recordsOf(
    await evaluate(`=SIM.SOLVE(${levelled("tier")},"all.tier","dps",300,${SKILLS},"fight_length",5,"low",2)`),
  );
  expect(solved.value).toBeCloseTo(3, 3);
  expect(await evaluate('=SIM.SWEEP({"id","atk","interval";"a",5,1},"all.atk",{1,2},"header",FALSE)')).toEqual([
    ["a", 1, 2],
  ]);
});

test("the designer's own stats are weighed, and the pane offers them, every row and each skill's fields", async () => {
  const units = '{"id","str","atk","skills";"hero",10,"3*str","auto";"imp",0,0,""}';
  expect(recordsOf(await evaluate(`=SIM.WEIGHTS(${units},${SKILLS},"fields","str")`))).toMatchObject([
    { gain: expect.closeTo(3), worth: expect.closeTo(3) },
  ]);
  const tables = {
    units: [
      ["id", "str", "icon", "atk", "skills"],
      ["hero", 10, 4, "3*str", "auto"],
      ["imp", 0, 5, 0, ""],
    ],
    skills: AUTO,
  };
  const { tunable } = jobTunable(familyNamed("fight") as never, bound("fight", gridsOf(tables)) as never);
  expect(
    tunable
      .usualKnobs()
      .map(({ name }) => name)
      .slice(-2),
  ).toEqual(["haste", "str"]);
  const offered = tunable.owners().flatMap((owner) => tunable.knobs(owner).map(({ name }) => name));
  expect(offered).toEqual(expect.arrayContaining(["all.str", "all.def", "auto.mult", "auto.cooldown"]));
});
