import { describe, expect, test } from "vitest";
import { word } from "../../src/core/messages/phrase";
import { Batch } from "../../src/families/skill/batch/prepare";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { settingsOf } from "../../src/runtime/batches/mapping";
import { resolve } from "../../src/runtime/batches/mapping";
import { answered, dismissal, formulaOf } from "../../src/tables/binding/mapping";
import { selectRows } from "../../src/tables/select-rows";
import { findTable } from "../../src/tables/table";
import { _, BLANKS, withBlanks } from "../support/blanks";

describe.each(BLANKS)("with blanks as %s", (__, blank) => {
  function batchOf(columns, settings = {}, more = {}) {
    const values = Object.values(columns);
    const rows = [
      ["id", ...Object.keys(columns)],
      ...values[0].map((___, row) => [`s${row}`, ...values.map((column) => column[row])]),
    ];
    const table = findTable({ sheet: "S", top: 0, left: 0, cells: withBlanks(rows, blank) }, COMBAT, { headerRow: 0 });
    return new Batch({ table, settings: settingsOf(Object.entries(settings)), ...more });
  }
  const read = (batch, field) => batch.table.rows.map((row) => batch.preview(row, COMBAT.find(field)));
  const answersOf = ({ binding }) =>
    binding.questions.flatMap(({ answers }) => answers.map((answer) => `${answer.target}=${formulaOf(answer)}`));
  const warningsOf = ({ binding }) => binding.warnings.map((warning) => word(warning, "en"));

  test.each([
    ["Crit Rate ", [0.2, _], "crit_rate", [0.2, 0]],
    ["暴击率（万分比）", [2000, "15%"], "crit_rate", [0.2, 0.15]],
    ["CritRate%", [20, 5], "crit_rate", [0.2, 0.05]],
    ["冷却时间\n(毫秒)", [1500, _], "cooldown", [1.5, 0]],
    ["cooldown_ms", [1500, "2s"], "cooldown", [1.5, 2]],
    ["CD (s)", [300, 600], "cooldown", [300, 600]],
    ["攻速", [2, _], "interval", [0.5, undefined]],
    ["RPM", [600, 120], "interval", [0.1, 0.5]],
    ["破甲(%)", [30, _], "pen_pct", [0.3, 0]],
    ["暴击倍率", [_, 2], "crit_mult", [1.5, 2]],
    ["burstShotCount", [_, 3], "hits", [1, 3]],
    ["HPDamage", [40, "1,200"], "atk", [40, 1200]],
    ["HPDamage", [40, 50], "hp", [undefined, undefined]],
    ["Type", ["魔法", _], "type", ["magic", "physical"]],
    ["Type", ["passive", "active"], "type", ["physical", "physical"]],
    ["IgnoreDef", [_, _], "pen", [0, 0]],
  ])("%j with %j gives %s", (header, values, field, expected) => {
    const batch = batchOf({ [header]: values });
    expect([read(batch, field), batch.binding.questions]).toEqual([expected, []]);
  });

  test.each([
    ["Percent", [120, 80, _], "mult=Percent/100"],
    ["技能倍率", [1.5, 120, 2], "mult=技能倍率"],
    ["技能倍率", [12000, 8000], "mult=技能倍率/10000"],
    ["Crit Rate", [20, 1, _], "crit_rate=[Crit Rate]/100"],
    ["CritRate(%)", [0.2, 0.35], "crit_rate=[CritRate(%)]"],
    ["CritDamage", [0.5, 0.8], "crit_mult=1+CritDamage"],
    ["CD", [3000, 500, _], "cooldown=CD/1000"],
    ["CD(帧)", [30, 45], "cooldown=[CD(帧)]/60"],
    ["IgnoreDef", [50, _], "pen_pct=IgnoreDef/100"],
    ["armorPenetration", [0.18, 0.2], "pen_pct=armorPenetration"],
  ])("%j with %j is unclear, and likeliest %s", (header, values, likeliest) => {
    const columns = { [header]: values };
    const asked = batchOf(columns);
    expect(answersOf(asked)[0]).toBe(likeliest);
    const [field, formula] = likeliest.split("=");
    const [question] = asked.binding.questions;
    const [mapped, chosen] = [
      batchOf(columns, { [`map.${field}`]: formula }),
      batchOf(columns, {}, { mapping: answered({}, question, question.answers[0]) }),
    ];
    expect([answersOf(mapped), answersOf(chosen)]).toEqual([[], []]);
    expect(read(chosen, field)).toEqual(read(mapped, field));
    expect(read(mapped, "pen")).toEqual(values.map(() => 0));
  });

  test("one percentage among shares is that row's mistake", () => {
    const batch = batchOf({ crit_rate: [0.1, 20, 0.3] });
    expect(answersOf(batch)).toEqual([]);
    expect(word(read(batch, "crit_rate")[1].phrase, "en")).toMatch(/crit_rate \(B3\) is 20.*20%/);
  });

  test("two columns for one field are asked about, unless one is empty or they agree", () => {
    expect(answersOf(batchOf({ atk: [1, 2], Attack: [3, 4] }))).toEqual(["atk=atk", "atk=Attack"]);
    expect(read(batchOf({ atk: [_, _], Attack: [3, 4] }), "atk")).toEqual([3, 4]);
    expect(read(batchOf({ atk: [3, 4], Attack: [3, 4] }), "atk")).toEqual([3, 4]);
  });

  test("a mapping beats the row, which beats a setting, which beats the default", () => {
    const columns = { hits: [2, _], Shots: [5, _] };
    expect(read(batchOf(columns, { hits: "3" }), "hits")).toEqual([2, 3]);
    expect(read(batchOf(columns, { hits: "3", "map.hits": "Shots" }), "hits")).toEqual([5, 3]);
    expect(read(batchOf(columns, { "map.hits": "Shots*2" }), "hits")).toEqual([10, 1]);
    expect(read(batchOf(columns, { hits: "3" }, { mapping: { hits: null } }), "hits")).toEqual([3, 3]);
  });

  test("a mapping may build on an unclear column by its field's name", () => {
    expect(read(batchOf({ 暴击率: [20, 5] }, { "map.crit_rate": "crit_rate/100" }), "crit_rate")).toEqual([0.2, 0.05]);
  });

  test("a column of zeros that hides a setting is warned of, and add. gives both", () => {
    expect(warningsOf(batchOf({ CritRate: [_, _] }, { crit_rate: "20%" }))).toEqual([
      expect.stringMatching(/CritRate \(B1\).*add\.crit_rate/),
    ]);
    const both = batchOf({ CritRate: [0.1, _] }, { "add.crit_rate": "15%" });
    expect([read(both, "crit_rate"), warningsOf(both)]).toEqual([[0.25, 0.15], []]);
  });

  test("a mapping's bad result names the cells that it came from", () => {
    const batch = batchOf({ Power: [5, -3] }, { "map.mult": "Power/2" });
    expect(word(read(batch, "mult")[1].phrase, "en")).toContain("mult (B3) is -1.5");
  });

  test("a column that was empty when it was saved is asked about once it is filled", () => {
    const first = batchOf({ IgnoreDef: [_, _] });
    const { mapping, headers } = resolve(first.table, {}, first.binding);
    const later = batchOf({ IgnoreDef: [50, _] }, {}, { mapping, settledHeaders: headers });
    expect(answersOf(later)).toEqual(["pen_pct=IgnoreDef/100", "pen=IgnoreDef"]);
  });

  test("a resolved mapping stays as it was, while a new column still binds and a lost one is asked about", () => {
    const first = batchOf({ CD: [3, 4], Attack: [1, 2] }, {}, { mapping: { atk: null } });
    const { mapping, headers } = resolve(first.table, { atk: null }, first.binding);
    const saved = { mapping, settledHeaders: headers };
    const later = batchOf({ CD: [3000, 4000], Attack: [1, 2], hits: [2, 2] }, {}, saved);
    expect(["cooldown", "atk", "hits"].map((field) => read(later, field)[0])).toEqual([3000, undefined, 2]);
    expect(word(batchOf({ Attack: [1] }, {}, saved).binding.questions[0].reason, "en")).toContain("no longer has");
  });

  describe("a saved mapping whose column is renamed", () => {
    const savedAs = (mapping) => ({ mapping, settledHeaders: ["id", "Power", "Old Name", "atk"] });
    const RENAMED = { Power: [2, 3], "New Name": [150, 200], atk: [1, 1] };

    test.each([
      ["mult", { formula: "[Old Name]/100*Power" }, [3, 6]],
      ["mult", { formula: "=IF([old name]>160, [Old Name], 100)/100" }, [1, 2]],
      ["mult", { column: "Old Name", unit: "percent" }, [1.5, 2]],
      ["add.mult", { formula: "[Old Name]/100" }, [2.5, 3]],
    ])("is asked about, and offered the new column: %s %j", (target, choice, mults) => {
      const mapping = { [target]: choice };
      // Any edit in the pane resolves the batch again.
      const first = batchOf(RENAMED, {}, savedAs(mapping));
      const again = resolve(first.table, mapping, first.binding);
      const [question, ...others] = batchOf(RENAMED, {}, { mapping, settledHeaders: again.headers }).binding.questions;
      expect([word(question.reason, "en"), others]).toEqual([expect.stringMatching(/old name.*no longer has/i), []]);
      const moved = batchOf(RENAMED, {}, savedAs(answered(mapping, question, question.answers[0])));
      expect([moved.binding.questions, read(moved, "mult")]).toEqual([[], mults]);
      expect(batchOf(RENAMED, {}, savedAs({ ...mapping, ...dismissal(question) })).binding.questions).toEqual([]);
    });

    test("is asked about even if a formula could still use its old name", () => {
      const saved = { mapping: { cooldown: { column: "Wait", unit: "plain" } }, settledHeaders: ["id", "Wait"] };
      const [{ answers }] = batchOf({ "Wait(ms)": [1500] }, {}, saved).binding.questions;
      expect(answers).toEqual([{ target: "cooldown", column: "Wait(ms)", unit: "ms" }]);
    });

    test("is asked about under where too, before any row is chosen", () => {
      const [{ table, binding }, mapping] = [batchOf(RENAMED), { where: { formula: "[Old Name]>160" } }];
      const rowsUnder = (chosen) => selectRows({ table, vocabulary: COMBAT, settings: [], ...savedAs(chosen) }).rows;
      const [question] = batchOf(RENAMED, {}, savedAs(mapping)).binding.questions;
      expect([binding.questions, rowsUnder(mapping)]).toEqual([[], [1, 2]]);
      expect(rowsUnder(answered(mapping, question, question.answers[0]))).toEqual([2]);
    });

    test("is not asked about where a setting or another column now gives the name", () => {
      const mapping = { mult: { formula: "Power*atk" } };
      const batch = batchOf({ 攻击力: [2, 3] }, { Power: "2" }, savedAs(mapping));
      expect([batch.binding.questions, read(batch, "mult")]).toEqual([[], [4, 6]]);
    });
  });
});
