import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inclusionChances } from "../../src/families/draft/engine/inclusion";
import { oddsOf } from "../../src/families/draft/engine/odds";
import { BLANKS } from "../support/blanks";
import { evaluate } from "../support/evaluate";
import { anyPool, anyRules, call, cellsOf, column, draftOf, ELEMENTS, plainItems, records } from "./helpers";
import { twinOffered, twinWeight } from "./twins";

const near = (values) => values.map((value) => expect.closeTo(value, 11));
const weights = (items, rest) => column("weight", "ODDS", items, rest);

describe.each(BLANKS)("the article's weights, with blanks as %s", (_, blank) => {
  test("nothing owned leaves the base weights", async () => {
    expect(await column("weight", "ODDS", ELEMENTS, "", { blank })).toEqual([10, 5, 10, 10]);
  });

  test("synergy is 1.5, a combo 10 and a clash 0.1", async () => {
    const rows = await records("ODDS", ELEMENTS, '"fire"', { blank });
    expect(rows.map(({ weight }) => weight)).toEqual([15, 75, 1, 10]);
    expect(rows[1].share).toBe(75 / 101);
    expect(rows.map(({ offered }) => offered)).toEqual(
      near([0.9609232763935733, 0.9988337897670665, 0.11538951931764929, 0.9248534145217111]),
    );
  });
});

test("a locked item is never offered", async () => {
  expect(await column("offered", "ODDS", ELEMENTS, ',"locked",0')).toEqual([1, 0, 1, 1]);
});

test("the odds equal a list of every order of draws, under any rules", () => {
  const held = fc.uniqueArray(fc.nat(7), { maxLength: 3 });
  const due = fc.subarray(["boon", "tower"]);
  fc.assert(
    fc.property(anyPool(8), anyRules, held, due, fc.nat(2), (items, rules, indices, kinds, reroll) => {
      const owned = indices.flatMap((index) => items[index]?.id ?? []);
      const dueKinds = kinds.slice(0, rules.offer);
      const draft = draftOf(items, { ...rules, owned, guarantee: dueKinds.map((kind) => `${kind}:1`) });
      const odds = oddsOf(draft, 1, reroll);
      expect(odds.map(({ weight }) => weight)).toEqual(
        near(items.map((item) => twinWeight(items, rules, owned, item, reroll))),
      );
      expect(odds.map(({ offered }) => offered)).toEqual(near(twinOffered(items, rules, owned, dueKinds, reroll)));
    }),
    { numRuns: 300 },
  );
});

test.each([1, 3, 20])("the chances of 1,000 items add up to an offer of %i, whatever their weights", (slots) => {
  const chancesOf = (off) => inclusionChances({ on: [], off }, slots, [{ mostOn: slots, chance: 1 }]).off;
  const spread = chancesOf(Array.from({ length: 1000 }, (_, index) => 10 ** ((index % 25) - 12)));
  expect(spread.reduce((sum, chance) => sum + chance)).toBeCloseTo(slots, 11);
  expect(chancesOf(new Array(1000).fill(7))[0]).toBeCloseTo(slots / 1000, 14);
});

test("a very rare item keeps its digits", async () => {
  const [offered] = await column("offered", "ODDS", [{ id: "rare", weight: 1e-15 }, ...plainItems(3)], '"offer",2');
  expect(offered / 1e-15).toBeCloseTo(1 / 3 + 1 / 2, 10);
});

test("what is owned may be a list, a range or a setting, with copies", async () => {
  const cells = cellsOf(ELEMENTS).map((row, index) => [...row, null, ["fire", null, "FIRE", "ice"][index] ?? null]);
  const inRange = await evaluate('=DRAFT.ODDS(A1:E5,G1:G5,"brotato")', { cells });
  expect(inRange.slice(1).map((row) => row[1])).toEqual(near([12.1, 6.05, 11, 10]));
  expect(await call("ODDS", ELEMENTS, '"fire:2; ice","brotato"')).toEqual(inRange);
  expect(await call("ODDS", ELEMENTS, '"brotato","owned","fire,fire,ice"')).toEqual(inRange);
});

