import type { PlacedFormula } from "../../../files/dependence/stale";
import { extensionOf, WORKBOOK_EXTENSIONS } from "../../../files/extensions";
import { FileWorkbook } from "../../../files/file-workbook";
import { checkSaveName, savedBytes } from "../../../files/save";
import { hostedFunctions } from "../../../families/catalog";
import type { WorkerPool } from "../../../runtime/workers/pool";
import type { BatchReport } from "../../../runtime/batches/rerun-all";
import type { Language } from "../../../core/messages/catalog";
import { excerpt, word, type Phrase } from "../../../core/messages/phrase";
import { badInput, phrase } from "../problems";
import { cellAddress } from "../../../tables/address";
import { openFileAt } from "../disk";
import { saveOutput } from "../save";
import { EXIT, type ExitCode, type Terminal } from "../terminal";
import { recalculate, type Recalculation } from "./recalc";

export interface RecalcOptions {
  readonly out: string;
  readonly json?: boolean;
}

const MOST_STALE_NAMED = 20;

function addressOf({ sheet, row, column }: PlacedFormula): string {
  return `${sheet}!${cellAddress(row, column)}`;
}

function batchPhrase(report: BatchReport): Phrase {
  const name = excerpt(report.name);
  if (report.status === "neverRun") return phrase("batchNeverRun", { name });
  if (report.status === "refused") return phrase("batchRefused", { name, reason: report.failure.phrase });
  return phrase("batchDone", { name, rerun: report.rerun, rows: report.rows, failed: report.failed });
}

function jsonOf({ formulas, batches, stale }: Recalculation, language: Language): unknown {
  const withStatus = (status: "error" | "kept"): unknown[] =>
    formulas.flatMap((each) => (each.status === status ? { cell: addressOf(each), message: each.message } : []));
  return {
    formulas: formulas.length,
    errors: withStatus("error"),
    kept: withStatus("kept"),
    stale: stale.map(addressOf),
    batches: batches.map((report) => ({
      name: report.name,
      status: { done: "ok", refused: "error", neverRun: "never_run" }[report.status],
      message: report.status === "refused" ? word(report.failure.phrase, language) : "",
      ...(report.status === "done" && { rows: report.rows, rerun: report.rerun, failed: report.failed }),
    })),
  };
}

function printReport({ formulas, batches, stale }: Recalculation, terminal: Terminal): void {
  const refreshed = formulas.filter(({ status }) => status !== "kept").length;
  terminal.print(phrase("formulasRefreshed", { count: refreshed, all: formulas.length }));
  for (const formula of formulas) {
    if (formula.status !== "fresh")
      terminal.print(phrase("atCell", { cell: addressOf(formula), reason: formula.message }));
  }
  for (const report of batches) terminal.print(batchPhrase(report));
  const cells = [...stale.slice(0, MOST_STALE_NAMED).map(addressOf), ...(stale.length > MOST_STALE_NAMED ? ["…"] : [])];
  if (stale.length > 0) terminal.print(phrase("cellsLeftStale", { count: stale.length, cells }));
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
    const opened = await openFileAt(file);
    if (opened.book.dialect) throw badInput("recalcNeedsWorkbook", { file });
    checkSaveName(opened, out);
    const workbook = new FileWorkbook(opened.book);
    const functions = hostedFunctions(pool);
    const result = await terminal.withProgressBar((onProgress) =>
      recalculate(workbook, functions, terminal.language, { pool, onProgress }),
    );
    const { formulas, stale } = result;
    const saving = {
      addInFunctions: new Set(functions.map(({ name }) => name)),
      recalculateOnOpening: stale.length > 0 || formulas.some(({ status }) => status === "kept"),
    };
    return { result, bytes: savedBytes(opened, workbook, out, saving) };
  });
  const { formulas, batches } = result;
  if (options.json) terminal.printJson(jsonOf(result, terminal.language));
  else printReport(result, terminal);
  const isBad = (report: BatchReport): boolean =>
    report.status === "refused" || (report.status === "done" && report.failed > 0);
  return batches.some(isBad) || formulas.some(({ status }) => status === "error") ? EXIT.badData : EXIT.success;
}
