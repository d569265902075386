import { describe, expect, test } from "vitest";
import { DECLARATIONS, exampleSheets, REGISTRY } from "../../src/families/catalog";
import { methodNamed } from "../../src/families/luck/engine/fields";
import { METHODS } from "../../src/families/luck/engine/model";
import { evaluateFormula } from "../../src/hosts/calculation/evaluate";
import { resultOf } from "../../src/pane/functions/example";
import { exampleSheet } from "../../src/pane/functions/insert-example";
import { findPlaces } from "../../src/runtime/family/job";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { insertSheet } from "../../src/workbook/insert-sheet";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { isFormula } from "../../src/workbook/workbook";
import { bookOf, functions } from "../support/evaluate";
import { familyNamed } from "../support/family";
import { exampleOf } from "./helpers";

const LATIN_WORD = /[A-Z]+(\.[A-Z]+)+|[A-Za-z][A-Za-z_]*/g;
const words = (text) => text.split(/\s+/);

/** What Chinese designers write in Latin letters themselves. */
const LOANWORDS = [...words("DPS PvE PvP UP Dota P N p k"), ...DECLARATIONS.map(({ name }) => name)];

/** Words of Critsheet's own language that have no Chinese spelling, and setting names that stand beside their label. */
const CODE_BY_SHEET = {
  伤害: words("formula raw def level max_reduction crit_mult"),
  概率: words("pity attacks soft step featured guarantee copies start lost spark"),
  塔防选卡: words("tag total pick"),
  单位表: words("max_"),
  战斗技能表: words("target hp_pct remains stacks time"),
  效果表: words("target hp_pct max_hp damage"),
  状态表: words("pandemic"),
  战斗规则: words("subtract"),
  技能组示例: words("max_mana stacks charges allies target damage max_hp"),
};

function englishIn(texts, allowed = []) {
  const found = texts.filter((text) => typeof text === "string").flatMap((text) => text.match(LATIN_WORD) ?? []);
  return [...new Set(found)].filter((word) => !LOANWORDS.includes(word) && !allowed.includes(word));
}

/** Each formula of the example workbook with its answer. What a formula reads of another's cell is calculated first. */
async function calculated(language) {
  const sheets = exampleSheets(language).map(({ name, cells }) => ({ name, cells: cells.map((row) => [...row]) }));
  const answers = [];
  for (const { name: current, cells } of sheets) {
    const book = bookOf({ [current]: cells, ...Object.fromEntries(sheets.map((each) => [each.name, each.cells])) });
    const formulas = cells.flatMap((line, row) =>
      line.flatMap((entry, column) => (isFormula(entry) ? { ...entry, row, column } : [])),
    );
    for (const { formula, row, column } of formulas) {
      const answer = await evaluateFormula(formula, { functions, language, book });
      const rows = Array.isArray(answer) ? answer : [[answer]];
      rows.forEach((line, down) =>
        line.forEach((value, across) => ((cells[row + down] ??= [])[column + across] = value)),
      );
      answers.push({ formula, rows });
    }
  }
  return answers;
}

describe("in Chinese", () => {
  test.each(exampleSheets("zh").map((sheet) => [sheet.name, sheet]))("the sheet %s holds no English", (name, sheet) => {
    const titles = (sheet.charts ?? []).flatMap(({ title, xTitle, yTitle }) => [title, xTitle, yTitle]);
    expect(englishIn([name, ...titles, ...sheet.cells.flat()], CODE_BY_SHEET[name])).toEqual([]);
  });

  test("the cells of the functions' examples hold no English", async () => {
    const pool = new WorkerPool();
    for (const declaration of DECLARATIONS) {
      const example = exampleOf(declaration, "zh");
      const { name, cells } = exampleSheet(example, await resultOf(example, { pool, registry: REGISTRY }));
      const help = [declaration.help.zh, ...declaration.parameters.map((parameter) => parameter.help.zh)];
      const own = cells.flat().filter((cell) => !help.includes(cell));
      expect(englishIn([name, ...own], ["dps"]), name).toEqual([]);
    }
  });

  test("the fight's tables and rules are found among the example's sheets, as in English", async () => {
    const placesIn = async (language) => {
      const [book, sheets] = [new MemoryWorkbook(), exampleSheets(language)];
      for (const sheet of sheets) await insertSheet(book, sheet);
      const position = (value) => sheets.findIndex(({ name }) => name === value);
      return JSON.stringify(await findPlaces(familyNamed("fight"), book), (_, value) =>
        position(value) < 0 ? value : position(value),
      );
    };
    expect(await placesIn("en")).toContain("rules");
    expect(await placesIn("zh")).toBe(await placesIn("en"));
  });

  test("the example workbook calculates without an error, to the same shapes as in English", async () => {
    const [english, chinese] = [await calculated("en"), await calculated("zh")];
    const errors = [...english, ...chinese].filter(({ rows }) => rows.flat().some((value) => value?.error));
    expect(errors).toEqual([]);
    const shapes = (answers) => answers.map(({ rows }) => rows.map((row) => row.map((value) => typeof value)));
    expect(shapes(chinese)).toEqual(shapes(english));
    // A likely cause is given as the setting to paste.
    expect(
      englishIn(
        chinese.flatMap(({ rows }) => rows.flat()),
        ["pen_order", "pct_first"],
      ),
    ).toEqual([]);

    const compared = chinese.find(({ formula }) => formula.includes("DYNCRIT.COMPARE")).rows.slice(1);
    expect(compared.map(([method]) => methodNamed(method))).toEqual([...METHODS]);
  });
});
