import type { Argument, Call, HostedFunction, Result, ResultCell } from "../../../runtime/functions/hosting";
import { areaAddress } from "../../../tables/address";
import {
  cellOf,
  errorSaying,
  Executor,
  extentOf,
  isReference,
  resultOf,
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

/** The two results of one call differ only in the messages of their errors. */
export function valueOfResult(en: Result, zh = en): Value {
  const valueAt = (cell: ResultCell, inChinese = cell): Value =>
    typeof cell === "object"
      ? errorSaying(cell.error, { en: cell.message, zh: (typeof inChinese === "object" ? inChinese : cell).message })
      : valueOf(cell);
  return resultOf(en.map((cells, row) => cells.map((cell, column) => valueAt(cell, zh[row]?.[column]))));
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
