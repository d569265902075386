/** Rewrites a formula so that it reads the same cells after a step. All but the references that change keep their spelling. */
import { parseStructRef, stringifyStructRef, tokenize, tokenTypes, type Token } from "@borgar/fx";
import { columnLetters, parseArea, SHEET_COLUMNS, SHEET_ROWS } from "../../tables/address";
import type { Area } from "../../tables/cells";
import { bottomOf, contains, covers, enclosing, overlaps, rightOf } from "../../workbook/areas";
import type { DefinedName } from "../book";
import { shiftFormula } from "../xlsx/formula-text";
import { followCell, followRange, isSameName, type Move, type Place, type Range, type Sort, type Step } from "./steps";
import type { TableChange } from "./tables";

export const LOST = "#REF!";

/** A step, with what it does to tables. */
export interface Edit {
  readonly step: Step;
  readonly changes: readonly TableChange[];
}

/** A formula stands in a cell, or like a name's or a chart's, in none. */
type Home = Place | { readonly sheet: string | undefined };

const BARE_SHEET = /^(?![A-Z]{1,3}\d+$|(R\d*)?(C\d*)?$)[\p{L}_][\p{L}\d_]*$/iu;

/** One sheet, or the ends of a span of them, as it stands before a reference. */
function sheetPrefix(...sheets: string[]): string {
  const text = sheets.join(":");
  return sheets.every((sheet) => BARE_SHEET.test(sheet)) ? `${text}!` : `'${text.replaceAll("'", "''")}'!`;
}

/** The area with the dollar signs of another address, and in its form: a cell, a block, whole columns or whole rows. */
function spelt(area: Area, like: string): string {
  const corners = like.split(":");
  const corner = (pattern: string, index: number): string =>
    pattern.replace(/[A-Z]+|\d+/gi, (part) =>
      /\d/.test(part)
        ? String(index === 0 ? area.top + 1 : bottomOf(area))
        : columnLetters(index === 0 ? area.left : rightOf(area) - 1),
    );
  return corners.map(corner).join(":");
}

export function absoluteReference({ sheet, area }: Range): string {
  return sheetPrefix(sheet) + spelt(area, area.rows * area.columns > 1 ? "$A$1:$A$1" : "$A$1");
}

function sheetsAfter(sheets: readonly string[], step: Step): string[] | undefined {
  if (step.kind === "rename") return sheets.map((sheet) => (isSameName(sheet, step.sheet) ? step.name : sheet));
  if (step.kind !== "remove" || !sheets.some((sheet) => isSameName(sheet, step.sheet))) return [...sheets];
  const ends = sheets.map((end) => step.sheets.findIndex((sheet) => isSameName(sheet, end)));
  const left = step.sheets.slice(Math.min(...ends), Math.max(...ends) + 1).filter((sheet) => sheet !== step.sheet);
  return left.length > 0 ? left.filter((_, at) => at === 0 || at === left.length - 1) : undefined;
}

/** Moving one end of a range outwards, along the range, stretches it. */
function stretched({ sheet, area }: Range, step: Move): Range | undefined {
  const { area: from, to } = step;
  if (!isSameName(sheet, step.sheet) || !isSameName(sheet, to.sheet) || contains(from, area)) return undefined;
  const [down, across] = [to.row - from.top, to.column - from.left];
  if (down !== 0 && across !== 0) return undefined;
  const end =
    down === 0
      ? { ...area, columns: 1, left: across < 0 ? area.left : rightOf(area) - 1 }
      : { ...area, rows: 1, top: down < 0 ? area.top : bottomOf(area) - 1 };
  if (!contains(from, end)) return undefined;
  return { sheet, area: enclosing(area, { ...end, top: end.top + down, left: end.left + across }) };
}

/** A name's relative rows or columns count from whichever cell uses it, so no step moves them. */
function followNamed({ sheet, area }: Range, address: string, step: Step): Range | undefined {
  const rows = /\$\d/.test(address) ? undefined : { top: area.top, rows: area.rows };
  const columns = /\$[A-Z]/i.test(address) ? undefined : { left: area.left, columns: area.columns };
  const reach = {
    ...area,
    ...(rows && { top: 0, rows: SHEET_ROWS }),
    ...(columns && { left: 0, columns: SHEET_COLUMNS }),
  };
  const after = followRange({ sheet, area: reach }, step);
  return after && { ...after, area: { ...after.area, ...rows, ...columns } };
}

/** A sorted formula goes on reading its own row, and its neighbours by their distance. It keeps what it read elsewhere. */
function sortedAddress(range: Range, address: string, home: Home, step: Sort): string {
  if (!("row" in home) || !isSameName(home.sheet, step.sheet) || !isSameName(range.sheet, step.sheet)) return address;
  const isOwnRow = range.area.top === home.row && range.area.rows === 1;
  if (!covers(step.area, home.row, home.column) || !(isOwnRow || overlaps(range.area, step.area))) return address;
  return shiftFormula(address.toUpperCase(), (step.rows.get(home.row) ?? home.row) - home.row, 0);
}

