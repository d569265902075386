/** Each of several files is saved by itself, so what is attached to cells cannot follow them into another. */
import type { Problem } from "../../core/messages/problem";
import type { Sheet } from "../../files/book";
import type { Folder } from "../../files/folder";
import { followPieces } from "../../files/reshape/rules";
import { isCut, type Range, type Step } from "../../files/reshape/steps";
import { cellAddress } from "../../tables/address";
import type { Area } from "../../tables/cells";
import { intersection } from "../../workbook/areas";
import { badInput } from "./problems";
import { followOrigins } from "./save/member";

/** Why `step`, taken after the `earlier` ones, would lose something. */
export function lossByCut({ book, origins }: Folder, earlier: readonly Step[], step: Step): Problem | undefined {
  if (step.kind !== "move") return undefined;
  const now = earlier.reduce((each, taken) => followOrigins(each, taken, false), origins);
  const [file, other] = [step.sheet, step.to.sheet].map((name) => now.find(({ sheet }) => sheet === name)?.path);
  if (file === undefined || file === other) return undefined;
  const opened = book.sheets.filter(({ sheet }) => origins.some((each) => each.sheet === sheet && each.path === file));
  const followed = (areasOf: (sheet: Sheet) => readonly Area[]): Range[] =>
    earlier.reduce(
      (ranges, taken) => ranges.flatMap((range) => followPieces(range, taken)),
      opened.flatMap((each) => areasOf(each).map((area): Range => ({ sheet: each.sheet, area }))),
    );
  const attached = followed(({ layout }) => layout?.attached ?? []);
  // Some rows may leave a table, but not its header.
  const headers = followed(({ tables = [] }) => tables.map(({ area }) => ({ ...area, rows: 1 })));
  const [lost] = [...attached, ...headers.filter((range) => isCut(range, step))].flatMap(
    ({ sheet, area }) => (sheet === step.sheet && intersection(area, step.area)) || [],
  );
  return lost && badInput("cutLosesAttached", { file, cell: `${step.sheet}!${cellAddress(lost.top, lost.left)}` });
}
