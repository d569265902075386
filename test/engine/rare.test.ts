import { describe, expect, test } from "vitest";
import { Stream } from "../../src/core/random/streams";
import { percentileError, summaryOf } from "../../src/core/stats/summary";
import { finish } from "../../src/core/work";
import { FIGHT_STATS, figureOf } from "../../src/families/fight/engine/figures";
import { Arena } from "../../src/families/fight/engine/play/arena";
import { joinTallies, tallyRuns } from "../../src/families/fight/engine/tally";
import { readTeams } from "../../src/families/fight/engine/terms";
import { modelOfSetup } from "../../src/families/fight/tables/records";
import { sampleLuck } from "../../src/families/luck/engine/simulate";
import { evaluate } from "../support/evaluate";
import { library } from "../support/library";
import { CHANCES, coverageOf, RARE_CASES } from "./rare-cases";

const { DRAFT, SIM, simulateFight, STORY } = library;
const lessThreeErrors = (share: number, count: number) => share - 3 * Math.sqrt((share * (1 - share)) / count);
const figures = async (formula: string) => (await evaluate(formula))[0];

describe("an error covers the truth", () => {
  const [SEEDS, RUNS] = [6, 400];

  test.each(Object.keys(RARE_CASES))("for %s, at chances from 1e-2 to 1e-6", async (name) => {
    let covered = 0;
    for (const p of CHANCES) covered += (await coverageOf(name, p, SEEDS, RUNS)) / CHANCES.length;
    expect(covered).toBeGreaterThan(lessThreeErrors(0.95, SEEDS * CHANCES.length));
  });

  test.each(["a row's crit", "a fight's proc", "a fight's proc on a crit", "a fight's dice"])(
    "by the true variance of what never came up, and no more, for %s",
    async (name) => {
      const { value, error } = await RARE_CASES[name](1e-6, { seed: "1", runs: 1000 });
      // Three rolls a run, each worth 1e7 damage over 3 s.
      const sd = Math.sqrt(3e-6) * (1e7 / 3);
      expect(value).toBe(100);
      expect(error / ((1.96 * sd) / Math.sqrt(1000))).toBeCloseTo(1, 2);
    },
  );

  test("for the manual's jackpot", async () => {
    const [dps, error] = await figures('=SIMDPS(100,1,10,0.000001,100001,"stat",{"dps","dps_err"})');
    expect(dps).toBe(10);
    expect(error).toBeCloseTo(8, 1);
  });

  test("for a chance that is finer than a draw", async () => {
    const units = [{ id: "a", atk: 100, skills: "hit", crit_rate: 1e-12, crit_mult: 1e11 }, { id: "dummy" }];
    const fight = await simulateFight({ units, skills: [{ id: "hit" }], settings: { fight_length: 3, runs: 100 } });
    expect(fight.units[0].dps_err).toBeGreaterThan(10);
  });

  test("for a kill that only a streak of common crits shortens", async () => {
    const [ttk, error] = await figures('=SIMTTK(1000,100,1,1,0.3,1.12,"runs",1000,"stat",{"ttk","ttk_err"})');
    expect(ttk).toBe(9);
    expect(error).toBeGreaterThan(0.3 ** 9);
    expect(error).toBeLessThan(0.01);
  });

  test("for a rare face of the HP's dice", async () => {
    const [ttk, error] = await figures('=SIMTTK("IF(3d100=3,1E+5,1000)",100,1,1,"stat",{"ttk","ttk_err"})');
    expect(ttk).toBe(9);
    expect(error).toBeGreaterThan(990e-6);
  });

  test("for the rate of a luck method that can only be simulated", () => {
    const model = { method: "step", p: 1e-6, low: 0, high: 1 } as const;
    const { rate, rateError } = finish(sampleLuck(model, 10, { seed: "1", runs: 100, precision: undefined }));
    expect(rate).toBe(0);
    expect(rateError).toBeGreaterThan(1e-5);
  });

  test("for an item that a draft never offered", async () => {
    const pool = [..."abcd"].map((id) => ({ id, weight: id === "d" ? 1e-7 : 1, max: 9 }));
    const rare = (await DRAFT.SIM(pool, { picks: 2, offer: 1, runs: 500 }))[3];
    expect(rare.offer_rate).toBe(0);
    expect(Math.min(rare.offer_err, rare.pick_err)).toBeGreaterThan(1e-7);
  });

  test("for the length of a story with a branch that no path took", async () => {
    // Only twelve right turns in a row lead to the long way round.
    const turns = Array.from({ length: 12 }, (_, step) => [
      { node: `on ${step}`, choice: "right", goto: `on ${step + 1}` },
      { node: `on ${step}`, choice: "left", goto: `off ${step + 1}` },
      ...(step > 0 ? [{ node: `off ${step}`, choice: "go", goto: `off ${step + 1}` }] : []),
    ]);
    const story = [
      ...turns.flat(),
      { node: "on 12", choice: "round", goto: "off 12" },
      { node: "off 12", ending: "end" },
    ];
    const [row] = await STORY.SIM(story, { runs: 50, strategy: "random", columns: ["len_min", "len_max", "len_err"] });
    expect(row.len_min).toBe(row.len_max);
    expect(row.len_err).toBeGreaterThan(2 ** -12);
  });
});

