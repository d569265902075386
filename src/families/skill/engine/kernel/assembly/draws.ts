// The draws of `Stream`, for the four runs of a group. Rows meet the same luck, so it is drawn once and kept.
import { FIRST_MIXER, GOLDEN_STEP, SECOND_MIXER } from "../../../../../core/random/mixers";
import { LANES, Roll } from "../codes";

/** Hits are played in stretches, which never cross a multiple of this. */
export const STRETCH_HITS = 64;
export const VECTOR = 16;

const ROLLS = Roll.dot + 1;
export const STRETCH_BYTES = STRETCH_HITS * VECTOR;
/** The first 128 hits of the usual 10,000 runs take 5 MB a roll. More would be read no faster than it is drawn. */
const KEPT_STRETCHES = 2;
const KEPT_GROUPS = 2500;
/** A few draws of a later stretch lie far from those just read, and take longer to fetch than to draw. */
const FEWEST_HITS_FETCHED = 16;
const PLACES_A_ROLL = KEPT_STRETCHES * KEPT_GROUPS;

const keys = heap.alloc(ROLLS * 8);
const kept = heap.alloc(ROLLS * PLACES_A_ROLL * STRETCH_BYTES);
/** A byte for each kept stretch: how many of its hits have been drawn. */
const drawnCounts = heap.alloc(ROLLS * PLACES_A_ROLL);
const passing = memory.data(STRETCH_BYTES, VECTOR);

export function setKeys(roll: i32, low: i32, high: i32): void {
  const at = keys + roll * 8;
  if (load<i32>(at) == low && load<i32>(at, 4) == high) return;
  store<i32>(at, low);
  store<i32>(at, high, 4);
  memory.fill(drawnCounts + roll * PLACES_A_ROLL, 0, PLACES_A_ROLL);
}

class Hash {
  @inline static folded(bits: v128, shift: i32): v128 {
    return v128.xor(bits, i32x4.shr_u(bits, shift));
  }

  /** `salt` enters between the two multiplications. */
  @inline static of(bits: v128, salt: v128, first: v128, second: v128): v128 {
    const once = v128.xor(i32x4.mul(Hash.folded(bits, 16), first), salt);
    return Hash.folded(i32x4.mul(Hash.folded(once, 15), second), 15);
  }
}

function draw(roll: i32, group: i32, from: i32, count: i32, out: usize): void {
  const first = i32x4.splat(FIRST_MIXER);
  const second = i32x4.splat(SECOND_MIXER);
  const step = i32x4.splat(GOLDEN_STEP);
  const none = i32x4.splat(0);
  const runs = i32x4.add(i32x4.splat(group * LANES), i32x4(0, 1, 2, 3));
  const lowKey = v128.load32_splat(keys + roll * 8);
  const highKey = v128.load32_splat(keys + roll * 8, 4);
  const low = Hash.of(i32x4.add(lowKey, i32x4.mul(runs, step)), none, first, second);
  const high = Hash.of(v128.xor(highKey, Hash.of(runs, none, first, second)), none, first, second);
  let counter = i32x4.add(low, i32x4.splat(from * GOLDEN_STEP));
  for (const end = out + count * VECTOR; out < end; out += VECTOR) {
    v128.store(out, i32x4.shr_u(Hash.of(counter, high, first, second), 2));
    counter = i32x4.add(counter, step);
  }
}

/** Where a vector stands for each of `count` hits from number `from`. It holds until the next call. */
export function drawsOf(roll: i32, group: i32, from: i32, count: i32): usize {
  const stretch = from / STRETCH_HITS;
  if (group >= KEPT_GROUPS || stretch >= KEPT_STRETCHES || (stretch > 0 && count < FEWEST_HITS_FETCHED)) {
    draw(roll, group, from, count, passing);
    return passing;
  }
  const place = roll * PLACES_A_ROLL + stretch * KEPT_GROUPS + group;
  const draws = kept + place * STRETCH_BYTES;
  const skipped = from % STRETCH_HITS;
  const drawn = i32(load<u8>(drawnCounts + place));
  if (drawn < skipped + count) {
    draw(roll, group, from - skipped + drawn, skipped + count - drawn, draws + drawn * VECTOR);
    store<u8>(drawnCounts + place, skipped + count);
  }
  return draws + skipped * VECTOR;
}
