import { describe, expect, test } from "vitest";
import { invert } from "../../src/runtime/tuning/field-column";
import { applicable, applyProposals, propose } from "../../src/runtime/tuning/proposals";
import { UNITS } from "../../src/tables/units";
import { readUsedBlock } from "../../src/workbook/read-rows";
import { against, bookOf, codeOf, DUEL, jobIn, POOL, running, skillsIn, STORY, unitIn } from "./tunables";

const FORM = { field: "mult", stat: "dps", goalColumn: "", goal: "", step: "", low: "", high: "" };
const SKILLS = [
  ["id", "atk", "Power", "cooldown", "#budget"],
  ["slash", 100, 100, 1, 123],
  ["smash", 100, 300, 2, 150],
  ["poke", 200, 20, 0.5, 90],
];
const IN_PERCENT = { mapping: { mult: { column: "Power", unit: "percent" } } };

async function solved(workbook, form, given: object = IN_PERCENT) {
  return propose(workbook, await skillsIn(workbook, given), { ...FORM, ...form }, running);
}
const cellsOf = async (workbook, sheet = "Skills") => (await readUsedBlock(workbook, sheet)).grid.cells;
const columnOf = async (workbook, column) => (await cellsOf(workbook)).slice(1).map((row) => row[column]);
const figuresOf = ({ rows }) =>
  rows.map(({ old, proposed, achieved }) => [old, proposed, achieved && +achieved.value.toFixed(6)]);

describe("a conversion", () => {
  test.each(Object.entries(UNITS))("of the unit %s runs both ways", (_, unit) => {
    const { toField, toCell } = invert(unit.formula("x"));
    expect(toField(40)).toBe(unit.convert(40));
    expect(toCell(unit.convert(40))).toBeCloseTo(40, 10);
  });

  test.each([
    ["2-[a b]/(2*50)", 150, 0.5],
    ["-x%", 25, -0.25],
    ["1000/(x+10)", 40, 20],
  ])("undoes %s", (formula, cell, value) => {
    expect([invert(formula).toField(cell), invert(formula).toCell(value)]).toEqual([value, cell]);
  });

  test.each(["x*y", "x+x", "MAX(x,1)", "x^2", "x*0", "0/x", "x/0", "7", "x+1d6", "x+"])(
    "is not made of %s",
    (formula) => {
      expect(invert(formula)).toBeUndefined();
    },
  );
});

describe("proposals", () => {
  test("are rounded in the column's unit, show what that achieves, and are applied and undone", async () => {
    const workbook = bookOf({ Skills: SKILLS });
    const proposals = await solved(workbook, { goalColumn: "#budget", step: "5" });
    expect(figuresOf(proposals).slice(0, 2)).toEqual([
      [100, 125, 125],
      [300, 300, 150],
    ]);
    expect(await cellsOf(workbook)).toEqual(SKILLS);

    const undo = await applyProposals(workbook, proposals);
    expect(await columnOf(workbook, 2)).toEqual(proposals.rows.map(({ proposed }) => proposed));
    const measured = (await skillsIn(workbook, IN_PERCENT))
      .study("dps")
      .subjects.map((each) => each.measure([], running));
    expect(await Promise.all(measured)).toEqual(proposals.rows.map(({ achieved }) => achieved));
    await undo();
    expect(await cellsOf(workbook)).toEqual(SKILLS);
  });

  test.each([
    ["a step with a unit, which measures the field", { step: "10%" }, IN_PERCENT, 120],
    ["no step", {}, IN_PERCENT, 123],
    ["a mapping", { step: "1" }, { mapping: { mult: { formula: "0.5+Power/200" } } }, 146],
    ["a bound, which rounding stays within", { step: "5", high: "124" }, IN_PERCENT, 120],
  ])("follow %s", async (_, form, given, cell) => {
    expect((await solved(bookOf({ Skills: SKILLS }), { goal: "123", ...form }, given)).rows[0].proposed).toBe(cell);
  });

  test("are rounded past a jump whose two sides miss the goal by as much", async () => {
    const workbook = bookOf({
      Skills: [
        ["id", "atk", "cooldown", "hp"],
        ["slash", 100, 1, 1000],
      ],
    });
    const proposals = await solved(workbook, { field: "atk", stat: "ttk", goal: "2.5", step: "10" }, {});
    expect(figuresOf(proposals)).toEqual([[100, 340, 2]]);
    expect(proposals.rows[0].note.code).toBe("goalBetween");
  });

  test("say what is out of reach, which goal is no number and which step is too coarse, and apply none of them", async () => {
    const workbook = bookOf({ Skills: [...SKILLS, ["new", 100, 100, 1, null]] });
    const notes = async (form) => {
      const proposals = await solved(workbook, form);
      return [applicable(proposals).length, ...proposals.rows.map(({ note }) => note?.code)];
    };
    expect(await notes({ goalColumn: "#budget", high: "110", low: "20" })).toEqual([
      1,
      "goalOutOfReach",
      "goalOutOfReach",
      undefined,
      "typeANumber",
    ]);
    expect((await notes({ goal: "123", step: "1000", low: "100", high: "200" }))[1]).toBe("stepTooCoarse");
  });

  test.each([
    [{}, "goalNeeded"],
    [{ goal: "lots" }, "typeANumber"],
    [{ goal: "1", step: "-1" }, "badStep"],
    [{ goalColumn: "gone" }, "goalColumnGone"],
  ])("are refused for %j", async (form, code) => {
    expect(await codeOf(solved(bookOf({ Skills: SKILLS }), form))).toBe(code);
  });

  test("fail alone for a row whose target is missing", async () => {
    const workbook = bookOf({
      Skills: [
        ["id", "atk", "cooldown", "foe"],
        ["a", 100, 1, "ogre"],
        ["b", 100, 1, "nobody"],
      ],
      Bosses: [
        ["id", "def"],
        ["ogre", 1000],
      ],
    });
    const proposals = await solved(workbook, { field: "atk", goal: "100" }, against({ column: "foe" }));
    expect(proposals.rows.map(({ proposed, note }) => proposed ?? note.code)).toEqual([200, "atCell"]);
    workbook.sheet("Bosses").enter(1, 1, 0);
    expect(await codeOf(applyProposals(workbook, proposals))).toBe("changedSinceSolve");
  });
});

