import type { Vocabulary } from "../../core/fields/vocabulary";
import { TABLE_VOCABULARIES } from "../../families/fight/engine/fields";
import { TABLE_NAMES } from "../../families/fight/engine/model";
import { parseSheetFormula } from "../../core/formula/parse";
import type { Tree } from "../../core/formula/tree";
import { hostedFunctions } from "../../families/catalog";
import { nameOf, type Declaration, type Parameter } from "../../runtime/functions/declaration";
import type { Result } from "../../runtime/functions/hosting";
import type { WorkerPool } from "../../runtime/workers/pool";
import type { Language } from "../../core/messages/catalog";
import { EXAMPLE_NAMES } from "../texts/function-examples";
import { widthOf, type Matrix } from "../../tables/cells";
import { chineseAlias } from "../../runtime/example-headers";

export type Constant = number | string | boolean;

/** A function's declared example, taken apart and put in the designer's language. */
export interface LocalExample {
  readonly declaration: Declaration;
  readonly language: Language;
  readonly args: readonly Matrix<Constant>[];
  /** Follows `args` where a table's headers must be asked for in Chinese. */
  readonly headerSetting: readonly Matrix<Constant>[];
  readonly gives: number | string;
  /** The header under which a table gives it. */
  readonly column: string | undefined;
}

const MADE_UP_NAME = new RegExp(String.raw`\b(?:${Object.keys(EXAMPLE_NAMES).join("|")})\b`, "g");

function constantOf(tree: Tree): Constant {
  if (tree.kind !== "constant") throw new Error("An example's arguments must be constants");
  return tree.value;
}

function argumentsIn(formula: string): Matrix<Constant>[] {
  const call = parseSheetFormula(formula);
  if (call.kind !== "call") throw new Error("An example must be one call");
  return call.args.map((tree) => (tree.kind === "array" ? tree.rows : [[tree]]).map((row) => row.map(constantOf)));
}

function withChineseNames(text: string): string {
  return text.replace(MADE_UP_NAME, (name) => EXAMPLE_NAMES[name] ?? name);
}

function vocabularyOf({ vocabulary }: Declaration, parameter: Parameter): Vocabulary {
  const table = TABLE_NAMES.find((name) => name === nameOf(parameter));
  return table ? TABLE_VOCABULARIES[table] : vocabulary;
}

/** A header, or an argument that names a field, takes the field's alias. A setting keeps the name that the help lists. */
function inChinese(cells: Matrix<Constant>, declaration: Declaration, position: number): Matrix<Constant> {
  const parameter = declaration.parameters[position];
  return cells.map((line, row) =>
    line.map((cell) => {
      if (typeof cell !== "string") return cell;
      const alias = parameter && row === 0 ? chineseAlias(cell, vocabularyOf(declaration, parameter)) : undefined;
      return alias ?? withChineseNames(cell);
    }),
  );
}

export function localExample(declaration: Declaration, language: Language): LocalExample {
  const { formula, gives, column } = declaration.example;
  const args = argumentsIn(formula);
  if (language === "en") return { declaration, language, args, headerSetting: [], gives, column };
  const columns = "columns" in declaration ? declaration.columns : undefined;
  return {
    declaration,
    language,
    args: args.map((cells, position) => inChinese(cells, declaration, position)),
    headerSetting: columns && column ? [[["lang"]], [["zh"]]] : [],
    gives: typeof gives === "string" ? withChineseNames(gives) : gives,
    column: column && (columns?.find(({ name }) => name === column)?.zh ?? withChineseNames(column)),
  };
}

export function isSingle(cells: Matrix<unknown>): boolean {
  return cells.length === 1 && widthOf(cells) === 1;
}

function literalOf(cells: Matrix<Constant>): string {
  const spelt = (cell: Constant): string =>
    typeof cell === "string" ? `"${cell.replaceAll('"', '""')}"` : String(cell).toUpperCase();
  const text = cells.map((row) => row.map(spelt).join(",")).join(";");
  return isSingle(cells) ? text : `{${text}}`;
}

/** `references` stand for the first arguments. The others are written out. */
export function formulaOf(example: LocalExample, references: readonly string[] = []): string {
  const { declaration, args, headerSetting } = example;
  const texts = [...args, ...headerSetting].map((cells, position) => references[position] ?? literalOf(cells));
  return `=${declaration.name}(${texts.join(", ")})`;
}

/** What its cells will show, worked out without a sheet. */
export async function resultOf(example: LocalExample, pool: WorkerPool): Promise<Result> {
  const { declaration, args, headerSetting, language } = example;
  const hosted = hostedFunctions(pool).find(({ name }) => name === declaration.name);
  if (!hosted) throw new Error(`${declaration.name} is not in the catalogue`);
  return hosted.call({ args: [...args, ...headerSetting], language });
}
