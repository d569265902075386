import { stemOf } from "../../../files/extensions";
import type { Opened } from "../read-file";
import type { Spreadsheet } from "../univer/spreadsheet";
import { download } from "./download";

/** Why the open file cannot take the workbook. With `batchesLeft`, it has taken the cells. */
export type Unfit = "reshaped" | "beyondText" | "batchesLeft";

export interface Saved {
  /** The workbook waits for leave to be saved as a new file. */
  readonly unfit?: Unfit | undefined;
  /** The addresses of the formulas that were kept as text. */
  readonly savedAsText?: readonly string[];
  /** The .zip that a folder became, and the paths in it that are new or changed. */
  readonly zipped?: { readonly file: string; readonly changed: readonly string[] } | undefined;
}

/** Never the open workbook's own, lest a plain copy be saved over it. */
function nameOfNewFile(opened: Opened | undefined): string {
  if (!opened) return "critsheet.xlsx";
  return `${stemOf(opened.request.name)}${opened.book.dialect ? "" : "-plain"}.xlsx`;
}

async function saveFolder(spreadsheet: Spreadsheet, opened: Opened): Promise<Saved> {
  const { book, members, origins, workFile, request } = opened;
  const { contents, markSaved } = await spreadsheet.capture(book);
  const { contents: whole } = await spreadsheet.capture();
  const name = `${stemOf(request.name)}.zip`;
  const folder = { members, origins, workFile, whole };
  const { asText, changed = [] } = await download({ ...contents, folder, name, addIn: book.addIn });
  markSaved();
  return { savedAsText: asText, zipped: { file: name, changed } };
}

/** Hands the browser the open files with the edits made, or with `asNew` a workbook of the grid alone. */
export async function saveWorkbook(
  spreadsheet: Spreadsheet,
  opened: Opened | undefined,
  asNew: boolean,
): Promise<Saved> {
  const patched = asNew ? undefined : opened;
  if (patched && spreadsheet.isReshaped()) return { unfit: "reshaped" };
  if (patched?.isFolder) return saveFolder(spreadsheet, patched);
  const { contents, markSaved } = await spreadsheet.capture(patched?.book);
  const isText = patched?.book.dialect !== undefined;
  const isBeyondText = contents.sheets.some(({ added, cells }) => added ?? cells.some(({ formula }) => formula));
  if (isText && isBeyondText) return { unfit: "beyondText" };
  const name = patched?.request.name ?? nameOfNewFile(opened);
  const { asText } = await download({ ...contents, original: patched?.members[0], name, addIn: opened?.book.addIn });
  if (isText && contents.settings.size > 0) return { unfit: "batchesLeft" };
  markSaved();
  return { savedAsText: asText };
}
