import { describe, expect, test, vi } from "vitest";
import { MULT } from "../../src/core/fields/combat";
import { MOST_ROLLS } from "../../src/core/stats/sampling";
import { hostedFunctions } from "../../src/families/catalog";
import { evaluateFormula } from "../../src/hosts/calculation/evaluate";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { hitsARun } from "../../src/families/skill/tasks";
import { FIGHT_TUNING } from "../../src/families/fight/tuning";
import { tableStudy } from "../../src/runtime/tuning/table-study";
import { isFarFrom } from "../../src/runtime/tuning/glimpse";
import { solve } from "../../src/runtime/tuning/solve";
import { modelOfSetup } from "../../src/families/fight/tables/records";
import { evaluate, recordsOf } from "../support/evaluate";

const table = (...rows) => `{"id","atk","mult","interval","crit_rate";${rows.join(";")}}`;
const [A, B] = ['"a",1000,1.8,1,0.2', '"b",500,2,4,0.1'];
const rowsOf = async (formula) => recordsOf(await evaluate(formula));

const units = (atk = 100, hp = 3000) =>
  `{"id","hp","atk","crit_rate","skills";"hero",1000,${atk},0.3,"hit";"boss",${hp},30,0.3,"hit"}`;
const FIGHT = '"skills",{"id","mult","spread";"hit",1,0.2},"runs",400';

describe("SIM.SOLVE", () => {
  test("finds each row's multiplier, which then gives the goal in a cell", async () => {
    const [a, b] = await rowsOf(`=SIM.SOLVE(${table(A, B)},"mult","dps",2000,"def",300)`);
    expect(a.value).toBeCloseTo(2600 / 1100, 2);
    expect(b.value).toBeCloseTo((2600 * 4) / 525, 1);
    expect(a.achieved).toBe(await evaluate(`=SIMDPS(1000,${a.value},1,0.2,1.5,300)`));
    expect(a.achieved).toBeCloseTo(2000, 1);
  });

  test("takes goals from a column, and leaves an addition on top", async () => {
    const budgets = '{"id","atk","cd","Budget";"a",100,1,300;"b",100,2,200}';
    for (const goal of ['"Budget"', "{300;200}"]) {
      const rows = await rowsOf(`=SIM.SOLVE(${budgets},"mult","dps",${goal},"add.mult",0.5)`);
      expect(rows.map(({ value }) => value)).toEqual([expect.closeTo(2.5, 9), expect.closeTo(3.5, 9)]);
    }
  });

  test("finds the HP for a 45-second kill at P90", async () => {
    const [{ value, achieved }] = await rowsOf(`=SIM.SOLVE(${table(A)},"hp","ttk_p90",45,"runs",1000)`);
    expect([achieved, await evaluate(`=SIMTTK(${value},1000,1.8,1,0.2,"runs=1000; stat=p90")`)]).toEqual([45, 45]);
  });

  test("says when a goal is out of reach, and a bad row fails alone", async () => {
    const [a, bad] = await rowsOf(`=SIM.SOLVE(${table(A, '"x","lots",1,1,0')},"crit_rate","dps",9000)`);
    expect(a).toMatchObject({
      achieved: 2700,
      value: { error: "#N/A", message: expect.stringContaining("nearest is 2700, at 1") },
    });
    expect(bad.value.message).toContain("lots");
  });

  test("finds the attack for an even fight", async () => {
    const [{ id, value, achieved }, ...others] = await rowsOf(
      `=SIM.SOLVE(${units()},"atk","win_rate",0.5,${FIGHT},"only","hero")`,
    );
    expect([id, others]).toEqual(["hero", []]);
    expect(Math.abs(achieved - 0.5)).toBeLessThan(0.01);
    const [hero] = await rowsOf(`=FIGHT(${units(value)},{"id","mult","spread";"hit",1,0.2},"runs",400)`);
    expect(hero.win_rate).toBe(achieved);
  });
});

