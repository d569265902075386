import { FORMULA, K } from "../../../core/fields/combat";
import { namesIn, parseSettingName } from "../../../core/fields/inputs";
import { tryParseFormula } from "../../../core/formula/parse";
import type { Phrase } from "../../../core/messages/phrase";
import { attempt, isFailure, type Failure } from "../../../core/messages/problem";
import { resolve, settingsOf, stillHolding, typedFormulas, type TypedSettings } from "../../../runtime/batches/mapping";
import { gridAt, tableSettings, type Sheets } from "../../../runtime/family/job";
import { rulesIn, sheetOfPlace } from "../../../runtime/family/places";
import type { Mapping, Question } from "../../../tables/binding/mapping";
import { textOf } from "../../../tables/cells";
import { isAboutReading } from "../../../tables/directives";
import type { NamedSetting } from "../../../tables/settings";
import { findTable, type Table } from "../../../tables/table";
import { statNamed, STATS, type Stat } from "../engine/stats";
import { COMBAT } from "../engine/vocabulary";
import { casesOf } from "../join/cases";
import { LinkedTable, sidePhrase, SIDES, type LinkedGrids } from "../join/link";
import { badInput, phrase } from "../problems";
import { Batch, ofSkillRows } from "./prepare";
import type { Case } from "./run";
import { resultLabelsOf, type SavedBatch } from "./saved";

export const UNEDITED: Omit<SavedBatch, "sheet"> = {
  kind: "skills",
  name: "",
  mapping: {},
  headers: [],
  settings: [],
  stats: ["dps", "dps_err", "dps_p5", "dps_p95", "ttk"],
  destination: "beside",
  written: {},
};

/** A saved batch, read against its table and its linked tables. */
export interface ResolvedBatch {
  /** Resolved against the table as it now stands. */
  readonly saved: SavedBatch;
  /** The first case's. */
  readonly batch: Batch;
  /** At least one. */
  readonly cases: readonly Case[];
  /** The tables of the attacker and the target, where they could be read. */
  readonly links: readonly LinkedTable[];
  /** Those of its blocks, and then its own. */
  readonly settings: TypedSettings;
  /** What its formulas look into, as settings. */
  readonly tables: readonly NamedSetting[];
  /** Those chosen that apply: no time to kill unless something gives `hp`. */
  readonly stats: readonly Stat[];
  /** A setting or a link that cannot be used. Nothing may be run until it is mended. */
  readonly failure: Failure | undefined;
}

function sheetsIn(grids: LinkedGrids): Sheets {
  return { names: [...grids.keys()], grids: [...grids.values()] };
}

/** Throws a `Problem` if a block's sheet is gone, or holds no names and values. */
export function blockSettingsOf({ rules = [] }: Pick<SavedBatch, "rules">, grids: LinkedGrids): NamedSetting[] {
  return rules.flatMap((place) => {
    if (!grids.has(sheetOfPlace(place))) throw badInput("batchSheetGone", { sheet: sheetOfPlace(place) });
    return rulesIn(gridAt(sheetsIn(grids), place), COMBAT);
  });
}

/** Every cell and text that may be a formula, of a table, its batches and the tables that they take a side from. */
export function formulasOfBatches(
  table: Table,
  batches: readonly Omit<SavedBatch, "sheet">[],
  grids: LinkedGrids,
): unknown[] {
  const links = batches.flatMap((batch) => SIDES.flatMap((side) => batch[side] ?? []));
  const named = [...links.map(({ sheet }) => sheet), ...batches.flatMap(({ rules = [] }) => rules.map(sheetOfPlace))];
  const sheets = [table.grid, ...named.flatMap((sheet) => grids.get(sheet) ?? [])];
  const typed = typedFormulas(
    batches.flatMap(({ settings }) => settings),
    [...batches, ...links].map(({ mapping }) => mapping),
  );
  return [...sheets.flatMap(({ cells }) => cells.flat()), ...typed];
}

