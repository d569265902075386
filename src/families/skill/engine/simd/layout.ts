import { HIT_ROLLS } from "../hit-table";

export const LANES = 4;
export const VECTOR_BYTES = 16;
export const HITS_A_WORD = 32;
/** Each blow costs a comparison a hit, so with many the scalar search is as quick. */
export const MOST_BLOWS = 64;
/** In a fight with damage over time, for which each hit takes memory. */
export const MOST_HITS = 16_384;

/** How many vectors each part of the kernels' memory takes. A single value stands in every lane. */
const VECTORS = {
  runs: 1,
  casts: 1,
  hitsACast: 1,
  /** Each roll's two keys, in the order of `HIT_ROLLS`: the seed's, and those that the kernel makes of them for its runs. */
  seedKeys: 2 * HIT_ROLLS.length,
  runKeys: 2 * HIT_ROLLS.length,
  mixers: 2,
  goldenStep: 1,
  /** Of all blows but the last. */
  plainThresholds: MOST_BLOWS,
  critThresholds: MOST_BLOWS,
  critThreshold: 1,
  lastPlain: 1,
  lastBlow: 1,
  /** `least` and `perDraw`. */
  blows: 2 * MOST_BLOWS,
  dotThreshold: 1,
  dotDuration: 1,
  dotInterval: 1,
  /** When each cast lands. */
  times: MOST_HITS,
  length: 1,
  origin: 1,
  stretch: 1,
  infinity: 1,
  // The rest is output, a lane a run.
  total: 2,
  squares: 2,
  min: 2,
  max: 2,
  ticks: 2,
  landedHits: 1,
  crits: 1,
  /** A bit for each hit that applies the damage over time. */
  applications: MOST_HITS / HITS_A_WORD,
};

let bytesTaken = 0;
/** Where each part starts, in bytes. */
export const AT = Object.fromEntries(
  Object.entries(VECTORS).map(([name, count]) => [name, (bytesTaken += count * VECTOR_BYTES) - count * VECTOR_BYTES]),
) as Readonly<typeof VECTORS>;

export const PAGES = Math.ceil(bytesTaken / 65_536);
