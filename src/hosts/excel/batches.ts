import { badInput } from "../../workbook/problems";
import type { Area } from "../../tables/cells";
import { Listeners } from "../../workbook/listeners";
import type { Unsubscribe } from "../../workbook/workbook";

export function hasCode(thrown: unknown, code: `${Excel.ErrorCodes}`): boolean {
  return thrown instanceof OfficeExtension.Error && thrown.code === code;
}

export function rangeOf(sheet: Excel.Worksheet, { top, left, rows, columns }: Area): Excel.Range {
  return sheet.getRangeByIndexes(top, left, rows, columns);
}

export const AREA_PROPERTIES = ["rowIndex", "columnIndex", "rowCount", "columnCount"];

export function areaOf(range: Excel.Range): Area {
  return { top: range.rowIndex, left: range.columnIndex, rows: range.rowCount, columns: range.columnCount };
}

type Batch<Result> = (context: Excel.RequestContext) => Promise<Result>;
type SheetBatch<Result> = (sheet: Excel.Worksheet, context: Excel.RequestContext) => Promise<Result>;

/** Runs batches one after another. A batch may be run twice, so it must make its changes in its last sync. */
export class Batches {
  private readonly waitingListeners = new Listeners<[waiting: boolean]>();
  private isWaiting = false;
  private latest: Promise<unknown> = Promise.resolve();

  onWaitingForEdit(listener: (waiting: boolean) => void): Unsubscribe {
    if (this.isWaiting) listener(true);
    return this.waitingListeners.add(listener);
  }

  run<Result>(batch: Batch<Result>): Promise<Result> {
    const result = this.latest.then(() => this.runOutsideEditMode(batch));
    this.latest = result.catch(() => undefined);
    return result;
  }

  async onSheet<Result>(name: string, batch: SheetBatch<Result>): Promise<Result> {
    try {
      return await this.run((context) => batch(context.workbook.worksheets.getItem(name), context));
    } catch (thrown) {
      throw hasCode(thrown, "ItemNotFound") ? badInput("sheetGone", { sheet: name }) : thrown;
    }
  }

  /** `delayForCellEdit` waits without saying so. Only a first try without it shows that there is a wait. */
  private async runOutsideEditMode<Result>(batch: Batch<Result>): Promise<Result> {
    try {
      return await Excel.run(batch);
    } catch (thrown) {
      if (!hasCode(thrown, "InvalidOperationInCellEditMode")) throw thrown;
    }
    this.setWaiting(true);
    try {
      return await Excel.run({ delayForCellEdit: true }, batch);
    } catch (thrown) {
      throw hasCode(thrown, "InvalidOperationInCellEditMode") ? badInput("cellBeingEdited") : thrown;
    } finally {
      this.setWaiting(false);
    }
  }

  private setWaiting(waiting: boolean): void {
    this.isWaiting = waiting;
    this.waitingListeners.notify(waiting);
  }
}
