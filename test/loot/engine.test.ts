import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { enoughFor } from "../../src/core/stats/chain";
import { finish } from "../../src/core/work";
import { exactWait } from "../../src/families/loot/engine/collect";
import { hitOf } from "../../src/families/loot/engine/drops";
import { hunter, huntFor } from "../../src/families/loot/engine/hunt";
import { treeOf, yieldsOf } from "../../src/families/loot/engine/yields";
import { gridOfRows, read } from "../support/family";
import { expectLikePlayed, expectShare, meanOf, picker } from "../support/players";

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const [GROUPS, ITEMS] = [
  ["g0", "g1", "g2"],
  ["a", "b", "c"],
];

/** Each group holds every item once, and may hold later groups. */
function randomRows(random) {
  const among = picker(random);
  return GROUPS.flatMap((group, depth) => {
    const picks = among(1, 1, 2);
    return [...ITEMS, "nothing", ...GROUPS.slice(depth + 1)].map((entry) => {
      const [isWeighted, min] = [random() < 0.6, among(0, 1, 1, 2)];
      const [weight, chance] = isWeighted ? [among(1, 3, 10), 0] : [0, among(0.05, 0.3, 1)];
      return { group, entry, weight, chance, min, max: Math.max(1, min + among(0, 0, 2)), picks };
    });
  });
}

/** One roll, by the rules as the manual words them. It counts by item, and by the way that each came. */
function roll(rows, path, random, held = {}) {
  const own = rows.filter(({ group }) => group === path.at(-1));
  const tickets = own.flatMap((row) => new Array(row.weight).fill(row));
  const drawn = Array.from({ length: tickets.length > 0 ? own[0].picks : 0 }, () => picker(random)(...tickets));
  for (const { entry, min, max } of [...own.filter(({ chance }) => random() < chance), ...drawn]) {
    const amount = min + Math.floor(random() * (max - min + 1));
    for (const key of [entry, [...path, entry].join()]) held[key] = (held[key] ?? 0) + amount;
    if (GROUPS.includes(entry)) for (let times = 0; times < amount; times++) roll(rows, [...path, entry], random, held);
  }
  return held;
}

const tableOf = (rows) => read("loot", { table: gridOfRows(rows) }).model.table;

test.each(SEEDS)("yields and the tree are what simulated rolls give, seed %i", (seed) => {
  const random = seedrandom(`yields ${seed}`);
  const rows = randomRows(random);
  const rolled = { table: tableOf(rows), root: 0, rolls: 1 + (seed % 2) };
  const played = Array.from({ length: 3000 }, () =>
    roll(rows, ["g0"], random, seed % 2 ? roll(rows, ["g0"], random) : {}),
  );
  const figures = [
    ...finish(yieldsOf(rolled)).map((each) => ({ ...each, key: each.item })),
    ...treeOf(rolled).flatMap((each) =>
      each.name === "nothing" ? [] : { ...each, key: [...each.path, each.name].join() },
    ),
  ];
  expect(figures).toHaveLength(3 + 15);
  for (const { key, mean, chance } of figures) {
    const amounts = played.map((held) => held[key] ?? 0);
    const variance = Math.max(meanOf(amounts.map((amount) => (amount - mean) ** 2)), mean / 4);
    expect(Math.abs(meanOf(amounts) - mean)).toBeLessThan(5 * Math.sqrt(variance / amounts.length));
    expectShare(amounts.map(Boolean), chance);
  }
});

test.each(SEEDS)("a set takes as many rolls as simulated players need, seed %i", (seed) => {
  const random = seedrandom(`set ${seed}`);
  const rows = randomRows(random);
  const wanted = ITEMS.map((item): [string, number] => [item, seed % 2 ? 1 : picker(random)(1, 2, 5)]);
  const hunt = huntFor(tableOf(rows), 0, wanted);
  const wait = finish(exactWait(hunt));
  const plainly = () => {
    let rolls = 0;
    for (const held = {}; wanted.some(([item, count]) => !(held[item] >= count)); rolls++)
      roll(rows, ["g0"], random, held);
    return rolls;
  };
  for (const player of [plainly, hunter(hunt, random)]) {
    expectLikePlayed(Array.from({ length: 2000 }, player), { ...wait, p90: enoughFor(wait, 0.9) });
  }
});

test("three of a very rare item take three times as long as one", () => {
  const table = tableOf([{ group: "boss", entry: "gem", chance: 1e-6 }]);
  const { mean, sd } = finish(exactWait(huntFor(table, 0, [["gem", 3]])));
  expect([mean / 3e6, sd / Math.sqrt(3 * (1 - 1e-6) * 1e12)]).toEqual([expect.closeTo(1, 8), expect.closeTo(1, 8)]);
});

test.each([1e-15, 1e-7, 1e-6, 0.01, 1])("a chance of %f keeps its digits over a range of amounts", (chance) => {
  const each = Array.from({ length: 19 }, (_, index) => index + 2).map(
    (amount) => -Math.expm1(amount * Math.log1p(-chance)),
  );
  expect(hitOf({ chance: 1, share: 0, min: 2, max: 20 }, chance) / meanOf(each)).toBeCloseTo(1, 9);
});
