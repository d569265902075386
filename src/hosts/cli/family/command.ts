import { basename } from "node:path";
import type { Language } from "../../../core/messages/catalog";
import { isPhrase, word } from "../../../core/messages/phrase";
import { isFailure, Problem } from "../../../core/messages/problem";
import { extensionOf, TEXT_EXTENSIONS, WORKBOOK_EXTENSIONS } from "../../../files/extensions";
import { FileWorkbook } from "../../../files/file-workbook";
import { checkSaveName, newWorkbookFile, savedBytes } from "../../../files/save";
import { outdatedSheetsOf } from "../../../runtime/batches/outdated";
import { isNamed, loadStored } from "../../../runtime/batches/store";
import { batchesOf, keepBatch, usualBatchName } from "../../../runtime/family/batch";
import type { TableFamily } from "../../../runtime/family/family";
import { placesOf, rulesNotRead } from "../../../runtime/family/job";
import { says } from "../../../runtime/family/problems";
import { recordOf, resultSheetOf, sheetOfTables, withRecord } from "../../../runtime/family/result-sheet";
import {
  allTablesOf,
  plainValue,
  settingsRecordOf,
  simulate,
  tableOf,
  type Finished,
} from "../../../runtime/family/results";
import { simulateAcross, valuesAcross } from "../../../runtime/tuning/across";
import type { WorkerPool } from "../../../runtime/workers/pool";
import { insertSheet, type SheetDescription } from "../../../workbook/insert-sheet";
import { isJsonFile, openWorkbook } from "../disk";
import { badInput, phrase } from "../problems";
import { watchReport, refuseReplacing } from "../report/save";
import { acrossIn } from "../run/request";
import { saveOutput, type Work, checkOutputKind } from "../save";
import { EXIT, type ExitCode, type Terminal } from "../terminal";
import { inputOfBooks, openInput, type Input, type InputOptions } from "./input";

export interface FamilyOptions extends InputOptions {
  readonly json?: boolean;
  readonly out?: string;
  readonly report?: string;
  readonly strict?: boolean;
  readonly across?: string;
}

function plain(value: unknown, language: Language): unknown {
  if (value === undefined || value === null || isFailure(value)) return null;
  if (typeof value !== "object") return value;
  if (isPhrase(value)) return word(value, language);
  if (Array.isArray(value)) return value.map((each) => plain(each, language));
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, plain(each, language)]));
}

function recordsOf(finished: Finished, language: Language): unknown {
  const { view, columns, rows } = tableOf(finished, finished.show);
  if (view.records && finished.columns.length === 0) return plain(view.records(finished.result), language);
  return rows.map((row) => Object.fromEntries(columns.map(({ name }) => [name, plainValue(row[name], language)])));
}

function print(finished: Finished, terminal: Terminal): void {
  const { family, show } = finished;
  const [first, { language }] = [tableOf(finished, show), terminal];
  const others = finished.columns.length > 0 ? [] : (first.view.alongside ?? []).map((name) => tableOf(finished, name));
  for (const table of [first, ...others.filter(({ rows }) => rows.length > 0)]) {
    if (table !== first) terminal.print("");
    terminal.printResults(table);
  }
  if (family.caveat) terminal.print(`\n${family.caveat[language]}`);
}

async function newFileWith(sheet: SheetDescription, name: string): Promise<Uint8Array> {
  const file = newWorkbookFile(name);
  const workbook = new FileWorkbook(file.book);
  const inserted = await insertSheet(workbook, sheet, { activate: false });
  return savedBytes(file, workbook, name, { sheet: inserted.sheet });
}

/** The results without the tables: every view for a workbook, and the one that is shown for text or JSON. */
async function resultsAlone(
  finished: Finished,
  places: readonly string[],
  out: string,
  language: Language,
): Promise<Uint8Array | string> {
  if (extensionOf(out) === ".json") return `${JSON.stringify(recordsOf(finished, language), undefined, 2)}\n`;
  if (TEXT_EXTENSIONS.includes(extensionOf(out))) {
    // A program reads this, so its status words are the same in every language, as those of JSON are.
    const table = tableOf(finished, finished.show);
    const columns = table.columns.map((column) => ({ ...column, terms: undefined }));
    return newFileWith(sheetOfTables("", [{ ...table, columns }], language), out);
  }
  const heading = { name: finished.family.title[language], places };
  const sheet = resultSheetOf(finished, heading, language);
  return newFileWith(withRecord(sheet, recordOf(finished, heading, language), sheet.cells.length + 1), out);
}

interface Done {
  readonly finished: Finished;
  readonly places: readonly string[];
}

