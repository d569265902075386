import { expect, test } from "vitest";
import { constantSource } from "../../src/core/fields/source";
import { bindGrids } from "../../src/runtime/family/bind-tables";
import { readerOf } from "../../src/runtime/family/family";
import { familyNamed } from "../support/family";
import { ask, call, messageOf, reversed, rowsOf } from "./helpers";
import { AUTO, generatedRoster, gridsOf, lots } from "./rosters";

const DUMMY_FIGHT = { fight_length: 30 };
const figureOf = async (tables, settings, stat = "dps") => (await rowsOf("FIGHT", tables, settings))[0][stat];

const orders = (items) =>
  items.length ? items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest])) : [[]];
const subsets = (items) => items.reduce((all, item) => [...all, ...all.map((subset) => [...subset, item])], [[]]);

function kit(seed: number, count: number) {
  const lot = lots(seed);
  const ids = Array.from({ length: count }, (_, index) => `s${index}`);
  const skills = [
    ["id", "mult", "cooldown", "cast"],
    ...ids.map((id) => [id, Math.round(lot(1, 9)), Math.round(lot(2, 9)), Math.round(lot(0, 2))]),
  ];
  const withOrder = (order) => ({
    units: [
      ["id", "atk", "skills"],
      ["a", 100, order.join()],
      ["dummy", 0, ""],
    ],
    skills,
  });
  return { ids, withOrder };
}

test.each([1, 2, 3])("the best order is the best of all that FIGHT plays (seed %i)", async (seed) => {
  const { ids, withOrder } = kit(seed, 4);
  const all = await Promise.all(orders(ids).map((order) => figureOf(withOrder(order), DUMMY_FIGHT)));
  const { placings, proof, tried } = await ask("best", withOrder(ids), DUMMY_FIGHT);
  expect([proof, tried]).toEqual(["proved", 24]);
  expect(placings[0].value).toBeCloseTo(Math.max(...all), 9);
  expect(await figureOf(withOrder(placings[0].names), DUMMY_FIGHT)).toBeCloseTo(placings[0].value, 9);
  expect(placings.find(({ isOwn }) => isOwn).gap).toBeCloseTo(Math.max(...all) - all[0], 9);
});

test.each([4, 5])("a search of a fifth of the orders finds what trying all does (seed %i)", async (seed) => {
  const { ids, withOrder } = kit(seed, 6);
  const [whole, searched] = await Promise.all(
    [{}, { tries: 150 }].map((more) => ask("best", withOrder(ids), { ...DUMMY_FIGHT, ...more })),
  );
  expect([whole.proof, searched.proof, searched.tried]).toEqual(["proved", "found", 150]);
  expect(searched.placings[0].value).toBeCloseTo(whole.placings[0].value, 9);
});

function shop(seed: number, count: number, slots: number) {
  const lot = lots(seed);
  const rows = Array.from({ length: count }, (_, n) => [
    `i${n}`,
    `slot${n % slots}`,
    Math.round(lot(10, 60)),
    Math.round(lot(-5, 60)),
    Math.round(lot(0, 30)) / 100,
  ]);
  return [["id", "slot", "cost", "atk", "dmg_bonus"], ...rows];
}
const WEARER = {
  units: [
    ["id", "atk", "skills"],
    ["a", 100, "auto"],
    ["dummy", 0, ""],
  ],
  skills: AUTO,
};

test.each([
  [1, 9, 3, {}],
  [2, 9, 3, {}],
  [3, 16, 4, { tries: 120 }],
  [4, 16, 4, { tries: 120 }],
])("the best gear is the best that the budget buys (seed %i)", async (seed, count, slots, more) => {
  const items = shop(seed, count, slots);
  const total = (set, column) => set.reduce((sum, item) => sum + item[column], 0);
  const allowed = subsets(items.slice(1)).filter(
    (set) => total(set, 2) <= 120 && new Set(set.map((item) => item[1])).size === set.length,
  );
  const most = Math.max(...allowed.map((set) => (100 + total(set, 3)) * (1 + total(set, 4))));
  const rows = await rowsOf("FIGHT.BEST", WEARER, {
    search: "gear",
    items,
    budget: 120,
    fight_length: 5,
    columns: "value,proof,choice",
    ...more,
  });
  expect(rows[0]).toMatchObject({ value: expect.closeTo(most, 9), proof: "tries" in more ? "found" : "proved" });
  expect(rows.at(-1)).toMatchObject({ value: 100, choice: "(nothing)" });
});

