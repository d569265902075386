import { nearlyEqual } from "../tolerance";
import { countInto } from "./ranking";

export interface Histogram {
  /** Bin `i` starts at `from + i * width`. The width is 0 when every value is the same. */
  readonly from: number;
  readonly width: number;
  readonly counts: readonly number[];
}

const MOST_BINS = 40;
/** Values closer than this share of their range count as one, when looking for a step between them. */
const SAME_VALUE = 1e-9;
const VALUES_SEARCHED = 250;

/** The distance between neighbouring values, if they lie on a coarse grid, as sums of a few kinds of hit do. */
function stepOf(values: Float64Array, min: number, range: number): number | undefined {
  const sorted = values.slice(0, VALUES_SEARCHED).sort();
  let step = range;
  for (let index = 1; index < sorted.length; index++) {
    const gap = (sorted[index] ?? 0) - (sorted[index - 1] ?? 0);
    if (gap > SAME_VALUE * range && gap < step) step = gap;
  }
  const steps = Math.round(range / step);
  const isOnGrid = (value: number): boolean => Math.abs(((((value - min) / range) * steps + 0.5) % 1) - 0.5) < 0.01;
  return steps <= MOST_BINS ** 2 && sorted.every(isOnGrid) ? range / steps : undefined;
}

/** A bin holds a whole number of steps. Otherwise bins would hold one and two in turn, and draw a false comb. */
export function histogramOf(values: Float64Array, min: number, max: number): Histogram {
  if (values.length === 0) return { from: 0, width: 0, counts: [] };
  if (nearlyEqual(min, max)) return { from: min, width: 0, counts: [values.length] };
  const step = stepOf(values, min, max - min);
  const width = step ? step * Math.ceil(((max - min) / step + 0.5) / MOST_BINS) : (max - min) / MOST_BINS;
  const from = min - (step ?? 0) / 2;
  const counts = new Int32Array(Math.min(MOST_BINS, Math.floor((max - from) / width) + 1));
  countInto(counts, values, from, 1 / width);
  return { from, width, counts: [...counts] };
}
