import { estimateOf, type Interval } from "./summary";
import { NO_SWINGS, swingOfUnknownRate, swingsBetween, unseenError, type Swings } from "./swings";
import { nearlyEqual } from "../tolerance";

/** Enough blocks for the error to be known to about a tenth, each long enough to have percentiles of its own. */
const BLOCKS = 40;

interface Block {
  readonly firstRun: number;
  readonly runs: number;
}

export function blocksOf(runs: number): Block[] {
  const count = Math.min(BLOCKS, runs);
  const startOf = (block: number): number => Math.floor((block * runs) / count);
  return Array.from({ length: count }, (_, block) => ({
    firstRun: startOf(block),
    runs: startOf(block + 1) - startOf(block),
  }));
}

/** A figure over all runs, and over each block of them. Two of these with the same runs met the same luck. */
export interface Blocked {
  readonly value: number;
  /** NaN where a block has no such figure. */
  readonly blocks: readonly number[];
  /** Sums that move whenever any run does, which a percentile need not. */
  readonly traces: readonly number[];
  /** In all the blocks together. `swings` and `step` need it. */
  readonly runs?: number;
  /** Of a mean: what can move it, whether or not it came up. */
  readonly swings?: Swings;
  /** Of a share or a count: the least that one run's figure can change by. */
  readonly step?: number;
  /** Of a percentile. */
  readonly interval?: Interval;
}

export interface Difference {
  readonly change: number;
  /** Half the 95% interval of `change`, from how it varies between blocks. NaN if that cannot be known. */
  readonly error: number;
  /** The part of that which the blocks cannot show. */
  readonly unseen: number;
  readonly verdict: "up" | "down" | "same" | "unclear";
  readonly blocks: readonly number[];
}

/**
 * The blocks tell how well their own mean is known. For a mean that is the figure itself, but the change in a maximum,
 * or in a percentile that moves in steps, may lie far from the blocks' mean change, and that gap counts as error too.
 * So no change passes its error unless the blocks agree on its direction, whatever the figure.
 */
function errorOf(figure: number, blocks: readonly number[]): number {
  const { mean, error } = estimateOf(Float64Array.from(blocks));
  return error + Math.abs(figure - mean);
}

/** The error that is due to what came up too seldom for the blocks to show it. */
function unseenBetween(before: Blocked, after: Blocked, blocks: readonly number[], swings: Swings): number {
  const { runs = blocks.length } = after;
  const variance = ((estimateOf(Float64Array.from(blocks)).sd || 0) ** 2 * runs) / blocks.length;
  return unseenError({ count: runs, mean: before.value, variance, farthest: 0 }, swings);
}

/** How far the change at either end of a percentile's interval is from the change of the percentile. */
function gapAtEnds({ interval: old }: Blocked, { interval: now }: Blocked, change: number): number {
  return old && now ? Math.max(Math.abs(now.low - old.low - change), Math.abs(now.high - old.high - change)) : 0;
}

/** `isCertain`: neither version leaves anything to chance, so one run of each has no error. */
export function differenceOf(before: Blocked, after: Blocked, isCertain: boolean): Difference {
  const agrees = (trace: number, index: number): boolean => {
    const other = after.traces[index] ?? NaN;
    return Object.is(trace, other) || nearlyEqual(trace, other);
  };
  const blocks = after.blocks.map((value, index) => value - (before.blocks[index] ?? NaN));
  const change = nearlyEqual(before.value, after.value) ? 0 : after.value - before.value;
  const swings = swingsBetween(before.swings ?? NO_SWINGS, after.swings ?? NO_SWINGS);
  const [rare, atEnds] = [unseenBetween(before, after, blocks, swings), gapAtEnds(before, after, change)];
  if (change === 0 && before.traces.every(agrees) && nearlyEqual(before.value, before.value + rare + atEnds)) {
    return { change, error: 0, unseen: 0, verdict: "same", blocks: before.blocks.map(() => 0) };
  }
  if (isCertain) {
    return { change, error: 0, unseen: 0, verdict: change > 0 ? "up" : change < 0 ? "down" : "same", blocks };
  }
  const unseen = Math.max(rare, unseenBetween(before, after, blocks, swingOfUnknownRate(after.step ?? 0)));
  const error = Math.max(Math.hypot(errorOf(change, blocks), unseen), atEnds);
  const verdict = Math.abs(change) > error ? (change > 0 ? "up" : "down") : "unclear";
  return { change, error, unseen, verdict, blocks };
}

/** One difference in units of another, with the error of that ratio by the delta method. */
export function ratioOf(top: Difference, bottom: Difference): { ratio: number; error: number } {
  const ratio = top.change / bottom.change;
  const isItself = ratio === 1 && top.error === bottom.error;
  if (isItself || (top.error === 0 && bottom.error === 0)) return { ratio, error: 0 };
  const residuals = top.blocks.map((value, index) => value - ratio * (bottom.blocks[index] ?? bottom.change));
  const error = Math.hypot(errorOf(0, residuals), top.unseen, ratio * bottom.unseen);
  return { ratio, error: error / Math.abs(bottom.change) };
}