test("gear adds in its column's unit, to a mapped column of the designer's own, and grants passives", async () => {
  const tables = {
    units: [
      ["id", "str", "skills"],
      ["a", 50, "auto"],
      ["dummy", 0, ""],
    ],
    skills: AUTO,
    effects: [
      ["id", "kind", "amount", "stat", "mode"],
      ["fury", "modify", 1, "atk", "more"],
    ],
    items: [
      ["编号", "部位", "str", "dmg_bonus(%)", "passives"],
      ["belt", "waist", 10, "", ""],
      ["ring", "finger", "", 50, ""],
      ["helm", "head", "", "", "fury"],
    ],
  };
  const settings = { items: tables.items, "map.units.atk": "str*2", fight_length: 5, own: "belt" };
  const rows = await rowsOf("FIGHT.BEST", tables, { ...settings, columns: "choice,value,note" });
  expect(rows[0]).toMatchObject({ choice: "belt, helm, ring", value: 360 });
  expect(rows.find(({ choice }) => choice === "belt")).toMatchObject({
    value: 120,
    note: expect.stringMatching(/short by 240 in dps/),
  });
});

test("with luck, the best team is that of FIGHT on every team, and has FIGHT's digits in any order of the rows", async () => {
  const { units, skills } = generatedRoster(6, 3);
  const tables = { units: [...units, ["boss", 4200, 190, 300, 1, 0.2, 0, "auto"]], skills };
  const [ids, luck] = [units.slice(1).map(([id]) => id), { spread: 0.3, runs: 400 }];
  const teams = subsets(ids).filter(({ length }) => length === 2);
  const rates = await Promise.all(
    teams.map(async (team) => (await rowsOf("FIGHT", tables, { ...luck, teams: `${team} vs boss` }))[0].win_rate),
  );
  const settings = { ...luck, search: "team", size: 2, versus: "boss", stat: "win_rate" };
  const rows = await rowsOf("FIGHT.BEST", tables, settings);
  expect(new Set(rates).size).toBeGreaterThan(5);
  expect(rows[0].value).toBeGreaterThan(Math.max(...rates) - rows[0].err);
  for (const { choice, value } of rows)
    expect(value).toBe(rates[teams.findIndex((team) => team.join(", ") === choice)]);
  expect(await rowsOf("FIGHT.BEST", reversed(tables), settings)).toEqual(rows);
});

test("among equals with luck the winner is not flattered, and is not called proved", async () => {
  const clones = Array.from({ length: 30 }, (_, n) => [`c${n}`, 100, 0.5, "auto"]);
  const tables = { units: [["id", "atk", "crit_rate", "skills"], ...clones, ["dummy", 0, 0, ""]], skills: AUTO };
  const settings = { search: "team", size: 1, versus: "dummy", fight_length: 4, runs: 100, crit_mult: 2 };
  const found = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => ask("best", tables, { ...settings, seed })));
  const flattery = found.reduce((sum, { placings: [{ value, error }] }) => sum + (value - 150) / (error / 1.96), 0);
  // The best of 30 would be two standard errors high each time.
  expect(flattery / Math.sqrt(found.length)).toBeLessThan(3);
  expect(found.map(({ proof }) => proof)).toEqual(found.map(() => "close"));
});

test.each([
  [{ search: "gear" }, /needs the table of items/],
  [
    {
      items: [
        ["id", "cost", "atk"],
        ["x", 1, 1],
      ],
    },
    /no column slot/,
  ],
  [
    {
      items: [
        ["id", "slot", "atk"],
        ["x", "hand", 1],
      ],
      budget: 5,
    },
    /no column cost/,
  ],
  [
    {
      items: [
        ["id", "slot", "shine"],
        ["x", "hand", 1],
      ],
    },
    /No column of the Items table is a stat/,
  ],
  [{ items: shop(1, 4, 2), own: "i0, i2" }, /need the same slot/],
  [{ items: shop(1, 300, 3), tries: 50 }, /others next to it.*Take fewer/],
  [{ search: "team", size: 2 }, /needs its "size" and the enemy/],
  [{ search: "team", size: 2, versus: "dummy" }, /no team of 2 .* roster of 1/],
  [{}, /fewer than two skills/],
  [{ stat: "dsp" }, /dsp/],
])("%j is refused", async (settings, message) => {
  expect(await messageOf("FIGHT.BEST", WEARER, settings)).toMatch(message);
});

