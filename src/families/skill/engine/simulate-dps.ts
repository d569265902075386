import { badInput } from "./problems";
import { meanOf } from "../../../core/formula/dice";
import { lanePlayer } from "./simd/lane-player";
import { sample, type Sampling } from "../../../core/stats/sampling";
import { summaryOf, type Summary } from "../../../core/stats/summary";
import type { Work } from "../../../core/work";
import { ScalarPlayer, Tally, type FightPlan, type FightPlayer } from "./fight-player";
import { isCertain, meanOfCast, type Skill } from "./model";
import { castsWithin, usualFightLength } from "./timing";

/** One fight is played without a pause, so this also bounds how long a cancellation waits. */
export const MOST_HITS_A_FIGHT = 10_000_000;

export interface Trial {
  readonly skill: Skill;
  readonly sampling: Sampling;
  readonly fightLength: number | undefined;
  readonly percents: readonly number[];
}

export interface DpsResult {
  readonly dps: Summary;
  /** A cast's direct damage. NaN where no cast lands. */
  readonly cast: { readonly mean: number; readonly sd: number; readonly min: number; readonly max: number };
  /** Of the hits that landed. */
  readonly critShare: number;
}

export function hitsACast({ hits }: Skill): number {
  return Math.max(1, meanOf(hits));
}

/** A skill that leaves nothing to chance is played once, and has no error. */
export const ONE_RUN = { runs: 1, precision: undefined };
export const NO_SPREAD = { sd: 0, error: 0 };

/** Plays fights, and gathers the figures of all their casts. */
class DpsFights {
  private readonly player: FightPlayer;
  private readonly tally = new Tally();
  private readonly tickDamage: number;
  private casts = 0;
  private sum = 0;
  private squares = 0;
  private min = Infinity;
  private max = 0;
  private landedHits = 0;
  private crits = 0;

  constructor(private readonly plan: FightPlan) {
    this.player = lanePlayer(plan) ?? new ScalarPlayer(plan);
    this.tickDamage = plan.skill.dot?.damage ?? 0;
  }

  get critShare(): number {
    return this.crits / this.landedHits;
  }

  play(run: number): number {
    const { player, tally, plan } = this;
    player.play(run, tally);
    this.casts += plan.casts;
    this.sum += tally.total - plan.casts * plan.origin;
    this.squares += tally.squares;
    this.landedHits += tally.landedHits;
    this.crits += tally.crits;
    if (tally.min < this.min) this.min = tally.min;
    if (tally.max > this.max) this.max = tally.max;
    return (tally.total + this.tickDamage * tally.ticks) / plan.length;
  }

  castStats(): DpsResult["cast"] {
    const { casts, sum, min, max } = this;
    if (min === max) return { mean: min, sd: 0, min, max };
    if (casts === 0) return { mean: NaN, sd: NaN, min: NaN, max: NaN };
    const variance = Math.max(0, this.squares - (sum * sum) / casts) / (casts - 1);
    return { mean: this.plan.origin + sum / casts, sd: Math.sqrt(variance), min, max };
  }
}

export function hitsInDpsFight({ skill, fightLength }: Trial): number {
  return castsWithin(skill.timing, fightLength ?? usualFightLength(skill.timing)) * hitsACast(skill);
}

export function* simulateDps(trial: Trial): Work<DpsResult> {
  const { skill, sampling } = trial;
  const length = trial.fightLength ?? usualFightLength(skill.timing);
  const hits = hitsInDpsFight(trial);
  if (hits > MOST_HITS_A_FIGHT) throw badInput("fightTooLong", { hits: Math.round(hits), limit: MOST_HITS_A_FIGHT });
  const casts = castsWithin(skill.timing, length);
  const fights = new DpsFights({ skill, seed: sampling.seed, length, casts, origin: meanOfCast(skill) });
  const certain = isCertain(skill);
  const samples = yield* sample({ ...sampling, ...(certain && ONE_RUN) }, hits, (run) => fights.play(run));
  return {
    dps: { ...summaryOf(samples, trial.percents), ...(certain && NO_SPREAD) },
    cast: fights.castStats(),
    critShare: fights.critShare,
  };
}
