import { extensionOf, WORKBOOK_EXTENSIONS } from "../../../files/extensions";
import type { FileWorkbook } from "../../../files/file-workbook";
import { checkSaveName, savedBytes } from "../../../files/save";
import { openQuestions, warningsOf } from "../../../families/skill/batch/batch";
import { unkeptLabelsOn } from "../../../families/skill/batch/adopt";
import { outputOf } from "../../../families/skill/batch/output";
import { runAndWrite } from "../../../families/skill/batch/rerun";
import { remarkOn, runCases, type RowResult } from "../../../families/skill/batch/run";
import { resultLabelsOf, skillBatchesAmong, type SavedBatch } from "../../../families/skill/batch/saved";
import type { WorkerPool } from "../../../runtime/workers/pool";
import { changeStored, isNamed, keeping, loadStored } from "../../../runtime/batches/store";
import { SKILL_FAMILY } from "../../../families/skill/family";
import { formulaOf } from "../../../tables/binding/mapping";
import { badInput, phrase } from "../problems";
import { isJsonFile, openBooks, openWorkbook } from "../disk";
import { saveOutput, type Work, checkOutputKind } from "../save";
import { EXIT, type ExitCode, type Terminal } from "../terminal";
import { readLinks } from "./links";
import { jsonOf, resultTableOf, SKILL_VIEWS } from "./output";
import { remarksOn } from "./remarks";
import { readRequest, type Request, type TableOptions } from "./request";
import { columnsToAdopt, planColumns } from "./write";
import { refuseReplacing, watchReport } from "../report/save";
import { PRECISION, SEED, RUNS } from "../../../core/fields/run";
import type { Field } from "../../../core/fields/field";
import type { Phrase } from "../../../core/messages/phrase";
import type { ResultsPage } from "../report/results-page";
import { COMBAT } from "../../../families/skill/engine/vocabulary";
import { sheetOfPlace } from "../../../runtime/family/places";
import { nameKey } from "../../../core/names";
import { textOf } from "../../../tables/cells";

export interface RunOptions extends TableOptions {
  readonly out?: string;
  readonly batch?: string;
  readonly json?: boolean;
  readonly show?: (typeof SKILL_VIEWS)[number];
  readonly report?: string;
}

function remarksOnRows(results: readonly RowResult[]): Phrase[] {
  return results.flatMap((result) => {
    const reason = remarkOn(result)?.phrase;
    const message = reason && result.case ? phrase("inCase", { name: result.case, reason }) : reason;
    return message ? phrase("rowSays", { row: result.row + 1, message }) : [];
  });
}

function print(results: readonly RowResult[], request: Request, options: RunOptions, terminal: Terminal): void {
  const { stats, statsWerePicked } = request;
  if (options.json) return terminal.printJson(jsonOf(results, stats, terminal.language));
  if (options.out === undefined)
    terminal.printResults(resultTableOf(results, stats, statsWerePicked || options.show === "stats"));
  for (const remark of remarksOnRows(results)) terminal.remark(remark);
  const bad = new Set(results.filter(({ failure }) => failure).map(({ row }) => row)).size;
  terminal.remark(phrase("runTally", { good: request.rows.length - bad, bad }));
}

/** Those that a side or settings are taken from, or that formulas look into. */
function sheetsBeside({ resolved: { saved, links, tables } }: Request): string[] {
  const places = [...(saved.rules ?? []), ...tables.map(({ source }) => textOf(source.at(0, 0)))];
  return [...links.map(({ link }) => link.sheet), ...places.map(sheetOfPlace)];
}

function pageOf(files: readonly string[], results: readonly RowResult[], request: Request): ResultsPage {
  const { resolved, stats, sheet } = request;
  const [{ settings }, { mapping }] = [resolved, resolved.saved];
  const isGiven = (...fields: Field[]): boolean =>
    settings.some(([name]) => fields.some((field) => COMBAT.find(name) === field));
  const mappings = Object.entries(mapping).flatMap(([target, choice]) =>
    choice ? [[`map.${target}`, "formula" in choice ? choice.formula : formulaOf(choice)] as const] : [],
  );
  return {
    title: SKILL_FAMILY.title,
    files,
    places: [sheet.sheet, ...sheetsBeside(request)],
    tables: [resultTableOf(results, stats, true)],
    settings: [
      ...(isGiven(SEED) ? [] : [[SEED.name, SEED.default ?? ""] as const]),
      ...(isGiven(RUNS, PRECISION) ? [] : [[RUNS.name, RUNS.default ?? 0] as const]),
      ...settings,
      ...mappings,
    ],
    remarks: [...warningsOf(resolved), ...remarksOnRows(results)],
  };
}

function checkOutput({ out, batch }: RunOptions): void {
  checkOutputKind(out);
  if (batch !== undefined && (batch.trim() === "" || !WORKBOOK_EXTENSIONS.includes(extensionOf(out ?? "")))) {
    throw badInput("batchNeedsWorkbook");
  }
}

