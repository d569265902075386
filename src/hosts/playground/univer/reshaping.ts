import type { FWorkbook } from "@univerjs/preset-sheets-core";
import type { IRange } from "@univerjs/presets";
import type { Sheet } from "../../../files/book";
import { areaAddress } from "../../../tables/address";
import { widthOf } from "../../../tables/cells";
import { areaOf } from "../../calculation/univer/ranges";

const SHIFT = /^sheet\.mutation\.(insert|remove|move)-(row|col)/;
/** Cutting and pasting moves the grid's names with their cells, and not the file's. */
const MOVE = /^sheet\.mutation\.(move|reorder)-range/;

interface ShiftParams {
  readonly subUnitId?: string;
  readonly range?: IRange;
}

/**
 * Watches for edits that a patch of the file could not follow: its styles, comments, charts and names would stay
 * where they were while the cells moved.
 */
export class Reshaping {
  private readonly shifts: string[] = [];
  private readonly outlineAtFirst: string;

  constructor(
    private readonly workbook: FWorkbook,
    /** Those that are patched, by id. */
    private readonly sheets: ReadonlyMap<string, Sheet>,
    private readonly usesNames: boolean,
  ) {
    this.outlineAtFirst = this.outline();
  }

  /** Takes note of a mutation. One that undoes the last shift cancels it. */
  notice(id: string, { subUnitId, range }: ShiftParams = {}): void {
    if (this.usesNames && MOVE.test(id)) this.shifts.push(id);
    const [, action, axis] = SHIFT.exec(id) ?? [];
    const sheet = this.sheets.get(subUnitId ?? "");
    if (!action || !sheet) return;
    const [start, end] = axis === "row" ? [range?.startRow, range?.endRow] : [range?.startColumn, range?.endColumn];
    if ((start ?? 0) >= (axis === "row" ? sheet.cells.length : widthOf(sheet.cells)) && this.shifts.length === 0)
      return;
    const place = `${subUnitId} ${axis} ${start} ${end}`;
    const opposite = { insert: "remove", remove: "insert" }[action];
    if (this.shifts.at(-1) === `${opposite} ${place}`) this.shifts.pop();
    else this.shifts.push(`${action} ${place}`);
  }

  hasHappened(): boolean {
    return this.shifts.length > 0 || this.outline() !== this.outlineAtFirst;
  }

  /** The names and merges of the file's sheets. */
  private outline(): string {
    const sheets = [...this.sheets.keys()].map((id) => this.workbook.getSheetBySheetId(id)?.getSheet());
    return JSON.stringify(
      sheets.map((sheet) => [sheet?.getName(), sheet?.getMergeData().map(areaOf).map(areaAddress).sort()]),
    );
  }
}
