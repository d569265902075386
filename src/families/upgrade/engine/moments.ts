// Means and deviations, by elimination from the lowest level up. It only adds, multiplies and divides chances, and never
// subtracts them, so a ladder of a billion tries keeps all its digits.
import {
  breakPriceOf,
  leavingOf,
  priceOf,
  TRIES,
  withoutSkipped,
  type Climb,
  type PlannedRung,
  type Try,
} from "./climb";
import { badInput } from "./problems";

const MOST_TRIES = 1e18;

/** What a try adds to a sum on average. `failures` are those in a row before it. */
type Gain = (rung: PlannedRung, position: number, failures: number, each: Try) => number;

/** From a level until the player is above it: the chances of arriving one and two levels up, and the mean gained. */
interface Passage {
  readonly one: number;
  readonly two: number;
  readonly gained: number;
}

/** A player who arrives there may stay for ever. That stops a climb only if one can arrive. */
const DEAD_END: Passage = { one: 1, two: 0, gained: Infinity };

/** What cannot happen adds nothing, though it would lead to a dead end. */
const weighted = (chance: number, mean: number): number => (chance > 0 ? chance * mean : 0);

/** From arriving at a level until leaving it, or breaking. */
function visitTo(
  rung: PlannedRung,
  position: number,
  gain: Gain,
): Omit<Try, "stay" | "isProtected"> & { gained: number } {
  const visit = { success: 0, great: 0, fall: 0, break: 0, gained: 0 };
  let reaching = 1;
  for (const [failures, each] of rung.tries.entries()) {
    const times = failures === rung.tries.length - 1 ? reaching / leavingOf(each) : reaching;
    for (const way of ["success", "great", "fall", "break"] as const) visit[way] += times * each[way];
    visit.gained += times * gain(rung, position, failures, each);
    reaching *= each.stay;
  }
  return visit;
}

/** From a lower level back up to the one after `passages`: the chance of leaping over it, and the mean gained. */
function wayBack(passages: readonly Passage[], from: number): { over: number; gained: number } {
  let [here, over, gained] = [1, 0, 0];
  for (const { one, two, gained: own } of passages.slice(from)) {
    gained += weighted(here, own);
    [here, over] = [here * one + over, here * two];
  }
  return { over, gained };
}

function passagesOf({ rungs }: Climb, gain: Gain): Passage[] {
  const passages: Passage[] = [];
  for (const [position, rung] of rungs.entries()) {
    const visit = visitTo(rung, position, gain);
    const [fallen, broken] = [wayBack(passages, rung.fallsTo), wayBack(passages, rung.breaksTo)];
    const one = visit.success + visit.fall * fallen.over + visit.break * broken.over;
    const gained = visit.gained + weighted(visit.fall, fallen.gained) + weighted(visit.break, broken.gained);
    const passing = one + visit.great;
    passages.push(
      passing > 0 ? { one: one / passing, two: visit.great / passing, gained: gained / passing } : DEAD_END,
    );
  }
  return passages;
}

/** By position, the mean that is still to be gained on arriving there. The goal and the level above it close the list. */
function sumsLeft(climb: Climb, gain: Gain): number[] {
  const passages = passagesOf(climb, gain);
  const left = new Array<number>(passages.length + 2).fill(0);
  for (const [position, { one, two, gained }] of [...passages.entries()].reverse()) {
    left[position] = gained + weighted(one, left[position + 1] ?? 0) + weighted(two, left[position + 2] ?? 0);
  }
  return left;
}

function spending(measure: string): Gain {
  return (rung, _, __, each) => priceOf(rung, each, measure) + each.break * breakPriceOf(rung, measure);
}

export function meansLeft(climb: Climb, measure: string): number[] {
  return sumsLeft(climb, spending(measure));
}

/** Throws a `Problem` that names the row at which players are stuck. */
export function requireReachable(climb: Climb): void {
  const passages = passagesOf(withoutSkipped(climb), spending(TRIES));
  const impassable = climb.rungs[passages.indexOf(DEAD_END)];
  if (impassable) throw badInput("ladderImpassable", { row: impassable.subject });
  const stuck = climb.rungs[passages.findIndex(({ gained }) => gained > MOST_TRIES)];
  if (stuck) throw badInput("ladderHopeless", { row: stuck.subject, limit: MOST_TRIES.toExponential() });
}

/** Each way that a try can leave its level: the chance, and the mean still to be spent, a break's own price included. */
function waysOut(
  rung: PlannedRung,
  position: number,
  each: Try,
  left: readonly number[],
  measure: string,
): [number, number][] {
  const from = (at: number): number => left[at] ?? 0;
  return [
    [each.success, from(position + 1)],
    [each.great, from(position + 2)],
    [each.fall, from(rung.fallsTo)],
    [each.break, from(rung.breaksTo) + breakPriceOf(rung, measure)],
  ];
}

/** The mean still to be spent before a try. `afterStay` is that before the next, and is missing if this one repeats. */
export function meanBefore(
  rung: PlannedRung,
  position: number,
  each: Try,
  { left, measure, afterStay }: { left: readonly number[]; measure: string; afterStay: number | undefined },
): number {
  const ways = waysOut(rung, position, each, left, measure);
  const own = ways.reduce((sum, [chance, mean]) => sum + weighted(chance, mean), priceOf(rung, each, measure));
  return afterStay === undefined ? own / leavingOf(each) : own + weighted(each.stay, afterStay);
}

/** The variance is the sum, over all tries, of how much each one's outcome is expected to change the mean still to come. */
export function momentsOf(climb: Climb, measure: string): { mean: number; sd: number } {
  const left = meansLeft(climb, measure);
  const means = climb.rungs.map((rung, position) => {
    let afterStay: number | undefined;
    const backwards = rung.tries
      .toReversed()
      .map((each) => (afterStay = meanBefore(rung, position, each, { left, measure, afterStay })));
    return backwards.reverse();
  });
  const surprise: Gain = (rung, position, failures, each) => {
    const { [failures]: before = 0, [failures + 1]: afterStay = before } = means[position] ?? [];
    const expected = before - priceOf(rung, each, measure);
    const ways: [number, number][] = [...waysOut(rung, position, each, left, measure), [each.stay, afterStay]];
    if (ways.filter(([chance]) => chance > 0).length === 1) return 0;
    return ways.reduce((sum, [chance, mean]) => sum + chance * (mean - expected) ** 2, 0);
  };
  return { mean: left[climb.start] ?? 0, sd: Math.sqrt(sumsLeft(climb, surprise)[climb.start] ?? 0) };
}
