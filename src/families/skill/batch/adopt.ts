// A text file keeps a batch's columns of results, and nothing else of it.
import { LANGUAGES, translator, type Language } from "../../../core/messages/catalog";
import { attempt, isFailure } from "../../../core/messages/problem";
import { RESULT_TEXTS } from "../../../pane/texts/results";
import { textOf, type Grid } from "../../../tables/cells";
import { findTable } from "../../../tables/table";
import { isLabelFor } from "../../../workbook/place-columns";
import { statNamed, STATS } from "../engine/stats";
import { COMBAT } from "../engine/vocabulary";
import { resolveBatch, UNEDITED } from "./batch";
import { labelOfStat } from "./output";
import type { SavedBatch } from "./saved";

const ROWS_SEARCHED = 60;
const LABEL = /^#?(.*?)(?: \[(.*)\])?(?: \(\d+\))?$/s;

/** By the key of their column. There are none unless the column of notes, which every run writes, is among them. */
function labelsIn(line: readonly string[], language: Language): Record<string, string> | undefined {
  const t = translator(RESULT_TEXTS, language);
  const note = line.find((label) => isLabelFor(label.replace(/^#/, ""), t("noteLabel")));
  if (note === undefined) return undefined;
  const keyed = line.flatMap((label, column): [string, string][] => {
    const [, name, detail] = LABEL.exec(label) ?? [];
    const percentile = /P([\d.]+)$/.exec(name ?? "")?.[1];
    const stats = [...STATS, ...["dps", "ttk"].flatMap((of) => statNamed(`${of}_p${percentile}`) ?? [])];
    const stat = stats.find((each) => labelOfStat(each, language) === name);
    if (stat) return [[detail === undefined ? stat.name : `${stat.name} ${detail}`, label]];
    return name === t("spareLabel") ? [[`spare ${column}`, label]] : [];
  });
  // Where the designer has a column of the same name, ours was given a number.
  return { ...Object.fromEntries(keyed.toSorted(([, a], [, b]) => a.length - b.length)), note };
}

/** A batch without settings that owns the columns which an earlier one wrote, so that the next run writes to them. */
export function batchOfResultsIn(grid: Grid): SavedBatch | undefined {
  const lines = grid.cells.slice(0, ROWS_SEARCHED).map((line) => Array.from(line, textOf));
  const [beside] = lines
    .flatMap((line) => LANGUAGES.map((language) => labelsIn(line, language)))
    .filter((labels) => !!labels);
  const named = Object.keys(beside ?? {}).map((key) => key.split(" ")[0] ?? "");
  const stats = [...new Set(named)].filter((name) => statNamed(name));
  if (!beside || stats.length === 0) return undefined;
  const batch = attempt(() => {
    const table = findTable(grid, COMBAT, { notes: Object.values(beside) });
    return resolveBatch(table, { ...UNEDITED, name: grid.sheet, stats, written: { beside } }).saved;
  });
  return isFailure(batch) ? undefined : batch;
}
