import { namesIn } from "../../core/fields/inputs";
import { previewOf } from "../../core/fields/preview";
import { Values } from "../../core/fields/values";
import type { Phrase } from "../../core/messages/phrase";
import { isFailure } from "../../core/messages/problem";
import type { Question, Reading } from "../../tables/binding/mapping";
import { cellAt, isBlank, textOf } from "../../tables/cells";
import { fieldOfHeader } from "../../tables/headers";
import { isNumeric, isWords } from "../../tables/layout/row-kinds";
import { columnNamed, dataColumnsOf, type Table, type TableColumn } from "../../tables/table";
import { overlaps } from "../../workbook/areas";
import { Pace } from "../workers/breathe";
import { findingAt, type Finding, findingAtHeader, type CheckedTable } from "./finding";
import { checkDuplicates, checkReferences, idsOf, isReferring, type IdTable } from "./ids";
import { checkNumbers } from "./numbers";
import { checkOutliers } from "./outliers";

function columnOf(table: Table, { choice }: Reading): TableColumn | undefined {
  return "column" in choice
    ? columnNamed(table, choice.column)
    : namesIn(choice.formula)
        .map((name) => columnNamed(table, name))
        .find(Boolean);
}

/** A formula that names what the table lacks is right as soon as a setting gives it. */
function needsSettings({ code, params }: Phrase, text: string): boolean {
  const reason = params.reason as Phrase | undefined;
  return code === "formulaNeeds" || (code === "faultOf" && reason?.code === "unknownName" && /[-+*/^(]/.test(text));
}

async function checkFields({ table, binding, readsText }: CheckedTable, pace: Pace): Promise<Finding[]> {
  const values = new Values(binding.inputs);
  const findings: Finding[] = [];
  for (const reading of binding.readings) {
    const column = columnOf(table, reading)?.column;
    if (column === undefined) continue;
    for (const [position, row] of table.rows.entries()) {
      if (pace.isDue()) await pace.rest();
      const cell = cellAt(table.grid, row, column);
      const value =
        isBlank(cell) || (readsText && isWords(cell)) ? undefined : previewOf(values.moveTo(position), reading.field);
      if (!isFailure(value) || needsSettings(value.phrase, textOf(cell))) continue;
      const isText = reading.field.kind === "number" && !isNumeric(cell) && cell !== 0;
      findings.push(findingAt(table, row, column, isText ? "not_a_number" : "impossible", value.phrase));
    }
  }
  return findings;
}

export interface CheckControls {
  /** Words a question, with whatever would settle it where it is read. */
  readonly ask?: (question: Question) => Phrase;
  readonly signal?: AbortSignal;
}

async function checkTable(
  checked: CheckedTable,
  idTables: readonly IdTable[],
  options: CheckControls,
): Promise<Finding[]> {
  const { table, binding } = checked;
  const { ask = ({ reason }) => reason, signal } = options;
  const pace = new Pace(signal);
  const own = checked.hasNoIds ? undefined : idsOf(table);
  const others = idTables.filter(
    (each) => each.table.grid.sheet !== table.grid.sheet || !overlaps(each.table.area, table.area),
  );
  const fieldColumns = new Set(binding.readings.map((reading) => columnOf(table, reading)));
  const found = [
    binding.questions.map((question) => {
      const [header = "", { isHunch }] = [question.columns[0], question];
      const isRead = isHunch && fieldOfHeader(header, binding.inputs.vocabulary);
      return findingAtHeader(
        table,
        header,
        isHunch && !isRead ? "misspelt_header" : "unclear",
        ask(question),
        isHunch ? "warning" : "error",
      );
    }),
    await checkFields(checked, pace),
    own ? checkDuplicates(own) : [],
  ];
  const columns = dataColumnsOf(table);
  for (const column of columns) {
    if (pace.isDue()) await pace.rest();
    const isId = column.column === own?.column.column;
    found.push(checkNumbers(table, column, fieldColumns.has(column) || isId));
    if (!isId) found.push(checkReferences(table, column, others));
    if (!isId && !isReferring(column) && !checked.hasUnlikeRows) found.push(checkOutliers(table, column, columns));
  }
  return found.flat();
}

/** What is wrong or unclear in tables, in the order of their cells. Ids are looked up in `everyTable`. */
export async function checkTables(
  tables: readonly CheckedTable[],
  everyTable: readonly Table[],
  options: CheckControls = {},
): Promise<Finding[]> {
  const idTables = everyTable.flatMap((table) => idsOf(table) ?? []);
  const found = tables.flatMap(({ findings }) => findings);
  for (const table of tables) for (const finding of await checkTable(table, idTables, options)) found.push(finding);
  // One finding a cell: an error before a warning, and then the first, which is the most exact.
  const ranked = found.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error")).reverse();
  const byCell = new Map(ranked.map((finding) => [`${finding.row},${finding.column},${finding.sheet}`, finding]));
  const sheets = [...new Set(tables.map(({ table }) => table.grid.sheet))];
  return [...byCell.values()].sort(
    (a, b) => sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || a.row - b.row || a.column - b.column,
  );
}
