// A ladder's rows, and the tries that they give once it is settled where protection is bought.
import type { Param } from "../../../core/messages/phrase";
import { ceilForgiving, TOLERANCE } from "../../../core/tolerance";
import { MOST_COUNTED } from "./fields";
import { badInput } from "./problems";

/** The try from one level to the next. */
export interface Rung {
  readonly level: number;
  /** As a message names it. */
  readonly subject: Param;
  readonly success: number;
  readonly great: number;
  readonly break: number;
  readonly step: number;
  /** `Infinity` for none. */
  readonly pity: number;
  /** Where a failure and a break lead, as positions among the rungs. */
  readonly fallsTo: number;
  readonly breaksTo: number;
  /** Of one try, by measure: `cost` and each named cost. */
  readonly costs: Readonly<Record<string, number>>;
  readonly breakCost: number;
  /** The price of protection, or 0 where none is sold. */
  readonly protect: number;
}

/** The rungs run from the lowest level that a player can fall to, up to the one below the goal. */
export interface Ladder {
  readonly rungs: readonly Rung[];
  /** The position of the level that the player starts at. */
  readonly start: number;
  /** Levels, or wherever it makes the mean cost least. */
  readonly protects: readonly number[] | "best";
}

/** Its five chances add up to 1. */
export interface Try {
  readonly success: number;
  readonly great: number;
  readonly fall: number;
  readonly break: number;
  readonly stay: number;
  readonly isProtected: boolean;
}

export interface PlannedRung extends Rung {
  /** By the failures in a row so far. The last is repeated for as long as the player stays. */
  readonly tries: readonly Try[];
}

export interface Climb {
  readonly rungs: readonly PlannedRung[];
  readonly start: number;
}

export const TRIES = "tries";
export const BREAKS = "breaks";
export const MAIN_COST = "cost";

/** What one try adds to a measure. */
export function priceOf({ costs, protect }: Rung, { isProtected }: Try, measure: string): number {
  if (measure === TRIES) return 1;
  return (costs[measure] ?? 0) + (isProtected && measure === MAIN_COST ? protect : 0);
}

/** What a break adds besides. */
export function breakPriceOf({ breakCost }: Rung, measure: string): number {
  return measure === BREAKS ? 1 : measure === MAIN_COST ? breakCost : 0;
}

/** Nobody buys protection for a try that can neither fall nor break. */
export function tryAt(rung: Rung, position: number, failures: number, wantsProtection: boolean): Try {
  const { great } = rung;
  if (failures + 1 >= rung.pity) return { success: 1 - great, great, fall: 0, break: 0, stay: 0, isProtected: false };
  const success = Math.min(rung.success + failures * rung.step, Math.max(rung.success, 1 - great - rung.break));
  const rest = 1 - success - great - rung.break;
  const failure = rest > TOLERANCE ? rest : 0;
  const fall = rung.fallsTo < position ? failure : 0;
  return wantsProtection && rung.protect > 0 && fall + rung.break > 0
    ? { success, great, fall: 0, break: 0, stay: failure + rung.break, isProtected: true }
    : { success, great, fall, break: rung.break, stay: failure - fall, isProtected: false };
}

/** The chance that a try leaves the level, or breaks. Adding these up loses no digits, as `1 - stay` would. */
export function leavingOf(each: Try): number {
  return each.success + each.great + each.fall + each.break;
}

/** A run of failures that is rarer than this changes no digit. */
const NEGLIGIBLE = 1e-20;
const MOST_COUNTED_IN_ALL = 50_000;

/** How many tries in a row at a level differ from one another. */
export function triesCounted(rung: Rung): number {
  const { success, great, step, pity } = rung;
  const rising = step > 0 ? ceilForgiving(Math.max(0, 1 - success - great - rung.break) / step) + 1 : 1;
  const differing = pity < Infinity ? pity : rising;
  let count = 1;
  for (let lasting = 1; count < differing && count <= MOST_COUNTED && lasting > NEGLIGIBLE; count++) {
    lasting *= 1 - great - tryAt(rung, 0, count - 1, false).success;
  }
  return count;
}

/** `isProtected` is asked about each try, by its rung's position and the failures before it. */
export function climbOf({ rungs, start }: Ladder, isProtected: (position: number, failures: number) => boolean): Climb {
  let total = 0;
  const planned = rungs.map((rung, position): PlannedRung => {
    const [count, tries]: [number, Try[]] = [triesCounted(rung), []];
    while (tries.length < count && tries.at(-1)?.stay !== 0) {
      tries.push(tryAt(rung, position, tries.length, isProtected(position, tries.length)));
    }
    if (tries.length <= MOST_COUNTED && (total += tries.length) <= MOST_COUNTED_IN_ALL) return { ...rung, tries };
    throw badInput("ladderTooManyCounts", { row: rung.subject, limit: MOST_COUNTED, total: MOST_COUNTED_IN_ALL });
  });
  return { rungs: planned, start };
}

/** The same climb, ending once so many of its rungs are passed. */
export function upTo({ rungs, start }: Climb, count: number): Climb {
  return { rungs: rungs.slice(0, count), start };
}

const SURE: Try = { success: 1, great: 0, fall: 0, break: 0, stay: 0, isProtected: false };

/** The same climb with a sure try at each level that no player lands on, since such a level may have no way out. */
export function withoutSkipped({ rungs, start }: Climb): Climb {
  const reached = new Set([start]);
  for (const position of reached) {
    const { tries = [], fallsTo = 0, breaksTo = 0 } = rungs[position] ?? {};
    for (const each of tries) {
      if (each.success > 0) reached.add(position + 1);
      if (each.great > 0) reached.add(position + 2);
      if (each.fall > 0) reached.add(fallsTo);
      if (each.break > 0) reached.add(breaksTo);
    }
  }
  return { start, rungs: rungs.map((rung, position) => (reached.has(position) ? rung : { ...rung, tries: [SURE] })) };
}
