import { lookUpsIn, tablesNamedIn } from "../../core/formula/lookups";
import type { Phrase } from "../../core/messages/phrase";
import { attempt, isFailure, Problem } from "../../core/messages/problem";
import { nameKey, splitList } from "../../core/names";
import { type Reading, spellChoice } from "../../tables/binding/mapping";
import { isBlank, NO_CELLS, textOf, type Grid } from "../../tables/cells";
import { directiveOf } from "../../tables/directives";
import { isWords } from "../../tables/layout/row-kinds";
import { sheetSettings, tableNameIn, tableSetting } from "../../tables/lookups";
import type { NamedSetting } from "../../tables/settings";
import { bottomOf, covers } from "../../workbook/areas";
import { readUsedBlock } from "../../workbook/read-rows";
import type { Position } from "../../workbook/stored-cells";
import type { Workbook } from "../../workbook/workbook";
import { hintsOfSaved, resolve, settingsOf, typedFormulas, type TypedSettings } from "../batches/mapping";
import { loadStored, resultSheetsOf } from "../batches/store";
import { COLUMNS, SPILL_FIELDS } from "../functions/runner/spill";
import {
  bindAs,
  bindGrids,
  doubtsOf,
  findAs,
  isMapping,
  readModel,
  refuseUnknownSettings,
  type ColumnChoices,
  type ModelRead,
  type TableSource,
} from "./bind-tables";
import { readerOf, type BoundTable, type BoundTables, type Reader, type TableFamily, type TableShape } from "./family";
import {
  guessPlaces,
  NAMED_FOR_RULES,
  parsePlace,
  partOf,
  rulesIn,
  sampleOf,
  sheetOfPlace,
  type Places,
} from "./places";
import { phrase } from "./problems";

export interface JobTable extends ColumnChoices {
  readonly place: string;
  /** A cell of the table, on a sheet that holds several, until `headers` tell it. */
  readonly near?: Position;
  /** The sheet row of the header, from 0, if the designer named it. */
  readonly headerRow?: number;
  /** The sheet row of the header when the batch was last saved. */
  readonly foundAt?: number;
}

/** What to run: the pane's form edits it, a command's options spell it, and a batch keeps it. */
export interface Job {
  /** By name. One that is not used is missing. */
  readonly tables: Readonly<Record<string, JobTable>>;
  /** The places of blocks of settings. The later wins. */
  readonly rules: readonly string[];
  /** They win over the rules. */
  readonly settings: TypedSettings;
  /** The name of a view. */
  readonly show: string;
}

export function jobAt({ views }: TableFamily, { tables, rules }: Places, settings: TypedSettings = []): Job {
  const placed = Object.entries(tables).map(([name, place]) => [name, { place }] as const);
  return { tables: Object.fromEntries(placed), rules, settings, show: Object.keys(views)[0] ?? "" };
}

/** The sheets that a job names, and the names of all. */
export interface Sheets {
  readonly names: readonly string[];
  readonly grids: readonly Grid[];
}

export function placesOf({ tables, rules }: Pick<Job, "tables" | "rules">): string[] {
  return [...Object.values(tables).map(({ place }) => place), ...rules];
}

/** A place that names no sheet is left for `bindJob` to refuse. */
export async function sheetsOf(workbook: Workbook, places: readonly string[]): Promise<Sheets> {
  const names = await workbook.sheetNames();
  const found = places.map((place) => attempt(() => parsePlace(place, names)));
  const grids: Grid[] = [];
  for (const sheet of new Set(found.flatMap((place) => (isFailure(place) ? [] : place.sheet)))) {
    grids.push((await readUsedBlock(workbook, sheet))?.grid ?? { ...NO_CELLS, sheet });
  }
  return { names, grids };
}

/** Every cell and text of a job that may be a formula. */
function formulasOf(sheets: Sheets, job: Job): unknown[] {
  const grids = placesOf(job).map((place) => attempt(() => gridAt(sheets, place)));
  const mappings = Object.values(job.tables).map(({ mapping }) => mapping);
  return [
    ...grids.flatMap((grid) => (isFailure(grid) ? [] : grid.cells.flat())),
    ...typedFormulas(job.settings, mappings),
  ];
}

/** The sheets of a job's tables and rules, and then those that its formulas look into. */
export async function sheetsOfJob(reader: Reader, workbook: Workbook, job: Job): Promise<Sheets> {
  const own = await sheetsOf(workbook, placesOf(job));
  const settings = attempt(() => settingsOfJob(reader, own, job));
  const given = isFailure(settings) ? [] : tablePlacesOf(settings).map(([, place]) => sheetOfPlace(place));
  const named = [...given, ...tablesNamedIn(formulasOf(own, job), own.names)];
  const more = await sheetsOf(
    workbook,
    named.filter((name) => !own.grids.some(({ sheet }) => sheet === name)),
  );
  return { ...own, grids: [...own.grids, ...more.grids] };
}

