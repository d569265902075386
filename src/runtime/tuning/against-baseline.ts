import { PRECISION, RUNS, SEED } from "../../core/fields/run";
import { FIGHT } from "../../families/fight/engine/fields";
import type { Entry, FightModel, FightRow } from "../../families/fight/engine/model";
import { excerpt } from "../../core/messages/phrase";
import { attempt, isFailure, type Failure } from "../../core/messages/problem";
import { badInput, phrase } from "./problems";
import type { Table } from "../../tables/table";
import type { Workbook } from "../../workbook/workbook";
import { resolveBatch, openQuestions, UNEDITED, type ResolvedBatch } from "../../families/skill/batch/batch";
import type { Case } from "../../families/skill/batch/run";
import { baselineOf, findBaseline, pairsOf, type Pair } from "./baseline";
import type { Baseline, FightBaseline, SkillsBaseline } from "./baseline-store";
import { compare, type Comparison } from "./compare";
import { fightStudy } from "../../families/fight/tuning/fight-study";
import type { Running, Study } from "./subject";
import { caseStudy, type Tunable } from "./tunable";

/** Both versions must meet the same luck, so these are always the present ones. */
function isOfLuck([name]: Pair<unknown>): boolean {
  return [RUNS, SEED, PRECISION].some((field) => FIGHT.find(name) === field);
}

function withLuckOf<Value>(present: readonly Pair<Value>[], kept: readonly Pair<Value>[]): Pair<Value>[] {
  return [...kept.filter((pair) => !isOfLuck(pair)), ...present.filter(isOfLuck)];
}

/** It stands on no sheet, so that a message names no address which now holds something else. */
function tableOf({ columns, rows }: SkillsBaseline): Table {
  return {
    grid: { sheet: "", top: 0, left: 0, cells: [columns.map(({ header }) => header), ...rows] },
    area: { top: 0, left: 0, rows: rows.length + 1, columns: columns.length },
    headerRows: [0],
    labelRow: 0,
    fieldRow: 0,
    columns: columns.map((names, column) => ({ ...names, column })),
    rows: rows.map((_, index) => index + 1),
    disabledRows: [],
  };
}

function keptCase(baseline: SkillsBaseline, present: ResolvedBatch, { label }: Case): Case | Failure {
  const { batch, headers, linked } = baseline;
  const stored = { ...UNEDITED, ...batch, headers, settings: withLuckOf(present.saved.settings, batch.settings) };
  const resolved = resolveBatch(tableOf(baseline), stored, new Map(linked.map((grid) => [grid.sheet, grid])));
  const reason = resolved.failure?.phrase ?? openQuestions(resolved)[0]?.reason;
  const found = resolved.cases.find((each, _, all) => each.label === label || all.length === 1);
  if (found && !reason) return found;
  return { kind: "#VALUE!", phrase: reason ?? phrase("noSuchCase", { name: excerpt(label) }) };
}

function keptModel(baseline: FightBaseline, present: FightModel): FightModel {
  const entriesOf = (pairs: readonly Pair[]): Entry[] => pairs.map(([name, value]) => ({ name, value }));
  const rowsOf = (rows: FightBaseline["units"]): FightRow[] =>
    rows.map(({ id, fields, columns }) => ({ id, fields: entriesOf(fields), columns: entriesOf(columns) }));
  return {
    units: rowsOf(baseline.units),
    skills: rowsOf(baseline.skills),
    effects: rowsOf(baseline.effects),
    statuses: rowsOf(baseline.statuses),
    settings: entriesOf(withLuckOf(pairsOf(present.settings), baseline.settings)),
  };
}

function keptStudy(baseline: Baseline, tunable: Tunable, stat: string): Study | Failure {
  if (baseline.kind === "fight" && tunable.kind === "fight")
    return fightStudy(keptModel(baseline, tunable.reading.model), stat);
  if (baseline.kind === "fight" || tunable.kind === "fight") throw new Error("The baseline is of another kind");
  const kept = keptCase(baseline, tunable.resolved, tunable.chosen);
  return isFailure(kept) ? kept : caseStudy(kept, stat);
}

/** What a baseline holds apart from its rows and the settings of luck. */
function termsOf(baseline: Baseline): string {
  if (baseline.kind === "fight") return JSON.stringify(withLuckOf([], baseline.settings));
  const { mapping, settings, attacker, target, across } = baseline.batch;
  const typed = withLuckOf([], settings).filter(([, value]) => value.trim() !== "");
  const linked = [attacker, target].map((link) => link && [link.sheet, link.pick]);
  return JSON.stringify([Object.entries(mapping).sort(), typed, linked, across?.name, across?.values]);
}

export interface BaselineComparison {
  readonly stat: string;
  readonly sheet: string;
  readonly keptAt: string;
  /** The mapping or the settings have changed too, and that is part of each difference. */
  readonly termsDiffer: boolean;
  readonly rows: readonly Comparison[];
}

/** The whole table against its baseline. */
export async function compareWithBaseline(
  workbook: Workbook,
  tunable: Tunable,
  stat: string,
  running: Running,
): Promise<BaselineComparison> {
  const { sheet } = tunable.table.grid;
  const baseline = await findBaseline(workbook, tunable);
  if (!baseline) throw badInput("noBaseline", { sheet });
  const after = tunable.kind === "skills" ? caseStudy(tunable.chosen, stat) : fightStudy(tunable.reading.model, stat);
  const before = attempt(() => keptStudy(baseline, tunable, stat));
  if (isFailure(before)) throw badInput("inBaseline", { reason: before.phrase });
  const rows = (await compare(before, after, running)).map((row): Comparison => {
    if (!isFailure(row.before) || !isFailure(row.verdict) || isFailure(row.after)) return row;
    return { ...row, verdict: { ...row.before, phrase: phrase("inBaseline", { reason: row.before.phrase }) } };
  });
  const termsDiffer = termsOf(baseline) !== termsOf(baselineOf(tunable, new Date(baseline.keptAt)));
  return { stat: after.stat, sheet, keptAt: baseline.keptAt, termsDiffer, rows };
}
