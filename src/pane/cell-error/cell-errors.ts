import type { Unsubscribe } from "../../workbook/workbook";

/** An error in the selected cell, whose formula calls Critsheet. */
export interface SelectedError {
  readonly cell: string;
  readonly error: string;
  /** In the pane's language. None if Critsheet did not give the error; missing until the formula is calculated. */
  readonly reasons: readonly string[] | undefined;
  readonly recalculate: () => Promise<void>;
}

/** From a host that may not show an error's message itself. */
export interface CellErrors {
  selected(): Promise<SelectedError | undefined>;
  /** Tells when the selected cell may have got a new result. */
  onChange(listener: () => void): Unsubscribe;
}
