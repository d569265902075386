import { Problem } from "../messages/problem";
import type { Force, Possibility, Probe } from "../random/probe";
import { clamp, nearlyEqual } from "../tolerance";
import type { Work } from "../work";
import type { Swings } from "./swings";

/** A run's result, and its result when its luck was changed. */
interface Replay<Result> {
  readonly from: Result;
  readonly to: Result;
}

/** What the outcomes of a simulation's rolls do to a run, as plain data. */
export interface Survey<Result> {
  readonly single: readonly (Replay<Result> & { readonly key: string; readonly rate: number })[];
  readonly streaks: readonly Replay<Result>[];
}

interface Simulation<Result> {
  /** How many runs the figures will rest on, and the work of one, in rolls or the like. */
  readonly runs: number;
  readonly cost: number;
  readonly probe: Probe;
  /** Plays a run, with every roll going through the probe. */
  play(run: number): Result;
}

/** A run that was played under the probe. `weight` is the share of all runs that it stands for. */
interface Played<Result> {
  readonly run: number;
  readonly forces: readonly Force[];
  readonly weight: number;
  readonly result: Result;
}

/** The runs in which a possibility was passed over, and how many times a run it is expected in all. */
interface Sightings<Result> {
  rate: number;
  readonly runs: { readonly played: Played<Result>; readonly missed: number }[];
}

/** What is expected this many times in all the runs is well enough told by their own spread. */
export const TIMES_THAT_ARE_ENOUGH = 100;
const PLAIN_RUNS = 8;
const STREAKS = 6;
/** What is expected less often than this in a run may be missing from the plain runs, and so may what it leads to. */
const UNCOMMON_RATE = 0.5;
const REPLAYS_OF = { rare: 16, uncommon: 3, common: 1 };
/** The replays are a small share of the runs, or else a few milliseconds' work. */
const REPLAYS = { least: 4, most: 512, shareOfRuns: 1 / 32, work: 200_000 };
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

class Surveyor<Result> {
  private readonly single: Survey<Result>["single"][number][] = [];
  private readonly known = new Set<Possibility>();
  private sighted = new Map<Possibility, Sightings<Result>>();
  private replaysLeft: number;

  constructor(private readonly simulation: Simulation<Result>) {
    const { runs, cost } = simulation;
    const affordable = Math.max(runs * REPLAYS.shareOfRuns, REPLAYS.work / cost);
    this.replaysLeft = Math.floor(clamp(affordable, REPLAYS.least, REPLAYS.most));
  }

  *survey(): Work<Survey<Result>> {
    const count = Math.min(PLAIN_RUNS, this.replaysLeft >> 1);
    const streaks: Replay<Result>[] = [];
    for (let run = 0; run < count; run++) {
      const from = this.play(run, [], 1 / count);
      if (from === undefined) continue;
      if (run < STREAKS) streaks.push({ from, to: this.attempt(run, [], run) ?? from });
      yield 0;
    }
    // Each round tries what the last one met for the first time: a proc that only a rare crit can set off.
    while (this.sighted.size > 0 && this.replaysLeft > 0) yield* this.tryAllSighted();
    return { single: this.single, streaks };
  }

  private *tryAllSighted(): Work<void> {
    const round = [...this.sighted].map(([possibility, seen]) => ({ possibility, seen, wanted: this.wanted(seen) }));
    for (const { possibility } of round) this.known.add(possibility);
    this.sighted = new Map();
    const allWanted = round.reduce((sum, { wanted }) => sum + wanted, 0);
    // A power of two, so that two versions of a model most often make the same replays.
    const share = Math.min(1, 2 ** Math.floor(Math.log2(this.replaysLeft / 2 / allWanted)));
    round.sort((a, b) => b.wanted - a.wanted || (a.possibility.key < b.possibility.key ? -1 : 1));
    for (const { possibility, seen, wanted } of round) {
      const count = Math.min(Math.ceil(wanted * share), this.replaysLeft);
      for (let index = 0; index < count; index++) {
        this.force(possibility, seen, index, count);
        yield 0;
      }
    }
  }

  private wanted({ rate }: Sightings<Result>): number {
    if (rate >= UNCOMMON_RATE) return REPLAYS_OF.common;
    return rate * this.simulation.runs < TIMES_THAT_ARE_ENOUGH ? REPLAYS_OF.rare : REPLAYS_OF.uncommon;
  }

  /** The replays of a possibility are spread over the runs, and over each run's rolls, in proportion to its chance. */
  private force(possibility: Possibility, seen: Sightings<Result>, index: number, count: number): void {
    let left = (seen.rate * (index + 0.5)) / count;
    const chosen = seen.runs.find(({ played, missed }) => (left -= played.weight * missed) < 0);
    if (!chosen) return;
    const { run, forces, result: from } = chosen.played;
    const [after, rate] = [chosen.missed * (((index + 1) * GOLDEN_RATIO) % 1), seen.rate / count];
    this.replaysLeft--;
    const to = this.play(run, [...forces, { possibility, after }], rate);
    if (to !== undefined) this.single.push({ key: `${possibility.key} ${index}/${count}`, rate, from, to });
  }

  private play(run: number, forces: readonly Force[], weight: number): Result | undefined {
    const result = this.attempt(run, forces);
    if (result === undefined) return undefined;
    const played = { run, forces, weight, result };
    for (const possibility of this.simulation.probe.possibilities) {
      const { missed } = possibility;
      if (missed === 0 || this.known.has(possibility)) continue;
      const seen = this.sighted.get(possibility) ?? { rate: 0, runs: [] };
      seen.rate += weight * missed;
      seen.runs.push({ played, missed });
      this.sighted.set(possibility, seen);
    }
    return result;
  }

  /** Forced luck may lead where the rules have no answer. That is for a real run to report, if one gets there. */
  private attempt(run: number, forces: readonly Force[], streak?: number): Result | undefined {
    this.simulation.probe.startRun(forces, streak);
    try {
      return this.simulation.play(run);
    } catch (thrown) {
      if (thrown instanceof Problem) return undefined;
      throw thrown;
    }
  }
}

/**
 * Finds what the runs may miss. It plays a few runs to list every outcome that could have come up, with its chance,
 * and then replays them with one outcome forced, to see how far that moves the result. No figure includes these runs.
 */
export function survey<Result>(simulation: Simulation<Result>): Work<Survey<Result>> {
  return new Surveyor(simulation).survey();
}

/** For the mean of `figureOf`. */
export function swingsOf<Result>({ single, streaks }: Survey<Result>, figureOf: (result: Result) => number): Swings {
  const sizeOf = (replay: Replay<Result>): number => {
    const [from, to] = [figureOf(replay.from), figureOf(replay.to)];
    return nearlyEqual(from, to) ? 0 : to - from;
  };
  return {
    single: single.map((replay) => ({ key: replay.key, rate: replay.rate, size: sizeOf(replay) })),
    streaks: streaks.map(sizeOf),
  };
}
