import { basename, resolve } from "node:path";
import packageInfo from "../../../../package.json";
import type { WorkerPool } from "../../../runtime/workers/pool";
import { compare, shareChanged, type Comparison } from "../../../runtime/tuning/compare";
import type { StudiedStat } from "../../../runtime/tuning/subject";
import type { TunedFamily } from "../../../runtime/tuning/table-study";
import type { Language } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { badInput, phrase } from "../problems";
import { REPORT_TEXTS } from "../report/texts";
import { resultColumns } from "../../../tables/result-columns";
import { watchOutput } from "../save";
import { EXIT, type ExitCode, type Terminal } from "../terminal";
import { failureIn, figure, gateOf, limitIn, signedPercent, verdictOf } from "./findings";
import { familyOf, openVersion, type VersionOptions } from "./versions";

export type DiffOptions = VersionOptions & {
  readonly failAbove?: string;
  readonly report?: string;
  readonly json?: boolean;
};

const COLUMNS = resultColumns({
  id: "编号",
  before: "修改前",
  after: "修改后",
  change: "变化",
  err: "误差",
  change_pct: "变化比例",
  verdict: "结论",
});

function recordOf(row: Comparison, language: Language): Record<string, unknown> {
  const number = (value: unknown): number | null =>
    typeof value === "number" && Number.isFinite(value) ? value : null;
  return {
    id: row.id,
    before: number(row.before),
    after: number(row.after),
    change: number(row.change),
    change_pct: number(shareChanged(row)),
    err: number(row.error),
    verdict: verdictOf(row),
    message: word(failureIn(row)?.phrase ?? "", language),
  };
}

function printRows(rows: readonly Comparison[], stat: StudiedStat, terminal: Terminal): void {
  const cellsOf = (row: Comparison): string[] => [
    String(row.id),
    ...[row.before, row.after, row.change, row.error].map((value) => figure(value, stat)),
    signedPercent(shareChanged(row)),
    terminal.language === "zh" ? REPORT_TEXTS[verdictOf(row)].zh : verdictOf(row),
  ];
  terminal.printTable([terminal.headers(COLUMNS), ...rows.map(cellsOf)]);
  for (const row of rows) {
    const reason = failureIn(row)?.phrase;
    if (reason) terminal.remark(phrase("inVersion", { file: String(row.id), reason }));
  }
}

export async function diffCommand(
  families: readonly TunedFamily[],
  files: { readonly before: string; readonly after: string; readonly others?: readonly string[] },
  options: DiffOptions,
  pool: WorkerPool,
  terminal: Terminal,
): Promise<ExitCode> {
  const { language } = terminal;
  const [{ report }, family] = [options, familyOf(families, options)];
  const limit = options.failAbove === undefined ? undefined : limitIn(options.failAbove);
  const { others = [] } = files;
  if (
    report !== undefined &&
    [files.before, files.after, ...others].some((file) => resolve(file) === resolve(report))
  ) {
    throw badInput("reportIsInput", { file: report });
  }
  const saveReport = report === undefined ? undefined : await watchOutput(report);
  const before = await openVersion(family, [files.before, ...others], options, terminal);
  const after = await openVersion(family, [files.after, ...others], options, terminal);
  if (!before || !after) return EXIT.badUsage;

  const rows = await terminal.withProgressBar((onProgress) => compare(before.study, after.study, { pool, onProgress }));
  const gate = limit === undefined ? undefined : gateOf(rows, limit, language);
  if (options.json) terminal.printJson(rows.map((row) => recordOf(row, language)));
  else printRows(rows, after.study.stat, terminal);
  for (const sentence of gate?.sentences ?? []) terminal.remark(sentence);
  if (report !== undefined && saveReport) {
    const { reportPage } = await import("./report");
    const isAmbiguous = basename(files.before) === basename(files.after);
    const names = isAmbiguous ? files : { before: basename(files.before), after: basename(files.after) };
    await saveReport(
      reportPage({
        rows,
        ...after,
        files: names,
        gate,
        version: packageInfo.version,
        language,
      }),
    );
    terminal.remark(phrase("wrote", { file: report }));
  }
  return gate?.fails || rows.some(isUnjudged) ? EXIT.badData : EXIT.success;
}

/** A figure that neither version has is no change. One that is bad input, or exists in only one, must not pass unseen. */
function isUnjudged(row: Comparison): boolean {
  const isAbsent = (value: Comparison["before"]): boolean => typeof value !== "number" && value?.kind !== "#VALUE!";
  return failureIn(row) !== undefined && !(isAbsent(row.before) && isAbsent(row.after));
}
