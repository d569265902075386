import type { Language } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { mapping } from "../../../core/work";
import type { Result, ResultError } from "../../../runtime/functions/hosting";
import { paced } from "../../../runtime/workers/breathe";
import { phrase } from "../../../workbook/problems";

export type ExcelResult = (string | number | boolean | CustomFunctions.Error)[][];

/** Excel on the web takes 5 MB in a request. office.js sends a larger one again and again, and the cell stays busy. */
const BYTES_ON_THE_WEB = 4_500_000;

/** The class extends Error, though its typings do not say so. */
type ExcelError = CustomFunctions.Error & Error;

function errorOf({ error, message }: ResultError): ExcelError {
  const { notAvailable, invalidValue } = CustomFunctions.ErrorCode;
  return new CustomFunctions.Error(error === "#N/A" ? notAvailable : invalidValue, message) as ExcelError;
}

/** Each error captures a stack, so a long column of them takes a while. */
export function excelResult(result: Result): Promise<ExcelResult> {
  return paced(mapping(result, (row) => row.map((cell) => (typeof cell === "object" ? errorOf(cell) : cell))));
}

export function fittingTheWeb(result: ExcelResult, language: Language): ExcelResult {
  const json = JSON.stringify(result);
  const mayBeTooLarge = 3 * json.length > BYTES_ON_THE_WEB;
  if (!mayBeTooLarge || new TextEncoder().encode(json).length <= BYTES_ON_THE_WEB) return result;
  const cells = result.length * (result[0]?.length ?? 0);
  return [[errorOf({ error: "#VALUE!", message: word(phrase("resultTooLargeForWeb", { cells }), language) })]];
}

/** A lone error is thrown, because more versions of Excel show the message of a thrown one. */
export function unlessLoneError(result: ExcelResult): ExcelResult {
  const first = result[0]?.[0];
  if (result.length === 1 && result[0]?.length === 1 && typeof first === "object") throw first as ExcelError;
  return result;
}
