import { ATK, HP, CRIT_FLAT, HITS, FLAT, DOT_MULT, TRUE_DMG, MULT, HIT_RATE } from "../../../core/fields/combat";
import type { NumberField } from "../../../core/fields/field";
import { previewOf } from "../../../core/fields/preview";
import { Values } from "../../../core/fields/values";
import { attempt, failureOf, isFailure, type Failure } from "../../../core/messages/problem";
import type { RowId } from "../../../runtime/tuning/subject";
import { mapPaced } from "../../../runtime/workers/map-paced";
import type { WorkerPool } from "../../../runtime/workers/pool";
import { type Stat, statNamed } from "../engine/stats";
import { phrase } from "../problems";
import { readStat, readTrials, runTrials, type RowOutputs, type RowTrials } from "../tasks";
import type { Batch } from "./prepare";

export interface RowResult {
  /** On the sheet, from 0. */
  readonly row: number;
  readonly id: RowId;
  /** The label of its case, in a grid. */
  readonly case?: string;
  /** Why the row has no stats, or lacks some through bad input. */
  readonly failure: Failure | undefined;
  /** Why it deals no damage, if a cell is the cause. */
  readonly harmless?: Failure;
  /** By name. A `Failure` is a figure that does not exist; one that does not apply, as TTK without `hp`, is left out. */
  readonly stats: Readonly<Record<string, number | Failure | undefined>>;
  /** The whole summaries, with their histograms. */
  readonly outputs: RowOutputs;
}

/** A table under one choice of attacker, target and settings. */
export interface Case {
  /** "" unless there are several. */
  readonly label: string;
  readonly batch: Batch;
  /** Why a row has no attacker or target. */
  readonly faultOf?: (row: number) => Failure | undefined;
}

export interface Progress {
  readonly rowsDone: number;
  readonly rows: number;
  /** From 0 to 1, counting rows in part done. */
  readonly share: number;
  /** Unknown at first. */
  readonly secondsLeft: number | undefined;
}

export interface RunOptions {
  readonly pool: WorkerPool;
  /** Rows that hold no data are passed over. By default, all. */
  readonly rows?: readonly number[];
  readonly stats?: readonly Stat[];
  readonly signal?: AbortSignal;
  /** Called about ten times a second at most. */
  readonly onProgress?: (progress: Progress) => void;
}

const MS_BETWEEN_REPORTS = 100;
const MS_BEFORE_ESTIMATE = 400;

class ProgressMeter {
  private readonly began = performance.now();
  private lastReport = -Infinity;
  private rowsDone = 0;
  private done = 0;

  constructor(
    private readonly rows: number,
    private readonly report: RunOptions["onProgress"],
  ) {}

  advance(share: number, rowsEnded: number): void {
    this.done += share;
    this.rowsDone += rowsEnded;
    const { rows, rowsDone } = this;
    const now = performance.now();
    if (rowsDone < rows && now - this.lastReport < MS_BETWEEN_REPORTS) return;
    this.lastReport = now;
    const whole = rowsDone === rows ? 1 : Math.min(1, this.done / rows);
    const elapsed = now - this.began;
    const isKnown = whole > 0 && elapsed >= MS_BEFORE_ESTIMATE;
    this.report?.({
      rows,
      rowsDone,
      share: whole,
      secondsLeft: isKnown ? (elapsed / whole - elapsed) / 1000 : undefined,
    });
  }
}

function trialsOf(batch: Batch, row: number, stats: readonly Stat[]): RowTrials {
  const values = batch.valuesAt(row);
  const hasHp = (): boolean => values.overDice(() => values.optional(HP)).some(({ value }) => value !== undefined);
  const ofDps = stats.filter(({ from }) => from === "dps");
  // A row with no `hp` simply has no time to kill, unless nothing else was asked for.
  return readTrials(values, ofDps.length === stats.length || ofDps.length === 0 || hasHp() ? stats : ofDps);
}

