// When each hit lands. That is the same in every fight, so it is kept for the row.
import { STRETCH_HITS, VECTOR } from "./draws";
import * as row from "./row";

const KEPT_STRETCHES = 16;

const times = heap.alloc(KEPT_STRETCHES * STRETCH_HITS * VECTOR);
/** Which stretch each place holds. */
const stretches = memory.data(KEPT_STRETCHES * 4);

export function forgetTimes(): void {
  memory.fill(stretches, 0xff, KEPT_STRETCHES * 4);
}

function landingTime(cast: i32): f64 {
  if (row.magazine == 1) return f64(cast) * row.cycle + row.castTime;
  const cycles = cast / row.magazine;
  return f64(cycles) * row.cycle + f64(cast - cycles * row.magazine) * row.period + row.castTime;
}

/** Where a vector stands for each hit from number `from` to the end of its stretch, with the time in both lanes. */
export function timesFrom(from: i32): usize {
  const stretch = from / STRETCH_HITS;
  const place = stretch % KEPT_STRETCHES;
  const start = times + place * STRETCH_HITS * VECTOR;
  if (load<i32>(stretches + place * 4) != stretch) {
    store<i32>(stretches + place * 4, stretch);
    for (let hit = 0; hit < STRETCH_HITS; hit++) {
      v128.store(start + hit * VECTOR, f64x2.splat(landingTime((stretch * STRETCH_HITS + hit) / row.hitsACast)));
    }
  }
  return start + (from % STRETCH_HITS) * VECTOR;
}
