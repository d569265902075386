import { describe, expect, test } from "vitest";
import { evaluate, recordsOf } from "../support/evaluate";
import { applying, DUMMY, fight, fourErrors } from "./helpers";

const foe = (more = {}) => ({ id: "b", team: 2, hp: 1000, atk: 50, skills: "hit", ...more });
const ally = (more = {}) => ({ id: "c", team: 1, hp: 1000, atk: 10, ...more });
const holding = (id, control, more = {}) => ({
  effects: [{ id, kind: "status", status: id, target: "self" }],
  statuses: [{ id, control, ...more }],
});

describe("charges and cooldowns", () => {
  const big = { id: "big", mult: 5, cooldown: 10, charges: 2 };
  const a = { skills: "big,hit" };

  test.each([
    ["seconds", [0, 1, 10, 20]],
    ["turns", [1, 2, 11, 21]],
  ])("charges return one at a time, in %s", async (clock, times) => {
    const { events } = await fight({ a, skills: [big], clock, fight_length: 30 });
    expect((await events("cast", "big")).map(({ time, stacks }) => [time, stacks])).toEqual(
      times.map((time, at) => [time, at ? 0 : 1]),
    );
  });

  test("a reset gives back every charge, and wakes a unit that has nothing else to cast", async () => {
    const effects = [{ id: "reset", kind: "cooldown", amount: -99, on: "tick", icd: 4, uses: 1 }];
    const { timesOf } = await fight({
      a: { skills: "big", passives: "reset" },
      skills: [big],
      effects,
      fight_length: 15,
    });
    expect(await timesOf("cast")).toEqual([0, 1, 4, 5, 14]);
  });

  test("with no skill named, a longer cooldown spares the plain attack, and the note blames the effect", async () => {
    const effects = [{ id: "jam", kind: "cooldown", amount: 99, target: "enemy" }];
    const { by } = await fight({ a, skills: [big], effects, others: [foe({ skills: "", passives: "jam", hp: "" })] });
    expect([by.hit.casts, by.big.note]).toEqual([60, expect.stringContaining("put it on cooldown")]);
  });
});

describe("a free skill", () => {
  test("comes before anyone's ordinary cast of that instant", async () => {
    const stun = applying({ control: "stun", duration: 1 }, { free: true, cooldown: 99 });
    const { a, b } = await fight({ ...stun, a: { skills: "apply,hit" }, others: [foe()], fight_length: 3 });
    expect([a.damage, b.damage]).toEqual([300, 100]);
  });

  test("that nothing limits is refused by name", () =>
    expect(fight({ skills: [{ id: "hit", free: true }] })).rejects.toThrow(
      /no time passes: Skills "hit".* → Skills "hit"/,
    ));
});

describe("a skill's chance", () => {
  const within = (seen, chance, tries) => expect(Math.abs(seen - chance)).toBeLessThan(4 * Math.sqrt(0.25 / tries));

  test("is rolled once an action, however often the unit looks", async () => {
    const others = [foe({ hp: "", atk: 0, interval: 0.13 })];
    const { by } = await fight({ skills: [{ id: "hit", chance: 0.3 }], others, runs: 100 });
    within(by.hit.casts / 60, 0.3, 6000);
  });

  test("is not rolled again after a free skill", async () => {
    const skills = [
      { id: "big", chance: 0.3 },
      { id: "zap", free: true, cooldown: 1 },
    ];
    const { by } = await fight({ a: { skills: "big,zap,hit" }, skills, runs: 100 });
    within(by.big.casts / 60, 0.3, 6000);
  });

  test("of 0 shows in the log and the note", async () => {
    const { by, timesOf } = await fight({
      a: { skills: "big,hit" },
      skills: [{ id: "big", chance: 0 }],
      fight_length: 2,
    });
    expect([by.big.note, await timesOf("skip")]).toEqual([expect.stringContaining("chance"), [0, 1]]);
  });

  const casts = (header, values, settings = "") =>
    evaluate(
      `=FIGHT.SKILLS({"id","atk","skills";"a",100,"x,y";"dummy",0,""},{"id","${header}";"x",${values[0]};"y",${values[1]}},,,"fight_length",20,"runs",300${settings})`,
    );

  test.each([
    ["chance", [80, 20], /map.skills.chance=chance\/100.*map.skills.pick_weight=chance/],
    ["chance", [0.8, 0.2], /may be weights/],
    ["weight", [4, 1], /map.skills.pick_weight=weight/],
  ])("headed %s with %j is asked about, and can be read as weights", async (header, values, question) => {
    expect(JSON.stringify(await casts(header, values))).toMatch(question);
    const [x, y] = recordsOf(await casts(header, values, `,"map.skills.pick_weight=${header}"`));
    expect(x.casts + y.casts).toBeCloseTo(20, 9);
    within(x.casts / 20, 0.8, 6000);
  });

  test("is rolled in turn once that is confirmed", async () => {
    const [, y] = recordsOf(await casts("chance", [0.5, 0.5], ',"map.skills.chance=chance"'));
    within(y.casts / 20, 0.25, 6000);
  });
});