describe("key cards", () => {
  const pool = [
    { id: "last stand", weight: 1, when: "hp<=1", boost: 20 },
    { id: "slick", weight: 2, when: "tag.fire>=2" },
    { id: "late", weight: 3, when: "pick>=unlock", unlock: 3 },
    { id: "torch", weight: 4, tags: "fire", boost: "1/(1+copies)", heal: -2 },
  ];

  test("a boost applies while its condition holds, and a condition alone is a gate", async () => {
    expect(await weights(pool, '"hp",50')).toEqual([1, 0, 0, 4]);
    expect(await weights(pool, '"hp",1,"pick",3')).toEqual([20, 0, 3, 4]);
    expect(await weights(pool, '"torch:2","hp",50')).toEqual([1, 2, 3, 2]);
  });

  test("a setting may follow the run, and sum a column over what is held", async () => {
    expect((await weights(pool, '"torch","hp","5+total.heal"'))[0]).toBe(1);
    expect((await weights(pool, '"torch","hp","2×total.heal÷100"'))[0]).toBe(20);
    expect((await weights(pool, '"torch:2","hp","start+total.heal","start",5'))[0]).toBe(20);
  });

  test("pure draws drop the boosts and keep the gates", async () => {
    expect(await weights(pool, '"torch","hp",1,"pure",TRUE')).toEqual([1, 0, 0, 4]);
  });

  test("a setting may be a word", async () => {
    const modes = [{ id: "curse", weight: 1, when: 'mode="hard"' }, ...plainItems(3)];
    expect((await weights(modes, '"mode=hard"'))[0]).toBe(1);
    expect((await weights(modes, '"mode=easy"'))[0]).toBe(0);
  });
});

test("a school is a starting point that later settings change", async () => {
  expect(await weights(ELEMENTS, '"fire","smart"')).toEqual([15, 75, 1, 10]);
  expect(await weights(ELEMENTS, '"fire","survivors"')).toEqual([10, 5, 10, 10]);
  expect(await weights(ELEMENTS, '"fire","survivors","synergy",2')).toEqual([20, 10, 10, 10]);
  expect((await column("offered", "ODDS", ELEMENTS, '"fire","survivors; offer=1"'))[1]).toBe(1);
  expect(await weights(ELEMENTS, '"fire","smart","reroll",1')).toEqual([18, 90, 1, 10]);
});

test("hades settles on four sources, and favours a duo whose parts are held", async () => {
  const gods = ["zeus", "athena", "ares", "poseidon", "artemis"].map((god) => ({ id: god, weight: 1, source: god }));
  const pool = [...gods, { id: "duo", weight: 1, source: "zeus,athena", requires: "zeus,athena" }];
  expect(await weights(pool, '"zeus,ares,poseidon","hades"')).toEqual([1, 1, 1, 1, 1, 0]);
  expect(await weights(pool, '"zeus,ares,poseidon,athena","hades"')).toEqual([1, 1, 1, 1, 0.01, 10]);
});

test("a weight is explained, in either language", async () => {
  const why = (language) => column("why", "ODDS", ELEMENTS, '"fire","columns","id,why"', { language });
  expect(await why("en")).toEqual([
    "base 10 × 1.5 (synergy: fire)",
    "base 5 × 1.5 (synergy: fire) × 10 (combo: fire)",
    "base 10 × 0.1 (clash: fire)",
    "base 10",
  ]);
  expect((await why("zh"))[2]).toBe("基础 10 × 0.1（互斥：fire）");
});

test("Chinese headers, mappings, numeric ids and disabled rows are read", async () => {
  const pool = [
    { 名称: "火塔", 序号: 1001, 稀有度: 1, 标签: "火" },
    { 名称: "#旧", 序号: 1000, 稀有度: 1 },
    { 名称: "油浸", 序号: 1002, 稀有度: 2, 标签: "火，油", 前置: 1001 },
    { 名称: "箭塔", 序号: 1003, 稀有度: 4 },
  ];
  const rest = '1001,"map.id","序号","map.weight","8/稀有度","columns","id,weight","lang","zh"';
  expect(await call("ODDS", pool, rest)).toEqual([
    ["编号", "权重"],
    [1001, 12],
    [1002, 60],
    [1003, 2],
  ]);
});
