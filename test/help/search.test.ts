import { expect, test } from "vitest";
import { DECLARATIONS, REGISTRY } from "../../src/families/catalog";
import { searchFunctions } from "../../src/pane/functions/search";

const found = (query) =>
  searchFunctions(REGISTRY.topics, query).flatMap(({ functions }) => functions.map(({ name }) => name));

test("with no query, every function is listed once", () => {
  expect(found("").sort()).toEqual(DECLARATIONS.map(({ name }) => name).sort());
});

test("a function's own name finds it first, however it is typed", () => {
  for (const { name } of DECLARATIONS) expect(found(name.toLowerCase())[0]).toBe(name);
  expect([found("=TTK(")[0], found("ＴＴＫ")[0]]).toEqual(["TTK", "TTK"]);
});

test.each([
  ["保底", ["PITY.RATE", "PITY.BASE", "PITY.TRIES", "PITY.DIST", "OPTIMALN"], "EHP"],
  ["ttk", ["TTK", "SIMTTK", "TTK.HITS", "TTK.DIST"], "GINI"],
  ["crit", ["DYNCRIT", "DYNCRIT.SEQ", "SIMDPS"], "STORY.SIM"],
  ["有效生命", ["EHP"], "DMG"],
  ["exact kill", ["TTK.HITS", "TTK.DIST"], "SIMTTK"],
  ["肉鸽", ["DRAFT.ODDS", "DRAFT.SIM"], "FIGHT"],
])("%s finds %j and not %s", (query, wanted, unwanted) => {
  expect(found(query)).toEqual(expect.arrayContaining(wanted));
  expect(found(query)).not.toContain(unwanted);
});

test("a match in the name comes before one in the help, and a query is no pattern", () => {
  expect(found("crit")[0]).toBe("DYNCRIT");
  expect(found(".*[")).toEqual([]);
});

test.each([
  ["time to kill", "SIMTTK"],
  ["Time-to-kill?", "SIMTTK"],
  ["effective health", "EHP"],
  ["penetration", "DMG"],
  ["dot", "SIMDPS"],
  ["gacha", "GACHA.RATES"],
  ["drop rate", "LOOT.YIELD"],
  ["掉率", "LOOT.YIELD"],
  ["穿透", "DMG"],
  ["抽卡", "GACHA.TRIES"],
  ["magazine", "SIMDPS"],
  ["战力", "FIGHT.POWER"],
  ["difficulty curve", "FIGHT.STAGES"],
])("%s finds %s first", (query, name) => expect(found(query)[0]).toBe(name));

test("each term leads first to the function that claims it", () => {
  for (const [name, terms] of REGISTRY.topics.flatMap(({ answers = {} }) => Object.entries(answers))) {
    for (const term of terms.split(",")) expect(found(term)[0], term).toBe(name);
  }
});

test.each([
  ["抽卡", "PITY.TRIES"],
  ["gacha", "PITY.TRIES"],
  ["护甲", "EHP"],
  ["armour", "DMG.REDUCTION"],
  ["秒伤", "SIMDPS"],
  ["goal seek", "SIM.SOLVE"],
])("the trade's word %s finds %s", (query, name) => expect(found(query)).toContain(name));
