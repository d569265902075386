import { leastWholeThat } from "../../../../core/bisect";
import type { Distribution } from "../../../../core/formula/dice";
import { LEAST_BLOWS_TO_KILL } from "../../../skill/engine/extrapolate-kill";
import { atLeast, ceilForgiving } from "../../../../core/tolerance";
import { COSTLY_STEP, type Budget } from "./budget";
import type { CastsToKill } from "./casts-to-kill";
import { expectation, type Counts } from "./counts";
import { exactLattice } from "./lattice";
import { momentsOf, pointAt, type Piece } from "./pieces";

const LEAST_HITS = 100_000;
const FINEST_STEP = 100_000;
/** Past this many standard deviations a normal tail changes no digit. */
const FAR_TAIL = 8.5;
/** With a standard deviation of fewer casts, it matters where between two casts the mean damage meets the HP. */
const SMOOTH_DEVIATION = 2;

/** Where the number of hits is rolled, a whole cast is one lump. */
export function isLongKill(pieces: readonly Piece[], hits: Distribution, hp: number): boolean {
  const { mean, most } = momentsOf(pieces);
  const lump = hits.length > 1 ? most * (hits.at(-1)?.value ?? 0) : most;
  return hp >= LEAST_HITS * mean && hp >= LEAST_BLOWS_TO_KILL * lump;
}

/** The standard normal distribution, by its series of positive terms. */
function normalBelow(z: number): number {
  if (Math.abs(z) > FAR_TAIL) return Number(z > 0);
  let sum = 0;
  for (let term = z, odd = 3; sum + term !== sum; odd += 2) {
    sum += term;
    term *= (z * z) / odd;
  }
  return 0.5 + (sum * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

/** The mean by the renewal theorem, overkill included, and chances by the normal curve. */
export function longKill(pieces: readonly Piece[], perCast: Counts, hp: Distribution, budget: Budget): CastsToKill {
  const hit = momentsOf(pieces);
  const hits = expectation(perCast, (count) => count);
  const mean = hits * hit.mean;
  const variance = hits * hit.variance + expectation(perCast, (count) => ((count - hits) * hit.mean) ** 2);
  // Where totals come in steps, the threshold lies halfway between the last that spares and the first that kills.
  const step = exactLattice([pointAt(0, 0), ...pieces], FINEST_STEP)?.unit;
  const thresholds = hp.map(({ value, chance }) => ({
    value: step ? (ceilForgiving(value / step) - 0.5) * step : value,
    chance,
  }));
  const reaches = (casts: number, threshold: number): number => {
    budget.spend(COSTLY_STEP);
    return normalBelow((casts * mean - threshold) / (Math.sqrt(casts) * Math.sqrt(variance)) || 0);
  };
  const deadBy = (casts: number): number =>
    thresholds.reduce((sum, { value, chance }) => sum + chance * reaches(casts, value), 0);
  const meanCasts = (threshold: number): number => {
    const [smooth, scatter] = [threshold / mean, variance / mean / mean];
    if (smooth * scatter >= SMOOTH_DEVIATION ** 2) return smooth + (1 + scatter) / 2;
    const reach = Math.ceil(FAR_TAIL * SMOOTH_DEVIATION) + 1;
    const first = Math.max(1, Math.floor(smooth) - reach);
    let casts = first;
    for (let more = 0; more <= 2 * reach; more++) casts += 1 - reaches(first + more, threshold);
    return casts;
  };
  return {
    mean: () => thresholds.reduce((sum, { value, chance }) => sum + chance * meanCasts(value), 0),
    quantile: (share) => leastWholeThat((casts) => atLeast(deadBy(casts), share)),
    cumulative: (from, count) => Array.from({ length: count }, (_, index) => deadBy(from + index)),
  };
}
