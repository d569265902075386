import type { Param } from "../messages/phrase";
import type { Failure } from "../messages/problem";
import type { Fault } from "./errors";
import type { LookupTable } from "./given";
import type { Comparison } from "./tree";

/** TRUE and FALSE are 1 and 0. Text serves comparisons and fields of choices. */
export type Value = number | string;
/** `any` is known only when the formula is worked out, as for a column that holds both numbers and words. */
export type Type = "number" | "text" | "any";
/**
 * How a name is used, which decides whether the text of its cell is worked out. For a `value` it is. For a `key` it is only
 * if it names something, so that `1-1` and `007` stay. A column that is wanted as `text` never is.
 */
export type Use = "value" | "key" | "text";

/** What a function of text or tables is given besides its arguments. */
export interface Call {
  readonly tables: readonly LookupTable[];
  readonly fault: Fault;
  /** An argument's value for a message, with the cell that it came from if that is known. */
  readonly shown: (index: number, value: Value) => Param;
}

/** One step of a chain, which applies its operator to the value so far. `at` is a position in the formula's text. */
export interface Link {
  readonly operator: "+" | "-" | "*" | "/" | "^" | Comparison;
  readonly operand: Expression;
  readonly at: number;
}

/** Wherever a number is needed, the operand has that type, so only a `number` node ever checks one. */
export type Expression = { readonly type: Type; readonly at: number } & (
  | { readonly kind: "constant"; readonly value: Value }
  /** A name that has no value, such as a cell that holds an error. It fails only if it is reached. */
  | { readonly kind: "failure"; readonly failure: Failure }
  | { readonly kind: "input"; readonly slot: number }
  | { readonly kind: "part"; readonly slot: number }
  /** The dice of one sum, which are rolled as one. That keeps `8d6+4d8+3d10` to 96 cases instead of 33,292. */
  | { readonly kind: "dice"; readonly dice: readonly Dice[] }
  /** Flat, since a formula may hold thousands of operators, and a tree that deep would exhaust the stack. */
  | { readonly kind: "chain"; readonly first: Expression; readonly links: readonly Link[] }
  /** Its name is among `FUNCTIONS`, and the number of its arguments has been checked. A look-up holds its tables. */
  | {
      readonly kind: "call";
      readonly name: string;
      readonly args: readonly Expression[];
      readonly tables?: readonly LookupTable[];
    }
  | { readonly kind: "number"; readonly of: Expression }
);

export interface Dice {
  readonly count: number;
  readonly sides: number;
  /** -1 if they are subtracted. */
  readonly sign: number;
}

/** A text with its expression. A fault in it is blamed on `subject`, or else left for the caller to blame. */
interface Written {
  readonly text: string;
  readonly subject: Param | undefined;
  readonly root: Expression;
}

/** A name of the user's own that stands for a formula. It has one value each time that the whole is worked out. */
export interface Part extends Written {
  readonly name: string;
}

/**
 * A formula whose names have all been resolved: to constants, to parts, or to numbered inputs that its user supplies.
 * It is plain data if its inputs are, so it can go to a worker, be interpreted, or be written out as code.
 */
export interface Formula<Input> extends Written {
  readonly inputs: readonly Input[];
  /** Each reads only those before it. */
  readonly parts: readonly Part[];
  /** All that it and its parts use, by `nameKey`. */
  readonly names: readonly string[];
  readonly hasDice: boolean;
}

export function operandsOf(expression: Expression): readonly Expression[] {
  if (expression.kind === "chain") return [expression.first, ...expression.links.map(({ operand }) => operand)];
  if (expression.kind === "number") return [expression.of];
  return expression.kind === "call" ? expression.args : [];
}
