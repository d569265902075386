import { expect, test } from "vitest";
import { applying, DUMMY, fight } from "./helpers";

const BURN = { id: "burn", kind: "damage", amount: 10 };

test("a formula that comes to no stacks applies none", async () => {
  const tables = applying({ duration: 5, tick: 1 }, {}, [BURN]);
  const effects = [{ ...tables.effects[0], amount: "target.stacks.s" }, BURN];
  expect((await fight({ ...tables, effects, a: { skills: "apply" } })).a.damage).toBe(0);
});

test.each([
  ["target.def", 50],
  [0, 10],
])("a dispel of %j statuses leaves a burn to deal %i", async (amount, damage) => {
  const { skills, effects, statuses } = applying({ duration: 5, tick: 1 }, { cooldown: 99 }, [BURN]);
  const { a } = await fight({
    a: { skills: "apply,cleanse" },
    skills: [...skills, { id: "cleanse", mult: 0, effects: "purge" }],
    effects: [...effects, { id: "purge", kind: "dispel", status: "s", amount }],
    statuses,
  });
  expect(a.damage).toBe(damage);
});

test("a split skill also divides an effect that names its own targets", async () => {
  const { a } = await fight({
    skills: [{ id: "hit", cooldown: 99, target: "all_enemies", split: true, effects: "burn" }],
    effects: [{ ...BURN, target: "all_enemies" }],
    others: [{ ...DUMMY, count: 4 }],
  });
  expect(a.damage).toBe(110);
});

test.each([
  ["mana", { mana: 10 }],
  ["mana", { mana: 10, max_mana: 10 }],
  ["rage", { max_rage: 10 }],
])("a modifier raises the most %s of %j", async (resource, columns) => {
  const { timesOf } = await fight({
    a: { ...columns, passives: "widen,fill" },
    skills: [{ id: "hit", cost: 50, resource }],
    effects: [
      { id: "widen", kind: "modify", stat: `max_${resource}`, amount: 90 },
      { id: "fill", kind: "resource", stat: resource, amount: 500, on: "tick", icd: 5 },
    ],
    fight_length: 10,
  });
  expect(await timesOf("cast")).toEqual([5, 6]);
});

test.each([
  [{ cost: "MAX(0,100-10*time)" }, ""],
  [{ when: "atk>150" }, "enrage"],
])("a waiting unit notices when time alone lets it cast %j", async (skill, passives) => {
  const { timesOf } = await fight({
    a: { mana: 50, passives },
    skills: [{ id: "hit", cooldown: 99, ...skill }],
    effects: [{ id: "enrage", kind: "modify", stat: "atk", amount: 100, when: "time>=5" }],
  });
  expect(await timesOf("cast")).toEqual([5]);
});

test("in a large wave too, shields land before damage", async () => {
  const { dummy } = await fight({
    skills: [{ id: "hit", cooldown: 99, target: "all_enemies", effects: "ward" }],
    effects: [{ id: "ward", kind: "shield", amount: 100, target: "enemy" }],
    others: [{ ...DUMMY, hp: 50, count: 100 }],
  });
  expect(dummy).toMatchObject({ survival: 1, taken: 10_000 });
});

test("a hit of any size deals no more than its target has", async () => {
  const { a } = await fight({ a: { atk: 4.6e19 }, others: [{ id: "b", team: 2, hp: 1234 }] });
  expect(a.damage).toBe(1234);
});
