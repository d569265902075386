import { excerpt } from "../messages/phrase";
import { phrase } from "./problems";
import { BUILTINS } from "./builtins";
import type { Compiler, Evaluate } from "./compile";
import type { TreeOf } from "./tree";

/** The functions that stop early, and so are not among `BUILTINS`. */
const CONTROL_ARITY = new Map([
  ["IF", { least: 2, most: 3 }],
  ["IFS", { least: 2, most: 254 }],
  ["AND", { least: 1, most: 255 }],
  ["OR", { least: 1, most: 255 }],
]);
const FORMULA_FUNCTIONS: readonly string[] = [...CONTROL_ARITY.keys(), ...BUILTINS.keys()];

export function compileCall<State>(compiler: Compiler<State>, tree: TreeOf<"call">): Evaluate<State> {
  const { name, args } = tree;
  const [builtin, fault] = [BUILTINS.get(name), compiler.faultAt(tree)];
  const arity = builtin ?? CONTROL_ARITY.get(name);
  if (!arity) throw fault(phrase("unknownFunction", { name: excerpt(name), known: FORMULA_FUNCTIONS }));
  if (args.length < arity.least || args.length > arity.most || (name === "IFS" && args.length % 2 === 1)) {
    const wanted = name === "IFS" ? "2, 4, 6…" : [...new Set([arity.least, arity.most])].join("–");
    throw fault(phrase("wrongArity", { name, count: args.length, wanted }));
  }
  if (name === "IF" || name === "IFS") return compileChoice(compiler, tree);
  const operands = args.map((arg) => compiler.number(arg));
  if (!builtin) {
    const test = name === "AND" ? "every" : "some";
    return (state) => Number(operands[test]((operand) => operand(state) !== 0));
  }
  const [finite, [first, second]] = [compiler.finiteAt(tree), operands];
  // The common arities are spelt out so that a simulator's loop allocates nothing.
  if (first && !second) return (state) => finite(builtin.apply(first(state)));
  if (first && second && args.length === 2) return (state) => finite(builtin.apply(first(state), second(state)));
  return (state) => finite(builtin.apply(...operands.map((operand) => operand(state))));
}

function compileChoice<State>(compiler: Compiler<State>, tree: TreeOf<"call">): Evaluate<State> {
  const branches = tree.args.flatMap((result, index) => {
    const condition = tree.args[index - 1];
    return condition && index % 2 === 1 ? [{ holds: compiler.number(condition), result: compiler.value(result) }] : [];
  });
  const otherwise =
    tree.name === "IF" ? compiler.value(tree.args[2] ?? { kind: "constant", value: 0, at: 0 }) : undefined;
  return (state) => {
    for (const { holds, result } of branches) if (holds(state) !== 0) return result(state);
    if (!otherwise) throw compiler.faultAt(tree)(phrase("noConditionHolds"));
    return otherwise(state);
  };
}
