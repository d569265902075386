// The crit roll of a stretch of hits, under each way of dealing it.
import { BLOW_BYTES, Dealing, LANES } from "../codes";
import { STRETCH_BYTES, VECTOR } from "./draws";
import { critThresholdAt, dealsCrit } from "./host";
import * as row from "./row";

export const critMarks = memory.data(STRETCH_BYTES, VECTOR);

/** A vector each, of the attacks that reached the crit roll in the present fights. */
const attacksSoFar = memory.data(VECTOR, VECTOR);
const critsSoFar = memory.data(VECTOR, VECTOR);
const streakSoFar = memory.data(VECTOR, VECTOR);
const places = memory.data(VECTOR, VECTOR);
const entries = memory.data(VECTOR, VECTOR);

export function resetCrits(): void {
  v128.store(attacksSoFar, i32x4.splat(0));
  v128.store(critsSoFar, i32x4.splat(0));
  v128.store(streakSoFar, i32x4.splat(0));
}

function keepCounts(attacks: v128, crits: v128, streak: v128): void {
  v128.store(attacksSoFar, attacks);
  v128.store(critsSoFar, crits);
  v128.store(streakSoFar, streak);
}

/** Asks the host for the `entries` of the lanes whose bits are set, and keeps those that have a place in the table. */
function learnEntries(lanes: i32): void {
  for (let at = 0; at < VECTOR; at += 4, lanes >>= 1) {
    if (!(lanes & 1)) continue;
    const entry =
      1 + critThresholdAt(load<i32>(attacksSoFar + at), load<i32>(critsSoFar + at), load<i32>(streakSoFar + at));
    const place = load<i32>(places + at);
    if (place < row.LUCK_TABLE_SIZE) store<i32>(row.luckTable + place * 4, entry);
    store<i32>(entries + at, entry);
  }
}

class Table {
  @inline static entriesAt(table: usize, place: v128): v128 {
    const first = v128.load32_zero(table + i32x4.extract_lane(place, 0) * 4);
    const two = v128.load32_lane(table + i32x4.extract_lane(place, 1) * 4, first, 1);
    const three = v128.load32_lane(table + i32x4.extract_lane(place, 2) * 4, two, 2);
    return v128.load32_lane(table + i32x4.extract_lane(place, 3) * 4, three, 3);
  }
}

function dealByTable(draws: usize, picked: usize, lastBeforeCrit: v128, bytes: usize): void {
  const table = row.luckTable;
  const critsShift = row.attacksToldApart ? row.bitsACount : 0;
  const streakShift = critsShift + (row.critsToldApart ? row.bitsACount : 0);
  const side = i32x4.splat(1 << row.bitsACount);
  const outside = i32x4.splat(row.LUCK_TABLE_SIZE);
  const mostAttacks = i32x4.splat(row.attacksToldApart);
  const mostCrits = i32x4.splat(row.critsToldApart);
  const mostStreak = i32x4.splat(row.streaksToldApart);
  const lastUnforced = i32x4.splat(row.forcingStreak - 1);
  const one = i32x4.splat(1);
  let attacks = v128.load(attacksSoFar);
  let crits = v128.load(critsSoFar);
  let streak = v128.load(streakSoFar);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const reached = i32x4.gt_s(v128.load(picked + at), lastBeforeCrit);
    const forced = i32x4.gt_s(streak, lastUnforced);
    const byAttacks = i32x4.min_s(attacks, mostAttacks);
    const byCrits = i32x4.min_s(crits, mostCrits);
    const byStreak = i32x4.min_s(streak, mostStreak);
    const inside = i32x4.lt_s(v128.or(byAttacks, v128.or(byCrits, byStreak)), side);
    const packed = v128.or(byAttacks, v128.or(i32x4.shl(byCrits, critsShift), i32x4.shl(byStreak, streakShift)));
    const place = v128.bitselect(packed, outside, inside);
    let entry = Table.entriesAt(table, place);
    const unknown = i32x4.bitmask(v128.and(i32x4.lt_s(entry, one), v128.andnot(reached, forced)));
    if (unknown) {
      keepCounts(attacks, crits, streak);
      v128.store(places, place);
      v128.store(entries, entry);
      learnEntries(unknown);
      entry = v128.load(entries);
    }
    const crit = v128.and(reached, v128.or(forced, i32x4.lt_s(i32x4.add(v128.load(draws + at), one), entry)));
    v128.store(at, crit, critMarks);
    attacks = i32x4.sub(attacks, reached);
    crits = i32x4.sub(crits, crit);
    streak = v128.andnot(i32x4.sub(streak, reached), crit);
  }
  keepCounts(attacks, crits, streak);
}

function dealByHost(draws: usize, picked: usize, lastBeforeCrit: i32, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 4) {
    const isCrit = load<i32>(picked + at) > lastBeforeCrit && dealsCrit(i32(at / 4) % LANES, load<i32>(draws + at));
    store<i32>(at, -i32(isCrit), critMarks);
  }
}

function dealPlainly(draws: usize, picked: usize, lastBeforeCrit: v128, bytes: usize): void {
  const threshold = i32x4.splat(row.critThreshold);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const reached = i32x4.gt_s(v128.load(picked + at), lastBeforeCrit);
    v128.store(at, v128.and(reached, i32x4.lt_s(v128.load(draws + at), threshold)), critMarks);
  }
}

/** Fills `critMarks`. The codes that were `picked` tell which hits reach the crit roll. */
export function dealCrits(draws: usize, picked: usize, bytes: usize): void {
  const lastBeforeCrit = row.firstAfterCrit * BLOW_BYTES - 1;
  if (row.dealing == Dealing.table) dealByTable(draws, picked, i32x4.splat(lastBeforeCrit), bytes);
  else if (row.dealing == Dealing.host) dealByHost(draws, picked, lastBeforeCrit, bytes);
  else dealPlainly(draws, picked, i32x4.splat(lastBeforeCrit), bytes);
}
