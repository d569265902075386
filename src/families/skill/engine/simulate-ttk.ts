import { meanOf } from "../../../core/formula/dice";
import { limitOnRuns, Sampler, shareThatIsFinite } from "../../../core/stats/sampling";
import type { Summary } from "../../../core/stats/summary";
import { swingsOf } from "../../../core/stats/survey";
import { NO_SWINGS, type Swings } from "../../../core/stats/swings";
import { atLeast, ceilForgiving } from "../../../core/tolerance";
import type { Work } from "../../../core/work";
import { createDotClock } from "./dot-clock";
import { extrapolateKills, isSmoothKill, steadyStretch } from "./extrapolate-kill";
import { KillFights, type KillPlan, type KillTrial } from "./kill-fights";
import { canLeap, LeapingKills, usefulDamage } from "./leap-kill";
import { isCertain, landingChance, meanOfCast, rarestChance, type Skill } from "./model";
import { killPlayer } from "./players";
import { badInput, noAnswer } from "./problems";
import { castsWithin, landingTime } from "./timing";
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
  type TrialResult,
} from "./trial";

export interface TtkResult extends TrialResult {
  /** A run that does not kill counts as infinitely long. */
  readonly ttk: Summary;
  readonly killRate: number;
  readonly killError: number;
}

/** A kill of up to this many steady stretches is always played out. */
const MOST_STRETCHES_PLAYED = 5;
/** Up to this, the casts that direct damage alone needs are a good enough guess at the work. */
const SHORT_KILL = 5000;
const PILOT_HITS = 200_000;
const CASTS_TO_PROVE_TICKS = 1000;
/** A long kill with an outcome less likely than this may be spent waiting for it. */
const RARE_CHANCE = 0.01;
/** Such waiting, where it must be played hit by hit, is refused past this many hits in all: a few seconds. */
const MOST_HITS_WAITED = 200_000_000;
/** The way of playing may not depend on the runs asked for, or a block of them would not match the whole. */
const USUAL_RUNS = 10_000;
/** After this many, the runs so far foretell the rest. */
const HITS_TO_JUDGE_BY = 10_000_000;

/** Whether the damage over time would tick if every hit applied it. One shorter than its interval may never do so. */
function canTick({ attack, hits, timing, dot }: Skill): boolean {
  if (!dot || landingChance(attack) === 0) return false;
  const clock = createDotClock(dot);
  const mostHits = Math.min(hits.at(-1)?.value ?? 0, CASTS_TO_PROVE_TICKS);
  for (let index = 0; index < CASTS_TO_PROVE_TICKS; index++) {
    for (let hit = 0; hit < mostHits; hit++) clock.apply(landingTime(timing, index));
  }
  const isRenewed = dot.reapply !== "ignore" && dot.reapply !== "independent" && timing.period < dot.duration;
  return clock.ticksBy(Number.MAX_SAFE_INTEGER) > 0 || (isRenewed && timing.magazine === 1 && mostHits > 0);
}

export function hitsInKillFight({ skill, hp, fightLength }: KillTrial): number {
  const allowed = fightLength === undefined ? Infinity : castsWithin(skill.timing, fightLength);
  return Math.min(allowed, meanOf(hp) / meanOfCast(skill) + 1, SHORT_KILL) * hitsACast(skill);
}

function expectedCasts({ skill, hp, sampling }: KillTrial): number {
  const byDirectDamage = meanOf(hp) / (usefulDamage(skill, meanOf(hp)) * meanOf(skill.hits)) + 1;
  if (byDirectDamage <= SHORT_KILL || !(skill.dot || skill.luck)) return byDirectDamage;
  const pilotCasts = Math.ceil(PILOT_HITS / costOfCast(skill));
  const fights = new KillFights(skill, hp, sampling.seed);
  fights.start(0);
  if (fights.playUpTo(pilotCasts) < Infinity) return fights.casts;
  return Math.min(byDirectDamage, (pilotCasts * meanOf(hp)) / fights.dealtBy(landingTime(skill.timing, pilotCasts)));
}

/** Independent applications are looked at one by one before each cast. */
function costOfTickCount({ dot, timing }: Skill): number {
  if (dot?.reapply !== "independent") return 1;
  return Math.min(1 + Math.min(dot.mostStacks, dot.duration / timing.period), SHORT_KILL);
}

export function costOfCast(skill: Skill): number {
  return hitsACast(skill) * costOfTickCount(skill) * costOfHit(skill);
}

