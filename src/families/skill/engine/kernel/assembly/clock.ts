import { TOLERANCE } from "../../../../../core/tolerance";
import { Reapply } from "../codes";
import * as row from "./row";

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
  stretch: v128;
  one: v128;

  reset(): void {
    this.start = this.expiry = this.banked = this.bankedBeats = f64x2.splat(0);
    // Until the first application there are no beats, so the stacks count for nothing.
    this.stacks = this.one = f64x2.splat(1);
    this.duration = f64x2.splat(row.dotDuration);
    this.interval = f64x2.splat(row.dotInterval);
    this.stretch = f64x2.splat(1 + TOLERANCE);
  }

  @inline beatsBy(time: v128): v128 {
    const end = f64x2.mul(f64x2.pmin(time, this.expiry), this.stretch);
    return f64x2.floor(f64x2.div(f64x2.sub(end, this.start), this.interval));
  }

  /** Only stacks set a count other than 1, or bank some of the beats. */
  @inline ticksOf(reapply: i32, beats: v128): v128 {
    if (reapply != Reapply.stack) return f64x2.add(this.banked, beats);
    return f64x2.add(this.banked, f64x2.mul(this.stacks, f64x2.sub(beats, this.bankedBeats)));
  }

  /** `applies` marks the lanes in which a hit applies it, and `beats` is `beatsBy(time)`. */
  @inline apply(reapply: i32, applies: v128, time: v128, beats: v128): void {
    const expiry = this.expiry;
    const restarts = v128.and(applies, f64x2.ge(f64x2.mul(time, this.stretch), expiry));
    const renewed = f64x2.add(time, this.duration);
    if (reapply == Reapply.stack) this.stack(applies, restarts, beats);
    else this.banked = f64x2.add(this.banked, v128.and(restarts, beats));
    this.start = f64x2.pmax(this.start, v128.and(restarts, time));
    // Neither a start nor an expiry ever goes back, so the larger of two is the newer.
    if (reapply == Reapply.refresh || reapply == Reapply.stack) {
      this.expiry = f64x2.pmax(expiry, v128.and(applies, renewed));
    } else {
      const next = v128.bitselect(renewed, this.prolonged(reapply, time, renewed), restarts);
      this.expiry = v128.bitselect(next, expiry, applies);
    }
  }

  @inline timeOfTick(ticks: v128): v128 {
    const beats = f64x2.ceil(f64x2.div(f64x2.sub(ticks, this.banked), this.stacks));
    return f64x2.add(this.start, f64x2.mul(f64x2.add(this.bankedBeats, beats), this.interval));
  }

  @inline private stack(applies: v128, restarts: v128, beats: v128): void {
    const added = f64x2.add(v128.andnot(this.stacks, restarts), v128.and(applies, this.one));
    this.banked = v128.bitselect(this.ticksOf(Reapply.stack, beats), this.banked, applies);
    this.bankedBeats = v128.andnot(v128.bitselect(beats, this.bankedBeats, applies), restarts);
    this.stacks = f64x2.pmin(added, f64x2.splat(row.mostStacks));
  }

  /** The expiry of one that is applied while it runs. */
  @inline private prolonged(reapply: i32, time: v128, renewed: v128): v128 {
    if (reapply == Reapply.ignore) return this.expiry;
    if (reapply == Reapply.extend) return f64x2.add(this.expiry, this.duration);
    return f64x2.add(renewed, f64x2.pmin(f64x2.sub(this.expiry, time), f64x2.splat(row.mostCarried)));
  }
}
