/** Counts a workbook's cells while it is unpacked, without parsing it. What is in doubt is left out of the count. */
import { Unzip, UnzipPassThrough } from "fflate";
import { columnOfLetters } from "../../tables/address";
import { FILE_LIMITS } from "../limits";
import { Archive, partKey } from "./archive";
import { findWorkbookPart } from "./read-xlsx";
import { elementsNamed, linkIdOf } from "./xml";

/** Longer than a row of plain cells can be. */
const LONGEST_ROW = 2 ** 21;
/** The last filled cell is most often within this of the end of its row. */
const USUAL_CELL = 200;

const DECODER = new TextDecoder();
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
    const text = this.unfinishedRow + DECODER.decode(bytes);
    if ((this.hasComment ||= text.includes("!--") || text.includes("![CDATA["))) return;
    const rows = text.split(ROW_END);
    this.unfinishedRow = rows.pop()?.slice(-LONGEST_ROW) ?? "";
    for (const row of rows) this.addRow(row);
  }

  private addRow(xml: string): void {
    const [, letters, row] = LAST_FILLED_CELL.exec(xml.slice(-USUAL_CELL)) ?? LAST_FILLED_CELL.exec(xml) ?? [];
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

/** Hands over an entry's bytes as they are packed. The host's own inflater is several times as fast as fflate's. */
class StillPacked extends UnzipPassThrough {
  static override compression = 8;
}

function streamsOf(zip: Uint8Array, sizes: ReadonlyMap<string, number>): (() => ReadableStream<Uint8Array>)[] {
  const streams = new Map<string, () => ReadableStream<Uint8Array>>();
  const unzip = new Unzip((entry) => {
    const [part, pieces] = [partKey(entry.name), [] as BlobPart[]];
    const size = sizes.get(part);
    if (size === undefined || (entry.originalSize ?? size) !== size || streams.has(part)) return;
    entry.ondata = (_, piece) => pieces.push(piece);
    entry.start();
    streams.set(part, () => {
      const packed = new Blob(pieces).stream();
      return entry.compression === 0 ? packed : packed.pipeThrough(new DecompressionStream("deflate-raw"));
    });
  });
  unzip.register(StillPacked);
  unzip.push(zip, true);
  return [...streams.values()];
}

async function countIn(stream: ReadableStream<Uint8Array>, enough: number): Promise<number> {
  const [reader, count] = [stream.getReader(), new SheetCount()];
  // A zip may unpack to more than it says.
  for (let bytes = 0; count.cells <= enough && bytes <= FILE_LIMITS.unzippedBytes;) {
    const { value } = await reader.read();
    if (!value) break;
    bytes += value.length;
    count.add(value);
  }
  await reader.cancel();
  return count.cells;
}

/** Never more than the workbook has. It stops once the count is past `enough`, and may reject if the file is damaged. */
export async function fewestCellsInXlsx(zip: Uint8Array, file: string, enough: number): Promise<number> {
  let cells = 0;
  for (const open of streamsOf(zip, sheetsOf(new Archive(zip, file), file))) {
    if (cells <= enough) cells += await countIn(open(), enough - cells);
  }
  return cells;
}