test("a fight's errors depend on neither the order of its rows nor how its runs are split", () => {
  const units = [
    { id: "a", hp: 900, atk: 100, skills: "hit", crit_rate: 1e-5, crit_mult: 1000 },
    { id: "b", hp: 1000, atk: 95, skills: "hit", dodge: 1e-4, spread: 0.1 },
  ];
  const errorsOf = (rows, cuts: number[]) => {
    const model = modelOfSetup({ units: rows, skills: [{ id: "hit" }], settings: { runs: 300 } });
    const arena = new Arena({ model, teams: readTeams(model) });
    const stretches = cuts.slice(1).map((to, index) => [cuts[index], to] as const);
    const [first, ...others] = stretches
      .reverse()
      .map((stretch) => finish(tallyRuns(arena, ...stretch)))
      .reverse();
    return FIGHT_STATS.filter((stat) => !stat.startsWith("ttk")).map(
      (stat) => figureOf(joinTallies(first, others), "a", stat).error,
    );
  };
  const errors = errorsOf(units, [0, 1, 300]);
  expect(errors[FIGHT_STATS.indexOf("overkill")]).toBeGreaterThan(10);
  expect(errorsOf(units.toReversed(), [0, 1, 300])).toEqual(errors);
  errorsOf(units, [0, 120, 130, 300]).forEach((error, index) => expect(error).toBeCloseTo(errors[index], 9));
});

describe("an error is no wider than it must be", () => {
  test.each([
    ["a crit that changes nothing", '=SIMDPS(100,1,1,0.000001,1,"stat","dps_err")'],
    ["a kill that no luck can change", '=SIMTTK(1000,105,1,1,0.000001,1.01,"spread",0.01,"stat","ttk_err")'],
  ])("it is 0 for %s", async (_, formula) => {
    expect(await evaluate(formula)).toBe(0);
  });

  test("it is 0 for what another unit's luck cannot reach", async () => {
    const units = [
      { id: "lucky", team: 1, atk: 100, skills: "hit", crit_rate: 1e-6, crit_mult: 1000 },
      { id: "steady", team: 1, atk: 100, skills: "hit" },
      { id: "dummy", team: 2 },
    ];
    const fight = await simulateFight({ units, skills: [{ id: "hit" }], settings: { fight_length: 3, runs: 100 } });
    expect(fight.units.map(({ dps_err, time_err }) => [dps_err > 0, time_err])).toEqual([
      [true, 0],
      [false, 0],
      [false, 0],
    ]);
  });

  test.each(["0.2,1.5", "0.01,2", '0.2,2,"flat=10d6; luck=prd; hit_rate=0.9999"'])(
    "it is Student's for the ordinary crit %s",
    async (crit) => {
      const [error, sd] = await figures(`=SIMDPS(100,1,1,${crit},"runs",2000,"stat",{"dps_err","dps_sd"})`);
      expect(error / ((1.961 * sd) / Math.sqrt(2000))).toBeCloseTo(1, 1);
    },
  );
});

