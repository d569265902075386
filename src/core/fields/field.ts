import type { Text } from "../messages/catalog";

/** No header binds to a field of `run` or `other`. */
export type Group =
  "hit" | "rolls" | "penetration" | "target" | "rule" | "time" | "dot" | "item" | "fight" | "run" | "other";

/** A `chance` or share runs from 0 to 1; a `multiplier` may pass 1; a `count` is whole. */
export type Quantity = "number" | "chance" | "multiplier" | "seconds" | "count";

/** The `min` of a field that may be any positive number. */
export const ABOVE_ZERO = 1e-9;

/** In seconds. */
export const SHORTEST_TIME = 1e-6;

interface Common {
  readonly name: string;
  readonly label: Text;
  readonly group: Group;
  /** Other headers and setting names that mean this field. Once released, the list never grows. */
  readonly aliases: readonly string[];
  /** Further headers that surely mean it. They are no names of settings, so this list may grow. */
  readonly headers?: readonly string[];
  /** Headers that may mean it, and are asked about where nothing else gives it. */
  readonly resembles?: readonly string[];
  /** Only a column or a mapping gives it, and only where the designer's formulas have no use of their own for the name. */
  readonly yieldsName?: boolean;
  /** Numbers the fields, so that a reader can keep their values in an array. */
  readonly index: number;
}

export interface NumberField extends Common {
  readonly kind: "number";
  readonly quantity: Quantity;
  readonly min: number;
  readonly max: number;
  /** Without one, the field is unset until it is given. */
  readonly default?: number;
  /**
   * `zero`: 0 and a blank are both 0. `unset`: both mean "not given".
   * `never`: a blank is "not given" and 0 is 0, so a host that confuses the two must ask.
   */
  readonly zero: "zero" | "unset" | "never";
  /** If one of these is given, this field may be left out, and is 0. */
  readonly optionalWith?: readonly NumberField[];
  /** The field that a percentage typed here was most likely meant for. */
  readonly percentTwin?: string;
  /** Whether it counts points, so that adding "10%" to it was meant as a tenth more. */
  readonly isAmount?: boolean;
  /** Words that stand for a value, such as `none`. They are exempt from the bounds. */
  readonly words?: Readonly<Record<string, number>>;
  /** Its name, a dot and any other name is a field too, as `cost.gem` is beside `cost`. */
  readonly hasKinds?: boolean;
}

export interface ChoiceField<Choice extends string = string> extends Common {
  readonly kind: "choice";
  /** The first is the default. */
  readonly choices: readonly [Choice, ...Choice[]];
  /** Other spellings of the choices, in lower case. */
  readonly synonyms?: Readonly<Record<string, Choice>>;
}

/** Text that its user interprets: a list, a seed, a rule. */
export interface TextField extends Common {
  readonly kind: "text";
  readonly default?: string;
  /** A program may then give it an array. */
  readonly holds?: "list" | "table";
  /** Its text is a formula, so a mapping hands that on instead of working it out. */
  readonly isFormula?: boolean;
  /** It holds ids or words of ours, so a word in it names no column. */
  readonly isLabel?: boolean;
  /** Whether 0 is a value here. Elsewhere it is what a blank cell may arrive as. */
  readonly keepsZero?: boolean;
  /** If present, a header binds to the field only when all its values pass. */
  readonly fits?: (text: string) => boolean;
}

export type Field = NumberField | ChoiceField | TextField;

type Options<Kind extends Field> = Partial<Omit<Kind, "kind" | "name" | "label" | "index">>;

let fieldCount = 0;

function common(name: string, label: Text): Common {
  return { name, label, group: "other", aliases: [], index: fieldCount++ };
}

export function numberField(name: string, label: Text, options: Options<NumberField> = {}): NumberField {
  const max = options.quantity === "chance" ? 1 : Infinity;
  return { ...common(name, label), kind: "number", quantity: "number", min: 0, max, zero: "zero", ...options };
}

const kinds = new WeakMap<NumberField, Map<string, NumberField>>();

/** The same field each time, since readers tell fields apart by identity. */
export function kindOf(field: NumberField, kind: string): NumberField {
  const { name, label, group, quantity, min, max, zero } = field;
  const known = kinds.get(field) ?? new Map<string, NumberField>();
  const made =
    known.get(kind) ??
    numberField(
      `${name}.${kind}`,
      { en: `${label.en}: ${kind}`, zh: `${label.zh}：${kind}` },
      { group, quantity, min, max, zero },
    );
  kinds.set(field, known.set(kind, made));
  return made;
}

export function choiceField<const Choice extends string>(
  name: string,
  label: Text,
  choices: readonly [Choice, ...Choice[]],
  options: Options<ChoiceField<NoInfer<Choice>>> = {},
): ChoiceField<Choice> {
  return { ...common(name, label), ...options, kind: "choice", choices };
}

export function textField(name: string, label: Text, options: Options<TextField> = {}): TextField {
  return { ...common(name, label), kind: "text", ...options };
}

/** Words that spaces separate, in one list or several. */
type Words = string | readonly string[];

function wordsIn(words: Words): string[] {
  return [words].flat().join(" ").split(" ").filter(Boolean);
}

export function headed(headers: Words, resembles: Words = ""): Pick<Field, "headers" | "resembles"> {
  return { headers: wordsIn(headers), resembles: wordsIn(resembles) };
}

/** Each word of one list before each of the other, since studios build their headers from the same few parts. */
export function joined(firsts: string, seconds: string): string {
  return wordsIn(firsts)
    .flatMap((first) => wordsIn(seconds).map((second) => first + second))
    .join(" ");
}

export const SWITCH_WORDS = { yes: 1, no: 0, on: 1, off: 0, 是: 1, 否: 0 };

/** A field that is TRUE or FALSE, read as 1 or 0. */
export function switchField(name: string, label: Text, initially: boolean): NumberField {
  return numberField(name, label, { quantity: "count", max: 1, default: Number(initially), words: SWITCH_WORDS });
}
