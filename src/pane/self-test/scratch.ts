import type { WorkerPool } from "../../runtime/workers/pool";
import type { Language } from "../../core/messages/catalog";
import { isCellError, widthOf, type Area, type Cell, type Matrix } from "../../tables/cells";
import type { Entry, Workbook } from "../../workbook/workbook";
import type { Outcome, Words } from "./check";
import { cellText, compared } from "./compare";

const POLL_MS = 150;
/** Any other error is waited out, since Excel may spell #BUSY! in its own language. */
const FINAL_ERROR = /^#(N\/A|NAME\?|(VALUE|REF|NUM|NULL|DIV\/0|SPILL|CALC)!)$/;

export interface Workplace {
  readonly workbook: Workbook;
  readonly pool: WorkerPool;
  readonly language: Language;
  readonly t: Words;
  readonly signal: AbortSignal;
  /** How long one check may wait for Excel's answers. */
  readonly patienceMs: number;
}

function isPending(cell: Cell): boolean {
  return cell === null || (isCellError(cell) && !FINAL_ERROR.test(cell.error));
}

/** An empty sheet that one check has to itself. */
export class Scratch {
  private readonly deadline: number;

  constructor(
    readonly sheet: string,
    readonly place: Workplace,
  ) {
    this.deadline = performance.now() + place.patienceMs;
  }

  /** Unguarded, since nothing here is the designer's. Only the corner of `at` counts. */
  put(at: Area, entries: Matrix<Entry>): Promise<void> {
    const area = { ...at, rows: entries.length, columns: widthOf(entries) };
    return this.place.workbook.write(this.sheet, [{ area, entries }]);
  }

  enter(at: Area, formula: string): Promise<void> {
    return this.put(at, [[{ formula }]]);
  }

  /** As the cells stand. `readValues` will not do, since the playground's waits for simulations without a limit. */
  async read(area: Area): Promise<Matrix> {
    const cells = await this.place.workbook.readCells(this.sheet, area);
    return cells.map((row) => row.map(({ value }) => value));
  }

  /** Waits until `isDone`, the time limit or Cancel, and says whether it was done. */
  async until(isDone: () => boolean | Promise<boolean>): Promise<boolean> {
    for (;;) {
      this.place.signal.throwIfAborted();
      if (await isDone()) return true;
      if (performance.now() >= this.deadline) return false;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  /** The area once the formula in its corner has an answer. If it gets none in time, the corner says so. */
  async answer(area: Area): Promise<Matrix> {
    const { t, patienceMs } = this.place;
    const corner = async (): Promise<Cell> => (await this.read({ ...area, rows: 1, columns: 1 }))[0]?.[0] ?? null;
    if (await this.until(async () => !isPending(await corner()))) return this.read(area);
    return [
      [{ error: t("stillBusy", { shown: cellText(await corner(), t), seconds: Math.round(patienceMs / 1000) }) }],
    ];
  }

  /** Enters the formula in the area's corner, and compares what it comes to. */
  async expect(area: Area, formula: string, expected: Matrix): Promise<Outcome> {
    await this.enter(area, formula);
    return compared(expected, await this.answer(area), this.place.t);
  }
}
