import { describe, expect, test } from "vitest";
import { METHODS } from "../../src/families/luck/engine/model";
import { evaluate, recordsOf } from "../support/evaluate";

const GENSHIN = "soft=74; step=6%";
const SEVEN_COPIES = `${GENSHIN}; featured=50%; copies=7`;
const PARTS = '"seen","crits/(attacks+1)","owed","(attacks+1)*(p-seen)+seen"';

test.each([
  ["OPTIMALN(0.2)", 14],
  ["OPTIMALN(0.5)", 5],
  ["OPTIMALN(0.166667)", 17],
  ["OPTIMALN(0.2,0.01)", 21],
  ["OPTIMALN(0.005)", 598],
  ["OPTIMALN(0.005,,500)", 500],
  ["OPTIMALN(0,,500)", 500],
  ["OPTIMALN(0.1,0.81)", 2],
  ["OPTIMALN(1)", 1],
  ['OPTIMALN("20%")', 14],
  ["DYNCRIT(0.2)", 0.2 ** 1.5],
  ["DYNCRIT(0.2,9,1,3)", 1.1 * Math.sqrt(0.1)],
  ["DYNCRIT(0.2,9,3)", 0],
  ["DYNCRIT(0.2,99,19,9)", 0.119],
  ['DYNCRIT(0.2,99,19,9,"pity",10)', 1],
  ['DYNCRIT(0.2,99,19,13,"pity","none")', 0.119],
  ['DYNCRIT(0.2,"pity",1)', 1],
  ['DYNCRIT(0,99,0,99,"pity",10)', 0],
  ["DYNCRIT(1,99,99)", 1],
  ['DYNCRIT(0.2,"luck","均匀")', 0.2],
  ['DYNCRIT(0.2,1,1,0,"luck","even","pity",10)', 0.0550196330890741],
  ['DYNCRIT(0.2,,,2,"luck","prd")', 3 * 0.05570404294978185],
  ['DYNCRIT(0.2,,,2,"luck","even","pity",10)', 3 * 0.0550196330890741],
  ['DYNCRIT(0.15,17,2,4,"luck","bag")', 1 / 3],
  ['DYNCRIT(0.2,5,1,2,"luck","p+streak*bonus","bonus",0.05)', 0.3],
  ['DYNCRIT(0.2,5,1,2,"luck","streak/pity")', 2 / 14],
  ["DYNCRIT.RATE(0.2,1)", 0.08944271909999159],
  ["DYNCRIT.RATE(0.2,20)", 0.17452138078559862],
  ["DYNCRIT.RATE(0.2,100)", 0.1883760657783945],
  ["DYNCRIT.RATE(0.2,1000)", 0.19704740828228579],
  [`DYNCRIT.RATE(0.2,100,${PARTS},"luck","owed*SQRT(ABS(p-seen))")`, 0.1883760657783945],
  ['DYNCRIT.RATE(0.2,100,"luck","mirror","pity",10)', 0.20201486866621812],
  ['DYNCRIT.RATE(0.2,100,"damping",1,"pity",10)', 0.1649080373857035],
  ['DYNCRIT.RATE(0.2,10,"luck","prd")', 0.17200085347903266],
  ['DYNCRIT.RATE(0.2,50,"luck","random","stat","gap_sd")', Math.sqrt(0.8) / 0.2],
  ["PITY.RATE(0.2,10)", 0.2 / (1 - 0.8 ** 10)],
  ['PITY.RATE(0.2,"none")', 0.2],
  ["PITY.RATE(0,200)", 1 / 200],
  ['PITY.RATE(0.2,"none","featured",0.5)', 0.2 / 1.5],
  ['PITY.RATE(0.2,"none","featured",0.5,"guarantee",FALSE)', 0.1],
  ["PITY.BASE(0.2,10)", 0.16834268076514328],
  ["PITY.BASE(0.1,10)", 0],
  ["PITY.BASE(1,10)", 1],
  [`PITY.TRIES(0.006,90,"${SEVEN_COPIES}; stat=p95")`, 843],
  [`PITY.TRIES(0.006,90,"${SEVEN_COPIES}; stat=max")`, 1260],
  [`PITY.TRIES(0.006,90,"${SEVEN_COPIES}; stat=min")`, 7],
  [`PITY.TRIES(0.006,90,"${GENSHIN}; start=89")`, 1],
  ['PITY.TRIES(0.01,"none","stat","median")', 69],
  ['PITY.TRIES(0.01,"none","stat","sd")', Math.sqrt(0.99) / 0.01],
  ['PITY.TRIES(0.1,"none","stat","p19")', 2],
  ['PITY.TRIES(0.0001,"none","stat","p50")', 6932],
  ["PRD.CONSTANT(0.05)", 0.003801658303553139],
  ["PRD.CONSTANT(0.25)", 0.08474409185231699],
  ["PRD.CONSTANT(0.75)", 2 / 3],
  ["PRD.CONSTANT(0)", 0],
  ["PRD.CONSTANT(1)", 1],
])("%s is %d", async (formula, expected) => {
  expect(await evaluate(`=${formula}`)).toBeCloseTo(expected, 8);
});

