import type { PlacedFormula } from "../../../files/dependence/stale";
import type { FileWorkbook } from "../../../files/file-workbook";
import type { HostedFunction } from "../../../runtime/functions/hosting";
import type { RerunOptions } from "../../../runtime/batches/kind";
import { rerunAll, type BatchReport } from "../../../runtime/batches/rerun-all";
import type { Language } from "../../../core/messages/catalog";
import { FormulaRefresher, type FormulaState } from "./formulas";
import { REGISTRY } from "../../../families/catalog";

/** A batch may read a formula that reads another batch's results. Chains are short, and a circle must end. */
const MOST_ROUNDS = 8;

export interface Recalculation {
  readonly formulas: readonly (PlacedFormula & FormulaState)[];
  readonly batches: readonly BatchReport[];
  /** Formulas whose saved results are now out of date. */
  readonly stale: readonly PlacedFormula[];
}

function placeKey({ sheet, row, column }: PlacedFormula): string {
  return `${row},${column},${sheet}`;
}

function merged(earlier: BatchReport | undefined, later: BatchReport): BatchReport {
  if (earlier?.status !== "done" || later.status !== "done") return later;
  return { ...later, rerun: Math.max(earlier.rerun, later.rerun) };
}

/** Refreshes Critsheet's formulas and reruns the saved batches, in turn, until neither changes the other. */
export async function recalculate(
  workbook: FileWorkbook,
  functions: readonly HostedFunction[],
  language: Language,
  options: RerunOptions,
): Promise<Recalculation> {
  const refresher = new FormulaRefresher(workbook, functions, language);
  await refresher.refresh();
  let batches: BatchReport[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const [earlier, reports] = [batches, await rerunAll(workbook, { ...options, kinds: REGISTRY.batchKinds })];
    batches = reports.map((report, index) => merged(earlier[index], report));
    if (!reports.some((report) => report.status === "done" && report.rerun > 0)) break;
    await refresher.refresh(workbook.changedCells());
  }

  const formulas = [...refresher.states].map(([formula, state]) => ({ ...formula, ...state }));
  const calculated = new Set(formulas.filter(({ status }) => status !== "kept").map(placeKey));
  const kept = new Set(formulas.filter(({ status }) => status === "kept").map(placeKey));
  const stale = workbook.staleFormulas((formula) => calculated.has(placeKey(formula)));
  return { formulas, batches, stale: stale.filter((formula) => !kept.has(placeKey(formula))) };
}
