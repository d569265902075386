import type { Quantity } from "../../core/fields/field";
import { numberInText } from "../../core/fields/numbers";
import { excerpt, type Param } from "../../core/messages/phrase";
import { badInput } from "./problems";

/** Enough for any value that a designer types, and short of the noise of binary fractions. */
const DIGITS_KEPT = 14;

/** 0.35 for 7 * 0.05. */
export function tidy(value: number): number {
  return Number(value.toPrecision(DIGITS_KEPT));
}

/** Throws a `Problem` if the text is no number. */
export function typedNumber(text: string, subject: Param, quantity?: Quantity): number {
  const value = numberInText(text, quantity)?.value;
  if (value === undefined) throw badInput("typeANumber", { subject, text: excerpt(text) });
  return value;
}
