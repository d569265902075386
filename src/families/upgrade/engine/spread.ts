// The distribution of what a climb spends, from its transform by one Fourier transform. Where all prices are multiples of
// a unit and few enough units are spent, it is exact. Otherwise it is that of the spending plus a little normal noise,
// whose known size bounds the error.
import { clamp } from "../../../core/tolerance";
import type { Work } from "../../../core/work";
import { fourierTransform } from "../../damage/engine/exact/fourier";
import { breakPriceOf, priceOf, type Climb } from "./climb";
import { transformOf } from "./transform";

/** The truth lies within `error` of `value`. */
export interface Bounded {
  readonly value: number;
  readonly error: number;
}

export interface Spread {
  /** The most that it can be asked about. */
  readonly reach: number;
  chanceWithin(budget: number): Bounded;
  /** The least that is enough for a share of the players: `Infinity` if that lies past its reach. */
  enoughFor(share: number): Bounded;
}

/** What is spent past the grid's end wraps round to its start, shrunk by this factor. */
const WRAPPED = 1e-8;
/** Undoing that shrinking magnifies rounding, so the grid's last third is not used. */
const GRID_BEYOND_REACH = 1.5;
/** What wrapping and rounding can add to a chance. */
const ROUNDING = 3e-8;
/** The noise's deviation in cells, at which nothing is left of the frequencies that the grid cannot hold. */
const BLUR = 2;
/** The noise passes four deviations one way with the chance `PAST_MARGIN`. */
const MARGIN = 4 * BLUR;
const PAST_MARGIN = 3.2e-5;
/** Room below 0 for the noise. */
const LEAD = 2 * MARGIN;
/** Cells times tries: some tens of milliseconds, and a few times that for the sake of an exact answer. */
const WORK = { blurred: 2 ** 19, exact: 2 ** 21 };
const CELLS = { least: 2 ** 12, most: 2 ** 17 };

function pricesOf({ rungs }: Climb, measure: string): number[] {
  const all = rungs.flatMap((rung) =>
    rung.tries.flatMap((each) => [priceOf(rung, each, measure), each.break > 0 ? breakPriceOf(rung, measure) : 0]),
  );
  return [...new Set(all)].filter((price) => price > 0).sort((a, b) => a - b);
}

/** The largest amount of which every price is a multiple, or 0 if there is none. */
function unitOf(prices: readonly number[]): number {
  const [least = 1, slack] = [prices[0], 1e-13 * (prices.at(-1) ?? 0)];
  const divisor = (a: number, b: number): number =>
    b <= 1e-7 * least ? a : divisor(b, Math.abs(a - b * Math.round(a / b)));
  const unit = least / Math.round(least / prices.reduce(divisor, least));
  return prices.every((price) => Math.abs(price - unit * Math.round(price / unit)) <= slack) ? unit : 0;
}

/** Adds the noise, and moves all up by `LEAD` cells. */
function blur(transform: Float64Array, cells: number): void {
  const damping = -Math.log(WRAPPED) / cells;
  for (let at = 0; at < transform.length; at += 2) {
    const [real = 0, imaginary = 0, frequency] = [transform[at], transform[at + 1], (Math.PI * at) / cells];
    const size = Math.exp((BLUR ** 2 * (damping ** 2 - frequency ** 2)) / 2 - LEAD * damping);
    const angle = (BLUR ** 2 * damping - LEAD) * frequency;
    transform[at] = size * (real * Math.cos(angle) - imaginary * Math.sin(angle));
    transform[at + 1] = size * (real * Math.sin(angle) + imaginary * Math.cos(angle));
  }
}

