import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check, family } from "../cli/in-process";
import { evaluateOn as on, evaluateWithZeros as inExcel, recordsOf } from "../support/evaluate";
import { NO_SAMPLES, samplesIn } from "../support/samples";

const _ = null;
const BOSS = [
  ["group", "entry", "weight", "chance", "min", "max", "picks"],
  ["boss", "gold", _, 1, 10, 30],
  ["boss", "gear", _, 0.4, 1, 2],
  ["boss", "mount", _, 0.001],
  ["gear", "nothing", 50, _, _, _, 2],
  ["gear", "helm", 30],
  ["gear", "boots", 15],
  ["gear", "rare", 5],
  ["rare", "blade", 1],
  ["rare", "helm", 3],
];
const SET = '"boss","helm,boots,blade"';

const yields = async (cells, rest) =>
  Object.fromEntries(recordsOf(await on(cells, "LOOT.YIELD", rest)).map((row) => [row.item, row]));

test("yields pass through nested groups", async () => {
  const all = await yields(BOSS, '"boss"');
  expect(Object.keys(all)).toEqual(["gold", "mount", "helm", "boots", "blade"]);
  expect(all.helm).toEqual({
    item: "helm",
    mean: expect.closeTo(0.405, 12),
    chance: expect.closeTo(0.2736910107421875, 12),
  });
  expect((await yields(BOSS, '"boss","rolls",1000')).mount.chance).toBeCloseTo(1 - 0.999 ** 1000, 12);
});

test("a number that may be a group or an item is asked about, unless the header or the numbers tell", async () => {
  const drops = (header, other) => [
    ["group", header, "weight"],
    [201, 101, 1],
    [201, other, 1],
    [101, 7, 1],
  ];
  const itemsOf = async (cells, rest = "") => Object.keys(await yields(cells, `201${rest}`));
  expect(JSON.stringify(await on(drops("ItemID", 102), "LOOT.YIELD", "201"))).toMatch(/B2.*like the item 102/);
  expect(await itemsOf(drops("ItemID", 102), ',"nested",FALSE')).toEqual(["101", "102"]);
  expect(await itemsOf(drops("ItemID", 102), ',"nested","yes"')).toEqual(["7", "102"]);
  expect(await itemsOf(drops("entry", 102))).toEqual(["7", "102"]);
  expect(await itemsOf(drops("ItemID", 5002))).toEqual(["7", "5002"]);
});

test.each([
  [SET, 68.111412],
  [`${SET},"stat","p90"`, 155],
  [`${SET},"stat","err"`, 0],
  [`${SET},"stat","days","per_day",4`, 68.111412 / 4],
  ['"boss",B4,"stat","median"', 693],
  ['"boss","mount","stat","within","budget",100', 1 - 0.999 ** 100],
  ['"boss","gold:30","stat","max"', 3],
])("LOOT.COLLECT with %s", async (rest, figure) => expect(await on(BOSS, "LOOT.COLLECT", rest)).toBeCloseTo(figure, 5));

test("a set that is too large is simulated, with an error that covers the truth, whatever the order of the rows", async () => {
  const rows = Array.from({ length: 30 }, (_, item) => ["box", `card${item}`, 1]);
  const collect = (cells, more = "") =>
    on([["group", "entry", "weight"], ...cells], "LOOT.COLLECT", `"box",B2:B31,"runs",1000${more}`);
  const [mean, error] = [await collect(rows), await collect(rows, ',"stat","err"')];
  expect(Math.abs(mean - rows.reduce((sum, __, held) => sum + 30 / (30 - held), 0))).toBeLessThan(1.5 * error);
  expect(await collect(rows.toReversed())).toBe(mean);
});

test("a studio's headers are read, with a group written once and 0 for nothing", async () => {
  const cells = [
    ["ID", "掉落组ID", "物品ID", "掉落权重", "数量"],
    [1, 9001, 101, 25, 2],
    [2, _, 0, 75, 0],
  ];
  expect(await yields(cells, "9001")).toEqual({ 101: { item: 101, mean: 0.5, chance: 0.25 } });
});

test("where blanks arrive as 0, a group written once holds in a trial too, and a 0 in min is asked about", async () => {
  const table = [
    ["group", "entry", "weight", "min"],
    ["box", "a", 1, 1],
    [0, "b", 3, 1],
  ];
  const [, [, value]] = await inExcel(table, "SIM.SOLVE", "per_day", "days", 2, "wanted=a; per_day=1");
  expect(value).toBeCloseTo(2, 8);
  expect((await inExcel(table.with(2, [0, "b", 3, 0]), "LOOT.YIELD", "box")).message).toMatch(/min .* is blank or 0/);
});

