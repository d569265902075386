import type { Param } from "../messages/phrase";
import { badInput } from "./problems";
import { atLeast, clamp, nearlyEqual } from "../tolerance";
import { ABOVE_ZERO, type NumberField } from "./field";

/** A chance between 100% and this is stacked past the cap; from here up it is more likely a percentage. */
export const LIKELY_PERCENT = 2;

export function refuseLikelyPercent(field: NumberField, value: number, subject: () => Param): void {
  if (field.quantity === "chance" && Math.abs(value) >= LIKELY_PERCENT) {
    throw badInput("chanceLooksLikePercent", { subject: subject(), value });
  }
}

/** The value as the field holds it: a chance capped at 100%, a count made whole. Throws if it is out of bounds. */
export function withinBounds(field: NumberField, value: number, subject: () => Param): number {
  const { min, max, quantity } = field;
  if (!Number.isFinite(value)) throw badInput("notANumber", { subject: subject(), text: String(value) });
  if (value <= 0 && min === ABOVE_ZERO) throw badInput("notAboveZero", { subject: subject(), value });
  if (!atLeast(value, min)) throw badInput("belowLeast", { subject: subject(), value, least: min });
  if (quantity !== "chance" && !atLeast(max, value)) {
    throw badInput("aboveLimit", { subject: subject(), value, limit: max });
  }
  if (quantity !== "count") return clamp(value, min, max);
  if (!nearlyEqual(value, Math.round(value))) throw badInput("notWhole", { subject: subject(), value });
  return Math.round(value);
}
