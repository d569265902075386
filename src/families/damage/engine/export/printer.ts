// A bound formula as portable code.
import {
  operandsOf,
  type Dice,
  type Expression,
  type Formula,
  type Link,
  type Type,
} from "../../../../core/formula/bound";
import { JOIN } from "../../../../core/formula/builtins";
import { faultAt } from "../../../../core/formula/errors";
import { Problem } from "../../../../core/messages/problem";
import type { Listing } from "./listing";
import { badInput, LIMITS, phrase } from "./problems";
import { ExportedTables } from "./tables";

/** Something that exported code has a variable for. */
export interface Name {
  readonly identifier: string;
  readonly type: Type;
  /** Whether the variable holds a function that works the value out, since it may fail or roll where it is not needed. */
  isLazy: boolean;
}

/** How tightly code binds, loosest first. */
const CHOICE = 0;
const OR = 1;
const AND = 2;
const TEST = 3;
const SUM = 4;
const PRODUCT = 5;
const SIGNED = 6;
const ATOM = 7;

interface Code {
  readonly text: string;
  readonly type: Type | "boolean";
  readonly level: number;
  /** Whether it may have overflowed unnoticed. */
  readonly isUnchecked?: boolean;
}

const within = ({ text, level }: Code, least: number): string => (level < least ? `(${text})` : text);

function called(helper: string, args: readonly Code[], type: Code["type"] = "number"): Code {
  return { text: `${helper}(${args.map(({ text }) => text).join(", ")})`, type, level: ATOM };
}

function number(value: number): Code {
  return { text: String(value), type: "number", level: value < 0 ? SIGNED : ATOM };
}

const failing = (reason: string): Code => ({ text: `fail("${reason}")`, type: "number", level: ATOM });
const negated = (test: Code): Code => ({ text: `!${within(test, ATOM)}`, type: "boolean", level: SIGNED });

/** TRUE and FALSE as 1 and 0. */
function asValue(code: Code): Code {
  return code.type === "boolean" ? { text: `${within(code, AND)} ? 1 : 0`, type: "number", level: CHOICE } : code;
}

function checked(code: Code): Code {
  return code.isUnchecked ? called("finite", [code]) : asValue(code);
}

function asTest(code: Code): Code {
  if (code.type === "boolean") return code;
  // Even where it cannot have overflowed, since TypeScript refuses to compare a literal 3 with 0.
  return { text: `finite(${code.text}) !== 0`, type: "boolean", level: TEST };
}

/** C# wants both branches of a choice to have one type. */
function asType(code: Code, type: Type): Code {
  if (type === "number" || code.type === "any") return asValue(code);
  const text = `(Value)${within(checked(code), ATOM)}`;
  return { text, type: "any", level: SIGNED };
}

/** The result of the first test that holds, or else `otherwise`. */
function chosen(cases: readonly (readonly [test: Code, result: Code])[], otherwise: Code, type: Type): Code {
  const results = [...cases.map(([, result]) => result), otherwise].map((result) => asType(result, type));
  const branches = cases.map(([test], at) => `${within(test, AND)} ? ${within(results[at] as Code, OR)} : `);
  const last = results.at(-1) as Code;
  const isUnchecked = results.some((result) => result.isUnchecked);
  return cases.length === 0 ? last : { text: branches.join("") + last.text, type, level: CHOICE, isUnchecked };
}

/** As a balanced tree, since Lua limits how deeply calls nest. */
function paired(helper: string, args: readonly Code[], type: Type): Code {
  const half = Math.ceil(args.length / 2);
  if (args.length === 1) return checked(args[0] as Code);
  const side = (some: readonly Code[]): Code => (some.length === 1 ? (some[0] as Code) : paired(helper, some, type));
  return called(helper, [side(args.slice(0, half)), side(args.slice(half))], type);
}

function compared(left: Code, right: Code): Code {
  const [a, b] = [asValue(left), asValue(right)];
  const areNumbers = a.type === "number" && b.type === "number";
  return areNumbers ? called("equal", [a, b], "boolean") : called("same", [checked(a), checked(b)], "boolean");
}

const ORDERINGS: Readonly<Record<string, string>> = { "<": "less", "<=": "atMost", ">": "greater", ">=": "atLeast" };

