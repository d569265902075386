import { numfmt } from "@univerjs/core";
import { describe, expect, test } from "vitest";
import { widthOfText } from "../../src/core/format";
import { DECLARATIONS, exampleSheets, REGISTRY } from "../../src/families/catalog";
import { check, FIRST_COMBATANTS, FIRST_RULES } from "../../src/families/damage/panel/scenario";
import { blockSheet, curvesSheet } from "../../src/families/damage/panel/sheets";
import { ROSTER_VIEWS } from "../../src/families/fight/roster";
import { bannerSheet, costBanner, FIRST_BANNER } from "../../src/families/luck/banner-form";
import { compareCrits, critSheet } from "../../src/families/luck/panel/crits";
import { evaluateFormula } from "../../src/hosts/calculation/evaluate";
import { resultOf } from "../../src/pane/functions/example";
import { exampleSheet } from "../../src/pane/functions/insert-example";
import { compareSheet, solveSheet, sweepSheet, weightsSheet } from "../../src/pane/tune/sheets";
import { bindJob, findPlaces, jobAt, readJob, sheetsOfJob } from "../../src/runtime/family/job";
import { recordOf, resultSheetOf, withRecord } from "../../src/runtime/family/result-sheet";
import { simulate } from "../../src/runtime/family/results";
import { compareWithBaseline, keepBaseline } from "../../src/runtime/tuning/baseline";
import { sweepCurves } from "../../src/runtime/tuning/curves";
import { propose } from "../../src/runtime/tuning/proposals";
import { chosenStudy } from "../../src/runtime/tuning/tunable";
import { weights } from "../../src/runtime/tuning/weights";
import { formatFigure, numberFormatOf } from "../../src/tables/result-columns";
import { figuresIn } from "../../src/workbook/formats";
import { insertSheet, rewriteSheet } from "../../src/workbook/insert-sheet";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { isFormula } from "../../src/workbook/workbook";
import { bookOf, evaluate, functions } from "../support/evaluate";
import { bookOf as workbookOf, running, skillsIn } from "../tuning/tunables";
import { at, REQUEST, run, SHEET, SKILLS } from "../workbook/contract/skills";
import { exampleOf } from "./helpers";

const USUAL_WIDTH = 8;
/** A longer text that is no header is a sentence, which may be cut short. */
const LONGEST_NAME = 38;