function refuseLongWait({ skill, sampling }: KillTrial, hits: number, runsPlayed = 0): void {
  const runs = Math.max(sampling.runs, runsPlayed);
  if (hits <= SHORT_KILL || hits * runs <= MOST_HITS_WAITED || rarestChance(skill) >= RARE_CHANCE) return;
  throw badInput("tooMuchWork", { runs, hits: Math.round(hits), limit: Math.floor(MOST_HITS_WAITED / hits) });
}

/** A way to come by the times of kills. */
interface Kills {
  /** The work of one. */
  readonly cost: number;
  play(run: number): number;
  /** Of the time, and of whether it is within the fight. */
  readonly swings: Swings;
  readonly killSwings?: Swings;
  /** How far an approximation may shift every time, and the mean's error, where the times do not tell it. */
  readonly bias?: number;
  readonly error?: number;
  /** Where a time rests on other runs too: the times of each block, as that block alone would give them. */
  blocks?(): Float64Array[];
}

function resultOfBlock(trial: KillTrial, times: Float64Array): TtkResult {
  const { mean, error } = shareThatIsFinite(times);
  return { ttk: summarise(trial, times), killRate: mean, killError: error, efforts: {} };
}

function* resultOf(trial: KillTrial, kills: Kills, certain: boolean): Work<TtkResult> {
  const { sampling, aims, fightLength = Infinity } = trial;
  const { swings, killSwings = NO_SWINGS, bias = 0 } = kills;
  const withinFight = (time: number): number => (atLeast(fightLength, time) ? time : Infinity);
  const sampler = new Sampler(sampling, kills.cost, (run) => withinFight(kills.play(run)));
  const times = yield* samplesForMean(trial, sampler, swings);
  const ofMean = { ...summarise(trial, times, swings), ...(certain && NO_SPREAD) };
  const { summary, efforts } = yield* withPrecisePercentiles(ofMean, trial, sampler, swings);
  const intervals = Object.entries(summary.intervals).map(
    ([percent, { low, high }]) => [percent, { low: low - bias, high: high + bias }] as const,
  );
  const isRateCertain = certain || fightLength === Infinity;
  const { share, ...effort } =
    sampling.precision !== undefined && !isRateCertain && aims?.includes("kills")
      ? yield* sampler.forShare(sampling.precision)
      : { share: shareThatIsFinite(times), runs: times.length };
  return {
    ttk: { ...summary, error: kills.error ?? summary.error + bias, intervals: Object.fromEntries(intervals) },
    killRate: share.mean,
    killError: isRateCertain ? 0 : share.error,
    efforts: { ...efforts, kills: effort },
    ...(trial.isCompared && {
      swings: { ttk: swings, kill_rate: killSwings },
      blocks: (kills.blocks?.().map((block) => block.map(withinFight)) ?? inBlocks(times)).map((block) =>
        resultOfBlock(trial, block),
      ),
    }),
  };
}

/** A low guess, which takes the damage over time to be ticking throughout. */
function fewestHitsExpected({ skill, hp }: KillTrial): number {
  const { dot, timing } = skill;
  const ticked = dot ? (dot.damage * timing.cycle) / timing.magazine / dot.interval : 0;
  return Math.min(MOST_HITS_A_FIGHT, (meanOf(hp) / (meanOfCast(skill) + ticked)) * hitsACast(skill));
}

/** Of a kill's casts no more than `allowed` fit in the fight. `checked` refuses a kill that the limit on casts cut short. */
function planKills(
  { skill, hp, sampling: { seed }, fightLength }: KillTrial,
  allowed: number,
): { plan: KillPlan; rollsACast: number; checked: (time: number) => number } {
  const rollsACast = costOfCast(skill);
  const limit = Math.floor(MOST_HITS_A_FIGHT / rollsACast);
  const length = allowed > limit ? undefined : fightLength;
  const checked = (time: number): number => {
    if (time === Infinity && length === undefined) throw noAnswer("killTooLong", { limit });
    return time;
  };
  return { plan: { skill, hp, seed, casts: Math.min(allowed, limit), length }, rollsACast, checked };
}

/** How long a kill by `hp_left` takes cannot be told from its first hit, so one is played. */
function castsOfFirstKill(trial: KillTrial, allowed: number): number {
  const { plan, checked } = planKills(trial, allowed);
  const player = killPlayer(plan, 1);
  checked(player.timeOf(0));
  return player.casts;
}