/** Throws a `Problem` if a block cannot be read. */
export function rulesOfJob({ vocabulary }: Reader, sheets: Sheets, { rules }: Pick<Job, "rules">): NamedSetting[] {
  return rules.flatMap((place) => rulesIn(gridAt(sheets, place), vocabulary));
}

function settingsOfJob(reader: Reader, sheets: Sheets, job: Job): NamedSetting[] {
  return [...rulesOfJob(reader, sheets, job), ...settingsOf(job.settings)];
}

/** The places that the settings `table.NAME` give, by NAME. */
export function tablePlacesOf(settings: readonly NamedSetting[]): [name: string, place: string][] {
  return settings.flatMap(({ name, source }) => {
    const [table, place] = [tableNameIn(name), source.at(0, 0)];
    return table && isWords(place) ? [[table, place]] : [];
  });
}

/** What `formulas` look into: sheets by their own names, and the places that settings give. Throws a `Problem`. */
export function tableSettings(
  settings: readonly NamedSetting[],
  sheets: Sheets,
  formulas: readonly unknown[],
): NamedSetting[] {
  const given = tablePlacesOf(settings).flatMap(([name, place]) => {
    const grid = attempt(() => gridAt(sheets, place));
    if (!isFailure(grid)) return tableSetting(name, grid, place);
    // Text that is no place is a value of the designer's own, unless a formula looks into it.
    if (formulas.flatMap(lookUpsIn).some((each) => nameKey(each ?? "") === nameKey(name))) throw new Problem(grid);
    return [];
  });
  return [...sheetSettings(formulas, sheets.grids), ...given];
}

/** Looks through the top of every sheet that no batch has written. */
export async function findPlaces(
  family: TableFamily,
  workbook: Workbook,
  known?: Readonly<Record<string, Grid>>,
): Promise<Places> {
  const results = resultSheetsOf(await loadStored(workbook).catch(() => []));
  const samples: Grid[] = [];
  for (const sheet of await workbook.sheetNames()) {
    const sample = results.includes(sheet) ? undefined : await sampleOf(workbook, sheet);
    if (sample) samples.push(sample);
  }
  return guessPlaces(family, samples, known);
}

export function gridAt({ names, grids }: Sheets, place: string): Grid {
  const { sheet, area } = parsePlace(place, names);
  return partOf(grids.find((grid) => grid.sheet === sheet) ?? { ...NO_CELLS, sheet }, area);
}

/** Settings that lay a spill out are no part of the model. Of them, only `columns` means anything outside a cell. */
export function withoutLayout(settings: readonly NamedSetting[]): { settings: NamedSetting[]; columns: string[] } {
  const fieldOf = ({ name }: NamedSetting): unknown =>
    SPILL_FIELDS.find((field) => field.name === name.trim().toLowerCase());
  const columns = settings.findLast((setting) => fieldOf(setting) === COLUMNS)?.source.at(0, 0);
  return { settings: settings.filter((setting) => !fieldOf(setting)), columns: splitList(textOf(columns)) };
}

export interface BoundJob extends BoundTables {
  readonly job: Job;
  /** The name of the view. */
  readonly show: string;
  /** Those that the setting `columns` picks. */
  readonly columns: readonly string[];
  /** Of filled rows directly below its ranges. */
  readonly cutOff: readonly Phrase[];
}

/** A range is the designer's choice and never grows, so a row that is added under it would go unnoticed. */
function rowsBelowRanges(sheets: Sheets, job: Job): Phrase[] {
  const ranges = placesOf(job).map((place) => ({ place, ...parsePlace(place, sheets.names) }));
  return ranges.flatMap(({ place, sheet, area }) => {
    const grid = sheets.grids.find((each) => each.sheet === sheet);
    if (!area || !grid) return [];
    const row = bottomOf(area);
    const isFilled = (top: number): boolean =>
      !partOf(grid, { ...area, top, rows: 1 })
        .cells.flat()
        .every(isBlank);
    const isRead = ranges.some((each) => each.sheet === sheet && each.area && covers(each.area, row, area.left));
    return isFilled(row - 1) && isFilled(row) && !isRead ? phrase("rowsBelowRange", { place, row: row + 1 }) : [];
  });
}

