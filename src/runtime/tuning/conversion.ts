import { tryParseFormula } from "../../core/formula/parse";
import { nodesOf, type Operator, type Tree } from "../../core/formula/tree";

/** Between what a cell holds and the value that a field reads from it. */
export interface Conversion {
  readonly toField: (cell: number) => number;
  readonly toCell: (value: number) => number;
}

export const AS_WRITTEN: Conversion = { toField: (cell) => cell, toCell: (value) => value };

type Binary = (a: number, b: number) => number;

/** Each operator, and its left or right operand from the result and the other operand. */
const ARITHMETIC: Partial<Record<Operator, { apply: Binary; left: Binary; right: Binary }>> = {
  "+": { apply: (a, b) => a + b, left: (result, b) => result - b, right: (result, a) => result - a },
  "-": { apply: (a, b) => a - b, left: (result, b) => result + b, right: (result, a) => a - result },
  "*": { apply: (a, b) => a * b, left: (result, b) => result / b, right: (result, a) => result / a },
  "/": { apply: (a, b) => a / b, left: (result, b) => result * b, right: (result, a) => a / result },
};

/** NaN unless the tree is arithmetic on numbers. */
function constantIn(tree: Tree): number {
  if (tree.kind === "constant") return typeof tree.value === "number" ? tree.value : NaN;
  if (tree.kind !== "binary") return NaN;
  return ARITHMETIC[tree.operator]?.apply(constantIn(tree.left), constantIn(tree.right)) ?? NaN;
}

function conversionIn(tree: Tree): Conversion | undefined {
  if (tree.kind === "name") return AS_WRITTEN;
  if (tree.kind !== "binary") return undefined;
  const operator = ARITHMETIC[tree.operator];
  const isLeft = nodesOf(tree.left, "name").length > 0;
  const [inner, constant] = [
    conversionIn(isLeft ? tree.left : tree.right),
    constantIn(isLeft ? tree.right : tree.left),
  ];
  const losesTheCell = constant === 0 && (tree.operator === "*" || tree.operator === "/");
  if (!operator || !inner || !Number.isFinite(constant) || losesTheCell) return undefined;
  return {
    toField: (cell) =>
      isLeft ? operator.apply(inner.toField(cell), constant) : operator.apply(constant, inner.toField(cell)),
    toCell: (value) => inner.toCell(operator[isLeft ? "left" : "right"](value, constant)),
  };
}

/** For a formula that names one column once, and otherwise holds only numbers and `+ - * /`. */
export function invert(formula: string): (Conversion & { readonly name: string }) | undefined {
  const tree = tryParseFormula(formula);
  const [conversion, name] = tree ? [conversionIn(tree), nodesOf(tree, "name")[0]?.name] : [];
  return conversion && name !== undefined ? { ...conversion, name } : undefined;
}
