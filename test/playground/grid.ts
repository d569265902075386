import type { Page } from "playwright-core";
import { parseArea } from "../../src/tables/address";
import type { Area, Cell, Matrix } from "../../src/tables/cells";

const CANVAS = "#grid canvas[id^=univer-sheet-main-canvas]";
const FUNCTION_LIST = "ul[data-u-comp=sheets-formula-editor]";

function areaAt(address: string): Area {
  const area = parseArea(address);
  if (!area) throw new Error(`${address} is not an address`);
  return area;
}

/** Works the active sheet by mouse and keyboard. The grid is a canvas, so places and values come from its model. */
export class GridDriver {
  /** Changes sign with each click, since two clicks on one spot would be a double click. */
  private nudge = 6;

  constructor(private readonly page: Page) {}

  async ready(): Promise<void> {
    await this.page.locator(CANVAS).waitFor();
    await this.settled();
  }

  /** Waits until every cell has its final value, simulations included. */
  settled(): Promise<void> {
    return this.page.evaluate(() => window.critsheet!.calculation.settled());
  }

  /** Clicks a cell, or drags over an area that fits the window. With `add`, Ctrl is held. */
  async select(address: string, { add = false } = {}): Promise<void> {
    const { mouse, keyboard } = this.page;
    const { top, left, rows, columns } = areaAt(address);
    await this.scrollToShow(top, left, top + rows - 1, left + columns - 1);
    const [from, to] = [await this.centreOf(top, left), await this.centreOf(top + rows - 1, left + columns - 1)];
    this.nudge *= -1;
    if (add) await keyboard.down("ControlOrMeta");
    await mouse.move(from.x + this.nudge, from.y);
    await mouse.down();
    await mouse.move(to.x + this.nudge, to.y, { steps: 2 });
    await mouse.up();
    if (add) await keyboard.up("ControlOrMeta");
  }

  /** Types into a cell, and leaves it being edited. */
  async type(address: string, text: string): Promise<void> {
    await this.select(address);
    await this.page.keyboard.type(text);
  }

  /** Types into a cell and presses Enter. It does not wait for simulations; `values` does. */
  async enter(address: string, text: string): Promise<void> {
    await this.type(address, text);
    await this.finishEditing();
  }

  /** A pause within a function's name opens a list of functions, which would take the key for as long as it lingers. */
  async finishEditing(key = "Enter"): Promise<void> {
    await this.page.locator(FUNCTION_LIST).waitFor({ state: "hidden" });
    await this.page.keyboard.press(key);
    await this.page.waitForFunction(() => !window.critsheet!.workbook!.facade.isCellEditing());
  }

  async values(address: string, sheet?: string): Promise<Matrix> {
    await this.settled();
    return this.valuesNow(address, sheet);
  }

  async value(address: string, sheet?: string): Promise<Cell | undefined> {
    return (await this.values(address, sheet))[0]?.[0];
  }

  /** What the cells show while simulations may still be running. */
  async valuesNow(address: string, sheet?: string): Promise<Matrix> {
    const cells = await this.page.evaluate(
      async ([area, name]) => {
        const workbook = window.critsheet!.workbook!;
        return workbook.readCells(name ?? (await workbook.selection()).sheet, area);
      },
      [areaAt(address), sheet] as const,
    );
    return cells.map((row) => row.map(({ value }) => value));
  }

  sheetNames(): Promise<string[]> {
    return this.page.evaluate(() => window.critsheet!.workbook!.sheetNames());
  }

  async showSheet(name: string): Promise<void> {
    await this.page.locator("#grid footer").getByText(name, { exact: true }).click();
  }

  private scrollToShow(...corners: [top: number, left: number, bottom: number, right: number]): Promise<void> {
    return this.page.evaluate(([top, left, bottom, right]) => {
      const sheet = window.critsheet!.workbook!.facade.getActiveSheet();
      const shown = sheet.getVisibleRange();
      const inRows = shown && top >= shown.startRow && bottom < shown.endRow;
      const inColumns = shown && left >= shown.startColumn && right < shown.endColumn;
      if (!inRows || !inColumns) sheet.scrollToCell(top, left);
    }, corners);
  }

  private async centreOf(row: number, column: number): Promise<{ x: number; y: number }> {
    const canvas = (await this.page.locator(CANVAS).boundingBox())!;
    const { x, y } = await this.page.evaluate(
      ([row, column]) => {
        const sheet = window.critsheet!.workbook!.facade.getActiveSheet();
        const { sheetViewStartRow, sheetViewStartColumn, offsetX, offsetY } = sheet.getScrollState();
        const [cell, first, origin] = [
          sheet.getRange(row, column).getCell(),
          sheet.getRange(sheetViewStartRow, sheetViewStartColumn).getCell(),
          sheet.getRange(0, 0).getCell(),
        ];
        return {
          x: ((cell.startX + cell.endX) / 2 - (first.startX - origin.startX) - offsetX) * sheet.getZoom(),
          y: ((cell.startY + cell.endY) / 2 - (first.startY - origin.startY) - offsetY) * sheet.getZoom(),
        };
      },
      [row, column] as const,
    );
    return { x: canvas.x + x, y: canvas.y + y };
  }
}
