import type { ROUND } from "../../../core/fields/combat";
import { ceilForgiving, floorForgiving, nearlyEqual, roundForgiving } from "../../../core/tolerance";

export type Rounding = (typeof ROUND.choices)[number];

export function rounded(damage: number, rounding: Rounding): number {
  if (rounding === "none") return damage;
  if (rounding === "floor") return floorForgiving(damage);
  return rounding === "ceil" ? ceilForgiving(damage) : roundForgiving(damage);
}

/** Every rounding is a floor of the damage plus this, except at single points, which have no weight. */
export const ROUNDING_SHIFT = { floor: 0, round: 0.5, ceil: 1 };

/** The mean of a damage that is uniform from `low` to `high`, and then rounded. */
export function meanRounded(low: number, high: number, rounding: Rounding): number {
  if (rounding === "none" || nearlyEqual(low, high)) return rounded((low + high) / 2, rounding);
  const [from, to] = [low + ROUNDING_SHIFT[rounding], high + ROUNDING_SHIFT[rounding]];
  const [first, last] = [Math.floor(from), Math.floor(to)];
  if (first === last) return first;
  const wholeSteps = ((last - first - 1) * (first + last)) / 2;
  return (first * (first + 1 - from) + wholeSteps + last * (to - last)) / (to - from);
}