/** By cell, the chance of spending no more than that. The transform holds the frequencies up to half the cells. */
function cumulativeOf(transform: Float64Array, cells: number): Float64Array {
  const mirrored = new Float64Array(2 * cells);
  for (let at = 0; at <= cells; at += 2) {
    const times = at === 0 || at === cells ? 1 : 2;
    mirrored[at] = times * (transform[at] ?? 0);
    mirrored[at + 1] = -times * (transform[at + 1] ?? 0);
  }
  const damped = fourierTransform(mirrored, "complex");
  const [cumulative, growth] = [
    new Float64Array(Math.floor(cells / GRID_BEYOND_REACH) + 2 * LEAD),
    WRAPPED ** (-1 / cells),
  ];
  for (let cell = 0, sum = 0, scale = 1 / cells; cell < cumulative.length; cell++, scale *= growth) {
    cumulative[cell] = sum += (damped[2 * cell] ?? 0) * scale;
  }
  return cumulative;
}

function exactSpread(cumulative: Float64Array, unit: number, reach: number): Spread {
  return {
    reach,
    chanceWithin: (budget) => {
      const chance = cumulative[Math.floor(budget / unit + 1e-9)] ?? 1;
      return { value: chance < ROUNDING ? 0 : chance > 1 - ROUNDING ? 1 : chance, error: 0 };
    },
    enoughFor(share) {
      const cell = cumulative.findIndex((chance) => chance >= share - ROUNDING);
      return { value: cell < 0 ? Infinity : Number((cell * unit).toPrecision(14)), error: 0 };
    },
  };
}

/** `nearest` rounds to an amount that can be spent. */
function blurredSpread(
  cumulative: Float64Array,
  cell: number,
  reach: number,
  nearest: (spent: number) => number,
): Spread {
  const [margin, slack] = [MARGIN * cell, PAST_MARGIN + ROUNDING];
  // A sum over whole cells reaches half a cell past the last.
  const chanceAt = (spent: number): number => {
    const place = spent / cell + LEAD - 0.5;
    const [below = 1, above = below] = cumulative.subarray(Math.floor(place));
    return clamp(below + (place % 1) * (above - below), 0, 1);
  };
  const spentAt = (share: number): number => {
    const at = cumulative.findIndex((chance) => chance >= share);
    const [below = 0, above = 1] = [cumulative[at - 1], cumulative[at]];
    return at < 0 ? Infinity : (at - 0.5 - LEAD + (share - below) / (above - below)) * cell;
  };
  return {
    reach,
    chanceWithin(budget) {
      const value = chanceAt(budget);
      return { value, error: Math.max(chanceAt(budget + margin) - value, value - chanceAt(budget - margin)) + slack };
    },
    enoughFor(share) {
      const [value, low, high] = [nearest(spentAt(share)), spentAt(share - slack), spentAt(share + slack)];
      return high === Infinity
        ? { value: high, error: 0 }
        : { value, error: Math.max(value - low, high - value) + margin };
    },
  };
}

export function* spreadOf(climb: Climb, measure: string, reach: number): Work<Spread> {
  const prices = pricesOf(climb, measure);
  const [unit, tries] = [unitOf(prices), climb.rungs.reduce((sum, rung) => sum + rung.tries.length, 0)];
  const cellsFor = (work: number): number => clamp(2 ** Math.floor(Math.log2(work / tries)), CELLS.least, CELLS.most);
  const needed = 2 ** Math.ceil(Math.log2(GRID_BEYOND_REACH * (reach / unit + 4 * LEAD)));
  const isExact = needed <= cellsFor(WORK.exact);
  const cells = isExact ? needed : cellsFor(WORK.blurred);
  const length = isExact ? cells * unit : GRID_BEYOND_REACH * reach;
  const frequencies = { count: cells / 2 + 1, damping: -Math.log(WRAPPED) / length, pitch: (2 * Math.PI) / length };
  const transform = yield* transformOf(climb, measure, frequencies);
  if (isExact) return exactSpread(cumulativeOf(transform, cells), unit, reach);
  blur(transform, cells);
  const nearest = (spent: number): number =>
    spent < (prices[0] ?? 0) / 2 ? 0 : unit > 0 ? unit * Math.round(spent / unit) : spent;
  return blurredSpread(cumulativeOf(transform, cells), length / cells, reach, nearest);
}
