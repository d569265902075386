import { parseArea } from "../../../src/tables/address";
import { isCellError, type Cell, type Matrix } from "../../../src/tables/cells";
import { mapArea } from "../../../src/workbook/areas";
import type { MemoryWorkbook } from "../../../src/workbook/memory";
import type { Invocation } from "./dispatcher";

/** A constant, an array constant, a reference such as `{ ref: "Skills!B2:D6" }`, or an argument left out. */
export type FormulaArgument = string | number | boolean | Matrix | { readonly ref: string } | undefined;
export type FormulaCall = readonly [name: string, ...args: FormulaArgument[]];

export interface Metadata {
  readonly allowErrorForDataTypeAny?: boolean;
  readonly functions: readonly {
    readonly id: string;
    readonly name: string;
    readonly description: string;
    readonly parameters: readonly { name: string; description: string; optional?: boolean; repeating?: boolean }[];
    readonly options: {
      readonly cancelable?: boolean;
      readonly requiresAddress?: boolean;
      readonly requiresParameterAddresses?: boolean;
    };
  }[];
}

export interface Calculation {
  readonly metadata: Metadata;
  readonly book: MemoryWorkbook;
  readonly blank: 0 | null;
}

function referenceOf(argument: FormulaArgument): string {
  return typeof argument === "object" && "ref" in argument ? argument.ref : "";
}

function cellsOf(argument: NonNullable<FormulaArgument>, book: MemoryWorkbook): Matrix {
  if (typeof argument !== "object") return [[argument]];
  if (!("ref" in argument)) return argument;
  const sheet = book.sheet(argument.ref.split("!")[0]);
  return mapArea(parseArea(argument.ref)!, (row, column) => sheet.cell(row, column).value);
}

/** Shapes a formula's arguments as Excel would, going by functions.json. */
export function invocationOf(
  [name, ...args]: FormulaCall,
  { metadata, book, blank }: Calculation,
  caller?: string,
): Invocation {
  const declared = metadata.functions.find((candidate) => candidate.name === name);
  if (!declared) throw new Error(`Excel would show #NAME? for ${name}`);
  const onTheWire = (cell: Cell) =>
    isCellError(cell) ? { type: "CustomFunctionError", code: cell.error } : (cell ?? blank);
  const given = args.map((argument) =>
    argument === undefined ? null : cellsOf(argument, book).map((row) => row.map(onTheWire)),
  );
  const values = declared.parameters.map((parameter, index) => {
    if (!parameter.optional && index >= args.length) throw new Error(`Excel would ask for ${name}'s ${parameter.name}`);
    return parameter.repeating ? given.slice(index) : (given[index] ?? null);
  });
  return {
    name: declared.id,
    values,
    address: declared.options.requiresAddress ? caller : undefined,
    addresses: declared.options.requiresParameterAddresses ? args.map(referenceOf) : undefined,
    cancelable: declared.options.cancelable ?? false,
    allowsErrors: metadata.allowErrorForDataTypeAny ?? false,
  };
}
