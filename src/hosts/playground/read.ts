import { surelyHaveMoreCells } from "../../files/count-cells";
import { extensionOf } from "../../files/extensions";
import { joinFiles, unzipped, type Folder, type Source } from "../../files/folder";
import { readBook } from "../../files/read";
import type { Encoding } from "../../files/text/encodings";
import { badInput } from "./problems";

export interface ReadRequest {
  /** Of the file or folder. */
  readonly name: string;
  readonly sources: readonly Source[];
  /** The sources are opened together, even if there is only one. A .zip is a folder too. */
  readonly isFolder: boolean;
  /** Those that were chosen, by path. */
  readonly encodings?: Readonly<Record<string, Encoding>> | undefined;
}

export type Read = Folder & Pick<ReadRequest, "isFolder">;

/** The grid keeps an object for each cell, and a browser tab has less memory than the command line. */
export const MOST_CELLS_SHOWN = 3_000_000;

function readAlone(source: Source, name: string): Folder {
  const book = readBook(source.bytes, name, source.encoding, true);
  return { book, members: [{ ...source, encoding: book.dialect?.encoding }], origins: [], notes: [], undecoded: [] };
}

/** Rejects with a `Problem`. Most files with too many cells are refused before they are read. */
export async function readShowable({ name, sources, isFolder, encodings = {} }: ReadRequest): Promise<Read> {
  const zip = !isFolder && extensionOf(name) === ".zip" ? sources[0] : undefined;
  const files = (zip ? unzipped(zip) : sources).map((source) => ({ ...source, encoding: encodings[source.path] }));
  const tooLarge = (): Error => badInput("fileTooLargeToShow", { file: name, cells: MOST_CELLS_SHOWN });
  if (await surelyHaveMoreCells(files, MOST_CELLS_SHOWN)) throw tooLarge();
  const only = isFolder || zip ? undefined : files[0];
  const folder = only ? readAlone(only, name) : joinFiles(files, name);
  const cells = folder.book.sheets.flatMap((sheet) => sheet.cells).reduce((total, row) => total + row.length, 0);
  if (cells > MOST_CELLS_SHOWN) throw tooLarge();
  return { ...folder, isFolder: !only };
}
