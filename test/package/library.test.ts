import { describe, expect, test } from "vitest";
import { furtherColumnsOf } from "../../.tools/further-columns";
import { functionTypes } from "../../.tools/library-types";
import { numberField } from "../../src/core/fields/field";
import { Vocabulary } from "../../src/core/fields/vocabulary";
import { parseSheetFormula } from "../../src/core/formula/parse";
import { DECLARATIONS } from "../../src/families/catalog";
import { MIXED_COLUMNS, TRUTH_COLUMNS } from "../../src/hosts/library/internal/shapes";
import { settingsInText } from "../../src/runtime/functions/arguments/setting-text";
import { columnNamed } from "../../src/runtime/functions/runner/spill";
import { library } from "../support/library";

const { createCritRoller, CritsheetError, DMG, DRAFT, DYNCRIT, EHP, evaluate, FIGHT, PITY, SIM, SIMDPS } = library;

test("a new function's types follow from its declaration alone", () => {
  const rolls = numberField("rolls", { en: "Rolls", zh: "次数" }, { default: 1 });
  const types = functionTypes([
    {
      kind: "simulatedTable",
      name: "LOOT.YIELD",
      help: { en: "What drops." },
      parameters: [{ name: "drops" }],
      vocabulary: new Vocabulary([rolls]),
      columns: [
        { name: "item", zh: "道具" },
        { name: "mean", zh: "均值", unit: "amount" },
      ],
    },
  ]);
  expect(types).toContain("export declare const LOOT");
  expect(types).toContain(
    "YIELD(drops: Table, settings?: LootYieldSettings & { readonly columns?: undefined }): Promise<LootYieldRow[]>",
  );
  expect(types).toMatch(
    /interface LootYieldSettings extends CommonSettings {\s+.*Default: 1.*\s+readonly "rolls"\?: Numeric/,
  );
  expect(types).toMatch(/interface LootYieldRow {\s+readonly item: string;\s+readonly mean: number \| null/);
});

/** A declaration's example, as a program would call it. */
function exampleCall({ name, example, parameters, vocabulary }) {
  const plain = (tree) => (tree.kind === "array" ? tree.rows.map((row) => row.map(plain)) : tree.value);
  const given = parseSheetFormula(example.formula).args.map(plain);
  const isSetting = (value, index) =>
    index >= parameters.length ||
    (typeof value === "string" &&
      (value.includes("=") || (parameters[index].optional && !parameters[index].field && !!vocabulary.named(value))));
  const count = given.some(isSetting) ? given.findIndex(isSetting) : given.length;
  const [rest, settings] = [given.slice(count), {}];
  while (rest.length > 0) {
    const text = rest.shift();
    if (vocabulary.find(text)) settings[text] = rest.shift();
    else for (const { name, source } of settingsInText(text, vocabulary)) settings[name] = source.at(0, 0);
  }
  const call = name.split(".").reduce((holder, part) => holder[part], library);
  return (more = {}) => call(...given.slice(0, count), { ...settings, ...more });
}

describe.each(DECLARATIONS)("$name", (declaration) => {
  test("gives the cell's digits, and a promise only if it may simulate", async () => {
    const [given, cell] = [exampleCall(declaration)(), await evaluate(declaration.example.formula)];
    expect(given instanceof Promise).toBe(declaration.kind.startsWith("simulated"));
    if (!Array.isArray(cell)) return expect(await given).toBe(cell);
    const [headers, ...lines] = cell;
    const cellsOf = ({ figures = [], ...row }) => [
      ...headers.filter((name) => name in row).map((name) => row[name]),
      ...figures,
    ];
    const filled = (rows) => rows.map((row) => row.map((value) => (value === null || value.error ? "" : value)));
    expect(filled((await given).map(cellsOf))).toEqual(filled(lines));
  });

  if (!declaration.columns?.length) return;
  test("has rows of the declared types, in every column", async () => {
    const columns = [...declaration.columns.map(({ name }) => name), ...furtherColumnsOf(declaration).names];
    const rows = await exampleCall(declaration)({ columns, stat: undefined });
    const isFigure = (name) => name !== "id" && columnNamed(name, declaration).unit !== undefined;
    const fits = (name, value) =>
      name === TRUTH_COLUMNS[declaration.name]
        ? typeof value === "boolean"
        : isFigure(name)
          ? value === null || typeof value === "number"
          : typeof value === "string";
    expect(rows.length).toBeGreaterThan(0);
    expect(columns.filter((name) => !rows.every((row) => fits(name, row[name])))).toEqual(
      [MIXED_COLUMNS[declaration.name] ?? []].flat(),
    );
  });
});

function errorOf(work) {
  try {
    return work();
  } catch (thrown) {
    expect(thrown).toBeInstanceOf(CritsheetError);
    return `${thrown.code} ${thrown.message}`;
  }
}

test("errors carry the cell's code and message, in the language asked for", async () => {
  const { error, message } = await evaluate("=EHP(-1, 0)", { language: "zh" });
  expect(message).toMatch(/\p{sc=Han}/u);
  expect(errorOf(() => EHP(-1, 0, { language: "zh" }))).toBe(`${error} ${message}`);
  expect(errorOf(() => library.TTK(100, 0))).toMatch(/^#N\/A /);
  expect(errorOf(() => EHP(1, 0, { dodgee: 0.1 }))).toMatch(/^#VALUE! .*dodge/);
  await expect(SIMDPS(NaN, 1, 1)).rejects.toMatchObject({ name: "CritsheetError", code: "#VALUE!" });
  await expect(SIM.TABLE([{ id: "a", atk: "?" }], { interval: 1 })).rejects.toMatchObject({ code: "#VALUE!" });
  await expect(library.simulateFight({ units: [] })).rejects.toBeInstanceOf(CritsheetError);
});

test.each([
  [() => EHP(1000, NaN), /def must be .* NaN/],
  [() => EHP([1, 234], 0), /hp must be .* Array/],
  [() => EHP(1000, 0, { k: [1, 234] }), /k must be .* Array/],
  [() => EHP(1000, 60, "lol"), /settings as one object/],
  [() => EHP(1000), /def/],
  [() => DRAFT.ODDS([{ id: "a", tags: { fire: true } }]), /tags must be .* object/],
  [() => DRAFT.ODDS([]), /./],
])("what the types forbid is refused in JavaScript too: %s", (call, message) => {
  expect(errorOf(call)).toMatch(/^#VALUE! /);
  expect(errorOf(call)).toMatch(message);
});

test("a key that is left out never turns a default or a setting into 0", async () => {
  const run = (first, settings = {}) =>
    SIM.TABLE([{ id: "a", ...first }, { id: "b" }], { atk: 100, interval: 1, ...settings });
  await expect(run({ mult: 2 })).rejects.toThrow("table[1] leaves out mult");
  await expect(run({ def: 0 }, { def: 1000 })).rejects.toThrow("table[1] leaves out def");
  expect((await run({ def: 1000, hits: 3 })).map(({ dps }) => dps)).toEqual([150, 100]);
});

test("a look-up table, a stage or an item may leave out any key", async () => {
  const curve = [
    { level: 10, atk: 55 },
    { level: 20, atk: 205, mult: 2 },
  ];
  const read = { "map.atk": 'INTERPOLATE("Curve", level, "atk")', level: 15 };
  expect(DMG(1, 0, { ...read, "table.Curve": curve })).toBe(130);
  expect(DMG(1, 0, { ...read, "table.Curve": [["level", "atk"], ...curve.map(Object.values)] })).toBe(130);

  const units = ["hero", "imp"].map((id) => ({ id, hp: 100, atk: 10, interval: 1, skills: "hit" }));
  const skills = [{ id: "hit" }];
  const stages = [
    { stage: 1, unit: "imp", hp: 20, atk: 30 },
    { stage: 2, unit: "imp", hp: 20 },
  ];
  const played = await FIGHT.STAGES(stages, units, skills, { party: "hero" });
  expect(played.map(({ hp_left }) => hp_left)).toEqual([0.4, 0.8]);
  const items = [
    { id: "sword", slot: "hand", atk: 10 },
    { id: "vest", slot: "hand", hp: 50 },
  ];
  const [best] = await FIGHT.BEST(units, skills, { search: "gear", only: "hero", teams: "hero vs imp", items });
  expect(best.choice).toBe("sword");
});

test("a list of headers is passed over, and a row that is not read keeps its place in SIM.TABLE", async () => {
  const skills = [1, 2].map((id) => ({ id, mult: id, cooldown: 1, crit_rat: 1, "def, 2nd": 1 }));
  await expect(SIM.TABLE(skills, { atk: 100, ignore: ["def, 2nd"] })).rejects.toThrow("crit_rat");
  const rows = await SIM.TABLE(skills, { atk: 100, ignore: ["def, 2nd", "crit_rat"], where: "mult>1" });
  expect(rows.map(({ id, dps }) => [id, dps])).toEqual([
    ["", null],
    [2, 200],
  ]);
});

test("a preset yields to the other settings in any order, and formulas see variables", () => {
  expect(EHP(1000, 50, { k: 50, formula: "lol" })).toBe(2000);
  expect(EHP(1000, 300, { k: "=tier*100", variables: { tier: 3 } })).toBe(2000);
  expect(PITY.RATE(0.5, "none", { featured: 0.5, guarantee: false })).toBeCloseTo(0.25, 12);
});

test("an owned item may have a setting's name, and a list may hold numbers", () => {
  const pool = [{ id: "seed", tags: "a" }, { id: 1, tags: "a" }, { id: 234, tags: "b" }, { id: "bow" }];
  const weights = (owned) => DRAFT.ODDS(pool, owned).map(({ weight }) => weight);
  expect([weights(["seed"]), weights([1, 234]), weights([])]).toEqual([
    [1.5, 1.5, 1, 1],
    [1.5, 1.5, 1.5, 1],
    [1, 1, 1, 1],
  ]);
});

test("notes follow the language, and keys do not", () => {
  expect(DMG.EXPLAIN(1000, 0, { columns: ["step", "note"], language: "zh" }).at(-1)).toEqual({
    step: "mean_cast",
    note: expect.stringMatching(/\p{sc=Han}/u),
  });
});

const UNITS = [
  { id: "knight", hp: 500, atk: 100, crit_rate: 0.3, skills: ["slash"] },
  { id: "orc", hp: 600, atk: 90, crit_rate: 0.1, skills: ["slash"] },
];
const SKILLS = [{ id: "slash", mult: 1 }];

test("FIGHT, simulateFight and a study of the fight agree", async () => {
  const settings = { runs: 300 };
  const { units } = await library.simulateFight({ units: UNITS, skills: SKILLS, settings });
  expect(units).toMatchObject(await FIGHT(UNITS, SKILLS, settings));
  const [knight] = await SIM.SWEEP(UNITS, "atk", [100], { ...settings, skills: SKILLS, stat: "win_rate" });
  expect(knight.figures).toEqual([units[0].win_rate]);
});

test("simulateSkill has the digits of SIMDPS and SIMTTK", async () => {
  const skill = { atk: 100, mult: 1.2, interval: 1, crit_rate: 0.3, runs: 500, seed: "x" };
  expect(await library.simulateSkill({ ...skill, hp: 900 })).toMatchObject({
    dps: await SIMDPS(100, 1.2, 1, skill),
    ttk: await library.SIMTTK(900, 100, 1.2, 1, skill),
  });
  expect((await library.simulateSkill(skill)).ttk).toBeNull();
});

test("a signal cancels with its reason", async () => {
  const [control, reason] = [new AbortController(), new Error("enough")];
  const settings = { runs: 1_000_000, signal: control.signal };
  const pending = Promise.allSettled([
    DYNCRIT.COMPARE(0.2, 50, settings),
    SIMDPS(100, 1, 1, 0.3, settings),
    library.simulateFight({ units: UNITS, skills: SKILLS }, { signal: control.signal }),
  ]);
  control.abort(reason);
  expect((await pending).map((each) => each.reason)).toEqual([reason, reason, reason]);
});

test.each(["dynamic", "random", "pity", "mirror", "step", "prd", "bag", "even", "p+streak/50"])(
  "a roller deals DYNCRIT.SEQ's sequence: %s",
  (luck) => {
    const settings = { luck, pity: 6, seed: 7 };
    const roller = createCritRoller(0.2, settings);
    const sequence = DYNCRIT.SEQ(0.2, 200, settings);
    expect(sequence.map(() => roller.next())).toMatchObject(
      sequence.map(({ crit, chance }) => ({ crit: crit === 1, chance })),
    );
  },
);

test("a roller starts afresh, and refuses what the cell refuses", () => {
  const roller = createCritRoller(0.2, { luck: "pity", pity: 2 }, () => 0.9);
  roller.next();
  roller.reset();
  expect([roller.next().forced, roller.next().forced]).toEqual([false, true]);
  expect(errorOf(() => createCritRoller(20))).toBe(errorOf(() => DYNCRIT.SEQ(20, 1)));
  expect(errorOf(() => createCritRoller(0.2, { pitty: 3 }))).toMatch(/pity/);
});

test("a locale tag serves as the language of every message", async () => {
  const settings = { language: "zh-CN" };
  expect(() => EHP(-1, 60, settings)).toThrow(/\p{sc=Han}/u);
  expect(() => createCritRoller(20, settings)).toThrow(/\p{sc=Han}/u);
  await expect(library.simulateSkill({ atk: -1, ...settings })).rejects.toThrow(/\p{sc=Han}/u);
  await expect(library.simulateFight({ units: [] }, settings)).rejects.toThrow(/\p{sc=Han}/u);
  expect((await evaluate("=EHP(-1, 60)", settings)).message).toMatch(/\p{sc=Han}/u);
});

test("a roller needs its chance, and a bad value in a table is told by its place", async () => {
  expect(() => createCritRoller(undefined)).toThrow(CritsheetError);
  await expect(SIM.TABLE([{ atk: 1 }, { atk: NaN }])).rejects.toThrow("table[1].atk");
  await expect(SIM.TABLE([["atk"], [1], [NaN]])).rejects.toThrow("table[2][0]");
});
