import { ceilForgiving } from "../../../core/tolerance";
import { meanTriesWithin } from "./rates";
import { NEGLIGIBLE } from "./rising";

/** How the chance of a success rises with the failures before it. What it lacks is `Infinity`. */
export interface Pity {
  /** The base chance of a success. */
  readonly p: number;
  readonly pity: number;
  /** Try k from `soft` up has chance `p + step * (k - soft + 1)`. */
  readonly soft: number;
  readonly step: number;
}

/** Which successes are the wanted prize. */
export interface Toss {
  /** Their share, before any guarantee. */
  readonly featured: number;
  /** After so many lost tosses in a row the next is won. `Infinity` for none. */
  readonly guarantee: number;
}

/** A gacha banner or a drop. */
export interface Banner extends Pity, Toss {
  /** Tosses lost in a row so far. */
  readonly lost: number;
  /** A copy is given at this try, counted from now, and at each multiple of it. `Infinity` for none. */
  readonly spark: number;
  readonly copies: number;
  /** Failed tries so far. */
  readonly start: number;
}

/** The first try since a success that cannot fail. */
export function certainTry({ p, pity, soft, step }: Pity): number {
  if (p >= 1) return 1;
  return Math.min(pity, step > 0 ? soft - 1 + ceilForgiving((1 - p) / step) : Infinity);
}

/** The chance of try `k` since the last success. */
export function chanceOfTry(banner: Pity, k: number): number {
  if (k >= certainTry(banner)) return 1;
  return k < banner.soft ? banner.p : banner.p + banner.step * (k - banner.soft + 1);
}

/** The mean tries to the next success, after `failed` failures. The flat stretch before soft pity is a geometric sum. */
function meanToSuccess(banner: Banner, failed: number): number {
  const flat = Math.max(Math.min(banner.soft, certainTry(banner)) - 1 - failed, 0);
  let mean = meanTriesWithin(banner.p, flat);
  if (flat === Infinity) return mean;
  let lasting = flat === 0 ? 1 : Math.exp(flat * Math.log1p(-banner.p));
  for (let k = failed + flat + 1; lasting > NEGLIGIBLE; k++) {
    mean += lasting;
    lasting *= 1 - chanceOfTry(banner, k);
  }
  return mean;
}

/** The most tosses that can be lost before the next prize, after `lost` have been. */
export function mostLosses({ featured, guarantee }: Toss, lost = 0): number {
  return featured < 1 ? Math.max(guarantee - lost, 0) : 0;
}

export function successesPerPrize(toss: Toss, lost = 0): number {
  return meanTriesWithin(toss.featured, mostLosses(toss, lost) + 1);
}

/** Wanted prizes a try, in the long run: the rate to disclose. */
export function trueRate(banner: Banner): number {
  return 1 / (successesPerPrize(banner) * meanToSuccess(banner, 0)) + 1 / banner.spark;
}

/** The mean tries from now to the last copy, were there no spark: `Infinity` if a success never comes. */
export function meanTries(banner: Banner): number {
  const later = successesPerPrize(banner, banner.lost) - 1 + (banner.copies - 1) * successesPerPrize(banner);
  return meanToSuccess(banner, banner.start) + (later > 0 ? later * meanToSuccess(banner, 0) : 0);
}

function worstWithoutSpark(banner: Banner, copies: number): number {
  if (copies === 0) return 0;
  const certain = certainTry(banner);
  const later = mostLosses(banner, banner.lost) + (copies > 1 ? (copies - 1) * (mostLosses(banner) + 1) : 0);
  return Math.max(certain - banner.start, 1) + (later > 0 ? later * certain : 0);
}

/** The most tries that the copies can take: `Infinity` if there is no such number. */
export function worstCase(banner: Banner): number {
  const { copies, spark } = banner;
  const withSparks = (sparks: number): number => Math.max(sparks * spark, worstWithoutSpark(banner, copies - sparks));
  return Math.min(
    worstWithoutSpark(banner, copies),
    ...Array.from({ length: copies }, (_, index) => withSparks(index + 1)),
  );
}