/** What a row's simulations are given, or what is wrong with its input. */
export function trialsIn({ batch, faultOf }: Case, row: number, stats: readonly Stat[]): RowTrials | Failure {
  return faultOf?.(row) ?? attempt(() => trialsOf(batch, row, stats));
}

/** What is wrong with a row's input, found without simulating it. */
export function faultIn(cases: readonly Case[], row: number, stats: readonly Stat[]): Failure | undefined {
  return cases.map((each) => trialsIn(each, row, stats)).find(isFailure);
}

function dealsNothing(outputs: RowOutputs): boolean {
  const dps = statNamed("dps");
  return !!dps && readStat(dps, outputs) === 0;
}

function harmlessness(values: Values): Pick<RowResult, "harmless"> {
  const isNil = (field: NumberField): boolean => (previewOf(values, field) ?? 0) === 0;
  const strikesNot = [HITS, HIT_RATE].find(isNil);
  const unscaled = [FLAT, TRUE_DMG, CRIT_FLAT].every(isNil) && (isNil(ATK) || (isNil(MULT) && isNil(DOT_MULT)));
  const ofScale = isNil(ATK) ? [ATK, FLAT, TRUE_DMG].find((field) => values.isMentioned(field)) : MULT;
  const cause = strikesNot ?? (unscaled ? ofScale : undefined);
  return cause
    ? { harmless: { kind: "#N/A", phrase: phrase("dealsNoDamage", { subject: values.subject(cause) }) } }
    : {};
}

function resultOf(batch: Batch, row: number, stats: readonly Stat[], outputs: RowOutputs | Failure): RowResult {
  const id = batch.idOf(row);
  if (isFailure(outputs)) return { row, id, failure: outputs, stats: {}, outputs: {} };
  const failure = [outputs.dps, outputs.ttk]
    .filter(isFailure)
    .find(({ kind, phrase }) => kind === "#VALUE!" || phrase.code === "workerDied");
  return {
    row,
    id,
    failure,
    outputs,
    ...(!failure && dealsNothing(outputs) && harmlessness(batch.valuesAt(row))),
    stats: Object.fromEntries(stats.map((stat) => [stat.name, readStat(stat, outputs)])),
  };
}

/** What to say beside a row: its failure, or why a figure is missing. */
export function remarkOn({ failure, harmless, stats }: RowResult): Failure | undefined {
  return failure ?? harmless ?? Object.values(stats).find(isFailure);
}

/** Simulates rows, and gives their results in order. A bad row fails alone. Rejects only when it is cancelled. */
export function runBatch(batch: Batch, options: RunOptions): Promise<RowResult[]> {
  return runCases([{ label: "", batch }], options);
}

/** The same for every case of one table. Each row's results come together, in the order of the cases. */
export async function runCases(cases: readonly Case[], options: RunOptions): Promise<RowResult[]> {
  const batch = cases[0]?.batch;
  if (!batch) return [];
  const { pool, signal, stats = batch.usualStats } = options;
  const rows = options.rows?.filter((row) => batch.has(row)) ?? batch.table.rows;
  const meter = new ProgressMeter(rows.length * cases.length, options.onProgress);
  const runRow = async ([row, each]: readonly [number, Case]): Promise<RowResult> => {
    let shown = 0;
    const onProgress = (share: number): void => {
      meter.advance(share - shown, 0);
      shown = share;
    };
    const trials = trialsIn(each, row, stats);
    const outputs = isFailure(trials) ? trials : await runTrials(pool, trials, { signal, onProgress }).catch(failureOf);
    meter.advance(1 - shown, 1);
    const result = resultOf(batch, row, stats, outputs);
    return each.label ? { ...result, case: each.label } : result;
  };

  const pairs = rows.flatMap((row) => cases.map((each) => [row, each] as const));
  return mapPaced(pairs, runRow, signal);
}
