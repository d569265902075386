import { describe, expect, test } from "vitest";
import { check, family } from "../cli/in-process";
import { evaluateOn as on, evaluateWithZeros, recordsOf } from "../support/evaluate";
import { NO_SAMPLES, samplesIn } from "../support/samples";

const ALL_RULES = [
  ["level", "success", "great", "drop", "break", "pity", "step", "cost", "break_cost"],
  [0, 0.9, 0.05, 0, 0, 0, 0, 100, null],
  [1, 0.7, 0.05, 0, 0, 0, 0.1, 200, null],
  [2, 0.5, 0, 1, 0, 0, 0, 400, null],
  [3, 0.3, 0, 0, 0.05, 4, 0, 800, 5000],
  [4, 0.25, 0, 2, 0.1, 0, 0, 1600, 5000],
];
const PROTECTABLE = [
  ["level", "success", "drop", "break", "cost", "break_cost", "protect"],
  [0, 0.8, 0, 0, 100, 0, 500],
  [1, 0.6, 1, 0, 200, 0, 500],
  [2, 0.4, 1, 0, 400, 0, 500],
  [3, 0.3, 1, 0.1, 800, 2000, 500],
];

const costs = async (cells, rest) =>
  Object.fromEntries(recordsOf(await on(cells, "UPGRADE.COST", rest)).map((row) => [row.what, row]));
const refusal = async (cells, rest = "0,2") => (await on(cells, "UPGRADE.COST", rest)).message;

test("every rule at once gives the known figures", async () => {
  const { tries, breaks, cost } = await costs(ALL_RULES, "0,5");
  expect(Object.keys(tries)).toEqual(["what", "mean", "sd", "p50", "p90", "p99"]);
  expect([tries.mean, tries.p90, breaks.mean, cost.mean]).toEqual([
    expect.closeTo(32.14733099512277, 9),
    68,
    expect.closeTo(0.8624180727931945, 9),
    expect.closeTo(24063.94266804581, 7),
  ]);
});

test("protection is bought where it is listed, or where it pays", async () => {
  const plan = recordsOf(await on(PROTECTABLE, "UPGRADE.PLAN", "0,4"));
  expect(plan.map(({ protect }) => protect)).toEqual([false, false, false, true]);
  expect(plan[0].cost_left).toBeCloseTo(6500, 8);
  for (const protect of ['"best"', "3", '"3-9"']) {
    expect((await costs(PROTECTABLE, `0,4,"protect",${protect}`)).cost.mean).toBeCloseTo(6500, 8);
  }
  expect((await costs(PROTECTABLE, "0,4")).cost.mean).toBeGreaterThan(6500);
});

test("named costs come from columns and mappings, and a budget adds its chance", async () => {
  const cells = [
    ["强化等级", "成功率(%)", "消耗.宝石", "粉"],
    [0, 50, 3, 7],
  ];
  const rows = await costs(cells, '0,1,"map.cost.dust","粉*2","budget",6,"measure","宝石"');
  expect([rows["cost.宝石"].mean, rows["cost.dust"].mean, rows["cost.宝石"].within]).toEqual([
    6,
    28,
    expect.closeTo(0.75, 8),
  ]);
});

test("a plan that is spilled beside the ladder is not taken for a cost", async () => {
  const cells = [
    ["强化等级", "成功率", "消耗", null, "等级", "使用保护", "剩余最低消耗"],
    [0, 0.5, 10, null, 0, false, 20],
  ];
  expect((await costs(cells, "0,1")).cost.mean).toBe(20);
});

test("the order of the rows changes nothing", async () => {
  expect(await costs([ALL_RULES[0], ...ALL_RULES.slice(1).reverse()], "1,5")).toEqual(await costs(ALL_RULES, "1,5"));
});

