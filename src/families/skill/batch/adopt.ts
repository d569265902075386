// A text file keeps a batch's columns of results, and nothing else of it. So does a workbook that LibreOffice has saved.
import { LANGUAGES, translator, type Language } from "../../../core/messages/catalog";
import { attempt, isFailure } from "../../../core/messages/problem";
import { RESULT_TEXTS } from "../../../pane/texts/results";
import { textOf, type Cell, type Grid } from "../../../tables/cells";
import { isTransposed, turnedGrid } from "../../../tables/layout/turned";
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

export function resultLabelsIn(line: readonly string[]): Record<string, string> | undefined {
  return LANGUAGES.map((language) => labelsIn(line, language)).find((labels) => !!labels);
}

const NOTE_LABELS = LANGUAGES.map((language) => RESULT_TEXTS.noteLabel[language]);

/** Every batch writes one such column. */
export function isNoteLabel(cell: Cell): boolean {
  return (
    typeof cell === "string" &&
    NOTE_LABELS.some((label) => cell.includes(label) && isLabelFor(cell.replace(/^#/, ""), label))
  );
}

/** The lines of a sheet that may hold the labels of results, whichever way its tables run. */
export function linesWith(grid: Grid, isNote: (cell: Cell) => boolean): string[][] {
  if (!grid.cells.some((line) => line.some(isNote))) return [];
  const { cells } = isTransposed(grid, COMBAT) ? turnedGrid(grid) : grid;
  return cells.filter((line) => line.some(isNote)).map((line) => Array.from(line, textOf));
}

/** The labels of batches' results on a sheet, but for those in `kept`. */
export function unkeptLabelsOn(grid: Grid, kept: readonly string[]): string[] {
  return linesWith(grid, isNoteLabel).flatMap((line) => {
    const labels = Object.values(resultLabelsIn(line.map((label) => (kept.includes(label) ? "" : label))) ?? {});
    const stem = (label: string): string => label.replace(/ \(\d+\)$/, "");
    return line.filter((label) => !kept.includes(label) && labels.some((each) => stem(each) === stem(label)));
  });
}

/** A batch without settings that owns the columns which an earlier one wrote, so that the next run writes to them. */
export function batchOfResultsIn(grid: Grid): SavedBatch | undefined {
  const lines = grid.cells.slice(0, ROWS_SEARCHED).map((line) => Array.from(line, textOf));
  const beside = lines.map(resultLabelsIn).find((labels) => !!labels);
  const named = Object.keys(beside ?? {}).map((key) => key.split(" ")[0] ?? "");
  const stats = [...new Set(named)].filter((name) => statNamed(name));
  if (!beside || stats.length === 0) return undefined;
  const batch = attempt(() => {
    const table = findTable(grid, COMBAT, { notes: Object.values(beside) });
    return resolveBatch(table, { ...UNEDITED, name: grid.sheet, stats, written: { beside } }).saved;
  });
  return isFailure(batch) ? undefined : batch;
}