export async function familyCommand(
  family: TableFamily,
  files: readonly string[],
  given: FamilyOptions,
  pool: WorkerPool,
  terminal: Terminal,
): Promise<ExitCode> {
  const across = given.across === undefined ? undefined : acrossIn(given.across);
  if (across && files.some(isJsonFile)) throw badInput("jsonWithSheets");
  // Formulas may use a name that only this option gives.
  const options = across
    ? { ...given, set: [...(given.set ?? []), `${across.name}=${valuesAcross(across)[0]}`] }
    : given;
  const [{ out, report }, { language }, [firstFile = ""]] = [options, terminal, files];
  const isWorkbook = (file = ""): boolean => WORKBOOK_EXTENSIONS.includes(extensionOf(file));
  // A batch holds one value of each setting, so results at several are saved alone.
  const writesBack = !across && files.length === 1 && isWorkbook(firstFile) && isWorkbook(out);
  if (!writesBack) refuseReplacing(out, files);
  checkOutputKind(out);
  const saveReport = await watchReport(report, [...files, out], terminal);

  /** A bad cell ends the command with its own exit code. */
  const run = async (input: Input | undefined): Promise<Done | ExitCode> => {
    if (!input) return EXIT.badUsage;
    try {
      const read = input.read();
      const finished = await terminal.withProgressBar((onProgress) =>
        across && input.bound
          ? simulateAcross(family, read, input.bound, across, { pool, onProgress })
          : simulate(family, read, input, { pool, onProgress }),
      );
      return { finished, places: input.bound ? placesOf(input.bound.job) : files.map((file) => basename(file)) };
    } catch (thrown) {
      if (!(thrown instanceof Problem)) throw thrown;
      for (const fault of thrown.all ?? [thrown.phrase]) terminal.remark(fault);
      return (family.isBadRow?.(thrown) ?? !says(thrown.phrase, "badSetting")) ? EXIT.badData : EXIT.badUsage;
    }
  };

  const alone = async (): Promise<Work<Done | ExitCode>> => {
    const result = await run(await openInput(family, files, options, terminal));
    if (typeof result === "number" || out === undefined) return { result };
    return { result, bytes: await resultsAlone(result.finished, result.places, out, language) };
  };

  /** The workbook gets a batch, by which a second run finds its sheet. */
  const inWorkbook = async (name: string): Promise<Work<Done | ExitCode>> => {
    const { opened, book, workbook, calculation } = await openWorkbook(firstFile, terminal, pool);
    checkSaveName(opened, name);
    const stored = await loadStored(workbook);
    const input = await inputOfBooks(family, [book], options, terminal);
    const result = await run(input);
    if (typeof result === "number" || !input?.bound) return { result };
    const batch = options.batch ?? usualBatchName(family, input.bound.job, "en");
    // A batch that the designer made in the pane is replaced only by name.
    const own = batchesOf(family, stored).findLast((each) => each.madeAs === batch);
    const keeping = {
      name: batch,
      replaces: options.batch ?? own?.name,
      // Naming the command's own batch does not make it the designer's.
      madeAs: options.batch === undefined ? batch : batchesOf(family, stored).find(isNamed(batch))?.madeAs,
    };
    const { saved } = await keepBatch(workbook, family, input.bound, {
      ...keeping,
      language,
      activate: false,
      finished: result.finished,
    });
    terminal.remark(phrase("resultsOnSheet", { sheet: saved.written?.sheet ?? "", batch: saved.name }));
    for (const unread of options.rules ? [] : await rulesNotRead(family, workbook, input.bound))
      terminal.remark(unread);
    for (const outdated of await outdatedSheetsOf(workbook, await loadStored(workbook))) {
      if (outdated.batch === saved.name) terminal.remark(outdated.remark);
    }
    await calculation.update();
    if (calculation.uncalculable) terminal.remark(calculation.uncalculable);
    return { result, bytes: savedBytes(opened, workbook, name, calculation.saveOptions) };
  };

  const done = await saveOutput({ out, inputs: files }, terminal, () =>
    writesBack && out ? inWorkbook(out) : alone(),
  );
  if (typeof done === "number") return done;
  const { finished, places } = done;
  if (options.json) terminal.printJson(recordsOf(finished, language));
  else print(finished, terminal);
  const remarks = [...finished.doubts, ...finished.warnings];
  for (const doubt of finished.doubts) terminal.remark(doubt);
  for (const warning of finished.warnings) terminal.remark(phrase("designWarning", { warning }));
  const [tables, settings] = saveReport ? [allTablesOf(finished), settingsRecordOf(finished)] : [[], []];
  await saveReport?.({ title: family.title, caveat: family.caveat, files, places, tables, settings, remarks });
  return (options.strict || family.isGate) && finished.warnings.length > 0 ? EXIT.badData : EXIT.success;
}
