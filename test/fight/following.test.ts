import { describe, expect, test } from "vitest";
import { evaluate, recordsOf } from "../support/evaluate";
import { applying, DUMMY, fight, fourErrors } from "./helpers";

const buff = (stat, amount, more = {}) => ({ id: "buff", kind: "modify", stat, amount, ...more });
const STRONGER = buff("str", 10);

describe("a unit's formula follows the stats that it names", () => {
  test.each([
    ["a column", { atk: "10*str" }, {}, 200],
    ["a chain of columns", { atk: "2*power", power: "5*might", might: "str*1" }, {}, 200],
    ["a chain of fields", { atk: "def*2", def: "5*str" }, {}, 200],
    ["a rule", { atk: "k/5", k: "50*str" }, {}, 200],
    ["a setting of one's own", { atk: "power" }, { power: "10*str" }, 200],
    ["a stat given as a setting", { atk: undefined }, { atk: "10*str" }, 200],
    ["an addition", {}, { "add.atk": "2*str" }, 140],
    ["an addition that builds on its own stat", { atk: "10*str" }, { "add.atk": "atk*10%" }, 220],
    ["a branch", { atk: 'IF(AND(role="tank",str>15),300,100)', role: "tank" }, {}, 300],
    ["the interval", { interval: "10/str" }, {}, 200],
    ["the damage type", { type: 'IF(str>15,"true","physical")' }, { def: 1000 }, 100],
  ])("through %s", async (_, a, settings, dps) => {
    const others = [{ ...DUMMY, str: 0, atk: 0 }];
    const result = await fight({ a: { str: 10, passives: "buff", ...a }, others, effects: [STRONGER], ...settings });
    expect(result.a.dps).toBeCloseTo(dps, 9);
  });

  test("and its own modifiers come on top", async () => {
    const effects = [STRONGER, { ...buff("atk", 0.5, { mode: "add" }), id: "rage" }];
    expect((await fight({ a: { str: 10, atk: "10*str", passives: "buff,rage" }, effects })).a.dps).toBe(300);
  });

  test("for as long as a status lasts, and a tick keeps its snapshot", async () => {
    const tables = applying({ duration: 5.5 }, { target: "self", cooldown: 99 }, [STRONGER]);
    const { a } = await fight({ ...tables, a: { str: 10, atk: "10*str", skills: "apply,hit" }, fight_length: 10 });
    expect(a.damage).toBe(5 * 200 + 4 * 100);
  });

  test("in a column that a skill names, the caster's or the target's", async () => {
    const own = { str: 10, power: "3*str", passives: "buff" };
    const skills = [{ id: "hit", mult: 0, flat: "power+target.power/10" }];
    expect((await fight({ a: own, others: [{ ...DUMMY, ...own }], skills, effects: [STRONGER] })).a.dps).toBe(66);
  });

  test("in the most HP, whose rise comes with HP", async () => {
    const others = [{ ...DUMMY, str: 10, hp: "50*str", passives: "buff" }];
    expect((await fight({ others, effects: [STRONGER] })).a.damage).toBe(1000);
  });

  test("in the most HP, which does not heal by switching", async () => {
    const effects = [{ ...STRONGER, when: "MOD(time,2)<1" }];
    const direct = [buff("hp", 500, { when: "MOD(time,2)<1" })];
    const derived = await fight({ others: [{ ...DUMMY, str: 10, hp: "50*str", passives: "buff" }], effects });
    const plain = await fight({ others: [{ ...DUMMY, hp: 500, passives: "buff" }], effects: direct });
    expect([derived.a.win_rate, derived.a.time]).toEqual([1, plain.a.time]);
  });

  test("in the most of a resource", async () => {
    const effects = [STRONGER, { id: "fill", kind: "resource", stat: "rage", amount: 999, on: "cast" }];
    const skills = [{ id: "hit", mult: 0, flat: "rage" }];
    const a = { str: 10, max_rage: "5*str", passives: "buff,fill" };
    expect((await fight({ a, skills, effects })).a.dps).toBe(100);
  });

  test("with its dice", async () => {
    const { a } = await fight({ a: { str: 10, atk: "str*1d6", passives: "buff" }, effects: [STRONGER], runs: 200 });
    expect(a.dps_err).toBeGreaterThan(0);
    expect(Math.abs(a.dps - 70)).toBeLessThanOrEqual(fourErrors(a.dps_err));
  });

  test("whatever it would come to halfway through the modifiers", async () => {
    const effects = [buff("str", -10), { ...buff("str", 5), id: "more" }];
    expect((await fight({ a: { str: 10, atk: "1000/str", passives: "buff,more" }, effects })).a.dps).toBe(200);
  });

  test("and a fault that a modifier causes names the cell", () =>
    expect(fight({ a: { str: 10, atk: "1000/str", passives: "buff" }, effects: [buff("str", -10)] })).rejects.toThrow(
      /atk \(Units "a".*divides by zero/,
    ));

  test.each([
    ["str", 10, '"map.atk","10*str"', 200],
    ["str", 10, '"map.atk","str"', 20],
    ["str", 10, '"map.atk","atk+might","might","5*str"', 200],
    ["str", 10, '"map.hits","MAX(str-10,0)/5"', 200],
    ["level", 1, '"map.atk","atk*level"', 300],
    ["atk", 50, '"map.flat","atk/2"', 225],
    ["atk", 50, '"map.atk","atk*level"', 250],
    ["block", 0.1, '"map.atk","atk+[block(%)]"', 130],
    ["interval", -0.5, '"map.atk","atk*[攻速(次/秒)]"', 400],
    ["str", 10, '"map.k","5*str","def",100', 50],
    ["str", 10, '"map.k","5*str","add.k",200,"def",100', 75],
  ])("a change of %s by %d reaches %s", async (stat, amount, settings, dps) => {
    const units = `{"id","atk","level","block(%)","攻速(次/秒)","skills","passives","str";"a",100,2,20,1,"hit","p",10;"dummy",0,1,0,1,"","",1}`;
    const effects = `{"id","kind","amount","stat";"p","modify",${amount},"${stat}"}`;
    const [a] = recordsOf(await evaluate(`=FIGHT(${units},{"id","mult";"hit",1},${effects},${settings})`));
    expect(a.dps).toBeCloseTo(dps, 9);
  });

  test("an error in a cell that the formula does not reach is no fault", async () => {
    const units = '{"id","atk","skills","str","bonus";"a","IF(level>0,level,bonus)","hit",1,#N/A;"dummy",0,"",0,0}';
    const [a] = recordsOf(await evaluate(`=FIGHT(${units},{"id","mult";"hit",1},"level",7)`));
    expect(a.dps).toBe(7);
  });

  test("a trial of a mapped stat starts from its buffed value", async () => {
    const units = '{"id","str","skills","passives";"a",10,"hit","p";"dummy",0,"",""}';
    const tables = '"skills",{"id","mult";"hit",1},"effects",{"id","kind","amount","stat";"p","modify",10,"str"}';
    const [a] = recordsOf(
      await evaluate(`=SIM.WEIGHTS(${units},${tables},"fields","atk","only","a","map.atk","10*str")`),
    );
    expect(a.gain).toBeCloseTo(1, 9);
  });
});

describe("a rule follows the fight", () => {
  const others = [{ ...DUMMY, hp: 1000, def: 100 }];

  test.each([
    [{ formula: "raw*IF(target.hp_pct<=50%,5,1)" }, 5],
    [{ k: "IF(time<4,100,1e15)" }, 11],
    [{ formula: "raw*boost", boost: "1+time" }, 3],
    [{ formula: "raw", crit_rate: 0.5, crit_mult: 2, luck: "IF(target.hp>800,0,1)" }, 5],
    [{ formula: "raw+0.5", round: 'IF(time<5,"floor","ceil")', "add.atk": -1 }, 10],
  ])("%j", async (settings, time) => {
    expect((await fight({ others, runs: 3, ...settings })).a.time).toBe(time);
  });

  test("with dice, which a field rolls once a hit however often it is named", async () => {
    const { a, events } = await fight({ formula: "raw+k-k+1d4", k: "1d100", runs: 100 });
    expect(new Set((await events("damage")).map(({ amount }) => amount))).toEqual(new Set([101, 102, 103, 104]));
    expect(Math.abs(a.dps - 102.5)).toBeLessThanOrEqual(fourErrors(a.dps_err));
  });

  test("and one that leads back to itself is refused", () =>
    expect(fight({ others, k: "def_mult", def_mult: "k*2" })).rejects.toThrow(/circular/));
});

describe("in a status's effects, damage is that of the hit that applied it", () => {
  const DRIP = { id: "drip", kind: "damage", amount: "10%*damage" };
  const once = { cooldown: 99, mult: 1 };
  const wound = { duration: 4, tick: 1 };

  test.each([
    ["on a tick", wound, DRIP, 40],
    ["at its start", { duration: 4 }, DRIP, 10],
    ["on expiry", { duration: 4 }, { ...DRIP, on: "expiry" }, 10],
    ["with live stats", { ...wound, live: true }, DRIP, 40],
  ])("%s", async (_, status, effect, damage) => {
    const { by } = await fight({ ...applying(status, once, [effect]), a: { skills: "apply" } });
    expect(by.s.damage).toBe(damage);
  });

  test("in a lasting modifier", async () => {
    const tables = applying({}, once, [buff("dmg_taken", "damage/200")]);
    expect((await fight({ ...tables, a: { skills: "apply,hit" }, fight_length: 3 })).by.hit.damage).toBe(300);
  });

  test("of the last application, or each its own", async () => {
    const skill = { mult: "1+time", when: "time<2" };
    const dealt = async (reapply) =>
      (await fight({ ...applying({ ...wound, reapply }, skill, [DRIP]), a: { skills: "apply" } })).by.s.damage;
    expect([await dealt("refresh"), await dealt("ignore"), await dealt("independent")]).toEqual([90, 40, 120]);
  });

  test.each([
    ["blank", undefined],
    ["all_enemies", "all_enemies"],
  ])("on that target alone, if the effect's target is %s", async (_, target) => {
    const { skills, statuses } = applying(wound, { ...once, target: "all_enemies" }, [DRIP]);
    const effects = [{ id: "give", kind: "status", status: "s", target }, DRIP];
    const others = [DUMMY, { id: "wall", team: 2, reduction: 0.5 }];
    expect((await fight({ skills, effects, statuses, others, a: { skills: "apply" } })).by.s.damage).toBe(40 + 20 / 2);
  });

  test("where the skill's hit is an effect of its own", async () => {
    const { statuses, effects } = applying(wound, {}, [DRIP]);
    const skills = [{ id: "hit", mult: 0, cooldown: 99, effects: "give,blow" }];
    const { by } = await fight({
      skills,
      statuses,
      effects: [...effects, { id: "blow", kind: "damage", amount: 300 }],
    });
    expect(by.s.damage).toBe(120);
  });

  test("but an effect that a later hit sets off takes that hit's", async () => {
    const tables = applying({}, once, [{ ...DRIP, on: "struck" }]);
    const skills = [...tables.skills, { id: "hit", mult: 3 }];
    expect((await fight({ ...tables, skills, a: { skills: "apply,hit" }, fight_length: 3 })).by.s.damage).toBe(2 * 30);
  });

  test("and a passive on a kill takes the killing blow's", async () => {
    const effects = [{ ...DRIP, on: "kill" }];
    const others = [{ ...DUMMY, id: "a weakling", hp: 50 }, DUMMY];
    expect((await fight({ a: { passives: "drip" }, others, effects })).by.drip.damage).toBe(10);
  });
});

describe("no one chooses a target that has just fallen", () => {
  const IMPS = [{ id: "imp", team: 2, hp: 100, count: 3 }];
  const SLOW = { id: "hit", cast: 1 };

  test.each([
    [{ when: "target.hp_pct<20%" }],
    [{ when: "target.hp_pct<20%", target: "lowest_enemy" }],
    [{ when: "target.hp_pct<20%", target: "random_enemy" }],
    [{ when: "target.hp_pct<20%", target: "all_enemies" }],
    [{ when: "AND(enemy.hp_pct<20%,time<3)", target: "self" }],
    [{ when: "AND(time>0,enemies=3)" }],
  ])("%j is not cast", async (execute) => {
    const skills = [{ id: "execute", mult: 5, cooldown: 60, ...execute }, SLOW];
    const { a, by } = await fight({ a: { skills: "execute,hit" }, others: IMPS, skills, runs: 20 });
    expect([a.time, a.overkill, by.execute.casts, by.hit.casts]).toEqual([3, 0, 0, 3]);
  });

  test("a cast whose target falls to a tick as it lands finds another", async () => {
    const tables = applying({ duration: 2, tick: 2 }, { cooldown: 99 }, [{ id: "doom", kind: "damage", amount: 100 }]);
    const { a } = await fight({
      ...tables,
      skills: [...tables.skills, SLOW],
      a: { skills: "apply,hit" },
      others: IMPS,
    });
    expect([a.time, a.overkill]).toEqual([3, 0]);
  });

  test("a proc does not spend its internal cooldown, nor pass to the next enemy", async () => {
    const effects = [{ id: "finish", kind: "damage", amount: 500, on: "hit", when: "target.hp_pct<60%", icd: 60 }];
    const others = [...IMPS, { id: "ogre", team: 2, hp: 200 }];
    const { by, timesOf } = await fight({ a: { passives: "finish" }, others, effects });
    expect([by.finish.damage, await timesOf("damage", "finish")]).toEqual([100, [3]]);
  });

  test("a healer does not spend its cast on the fallen", async () => {
    const skills = [SLOW, { id: "mend", target: "lowest_ally", when: "target.hp_pct<50%", effects: "heal" }];
    const others = [...IMPS, { id: "shaman", team: 2, skills: "mend" }];
    const { shaman } = await fight({ others, skills, effects: [{ id: "heal", kind: "heal", amount: 50 }] });
    expect(shaman.healing).toBe(0);
  });

  test.each(["seconds", "turns"])("one who is healed back in that instant is aimed at again, in %s", async (clock) => {
    const skills = [SLOW, { id: "rally", target: "self", cooldown: 99, when: "hp=0", effects: "heal" }];
    const others = [{ ...DUMMY, hp: 100, skills: "rally" }];
    const { a, by } = await fight({ others, skills, effects: [{ id: "heal", kind: "heal", amount: 50 }], clock });
    expect([a.win_rate, a.damage, by.hit.casts]).toEqual([1, 150, 2]);
  });

  test("a formula that divides by the enemies does not fail on the last kill", async () => {
    const effects = [{ id: "drain", kind: "heal", amount: "100/enemies", on: "hit" }];
    expect((await fight({ a: { passives: "drain" }, others: IMPS, effects })).a.win_rate).toBe(1);
  });

  test("a mirror match of executioners is a draw", async () => {
    const mage = { hp: 300, atk: 100, count: 3, skills: "execute,hit" };
    const skills = [{ id: "execute", mult: 5, cooldown: 2, when: "target.hp_pct<40%" }, SLOW];
    const { a, b } = await fight({ a: mage, others: [{ ...mage, id: "b", team: 2 }], skills });
    expect([a.draw_rate, a.damage, a.overkill]).toEqual([1, b.damage, b.overkill]);
  });
});

test.each([
  ...["cooldown.hit", "cooldown.none", "stacks.s", "remains.s", "target.rage", "enemy.hp", "caster.atk"],
  ...["time", "stacks", "enemies", "allies", "hp_pct", "shield", "max_mana", "raw"],
])("a resource cannot be named %s", async (name) => {
  const refusal = `is "${name}", which formulas already use`;
  await expect(
    fight({ a: { passives: "gain" }, effects: [{ id: "gain", kind: "resource", stat: name, amount: 1 }] }),
  ).rejects.toThrow(refusal);
  await expect(fight({ skills: [{ id: "hit", resource: name }] })).rejects.toThrow(refusal);
});