test.each([
  ['0.02,50,"featured=50%; guarantee=2"', 55.63515299237728],
  ['0.02,50,"featured=50%; lost=1"', 31.791515995644158],
  ['0.007,"none","spark=200"', 107.80200663753008],
])("PITY.TRIES(%s) counts lost tosses and the spark", async (args, tries) => {
  expect(await evaluate(`=PITY.TRIES(${args})`)).toBeCloseTo(tries, 9);
});

test("Genshin's banner has its published means", async () => {
  expect(await evaluate(`=PITY.TRIES(0.006,90,"${GENSHIN}")`)).toBeCloseTo(62.297, 3);
  expect(await evaluate(`=PITY.TRIES(0.006,90,"${SEVEN_COPIES}")`)).toBeCloseTo(654.121986, 5);
});

test.each([
  ["OPTIMALN(20)", "#VALUE!", "20%"],
  ["OPTIMALN(0)", "#N/A", "max"],
  ["DYNCRIT(0.2,3,5)", "#VALUE!", "crits is 5"],
  ["DYNCRIT(0.2,3,1,3)", "#VALUE!", "streak is 3"],
  ['DYNCRIT(0.2,"luck","step")', "#N/A", "DYNCRIT.SEQ"],
  ['DYNCRIT(0.2,"luck","dinamic")', "#VALUE!", "dynamic"],
  ['DYNCRIT(0.2,"luck",15)', "#VALUE!", "formula"],
  ['DYNCRIT(0.2,"luck","p+streek")', "#VALUE!", 'Did you mean "streak"'],
  ['DYNCRIT(0.2,"luck","p+1d6")', "#VALUE!", "dice"],
  ['DYNCRIT(0.2,"luck","a","a","b+streak","b","a*2")', "#VALUE!", "circular"],
  ['DYNCRIT.RATE(0.2,9,"luck","crits/attacks")', "#VALUE!", "with attacks 0"],
  ['DYNCRIT.RATE(0.2,50,"luck","even","pity",4)', "#N/A", "pity of 5 or more, or a rate of 25%"],
  ['DYNCRIT.RATE(0.05,50,"luck","even","pity",10)', "#N/A", "pity of 20 or more, or a rate of 10%"],
  ['DYNCRIT.RATE(0.00001,50,"luck","even")', "#VALUE!", "0.01%"],
  ['DYNCRIT.RATE(0.2,50,"stat","mean")', "#VALUE!", "gap_sd"],
  ['DYNCRIT.RATE(0,50,"stat","gap_sd")', "#N/A", "no crit"],
  ["DYNCRIT.RATE(0.2,0)", "#VALUE!", "attacks"],
  ["DYNCRIT.SEQ(0.2,100001)", "#VALUE!", "100000"],
  ['DYNCRIT.RATE(0.2,100000,"luck","p+0*crits*streak")', "#VALUE!", "steps"],
  ['DYNCRIT.RATE(0.2,100000,"luck=p*2-crits/(attacks+1)+streak/50; pity=none; stat=forced")', "#VALUE!", "steps"],
  ['DYNCRIT.COMPARE(0.2,20,"damping",-1)', "#VALUE!", "damping"],
  ["PITY.BASE(0.05,10)", "#N/A", "pity of 20 or more, or a rate of 10%"],
  ["PITY.BASE(0.05,3)", "#N/A", "a rate of 33.34%"],
  [`PITY.BASE(0.01,90,"${GENSHIN}")`, "#N/A", "later soft"],
  ['PITY.BASE(0.9,10,"featured",0.5)', "#N/A", "66.66%"],
  ['PITY.RATE(0.006,90,"soft",74)', "#VALUE!", "needs step"],
  ['PITY.RATE(0.006,90,"step",0.06)', "#VALUE!", "needs soft"],
  [`PITY.RATE(0.006,50,"${GENSHIN}")`, "#VALUE!", "never acts"],
  ['PITY.TRIES(0.006,90,"start",90)', "#VALUE!", "start is 90"],
  ['PITY.TRIES(0,"none")', "#N/A", "never comes"],
  ['PITY.TRIES(0.01,"none","stat","max")', "#N/A", "no worst case"],
  ['PITY.TRIES(0.01,90,"stat","p101")', "#VALUE!", "median"],
  ['PITY.TRIES(0.000001,"none","stat","p50")', "#VALUE!", "2000000"],
  ['PITY.TRIES(0.0001,10000,"copies=100; stat=p50")', "#VALUE!", "fewer copies"],
  ['PITY.DIST(0.0001,"none")', "#VALUE!", "100000"],
])("%s is %s, and says %j", async (formula, error, words) => {
  expect(await evaluate(`=${formula}`)).toEqual({ error, message: expect.stringContaining(words) });
});

