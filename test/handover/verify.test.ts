import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { word } from "../../src/core/messages/phrase";
import { RATES, VERIFY_VIEWS } from "../../src/families/verify/views";
import { family } from "../cli/in-process";
import { evaluate, recordsOf } from "../support/evaluate";
import { finish, read } from "../support/family";
import { logOf, rangeOf, ratio } from "./logs";

const gridOf = (cells) => ({ log: { sheet: "Log", top: 0, left: 0, cells } });
const verified = async (cells, settings) =>
  recordsOf(await evaluate(`=DMG.VERIFY(${rangeOf(cells)},"${settings}")`, { cells }));
const said = async (cells, settings) =>
  (await finish("verify", gridOf(cells), settings)).warnings.map((each) => word(each, "en")).join("\n");
const hits = (...observed) => [["atk", "def", "observed"], ...observed.map((damage) => [1000, 300, damage])];

test("where no hit is explained, no outcome is said to have been seen", async () => {
  const { result } = await finish("verify", gridOf(hits(5, 6)), { crit_rate: 0.2 });
  expect(RATES.rows(result, []).map(({ seen }) => seen)).toEqual([undefined, undefined]);
});

test("the summary names the convention that would explain the log", async () => {
  const { result } = await finish("verify", gridOf(hits(769)));
  expect(word(VERIFY_VIEWS.summary.rows(result, [])[0].cause, "en")).toMatch(/rounding/);
});

describe("which outcome explains a hit", () => {
  test("is the one that gives its damage, and a hit that none gives is off by its distance from the nearest", async () => {
    const rows = await verified(
      hits(769, 1153, 0, 1000, 384, 800, 1150),
      "round=floor; crit_rate=20%; hit_rate=90%; pierce=5%; block=10%; block_mult=0.5",
    );
    expect(rows.map(Object.values)).toEqual([
      [2, "hit", 769, 0],
      [3, "crit", 1153, 0],
      [4, "miss", 0, 0],
      [5, "pierce", 1000, 0],
      [6, "block", 384, 0],
      [7, "none", 769, 31],
      [8, "none", 1153, -3],
    ]);
  });

  test.each([
    ["a spread, to its ends", "round=floor; spread=10%", [692, 846, 691, 847, 700.5], "hit hit none none none"],
    ["dice, and not the gaps between them", "k=300; true_dmg=2*1d3", [502, 506, 503, 508], "hit hit none none"],
    ["the decimals that the log was printed with", "k=1000", [769.23, 769.24], "hit none"],
    ["those decimals, through a formula's last bits", "k=1000", [769.23, 769.2300000000001], "hit hit"],
    ["32-bit floats", "k=1000", [Math.fround(1000 / 1.3), 769.233], "hit none"],
    ["no rounding that the rule does not state", "k=1000", [769], "none"],
    ["a tolerance", "round=floor; tolerance=1", [770, 771], "hit none"],
    ["a word for a miss", "round=floor; dodge=10%", ["闪避", 769], "dodge hit"],
  ])("allows for %s", async (_, settings, observed, outcomes) => {
    expect((await verified(hits(...observed), settings)).map(({ outcome }) => outcome).join(" ")).toBe(outcomes);
  });

  test("must be the one that the log names", async () => {
    const cells = [
      ["攻击力", "防御", "判定结果", "实际伤害"],
      [1000, 300, "暴击", 1153],
      [1000, 300, "crit", 769],
      [1000, 300, "普通", 769],
    ];
    expect((await verified(cells, "round=floor")).map(({ outcome, off }) => [outcome, off])).toEqual([
      ["crit", 0],
      ["none", -384],
      ["hit", 0],
    ]);
  });
});

describe("reading a log", () => {
  test.each(["Damage", "dmg", "伤害值"])(
    "asks whether %s is what was dealt, and then adds it to no hit",
    async (header) => {
      const cells = [
        ["atk", "def", header],
        [1000, 300, 769],
      ];
      expect((await evaluate("=DMG.VERIFY(A1:C2)", { cells })).message).toContain(`map.observed=${header}`);
      expect((await verified(cells, `round=floor; map.observed=${header}`))[0].outcome).toBe("hit");
    },
  );

  test.each([
    [hits(769, null, 769), "C3"],
    [hits(769, "lots"), "C3"],
    [
      [
        ["atk", "def"],
        [1000, 300],
      ],
      "map.observed",
    ],
  ])("names what is missing or bad", async (cells, cause) => {
    expect((await evaluate(`=DMG.VERIFY(${rangeOf(cells)})`, { cells })).message).toContain(cause);
  });

  test("gives a model that changes with any cell or setting, so that old results are known for old", () => {
    const print = (cells, settings) => JSON.stringify(read("verify", gridOf(cells), settings).model);
    const changed = hits(769).with(1, [1000, 301, 769]);
    expect(
      new Set([print(hits(769), {}), print(changed, {}), print(hits(769), { k: 5 }), print(hits(769), {})]).size,
    ).toBe(3);
  });
});