test("the order that own lists is the one that is compared", async () => {
  const { ids, withOrder } = kit(1, 3);
  const own = ids.toReversed();
  const { placings } = await ask("best", withOrder(ids), { ...DUMMY_FIGHT, own: own.join() });
  expect(placings.find(({ isOwn }) => isOwn).names).toEqual(own);
  expect(await messageOf("FIGHT.BEST", withOrder(ids), { own: "s0, s0, s1" })).toMatch(/each skill of "a" once/);
});

// A call takes the second of one slash of 100. The wolf then bites for 50 in each of the other nine.
const PACK = {
  units: [
    ["id", "team", "hp", "atk", "skills"],
    ["druid", 1, 1e6, 100, "slash,call"],
    ["shaman", 1, 1e6, 0, "raise"],
    ["foe", 2, 1e6, 0, "call"],
    ["wolf", "", 1e6, 50, "slash"],
    ["totem", "", 1e6, 7, "slash"],
  ],
  skills: [
    ["id", "mult", "cooldown", "effects"],
    ["slash", 1, 0, ""],
    ["call", 0, 100, "pack"],
    ["raise", 0, 100, "plant"],
  ],
  effects: [
    ["id", "kind", "unit"],
    ["pack", "summon", "wolf"],
    ["plant", "summon", "totem"],
  ],
};

test("a unit's damage includes its own summons', and not its ally's or its enemy's", async () => {
  const rows = await rowsOf("FIGHT.BEST", PACK, { only: "druid", fight_length: 10 });
  expect(rows.map(({ choice, value }) => [choice, value])).toEqual([
    ["call, slash", expect.closeTo((9 * 100 + 9 * 50) / 10, 9)],
    ["slash, call", expect.closeTo(100, 9)],
  ]);
});

test("a size asks for a team, whose survival is not that of its summons", async () => {
  const rows = await rowsOf("FIGHT.BEST", PACK, { size: 1, versus: "foe", stat: "survival", fight_length: 10 });
  expect(rows.map(({ value }) => value)).toEqual([1, 1]);
});

test("the team that falls soonest is not the quickest", async () => {
  const units = [
    ["id", "hp", "atk", "skills"],
    ["frail", 10, 1, "auto"],
    ["sturdy", 900, 100, "auto"],
    ["boss", 500, 50, "auto"],
  ];
  const rows = await rowsOf("FIGHT.BEST", { units, skills: AUTO }, { size: 1, versus: "boss", stat: "time" });
  expect(rows.map(({ choice, value }) => [choice, value.message ?? value])).toEqual([
    ["sturdy", 4],
    ["frail", expect.stringMatching(/under half/)],
  ]);
});

const STRIKER = {
  units: [
    ["id", "atk", "skills"],
    ["a", 100, "auto"],
    ["dummy", 0, ""],
  ],
  skills: AUTO,
};
const gear = (...items) => ({ ...DUMMY_FIGHT, only: "a", items });

test("choices that tie but play differently are all listed", async () => {
  const settings = gear(["id", "slot", "atk", "haste"], ["sword", "hand", 100, ""], ["dagger", "hand", "", 1]);
  const rows = await rowsOf("FIGHT.BEST", STRIKER, settings);
  expect(rows.map(({ value }) => value)).toEqual([200, 200, 100]);
});

test.each([
  [gear(["id", "slot", "atk"], ["axe", "hand", "50%"]), /"50%", but an item adds a number to atk/],
  [gear(["id", "slot", "speed"], ["boots", "feet", "30%"]), /adds a number to speed/],
  [gear(["id", "slot", "def", "atk_pct"], ["axe", "hand", 1, 0.5]), /Items: Column atk_pct .* is not read/],
  [gear(["id", "slot", "def", "攻击加成"], ["axe", "hand", 1, 5]), /seems to raise atk/],
  [{ ...gear(["id", "slot", "atk"], ["axe", "hand", 5]), size: 2 }, /Say which with "search"/],
])("gear is not ranked without what it is for: %j", async (settings, message) => {
  expect(await messageOf("FIGHT.BEST", STRIKER, settings)).toMatch(message);
});

