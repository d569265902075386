import type { Language, Translate } from "../../core/messages/catalog";
import type { Registry } from "../../runtime/registry";
import type { WorkerPool } from "../../runtime/workers/pool";
import { isCellError, textOf, widthOf, type Area, type Cell, type Matrix } from "../../tables/cells";
import type { Entry, Workbook } from "../../workbook/workbook";
import type { SELF_TEST_TEXTS } from "../texts/self-test";

export type Words = Translate<typeof SELF_TEST_TEXTS>;

/** A text that needs no parameters. */
export type Title = {
  [Code in keyof typeof SELF_TEST_TEXTS]: (typeof SELF_TEST_TEXTS)[Code]["en"] extends `${string}{${string}}${string}`
    ? never
    : Code;
}[keyof typeof SELF_TEST_TEXTS];

/** `observed` is a fact on which hosts may differ without harm. */
export type Verdict = "passed" | "failed" | "observed" | "skipped" | "byHand";

export interface Judgement {
  readonly verdict: Verdict;
  /** Which case it is, in a check that has several. */
  readonly part?: string;
  readonly detail?: string;
}

export interface Finding extends Judgement {
  readonly title: string;
}

/** What it throws is reported as a failure. */
export type Check = (scratch: Scratch) => Promise<readonly Judgement[]>;

export type Fact = readonly [label: Title, value: string];

export type HostCheckName = "filter" | "table" | "chart" | "undoGroup" | "hiddenPane" | "cellLimit" | "largeSpill";

/** The part of the self-test that needs Excel's own API. */
export interface HostSelfTest {
  facts(): Promise<readonly Fact[]>;
  readonly checks: Readonly<Record<HostCheckName, Check>>;
}

const ROUNDING = 1e-9;
const DIGITS_SHOWN = 10;

export function cellText(cell: Cell | undefined, t: Words): string {
  if (cell === null || cell === undefined) return t("emptyCell");
  if (typeof cell === "string") return `"${cell}"`;
  return typeof cell === "number" ? String(Number(cell.toPrecision(DIGITS_SHOWN))) : textOf(cell);
}

/** As an array constant is written. */
export function cellsText(cells: Matrix, t: Words): string {
  const text = cells.map((row) => row.map((cell) => cellText(cell, t)).join(", ")).join("; ");
  return cells.flat().length === 1 ? text : `{${text}}`;
}

export function isNear(expected: Cell, seen: Cell | undefined, within = 0): boolean {
  if (typeof expected === "number" && typeof seen === "number") {
    return Math.abs(expected - seen) <= Math.max(within, ROUNDING * Math.abs(expected));
  }
  return isCellError(expected) && isCellError(seen) ? expected.error === seen.error : expected === seen;
}

export function sameCells(expected: Matrix, seen: Matrix): boolean {
  const [wanted, found] = [expected.flat(), seen.flat()];
  return wanted.length === found.length && wanted.every((cell, index) => isNear(cell, found[index]));
}

export function mismatch(expected: string, seen: string, t: Words): Judgement {
  return { verdict: "failed", detail: t("mismatch", { expected, seen }) };
}

export function compared(expected: Matrix, seen: Matrix, t: Words): Judgement {
  return sameCells(expected, seen) ? { verdict: "passed" } : mismatch(cellsText(expected, t), cellsText(seen, t), t);
}

/** Excel's own errors carry a code, which says more than their translated message. */
export function reasonOf(thrown: unknown): string {
  if (!(thrown instanceof Error)) return String(thrown);
  return "code" in thrown ? `${String(thrown.code)} (${thrown.message})` : thrown.message;
}

const POLL_MS = 150;
/** Any other error is waited out, since Excel may spell #BUSY! in its own language. */
const FINAL_ERROR = /^#(N\/A|NAME\?|(VALUE|REF|NUM|NULL|DIV\/0|SPILL|CALC)!)$/;

export interface TestPlace {
  readonly workbook: Workbook;
  readonly pool: WorkerPool;
  readonly registry: Registry;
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
    readonly place: TestPlace,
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
  async expect(area: Area, formula: string, expected: Matrix): Promise<Judgement> {
    await this.enter(area, formula);
    return compared(expected, await this.answer(area), this.place.t);
  }
}
