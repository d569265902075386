import fc from "fast-check";
import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { evaluate } from "../support/evaluate";
import { slowFight, STEPS } from "./slow-fight";

const MODES = ["refresh", "extend", "pandemic", "stack", "independent", "ignore"];
const TIMES = ["interval", "cast", "reload", "dot_duration", "dot_interval"];
const steps = (min, max) => fc.integer({ min, max });

const rows = fc.record({
  interval: fc.constantFrom(3, 10, 15, 21, 30, 60, 100),
  cast: fc.constantFrom(0, 0, 3, 30, 40),
  magazine: steps(1, 5),
  reload: fc.constantFrom(0, 10, 45),
  hits: steps(1, 3),
  tick: steps(1, 40),
  dot_duration: steps(1, 15).map((tens) => 10 * tens),
  dot_interval: fc.constantFrom(3, 10, 20, 30, 90),
  dot_reapply: fc.constantFrom(...MODES),
  dot_stacks: steps(1, 4),
});

function settingsOf({ tick, ...row }) {
  const value = (name) => (TIMES.includes(name) ? `${row[name]}/${STEPS}` : row[name]);
  return `"${Object.keys(row)
    .map((name) => `${name}=${value(name)}`)
    .join("; ")}; dot_mult=${tick}/100"`;
}

const certainHit = () => ({ damage: 100, applies: true });

describe("with nothing left to chance, the simulator equals a fight played step by step", () => {
  test("in DPS", () =>
    fc.assert(
      fc.asyncProperty(rows, steps(1, 40), async (row, seconds) => {
        const dps = await evaluate(`=SIMDPS(100,1,0,${settingsOf(row)},"fight_length",${seconds})`);
        expect(dps).toBeCloseTo(slowFight(row, certainHit, seconds * STEPS).dealt / seconds, 8);
      }),
      { numRuns: 1000 },
    ));

  test("in time to kill, with or without a fight's length", () =>
    fc.assert(
      fc.asyncProperty(rows, steps(1, 5000), fc.option(steps(1, 30)), async (row, hp, seconds) => {
        const ttk = await evaluate(`=SIMTTK(${hp},100,1,0,${settingsOf(row)},"fight_length",${seconds ?? 0})`);
        const { time } = slowFight(row, certainHit, (seconds ?? Infinity) * STEPS, hp);
        if (time === undefined) expect(ttk).toMatchObject({ error: "#N/A" });
        else expect(ttk).toBeCloseTo(time, 8);
      }),
      { numRuns: 1000 },
    ));
});

describe("with rolls, it agrees with that fight within their errors", () => {
  const RUNS = 1500;
  const ROLLS = '"hit_rate=80%; crit_rate=25%; crit_mult=2; spread=20%; dot_chance=40%"';
  const row = {
    interval: 30,
    cast: 10,
    magazine: 4,
    reload: 45,
    hits: 2,
    tick: 60,
    dot_duration: 100,
    dot_interval: 20,
    dot_stacks: 3,
  };

  async function expectAgreement(call, stat, slowFigure) {
    const random = seedrandom(call);
    const strike = () =>
      random() < 0.8
        ? { damage: 100 * (random() < 0.25 ? 2 : 1) * (0.8 + 0.4 * random()), applies: random() < 0.4 }
        : { damage: 0, applies: false };
    const samples = Array.from({ length: RUNS }, () => slowFigure(strike));
    const mean = samples.reduce((a, b) => a + b) / RUNS;
    const variance = samples.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (RUNS - 1);
    const [[fast, error]] = await evaluate(`=${call},"stat",{"${stat}","${stat}_err"})`);
    expect(Math.abs(fast - mean)).toBeLessThan(4 * Math.sqrt(variance / RUNS + (error / 1.96) ** 2));
    // The standard error of a standard deviation is about 1/sqrt(2n) of it.
    expect(Math.abs(((error / 1.96) * 100) / Math.sqrt(variance) - 1)).toBeLessThan(5 / Math.sqrt(2 * RUNS));
  }

  test.each(MODES)("under %s", async (dot_reapply) => {
    const moded = { ...row, dot_reapply };
    const skill = `100,1,0,${settingsOf(moded)},${ROLLS}`;
    await expectAgreement(
      `SIMDPS(${skill},"fight_length",12`,
      "dps",
      (strike) => slowFight(moded, strike, 12 * STEPS).dealt / 12,
    );
    await expectAgreement(`SIMTTK(2500,${skill}`, "ttk", (strike) => slowFight(moded, strike, Infinity, 2500).time);
  });
});

