import { constantSource } from "../../../core/fields/source";
import { EFFECTS, FIGHT, PASSIVES, SKILLS, STATUS, TABLE_VOCABULARIES } from "../engine/fields";
import type { TableName } from "../engine/model";
import type { Field } from "../../../core/fields/field";
import { nameKey, splitList } from "../../../core/names";
import { excerpt } from "../../../core/messages/phrase";
import { attempt, isFailure } from "../../../core/messages/problem";
import { badInput } from "../problems";
import { areaAddress, cellAddress, parseArea } from "../../../tables/address";
import { cellAt, textOf, widthOf, type Area, type Grid } from "../../../tables/cells";
import { idColumnOf } from "../../../tables/id-column";
import { isEmpty, isMark, isWords } from "../../../tables/layout/row-kinds";
import type { NamedSetting } from "../../../tables/settings";
import { columnHeadedAs, type Table, type TableColumn } from "../../../tables/table";
import { findFightTable } from "./rows";

/** Where a fight's tables and blocks of rules are: each a sheet's name, perhaps with `!` and an area, or "". */
export interface FightPlaces {
  readonly tables: Readonly<Record<TableName, string>>;
  /** The later wins. */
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
  const [whole, cut] = [find(place), place.lastIndexOf("!")];
  if (whole !== undefined) return { sheet: whole };
  const name = cut < 0 ? place : place.slice(0, cut);
  const [sheet, area] = [find(name), parseArea(place.trim())];
  if (sheet === undefined) throw badInput("noSuchSheet", { sheet: excerpt(name), sheets });
  if (!area) throw badInput("notAPlace", { text: excerpt(place) });
  return { sheet, area };
}

export function partOf(grid: Grid, area: Area | undefined): Grid {
  if (!area) return grid;
  const [top, left] = [Math.max(area.top, grid.top), Math.max(area.left, grid.left)];
  const rows = grid.cells.slice(top - grid.top, Math.max(0, area.top + area.rows - grid.top));
  const cells = rows.map((row) => row.slice(left - grid.left, Math.max(0, area.left + area.columns - grid.left)));
  return { sheet: grid.sheet, top, left, cells };
}

/** Names in the first column and values in the second, down to the first blank row after them. */
export function rulesIn(grid: Grid): NamedSetting[] {
  const settings: NamedSetting[] = [];
  for (const [index, [name = null, value = null]] of grid.cells.entries()) {
    const at = (column: number): string => `${grid.sheet}!${cellAddress(grid.top + index, grid.left + column)}`;
    if (isEmpty(name) && isEmpty(value) && settings.length > 0) break;
    if ((isEmpty(name) && isEmpty(value)) || isMark(name)) continue;
    if (!isWords(name)) throw badInput("blockLacksName", { cell: at(0), text: excerpt(textOf(name)) });
    const isPreset = isEmpty(value) && FIGHT.preset(name.trim()) !== undefined;
    const source = { ...constantSource(isPreset ? name.trim() : value), place: () => at(Number(!isPreset)) };
    settings.push({ name: isPreset ? "formula" : name.trim(), source });
  }
  return settings;
}

const SHEET_NAMES: Readonly<Record<TableName | "rules", RegExp>> = {
  units: /unit|单位|角色/i,
  skills: /skill|abilit|技能/i,
  effects: /effect|效果/i,
  statuses: /status|buff|状态/i,
  rules: /^(fight ?)?(rules|settings)$|^(战斗)?(规则|设置)$/i,
};

/** Whether a sheet is named for a fight's rules and reads as them, and so is no table. */
export function holdsRules(grid: Grid): boolean {
  const rules = SHEET_NAMES.rules.test(grid.sheet.trim()) ? attempt(() => rulesIn(grid)) : [];
  return !isFailure(rules) && rules.some(({ name }) => FIGHT.find(name));
}

function tableOn(name: TableName, grid: Grid): Table | undefined {
  const table = attempt(() => findFightTable(name, grid));
  return isFailure(table) ? undefined : table;
}

function textsIn(table: Table, of: TableColumn | undefined): string[] {
  return of ? table.rows.map((row) => textOf(cellAt(table.grid, row, of.column))) : [];
}

function idsNamed(name: TableName, table: Table | undefined, field: Field): string[] {
  const lists = table ? textsIn(table, columnHeadedAs(table, field.name, TABLE_VOCABULARIES[name])) : [];
  return lists.flatMap(splitList).filter((id) => id !== "0");
}

/** Enough of each sheet to tell its header and most of its ids. */
export const SAMPLE = { rows: 300, columns: 60 };

/** Units is the sheet that lists skills. Each other table is the sheet that holds most of the ids named so far. */
export function guessPlaces(sheets: readonly Grid[]): FightPlaces {
  const free = new Set(sheets.filter(({ cells }) => widthOf(cells) > 0));
  const best = (name: TableName, score: (table: Table) => number): Table | undefined => {
    const scored = [...free].flatMap((grid) => {
      const table = tableOn(name, grid);
      return table ? { grid, table, score: score(table) + Number(SHEET_NAMES[name].test(grid.sheet)) / 2 } : [];
    });
    const [first] = scored.filter((each) => each.score > 0).sort((a, b) => b.score - a.score);
    if (first) free.delete(first.grid);
    return first?.table;
  };
  const holding = (name: TableName, named: readonly string[]): Table | undefined => {
    const keys = new Set(named.map(nameKey));
    const score = (table: Table): number =>
      textsIn(table, idColumnOf(table)).filter((id) => keys.has(nameKey(id))).length;
    return keys.size > 0 ? best(name, score) : undefined;
  };
  const units = best("units", (table) => {
    const lists = idsNamed("units", table, SKILLS).length > 0;
    const hasHp = columnHeadedAs(table, "hp", FIGHT) !== undefined;
    return lists ? Number(hasHp) : -1;
  });
  const skills = holding("skills", idsNamed("units", units, SKILLS));
  const effects = holding("effects", [...idsNamed("units", units, PASSIVES), ...idsNamed("skills", skills, EFFECTS)]);
  const statuses = holding("statuses", idsNamed("effects", effects, STATUS));
  const sheetOf = (table: Table | undefined): string => table?.grid.sheet ?? "";
  return {
    tables: { units: sheetOf(units), skills: sheetOf(skills), effects: sheetOf(effects), statuses: sheetOf(statuses) },
    rules: [...free].filter(({ sheet }) => SHEET_NAMES.rules.test(sheet.trim())).map(({ sheet }) => sheet),
  };
}
