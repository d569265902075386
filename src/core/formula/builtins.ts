import { atLeast, ceilForgiving, clamp, floorForgiving, nearlyEqual, roundForgiving } from "../tolerance";
import type { Call, Type, Use, Value } from "./bound";
import { cellOfTable, interpolated, listOfTable } from "./lookups";
import { phrase } from "./problems";
import { partOfText, spelt, valueInJson } from "./text";
import type { Comparison } from "./tree";

/** A `test` is a number that stands for true or false. A `result` may become the call's value as it is. */
export type Role = "number" | "test" | "result" | Exclude<Use, "value">;

interface Builtin {
  readonly least: number;
  readonly most: number;
  /** Gives NaN or an infinity where there is no answer. */
  readonly apply?: (...args: number[]) => number;
  /** For a function of text or tables. One that has neither this nor `apply` stops early, and is interpreted apart. */
  readonly give?: (args: readonly Value[], call: Call) => Value;
  /** What `give` gives. */
  readonly type?: Type;
  /** A number, unless this says otherwise. */
  readonly roleOf?: (index: number, count: number) => Role;
  /** For a look-up, whose first argument names a table: the places of those that name its columns. */
  readonly headers?: readonly number[];
}

const MOST_ARGUMENTS = 255;

function roundToDigits(value: number, digits = 0): number {
  const scale = 10 ** Math.abs(Math.trunc(digits));
  return digits < 0 ? roundForgiving(value / scale) * scale : roundForgiving(value * scale) / scale;
}

function toMultiple(round: (value: number) => number): Builtin {
  return { least: 1, most: 2, apply: (value, step = 1) => (step === 0 ? 0 : round(value / step) * step) };
}

/** The result has the divisor's sign, as in Excel. */
function modulo(value: number, divisor: number): number {
  const whole = floorForgiving(value / divisor) * divisor;
  return nearlyEqual(value, whole) ? 0 : value - whole;
}

function logarithm(value: number, base = 10): number {
  return base > 0 ? Math.log10(value) / Math.log10(base) : NaN;
}

/** Excel's own limit. Names that each join the next twice would otherwise fill the memory. */
const LONGEST_TEXT = 32_767;

function joined(args: readonly Value[], { fault }: Call): Value {
  const text = args.map(spelt).join("");
  if (text.length > LONGEST_TEXT) throw fault(phrase("textTooLong", { limit: LONGEST_TEXT }));
  return text;
}

function ofRoles(roles: readonly Role[], type: Type, give: Builtin["give"], headers?: readonly number[]): Builtin {
  return { least: roles.length, most: roles.length, roleOf: (index) => roles[index] ?? "number", type, give, headers };
}

/** The operator is bound as a call of all that it joins. */
export const JOIN = "&";

export const FUNCTIONS: ReadonlyMap<string, Builtin> = new Map<string, Builtin>([
  ["IF", { least: 2, most: 3, roleOf: (index) => (index > 0 ? "result" : "test") }],
  ["IFS", { least: 2, most: MOST_ARGUMENTS - 1, roleOf: (index) => (index % 2 === 1 ? "result" : "test") }],
  [
    "SWITCH",
    {
      least: 3,
      most: MOST_ARGUMENTS - 1,
      roleOf: (index, count) => (index === 0 || (index % 2 === 1 && index < count - 1) ? "key" : "result"),
    },
  ],
  ["CHOOSE", { least: 2, most: MOST_ARGUMENTS, roleOf: (index) => (index > 0 ? "result" : "number") }],
  ["IFERROR", { least: 2, most: 2, roleOf: () => "result" }],
  ["AND", { least: 1, most: MOST_ARGUMENTS, roleOf: () => "test" }],
  ["OR", { least: 1, most: MOST_ARGUMENTS, roleOf: () => "test" }],
  ["NOT", { least: 1, most: 1, apply: (value) => Number(value === 0), roleOf: () => "test" }],
  ["MIN", { least: 1, most: MOST_ARGUMENTS, apply: Math.min }],
  ["MAX", { least: 1, most: MOST_ARGUMENTS, apply: Math.max }],
  ["ABS", { least: 1, most: 1, apply: Math.abs }],
  ["SQRT", { least: 1, most: 1, apply: Math.sqrt }],
  ["LN", { least: 1, most: 1, apply: Math.log }],
  ["LOG", { least: 1, most: 2, apply: logarithm }],
  ["POWER", { least: 2, most: 2, apply: (base, power) => (base === 0 && power === 0 ? NaN : base ** power) }],
  ["EXP", { least: 1, most: 1, apply: Math.exp }],
  ["ROUND", { least: 1, most: 2, apply: roundToDigits }],
  ["INT", { least: 1, most: 1, apply: floorForgiving }],
  ["FLOOR", toMultiple(floorForgiving)],
  ["CEILING", toMultiple(ceilForgiving)],
  ["MOD", { least: 2, most: 2, apply: modulo }],
  ["CLAMP", { least: 3, most: 3, apply: (value, low, high) => (low > high ? NaN : clamp(value, low, high)) }],
  ["TABLE", ofRoles(["text", "key", "text"], "any", cellOfTable, [2])],
  ["INTERPOLATE", ofRoles(["text", "number", "text"], "number", interpolated, [2])],
  ["LIST", ofRoles(["text", "text", "key", "text"], "text", listOfTable, [1, 3])],
  ["SPLIT", ofRoles(["text", "text", "number"], "any", partOfText)],
  ["JSON", ofRoles(["text", "text"], "any", valueInJson)],
  [JOIN, { least: 2, most: Infinity, roleOf: () => "key", type: "text", give: joined }],
]);

export const COMPARISONS: Readonly<Record<Comparison, (a: number, b: number) => boolean>> = {
  "=": nearlyEqual,
  "<>": (a, b) => !nearlyEqual(a, b),
  "<": (a, b) => !atLeast(a, b),
  "<=": (a, b) => atLeast(b, a),
  ">": (a, b) => !atLeast(b, a),
  ">=": atLeast,
};