test("a column that a formula uses stays the designer's own", async () => {
  const { a } = await fight({ skills: [{ id: "hit", cooldown: 10, charges: 3, mult: "charges" }] });
  expect(a.damage).toBe(6 * 300);
  const formula =
    '=FIGHT({"id","atk","skills";"a",100,"x";"b",0,""},{"id","free","mult";"x",2,"free*ties"},,,"fight_length",5,"ties",3)';
  expect(recordsOf(await evaluate(formula))[0].damage).toBe(3000);
});

describe("a channel", () => {
  const beam = { id: "hit", hits: 4, hit_gap: 0.5, cooldown: 10 };

  test("is cut short by a stun", async () => {
    const stun = applying({ control: "stun", duration: 1 }, { cast: 0.7, cooldown: 99 });
    const { timesOf } = await fight({
      ...stun,
      skills: [beam, ...stun.skills],
      others: [foe({ skills: "apply" })],
      fight_length: 5,
    });
    expect([await timesOf("damage"), await timesOf("interrupt")]).toEqual([[0, 0.5], [0.7]]);
  });

  test("does once what it does to its caster, with the damage of all its hits", async () => {
    const effects = [{ id: "sip", kind: "shield", amount: "50%*damage" }];
    const { events } = await fight({ skills: [{ ...beam, effects: "sip" }], effects, fight_length: 5 });
    expect(await events("shield")).toMatchObject([{ time: 1.5, amount: 200 }]);
  });

  test.each(["turns", "gauge"])("bounces within one action under %s, and never to the fallen", async (clock) => {
    const skills = [{ ...beam, target: "random_enemy" }];
    const { a } = await fight({
      skills,
      others: [foe({ hp: 100, count: 4, skills: "" })],
      clock,
      speed: 1000,
      runs: 20,
    });
    expect(a).toMatchObject({ win_rate: 1, overkill: 0, time: clock === "turns" ? 1 : 10 });
  });
});

test("spent stacks weaken what their status does", async () => {
  const { events } = await fight({
    a: { passives: "load" },
    skills: [{ id: "hit", effects: "spend" }],
    effects: [
      { id: "load", kind: "status", status: "s", amount: 2, target: "self" },
      { id: "spend", kind: "status", status: "s", amount: -1, target: "self" },
      { id: "up", kind: "modify", stat: "atk", amount: 10 },
      { id: "up2", kind: "modify", stat: "atk", amount: "stacks^2" },
    ],
    statuses: [{ id: "s", stacks: 2, effects: "up,up2" }],
    fight_length: 4,
  });
  expect((await events("damage")).map(({ amount }) => amount)).toEqual([124, 111, 100, 100]);
  expect((await events("spend")).map(({ stacks }) => stacks)).toEqual([1, 0]);
});

