import { cellCounter, checkFitsSheet } from "../limits";

const QUOTE = '"'.charCodeAt(0);
const NEW_LINE = "\n".charCodeAt(0);

/** Counts rows and cells without making them, so that a file past a limit is refused at once. */
export function checkSize(text: string, separator: string, file: string): void {
  const [code, countCells] = [separator.charCodeAt(0), cellCounter(file)];
  for (let at = 0, rows = 0, cells = 0, fieldStart = 0; at <= text.length; at++) {
    const letter = at < text.length ? text.charCodeAt(at) : NEW_LINE;
    if (letter === QUOTE && at === fieldStart) {
      // After a closing quote, another opens the text again: together they are a doubled one.
      at = text.indexOf('"', at + 1);
      if (at < 0) return;
    } else if (letter === code) cells++;
    else if (letter === NEW_LINE) {
      checkFitsSheet(++rows, cells + 1, file);
      countCells(cells + 1);
      cells = 0;
    } else continue;
    fieldStart = at + 1;
  }
}
