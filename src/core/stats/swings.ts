import { nearlyEqual } from "../tolerance";

/** An outcome of a roll: how many times a run it is expected, and how far one moves that run's figure. */
export interface Swing {
  /** The same in two versions of a model, where it is the same outcome at the same place. */
  readonly key: string;
  readonly rate: number;
  readonly size: number;
}

/** What can move a figure, whether or not it did so in the runs that were played. */
export interface Swings {
  readonly single: readonly Swing[];
  /** How far some long streaks of luck move it. Their chances are not known. */
  readonly streaks: readonly number[];
}

export const NO_SWINGS: Swings = { single: [], streaks: [] };

export const NORMAL_975 = 1.959963984540054;

/** For a figure that one run may move by `size`, at a rate that is not known. */
export function swingOfUnknownRate(size: number): Swings {
  return { single: [{ key: "", rate: Infinity, size }], streaks: [] };
}

/** What the runs showed of their spread. */
export interface Scatter {
  readonly count: number;
  readonly mean: number;
  readonly variance: number;
  /** The distance from the mean to the run that lies farthest from it. */
  readonly farthest: number;
}

/** Runs that all agree, and that no single outcome moves, are still not certain if a streak does. */
function stepOfStreaks({ mean, variance }: Scatter, { single, streaks }: Swings): number {
  if (!nearlyEqual(mean, mean + Math.sqrt(variance)) || single.some(({ size }) => size !== 0)) return 0;
  const steps = streaks.filter((size) => size !== 0).map(Math.abs);
  return steps.length > 0 ? Math.min(...steps, Math.abs(mean) || Infinity) : 0;
}

/**
 * The part of a mean's error that is due to outcomes which came up less often than they should; it adds to the rest
 * as squares do. Of something seen k times, Wilson's interval allows for about k + z², so the z² largest occurrences
 * that so many runs are expected to hold count as if they had come up as well. Whatever is no larger than the extremes
 * of a normal curve counts for nothing, so an ordinary figure keeps Student's interval.
 */
export function unseenError(scatter: Scatter, swings: Swings): number {
  const { count, variance, farthest } = scatter;
  const ordinary = 2 * Math.log(count) * variance;
  const unknown = { rate: Infinity, size: Math.max(farthest, stepOfStreaks(scatter, swings)) };
  const large = [unknown, ...swings.single].filter(({ size }) => size ** 2 > ordinary);
  let [left, squares] = [NORMAL_975 ** 2, 0];
  for (const { rate, size } of large.sort((a, b) => b.size ** 2 - a.size ** 2)) {
    const times = Math.min(left, rate * count);
    squares += times * (size ** 2 - ordinary);
    left -= times;
  }
  return (NORMAL_975 * Math.sqrt(squares)) / count;
}

/** The largest move up (`direction` 1) or down (-1) that happens at least `rate` times a run. */
export function reachOf({ single }: Swings, direction: number, rate: number): number {
  let left = rate;
  const outward = single.filter(({ size }) => size * direction > 0).sort((a, b) => direction * (b.size - a.size));
  return outward.find((swing) => (left -= swing.rate) <= 0)?.size ?? 0;
}

/**
 * Of the difference between two versions on the same luck. An outcome that both meet moves it by the difference of
 * its sizes, and one that only the likelier version meets by the whole of its size.
 */
export function swingsBetween(before: Swings, after: Swings): Swings {
  const gap = (old: number, now: number): number => (nearlyEqual(old, now) ? 0 : now - old);
  const earlier = new Map(before.single.map((swing) => [swing.key, swing]));
  const single = after.single.flatMap((now) => {
    const { key } = now;
    const old = earlier.get(key) ?? { ...now, rate: 0 };
    earlier.delete(key);
    const excess = gap(old.rate, now.rate);
    return [
      { key, rate: Math.min(old.rate, now.rate), size: gap(old.size, now.size) },
      { key, rate: Math.abs(excess), size: excess > 0 ? now.size : -old.size },
    ];
  });
  const gone = [...earlier.values()].map((old) => ({ ...old, size: -old.size }));
  const { length } = before.streaks.length > after.streaks.length ? before.streaks : after.streaks;
  return {
    single: [...single, ...gone].filter(({ rate }) => rate > 0),
    streaks: Array.from({ length }, (_, index) => gap(before.streaks[index] ?? 0, after.streaks[index] ?? 0)),
  };
}
