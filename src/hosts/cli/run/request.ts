import { parseSettingName } from "../../../core/fields/inputs";
import { constantSource } from "../../../core/fields/source";
import { excerpt } from "../../../core/messages/phrase";
import { attempt, isFailure, Problem } from "../../../core/messages/problem";
import { nameKey, nearestName, splitList } from "../../../core/names";
import { resolveBatch, UNEDITED, type ResolvedBatch } from "../../../families/skill/batch/batch";
import { tableOfBatchIn } from "../../../families/skill/batch/locate";
import { SKILL_ROWS, type Batch } from "../../../families/skill/batch/prepare";
import type { SavedBatch } from "../../../families/skill/batch/saved";
import { statNamed, STATS, type Stat } from "../../../families/skill/engine/stats";
import { COMBAT } from "../../../families/skill/engine/vocabulary";
import { SIDES } from "../../../families/skill/join/link";
import type { Book, Sheet } from "../../../files/book";
import { parsePlace, spellPlace } from "../../../runtime/family/places";
import { settingsInText } from "../../../runtime/functions/arguments/setting-text";
import { SPILL_FIELDS } from "../../../runtime/functions/runner/spill";
import { dismissal } from "../../../tables/binding/mapping";
import { textOf } from "../../../tables/cells";
import { headersIgnoredBy, settingsOfTable } from "../../../tables/directives";
import { GRID_STATS } from "../../../tables/layout/own-labels";
import type { NamedSetting } from "../../../tables/settings";
import { sheetNamed } from "../disk";
import { badInput } from "../problems";
import { NO_LINKS, type LinkOptions, type Links } from "./links";
import { likeliestSheet, rowsWanted, tableOn } from "./table";

export interface TableOptions extends LinkOptions {
  readonly sheet?: string;
  readonly rows?: string;
  readonly headerRow?: number;
  /** The places of blocks of settings. */
  readonly rules?: readonly string[];
  readonly set?: readonly string[];
  readonly map?: readonly string[];
  readonly across?: string;
}

export interface Request {
  readonly sheet: Sheet;
  readonly resolved: ResolvedBatch;
  /** The first case's. */
  readonly batch: Batch;
  readonly rows: readonly number[];
  readonly stats: readonly Stat[];
  readonly statsWerePicked: boolean;
}

/** So that the commas of `columns=dps,ttk` are read as those of a list. */
const WITH_COLUMNS = COMBAT.with(SPILL_FIELDS);

export function spellOption(name: string, value: string): string {
  const text = `${name.replace(/^map\./, "")}=${value}`.replaceAll("'", `'\\''`);
  return `${name.startsWith("map.") ? "--map" : "--set"} '${text}'`;
}

function mappingIn(text: string): NamedSetting {
  const [, name, formula] = /^\s*([^=]+?)\s*=(.*)$/s.exec(text) ?? [];
  if (name === undefined || formula === undefined) throw badInput("badMap", { text: excerpt(text) });
  return { name: `map.${name}`, source: constantSource(formula.trim()) };
}

function statsPicked(setting: NamedSetting | undefined): Stat[] {
  return splitList(textOf(setting?.source.at(0, 0)))
    .filter((name) => nameKey(name) !== "id")
    .map((name) => {
      const stat = statNamed(name);
      if (stat) return stat;
      throw badInput("unknownColumn", {
        name: excerpt(name),
        nearest:
          nearestName(
            name,
            STATS.map((each) => each.name),
          ) ?? "",
      });
    });
}

export function acrossIn(text: string): NonNullable<SavedBatch["across"]> {
  const [, name, values] = /^\s*([^=]+?)\s*=(.+)$/s.exec(text) ?? [];
  if (name === undefined || values === undefined) throw badInput("badAcross", { text: excerpt(text) });
  return { name, values };
}

type Unplaced = Omit<SavedBatch, "sheet">;

