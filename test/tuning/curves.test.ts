import { expect, test } from "vitest";
import { sweepCurves } from "../../src/runtime/tuning/curves";
import { bookOf, codeOf, DUEL, running, skillsIn, unitIn } from "./tunables";

const range = (field, from = "", to = "", points = "11") => ({ field, from, to, points });

async function swept(stat, ranges, settings = {}, options = running) {
  const workbook = bookOf({
    Skills: [
      ["id", "atk", "cooldown"],
      ["slash", 100, 1],
    ],
  });
  const tunable = await skillsIn(workbook, { settings: Object.entries({ runs: "200", ...settings }) });
  return sweepCurves(workbook, tunable, stat, ranges, options);
}
const marksOf = ({ breakpoints }) => breakpoints.map(({ kind, value }) => [kind, +value.toPrecision(4)]);

test("a time to kill jumps exactly where one hit fewer will do", async () => {
  const {
    lines: [line],
  } = await swept("ttk", [range("atk", "160", "560")], { hp: "1000" });
  expect(marksOf(line)).toEqual([6, 5, 4, 3, 2].map((hits) => ["jump", +(1000 / hits).toPrecision(4)]));
  expect(line.breakpoints[2]).toEqual({ kind: "jump", value: 250, before: 4, after: 3 });
});

test("steps that crowd between two points are all found", async () => {
  const { lines } = await swept("ttk", [range("atk", "52", "552", "6")], { hp: "1000" });
  expect(lines[0].breakpoints.map(({ after }) => after)).toEqual(Array.from({ length: 18 }, (_, index) => 18 - index));
});

test.each([
  ["a slope has none", range("def", "0", "5000"), {}, []],
  ["luck makes none", range("crit_rate"), {}, []],
  ["a curve that never moves has none", range("pen", "0", "100"), {}, []],
  ["whole numbers make no jumps", range("hits", "1", "5"), {}, []],
  ["penetration stops at the target's defence", range("pen", "0", "1000"), { def: "333" }, [["stops", 333]]],
  [
    "attack starts to tell past a subtracted defence",
    range("atk", "0", "1000"),
    { def: "250", formula: "subtract" },
    [["starts", 250]],
  ],
])("breakpoints: %s", async (_, axis, settings, marks) => {
  expect(marksOf((await swept("dps", [axis], settings)).lines[0])).toEqual(marks);
});

test("two fields give a line for each value of the second, with breakpoints of its own", async () => {
  const { lines } = await swept("dps", [range("pen", "0", "1000"), range("def", "150", "450", "3")]);
  expect(lines.map((line) => [line.second, ...marksOf(line)[0]])).toEqual(
    [150, 300, 450].map((def) => [def, "stops", def]),
  );
});

test("an empty range is taken from the rows, and a count keeps to whole numbers", async () => {
  const { first, second } = await swept("dps", [range("atk", "", "", "3"), range("hits", "1", "3")]);
  expect([first.values, second.values]).toEqual([
    [50, 100, 150],
    [1, 2, 3],
  ]);
});

test.each([
  [[range("def")], "rangeNeeded"],
  [[range("atk", "9", "1")], "rangeRunsBack"],
  [[range("atk", "", "", "1000000000")], "badPoints"],
  [[range("crit_rate", "0", "50")], "chanceLooksLikePercent"],
  [[range("atk"), range("atk")], "sweptTwice"],
])("a bad range is refused: %j", async (ranges, code) => {
  expect(await codeOf(swept("dps", ranges))).toBe(code);
});

test("progress only rises, and a sweep can be cancelled while it looks for breakpoints", async () => {
  const [controller, shares] = [new AbortController(), []];
  const onProgress = (share) => shares.push(share) === 11 && controller.abort();
  const options = { ...running, signal: controller.signal, onProgress };
  expect(await codeOf(swept("dps", [range("def", "1", "77")], {}, options))).toBe("cancelled");
  expect(shares).toEqual(shares.toSorted());
});

test("a unit's win rate jumps where it starts to strike the last blow first", async () => {
  const workbook = bookOf(DUEL);
  const orc = await unitIn(workbook, "orc");
  const { lines } = await sweepCurves(workbook, orc, "win_rate", [range("atk")], running);
  expect(lines.map(marksOf)).toEqual([[["jump", 137.5]]]);
});
