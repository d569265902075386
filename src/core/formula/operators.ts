import { phrase } from "./problems";
import { nameKey } from "../names";
import { atLeast } from "../tolerance";
import { COMPARISONS } from "./builtins";
import type { Compiler, Evaluate, Fault, Value } from "./compile";
import { MOST_DICE, MOST_TOTALS, NO_DICE, withDie } from "./dice";
import type { Comparison, Tree, TreeOf } from "./tree";

const MOST_DICE_WORK = 2e7;

interface Term {
  readonly tree: Tree;
  readonly sign: number;
}

/** The terms of a chain of additions and subtractions. */
function termsOf(sum: Tree): Term[] {
  const terms: Term[] = [];
  let tree = sum;
  for (; tree.kind === "binary" && (tree.operator === "+" || tree.operator === "-"); tree = tree.left) {
    terms.push({ tree: tree.right, sign: tree.operator === "+" ? 1 : -1 });
  }
  return [{ tree, sign: 1 }, ...terms.reverse()];
}

/** Each is spelt out, so that the engine can inline it. */
function comparedWith<State>(
  left: Evaluate<State, number>,
  operator: Comparison,
  bound: number,
): Evaluate<State, number> {
  if (operator === "<") return (state) => (atLeast(left(state), bound) ? 0 : 1);
  if (operator === "<=") return (state) => (atLeast(bound, left(state)) ? 1 : 0);
  if (operator === ">") return (state) => (atLeast(bound, left(state)) ? 0 : 1);
  return (state) => (atLeast(left(state), bound) ? 1 : 0);
}

export function compileBinary<State>(compiler: Compiler<State>, tree: TreeOf<"binary">): Evaluate<State, number> {
  const { operator } = tree;
  if (operator === "+" || operator === "-") return compileSum(compiler, tree);
  if (operator in COMPARISONS) return compileComparison(compiler, tree, operator as Comparison);
  // By a loop, since a formula may chain thousands of these, and recursion would come near the end of the stack.
  const chain = [tree];
  let first = tree.left;
  for (; first.kind === "binary" && "*/^".includes(first.operator); first = first.left) chain.push(first);
  return chain.reduceRight((left, link) => compileProduct(compiler, left, link), compiler.number(first));
}

function compileProduct<State>(
  compiler: Compiler<State>,
  left: Evaluate<State, number>,
  tree: TreeOf<"binary">,
): Evaluate<State, number> {
  const [right, finite] = [compiler.number(tree.right), compiler.finiteAt(tree)];
  if (tree.operator === "*") return (state) => finite(left(state) * right(state));
  if (tree.operator === "^") return (state) => finite(left(state) ** right(state));
  return (state) => {
    const dividend = left(state);
    const divisor = right(state);
    if (divisor === 0) throw compiler.faultAt(tree)(phrase("dividesByZero"));
    return finite(dividend / divisor);
  };
}

function compileComparison<State>(
  compiler: Compiler<State>,
  tree: TreeOf<"binary">,
  operator: Comparison,
): Evaluate<State, number> {
  const holds = COMPARISONS[operator];
  if (operator !== "=" && operator !== "<>") {
    const [left, right] = [compiler.number(tree.left), compiler.number(tree.right)];
    const bound = tree.right.kind === "constant" && tree.right.value;
    if (typeof bound === "number") return comparedWith(left, operator, bound);
    return (state) => Number(holds(left(state), right(state)));
  }
  const [left, right] = [compiler.value(tree.left), compiler.value(tree.right)];
  // A blank reads as 0, and must still equal "".
  const asText = (value: Value): string => (value === 0 ? "" : nameKey(String(value)));
  return (state) => {
    const a = left(state);
    const b = right(state);
    if (typeof a === "number" && typeof b === "number") return Number(holds(a, b));
    return Number((asText(a) === asText(b)) === (operator === "="));
  };
}

export function compileSum<State>(compiler: Compiler<State>, tree: Tree): Evaluate<State, number> {
  const terms = termsOf(tree);
  const dice = terms.filter((term) => term.tree.kind === "dice");
  const parts = terms
    .filter((term) => term.tree.kind !== "dice")
    .map(({ tree: part, sign }) => ({ evaluate: compiler.number(part), sign }));
  if (dice[0]) parts.push({ evaluate: compileDice(compiler, dice, compiler.faultAt(dice[0].tree)), sign: 1 });
  const finite = compiler.finiteAt(tree);
  return (state) => {
    let total = 0;
    for (const part of parts) total += part.sign * part.evaluate(state);
    return finite(total);
  };
}

/** The dice of one sum are rolled as one, which keeps `8d6+4d8+3d10` to 96 cases instead of 33,292. */
function compileDice<State>(compiler: Compiler<State>, terms: readonly Term[], fault: Fault): Evaluate<State, number> {
  const { scope } = compiler;
  const roll = scope.roll?.bind(scope);
  if (!roll) throw fault(phrase("noDiceHere"));
  scope.noteDice?.();
  let [pool, work] = [NO_DICE, 0];
  for (const { tree, sign } of terms) {
    const { count, sides } = tree as TreeOf<"dice">;
    const totals = pool.chances.length + count * (sides - 1);
    // Adding a die costs its sides times the totals so far.
    work += (count * sides * (pool.chances.length + totals - (sides - 1))) / 2;
    if (sides < 1 || count > MOST_DICE || totals > MOST_TOTALS || work > MOST_DICE_WORK) {
      throw compiler.faultAt(tree)(phrase("badDice", { dice: MOST_DICE, totals: MOST_TOTALS }));
    }
    for (let die = 0; die < count; die++) pool = withDie(pool, sides, sign);
  }
  return (state) => roll(state, pool, fault);
}
