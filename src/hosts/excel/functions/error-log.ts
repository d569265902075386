import { LRUCache } from "lru-cache";
import { callsIn } from "../../../workbook/formula-code";
import { Listeners } from "../../../workbook/listeners";
import type { ExcelResult } from "./results";

/** A formula's cell, or one of its spill, that shows an error. */
export interface ErrorCell {
  /** Of the formula, with its sheet. */
  readonly address: string;
  readonly formula: string;
  /** The cell's place in the spill, from 0. */
  readonly row: number;
  readonly column: number;
  readonly error: string;
}

interface LoggedError extends Pick<ErrorCell, "row" | "column" | "error"> {
  readonly message: string;
}

interface LoggedCall {
  readonly name: string;
  readonly errors: readonly LoggedError[];
}

/** About 50 MB of messages, at their longest. */
const MOST_ERRORS = 200_000;
const MOST_CALLS_A_CELL = 16;
const MOST_REASONS = 3;

/** How Excel spells a caller's sheet is not documented, so quotes and a workbook's name are dropped. */
export function cellKey(address: string): string {
  return address.replace(/\[.*\]|['$]|:.*/g, "").toLowerCase();
}

/** The messages of the latest calls, by the cell that made them. Excel keeps them too, but no API reads them. */
export class ErrorLog {
  /** Told the key of each cell in which a call ends. */
  readonly listeners = new Listeners<[key: string]>();
  private readonly callsByCell = new LRUCache<string, LoggedCall[]>({
    maxSize: MOST_ERRORS,
    sizeCalculation: (calls) => calls.reduce((sum, { errors }) => sum + errors.length + 1, 0),
  });

  constructor(private readonly functionNames: ReadonlySet<string>) {}

  /** A call that succeeds is logged as well, so that it pushes out the errors of an earlier recalculation. */
  record(address: string, name: string, result: ExcelResult): void {
    const errors: LoggedError[] = [];
    result.forEach((cells, row) =>
      cells.forEach((cell, column) => {
        if (typeof cell === "object") errors.push({ row, column, error: cell.code, message: cell.message ?? "" });
      }),
    );
    const key = cellKey(address);
    const earlier = this.callsByCell.get(key) ?? [];
    this.callsByCell.set(key, [...earlier.slice(1 - MOST_CALLS_A_CELL), { name, errors }]);
    this.listeners.notify(key);
  }

  /** The formula's calls of Critsheet, one name for each. */
  ownCallsIn(formula: string): string[] {
    return callsIn(formula).filter((name) => this.functionNames.has(name));
  }

  /** None if the error is not Critsheet's, and `undefined` if Excel has not called the formula at this address. */
  reasonsFor({ address, formula, row, column, error }: ErrorCell): string[] | undefined {
    const names = this.ownCallsIn(formula);
    const calls = (this.callsByCell.get(cellKey(address)) ?? []).slice(-names.length);
    const own = calls.filter(({ name }) => names.includes(name));
    if (own.length === 0) return undefined;
    // Another function around the call, such as SORT, may have moved the elements.
    const isInPlace = callsIn(formula)[0] === names[0] && names.length === 1;
    const isHere = (logged: LoggedError): boolean => logged.row === row && logged.column === column;
    const alike = own.flatMap(({ errors }) => errors.filter((logged) => logged.error === error));
    const causes = isInPlace && alike.some(isHere) ? alike.filter(isHere) : alike;
    return [...new Set(causes.map(({ message }) => message))].slice(0, MOST_REASONS);
  }
}
