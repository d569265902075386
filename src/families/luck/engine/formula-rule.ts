import { badInput, phrase } from "./problems";
import { namesIn } from "../../../core/fields/inputs";
import type { Values } from "../../../core/fields/values";
import { compileNumber, compileValue, unknownName, type Scope, type Value } from "../../../core/formula/compile";
import { blamedOn } from "../../../core/formula/errors";
import { LONGEST_FORMULA } from "../../../core/formula/parse";
import { nameKey } from "../../../core/names";
import { clamp } from "../../../core/tolerance";
import { COUNTERS, LUCK } from "./fields";
import type { LuckFormula, Named } from "./model";
import type { Rule } from "./rules";

const counterIndex = (name: string): number => COUNTERS.findIndex((counter) => counter === name);

/** A part is compiled in place at each use. `used` gathers the names that are read. */
function scopeOf({ formula, constants, parts }: LuckFormula, used: Set<string>): Scope<Float64Array> {
  const [valueOf, partOf] = [new Map(constants), new Map(parts)];
  const chain: string[] = [];
  let length = formula.length;
  const scope: Scope<Float64Array> = {
    bind({ name }, fault) {
      const key = nameKey(name);
      const [index, value, part] = [counterIndex(key), valueOf.get(key), partOf.get(key)];
      used.add(key);
      if (index >= 0) return (counts) => counts[index] ?? 0;
      if (value !== undefined) return () => value;
      if (part === undefined) throw fault(unknownName(name, [...COUNTERS, ...valueOf.keys(), ...partOf.keys()]));
      if (chain.includes(key)) throw fault(phrase("circular", { names: chain.slice(chain.indexOf(key)) }));
      if ((length += part.length) > LONGEST_FORMULA) throw fault(phrase("formulaTooLong", { limit: LONGEST_FORMULA }));
      chain.push(key);
      const evaluate = compileValue(part, scope);
      chain.pop();
      return evaluate;
    },
  };
  return scope;
}

export function formulaRule(luck: LuckFormula): Rule {
  const counts = new Float64Array(COUNTERS.length);
  const used = new Set<string>();
  const evaluate = compileNumber(luck.formula, scopeOf(luck, used));
  return {
    readsAttacks: used.has("attacks"),
    critsToldApart: used.has("crits") ? Infinity : 0,
    readsStreak: used.has("streak"),
    chance(attacks, crits, streak) {
      counts[0] = attacks;
      counts[1] = crits;
      counts[2] = streak;
      try {
        return clamp(evaluate(counts), 0, 1);
      } catch (thrown) {
        throw blamedOn(phrase("luckAtCounts", { attacks, crits, streak }), thrown);
      }
    },
  };
}

/** The text of a setting of the user's own that reads a counter, however indirectly. */
function partNamed(values: Values, name: string, seen = new Set<string>()): string | undefined {
  const variable = values.inputs.variable(name);
  const text = variable?.isColumn ? undefined : variable?.source.at(0, 0);
  if (!variable || typeof text !== "string" || seen.has(name)) return undefined;
  seen.add(name);
  if (!namesIn(text).some((inner) => counterIndex(inner) >= 0 || partNamed(values, inner, seen))) return undefined;
  if (variable.source.rows * variable.source.columns === 1) return text;
  throw badInput("luckPartIsRange", { subject: values.subject(LUCK), name });
}

/** Fixes the meaning of every name in the formula but the counters. Throws if it then cannot be compiled. */
export function readLuckFormula(values: Values, formula: string, own: readonly Named<Value>[]): LuckFormula {
  const [constants, parts] = [new Map(own), new Map<string, string>()];
  const gather = (text: string): void => {
    for (const name of namesIn(text)) {
      if (counterIndex(name) >= 0 || constants.has(name) || parts.has(name)) continue;
      const part = partNamed(values, name);
      const value = part === undefined ? values.lookUp(name) : undefined;
      if (value !== undefined) constants.set(name, value);
      if (part === undefined) continue;
      parts.set(name, part);
      gather(part);
    }
  };
  try {
    gather(formula);
    const luck = { formula, constants: [...constants], parts: [...parts] };
    formulaRule(luck);
    return luck;
  } catch (thrown) {
    throw blamedOn(values.subject(LUCK), thrown);
  }
}
