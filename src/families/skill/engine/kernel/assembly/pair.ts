import { Clock } from "./clock";
import { VECTOR } from "./draws";
import * as row from "./row";

/** Two of the four fights, since a vector holds two doubles. */
@unmanaged
export class Pair extends Clock {
  /** Of the cast under way. */
  damage: v128;
  /** The direct damage so far. In a kill it is the plain `sum`, and what rounding `lost` of that. */
  total: v128;
  sum: v128;
  lost: v128;
  squares: v128;
  min: v128;
  max: v128;
  /** It is infinite once the target is dead. */
  lethal: v128;
  killTime: v128;
  /** How many were played before it died. */
  casts: v128;
  /** The damage of the ticks up to the cast under way. */
  ticked: v128;
  tickDamage: v128;

  startFights(lethal: v128): void {
    this.reset();
    this.damage = this.total = this.sum = this.lost = f64x2.splat(0);
    this.squares = this.max = this.casts = this.ticked = f64x2.splat(0);
    this.min = this.killTime = f64x2.splat(Infinity);
    this.lethal = lethal;
    this.tickDamage = f64x2.splat(row.dotDamage);
  }

  /** Adds casts whose damage stands at every other vector from `from` up to `to`. */
  tally(from: usize, to: usize, origin: v128): void {
    let total = this.total;
    let squares = this.squares;
    let min = this.min;
    let max = this.max;
    for (let at = from; at < to; at += 2 * VECTOR) {
      const damage = v128.load(at);
      const deviation = f64x2.sub(damage, origin);
      total = f64x2.add(total, damage);
      squares = f64x2.add(squares, f64x2.mul(deviation, deviation));
      min = f64x2.pmin(min, damage);
      max = f64x2.pmax(max, damage);
    }
    this.total = total;
    this.squares = squares;
    this.min = min;
    this.max = max;
  }

  /** Lets so many ticks fall, after so many casts. */
  @inline tickUpTo(ticks: v128, casts: i32): void {
    const ticked = f64x2.mul(this.tickDamage, ticks);
    const dying = f64x2.ge(f64x2.add(this.total, ticked), this.lethal);
    this.ticked = ticked;
    if (v128.any_true(dying)) this.kill(dying, this.timeOfKillingTick(ticks), casts);
  }

  /** As `tally`, for a kill. */
  @inline addCasts(from: usize, to: usize): void {
    let sum = this.sum;
    let lost = this.lost;
    for (let at = from; at < to; at += 2 * VECTOR) {
      const damage = v128.load(at);
      const before = sum;
      sum = f64x2.add(sum, damage);
      lost = f64x2.add(lost, f64x2.sub(damage, f64x2.sub(sum, before)));
    }
    this.sum = sum;
    this.lost = lost;
    this.total = f64x2.add(sum, lost);
  }

  /** Its damage stands `at` that place, and `casts` counts it. */
  @inline landCast(at: usize, time: v128, casts: i32): void {
    this.addCasts(at, at + VECTOR);
    const dying = f64x2.ge(f64x2.add(this.total, this.ticked), this.lethal);
    if (v128.any_true(dying)) this.kill(dying, time, casts);
  }

  /** Whether both targets have lived so far. Damage only adds up, but for the rounding that the margin allows for. */
  @inline outlives(ticks: v128): bool {
    const dealt = f64x2.add(this.total, f64x2.mul(this.tickDamage, ticks));
    return i64x2.all_true(f64x2.lt(f64x2.mul(dealt, this.stretch), this.lethal));
  }

  /** Marks the lanes whose target lives. */
  @inline alive(): v128 {
    return f64x2.eq(this.killTime, f64x2.splat(Infinity));
  }

  @inline private kill(dying: v128, time: v128, casts: i32): void {
    this.killTime = v128.bitselect(time, this.killTime, dying);
    this.casts = v128.bitselect(f64x2.splat(casts), this.casts, dying);
    this.lethal = v128.bitselect(f64x2.splat(Infinity), this.lethal, dying);
  }

  @inline private timeOfKillingTick(ticks: v128): v128 {
    const needed = f64x2.ceil(f64x2.div(f64x2.sub(this.lethal, this.total), this.tickDamage));
    return this.timeOfTick(f64x2.pmin(needed, ticks));
  }
}
