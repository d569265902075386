import { expect, test } from "vitest";
import { xlsxOf } from "../support/xlsx";
import { scratchCommand } from "./command";
import { check } from "./in-process";

const { critsheet, save, path } = scratchCommand();

async function findings(sheets, options?) {
  save("book.xlsx", xlsxOf(sheets));
  const { json } = await check(path("book.xlsx"), options);
  return json.map(({ sheet, cell, kind, severity }) => `${sheet}!${cell} ${kind} ${severity}`);
}
const column = (header, values) => [["id", header], ...values.map((value, index) => [index + 1, value])];
const BUFFS = column("name", ["burn", "chill", "stun", "slow"]);

test("a clean table has none, whatever way it spells its numbers", async () => {
  const rows = [
    ["id", "atk", "mult", "cd", "crit_rate"],
    [1, "1,200", "level/10+bonus", "300ms", "２０％"],
    [2, "2d6", 1.5, 0, null],
  ];
  expect(await findings({ Skills: rows })).toEqual([]);
});

test("each kind is found at its cell", async () => {
  const rows = [
    ["Id", "Percent", "CD", "Dodge", "Exp", "BuffIds"],
    ["int", "int", "float", "float", "int", "int[]"],
    [1, 120, 1, 0.1, 10, "1;2"],
    [2, 150, -3, 0.2, "十", 0],
    ["1", 300, "soon", 25, 2.5, "3*10|44"],
    [4, 100, 1, 0.1, { error: "#REF!" }, 4],
  ];
  expect(await findings({ Skills: rows, BuffConfig: BUFFS })).toEqual([
    "Skills!B1 unclear error",
    "Skills!C4 impossible error",
    "Skills!E4 not_a_number error",
    "Skills!A5 duplicate_id error",
    "Skills!C5 not_a_number error",
    "Skills!D5 impossible error",
    "Skills!E5 impossible error",
    "Skills!F5 dangling_id error",
    "Skills!E6 not_a_number error",
  ]);
});

test("a slipped digit is an outlier, and a steep curve is not", async () => {
  expect(await findings({ S: column("gold", [90, 100, 1100, 105, 95, 120, 80, 11, 100, 110]) })).toEqual([
    "S!B4 outlier warning",
    "S!B9 outlier warning",
  ]);
  expect(
    await findings({
      S: column(
        "hp",
        Array.from({ length: 20 }, (_, power) => 10 ** power),
      ),
    }),
  ).toEqual([]);
});

const HP = [900, 1000, 1200, 1100, 2400, 1400, 2600, 1200, 1500, 2800, 1600, 3000];
/** Twelve monsters, and then one with that HP, attack, kind and name. */
const monsters = (...last) => [
  ["id", "hp", "atk", "kind", "name"],
  ...HP.map((hp, at) => [at + 1, hp, 90 + 8 * at, ["beast", "undead"][at % 2], `monster ${at}`]),
  [13, ...last],
];

test.each([
  ["a boss that hits harder too", monsters(30_000, 380, "beast", "Ignis")],
  ["a boss of a kind of its own", monsters(30_000, 150, "dragon", "Ignis")],
  ["a boss that is called one", monsters(30_000, 150, "beast", "火焰首领")],
  ["a value that no slipped digit explains", column("chance", [...Array(9).fill(100), 20])],
  ["a value that several rows share", column("chance", [...Array(80).fill(100), 10, 10, 10])],
  ["a heap of gold among single items", column("RewardCount", [1, 1, 2, 1, 3, 1, 1, 2, 1000])],
  [
    "a drop table's gold and its rare mount",
    [
      ["group", "entry", "chance", "min"],
      ...[0.3, 0.2, 0.25, 0.3, 0.2, 0.25, 0.3, 0.2].map((chance, at) => ["chest", `item${at}`, chance, 1]),
      ["chest", "gold", 0.3, 100],
      ["chest", "mount", 0.002, 1],
    ],
  ],
])("%s is no outlier", async (_, rows) => expect(await findings({ S: rows })).toEqual([]));

test.each([
  ["an extra zero among like rows", monsters(24_000, 150, "beast", "wolf"), "B14"],
  ["one beside a boss", [...monsters(24_000, 150, "beast", "wolf"), [14, 60_000, 500, "dragon", "Ignis"]], "B14"],
  ["a percent typed whole", column("slow", [0.3, 0.5, 0.25, 50, 0.4, 0.2, 0.35, 0.3]), "B5"],
  ["milliseconds among seconds", column("wait", [3, 5, 4, 6, 5000, 4, 3, 5]), "B6"],
])("%s is an outlier", async (_, rows, cell) =>
  expect(await findings({ S: rows })).toEqual([`S!${cell} outlier warning`]),
);

