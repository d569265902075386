import { compileNumber, type Evaluate } from "../../../core/formula/compile";
import { parseFormula } from "../../../core/formula/parse";
import { nodesOf, type Tree } from "../../../core/formula/tree";
import { nameKey } from "../../../core/names";
import type { Constants, Script } from "./script";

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

/** A formula over the variables' values. */
export interface Expression {
  readonly evaluate: Evaluate<Float64Array, number>;
  readonly tree: Tree;
  readonly reads: Mask;
  /** The variable that a part of the tree names, if it is one's name. */
  variableAt(part: Tree): number | undefined;
  /** The value of a part of the tree, if it is a number or the name of one that never changes. */
  constantAt(part: Tree): number | undefined;
}

export function variablesByKey({ variables }: Script): ReadonlyMap<string, number> {
  return new Map(variables.map(({ name }, index) => [nameKey(name), index]));
}

export function compileExpression(
  formula: string,
  variables: ReadonlyMap<string, number>,
  constants: Constants,
): Expression {
  const [tree, known] = [parseFormula(formula), new Map(constants)];
  const variableAt = (part: Tree): number | undefined =>
    part.kind === "name" ? variables.get(nameKey(part.name)) : undefined;
  const constantAt = (part: Tree): number | undefined => {
    if (part.kind !== "name" && part.kind !== "constant") return undefined;
    const value = part.kind === "name" ? known.get(nameKey(part.name)) : part.value;
    return value === undefined || typeof value === "string" ? undefined : Number(value);
  };
  const evaluate = compileNumber<Float64Array>(formula, {
    bind(name) {
      const [variable, constant = 0] = [variableAt(name), known.get(nameKey(name.name))];
      return variable === undefined ? () => constant : (values) => values[variable] ?? 0;
    },
  });
  const reads = nodesOf(tree, "name")
    .flatMap((name) => variableAt(name) ?? [])
    .reduce((mask, variable) => mask | bitOf(variable), 0n);
  return { evaluate, tree, reads, variableAt, constantAt };
}
