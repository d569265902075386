import { MemoryWorkbook } from "../../../src/workbook/memory";
import type { Calculator } from "./calculator";

/** Ways in which the workbook can be made to behave as no Excel should. */
export type WorkbookFault =
  | "apostropheIgnored"
  | "spillReadAsValues"
  | "filterUnreported"
  | "hiddenRowsUnwritten"
  | "tableNeverShrinks"
  | "chartAddsSeries"
  | "sheetsUndeletable";

export class HostBook extends MemoryWorkbook {
  readonly faults = new Set<WorkbookFault>();
  /** Of each sheet's AutoFilter, by column. */
  readonly criteria = new WeakMap<object, object[]>();
  /** Without one, a formula shows 0. */
  calculator: Calculator | undefined;
}
