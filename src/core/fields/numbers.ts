import { excerpt, type Param } from "../messages/phrase";
import { badInput } from "./problems";
import { tryParseFormula } from "../formula/parse";
import type { Quantity } from "./field";

interface NumberInText {
  readonly value: number;
  /** Whether the text named its own unit, which then overrides its column's. */
  readonly hasUnit: boolean;
}

/** A comma separates thousands only between groups of three, so "1,5" and "0,125" are no numbers. */
const NUMBER = /^([+-]?(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?|\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?) ?(\D{0,8})$/;

const ANY_QUANTITY = new Map([
  ["%", 100],
  ["‰", 1000],
  ["‱", 10_000],
]);
const DIVISORS: Partial<Record<Quantity, ReadonlyMap<string, number>>> = {
  seconds: new Map([
    ["s", 1],
    ["sec", 1],
    ["秒", 1],
    ["ms", 1000],
    ["毫秒", 1000],
  ]),
  multiplier: new Map([
    ["x", 1],
    ["×", 1],
    ["倍", 1],
  ]),
};

/** Digits with nothing but separators and a short unit: `0,2`, `15 000`, `1.5万`, `10k`. */
const NUMBER_LIKE = /^[+-]?\d[\d\s,.'’_]*[\p{L}%‰]{0,8}$/u;
const RANGE = /^(\d+(?:\.\d+)?)%? ?([-~–—〜至到]) ?(\d+(?:\.\d+)?)%?$/;

/** Refuses text that is no number and was not meant as a formula. `20-5`, with the larger first, is a subtraction. */
export function refuseMistypedNumber(text: string, subject: () => Param): void {
  const typed = text.normalize("NFKC").trim();
  const [, low, dash, high] = RANGE.exec(typed) ?? [];
  if (dash !== undefined && (dash !== "-" || (Number(low) > 0 && Number(low) < Number(high)))) {
    throw badInput("rangeAsNumber", { subject: subject(), text: excerpt(text) });
  }
  if (NUMBER_LIKE.test(typed) && !tryParseFormula(text)) {
    throw badInput("unclearNumber", { subject: subject(), text: excerpt(text) });
  }
}

/** Below this, the likes of 1/99 are more likely meant as a fraction. */
const LEAST_SIDE_OF_A_TOSS = 10;

/** As a formula, the chance `50/50` would be certain. */
export function refuseOdds(text: string, subject: () => Param): void {
  const [, won, lost] = /^(\d+) ?\/ ?(\d+)$/.exec(text.normalize("NFKC").trim()) ?? [];
  if (Number(won) >= LEAST_SIDE_OF_A_TOSS && Number(won) + Number(lost) === 100)
    throw badInput("oddsAsChance", { subject: subject(), text: excerpt(text), percent: Number(won) });
}

export function isPercentText(given: unknown): given is string {
  return typeof given === "string" && /[%％]\s*$/.test(given) && !!numberInText(given)?.value;
}

/** Reads a number as people type one: `20%`, `1,200`, full-width digits, and `300ms` where a time is wanted. */
export function numberInText(text: string, quantity: Quantity = "number"): NumberInText | undefined {
  const [, digits, unit = ""] = NUMBER.exec(text.normalize("NFKC").replace("−", "-").trim().toLowerCase()) ?? [];
  const divisor = unit === "" ? 1 : (ANY_QUANTITY.get(unit) ?? DIVISORS[quantity]?.get(unit));
  if (digits === undefined || divisor === undefined) return undefined;
  const value = Number(digits.replaceAll(",", "")) / divisor;
  return Number.isFinite(value) ? { value, hasUnit: unit !== "" } : undefined;
}
