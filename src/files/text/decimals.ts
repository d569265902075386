import { cellAddress } from "../../tables/address";
import type { Matrix } from "../../tables/cells";
import type { DecimalMark } from "../book";
import { badInput } from "../problems";

/** Sign, digits with their marks, then an exponent or a short unit: "-1.234,5", "1,5E+21", "12,5 %", "0,3s". */
const QUANTITY = /^([+-]?)(\d+(?:[.,]\d+)*)(e[+-]\d+| ?(?:[%‰]|m?s|x|毫?秒))?$/i;
const SPELLINGS: Record<DecimalMark, RegExp> = {
  ".": /^(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/,
  ",": /^(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?$/,
};
const ID_LIST = /^(\d+(,\d+){2,}|\d{4},\d{4}|\d{5,},\d{5,})$/;
/** Thousands as French, Russian and Swiss spreadsheets group them. A plain space may separate a list, so it is not here. */
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:[\u00a0\u202f'’]\d{3})+(?:[.,]\d+)?$/;

export function withoutDigitGroups(field: string): string {
  return GROUPED.test(field) ? field.replace(/[^\d.,+-]/g, "") : field;
}

export function isQuantity(text: string): boolean {
  return QUANTITY.test(text);
}

function digitsOf(field: string): string | undefined {
  return field.includes(",") || field.includes(".") ? QUANTITY.exec(field.trim())?.[2] : undefined;
}

/** Either mark would explain it, as with 1,200. */
export function isUnclear(field: string): boolean {
  const digits = digitsOf(field) ?? "";
  return SPELLINGS["."].test(digits) && SPELLINGS[","].test(digits);
}

/** Such as 1,2,3, which makes lists of all that its column holds. */
export function isList(field: string): boolean {
  const digits = digitsOf(field) ?? "";
  return ID_LIST.test(digits) && !SPELLINGS["."].test(digits) && !SPELLINGS[","].test(digits);
}

/** One that has a comma already is a list. */
export function withDecimalComma(quantity: string): string {
  return quantity.includes(",") || !SPELLINGS["."].test(digitsOf(quantity) ?? "")
    ? quantity
    : quantity.replace(".", ",");
}

export function withDecimalPoint(field: string): string {
  return SPELLINGS[","].test(digitsOf(field) ?? "") ? field.replaceAll(".", "").replace(",", ".") : field;
}

interface Evidence {
  point: boolean;
  /** By column, a number that only a decimal comma explains. One below 1 is preferred, as the least like a list. */
  readonly commas: Map<number, string>;
  readonly listColumns: Set<number>;
  /** The first number that either mark explains, such as 1,200. */
  unclear?: { readonly cell: string; readonly value: string };
}

/** Whether the file marks this field as text, whatever it looks like. */
export type IsText = (row: number, column: number) => boolean;

function gatherEvidence(rows: Matrix<string>, isText: IsText): Evidence {
  const evidence: Evidence = { point: false, commas: new Map(), listColumns: new Set() };
  rows.forEach((fields, row) => {
    fields.forEach((field, column) => {
      const digits = digitsOf(field);
      if (digits === undefined || isText(row, column)) return;
      const [point, comma] = [SPELLINGS["."].test(digits), SPELLINGS[","].test(digits)];
      if (point && comma) evidence.unclear ??= { cell: cellAddress(row, column), value: digits };
      else if (ID_LIST.test(digits)) {
        if (!point && !comma) evidence.listColumns.add(column);
      } else if (point) evidence.point = true;
      else if (comma && !evidence.commas.get(column)?.startsWith("0,")) evidence.commas.set(column, digits);
    });
  });
  return evidence;
}

interface Decimals {
  readonly mark: DecimalMark;
  /** The field as it would be spelled with a decimal point. */
  readonly respell: (field: string, row: number, column: number) => string;
}

/**
 * Finds the decimal mark from the numbers that can be read only one way. Game tables also write lists as "1,2", so a
 * file without semicolons, the usual companion of decimal commas, must show a number such as "0,5".
 */
export function detectDecimals(rows: Matrix<string>, separator: string, file: string, isText: IsText): Decimals {
  const { point, commas, listColumns, unclear } = gatherEvidence(rows, isText);
  const comma = [...commas].some(
    ([column, digits]) => !listColumns.has(column) && (separator === ";" || digits.startsWith("0,")),
  );
  if (unclear && separator === ";" && point === comma) {
    const [small, large] = [unclear.value.replace(",", "."), unclear.value.replace(/[.,]/, "")].map(Number);
    throw badInput("fileDecimalUnclear", { file, ...unclear, small: small ?? 0, large: large ?? 0 });
  }
  if (point || !comma) return { mark: ".", respell: (field) => field };
  return {
    mark: ",",
    respell: (field, row, column) => (listColumns.has(column) || isText(row, column) ? field : withDecimalPoint(field)),
  };
}
