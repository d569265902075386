import { estimateOf } from "./summary";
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
}

export interface Difference {
  readonly change: number;
  /** Half the 95% interval of `change`, from how it varies between blocks. NaN if that cannot be known. */
  readonly error: number;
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

/** `isCertain`: neither version leaves anything to chance, so one run of each has no error. */
export function differenceOf(before: Blocked, after: Blocked, isCertain: boolean): Difference {
  const agrees = (trace: number, index: number): boolean => {
    const other = after.traces[index] ?? NaN;
    return Object.is(trace, other) || nearlyEqual(trace, other);
  };
  if (nearlyEqual(before.value, after.value) && before.traces.every(agrees)) {
    return { change: 0, error: 0, verdict: "same", blocks: before.blocks.map(() => 0) };
  }
  const blocks = after.blocks.map((value, index) => value - (before.blocks[index] ?? NaN));
  const change = nearlyEqual(before.value, after.value) ? 0 : after.value - before.value;
  const error = isCertain ? 0 : errorOf(change, blocks);
  const verdict = Math.abs(change) > error ? (change > 0 ? "up" : "down") : isCertain ? "same" : "unclear";
  return { change, error, verdict, blocks };
}

/** One difference in units of another, with the error of that ratio by the delta method. */
export function ratioOf(top: Difference, bottom: Difference): { ratio: number; error: number } {
  const ratio = top.change / bottom.change;
  if (top.error === 0 && bottom.error === 0) return { ratio, error: 0 };
  const residuals = top.blocks.map((value, index) => value - ratio * (bottom.blocks[index] ?? bottom.change));
  return { ratio, error: errorOf(0, residuals) / Math.abs(bottom.change) };
}