describe("SIM.SOLVE, for a goal far off", () => {
  /** Counts what is played, since time would depend on the machine. */
  async function solved(formula) {
    const pool = new WorkerPool();
    const run = vi.spyOn(pool, "run");
    const [row] = recordsOf(await evaluateFormula(formula, { functions: hostedFunctions(pool), language: "en" }));
    const played = run.mock.calls.filter((_, index) => run.mock.settledResults[index].type === "fulfilled");
    const hits = played.map(([, trial]) => trial.sampling.runs * hitsARun(trial));
    return { ...row, hits: hits.reduce((sum, each) => sum + each, 0) };
  }

  test.each(["dps", "dps_p95"])(
    "says which limit stands before a %s, from a few runs of each long fight",
    async (stat) => {
      const { value, hits } = await solved(`=SIM.SOLVE(${table(A)},"interval","${stat}",1e9,"runs",100000)`);
      expect(value).toEqual({
        error: "#N/A",
        message: expect.stringMatching(/no nearer to 1000000000 .* Beyond that: .*runs/),
      });
      expect(hits).toBeLessThan(MOST_ROLLS / 100);
    },
  );

  test("refuses a share above 1 without playing", async () => {
    const { value, hits } = await solved(`=SIM.SOLVE(${units()},"atk","win_rate",50,${FIGHT})`);
    expect([value.message, hits]).toEqual([expect.stringContaining("runs from 0 to 1"), 0]);
  });

  test("is not misled by a glimpse that errs", async () => {
    const measure = async ([{ to }]) => ({ value: 10 * to, error: 0 });
    const subject = { current: () => 1, measure, glimpse: async () => ({ value: 1e6, error: 0, runs: 99, reach: 0 }) };
    const [found] = await solve({ subjects: [subject], stat: {} }, { field: MULT, goalOf: () => 500 }, {});
    expect(found).toMatchObject({ outcome: "met", value: 50 });
  });

  test("still ends on all the runs, whether it is met or not", async () => {
    const { value, achieved } = await solved(`=SIM.SOLVE(${table(A)},"mult","dps",1e7,"runs",200000)`);
    expect([achieved, achieved]).toEqual([
      await evaluate(`=SIMDPS(1000,${value},1,0.2,"runs",200000)`),
      expect.closeTo(1e7, -3),
    ]);
    const unmet = await solved(`=SIM.SOLVE(${table(A)},"mult","dps",1e7,"runs=200000; high=9")`);
    expect(unmet.achieved).toBe(await evaluate('=SIMDPS(1000,9,1,0.2,"runs",200000)'));
  });

  test("can tell from a few of a long fight's runs that it is far off", async () => {
    const units = [{ id: "hero", atk: 100, interval: 0.1, crit_rate: 0.3, skills: "hit" }, { id: "dummy" }];
    const [hero] = tableStudy({
      tuning: FIGHT_TUNING,
      model: modelOfSetup({ units, skills: [{ id: "hit" }] }),
    }).subjects;
    const pool = new WorkerPool();
    const run = vi.spyOn(pool, "run");
    const glimpse = await hero.glimpse([], { pool });
    expect([1150, 1200, 1e9].map((goal) => isFarFrom(goal, glimpse))).toEqual([false, false, true]);
    expect(Math.abs(glimpse.value - 1150)).toBeLessThan(glimpse.reach);
    expect(Math.max(...run.mock.calls.map(([, { to }]) => to))).toBeLessThan(1000);
  });
});

