import { FIGHT } from "../../../families/fight/engine/fields";
import { TABLE_NAMES, type TableName } from "../../../families/fight/engine/model";
import type { Sheet } from "../../../files/book";
import { settingsInText } from "../../../runtime/functions/arguments/setting-text";
import { readJob, type FightJob } from "../../../families/fight/jobs/job";
import { badInput, phrase } from "../problems";
import { textOf } from "../../../tables/cells";
import type { FightReading } from "../../../families/fight/tables/model";
import { guessPlaces, parsePlace } from "../../../families/fight/tables/places";
import { modelOfSetup } from "../../../families/fight/tables/records";
import { isJsonFile, openBook, readUtf8 } from "../disk";
import type { Terminal } from "../terminal";
import { setupOfJson, type JsonFile } from "./json";

export interface InputOptions extends Readonly<Partial<Record<TableName, string>>> {
  readonly rules?: readonly string[];
  readonly set?: readonly string[];
}

/** Reads the cells, and so may find fault with them. */
type ReadCells = () => FightReading | Promise<FightReading>;

async function openJson(file: string): Promise<JsonFile> {
  return { name: file, text: await readUtf8(file) };
}

function fromSheets(
  sheets: readonly Sheet[],
  options: InputOptions,
  settings: FightJob["settings"],
  terminal: Terminal,
): ReadCells {
  const names = sheets.map(({ sheet }) => sheet);
  const guessed = guessPlaces(sheets);
  const tables = { ...guessed.tables };
  for (const name of TABLE_NAMES) tables[name] = options[name] ?? tables[name];
  if (tables.units === "") throw badInput("unitsNotFound", { sheets: names });
  const rules = options.rules ?? guessed.rules;
  const chosen = [...Object.entries(tables), ...rules.map((place) => ["rules", place])].filter(([, place]) => place);
  for (const [, place = ""] of chosen) parsePlace(place, names);
  terminal.remark(phrase("readingPlaces", { places: chosen.map(([name, place]) => `--${name} "${place}"`) }));
  const read = (name: string): Promise<Sheet> => Promise.resolve(sheets[names.indexOf(name)] as Sheet);
  return () => readJob({ sheets: names, read }, { tables, rules, settings });
}

/** Rejects if a file cannot be read or the options do not fit it. The sheets of several files are taken together. */
export async function openFight(
  files: readonly string[],
  options: InputOptions,
  terminal: Terminal,
): Promise<ReadCells> {
  const settings = (options.set ?? [])
    .flatMap((text) => settingsInText(text, FIGHT))
    .map(({ name, source }) => [name, textOf(source.at(0, 0))] as const);
  const jsonFiles = files.filter(isJsonFile);
  if (jsonFiles.length === 0) {
    const books = await Promise.all(files.map(openBook));
    return fromSheets(
      books.flatMap((book) => book.sheets),
      options,
      settings,
      terminal,
    );
  }
  if (jsonFiles.length < files.length || options.rules || TABLE_NAMES.some((name) => options[name] !== undefined)) {
    throw badInput("jsonWithSheets");
  }
  const setup = setupOfJson(await Promise.all(files.map(openJson)));
  return () => ({
    model: modelOfSetup(
      setup,
      settings.map(([name, value]) => ({ name, value })),
    ),
    warnings: [],
  });
}
