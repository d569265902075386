import type { Book } from "../../files/book";
import { readBook } from "../../files/read";
import { attempt, type Failure } from "../../core/messages/problem";
import { badInput } from "./problems";

export interface ReadRequest {
  readonly bytes: ArrayBuffer;
  readonly file: string;
}

/** The grid keeps an object for each cell, and a browser tab has less memory than the command line. */
const MOST_CELLS_SHOWN = 3_000_000;

function readShowable({ bytes, file }: ReadRequest): Book {
  const book = readBook(new Uint8Array(bytes), file);
  const cells = book.sheets.flatMap((sheet) => sheet.cells).reduce((total, row) => total + row.length, 0);
  if (cells > MOST_CELLS_SHOWN) throw badInput("fileTooLargeToShow", { file, cells: MOST_CELLS_SHOWN });
  return book;
}

self.onmessage = ({ data }: MessageEvent<ReadRequest>) => {
  self.postMessage(attempt(() => readShowable(data)) satisfies Book | Failure);
};
