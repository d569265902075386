// Text in formulas: how a value is spelt, when a cell's text is no formula, and SPLIT and JSON.
import { excerpt } from "../messages/phrase";
import type { Call, Use, Value } from "./bound";
import { tryParseFormula } from "./parse";
import { phrase } from "./problems";
import { nodesOf, type Tree } from "./tree";

/** A fraction keeps a spreadsheet's 15 digits, so that 0.1*3 is spelt 0.3. */
export function spelt(value: Value): string {
  return typeof value === "string" || Number.isInteger(value) ? String(value) : String(Number(value.toPrecision(15)));
}

/** Only where nothing is lost: `007` and `201,202` stay text, and still count as numbers wherever one is needed. */
function numberIfSpelt(text: string): Value {
  return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text;
}

/** `a&b` with no quoted text, which may have been meant as "a and b", or be a list. */
export function isBareJoin(tree: Tree): boolean {
  const isJoin = tree.kind === "binary" && tree.operator === "&";
  return isJoin && nodesOf(tree, "constant").every(({ value }) => typeof value !== "string");
}

/**
 * What a cell or a setting gives if it is not to be worked out, as text elsewhere would be. So the stage `1-1` is a key
 * and not 0, and `10001*110` can be split.
 */
export function asWritten(cell: unknown, use: Use, isColumn: boolean): string | undefined {
  if (use === "value" && !(isColumn && typeof cell === "string" && cell.includes("&"))) return undefined;
  const text = typeof cell === "string" ? cell.trim() : cell === null ? "" : undefined;
  if (text === undefined || typeof numberIfSpelt(text) === "number") return undefined;
  if (text === "" || (use === "text" && isColumn)) return text;
  const tree = tryParseFormula(text);
  if (!tree || (isColumn && isBareJoin(tree))) return text;
  if (use === "value") return undefined;
  const isFormula =
    nodesOf(tree, "name").length + nodesOf(tree, "call").length + (isColumn ? 0 : nodesOf(tree, "dice").length) > 0;
  return !isFormula || (use === "text" && tree.kind === "name") ? text : undefined;
}

/** A blank may arrive as 0. Every part of one is as blank as it is. */
function isBlank(value: Value): boolean {
  return value === "" || value === 0;
}

export function partOfText([text = "", separator = "", number = 1]: readonly Value[], { fault, shown }: Call): Value {
  if (isBlank(text)) return text;
  const [parts, wanted] = [
    separator === "" ? [spelt(text)] : spelt(text).split(spelt(separator)),
    Math.trunc(Number(number)),
  ];
  const part = parts[wanted - 1];
  if (part !== undefined) return numberIfSpelt(part.trim());
  throw fault(phrase("noSuchPart", { text: shown(0, text), count: parts.length, number: wanted }));
}

/** Text in double quotes, which stays; in single quotes; and a key in none. Tables often hold JSON as a script writes it. */
const LOOSE_JSON = /"(?:[^"\\]|\\.)*"|'((?:[^'\\]|\\.)*)'|(?<=[{,]\s*)([\p{L}\p{N}_$]+)(?=\s*:)/gu;

function parseLoosely(text: string): unknown {
  const strict = text.replace(LOOSE_JSON, (whole, quoted?: string, key?: string) =>
    (quoted ?? key) === undefined ? whole : JSON.stringify(key ?? quoted?.replace(/\\(['"\\])/g, "$1")),
  );
  try {
    return JSON.parse(strict);
  } catch {
    return undefined;
  }
}

/** An array of plain values is a list. Anything deeper stays JSON, for another call to read. */
function valueOfJson(data: unknown): Value {
  if (typeof data === "string") return numberIfSpelt(data);
  if (typeof data !== "object") return Number(data);
  if (data === null) return "";
  const isList = Array.isArray(data) && data.every((item) => typeof item !== "object");
  return isList ? data.join(", ") : JSON.stringify(data);
}

export function valueInJson([text = "", path = ""]: readonly Value[], { fault, shown }: Call): Value {
  if (isBlank(text)) return text;
  let data = parseLoosely(spelt(text));
  if (data === undefined) throw fault(phrase("notJsonText", { text: shown(0, text) }));
  for (const step of spelt(path).match(/[^.[\]]+/g) ?? []) {
    if (typeof data !== "object" || data === null || !Object.hasOwn(data, step)) {
      throw fault(phrase("noSuchPath", { text: shown(0, text), path: excerpt(spelt(path)) }));
    }
    data = (data as Record<string, unknown>)[step];
  }
  const value = valueOfJson(data);
  if (typeof value === "number" && !Number.isFinite(value)) throw fault(phrase("notFinite"));
  return value;
}
