import { badInput } from "./problems";
import { fightPlayer } from "./players";
import { Sampler } from "../../../core/stats/sampling";
import { estimateOfShare, summaryOf, type Summary } from "../../../core/stats/summary";
import { swingsOf, TIMES_THAT_ARE_ENOUGH, type Survey } from "../../../core/stats/survey";
import type { Work } from "../../../core/work";
import { Tally, type FightPlan, type FightPlayer } from "./fight-player";
import { isCertain, meanOfCast, rarestChance } from "./model";
import { castsWithin, usualFightLength } from "./timing";
import {
  costOfHit,
  hitsACast,
  MOST_HITS_A_FIGHT,
  NO_SPREAD,
  NO_SURVEY,
  ONE_RUN,
  samplesForMean,
  surveyTrial,
  withPrecisePercentiles,
  type Trial,
  type TrialResult,
} from "./trial";

export interface DpsResult extends TrialResult {
  readonly dps: Summary;
  /** A cast's direct damage. NaN where no cast lands. */
  readonly cast: Readonly<Record<"mean" | "error" | "sd" | "min" | "max", number>>;
  /** Of the hits that landed. */
  readonly critShare: number;
  readonly critError: number;
}

function dpsOf({ total, ticked }: Tally, { length }: FightPlan): number {
  return (total + ticked) / length;
}

/** Plays fights, and gathers the figures of all their casts. */
class DpsFights {
  private readonly player: FightPlayer;
  private readonly tally = new Tally();
  private casts = 0;
  private sum = 0;
  private squares = 0;
  private min = Infinity;
  private max = 0;
  private landedHits = 0;
  private crits = 0;

  constructor(private readonly plan: FightPlan) {
    this.player = fightPlayer(plan);
  }

  critStats(): Pick<DpsResult, "critShare" | "critError"> {
    const { mean, error } = estimateOfShare(this.crits, this.landedHits);
    const { attack, byHpLeft } = this.plan.skill;
    const isFixed = attack.critChance === 0 || (attack.critChance === 1 && attack.beforeCrit.length === 0);
    return { critShare: mean, critError: isFixed && !byHpLeft?.mayRoll ? 0 : error };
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
    return dpsOf(tally, plan);
  }

  castStats(): Omit<DpsResult["cast"], "error"> {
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

/** DPS is near enough a sum over the hits, so where each outcome is common the runs need no survey. */
function* surveyDps(trial: Trial, plan: FightPlan, hits: number): Work<Survey<Tally>> {
  const { skill, sampling, comparedRuns } = trial;
  const isPlain = !skill.luck && !skill.byHpLeft && rarestChance(skill) * hits * sampling.runs >= TIMES_THAT_ARE_ENOUGH;
  if (isCertain(skill) || (isPlain && comparedRuns === undefined)) return NO_SURVEY;
  return yield* surveyTrial(trial, hits, (probe) => {
    const player = fightPlayer(plan, probe);
    return (run) => {
      const tally = new Tally();
      player.play(run, tally);
      return tally;
    };
  });
}

export function* simulateDps(trial: Trial): Work<DpsResult> {
  const { skill } = trial;
  const length = trial.fightLength ?? usualFightLength(skill.timing);
  const hits = hitsInDpsFight(trial);
  const [cost, limit] = [hits * costOfHit(skill), Math.floor(MOST_HITS_A_FIGHT / costOfHit(skill))];
  if (hits > limit) throw badInput("fightTooLong", { hits: Math.round(hits), limit });
  const certain = isCertain(skill);
  if (certain) trial = { ...trial, sampling: { ...trial.sampling, ...ONE_RUN } };
  const casts = castsWithin(skill.timing, length);
  const plan = { skill, seed: trial.sampling.seed, length, casts, origin: meanOfCast(skill) };
  const fights = new DpsFights(plan);
  const sampler = new Sampler(trial.sampling, cost, (run) => fights.play(run));
  const survey = yield* surveyDps(trial, plan, cost);
  const swings = swingsOf(survey, (tally) => dpsOf(tally, plan));
  const samples = yield* samplesForMean(trial, sampler, swings);
  const ofMean = { ...summaryOf(samples, trial.percents, swings), ...(certain && NO_SPREAD) };
  // With a damage over time this error is on the safe side, since it holds that of the ticks too.
  const ofCasts = { cast: { ...fights.castStats(), error: (ofMean.error * length) / casts }, ...fights.critStats() };
  const { summary, efforts } = yield* withPrecisePercentiles(ofMean, trial, sampler, swings);
  if (trial.comparedRuns === undefined) return { dps: summary, efforts, ...ofCasts };
  const dmg = swingsOf(survey, ({ total }) => total / casts);
  const critSeen = swingsOf(survey, ({ crits, landedHits }) => crits / landedHits || 0);
  return { dps: summary, efforts, ...ofCasts, swings: { dps: swings, dmg, crit_seen: critSeen } };
}
