import { excerpt, type Param } from "../../../core/messages/phrase";
import { phrase } from "./problems";
import { compileNumber, type Scope, type Value } from "../../../core/formula/compile";
import { blamedOn, FormulaProblem } from "../../../core/formula/errors";
import { parseFormula } from "../../../core/formula/parse";
import { nodesOf } from "../../../core/formula/tree";
import { nameKey, nearestName } from "../../../core/names";
import type { Line } from "./lines";
import type { Roster } from "./read-nodes";

/** Checks formulas against the story's variables, and gives the other names that they read, with their values. */
export function constantsOf(
  formulas: readonly string[],
  variables: Roster,
  lookUp: Line["lookUp"],
  subject: () => Param,
): [string, Value][] {
  const constants = new Map<string, Value>();
  const scope: Scope<undefined> = {
    bind({ name }, fault) {
      if (variables.find(name) !== undefined) return () => 0;
      const value = lookUp(name);
      if (value === undefined) {
        const [unset, nearest] = [excerpt(name), nearestName(name, variables.names)];
        throw fault(
          nearest === undefined
            ? phrase("storyNeverSet", { name: unset })
            : phrase("storyNeverSetNear", { name: unset, nearest: excerpt(nearest) }),
        );
      }
      constants.set(nameKey(name), value);
      return () => value;
    },
  };
  try {
    for (const formula of formulas) {
      const tree = parseFormula(formula);
      const [dice] = nodesOf(tree, "dice");
      if (dice) throw new FormulaProblem(formula, dice.at, phrase("storyNoDice"));
      const evaluate = compileNumber(formula, scope);
      // What reads no variable fails now or never, so its fault need not wait for a path to come by.
      if (nodesOf(tree, "name").every(({ name }) => variables.find(name) === undefined)) evaluate(undefined);
    }
  } catch (thrown) {
    throw blamedOn(subject(), thrown);
  }
  return [...constants];
}
