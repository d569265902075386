// How a table was read, in words.
import { namesIn } from "../core/fields/inputs";
import { excerpt, type Phrase, phraseOf } from "../core/messages/phrase";
import { columnLetters } from "./address";
import type { Binding } from "./bind";
import { spellChoice, type Reading } from "./binding/mapping";
import { isNameHeader } from "./headers";
import { idColumnOf } from "./id-column";
import { phrase } from "./problems";
import { columnNamed, type Table } from "./table";
import { UNITS } from "./units";

const UNREAD_SHOWN = 12;

/** The rows of the sheet that give no figure. */
export function rowsPassedOver(table: Table): Phrase[] {
  const { disabledRows, repeatedRows = [], earlierTableRow, nextTableRow, whole, rows } = table;
  const read = new Set(whole ? rows : []);
  const kinds = [
    ["rowsDisabled", disabledRows],
    ["rowsRepeatHeader", repeatedRows],
    ["rowsNotMeeting", whole?.rows.filter((row) => !read.has(row)) ?? []],
  ] as const;
  return [
    ...kinds.flatMap(([code, { length: count, 0: first }]) =>
      first === undefined ? [] : phrase(code, { count, first: first + 1 }),
    ),
    ...[earlierTableRow, nextTableRow].flatMap((row) =>
      row === undefined ? [] : phrase("secondTable", { row: row + 1 }),
    ),
  ];
}

/** `undefined` if every column is read. Ids and names label the rows, and results are no input. */
export function columnsUnread(table: Table, binding: Binding): Phrase | undefined {
  const labels = binding.mapping.id ? undefined : idColumnOf(table);
  const { where } = binding.mapping;
  const picking = where ? namesIn(spellChoice(where)).map((name) => columnNamed(table, name)) : [];
  const isData = (header: string): boolean => {
    const column = columnNamed(table, header);
    return !!column && ![labels, ...picking].includes(column) && !column.isNote && !column.names.some(isNameHeader);
  };
  const unread = [...binding.unread().filter(isData), ...(table.beside ?? [])];
  const more = unread.length > UNREAD_SHOWN ? [phrase("andMore", { count: unread.length - UNREAD_SHOWN })] : [];
  const shown = unread.slice(0, UNREAD_SHOWN).map(inOneLine);
  return shown.length > 0 ? phrase("readingUnread", { columns: [...shown, ...more] }) : undefined;
}

function inOneLine(text: string): string {
  return excerpt(text.replace(/\s+/g, " "));
}

function describeReading({ target: field, choice }: Reading): Phrase {
  if ("formula" in choice) return phrase("readingColumn", { field, column: inOneLine(choice.formula) });
  const column = inOneLine(choice.column);
  return choice.unit === "plain"
    ? phrase("readingColumn", { field, column })
    : phrase("readingInUnit", { field, column, unit: phraseOf(UNITS[choice.unit].label) });
}

export function headerRowsOf({ grid, headerRows, rows }: Table): Phrase {
  const ends = [...new Set([headerRows[0] ?? 0, headerRows.at(-1) ?? 0])];
  const named = ends.map((row) => (grid.turned ? columnLetters(row) : row + 1)).join("–");
  return phrase(grid.turned ? "readingHeaderColumn" : "readingHeader", { rows: named, count: rows.length });
}

/** A few lines: the header, each field's column and unit, and the columns that nothing reads. */
export function readingOf(table: Table, binding: Binding): Phrase[] {
  const fields = binding.readings.map(describeReading);
  return [
    headerRowsOf(table),
    fields.length > 0 && phrase("readingFields", { fields }),
    columnsUnread(table, binding),
  ].filter((line) => !!line);
}