function linked(sofar: Code, { operator, operand }: Link, given: Code): Code {
  const [left, right, ordering] = [asValue(sofar), asValue(given), ORDERINGS[operator]];
  const fixed = operand.kind === "constant" ? operand.value : undefined;
  if (operator === "=") return compared(left, right);
  if (operator === "<>") return negated(compared(left, right));
  if (ordering) return called(ordering, [left, right], "boolean");
  if (operator === "^") return called("power", [left, right]);
  if (operator === "*" && fixed === -1) return { ...left, text: `-${within(left, ATOM)}`, level: SIGNED };
  if (operator === "+" && left.text === "0") return right;
  const level = operator === "+" || operator === "-" ? SUM : PRODUCT;
  const second = operator === "/" && !fixed ? called("divisor", [right]) : right;
  const text = `${within(left, level)} ${operator} ${within(second, level + 1)}`;
  return { text, type: "number", level, isUnchecked: true };
}

function rolled(dice: readonly Dice[]): Code {
  const terms = dice.map(({ count, sides, sign }) => `${sign < 0 ? "-" : "+"} dice(${count}, ${sides}, random)`);
  const text = terms.join(" ").replace(/^\+ /, "").replace(/^- /, "-");
  return { text, type: "number", level: dice.length === 1 && dice[0]?.sign === 1 ? ATOM : SUM };
}

const checkedCall =
  (helper: string) =>
  (args: readonly Code[]): Code =>
    called("finite", [called(helper, args)]);
const byArity =
  (one: string, two: string) =>
  (args: readonly Code[]): Code =>
    called(args.length === 1 ? one : two, args);

/** The functions that work out all of their arguments. */
const PLAIN: Readonly<Record<string, (args: readonly Code[]) => Code>> = {
  MIN: (args) => paired("min", args, "number"),
  MAX: (args) => paired("max", args, "number"),
  ABS: (args) => ({ ...called("Math.abs", args), isUnchecked: args[0]?.isUnchecked }),
  SQRT: checkedCall("Math.sqrt"),
  LN: checkedCall("Math.log"),
  LOG: (args) => called("logarithm", [...args, number(10)].slice(0, 2)),
  POWER: (args) => called("strictPower", args),
  EXP: (args) => called("exponential", args),
  ROUND: byArity("roundHalfUp", "roundToDigits"),
  INT: (args) => called("roundDown", args),
  FLOOR: byArity("roundDown", "downToMultiple"),
  CEILING: byArity("roundUp", "upToMultiple"),
  MOD: (args) => called("modulo", args),
  CLAMP: (args) => called("clamp", args),
  SPLIT: (args) => called("split", args.map(checked), "any"),
  [JOIN]: (args) => paired("join", args, "text"),
};

const LOOKUPS: Readonly<Record<string, string>> = { TABLE: "lookUp", LIST: "listOf", INTERPOLATE: "interpolate" };
/** They work out their first argument, and the others only if these are reached. */
const STOP_EARLY = ["IF", "IFS", "SWITCH", "CHOOSE", "AND", "OR"];

/** The inputs that a formula reads whichever way its conditions go, and whose failure nothing catches. */
export function certainInputs<Input>({ root, inputs }: Pick<Formula<Input>, "root" | "inputs">): Input[] {
  const inputsIn = (expression: Expression): Input[] => {
    if (expression.kind === "input") return [inputs[expression.slot] as Input];
    const name = expression.kind === "call" ? expression.name : "";
    const reached = name === "IFERROR" ? 0 : STOP_EARLY.includes(name) ? 1 : undefined;
    return operandsOf(expression).slice(0, reached).flatMap(inputsIn);
  };
  return inputsIn(root);
}

function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((item, at) => (at % 2 === 1 ? [[items[at - 1] as Item, item] as [Item, Item]] : []));
}

function depthOf(code: string): number {
  let [depth, deepest] = [0, 0];
  for (const sign of code) deepest = Math.max(deepest, (depth += Number(sign === "(") - Number(sign === ")")));
  return deepest;
}

export const read = ({ identifier, isLazy }: Name): string => (isLazy ? `${identifier}()` : identifier);

export class Printer {
  readonly tables: ExportedTables;
  private hoisted: string[] = [];
  private variableCount = 0;

  constructor(readonly listing: Listing) {
    this.tables = new ExportedTables(listing);
  }

  /** The line that `write` gives, after any that its formulas need before it. */
  lines(write: () => string): string[] {
    const line = write();
    const lines = [...this.hoisted.splice(0), line];
    if (lines.some((each) => depthOf(each) > LIMITS.depth)) throw badInput("tooLargeToExport", LIMITS);
    return lines;
  }

