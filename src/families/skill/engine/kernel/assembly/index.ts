// Plays the four fights of a group at once. Each lane does the arithmetic of `Caster` and its players in the same order,
// so it gives the same bits. `Kernel` in ../kernel.ts describes what is exported.
import { Dealing, LANES, Reapply } from "../codes";
import { STRETCH_HITS, VECTOR } from "./draws";
import { appliesDot, damages, prepareHits, resetHits, rollHits } from "./hits";
import { applyDot } from "./host";
import { Pair } from "./pair";
import * as row from "./row";
import { forgetTimes, timesFrom } from "./times";

export * from "./row";
export { setKeys } from "./draws";
export { crits, landedHits } from "./hits";

/** Past the hits that a kill is expected to take, they are rolled at least this many at a time. */
const FEWEST_FURTHER_HITS = 4;

const LOW = memory.data(offsetof<Pair>(), VECTOR);
const HIGH = memory.data(offsetof<Pair>(), VECTOR);

function pairAt(place: usize): Pair {
  return changetype<Pair>(place);
}

/** Four doubles each. */
export const totals: usize = memory.data(2 * VECTOR, VECTOR);
export const squares: usize = memory.data(2 * VECTOR, VECTOR);
export const mins: usize = memory.data(2 * VECTOR, VECTOR);
export const maxes: usize = memory.data(2 * VECTOR, VECTOR);
export const ticks: usize = memory.data(2 * VECTOR, VECTOR);
export const killTimes: usize = memory.data(2 * VECTOR, VECTOR);
export const castsPlayed: usize = memory.data(2 * VECTOR, VECTOR);
export const lethals: usize = memory.data(2 * VECTOR, VECTOR);

let group = 0;
let nextHit = 0;

function put(figure: usize, low: v128, high: v128): void {
  v128.store(figure, low);
  v128.store(figure, high, VECTOR);
}

export function startRow(): void {
  forgetTimes();
  prepareHits();
  if (row.dealing == Dealing.table) memory.fill(row.luckTable, 0, row.LUCK_TABLE_SIZE * 4);
}

export function startFights(firstRun: i32): void {
  group = firstRun / LANES;
  nextHit = 0;
  resetHits();
  pairAt(LOW).startFights(v128.load(lethals));
  pairAt(HIGH).startFights(v128.load(lethals, VECTOR));
}

/** Loops that are inlined with `reapply` a constant, so that each usual way to reapply has code of its own. */
class Loops {
  @inline static addDamage(at: usize): void {
    pairAt(LOW).damage = f64x2.add(pairAt(LOW).damage, v128.load(2 * at, damages));
    pairAt(HIGH).damage = f64x2.add(pairAt(HIGH).damage, v128.load(2 * at, damages + VECTOR));
  }

  /** Puts the damage of the cast under way at `place`, which is that of a hit already played. */
  @inline static endCast(place: usize): void {
    put(place, pairAt(LOW).damage, pairAt(HIGH).damage);
    pairAt(LOW).damage = pairAt(HIGH).damage = f64x2.splat(0);
  }

  @inline static clock(reapply: i32, at: usize, times: usize, bytes: usize): void {
    pairAt(LOW).apply(reapply, appliesDot + at, times + at, bytes);
    pairAt(HIGH).apply(reapply, appliesDot + at + VECTOR / 2, times + at, bytes);
  }

  /** Lets the ticks up to `time` fall, after so many casts. */
  @inline static tick(reapply: i32, time: v128, casts: i32): void {
    pairAt(LOW).tickUpTo(pairAt(LOW).ticksBy(reapply, time), casts);
    pairAt(HIGH).tickUpTo(pairAt(HIGH).ticksBy(reapply, time), casts);
  }

  @inline static killByOneHitCasts(reapply: i32, bytes: usize): void {
    const times = timesFrom(nextHit);
    for (let at: usize = 0, casts = nextHit; at < bytes; at += VECTOR) {
      const time = v128.load(times + at);
      if (reapply != Reapply.none) {
        Loops.tick(reapply, time, casts);
        Loops.clock(reapply, at, times, VECTOR);
      }
      casts++;
      pairAt(LOW).landCast(damages + 2 * at, time, casts);
      pairAt(HIGH).landCast(damages + 2 * at + VECTOR, time, casts);
    }
  }
}

/** Rolls the hits from `nextHit` towards `end`, as far as one stretch goes, and gives the bytes of their vectors. */
function rollStretch(end: i32): usize {
  const count = min(end - nextHit, STRETCH_HITS - (nextHit % STRETCH_HITS));
  rollHits(group, nextHit, count);
  return count * VECTOR;
}

/** Puts the damage of the casts that end in the stretch in place of its hits', and gives the place where they end. */
function sumCasts(bytes: usize): usize {
  const hitsACast = row.hitsACast;
  if (hitsACast == 1) return damages + 2 * bytes;
  let out: usize = 0;
  for (let at: usize = 0, landed = nextHit % hitsACast; at < bytes; at += VECTOR) {
    Loops.addDamage(at);
    if (++landed < hitsACast) continue;
    Loops.endCast(damages + 2 * out);
    landed = 0;
    out += VECTOR;
  }
  return damages + 2 * out;
}