function followReference(text: string, home: Home, step: Step): string {
  const cut = text.lastIndexOf("!") + 1;
  const [prefix, address] = [text.slice(0, cut), text.slice(cut)];
  const context = prefix.replace(/^'?(.*?)'?!$/s, "$1").replaceAll("''", "'");
  if (context.includes("[")) return text;
  const [sheets, area] = [context === "" ? [] : context.split(":"), parseArea(address)];
  const sheet = sheets[0] ?? home.sheet;
  if (!("area" in step)) {
    const after = sheetsAfter(sheets, step);
    return after ? (after.join() === sheets.join() ? text : sheetPrefix(...after) + address) : LOST;
  }
  if (!area || sheets.length > 1 || sheet === undefined) return text;
  const range = { sheet, area };
  if (step.kind === "sort") return prefix + sortedAddress(range, address, home, step);
  const followed = "row" in home ? followRange(range, step) : followNamed(range, address, step);
  const after = (step.kind === "move" && "row" in home ? stretched(range, step) : undefined) ?? followed;
  if (!after) return LOST;
  const homeAfter = "row" in home ? (followCell(home, step) ?? home).sheet : home.sheet;
  const keepsPrefix = isSameName(after.sheet, prefix ? sheet : homeAfter);
  const isStill = contains(area, after.area) && contains(after.area, area);
  return (keepsPrefix ? prefix : sheetPrefix(after.sheet)) + (isStill ? address : spelt(after.area, address));
}

function followTableReference({ type, value }: Token, changes: readonly TableChange[]): string {
  const reference = type === tokenTypes.REF_STRUCT ? parseStructRef(value) : undefined;
  const own = changes.filter(({ table }) => isSameName(table, reference?.table ?? value));
  const changeOf = (column: string | undefined): TableChange | undefined =>
    own.find((change) => isSameName(change.column, column));
  const met = [undefined, ...(reference?.columns ?? [])].flatMap((column) => changeOf(column) ?? []);
  if (met.length === 0) return value;
  if (met.some(({ to }) => to === undefined)) return LOST;
  const table = changeOf(undefined)?.to ?? reference?.table ?? value;
  const columns = reference?.columns?.map((column) => changeOf(column)?.to ?? column);
  return reference ? stringifyStructRef({ ...reference, table, columns }, { thisRow: !value.includes("@") }) : table;
}

function isNamed({ type }: Token): boolean {
  return type === tokenTypes.REF_STRUCT || type === tokenTypes.REF_NAMED;
}

export function withTableChanges(formula: string, changes: readonly TableChange[]): string {
  if (changes.length === 0) return formula;
  return tokenize(formula)
    .map((token) => (isNamed(token) ? followTableReference(token, changes) : token.value))
    .join("");
}

/** The formula may be typed or stored, with or without its "=". For a copy, ask only about those of the new sheet. */
export function followFormula(formula: string, home: Home, { step, changes }: Edit): string {
  const text = withTableChanges(formula, changes);
  const isElsewhere =
    !isSameName(home.sheet, step.sheet) && !(step.kind === "move" && isSameName(home.sheet, step.to.sheet));
  if (!text.includes("!") && (isElsewhere || !("area" in step))) return text;
  const own: Step = step.kind === "copy" ? { ...step, kind: "rename" } : step;
  const follow = ({ type, value }: Token): string =>
    type === tokenTypes.REF_RANGE || type === tokenTypes.REF_BEAM || type === tokenTypes.REF_NAMED
      ? followReference(value, home, own)
      : value;
  // Excel leaves `Sheet1!#REF!`, which would name a sheet that may since be gone, and the spill of no cell is no formula.
  return tokenize(text)
    .map(follow)
    .join("")
    .replace(/("(?:[^"]|"")*")|(?:'(?:[^']|'')+'|[\p{L}\d_.]+)!(?=#REF!)|(?<=#REF!)#/gu, "$1");
}

/** A name of one sheet goes with it, and a copy of the sheet gets its own, which come last. */
export function followNames<Name extends DefinedName>(names: readonly Name[], edit: Edit): Name[] {
  const { step } = edit;
  const follow = (name: Name): Name => ({
    ...name,
    sheet: "name" in step && isSameName(name.sheet, step.sheet) ? step.name : name.sheet,
    formula: followFormula(name.formula, { sheet: name.sheet }, edit),
  });
  const isLocal = ({ sheet }: Name): boolean => isSameName(sheet, step.sheet);
  if (step.kind === "copy") return [...names, ...names.filter(isLocal).map(follow)];
  return names.filter((name) => step.kind !== "remove" || !isLocal(name)).map(follow);
}
