import type { Stat } from "../../../families/skill/engine/stats";
import { remarkOn, type RowResult } from "../../../families/skill/batch/run";
import type { Language } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { isFailure } from "../../../core/messages/problem";
import { resultColumns } from "../../../tables/result-columns";
import type { ResultTable } from "../../../runtime/family/results";
import type { Row } from "../../../runtime/functions/declaration";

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

/** `summary` has the stats that fit a terminal's width, and `stats` all of them. */
export const SKILL_VIEWS = ["summary", "stats"] as const;

export function resultTableOf(results: readonly RowResult[], stats: readonly Stat[], showsAll: boolean): ResultTable {
  const shown = stats.filter(({ name }) => showsAll || SHOWN_TO_PEOPLE.includes(name));
  const figures = (result: RowResult): Row =>
    Object.fromEntries(
      shown.map(({ name }) => {
        const figure = result.stats[name] ?? result.failure;
        return [name, isFailure(figure) ? figure.kind : figure];
      }),
    );
  return {
    name: "stats",
    view: {},
    title: { en: "Skill rows", zh: "技能行" },
    columns: [
      ...resultColumns({ row: "行", id: "编号", ...(results[0]?.case !== undefined && { case: "组合" }) }),
      ...shown.map(({ name, label, unit }) => ({
        name,
        zh: label.zh,
        unit: unit === "share" ? unit : ("amount" as const),
      })),
    ],
    rows: results.map((result) => ({ row: result.row + 1, id: result.id, case: result.case, ...figures(result) })),
  };
}
