import type { NumberField } from "../../core/fields/field";
import { numberInText } from "../../core/fields/numbers";
import { atLeast, ceilForgiving, floorForgiving } from "../../core/tolerance";
import { excerpt } from "../../core/messages/phrase";
import { badInput } from "./problems";
import { AS_WRITTEN, type Conversion } from "./conversion";
import type { SolveRequest } from "./solve";
import { tidy } from "./typed";

const DIGITS_WITHOUT_A_STEP = 6;

export interface Step {
  readonly size: number;
  /** It was typed with a unit, as 5% or 50ms, and so measures the field and not the cell. */
  readonly isOfField: boolean;
}

/** What a cell would hold, and what the field would then be. */
export interface Rounded {
  readonly cell: number;
  readonly value: number;
}

/** `undefined` for an empty box. */
export function typedStep(text: string, { quantity }: NumberField): Step | undefined {
  if (text.trim() === "") return undefined;
  const { value = 0, hasUnit = false } = numberInText(text, quantity) ?? {};
  if (value <= 0) throw badInput("badStep", { text: excerpt(text) });
  return { size: value, isOfField: hasUnit };
}

function finestStep(amount: number): number {
  return Math.min(1, 10 ** (Math.floor(Math.log10(Math.abs(amount) || 1)) + 1 - DIGITS_WITHOUT_A_STEP));
}

/** The multiples of the step on either side of a value, the nearer first, less those that the field cannot take. */
export function neighboursOf(
  exact: number,
  step: Step | undefined,
  conversion: Conversion,
  { field, low = -Infinity, high = Infinity }: Omit<SolveRequest, "goalOf">,
): Rounded[] {
  const measure = step?.isOfField ? AS_WRITTEN : conversion;
  const amount = measure.toCell(exact);
  const size = step?.size ?? finestStep(amount);
  const isUsable = ({ cell, value }: Rounded): boolean => {
    // A 0 in a cell is never converted, and in some fields means "not given".
    const readsAsMeant = cell !== 0 || (value === 0 && field.zero !== "unset");
    const isWithin = atLeast(value, Math.max(low, field.min)) && atLeast(Math.min(high, field.max), value);
    const isWholeEnough = field.quantity !== "count" || Number.isInteger(tidy(value));
    return Number.isFinite(cell + value) && readsAsMeant && isWithin && isWholeEnough;
  };
  return [...new Set([floorForgiving(amount / size), ceilForgiving(amount / size)])]
    .sort((a, b) => Math.abs(a * size - amount) - Math.abs(b * size - amount))
    .map((count) => tidy(step?.isOfField ? conversion.toCell(count * size) : count * size))
    .map((cell) => ({ cell, value: conversion.toField(cell) }))
    .filter(isUsable);
}
