// The rule is written once, in a small subset of TypeScript that is called portable code here, and each language
// translates that line by line. Portable code has one statement a line, and these forms beyond plain arithmetic:
//
//   function, const, let, `if (…) {`, `while (…) {`, and an `if` of one line that assigns, returns or refuses
//   `a ? b : c`, where b is no boolean and a has no bare `||`
//   `a ++ b` joins texts, `() => {{ a }}` is a function, and `(number)a`, `(string)a` and `(Value)a` are casts
//
// Nothing of the designer's passes through the translation: `Listing` keeps it aside, and puts it back afterwards.
import type { Value } from "../../../../core/formula/bound";

/** Of a record that the file declares. */
export interface Member {
  /** As the designer wrote it, for languages whose keys may be any text. */
  readonly key: string;
  readonly identifier: string;
  readonly type: "number" | "string";
  /** Safe to stand in a comment. */
  readonly note: string;
}

interface RecordType {
  readonly name: "Fields" | "Dealer";
  readonly isOptional: boolean;
  readonly members: readonly Member[];
}

/** A table that formulas look into, by column: the cells under their keys, or the points of a curve. */
export type Data = { readonly identifier: string } & (
  | { readonly cells: ReadonlyMap<string, ReadonlyMap<string, Value>> }
  | { readonly curves: ReadonlyMap<string, readonly (readonly [x: number, y: number])[]> }
);

/** The names of the file's functions, as portable code spells them. */
export interface Functions {
  readonly exported: readonly string[];
  readonly internal: readonly string[];
}

export interface FileParts {
  /** The file's name without its extension. */
  readonly stem: string;
  readonly heading: string;
  /** Blocks of finished code, which blank lines will separate. */
  readonly blocks: readonly string[];
  /** The identifiers of the internal functions and the data. */
  readonly internals: readonly string[];
}

/** One language. Everything that it gives is finished code. */
export interface TargetLanguage {
  readonly label: string;
  readonly extension: string;
  /** Whether an identifier may hold Chinese characters. */
  readonly takesHan: boolean;
  /** Whether a game can pass a record with any keys, and no compiler sees a misspelt one. It then has `checkKeys`. */
  readonly hasOpenRecords?: boolean;
  /** The helpers that portable code cannot express, by name. `texts` are all that the rule may compare. */
  natives(texts: readonly string[]): Readonly<Record<string, string>>;
  nameOf(portable: string): string;
  comment(text: string, isDoc: boolean): string;
  /** One line of portable code, without its indent. */
  statement(line: string, functions: Functions): string;
  literal(value: Value): string;
  /** What follows a record to read its member. */
  access(member: Member): string;
  record(type: RecordType["name"], entries: readonly (readonly [Member, string])[]): string;
  declare(type: RecordType): string;
  data(data: Data): string;
  /** For a language that tells whole numbers from others by their type. */
  whole?(portable: string): string;
  file(parts: FileParts): string;
}

/** Marks what is kept aside, as `\uE000` and its number and `\uE001`. */
export const ASIDE = /\uE000(\d+)\uE001/g;

const NUMBER = /(?<![\w.\uE000])\d+(?:\.\d+)?(?:e[-+]?\d+)?/g;

/** C# and Lua 5.3 take a bare `2` for an integer, which divides or overflows as no double does. */
export function withFloats(code: string): string {
  return code.replace(NUMBER, (number) => (/^\d+$/.test(number) ? `${number}.0` : number));
}

/** Control characters, line and paragraph separators, marks of direction and halves of characters. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

function unicodeEscape(character: string): string {
  return character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");
}

export function quoted(text: string, escape = unicodeEscape): string {
  return `"${text.replace(/["\\]/g, "\\$&").replace(UNPRINTABLE, escape)}"`;
}

/** On one line, and with nothing that ends a comment or is markup in one. */
export function commentText(text: string): string {
  return text.replace(UNPRINTABLE, " ").replaceAll("*/", "* /");
}

export function isPlainKey(key: string): boolean {
  return /^[A-Za-z_]\w*$/.test(key);
}

export function indented(code: string, by = "  "): string {
  return code.replace(/^(?=.)/gm, () => by);
}

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

export function pascalCase(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Of functions as they are written in a language, each under the name that its first line gives it. */
export function byName(code: string, nameIn: RegExp): Record<string, string> {
  const blocks = code.trim().split("\n\n");
  return Object.fromEntries(blocks.map((block) => [nameIn.exec(block)?.[1] ?? "", block]));
}
