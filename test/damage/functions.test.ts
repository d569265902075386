import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OUTCOMES } from "../../src/families/damage/engine/rolls";
import { evaluate, recordsOf } from "../support/evaluate";
import { call, sum } from "./helpers";
import { CRITS, DICE, LUCK, merge, OTHER_ROLLS, RULES, SPREADS } from "./rules";

const TEN_THOUSAND = '10000,0,0,"flat=1d21+89; crit_rate=20%; crit_mult=2"';

test.each([
  ["=DMG(1800,300)", 1800 / 1.3],
  ['=DMG(1000,1000,"hok; pen=300; pen_pct=45%")', (1000 * 602) / (602 + 385)],
  ['=DMG(1000,150,"lol; pen=10; pen_pct=35%")', (1000 * 100) / 187.5],
  ['=DMG(100,50,"lol; pen_pct=120%")', 100],
  ['=DMG(100,-25,"lol; pen=10")', 120],
  ['=DMG(100,-10,"war3")', 100 * (2 - 0.94 ** 10)],
  ['=DMG(100,-50,"war3")', 100 * (2 - 0.94 ** 20)],
  ['=DMG(100,-10,"dota2")', 137.5],
  ['=DMG(100,900,"arknights")', 5],
  ['=DMG(1000,0,"genshin; level=90; target.level=90; res=10%")', 450],
  ['=DMG(1000,0,"genshin; level=90; target.level=90; res=-20%")', 550],
  ['=DMG(1000,0,"genshin; level=90; target.level=90; res=100%; pen_pct=100%")', 200],
  ['=DMG.REDUCTION(10,"war3")', 0.375],
  ['=DMG.REDUCTION(5500,"wow; level=60")', 0.5],
  ['=DMG.REDUCTION(30000,"wow; level=60")', 0.75],
  ['=DMG.REDUCTION(2000,"diablo3; level=30")', 4 / 7],
  ['=DMG.REDUCTION(30,"subtract; atk=120")', 0.25],
  ['=DMG.REDUCTION(-25,"lol")', -0.2],
  ['=DMG.REDUCTION(0,"reduction=50%; dodge=50%")', 0],
  ['=EHP(1000,10,"dota2")', 1600],
  ['=EHP(1000,0,"dodge=20%")', 1250],
  ['=EHP(10,9,"subtract; atk=10")', 100],
  ['=EHP("2d6",0,"reduction=50%")', 14],
  ['=EHP(300,"1d2*1000")', 300 / ((1 / 2 + 1 / 3) / 2)],
  ['=EHP(100,3,"subtract; flat=1d6")', 350],
  ['=EHP(100,100,"formula=MAX(raw/4,raw*share); share=1/(1+def/100)")', 200],
  ["=DPS(1000,1.8,1,0.2,1.5,300)", (1800 / 1.3) * 1.1],
  ['=DPS(1000,1.5,2,0,1.5,300,"dot_chance=30%; dot_mult=0.1; dot_duration=4")', 8003 / 13],
  ["=TTK.HITS(345,100*1.15,0)", 3],
  ["=TTK.HITS(3.2E+21,1000,0)", 3.2e18],
  // These two were worked out with exact fractions by the icepool library.
  [`=TTK.HITS(${TEN_THOUSAND})`, 83.8867548238],
  [`=TTK.HITS(${TEN_THOUSAND},"stat","p95")`, 89],
])("%s is %d", async (formula, value) => {
  expect(await evaluate(formula)).toBeCloseTo(value, 9);
});

test.each([
  ['=DMG.REDUCTION(10,"subtract")', "depends on the attack"],
  ['=EHP(100,10,"min_flat=1")', "depends on the attack"],
  ['=EHP(100,10,"formula=IF(raw>50,raw/2,raw)")', "depends on the attack"],
  ['=EHP(100,10,"formula=raw*raw/(raw+def)")', "depends on the attack"],
  ['=EHP(100,10,"formula=raw*share; share=raw/(raw+def)")', "depends on the attack"],
  ['=DMG(100,0,"formula","raw/def")', "position 4, the formula divides by zero"],
  ["=DMG(100,-1000)", "def comes to -1000, where the rule ratio divides by zero"],
  ['=DMG(100,5,"formula=raw*a; a=b; b=a")', "circular"],
  ['=DMG(100,5,"formula=raw-dfe")', 'position 5, "dfe" is an unknown name'],
  ['=DMG(100,5,"wow")', "level"],
  ['=TTK.HITS(100,10,0,"stat","p101")', "ttk_p0"],
  ['=TTK.HITS(100,10,0,"stat","ttk")', "no pace"],
  ['=ROLL.ODDS("order","hit,crit")', "hit last"],
  ["=DMG.DIST({1,2},0)", "single"],
])("%s is refused, saying %s", async (formula, words) => {
  expect(await evaluate(formula)).toEqual({ error: "#VALUE!", message: expect.stringContaining(words) });
});

