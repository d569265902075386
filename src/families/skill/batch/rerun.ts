import { Problem } from "../../../core/messages/problem";
import type { BatchKind, Rerun, RerunOptions, Standing } from "../../../runtime/batches/kind";
import type { Cell } from "../../../tables/cells";
import { idKey } from "../../../tables/id-column";
import { planWriteBack } from "../../../workbook/plan";
import type { Workbook } from "../../../workbook/workbook";
import { badInput } from "../problems";
import { openQuestions, resolveBatch, type ResolvedBatch } from "./batch";
import { skillTablesIn } from "./check";
import { countLeftOver, freshRows, listedResults, resultsBeside, type ResultCells } from "./freshness";
import { readLinked, tableOfBatch } from "./locate";
import { cellsOf, earlierLabelsOf, outputOf, type Output } from "./output";
import { faultIn, runCases, type RowResult } from "./run";
import { SKILL_BATCH, type SavedBatch } from "./saved";
import { atOtherDestination, leftBehindBy, writeRun } from "./write-run";

/** What a batch has written, and the rows that it is to cover now. */
interface Coverage {
  readonly rows: readonly number[];
  readonly cells: ResultCells;
  /** Lines of a sheet of results whose rows the table no longer has. */
  readonly orphans: number;
}

async function coverageOf(
  workbook: Workbook,
  resolved: ResolvedBatch,
  output: Output,
  wholeTable: boolean,
): Promise<Coverage> {
  const { batch } = resolved;
  if (resolved.saved.destination === "beside") {
    const cells = resultsBeside(resolved, output);
    return { rows: wholeTable ? batch.table.rows : [...cells.keys()], cells, orphans: 0 };
  }
  const lines = await listedResults(workbook, resolved, output);
  const ids = new Set(lines.map(([, id]) => idKey(id)));
  const rows = batch.table.rows.filter((row) => wholeTable || ids.has(idKey(batch.idOf(row))));
  const cells = new Map(
    lines.map((line): [number, Cell[]] => [Number(line[0]) - 1, line]).filter(([row]) => batch.has(row)),
  );
  return { rows, cells, orphans: Math.max(0, lines.length - rows.length) };
}

/** Simulates `rows` and writes them, together with those in `kept`, whose results are written as they are. */
export async function runAndWrite(
  workbook: Workbook,
  resolved: ResolvedBatch,
  output: Output,
  options: RerunOptions,
  kept: ResultCells = new Map(),
): Promise<Rerun & { readonly saved: SavedBatch; readonly results: readonly RowResult[] }> {
  const { saved, batch, cases, stats } = resolved;
  const plan = await planWriteBack(workbook, output.request);
  const rows = output.request.rows.filter((row) => !kept.has(row));
  const results = await runCases(cases, {
    ...options,
    rows,
    stats,
    onProgress: ({ share }) => options.onProgress?.(share),
  });
  const run = await cellsOf(batch.table, output.columns, results);
  const values = new Map([...kept, ...run.values]);
  options.signal?.throwIfAborted();
  const written = await writeRun(workbook, resolved, output, plan, { ...run, values, includeHidden: true });
  return {
    saved: { ...saved, written: written.record },
    failed: new Set(results.filter(({ failure }) => failure).map(({ row }) => row)).size,
    undo: written.undo,
    results,
  };
}

/** `undefined` if it has written nothing yet. Rejects with a `Problem` if it cannot run. */
export async function standingOf(
  workbook: Workbook,
  resolved: ResolvedBatch,
  signal?: AbortSignal,
): Promise<Standing | undefined> {
  const { saved } = resolved;
  const { last } = saved.written;
  if (!last) return undefined;
  const { clearing, warning } = await leftBehindBy(workbook, resolved, last.language);
  const hasResultsHere = Object.keys(earlierLabelsOf(saved)).length > 0;
  const isMoving = !!clearing || (!!warning && !hasResultsHere);
  if (!isMoving && !hasResultsHere) return undefined;
  const [question] = openQuestions(resolved);
  if (resolved.failure) throw new Problem(resolved.failure);
  if (question) throw badInput("batchHasQuestion", { reason: question.reason });

  const output = outputOf(resolved, [], last.language);
  const covered = await coverageOf(workbook, resolved, output, last.wholeTable);
  // Until it has written to a new destination, its rows are those that have results at the old one.
  const source = isMoving && covered.cells.size === 0 ? atOtherDestination(resolved) : undefined;
  const { rows, cells, orphans } = source
    ? await coverageOf(workbook, source, outputOf(source, [], last.language), last.wholeTable)
    : covered;
  const leftOver = await countLeftOver(workbook, resolved, output);
  const fresh = isMoving ? new Map<number, string>() : await freshRows(resolved, cells, signal);
  const stale = rows.filter((row) => !fresh.has(row));
  // A sheet of results is listed afresh, so its unchanged rows are written again too.
  const isListed = saved.destination === "sheet";
  const kept = new Map(
    isListed ? rows.flatMap((row) => (fresh.has(row) ? [[row, cells.get(row) ?? []] as const] : [])) : [],
  );
  const written = isListed ? rows : stale;
  return {
    rows: rows.length + orphans + leftOver,
    stale: stale.length + orphans + leftOver,
    failing: rows.filter(
      (row) => fresh.has(row) && cells.get(row)?.at(-1) && faultIn(resolved.cases, row, resolved.stats),
    ).length,
    warning,
    rerun: (options) => runAndWrite(workbook, resolved, outputOf(resolved, written, last.language), options, kept),
  };
}

export const SKILLS_KIND: BatchKind<SavedBatch> = {
  kind: "skills",
  label: { en: "Skill rows", zh: "技能行" },
  schema: SKILL_BATCH,
  sheetOf: ({ sheet }) => sheet,
  tablesIn: skillTablesIn,
  async inspect(workbook, saved, signal) {
    if (!saved.written.last) return undefined;
    const table = await tableOfBatch(workbook, saved);
    const resolved = resolveBatch(table, saved, await readLinked(workbook, table, [saved]));
    return standingOf(workbook, resolved, signal);
  },
};
