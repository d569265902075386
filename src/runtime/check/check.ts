import { namesIn } from "../../core/fields/inputs";
import type { Phrase } from "../../core/messages/phrase";
import { attempt, isFailure } from "../../core/messages/problem";
import type { Question, Reading } from "../../tables/binding/mapping";
import { cellAt, isBlank, textOf } from "../../tables/cells";
import { isNumeric } from "../../tables/layout/row-kinds";
import { columnNamed, dataColumnsOf, type Table, type TableColumn } from "../../tables/table";
import { overlaps } from "../../workbook/areas";
import type { ResolvedBatch } from "../../families/skill/batch/batch";
import { Pace } from "../workers/breathe";
import { pairingByColumn } from "../../families/skill/join/side-settings";
import { findingAt, type Finding } from "./finding";
import { checkSpelling, fightSheetsAmong, findingAtHeader, type FightSheets } from "./headers";
import { checkDuplicates, checkReferences, idsOf, isReferring, type IdTable } from "./ids";
import { checkNumbers, checkOutliers } from "./numbers";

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

async function checkFields({ batch }: ResolvedBatch, pace: Pace): Promise<Finding[]> {
  const { table, binding } = batch;
  const findings: Finding[] = [];
  for (const reading of binding.readings) {
    const column = columnOf(table, reading)?.column;
    if (column === undefined) continue;
    for (const row of table.rows) {
      if (pace.isDue()) await pace.rest();
      const cell = cellAt(table.grid, row, column);
      const value = isBlank(cell) ? undefined : batch.preview(row, reading.field);
      if (!isFailure(value) || needsSettings(value.phrase, textOf(cell))) continue;
      const isText = reading.field.kind === "number" && !isNumeric(cell) && cell !== 0;
      findings.push(findingAt(table, row, column, isText ? "not_a_number" : "impossible", value.phrase));
    }
  }
  return findings;
}

function checkLinks({ batch: { table }, links }: ResolvedBatch): Finding[] {
  return links.flatMap((linked) => {
    const { pick } = linked.link;
    const of = pick !== "all" && "column" in pick ? columnNamed(table, pick.column) : undefined;
    const pairing = of && attempt(() => pairingByColumn(table, linked, of.header));
    if (!of || !pairing || isFailure(pairing)) return [];
    return table.rows.flatMap((row, position) => {
      const paired = pairing[position];
      return isFailure(paired) ? findingAt(table, row, of.column, "dangling_id", paired.phrase) : [];
    });
  });
}

export interface CheckOptions {
  /** Words a question, with whatever would settle it where it is read. */
  readonly ask?: (question: Question) => Phrase;
  readonly signal?: AbortSignal;
}

/** What a table is checked against. */
interface Neighbours {
  readonly everyTable: readonly Table[];
  readonly idTables: readonly IdTable[];
  readonly fightSheets: FightSheets;
}

async function checkTable(
  resolved: ResolvedBatch,
  { everyTable, idTables, fightSheets }: Neighbours,
  options: CheckOptions,
): Promise<Finding[]> {
  const { table, binding } = resolved.batch;
  const { ask = ({ reason }) => reason, signal } = options;
  const pace = new Pace(signal);
  const own = idsOf(table);
  const others = idTables.filter(
    (each) => each.table.grid.sheet !== table.grid.sheet || !overlaps(each.table.area, table.area),
  );
  const fieldColumns = new Set(binding.readings.map((reading) => columnOf(table, reading)));
  const found = [
    binding.questions.map((question) =>
      findingAtHeader(table, question.answers[0]?.column ?? "", "unclear", ask(question)),
    ),
    checkSpelling(resolved.batch, fightSheets, everyTable),
    checkLinks(resolved),
    await checkFields(resolved, pace),
    own ? checkDuplicates(own) : [],
  ];
  for (const column of dataColumnsOf(table)) {
    if (pace.isDue()) await pace.rest();
    const isId = column.column === own?.column.column;
    found.push(checkNumbers(table, column, fieldColumns.has(column) || isId));
    if (!isId) found.push(checkReferences(table, column, others));
    if (!isId && !isReferring(column)) found.push(checkOutliers(table, column));
  }
  // One finding a cell, the first being the most exact.
  const byCell = new Map(
    found
      .flat()
      .reverse()
      .map((finding) => [`${finding.row},${finding.column}`, finding]),
  );
  return [...byCell.values()].sort((a, b) => a.row - b.row || a.column - b.column);
}

/** What is wrong or unclear in tables, in the order of their cells. Ids are looked up in `everyTable`. */
export async function checkTables(
  resolvedBatches: readonly ResolvedBatch[],
  everyTable: readonly Table[],
  options: CheckOptions = {},
): Promise<Finding[]> {
  const idTables = everyTable.flatMap((table) => idsOf(table) ?? []);
  const neighbours = { everyTable, idTables, fightSheets: fightSheetsAmong(everyTable) };
  const findings: Finding[][] = [];
  for (const resolved of resolvedBatches) findings.push(await checkTable(resolved, neighbours, options));
  return findings.flat();
}
