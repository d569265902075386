// The mappings that can be chosen from lists, and their formulas. Only the formula is kept, so each is read back from it.
import type { Value } from "../../core/formula/bound";
import { spellName, tryParseFormula } from "../../core/formula/parse";
import { spelt } from "../../core/formula/text";
import { nodesOf, type Tree } from "../../core/formula/tree";
import { compareText, nameKey } from "../../core/names";
import { dataAt, isCellError } from "../cells";
import { positionOf, type Table, type TableColumn } from "../table";
import { UNITS, type UnitName } from "../units";

/** A meaning for each code of a column. A code that has none is an error in its row, unless `otherwise` is given. */
export interface Translation {
  readonly column: string;
  /** Each as it would be typed in a cell. */
  readonly meanings: readonly (readonly [code: string, meaning: string])[];
  /** "" leaves the field blank. */
  readonly otherwise?: string;
}

/** What another sheet has under `column`, where its `keyColumn` holds the row's `key`. */
export interface SheetLink {
  readonly sheet: string;
  /** A name of this table's. */
  readonly key: string;
  /** If it is missing, the key is in the first column and one row must have it. Otherwise every match is listed. */
  readonly keyColumn?: string;
  readonly column: string;
  readonly unit: UnitName;
}

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

function literal(typed: string): string {
  return typed !== "" && String(Number(typed)) === typed && Number.isFinite(Number(typed)) ? typed : quoted(typed);
}

export function spellTranslation({ column, meanings, otherwise }: Translation): string {
  const cases = meanings.flatMap(([code, meaning]) => (meaning.trim() === "" ? [] : [code, meaning.trim()]));
  // SWITCH needs a case. Until there is one, a blank stays blank.
  const args = [...(cases.length > 0 ? cases : ["", ""]), ...(otherwise === undefined ? [] : [otherwise.trim()])];
  return `SWITCH(${[spellName(column), ...args.map(literal)].join(",")})`;
}

export function spellLink({ sheet, key, keyColumn, column, unit }: SheetLink): string {
  const between = keyColumn === undefined ? spellName(key) : `${quoted(keyColumn)},${spellName(key)}`;
  return UNITS[unit].formula(
    `${keyColumn === undefined ? "TABLE" : "LIST"}(${quoted(sheet)},${between},${quoted(column)})`,
  );
}

/** A formula opens as a recipe only if that would spell it again, so that nothing of it can be lost. */
function isSameFormula(one: string, other: string): boolean {
  const shapeOf = (text: string): string =>
    JSON.stringify(tryParseFormula(text), (key, value: unknown) =>
      key === "at" || key === "quoted" ? undefined : value,
    );
  return shapeOf(one) === shapeOf(other);
}

function textIn(tree: Tree): string {
  return tree.kind === "name" ? tree.name : tree.kind === "constant" ? String(tree.value) : "";
}

export function translationIn(formula: string): Translation | undefined {
  const tree = tryParseFormula(formula);
  const [column = "", ...rest] = tree?.kind === "call" && tree.name === "SWITCH" ? tree.args.map(textIn) : [];
  const otherwise = rest.length % 2 === 1 ? rest.pop() : undefined;
  const meanings = rest.flatMap((code, at) => (at % 2 === 0 ? [[code, rest[at + 1] ?? ""] as const] : []));
  const translation = { column, meanings, otherwise };
  return isSameFormula(formula, spellTranslation(translation)) ? translation : undefined;
}

/** Two units may have one formula, so `units` are those of the field. */
export function linkIn(formula: string, units: readonly UnitName[]): SheetLink | undefined {
  const tree = tryParseFormula(formula);
  const [call] = tree ? nodesOf(tree, "call") : [];
  const [sheet = "", ...rest] = call?.args.map(textIn) ?? [];
  const [column = "", key = "", keyColumn] = rest.reverse();
  const links = units.map((unit) => ({ sheet, key, keyColumn, column, unit }));
  return links.find((link) => isSameFormula(formula, spellLink(link)));
}

/** A blank equals 0 in a formula, so the two are one code. */
export function codeKey(code: string): string {
  return nameKey(code) || "0";
}

/** The distinct values of a column with the number of rows that hold each: numbers first, and in order. */
export function codesIn(table: Table, column: TableColumn): { code: string; count: number }[] {
  const found = new Map<string, { code: string; count: number }>();
  for (const position of table.rows.keys()) {
    const cell = dataAt(table.grid, ...positionOf(table, column, position)) ?? "";
    if (isCellError(cell)) continue;
    const code = spelt((typeof cell === "boolean" ? Number(cell) : cell) satisfies Value).trim();
    const known = found.get(codeKey(code));
    found.set(codeKey(code), { code: known?.code || code, count: (known?.count ?? 0) + 1 });
  }
  const isText = (code: string): number => Number(Number.isNaN(Number(code)));
  return [...found.values()].sort(
    (a, b) => isText(a.code) - isText(b.code) || Number(a.code) - Number(b.code) || compareText(a.code, b.code),
  );
}
