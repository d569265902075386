import { clamp } from "../../core/tolerance";

/** What a value gave. `achieved` is infinite where the figure grows without bound, as a kill that never comes. */
export interface Probe {
  readonly value: number;
  readonly achieved: number;
  /** Half the 95% interval of `achieved`. */
  readonly error: number;
}

interface Goal {
  readonly goal: number;
  readonly start: number;
  readonly low: number;
  readonly high: number;
  readonly isWhole: boolean;
  /** A first step that suits the field, for a start of 0. */
  readonly scale: number;
}

/**
 * `met`: within the figure's own noise. `stepped`: the figure jumps over the goal, and this is the first value past
 * the jump. `unreached`: no value gets there, and this came nearest.
 */
export interface Solution extends Probe {
  readonly outcome: "met" | "stepped" | "unreached";
  /** Of a jump: the last value before it. */
  readonly before?: Probe;
}

/** Yields each value to try, and is told what it gave, or `undefined` if the value cannot be used. */
type Search<Result> = Generator<number, Result, Probe | undefined>;

const GROWTH = 4;
/** With `GROWTH`, 24 decimal digits either way: enough for an idle game. */
const MOST_WIDENINGS = 40;
/** Halvings of the gap to a value that cannot be used, such as a defence of -k, near which a figure may soar. */
const MOST_RETREATS = 12;
const MOST_NARROWINGS = 100;
/** A jump is located to this share of its value. */
const NARROWEST = 1e-7;
const TIDY_DIGITS = [2, 3, 5];
const SHARE_OF_NOISE = 0.05;
const SHARE_OF_GOAL = 1e-11;

function isMet({ achieved, error }: Probe, { goal }: Goal): boolean {
  return Math.abs(achieved - goal) <= Math.max(SHARE_OF_GOAL * Math.abs(goal), SHARE_OF_NOISE * error || 0);
}

/** The number with the fewest digits in the middle half of a span, so that a plateau gives a value a designer would type. */
function roundestBetween(a: number, b: number): number {
  const [middle, reach] = [(a + b) / 2, Math.abs(b - a) / 4];
  for (let digits = 1; digits < 16; digits++) {
    const rounded = Number(middle.toPrecision(digits));
    if (Math.abs(rounded - middle) <= reach) return rounded;
  }
  return middle;
}

/** The next value outward. Toward a bound it closes in by shares, since figures often blow up there. */
function stepFrom({ value }: Probe, direction: number, widening: number, goal: Goal): number {
  const bound = direction > 0 ? goal.high : goal.low;
  const stride = (Math.abs(goal.start) || goal.scale) * GROWTH ** (widening - 0.5);
  const gap = Math.abs(bound - value);
  const isLastStep = gap <= NARROWEST * goal.scale || (direction > 0 && gap <= stride);
  const next = isLastStep ? bound : value + direction * Math.min(stride, gap * (1 - 1 / GROWTH));
  if (!goal.isWhole) return next === bound ? next : Number(next.toPrecision(12));
  return clamp(direction > 0 ? Math.ceil(next) : Math.floor(next), goal.low, goal.high);
}

interface Way {
  readonly direction: number;
  last: Probe;
  widenings: number;
  /** The nearest value beyond `last` that could not be used. */
  wall?: number;
  retreats: number;
  leadsOff: boolean;
  isOpen: boolean;
}

function nextAlong(way: Way, goal: Goal): number {
  if (way.wall === undefined) return stepFrom(way.last, way.direction, way.widenings++, goal);
  way.retreats++;
  const between = roundestBetween(way.last.value, way.wall);
  return goal.isWhole ? Math.round(between) : between;
}

/** Walks outward both ways until the goal is passed. A way that leads off is left until the other is used up. */
function* bracket(first: Probe, goal: Goal): Search<{ near: Probe; far?: Probe }> {
  const miss = ({ achieved }: Probe): number => Math.abs(achieved - goal.goal);
  const ways = [1, -1].map((direction): Way => ({
    direction,
    last: first,
    widenings: 0,
    retreats: 0,
    leadsOff: false,
    isOpen: true,
  }));
  let nearest = first;
  for (;;) {
    const [way] = ways
      .filter(({ isOpen }) => isOpen)
      .sort((a, b) => +a.leadsOff - +b.leadsOff || miss(a.last) - miss(b.last) || a.widenings - b.widenings);
    if (!way) return { near: nearest };
    const value = nextAlong(way, goal);
    const isSpent = value === way.last.value || value === way.wall;
    const probe = isSpent ? undefined : yield value;
    if (probe && (isMet(probe, goal) || probe.achieved > goal.goal !== first.achieved > goal.goal)) {
      return { near: way.last, far: probe };
    }
    const leadsOff = probe !== undefined && miss(probe) > miss(way.last);
    const isHopeless = way.leadsOff && (leadsOff || !probe);
    way.isOpen = !isSpent && !isHopeless && way.widenings < MOST_WIDENINGS && way.retreats < MOST_RETREATS;
    if (!probe) way.wall = value;
    way.leadsOff = leadsOff;
    way.last = probe ?? way.last;
    if (miss(way.last) < miss(nearest)) nearest = way.last;
  }
}

/** Interpolates while that pays, and otherwise halves, so a line takes one step and a staircase no more than twice a bisection. */
function* narrow(near: Probe, far: Probe, goal: Goal): Search<Solution> {
  let [before, past, interpolates, hasPlateaus] = [near, far, true, false];
  for (let step = 0; step < MOST_NARROWINGS && !isMet(past, goal); step++) {
    const width = Math.abs(past.value - before.value);
    if (width <= (goal.isWhole ? 1 : NARROWEST * Math.max(Math.abs(past.value), NARROWEST * goal.scale))) break;
    const share = (goal.goal - before.achieved) / (past.achieved - before.achieved);
    const guess =
      interpolates && !hasPlateaus && share > 0 && share < 1
        ? before.value + share * (past.value - before.value)
        : roundestBetween(before.value, past.value);
    const [least, most] = [Math.min(before.value, past.value) + 1, Math.max(before.value, past.value) - 1];
    const probe = yield goal.isWhole ? clamp(Math.round(guess), least, most) : guess;
    if (!probe) break;
    hasPlateaus ||= probe.achieved === before.achieved || probe.achieved === past.achieved;
    if (isMet(probe, goal) || probe.achieved > goal.goal !== before.achieved > goal.goal) past = probe;
    else before = probe;
    interpolates = !interpolates || Math.abs(past.value - before.value) < width / 2;
  }
  return isMet(past, goal) ? { ...past, outcome: "met" } : { ...past, outcome: "stepped", before };
}

/** An exact hit may lie on a plateau, where a rounder value does as well. */
function* tidied(solution: Solution, goal: Goal): Search<Solution> {
  if (goal.isWhole || !isMet({ ...solution, error: 0 }, goal)) return solution;
  for (const value of new Set(TIDY_DIGITS.map((digits) => Number(solution.value.toPrecision(digits))))) {
    if (value === solution.value) break;
    const probe = value < goal.low || value > goal.high ? undefined : yield value;
    if (probe && isMet({ ...probe, error: 0 }, goal)) return { ...probe, outcome: "met" };
  }
  return solution;
}

/** Finds a value, near the first, at which a figure meets its goal. The figure must be the same for the same value. */
export function* solveFrom(first: Probe, goal: Goal): Search<Solution> {
  if (isMet(first, goal)) return { ...first, outcome: "met" };
  const { near, far } = yield* bracket(first, goal);
  return far ? yield* tidied(yield* narrow(near, far, goal), goal) : { ...near, outcome: "unreached" };
}
