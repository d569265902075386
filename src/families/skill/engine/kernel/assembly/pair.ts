import { Clock } from "./clock";
import { VECTOR } from "./draws";
import * as row from "./row";

/** Two of the four fights, since a vector holds two doubles. */
@unmanaged
export class Pair extends Clock {
  /** Of the cast under way. */
  damage: v128;
  /** The direct damage so far. In a kill, `lost` is what rounding took from it. */
  total: v128;
  lost: v128;
  squares: v128;
  min: v128;
  max: v128;
  lethal: v128;
  /** Marks the lanes whose target lives. */
  alive: v128;
  killTime: v128;
  /** How many were played while it lived. */
  casts: v128;
  /** The damage of the ticks up to the cast under way. */
  ticked: v128;
  tickDamage: v128;

  startFights(lethal: v128): void {
    this.reset();
    this.damage = this.total = this.lost = this.squares = this.max = this.casts = this.ticked = f64x2.splat(0);
    this.min = this.killTime = f64x2.splat(Infinity);
    this.alive = i64x2.splat(-1);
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

  /** Lets the ticks of so many beats fall. */
  @inline tickUpTo(beats: v128): void {
    const ticks = this.ticksOf(beats);
    this.ticked = f64x2.mul(this.tickDamage, ticks);
    const dying = this.dying();
    if (v128.any_true(dying)) this.killByTick(dying, ticks);
  }

  @inline landCast(time: v128): void {
    const added = f64x2.sub(this.damage, this.lost);
    const sum = f64x2.add(this.total, added);
    this.lost = f64x2.sub(f64x2.sub(sum, this.total), added);
    this.total = sum;
    this.damage = f64x2.splat(0);
    this.casts = f64x2.add(this.casts, v128.and(this.alive, this.one));
    this.kill(this.dying(), time);
  }

  @inline private dying(): v128 {
    return v128.and(this.alive, f64x2.ge(f64x2.add(this.total, this.ticked), this.lethal));
  }

  @inline private kill(dying: v128, time: v128): void {
    this.killTime = v128.bitselect(time, this.killTime, dying);
    this.alive = v128.andnot(this.alive, dying);
  }

  private killByTick(dying: v128, ticks: v128): void {
    const needed = f64x2.ceil(f64x2.div(f64x2.sub(this.lethal, this.total), this.tickDamage));
    this.kill(dying, this.timeOfTick(f64x2.pmin(needed, ticks)));
  }
}
