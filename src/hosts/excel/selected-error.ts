import type { CellErrors, SelectedError } from "../../pane/cell-error/cell-errors";
import { cellAddress } from "../../tables/address";
import type { Area } from "../../tables/cells";
import { cellArea } from "../../workbook/areas";
import { withoutAddInPrefix } from "../../workbook/formula-code";
import { Listeners } from "../../workbook/listeners";
import type { Unsubscribe } from "../../workbook/workbook";
import { Batches, rangeOf } from "./batches";
import { cellKey, type ErrorCell, type ErrorLog } from "./functions/error-log";

const PLACE = ["formulas", "rowIndex", "columnIndex"];
/** A cell stays busy for a moment after its call has ended, since office.js collects the results. */
const BUSY_LOOKS = 10;
const BUSY_LOOK_MS = 300;

interface ActiveError extends ErrorCell {
  /** The active cell's own address. */
  readonly cell: string;
  readonly sheet: string;
  readonly origin: Area;
}

/** The active cell, if it holds an error, and the cell whose formula gave it. */
async function activeError(context: Excel.RequestContext): Promise<ActiveError | undefined> {
  const cell = context.workbook.getActiveCell().load([...PLACE, "values", "valueTypes"]);
  await context.sync();
  if (cell.valueTypes[0]?.[0] !== Excel.RangeValueType.error) return undefined;
  const parent = cell.getSpillParentOrNullObject().load(PLACE);
  const sheet = cell.worksheet.load("name");
  await context.sync();
  const { formulas, rowIndex, columnIndex } = parent.isNullObject ? cell : parent;
  return {
    cell: cellAddress(cell.rowIndex, cell.columnIndex),
    sheet: sheet.name,
    origin: cellArea(rowIndex, columnIndex),
    address: `${sheet.name}!${cellAddress(rowIndex, columnIndex)}`,
    formula: withoutAddInPrefix(String(formulas[0]?.[0])),
    row: cell.rowIndex - rowIndex,
    column: cell.columnIndex - columnIndex,
    error: String(cell.values[0]?.[0]),
  };
}

/** Explains the active cell from the log of the calls that Excel has made. */
export class ExcelCellErrors implements CellErrors {
  private readonly batches = new Batches();
  private readonly listeners = new Listeners();
  private watched: string | undefined;
  private looksLeft = 0;

  constructor(private readonly log: ErrorLog) {
    log.listeners.add((key) => {
      if (key !== this.watched) return;
      this.looksLeft = BUSY_LOOKS;
      this.listeners.notify();
    });
  }

  onChange(listener: () => void): Unsubscribe {
    return this.listeners.add(listener);
  }

  async selected(): Promise<SelectedError | undefined> {
    const found = await this.batches.run(activeError);
    const key = found && cellKey(found.address);
    if (key !== this.watched) [this.watched, this.looksLeft] = [key, BUSY_LOOKS];
    if (!found || this.log.ownCallsIn(found.formula).length === 0) return undefined;
    const { cell, error } = found;
    if (error === "#BUSY!" && this.looksLeft-- > 0) setTimeout(() => this.listeners.notify(), BUSY_LOOK_MS);
    return { cell, error, reasons: this.log.reasonsFor(found), recalculate: () => this.recalculate(found) };
  }

  private recalculate({ sheet: name, origin }: ActiveError): Promise<void> {
    return this.batches.onSheet(name, (sheet, context) => {
      rangeOf(sheet, origin).calculate();
      return context.sync();
    });
  }
}