describe("a refusal names the cell", () => {
  const header = ["group", "entry", "weight", "chance", "min", "max", "picks"];
  test.each([
    [[header, ["a", "b", 1], ["b", "a", 1]], /a \(B3\) closes a circle.*a → b → a/],
    [[header, ["a", "x", _, 1.5], ["a", "y", _, 0.5]], /chance \(D2\) is 150%/],
    [
      [
        ["group", "entry", "chance"],
        ["a", "x", 30],
      ],
      /chance\/100".*map.weight=chance/,
    ],
    [[header, ["a", "x", _, 3000]], /chance\/10000"/],
    [[header, ["a", "x", 1, _, 5, 2]], /max \(F2\) is 2/],
    [[header, ["a", "x", 1, _, 1, 1, 2], ["a", "y", 1, _, 1, 1, 3]], /picks \(G3\) is 3/],
    [[header, ["b", "x", 1]], /no group named "a"/],
    [
      [
        ["掉落组", "物品", "概率"],
        ["a", "x", 0.7],
        ["a", "y", 0.3],
      ],
      /概率 \(C1\).*map.weight=概率/,
    ],
    [
      [
        ["group", "entry", "weight", "掉落类型"],
        ["a", "x", 1, 1],
        ["a", "y", 1, 2],
      ],
      /掉落类型 \(D1\) is not read/,
    ],
    [
      [
        ["group", "物品1", "权重1", "物品2", "权重2"],
        ["a", "x", 1, "y", 2],
      ],
      /map.entry=\[物品#\]/,
    ],
  ])("%j", async (cells, message) => expect((await on(cells, "LOOT.YIELD", '"a"')).message).toMatch(message));

  test("of a wanted item that cannot come", async () => {
    expect((await on(BOSS, "LOOT.COLLECT", '"gear","mount"')).message).toMatch(
      /mount \(B4\) is wanted, but never drops/,
    );
    expect((await on(BOSS, "LOOT.COLLECT", '"boss","hlem"')).message).toMatch(/Did you mean "helm"/);
  });
});

test("Solve finds the weight that makes a set take 30 days", async () => {
  const settings = '"group","boss","wanted","helm,boots,blade","per_day",3';
  const [{ value }] = recordsOf(await on(BOSS, "SIM.SOLVE", `"blade.weight","days",30,${settings}`));
  expect(await on(BOSS.with(8, ["rare", "blade", value]), "LOOT.COLLECT", SET)).toBeCloseTo(90, 6);
});

test("a field that is named alone changes in each item's own row", async () => {
  const pair = [BOSS[0].slice(0, 3), ["g", "a", 1], ["g", "b", 9]];
  const solved = recordsOf(await on(pair, "SIM.SOLVE", '"weight","yield",0.25'));
  expect(solved.map(({ value }) => value)).toEqual([expect.closeTo(3, 4), expect.closeTo(1 / 3, 4)]);
  const weighed = recordsOf(await on(pair, "SIM.WEIGHTS", '"stat","yield"'));
  expect(weighed.map(({ gain }) => gain)).toEqual([2 / 11 - 0.1, 10 / 11 - 0.9].map((gain) => expect.closeTo(gain, 9)));
  const [, [, ofTwoRows]] = await on(BOSS, "SIM.SWEEP", '"weight",{1},"only","helm"');
  expect(ofTwoRows.message).toMatch(/has no one row/);
});

test("a sweep takes a drop table for one, though it has weights like a draft's pool", async () => {
  const spill = await on(BOSS, "SIM.SWEEP", '"rare.helm.weight",{1,3},"only","blade"');
  expect(spill[1]).toEqual(["blade", expect.closeTo(0.03, 12), expect.closeTo(0.015, 12)]);
});

test("rows for several levels are not taken for one table, though an item may have a level of its own", async () => {
  const yieldOf = (header, second, more = "") =>
    on(
      [
        ["group", "entry", "weight", header],
        ["a", "x", 1, 1],
        ["a", second, 3, 2],
      ],
      "LOOT.YIELD",
      `"a"${more}`,
    );
  expect((await yieldOf("level", "x")).message).toMatch(/level .*is not read, but it may change how rows drop/);
  expect((await yieldOf("MinLevel", "y")).message).toMatch(/MinLevel .*is not read/);
  expect((await yieldOf("level", "x", ',"where","level=2"'))[1]).toEqual(["x", 1, 1]);
  expect((await yieldOf("level", "y"))[1]).toEqual(["x", 0.25, 0.25]);
});

describe("check", () => {
  async function findings(rows) {
    const file = join(mkdtempSync(join(tmpdir(), "drops-")), "table.csv");
    writeFileSync(file, rows.map((row) => BOSS[0].map((__, column) => row[column]).join()).join("\n"));
    return (await check([file])).json.map(({ cell, message }) => `${cell} ${message}`).join("\n");
  }

  test("finds nothing in a sound table", async () => expect(await findings(BOSS)).toBe(""));

  test.each([
    [[...BOSS, ["gear", "cape", 0]], /B11 cape .* can never drop/],
    [[...BOSS, ["gems", "ruby", 1]], /A11 No row leads to the group gems/],
    [BOSS.with(7, ["gear", "raer", 5]), /B8 raer .* Did you mean "rare"/],
    [[...BOSS, ["rare", "boss", 1]], /B11 boss .* closes a circle/],
    [
      [BOSS[0], ...[9001, 9002, 9003, 11, 12].map((entry) => [1, entry, 1]), [9001, 13, 1], [9002, 14, 1]],
      /B4 9003 .* looks like a group/,
    ],
  ])("finds what is amiss: %#", async (rows, finding) => expect(await findings(rows)).toMatch(finding));
});

test("a shipped game's table of numbered columns is asked about, and then runs untouched", async ({ skip }) => {
  const folder = samplesIn("tables").ninechronicles;
  skip(!folder, NO_SAMPLES);
  const files = [`${folder}/SummonSheet.csv`];
  expect((await family("loot", files)).said).toMatch(/entry=\[recipe#ID\][^]*weight=\[recipe#ratio\]/);
  const { json } = await family("loot", files, {
    set: ["group=10001"],
    map: ["entry=[recipe#ID]", "weight=[recipe#ratio]"],
  });
  expect(json[0]).toEqual({ item: 173, mean: 100 / 9999, chance: 100 / 9999 });

  const runes = (...set) =>
    family("loot", files, { set: ["group=20001", ...set], map: ["entry=[recipe#ID]", "weight=[recipe#ratio]"] });
  expect(await runes()).toMatchObject({ json: undefined, said: expect.stringContaining("Set nested to yes") });
  expect((await runes("nested=no")).json).toContainEqual({ item: 10001, mean: 0.185, chance: 0.185 });
});

describe("a drop table as designers keep it", () => {
  const HEADER = ["group", "item", "weight"];
  const PAIR = [HEADER, ["b", "x", 10], ["b", "z", 30]];
  const refusal = async (cells) => (await on(cells, "LOOT.YIELD", '"b"')).message;

  test.each([
    [_, "Total"],
    ["b", "小计"],
  ])("a total under %s, %s is no item", async (group, label) => {
    expect(await yields([...PAIR, [group, label, 40]], '"b"')).toEqual(await yields(PAIR, '"b"'));
  });

  test.each([
    ["min_qty", "min"],
    ["奖励数量", "min"],
    ["RewardCount", "min"],
    ["qty_max", "max"],
    ["最大个数", "max"],
    ["rolls", "picks"],
  ])("%s is asked about as %s", async (header, field) => {
    expect(await refusal(PAIR.map((row, at) => [...row, at ? 3 : header]))).toContain(`may mean ${field}`);
  });

  test("shares that are worked out beside the weights are not dropped a second time", async () => {
    const cells = PAIR.map((row, at) => [...row, ["probability", 0.25, 0.75][at]]);
    expect(await refusal(cells)).toMatch(/each weight's share of its group.*ignore=probability/);
    expect((await yields(cells, '"b","ignore","probability"')).x.mean).toBe(0.25);
  });

  test("a numbered slot whose item is 0 is an empty draw, if it has a weight", async () => {
    const cells = [
      ["group", "item1", "w1", "item2", "w2", "item3", "w3"],
      ["b", 5001, 25, 0, 75, 0, 0],
    ];
    expect((await yields(cells, '"b","map.entry","[item#]","map.weight","[w#]"'))[5001].mean).toBe(0.25);
  });

  test("a weight of no drop at all is asked about", async () => {
    expect(await refusal(PAIR.map((row, at) => [...row, at ? 900 : "NoDrop"]))).toMatch(
      /NoDrop.*may change how rows drop/,
    );
  });

  test("an amount that is a range is sent to min and max", async () => {
    expect(await refusal(PAIR.map((row, at) => [...row, at ? "10-30" : "count"]))).toMatch(/columns min and max/);
  });
});

describe("a 0", () => {
  const box = (picks, more = _) => [
    ["group", "entry", "weight", "chance", "picks"],
    ["box", "helm", 1, _, picks],
    ["box", "gold", _, 0.5, more],
  ];

  test("under picks draws nothing, unless another row of the group gives a number", async () => {
    expect((await yields(box(0), '"box"')).helm).toMatchObject({ mean: 0, chance: 0 });
    expect((await on(box(0), "LOOT.COLLECT", '"box","helm"')).message).toMatch(/helm .* never drops/);
    expect((await yields(box(0, 3), '"box"')).helm.mean).toBe(3);
    expect((await yields(box(_), '"box","map.picks","[picks]*2"')).helm.mean).toBe(1);
  });

  test("under picks is asked about where it may be a blank, and the group draws", async () => {
    expect((await inExcel(box(0), "LOOT.YIELD", "box")).message).toMatch(/picks .* is blank or 0/);
    expect(await inExcel(box(2), "LOOT.COLLECT", "box", "helm")).toBe(1);
    expect((await inExcel(box("never"), "LOOT.YIELD", "box"))[1]).toEqual(["helm", 0, 0]);
  });

  test("under max is none beside a min, and is not taken for 1 without one", async () => {
    const gold = (min) => [
      ["group", "entry", "chance", "min", "max"],
      ["box", "gold", 1, min, 0],
    ];
    expect((await yields(gold(5), '"box"')).gold.mean).toBe(5);
    expect((await inExcel(gold(5), "LOOT.YIELD", "box"))[1]).toEqual(["gold", 5, 1]);
    expect((await on(gold(_), "LOOT.YIELD", '"box"')).message).toMatch(/max \(E2\) is 0/);
  });

  test("for rolls is not taken for one roll", async () => {
    expect((await on(BOSS, "LOOT.YIELD", '"boss","rolls",0')).message).toMatch(/rolls .*is 0/);
  });

  const numbered = (header, ...groups) => [
    [header, "entry", "weight"],
    ...groups.map((id, at) => [id, `item${at}`, 1]),
  ];

  test("names the group 0, as an argument and through a mapping", async () => {
    expect(Object.keys(await yields(numbered("group", 1, 1, 0), "0"))).toEqual(["item2"]);
    expect(Object.keys(await yields(numbered("bag", 1, 1, 0), '1,"map.group","bag"'))).toEqual(["item0", "item1"]);
    expect((await on(numbered("group", 1, 1), "LOOT.YIELD", "0")).message).toMatch(/no group named "0"/);
  });

  test("among numbered groups is the group 0 or is asked about, where it may be a blank", async () => {
    expect(await inExcel(numbered("group", 0, 0, 1), "LOOT.COLLECT", 0, "item1")).toBe(2);
    expect((await inExcel(numbered("group", 1, 1, 0), "LOOT.YIELD", 1)).message).toMatch(/group .* is blank or 0/);
    expect(await inExcel(numbered("group", 1, 1, "0"), "LOOT.COLLECT", 0, "item2")).toBe(1);
  });
});

describe("a column that changes the drops is not passed over", () => {
  const beside = (header, first, second, entry = 12) => [
    ["掉落组", "道具ID", "权重", "数量", header],
    [900, 11, 10, 2, first],
    [900, entry, 30, 1, second],
  ];

  test.each([
    ["Always", 1, 0],
    ["DailyLimit", 3, 0],
    ["每日上限", 3, 0],
    ["Enabled", 1, 0],
    ["是否启用", "是", "否"],
    ["是否重复", 0, 0],
    ["概率类型", 1, 2],
    ["sub_group", _, 901],
    ["子掉落组", _, 901],
    ["GroupChance", 0.5, 0.5],
    ["掉落个数", 2, 2],
    ["总权重", 1000, 1000],
    ["道具类型", 1, 2, 11],
  ])("%s", async (...column) => {
    expect((await on(beside(...column), "LOOT.YIELD", "900")).message).toContain(`${column[0]} (E1) is not read`);
  });

  test.each([
    ["Enabled", 1, 1],
    ["是否重复", 1, 1],
    ["总权重", 40, 40],
    ["道具类型", 1, 2],
  ])("but %s of %s and %s changes nothing", async (...column) => {
    expect((await yields(beside(...column), "900"))[11].mean).toBe(0.5);
  });

  test("and one that where names still gives its field", async () => {
    const cells = beside("备注", _, _);
    expect((await yields(cells, '900,"where","数量>1"'))[11].mean).toBe(2);
  });
});

test("odds of one in N, and the ends of a range, are offered as what they are", async () => {
  const odds = [
    ["group", "item", "Drop Chance (1 in X)"],
    ["boss", "helm", 128],
  ];
  const [setting] = /"map\.[^"]*"/.exec((await on(odds, "LOOT.YIELD", '"boss"')).message);
  expect((await yields(odds, `"boss",${setting}`)).helm.chance).toBe(1 / 128);
  const range = [
    ["group", "item", "weight", "min_num", "max_num"],
    ["string", "string", "int", "int", "int"],
    ["掉落组", "道具", "权重", "最小", "最大"],
    ["boss", "gold", 1, 1, 3],
  ];
  expect((await on(range, "LOOT.YIELD", '"boss"')).message).toContain('one of: "map.min=min_num";');
});
