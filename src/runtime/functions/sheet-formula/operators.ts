import { numberInText } from "../../../core/fields/numbers";
import { COMPARISONS } from "../../../core/formula/builtins";
import type { Comparison, Operator } from "../../../core/formula/tree";
import type { Language } from "../../../core/messages/catalog";
import { excerpt, word, type Phrase } from "../../../core/messages/phrase";
import { phrase } from "../problems";
import { widthOf, type Matrix } from "../../../tables/cells";

export interface SheetError {
  readonly error: string;
  readonly message: string;
}

export type SheetValue = number | string | boolean | null | SheetError;

export function isSheetError(value: SheetValue | undefined): value is SheetError {
  return typeof value === "object" && value !== null;
}

export function sheetError(
  error: string,
  language: Language,
  why: Phrase = phrase("sheetError", { error }),
): SheetError {
  return { error, message: word(why, language) };
}

type Plain = Exclude<SheetValue, SheetError>;

function textOfPlain(value: Plain): string {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return typeof value === "number" ? String(Number(value.toPrecision(15))) : (value ?? "");
}

/** As in Excel: numbers come before text, and text before TRUE and FALSE. A blank is the other side's kind of nothing. */
function compare(operator: Comparison, left: Plain, right: Plain): boolean {
  const nothingLike = (other: Plain): Plain =>
    typeof other === "string" ? "" : typeof other === "boolean" ? false : 0;
  const [a, b] = [left ?? nothingLike(right), right ?? nothingLike(left)];
  const rank = (value: Plain): number => ["number", "string", "boolean"].indexOf(typeof value);
  const holds = COMPARISONS[operator];
  if (rank(a) !== rank(b)) return holds(rank(a), rank(b));
  if (typeof a === "string") return holds(a.toLowerCase().localeCompare(String(b).toLowerCase(), "en"), 0);
  return holds(Number(a), Number(b));
}

const ARITHMETIC: Partial<Record<Operator, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => a ** b,
};

function operate(operator: Operator, left: SheetValue, right: SheetValue, language: Language): SheetValue {
  if (isSheetError(left)) return left;
  if (isSheetError(right)) return right;
  if (operator === "&") return textOfPlain(left) + textOfPlain(right);
  const calculate = ARITHMETIC[operator];
  if (!calculate) return compare(operator as Comparison, left, right);
  const [a, b] = [left, right].map((value) => (typeof value === "string" ? numberInText(value)?.value : Number(value)));
  if (a === undefined || b === undefined) {
    const text = excerpt(String(a === undefined ? left : right));
    return sheetError("#VALUE!", language, phrase("operandIsText", { text }));
  }
  if (operator === "/" && b === 0) return sheetError("#DIV/0!", language);
  const result = calculate(a, b);
  return Number.isFinite(result) ? result : sheetError("#NUM!", language);
}

/** Element by element. A side of length 1 repeats, and what one operand lacks is #N/A. */
export function operateOnAll(
  operator: Operator,
  left: Matrix<SheetValue>,
  right: Matrix<SheetValue>,
  language: Language,
): SheetValue[][] {
  const at = (cells: Matrix<SheetValue>, row: number, column: number): SheetValue => {
    const line = cells[cells.length > 1 ? row : 0];
    const value = line?.[line.length > 1 ? column : 0];
    return value === undefined ? sheetError("#N/A", language) : value;
  };
  const columns = Math.max(widthOf(left), widthOf(right));
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      operate(operator, at(left, row, column), at(right, row, column), language),
    ),
  );
}