describe("a long kill", () => {
  test("that is extrapolated has the mean and the spread of a renewal process", async () => {
    const [hp, mean, sd] = [1e8, 125, 50 * Math.sqrt(0.75)];
    const call = `=SIMTTK(${hp},100,1,1,0.25,2,"runs",2000,"stat",{"ttk","ttk_err","ttk_p5","ttk_p95"})`;
    const [[ttk, error, low, high]] = await evaluate(call);
    expect(Math.abs(ttk - hp / mean)).toBeLessThan(2 * error);
    expect(error / ttk).toBeLessThan(1e-3);
    expect((high - low) / (2 * 1.645 * Math.sqrt(hp / mean) * (sd / mean))).toBeCloseTo(1, 0.7);
  });

  test("of an idle game's boss is answered", async () => {
    expect(await evaluate("=SIMTTK(3.2E+21,1000,1,1)")).toBe(3.2e18);
    const burning = await evaluate('=SIMTTK(3.2E+21,1000,1,1,"dot_mult=1; dot_duration=3; runs=50")');
    expect(burning / 1.6e18).toBeCloseTo(1, 6);
  });

  test("falls to the hit that exactly finishes it, however many came before", async () => {
    expect(await evaluate('=SIMTTK(200000.1,0.1,1,1,"dot_mult=1; dot_duration=1")')).toBe(1_000_000);
  });

  test("that rests on a rare hit is played out", async () => {
    const [[ttk, error]] = await evaluate('=SIMTTK(100,100,1,1,"hit_rate=0.0001; runs=400","stat",{"ttk","ttk_err"})');
    expect(Math.abs(ttk - 9999)).toBeLessThan(2 * error);
    expect(error).toBeGreaterThan(500);
  });

  test.each([
    ['=SIMTTK(100,10,1,1,0,1.5,50,"subtract")', "never dies"],
    ['=SIMTTK(100,10,1,1,"hit_rate",0)', "never dies"],
    ['=SIMTTK(100,10,0,5,"dot_mult=1; dot_duration=1; dot_interval=2")', "never dies"],
    ['=SIMTTK(100,100,1,1,"hit_rate=1E-9; crit_rate=0.2; luck=prd")', "outlives"],
  ])("%s has no answer", async (formula, words) => {
    expect(await evaluate(formula)).toEqual({ error: "#N/A", message: expect.stringContaining(words) });
  });
});

describe("sampling", () => {
  const SKILL = "1000,1.8,1,0.2,1.5,300";

  test("the seed alone decides the digits, as a number or as text", async () => {
    const [[one, two, named]] = await evaluate(`=SIMDPS(${SKILL},"seed",{1,2,"boss"})`);
    expect(new Set([one, two, named]).size).toBe(3);
    expect(await evaluate(`=SIMDPS(${SKILL})`)).toBe(one);
    expect(await evaluate(`=SIMDPS(${SKILL},"seed=2")`)).toBe(two);
  });

  test("two rows meet the same luck", async () => {
    const [[weak, strong]] = await evaluate('=SIMDPS({1000,1001},1.8,1,0.2,"spread=10%; hit_rate=90%")');
    expect(strong / weak).toBeCloseTo(1.001, 12);
  });

  test("hp never changes DPS", async () => {
    expect(await evaluate(`=SIMDPS(${SKILL},"hp",5000)`)).toBe(await evaluate(`=SIMDPS(${SKILL})`));
  });

  test("precision overrides runs, and stops at the first checkpoint that meets it", async () => {
    const [[dps, error]] = await evaluate(`=SIMDPS(${SKILL},"runs=10; precision=0.0005","stat",{"dps","dps_err"})`);
    expect(error / dps).toBeLessThanOrEqual(0.0005);
    expect(error / dps).toBeGreaterThan(0.0005 / 1.5);
    expect(dps).toBe(await evaluate(`=SIMDPS(${SKILL},"runs",16000)`));
  });

  test.each([
    [`=SIMDPS(${SKILL},"precision",1E-8)`, "precision"],
    [`=SIMDPS(${SKILL},"fight_length",1E+9)`, "fight_length"],
    [`=SIMDPS(${SKILL},"fight_length=1000000; runs=1000000")`, "runs"],
  ])("%s is refused", async (formula, words) => {
    expect(await evaluate(formula)).toEqual({ error: "#VALUE!", message: expect.stringContaining(words) });
  });

  test("runs that do not kill lower the kill rate, and leave the early percentiles", async () => {
    const call = '=SIMTTK(300,100,1,1,0.5,3,"fight_length",2,"stat",{"kill_rate","p5","ttk","ttk_p95"})';
    const [[rate, early, mean, late]] = await evaluate(call);
    expect(Math.abs(rate - 0.75)).toBeLessThan(4 * Math.sqrt((0.75 * 0.25) / 10_000));
    expect([early, mean.error, late.error]).toEqual([0, "#N/A", "#N/A"]);
  });
});
