// The skill row being played. The host sets all of it, and `Row` in ../kernel.ts describes it.
import { BLOW_BYTES, LUCK_TABLE_BITS, MOST_BLOWS } from "../codes";

export let hitsACast: i32;
export let period: f64;
export let castTime: f64;
export let magazine: i32;
export let cycle: f64;

export let plainBlows: i32;
export let critBlows: i32;
export let firstAfterCrit: i32;
export let critThreshold: i32;
export let spreads: i32;
export let rounding: i32;

export let dealing: i32;
export let forcingStreak: i32;
export let attacksToldApart: i32;
export let critsToldApart: i32;
export let streaksToldApart: i32;
export let bitsACount: i32;

export let reapply: i32;
export let dotThreshold: i32;
export let dotDamage: f64;
export let dotDuration: f64;
export let dotInterval: f64;
export let mostStacks: f64;
export let mostCarried: f64;

/**
 * By blow: an i32 that its draw is below, an i32 code, and two vectors. The code is the place in `blows` of the vector
 * that holds `least` and `perDraw`, which is the second if the blow lands. So one number both finds and describes it.
 */
export const thresholds: usize = heap.alloc(MOST_BLOWS * 4);
export const codes: usize = heap.alloc((MOST_BLOWS + 1) * 4);
export const blows: usize = heap.alloc(MOST_BLOWS * BLOW_BYTES);

/** An entry is one more than a threshold, so that 0 means unknown. The one past the end stays 0. */
export const LUCK_TABLE_SIZE = 1 << LUCK_TABLE_BITS;
export const luckTable: usize = heap.alloc((LUCK_TABLE_SIZE + 1) * 4);
