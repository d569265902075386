import fc from "fast-check";
import { expect, test } from "vitest";
import { canBeKept } from "../../src/families/draft/engine/timers";
import { anyPool, anyRules, draftOf, KINDS, offersOf, plainItems } from "./helpers";
import { twinHasBuild, twinIsOnBuild, twinWeight } from "./twins";

/** Each offer of a run, with what was held when it was made. */
function withHeld(offers) {
  const held = [];
  return offers.map((offer) => {
    const before = [...held];
    if (offer.taken) held.push(offer.taken);
    return { ...offer, held: before };
  });
}

const longestGap = (flags) =>
  Math.max(
    ...flags
      .map(Number)
      .join("")
      .split("1")
      .map((gap) => gap.length),
  );

test("every weight in a run is the one worked out afresh, and an offer is full and has no item twice", () => {
  fc.assert(
    fc.property(anyPool(20), anyRules, fc.nat(), (items, rules, run) => {
      const offers = withHeld(offersOf(draftOf(items, { ...rules, picks: 12 }), run));
      for (const { lines, ids, held, reroll } of offers) {
        const all = items.map((item) => twinWeight(items, rules, held, item, reroll));
        const total = all.reduce((sum, weight) => sum + weight);
        expect(new Set(ids).size).toBe(rules.offer);
        for (const { id, weight, share } of lines) {
          const expected = all[items.findIndex((item) => item.id === id)];
          expect(weight / expected).toBeCloseTo(1, 10);
          expect(share).toBeCloseTo(expected / total, 10);
        }
      }
      expect(offers.filter(({ isFinal }) => isFinal)).toHaveLength(12);
      expect(offers.length).toBeLessThanOrEqual(12 + (rules.player === "random" ? 0 : rules.rerolls));
    }),
  );
});

test("no guarantee is ever broken, whatever else competes for the slots", () => {
  const periods = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: KINDS.length });
  fc.assert(
    fc.property(anyPool(25), anyRules, periods, fc.boolean(), fc.nat(), (items, rules, counts, bag, run) => {
      fc.pre(
        canBeKept(
          counts.map((count, label) => ({ label, count })),
          rules.offer,
        ),
      );
      const guarantee = counts.map((count, index) => `${KINDS[index]}:${count}`);
      const finals = offersOf(draftOf(items, { ...rules, guarantee, bag, picks: 40 }), run).filter(
        (each) => each.isFinal,
      );
      expect(Math.max(...finals.map(({ ids }) => ids.length))).toBe(rules.offer);
      counts.forEach((count, index) => {
        const hasKind = ({ ids }) => items.some(({ id, kind }) => kind === KINDS[index] && ids.includes(id));
        expect(longestGap(finals.map(hasKind))).toBeLessThan(count);
      });
    }),
    { numRuns: 400 },
  );
});

test("a guarantee steps in only when it is due", () => {
  const pool = [{ id: "zeus", weight: 1e-9, kind: "boon" }, ...plainItems(5)];
  const offers = offersOf(draftOf(pool, { school: "hades", picks: 35 }));
  expect(offers.filter(({ ids }) => ids.includes("zeus")).map(({ pick }) => pick)).toEqual([11, 22, 33]);
});

test("an evolution is in every offer from when its parts are held until it is taken", () => {
  const pool = [{ id: "blood", weight: 1e-6, requires: "i0,i1", max: 1 }, ...plainItems(6)];
  let forced = 0;
  for (let run = 0; run < 50; run++) {
    for (const { ids, held } of withHeld(offersOf(draftOf(pool, { school: "survivors", player: "random" }), run))) {
      const isReady = held.includes("i0") && held.includes("i1") && !held.includes("blood");
      expect(ids.includes("blood")).toBe(isReady);
      forced += Number(isReady);
    }
  }
  expect(forced).toBeGreaterThan(50);
});

test("a seven-item bag never leaves more than 12 draws between repeats", () => {
  let longest = 0;
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 7 }), fc.constantFrom(1, 10, 0.3), fc.nat(), (offer, weight, run) => {
      const pool = plainItems(7).map(({ id }, index) => ({ id, weight, tags: `t${index % 3}` }));
      const draws = offersOf(draftOf(pool, { bag: true, offer, picks: 70, rerolls: 5 }), run).flatMap(({ ids }) => ids);
      for (const { id } of pool) longest = Math.max(longest, longestGap(draws.map((drawn) => drawn === id)));
    }),
  );
  expect(longest).toBe(12);
});