/** A mapping of a field goes where the pane would keep it: with the batch, or with the link whose side it names. */
function withGiven(saved: Unplaced, { name, source }: NamedSetting): Unplaced {
  const text = textOf(source.at(0, 0));
  const ignoring = SIDES.find((each) => nameKey(name) === `ignore.${each}`);
  if (ignoring && saved[ignoring]) {
    const ignored = dismissal({ columns: headersIgnoredBy({ name, source }) });
    return { ...saved, [ignoring]: { ...saved[ignoring], mapping: { ...saved[ignoring].mapping, ...ignored } } };
  }
  const side = SIDES.find((each) => saved[each] && nameKey(name).startsWith(`map.${each}.`));
  const { maps, adds, field } = parseSettingName(side ? nameKey(name).replace(`${side}.`, "") : name, COMBAT);
  // A block's mapping would beat a chosen one, but it yields to a typed setting.
  if (!maps || !field || (!side && saved.rules)) {
    if (text === "" && !field) throw badInput("settingLacksValue", { name: excerpt(name) });
    return { ...saved, settings: [...saved.settings, [name, text]] };
  }
  const choice = { [adds ? `add.${field.name}` : field.name]: text === "" ? null : { formula: text } };
  const link = side && saved[side];
  if (!link) return { ...saved, mapping: { ...saved.mapping, ...choice } };
  return { ...saved, [side]: { ...link, mapping: { ...link.mapping, ...choice } } };
}

function withoutRules(book: Book, { rules = [] }: TableOptions): Book {
  return {
    ...book,
    sheets: book.sheets.filter(({ sheet }) => !rules.some((place) => nameKey(place) === nameKey(sheet))),
  };
}

/** The table, read as the options say. Throws a `Problem` if they do not fit the file. */
export function resolveFor(
  book: Book,
  options: TableOptions,
  { links, grids }: Links,
  notes: readonly string[] = [],
  earlier?: SavedBatch,
): { sheet: Sheet; resolved: ResolvedBatch; picked: Stat[] } {
  const { headerRow, across } = options;
  const sheet =
    options.sheet === undefined ? likeliestSheet(withoutRules(book, options)) : sheetNamed(book, options.sheet);
  // A batch that is run again stays with its table, unless the options point to another.
  const isSameAgain = earlier?.sheet === sheet.sheet && (options.rows ?? headerRow ?? earlier.headerRow) === undefined;
  const own = isSameAgain ? attempt(() => tableOfBatchIn(sheet, earlier, notes)) : undefined;
  const table = own && !isFailure(own) ? own : tableOn(sheet, options.rows, headerRow, notes);
  const rules = (options.rules ?? []).map((place) => {
    const { sheet, area } = parsePlace(place, [...grids.keys()]);
    return area ? spellPlace(sheet, area) : sheet;
  });
  const given = settingsOfTable(SKILL_ROWS, [
    ...(options.set ?? []).flatMap((text) => settingsInText(text, WITH_COLUMNS)),
    ...(options.map ?? []).map(mappingIn),
  ]);
  const picksColumns = ({ name }: NamedSetting): boolean => nameKey(name) === "columns";
  const picked = statsPicked(given.findLast(picksColumns));
  const bare: Unplaced = {
    ...UNEDITED,
    ...links,
    // The batch keeps the places, and not what they now hold, so that a rerun follows an edit there.
    ...(rules.length > 0 && { rules }),
    ...(picked.length > 0 && { stats: picked.map(({ name }) => name) }),
    ...(headerRow !== undefined && { headerRow: headerRow - 1 }),
    ...(across !== undefined && { across: acrossIn(across) }),
  };
  const resolved = resolveBatch(
    table,
    given.filter((setting) => !picksColumns(setting)).reduce(withGiven, bare),
    grids,
  );
  if (resolved.failure) throw new Problem(resolved.failure);
  return { sheet, resolved, picked };
}

export function readRequest(
  book: Book,
  options: TableOptions,
  links = NO_LINKS,
  notes: readonly string[] = [],
  earlier?: SavedBatch,
): Request {
  const { sheet, resolved, picked } = resolveFor(book, options, links, notes, earlier);
  const { batch } = resolved;
  // In a grid, a bad target or value fails its own case alone.
  if (resolved.cases.length === 1 && resolved.links.every(({ questions }) => questions.length === 0))
    batch.refuseBadSettings();
  const statsWerePicked = picked.length > 0;
  const usual =
    resolved.cases.length > 1 ? batch.usualStats.filter(({ name }) => GRID_STATS.includes(name)) : batch.usualStats;
  return {
    sheet,
    resolved,
    batch,
    rows: rowsWanted(batch.table, options.rows),
    stats: statsWerePicked ? picked : usual,
    statsWerePicked,
  };
}
