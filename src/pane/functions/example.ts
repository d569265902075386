import type { Vocabulary } from "../../core/fields/vocabulary";
import { parseSheetFormula } from "../../core/formula/parse";
import type { Tree } from "../../core/formula/tree";
import type { Language } from "../../core/messages/catalog";
import { chineseAlias } from "../../runtime/example-headers";
import type { Declaration } from "../../runtime/functions/declaration";
import type { Result } from "../../runtime/functions/hosting";
import type { Registry } from "../../runtime/registry";
import { widthOf, type Matrix } from "../../tables/cells";
import { inTerms } from "../../tables/result-columns";
import type { PaneEnvironment } from "../context";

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

function constantOf(tree: Tree): Constant {
  if (tree.kind !== "constant") throw new Error("An example's arguments must be constants");
  return tree.value;
}

function argumentsIn(formula: string): Matrix<Constant>[] {
  const call = parseSheetFormula(formula);
  if (call.kind !== "call") throw new Error("An example must be one call");
  return call.args.map((tree) => (tree.kind === "array" ? tree.rows : [[tree]]).map((row) => row.map(constantOf)));
}

/** A header, or an argument that names a field, takes the field's alias. A setting keeps the name that the help lists. */
function inChinese(
  cells: Matrix<Constant>,
  vocabulary: Vocabulary | undefined,
  named: (text: string) => string,
): Matrix<Constant> {
  return cells.map((line, row) =>
    line.map((cell) => {
      if (typeof cell !== "string") return cell;
      return (vocabulary && row === 0 ? chineseAlias(cell, vocabulary) : undefined) ?? named(cell);
    }),
  );
}

export function localExample(declaration: Declaration, language: Language, { topics }: Registry): LocalExample {
  const { formula, gives, column } = declaration.example;
  const args = argumentsIn(formula);
  if (language === "en") return { declaration, language, args, headerSetting: [], gives, column };
  const names = Object.entries(topics.find(({ functions }) => functions.includes(declaration))?.exampleNames ?? {});
  const named = (text: string): string =>
    names.reduce((sofar, [en, zh]) => sofar.replace(new RegExp(String.raw`\b${en}\b`, "g"), zh), text);
  const vocabularies = declaration.parameters.map(
    (each) => ("vocabulary" in each && each.vocabulary) || declaration.vocabulary,
  );
  const columns = "columns" in declaration ? declaration.columns : undefined;
  const header = columns?.find(({ name }) => name === column);
  const translated = header ? inTerms(language, header, gives) : gives;
  return {
    declaration,
    language,
    args: args.map((cells, position) => inChinese(cells, vocabularies[position], named)),
    headerSetting: columns && column ? [[["lang"]], [["zh-all"]]] : [],
    gives: typeof translated === "string" ? named(translated) : translated,
    column: column && (header?.zh ?? named(column)),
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
export async function resultOf(
  example: LocalExample,
  { pool, registry }: Pick<PaneEnvironment, "pool" | "registry">,
): Promise<Result> {
  const { declaration, args, headerSetting, language } = example;
  const hosted = registry.runner.hosted(pool).find(({ name }) => name === declaration.name);
  if (!hosted) throw new Error(`${declaration.name} is not in the catalogue`);
  return hosted.call({ args: [...args, ...headerSetting], language });
}
