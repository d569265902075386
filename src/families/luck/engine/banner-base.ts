import type { Param } from "../../../core/messages/phrase";
import { atLeast, nearlyEqual } from "../../../core/tolerance";
import { trueRate, type Banner } from "./banner";
import { leastThat } from "../../../core/bisect";
import { MOST_PITY } from "./fields";
import { guaranteeTooKind, rateOutOfReach } from "./impossible";

function leastPityFor(banner: Banner, rate: number): number | undefined {
  const allows = (pity: number): boolean => atLeast(rate, trueRate({ ...banner, p: 0, pity: Math.ceil(pity) }));
  return allows(MOST_PITY) ? Math.ceil(leastThat(allows, 0, MOST_PITY)) : undefined;
}

/** The base chance that gives the banner a true rate. The banner's own `p` is not read. */
export function baseChanceFor(banner: Banner, rate: number, pitySubject: Param): number {
  const rateAt = (p: number): number => trueRate({ ...banner, p });
  const [leastRate, mostRate] = [rateAt(0), rateAt(1)];
  if (nearlyEqual(rate, mostRate)) return 1;
  if (nearlyEqual(rate, leastRate)) return 0;
  if (rate > mostRate) throw rateOutOfReach(rate, mostRate);
  if (rate > leastRate) return leastThat((p) => rateAt(p) >= rate, 0, rate / mostRate);
  const leastPity = leastPityFor(banner, rate);
  throw guaranteeTooKind({ subject: pitySubject, pity: banner.pity, rate, leastRate, leastPity });
}
