import type { Param } from "../../../core/messages/phrase";
import type { Problem } from "../../../core/messages/problem";
import { noAnswer } from "./problems";
import { ceilForgiving, floorForgiving } from "../../../core/tolerance";

/** To four digits, rounded towards the side that works, so that typing it back in is never just short. */
function percentOf(rate: number, round: (value: number) => number): number {
  const scale = 10 ** (3 - Math.floor(Math.log10(rate * 100)));
  return round(rate * 100 * scale) / scale;
}

interface Shortfall {
  readonly subject: Param;
  readonly pity: number;
  readonly rate: number;
  /** What the guarantee gives by itself. */
  readonly leastRate: number;
  /** The strictest guarantee that allows the rate, if any does. */
  readonly leastPity: number | undefined;
}

export function guaranteeTooKind({ subject, pity, rate, leastRate, leastPity }: Shortfall): Problem {
  const rates = { percent: rate * 100, leastPercent: percentOf(leastRate, ceilForgiving) };
  return leastPity === undefined
    ? noAnswer("pityExceedsRate", rates)
    : noAnswer("guaranteeExceedsRate", { ...rates, subject, pity, leastPity });
}

export function rateOutOfReach(rate: number, mostRate: number): Problem {
  return noAnswer("rateOutOfReach", { percent: rate * 100, mostPercent: percentOf(mostRate, floorForgiving) });
}
