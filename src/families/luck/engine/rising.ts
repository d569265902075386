import { nearlyEqual } from "../../../core/tolerance";
import { leastThat } from "../../../core/bisect";

/** A chance below this changes no digit of a sum near 1. */
export const NEGLIGIBLE = 1e-18;

/** Below this rise the series in `meanGap` is exact to the last digits, and the sum would take over 900 terms. */
const SERIES_BELOW = 1e-4;

/** The mean number of tries to a success, when try k has chance `rise * k` and try `pity` is certain. */
export function meanGap(rise: number, pity = Infinity): number {
  // The chance of lasting k tries is below exp(-rise * k^2 / 2), so a guarantee this late is never met.
  const isUnforced = rise * pity * pity > -2 * Math.log(NEGLIGIBLE);
  if (rise < SERIES_BELOW && isUnforced) return ramanujanQ(rise);
  let mean = 0;
  for (let tries = 1, lasting = 1; tries <= pity && lasting > NEGLIGIBLE; tries++) {
    mean += lasting;
    lasting *= 1 - rise * tries;
  }
  return mean;
}

/** The unforced mean is Ramanujan's Q(1 / rise), the sum behind the birthday problem. This is its asymptotic series. */
function ramanujanQ(rise: number): number {
  const leading = Math.sqrt(Math.PI / 2 / rise);
  return leading * (1 + rise / 12 + (rise * rise) / 288) - 1 / 3 - (4 * rise) / 135 + (8 * rise * rise) / 2835;
}

/** The rise whose long-run rate is `p`. It lies between p^2 and 2p^2, reaching p^2 only at 100%. */
export function prdConstant(p: number): number {
  if (p <= 0 || p >= 1) return p;
  return leastThat((rise) => meanGap(rise) * p <= 1, p * p, Math.min(2 * p * p, 1));
}

/** The rise whose long-run rate is `p` with the guarantee counted in. `p` must be at least `1 / pity`. */
export function evenConstant(p: number, pity = Infinity): number {
  if (nearlyEqual(p * pity, 1)) return 0;
  return leastThat((rise) => meanGap(rise, pity) * p <= 1, 0, prdConstant(p));
}

/**
 * The chance of each attack until the first crit, for a player who joins the process in its steady state without
 * knowing the streak so far. After s failures it is 1 / (the mean tries still to come on a streak of s), so the steady
 * state needs no draw of its own.
 */
export function openingChances(rise: number, pity = Infinity): Float64Array {
  let length = 0;
  for (let lasting = 1; length < pity && lasting > NEGLIGIBLE * NEGLIGIBLE;) lasting *= 1 - rise * ++length;
  const chances = new Float64Array(length);
  let wait = length === pity ? 1 : 1 / Math.min(rise * length, 1);
  for (let streak = length - 1; streak >= 0; streak--) {
    chances[streak] = 1 / wait;
    wait = 1 + (1 - rise * streak) * wait;
  }
  return chances;
}