test("each element of a broadcast has its own rule and dice, and fails alone", async () => {
  const rows = await evaluate(
    '=EHP(1000,{100;"100*1d2";100;100;100},"formula",{"lol";"lol";"subtract";"ratio";"lol"})',
  );
  expect(rows.flat()).toEqual([
    2000,
    expect.closeTo(2400, 9),
    expect.objectContaining({ error: "#VALUE!" }),
    expect.closeTo(1100, 9),
    2000,
  ]);
});

describe("ROLL.ODDS", () => {
  const odds = async (settings: string) =>
    Object.fromEntries(
      recordsOf(await evaluate(`=ROLL.ODDS("${settings}")`)).map(({ outcome, chance }) => [
        outcome,
        +chance.toFixed(12),
      ]),
    );

  test.each([
    ["hit_rate=80%; crit_rate=10%", { miss: 0.2, crit: 0.08, hit: 0.72 }],
    ["roll=table; hit_rate=80%; crit_rate=10%; pierce=5%", { crit: 0.1, pierce: 0.05, hit: 0.65 }],
    ["roll=table; hit_rate=73%; dodge=6.5%; parry=14%; glance=24%; block=6.5%; crit_rate=40%", { crit: 0.22, hit: 0 }],
    ["roll=table; block=80%; crit_rate=40%; order=crit,block", { crit: 0.4, block: 0.6 }],
    ["crit_rate=50%; pity=2; hit_rate=60%", { miss: 0.4, crit: 0.4, hit: 0.2 }],
  ])("%s gives %o", async (settings, chances) => {
    expect(await odds(settings)).toMatchObject(chances);
  });

  test("lists every outcome once, with chances that sum to 1", async () => {
    await fc.assert(
      fc.asyncProperty(merge(CRITS, OTHER_ROLLS, LUCK), async (settings) => {
        fc.pre(!settings.luck.startsWith("IF"));
        const rows = recordsOf(await call("ROLL.ODDS", [], settings));
        expect(rows.map(({ outcome }) => outcome).sort()).toEqual([...OUTCOMES].sort());
        expect(sum(rows.map(({ chance }) => chance))).toBeCloseTo(1, 12);
      }),
      { numRuns: 40 },
    );
  });
});

describe("DMG.EXPLAIN", () => {
  test("shows each step, and only the inputs that matter", async () => {
    const settings =
      "wow; level=10; pen=250; dmg_bonus=50%; true_dmg=5; spread=10%; crit_rate=50%; crit_mult=2; hits=3";
    const rows = await evaluate(`=DMG.EXPLAIN(1000,1500,"${settings}","header",FALSE)`);
    expect(rows.map(([step, value]) => `${step} ${typeof value === "number" ? +value.toFixed(9) : value}`)).toEqual([
      ...["atk 1000", "raw 1000", "def 1500", "pen 250", "def_after_pen 1250", "formula raw*k/MAX(k+def,0)", "k 1250"],
      ...["after_formula 500", "max_reduction 0.75", "after_floors 500", "dmg_bonus 0.5", "after_modifiers 750"],
      ...["true_dmg 5", "damage 755", "spread_low 680", "spread_high 830", "crit 1505"],
      ...["mean_hit 1130", "hits 3", "mean_cast 3390"],
    ]);
  });

  test("ends in the digits of DMG and DMG.AVG under any rule", async () => {
    await fc.assert(
      fc.asyncProperty(merge(RULES, CRITS, OTHER_ROLLS, DICE, SPREADS), async (settings) => {
        const [rows, damage, mean] = await Promise.all(
          ["DMG.EXPLAIN", "DMG", "DMG.AVG"].map((name) => call(name, ["atk", "def"], settings)),
        );
        expect(Object.fromEntries(rows)).toMatchObject({ damage, mean_cast: mean });
        expect(new Set(rows.map(([step]) => step)).size).toBe(rows.length);
      }),
      { numRuns: 30 },
    );
  });

  test("describes its steps in the language of its headers", async () => {
    const rows = await evaluate('=DMG.EXPLAIN(100,0,"columns","note","lang","zh")');
    expect(rows.flat().slice(0, 3)).toEqual(["说明", "攻击力", "原始伤害：atk × mult + flat"]);
  });
});
