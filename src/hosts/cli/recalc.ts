import type { Language } from "../../core/messages/catalog";
import { excerpt, word, type Phrase } from "../../core/messages/phrase";
import { REGISTRY } from "../../families/catalog";
import { extensionOf, WORKBOOK_EXTENSIONS } from "../../files/extensions";
import { checkSaveName, savedBytes } from "../../files/save";
import type { RerunOptions } from "../../runtime/batches/kind";
import { outdatedSheetsOf, type OutdatedSheet } from "../../runtime/batches/outdated";
import { rerunAll, type BatchReport } from "../../runtime/batches/rerun-all";
import { loadStored } from "../../runtime/batches/store";
import type { WorkerPool } from "../../runtime/workers/pool";
import type { BookCalculation } from "../calculation/book-calculation";
import type { Outcome } from "../calculation/outcomes";
import { openWorkbook } from "./disk";
import { badInput, phrase } from "./problems";
import { saveOutput } from "./save";
import { EXIT, type ExitCode, type Terminal } from "./terminal";
import { unkeptResultsIn, type UnkeptResults } from "./unkept";

export interface RecalcOptions {
  readonly out: string;
  readonly all?: boolean;
  readonly json?: boolean;
}

interface Recalculation {
  /** One for each formula, in the order of the sheets. */
  readonly formulas: readonly (Outcome | undefined)[];
  readonly batches: readonly BatchReport[];
  readonly outdated: readonly OutdatedSheet[];
  readonly unkept: readonly UnkeptResults[];
}

const MOST_CELLS_PRINTED = 50;
/** For batches that feed themselves to settle in. */
const SPARE_ROUNDS = 8;

const hasRerun = (report: BatchReport): boolean => report.status === "done" && report.rerun > 0;

/** Reruns the batches and calculates what reads their results, in turn, until neither changes the other. */
async function settleBatches(calculation: BookCalculation, options: RerunOptions): Promise<BatchReport[]> {
  const mostRerun = new Map<string, number>();
  for (let round = 0; ; round++) {
    const reports = await rerunAll(calculation.workbook, { ...options, kinds: REGISTRY.batchKinds });
    await calculation.update();
    for (const report of reports) {
      if (report.status === "done") mostRerun.set(report.name, Math.max(report.rerun, mostRerun.get(report.name) ?? 0));
    }
    // A chain of batches takes a round for each.
    if (reports.some(hasRerun) && round < reports.length + SPARE_ROUNDS) continue;
    return reports.map((report) => {
      if (hasRerun(report)) return { name: report.name, status: "refused", failure: badInput("batchInCircle") };
      return report.status === "done" ? { ...report, rerun: mostRerun.get(report.name) ?? 0 } : report;
    });
  }
}

function withStatus({ formulas }: Recalculation, ...statuses: Outcome["status"][]): Outcome[] {
  return formulas.flatMap((outcome) => (outcome && statuses.includes(outcome.status) ? outcome : []));
}

function remarkOn(report: BatchReport): Phrase | undefined {
  if (report.status === "refused") return report.failure.phrase;
  return report.status === "done" ? report.warning : undefined;
}

function jsonOf(result: Recalculation, language: Language): unknown {
  const listed = ({ cell, message }: Outcome): unknown => ({ cell, message });
  return {
    formulas: withStatus(result, "fresh", "error").length,
    errors: withStatus(result, "error", "uncalculable").map(listed),
    kept: withStatus(result, "stands").map(listed),
    stale: withStatus(result, "uncalculable").map(({ cell }) => cell),
    batches: result.batches.map((report) => ({
      name: report.name,
      status: { done: "ok", refused: "error", neverRun: "never_run" }[report.status],
      message: word(remarkOn(report) ?? "", language),
      ...(report.status === "done" && { rows: report.rows, rerun: report.rerun, failed: report.failed }),
    })),
    outdated: result.outdated.map(({ batch, sheet, current, cells, remark }) => ({
      batch,
      sheet,
      current,
      cells,
      message: word(remark, language),
    })),
    unkept: result.unkept.map(({ sheet, columns, remark }) => ({ sheet, columns, message: word(remark, language) })),
  };
}

function batchPhrase(report: BatchReport): Phrase {
  const name = excerpt(report.name);
  if (report.status === "neverRun") return phrase("batchNeverRun", { name });
  if (report.status === "refused") return phrase("batchRefused", { name, reason: report.failure.phrase });
  return phrase("batchDone", { name, rerun: report.rerun, rows: report.rows, failed: report.failed });
}

function printReport(result: Recalculation, terminal: Terminal): void {
  const count = withStatus(result, "fresh", "error").length;
  terminal.print(phrase("formulasCalculated", { count, all: result.formulas.length }));
  const listed = [...withStatus(result, "error", "uncalculable"), ...withStatus(result, "stands")];
  for (const { cell, message } of listed.slice(0, MOST_CELLS_PRINTED))
    terminal.print(phrase("atCell", { cell, reason: message }));
  if (listed.length > MOST_CELLS_PRINTED)
    terminal.print(phrase("andMoreCells", { count: listed.length - MOST_CELLS_PRINTED }));
  for (const report of result.batches) {
    terminal.print(batchPhrase(report));
    if (report.status === "done" && report.warning) terminal.print(report.warning);
    for (const { batch, remark } of result.outdated) if (batch === report.name) terminal.print(remark);
  }
  for (const { remark } of result.unkept) terminal.print(remark);
}

export async function recalcCommand(
  file: string,
  options: RecalcOptions,
  pool: WorkerPool,
  terminal: Terminal,
): Promise<ExitCode> {
  const { out } = options;
  if (!WORKBOOK_EXTENSIONS.includes(extensionOf(out)))
    throw badInput("badOutKind", { file: out, extensions: WORKBOOK_EXTENSIONS });
  const result = await saveOutput({ out, inputs: [file] }, terminal, async () => {
    const scope = options.all ? "all" : "own";
    const { opened, workbook, calculation } = await openWorkbook(file, terminal, pool, scope);
    if (opened.book.dialect) throw badInput("recalcNeedsWorkbook", { file });
    checkSaveName(opened, out);
    const batches = await terminal.withProgressBar((onProgress) => settleBatches(calculation, { pool, onProgress }));
    await calculation.compareSavedResults();
    const formulas = opened.book.sheets.flatMap((sheet) =>
      sheet.formulas.map((each) => calculation.outcomes.get(each)),
    );
    const outdated = await outdatedSheetsOf(workbook, await loadStored(workbook));
    const unkept = await unkeptResultsIn(workbook, workbook.book.sheets, outdated);
    return {
      result: { formulas, batches, outdated, unkept },
      bytes: savedBytes(opened, workbook, out, calculation.saveOptions),
    };
  });
  if (options.json) terminal.printJson(jsonOf(result, terminal.language));
  else printReport(result, terminal);
  const isBad = (report: BatchReport): boolean =>
    report.status === "refused" || (report.status === "done" && report.failed > 0);
  const hasBadCell = withStatus(result, "error", "uncalculable").length > 0;
  const hasOldFigure = result.outdated.some(({ misleads }) => misleads) || result.unkept.some(({ isLost }) => isLost);
  return result.batches.some(isBad) || hasBadCell || hasOldFigure ? EXIT.badData : EXIT.success;
}
