import fc from "fast-check";
import { expect, test } from "vitest";
import { tallyRuns } from "../../src/families/draft/engine/collect";
import { sumOfTallies } from "../../src/families/draft/engine/tally";
import { finish } from "../../src/core/work";
import { anyPool, anyRules, call, column, draftOf, ELEMENTS, offersOf, plainItems, records } from "./helpers";
import { twinHasBuild, twinIsOnBuild } from "./twins";

const RUNS = 20_000;
/** Chi-squared passes these once in a thousand times, by degrees of freedom. */
const CRITICAL = { 3: 16.27, 29: 58.3 };
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

const MIXED = Array.from({ length: 30 }, (_, index) => ({
  id: `i${index}`,
  weight: 1 + (index % 7),
  tags: ["fire", "ice", "fire,oil", "storm"][index % 4],
  conflicts: index % 4 === 1 ? "fire" : undefined,
  requires: index % 10 === 9 ? "i0" : undefined,
  kind: index % 6 === 0 ? "tower" : "relic",
}));

async function firstOffers(items, settings) {
  const exact = await column("offered", "ODDS", items, `,"${settings}"`);
  return { exact, seen: await column("offer_rate", "SIM", items, `"${settings}; picks=1; runs=${RUNS}"`) };
}

const pearson = (exact, seen) => RUNS * exact.reduce((sum, p, item) => sum + (seen[item] - p) ** 2 / p, 0);

test("single draws match DRAFT.ODDS by chi-squared, and a wrong table does not", async () => {
  const { exact, seen } = await firstOffers(MIXED, "owned=i0; offer=1");
  expect(pearson(exact, seen)).toBeLessThan(CRITICAL[29]);
  expect(pearson(await column("offered", "ODDS", MIXED, '"i0","offer=1; synergy=1.3"'), seen)).toBeGreaterThan(
    CRITICAL[29],
  );
});

test.each(["owned=fire", "owned=fire; off_build=50%"])(
  "the item left out of three from four matches DRAFT.ODDS by chi-squared: %s",
  async (settings) => {
    const { exact, seen } = await firstOffers(ELEMENTS, settings);
    const leftOut = (chances) => chances.map((chance) => 1 - chance);
    expect(pearson(leftOut(exact), leftOut(seen))).toBeLessThan(CRITICAL[3]);
  },
);

test.each(["offer=3", "offer=5; off_build=50%; guarantee=tower:1", "survivors; offer=2", "bag=1; synergy=3"])(
  "offers from 30 items match DRAFT.ODDS by chi-squared: %s",
  async (settings) => {
    const { exact, seen } = await firstOffers(MIXED, `owned=i0; ${settings}`);
    // An item is in an offer or not, so its count is binomial. Certain ones must agree exactly.
    const terms = exact.map((p, item) => (seen[item] === p ? 0 : (RUNS * (seen[item] - p) ** 2) / (p * (1 - p))));
    expect(terms.reduce((sum, term) => sum + term)).toBeLessThan(CRITICAL[29]);
  },
);

test("completion, first sight and drought follow the geometric law, within their errors", async () => {
  const [pool, settings, picks, miss] = [plainItems(12), '"build=i0; picks=10"', 10, 0.75];
  const stat = (name, more = "") => call("SIM", pool, `${settings},"stat","${name}"${more}`);
  const chances = Array.from({ length: picks }, (_, before) => miss ** before * (1 - miss));
  const within = (value, exact, error) => expect(Math.abs(value - exact)).toBeLessThan(2 * error);

  const [curve, errors] = [await stat("completion", ',"by",{1;4;10}'), await stat("completion_err", ',"by",{1;4;10}')];
  [1, 4, 10].forEach((by, row) => within(curve[row][0], 1 - miss ** by, errors[row][0]));
  expect(errors[0][0]).toBeCloseTo(1.96 * Math.sqrt((0.25 * 0.75) / 10_000), 3);
  const dry = chances.reduce((sum, chance, before) => sum + chance * before, picks * miss ** picks);
  within(await stat("drought"), dry, await stat("drought_err"));
  expect([await stat("drought_p50"), await stat("drought_max")]).toEqual([2, 10]);

  const [wanted] = await records("SIM", pool, settings);
  const first = chances.reduce((sum, chance, before) => sum + chance * (before + 1), 0) / (1 - miss ** picks);
  within(wanted.first, first, wanted.first_err);
  within(wanted.offer_rate, 0.25, wanted.offer_err);
  expect(wanted.seen).toBe(curve[2][0]);
});