describe("a fight's skills, effects and statuses", () => {
  const units = '{"id","atk","skills";"hero",100,"slash";"dummy",0,""}';
  const others = `"skills",{"id","mult","cooldown","effects";"slash",2,4,"burn"},
    "effects",{"id","kind","status","amount";"burn","status","burn",0;"flame","damage","",10},
    "statuses",{"id","duration","tick","effects";"burn",2,1,"flame"},"only=hero; stat=damage; fight_length=39"`;

  test("are solved for by id and field", async () => {
    const [row] = await rowsOf(`=SIM.SOLVE(${units},"Slash.倍率","damage",5200,${others},"columns","value,current")`);
    expect(row).toEqual({ value: expect.closeTo(5, 9), current: 2 });
  });

  test("are swept, also against a field of the unit", async () => {
    expect(
      await evaluate(`=SIM.SWEEP(${units},"burn.duration",{1,3},${others},"field2","atk","values2",{100,200})`),
    ).toEqual([
      ["id", "value2", 1, 3],
      ["hero", 100, 2100, 2300],
      ["hero", 200, 4100, 4300],
    ]);
  });

  test("are weighed, from the caster's value where the skill has none", async () => {
    const rows = await rowsOf(
      `=SIM.WEIGHTS(${units},${others},"fields","flame.amount,slash.mult,slash.hits,slash.atk,burn.stacks")`,
    );
    expect(rows.map(({ field, gain }) => [field, gain])).toEqual([
      ["flame.amount", 20],
      ["slash.mult", expect.closeTo(10, 9)],
      ["slash.hits", 2000],
      ["slash.atk", 20],
      ["burn.stacks", { error: "#VALUE!", message: expect.stringContaining("no value to add to") }],
    ]);
  });

  test.each([
    ["slsh.mult", '"slsh"'],
    ["slash.mlt", "Did you mean mult?"],
  ])("%s is refused", async (field, words) => {
    expect((await evaluate(`=SIM.SWEEP(${units},"${field}",1,${others})`)).message).toContain(words);
  });
});

describe("SIM.SWEEP", () => {
  test("has the digits of a cell at each value", async () => {
    const [[one, other]] = await evaluate("=SIMDPS(1000,1.8,1,0.2,1.5,{0,300})");
    expect(await evaluate(`=SIM.SWEEP(${table(A)},"def","0;300")`)).toEqual([
      ["id", 0, 300],
      ["a", one, other],
    ]);
  });

  test("crosses two fields", async () => {
    expect(
      await evaluate('=SIM.SWEEP({"id","atk","cd";"a",100,1},"mult",{1,2},"field2","hits","values2",{1;3})'),
    ).toEqual([
      ["id", "value2", 1, 2],
      ["a", 1, 100, 200],
      ["a", 3, 300, 600],
    ]);
  });

  test("changes one unit of a fight at a time", async () => {
    const [, hero, boss] = await evaluate(`=SIM.SWEEP(${units()},"atk",{1,5000},${FIGHT},"stat","win_rate")`);
    expect([hero, boss]).toEqual([
      ["hero", 0, 1],
      ["boss", 0, 1],
    ]);
  });
});

describe("SIM.WEIGHTS", () => {
  test("prices a point of crit and ten of penetration as the calculus does", async () => {
    const [atk, crit, pen] = await rowsOf(`=SIM.WEIGHTS(${table(A)},"def",300,"fields","atk,crit_rate,pen:10")`);
    expect([atk.worth, pen.worth]).toEqual([1, expect.closeTo(1000 * (1300 / 1290 - 1), 8)]);
    expect(Math.abs(crit.worth - 5 / 1.1)).toBeLessThan(2 * crit.worth_err);
    expect(Math.abs(crit.gain - 9 / 1.3)).toBeLessThan(2 * crit.err);
    expect(crit.worth_err).toBeLessThan(0.2);
  });

  test("tells a capped field from one with no effect", async () => {
    const rows = await rowsOf(
      `=SIM.WEIGHTS(${table('"a",100,1,1,1')},"def=20; pen=50; fields=crit_rate,hit_rate,pen,res,crit_mult")`,
    );
    expect(rows.map(({ verdict }) => verdict)).toEqual(["capped", "capped", "capped", "none", "up"]);
  });

  test("prices HP in a fight", async () => {
    const [hp] = await rowsOf(`=SIM.WEIGHTS(${units(90)},${FIGHT},"stat=win_rate; only=hero; fields=hp:100")`);
    expect(hp.verdict).toBe("up");
    // Only the product of HP and attack matters here, so a tenth of one is about a tenth of the other.
    expect(hp.worth).toBeGreaterThan(4);
    expect(hp.worth).toBeLessThan(14);
  });
});

