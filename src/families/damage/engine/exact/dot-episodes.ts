import type { Dot } from "../../../skill/engine/model";
import { PANDEMIC_SHARE } from "../reapply";
import { COSTLY_STEP, type Budget } from "./budget";
import { chanceOf, expectation, lastOf, type Counts } from "./counts";

/** The casts that follow the one that starts an episode, which is number 0. Times are counted from it. */
interface Schedule {
  readonly casts: number;
  timeOf(cast: number): number;
  /** The least time between two. */
  readonly period: number;
  /** From the fight's last cast to its end. */
  readonly tail: number;
  /** Times this close are the same instant. */
  readonly slack: number;
}

/** What follows from one cast, by the number of casts since. */
export interface Episode {
  /** The mean ticks if that cast is the fight's last. Past the end of the list, the episode is over. */
  readonly ticks: number[];
  /** The chance that the effect lapses between that cast and the next. */
  readonly lapses: number[];
}

interface State {
  readonly key: number;
  readonly expiry: number;
  stacks: number;
  chance: number;
  /** What has come to it so far in the cast under way. */
  nextStacks: number;
  nextChance: number;
}

const NEGLIGIBLE = 1e-18;
const EXPIRY_KEYS = 2 ** 32;

function ticksBy(time: number, { interval }: Dot, { slack }: Schedule): number {
  return Math.floor((time + slack) / interval);
}

function expiryAfter(count: number, expiry: number, time: number, { reapply, duration }: Dot): number {
  if (reapply === "ignore" && expiry > time) return expiry;
  if (reapply === "extend") return expiry + count * duration;
  if (reapply !== "pandemic") return time + duration;
  return Math.min(expiry + count * duration, time + (1 + PANDEMIC_SHARE) * duration);
}

/** The states that an effect may be in. They last from cast to cast, since most casts leave them as they are. */
class States {
  live: State[];
  private readonly byKey = new Map<number, State>();

  constructor(
    chance: number,
    private readonly horizon: number,
    private readonly stacksToldApart: boolean,
  ) {
    // Before the first cast there is no effect.
    this.live = [{ key: NaN, expiry: 0, stacks: 0, chance, nextStacks: 0, nextChance: 0 }];
  }

  at(anyExpiry: number, stacks: number): State {
    const { horizon, byKey } = this;
    const expiry = Math.min(anyExpiry, horizon);
    const key = Math.round((expiry / horizon) * EXPIRY_KEYS) + (this.stacksToldApart ? 2 * EXPIRY_KEYS * stacks : 0);
    let state = byKey.get(key);
    if (!state) byKey.set(key, (state = { key, expiry, stacks, chance: 0, nextStacks: stacks, nextChance: 0 }));
    return state;
  }

  /** Ends a cast. `goesOn` is told of each state that it led to, and says whether that one sees the next. */
  advance(goesOn: (state: State) => boolean): void {
    this.live = [];
    for (const state of this.byKey.values()) {
      state.chance = state.nextChance;
      state.stacks = state.nextStacks;
      state.nextChance = 0;
      if (state.chance > 0 && goesOn(state)) this.live.push(state);
      else this.byKey.delete(state.key);
    }
  }
}

/** From a cast that finds no effect and applies it, until it lapses. A Markov chain over expiry and stacks. */
export function sharedEpisode(dot: Dot, applied: Counts, schedule: Schedule, budget: Budget): Episode {
  const { casts, tail, slack } = schedule;
  const mostStacks = dot.reapply === "stack" ? dot.mostStacks : 1;
  // Ticks are linear in stacks, so with no limit in reach their mean is all that a state needs.
  const stacksToldApart = mostStacks < casts * lastOf(applied);
  const states = new States(1 / expectation(applied, Math.sign), schedule.timeOf(casts) + tail, stacksToldApart);
  const episode: Episode = { ticks: [], lapses: [] };
  let banked = 0;
  for (let cast = 0; cast < casts && states.live.length > 0; cast++) {
    budget.spend(COSTLY_STEP * (2 + states.live.length * applied.chances.length));
    const [time, nextTime] = [schedule.timeOf(cast), schedule.timeOf(cast + 1)];
    for (const state of states.live) {
      for (let count = Math.max(applied.first, cast === 0 ? 1 : 0); count <= lastOf(applied); count++) {
        const chance = state.chance * chanceOf(applied, count);
        if (chance < NEGLIGIBLE) continue;
        const stacks = Math.min(state.stacks + count, mostStacks);
        const next = count === 0 ? state : states.at(expiryAfter(count, state.expiry, time, dot), stacks);
        next.nextStacks += (stacks - next.nextStacks) * (chance / (next.nextChance += chance));
      }
    }
    const [before, sums] = [ticksBy(time, dot, schedule), { atEnd: banked, banked, lapsed: 0 }];
    states.advance(({ expiry, stacks, chance }) => {
      sums.atEnd += chance * stacks * (ticksBy(Math.min(expiry, time + tail), dot, schedule) - before);
      sums.banked += chance * stacks * (ticksBy(Math.min(expiry, nextTime), dot, schedule) - before);
      if (expiry <= nextTime + slack) sums.lapsed += chance;
      return expiry > nextTime + slack;
    });
    banked = sums.banked;
    episode.ticks.push(sums.atEnd);
    episode.lapses.push(sums.lapsed);
  }
  episode.ticks.push(banked);
  return episode;
}

/** The applications of one cast, each on its own clock. One ends early when as many as the limit have followed it. */
export function independentEpisode(dot: Dot, applied: Counts, schedule: Schedule, budget: Budget): Episode {
  const { duration, mostStacks } = dot;
  const casts = Math.min(schedule.casts, Math.ceil(duration / schedule.period) + 1);
  const isLimited = mostStacks < casts * lastOf(applied);
  /** The mean number of the cast's applications that so many others have followed. */
  let followed = Array.from({ length: Math.min(lastOf(applied), mostStacks) }, (_, later) =>
    expectation(applied, (count) => Number(count > later)),
  );
  const ticksIn = (from: number, to: number): number =>
    ticksBy(Math.min(to, duration), dot, schedule) - ticksBy(Math.min(from, duration), dot, schedule);
  const ticks: number[] = [];
  let banked = 0;
  for (let cast = 0; cast < casts; cast++) {
    budget.spend(COSTLY_STEP + 4 * followed.length * applied.chances.length);
    const [time, live] = [schedule.timeOf(cast), followed.reduce((sum, mean) => sum + mean, 0)];
    ticks.push(banked + live * ticksIn(time, time + schedule.tail));
    banked += live * ticksIn(time, schedule.timeOf(cast + 1));
    if (!isLimited) continue;
    const earlier = followed;
    followed = Array.from({ length: Math.min(earlier.length + lastOf(applied), mostStacks) }, (_, later) =>
      expectation(applied, (count) => earlier[later - count] ?? 0),
    );
  }
  return { ticks: [...ticks, banked], lapses: [] };
}
