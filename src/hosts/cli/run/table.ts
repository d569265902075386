import { COMBAT } from "../../../families/skill/engine/vocabulary";
import type { Book, Sheet } from "../../../files/book";
import { excerpt } from "../../../core/messages/phrase";
import { attempt, isFailure } from "../../../core/messages/problem";
import { badInput } from "../problems";
import { fieldOfHeader } from "../../../tables/headers";
import { findTable, type Table } from "../../../tables/table";
import { sheetsInSight } from "../disk";

function rowRanges(text: string): (readonly [number, number])[] {
  return text.split(",").map((range) => {
    const [, from, to = from] = /^\s*(\d+)(?:\s*[:-]\s*(\d+))?\s*$/.exec(range) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(first >= 1 && first <= last)) throw badInput("badRows", { text: excerpt(text) });
    return [first - 1, last - 1];
  });
}

export function rowsWanted({ rows }: Table, text: string | undefined): readonly number[] {
  const [first, last] = [rows[0], rows.at(-1)];
  if (first === undefined || last === undefined) throw badInput("noRowsOfData");
  if (text === undefined) return rows;
  const ranges = rowRanges(text);
  const wanted = rows.filter((row) => ranges.some(([from, to]) => row >= from && row <= to));
  if (wanted.length === 0) throw badInput("rowsMissTable", { text: excerpt(text), first: first + 1, last: last + 1 });
  return wanted;
}

/** `headerRow` is as the sheet numbers it. `notes` are the labels of results that the workbook knows of. */
export function tableOn(
  sheet: Sheet,
  rows: string | undefined,
  headerRow: number | undefined,
  notes: readonly string[],
): Table {
  const near = rows === undefined ? undefined : { row: rowRanges(rows)[0]?.[0] ?? 0, column: -1 };
  return findTable(sheet, COMBAT, { near, notes, headerRow: headerRow === undefined ? undefined : headerRow - 1 });
}

/** The first sheet that names a field, so that a cover or a sheet of notes is passed over. */
export function likeliestSheet(book: Book): Sheet {
  const namesAField = (sheet: Sheet): boolean => {
    const table = attempt(() => findTable(sheet, COMBAT));
    return !isFailure(table) && table.columns.some(({ names }) => names.some((name) => fieldOfHeader(name, COMBAT)));
  };
  const visible = sheetsInSight(book);
  const sheet = (visible.length > 1 ? visible.find(namesAField) : undefined) ?? visible[0] ?? book.sheets[0];
  if (!sheet) throw badInput("noHeader");
  return sheet;
}