describe("the convention that would explain the misses", () => {
  const penetrating = { pen: (random) => Math.floor(80 * random()), pen_pct: 0.3 };
  const percentFirst = (row) => ratio({ atk: row.atk, def: Math.max(0, row.def * 0.7 - row.pen) });
  const crit = (random, mult) => (random() < 0.3 ? mult : 1);
  test.each([
    ["pen_order=pct_first", penetrating, { round: "floor" }, (row) => Math.floor(percentFirst(row))],
    ["round=round", {}, { round: "floor" }, (row) => Math.round(ratio(row))],
    ["round=floor", {}, {}, (row) => Math.floor(ratio(row))],
    ["round=none", {}, { round: "floor" }, (row) => +ratio(row).toFixed(2)],
    [
      "add.crit_mult=1",
      {},
      { round: "floor", crit_rate: 0.3, crit_mult: 1.5 },
      (row, random) => Math.floor(ratio(row) * crit(random, 2.5)),
    ],
    ["add.dmg_bonus=-1", {}, { dmg_bonus: 1.2 }, (row) => ratio(row) * 1.2],
    [
      "add.dmg_bonus=-dmg_bonus*dmg_taken/(1+dmg_taken)",
      {},
      { dmg_bonus: 0.2, dmg_taken: 0.3 },
      (row) => ratio(row) * 1.5,
    ],
    ["crit_rate=…", {}, {}, (row, random) => ratio(row) * crit(random, 1.5)],
    ["pen_order=pct_first; round=ceil", penetrating, {}, (row) => Math.ceil(percentFirst(row))],
  ])("is named: %s", async (remedy, fields, settings, game) => {
    const message = await said(logOf(60, game, { fields }), settings);
    expect(message.match(/With ".*", \d+ of/g)).toEqual([`With "${remedy}", 0 of`]);
  });

  test("is not named where none would", async () => {
    const message = await said(
      logOf(60, (row) => Math.floor(ratio(row, 900)), { fields: penetrating }),
      { round: "floor" },
    );
    expect(message).toMatch(/^No roll of the rule gives [^\n]*$/);
  });
});

describe("the rates", () => {
  const game =
    (hitRate, critRate, spread = 0) =>
    (row, random) =>
      random() < hitRate
        ? Math.floor(ratio(row) * (random() < critRate ? 1.5 : 1) * (1 + spread * (2 * random() - 1)))
        : 0;
  const stated = { round: "floor", hit_rate: 0.8, crit_rate: 0.25 };

  test("of a true game fit, also where a spread hides which hits are crits", async () => {
    for (let seed = 0; seed < 20; seed++) {
      const spread = seed % 2 ? 0.3 : 0;
      expect(await said(logOf(300, game(0.8, 0.25, spread), { seed: String(seed) }), { ...stated, spread })).toBe("");
    }
  });

  test.each([
    ["crit", game(0.8, 0.4), 0],
    ["miss", game(0.9, 0.22), 0],
    ["crit", game(0.8, 0.5, 0.3), 0.3],
  ])("do not fit with too many or too few of the outcome %s", async (outcome, damageOf, spread) => {
    expect(await said(logOf(1000, damageOf), { ...stated, spread })).toMatch(
      new RegExp(`^The outcome ${outcome} comes up[^\n]*$`),
    );
  });

  test("are not blamed for hits that nothing explains", async () => {
    expect(await said(logOf(500, game(0.8, 0.25)), { ...stated, k: 900 })).not.toContain("comes up");
  });

  test("name one roll on a table as the convention", async () => {
    expect(await said(logOf(1500, game(0.6, 0.5)), { ...stated, hit_rate: 0.6, crit_rate: 0.3 })).toContain(
      '"roll=table"',
    );
  });

  test("expect what a guarantee adds", async () => {
    let streak = 0;
    const cells = logOf(1000, (row, random) => {
      streak = streak >= 3 || random() < 0.1 ? 0 : streak + 1;
      return ratio(row) * (streak > 0 ? 1 : 1.5);
    });
    expect(await said(cells, { crit_rate: 0.1, pity: 4 })).toBe("");
    expect(await said(cells, { crit_rate: 0.1 })).toContain("The outcome crit");
  });
});

describe("critsheet verify", () => {
  const folder = mkdtempSync(join(tmpdir(), "critsheet-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each([
    [[769, 769], 0],
    [[769, 770, 769], 1],
    [new Array(100).fill(769), 1],
  ])("is a gate: it exits 1 for a hit or a rate that does not fit", async (observed, status) => {
    const file = join(folder, "log.csv");
    writeFileSync(file, hits(...observed).join("\n"));
    const result = await family("verify", [file], { set: ["round=floor; crit_rate=20%"] });
    expect([result.status, result.json.length]).toEqual([status, observed.length]);
  });
});

