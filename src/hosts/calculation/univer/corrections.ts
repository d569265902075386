/** Where Univer's engine differs from Excel on what balance sheets use, for the command and the playground alike. */
import * as fx from "@borgar/fx/xlsx";
import type { Injector } from "@univerjs/core";
import { IFunctionService, Interpreter, type BaseFunction, type BaseReferenceObject } from "@univerjs/engine-formula";
import { COMPARISONS } from "../../../core/formula/builtins";
import type { Comparison } from "../../../core/formula/tree";
import { excerpt } from "../../../core/messages/phrase";
import { cellAddress } from "../../../tables/address";
import type { Area, Matrix } from "../../../tables/cells";
import { cellArea, covers, enclosing, intersection, mapArea } from "../../../workbook/areas";
import { phrase } from "../problems";
import { ARRAY_CONSTANT, COMPARISON, CONDITION, RANGE_AROUND, RANGE_SHARED, UNION, type Place } from "../translate";
import { compare, to15Digits } from "./cell-index";
import { conditionals } from "./criteria";
import { lookups } from "./lookups";
import {
  arrayOf,
  broadcast,
  broadcastCells,
  cellOf,
  errorSaying,
  errorValue,
  Executor,
  extentOf,
  firstOf,
  isReference,
} from "./values";
import { partOf, resultOf, rowsOf, valueOf, type Plain, type Value, type Variant } from "./values";

/** What only the host knows. Its `Place`s name a sheet by Univer's id. */
export interface Host {
  /** The cells that the formula in a reference's first cell fills. */
  filledBy(anchor: BaseReferenceObject): Area | undefined;
  /** The one range that a name or a reference to a table stands for, or else the text itself. */
  addressOf(text: string, place: Place): string;
}

function comparison(operator: Plain, left: Plain, right: Plain): Value {
  // A blank is the other side's kind of nothing.
  const nothingLike = (other: Plain): NonNullable<Plain> =>
    typeof other === "string" ? "" : other === !!other ? false : 0;
  return valueOf(
    COMPARISONS[operator as Comparison](compare(left ?? nothingLike(right), right ?? nothingLike(left)), 0),
  );
}

function truth(cell: Plain): Value {
  if (typeof cell !== "string") return valueOf(Boolean(cell));
  return /^(TRUE|FALSE)$/i.test(cell) ? valueOf(/^T/i.test(cell)) : errorValue("#VALUE!");
}

function rangeOperator(name: string, join: (one: Area, other: Area) => Area | undefined): Executor {
  return new Executor(name, 2, 2, (one, other) => {
    if (!isReference(one) || !isReference(other) || one.getSheetId() !== other.getSheetId())
      return [one, other].find((each) => each.isError()) ?? errorValue("#VALUE!");
    const area = join(extentOf(one), extentOf(other));
    return area ? partOf(one, area) : errorValue("#NULL!");
  });
}

/** Implicit intersection, which a formula spells "@". */
function single(this: Executor, variant: Variant): Variant {
  if (!isReference(variant)) return firstOf(variant);
  const area = extentOf(variant);
  const [row, column] = [area.rows > 1 ? this.row : area.top, area.columns > 1 ? this.column : area.left];
  return covers(area, row, column) ? partOf(variant, cellArea(row, column)) : errorValue("#VALUE!");
}

/** Univer's read the cells that they are asked about, which makes `=ROW(A1)` in A1 circular. */
function measures(): Executor[] {
  const measure = (name: string, figures: (area: Area) => number[][]): Executor =>
    new Executor(name, name.endsWith("S") ? 1 : 0, 1, function (variant?: Variant) {
      if (variant?.isError()) return variant;
      const area = variant ? extentOf(variant) : cellArea(this.row, this.column);
      return resultOf(figures(area).map((row) => row.map(valueOf)));
    });
  return [
    measure("ROW", (area) => mapArea({ ...area, columns: 1 }, (row) => row + 1)),
    measure("COLUMN", (area) => mapArea({ ...area, rows: 1 }, (_, column) => column + 1)),
    measure("ROWS", ({ rows }) => [[rows]]),
    measure("COLUMNS", ({ columns }) => [[columns]]),
  ];
}

/** Univer's refuse a number that is kept as text, as many in game tables are. The first four are the operators. */
const OF_NUMBERS = `PLUS MINUS MULTIPLY DIVIDED POWER ABS ACOS ASIN ATAN ATAN2 COS EXP LN LOG LOG10 MOD ROUND ROUNDDOWN
  ROUNDUP SIN SQRT TAN TANH`.split(/\s+/);
/** A column of shares calls one of these on the same range in every row. */
const OF_A_RANGE = "AVERAGE COUNT COUNTA MAX MEDIAN MIN STDEV STDEV.P STDEV.S STDEVP SUM".split(" ");

/** One element at a time, too: over an array Univer divides by multiplying with a reciprocal, which moves a digit. */
function ofNumbers(name: string, min: number, max: number, calculate: (...numbers: Value[]) => Value): Executor {
  const numberOf = (value: Value): Value => {
    const number = value.isString() ? value.convertToNumberObjectValue() : value;
    if (!value.isString() || !number.isError()) return number;
    return errorSaying("#VALUE!", phrase("operandIsText", { text: excerpt(String(value.getValue())) }));
  };
  return new Executor(name, min, max, (...args) =>
    broadcast(args, (...values) => {
      const numbers = values.map(numberOf);
      return numbers.find((number) => number.isError()) ?? calculate(...numbers);
    }),
  );
}

