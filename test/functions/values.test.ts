import { describe, expect, test } from "vitest";
import { DECLARATIONS } from "../../src/families/catalog";
import { evaluate, recordsOf } from "../support/evaluate";

function closeTo(expected, within) {
  if (Array.isArray(expected)) return expected.map((each) => closeTo(each, within));
  const tolerance = within ?? 1e-9 * Math.max(1, Math.abs(expected));
  return typeof expected === "number" ? expect.closeTo(expected, -Math.log10(2 * tolerance)) : expected;
}

describe("every declaration", () => {
  test.each(DECLARATIONS.map((each) => [each.name, each]))(
    "%s gives what its example says",
    async (name, { example }) => {
      const answer = await evaluate(example.formula);
      expect(example.formula).toContain(`${name}(`);
      expect(example.column ? recordsOf(answer)[0][example.column] : answer).toEqual(
        closeTo(example.gives, example.within),
      );
    },
  );

  test.each(DECLARATIONS.map((each) => [each.name, each]))(
    "%s names a missing argument",
    async (name, { parameters }) => {
      const [first] = parameters;
      const answer = await evaluate(`=${name}()`);
      if (first && !first.optional) expect(answer.message).toContain(first.name ?? first.field.name);
      else expect(answer.error).toBeUndefined();
    },
  );
});

test.each([
  ["=EHP(10000,300)", 13000],
  ['=EHP(1000,50,"formula","raw*100/(100+def)")', 1500],
  ['=EHP(10,9,"subtract","atk",{10;11})', [[100], [55]]],
  ['=EHP(1000,100,"divide","atk",400)', 1250],
  ['=EHP(1000,100,"k=100; pen=20; pen_pct=50%")', 1400],
  ['=EHP(1000,100,"k=100; pen=20; pen_pct=50%; pen_order=pct_first")', 1300],
  ['=EHP(1000,100,"pen",500)', 1000],
  ['=EHP(1000,-200,"pen",500)', 800],
  ['=EHP(1000,0,"dodge=20%; block=50%; block_mult=0.5; reduction=50%")', 1000 / 0.8 / 0.75 / 0.5],
  ['=EHP(1000,1000,"crit_rate=50%; hit_rate=50%; dmg_bonus=1")', 2000],
  [
    "=EHP({1000;2000},{0,1000})",
    [
      [1000, 2000],
      [2000, 4000],
    ],
  ],
  ['=EHP("1,200","１０００")', 2400],
  ["=TTK(13000,500)", 26],
  ['=TTK(10,11,9,"subtract","atk",11)', 5],
  ['=TTK(13000,500,{"def",300;"k",1000})', 26],
  ["=SIMDPS(1000,1.8,7,0,1.5,300)", 1800 / 1.3 / 7],
  ['=SIMDPS(100,1,7,"fight_length",60)', 15],
  ['=SIMDPS(100,1,1/3,"fight_length",60)', 300],
  ["=SIMDPS(1000,1,1,1.031,2)", 2000],
  ['=SIMDPS(100,1,1,"hits",3,"cooldown",2)', 150],
  ['=SIMDPS(100,0,12,"dot_mult=1; dot_duration=12; dot_interval=3")', 100 / 3],
  ['=SIMDPS(150,1,1,"magazine",5,"reload",3.45)', 750 / 8.45],
  ['=SIMDPS(100,1.15,1,"round","floor")', 115],
  ['=SIMDPS(1000,1.8,1,0.2,1.5,300,"stat","dmg_max")', 2700 / 1.3],
  ["=SIMTTK(250000,1000,1,1)", 249],
  ["=SIMTTK(100,38,1,60/740)", 120 / 740],
  ['=SIMTTK(345,100,1.15,1,"cast",1)', 3],
  ['=SIMTTK(100,10,1,1,0,1.5,50,"subtract","stat","kill_rate")', 0],
])("%s is exact", async (formula, value) => {
  expect(await evaluate(formula)).toEqual(closeTo(value));
});

test.each([
  ["1000,1.8,1,0.2,1.5,300", 1980 / 1.3],
  ['1000,1.5,2,0,1.5,300,"dot_chance=0.3; dot_mult=0.1; dot_duration=4"', 615.6153846153846],
  ['0,1,1,"flat=2d6+4; hits=d4; spread=50%; hit_rate=60%"', 11 * 2.5 * 0.6],
])("SIMDPS(%s) is within its error of %d", async (args, exact) => {
  const [[dps, error]] = await evaluate(`=SIMDPS(${args},"stat",{"dps","dps_err"})`);
  expect(Math.abs(dps - exact)).toBeLessThan(2 * error);
  expect(error).toBeLessThan(exact / 200);
});

test.each([
  ['=EHP(10,9,"subtract")', "#VALUE!", "atk"],
  ['=EHP(10,9,"formula","IF(AND(raw>10,raw<1000),raw-def,raw)")', "#VALUE!", "atk"],
  ['=EHP(10,9,"divide")', "#VALUE!", "atk"],
  ['=EHP(10,9,"subtract","atk",9)', "#N/A", "never dies"],
  ['=EHP(10,9,"dodge",1)', "#N/A", "never dies"],
  ['=EHP("lots",50)', "#VALUE!", "lots"],
  ["=EHP(-5,50)", "#VALUE!", "hp is -5"],
  ["=EHP(100,-1500)", "#VALUE!", "divides by zero"],
  ["=EHP(#DIV/0!,50)", "#VALUE!", "#DIV/0!"],
  ["=EHP({1;2;3},{1;2})", "#VALUE!", "differ in size"],
  ['=EHP(100,1,"k","2*atk","atk","k+1")', "#VALUE!", "circular"],
  ["=TTK(100,0)", "#N/A", "raw_dps"],
  ["=SIMDPS(1000,1.8,1,20)", "#VALUE!", "crit_rate is 20, but it runs from 0 to 1. Did you mean 20%?"],
  ["=SIMDPS(1000,1.8,0)", "#VALUE!", "interval"],
  ['=SIMDPS(1000,1.8,1,"runs",1E+12)', "#VALUE!", "runs"],
  ['=SIMDPS(1000,1.8,1,"hits",1.5)', "#VALUE!", "whole"],
  ['=SIMDPS(1000,1.8,1,"stat","dps_eror")', "#VALUE!", "dps_err"],
  ['=SIMDPS(1000,1.8,1,"dot_mult",0.1)', "#VALUE!", "dot_duration"],
  ["=SIMDPS(1E+200,1E+200,1)", "#VALUE!", ""],
  ['=SIMTTK(250000,1000,1,1,"fight_length",60)', "#N/A", "fight_length"],
])("%s is %s, and says %s", async (formula, error, words) => {
  expect(await evaluate(formula)).toEqual({ error, message: expect.stringContaining(words) });
});

test("a bad element fails alone, and names its cell in the user's language", async () => {
  const cells = [[1000], ["lots"], [{ error: "#N/A" }], [2000]];
  expect(await evaluate("=EHP(A1:A4,1000)", { cells, language: "zh" })).toEqual([
    [2000],
    [{ error: "#VALUE!", message: expect.stringMatching(/A2.*不是数字/) }],
    [{ error: "#VALUE!", message: expect.stringContaining("A3") }],
    [4000],
  ]);
});

test("a spill past the limit is refused", async () => {
  const cells = Array.from({ length: 2000 }, () => []);
  expect((await evaluate("=EHP(A1:A2000,A1:ZZ1)", { cells })).message).toContain("past the limit");
});
