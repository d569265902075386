import { attempt, type Failure } from "../../core/messages/problem";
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
const MOST_CELLS_SHOWN = 3_000_000;

function read({ name, sources, isFolder, encodings = {} }: ReadRequest): Read {
  const chosen = (source: Source): Source => ({ ...source, encoding: encodings[source.path] });
  const [only] = isFolder ? [] : sources.map(chosen);
  if (!only || extensionOf(name) === ".zip")
    return { ...joinFiles((only ? unzipped(only) : sources).map(chosen), name), isFolder: true };
  const book = readBook(only.bytes, name, only.encoding, true);
  const members = [{ ...only, encoding: book.dialect?.encoding }];
  return { book, members, origins: [], notes: [], undecoded: [], isFolder };
}

function readShowable(request: ReadRequest): Read {
  const result = read(request);
  const cells = result.book.sheets.flatMap((sheet) => sheet.cells).reduce((total, row) => total + row.length, 0);
  if (cells > MOST_CELLS_SHOWN) throw badInput("fileTooLargeToShow", { file: request.name, cells: MOST_CELLS_SHOWN });
  return result;
}

self.onmessage = ({ data }: MessageEvent<ReadRequest>) => {
  self.postMessage(attempt(() => readShowable(data)) satisfies Read | Failure);
};
