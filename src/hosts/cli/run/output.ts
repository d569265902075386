import type { Stat } from "../../../families/skill/engine/stats";
import { remarkOn, type RowResult } from "../../../families/skill/batch/run";
import type { Language } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { isFailure } from "../../../core/messages/problem";
import { resultColumns } from "../../../tables/result-columns";
import type { Terminal } from "../terminal";

const SHOWN_TO_PEOPLE = ["dps", "dps_err", "dps_p5", "dps_p95", "dmg", "crit_seen", "ttk", "ttk_err", "kill_rate"];

function messageOf(result: RowResult, language: Language): string {
  return word(remarkOn(result)?.phrase ?? "", language);
}

function figureOf({ stats }: RowResult, { name }: Stat): number | null {
  const figure = stats[name];
  return typeof figure === "number" ? figure : null;
}

export function jsonOf(results: readonly RowResult[], stats: readonly Stat[], language: Language): unknown[] {
  return results.map((result) => ({
    row: result.row + 1,
    id: result.id,
    ...(result.case !== undefined && { case: result.case }),
    status: result.failure ? "error" : "ok",
    message: messageOf(result, language),
    ...Object.fromEntries(
      stats.filter(({ name }) => name in result.stats).map((stat) => [stat.name, figureOf(result, stat)]),
    ),
  }));
}

function shown(result: RowResult, stat: Stat): string {
  const figure = result.stats[stat.name] ?? result.failure;
  if (figure === undefined || isFailure(figure)) return figure?.kind ?? "";
  if (stat.unit === "share") return `${(100 * figure).toFixed(1)}%`;
  return Math.abs(figure) >= 1e12 ? figure.toExponential(4) : figure.toFixed(2);
}

/** The usual stats are too many for a terminal's width. Those picked by name are all shown. */
export function textTableOf(
  results: readonly RowResult[],
  stats: readonly Stat[],
  werePicked: boolean,
  terminal: Terminal,
): string[][] {
  const columns = stats.filter(({ name }) => werePicked || SHOWN_TO_PEOPLE.includes(name));
  return [
    terminal.headers([
      ...resultColumns({ row: "行", id: "编号", ...(results[0]?.case !== undefined && { case: "组合" }) }),
      ...columns.map(({ name, label }) => ({ name, zh: label.zh })),
    ]),
    ...results.map((result) => [
      String(result.row + 1),
      String(result.id),
      ...(result.case === undefined ? [] : [result.case]),
      ...columns.map((stat) => shown(result, stat)),
    ]),
  ];
}
