import { blocksOf } from "../../../core/stats/paired";
import { Sampler } from "../../../core/stats/sampling";
import { estimateOfShare, type Summary } from "../../../core/stats/summary";
import { swingsOf, TIMES_THAT_ARE_ENOUGH, type Survey } from "../../../core/stats/survey";
import type { Work } from "../../../core/work";
import { Tally, type FightPlan, type FightPlayer } from "./fight-player";
import { isCertain, meanOfCast, rarestChance } from "./model";
import { fightPlayer } from "./players";
import { badInput } from "./problems";
import { castsWithin, usualFightLength } from "./timing";
import {
  costOfHit,
  hitsACast,
  inBlocks,
  MOST_HITS_A_FIGHT,
  NO_SPREAD,
  NO_SURVEY,
  ONE_RUN,
  samplesForMean,
  summarise,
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

/** Gathers the figures of the casts of some fights. */
class CastFigures {
  private casts = 0;
  private sum = 0;
  private squares = 0;
  private min = Infinity;
  private max = 0;
  private landedHits = 0;
  private crits = 0;

  constructor(private readonly plan: FightPlan) {}

  add(tally: Tally): void {
    const { casts, origin } = this.plan;
    this.casts += casts;
    this.sum += tally.total - casts * origin;
    this.squares += tally.squares;
    this.landedHits += tally.landedHits;
    this.crits += tally.crits;
    if (tally.min < this.min) this.min = tally.min;
    if (tally.max > this.max) this.max = tally.max;
  }

  /** With the summary of the same fights' DPS. */
  resultWith(dps: Summary): DpsResult {
    const { casts, length, skill } = this.plan;
    const { mean: critShare, error } = estimateOfShare(this.crits, this.landedHits);
    const { critChance, beforeCrit } = skill.attack;
    const isFixed = (critChance === 0 || (critChance === 1 && beforeCrit.length === 0)) && !skill.byHpLeft?.mayRoll;
    // With a damage over time this error is on the safe side, since it holds that of the ticks too.
    const cast = this.castStats((dps.error * length) / casts);
    return { dps, efforts: {}, cast, critShare, critError: isFixed ? 0 : error };
  }

  private castStats(error: number): DpsResult["cast"] {
    const { casts, sum, min, max } = this;
    if (min === max) return { mean: min, sd: 0, min, max, error };
    if (casts === 0) return { mean: NaN, sd: NaN, min: NaN, max: NaN, error };
    const variance = Math.max(0, this.squares - (sum * sum) / casts) / (casts - 1);
    return { mean: this.plan.origin + sum / casts, sd: Math.sqrt(variance), min, max, error };
  }
}

/** Plays fights in order. For a comparison it also keeps the casts of each block apart. */
class DpsFights {
  readonly all: CastFigures;
  readonly blocks: CastFigures[] = [];
  private readonly player: FightPlayer;
  private readonly tally = new Tally();
  private block: CastFigures | undefined = undefined;

  constructor(
    private readonly plan: FightPlan,
    private readonly firstRunsOfBlocks: readonly number[],
  ) {
    this.all = new CastFigures(plan);
    this.player = fightPlayer(plan);
  }

  play(run: number): number {
    const { tally, plan, blocks, firstRunsOfBlocks } = this;
    this.player.play(run, tally);
    this.all.add(tally);
    if (blocks.length < firstRunsOfBlocks.length && run === firstRunsOfBlocks[blocks.length]) {
      blocks.push((this.block = new CastFigures(plan)));
    }
    this.block?.add(tally);
    return dpsOf(tally, plan);
  }
}

export function hitsInDpsFight({ skill, fightLength }: Trial): number {
  return castsWithin(skill.timing, fightLength ?? usualFightLength(skill.timing)) * hitsACast(skill);
}

/** DPS is near enough a sum over the hits, so where each outcome is common the runs need no survey. */
function* surveyDps(trial: Trial, plan: FightPlan, hits: number): Work<Survey<Tally>> {
  const { skill, sampling, isCompared } = trial;
  const isPlain = !skill.luck && !skill.byHpLeft && rarestChance(skill) * hits * sampling.runs >= TIMES_THAT_ARE_ENOUGH;
  if (isCertain(skill) || (isPlain && !isCompared)) return NO_SURVEY;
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
  const fights = new DpsFights(
    plan,
    trial.isCompared ? blocksOf(trial.sampling.runs).map(({ firstRun }) => firstRun) : [],
  );
  const sampler = new Sampler(trial.sampling, cost, (run) => fights.play(run));
  const survey = yield* surveyDps(trial, plan, cost);
  const swings = swingsOf(survey, (tally) => dpsOf(tally, plan));
  const samples = yield* samplesForMean(trial, sampler, swings);
  const ofMean = fights.all.resultWith({ ...summarise(trial, samples, swings), ...(certain && NO_SPREAD) });
  const { summary, efforts } = yield* withPrecisePercentiles(ofMean.dps, trial, sampler, swings);
  const result = { ...ofMean, dps: summary, efforts };
  if (!trial.isCompared) return result;
  const dmg = swingsOf(survey, ({ total }) => total / casts);
  const critSeen = swingsOf(survey, ({ crits, landedHits }) => crits / landedHits || 0);
  const blocks = inBlocks(samples).map((block, at) =>
    (fights.blocks[at] as CastFigures).resultWith(summarise(trial, block)),
  );
  return { ...result, blocks, swings: { dps: swings, dmg, crit_seen: critSeen } };
}