/** `casts` is a guess at a kill's. */
function* playedKills(trial: KillTrial, casts: number, allowed: number): Work<Kills> {
  const { skill, hp, fightLength } = trial;
  const { plan, rollsACast, checked } = planKills(trial, allowed);
  const cost = Math.min(casts, plan.casts) * rollsACast;
  const player = killPlayer(plan, fewestHitsExpected(trial));
  // Every refusal comes before the survey, whose replays of a long kill are slow. Stacks may yet end one in time.
  if (casts > plan.casts) checked(skill.dot ? player.timeOf(0) : Infinity);
  refuseLongWait(trial, cost);
  limitOnRuns(trial.sampling, cost);
  let [rolls, runs] = [0, 0];
  const play = (run: number): number => {
    const time = checked(player.timeOf(run));
    // Under a method of luck, or a damage over time, the guess may be far too low.
    if ((rolls += player.casts * rollsACast) > HITS_TO_JUDGE_BY) refuseLongWait(trial, rolls / (runs + 1), runs);
    runs++;
    return time;
  };
  const survey =
    isCertain(skill) && hp.length === 1
      ? NO_SURVEY
      : yield* surveyTrial(trial, cost, (probe) => {
          const probed = killPlayer(plan, 1, probe);
          return (run) => checked(probed.timeOf(run));
        });
  const swings = swingsOf(survey, (time) => Math.min(time, fightLength ?? Infinity));
  return { cost, play, swings, killSwings: swingsOf(survey, (time) => Number(time < Infinity)) };
}

export function* simulateTtk(trial: KillTrial): Work<TtkResult> {
  const { skill, hp, fightLength } = trial;
  if (meanOfCast(skill) === 0 && !canTick(skill)) throw noAnswer("neverDies");
  if (!skill.dot && fightLength === undefined && meanOf(hp) / meanOfCast(skill) === Infinity) {
    throw noAnswer("killTooLong", { limit: MOST_HITS_A_FIGHT });
  }
  const certain = isCertain(skill) && hp.length === 1;
  if (certain) trial = { ...trial, sampling: { ...trial.sampling, ...ONE_RUN } };
  const allowed = fightLength === undefined ? Infinity : castsWithin(skill.timing, fightLength);
  if (skill.byHpLeft) {
    return yield* resultOf(trial, yield* playedKills(trial, castsOfFirstKill(trial, allowed), allowed), certain);
  }
  if (certain && !skill.dot) {
    const casts = Math.max(1, ceilForgiving(meanOf(hp) / meanOfCast(skill)));
    const time = casts <= allowed ? landingTime(skill.timing, casts - 1) : Infinity;
    return yield* resultOf(trial, { cost: 1, play: () => time, swings: NO_SWINGS }, true);
  }

  const casts = Math.min(allowed, expectedCasts(trial));
  const [hits, isSmooth] = [casts * hitsACast(skill), isSmoothKill(skill, hp[0]?.value ?? 0)];
  const isRare = rarestChance(skill) < RARE_CHANCE;
  const paysToLeap = casts > SHORT_KILL ? isRare || !isSmooth : isRare && hits > MOST_HITS_WAITED / USUAL_RUNS;
  if (paysToLeap && hits < Infinity && canLeap(skill, hits)) {
    const leaping = new LeapingKills(skill, hp, trial.sampling.seed);
    const { cost, swings, bias } = leaping;
    return yield* resultOf(trial, { cost, swings, bias, play: (run) => leaping.play(run) }, false);
  }

  const rollsACast = costOfCast(skill);
  const [mostCasts, stretch] = [Math.floor(MOST_HITS_A_FIGHT / rollsACast), steadyStretch(skill)];
  const isLong = casts > (certain ? mostCasts / 2 : 0) && casts > MOST_STRETCHES_PLAYED * stretch;
  if (isLong && isSmooth && 2 * stretch <= mostCasts) {
    refuseLongWait(trial, 2 * stretch * rollsACast);
    const { times, ...known } = yield* extrapolateKills(trial);
    const sampling = { seed: "", runs: times.length, precision: undefined };
    return yield* resultOf({ ...trial, sampling }, { ...known, cost: 1, play: (run) => times[run] ?? NaN }, false);
  }
  return yield* resultOf(trial, yield* playedKills(trial, casts, allowed), certain);
}
