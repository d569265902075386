// A stretch of hits, worked out one step at a time for all of them. Each step is a short loop with no branch on luck,
// and a row takes only the steps that its rules need. A mark is a lane of all ones.
import { TOLERANCE } from "../../../../../core/tolerance";
import { LANDS, Reapply, Roll, Rounding } from "../codes";
import { critMarks, dealCrits, resetCrits } from "./crits";
import { drawsOf, STRETCH_BYTES, VECTOR } from "./draws";
import * as row from "./row";

/** Past this many, halving the range in each lane is quicker than comparing all lanes with every threshold. */
const MOST_BLOWS_COMPARED = 24;

/** By hit. Damage is in doubles, so its four lanes take two vectors. */
export const damages = memory.data(2 * STRETCH_BYTES, VECTOR);
export const appliesDot = memory.data(STRETCH_BYTES, VECTOR);
/** The codes of blows. */
const picked = memory.data(STRETCH_BYTES, VECTOR);
const pickedCrits = memory.data(STRETCH_BYTES, VECTOR);

/** By lane, in the present fights. */
export const landedHits: usize = memory.data(VECTOR, VECTOR);
export const crits: usize = memory.data(VECTOR, VECTOR);

export function resetHits(): void {
  v128.store(landedHits, i32x4.splat(0));
  v128.store(crits, i32x4.splat(0));
  resetCrits();
}

function codeOf(blow: i32): i32 {
  return load<i32>(row.codes + blow * 4);
}

function search(draws: usize, first: i32, count: i32, out: usize, bytes: usize): void {
  const thresholds = row.thresholds;
  for (let at: usize = 0; at < bytes; at += 4) {
    const draw = load<i32>(draws + at);
    let low = first;
    for (let span = count; span > 1; span -= span >> 1) {
      low += (span >> 1) & -i32(draw >= load<i32>(thresholds + (low + (span >> 1) - 1) * 4));
    }
    store<i32>(out + at, codeOf(low));
  }
}

/** Picks among two or more blows from number `first`: from the last, one back for each threshold that a draw is below. */
function pick(draws: usize, first: i32, count: i32, out: usize, bytes: usize): void {
  if (count > MOST_BLOWS_COMPARED) return search(draws, first, count, out, bytes);
  const last = i32x4.splat(codeOf(first + count - 1));
  for (let blow = first; blow < first + count - 1; blow++) {
    const threshold = v128.load32_splat(row.thresholds + blow * 4);
    const step = i32x4.splat(codeOf(blow) - codeOf(blow + 1));
    if (blow == first) {
      for (let at: usize = 0; at < bytes; at += VECTOR) {
        v128.store(out + at, i32x4.add(last, v128.and(step, i32x4.lt_s(v128.load(draws + at), threshold))));
      }
    } else {
      for (let at: usize = 0; at < bytes; at += VECTOR) {
        const back = v128.and(step, i32x4.lt_s(v128.load(draws + at), threshold));
        v128.store(out + at, i32x4.add(v128.load(out + at), back));
      }
    }
  }
}

function pickOnly(blow: i32, out: usize, bytes: usize): void {
  const code = i32x4.splat(codeOf(blow));
  for (let at: usize = 0; at < bytes; at += VECTOR) v128.store(out + at, code);
}

export function prepareHits(): void {
  pickOnly(row.plainBlows, pickedCrits, STRETCH_BYTES);
}

function putCritsIn(bytes: usize): void {
  let count = v128.load(crits);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const crit = v128.load(at, critMarks);
    // The codes of crits come after all others.
    v128.store(at, i32x4.max_s(v128.load(at, picked), v128.and(v128.load(at, pickedCrits), crit)), picked);
    count = i32x4.sub(count, crit);
  }
  v128.store(crits, count);
}

class Damage {
  /** Of two lanes, whose draws are the lower half of `draws`. */
  @inline static ofPair(one: v128, other: v128, draws: v128): v128 {
    const least = f64x2.shuffle(one, other, 0, 2);
    return f64x2.add(least, f64x2.mul(f64x2.shuffle(one, other, 1, 3), f64x2.convert_low_i32x4_s(draws)));
  }