const circle = (entry, a, b) => [
  ["group", entry, "weight"],
  [a, b, 1],
  [b, a, 1],
];

test.each([
  ["a circle of drop groups", circle("entry", 1, 2), "error"],
  ["one under a studio's headers", circle("ItemID", "boss", "gear"), "error"],
  ["what may be groups and items that are numbered apart", circle("ItemID", 1, 2), "warning"],
  [
    "a try whose chances pass 100%",
    [
      ["level", "success", "break"],
      [0, 0.9, 0.2],
    ],
    "error",
  ],
  [
    "a banner whose chances do",
    [
      ["rarity", "p", "pity"],
      ["gold", 0.3, 9],
      ["blue", 0.9],
    ],
    "error",
  ],
  [
    "a gap in a ladder, which a call may stop short of",
    [
      ["level", "success"],
      [0, 0.9],
      [2, 0.5],
    ],
    "warning",
  ],
])("in a table that no batch reads, %s is judged by how sure that is", async (_, rows, severity) => {
  expect(await findings({ S: rows })).toEqual([expect.stringMatching(`impossible ${severity}$`)]);
});

test.each([
  [
    "a ladder that ends with its top level",
    [
      ["level", "success"],
      [0, 0.9],
      [1, 0.5],
      [2, 0],
    ],
  ],
  [
    "stages whose units are in another file",
    [
      ["stage", "wave", "unit"],
      [1, 1, "imp"],
      [2, 1, "orc"],
    ],
  ],
])("%s is sound", async (_, rows) => expect(await findings({ S: rows })).toEqual([]));

test("a reference is known from Luban's type or a link, and guessed from its values", async () => {
  const luban = [
    ["##var", "id", "gives"],
    ["##type", "int", "int#ref=skill.TbBuff"],
    [null, 1, 9],
  ];
  expect(await findings({ S: luban, Buff: BUFFS })).toEqual(["S!C3 dangling_id error"]);
  expect(await findings({ S: column("foe", [1, 9]), Buff: BUFFS }, { sheet: "S", target: "Buff=[foe]" })).toEqual([
    "S!B3 dangling_id error",
  ]);
  expect(await findings({ S: column("EffectId", [1, 2, 3, 9]), Buff: BUFFS })).toEqual(["S!B5 dangling_id warning"]);
  expect(await findings({ S: column("SoundId", [1, 70, 80, 90]), Buff: BUFFS })).toEqual([]);
});

test("numbered columns are taken together, so that one does not match a table by chance", async () => {
  const listing = (second) => [
    ["id", "gift1_id", "gift2_id"],
    ...[1, 2, 3, 9].map((id, row) => [row + 1, id, second[row]]),
  ];
  expect(await findings({ S: listing([60, 70, 80, 90]), Buff: BUFFS })).toEqual([]);
  expect(await findings({ S: listing([1, 1, 2, 2]), Buff: BUFFS })).toEqual(["S!B5 dangling_id warning"]);
});

test("every table of a sheet is checked, and a transposed one at its own cells", async () => {
  const turned = [
    ["id", 1, 2, 2],
    ["atk", 10, 20, 30],
    ["cd", 1, -1, 1],
  ];
  const stacked = [...column("atk", [1, 2]), [], ...column("cd", [1, -2])];
  expect(await findings({ T: turned, S: stacked })).toEqual([
    "T!D1 duplicate_id error",
    "T!C3 impossible error",
    "S!B7 impossible error",
  ]);
});

test("the command fails on an error, names the remedy, and passes once that is given", () => {
  save("skills.csv", "id,Percent\n1,120\n2,150\n");
  expect(critsheet("check", "skills.csv")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^B1: error: .*--map 'mult=Percent\/100'/),
  });
  expect(critsheet("check", "skills.csv", "--map", "mult=Percent/100", "--json")).toMatchObject({
    status: 0,
    stdout: "[]\n",
  });
});

test("the labels of a second block beside the table are no fault, but a lone word under a gap is", async () => {
  const beside = (second) => [[1, 2], [3, 4], [5, 6], [], second, [7, 8], [9, 10]];
  const sheetWith = (second) => [
    ["id", "atk", "low", "high"],
    ...beside(second).map((cells, id) => [id + 1, 5, ...cells]),
  ];
  expect(await findings({ Skills: sheetWith(["runs", "share"]) })).toEqual([]);
  expect(await findings({ Skills: sheetWith(["ten", 3]) })).toEqual(["Skills!C6 not_a_number error"]);
});