/** `lookups` stand in for the tables that its formulas would find among `grids`. */
export function resolveBatch(
  table: Table,
  stored: Omit<SavedBatch, "sheet"> = UNEDITED,
  grids: LinkedGrids = new Map(),
  lookups?: readonly NamedSetting[],
): ResolvedBatch {
  const read = attempt(() => blockSettingsOf(stored, grids));
  const block = isFailure(read) ? [] : read;
  const [typed, sheets] = [[...block, ...settingsOf(stored.settings)], sheetsIn(grids)];
  const found = lookups ?? attempt(() => tableSettings(typed, sheets, formulasOfBatches(table, [stored], grids)));
  const tables = isFailure(found) ? [] : found;
  const given = {
    table,
    settings: [...typed, ...tables],
    mapping: stored.mapping,
    settledHeaders: stored.headers,
  };
  const selected = attempt(() => ofSkillRows(given));
  const linked = SIDES.flatMap((side) => {
    const link = stored[side];
    return link ? [attempt(() => new LinkedTable(side, link, grids, tables, [table]))] : [];
  });
  const links = linked.filter((each) => each instanceof LinkedTable);
  const request = {
    ...(isFailure(selected) ? given : selected),
    neighbours: links.map(({ batch }) => ({ table: batch.table, vocabulary: COMBAT })),
  };
  const joined =
    [read, found, selected, ...linked].find(isFailure) ?? attempt(() => casesOf(request, links, stored.across));
  const plainCase = (): Case => {
    const withSettings = attempt(() => new Batch(request));
    return { label: "", batch: isFailure(withSettings) ? new Batch({ ...request, settings: [] }) : withSettings };
  };
  const [first = plainCase(), ...others] = isFailure(joined) ? [] : joined;
  const { batch } = first;
  const refusal = isFailure(joined) ? joined : attempt(() => batch.binding.inputs.refuseUnknownNames());
  const simulated = new Set(batch.usualStats.map(({ from }) => from));
  // The value that a grid runs across is given as a mapping, which is not the designer's to keep.
  const { binding } = stored.across ? plainCase().batch : batch;
  return {
    saved: {
      ...stored,
      sheet: table.grid.sheet,
      // What a block says of the columns must go when the block does.
      ...(!block.some(({ name }) => isAboutReading(name)) && resolve(table, stored.mapping, binding)),
      ...Object.fromEntries(links.map(({ side, link }) => [side, link])),
    },
    batch,
    cases: [first, ...others],
    links,
    settings: [...block.map(({ name, source }) => [name, textOf(source.at(0, 0))] as const), ...stored.settings],
    tables,
    stats: stored.stats.flatMap((name) => statNamed(name) ?? []).filter(({ from }) => simulated.has(from)),
    failure: isFailure(refusal) ? refusal : undefined,
  };
}

/** Those of the table and of its linked tables. Nothing may be run until there are none. */
export function openQuestions({ batch, links }: ResolvedBatch): Question[] {
  return [...batch.binding.questions, ...links.flatMap(({ questions }) => questions)];
}

export function warningsOf({ settings, batch, links }: ResolvedBatch): Phrase[] {
  const typed = settings.filter(([, value]) => value.trim() !== "").map(([name]) => parseSettingName(name, COMBAT));
  const shadowed = links.flatMap(({ side, link, readings }) =>
    readings
      .filter(({ target, field }) => target === field.name && typed.some((each) => each.field === field && !each.adds))
      .map(({ target }) => phrase("settingShadowsLink", { field: target, side: sidePhrase(side), sheet: link.sheet })),
  );
  return [...batch.binding.warnings, ...shadowed];
}

export function settingOf({ settings }: { readonly settings: TypedSettings }, name: string): string | undefined {
  return settings.findLast(([given]) => given === name)?.[1];
}

/** `undefined` removes the setting. The rule goes first, so that a `k` typed beside it beats its preset's. */
export function withSetting(saved: SavedBatch, name: string, value: string | undefined): SavedBatch {
  const settings = new Map(name === FORMULA.name ? [[name, ""], ...saved.settings] : saved.settings);
  if (value === undefined) settings.delete(name);
  else settings.set(name, value);
  return { ...saved, settings: [...settings] };
}

/** The settings that the damage rule reads: `k` for the ratio, say, or any name in the designer's own formula. */
export function ruleParameters({ settings, batch }: ResolvedBatch): string[] {
  const rule = settingOf({ settings }, FORMULA.name)?.trim() || (FORMULA.default ?? "");
  const preset = COMBAT.preset(rule)?.values;
  const formulas = preset ? [preset[FORMULA.name], preset[K.name]] : [rule];
  const names = formulas.flatMap((text) => (typeof text === "string" && tryParseFormula(text) ? namesIn(text) : []));
  const isGiven = (name: string): boolean => name === "raw" || batch.binding.inputs.column(name) !== undefined;
  return [...new Set(names.filter((name) => !isGiven(name)).map((name) => COMBAT.find(name)?.name ?? name))];
}

/** In their usual order, whichever was chosen first. */
export function withStats(saved: SavedBatch, names: readonly string[]): SavedBatch {
  const usual = STATS.map(({ name }) => name).filter((name) => names.includes(name));
  return { ...saved, stats: [...new Set([...usual, ...names])] };
}

export function withChoices(saved: SavedBatch, choices: Mapping): SavedBatch {
  return { ...saved, mapping: { ...saved.mapping, ...choices } };
}

/** Forgets every choice about the columns. */
export function readAfresh(saved: SavedBatch, table: Table): SavedBatch {
  return resolveBatch(table, { ...saved, mapping: {}, headers: [] }).saved;
}

/** `undefined` leaves the header to be found. Throws a `Problem` if the row names no columns. */
export function withHeaderRow(saved: SavedBatch, { grid, area }: Table, headerRow: number | undefined): SavedBatch {
  const near = { row: area.top + area.rows - 1, column: area.left };
  const table = findTable(grid, COMBAT, { near, headerRow, notes: resultLabelsOf([saved]) });
  const mapping = stillHolding(saved.mapping, table);
  return resolveBatch(table, { ...saved, headerRow, mapping, headers: [] }).saved;
}