describe("a refusal names the cell", () => {
  const header = ["level", "success", "break"];
  test.each([
    [[header, [0, 0.5, 0], [1, 0.9, 0.2]], /Level 1 \(A3\).*110%/],
    [[header, [0, 0.5, 0], [2, 0.5, 0]], /No row has level 1.*\(A2\)/],
    [[header, [1, 0.5, 0], [2, 0.5, 0]], /No row has level 0.*map.level=level-1/],
    [[header, [0, 0.5, 0], [1, 0, 0.5]], /Level 1 \(A3\) can never be passed/],
    [[header, [0, 0.5, 0], [1, 1.5, 0]], /success \(B3\) is 150%/],
    [[header, [0, 0.5, 0], [0, 0.5, 0]], /\(A3\) repeats Level 0 \(A2\)/],
    [
      [
        ["grade", ...header],
        [1, 0, 0.5],
        [1, 1, 0.5],
        [2, 0, 0.5],
        [2, 1, 0.5],
      ],
      /where=grade=1/,
    ],
    [[header, [0, 30, 0], [1, 20, 0]], /success\/100"/],
    [[header, [0, 3000, 0], [1, 2000, 0]], /success\/10000"/],
    [
      [
        ["level", "success(%)", "step"],
        [0, 30, 1],
        [1, 20, 1],
      ],
      /step \(C1\).*step\/100"/,
    ],
    [
      [
        ["level", "success", "消耗强化石"],
        [0, 0.5, 2],
        [1, 0.5, 3],
      ],
      /map.cost.强化石=消耗强化石/,
    ],
    [
      [
        ["level", "success", "降级概率"],
        [0, 0.5, 0.1],
        [1, 0.5, 0.5],
      ],
      /降级概率 \(C1\) is not read/,
    ],
    [
      [
        ["level", "success", "fail_rate"],
        [0, 0.5, 0.1],
        [1, 0.5, 0.5],
      ],
      /fail_rate \(C1\) is not read/,
    ],
  ])("%j", async (cells, message) => expect(await refusal(cells)).toMatch(message));

  test("of protection that has no price", async () => {
    expect(await refusal(ALL_RULES, '0,5,"protect",4')).toMatch(/Level 4 \(A6\).*no price/);
  });
});

test.each([
  [["level", "success"], "30%"],
  [["等级", "成功率(万分比)"], 3000],
  [["Level", "SuccessRate(%)"], 30],
  [["level", "success", "失败率"], 0.3, 0.7],
])("a chance is read in the unit that %j states", async (header, ...row) => {
  expect((await costs([header, [0, ...row]], "0,1")).tries.mean).toBeCloseTo(1 / 0.3, 10);
});

describe("Solve", () => {
  const ladder = [
    ["id", "level", "success", "drop", "cost"],
    ...Array.from({ length: 15 }, (_, level) => [level + 1, level, 0.9 - 0.035 * level, 1, 1000 * (level + 1)]),
  ];

  test.each([
    ["success", "%s"],
    ["14.success", "IF(level=14,%s,success)"],
  ])("finds the %s that makes +15 cost 1,000,000 at P90", async (field, mapping) => {
    const [{ value, achieved }] = recordsOf(await on(ladder, "SIM.SOLVE", `"${field}","cost_p90",1000000,"to",15`));
    expect(achieved).toBe(1e6);
    expect((await costs(ladder, `0,15,"map.success","${mapping.replace("%s", value)}"`)).cost.p90).toBe(1e6);
  });
});

describe("a shipped game's table", () => {
  const folder = samplesIn("tables").ninechronicles;
  const files = [`${folder}/EnhancementCostSheetV2.csv`];

  test("is asked about, and then runs untouched", async ({ skip }) => {
    skip(!folder, NO_SAMPLES);
    const asked = await family("upgrade", files);
    expect(asked.status).toBe(2);
    expect(asked.said).toMatch(/success=success_ratio\/10000[^]*great=great_success_ratio\/10000/);
    const map = ["success=(success_ratio+great_success_ratio)/10000"];
    expect((await family("upgrade", files, { map })).said).toContain('where=AND(item_sub_type="Weapon",grade=1)');
    const { json } = await family("upgrade", files, { map, set: ['where=AND(item_sub_type="Weapon",grade=3)'] });
    expect(json.map(({ mean }) => mean)).toEqual([21, 0, 1890]);
    expect((await check(files)).status).toBe(0);
  });
});

describe("what would be passed over", () => {
  const ladder = (header, value) => [
    ["level", "success", "drop", header],
    [0, 0.5, 0, value],
    [1, 0.5, 1, value],
  ];

  test.each([
    ["hard_pity", 2, /may mean pity/],
    ["强化保底", 2, /may mean pity/],
    ["break_ratio", 0.2, /may mean break/],
    ["损毁率", 0.2, /may mean break/],
    ["great chance", 0.1, /may mean great/],
    ["on_failure", "reset", /on_failure/],
    ["FailLevel", 0, /what a failure does/],
    ["IsBreak", true, /what a failure does/],
  ])("the column %s is asked about", async (header, value, message) => {
    expect(await refusal(ladder(header, value))).toMatch(message);
  });

  test("a column that bears a field's label gives the field", async () => {
    expect(await costs(ladder("Certain on try", 2), "0,2")).toEqual(await costs(ladder("pity", 2), "0,2"));
  });

  test("protection that cannot be had is refused", async () => {
    expect(await refusal(ladder("cost", 1), '0,2,"protect","all"')).toMatch(/has no price/);
    expect(await refusal(ladder("protect", 1), '0,2,"protect","12-14"')).toMatch(/no such level/);
  });

  test("a plan is not made in a currency that the tries do not cost", async () => {
    const cells = ladder("cost.gold", 1000).map((row, at) => [...row, at ? 1 : "protect"]);
    expect(await refusal(cells, '0,2,"protect","best"')).toContain("map.cost=[cost.gold]");
    expect((await on(cells, "UPGRADE.PLAN", "0,2")).message).toContain("map.cost=[cost.gold]");
    const { cost } = await costs(cells, '0,2,"protect","best","map.cost","[cost.gold]"');
    expect(cost.mean).toBeCloseTo(4002, 6);
  });
});

test("the success of a ladder can be weighed although a level is certain", async () => {
  const cells = [
    ["level", "success", "cost"],
    [0, 1, 10],
    [1, 0.5, 10],
  ];
  expect(recordsOf(await on(cells, "SIM.WEIGHTS"))[0].gain).toBeCloseTo(10 / 0.51 - 20, 9);
});

test("a break to level 0 is not taken for one to the ladder's first level", async () => {
  const ladder = (level, to) => [
    ["level", "success", "break", "break_to"],
    [level, 0.5, 0.5, to],
  ];
  expect((await on(ladder(10, 0), "UPGRADE.COST", "10,11")).message).toMatch(/break_to \(D2\) is 0/);
  expect((await on(ladder(10, null), "UPGRADE.COST", "10,11"))[1][1]).toBe(2);
  expect((await evaluateWithZeros(ladder(0, 0), "UPGRADE.COST", 0, 1))[1][1]).toBe(2);
});

describe("a level with no success", () => {
  const ladder = (drop, protect = 0) => [
    ["level", "success", "great", "drop", "cost", "protect"],
    [0, 0, 0.5, 0, 10],
    [1, 0, 0, 0, 10],
    [2, 0.25, 0, drop, 100, protect],
  ];
  const totals = async (cells, rest = "") => recordsOf(await on(cells, "UPGRADE.COST", `0,3${rest}`));

  test("stops no one who always leaps over it", async () => {
    const plain = [ladder(0)[0], [0, 0.5, 0, 0, 10], [1, 0.25, 0, 0, 100]];
    expect(await totals(ladder(0))).toEqual(recordsOf(await on(plain, "UPGRADE.COST", "0,2")));
    expect((await totals(ladder(2)))[2].mean).toBeCloseTo(480, 9);
  });

  test("is impassable if a fall leads to it, unless protection is bought", async () => {
    expect((await on(ladder(1), "UPGRADE.COST", "0,3")).message).toMatch(/Level 1 \(A3\) can never be passed/);
    expect((await totals(ladder(1, 50), ',"protect","best"'))[2].mean).toBeCloseTo(620, 9);
    expect((await on(ladder(1, 50), "UPGRADE.PLAN", "0,3")).slice(1)).toEqual([
      [0, false, 620],
      [2, true, 600],
    ]);
  });

  test("is left by a fall, which the best plan does not protect", async () => {
    const cells = [ladder(0)[0], [0, 0.5, 0.5, 0, 10], [1, 0, 0, 1, 10, 5], [2, 1, 0, 0, 100]];
    expect((await totals(cells, ',"protect","best"'))[2].mean).toBeCloseTo(130, 9);
  });
});

test("a blank level is not taken for level 0", async () => {
  const cells = [
    ["level", "success"],
    [1, 0.5],
    [null, 0.1],
  ];
  expect((await on(cells, "UPGRADE.COST", "0,2")).message).toMatch(/level \(A3\) is blank/);
});

test("a ladder by the level that a try leads to is offered its mapping", async () => {
  const cells = [
    ["目标等级", "成功率"],
    [1, 0.5],
    [2, 0.25],
  ];
  const [setting] = /"map\.[^"]*"/.exec((await on(cells, "UPGRADE.COST", "1,2")).message);
  expect((await on(cells, "UPGRADE.COST", `1,2,${setting}`))[1][1]).toBe(4);
});

test.each(["灵石数量", "need_gold", "ItemCount", "Stones", "FailAdd", "LuckyValue", "祝福值上限", "额外成功率"])(
  "%s is not passed over",
  async (header) => {
    const cells = [
      ["level", "success", "cost", header],
      [0, 0.5, 10, 1],
    ];
    expect((await on(cells, "UPGRADE.COST", "0,1")).message).toContain(`${header} (D1) is not read`);
  },
);
