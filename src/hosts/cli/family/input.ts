// From a family's files and options to its model.
import { excerpt } from "../../../core/messages/phrase";
import type { Book, Sheet } from "../../../files/book";
import { FileWorkbook } from "../../../files/file-workbook";
import { settingsOf, type TypedSettings } from "../../../runtime/batches/mapping";
import { loadStored, resultSheetsOf, isNamed } from "../../../runtime/batches/store";
import { batchesOf, type JobBatch } from "../../../runtime/family/batch";
import { questionsOf, refuseUnknownSettings, type ModelRead, readingsOf } from "../../../runtime/family/bind-tables";
import {
  allSettingsOf,
  allTableShapes,
  mainTableOf,
  readerOf,
  type JsonFile,
  type Remark,
  type TableFamily,
} from "../../../runtime/family/family";
import { bindJob, gridAt, jobAt, readJob, withoutLayout, type BoundJob, type Job } from "../../../runtime/family/job";
import { guessPlaces, parsePlace } from "../../../runtime/family/places";
import type { ViewRequest } from "../../../runtime/family/results";
import { settingsInText } from "../../../runtime/functions/arguments/setting-text";
import { SPILL_FIELDS } from "../../../runtime/functions/runner/spill";
import { textOf } from "../../../tables/cells";
import { isJsonFile, readUtf8, openBooks } from "../disk";
import { badInput, phrase } from "../problems";
import { spellOption } from "../run/request";
import type { Terminal } from "../terminal";

/** Under each table's name there may be its place, too. */
export interface InputOptions {
  /** The main table's place. */
  readonly sheet?: string;
  readonly rules?: readonly string[];
  readonly set?: readonly string[];
  readonly map?: readonly string[];
  readonly show?: string;
  /** If the workbook has a batch of this name, the other options change it. */
  readonly batch?: string;
}

export interface Input extends ViewRequest {
  /** Missing for JSON. */
  readonly bound?: BoundJob;
  /** Reads the cells, and so may find fault with them. */
  read(): ModelRead;
}

function typedSettings(family: TableFamily, { set = [], map = [] }: InputOptions): TypedSettings {
  const mappings = map.map((text) => {
    const [, field, formula] = /^\s*([^=＝]+?)\s*[=＝](.*)$/s.exec(text) ?? [];
    if (field === undefined || formula === undefined) throw badInput("settingLacksValue", { name: excerpt(text) });
    return [`map.${field}`, formula.trim()] as const;
  });
  const settings = set.flatMap((text) => settingsInText(text, allSettingsOf(family).with(SPILL_FIELDS)));
  return [...settings.map(({ name, source }) => [name, textOf(source.at(0, 0))] as const), ...mappings];
}

function placesGiven(family: TableFamily, options: InputOptions): Record<string, string> {
  const byName = { [mainTableOf(family)[0]]: options.sheet, ...(options as Readonly<Record<string, unknown>>) };
  return Object.fromEntries(
    Object.keys(allTableShapes(family)).flatMap((name) =>
      typeof byName[name] === "string" ? [[name, byName[name]]] : [],
    ),
  );
}

async function openJson(name: string): Promise<JsonFile> {
  const text = await readUtf8(name);
  try {
    return { name, data: JSON.parse(text) };
  } catch (thrown) {
    throw badInput("notJson", { file: name, detail: excerpt((thrown as SyntaxError).message) });
  }
}

async function jsonInput(family: TableFamily, files: readonly string[], options: InputOptions): Promise<Input> {
  const reader = readerOf(family, options.show);
  if (!reader.readJson) throw badInput("takesNoJson", { command: family.id });
  const namesSheets = options.rules ?? options.map ?? Object.values(placesGiven(family, options))[0];
  if (!files.every(isJsonFile) || namesSheets !== undefined) throw badInput("jsonWithSheets");
  const { settings, columns } = withoutLayout(settingsOf(typedSettings(family, options)));
  const doubts: Remark[] = [];
  const readModel = reader.readJson(await Promise.all(files.map(openJson)));
  return {
    settings,
    columns,
    show: options.show ?? Object.keys(family.views)[0] ?? "",
    read() {
      const model = readModel(settings, (doubt) => doubts.push(doubt));
      if (reader.usesSetting) refuseUnknownSettings(reader, model, { settings });
      return { model, doubts };
    },
  };
}

