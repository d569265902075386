import {
  ArrayValueObject,
  BaseFunction,
  BooleanValueObject,
  ERROR_TYPE_SET,
  ErrorValueObject,
  NullValueObject,
  NumberValueObject,
  RangeReferenceObject,
  StringValueObject,
  type BaseReferenceObject,
  type BaseValueObject,
  type ErrorType,
  type FunctionVariantType,
} from "@univerjs/engine-formula";
import * as v from "valibot";
import type { Text } from "../../../core/messages/catalog";
import { word, type Phrase } from "../../../core/messages/phrase";
import type { Area, Cell, Matrix } from "../../../tables/cells";
import { areaOf, rangeOf } from "./ranges";

export type Value = BaseValueObject;
/** A value, an array of them, or a reference. */
export type Variant = FunctionVariantType;

const NOTE = v.object({ critsheetMessage: v.object({ en: v.string(), zh: v.string() }) });

/** Univer would take an error that it does not know for text. */
export function errorType(error: string): ErrorType {
  return (ERROR_TYPE_SET.has(error as ErrorType) ? error : "#VALUE!") as ErrorType;
}

export function errorValue(error: string): Value {
  return ErrorValueObject.create(errorType(error));
}

/** Univer's errors have no message, but custom data travels with a value, and is stored in its cell. */
export function errorSaying(error: string, message: Text | Phrase): Value {
  const text = "code" in message ? { en: word(message, "en"), zh: word(message, "zh") } : message;
  // `create` would give an instance that all errors of this type share.
  return new ErrorValueObject(errorType(error)).withCustomData({ critsheetMessage: text });
}

export function messageIn(customData: unknown): Text | undefined {
  return customData && v.is(NOTE, customData) ? customData.critsheetMessage : undefined;
}

/** Unlike Univer's own factory, it leaves text such as "1-2" or "50%" as text. */
export function valueOf(cell: Cell): Value {
  if (typeof cell === "number") return Number.isFinite(cell) ? NumberValueObject.create(cell) : errorValue("#NUM!");
  if (typeof cell === "string") return new StringValueObject(cell);
  if (typeof cell === "boolean") return BooleanValueObject.create(cell);
  return cell ? errorValue(cell.error) : NullValueObject.create();
}

export function cellOf(value: Value): Cell {
  if (value.isNull()) return null;
  return value.isError() ? { error: String(value.getValue()) } : value.getValue();
}

export function isReference(variant: Variant | undefined): variant is BaseReferenceObject {
  return variant?.isReferenceObject() ?? false;
}

const rowsOfArrays = new WeakMap<object, Matrix<Value>>();

/** The same rows for as long as Univer keeps a range's array, so that an index can be kept beside them. */
export function rowsOf(variant: Variant): Matrix<Value> {
  const value = isReference(variant) ? variant.toArrayValueObject() : variant;
  if (!value.isArray()) return [[value]];
  const array = value as ArrayValueObject;
  const rows =
    rowsOfArrays.get(array) ??
    Array.from({ length: array.getRowCount() }, (_, row) =>
      Array.from({ length: array.getColumnCount() }, (_, column) => array.get(row, column) || valueOf(null)),
    );
  rowsOfArrays.set(array, rows);
  return rows;
}

export function arrayOf(rows: Value[][]): ArrayValueObject {
  const size = { rowCount: rows.length, columnCount: rows[0]?.length ?? 0 };
  return ArrayValueObject.create({ calculateValueList: rows, ...size, unitId: "", sheetId: "", row: -1, column: -1 });
}

/** A single value is not wrapped in an array. */
export function resultOf(rows: Value[][]): Value {
  return (rows.length === 1 && rows[0]?.length === 1 && rows[0][0]) || arrayOf(rows);
}

/** An array starts at the origin. A reference is not read. */
export function extentOf(variant: Variant): Area {
  if (isReference(variant)) return areaOf(variant.getRangePosition());
  const rows = rowsOf(variant);
  return { top: 0, left: 0, rows: rows.length, columns: rows[0]?.length ?? 0 };
}

/** Another area of the same sheet, or a part of an array. */
export function partOf(variant: Variant, area: Area): Variant {
  if (!isReference(variant)) {
    const rows = rowsOf(variant).slice(area.top, area.top + area.rows);
    return resultOf(rows.map((row) => row.slice(area.left, area.left + area.columns)));
  }
  const part = Object.assign(new RangeReferenceObject(rangeOf(area)), variant);
  part.setRangeData(rangeOf(area));
  part.setRefOffset(0, 0);
  return part;
}

export function firstOf(variant: Variant): Value {
  return rowsOf(variant)[0]?.[0] ?? valueOf(null);
}

/** Element by element, as Excel does: a side of length 1 repeats, and what an operand lacks is #N/A. */
export function broadcast(variants: readonly Variant[], calculate: (...values: Value[]) => Variant): Variant {
  const operands = variants.map(rowsOf);
  const at = (row: number, column: number): Variant =>
    calculate(
      ...operands.map((rows) => {
        const line = rows[rows.length > 1 ? row : 0];
        return line?.[line.length > 1 ? column : 0] ?? errorValue("#N/A");
      }),
    );
  const rows = Math.max(1, ...operands.map(({ length }) => length));
  const columns = Math.max(1, ...operands.map(([line]) => line?.length ?? 0));
  if (rows * columns === 1) return at(0, 0);
  return arrayOf(
    Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => firstOf(at(row, column)))),
  );
}

/** As `broadcast`, for a function that gives the first error among its arguments. */
export function broadcastCells(variants: readonly Variant[], calculate: (...cells: Plain[]) => Variant): Variant {
  return broadcast(
    variants,
    (...values) => values.find((value) => value.isError()) ?? calculate(...(values.map(cellOf) as Plain[])),
  );
}

export type Plain = number | string | boolean | null;

/** A function for Univer. Its body is given references as they are, and knows the cell that calls it. */
export class Executor extends BaseFunction {
  override needsReferenceObject = true;

  constructor(
    name: string,
    override minParams: number,
    override maxParams: number,
    private readonly body: (this: Executor, ...args: Variant[]) => Variant,
  ) {
    super(name);
  }

  override calculate(...args: Variant[]): Value {
    return this.body(...args) as Value;
  }
}