/** The batch of that name, whose result columns a new run takes over. */
async function earlierBatch(workbook: FileWorkbook, name: string): Promise<SavedBatch | undefined> {
  const same = (await loadStored(workbook)).filter(isNamed(name));
  const [earlier] = skillBatchesAmong(same);
  if (same.length > 0 && !earlier) throw badInput("batchNameTaken", { name });
  return earlier;
}

/** Runs as the pane does, with its labels and formats, and keeps the batch in the workbook. */
async function runAsBatch(
  workbook: FileWorkbook,
  request: Request,
  name: string,
  pool: WorkerPool,
  terminal: Terminal,
): Promise<readonly RowResult[]> {
  const outside = sheetsBeside(request).find(
    (name) => !workbook.book.sheets.some(({ sheet }) => nameKey(sheet) === nameKey(name)),
  );
  if (outside !== undefined) throw badInput("batchLinksToFile", { file: outside });
  const earlier = await earlierBatch(workbook, name);
  const { sheet } = request.resolved.saved;
  const own = earlier?.sheet === sheet ? earlier.written : {};
  const others = skillBatchesAmong(await loadStored(workbook)).filter((each) => each.sheet === sheet);
  const written = { ...own, beside: own.beside ?? columnsToAdopt(request.batch.table, resultLabelsOf(others)) };
  const resolved = { ...request.resolved, saved: { ...request.resolved.saved, name, written } };
  const output = outputOf(resolved, request.rows, terminal.language);
  const { saved, results } = await terminal.withProgressBar((onProgress) =>
    runAndWrite(workbook, resolved, output, { pool, onProgress }),
  );
  await changeStored(workbook, keeping(saved));
  return results;
}

/** The result is `undefined` if the table cannot be read until a question is answered. */
async function runFile(
  [file = "", ...others]: readonly string[],
  options: RunOptions,
  pool: WorkerPool,
  terminal: Terminal,
): Promise<Work<{ results: readonly RowResult[]; request: Request } | undefined>> {
  const { out } = options;
  const { opened, book, workbook, calculation } = await openWorkbook(file, terminal, pool);
  if (out !== undefined) checkSaveName(opened, out);
  const saved = await loadStored(workbook)
    .then(skillBatchesAmong)
    .catch(() => []);
  const notes = [...resultLabelsOf(saved), ...book.sheets.flatMap((each) => unkeptLabelsOn(each, []))];
  const request = readRequest(
    book,
    options,
    await readLinks(book, options, terminal, await openBooks(others, terminal, true)),
    notes,
    saved.find(isNamed(options.batch?.trim() ?? "")),
  );
  const { resolved, rows, sheet } = request;
  for (const remark of remarksOn(book, request, options)) terminal.remark(remark);
  if (openQuestions(resolved).length > 0) return { result: undefined };

  const stats = options.batch === undefined ? request.stats : resolved.stats;
  const writesTable = out !== undefined && !isJsonFile(out);
  let results: readonly RowResult[];
  if (options.batch === undefined) {
    // Only a copy of the values goes into a text file, so the sheet's protection and filter are not at stake.
    if (!WORKBOOK_EXTENSIONS.includes(extensionOf(out ?? "")))
      Object.assign(workbook.sheet(sheet.sheet), { protected: false, filter: undefined });
    const write = writesTable && (await planColumns(workbook, request, terminal.language));
    results = await terminal.withProgressBar((onProgress) =>
      runCases(resolved.cases, { pool, rows, stats, onProgress }),
    );
    if (write) await write(results);
  } else results = await runAsBatch(workbook, request, options.batch.trim(), pool, terminal);

  const result = { results, request: { ...request, stats } };
  if (writesTable) await calculation.update();
  if (calculation.uncalculable) terminal.remark(calculation.uncalculable);
  if (out === undefined) return { result };
  if (!writesTable)
    return { result, bytes: `${JSON.stringify(jsonOf(results, stats, terminal.language), undefined, 2)}\n` };
  const saving = { sheet: sheet.sheet, ...calculation.saveOptions };
  return { result, bytes: savedBytes(opened, workbook, out, saving) };
}

export async function runCommand(
  files: readonly string[],
  options: RunOptions,
  pool: WorkerPool,
  terminal: Terminal,
): Promise<ExitCode> {
  checkOutput(options);
  refuseReplacing(options.out, files.slice(1));
  const saveReport = await watchReport(options.report, [...files, options.out], terminal);
  const run = await saveOutput({ out: options.out, inputs: files }, terminal, () =>
    runFile(files, options, pool, terminal),
  );
  if (!run) return EXIT.badUsage;
  print(run.results, run.request, options, terminal);
  await saveReport?.(pageOf(files, run.results, run.request));
  return run.results.some(({ failure }) => failure) ? EXIT.badData : EXIT.success;
}
