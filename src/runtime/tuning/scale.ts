// The unit in which a designer types and reads a knob's values: that of its column, as the sheet shows it.
import type { Quantity } from "../../core/fields/field";
import { numberInText } from "../../core/fields/numbers";
import { excerpt, isPhrase } from "../../core/messages/phrase";
import { cellAt, isPercentFormat, textOf } from "../../tables/cells";
import { isWholeType } from "../../tables/layout/row-kinds";
import { readAround } from "../../workbook/stored-cells";
import { viewOf } from "../../workbook/turned";
import type { StoredCell, Workbook } from "../../workbook/workbook";
import { AS_WRITTEN, columnOfKnob, readerOfColumn, type Conversion, type FieldColumn } from "./field-column";
import { fieldOf } from "./knobs";
import { badInput, says } from "./problems";
import type { Knob, ReadTable, Subject, Tunable } from "./subject";
import { tidy } from "./typed";

/** How a cell writes its number: 3.4 as 340%, or 0.3 s as 300ms. */
interface Notation {
  readonly suffix: string;
  readonly factor: number;
  /** The field is read from it without its column's unit. */
  readonly overridesUnit: boolean;
}

const PLAIN: Notation = { suffix: "", factor: 1, overridesUnit: false };

/** A number as it was typed. One with a unit that the column does not show, as 5% or 50ms, measures the field. */
export interface Amount {
  readonly size: number;
  readonly isOfField: boolean;
}

/** A step may be finer than the two decimals of other figures, and what is shown must be what is written. */
const IN_FULL = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 14 });

function suffixOf(text: string): string {
  return /[^\d\s.]*$/.exec(text.normalize("NFKC").trim())?.[0] ?? "";
}

function quantityOf(knob: Knob): Quantity {
  return typeof fieldOf(knob) === "string" ? "seconds" : knob.quantity;
}

function shownIn({ factor, overridesUnit }: Notation, column: FieldColumn | undefined): Conversion {
  const { toField, toCell } = !column || (overridesUnit && column.isDirect) ? AS_WRITTEN : column;
  return { toField: (shown) => toField(shown / factor), toCell: (value) => toCell(value) * factor };
}

function falls({ toField }: Conversion): boolean {
  return toField(2) < toField(1);
}

export function tableOfKnob({ main, tables }: Pick<Tunable, "main" | "tables">, { at }: Knob): ReadTable {
  return (at?.rows && tables[at.rows.table]) ?? main;
}

/** The rows of the grid that hold a subject's value of a knob. */
export function rowsOfKnob({ table }: ReadTable, { at }: Knob, { row }: Subject): number[] {
  return (at?.rows?.positions.map((position) => table.rows[position]) ?? [row]).filter((each) => each !== undefined);
}

export class Scale {
  /** Missing where the knob has no column, and its values are shown as they are. */
  readonly column: FieldColumn | undefined;
  /** A mapping gives the field, and no one cell can be worked out from its value. */
  readonly isTangled: boolean;
  /** The table's row of types allows only whole numbers. */
  readonly isWholeColumn: boolean;
  /** From a shown number to what an amount with a unit measures. For an added column, that is the field added to. */
  readonly measure: Conversion;
  private readonly conversion: Conversion;

  constructor(
    readonly knob: Knob,
    read?: ReadTable,
    private readonly notation = PLAIN,
  ) {
    const target = read && columnOfKnob(read, knob);
    const column = target && "column" in target ? target : undefined;
    const reader = read && column && typeof fieldOf(knob) === "string" ? readerOfColumn(read, column.column) : column;
    const header =
      read && column ? read.table.headerRows.map((row) => cellAt(read.table.grid, row, column.column.column)) : [];
    this.column = column;
    this.isTangled = !!target && isPhrase(target) && says(target, "cannotInvert");
    this.isWholeColumn = header.some((cell) => isWholeType(cell) && !column?.column.names.includes(textOf(cell)));
    this.conversion = shownIn(notation, column);
    this.measure = shownIn(notation, reader);
  }

  get suffix(): string {
    return this.notation.suffix;
  }

  /** The shown numbers are the knob's values. */
  get isAsWritten(): boolean {
    return [1, 2].every((shown) => this.conversion.toField(shown) === shown);
  }

  /** What the knob is when its cell shows a number. A 0 is never converted from a column's unit. */
  toField(shown: number): number {
    return shown === 0 && this.column?.isDirect ? 0 : this.conversion.toField(shown);
  }

  toShown(value: number): number {
    return value === 0 && this.column?.isDirect ? 0 : tidy(this.conversion.toCell(value));
  }

  text(shown: number): string {
    return IN_FULL.format(shown) + this.suffix;
  }