describe("precision", () => {
  test("weighs a rare crit before it stops", async () => {
    const [dps, error] = await figures(
      '=SIMDPS(100,1,10,0.0001,1000,0,"spread=0.1; precision=0.02","stat",{"dps","dps_err"})',
    );
    expect(error).toBeLessThan(0.02 * dps);
    expect(Math.abs(dps - 10.999)).toBeLessThan(2 * error);
  });

  test("does not give up because a rare crit came early", async () => {
    // With this seed one of the first 1,000 runs has it, and their spread alone would foretell too many runs.
    const call = (more: string) => `=SIMDPS(100,1,60,0.0001,1E+4,"seed=5; ${more}")`;
    expect(await evaluate(call("runs=1000"))).toBeGreaterThan(10);
    expect(await evaluate(call("precision=0.05"))).toBeCloseTo(10 / 3, 0);
  });

  test("holds for a percentile, whose digits do not depend on what else is asked", async () => {
    const call = (stat: string) => `=SIMDPS(100,1,10,0.3,2,0,"spread=0.3; precision=0.005","stat",${stat})`;
    const [p1, error] = await figures(call('{"p1","p1_err"}'));
    expect(error).toBeLessThan(0.005 * p1);
    const row = { id: 1, atk: 100, mult: 1, interval: 10, crit_rate: 0.3, spread: 0.3 };
    const [together] = await SIM.TABLE([row], { crit_mult: 2, precision: 0.005, columns: ["dps", "dps_p1"] });
    expect(together).toMatchObject({ dps: await evaluate(call('"dps"')), dps_p1: p1 });
  });

  test("ends for a median on the edge between two values, and says so by its error", async () => {
    const [median, error] = await figures('=SIMDPS(60,1,60,0.5,2,"precision",0.01,"stat",{"p50","p50_err"})');
    expect([1, 2]).toContain(median);
    expect(error).toBe(1);
  });

  test("ends for such a median in a fight too", async () => {
    const units = '{"id","hp","atk","crit_rate","skills";"a",1,100,0.5,"hit";"foe",150,0,0,""}';
    const call = `=FIGHT(${units},{"id","mult";"hit",1},"precision",0.02,"columns","ttk_p50","header",FALSE)`;
    expect([0, 1]).toContain((await figures(call))[0]);
  });

  test("holds for a kill rate", async () => {
    const call = (precision: number) =>
      `=SIMTTK(200,100,1,1,0.5,2,"fight_length=1; stat=kill_rate","precision",${precision})`;
    expect(Math.abs((await evaluate(call(0.002))) - 0.5)).toBeLessThan(0.004);
    expect(await evaluate(call(1e-5))).toMatchObject({ error: "#VALUE!" });
  });
});

describe("a percentile's error", () => {
  test.each([
    [50, Math.log(2)],
    [95, Math.log(20)],
    [1, -Math.log(0.99)],
  ])("covers the true P%d of an exponential, and is not far wider than it must be", (percent, truth) => {
    const [stream, seeds, runs] = [new Stream("1", "percentile"), 300, 1000];
    const misses = Array.from({ length: seeds }, (_, seed) => {
      stream.startRun(seed);
      const samples = new Float64Array(runs).map((_, run) => -Math.log(stream.uniform(run)));
      const summary = summaryOf(samples, [percent]);
      return Math.abs(summary.percentiles[percent] - truth) / percentileError(summary, percent);
    });
    expect(misses.filter((miss) => miss <= 1).length / seeds).toBeGreaterThan(lessThreeErrors(0.95, seeds));
    expect(misses.filter((miss) => miss <= 0.5).length / seeds).toBeLessThan(0.9);
  });

  test("reaches a rare crit that the percentile should hold, and no other percentile does", async () => {
    const call = '=SIMDPS(60,1,60,0.0001,1000,"runs",100,"stat",{"p99.999","p99.999_err","p50_err"})';
    expect(await figures(call)).toEqual([1, 999, 0]);
  });

  test("is what a solution carries", async () => {
    const [row, settings] = [{ id: 1, atk: 100, mult: 1, interval: 10, spread: 0.5 }, { runs: 2000 }];
    const [{ value, err }] = await SIM.SOLVE([row], "mult", "dps_p99", 20, { ...settings, columns: ["value", "err"] });
    const [own] = await SIM.TABLE([{ ...row, mult: value }], { ...settings, columns: ["dps_err", "dps_p99_err"] });
    expect(err).toBe(own.dps_p99_err);
    expect(err).toBeGreaterThan(1.5 * own.dps_err);
  });
});

