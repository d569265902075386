import { TOLERANCE } from "../../../../../core/tolerance";
import { Reapply } from "../codes";
import { VECTOR } from "./draws";
import * as row from "./row";

/** The arithmetic of a clock, on values that a loop can keep in registers. */
class Count {
  @inline static beats(start: v128, end: v128, interval: v128, stretch: v128): v128 {
    return f64x2.floor(f64x2.div(f64x2.sub(f64x2.mul(end, stretch), start), interval));
  }

  @inline static stackedTicks(banked: v128, stacks: v128, beats: v128, bankedBeats: v128): v128 {
    return f64x2.add(banked, f64x2.mul(stacks, f64x2.sub(beats, bankedBeats)));
  }

  /** The expiry of one that is applied while it runs. */
  @inline static prolonged(reapply: i32, expiry: v128, time: v128, duration: v128): v128 {
    if (reapply == Reapply.ignore) return expiry;
    if (reapply == Reapply.extend) return f64x2.add(expiry, duration);
    return f64x2.add(f64x2.add(time, duration), f64x2.pmin(f64x2.sub(expiry, time), f64x2.splat(row.mostCarried)));
  }
}

/** The `SharedClock` of a damage over time, for two lanes at once and with no branch on luck. */
@unmanaged
export class Clock {
  start: v128;
  expiry: v128;
  stacks: v128;
  banked: v128;
  bankedBeats: v128;
  // The row's, in both lanes.
  duration: v128;
  interval: v128;
  mostStacks: v128;
  stretch: v128;
  one: v128;

  reset(): void {
    this.start = this.expiry = this.banked = this.bankedBeats = f64x2.splat(0);
    // Until the first application there are no beats, so the stacks count for nothing.
    this.stacks = this.one = f64x2.splat(1);
    this.duration = f64x2.splat(row.dotDuration);
    this.interval = f64x2.splat(row.dotInterval);
    this.mostStacks = f64x2.splat(row.mostStacks);
    this.stretch = f64x2.splat(1 + TOLERANCE);
  }

  /** Only stacks set a count other than 1, or bank some of the beats. */
  @inline ticksBy(reapply: i32, time: v128): v128 {
    const beats = Count.beats(this.start, f64x2.pmin(time, this.expiry), this.interval, this.stretch);
    if (reapply != Reapply.stack) return f64x2.add(this.banked, beats);
    return Count.stackedTicks(this.banked, this.stacks, beats, this.bankedBeats);
  }

  /** Plays a stretch of hits. Each has a vector at `times`, and one at `marks` whose first two lanes say if it applies. */
  @inline apply(reapply: i32, marks: usize, times: usize, bytes: usize): void {
    const duration = this.duration;
    const interval = this.interval;
    const stretch = this.stretch;
    let start = this.start;
    let expiry = this.expiry;
    let stacks = this.stacks;
    let banked = this.banked;
    let bankedBeats = this.bankedBeats;
    for (let at: usize = 0; at < bytes; at += VECTOR) {
      const applies = v128.load32x2_s(marks + at);
      const time = v128.load(times + at);
      const beats = Count.beats(start, f64x2.pmin(time, expiry), interval, stretch);
      const restarts = v128.and(applies, f64x2.ge(f64x2.mul(time, stretch), expiry));
      if (reapply == Reapply.stack) {
        banked = v128.bitselect(Count.stackedTicks(banked, stacks, beats, bankedBeats), banked, applies);
        bankedBeats = v128.andnot(v128.bitselect(beats, bankedBeats, applies), restarts);
        stacks = f64x2.pmin(f64x2.add(v128.andnot(stacks, restarts), v128.and(applies, this.one)), this.mostStacks);
      } else banked = f64x2.add(banked, v128.and(restarts, beats));
      // Neither a start nor an expiry ever goes back, so the larger of two is the newer.
      start = f64x2.pmax(start, v128.and(restarts, time));
      const renewed = f64x2.add(time, duration);
      if (reapply == Reapply.refresh || reapply == Reapply.stack) {
        expiry = f64x2.pmax(expiry, v128.and(applies, renewed));
      } else {
        const next = v128.bitselect(renewed, Count.prolonged(reapply, expiry, time, duration), restarts);
        expiry = v128.bitselect(next, expiry, applies);
      }
    }
    this.start = start;
    this.expiry = expiry;
    this.banked = banked;
    if (reapply != Reapply.stack) return;
    this.stacks = stacks;
    this.bankedBeats = bankedBeats;
  }

  @inline timeOfTick(ticks: v128): v128 {
    const beats = f64x2.ceil(f64x2.div(f64x2.sub(ticks, this.banked), this.stacks));
    return f64x2.add(this.start, f64x2.mul(f64x2.add(this.bankedBeats, beats), this.interval));
  }
}