/** Univer's moves a negative number a whole step towards 0. */
function truncated(number: number, places = 0): Value {
  const scale = 10 ** Math.trunc(places);
  return valueOf(Math.trunc(to15Digits(number * scale)) / scale);
}

function rememberResults(executor: BaseFunction): void {
  const [calculate, results] = [executor.calculate.bind(executor), new WeakMap<object, Value>()];
  executor.calculate = (...args) => {
    const [range] = args;
    if (!range || args.length > 1) return calculate(...args);
    results.set(range, results.get(range) ?? (calculate(range) as Value));
    return results.get(range) as Value;
  };
}

/** IFS and SWITCH. Univer's give an error that stands in a case which is not chosen. */
function firstCase(cases: readonly Value[], holds: (test: Plain) => Value): Value {
  for (let at = 0; at + 1 < cases.length; at += 2) {
    const [test, chosen] = cases.slice(at) as [Value, Value];
    const outcome = test.isError() ? test : holds(cellOf(test) as Plain);
    if (outcome.getValue() !== false) return outcome.isError() ? outcome : chosen;
  }
  return (cases.length % 2 === 1 && cases.at(-1)) || errorValue("#N/A");
}

export function correct(injector: Injector, host: Host): void {
  const service = injector.get(IFunctionService);
  const originals = (names: readonly string[]): BaseFunction[] =>
    names.flatMap((name) => service.getExecutor(name) || []);
  originals(OF_A_RANGE).forEach(rememberResults);
  const indirect = service.getExecutor("INDIRECT");

  service.registerExecutors(
    ...lookups(),
    ...conditionals(),
    ...measures(),
    ...originals(OF_NUMBERS).map((each) =>
      ofNumbers(String(each.name), each.minParams, each.maxParams, (...numbers) => each.calculate(...numbers) as Value),
    ),
    ofNumbers("TRUNC", 1, 2, (number, places?) =>
      truncated(Number(number.getValue()), Number(places?.getValue() ?? 0)),
    ),
    ofNumbers("QUOTIENT", 2, 2, (number, by) =>
      Number(by.getValue()) === 0
        ? errorValue("#DIV/0!")
        : truncated(Number(number.getValue()) / Number(by.getValue())),
    ),
    new Executor("IFS", 2, 254, (...args) => broadcast(args, (...cases) => firstCase(cases, truth))),
    new Executor("SWITCH", 3, 254, (...args) =>
      broadcast(args, (given, ...cases) =>
        given.isError() ? given : firstCase(cases, (test) => comparison("=", cellOf(given) as Plain, test)),
      ),
    ),
    new Executor(ARRAY_CONSTANT, 1, 1, (json) =>
      resultOf(
        (JSON.parse(decodeURIComponent(String(firstOf(json).getValue()))) as Matrix).map((row) => row.map(valueOf)),
      ),
    ),
    // Univer's own comparison takes "*" in a text for a wildcard.
    new Executor(COMPARISON, 3, 3, (...args) => broadcastCells(args, comparison)),
    new Executor(CONDITION, 1, 1, (...args) => broadcastCells(args, truth)),
    rangeOperator(RANGE_AROUND, enclosing),
    rangeOperator(RANGE_SHARED, intersection),
    new Executor(UNION, 2, Infinity, (...parts) =>
      arrayOf(parts.flatMap((part) => rowsOf(part).flat()).map((value) => [value])),
    ),
    new Executor("SINGLE", 1, 1, single),
    new Executor("ANCHORARRAY", 1, 1, (anchor) => {
      const area = isReference(anchor) && !firstOf(anchor).isError() && host.filledBy(anchor);
      return area ? partOf(anchor, area) : firstOf(anchor).isError() ? firstOf(anchor) : errorValue("#REF!");
    }),
    // Univer's writes its replacements into the array that other formulas read the range from.
    new Executor("IFERROR", 2, 2, (...args) => broadcast(args, (value, other) => (value.isError() ? other : value))),
    new Executor("IFNA", 2, 2, (...args) =>
      broadcast(args, (value, other) => (value.isError() && value.getValue() === "#N/A" ? other : value)),
    ),
    new Executor("INDIRECT", 1, 2, function (text, isA1 = valueOf(true)) {
      const [{ row, column }, unitId, sheet] = [this, this.unitId || "", this.subUnitId || ""];
      if (!indirect || rowsOf(text).flat().length > 1) return errorValue("#VALUE!");
      return broadcastCells([text, isA1], (given, a1) => {
        const typed = a1 ? String(given) : fx.translateFormulaToA1(String(given), cellAddress(row, column));
        const address = host.addressOf(typed, { sheet, row, column });
        if (!fx.parseA1Ref(address, { allowNamed: false })) return errorValue("#REF!");
        indirect.setRefInfo(unitId, sheet, row, column);
        return indirect.calculate(valueOf(address)) as Variant;
      });
    }),
  );
  // The grid calculates these beforehand, to learn which cells a formula reads.
  for (const executor of originals(["INDIRECT", RANGE_AROUND])) executor.isAddress = () => true;
  // Univer's IF reduces the range that it chooses to one cell.
  Object.assign(injector.get(Interpreter), { _toLazyIfSelectedValue: (chosen: Variant) => chosen });
}
