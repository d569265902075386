import fc from "fast-check";
import { expect, test } from "vitest";
import { solveFrom } from "../../src/runtime/tuning/root-search";

function solve(figure, goal, start, more = {}) {
  const probe = (value) => ({ value, achieved: figure(value), error: 0 });
  const search = solveFrom(probe(start), { goal, start, low: 0, high: 1e30, isWhole: false, scale: 1, ...more });
  let [step, probes] = [search.next(), 1];
  for (; !step.done; probes++) step = search.next(probe(step.value));
  return { ...step.value, probes };
}

const size = fc.integer({ min: -20, max: 60 }).map((tenths) => 10 ** (tenths / 10));

test("a smooth figure, rising or falling, is solved from any start", () => {
  fc.assert(
    fc.property(size, size, fc.constantFrom(1, -1, 2, 0.5), (answer, start, power) => {
      const { value, outcome, probes } = solve((x) => 7 * x ** power, 7 * answer ** power, start);
      expect(outcome).not.toBe("unreached");
      expect(value / answer).toBeCloseTo(1, 6);
      expect(probes).toBeLessThan(70);
    }),
    { numRuns: 500 },
  );
});

test("whole values agree with trying each in turn", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 500 }), fc.integer({ min: 1, max: 20_000 }), (start, goal) => {
      const figure = (count) => Math.floor(count ** 1.6);
      const direction = figure(start) < goal ? 1 : -1;
      let expected = start;
      while (direction * (figure(expected) - goal) < 0) expected += direction;
      expect(solve(figure, goal, start, { isWhole: true, low: 1 }).value).toBe(expected);
    }),
  );
});

test("a line takes a handful of probes", () => {
  expect(solve((x) => 800 * x + 50, 2000, 1.8).probes).toBeLessThan(8);
});

test("a plateau at the goal gives a round value on it, and a start on it stays", () => {
  const casts = (hp) => Math.ceil(hp / 137);
  const { value, outcome } = solve(casts, 45, 1000);
  expect([casts(value), outcome, value % 10]).toEqual([45, "met", 0]);
  expect(solve(casts, 45, 6100.5).value).toBe(6100.5);
});

test("a jump over the goal gives the first value past it", () => {
  const solution = solve((atk) => Math.ceil(1000 / atk), 3.5, 100);
  expect(solution).toMatchObject({ outcome: "stepped", achieved: 3, value: expect.closeTo(1000 / 3, 3) });
});

test("a flat stretch and an endless one are crossed", () => {
  expect(solve((atk) => Math.max(0, atk - 5000), 10, 1).value).toBeCloseTo(5010, 3);
  expect(solve((atk) => 1000 / Math.max(0, atk - 5000), 10, 1).value).toBeCloseTo(5100, 2);
});

test("a goal out of reach gives the nearest", () => {
  expect(solve((rate) => 100 + 50 * rate, 500, 0.2, { high: 1 })).toMatchObject({
    outcome: "unreached",
    value: 1,
    achieved: 150,
  });
  expect(solve(() => 3, 5, 1)).toMatchObject({ outcome: "unreached", value: 1 });
});

test("a goal just short of values that cannot be used is found, and one beyond them is not", () => {
  const figure = (def) => (def > -1000 ? 100_000 / (1000 + def) : undefined);
  const solveFor = (goal) => {
    const probe = (value) => figure(value) && { value, achieved: figure(value), error: 0 };
    const search = solveFrom(probe(0), { goal, start: 0, low: -1e30, high: 1e30, isWhole: false, scale: 1 });
    let step = search.next();
    while (!step.done) step = search.next(probe(step.value));
    return step.value;
  };
  for (const def of [-750, -900, -990]) expect(solveFor(figure(def)).value).toBeCloseTo(def, 3);
  expect(solveFor(-5).outcome).toBe("unreached");
});
