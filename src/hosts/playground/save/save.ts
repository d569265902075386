import { extensionOf } from "../../../files/extensions";
import type { OpenedFile } from "../read-file";
import type { Spreadsheet } from "../univer/spreadsheet";
import { download } from "./download";

/** Why the open file cannot take the workbook. */
export type Unfit = "reshaped" | "beyondText";

/** Never the open workbook's own, lest a plain copy be saved over it. */
function nameOfNewFile(opened: OpenedFile | undefined): string {
  if (!opened) return "critsheet.xlsx";
  const { name } = opened.file;
  return `${name.slice(0, name.length - extensionOf(name).length)}${opened.book.dialect ? "" : "-plain"}.xlsx`;
}

/** Hands the browser the open file with the edits made, or with `asNew` a workbook of the grid alone. */
export async function saveWorkbook(
  spreadsheet: Spreadsheet,
  opened: OpenedFile | undefined,
  asNew: boolean,
): Promise<{ unfit?: Unfit; savedAsText?: readonly string[] }> {
  const patched = asNew ? undefined : opened;
  if (patched && spreadsheet.isReshaped()) return { unfit: "reshaped" };
  const { contents, markSaved } = await spreadsheet.capture(patched?.book);
  const isBeyondText = contents.sheets.some(({ added, cells }) => added ?? cells.some(({ formula }) => formula));
  if (patched?.book.dialect && isBeyondText) return { unfit: "beyondText" };
  const name = patched?.file.name ?? nameOfNewFile(opened);
  const savedAsText = await download({ ...contents, original: patched?.file, name, addIn: opened?.book.addIn });
  markSaved();
  return { savedAsText };
}
