import { describe, expect, test } from "vitest";
import { evaluate, recordsOf } from "../support/evaluate";

const failure = (error, words) => ({ error, message: expect.stringContaining(words) });

/** The casts, one a second, that take `hp` down when each deals `damageAt(left, cast)`. */
function castsToKill(hp, damageAt) {
  let casts = 0;
  for (let left = hp; left > 1e-9; casts++) left -= damageAt(left, casts);
  return casts;
}

describe("a certain kill by hp_left", () => {
  test.each([
    ["flat=0.1*hp_left", (left) => 20 + 0.1 * left],
    ["dmg_bonus=IF(hp_left<30%*hp, 2, 0)", (left) => (left < 300 ? 60 : 20)],
    ["formula=raw*(2-hp_left/hp)", (left) => 20 * (2 - left / 1000)],
    ["share=hp_left/hp; true_dmg=50*share; round=floor", (left) => Math.floor(20 + left / 20 + 1e-9)],
    ["hits=IF(hp_left>500, 1, 2)", (left) => (left > 500 ? 20 : 40)],
    ["hits=2; flat=0.1*hp_left", (left) => left - 0.9 * (0.9 * left - 20) + 20],
    ["add.mult=1-hp_left/hp", (left) => 20 * (2 - left / 1000)],
    ['type=IF(hp_left<=800, "true", "physical"); add.def=1000', (left) => (left <= 800 ? 20 : 10)],
  ])("%s is played hit by hit, simulated or exact", async (settings, damageAt) => {
    const [casts, text] = [castsToKill(1000, damageAt), `"${settings.replaceAll('"', '""')}"`];
    expect(await evaluate(`=SIMTTK(1000, 20, 1, 1, ${text})`)).toBe(casts - 1);
    expect(await evaluate(`=TTK.HITS(1000, 20, 0, ${text})`)).toBe(casts);
  });

  test("each tick sees the HP that the last one left", async () => {
    // The hit at 0 leaves 900, and the ticks at 1, 2 and 3 leave 350, 75 and nothing.
    const dot = "dot_mult=1+hp_left/200; dot_duration=9";
    expect(await evaluate(`=SIMTTK(1000, 100, 1, 10, "${dot}")`)).toBe(3);
  });

  test("a damage over time that is harmless at full HP still ticks later", async () => {
    // After the hit, each tick doubles the 100 that is missing.
    const dot = "dot_mult=(hp-hp_left)/atk; dot_duration=9";
    expect(await evaluate(`=SIMTTK(1000, 100, 1, 10, "${dot}")`)).toBe(4);
  });
});

test("a formula that reads hp_left to no effect gives the digits of the plain row", async () => {
  const rules =
    "hp=900; crit_rate=30%; hit_rate=80%; spread=10%; luck=prd; dot_mult=0.2; dot_chance=40%; dot_duration=3";
  const [plain, following] = await Promise.all(
    ["0", "0*hp_left"].map(async (flat) => {
      const formula = `=SIM.TABLE({"id","atk","cd","flat";"a",100,1,"${flat}"}, "${rules}; runs=300")`;
      return recordsOf(await evaluate(formula))[0];
    }),
  );
  for (const stat of ["dps", "dmg_max", "crit_seen", "ttk", "ttk_p95"]) {
    expect(following[stat]).toBeCloseTo(plain[stat], 9);
  }
});

test.each([
  // The first hit leaves 200. The second kills if it crits, and else the third does.
  ["crit_mult=2; crit_rate=IF(hp_left<hp, 25%, 0)", 1.75],
  ["flat=IF(hp_left<hp, 100*(d4=4), 0)", 1.75],
])("chance that only a wounded target meets is simulated: %s", async (settings, truth) => {
  const ask = (stat) => evaluate(`=SIMTTK(300, 100, 1, 1, "${settings}; stat=${stat}")`);
  const [mean, error] = [await ask("ttk"), await ask("ttk_err")];
  expect(error).toBeGreaterThan(0);
  expect(Math.abs(mean - truth)).toBeLessThan(2 * error);
  expect(await evaluate(`=TTK.HITS(300, 100, 0, "${settings}")`)).toEqual(failure("#N/A", "SIMTTK"));
});

test("for DPS a fresh target takes the place of a dead one", async () => {
  // 100, 100 and 300 make a kill.
  expect(await evaluate('=SIMDPS(100, "IF(hp_left<=200, 3, 1)", 1, "hp=400")')).toBeCloseTo(500 / 3, 9);
});

test("a column or a setting of that name stays the user's", async () => {
  expect(await evaluate('=SIMDPS(20, 1, 1, "flat=0.1*hp_left; hp_left=500")')).toBe(70);
  const table = '{"id","atk","cd","hp","hp_left","flat";"a",20,1,1000,300,"0.1*hp_left"}';
  expect(recordsOf(await evaluate(`=SIM.TABLE(${table}, "map.hp=hp")`))[0]).toMatchObject({ dps: 50, ttk: 19 });
});

test("each row of a table follows its own target, and one with none says so", async () => {
  const table = '{"id","atk","cd","hp";"a",20,1,1000;"b",20,1,100;"c",20,1,""}';
  const rows = recordsOf(await evaluate(`=SIM.TABLE(${table}, "map.hp=hp; map.flat=0.1*hp_left")`));
  expect(rows.map(({ ttk }) => ttk).slice(0, 2)).toEqual([17, 3]);
  expect(rows[2].dps).toEqual(failure("#VALUE!", "full HP"));
});

test.each([
  ['SIMDPS(20, 1, 1, "flat=0.1*hp_left")', "#VALUE!", "hp is not given"],
  ['DPS(20, 1, 1, "flat=0.1*hp_left; hp=1000")', "#N/A", "SIMDPS"],
  ['EHP(1000, 0, "reduction=hp_left/hp/2")', "#N/A", "hp_left"],
  ['SIMTTK(1000, 20, 1, "1+hp_left/hp")', "#VALUE!", "set once"],
  ['SIMTTK(1000, 20, 1, 1, "crit_rate=1-hp_left/hp; luck=prd")', "#VALUE!", "one crit chance"],
  ['SIMTTK(1000, 20, 1, 1, "flat=100/(hp_left-500)^2*0")', "#VALUE!", "divides by zero"],
  ['SIMTTK(1000, 0, 1, 1, "flat=0.1*hp_left")', "#N/A", "outlives"],
])("%s gives no figure", async (call, error, words) => {
  expect(await evaluate(`=${call}`)).toEqual(failure(error, words));
});
