import { read } from "../support/family";
import { expect, test } from "vitest";
import { evaluate } from "../support/evaluate";
import { call, cellsOf, ELEMENTS, plainItems } from "./helpers";

const changed = (id, change) => ELEMENTS.map((item) => (item.id === id ? { ...item, ...change } : item));

async function expectRefusal(name, items, rest, words, error = "#VALUE!") {
  expect(await call(name, items, rest)).toEqual({ error, message: expect.stringContaining(words) });
  expect((await call(name, items, rest, { language: "zh" })).message).toMatch(/\p{Script=Han}/u);
}

test.each([
  ["a negative weight", changed("ice", { weight: -1 }), "Item ice: weight (B4) is -1. Use 0 or more."],
  ["a weight that is a word", changed("ice", { weight: "rare" }), 'weight (B4) is "rare"'],
  ["an error in a cell", changed("ice", { tags: { error: "#REF!" } }), "tags (C4) holds the error #REF!"],
  [
    "a dangling requires",
    changed("oil", { requires: "fier" }),
    'oil (A3) requires "fier", which is no id in the pool. Did you mean "fire"?',
  ],
  [
    "a circular requires",
    changed("fire", { requires: "oil" }),
    "circular, so none of these can come first: fire (A2), oil (A3).",
  ],
  ["an item that requires itself", changed("fire", { requires: "fire" }), "can come first: fire (A2)."],
  ["an id used twice", changed("ice", { id: "FIRE" }), "FIRE (A4) has the same id as fire (A2)"],
  ["a missing id", changed("ice", { id: undefined }), "A row has no id (A4)"],
  ["too few rows", ELEMENTS.slice(0, 2), "too small for an offer of 3: it ends at oil (A3)"],
  ["too few rows with a weight", changed("ice", { weight: 0 }).slice(0, 3), "weigh 0 or are locked: ice (A4)"],
  ["part of a copy", changed("ice", { max: 1.5 }), "max (F4) is 1.5"],
  ["a broken condition", changed("ice", { when: "pick>" }), 'when (F4): in "pick>"'],
  ["a condition over a missing setting", changed("ice", { when: "hp<10" }), '"hp" is neither a column nor a setting'],
  ["a condition over a misspelt tag", changed("ice", { when: "tag.fier>1" }), 'Did you mean "tag.fire"?'],
  ["a negative boost", changed("ice", { boost: "pick-5" }), "boost (F4) is -4"],
])("%s is named by every function", async (_, items, words) => {
  for (const name of ["ODDS", "SIM", "LOG"]) await expectRefusal(name, items, "", words);
});

test.each([
  ["ODDS", '"fier"', 'owned names "fier", which is no id in the pool. Did you mean "fire"?'],
  ["ODDS", '"fire:2","max",1', "more copies of fire (A2) than its max of 1"],
  ["ODDS", '"fire","synergey",2', 'Did you mean "synergy"?'],
  ["ODDS", '"synergy",{1,2}', "single values"],
  ["ODDS", '"school","spire"', "survivors, brotato, hades, smart"],
  ["SIM", '"build","oill"', 'Did you mean "oil"?'],
  ["SIM", '"player","chase"', "no build is named"],
  ["SIM", '"guarantee","ice"', 'as in "ice:3"'],
  ["SIM", '"guarantee","tower:3"', 'names "tower"'],
  ["SIM", '"offer=1; guarantee=ice:1,oil:9"', "more than offers of 1 can be sure to keep"],
  ["SIM", '"hades","pity",10', '"guarantee","boon:11"'],
  ["SIM", '"off_build",20', "Did you mean 20%?"],
  ["SIM", '"offer",21', "Use 20 or less"],
  ["SIM", '"stat=completion; by=21"', "a run has 20 picks"],
  ["SIM", '"stat","dps"', "completion, completion_err"],
  ["SIM", '"runs=10000000; picks=1000; rerolls=100; boost=2"', "past the limit"],
  ["LOG", '"snowball=1; synergy=1000; picks=200"', "grows too large"],
  ["ODDS", '"when=hp<3; hp=d6"', "exact odds cannot roll dice"],
  ["LOG", '"when=hp<3; hp=mp+1; mp=hp+1"', "circular"],
])("DRAFT.%s refuses %s", (name, rest, words) => expectRefusal(name, ELEMENTS, rest, words));

test("weights that no bag can hold are refused", () =>
  expectRefusal("SIM", changed("ice", { weight: 0.001 }), '"bag",TRUE', "over 1000 tickets"));

test("a guarantee of items that weigh nothing is refused", () =>
  expectRefusal("SIM", changed("ice", { weight: 0 }), '"guarantee","ice:2"', "every such item weighs 0"));

test.each([
  ["completion", "no build to complete"],
  ["off_build", "Tag the items"],
  ["variety", "Raise runs"],
])("%s may have no answer", (stat, words) =>
  expectRefusal("SIM", plainItems(3), `"runs=1; stat=${stat}"`, words, "#N/A"),
);

test("an array in the formula is named by row, and a header alone is no pool", async () => {
  expect((await evaluate('=DRAFT.ODDS({"id","weight";"a",1;"b",-2})')).message).toContain("row 3, column 2");
  expect((await evaluate('=DRAFT.ODDS({"id","weight"})')).message).toContain("No pool was found");
  expect((await evaluate("=DRAFT.SIM({1,2;3,4})")).message).toContain("No pool was found");
});

test("a weight of 0 is asked about where it may be a blank", () => {
  const pool = { sheet: "Pool", top: 0, left: 0, cells: cellsOf(changed("ice", { weight: 0 }), 0) };
  expect(() => read("draft", { pool }, {}, true)).toThrow("weight (B4) is blank or 0");
});
