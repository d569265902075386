import { ceilForgiving } from "../../../core/tolerance";
import { meanTriesWithin } from "./rates";
import { NEGLIGIBLE } from "./rising";

/** A gacha banner or a drop. What it lacks is `Infinity`. */
export interface Banner {
  /** The base chance of a success. */
  readonly p: number;
  readonly pity: number;
  /** Try k from `soft` up has chance `p + step * (k - soft + 1)`. */
  readonly soft: number;
  readonly step: number;
  /** The share of successes that are the wanted prize, before any guarantee. */
  readonly featured: number;
  /** Whether a lost toss wins the next. */
  readonly guarantee: boolean;
  readonly copies: number;
  /** Failed tries so far. */
  readonly start: number;
}

/** The first try since a success that cannot fail. */
export function certainTry({ p, pity, soft, step }: Banner): number {
  if (p >= 1) return 1;
  return Math.min(pity, step > 0 ? soft - 1 + ceilForgiving((1 - p) / step) : Infinity);
}

/** The chance of try `k` since the last success. */
export function chanceOfTry(banner: Banner, k: number): number {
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

function successesPerPrize({ featured, guarantee }: Banner): number {
  return guarantee ? 2 - featured : 1 / featured;
}

/** Wanted prizes a try, in the long run: the rate to disclose. */
export function trueRate(banner: Banner): number {
  return 1 / (successesPerPrize(banner) * meanToSuccess(banner, 0));
}

/** The mean tries from now to the last copy: `Infinity` if a success never comes. */
export function meanTries(banner: Banner): number {
  const [first, later] = [meanToSuccess(banner, banner.start), banner.copies * successesPerPrize(banner) - 1];
  return later > 0 ? first + later * meanToSuccess(banner, 0) : first;
}

/** The most tries that the copies can take: `Infinity` if there is no such number. */
export function worstCase(banner: Banner): number {
  const { featured, guarantee, copies, start } = banner;
  const certain = certainTry(banner);
  if (certain === Infinity || (featured < 1 && !guarantee)) return Infinity;
  return Math.max(certain - start, 1) + (copies * (featured < 1 ? 2 : 1) - 1) * certain;
}
