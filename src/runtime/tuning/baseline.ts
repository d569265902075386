import { attempt, isFailure } from "../../core/messages/problem";
import type { Workbook } from "../../workbook/workbook";
import { batchesFor } from "../batches/mapping";
import { loadBaselines, saveBaselines, type Baseline } from "./baseline-store";
import { compare, type Comparison } from "./compare";
import { badInput, phrase } from "./problems";
import type { Running, StudiedStat } from "./subject";
import type { SheetTunable } from "./tunable";

async function baselineAmong(
  workbook: Workbook,
  all: readonly Baseline[],
  { kind, main }: SheetTunable,
): Promise<Baseline | undefined> {
  const ofKind = all.filter((baseline) => baseline.kind === kind);
  return batchesFor(main.table, ofKind, await workbook.sheetNames())[0];
}

/** Rejects with a `Problem` if the workbook's baselines cannot be read. */
export async function findBaseline(workbook: Workbook, tunable: SheetTunable): Promise<Baseline | undefined> {
  return baselineAmong(workbook, await loadBaselines(workbook), tunable);
}

/** `agreed` is the baseline that the designer agreed to lose. If the table now has another, nothing is changed. */
async function replace(
  workbook: Workbook,
  tunable: SheetTunable,
  agreed: Baseline | undefined,
  next: Baseline[],
): Promise<void> {
  const all = await loadBaselines(workbook);
  const present = await baselineAmong(workbook, all, tunable);
  if (present && present.keptAt !== agreed?.keptAt) throw badInput("baselineIsAnother", { sheet: present.sheet });
  await saveBaselines(workbook, [...all.filter((baseline) => baseline !== present), ...next]);
}

export function keepBaseline(
  workbook: Workbook,
  tunable: SheetTunable,
  now: Date,
  replacing?: Baseline,
): Promise<void> {
  const identity = { kind: tunable.kind, sheet: tunable.main.table.grid.sheet, keptAt: now.toISOString() };
  return replace(workbook, tunable, replacing, [{ ...tunable.keep(), ...identity }]);
}

export function forgetBaseline(workbook: Workbook, tunable: SheetTunable, baseline: Baseline): Promise<void> {
  return replace(workbook, tunable, baseline, []);
}

export interface BaselineComparison {
  readonly stat: StudiedStat;
  readonly sheet: string;
  /** The mapping or the settings have changed too, and that is part of each difference. */
  readonly termsDiffer: boolean;
  readonly rows: readonly Comparison[];
}

/** The whole table against its baseline. */
export async function compareWithBaseline(
  workbook: Workbook,
  tunable: SheetTunable,
  stat: string,
  running: Running,
): Promise<BaselineComparison> {
  const { sheet } = tunable.main.table.grid;
  const baseline = await findBaseline(workbook, tunable);
  if (!baseline) throw badInput("noBaseline", { sheet });
  const [after, { study, termsDiffer }] = [tunable.study(stat), tunable.reopen(baseline)];
  const before = attempt(() => study(stat));
  if (isFailure(before)) throw badInput("inBaseline", { reason: before.phrase });
  const rows = (await compare(before, after, running)).map((row): Comparison => {
    if (!isFailure(row.before) || !isFailure(row.verdict) || isFailure(row.after)) return row;
    return { ...row, verdict: { ...row.before, phrase: phrase("inBaseline", { reason: row.before.phrase }) } };
  });
  return { stat: after.stat, sheet, termsDiffer, rows };
}
