import { expect, test } from "vitest";
import { Stream } from "../../src/core/random/streams";
import { estimateOf, percentileOf } from "../../src/core/stats/summary";
import { blocksOf, differenceOf } from "../../src/core/stats/paired";

const [TRIALS, RUNS] = [300, 800];
const percentile = (percent: number) => (samples: Float64Array) => percentileOf(samples.toSorted(), percent);
const mean = (samples: Float64Array) => estimateOf(samples).mean;
const smooth = (normal: number) => 100 + normal;
/** The median lies on the edge between two values. */
const lumpy = (normal: number) => 100 + Math.floor(normal);

/** Both versions of each trial have luck of their own, as rows do that roll the same chance under two names. */
function differences(figure, shape, shift = 0) {
  const streams = ["before", "after"].map((kind) => new Stream("1", kind));
  return Array.from({ length: TRIALS }, (_, trial) => {
    const [before, after] = streams.map((stream, version) => {
      stream.startRun(trial);
      const samples = new Float64Array(RUNS).map((_, run) => shape(stream.normal(2 * run)) + version * shift);
      const blocks = blocksOf(RUNS).map(({ firstRun, runs }) => figure(samples.subarray(firstRun, firstRun + runs)));
      return { value: figure(samples), blocks, traces: [...samples.subarray(0, 20)] };
    });
    return differenceOf(before, after, false);
  });
}

const shareCalled = (all, ...verdicts: string[]) =>
  all.filter(({ verdict }) => verdicts.includes(verdict)).length / TRIALS;

const CASES = [
  ["a mean", mean, smooth],
  ["a maximum", percentile(100), smooth],
  ["a far percentile", percentile(99), smooth],
  ["a median that moves in steps", percentile(50), lumpy],
] as const;

test.each(CASES)("at most one tie in twenty of %s is called up or down", (_, figure, shape) => {
  const threeErrors = 3 * Math.sqrt((0.05 * 0.95) / TRIALS);
  expect(shareCalled(differences(figure, shape), "up", "down")).toBeLessThan(0.05 + threeErrors);
});

test.each(CASES)("a rise of three standard deviations in %s is called up", (_, figure, shape) => {
  expect(shareCalled(differences(figure, shape, 3), "up")).toBeGreaterThan(0.9);
});

test("the error of a mean is that of its blocks", () => {
  const [{ error, blocks }] = differences(mean, smooth);
  expect(error).toBeCloseTo(estimateOf(Float64Array.from(blocks)).error, 10);
});
