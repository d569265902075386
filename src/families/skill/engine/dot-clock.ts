import { TOLERANCE } from "../../../core/tolerance";
import { reapplied } from "../../damage/engine/reapply";
import type { Dot } from "./model";

/** A time is stretched by this before it is compared, so that what falls on the same instant counts as past. */
const STRETCH = 1 + TOLERANCE;

/** Counts the ticks of a damage over time by arithmetic, so its cost does not grow with their number. */
export interface DotClock {
  reset(): void;
  /** Times never go back. */
  apply(time: number): void;
  /** A tick of two stacks counts twice. `time` is at or after the last application. */
  ticksBy(time: number): number;
  /** When the count reaches `ticks`, given that it does so after the last application and by `latest`. */
  timeOfTick(ticks: number, latest: number): number;
}

function ticksBetween(start: number, end: number, interval: number): number {
  return Math.floor((end * STRETCH - start) / interval);
}

/** One tick clock, which runs from the first application until the effect lapses. */
class SharedClock implements DotClock {
  expiry = 0;
  stacks = 0;
  private start = 0;
  /** Ticks counted so far, and how many beats of the present clock that covers. */
  private banked = 0;
  private bankedBeats = 0;

  constructor(private readonly dot: Dot) {}

  reset(): void {
    this.start = this.expiry = this.stacks = this.banked = this.bankedBeats = 0;
  }

  apply(time: number): void {
    const { dot } = this;
    if (time * STRETCH >= this.expiry) return this.restart(time);
    if (dot.reapply === "stack") this.bank(time);
    reapplied(this, dot.reapply, time, dot);
  }

  ticksBy(time: number): number {
    const beats = ticksBetween(this.start, Math.min(time, this.expiry), this.dot.interval);
    return this.banked + this.stacks * (beats - this.bankedBeats);
  }

  timeOfTick(ticks: number): number {
    return this.start + (this.bankedBeats + Math.ceil((ticks - this.banked) / this.stacks)) * this.dot.interval;
  }

  private restart(time: number): void {
    this.banked = this.ticksBy(time);
    this.bankedBeats = 0;
    this.stacks = 1;
    this.start = time;
    this.expiry = time + this.dot.duration;
  }

  private bank(time: number): void {
    this.banked = this.ticksBy(time);
    this.bankedBeats = ticksBetween(this.start, time, this.dot.interval);
  }
}

/** Enough halvings to narrow any span down to the spacing of doubles. */
const HALVINGS = 56;

/** Each application has a clock of its own. At the limit, a new one replaces the oldest. */
class IndependentClocks implements DotClock {
  /** The live applications are those from `oldest` up to `count`. */
  private readonly starts: number[] = [];
  private oldest = 0;
  private count = 0;
  private banked = 0;

  constructor(private readonly dot: Dot) {}

  reset(): void {
    this.oldest = this.count = this.banked = 0;
  }

  apply(time: number): void {
    const { duration, mostStacks } = this.dot;
    for (; this.oldest < this.count; this.oldest++) {
      const start = this.startOf(this.oldest);
      if (time * STRETCH < start + duration && this.count - this.oldest < mostStacks) break;
      this.banked += this.ticksOf(start, time);
    }
    this.starts[this.count++] = time;
  }

  ticksBy(time: number): number {
    let ticks = this.banked;
    for (let index = this.oldest; index < this.count; index++) ticks += this.ticksOf(this.startOf(index), time);
    return ticks;
  }

  timeOfTick(ticks: number, latest: number): number {
    let [early, late] = [this.startOf(this.count - 1), latest];
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (early + late) / 2;
      if (this.ticksBy(middle) >= ticks) late = middle;
      else early = middle;
    }
    let lastTick = 0;
    for (let index = this.oldest; index < this.count; index++) {
      const start = this.startOf(index);
      lastTick = Math.max(lastTick, start + this.ticksOf(start, late) * this.dot.interval);
    }
    return lastTick;
  }

  private startOf(index: number): number {
    return this.starts[index] ?? 0;
  }

  private ticksOf(start: number, time: number): number {
    return ticksBetween(start, Math.min(time, start + this.dot.duration), this.dot.interval);
  }
}

export function createDotClock(dot: Dot): DotClock {
  return dot.reapply === "independent" ? new IndependentClocks(dot) : new SharedClock(dot);
}
