import { excerpt, type Phrase } from "../messages/phrase";
import { phrase } from "./problems";
import { nearestName } from "../names";
import { compileCall } from "./calls";
import type { DiceSum } from "./dice";
import { FormulaProblem } from "./errors";
import { compileBinary, compileSum } from "./operators";
import { parseFormula } from "./parse";
import type { Tree, TreeOf } from "./tree";

/** TRUE and FALSE are 1 and 0. Text serves comparisons and fields of choices. */
export type Value = number | string;
export type Evaluate<State, Result = Value> = (state: State) => Result;
/** Makes the problem to throw for the place being compiled. */
export type Fault = (reason: Phrase) => FormulaProblem;

/** Connects a formula to whatever it is evaluated over. Names are bound once, when it is compiled. */
export interface Scope<State> {
  bind(name: TreeOf<"name">, fault: Fault): Evaluate<State>;
  /** Without this, dice are refused. */
  roll?(state: State, dice: DiceSum, fault: Fault): number;
  /** Called while compiling, if the formula has dice. */
  noteDice?(): void;
}

/** Turns a tree into closures, so no code is generated and no user text can become code. */
export class Compiler<State> {
  constructor(
    private readonly formula: string,
    readonly scope: Scope<State>,
  ) {}

  value(tree: Tree): Evaluate<State> {
    switch (tree.kind) {
      case "constant": {
        const value = typeof tree.value === "boolean" ? Number(tree.value) : tree.value;
        return () => value;
      }
      case "name":
        return this.scope.bind(tree, this.faultAt(tree));
      case "dice":
        return compileSum(this, tree);
      case "binary":
        return compileBinary(this, tree);
      case "call":
        return compileCall(this, tree);
      default:
        throw this.faultAt(tree)(phrase("unexpectedToken", { found: this.formula.charAt(tree.at - 1) }));
    }
  }

  number(tree: Tree): Evaluate<State, number> {
    const [evaluate, fault] = [this.value(tree), this.faultAt(tree)];
    const isNumber =
      tree.kind === "constant" ? typeof tree.value !== "string" : tree.kind === "binary" || tree.kind === "dice";
    if (isNumber) return evaluate as Evaluate<State, number>;
    return (state) => {
      const value = evaluate(state);
      if (typeof value === "string") throw fault(phrase("textAsNumber", { text: excerpt(value) }));
      return value;
    };
  }

  faultAt({ at }: Tree): Fault {
    return (reason) => new FormulaProblem(this.formula, at, reason);
  }

  finiteAt(tree: Tree): (value: number) => number {
    return (value) => {
      if (Number.isFinite(value)) return value;
      throw this.faultAt(tree)(phrase("notFinite"));
    };
  }
}

export function compileValue<State>(formula: string, scope: Scope<State>): Evaluate<State> {
  return new Compiler(formula, scope).value(parseFormula(formula));
}

/** The result is always finite: anything else throws a `FormulaProblem` with its position. */
export function compileNumber<State>(formula: string, scope: Scope<State>): Evaluate<State, number> {
  return new Compiler(formula, scope).number(parseFormula(formula));
}

export function unknownName(name: string, known: Iterable<string>): Phrase {
  return phrase("unknownName", { name: excerpt(name), nearest: nearestName(name, known) ?? "" });
}