describe("a column that says yes or no to an outcome", () => {
  const flagged = (header, yes, no) => [
    ["atk", "def", "observed", header],
    ...Array.from({ length: 18 }, () => [1000, 300, 1153, yes]),
    [1000, 300, 769, no],
    [1000, 300, 1153, no],
  ];
  const SETTINGS = { crit_rate: 0.05, round: "floor" };

  test.each([
    ["crit", 1, 0],
    ["is_crit", true, false],
    ["是否暴击", "是", "否"],
  ])("is asked about under %s, and the answer checks both the hits and the rate", async (header, yes, no) => {
    const cells = flagged(header, yes, no);
    const { message } = await evaluate(`=DMG.VERIFY(${rangeOf(cells)},"crit_rate=5%")`, { cells });
    const [, formula] = /only yes or no.*map\.outcome=(IF\(.*\))/.exec(message);
    const { result } = await finish("verify", gridOf(cells), {
      ...SETTINGS,
      "map.outcome": formula.replaceAll('""', '"'),
    });
    expect(result.unexplained.map(({ row }) => row)).toEqual([19]);
    expect(result.rates.find(({ outcome }) => outcome === "crit")).toMatchObject({ seen: 0.9, fits: false });
  });

  test("may say yes in several ways", async () => {
    const cells = flagged("crit", "Yes", "No").with(1, [1000, 300, 1153, "Y"]);
    const { message } = await evaluate(`=DMG.VERIFY(${rangeOf(cells)},"crit_rate=5%")`, { cells });
    expect(message.replaceAll('""', '"')).toContain('OR(crit="Y",crit="Yes")');
  });

  test("is a chance where a mapping or its header says so", async () => {
    const unexplained = async (header, settings) =>
      (await finish("verify", gridOf(flagged(header, 1, 0)), { round: "floor", ...settings })).result.unexplained
        .length;
    expect([await unexplained("crit_rate", {}), await unexplained("crit", { "map.crit_rate": "crit" })]).toEqual([
      1, 1,
    ]);
  });
});

test("a tolerance in percent is refused, and the formula that is offered works", async () => {
  const cells = hits(775);
  expect((await evaluate(`=DMG.VERIFY(${rangeOf(cells)},"tolerance=2%")`, { cells })).message).toContain("2%*observed");
  expect((await verified(cells, "tolerance=2%*observed"))[0].outcome).toBe("hit");
});

test.each(["target_def", "defender_armor", "目标防御"])("a log's %s is asked about as the defence", async (header) => {
  const cells = hits(769).with(0, ["atk", header, "observed"]);
  expect((await evaluate(`=DMG.VERIFY(${rangeOf(cells)},"round=floor")`, { cells })).message).toContain("may mean def");
  expect((await verified(cells, `round=floor; map.def=${header}`))[0].outcome).toBe("hit");
});

describe("an outcome that the log names", () => {
  const log = (outcome, observed, rate = 0.5) => [
    ["id", "atk", "crit_rate", "outcome", "observed"],
    ["a", 100, 0.5, "hit", 100],
    ["b", 100, rate, outcome, observed],
  ];

  test.each([
    ["miss", 0, "hit_rate", 0.8],
    ["dodge", 0, "dodge", 0.2],
    ["block", 50, "block", 0.2],
  ])("is a mismatch if no setting gives it a chance: %s", async (outcome, observed, field, chance) => {
    expect(await said(log(outcome, observed), { block_mult: 0.5 })).toMatch(
      new RegExp(`^The log names the outcome ${outcome} in 1 of the 2 .* hit b\\. .* give ${field}\\.$`),
    );
    expect(await said(log(outcome, observed), { block_mult: 0.5, [field]: chance })).toBe("");
  });

  test("is a mismatch if only other rows give it a chance", async () => {
    expect(await said(log("crit", 150, 0), {})).toContain("outcome crit in 1 of");
    expect(await said(log("crit", 150), {})).toBe("");
  });
});

test.each([
  ["hit", 1, 0],
  ["是否命中", "是", "否"],
])("a no under %s is offered as a miss, and not as the hit rate", async (header, yes, no) => {
  const cells = [
    ["atk", "observed", header],
    [100, 100, yes],
    [100, 0, no],
  ];
  const { message } = await evaluate(`=DMG.VERIFY(${rangeOf(cells)})`, { cells });
  const formula = /map\.outcome=(IF\(.*\))/.exec(message)[1].replaceAll('""', '"');
  expect(await said(cells, { "map.outcome": formula })).toMatch(/^The log names the outcome miss in 1 of the 2/);
  expect(await said(cells, { "map.outcome": formula, hit_rate: 0.8 })).toBe("");
});