describe("SIM.COMPARE", () => {
  test("sees a tenth of a point of crit, and matches rows by id", async () => {
    const rows = await rowsOf(
      `=SIM.COMPARE(${table(A, B, '"gone",1,1,1,0')},${table(B, '"new",2,1,1,0', '"a",1000,1.8,1,0.201')})`,
    );
    expect(rows).toMatchObject([
      { id: "b", verdict: "same", change: 0, err: 0 },
      { id: "new", verdict: "added", before: "", after: 2 },
      { id: "a", verdict: "up" },
      { id: "gone", verdict: "removed", before: 1, after: "" },
    ]);
    expect(Math.abs(rows[2].change - 0.9)).toBeLessThan(2 * rows[2].err);
  });

  test("calls a change of nothing unclear in about 95% of seeds, and never the same", async () => {
    const SEEDS = 200;
    const [before, after] = [table('"a",110,1,1,0'), table('"a",100,1,1,0.2')];
    const verdicts = [];
    for (let seed = 0; seed < SEEDS; seed++) {
      verdicts.push((await rowsOf(`=SIM.COMPARE(${before},${after},"runs=200; seed=${seed}")`))[0].verdict);
    }
    expect(verdicts).not.toContain("same");
    expect(Math.abs(verdicts.filter((verdict) => verdict === "unclear").length / SEEDS - 0.95)).toBeLessThan(
      3 * Math.sqrt((0.95 * 0.05) / SEEDS),
    );
  });

  test("does not call a percentile the same when runs differ", async () => {
    const [row] = await rowsOf(`=SIM.COMPARE(${table(A)},${table('"a",1000,1.8,1,0.2001')},"stat","dps_p50")`);
    expect(row).toMatchObject({ change: 0, verdict: "unclear" });
  });

  test("compares fights whose units or skills changed", async () => {
    const verdicts = async (after, more = "") =>
      (await rowsOf(`=SIM.COMPARE(${units(90)},${after},${FIGHT},"stat","win_rate"${more})`)).map(
        ({ verdict }) => verdict,
      );
    expect(await verdicts(units(90))).toEqual(["same", "same"]);
    expect(await verdicts(units(95))).toEqual(["up", "down"]);
    expect(await verdicts(units(90), ',"stat","dps","after.skills",{"id","mult";"hit",2}')).toEqual(["up", "up"]);
  });
});

test.each([
  [`=SIM.SOLVE(${table(A)},"mul","dps",1)`, "mult"],
  [`=SIM.SOLVE(${table(A)},"runs","dps",1)`, "not a numeric field"],
  [`=SIM.SOLVE(${table(A)},"mult","dsp",1)`, "dps"],
  [`=SIM.SOLVE(${table(A)},"crit_rate","dps",1,"low",5)`, "no value from 5"],
  [`=SIM.SOLVE(${table(A)},"mult","dps",1,"only","z")`, '"z"'],
  [`=SIM.SWEEP(${table(A)},"crit_rate",{10,20})`, "10%"],
  [`=SIM.SWEEP(${table(A)},"def",{1,"x"})`, '"x"'],
  [`=SIM.COMPARE(${table(A, A)},${table(A)})`, "rows 2, 3"],
])("%s is refused, saying %s", async (formula, words) => {
  expect(await evaluate(formula)).toEqual({ error: "#VALUE!", message: expect.stringContaining(words) });
});
