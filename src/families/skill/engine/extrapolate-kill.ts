import { meanOf } from "../../../core/formula/dice";
import type { Probe } from "../../../core/random/probe";
import { blocksOf } from "../../../core/stats/paired";
import { Sampler } from "../../../core/stats/sampling";
import { estimateOf } from "../../../core/stats/summary";
import { swingsOf } from "../../../core/stats/survey";
import type { Swings } from "../../../core/stats/swings";
import type { Work } from "../../../core/work";
import { allBlows } from "../../damage/engine/attack";
import { Tally } from "./fight-player";
import { TargetHp, type KillTrial } from "./kill-fights";
import { landingChance, meanOfCast, type Skill } from "./model";
import { fightPlayer } from "./players";
import { landingTime } from "./timing";
import { hitsACast, surveyTrial } from "./trial";

const LEAST_STRETCH = 1000;
/** A stretch is this many times as long as a damage over time takes to settle. */
const SETTLING_MARGIN = 20;
/** With fewer of the largest blows to a kill, the time is too lumpy for a normal curve. */
export const LEAST_BLOWS_TO_KILL = 1000;

/** Casts, in whole cycles, over which a skill's damage is steady. `Infinity` if its stacks may grow without end. */
export function steadyStretch({ attack, hits, timing, dot }: Skill): number {
  let casts = LEAST_STRETCH;
  if (dot) {
    const applicationsACast = dot.chance * landingChance(attack) * meanOf(hits);
    const toFullStacks = (dot.reapply === "stack" ? dot.mostStacks : 1) / applicationsACast;
    const toFirstExpiry = dot.reapply === "independent" ? dot.duration / timing.period : 0;
    casts = Math.max(casts, SETTLING_MARGIN * Math.max(toFullStacks, toFirstExpiry, dot.interval / timing.period));
  }
  return Math.ceil(casts / timing.magazine) * timing.magazine;
}

export function isSmoothKill({ attack }: Skill, hp: number): boolean {
  return allBlows(attack).every(({ scaled, fixed }) => hp >= LEAST_BLOWS_TO_KILL * (scaled + fixed));
}

interface Extrapolated {
  readonly times: Float64Array;
  /** Of their mean, and the part of it that shifts them all alike. */
  readonly error: number;
  readonly bias: number;
  readonly swings: Swings;
  /** Each block's times at its own rate, so that the blocks differ by the rate's error too. */
  blocks(): Float64Array[];
}

/**
 * For a kill too long to play out. Each run plays one stretch to settle and a second to measure its rate of damage.
 * The rest of the kill goes at the mean rate, with that run's deviation shrunk as the square root of the
 * length, as a sum of independent stretches would have it.
 */
export function* extrapolateKills(trial: KillTrial): Work<Extrapolated> {
  const { skill, hp, sampling } = trial;
  const { timing, dot } = skill;
  const stretch = steadyStretch(skill);
  const [settledAt, measuredAt] = [landingTime(timing, stretch - 1), landingTime(timing, 2 * stretch - 1)];
  const { seed } = sampling;
  const midway = { casts: stretch, time: settledAt };
  const plan = { skill, seed, casts: 2 * stretch, length: measuredAt, origin: 0, midway };
  const measurer = (probe?: Probe): ((run: number) => { left: number; dealt: number }) => {
    const [player, targetHp, tally] = [fightPlayer(plan, probe), new TargetHp(hp, seed, probe), new Tally()];
    return (run) => {
      const full = targetHp.of(run);
      player.play(run, tally);
      return { left: full - tally.dealtMidway, dealt: tally.total + tally.ticked - tally.dealtMidway };
    };
  };
  const [measure, cost] = [measurer(), plan.casts * hitsACast(skill)];
  const hpLeft: number[] = [];
  const sampler = new Sampler(sampling, cost, (run) => {
    const { left, dealt } = measure(run);
    hpLeft.push(left);
    return dealt;
  });
  const survey = yield* surveyTrial(trial, cost, measurer);
  const ofDealt = swingsOf(survey, ({ dealt }) => dealt);
  const dealt = yield* sampler.forMean(ofDealt);
  const rate = estimateOf(dealt, ofDealt);
  // A measured rate's error shifts every run alike, and in a long kill that outweighs their spread.
  const exactRate = dot || skill.luck ? undefined : stretch * meanOfCast(skill);
  const seconds = measuredAt - settledAt;
  // The killing blow overshoots by half a blow on average.
  const overshoot = timing.cycle / timing.magazine / 2;
  const timesOf = (some: Float64Array, firstRun: number, mean: number): Float64Array =>
    some.map((own, index) => {
      const stretches = (hpLeft[firstRun + index] ?? 0) / (exactRate ?? mean);
      return settledAt + overshoot + seconds * (stretches - (Math.sqrt(stretches) * (own - mean)) / mean);
    });
  const times = timesOf(dealt, 0, rate.mean);
  const blocks = (): Float64Array[] =>
    blocksOf(dealt.length).map(({ firstRun, runs }) => {
      const some = dealt.subarray(firstRun, firstRun + runs);
      return timesOf(some, firstRun, estimateOf(some).mean);
    });
  const { mean, error } = estimateOf(times);
  const swings = swingsOf(survey, (run) => mean * (run.left / meanOf(hp) - run.dealt / rate.mean));
  if (exactRate !== undefined) return { times, blocks, swings, bias: timing.cycle, error: (error || 0) + timing.cycle };
  // A stretch may hold one tick more or fewer than its share.
  const tickError = dot ? dot.interval / seconds : 0;
  const bias = mean * ((rate.error || 0) / rate.mean + tickError) + timing.cycle;
  return { times, blocks, swings, bias, error: bias + (error || 0) };
}
