import { bind, type Scope } from "../../../core/formula/bind";
import { blamedOn } from "../../../core/formula/errors";
import { interpret, type Evaluate } from "../../../core/formula/interpret";
import { excerpt, type Param } from "../../../core/messages/phrase";
import { nearestName } from "../../../core/names";
import type { Line } from "./lines";
import { phrase } from "./problems";
import type { Roster } from "./read-nodes";
import type { StoryFormula } from "./script";

/** A set of variables, one bit each. */
export type Mask = bigint;

export function bitOf(variable: number): Mask {
  return 1n << BigInt(variable);
}

export function variablesIn(mask: Mask): number[] {
  const bits = mask.toString(2);
  const variables: number[] = [];
  for (let at = bits.indexOf("1"); at >= 0; at = bits.indexOf("1", at + 1)) variables.push(bits.length - 1 - at);
  return variables;
}

/** A formula, ready to be worked out over the variables' values. */
export interface Compiled {
  readonly formula: StoryFormula;
  readonly evaluate: Evaluate<Float64Array, number>;
  readonly reads: Mask;
}

export function compile(formula: StoryFormula): Compiled {
  return {
    formula,
    evaluate: interpret(formula, { input: (variable) => (values) => values[variable] ?? 0 }),
    reads: formula.inputs.reduce((mask, variable) => mask | bitOf(variable), 0n),
  };
}

/** The formula keeps no subject, since choices that are alike share one. */
export function bindFormula(
  text: string,
  variables: Roster,
  line: Pick<Line, "lookUp" | "tables">,
  subject: () => Param,
): StoryFormula {
  const scope: Scope<number> = {
    noDice: phrase("storyNoDice"),
    tables: line.tables,
    meaning(key, _quoted, use) {
      const input = variables.find(key);
      const value = input ?? line.lookUp(key, use);
      return input !== undefined ? { input } : value === undefined ? undefined : { value };
    },
    whyUnknown(name) {
      const [unset, nearest] = [excerpt(name), nearestName(name, variables.names)];
      return nearest === undefined
        ? phrase("storyNeverSet", { name: unset })
        : phrase("storyNeverSetNear", { name: unset, nearest: excerpt(nearest) });
    },
  };
  try {
    const formula = bind(text, scope);
    // What reads no variable fails now or never, so its fault need not wait for a path to come by.
    if (formula.inputs.length === 0) compile(formula).evaluate(new Float64Array());
    return formula;
  } catch (thrown) {
    throw blamedOn(subject(), thrown);
  }
}
