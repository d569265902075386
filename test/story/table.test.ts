import { describe, expect, test } from "vitest";
import { _, BLANKS, withBlanks } from "../support/blanks";
import { call, column, HEADER, PIER, storyOf } from "./helpers";

const PIER_ODDS = [5 / 12, 5 / 12, 1 / 6, 0].map((chance) => expect.closeTo(chance, 14));
const exact = (cells, settings = "") => column("ENDINGS", cells, "exact", settings);
const changed = (row, name, text) => PIER.with(row - 1, PIER[row - 1].with(HEADER.indexOf(name), text));
const FULL_PIER = withBlanks(PIER, "");

describe("layouts", () => {
  test.each(BLANKS)("blanks as %s", async (__, blank) => {
    const rows = PIER.map((row) => row.map((cell) => cell || _));
    expect(await exact(withBlanks(rows, blank))).toEqual(PIER_ODDS);
  });

  test("a node named once, a blank row and a disabled row", async () => {
    const rows = changed(3, "node", "").toSpliced(3, 0, [], ["#inn", "flee", "nowhere"]);
    expect(await exact(rows)).toEqual(PIER_ODDS);
  });

  test("an exporter's rows of labels and types", async () => {
    const labels = ["节点", "选项", "跳转", "条件", "效果", "结局"];
    expect(await exact([HEADER, Array(6).fill("string"), labels, ...PIER.slice(1)])).toEqual(PIER_ODDS);
  });

  test("first rows that look like an exporter's are still the story", async () => {
    const story = storyOf("s||e", "s||c", "e|||||one", "c|||||two");
    expect(await exact(story)).toEqual([0.5, 0.5]);
  });

  test("signs from a Chinese keyboard", async () => {
    const story = storyOf(
      "s||m||好感＝3、好感×=4；好感÷＝2，好感−=1",
      "m||e|好感≥5、好感≠6",
      "m||c|好感≤4",
      "e|||||one",
      "c|||||two",
    );
    expect(await exact(story)).toEqual([1, 0]);
  });

  test("the designer's own headers", async () => {
    const cells = [["Scene", "Line", "To", "when", "effects", "Finale"], ...PIER.slice(1)];
    expect(await exact(cells, '"map.node=Scene; map.goto=To; map.ending=Finale"')).toEqual(PIER_ODDS);
    expect((await call("SIM", cells)).message).toContain("no node column");
    expect((await call("SIM", cells, '"map.node","Seen"')).message).toContain('map.node is "Seen"');
  });

  test("numbered nodes, and a column that only ticks the endings", async () => {
    const cells = [
      ["node", "goto", "ending"],
      [1, 2, false],
      [1, 3, false],
      [2, null, true],
      [3, null, true],
    ];
    expect(await column("ENDINGS", cells, "ending")).toEqual(["2", "3"]);
  });

  test("two nodes may share an ending", async () => {
    const story = storyOf("gate||pit", "gate||sea", "gate||inn", "pit|||||Death", "sea|||||death", "inn|||||Life");
    expect(await exact(story)).toEqual([2 / 3, 1 / 3]);
  });
});

describe("formulas", () => {
  test("read the row's other cells", async () => {
    const cells = FULL_PIER.map((row, index) => [...row, ["need", 0, 0, 0, 0, 1, 2][index] ?? 0]);
    cells[5][3] = cells[6][3] = "clue>=need";
    expect(await exact(cells)).toEqual(PIER_ODDS);
  });

  test("a setting is a constant, or a variable's first value", async () => {
    expect(await exact(changed(6, "when", "clue>=need"), '"need",1')).toEqual(PIER_ODDS);
    expect((await exact(PIER, '"clue",2'))[3]).toBe(0.25);
  });

  test("effects apply in turn, also as a Chinese keyboard types them", async () => {
    expect(await exact(changed(3, "effects", "线索＝4；线索／＝2，clue = MAX(线索 - 1, 0)"))).toEqual(PIER_ODDS);
  });
});

describe("a bad cell is named", () => {
  test.each([
    [4, "goto", "awya", 'goto (C4) is "awya", but there is no such node. Did you mean "away"?'],
    [4, "goto", "", "goto (C4) is blank or 0, so the choice leads nowhere"],
    [2, "node", "", "node (A2) is blank"],
    [6, "when", "cleu>=1", 'when (D6): in "cleu>=1" at position 1, no effect sets "cleu". Did you mean "clue"?'],
    [6, "when", "clue>=", "when (D6)"],
    [6, "when", "clue>=1 && love", "when (D6) is"],
    [6, "when", "d20>=15", "cannot roll dice"],
    [6, "when", "1/clue", "when (D6)"],
    [2, "effects", "love+2", 'effects (E2): "love+2" is not an effect'],
    [2, "effects", "love==2", "effects (E2)"],
    [2, "effects", "love+=lots", 'effects (E2): in "lots" at position 1, no effect sets "lots"'],
    [2, "effects", 'love="much"', "effects (E2)"],
    [2, "effects", "love/=0", "effects (E2) divides love by zero"],
    [2, "effects", { error: "#REF!" }, "effects (E2) holds the error #REF!"],
    [8, "when", "love>1", "when (D8) is a condition on an ending"],
    [9, "node", "away", 'ending (F9) is "home", but this node is already the ending "away"'],
  ])("row %i, %s: %s", async (row, name, text, message) => {
    const cells = FULL_PIER.with(row - 1, FULL_PIER[row - 1].with(HEADER.indexOf(name), text));
    const withHome = name === "node" && row === 9 ? [...cells, ["home"]] : cells;
    expect(await call("SIM", withHome)).toEqual({ error: "#VALUE!", message: expect.stringContaining(message) });
  });

  test("in Chinese", async () => {
    expect((await call("SIM", changed(4, "goto", "awya"), "", "zh")).message).toContain("goto（C4） 是“awya”");
  });

  test("a choice that an ending cuts off is a warning", async () => {
    const [warning] = await column("SIM", FULL_PIER.with(3, FULL_PIER[3].with(5, "early")), "warning");
    expect(warning).toContain('goto (C4) is never followed, because "inn" is an ending');
  });
});

test.each([
  ["SIM", '"goal","lvoe"', 'no effect sets "lvoe". Did you mean "love"?'],
  ["SIM", '"strategy","gready"', 'strategy is "gready"'],
  ["MIX", '"mixes","0/0/0"', 'mixes is "0/0/0"'],
  ["ENDINGS", '"strategy","random,greedy"', "takes one"],
  ["SIM", '"runs",2000000', "Use 1000000 or less"],
  ["SIM", '"seed",{1;2}', "takes one value"],
  ["SIM", '"max_step",5', 'Did you mean "max_steps"'],
])("STORY.%s refuses %s", async (name, settings, message) => {
  expect((await call(name, PIER, settings)).message).toContain(message);
});