function tallyStretch(bytes: usize, origin: f64): void {
  const end = sumCasts(bytes);
  pairAt(LOW).tally(damages, end, f64x2.splat(origin));
  pairAt(HIGH).tally(damages + VECTOR, end, f64x2.splat(origin));
}

function tellHostOfDots(times: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    for (let lanes = i32x4.bitmask(v128.load(at, appliesDot)); lanes; lanes &= lanes - 1) {
      applyDot(ctz(lanes), load<f64>(times + at));
    }
  }
}

function clockStretch(bytes: usize): void {
  const reapply = row.reapply;
  if (reapply == Reapply.none) return;
  const times = timesFrom(nextHit);
  if (reapply == Reapply.refresh) Loops.clock(Reapply.refresh, 0, times, bytes);
  else if (reapply == Reapply.stack) Loops.clock(Reapply.stack, 0, times, bytes);
  else if (reapply == Reapply.independent) tellHostOfDots(times, bytes);
  else Loops.clock(reapply, 0, times, bytes);
}

export function tallyUpTo(casts: i32, origin: f64): void {
  for (const end = casts * row.hitsACast; nextHit < end;) {
    const bytes = rollStretch(end);
    tallyStretch(bytes, origin);
    clockStretch(bytes);
    nextHit += i32(bytes / VECTOR);
  }
  put(squares, pairAt(LOW).squares, pairAt(HIGH).squares);
  put(mins, pairAt(LOW).min, pairAt(HIGH).min);
  put(maxes, pairAt(LOW).max, pairAt(HIGH).max);
  put(totals, pairAt(LOW).total, pairAt(HIGH).total);
}

function ticksBy(pair: Pair, time: f64): v128 {
  return pair.ticksBy(row.reapply, f64x2.splat(time));
}

export function surviveUpTo(casts: i32): bool {
  for (const end = casts * row.hitsACast; nextHit < end;) {
    const bytes = rollStretch(end);
    const last = sumCasts(bytes);
    pairAt(LOW).addCasts(damages, last);
    pairAt(HIGH).addCasts(damages + VECTOR, last);
    clockStretch(bytes);
    nextHit += i32(bytes / VECTOR);
    const time = load<f64>(timesFrom(nextHit - 1));
    if (!pairAt(LOW).outlives(ticksBy(pairAt(LOW), time))) return false;
    if (!pairAt(HIGH).outlives(ticksBy(pairAt(HIGH), time))) return false;
  }
  return true;
}

function anyLives(): bool {
  return v128.any_true(v128.or(pairAt(LOW).alive(), pairAt(HIGH).alive()));
}

function killByAnyCasts(bytes: usize): void {
  const hitsACast = row.hitsACast;
  const reapply = row.reapply;
  const times = timesFrom(nextHit);
  for (let at: usize = 0, casts = nextHit / hitsACast, landed = nextHit % hitsACast; at < bytes; at += VECTOR) {
    const time = v128.load(times + at);
    if (reapply != Reapply.none) {
      if (landed == 0) Loops.tick(reapply, time, casts);
      Loops.clock(reapply, at, times, VECTOR);
    }
    Loops.addDamage(at);
    if (++landed < hitsACast) continue;
    landed = 0;
    casts++;
    Loops.endCast(damages);
    pairAt(LOW).landCast(damages, time, casts);
    pairAt(HIGH).landCast(damages + VECTOR, time, casts);
  }
}

function killStretch(bytes: usize): void {
  if (row.hitsACast == 1 && row.reapply == Reapply.none) Loops.killByOneHitCasts(Reapply.none, bytes);
  else if (row.hitsACast == 1 && row.reapply == Reapply.refresh) Loops.killByOneHitCasts(Reapply.refresh, bytes);
  else killByAnyCasts(bytes);
}

function putKills(): void {
  const played = f64x2.splat(nextHit / row.hitsACast);
  const low = pairAt(LOW);
  const high = pairAt(HIGH);
  put(killTimes, low.killTime, high.killTime);
  put(castsPlayed, v128.bitselect(played, low.casts, low.alive()), v128.bitselect(played, high.casts, high.alive()));
}

export function killUpTo(casts: i32, expectedHits: i32): void {
  for (const end = casts * row.hitsACast; nextHit < end && anyLives();) {
    const bytes = rollStretch(min(end, max(expectedHits, nextHit) + max(FEWEST_FURTHER_HITS, nextHit / 16)));
    killStretch(bytes);
    nextHit += i32(bytes / VECTOR);
  }
  putKills();
}

export function countTicks(time: f64): void {
  put(ticks, ticksBy(pairAt(LOW), time), ticksBy(pairAt(HIGH), time));
}

export function killByTicks(time: f64): void {
  if (row.reapply == Reapply.none) return;
  Loops.tick(row.reapply, f64x2.splat(time), nextHit / row.hitsACast);
  putKills();
}