  /** `undefined` for an empty box. Throws a `Problem` if the text is no number. */
  amountIn(text: string): Amount | undefined {
    if (text.trim() === "") return undefined;
    const typed = numberInText(text, quantityOf(this.knob));
    if (!typed) throw badInput("typeANumber", { subject: this.knob.name, text: excerpt(text) });
    if (!typed.hasUnit) return { size: typed.value, isOfField: false };
    const isShown = suffixOf(text) === this.suffix;
    return { size: isShown ? tidy(typed.value * this.notation.factor) : typed.value, isOfField: !isShown };
  }

  shownOf({ size, isOfField }: Amount): number {
    return isOfField ? tidy(this.measure.toCell(size)) : size;
  }

  /** The typed ends of a range, as shown numbers. The longest time is the lowest rate, so they may change places. */
  endsIn(from: string, to: string): [number | undefined, number | undefined] {
    const ends: [number | undefined, number | undefined] = [undefined, undefined];
    [from, to].forEach((text, end) => {
      const amount = this.amountIn(text);
      if (amount) ends[amount.isOfField && falls(this.measure) ? 1 - end : end] = this.shownOf(amount);
    });
    return ends;
  }

  /** The least and the greatest of the knob's values that typed limits allow. */
  limitsIn(least: string, most: string): { readonly low?: number; readonly high?: number } {
    const ends = this.endsIn(least, most).map((end) => (end === undefined ? end : this.conversion.toField(end)));
    const [low, high] = falls(this.conversion) ? ends.toReversed() : ends;
    return { low, high };
  }

  /** By how much the knob moves when its cell moves by an amount. */
  changeOf(amount: Amount): number {
    const { toField } = this.conversion;
    const moved = amount.isOfField ? this.measure.toCell(amount.size) - this.measure.toCell(0) : amount.size;
    if (Number.isFinite(moved + toField(0))) return tidy(toField(moved) - toField(0));
    if (amount.isOfField) return amount.size;
    throw badInput("amountOfRate", { field: this.knob.name, column: excerpt(this.column?.column.header ?? "") });
  }

  /** What a row's cell must hold for the column to show a number. Text with a unit stays text with that unit. */
  entryOf(shown: number, cell: StoredCell, position: number): number | string {
    const own = notationOf(this, cell, position);
    const isLikeColumn = own.suffix === this.suffix && own.overridesUnit === this.notation.overridesUnit;
    const number = isLikeColumn ? shown : tidy(shownIn(own, this.column).toCell(this.toField(shown)));
    return typeof cell.value === "string" && own.overridesUnit ? `${number}${own.suffix}` : tidy(number / own.factor);
  }
}

function notationOf({ column, knob }: Scale, { numberFormat }: StoredCell, position: number): Notation {
  const given = column?.source.at(position, 0);
  const suffix = typeof given === "string" && numberInText(given, quantityOf(knob))?.hasUnit ? suffixOf(given) : "";
  const one = suffix === "" ? undefined : numberInText(`1${suffix}`, quantityOf(knob))?.value;
  if (one) return { suffix, factor: Math.round(1 / one), overridesUnit: true };
  return isPercentFormat(numberFormat) ? { suffix: "%", factor: 100, overridesUnit: false } : PLAIN;
}

const CELLS_SAMPLED = 50;

/** In the notation that most of the subjects' cells have. */
export async function readScale(
  workbook: Workbook,
  tunable: Tunable,
  knob: Knob,
  subjects: readonly Subject[],
): Promise<Scale> {
  const read = tableOfKnob(tunable, knob);
  const rows = subjects.slice(0, CELLS_SAMPLED).flatMap((subject) => rowsOfKnob(read, knob, subject));
  return readScaleOfRows(workbook, read, knob, rows);
}

/** In the notation that most of the cells in some rows of the grid have. */
export async function readScaleOfRows(
  workbook: Workbook,
  read: ReadTable,
  knob: Knob,
  sampled: readonly number[],
): Promise<Scale> {
  const [{ grid, rows }, stored] = [read.table, new Scale(knob, read)];
  if (!stored.column) return stored;
  const { column } = stored.column.column;
  const positions = sampled.slice(0, CELLS_SAMPLED).map((row) => ({ row, column }));
  const cellOf = await readAround(viewOf(workbook, grid), grid.sheet, positions);
  const filled = positions.filter((at) => cellOf(at).value !== null);
  const notations = (filled.length > 0 ? filled : positions).map((at) =>
    notationOf(stored, cellOf(at), rows.indexOf(at.row)),
  );
  const countOf = (one: Notation): number => notations.filter(({ suffix }) => suffix === one.suffix).length;
  return new Scale(knob, read, notations.toSorted((a, b) => countOf(b) - countOf(a))[0]);
}
