import { counterCycles } from "../../../families/fight/engine/matrix";
import type { FightModel } from "../../../families/fight/engine/model";
import { skillResults, unitResults } from "../../../families/fight/engine/report";
import { readRun, readTeams } from "../../../families/fight/engine/terms";
import { isShare, LOG_COLUMNS, logRow, SKILL_COLUMNS, UNIT_COLUMNS } from "../../../families/fight/jobs/columns";
import { contestantsOf, runMatrix } from "../../../families/fight/jobs/matrix";
import { runLog, runMatch, type FightOptions } from "../../../families/fight/jobs/run";
import type { WorkerPool } from "../../../runtime/workers/pool";
import { translator } from "../../../core/messages/catalog";
import { FIGHT_PANE_TEXTS } from "../../../families/fight/texts";
import { word } from "../../../core/messages/phrase";
import { Problem } from "../../../core/messages/problem";
import { EXIT, type ExitCode, type NamedColumn, type Terminal } from "../terminal";
import { openFight, type InputOptions } from "./input";

export const FIGHT_VIEWS = ["units", "skills", "log", "matrix"] as const;

export interface FightCommandOptions extends InputOptions {
  readonly show: (typeof FIGHT_VIEWS)[number];
  readonly json?: boolean;
}

type Figure = string | number | null;

interface Report {
  readonly records: readonly Readonly<Record<string, Figure>>[];
  /** For people. */
  readonly table: readonly (readonly string[])[];
  readonly notes?: readonly string[];
}

const COLUMNS_OF_TERMS = ["kind", "event", "outcome"];

function shown(column: string, figure: Figure | undefined): string {
  if (typeof figure !== "number") return figure ?? "";
  return isShare(column) ? `${(100 * figure).toFixed(1)}%` : String(Number(figure.toFixed(2)));
}

function reportOf(columns: readonly NamedColumn[], rows: readonly object[], terminal: Terminal): Report {
  const names = columns.map(({ name }) => name);
  const records = rows.map((row) =>
    Object.fromEntries(names.map((name) => [name, (row as Record<string, Figure>)[name] ?? null])),
  );
  const cellOf = (name: string, text: string): string => (COLUMNS_OF_TERMS.includes(name) ? terminal.term(text) : text);
  const lines = records.map((record) => names.map((name) => cellOf(name, shown(name, record[name]))));
  return { records, table: [terminal.headers(columns), ...lines] };
}

async function matrixReport(model: FightModel, options: FightOptions, terminal: Terminal): Promise<Report> {
  const say = translator(FIGHT_PANE_TEXTS, terminal.language);
  const matrix = await runMatrix(model, contestantsOf(model), options);
  const { names, cells } = matrix;
  return {
    records: cells.flatMap((results, a) =>
      results.map((result, b) => ({ id: names[a] ?? "", versus: names[b] ?? "", ...result })),
    ),
    table: [
      [...terminal.headers(UNIT_COLUMNS.slice(0, 1)), ...names],
      ...cells.map((results, a) => [names[a] ?? "", ...results.map(({ win_rate }) => shown("win_rate", win_rate))]),
    ],
    notes: counterCycles(matrix).map(([a, b, c]) => say("cycle", { a, b, c })),
  };
}

async function report(
  model: FightModel,
  view: FightCommandOptions["show"],
  options: FightOptions,
  terminal: Terminal,
): Promise<Report> {
  if (view === "matrix") return matrixReport(model, options, terminal);
  const match = { model, teams: readTeams(model) };
  if (view === "log")
    return reportOf(LOG_COLUMNS, (await runLog(match, readRun(model), options)).map(logRow), terminal);
  const tally = await runMatch(match, options);
  if (view === "units") return reportOf(UNIT_COLUMNS, unitResults(match, tally), terminal);
  return reportOf(
    SKILL_COLUMNS,
    skillResults(match, tally).map((row) => ({ ...row, note: row.note && word(row.note, terminal.language) })),
    terminal,
  );
}

export async function fightCommand(
  files: readonly string[],
  options: FightCommandOptions,
  pool: WorkerPool,
  terminal: Terminal,
): Promise<ExitCode> {
  const readCells = await openFight(files, options, terminal);
  try {
    const { model, warnings } = await readCells();
    for (const warning of warnings) terminal.remark(warning);
    const {
      records,
      table,
      notes = [],
    } = await terminal.withProgressBar((onProgress) => report(model, options.show, { pool, onProgress }, terminal));
    if (options.json) terminal.printJson(records);
    else terminal.printTable(table);
    for (const note of notes) terminal.remark(note);
    return EXIT.success;
  } catch (thrown) {
    if (!(thrown instanceof Problem)) throw thrown;
    terminal.remark(thrown.phrase);
    return EXIT.badData;
  }
}