describe("a comparison", () => {
  const rows = (crit_rate: number) => [{ id: 1, atk: 100, mult: 1, interval: 1, crit_rate }];
  const verdictOf = async (before: number, after: number, settings = {}) =>
    (await SIM.COMPARE(rows(before), rows(after), { crit_mult: 1000, runs: 200, hp: 1000, ...settings }))[0];

  test.each(["dps", "dmg", "crit_seen", "ttk", "dps_sd"])("of %s sees a crit that never came up", async (stat) => {
    const { verdict, err } = await verdictOf(0, 1e-7, { stat });
    expect(verdict).toBe("unclear");
    expect(err).toBeGreaterThan(0);
    expect(await verdictOf(1e-7, 1e-7, { stat })).toMatchObject({ verdict: "same", err: 0 });
  });

  test("of kill rates that are both 0 has the error of a share", async () => {
    const { change, err } = await verdictOf(0, 1e-7, { stat: "kill_rate", fight_length: 3 });
    expect(change).toBe(0);
    expect(err).toBeCloseTo(1.96 ** 2 / 200, 3);
  });
});

describe("a kill that waits on a rare blow", () => {
  test.each([
    ['1000,100,1,1,0.000001,2,100,"subtract; crit_flat=1000"', 1e6 - 1],
    ['1000,100,1,1,"hit_rate=0.000001"', 1e7 - 1],
    ['100,100,1,1,"hit_rate=1E-9"', 1e9 - 1],
    ['1000,100,1,1,"hit_rate=0.000001; hits=1000"', 1e4 - 0.5],
    ['1000,100,1,1,"hit_rate=0.000001; hits=1d3"', 5e6],
    ['1E+6,1,1,1,0.000001,1E+6,0,"spread=0.1; round=none"', 1e6 * (1 - Math.exp(-1))],
    ['1E+6,100,1,1,"hit_rate=0.00001"', 1e9],
  ])("%s is answered", async (given, truth) => {
    const [ttk, error] = await figures(`=SIMTTK(${given},"stat",{"ttk","ttk_err"})`);
    expect(Math.abs(ttk - truth)).toBeLessThan(2 * error);
    expect(error).toBeLessThan(0.025 * truth);
  });

  test("agrees with the exact kill where small and large blows both count", async () => {
    const settings = '"crit_rate=0.0005; crit_mult=400; hit_rate=0.8"';
    const [ttk, error, p95, p95Error] = await figures(
      `=SIMTTK(6000,1,1,1,${settings},"stat",{"ttk","ttk_err","p95","p95_err"})`,
    );
    const [mean, exactP95] = await figures(`=TTK.HITS(6000,1,0,${settings},"stat",{"mean","p95"})`);
    expect(Math.abs(ttk - (mean - 1))).toBeLessThan(2 * error);
    expect(Math.abs(p95 - (exactP95 - 1))).toBeLessThan(2 * p95Error);
  });

  test.each([
    '1000,100,0,1,"dot_mult=10; dot_duration=1; dot_chance=0.00001"',
    '1000,100,1,1,0.00001,2,100,"subtract; crit_flat=1000; luck=prd"',
    '1E+9,100,0,1,"dot_mult=1; dot_duration=1; dot_chance=0.0001"',
  ])("%s is refused, with the runs that would do", async (given) => {
    expect(await evaluate(`=SIMTTK(${given})`)).toEqual({
      error: "#VALUE!",
      message: expect.stringMatching(/Set runs to \d+/),
    });
  });
});
