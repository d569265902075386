// Where a family's tables and blocks of settings stand in a workbook. A place is a sheet's name, perhaps with `!` and an area.
import type { Field } from "../../core/fields/field";
import { constantSource } from "../../core/fields/source";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { LANGUAGES } from "../../core/messages/catalog";
import { excerpt } from "../../core/messages/phrase";
import { attempt, isFailure } from "../../core/messages/problem";
import { nameKey, splitList } from "../../core/names";
import { areaAddress, cellAddress, parseArea } from "../../tables/address";
import { cellAt, textOf, widthOf, type Area, type Grid } from "../../tables/cells";
import { idColumnOf } from "../../tables/id-column";
import { isEmpty, isMark, isWords } from "../../tables/layout/row-kinds";
import { headerIn } from "../../tables/result-columns";
import type { NamedSetting } from "../../tables/settings";
import { columnHeadedAs, type Table, type TableColumn, type TableHints } from "../../tables/table";
import { findAs } from "./bind-tables";
import type { TableFamily, TableShape } from "./family";
import { badInput } from "./problems";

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
  return { sheet: grid.sheet, top, left, cells };
}

/** Names in the first column and values in the second, down to the first blank row after them. */
export function rulesIn(grid: Grid, vocabulary: Vocabulary): NamedSetting[] {
  const settings: NamedSetting[] = [];
  for (const [index, [name = null, value = null]] of grid.cells.entries()) {
    const at = (column: number): string => `${grid.sheet}!${cellAddress(grid.top + index, grid.left + column)}`;
    if (isEmpty(name) && isEmpty(value) && settings.length > 0) break;
    if ((isEmpty(name) && isEmpty(value)) || isMark(name)) continue;
    if (!isWords(name)) throw badInput("blockLacksName", { cell: at(0), text: excerpt(textOf(name)) });
    const presetField = isEmpty(value) && vocabulary.preset(name.trim()) && vocabulary.presets?.field;
    const source = { ...constantSource(presetField ? name.trim() : value), place: () => at(Number(!presetField)) };
    settings.push({ name: presetField ? presetField.name : name.trim(), source });
  }
  return settings;
}

/** Whether a sheet is named for the family's rules and reads as them. One that only says "Rules" may be another family's. */
export function holdsRules(family: TableFamily, grid: Grid): boolean {
  const [, owner] = /^(.*?) ?(?:rules|settings|规则|设置)$/.exec(nameKey(grid.sheet)) ?? [];
  const isOwn = [family.id, ...LANGUAGES.map((language) => family.title[language])].some(
    (name) => nameKey(name) === owner,
  );
  if (!isOwn && (owner !== "" || Object.keys(family.tables).length === 1)) return false;
  const rules = attempt(() => rulesIn(grid, family.vocabulary));
  return isFailure(rules) ? isOwn : isOwn || rules.some(({ name }) => family.vocabulary.find(name));
}

/** Whether a sheet begins with the headers of one of the family's views, and so is no input. */
export function holdsResults({ views }: TableFamily, { cells: [first = []] }: Grid): boolean {
  return Object.values(views).some(
    ({ columns }) =>
      columns.length > 2 &&
      LANGUAGES.some((language) => columns.every((column, index) => first[index] === headerIn(language, column))),
  );
}

/** `undefined` if the grid holds no table at all. */
export function tableOn(shape: TableShape, grid: Grid, hints?: TableHints): Table | undefined {
  const table = attempt(() => findAs(shape, { grid, hints }));
  return isFailure(table) || table.rows.length === 0 ? undefined : table;
}

function textsIn(table: Table, of: TableColumn | undefined): string[] {
  return of ? table.rows.map((row) => textOf(cellAt(table.grid, row, of.column))) : [];
}

export function isRecognised({ recognisedBy = [], vocabulary }: TableShape, table: Table): boolean {
  return recognisedBy.every((fields) => fields.some(({ name }) => columnHeadedAs(table, name, vocabulary)));
}

/** Enough of each sheet to tell its header and most of its ids. */
export const SAMPLE = { rows: 300, columns: 60 };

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
  const idsListed = ([name, field]: readonly [string, Field]): string[] => {
    const [table, vocabulary] = [found.get(name), family.tables[name]?.vocabulary];
    const lists = table && vocabulary ? textsIn(table, columnHeadedAs(table, field.name, vocabulary)) : [];
    return lists
      .flatMap(splitList)
      .filter((id) => id !== "0")
      .map(nameKey);
  };
  const best = (shape: TableShape): Table | undefined => {
    const named = shape.namedIn && new Set(shape.namedIn.flatMap(idsListed));
    if (named?.size === 0) return undefined;
    const scored = [...free].flatMap((grid) => {
      const table = tableOn(shape, grid);
      if (!table || !isRecognised(shape, table)) return [];
      const fit = named ? textsIn(table, idColumnOf(table)).filter((id) => named.has(nameKey(id))).length : 1;
      return { grid, table, score: fit + Number(shape.sheetNames?.test(grid.sheet) ?? false) / 2 };
    });
    const [first] = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
    if (first) free.delete(first.grid);
    return first?.table;
  };
  for (const [name, shape] of Object.entries(family.tables)) {
    const grid = known[name];
    const table = grid ? tableOn(shape, grid) : best(shape);
    if (table) found.set(name, table);
  }
  return {
    tables: Object.fromEntries([...found].map(([name, { grid }]) => [name, grid.sheet])),
    rules: [...free].filter((grid) => holdsRules(family, grid)).map(({ sheet }) => sheet),
  };
}