  /** As `nearlyEqual`, for amounts of 0 or more. */
  @inline static isNear(one: v128, other: v128, tolerance: v128): v128 {
    return f64x2.le(f64x2.abs(f64x2.sub(one, other)), f64x2.mul(tolerance, f64x2.pmin(one, other)));
  }
}

function dealDamage(draws: usize, bytes: usize): void {
  const blows = row.blows;
  const lands = i32x4.splat(LANDS);
  let landed = i32x4.splat(0);
  for (let at: usize = 0, out: usize = 0; at < bytes; at += VECTOR, out += 2 * VECTOR) {
    const first = v128.load(blows + load<i32>(at, picked));
    const second = v128.load(blows + load<i32>(at, picked + 4));
    const third = v128.load(blows + load<i32>(at, picked + 8));
    const fourth = v128.load(blows + load<i32>(at, picked + 12));
    v128.store(out, Damage.ofPair(first, second, v128.load64_zero(draws + at)), damages);
    v128.store(out, Damage.ofPair(third, fourth, v128.load64_zero(draws + at, 8)), damages + VECTOR);
    landed = i32x4.add(landed, v128.and(v128.load(at, picked), lands));
  }
  v128.store(landedHits, i32x4.add(v128.load(landedHits), i32x4.shr_u(landed, ctz(LANDS))));
}

/** As `rounded`. */
function roundDamage(bytes: usize): void {
  const rounding = row.rounding;
  const tolerance = f64x2.splat(TOLERANCE);
  const half = f64x2.splat(0.5);
  const one = f64x2.splat(1);
  for (let at = damages; at < damages + 2 * bytes; at += VECTOR) {
    const exact = v128.load(at);
    const below = f64x2.floor(exact);
    const nearest = f64x2.add(below, v128.and(one, f64x2.ge(f64x2.sub(exact, below), half)));
    let whole = below;
    if (rounding == Rounding.ceil) whole = f64x2.ceil(exact);
    else if (rounding == Rounding.round) {
      const middle = f64x2.add(below, half);
      whole = f64x2.add(
        below,
        v128.and(one, v128.or(f64x2.ge(exact, middle), Damage.isNear(exact, middle, tolerance))),
      );
    }
    v128.store(at, v128.bitselect(nearest, whole, Damage.isNear(exact, nearest, tolerance)));
  }
}

function rollDot(draws: usize, bytes: usize): void {
  const threshold = i32x4.splat(row.dotThreshold);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const landed = i32x4.shr_s(i32x4.shl(v128.load(at, picked), clz(LANDS)), 31);
    v128.store(at, v128.and(landed, i32x4.lt_s(v128.load(draws + at), threshold)), appliesDot);
  }
}

/** Fills `damages` and `appliesDot` for `count` hits from number `from`. A roll that can fall only one way draws nothing. */
export function rollHits(group: i32, from: i32, count: i32): void {
  const bytes = usize(count * VECTOR);
  if (row.plainBlows > 1) pick(drawsOf(Roll.outcome, group, from, count), 0, row.plainBlows, picked, bytes);
  else pickOnly(0, picked, bytes);
  if (row.critBlows > 0) {
    dealCrits(drawsOf(Roll.crit, group, from, count), picked, bytes);
    if (row.critBlows > 1) {
      pick(drawsOf(Roll.critDice, group, from, count), row.plainBlows, row.critBlows, pickedCrits, bytes);
    }
    putCritsIn(bytes);
  }
  // Without a spread `perDraw` is 0, and any numbers serve as its draws.
  dealDamage(row.spreads ? drawsOf(Roll.spread, group, from, count) : picked, bytes);
  if (row.rounding != Rounding.none) roundDamage(bytes);
  if (row.reapply != Reapply.none) rollDot(drawsOf(Roll.dot, group, from, count), bytes);
}
