import { Vocabulary } from "../../../core/fields/vocabulary";
import { nameKey } from "../../../core/names";
import { STORY_COLUMNS, type StoryColumn } from "../engine/fields";
import type { Problem } from "../../../core/messages/problem";
import { badInput } from "../engine/problems";
import { cellAt, textOf, type Grid } from "../../../tables/cells";
import { fieldOfHeader } from "../../../tables/headers";
import { columnHeadedAs, findTableOr, type Table, type TableHints } from "../../../tables/table";

/** The designer's own header for a column, or `null` to read none. */
export type Headers = Partial<Readonly<Record<StoryColumn, string | null>>>;

function vocabularyWith(headers: Headers): Vocabulary {
  const fields = Object.entries(STORY_COLUMNS).map(([column, field]) => {
    const header = headers[column as StoryColumn];
    return header ? { ...field, aliases: [...field.aliases, header] } : field;
  });
  return new Vocabulary(fields);
}

/**
 * A story's rows are all words, so one with names like "s" and "e", or "map" and "list", can pass for an exporter's row
 * of audiences or types. It gives itself away by leading to a node.
 */
function withFirstRowsKept(table: Table, vocabulary: Vocabulary): Table {
  const { grid, headerRows, labelRow, rows } = table;
  const [node, goto] = ["node", "goto"].map((field) => columnHeadedAs(table, field, vocabulary)?.column);
  if (node === undefined || goto === undefined || headerRows.length === 1) return table;
  const keyAt = (row: number, column: number): string => nameKey(textOf(cellAt(grid, row, column)));
  const nodes = new Set(rows.map((row) => keyAt(row, node)).filter((key) => key !== "" && key !== "0"));
  const main = headerRows.find((row) => fieldOfHeader(keyAt(row, goto), vocabulary)) ?? labelRow;
  const first = headerRows.find((row) => row > main && nodes.has(keyAt(row, goto)));
  if (first === undefined) return table;
  return {
    ...table,
    headerRows: headerRows.filter((row) => row < first),
    labelRow: labelRow < first ? labelRow : main,
    fieldRow: main,
    rows: [...headerRows.filter((row) => row >= first), ...rows],
  };
}

export function findStoryTable(grid: Grid, headers: Headers, hints: TableHints): Table {
  const vocabulary = vocabularyWith(headers);
  const noHeader = (): Problem => badInput("storyColumnMissing", { column: "node" });
  return withFirstRowsKept(findTableOr(noHeader, grid, vocabulary, hints), vocabulary);
}
