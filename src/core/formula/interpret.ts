import { numberInText } from "../fields/numbers";
import { excerpt, type Param } from "../messages/phrase";
import { Problem } from "../messages/problem";
import { nameKey } from "../names";
import { atLeast, floorForgiving, nearlyEqual } from "../tolerance";
import { operandsOf, type Call, type Expression, type Formula, type Link, type Part, type Value } from "./bound";
import { FUNCTIONS } from "./builtins";
import { sumOfDice, type DiceSum } from "./dice";
import { faultAt, FormulaProblem, isOfValues, type Fault } from "./errors";
import { phrase } from "./problems";
import { spelt } from "./text";

export type Evaluate<State, Result = Value> = (state: State) => Result;
type Numeric<State> = Evaluate<State, number>;

/** Supplies a formula's inputs and dice from a state. Each method is called once for each mention, before any use. */
export interface Reader<Input, State> {
  input(input: Input, fault: Fault): Evaluate<State>;
  /** The cell that an input has just been read from, for messages. */
  subject?(input: Input): Param | undefined;
  /** Needed unless the scope refuses dice. */
  dice?(dice: DiceSum, fault: Fault): Numeric<State>;
  /** For a part whose value is shared beyond one formula. `interpretWith` gives the part's own formula. */
  part?(part: Part, interpretWith: (reader: Reader<Input, State>) => Evaluate<State>): Evaluate<State>;
}

/** A blank reads as 0, and must still equal "". */
export function areEqual(a: Value, b: Value): boolean {
  if (typeof a === "number" && typeof b === "number") return nearlyEqual(a, b);
  if (typeof a !== typeof b) {
    const [text, number] = (typeof a === "string" ? [a, b] : [b, a]) as [string, number];
    return text.trim() === "" ? number === 0 : nearlyEqual(numberInText(text)?.value ?? NaN, number);
  }
  return nameKey(String(a)) === nameKey(String(b));
}

export function finite(value: number, fault: Fault): number {
  if (Number.isFinite(value)) return value;
  throw fault(phrase("notFinite"));
}

export function quotient(dividend: number, divisor: number, fault: Fault): number {
  if (divisor === 0) throw fault(phrase("dividesByZero"));
  return finite(dividend / divisor, fault);
}

/** Each is spelt out, so that the engine can inline it, and a constant on the right costs no call. */
function linked<State>(left: Numeric<State>, link: Link, right: Numeric<State>, fault: Fault): Numeric<State> {
  const fixed = link.operand.kind === "constant" ? (link.operand.value as number) : undefined;
  switch (link.operator) {
    case "+":
      return (state) => finite(left(state) + (fixed ?? right(state)), fault);
    case "-":
      return (state) => finite(left(state) - (fixed ?? right(state)), fault);
    case "*":
      return (state) => finite(left(state) * (fixed ?? right(state)), fault);
    case "^":
      return (state) => finite(left(state) ** (fixed ?? right(state)), fault);
    case "/":
      return (state) => quotient(left(state), fixed ?? right(state), fault);
    case "=":
      return (state) => (areEqual(left(state), fixed ?? right(state)) ? 1 : 0);
    case "<>":
      return (state) => (areEqual(left(state), fixed ?? right(state)) ? 0 : 1);
    case "<":
      return (state) => (atLeast(left(state), fixed ?? right(state)) ? 0 : 1);
    case ">=":
      return (state) => (atLeast(left(state), fixed ?? right(state)) ? 1 : 0);
    case ">":
      return (state) => (atLeast(-left(state), -(fixed ?? right(state))) ? 0 : 1);
    case "<=":
      return (state) => (atLeast(-left(state), -(fixed ?? right(state))) ? 1 : 0);
  }
}

function isErrorValue(thrown: unknown): boolean {
  if (thrown instanceof FormulaProblem) return isOfValues(thrown.reason);
  return thrown instanceof Problem && thrown.phrase.code === "holdsError";
}

function switched<State>([subject, ...rest]: readonly Evaluate<State>[], { fault, shown }: Call): Evaluate<State> {
  return (state) => {
    const value = subject?.(state) ?? 0;
    let at = 0;
    while (at + 1 < rest.length && !areEqual(value, rest[at]?.(state) ?? 0)) at += 2;
    const result = rest[at + 1] ?? rest[at];
    if (!result) throw fault(phrase("noCaseMatches", { value: shown(0, value) }));
    return result(state);
  };
}