/** What the options leave open is taken from the batch, or else looked for. */
function jobOf(
  family: TableFamily,
  sheets: readonly Sheet[],
  free: readonly Sheet[],
  options: InputOptions,
  batch?: JobBatch,
): Job {
  const [names, [main]] = [sheets.map(({ sheet }) => sheet), mainTableOf(family)];
  const given = placesGiven(family, options);
  const inSight = free.filter(({ hidden, cells }) => !hidden && cells.length > 0);
  const placesOfBatch = Object.fromEntries(
    Object.entries(batch?.tables ?? {}).map(([name, { place }]) => [name, place]),
  );
  const guess = (): Job => {
    const only = inSight.length === 1 ? { [main]: inSight[0]?.sheet ?? "" } : {};
    const known = Object.entries({ ...only, ...placesOfBatch, ...given }).map(
      ([name, place]) => [name, gridAt({ names, grids: sheets }, place)] as const,
    );
    const { tables, rules } = guessPlaces(family, free, Object.fromEntries(known));
    return jobAt(family, { tables: { ...only, ...tables }, rules });
  };
  const found = guess();
  // A table may have been referred to only since the batch was saved.
  const job = batch ? { ...batch, tables: { ...found.tables, ...batch.tables } } : found;
  const moved = Object.entries(given).filter(([name, place]) => job.tables[name]?.place !== place);
  const tables = { ...job.tables, ...Object.fromEntries(moved.map(([name, place]) => [name, { place }])) };
  if (!tables[main]) throw badInput("tableNotFound", { table: main, sheets: names });
  for (const place of options.rules ?? []) parsePlace(place, names);
  const typed = typedSettings(family, options);
  const kept = job.settings.filter(([name]) => !typed.some(([other]) => other === name));
  return { tables, rules: options.rules ?? job.rules, settings: [...kept, ...typed], show: options.show ?? job.show };
}

/** The sheets of several books are taken together. */
export async function bindBooks(
  family: TableFamily,
  books: readonly Book[],
  options: InputOptions,
  terminal: Terminal,
): Promise<BoundJob> {
  const sheets = books.flatMap((book) => book.sheets);
  const names = sheets.map(({ sheet }) => sheet);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) throw badInput("sheetTwice", { sheet: twice });
  const stored = (await Promise.all(books.map((book) => loadStored(new FileWorkbook(book)).catch(() => [])))).flat();
  const batch = options.batch === undefined ? undefined : batchesOf(family, stored).find(isNamed(options.batch));
  const results = resultSheetsOf(stored);
  const job = jobOf(
    family,
    sheets,
    sheets.filter(({ sheet }) => !results.includes(sheet)),
    options,
    batch,
  );
  const flags = [
    ...Object.entries(job.tables).map(([name, { place }]) => [name, place]),
    ...job.rules.map((place) => ["rules", place]),
  ];
  if (sheets.length > 1)
    terminal.remark(phrase("readingPlaces", { places: flags.map(([name, place]) => `--${name} "${place}"`) }));
  return bindJob(family, { names, grids: sheets }, job);
}

/** `undefined` if a column must be settled first, which has then been said. */
export async function inputOfBooks(
  family: TableFamily,
  books: readonly Book[],
  options: InputOptions,
  terminal: Terminal,
): Promise<Input | undefined> {
  const bound = await bindBooks(family, books, options, terminal);
  const reader = readerOf(family, bound.show);
  const questions = questionsOf(reader, bound, spellOption);
  for (const line of [...readingsOf(reader, bound), ...questions]) terminal.remark(line);
  return questions.length > 0 ? undefined : { ...bound, bound, read: () => readJob(family, bound) };
}

/** Rejects if a file cannot be read or the options do not fit it. */
export async function openInput(
  family: TableFamily,
  files: readonly string[],
  options: InputOptions,
  terminal: Terminal,
): Promise<Input | undefined> {
  if (files.some(isJsonFile)) return jsonInput(family, files, options);
  return inputOfBooks(family, await openBooks(files, terminal), options, terminal);
}