test("a bag deals the weights in their lowest whole terms", () => {
  const pool = [10, 10, 25].map((weight, index) => ({ id: `i${index}`, weight }));
  const draws = offersOf(draftOf(pool, { bag: true, offer: 1, picks: 27 })).map(({ taken }) => taken);
  for (const start of [0, 9, 18]) {
    expect(
      draws
        .slice(start, start + 9)
        .sort()
        .join(""),
    ).toBe("i0i0i1i1i2i2i2i2i2");
  }
});

test("the off-build slots are kept while anything is off the build", () => {
  fc.assert(
    fc.property(anyPool(20), anyRules, fc.nat(), (items, some, run) => {
      const rules = { ...some, evolve: false, shop_locks: 0, picks: 6 };
      for (const { ids, held } of withHeld(offersOf(draftOf(items, rules), run))) {
        const off = items.filter((item) => !twinIsOnBuild(items, held, item) && twinWeight(items, rules, held, item));
        const wanted = twinHasBuild(items, held) ? Math.min(off.length, Math.floor(rules.offer * rules.off_build)) : 0;
        expect(off.filter(({ id }) => ids.includes(id)).length).toBeGreaterThanOrEqual(wanted);
      }
    }),
  );
});

test("a chasing player takes a needed item, locks a second, and rerolls only an offer without one", () => {
  const build = ["i0", "i1", "i2", "i3"];
  const draft = draftOf(plainItems(12), { build, rerolls: 2, shop_locks: 1, picks: 8 });
  const actions = new Set();
  for (let run = 0; run < 50; run++) {
    const offers = withHeld(offersOf(draft, run));
    offers.forEach(({ ids, held, taken, isFinal, lines }, index) => {
      const needed = ids.filter((id) => build.includes(id) && !held.includes(id));
      const rerollsLeft = 2 - offers.slice(0, index).filter((offer) => !offer.isFinal).length;
      const locked = lines.filter(({ action }) => action === "locked").map(({ id }) => id);
      expect(isFinal).toBe(needed.length > 0 || rerollsLeft === 0 || build.every((id) => held.includes(id)));
      if (needed.length > 0) expect(needed).toContain(taken);
      expect(locked).toHaveLength(Number(needed.length > 1));
      if (locked[0] && offers[index + 1])
        expect(offers[index + 1].lines[0]).toMatchObject({ id: locked[0], via: "lock" });
      lines.forEach(({ action }) => actions.add(action));
    });
  }
  expect([...actions].sort()).toEqual(["locked", "passed", "rerolled", "taken"]);
});

test("a greedy player takes an unlocked upgrade, then the most shared tags, and a clash last", () => {
  const pool = [
    { id: "torch", weight: 1, tags: "fire", max: 1 },
    { id: "ice", weight: 1, tags: "ice", conflicts: "fire", max: 1 },
    { id: "rock", weight: 1, max: 1 },
    { id: "ember", weight: 1, tags: "fire", max: 1 },
    { id: "inferno", weight: 1, requires: "torch", max: 1 },
  ];
  const offers = offersOf(draftOf(pool, { owned: "torch", offer: 4, picks: 6 }));
  expect(offers.map(({ taken }) => taken)).toEqual(["inferno", "ember", "rock", "ice"]);
  expect(offers.map(({ ids }) => ids.length)).toEqual([4, 3, 2, 1]);
});

test("a chasing player with nothing needed on offer leans to the build's tags, and shuns what would spoil it", () => {
  const pool = [
    { id: "flame", weight: 1, tags: "fire", conflicts: "frost", when: "pick>9" },
    ...Object.entries({ ice: "frost", rock: "stone", ember: "fire" }).map(([id, tags]) => ({
      id,
      weight: 1,
      tags,
      max: 1,
    })),
  ];
  for (let run = 0; run < 10; run++) {
    const offers = offersOf(draftOf(pool, { build: "flame", picks: 3 }), run);
    expect(offers.map(({ taken }) => taken)).toEqual(["ember", "rock", "ice"]);
  }
});

test("a setting's dice are rolled once a pick, for all the items that read it", () => {
  const pool = [...["a1", "a2"].map((id) => ({ id, weight: 1, when: "hp<=3" })), ...plainItems(1)];
  const sizes = offersOf(draftOf(pool, { hp: "d6", picks: 600 })).map(({ ids }) => ids.length);
  expect(new Set(sizes)).toEqual(new Set([1, 3]));
  expect(Math.abs(sizes.filter((size) => size === 3).length - 300)).toBeLessThan(4 * Math.sqrt(600 / 4));
});
