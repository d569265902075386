import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { read } from "../support/family";
import { call, column, table } from "./helpers";
import { after, ENDINGS, randomStory, START } from "./twin";

/** One node whose choices each lead to an ending. */
const fork = (header, ...weights) => [
  ["node", "goto", header, "ending"],
  ...weights.map((weight, index) => ["start", `e${index}`, weight, ""]),
  ...weights.map((_, index) => [`e${index}`, "", "", `e${index}`]),
];
const near = (chances) => chances.map((chance) => expect.closeTo(chance, 12));
const exact = (cells, settings) => column("ENDINGS", cells, "exact", settings);
const refusal = async (...args) => JSON.stringify(await call("ENDINGS", ...args));

describe("weights", () => {
  test.each([
    ["chance", [0.9, 0.1], [0.9, 0.1]],
    ["chance", [90, 10], [0.9, 0.1]],
    ["概率", ["90%", "10%"], [0.9, 0.1]],
    ["Probability", [0.2, "", ""], [0.2, 0.4, 0.4]],
    ["weight", [3, ""], [0.75, 0.25]],
    ["权重", [3, 0, "never", 1], [0.75, 0, 0, 0.25]],
    ["weight", [0, 0], [0.5, 0.5]],
    ["weight", ["", ""], [0.5, 0.5]],
  ])("%s of %j gives %j", async (header, weights, chances) => {
    expect(await exact(fork(header, ...weights))).toEqual(near(chances));
  });

  test("a mapping may name the column, or work a weight out", async () => {
    expect(await exact(fork("lean", 3, 0, 1), '"map.weight","lean"')).toEqual(near([0.75, 0, 0.25]));
    expect(await exact(fork("lean", 2, 1), '"map.weight","lean^2"')).toEqual(near([0.8, 0.2]));
  });

  test("an ending that only a weight of 0 leads to is closed to random players, and open to cover", async () => {
    expect(await column("ENDINGS", fork("weight", 1, 0), "verdict")).toEqual(["seen", "closed"]);
    expect(await column("ENDINGS", fork("weight", 1, 0), "verdict", '"strategy","cover"')).toEqual(["seen", "seen"]);
  });

  test("a column or a variable that the story calls weight stays its own", async () => {
    const cells = [
      ["node", "goto", "when", "weight", "ending"],
      ["start", "a", "weight<=10", 9, ""],
      ["start", "b", "weight<=10", 1, ""],
      ["start", "c", "weight<=10", 11, ""],
      ...["a", "b", "c"].map((name) => [name, "", "", "", name]),
    ];
    expect(await exact(cells)).toEqual(near([0.5, 0.5, 0]));
    expect(await exact(cells, '"map.weight","weight"')).toEqual(near([0.9, 0.1, 0]));
    const withVariable = [
      ["node", "goto", "when", "effects", "ending"],
      ["start", "a", "chance>=3", "chance+=1", ""],
      ["a", "", "", "", "a"],
    ];
    expect(await exact(withVariable, '"chance",3')).toEqual([1]);
    expect(await exact(withVariable)).toEqual([0]);
  });

  test("what cannot be weighed is refused by its cell", async () => {
    expect(await refusal(fork("weight", 1, -1))).toMatch(/C3.*less than 0/);
    expect(await refusal(fork("chance", 30, ""))).toMatch(/C3.*Fill it in/);
    expect(await refusal(fork("weight", 1, "often"))).toMatch(/C3.*often/);
    const both = fork("weight", 1, 2).map((row, index) => [...row, ["chance", 0.5][index] ?? ""]);
    expect(await refusal(both)).toMatch(/one or the other/);
  });

  test("where a blank arrives as 0, a 0 is refused unless it reads the same either way", () => {
    const inExcel = (cells) => read("story", { story: { sheet: "Story", top: 0, left: 0, cells } }, {}, true);
    expect(() => inExcel(fork("weight", 3, 0))).toThrow(/C3.*never/);
    expect(() => inExcel(fork("chance", 0.5, 0))).toThrow(/C3.*never/);
    expect(inExcel(fork("chance", 1, 0)).doubts).toEqual([]);
  });

  const WEIGHTS = [
    ["", () => 1],
    [0, () => 0],
    [3, () => 3],
    ["1+ABS(a)", ({ a }) => 1 + Math.abs(a)],
    ["IF(b>0,0,2)", ({ b }) => (b > 0 ? 0 : 2)],
  ];

  test.each([...Array(25).keys()])("exact odds and shares agree with following every path, seed %i", async (seed) => {
    const [{ cells, choices }, random, steps] = [randomStory(seed), seedrandom(`weights ${seed}`), 6];
    const weights = choices.map(() => WEIGHTS[Math.floor(random() * WEIGHTS.length)]);
    const weighed = cells.map((row, index) => [...row, index === 0 ? "weight" : (weights[index - 1]?.[0] ?? "")]);
    const odds = Object.fromEntries(ENDINGS.map((ending) => [ending, 0]));
    const visit = (node, state, chance, made) => {
      if (node in odds) odds[node] += chance;
      if (made === steps) return;
      const open = choices.filter((choice) => choice.node === node && choice.when[1](state));
      const each = open.map((choice) => weights[choices.indexOf(choice)][1](state));
      const total = each.reduce((sum, weight) => sum + weight, 0);
      open.forEach((choice, at) =>
        visit(choice.goto, after(choice, state), chance * (total ? each[at] / total : 1 / open.length), made + 1),
      );
    };
    visit("n0", START, 1, 0);
    for (const row of await table("ENDINGS", weighed, `"max_steps",${steps},"max_states",2000,"runs",2000`)) {
      const truth = odds[row.ending];
      expect(row.exact).toBeCloseTo(truth, 12);
      expect(Math.abs(row.share - truth)).toBeLessThanOrEqual(
        4.5 * Math.sqrt(Math.abs(truth * (1 - truth)) / 2000) + 1e-12,
      );
    }
  });
});