describe("a summon", () => {
  const calling = (effect = {}, wolf = {}, more = {}) =>
    fight({
      a: { skills: "call" },
      skills: [{ id: "call", mult: 0, cooldown: 99, target: "self", effects: "howl" }],
      effects: [{ id: "howl", kind: "summon", unit: "wolf", ...effect }, ...(more.effects ?? [])],
      others: [{ id: "wolf", atk: 50, skills: "hit", ...wolf }, more.foe ?? DUMMY],
      fight_length: 10,
      ...more.settings,
    });

  test("leaves after its duration, and comes on top of a count", async () => {
    const { wolf, timesOf } = await calling({ amount: 2, duration: 4 }, { team: 1, count: 1 });
    expect([wolf.damage, wolf.survival, await timesOf("leave")]).toEqual([10 * 50 + 2 * 3 * 50, 1, [4, 4]]);
  });

  test("keeps its team in the fight only if it can die", async () => {
    const more = { foe: foe({ atk: 500, hp: 5000 }) };
    expect((await calling({}, { hp: 1000 }, more)).b).toMatchObject({ win_rate: 1, time: 3 });
    expect((await calling({}, {}, more)).b).toMatchObject({ win_rate: 1, time: 1 });
  });

  test("joins an aura that is already there", async () => {
    const effects = [{ id: "chill", kind: "modify", stat: "atk", amount: -20, target: "all_enemies" }];
    expect((await calling({}, {}, { effects, foe: { ...DUMMY, passives: "chill" } })).wolf.damage).toBe(9 * 30);
  });

  test("on death keeps the fight going", async () => {
    const { a } = await fight({
      others: [foe({ hp: 100, skills: "", passives: "split" }), { id: "blob", hp: 100 }],
      effects: [{ id: "split", kind: "summon", unit: "blob", amount: 2, on: "death" }],
    });
    expect(a).toMatchObject({ win_rate: 1, time: 2 });
  });

  test("that never comes says so", async () => {
    const { result } = await calling({ when: "time>5" });
    expect(result.skills.find(({ unit }) => unit === "wolf").note).toMatch("never summoned");
  });

  test.each([[{ passives: "howl" }], [{ skills: "call" }]])(
    "that summons itself by %j is refused with the chain",
    (wolf) =>
      expect(calling({ amount: wolf.skills ? 3 : 1 }, wolf)).rejects.toThrow(/"(howl|wolf)".* → .*"(howl|wolf)".* → /),
  );

  test("is no contestant of a matrix, and needs no team", async () => {
    const tables = `{"id","team","hp","atk","skills","passives";"a",1,100,0,"","howl";"wolf","",100,50,"x","";"b",2,150,20,"x",""},{"id","mult";"x",1},{"id","kind","unit";"howl","summon","wolf"}`;
    expect(recordsOf(await evaluate(`=FIGHT.MATRIX(${tables})`))).toMatchObject([{ id: "a", b: 1 }, { id: "b" }]);
  });
});

describe("revival", () => {
  test("keeps passives without repeating what they did at the start, and other help lands after it", async () => {
    const { a, events } = await fight({
      a: { hp: 100, passives: "tough,ward,glow,rise" },
      others: [foe({ atk: 100, hp: "" })],
      effects: [
        { id: "tough", kind: "modify", stat: "hp", amount: 100 },
        { id: "ward", kind: "shield", amount: 100 },
        { id: "glow", kind: "status", status: "glow", on: "death", target: "self" },
        { id: "rise", kind: "revive", amount: "max_hp", on: "death", uses: 1 },
      ],
      statuses: [{ id: "glow", control: "invulnerable", duration: 3 }],
    });
    expect(a).toMatchObject({ taken: 500, time: 6, healing: 200 });
    expect(
      (await events("damage")).filter(({ outcome }) => outcome === "invulnerable").map(({ time }) => time),
    ).toEqual([3, 4]);
  });

  test("by a skill waits for a dead ally", async () => {
    const play = (hp) =>
      fight({
        a: { skills: "raise,hit", position: 2 },
        skills: [{ id: "raise", target: "dead_ally", cooldown: 99, effects: "life" }],
        effects: [{ id: "life", kind: "revive", amount: "50%*target.max_hp" }],
        others: [ally({ hp, position: 1 }), foe({ hp: "" })],
        fight_length: 10,
      });
    expect(await (await play(200)).events("revive")).toMatchObject([{ time: 4, target: "c", hp: 100 }]);
    expect((await play(9999)).by.raise.note).toMatch("no ally was dead");
  });

  test("without end is refused", () =>
    expect(
      fight({
        a: { passives: "rise" },
        others: [foe({ atk: 9999, passives: "again" })],
        effects: [
          { id: "rise", kind: "revive", amount: 1 },
          { id: "again", kind: "status", status: "s", on: "kill", target: "self" },
          { id: "zap", kind: "damage", amount: 5, target: "enemy" },
        ],
        statuses: [{ id: "s", effects: "zap" }],
      }),
    ).rejects.toThrow(/no time passes: .*"rise"/));
});

