import { allBlows } from "../../damage/engine/attack";
import { meanOf } from "../../../core/formula/dice";
import { sample, type Sampling } from "../../../core/stats/sampling";
import { estimateOf } from "../../../core/stats/summary";
import type { Work } from "../../../core/work";
import type { KillFights } from "./kill-fights";
import { landingChance, meanOfCast, type Skill } from "./model";
import { hitsACast } from "./simulate-dps";
import { landingTime } from "./timing";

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
  readonly error: number;
}

/**
 * For a kill too long to play out. Each run plays one stretch to settle and a second to measure its rate of damage.
 * The rest of the kill goes at the mean rate, with that run's deviation shrunk as the square root of the
 * length, as a sum of independent stretches would have it.
 */
export function* extrapolateKills(fights: KillFights, skill: Skill, sampling: Sampling): Work<Extrapolated> {
  const { timing, dot } = skill;
  const stretch = steadyStretch(skill);
  const [settledAt, measuredAt] = [landingTime(timing, stretch - 1), landingTime(timing, 2 * stretch - 1)];
  const hpLeft: number[] = [];
  const dealt = yield* sample(sampling, 2 * stretch * hitsACast(skill), (run) => {
    fights.start(run);
    fights.playUpTo(stretch);
    const settled = fights.dealtBy(settledAt);
    hpLeft.push(fights.hp - settled);
    fights.playUpTo(2 * stretch);
    return fights.dealtBy(measuredAt) - settled;
  });
  const rate = estimateOf(dealt);
  // A measured rate's error shifts every run alike, and in a long kill that outweighs their spread.
  const exactRate = dot || skill.luck ? undefined : stretch * meanOfCast(skill);
  const seconds = measuredAt - settledAt;
  // The killing blow overshoots by half a blow on average.
  const overshoot = timing.cycle / timing.magazine / 2;
  const times = dealt.map((own, run) => {
    const stretches = (hpLeft[run] ?? 0) / (exactRate ?? rate.mean);
    return settledAt + overshoot + seconds * (stretches - (Math.sqrt(stretches) * (own - rate.mean)) / rate.mean);
  });
  if (exactRate !== undefined) return { times, error: (estimateOf(times).error || 0) + timing.cycle };
  // A stretch may hold one tick more or fewer than its share.
  const tickError = dot ? dot.interval / seconds : 0;
  const share = (rate.error || 0) / rate.mean + tickError;
  return { times, error: estimateOf(times).mean * share + timing.cycle };
}