function called<State>(name: string, args: readonly Numeric<State>[], call: Call): Evaluate<State> {
  const [first, second, third] = args as [Numeric<State>, Numeric<State>, Numeric<State> | undefined];
  const [{ apply, give } = {}, { fault }] = [FUNCTIONS.get(name), call];
  // The common arities are spelt out so that a simulator's loop allocates nothing.
  if (apply && args.length === 1) return (state) => finite(apply(first(state)), fault);
  if (apply && args.length === 2) return (state) => finite(apply(first(state), second(state)), fault);
  if (apply) return (state) => finite(apply(...args.map((arg) => arg(state))), fault);
  if (give)
    return (state) =>
      give(
        args.map((arg) => arg(state)),
        call,
      );
  if (name === "SWITCH") return switched(args, call);
  if (name === "CHOOSE") {
    return (state) => {
      const index = floorForgiving(first(state));
      const option = index > 0 ? args[index] : undefined;
      if (!option) throw fault(phrase("noSuchOption", { count: args.length - 1, value: call.shown(0, index) }));
      return option(state);
    };
  }
  if (name === "IFERROR") {
    return (state) => {
      try {
        return first(state);
      } catch (thrown) {
        if (!isErrorValue(thrown)) throw thrown;
        return second(state);
      }
    };
  }
  if (name === "AND") return (state) => Number(args.every((arg) => arg(state) !== 0));
  if (name === "OR") return (state) => Number(args.some((arg) => arg(state) !== 0));
  if (name === "IF") return (state) => (first(state) !== 0 ? second(state) : third ? third(state) : 0);
  return (state) => {
    for (let at = 0; at < args.length; at += 2) if (args[at]?.(state) !== 0) return args[at + 1]?.(state) ?? 0;
    throw fault(phrase("noConditionHolds"));
  };
}

const MOST_CELLS_SHOWN = 3;

function shownWith(given: Value, cells: readonly Param[]): Param {
  const value = typeof given === "number" ? spelt(given) : phrase("quotedValue", { text: excerpt(given) });
  return cells.length === 0 ? value : phrase("valueFrom", { value, cells: cells.slice(0, MOST_CELLS_SHOWN) });
}

/** One text of a formula, its own or a part's, with the interpreter's means to work out any piece of it. */
export interface Site<State> {
  readonly text: string;
  /** Whose inputs it reads. A part may have a reader of its own. */
  readonly reader: unknown;
  closureOf(expression: Expression): Evaluate<State>;
  faultAt(position: number): Fault;
}

/** Turns a formula into closures, which every host allows. `build` may make each of its texts another way. */
export function interpretValue<Input, State>(
  formula: Formula<Input>,
  reader: Reader<Input, State>,
  build?: (root: Expression, site: Site<State>) => Evaluate<State>,
): Evaluate<State> {
  const parts: Evaluate<State>[] = [];
  let evaluation = 0;

  const oncePerEvaluation = (evaluate: Evaluate<State>): Evaluate<State> => {
    let [value, keptFor]: [Value, number] = [0, -1];
    return (state) => {
      if (keptFor !== evaluation) value = evaluate(state);
      keptFor = evaluation;
      return value;
    };
  };

  const closureOf = ({ text, subject, root }: Part | Formula<Input>, from: Reader<Input, State>): Evaluate<State> => {
    // The binder has seen to the types, so an operand is a number wherever one is needed.
    const numeric = (expression: Expression): Numeric<State> => value(expression) as Numeric<State>;
    const cellsIn = (expression: Expression | undefined): Param[] => {
      if (expression?.kind !== "input") return expression ? operandsOf(expression).flatMap(cellsIn) : [];
      const cell = from.subject?.(formula.inputs[expression.slot] as Input);
      return cell === undefined ? [] : [cell];
    };
    const value = (expression: Expression): Evaluate<State> => {
      const fault = faultAt(text, expression.at, subject);
      switch (expression.kind) {
        case "constant": {
          const fixed = expression.value;
          return () => fixed;
        }
        case "failure":
          return () => {
            throw new Problem(expression.failure);
          };
        case "input":
          return from.input(formula.inputs[expression.slot] as Input, fault);
        case "part":
          return parts[expression.slot] as Evaluate<State>;
        case "dice":
          if (!from.dice) throw fault(phrase("noDiceHere"));
          return from.dice(sumOfDice(expression.dice), fault);
        case "call": {
          const { name, args, tables = [] } = expression;
          const shown: Call["shown"] = (index, given) => shownWith(given, cellsIn(args[index]));
          return called(name, args.map(numeric), { tables, fault, shown });
        }
        case "chain":
          return expression.links.reduce(
            (left, link) => linked(left, link, numeric(link.operand), faultAt(text, link.at, subject)),
            numeric(expression.first),
          );
        case "number": {
          const evaluate = value(expression.of);
          return (state) => {
            const result = evaluate(state);
            if (typeof result === "number") return result;
            const number = result === "" ? 0 : numberInText(result, "seconds")?.value;
            if (number === undefined) throw fault(phrase("textAsNumber", { text: excerpt(result) }));
            return number;
          };
        }
      }
    };
    return (
      build?.(root, { text, reader: from, closureOf: value, faultAt: (at) => faultAt(text, at, subject) }) ??
      value(root)
    );
  };

  for (const part of formula.parts) {
    parts.push(reader.part?.(part, (from) => closureOf(part, from)) ?? oncePerEvaluation(closureOf(part, reader)));
  }
  const whole = closureOf(formula, reader);
  return parts.length === 0 ? whole : (state) => (evaluation++, whole(state));
}

/** For a formula that was bound as a number. The result is always finite: anything else throws a `FormulaProblem`. */
export function interpret<Input, State>(formula: Formula<Input>, reader: Reader<Input, State>): Numeric<State> {
  return interpretValue(formula, reader) as Numeric<State>;
}
