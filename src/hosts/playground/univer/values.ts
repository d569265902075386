import {
  ArrayValueObject,
  BooleanValueObject,
  ErrorType,
  ErrorValueObject,
  NumberValueObject,
  StringValueObject,
  type BaseReferenceObject,
  type BaseValueObject,
  type FunctionVariantType,
} from "@univerjs/preset-sheets-core";
import type { Nullable } from "@univerjs/presets";
import type { Argument, Result, ResultCell } from "../../../runtime/functions/hosting";
import type { Language, Text } from "../../../core/messages/catalog";
import type { Cell } from "../../../tables/cells";
import { noteOf } from "./error-notes";

/** What a cell shows while its simulation runs. */
export const BUSY: string = ErrorType.CONNECT;

/** One call's result in every language. They differ only in the messages of errors. */
export type Results = Readonly<Record<Language, Result>>;

function cellOfValue(value: Nullable<BaseValueObject>): Cell {
  if (!value || value.isNull()) return null;
  return value.isError() ? { error: String(value.getValue()) } : value.getValue();
}

export function argumentOf(variant: FunctionVariantType): Argument {
  const value = variant.isReferenceObject()
    ? (variant as BaseReferenceObject).toArrayValueObject()
    : (variant as BaseValueObject);
  if (value.isArray()) return (value as ArrayValueObject).getArrayValue().map((row) => Array.from(row, cellOfValue));
  return value.isNull() ? undefined : [[cellOfValue(value)]];
}

export function errorValue(error: string, message: Text): BaseValueObject {
  // `create` would give an instance that all errors of this type share.
  return new ErrorValueObject(error as ErrorType).withCustomData(noteOf(message));
}

function valueOfCell(cell: ResultCell, inChinese: ResultCell | undefined): BaseValueObject {
  if (typeof cell === "number") return NumberValueObject.create(cell);
  if (typeof cell === "boolean") return BooleanValueObject.create(cell);
  if (typeof cell === "string") return StringValueObject.create(cell);
  return errorValue(cell.error, { en: cell.message, zh: (typeof inChinese === "object" ? inChinese : cell).message });
}

export function valueOf({ en, zh }: Results): BaseValueObject {
  const values = en.map((cells, row) => cells.map((cell, column) => valueOfCell(cell, zh[row]?.[column])));
  const [first] = values;
  if (values.length === 1 && first?.length === 1 && first[0]) return first[0];
  const size = { rowCount: values.length, columnCount: first?.length ?? 0 };
  return ArrayValueObject.create({ calculateValueList: values, ...size, unitId: "", sheetId: "", row: -1, column: -1 });
}
