import fc from "fast-check";
import { expect, test } from "vitest";
import { Picker } from "../../src/core/random/picker";
import { DRAW_RANGE, Stream, thresholdOf } from "../../src/core/random/streams";

const SIDE = 16;
const PAIRS = 200_000;

function uniformAt(stream, run, index) {
  stream.startRun(run);
  return stream.uniform(index);
}

/** Pearson's statistic for pairs on a grid, in standard deviations from its mean. */
function unevenness(pairAt) {
  const counts = new Array(SIDE * SIDE).fill(0);
  for (let pair = 0; pair < PAIRS; pair++) {
    const [x, y] = pairAt(pair);
    counts[Math.floor(x * SIDE) * SIDE + Math.floor(y * SIDE)]++;
  }
  const [expected, freedom] = [PAIRS / counts.length, counts.length - 1];
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return (statistic - freedom) / Math.sqrt(2 * freedom);
}

const [crit, spread, otherSeed] = [new Stream("1", "crit"), new Stream("1", "spread"), new Stream("2", "crit")];

test.each([
  ["neighbouring draws", (n) => [uniformAt(crit, n >> 5, 2 * (n & 31)), uniformAt(crit, n >> 5, 2 * (n & 31) + 1)]],
  ["neighbouring runs", (n) => [uniformAt(crit, 2 * n, 0), uniformAt(crit, 2 * n + 1, 0)]],
  ["two kinds of roll", (n) => [uniformAt(crit, n >> 6, n & 63), uniformAt(spread, n >> 6, n & 63)]],
  ["two seeds", (n) => [uniformAt(crit, n >> 6, n & 63), uniformAt(otherSeed, n >> 6, n & 63)]],
])("%s are uniform and independent", (_, pairAt) => {
  expect(Math.abs(unevenness(pairAt))).toBeLessThan(4);
});

test("a draw does not depend on what was drawn before it", () => {
  const first = uniformAt(new Stream("boss", "crit"), 7, 3);
  const used = new Stream("boss", "crit");
  uniformAt(used, 9, 100);
  expect(uniformAt(used, 7, 3)).toBe(first);
});

test("the picker agrees with a walk along the chances", () => {
  const weights = fc.array(fc.nat(9), { minLength: 1, maxLength: 12 }).filter((all) => all.some(Boolean));
  fc.assert(
    fc.property(weights, fc.nat(DRAW_RANGE - 1), (all, draw) => {
      const chances = all.map((weight) => weight / all.reduce((a, b) => a + b));
      let total = 0;
      expect(new Picker(chances).pick(draw)).toBe(chances.findIndex((chance) => draw < thresholdOf((total += chance))));
    }),
    { numRuns: 1000 },
  );
});