/** What cannot be read on a sheet, by the playground's own formatter. A figure without a format must be a short input. */
function faultsOn(workbook, name, cells, isCalculated: (row, column) => boolean = () => false) {
  const sheet = workbook.sheet(name);
  const widthAt = (column) => sheet.columnWidths.get(column) ?? USUAL_WIDTH;
  const isEmpty = (cell) => (cell ?? "") === "";
  return cells.flatMap((line, row) =>
    line.flatMap((cell, column) => {
      if (isEmpty(cell) || typeof cell === "object") return [];
      const [isNumber, { numberFormat }] = [typeof cell === "number", sheet.cell(row, column)];
      const text = isNumber ? numfmt.format(numberFormat, cell) : String(cell);
      const fault = (what) => `${name}, column ${column}: ${what} (${text})`;
      if (isNumber && /E|#/.test(text)) return fault("a power of ten");
      const isLong = isNumber && !Number.isInteger(cell) && (isCalculated(row, column) || text.length > 6);
      if (isLong && numberFormat === "General") return fault(`no format in row ${row + 1}`);
      const next = isNumber ? column + 1 : line.findIndex((other, at) => at > column && !isEmpty(other));
      if (next < 0 || (widthOfText(text) > LONGEST_NAME && !sheet.isBold(row, column))) return [];
      const room = Array.from({ length: next - column }, (_, at) => widthAt(column + at)).reduce((a, b) => a + b);
      return widthOfText(text) + 1 > room ? fault(`needs ${widthOfText(text) + 1} of ${room}`) : [];
    }),
  );
}

/** Inserts the sheets, and reads them with their formulas calculated. */
async function faultsOf(descriptions, language) {
  const [workbook, faults] = [new MemoryWorkbook(), []];
  const copies = descriptions.map(({ name, cells }) => [name, cells.map((row) => [...row])]);
  for (const [index, [name, cells]] of copies.entries()) {
    const { sheet } = await insertSheet(workbook, descriptions[index]);
    const formulas = cells.flatMap((line, row) =>
      line.flatMap((entry, column) => (isFormula(entry) ? { ...entry, row, column } : [])),
    );
    const readsFormula = ({ formula }) => Number(/[A-Z]\(/.test(formula));
    const book = bookOf({ [name]: cells, ...Object.fromEntries(copies) });
    for (const { formula, row, column } of formulas.toSorted((a, b) => readsFormula(a) - readsFormula(b))) {
      const answer = await evaluateFormula(formula, { functions, language, book });
      (Array.isArray(answer) ? answer : [[answer]]).forEach((line, down) =>
        line.forEach((value, across) => ((cells[row + down] ??= [])[column + across] = value)),
      );
    }
    const given = descriptions[index].cells;
    faults.push(...faultsOn(workbook, sheet, cells, (row, column) => typeof given[row]?.[column] !== "number"));
  }
  return faults;
}

const SETTINGS_BY_VIEW = { best_verdict: { teams: "骑士 vs 魔兽", only: "骑士" }, fit: { fields: "k" } };
const SETTINGS = {
  en: { loot: { wanted: "helm, mount" }, gacha: { wanted: "gold:2" }, stages: { party: "knight, mage" } },
  zh: { loot: { wanted: "头盔" }, gacha: { wanted: "五星:2" }, stages: { party: "骑士, 法师" } },
};

/** The roster's searches would take minutes over the fight's own example. */
const ROSTER = {
  Units: [
    ["id", "hp", "atk", "spread", "power", "skills"],
    ["骑士", 1000, 60, 0.3, 900, "劈砍,猛击"],
    ["魔兽", 600, 80, 0.3, 500, "劈砍"],
    ["法师", 500, 140, 0.3, 600, "劈砍"],
  ],
  Skills: [
    ["id", "mult", "cooldown"],
    ["劈砍", 1, 0],
    ["猛击", 1.5, 4],
  ],
};

/** A sheet for each simulation of a family, over its own example. */
async function resultSheets(family, language) {
  const example = new MemoryWorkbook();
  for (const sheet of family.example(language, [])) await insertSheet(example, sheet);
  const shows = new Map(Object.entries(family.views).map(([show, { of }]) => [of, show]));
  const sheets = [];
  for (const show of shows.values()) {
    const workbook = Object.hasOwn(ROSTER_VIEWS, show) ? workbookOf(ROSTER) : example;
    const places = await findPlaces(family, workbook);
    const settings = {
      ...SETTINGS_BY_VIEW[show],
      ...(!family.form.isExact && family.vocabulary.named("runs") && { runs: "20" }),
      ...SETTINGS[language][family.id],
    };
    const job = { ...jobAt(family, places, Object.entries(settings)), show };
    const bound = bindJob(family, await sheetsOfJob(family, workbook, job), job);
    const finished = await simulate(family, readJob(family, bound), bound, running);
    const heading = { name: `${family.id} ${show}`, places: ["Sheet1"] };
    const sheet = resultSheetOf(finished, heading, language);
    sheets.push(withRecord(sheet, recordOf(finished, heading, language), sheet.cells.length + 1));
  }
  return sheets;
}

async function tuningSheets(language) {
  const workbook = workbookOf({
    Skills: [
      ["id", "name", "atk", "mult", "cooldown", "crit_rate"],
      [101, "Untouched", 1, 0.8, 3, 0.1],
      [102, "A berserker's whirlwind", 123_456_789, 1.3, 0.7, 0.2],
    ],
  });
  const tunable = await skillsIn(workbook, { settings: [["runs", "200"]] });
  const range = (field, from, to) => ({ field, from, to, points: "4" });
  const goal = { field: "mult", stat: "dps", goal: "7", goalColumn: "", step: "", low: "", high: "" };
  const fields = ["atk", "crit_rate"].map((name) => tunable.knob(name));
  const study = chosenStudy(tunable, "dps", fields);
  const ranges = [range("crit_rate", "0", "1"), range("def", "0", "1000")];
  const sheets = {
    solve: solveSheet(await propose(workbook, tunable, goal, running), language),
    sweep: sweepSheet(await sweepCurves(workbook, tunable, "dps", ranges, running), language),
    weights: weightsSheet(
      await weights(
        study,
        fields.map((field) => ({ field })),
        running,
      ),
      study,
      language,
    ),
  };
  await keepBaseline(workbook, tunable, new Date(), undefined);
  workbook.sheet("Skills").enter(2, 3, 1.1);
  const edited = await skillsIn(workbook, { settings: [["runs", "200"]] });
  return { ...sheets, compare: compareSheet(await compareWithBaseline(workbook, edited, "dps", running), language) };
}

async function panelSheets(language) {
  const workplace = { ...running, language, onProgress: () => undefined };
  const { scenario } = check(FIRST_COMBATANTS, FIRST_RULES, language);
  return [
    curvesSheet({ scenario, axis: "def", from: 0, to: 1001 }, language, false),
    blockSheet(scenario, scenario.rules[0], language),
    bannerSheet(await costBanner(FIRST_BANNER, workplace), language),
    critSheet(await compareCrits({ p: "20%", pity: "10", attacks: "20" }, workplace), "prd", language),
  ];
}

async function functionSheets(language) {
  const sheets = [];
  for (const example of DECLARATIONS.map((declaration) => exampleOf(declaration, language))) {
    sheets.push(exampleSheet(example, await resultOf(example, { ...running, registry: REGISTRY })));
  }
  return sheets;
}

describe.each(["en", "zh"])("in %s, no header is cut off and every figure has a format and room", (language) => {
  test.each([
    ["the examples", exampleSheets],
    ["the functions' examples", functionSheets],
    ["the Damage and Luck tabs' sheets", panelSheets],
    ["the Tune tab's sheets", async () => Object.values(await tuningSheets(language))],
    ...REGISTRY.tableFamilies.map((family) => [`the results of ${family.id}`, () => resultSheets(family, language)]),
  ])("on %s", async (_, make) => {
    const sheets = await make(language);
    expect(sheets).not.toEqual([]);
    expect(await faultsOf(sheets, language)).toEqual([]);
  });
});

test("columns that are written back, and a sheet that is rewritten, have room for their figures", async () => {
  const workbook = new MemoryWorkbook([SKILLS]);
  const cells = [["dps"], [123_456_789_012.345], [0.80372]];
  const body = { area: { top: 1, left: 0, rows: 2, columns: 1 }, numberFormat: figuresIn("amount") };
  await insertSheet(workbook, { name: "Results", cells: [["dps"], [1]] });
  await rewriteSheet(workbook, "Results", [{ ...body.area, top: 0, rows: 3 }], { name: "", cells, styles: [body] });
  expect(faultsOn(workbook, "Results", cells)).toEqual([]);

  const columns = [
    { label: "模拟 DPS 的百分之五分位", numberFormat: figuresIn("amount") },
    { label: "dps", numberFormat: figuresIn("amount") },
  ];
  const values = new Map(REQUEST.rows.map((row) => [row, [0.80372, 123_456_789_012.345]]));
  await run(workbook, { columns, fitsLabels: true }, { values });
  const written = await workbook.readValues(SHEET, at("A1:H10"));
  expect(written.flat()).toContain(0.80372);
  expect(faultsOn(workbook, SHEET, written)).toEqual([]);
});

test("a sweep's sheet names both fields, and Compare's leads with what changed", async () => {
  const { sweep, compare } = await tuningSheets("en");
  expect([sweep.name, sweep.cells[0][2], sweep.cells[1][3]]).toEqual([
    "Sweep of crit_rate and def",
    "def",
    "DPS by crit_rate",
  ]);
  expect(compare.cells.slice(1).map((row) => [row[0], row.at(-2)])).toEqual([
    [102, "down"],
    [101, "same"],
  ]);
});

test.each(["share", "chance", "amount", "count", "factor"] as const)(
  "a cell shows the pane's digits of a %s",
  (unit) => {
    const figures = [
      0, 1, 0.5, 0.80372, 0.12345, 0.01605, 0.000_012_34, -0.004_751_2, 1.037_241_4, 1951.645, 98_765_432.1,
    ].filter((figure) => unit !== "chance" || figure <= 1);
    const read = (text) => Number(text.replace(/[,%]/g, ""));
    expect(figures.map((figure) => read(numfmt.format(numberFormatOf(figure, unit), figure)))).toEqual(
      figures.map((figure) => read(formatFigure(figure, unit))),
    );
  },
);

test("result words are Chinese under zh-all, and stay as formulas know them under zh", async () => {
  const verdict = (lang) =>
    evaluate(
      `=SIM.COMPARE({"id","atk";"up",1},{"id","atk";"up",2},"interval",1,"columns","id,verdict","lang","${lang}")`,
    );
  expect(await verdict("zh")).toEqual([
    ["编号", "结论"],
    ["up", "up"],
  ]);
  expect(await verdict("zh-all")).toEqual([
    ["编号", "结论"],
    ["up", "上升"],
  ]);
});

test("the Chinese sheets of results hold none of our words in English", async () => {
  const found = [];
  for (const family of REGISTRY.tableFamilies) {
    for (const { cells } of await resultSheets(family, "zh")) {
      const results = cells.slice(
        0,
        cells.findLastIndex((row) => row.length === 0),
      );
      found.push(...results.flat().filter((cell) => typeof cell === "string" && /^[a-z_+]+$/.test(cell)));
    }
  }
  // The name of a field is typed in English in either language.
  const isField = (word) => DECLARATIONS.some(({ vocabulary }) => vocabulary.named(word));
  expect([...new Set(found)].filter((word) => !isField(word))).toEqual([]);
});
