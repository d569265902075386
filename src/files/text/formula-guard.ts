import { isQuantity } from "./decimals";

const FORMULA_START = /^(\s*[=+\-@]|[\t\r])/;

/** Whether a spreadsheet that opened a text file would run this field. */
function runsAsFormula(field: string): boolean {
  return FORMULA_START.test(field) && !isQuantity(field);
}

export function withGuard(text: string): string {
  return runsAsFormula(text) ? `'${text}` : text;
}

/** So that a saved table, in which a field's own formula has gained an apostrophe, still reads as it did. */
export function withoutGuard(field: string): string {
  return field.startsWith("'") && runsAsFormula(field.slice(1)) ? field.slice(1) : field;
}
