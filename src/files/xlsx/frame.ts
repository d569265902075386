import type { SheetIndex } from "./sheet-index";
import { inUtf8, Malformed } from "./xml";

/** A sheet's XML, parted into its rows, which may be many, and the little that stands around them. */
export interface Frame {
  /** With an empty `sheetData`. */
  readonly xml: string;
  /** Of its elements, with its colon. */
  readonly prefix: string;
  /** Where the rows are in the whole text. */
  readonly start: number;
  readonly end: number;
}

export function frameOf(text: string, { dataOpensAt, dataClosesAt }: SheetIndex): Frame {
  if (dataOpensAt < 0) return { xml: text, prefix: "", start: 0, end: 0 };
  const opens = text.lastIndexOf("<", dataOpensAt);
  const prefix = /^<([^\s:>]+:)?/.exec(text.slice(opens, dataOpensAt))?.[1] ?? "";
  const xml = `${text.slice(0, opens)}<${prefix}sheetData/>${text.slice(text.indexOf(">", dataClosesAt) + 1)}`;
  return { xml, prefix, start: dataOpensAt + 1, end: Math.max(dataOpensAt + 1, text.lastIndexOf("<", dataClosesAt)) };
}

/** Saving finds rows and cells by their place, so it refuses a sheet that has them out of order. */
export function checkOrderly({ isOrderly, dataOpensAt }: SheetIndex): void {
  if (!isOrderly || dataOpensAt < 0) throw new Malformed();
}

/** A large sheet is longer than the longest string, so it is encoded a piece at a time. */
const CHUNK_CHARACTERS = 2 ** 18;

export function sheetBytes(frame: string, prefix: string, rows: Iterable<string>): Uint8Array {
  const [head = "", tail = ""] = frame.split(`<${prefix}sheetData/>`);
  const encoder = new TextEncoder();
  const chunks: Uint8Array[] = [];
  let pending = `${inUtf8(head)}<${prefix}sheetData>`;
  for (const piece of rows) {
    pending += piece;
    if (pending.length < CHUNK_CHARACTERS) continue;
    chunks.push(encoder.encode(pending));
    pending = "";
  }
  chunks.push(encoder.encode(`${pending}</${prefix}sheetData>${tail}`));
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
