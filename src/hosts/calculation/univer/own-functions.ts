import type { Argument, Call, HostedFunction, ResultCell } from "../../../runtime/functions/hosting";
import { areaAddress } from "../../../tables/address";
import {
  cellOf,
  errorSaying,
  Executor,
  extentOf,
  isReference,
  rowsOf,
  valueOf,
  type Value,
  type Variant,
} from "./values";

export type Request = Pick<Call, "args" | "addresses">;

function argumentOf(variant: Variant): Argument {
  if (!isReference(variant) && variant.isNull()) return undefined;
  return rowsOf(variant).map((row) => row.map(cellOf));
}

/** Of a row of a result. The same row in Chinese differs only in the messages of its errors. */
export function valuesOf(cells: readonly ResultCell[], inChinese = cells): Value[] {
  const valueAt = (cell: ResultCell, zh = cell): Value =>
    typeof cell === "object"
      ? errorSaying(cell.error, { en: cell.message, zh: (typeof zh === "object" ? zh : cell).message })
      : valueOf(cell);
  return cells.map((cell, column) => valueAt(cell, inChinese[column]));
}

/** Univer's simpler registration would turn blanks into 0, and a result such as "1-2" into a date. */
export function ownFunction({ name }: HostedFunction, answer: (request: Request) => Value): Executor {
  const executor = new Executor(name, -1, -1, function (...variants) {
    const addressOf = (variant: Variant): string | undefined =>
      isReference(variant)
        ? `${this.getSheetsInfo().sheetNameMap[variant.getSheetId()]}!${areaAddress(extentOf(variant))}`
        : undefined;
    return answer({ args: variants.map(argumentOf), addresses: variants.map(addressOf) });
  });
  return Object.assign(executor, { needsSheetsInfo: true });
}