describe("Apply", () => {
  test.each([
    ["a setting", { settings: [["mult", "2"]] }, "fieldNotInTable"],
    ["two columns", { mapping: { mult: { formula: "Power/atk" } } }, "cannotInvert"],
  ])("says why it cannot write a field that comes from %s", async (_, given, code) => {
    const workbook = bookOf({ Skills: SKILLS });
    const proposals = await solved(workbook, { goal: "123" }, given);
    expect(proposals.rows[0].proposed).toBe(1.23);
    expect(await codeOf(applyProposals(workbook, proposals))).toBe(code);
  });

  test("leaves formulas of either kind, spills and merged cells as they are", async () => {
    const rows = ["formula", "text", "spill", "merged", "plain"].map((id) => [id, 100, id === "text" ? "1+0" : 1, 1]);
    const workbook = bookOf({ Skills: [["id", "atk", "mult", "cooldown"], ...rows] });
    const sheet = workbook.sheet("Skills");
    sheet.store(1, 2, { value: 1, formula: "=D2", numberFormat: "General" });
    sheet.store(3, 2, { value: 1, spilled: true, numberFormat: "General" });
    sheet.merges.push({ top: 4, left: 2, rows: 1, columns: 2 });
    const proposals = await solved(workbook, { goal: "200" }, {});
    expect(proposals.rows.map(({ obstacle }) => obstacle?.code)).toEqual([
      ...Array(3).fill("cellIsFormula"),
      "cellIsMerged",
      undefined,
    ]);
    await applyProposals(workbook, proposals);
    expect(await columnOf(workbook, 2)).toEqual([1, "1+0", 1, 1, 2]);
    expect(sheet.cell(1, 2).formula).toBe("=D2");
  });

  test.each([
    [{ mapping: { ...IN_PERCENT.mapping, flat: { formula: "Power/10" } } }, "flat"],
    [
      {
        ...IN_PERCENT,
        settings: [
          ["part", "Power/10"],
          ["add.true_dmg", "part"],
        ],
      },
      "add.true_dmg",
    ],
  ])("leaves a cell that another field reads too", async (given, other) => {
    const proposals = await solved(bookOf({ Skills: SKILLS }), { goal: "500" }, given);
    expect(proposals.rows[0].obstacle).toMatchObject({ code: "cellFeedsOther", params: { cell: "C2", other } });
  });

  test.each([
    ["an input changed", (sheet) => sheet.enter(3, 1, 5), "changedSinceSolve"],
    ["a goal changed", (sheet) => sheet.enter(1, 4, 5), "changedSinceSolve"],
    ["a header changed", (sheet) => sheet.enter(0, 2, "Cost"), "changedSinceSolve"],
    [
      "a formula took a value's place",
      (sheet) => sheet.store(1, 2, { value: 100, formula: "=B2", numberFormat: "General" }),
      "obstacleSinceSolve",
    ],
    ["the sheet was protected", (sheet) => (sheet.protected = true), "sheetProtected"],
  ])("writes nothing after %s", async (_, change, code) => {
    const workbook = bookOf({ Skills: SKILLS });
    const proposals = await solved(workbook, { goalColumn: "#budget" });
    change(workbook.sheet("Skills"));
    expect(await codeOf(applyProposals(workbook, proposals))).toBe(code);
    expect(await columnOf(workbook, 2)).toEqual([100, 300, 20]);
  });

  test("writes to a table whose records are columns", async () => {
    const workbook = bookOf({
      Skills: [
        ["id", "a", "b"],
        ["atk", 100, 200],
        ["mult", 1, 1],
        ["cooldown", 1, 1],
      ],
    });
    await applyProposals(workbook, await solved(workbook, { goal: "400" }, {}));
    expect((await cellsOf(workbook))[2]).toEqual(["mult", 4, 2]);
  });

  test("writes one unit of a fight, unless another of its tables has changed", async () => {
    const workbook = bookOf(DUEL);
    const form = { ...FORM, field: "atk", stat: "win_rate", goal: "100%", step: "5" };
    const proposals = await propose(workbook, await unitIn(workbook, "orc"), form, running);
    const [{ proposed, achieved }] = proposals.rows;
    expect([proposals.rows.length, achieved.value, proposed % 5]).toEqual([1, 1, 0]);
    workbook.sheet("Moves").enter(1, 1, 2);
    expect(await codeOf(applyProposals(workbook, proposals))).toBe("changedSinceSolve");
    workbook.sheet("Moves").enter(1, 1, 1);
    await applyProposals(workbook, proposals);
    expect((await cellsOf(workbook, "Units")).map((row) => row[2])).toEqual(["atk", 100, proposed]);
  });

  const WEAK = [
    ["id", "hp", "str", "skills"],
    ["knight", 550, 10, "chop"],
    ["orc", 500, 10, "chop"],
  ];
  const MAPPED = [["map.atk", "10*str"]];

  test.each([
    ["a skill's field", DUEL, ["fight", "orc"], "chop.mult", "dps", "200", ["Moves", 1, 1]],
    [
      "the column behind a mapping",
      { ...DUEL, Units: WEAK },
      ["fight", "orc", MAPPED],
      "atk",
      "dps",
      "500",
      ["Units", 2, 2],
    ],
    [
      "a column of the designer's own",
      { ...DUEL, Units: WEAK },
      ["fight", "orc", MAPPED],
      "str",
      "dps",
      "500",
      ["Units", 2, 2],
    ],
    [
      "an item's weight",
      { Pool: POOL },
      [
        "draft",
        "oil",
        [
          ["offer", "1"],
          ["runs", "200"],
        ],
      ],
      "weight",
      "offer_rate",
      "50%",
      ["Pool", 2, 1],
    ],
    [
      "a choice's need",
      { Story: STORY },
      ["story", "home", [["runs", "400"]]],
      "ask.need",
      "share",
      "0",
      ["Story", 3, 6],
    ],
  ])("writes %s, which then gives what was shown", async (_, sheets, job, field, stat, goal, [sheet, row, column]) => {
    const workbook = bookOf(sheets);
    const proposals = await propose(workbook, await jobIn(workbook, ...job), { ...FORM, field, stat, goal }, running);
    const [{ old, proposed, achieved }] = proposals.rows;
    expect([old, proposed === old]).toEqual([sheets[sheet][row][column], false]);
    await applyProposals(workbook, proposals);
    expect(await cellsOf(workbook, sheet)).toEqual(sheets[sheet].with(row, sheets[sheet][row].with(column, proposed)));
    const { study, isChosen } = await jobIn(workbook, ...job);
    expect((await study(stat, [], isChosen).subjects[0].measure([], running)).value).toBe(achieved.value);
  });

  test("finds a setting's value, and says that it has no cell", async () => {
    const workbook = bookOf({ Pool: POOL });
    const draft = await jobIn(workbook, "draft", "bow", [
      ["offer", "1"],
      ["build", "bow"],
      ["runs", "400"],
    ]);
    const proposals = await propose(
      workbook,
      draft,
      { ...FORM, field: "picks", stat: "completion", goal: "50%" },
      running,
    );
    expect(proposals.rows).toMatchObject([{ subject: { id: "all" }, old: 20, proposed: 3, other: { shown: 2 } }]);
    expect(await codeOf(applyProposals(workbook, proposals))).toBe("fieldNotInTable");
  });
});
