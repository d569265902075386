// Where a family's tables and blocks of settings stand in a workbook. A place is a sheet's name, perhaps with `!` and an area.
import { parseSettingName, namesIn } from "../../core/fields/inputs";
import { constantSource } from "../../core/fields/source";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { LANGUAGES } from "../../core/messages/catalog";
import { excerpt } from "../../core/messages/phrase";
import { attempt, isFailure } from "../../core/messages/problem";
import { nameKey, splitList } from "../../core/names";
import { areaAddress, cellAddress, parseArea } from "../../tables/address";
import { cellAt, textOf, widthOf, type Area, type Grid } from "../../tables/cells";
import { isAboutReading } from "../../tables/directives";
import { fieldOfHeader } from "../../tables/headers";
import { idColumnOf } from "../../tables/id-column";
import { isEmpty, isMark, isWords, isHeaderOfBlock } from "../../tables/layout/row-kinds";
import { headerIn } from "../../tables/result-columns";
import type { NamedSetting } from "../../tables/settings";
import { columnHeadedAs, type Table, type TableColumn, type TableHints } from "../../tables/table";
import type { Workbook } from "../../workbook/workbook";
import { findAs } from "./bind-tables";
import type { TableFamily, TableKind, TableShape } from "./family";
import { badInput } from "./problems";
import { RESULT_TEXTS } from "./texts";

export interface Places {
  /** By the table's name. One that has none is missing. */
  readonly tables: Readonly<Record<string, string>>;
  /** Blocks of settings. The later wins. */
  readonly rules: readonly string[];
}

export function spellPlace(sheet: string, area: Area): string {
  return `${sheet}!${areaAddress(area)}`;
}

/** A sheet's own name may hold a `!`, so it is tried whole first. */
export function parsePlace(place: string, sheets: readonly string[]): { sheet: string; area?: Area } {
  const find = (name: string): string | undefined => {
    const bare = name.trim().replace(/^'(.*)'$/s, (_, quoted: string) => quoted.replaceAll("''", "'"));
    return sheets.find((sheet) => sheet === bare) ?? sheets.find((sheet) => nameKey(sheet) === nameKey(bare));
  };
  const [whole, cut] = [sheets.includes(place) ? place : find(place), place.lastIndexOf("!")];
  if (whole !== undefined) return { sheet: whole };
  const name = cut < 0 ? place : place.slice(0, cut);
  const [sheet, area] = [find(name), parseArea(place.trim())];
  if (sheet === undefined) throw badInput("noSuchSheet", { sheet: excerpt(name), sheets });
  if (!area) throw badInput("notAPlace", { text: excerpt(place) });
  return { sheet, area };
}

export function sheetOfPlace(place: string): string {
  return place.includes("!") && parseArea(place) ? place.slice(0, place.lastIndexOf("!")) : place;
}

export function partOf(grid: Grid, area: Area | undefined): Grid {
  if (!area) return grid;
  const [top, left] = [Math.max(area.top, grid.top), Math.max(area.left, grid.left)];
  const rows = grid.cells.slice(top - grid.top, Math.max(0, area.top + area.rows - grid.top));
  const cells = rows.map((row) => row.slice(left - grid.left, Math.max(0, area.left + area.columns - grid.left)));
  return { sheet: grid.sheet, top, left, cells, merges: grid.merges, numberFormats: grid.numberFormats };
}

/** Names in the first column and values in the second, down to the first blank row after them. */
export function rulesIn(grid: Grid, vocabulary: Vocabulary): NamedSetting[] {
  const settings: NamedSetting[] = [];
  for (const [index, [name = null, value = null]] of grid.cells.entries()) {
    const at = (column: number): string => `${grid.sheet}!${cellAddress(grid.top + index, grid.left + column)}`;
    if (isEmpty(name) && isEmpty(value) && settings.length > 0) break;
    if ((isEmpty(name) && isEmpty(value)) || isMark(name)) continue;
    if (settings.length === 0 && isHeaderOfBlock(name, value)) continue;
    if (!isWords(name)) throw badInput("blockLacksName", { cell: at(0), text: excerpt(textOf(name)) });
    const presetField = isEmpty(value) && vocabulary.preset(name.trim()) && vocabulary.presets?.field;
    const source = { ...constantSource(presetField ? name.trim() : value), place: () => at(Number(!presetField)) };
    settings.push({ name: presetField ? presetField.name : name.trim(), source });
  }
  return settings;
}