  declaration({ identifier, isLazy }: Name, value: string): string {
    if (++this.variableCount > LIMITS.names) throw badInput("tooLargeToExport", LIMITS);
    return `const ${identifier} = ${isLazy ? `once(() => {{ ${value} }})` : value};`;
  }

  /** For a helper to take, which checks it. */
  argument(formula: Formula<Name>): string {
    return asValue(this.code(formula.root, formula)).text;
  }

  /** To stand after `??` or in a sum. */
  term(formula: Formula<Name>): string {
    return within(asValue(this.code(formula.root, formula)), SUM);
  }

  value(formula: Formula<Name>): string {
    return checked(this.code(formula.root, formula)).text;
  }

  private code(expression: Expression, formula: Formula<Name>): Code {
    const code = (operand: Expression): Code => this.code(operand, formula);
    switch (expression.kind) {
      case "constant": {
        const { value } = expression;
        return typeof value === "number"
          ? number(value)
          : { text: this.listing.literal(value), type: "text", level: ATOM };
      }
      case "input": {
        const name = formula.inputs[expression.slot] as Name;
        return { text: read(name), type: name.type, level: ATOM };
      }
      case "dice":
        return rolled(expression.dice);
      case "number":
        return called("toNumber", [code(expression.of)]);
      case "chain":
        return expression.links.reduce((left, link) => linked(left, link, code(link.operand)), code(expression.first));
      case "call":
        return this.call(expression, formula);
      case "failure":
        throw new Problem(expression.failure);
      case "part":
        throw new Error("A part is exported as a name of its own");
    }
  }

  private call(call: Extract<Expression, { kind: "call" }>, formula: Formula<Name>): Code {
    const { name, type } = call;
    const [fault, lookUp] = [faultAt(formula.text, call.at, formula.subject), LOOKUPS[name]];
    if (name === "JSON") throw fault(phrase("jsonNotExported"));
    const args = call.args.slice(lookUp ? -2 : 0).map((arg) => this.code(arg, formula));
    if (!lookUp) return PLAIN[name]?.(args.map(asValue)) ?? this.branching(name, args, type);
    const data: Code = { text: this.tables.dataFor(call, fault), type: "any", level: ATOM };
    return { ...called(lookUp, [data, ...args.map(asValue)], type), isUnchecked: name === "INTERPOLATE" };
  }

  private branching(name: string, args: readonly Code[], type: Type): Code {
    const [first, ...rest] = args as [Code, ...Code[]];
    switch (name) {
      case "NOT":
        return negated(asTest(first));
      case "AND":
      case "OR": {
        const [operator, level] = name === "AND" ? [" && ", AND] : [" || ", OR];
        return { text: args.map((arg) => within(asTest(arg), TEST)).join(operator), type: "boolean", level };
      }
      case "IF":
        return chosen([[asTest(first), rest[0] as Code]], rest[1] ?? number(0), type);
      case "IFS": {
        const cases = pairsOf(args);
        const otherwise = cases.at(-1)?.[0].text === "1" ? cases.pop()?.[1] : undefined;
        const tested = cases.map(([test, result]) => [asTest(test), result] as const);
        return chosen(tested, otherwise ?? failing("no condition of IFS holds"), type);
      }
      case "SWITCH": {
        const subject = this.named(checked(first), "subject");
        const cases = pairsOf(rest).map(([value, result]) => [compared(subject, value), result] as const);
        return chosen(
          cases,
          rest.length % 2 === 1 ? (rest.at(-1) as Code) : failing("no case of SWITCH matches"),
          type,
        );
      }
      case "CHOOSE": {
        const { text } = this.named(called("roundDown", [asValue(first)]), "option");
        const isAt = (at: number): Code => ({ text: `${text} === ${at + 1}`, type: "boolean", level: TEST });
        const cases = rest.map((result, at) => [isAt(at), result] as const);
        return chosen(cases, failing("CHOOSE has no such option"), type);
      }
      case "IFERROR": {
        const tries = args.map((arg) => ({ ...arg, text: `() => {{ ${checked(asType(arg, type)).text} }}` }));
        return called("ifError", tries, type);
      }
      default:
        throw new Error(`${name} has no export`);
    }
  }

  /** For a value that is compared several times. */
  private named(code: Code, wanted: string): Code {
    if (code.level === ATOM && !/\(./.test(code.text.replace(/\(\)$/, ""))) return code;
    const name = { identifier: this.listing.variable(wanted), type: code.type as Type, isLazy: true };
    this.hoisted.push(this.declaration(name, code.text));
    return { text: read(name), type: code.type, level: ATOM };
  }
}