test("a cell takes a mapping that is aimed at the items", async () => {
  const settings = { ...gear(["id", "slot", "atk_bonus"], ["axe", "hand", 20]), "map.items.atk": "atk_bonus" };
  expect((await rowsOf("FIGHT.BEST", STRIKER, settings))[0].value).toBe(120);
});

test.each([1, 2, 3])("the best team within a budget is the best of all that it pays for (seed %i)", async (seed) => {
  const lot = lots(seed);
  const heroes = Array.from({ length: 7 }, (_, index) => [`u${index}`, Math.round(lot(1, 9)), lot(50, 150), "auto"]);
  const tables = { units: [["id", "Cost (gold)", "atk", "skills"], ...heroes, ["boss", "-", 0, ""]], skills: AUTO };
  const sum = (team, column) => team.reduce((total, hero) => total + hero[column], 0);
  const paid = subsets(heroes).filter((team) => team.length === 3 && sum(team, 1) <= 14);
  const settings = { ...DUMMY_FIGHT, size: 3, versus: "boss", budget: 14 };
  const { placings, tried } = await ask("best", tables, settings);
  expect([tried, paid.length < 35]).toEqual([paid.length, true]);
  expect(placings[0].value).toBeCloseTo(Math.max(...paid.map((team) => sum(team, 2))), 9);
  const unpriced = { ...tables, units: tables.units.with(1, heroes[0].with(1, "")) };
  expect(await messageOf("FIGHT.BEST", unpriced, settings)).toMatch(/Cost \(gold\).* is blank/);
  expect(await messageOf("FIGHT.BEST", tables, { ...settings, budget: 2 })).toMatch(/cheapest team of 3 costs/);
});

test("a column that a tool takes by its header is not listed as unread", () => {
  const units = [
    ["id", "atk", "cost", "power", "lock", "skills"],
    ["a", 1, 1, 1, "", "auto"],
    ["b", 1, 1, 1, "", "auto"],
  ];
  const grids = gridsOf({ units, skills: AUTO });
  const unreadIn = (show, settings = {}) => {
    const named = Object.entries(settings).map(([name, value]) => ({ name, source: constantSource(value) }));
    const sources = { units: { grid: grids.units }, skills: { grid: grids.skills } };
    const { binding } = bindGrids(readerOf(familyNamed("fight"), show), sources, named).main;
    return binding.unread().filter((header) => header !== "id");
  };
  expect(unreadIn("best", { size: 1, budget: 1 })).toEqual(["power", "lock"]);
  expect(unreadIn("power")).toEqual(["cost", "lock"]);
  expect(unreadIn("balance")).toEqual(["cost", "power"]);
});

test("a choice's cost is given by name, and not among the usual columns", async () => {
  const items = gear(["id", "slot", "cost", "atk"], ["axe", "hand", 60, 80], ["ring", "finger", 30, 40]);
  const costs = async (tables, settings) =>
    (await call("FIGHT.BEST", tables, { ...settings, columns: "choice,cost" })).slice(1);
  expect((await call("FIGHT.BEST", STRIKER, { ...items, budget: 100 }))[0]).toEqual(["rank", "choice", "value", "err"]);
  expect((await costs(STRIKER, { ...items, budget: 100 })).map(([, cost]) => cost)).toEqual([90, 60, 30, 0]);
  const units = [
    ["id", "atk", "cost", "skills"],
    ["knight", 100, 3, "auto"],
    ["mage", 200, 5, "auto"],
    ["page", 10, 1, "auto"],
    ["boss", 0, 0, ""],
  ];
  expect(
    await costs(
      {
        units,
        skills: [
          ["id", "mult"],
          ["auto", 1],
        ],
      },
      { size: 2, versus: "boss", budget: 7 },
    ),
  ).toEqual([
    ["page, mage", 6],
    ["page, knight", 4],
  ]);
});