test("the simulation's figures are those of its runs' logs", async () => {
  const items = fc.sample(anyPool(15), { numRuns: 1, seed: 4 })[0];
  const settings = { rerolls: 2, shop_locks: 1, picks: 4, runs: 40, offer: 2 };
  const text = `"${Object.entries(settings)
    .map((pair) => pair.join("="))
    .join(";")}"`;
  const runs = Array.from({ length: 40 }, (_, run) => offersOf(draftOf(items, settings), run));
  const builds = runs.map((offers) => offers.flatMap(({ taken }) => taken ?? []));

  for (const { id, offer_rate, pick_rate, held } of await records(
    "SIM",
    items,
    `${text},"columns","id,offer_rate,pick_rate,held"`,
  )) {
    const picksShown = (offers) => new Set(offers.filter(({ ids }) => ids.includes(id)).map(({ pick }) => pick)).size;
    expect(offer_rate).toBeCloseTo(mean(runs.map(picksShown)) / 4, 12);
    expect(pick_rate).toBeCloseTo(mean(builds.flat().map((taken) => Number(taken === id))), 12);
    expect(held).toBe(mean(builds.map((build) => Number(build.includes(id)))));
  }
  const distances = builds.flatMap((build, run) => {
    if (run % 2 === 0) return [];
    const either = [...new Set([...build, ...builds[run - 1]])];
    return mean(either.map((id) => Number(build.includes(id) !== builds[run - 1].includes(id))));
  });
  expect(await call("SIM", items, `${text},"stat","variety"`)).toBeCloseTo(mean(distances), 12);
  const offShares = runs.flatMap((offers, run) => {
    const flags = offers.flatMap(({ isFinal, pick, ids }) => {
      const held = builds[run].slice(0, pick - 1);
      const shown = isFinal && twinHasBuild(items, held) ? items.filter(({ id }) => ids.includes(id)) : [];
      return shown.map((item) => Number(!twinIsOnBuild(items, held, item)));
    });
    return flags.length > 0 ? mean(flags) : [];
  });
  expect(await call("SIM", items, `${text},"stat","off_build"`)).toBeCloseTo(mean(offShares), 12);
  expect(await column("id", "LOG", items, `${text},"run",7`)).toEqual(runs[6].flatMap(({ ids }) => ids));
});

test("when synergy swamps the pool, the off-build share is the one asked for", async () => {
  const pool = plainItems(12).map((item, index) => ({ ...item, tags: index < 6 ? "fire" : "ice" }));
  const stat = (name) => call("SIM", pool, `"owned=i0; synergy=1000000; off_build=20%; runs=2000; stat=${name}"`);
  expect(Math.abs((await stat("off_build")) - 0.2)).toBeLessThan(2 * (await stat("off_build_err")));
});

test("a build takes in what its items require, and may count a tag", async () => {
  const completion = (settings) => call("SIM", ELEMENTS, `"offer=4; runs=10; stat=completion; ${settings}"`);
  expect([await completion("build=oil; by=1"), await completion("build=oil; by=2")]).toEqual([0, 1]);
  expect([await completion("build=physical:3; by=2"), await completion("build=physical:3; by=3")]).toEqual([0, 1]);
  expect([await completion("build=tag.fire:2; by=1"), await completion("build=tag.fire:2; by=2")]).toEqual([0, 1]);
});

test("a range of settings gives a figure each, and a bad one spoils only its own", async () => {
  const [[low, high, bad]] = await call(
    "SIM",
    MIXED,
    '"build=i9; owned=i0; picks=5; runs=1000; stat=completion","combo",{1,30,-1}',
  );
  expect(high).toBeGreaterThan(low + 0.1);
  expect(bad.message).toContain("combo is -1");
});

test("precision decides the number of runs", async () => {
  const stat = (name) => call("SIM", plainItems(12), `"build=i0; picks=1; precision=5%; stat=${name}"`);
  expect(await stat("runs")).toBe(8000);
  expect(await stat("completion_err")).toBeLessThan(0.05 * (await stat("completion")));
});

test("a pool that runs out is reported, and an item never offered has no first pick", async () => {
  const pool = [...plainItems(4).map((item) => ({ ...item, max: 1 })), { id: "cut", weight: "never" }];
  expect(await call("SIM", pool, '"runs=10; stat=short","picks",{2,3}')).toEqual([[0, 1]]);
  const cut = (await records("SIM", pool, '"runs",10')).at(-1);
  expect(cut).toMatchObject({
    offer_rate: 0,
    first: { error: "#N/A", message: "cut (A6) was never offered in 10 runs." },
  });
});

test("results do not depend on the order of the rows, nor on how the runs are split", () => {
  const pools = anyPool(15)
    .map((items) => items.map((item, index) => ({ ...item, boost: index % 3 ? undefined : "d4+hp" })))
    .chain((items) => fc.tuple(fc.constant(items), fc.shuffledSubarray(items, { minLength: items.length })));
  fc.assert(
    fc.property(pools, anyRules, fc.boolean(), ([items, shuffled], rules, bag) => {
      const settings = { ...rules, bag, guarantee: "tower:3", hp: "2d6", picks: 8 };
      const tally = (rows, from, to) => finish(tallyRuns({ draft: draftOf(rows, settings), from, to }));
      const whole = tally(items, 0, 20);
      expect(tally(shuffled, 0, 20)).toEqual(whole);
      expect(sumOfTallies(tally(items, 0, 6), tally(items, 6, 20)).items).toEqual(whole.items);
    }),
    { numRuns: 40 },
  );
});

test("another seed gives other digits", async () => {
  const [[one, other]] = await call("SIM", MIXED, '"runs=200; stat=variety","seed",{1,"b"}');
  expect(one).not.toBe(other);
});