describe("controls", () => {
  test("a taunt draws single-target skills of any aim, but not those at several", async () => {
    const play = (skill) =>
      fight({
        ...holding("t", "taunt"),
        skills: [{ id: "hit", ...skill }],
        others: [foe({ skills: "", hp: 9000 }), foe({ id: "z", skills: "", hp: 9999, passives: "t" })],
      });
    for (const target of ["enemy", "random_enemy", "lowest_enemy"]) expect((await play({ target })).z.taken).toBe(6000);
    expect((await play({ target: "all_enemies" })).b.taken).toBe(6000);
  });

  test("immunity keeps a stun off", async () => {
    const [stun, immune] = [applying({ control: "stun", duration: 5 }), holding("i", "immune")];
    const { b, by, events } = await fight({
      a: { skills: "apply", hp: "" },
      skills: stun.skills,
      effects: [...stun.effects, ...immune.effects],
      statuses: [...stun.statuses, ...immune.statuses],
      others: [foe({ passives: "i" })],
    });
    expect([b.damage, by.s.note, (await events("resist")).length]).toEqual([
      3000,
      expect.stringContaining("immune"),
      60,
    ]);
  });
});

test.each([
  ["highest_enemy", undefined, "z"],
  ["highest_enemy", "atk", "b"],
  ["lowest_enemy", "target.atk", "z"],
])("%s by %s is %s", async (target, by, id) => {
  const others = [foe({ skills: "" }), foe({ id: "z", skills: "", atk: 1, hp: 5000 })];
  expect((await fight({ skills: [{ id: "hit", target, by }], others, fight_length: 3 }))[id].taken).toBe(300);
});

describe("a cast that an effect sets off", () => {
  const countering = (more) =>
    fight({
      a: { hp: "", passives: "counter" },
      others: [foe({ hp: "", passives: "counter" })],
      effects: [{ id: "counter", kind: "cast", skill: "hit", on: "struck", ...more }],
      fight_length: 5,
    });

  test("sets off no further one", async () => expect((await countering({})).a.damage).toBe(1000));

  test("with procs does, until its uses are spent", async () =>
    expect((await countering({ procs: true, uses: 7 })).a.damage).toBe(1200));

  test("without end is refused with its chain", () =>
    expect(countering({ procs: true })).rejects.toThrow(/"(counter|hit)".* → .*"(counter|hit)".* → /));

  test("may be of a skill that a status lends its holder, and is credited to the holder", async () => {
    const { result } = await fight({
      a: { passives: "lend" },
      others: [ally(), DUMMY],
      effects: [
        { id: "lend", kind: "status", status: "s", target: "ally" },
        { id: "follow", kind: "cast", skill: "hit", on: "ally_hit" },
      ],
      statuses: [{ id: "s", effects: "follow" }],
    });
    expect(result.skills.find(({ unit }) => unit === "c")).toMatchObject({ id: "hit", casts: 60, damage: 600 });
  });
});

test("a trigger on an ally knows both that ally and its enemy", async () => {
  const { events } = await fight({
    a: { skills: "", position: 9, passives: "aid,avenge,gloat" },
    others: [
      ally({ id: "c0", position: 2 }),
      ally({ position: 3, hp: 90 }),
      foe({ skills: "" }),
      foe({ id: "z", skills: "snipe" }),
    ],
    skills: [{ id: "snipe", target: "lowest_enemy" }],
    effects: [
      { id: "aid", kind: "heal", amount: 1, target: "ally", on: "ally_struck" },
      { id: "avenge", kind: "damage", amount: "damage", on: "ally_struck" },
      { id: "gloat", kind: "shield", amount: 1, on: "enemy_cast" },
    ],
    fight_length: 1,
  });
  expect(await events("heal")).toMatchObject([{ target: "c" }]);
  expect(await events("damage", "avenge")).toMatchObject([{ target: "z", amount: 50 }]);
  expect(await events("shield")).toMatchObject([{ target: "a" }]);
});

