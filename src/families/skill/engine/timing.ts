import { badInput } from "./problems";
import { CAST, COOLDOWN, INTERVAL, MAGAZINE, RELOAD } from "../../../core/fields/combat";
import type { Values } from "../../../core/fields/values";
import { ceilForgiving, TOLERANCE } from "../../../core/tolerance";

export interface Timing {
  /** From one cast's start to the next, within a magazine. */
  readonly period: number;
  readonly cast: number;
  /** Casts a cycle; 1 without a magazine. */
  readonly magazine: number;
  readonly cycle: number;
}

const USUAL_FIGHT_SECONDS = 60;

export function readTiming(values: Values): Timing {
  const cast = values.number(CAST);
  const period = Math.max(values.optional(INTERVAL) ?? 0, values.number(COOLDOWN), cast);
  if (period <= 0) {
    throw badInput("noPace", { interval: values.subject(INTERVAL), cooldown: values.subject(COOLDOWN) });
  }
  const magazine = values.optional(MAGAZINE);
  if (magazine === undefined) return { period, cast, magazine: 1, cycle: period };
  return { period, cast, magazine, cycle: magazine * period + values.number(RELOAD) };
}

/** When a cast lands, the first being number 0. Times are multiplied out, never added up, so they do not drift. */
export function landingTime({ period, cast, magazine, cycle }: Timing, index: number): number {
  if (magazine === 1) return index * cycle + cast;
  const cycles = Math.floor(index / magazine);
  return cycles * cycle + (index - cycles * magazine) * period + cast;
}

/** The fewest whole cycles that cover a minute. */
export function usualFightLength({ cycle }: Timing): number {
  return Math.max(1, ceilForgiving(USUAL_FIGHT_SECONDS / cycle)) * cycle;
}

function castsStartedBy({ period, magazine, cycle }: Timing, time: number): number {
  if (time < 0) return 0;
  const cycles = Math.floor(time / cycle);
  return cycles * magazine + Math.min(magazine, Math.floor((time - cycles * cycle) / period) + 1);
}

/** The casts that start before the end of a fight and land by it. */
export function castsWithin(timing: Timing, length: number): number {
  const slack = length * TOLERANCE;
  return Math.min(castsStartedBy(timing, length - slack), castsStartedBy(timing, length + slack - timing.cast));
}