test("a bad element of a broadcast fails alone", async () => {
  const rates = await evaluate('=DYNCRIT.RATE(0.2,{1,7,50},"luck","even","pity",{10,4,10})');
  expect(rates).toEqual([[0.2, expect.objectContaining({ error: "#N/A" }), 0.2]]);
});

describe("DYNCRIT.COMPARE", () => {
  test("has a row a method, each as DYNCRIT.RATE gives it, and random without the guarantee", async () => {
    const rows = recordsOf(await evaluate('=DYNCRIT.COMPARE(0.2,30,"pity",10)'));
    expect(rows.map(({ luck }) => luck)).toEqual(METHODS);
    expect(Object.keys(rows[0])).toEqual(["luck", "rate", "first", "longest_streak", "forced", "doubles", "gap_sd"]);
    expect(rows.map((row) => row.longest_streak)).toEqual([30, 9, 9, 9, 9, 9, 8, 9]);
    for (const { luck, rate } of rows.slice(1)) {
      expect(await evaluate(`=DYNCRIT.RATE(0.2,30,"pity",10,"luck","${luck}")`)).toBeCloseTo(rate, 13);
    }
  });

  test("gives an error bar to step alone, and a row to a formula", async () => {
    const rows = recordsOf(await evaluate('=DYNCRIT.COMPARE(0.2,30,"luck","p*2","columns","luck,first,rate_err")'));
    expect(rows.filter((row) => row.rate_err > 0).map(({ luck }) => luck)).toEqual(["step"]);
    expect(rows.at(-1)).toEqual({ luck: "formula", first: 0.4, rate_err: 0 });
  });

  test("keeps the other rows where even is impossible", async () => {
    const rows = recordsOf(await evaluate('=DYNCRIT.COMPARE(0.05,30,"pity",10)'));
    expect(rows.filter(({ rate }) => rate.error).map(({ luck }) => luck)).toEqual(["even"]);
  });
});

describe("PITY.DIST", () => {
  test("runs to the worst case", async () => {
    expect(await evaluate("=PITY.DIST(0.5,3)")).toEqual([
      ["tries", "chance", "cumulative"],
      [1, 0.5, 0.5],
      [2, 0.25, 0.75],
      [3, 0.25, 1],
    ]);
  });

  test("without one, ends when one player in a billion is left", async () => {
    expect(recordsOf(await evaluate('=PITY.DIST(0.5,"none")'))).toHaveLength(30);
  });
});