test("a team's resource is never spent twice in one instant, and is held to its most", async () => {
  const { a, c } = await fight({
    a: { skills: "big,hit" },
    others: [ally({ atk: 100, skills: "big,hit", passives: "earn" }), DUMMY],
    skills: [{ id: "big", mult: 5, cost: 1, resource: "team.points" }],
    effects: [{ id: "earn", kind: "resource", stat: "team.points", amount: 9, on: "tick", icd: 4 }],
    "team.points": 3,
    "max_team.points": 3,
    fight_length: 7,
  });
  expect([a.damage, c.damage]).toEqual([4 * 500 + 300, 2 * 500 + 500]);
});

describe("the gauge", () => {
  const gauge = { clock: "gauge", speed: 100, fight_length: 650 };

  test("counts cooldowns and durations in their holder's own actions", async () => {
    const tables = applying({ duration: 2, tick: 1 }, { cooldown: 3 }, [{ id: "bite", kind: "damage", amount: 1 }]);
    const { timesOf } = await fight({
      ...tables,
      ...gauge,
      a: { skills: "apply,hit" },
      others: [{ ...DUMMY, speed: 80 }],
    });
    expect([await timesOf("cast", "apply"), await timesOf("damage", "s")]).toEqual([
      [100, 400],
      [125, 250, 500, 625],
    ]);
  });

  test("takes one action for a stun of 1", async () => {
    const stun = applying({ control: "stun", duration: 1 }, { cooldown: 99 });
    const { timesOf } = await fight({ ...stun, ...gauge, a: { skills: "apply" }, others: [foe({ speed: 50 })] });
    expect(await timesOf("cast", "hit")).toEqual([400, 600]);
  });

  test("keeps the share of a wait that is left when speed changes", async () => {
    const slow = applying({}, { cooldown: 99 }, [{ id: "slow", kind: "modify", stat: "speed", amount: -25 }]);
    const { timesOf } = await fight({
      ...slow,
      ...gauge,
      a: { skills: "apply" },
      others: [foe({ speed: 50 })],
      fight_length: 800,
    });
    expect(await timesOf("cast", "hit")).toEqual([300, 700]);
  });

  test("refuses a unit with no speed, and actions that never let time pass", async () => {
    await expect(fight({ clock: "gauge" })).rejects.toThrow(/speed.*Units "a".*above 0/);
    const again = { skills: [{ id: "hit", effects: "again" }], effects: [{ id: "again", kind: "advance", amount: 1 }] };
    await expect(fight({ ...again, ...gauge })).rejects.toThrow(/no time passes: .*"again"/);
  });
});

test.each([
  ["seconds", 0.5, [0, 0.5, 1.5, 2.5]],
  ["seconds", -1, [0, 2]],
  ["turns", 1, [1, 1, 2, 3]],
  ["turns", -1, [1, 3]],
])("in %s, an advance of %d moves the next action", async (clock, amount, times) => {
  const effects = [{ id: "go", kind: "advance", amount, target: "self", uses: 1 }];
  const { timesOf } = await fight({ skills: [{ id: "hit", effects: "go" }], effects, clock, fight_length: 3 });
  expect(await timesOf("cast")).toEqual(times);
});

describe("ties in order", () => {
  test.each(["seconds", "turns", "gauge"])("give a mirror match to either side by lot, in %s", async (clock) => {
    const { a } = await fight({ others: [foe({ atk: 100 })], ties: "in_order", clock, speed: 5000, runs: 400 });
    expect(a.draw_rate).toBe(0);
    expect(Math.abs(a.win_rate - 0.5)).toBeLessThan(fourErrors(a.win_err));
  });

  test("follow the positions, and land casts one by one", async () => {
    const { a } = await fight({
      a: { count: 5, position: 1 },
      skills: [{ id: "hit", cast: 1 }],
      others: [foe({ hp: 100, count: 5, position: 2 })],
      ties: "in_order",
    });
    expect(a).toMatchObject({ time: 1, taken: 0, win_err: 0 });
  });
});

test("the sustained DPS leaves out the head start of a short fight", async () => {
  const tables =
    '{"id","hp","atk","skills";"a",100,100,"big,x";"b",700,0,""},{"id","mult","cooldown";"big",5,10;"x",1,0}';
  const [a] = recordsOf(await evaluate(`=FIGHT(${tables},,,"columns","dps,sustained_dps,sustained_dps_err")`));
  expect(a).toEqual({ dps: 350, sustained_dps: 140, sustained_dps_err: 0 });
});
