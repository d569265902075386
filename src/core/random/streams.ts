import { LRUCache } from "lru-cache";
import seedrandom from "seedrandom";
import { FIRST_MIXER, GOLDEN_STEP, SECOND_MIXER } from "./mixers";

/** A draw is a whole number below this. Thirty bits stay a small integer in every JavaScript engine. */
export const DRAW_RANGE = 2 ** 30;

/** A roll succeeds when its draw is below the threshold. */
export function thresholdOf(chance: number): number {
  return Math.round(chance * DRAW_RANGE);
}

/** 1 or 0, read from the sign bit: a branch on a random draw is mispredicted often, and costs more than the draw. */
export function isBelow(draw: number, threshold: number): number {
  return (draw - threshold) >>> 31;
}

/** A bijection of 32-bit integers in which every input bit reaches every output bit. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), FIRST_MIXER);
  const twice = Math.imul(once ^ (once >>> 15), SECOND_MIXER);
  return twice ^ (twice >>> 15);
}

/**
 * The `index`th draw of the stream whose key is `low` and `high`. The second half of the key enters between the two
 * multiplications; with a 32-bit key, streams would be windows on one sequence, and some of a million runs would overlap.
 */
export function drawAt(low: number, high: number, index: number): number {
  const counter = (low + Math.imul(index, GOLDEN_STEP)) | 0;
  const once = Math.imul(counter ^ (counter >>> 16), FIRST_MIXER) ^ high;
  const twice = Math.imul(once ^ (once >>> 15), SECOND_MIXER);
  return (twice ^ (twice >>> 15)) >>> 2;
}

/** Seeding costs as much as thousands of draws, and every row of a table asks for the same keys. */
const KEYS = new LRUCache<string, readonly [number, number]>({
  max: 1000,
  memoMethod(name) {
    const keys = seedrandom(name);
    return [keys.int32(), keys.int32()];
  },
});

/**
 * The luck for one kind of roll. A draw depends on the seed, the kind, the run and its own index alone, so two rows
 * meet the same luck, and no result depends on the order of the work or on who does it.
 */
export class Stream {
  low = 0;
  high = 0;
  readonly lowKey: number;
  readonly highKey: number;

  constructor(seed: string, kind: string) {
    [this.lowKey, this.highKey] = KEYS.memo(`${kind}:${seed}`);
  }

  startRun(run: number): void {
    this.low = scramble((this.lowKey + Math.imul(run, GOLDEN_STEP)) | 0);
    this.high = scramble(this.highKey ^ scramble(run));
  }

  draw(index: number): number {
    return drawAt(this.low, this.high, index);
  }

  /** Strictly between 0 and 1. */
  uniform(index: number): number {
    return (this.draw(index) + 0.5) / DRAW_RANGE;
  }

  /** Standard normal, by Box and Muller's method. It takes the draws `index` and `index + 1`. */
  normal(index: number): number {
    return Math.sqrt(-2 * Math.log(this.uniform(index))) * Math.cos(2 * Math.PI * this.uniform(index + 1));
  }
}
