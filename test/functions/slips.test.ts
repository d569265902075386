import { describe, expect, test } from "vitest";
import { evaluate, recordsOf } from "../support/evaluate";

const ROW = '{"id","atk","interval";"a",100,1}';
const UNITS = '{"id","team","hp","atk","skills";"a",1,100,10,"s";"b",2,100,10,"s"}';

describe("a slip is refused with its argument, value and remedy", () => {
  test.each([
    ['=EHP(1000,"0,2")', /def is "0,2".*as in 15000 or 0\.2/],
    ['=EHP("15 000",0)', /hp is "15 000".*digits alone/],
    ['=EHP("1.5万",0)', /hp is "1\.5万".*digits alone/],
    ['=EHP("1.234,5",0)', /digits alone/],
    ['=EHP(1000,100,"k=602,5")', /k is "602,5".*digits alone/],
    ['=DMG.AVG(0,0,"flat","10-20")', /flat is "10-20".*range.*spread/],
    ['=DMG.AVG(0,0,"flat","10～20")', /range/],
    [`=FIGHT(${UNITS},{"id","mult";"s","0,2"})`, /mult \(Skills "s".*"0,2".*digits alone/],
    [`=FIGHT(${UNITS},{"id","flat";"s","10-20"})`, /flat \(Skills "s".*range/],
    [`=FIGHT(${UNITS},{"id","effects";"s","e"},{"id","kind","amount";"e","heal","15 000"})`, /amount.*digits alone/],
    ['=DMG.AVG(100,0,"crit_rate","250%")', /crit_rate is "250%".*100% or less/],
    ['=DMG(100,0,"add.atk","10%")', /add\.atk is "10%".*"atk\*10%"/],
    ['=DYNCRIT(0.2,"add.pity",1)', /add\.pity has nothing to add to/],
    ["=EHP(0,100)", /hp is needed.*blank or 0.*above 0/],
    ['=EHP(1000,100,"target.dodg",0.5)', /Did you mean "target\.dodge"/],
    ['=EHP(1000,100,"seed=1; lool")', /Did you mean "lol"/],
    ['=DMG(100,0,"type=magic; res=-1000")', /res comes to -1000.*Raise the defence/],
    ['=DMG(100,0,"k","1/level","level",0)', /k: in "1\/level"/],
    ['=DMG(0,0,"flat","TAN(2)")', /TAN is an unknown function\. Use one of: IF, .*CLAMP/],
    ['=DMG(0,0,"flat","CLAMP(2,3)")', /cannot take 2 arguments\. Give it 3\./],
    ['=DPS(100,1,1,0.2,"stat","dps_p95")', /stat is "dps_p95".*SIMDPS/],
    ['=DMG.AVG(100,0,"stat","dmg_max")', /stat is "dmg_max".*SIMDPS/],
    [`=SIM.WEIGHTS(${ROW},"fields","crit_rate:5")`, /Did you mean 5%/],
  ])("%s", async (formula, message) => {
    expect(await evaluate(formula)).toEqual({ error: "#VALUE!", message: expect.stringMatching(message) });
  });
});

test.each([
  ['=DMG(0,0,"flat","20-5")', 15],
  ['=DMG(100,0,"flat","0-5")', 95],
  ['=DMG(100,0,"flat","=10-20")', 90],
  ['=DMG.AVG(0,0,"flat","2d6")', 7],
  ['=DMG(100,0,"add.atk","atk*10%")', 110],
  ['=DMG(100,100,"lol; res=50%; add.res=10%; target.level=60")', 50],
  ['=DYNCRIT(0.2,2,0,2,"luck=pity; pity=3; add.pity=1")', 0.2],
  ['=DPS(100,1,1,0.2,"stat","DPS")', 110],
])("%s is no slip", async (formula, expected) => {
  expect(await evaluate(formula)).toBeCloseTo(expected, 9);
});

describe("a trial value acts as it would in the row's own cell", () => {
  test.each([
    [ROW, "atk", '"map.flat","atk*2"', 300],
    ['{"id","攻击力","interval";"a",100,1}', "atk", '"flat","攻击力*2"', 300],
    ['{"id","Lv","interval";"a",10,1}', "level", '"atk","Lv*10"', 90],
    ['{"id","power","interval";"a",100,1}', "atk", '"map.atk","power","flat","power*2"', 300],
    ['{"id","atk","interval","Crit%";"a",0,1,10}', "crit_rate", '"crit_mult",1,"flat","[Crit%]*20"', 0.45],
    [ROW, "atk", '"map.atk","atk*2"', 900],
  ])("solving %s for %s with %s", async (table, field, settings, value) => {
    const [solved] = recordsOf(await evaluate(`=SIM.SOLVE(${table},"${field}","dps",900,${settings},"runs",10)`));
    expect(solved.value).toBeCloseTo(value, 6);
  });

  test("a point of attack is weighed with what formulas make of its column", async () => {
    const [weight] = recordsOf(await evaluate(`=SIM.WEIGHTS(${ROW},"fields","atk","map.flat","atk*2")`));
    expect(weight.gain).toBeCloseTo(3, 9);
  });

  test.each([
    ["k", '"def",1000', 50],
    ["k", '"def",100,"lol"', 50],
    ["hits", '"def",0', 100],
    ["magazine", '"reload",5', 100],
  ])("a swept %s of 0 is not given, with %s", async (field, settings, dps) => {
    const [, [, atZero]] = await evaluate(`=SIM.SWEEP(${ROW},"${field}",{0,2},${settings})`);
    expect(atZero).toBeCloseTo(dps, 9);
  });
});

test.each([1, 2, 3])("a very long kill has the exact chance of ending in time, with seed %i", async (seed) => {
  const [runs, rules] = [400, "crit_rate=20%; fight_length=909091"];
  const exact = await evaluate(`=TTK.HITS(1E8,100,0,"interval=1; ${rules}; stat=kill_rate")`);
  const simulated = await evaluate(`=SIMTTK(1E8,100,1,1,"${rules}; runs=${runs}; seed=${seed}; stat=kill_rate")`);
  expect(Math.abs(simulated - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / runs));
});

test.each([
  ['=SIM.SOLVE({"id","atk","cd";"a",100,1},"mult","dps",200,"columns","现值")', "current"],
  ['=DYNCRIT.COMPARE(0.2,5,"columns","暴击率误差")', "rate_err"],
  ['=FIGHT({"id","hp","atk","skills";"a",9,5,"x";"b",5,1,"x"},{"id";"x"},"columns","获胜用时")', "ttk"],
])("%s asks for a further column by its Chinese header", async (formula, name) => {
  expect((await evaluate(formula))[0]).toEqual([name]);
});
