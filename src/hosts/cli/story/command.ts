import { MIXES, STORY, STRATEGY } from "../../../families/story/engine/fields";
import { FaultyStory } from "../../../families/story/engine/lines";
import { PURE_MIXES, USUAL_MIXES } from "../../../families/story/engine/mix";
import {
  goalInDoubt,
  isNameInUse,
  readMixes,
  USUAL_MIX_RUNS,
  USUAL_RUNS,
  type Setup,
} from "../../../families/story/engine/setup";
import { settingsInText } from "../../../runtime/functions/arguments/setting-text";
import {
  ENDING_COLUMNS,
  endingRows,
  SAMPLE_COLUMNS,
  sampleRow,
  type StoryRow,
} from "../../../families/story/functions/rows";
import type { WorkerPool } from "../../../runtime/workers/pool";
import { StoryStudy, type JudgedSample } from "../../../families/story/jobs/study";
import { word } from "../../../core/messages/phrase";
import { phrase } from "../problems";
import { openStory, type StoryFile } from "./file";
import { EXIT, type ExitCode, type NamedColumn, type Terminal } from "../terminal";

export interface StoryOptions {
  readonly sheet?: string;
  readonly set?: readonly string[];
  readonly mix?: boolean;
  readonly strict?: boolean;
  readonly json?: boolean;
}

const SHARES = ["coverage", "share", "exact"];
const COLUMNS_OF_TERMS = ["strategy", "verdict"];
const SMALLEST_PLAIN_PERCENT = 0.01;

function columnNamed(name: string): NamedColumn {
  const usual = [...SAMPLE_COLUMNS.columns, ...ENDING_COLUMNS.columns].find((column) => column.name === name);
  return usual ?? ENDING_COLUMNS.extraColumn?.(name) ?? { name, zh: name };
}

/** A mix is named by its strategies: `random+greedy`. */
function inTerms(text: string, terminal: Terminal): string {
  return text.replace(/[a-z]+/g, (name) => terminal.term(name));
}

function shown(row: StoryRow, column: string, terminal: Terminal): string {
  const value = row[column];
  if (typeof value === "string" && COLUMNS_OF_TERMS.includes(column)) return inTerms(value, terminal);
  if (typeof value !== "number") return typeof value === "string" ? value : "";
  if (!SHARES.includes(column)) return Number.isInteger(value) ? String(value) : value.toFixed(3);
  const percent = 100 * value;
  return `${percent > 0 && percent < SMALLEST_PLAIN_PERCENT ? percent.toExponential(1) : percent.toFixed(2)}%`;
}

function printForPeople(setup: Setup, samples: readonly JudgedSample[], terminal: Terminal): void {
  const print = (columns: readonly string[], rows: readonly StoryRow[]): void => {
    if (rows.length === 0) return;
    const headers = terminal.headers(columns.map(columnNamed));
    terminal.printTable([headers, ...rows.map((row) => columns.map((column) => shown(row, column, terminal)))]);
    terminal.print("");
  };
  const endings = samples.map((sample) =>
    endingRows(setup, sample).map((row) => ({ ...row, strategy: sample.mix.name })),
  );
  print(
    SAMPLE_COLUMNS.columns.map(({ name }) => name).filter((name) => name !== "warning"),
    samples.map((sample) => sampleRow(setup, sample)),
  );
  print(["strategy", "ending", "count", "share", "exact", "verdict"], endings.flat());
  print(["ending", "steps", "path"], endings[0] ?? []);
  terminal.print(phrase("storyNotPlayers"));
}

function jsonOf(setup: Setup, samples: readonly JudgedSample[], { language }: Terminal): unknown[] {
  const plain = (row: StoryRow): object =>
    Object.fromEntries(
      Object.entries(row).map(([name, value]) => [
        name,
        typeof value === "object" ? word(value, language) : (value ?? (name === "warning" ? "" : null)),
      ]),
    );
  return samples.map((sample) => ({
    ...plain(sampleRow(setup, sample)),
    endings: endingRows(setup, sample).map(plain),
  }));
}

async function printRemarks(
  setup: Setup,
  study: StoryStudy,
  samples: readonly JudgedSample[],
  terminal: Terminal,
): Promise<void> {
  const shortfall = await study.shortfall();
  const goalDoubt = samples.some(({ mix }) => mix.shares.greedy > 0) ? goalInDoubt(setup) : undefined;
  for (const note of setup.notes) terminal.remark(note.phrase);
  if (goalDoubt) terminal.remark(goalDoubt);
  if (shortfall) terminal.remark(shortfall);
  for (const { mix, warnings } of samples) {
    for (const warning of warnings)
      terminal.remark(phrase("storyWarning", { strategy: inTerms(mix.name, terminal), warning }));
  }
}

async function studyFile(
  story: StoryFile,
  options: StoryOptions,
  pool: WorkerPool,
  terminal: Terminal,
): Promise<ExitCode> {
  const [{ values }, setup] = [story, story.read()];
  values.inputs.refuseUnknownNames((name) => isNameInUse(setup, name));
  const sweep = readMixes(values, MIXES) ?? (options.mix ? USUAL_MIXES : undefined);
  const mixes = sweep ?? readMixes(values, STRATEGY) ?? PURE_MIXES;
  const study = new StoryStudy(setup, { pool });
  const samples = await Promise.all(mixes.map((mix) => study.judge(mix, sweep ? USUAL_MIX_RUNS : USUAL_RUNS)));
  if (options.json) terminal.printJson(jsonOf(setup, samples, terminal));
  else printForPeople(setup, samples, terminal);
  await printRemarks(setup, study, samples, terminal);
  return options.strict && samples.some(({ warnings }) => warnings.length > 0) ? EXIT.badData : EXIT.success;
}

export async function storyCommand(
  file: string,
  options: StoryOptions,
  pool: WorkerPool,
  terminal: Terminal,
): Promise<ExitCode> {
  const settings = (options.set ?? []).flatMap((text) => settingsInText(text, STORY));
  const story = await openStory(file, options.sheet, settings, terminal);
  try {
    return await studyFile(story, options, pool, terminal);
  } catch (thrown) {
    if (!(thrown instanceof FaultyStory)) throw thrown;
    for (const fault of thrown.faults) terminal.remark(fault.phrase);
    return EXIT.badData;
  }
}