/** Of the sheets that a new job over the same tables would take its rules from, those that this one does not read. */
export async function rulesNotRead(
  family: TableFamily,
  workbook: Workbook,
  { job, tables }: BoundJob,
): Promise<Phrase[]> {
  const read = placesOf(job).map((place) => nameKey(sheetOfPlace(place)));
  const isUnread = (sheet: string): boolean => !read.includes(nameKey(sheet));
  // Most workbooks have none, and are spared the search.
  if (!(await workbook.sheetNames()).some((sheet) => NAMED_FOR_RULES.test(nameKey(sheet)) && isUnread(sheet)))
    return [];
  const known = Object.fromEntries(Object.values(tables).map(({ name, table }) => [name, table.grid]));
  const { rules } = await findPlaces(family, workbook, known);
  return rules.filter(isUnread).map((sheet) => phrase("rulesNotInBatch", { sheet }));
}

/** Throws a `Problem` if a place holds no table, or a setting cannot be used. */
export function bindJob(family: Reader, sheets: Sheets, job: Job): BoundJob {
  const reader = readerOf(family, job.show);
  const given = settingsOfJob(reader, sheets, job);
  const { settings, columns } = withoutLayout([...given, ...tableSettings(given, sheets, formulasOf(sheets, job))]);
  const sources: Record<string, TableSource> = {};
  for (const [name, { place, near, headerRow, foundAt, mapping, headers = [] }] of Object.entries(job.tables)) {
    const [grid, shape] = [gridAt(sheets, place), reader.tables[name]];
    const own =
      shape && headers.length > 0
        ? hintsOfSaved(grid, { headers, foundAt }, (hints) => findAs(shape, { grid, hints, mapping }, settings))
        : { near };
    sources[name] = { grid, hints: { ...own, headerRow: headerRow ?? own.headerRow }, mapping, headers };
  }
  return {
    ...bindGrids(reader, sources, settings),
    job,
    show: job.show,
    columns,
    cutOff: rowsBelowRanges(sheets, job),
  };
}

/** Throws a `Problem` for an open question, a bad cell, or a setting that is bad or unknown. */
export function readJob<Model>(
  family: Reader<Model>,
  bound: BoundTables & Partial<Pick<BoundJob, "show" | "cutOff">>,
): ModelRead<Model> {
  const reader = readerOf(family, bound.show);
  const { model, doubts } = readModel(reader, bound);
  refuseUnknownSettings(reader, model, bound);
  return { model, doubts: [...(bound.cutOff ?? []), ...doubtsOf(reader, bound), ...doubts] };
}

/** A column that a setting maps away or ignores stays open, so that taking the setting away gives the column back. */
function resolveTable(reader: Reader, shape: TableShape, { name, table, request, binding }: BoundTable): ColumnChoices {
  const { mapping: chosen = {}, settledHeaders: headers, settings } = request;
  const mappings = settings.filter((setting) => isMapping(reader, setting) && directiveOf(setting) !== "where");
  const others = settings.filter((setting) => !mappings.includes(setting));
  const bare = attempt(() =>
    bindAs(shape, name, { table, mapping: chosen, headers }, others, { neighbours: request.neighbours }),
  );
  if (isFailure(bare)) return { mapping: chosen, headers };
  const { readings, questions } = bare.binding;
  const isRead = ({ target, choice }: Reading): boolean =>
    binding.readings.some((each) => each.target === target && spellChoice(each.choice) === spellChoice(choice));
  const open = readings.filter((reading) => !isRead(reading) && !(reading.target in chosen));
  const resolved = resolve(table, chosen, {
    questions,
    mapping: binding.mapping,
    readings: readings.filter((each) => !open.includes(each)),
  });
  const isOpen = (header: string): boolean => open.some(({ choice }) => "column" in choice && choice.column === header);
  return { ...resolved, headers: resolved.headers.filter((header) => !isOpen(header)) };
}

/** The job with every column's reading fixed, so that a later release's aliases change nothing. */
export function resolvedJob(family: Reader, { job, tables }: BoundJob): Job {
  const reader = readerOf(family, job.show);
  const resolved = Object.entries(job.tables).map(([name, { place, headerRow, mapping }]): [string, JobTable] => {
    const [shape, bound] = [reader.tables[name], tables[name]];
    const read = shape && bound && { ...resolveTable(reader, shape, bound), foundAt: bound.table.fieldRow };
    return [name, { place, headerRow, mapping, ...read }];
  });
  const { rules, settings, show } = job;
  return { tables: Object.fromEntries(resolved), rules, settings, show };
}
