import type { ReactElement } from "react";
import type { OutdatedSheet } from "../../runtime/batches/outdated";
import { Message } from "./message";

interface OutdatedSheetsProps {
  readonly batch: string;
  /** Of any batch. */
  readonly sheets: readonly OutdatedSheet[];
}

export function OutdatedSheets({ batch, sheets }: OutdatedSheetsProps): ReactElement[] {
  return sheets
    .filter((each) => each.batch === batch)
    .map(({ sheet, remark, misleads }) => (
      <Message key={sheet} problem={remark} intent={misleads ? "warning" : "info"} />
    ));
}
