import * as fields from "../../../core/fields/combat";
import { Values } from "../../../core/fields/values";
import { meanOf } from "../../../core/formula/dice";
import { Problem, type Failure } from "../../../core/messages/problem";
import type { Blocked } from "../../../core/stats/paired";
import { ownValue } from "../../../runtime/tuning/edits";
import { ENOUGH, glimpseOf, planGlimpse, type Glimpse } from "../../../runtime/tuning/glimpse";
import { fieldOf, knobOfRows, knobsOfRows, meansAll, notTunable } from "../../../runtime/tuning/knobs";
import type {
  Change,
  Figure,
  Knob,
  RowId,
  Running,
  StudiedStat,
  Subject,
  Tunable,
} from "../../../runtime/tuning/subject";
import type { Batch } from "../batch/prepare";
import type { Case } from "../batch/run";
import { isCertain } from "../engine/model";
import { requireStat, type Stat } from "../engine/stats";
import { says } from "../problems";
import { costOf, hitsARun, readTrials, runTrials, type RowTrials } from "../tasks";
import { BLOCKS_TASK, figureOf, withRuns, type PlayedBlocks } from "./blocks";
import { inputsWith } from "./trial";

const { ATK, MULT, CRIT_RATE, CRIT_MULT, HIT_RATE, PEN, PEN_PCT, DMG_BONUS } = fields;
const USUAL_FIELDS = [ATK, MULT, CRIT_RATE, CRIT_MULT, HIT_RATE, PEN, PEN_PCT, DMG_BONUS];

class SkillSubject implements Subject {
  readonly id: RowId;
  readonly title: string;
  private unchanged: RowTrials | undefined;

  constructor(
    private readonly batch: Batch,
    readonly row: number,
    private readonly position: number,
    private readonly stat: Stat,
  ) {
    this.id = batch.idOf(row);
    this.title = batch.titleOf(row);
  }

  current(field: Knob): number | undefined {
    if (field.at) return ownValue(this.batch.binding.inputs, field.name, this.position);
    const values = this.batch.valuesAt(this.row);
    const mean = meanOf(values.atFullHp(() => values.overDice(() => values.own(field) ?? NaN)).result);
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
    const figure = await this.figureOf(withRuns(trials, plan.runs), running);
    return glimpseOf(plan, figure, name === from ? "mean" : unit === "share" ? "share" : "other");
  }

  async measureToPair(changes: readonly Change[], running: Running): Promise<Figure> {
    const trials = this.trials(changes);
    const trial = trials[this.stat.from];
    if (!trial || trial.sampling.precision !== undefined || isCertain(trial.skill))
      return this.figureOf(trials, running);
    return (await this.playBlocks(trials, trial.sampling.runs, running)).figure;
  }

  async measureInBlocks(changes: readonly Change[], runs: number, running: Running): Promise<Blocked> {
    return (await this.playBlocks(this.trials(changes), runs, running)).blocked;
  }

  private playBlocks(own: RowTrials, runs: number, { pool, signal }: Running): Promise<PlayedBlocks> {
    const trials = withRuns(own, runs);
    return pool.run(BLOCKS_TASK, { trials, stat: this.stat.name }, { signal, cost: costOf(trials[this.stat.from]) });
  }

  private trials(changes: readonly Change[]): RowTrials {
    if (changes.length === 0) return (this.unchanged ??= readTrials(this.batch.valuesAt(this.row), [this.stat]));
    const ofRow = changes.map((change) => ({ ...change, field: fieldOf(change.field) }));
    return readTrials(new Values(inputsWith(this.batch, ofRow, this.position)).moveTo(this.position), [this.stat]);
  }

  private async figureOf(trials: RowTrials, { pool, signal }: Running): Promise<Figure> {
    return figureOf(this.stat, trials, await runTrials(pool, trials, { signal }));
  }
}

function failing({ id, title, row }: Subject, failure: Failure): Subject {
  const refuse = (): Promise<never> => Promise.reject(new Problem(failure));
  return { id, title, row, current: () => undefined, measure: refuse, measureInBlocks: refuse };
}

export function studiedStat({ name, label, unit }: Stat): StudiedStat {
  return { name, label, isShare: unit === "share" };
}

/** A row whose attacker or target is missing fails, instead of being played without one. */
export function skillTunable({ batch, faultOf }: Pick<Case, "batch" | "faultOf">): Tunable {
  return {
    main: batch,
    tables: {},
    knob(name) {
      // Each row is simulated by itself, so a change to all is a change to each.
      const [owner = "", ...rest] = name.split(".");
      const knob = knobOfRows(batch, name) ?? (meansAll(owner) ? knobOfRows(batch, rest.join(".")) : undefined);
      if (!knob) throw notTunable(name, knobsOfRows(batch));
      return knob;
    },
    usualKnobs: () => USUAL_FIELDS,
    study(name = "dps", _, wanted = () => true) {
      const stat = requireStat(name, "stat");
      const subjects = batch.table.rows.flatMap((row, position) => {
        if (!wanted({ id: batch.idOf(row), row })) return [];
        const [subject, fault] = [new SkillSubject(batch, row, position, stat), faultOf?.(row)];
        return fault ? failing(subject, fault) : subject;
      });
      return {
        subjects,
        stat: studiedStat(stat),
        pricedIn: ATK,
        isEndless: (reason) => says(reason, "neverDies", "notAllKill", "killTooLong"),
        isTooCostly: (reason) => says(reason, "fightTooLong"),
      };
    },
  };
}
