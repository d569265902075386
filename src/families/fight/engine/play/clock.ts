import type { Flag } from "../rules/flag";

/**
 * Times this close, as a share of their size, are one instant. Each sum of two times errs by 1e-16 at most, so a
 * chain of a million cannot leave it.
 */
const SAME_INSTANT = 1e-10;

export function stretched(time: number): number {
  return time + time * SAME_INSTANT;
}

/** Stands in formulas for the time left of a permanent status. */
const FOR_EVER = 1e9;

/**
 * A fight's time. In turns, turn n runs from n - 1 to n, and each unit acts at a fraction of it that its speed
 * decides, so that one loop serves both clocks.
 */
export class Clock {
  now = NaN;
  /** Whatever is planned for this time or earlier happens in the present instant. */
  due = NaN;

  constructor(readonly countsTurns: Flag) {}

  /** In seconds, or the number of the turn. */
  get shown(): number {
    return this.countsTurns ? Math.ceil(this.now) : this.now;
  }

  /** A time that is all but a whole millisecond becomes one, so that errors do not gather. */
  moveTo(time: number): void {
    const whole = Math.round(time * 1000) / 1000;
    this.now = Math.abs(whole - time) <= time * SAME_INSTANT ? whole : time;
    this.due = stretched(this.now);
  }

  /** In turns, a wait is a whole number of them. */
  lengthOf(wait: number): number {
    return this.countsTurns ? Math.ceil(wait - SAME_INSTANT) : wait;
  }

  /** When a wait that starts now is over. In turns, that is the start of a turn, whoever acts first in it. */
  after(wait: number): number {
    return this.countsTurns ? Math.floor(this.now) + this.lengthOf(wait) : this.now + wait;
  }

  until(time: number): number {
    if (time <= this.due) return 0;
    return this.lengthOf(Math.min(time - this.now, FOR_EVER));
  }
}