export const NAMED_FOR_RULES = /^(.*?) ?(rules|settings|reading|规则|设置|读法)$/;

/**
 * Whether a sheet is named for the family's rules and reads as them. One that only says "Rules" may be another family's,
 * and "Settings" the game's own, so most of its names must be ours or be named by `isUsed`.
 */
export function holdsRules(family: TableFamily, grid: Grid, isUsed: (name: string) => boolean = () => false): boolean {
  const [, owner, word] = NAMED_FOR_RULES.exec(nameKey(grid.sheet)) ?? [];
  const isOwn = [family, family.partOf ?? family].some(({ id, title }) =>
    [id, ...LANGUAGES.map((language) => title[language])].some((name) => nameKey(name) === owner),
  );
  if (isOwn) return true;
  const rules =
    owner === "" && Object.keys(family.tables).length > 1 ? attempt(() => rulesIn(grid, family.vocabulary)) : [];
  if (isFailure(rules)) return false;
  const inRules = new Set(rules.flatMap(({ source }) => namesIn(textOf(source.at(0, 0)))));
  const isOurs = ({ name }: NamedSetting): boolean =>
    isAboutReading(name) || !!parseSettingName(name, family.vocabulary).field;
  const known = rules.filter((rule) => isOurs(rule) || inRules.has(nameKey(rule.name)) || isUsed(nameKey(rule.name)));
  const isMostlyKnown = known.length > rules.length / 2;
  return word === "rules" || word === "规则"
    ? rules.some(isOurs) || isMostlyKnown
    : rules.some(isOurs) && isMostlyKnown;
}

