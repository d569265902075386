/** Counts a workbook's cells while it is unpacked, without parsing it. What is in doubt is left out of the count. */
import { Unzip, UnzipInflate, type UnzipFile } from "fflate";
import { attempt, isFailure } from "../../core/messages/problem";
import { columnOfLetters } from "../../tables/address";
import { checkUnzippedSize } from "../limits";
import { Archive, partKey } from "./archive";
import { findWorkbookPart, unlessDamaged } from "./read-xlsx";
import { elementsNamed, linkIdOf } from "./xml";

/** Of the zip at a time. They unpack to at most a thousand times as many. */
const CHUNK_BYTES = 2 ** 15;
/** Longer than a row of plain cells can be. */
const LONGEST_ROW = 2 ** 21;

const ROW_END = /<\/(?:\w+:)?row>/;
const CELL = String.raw`<(?:\w+:)?c(?=[\s>])`;
/** The end of a cell's opening tag, and the start of a formula, a text or a value. */
const CONTENT = String.raw`[^<>]*(?<!/)>\s*<(?:\w+:)?(?:f[\s>/]|is>|v>[^<])`;
const FILLED_CELL = new RegExp(CELL + CONTENT, "g");
const LAST_FILLED_CELL = new RegExp(String.raw`^[^]*${CELL}[^<>]*?\sr="([A-Z]{1,3})(\d+)"${CONTENT}`);

/** A row counts up to its last filled cell, as it does when it is read. */
class SheetCount {
  cells = 0;
  private unfinishedRow = "";
  private lastRow = 0;
  /** A comment may hold anything. */
  private hasComment = false;

  add(bytes: Uint8Array): void {
    // A character that is cut in two is no part of a tag.
    const text = this.unfinishedRow + new TextDecoder().decode(bytes);
    if ((this.hasComment ||= /<!/.test(text))) return;
    const rows = text.split(ROW_END);
    this.unfinishedRow = rows.pop()?.slice(-LONGEST_ROW) ?? "";
    for (const row of rows) this.addRow(row);
  }

  private addRow(xml: string): void {
    const [, letters, row] = LAST_FILLED_CELL.exec(xml) ?? [];
    if (letters === undefined) this.cells += xml.match(FILLED_CELL)?.length ?? 0;
    else if (Number(row) > this.lastRow) {
      this.cells += columnOfLetters(letters) + 1;
      this.lastRow = Number(row);
    }
  }
}

/** The unpacked size of each, by its part. */
function sheetsOf(archive: Archive, file: string): Map<string, number> {
  const workbook = findWorkbookPart(archive, file);
  const tabs = new Set(elementsNamed(archive.read(workbook), "sheet").map(linkIdOf));
  const links = archive.relationships(workbook).filter(({ id, kind }) => kind === "worksheet" && tabs.has(id));
  return new Map(links.map(({ part }) => [partKey(part), archive.sizeOf(part)]));
}

/** Never more than the workbook has. It stops once the count is past `enough`. */
export function fewestCellsInXlsx(zip: Uint8Array, file: string, enough: number): number {
  const sizes = unlessDamaged(file, () => sheetsOf(new Archive(zip, file), file));
  let bytesLeft = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  checkUnzippedSize(bytesLeft, file);
  const counts = new Map<string, SheetCount>();
  const unzip = new Unzip((entry: UnzipFile) => {
    const [part, count] = [partKey(entry.name), new SheetCount()];
    const size = sizes.get(part);
    if (size === undefined || (entry.originalSize ?? size) !== size || counts.has(part)) return;
    counts.set(part, count);
    entry.ondata = (error, bytes) => {
      bytesLeft = error ? 0 : bytesLeft - bytes.length;
      if (!error) count.add(bytes);
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  const total = (): number => [...counts.values()].reduce((sum, { cells }) => sum + cells, 0);
  for (let at = 0; at < zip.length && bytesLeft > 0 && total() <= enough; at += CHUNK_BYTES) {
    // The reader goes by the zip's directory, and may well read what cannot be unpacked from the front.
    if (isFailure(attempt(() => unzip.push(zip.subarray(at, at + CHUNK_BYTES))))) break;
  }
  return total();
}
