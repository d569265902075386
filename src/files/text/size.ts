const QUOTE = '"'.charCodeAt(0);
const NEW_LINE = "\n".charCodeAt(0);

export interface TextSize {
  rows: number;
  /** Of the longest row. */
  columns: number;
  cells: number;
}

/** Counts rows and cells without making them, so that a file past a limit is refused at once. It stops past `enough` cells. */
export function sizeOfText(text: string, separator: string, enough: number): TextSize {
  const [code, size] = [separator.charCodeAt(0), { rows: 0, columns: 0, cells: 0 }];
  for (let start = 0; start <= text.length && size.cells <= enough;) start = addRow(size, text, start, code) + 1;
  return size;
}

/** Gives the place where the row ends. One whose quote is never closed is not counted. */
function addRow(size: TextSize, text: string, start: number, separator: number): number {
  let [at, fieldStart, cells] = [start, start, 1];
  for (; at < text.length; at++) {
    const letter = text.charCodeAt(at);
    if (letter === NEW_LINE) break;
    if (letter === QUOTE && at === fieldStart) {
      // After a closing quote, another opens the text again: together they are a doubled one.
      at = text.indexOf('"', at + 1);
      if (at < 0) return text.length;
    } else if (letter === separator) cells++;
    else continue;
    fieldStart = at + 1;
  }
  size.rows++;
  size.columns = Math.max(size.columns, cells);
  size.cells += cells;
  return at;
}
