import { excerpt } from "../../../core/messages/phrase";
import { attempt, type Failure } from "../../../core/messages/problem";
import { badInput } from "./problems";
import type { Values } from "../../../core/fields/values";
import { tryParseFormula } from "../../../core/formula/parse";
import { atLeast, ceilForgiving, nearlyEqual } from "../../../core/tolerance";
import { BAG_SIZE, CLAMP_HIGH, CLAMP_LOW, DAMPING, LUCK, methodNamed, NO_PITY, PITY, WARM } from "./fields";
import { readLuckFormula } from "./formula-rule";
import { guaranteeTooKind } from "./impossible";
import { METHODS, type LuckModel, type Method } from "./model";
import { usualPity } from "./optimal-n";
import { evenConstant, prdConstant } from "./rising";

/** Calibrating `even` takes time in proportion to 1 / p. */
const LEAST_EVEN_CHANCE = 1e-4;
const LARGEST_USUAL_BAG = 100;
const UNFORCED_BY_DEFAULT: readonly string[] = ["random", "prd", "bag"];

/** The fewest attacks that hold a whole number of crits, if 100 or fewer do; else 100, or enough for one crit. */
function usualBagSize(p: number): number {
  for (let size = 1; size < LARGEST_USUAL_BAG; size++) if (nearlyEqual(size * p, Math.round(size * p))) return size;
  return Math.min(Math.max(LARGEST_USUAL_BAG, ceilForgiving(1 / p)), Number.MAX_SAFE_INTEGER);
}

function readPity(values: Values, p: number, method: LuckModel["method"]): number | undefined {
  const given = values.given(PITY);
  if (given !== undefined) return given === NO_PITY ? undefined : given;
  const usual = UNFORCED_BY_DEFAULT.includes(method) ? Infinity : usualPity(p);
  return Number.isFinite(usual) ? usual : undefined;
}

function readEven(values: Values, p: number, pity: number | undefined): LuckModel {
  if (!atLeast(p, LEAST_EVEN_CHANCE)) {
    throw badInput("evenTooRare", { percent: p * 100, least: LEAST_EVEN_CHANCE * 100 });
  }
  if (pity !== undefined && !atLeast(p * pity, 1)) {
    throw guaranteeTooKind({
      subject: values.subject(PITY),
      pity,
      rate: p,
      leastRate: 1 / pity,
      leastPity: ceilForgiving(1 / p),
    });
  }
  return { method: "even", p, pity, rise: evenConstant(p, pity) };
}

/** A chance of 0 is never and 1 always, whatever the method and the guarantee. */
const isCertain = (p: number): boolean => p <= 0 || p >= 1;

function readMethod(values: Values, p: number, method: Method): LuckModel {
  const pity = readPity(values, p, method);
  if (isCertain(p)) return { method: "random", p };
  switch (method) {
    case "random":
    case "pity":
      return { method: pity === undefined ? "random" : "pity", p, pity };
    case "mirror":
      return { method, p, pity };
    case "dynamic":
      return { method, p, pity, damping: values.number(DAMPING), warm: values.number(WARM) };
    case "step":
      return { method, p, pity, low: p * values.number(CLAMP_LOW), high: p * values.number(CLAMP_HIGH) };
    case "prd":
      return { method, p, pity, rise: prdConstant(p) };
    case "bag":
      return { method, p, pity, size: values.optional(BAG_SIZE) ?? usualBagSize(p) };
    case "even":
      return readEven(values, p, pity);
  }
}

function readFormula(values: Values, p: number, formula: string): LuckModel {
  const tree = tryParseFormula(formula);
  const isStrayWord = tree?.kind === "name" && !LUCK.fits?.(formula) && values.lookUp(tree.name) === undefined;
  const isStrayValue = tree?.kind === "constant" && !(typeof tree.value === "number" && tree.value <= 1);
  if (isStrayWord || isStrayValue) {
    throw badInput("notALuck", { subject: values.subject(LUCK), text: excerpt(formula), methods: METHODS });
  }
  const pity = readPity(values, p, "formula");
  const luck = readLuckFormula(values, formula, [
    ["p", p],
    ["pity", pity ?? NO_PITY],
  ]);
  return isCertain(p) ? { method: "random", p } : { method: "formula", p, pity, ...luck };
}

export function readLuck(values: Values, p: number, usualMethod: Method): LuckModel {
  const text = values.text(LUCK) ?? usualMethod;
  const method = methodNamed(text);
  return method ? readMethod(values, p, method) : readFormula(values, p, text);
}

interface Rival {
  readonly luck: LuckModel["method"];
  readonly model: LuckModel | Failure;
}

/**
 * Every method under the same settings, then the user's formula if there is one. `random` is the baseline and takes no
 * guarantee, or it would repeat `pity`. A bad setting throws; that `even` cannot be had fails `even` alone.
 */
export function readRivals(values: Values, p: number): Rival[] {
  const rivals = METHODS.map((luck): Rival => {
    if (luck === "random") return { luck, model: { method: luck, p } };
    const read = (): LuckModel => readMethod(values, p, luck);
    return { luck, model: luck === "even" ? attempt(read) : read() };
  });
  const text = values.text(LUCK);
  if (text === undefined || methodNamed(text)) return rivals;
  return [...rivals, { luck: "formula", model: readFormula(values, p, text) }];
}
