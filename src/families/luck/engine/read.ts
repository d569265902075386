import type { Fields } from "../../../core/fields/fields";
import type { Formula } from "../../../core/formula/bound";
import { FormulaProblem } from "../../../core/formula/errors";
import { tryParseFormula } from "../../../core/formula/parse";
import { excerpt } from "../../../core/messages/phrase";
import { attempt, type Failure } from "../../../core/messages/problem";
import { atLeast, ceilForgiving, nearlyEqual } from "../../../core/tolerance";
import { BAG_SIZE, CLAMP_HIGH, CLAMP_LOW, COUNTERS, DAMPING, LUCK, methodNamed, NO_PITY, PITY, WARM } from "./fields";
import { guaranteeTooKind } from "./impossible";
import { METHODS, type LuckModel, type Method } from "./model";
import { usualPity } from "./optimal-n";
import { badInput, says } from "./problems";
import { evenConstant, prdConstant } from "./rising";

/** Calibrating `even` takes time in proportion to 1 / p. */
const LEAST_EVEN_CHANCE = 1e-4;
const LARGEST_USUAL_BAG = 100;
export const UNFORCED_BY_DEFAULT: readonly string[] = ["random", "prd", "bag"];

/** The fewest attacks that hold a whole number of crits, if 100 or fewer do; else 100, or enough for one crit. */
function usualBagSize(p: number): number {
  for (let size = 1; size < LARGEST_USUAL_BAG; size++) if (nearlyEqual(size * p, Math.round(size * p))) return size;
  return Math.min(Math.max(LARGEST_USUAL_BAG, ceilForgiving(1 / p)), Number.MAX_SAFE_INTEGER);
}

function readPity(values: Fields, p: number, method: LuckModel["method"]): number | undefined {
  const given = values.given(PITY);
  if (given !== undefined) return given === NO_PITY ? undefined : given;
  const usual = UNFORCED_BY_DEFAULT.includes(method) ? Infinity : usualPity(p);
  return Number.isFinite(usual) ? usual : undefined;
}

function readEven(values: Fields, p: number, pity: number | undefined): LuckModel {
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

function readMethod(values: Fields, p: number, method: Method): LuckModel {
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

/** Fixes the meaning of every name but the counters. It keeps no cell's address, so that equal rows share one run. */
function bindLuck(values: Fields, own: ReadonlyMap<string, number>): Formula<number> {
  const formula = values.bind<number>(LUCK, {
    refusesDice: true,
    names: [...COUNTERS, ...own.keys()],
    meaning({ key }) {
      const [input, value] = [COUNTERS.findIndex((counter) => counter === key), own.get(key)];
      return input >= 0 ? { input } : value === undefined ? undefined : { value };
    },
  }) as Formula<number>;
  return { ...formula, subject: undefined, parts: formula.parts.map((part) => ({ ...part, subject: undefined })) };
}

function readFormula(values: Fields, p: number, text: string): LuckModel {
  const [tree, pity] = [tryParseFormula(text), readPity(values, p, "formula")];
  const notALuck = (): Error =>
    badInput("notALuck", { subject: values.subject(LUCK), text: excerpt(text), methods: METHODS });
  if (tree?.kind === "constant" && !(typeof tree.value === "number" && tree.value <= 1)) throw notALuck();
  try {
    const formula = bindLuck(values, new Map(Object.entries({ p, pity: pity ?? NO_PITY })));
    return isCertain(p) ? { method: "random", p } : { method: "formula", p, pity, formula };
  } catch (thrown) {
    const isStrayWord = tree?.kind === "name" && thrown instanceof FormulaProblem && says(thrown.reason, "unknownName");
    throw isStrayWord ? notALuck() : thrown;
  }
}

/** The luck of a simulator's crit roll, or `undefined` where every roll is independent. */
export function readCritLuck(values: Fields, p: number): LuckModel | undefined {
  const model = readLuck(values, p, "random");
  return model.method === "random" ? undefined : model;
}

export function readLuck(values: Fields, p: number, usualMethod: Method): LuckModel {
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
export function readRivals(values: Fields, p: number): Rival[] {
  const rivals = METHODS.map((luck): Rival => {
    if (luck === "random") return { luck, model: { method: luck, p } };
    const read = (): LuckModel => readMethod(values, p, luck);
    return { luck, model: luck === "even" ? attempt(read) : read() };
  });
  const text = values.text(LUCK);
  if (text === undefined || methodNamed(text)) return rivals;
  return [...rivals, { luck: "formula", model: readFormula(values, p, text) }];
}