const RECORD_STARTS = LANGUAGES.map((language) => RESULT_TEXTS.record[language].replace(/\{.*/s, ""));

export function hasRecord({ cells }: Pick<Grid, "cells">): boolean {
  return cells.some(([lead]) => typeof lead === "string" && RECORD_STARTS.some((start) => lead.startsWith(start)));
}

/** Whether a sheet has our record, or begins with the headers of one of the family's views, and so is no input. */
export function holdsResults({ views }: TableFamily, { cells }: Grid): boolean {
  const [first = []] = cells;
  return (
    hasRecord({ cells }) ||
    Object.values(views).some(
      ({ columns }) =>
        columns.length > 2 &&
        LANGUAGES.some((language) => columns.every((column, index) => first[index] === headerIn(language, column))),
    )
  );
}

/** `undefined` if the grid holds no table at all. */
export function tableOn(shape: TableKind["shape"], grid: Grid, hints?: TableHints): Table | undefined {
  const table = attempt(() => findAs(shape, { grid, hints }));
  return isFailure(table) || table.rows.length === 0 ? undefined : table;
}

function textsIn(table: Table, of: TableColumn | undefined): string[] {
  return of ? table.rows.map((row) => textOf(cellAt(table.grid, row, of.column))) : [];
}

export function isRecognised({ recognisedBy = [], sheetNames, vocabulary }: TableShape, table: Table): boolean {
  const needed = sheetNames?.test(table.grid.sheet) ? recognisedBy.slice(0, 1) : recognisedBy;
  return needed.every((fields) => fields.some(({ name }) => columnHeadedAs(table, name, vocabulary)));
}

/** How many of a table's headers name a field, which settles it where two families recognise one table. */
export function headersKnown({ vocabulary }: TableShape, { columns }: Table): number {
  return columns.filter(({ names }) => names.some((name) => fieldOfHeader(name, vocabulary))).length;
}

/** Of a sheet, from its top, when tables are looked for. */
const MOST_CELLS_SEARCHED = 200_000;

/** Enough of a sheet to tell what it holds. `undefined` if it is empty. */
export async function sampleOf(workbook: Workbook, sheet: string): Promise<Grid | undefined> {
  const { used } = await workbook.sheetState(sheet);
  const area = used && { ...used, rows: Math.min(used.rows, Math.ceil(MOST_CELLS_SEARCHED / used.columns)) };
  return area && { sheet, top: area.top, left: area.left, cells: await workbook.readValues(sheet, area) };
}

/** The ids of a table that earlier tables list. */
function idsNamed(
  { tables }: TableFamily,
  { namedIn = [], recognisedBy }: TableShape,
  tableNamed: (name: string) => Table | undefined,
): Set<string> {
  const lists = namedIn.flatMap(([name, field]) => {
    const [table, vocabulary] = [tableNamed(name), tables[name]?.vocabulary];
    if (!table || !vocabulary) return [];
    const column = columnHeadedAs(table, field.name, vocabulary);
    // `monster1_id` may list them too. That is a guess, so it leads only to a table whose own headers bear it out.
    const isNumbered = ({ names }: TableColumn): boolean =>
      !!recognisedBy && names.some((header) => fieldOfHeader(header.replace(/\d+/, ""), vocabulary) === field);
    return (column ? [column] : table.columns.filter(isNumbered)).flatMap((each) => textsIn(table, each));
  });
  return new Set(
    lists
      .flatMap(splitList)
      .filter((id) => id !== "0")
      .map(nameKey),
  );
}

/** Whether the tables that are known list ids of one that is not. */
export function lacksTables(family: TableFamily, known: Readonly<Record<string, Grid>>): boolean {
  const tableNamed = (name: string): Table | undefined =>
    family.tables[name] && known[name] && tableOn(family.tables[name], known[name]);
  return Object.entries(family.tables).some(
    ([name, shape]) => !known[name] && idsNamed(family, shape, tableNamed).size > 0,
  );
}

/** `Units_old` and `Units (2)` beside `Units`. */
function isCopyOf(sheet: string, original: string): boolean {
  const [name, stem] = [nameKey(sheet), nameKey(original)];
  return (
    name.includes(stem) &&
    /^[\W_]*(?:old|bak|backup|copy(?: of)?|\d|旧版?|备份|副本)[\W\d_]*$/.test(name.replace(stem, ""))
  );
}

/**
 * The main table is told by its headers, unless `known` names it. Each other table is the sheet that holds most of the ids
 * named so far.
 */
export function guessPlaces(
  family: TableFamily,
  sheets: readonly Grid[],
  known: Readonly<Record<string, Grid>> = {},
): Places {
  const taken = Object.values(known).map(({ sheet }) => sheet);
  const free = new Set(
    sheets.filter((grid) => widthOf(grid.cells) > 0 && !taken.includes(grid.sheet) && !holdsResults(family, grid)),
  );
  const found = new Map<string, Table>();
  const best = (shape: TableShape): Table | undefined => {
    const named = shape.namedIn && idsNamed(family, shape, (name) => found.get(name));
    if (named?.size === 0 && !shape.recognisedBy) return undefined;
    const scored = [...free].flatMap((grid) => {
      const table = tableOn(shape, grid);
      if (!table || !isRecognised(shape, table)) return [];
      const fit = named ? textsIn(table, idColumnOf(table)).filter((id) => named.has(nameKey(id))).length : 1;
      const score = fit + Number(shape.sheetNames?.test(grid.sheet) ?? false) / 2;
      // Its headers settle a tie, and are all there is to go by until some id is named.
      return { grid, table, score, known: named && shape.recognisedBy ? headersKnown(shape, table) : 0 };
    });
    const ranked = scored
      .filter(({ score, known }) => score + known > 0)
      .sort((a, b) => b.score - a.score || b.known - a.known);
    const tied = ranked.filter(({ score, known }) => score === ranked[0]?.score && known === ranked[0].known);
    const first = tied.find(({ grid }) => !tied.some((other) => isCopyOf(grid.sheet, other.grid.sheet)));
    if (first) free.delete(first.grid);
    return first?.table;
  };
  for (const [name, shape] of Object.entries(family.tables)) {
    const grid = known[name];
    const table = grid ? tableOn(shape, grid) : best(shape);
    if (table) found.set(name, table);
  }
  const isUsed = (name: string): boolean =>
    [...found].some(([table, { grid }]) => {
      const names = (text: string): boolean =>
        text.includes(name) || !!family.tables[table]?.settingsOfName?.(text).includes(name);
      return grid.cells.some((line) => line.some((cell) => isWords(cell) && names(nameKey(cell))));
    });
  return {
    tables: Object.fromEntries([...found].map(([name, { grid }]) => [name, grid.sheet])),
    rules: [...free].filter((grid) => holdsRules(family, grid, isUsed)).map(({ sheet }) => sheet),
  };
}
