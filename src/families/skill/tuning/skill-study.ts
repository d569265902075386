import * as fields from "../../../core/fields/combat";
import type { NumberField } from "../../../core/fields/field";
import type { Change } from "../../../core/fields/values";
import { meanOf } from "../../../core/formula/dice";
import { isCertain } from "../engine/model";
import { requireStat, type Stat } from "../engine/stats";
import type { Blocked } from "../../../core/stats/paired";
import { isFailure, Problem, type Failure } from "../../../core/messages/problem";
import type { Batch, RowId } from "../batch/prepare";
import { hitsARun, readStat, readTrials, runTrials, type RowTrials } from "../tasks";
import { ENOUGH, glimpseOf, planGlimpse, type Glimpse } from "../../../runtime/tuning/glimpse";
import { BLOCKS_TASK, withRuns } from "./blocks";
import type { Figure, Running, Study, Subject } from "../../../runtime/tuning/subject";

const { ATK, MULT, CRIT_RATE, CRIT_MULT, HIT_RATE, PEN, PEN_PCT, DMG_BONUS } = fields;
export const USUAL_SKILL_FIELDS = [ATK, MULT, CRIT_RATE, CRIT_MULT, HIT_RATE, PEN, PEN_PCT, DMG_BONUS];

class SkillSubject implements Subject {
  readonly id: RowId;
  readonly title: string;

  constructor(
    private readonly batch: Batch,
    readonly row: number,
    private readonly stat: Stat,
  ) {
    this.id = batch.idOf(row);
    this.title = batch.titleOf(row);
  }

  current(field: NumberField): number | undefined {
    const values = this.batch.valuesAt(this.row);
    const mean = meanOf(values.overDice(() => values.own(field) ?? NaN));
    return Number.isNaN(mean) ? undefined : mean;
  }

  async measure(changes: readonly Change[], running: Running): Promise<Figure> {
    return this.figureOf(this.trials(changes), running);
  }

  async glimpse(changes: readonly Change[], running: Running): Promise<Glimpse | undefined> {
    const { name, from, unit } = this.stat;
    const trials = this.trials(changes);
    const trial = trials[from];
    // An error is of the number of runs, so fewer would give another figure altogether.
    if (!trial || isCertain(trial.skill) || name.endsWith("_err")) return undefined;
    const plan = planGlimpse(trial.sampling.runs, hitsARun(trial), ENOUGH.hits);
    if (!plan) return undefined;
    const figure = await this.figureOf(withRuns(trials, { runs: plan.runs }), running);
    return glimpseOf(plan, figure, name === from ? "mean" : unit === "share" ? "share" : "other");
  }

  async measureInBlocks(changes: readonly Change[], runs: number, running: Running): Promise<Blocked> {
    const trials = withRuns(this.trials(changes), { runs });
    const { value, error, interval } = await this.figureOf(trials, running);
    const { pool, signal } = running;
    const blocks = await pool.run(BLOCKS_TASK, { trials, stat: this.stat.name, runs }, { signal });
    return { value, interval, step: this.stat.aim === "kills" && error > 0 ? 1 : 0, ...blocks };
  }

  private trials(changes: readonly Change[]): RowTrials {
    return readTrials(this.batch.valuesAt(this.row, changes), [this.stat]);
  }

  private async figureOf(trials: RowTrials, { pool, signal }: Running): Promise<Figure & Pick<Blocked, "interval">> {
    const { stat } = this;
    const outputs = await runTrials(pool, trials, { signal });
    const value = readStat(stat, outputs) ?? NaN;
    if (isFailure(value)) throw new Problem(value);
    const [dps, ttk] = [unlessFailed(outputs.dps), unlessFailed(outputs.ttk)];
    const [trial, summary] = [trials.dps ?? trials.ttk, dps?.dps ?? ttk?.ttk];
    const certain = trial !== undefined && isCertain(trial.skill) && (trials.ttk?.hp.length ?? 1) === 1;
    // A kill that can never come has a rate of 0, and no result.
    const error = (stat.from === "dps" ? dps && stat.error(dps) : ttk && stat.error(ttk)) ?? 0;
    return {
      value,
      error: certain ? 0 : error,
      runs: (dps ?? ttk)?.efforts[stat.aim]?.runs ?? summary?.runs ?? 1,
      isCertain: certain,
      interval: stat.percent === undefined ? undefined : summary?.intervals[stat.percent],
    };
  }
}

function unlessFailed<Result>(output: Result | Failure): Result | undefined {
  return isFailure(output) ? undefined : output;
}

/** `rows` are the sheet's, from 0; by default all. */
export function skillStudy(batch: Batch, statName: string, rows: readonly number[] = batch.table.rows): Study {
  const stat = requireStat(statName, "stat");
  return {
    subjects: rows.filter((row) => batch.has(row)).map((row) => new SkillSubject(batch, row, stat)),
    stat: stat.name,
    isOfShare: stat.unit === "share",
    vocabulary: batch.binding.inputs.vocabulary,
    usualFields: USUAL_SKILL_FIELDS,
  };
}
