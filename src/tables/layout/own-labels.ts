import { statNamed } from "../../families/skill/engine/stats";
import type { Cell, Matrix } from "../cells";

/** Heads the command's column of messages. It also shows that the columns of stats after it are an earlier run's. */
export const NOTE_LABEL = "sim_note";

const COMMAND_LABEL = /^#?([\w.]+)(?: \[.*\])?(?: \(\d+\))?$/s;

function nameIn(cell: Cell | undefined): string {
  return (typeof cell === "string" && COMMAND_LABEL.exec(cell)?.[1]) || "";
}

/** The labels in a row that `critsheet run` wrote. */
export function commandLabelsIn(line: readonly Cell[]): string[] {
  const note = line.findIndex(
    (cell) => typeof cell === "string" && cell.includes(NOTE_LABEL) && nameIn(cell) === NOTE_LABEL,
  );
  if (note < 0) return [];
  const isOurs = (cell: Cell): cell is string => nameIn(cell) === NOTE_LABEL || statNamed(nameIn(cell)) !== undefined;
  return line.slice(note).filter(isOurs);
}

export interface Unlabelled {
  /** The grid as it was before results were added, as far as its headers go. */
  readonly cells: Matrix;
  /** The labels that were taken out. */
  readonly labels: readonly string[];
}

/** Result labels may outnumber a table's own, and must not change which row is taken for its header. */
export function withoutOwnLabels(cells: Matrix, known: readonly string[]): Unlabelled {
  const labels = [...known];
  const unlabelled = cells.map((line) => {
    const written = commandLabelsIn(line);
    labels.push(...written);
    const start = written.length > 0 ? line.indexOf(written[0] ?? "") : line.length;
    const isOurs = (cell: Cell, column: number): boolean =>
      typeof cell === "string" && (known.includes(cell) || (column >= start && written.includes(cell)));
    return line.some(isOurs) ? line.map((cell, column) => (isOurs(cell, column) ? null : cell)) : line;
  });
  return { cells: unlabelled, labels };
}
