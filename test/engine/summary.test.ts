import fc from "fast-check";
import { expect, test } from "vitest";
import { estimateOf, estimateOfShare, summaryOf } from "../../src/core/stats/summary";

test("a percentile is the least sample with that share at or below it", () => {
  const samples = fc.array(fc.oneof(fc.integer({ min: 0, max: 30 }), fc.double({ min: -9, max: 1e6, noNaN: true })), {
    minLength: 1,
    maxLength: 300,
    size: "max",
  });
  fc.assert(
    fc.property(samples, fc.nat(100), (values, percent) => {
      const reaching = values.filter(
        (value) => 100 * values.filter((other) => other <= value).length >= percent * values.length,
      );
      const summary = summaryOf(Float64Array.from(values), [percent]);
      expect(summary.percentiles[percent] + 0).toBe(Math.min(...reaching) + 0);
      expect([summary.min + 0, summary.max + 0]).toEqual([Math.min(...values) + 0, Math.max(...values) + 0]);
      expect(summary.histogram.counts.reduce((a, b) => a + b)).toBe(values.length);
    }),
  );
});

test.each([
  [2, 12.706],
  [5, 2.776],
  [11, 2.228],
  [31, 2.042],
  [1001, 1.962],
])("the error of %d samples uses Student's t of %d", (count, t) => {
  const { sd, error } = estimateOf(Float64Array.from({ length: count }, (_, index) => index));
  expect(sd).toBeCloseTo(Math.sqrt((count * (count + 1)) / 12), 9);
  expect((error * Math.sqrt(count)) / sd).toBeCloseTo(t, 2);
});

test.each([
  [0, 0, 0.036993],
  [20, 0.133367, 0.288829],
  [100, 0.963007, 1],
])("the error of %d in 100 reaches the farther end of Wilson's interval, %d to %d", (times, low, high) => {
  const { mean, error } = estimateOfShare(times, 100);
  expect(error).toBeCloseTo(Math.max(mean - low, high - mean), 5);
});

test("equal samples have their own value and no spread", () => {
  expect(estimateOf(new Float64Array(1000).fill(0.1))).toEqual({ mean: 0.1, sd: 0, error: 0 });
});

test("values on a grid fill their bins evenly", () => {
  const { counts } = summaryOf(
    Float64Array.from({ length: 60 }, (_, index) => 100 + index * 0.7),
    [],
  ).histogram;
  expect(counts).toEqual(new Array(30).fill(2));
});
