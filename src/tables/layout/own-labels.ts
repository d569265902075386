import type { Cell, Matrix } from "../cells";

/** Heads the command's column of messages, which its other columns follow. */
export const NOTE_LABEL = "sim_note";
/** Heads a column that the command has emptied. */
export const SPARE_LABEL = "sim_unused";
/** Each is written once for every case, so a grid has fewer by default. */
export const GRID_STATS = ["dps", "dps_err", "ttk", "ttk_err"];
const [PICKED_LABEL, PICKED_GRID_LABEL] = ["sim_columns", "sim_grid"];

/** The stats that the command writes unless others are picked. A test holds them to the skill family's. */
export const USUAL_STATS = [
  "dps dps_err dps_sd dps_min dps_p5 dps_p50 dps_p95 dps_max dmg dmg_sd dmg_min dmg_max crit_seen".split(" "),
  "ttk ttk_err ttk_p5 ttk_p50 ttk_p95 kill_rate".split(" "),
];
const PERCENTILE = /^(?:dps|ttk)_p(?:100|\d{1,2}(?:\.\d+)?)(?:_err)?$/;

const COMMAND_LABEL = /^#?([\w.]+)(?: \[(.*)\])?(?: \((\d+)\))?$/s;

/** A header of the form `name [detail] (copy)`. */
export interface CommandLabel {
  readonly text: string;
  readonly index: number;
  readonly name: string;
  /** A stat's case, or "". */
  readonly detail: string;
  readonly copy: number;
}

/** Heads an empty column that names the stats picked. A text file has nowhere else to say which columns are ours. */
export function pickedLabel(stats: readonly { readonly name: string }[], isGrid: boolean): string {
  return `${isGrid ? PICKED_GRID_LABEL : PICKED_LABEL} [${stats.map(({ name }) => name).join(" ")}]`;
}

export function isPickedLabel({ name }: CommandLabel): boolean {
  return name === PICKED_LABEL || name === PICKED_GRID_LABEL;
}

/** The usual stats of DPS come together, as do those of time to kill. One or two of either are no run's. */
function usualAmong(stats: readonly CommandLabel[]): CommandLabel[] {
  return stats.filter(({ name, detail }) => {
    const usual = (USUAL_STATS.find((names) => names.includes(name)) ?? []).filter(
      (stat) => !detail || GRID_STATS.includes(stat),
    );
    const present = usual.filter((stat) => stats.some((each) => each.name === stat && each.detail === detail));
    return 2 * present.length > usual.length && present.includes(name);
  });
}

export interface CommandLabels {
  /** Written by `critsheet run`. */
  readonly own: readonly CommandLabel[];
  /** The stats that follow the column of messages without a break, unless a label says which were picked. */
  readonly adjoining: readonly CommandLabel[];
  /** Nothing tells which of `adjoining` are ours: they were picked, and the label that says so is missing. */
  readonly isUnclear: boolean;
}

export function commandLabelsIn(line: readonly Cell[]): CommandLabels {
  const hasNote = line.some((cell) => typeof cell === "string" && cell.includes(NOTE_LABEL));
  const labels = (hasNote ? line : []).flatMap((text, index): CommandLabel[] => {
    const [, name, detail = "", copy = 1] = (typeof text === "string" && COMMAND_LABEL.exec(text)) || [];
    return name ? [{ text: text as string, index, name, detail, copy: Number(copy) }] : [];
  });
  const note = labels.find(({ name }) => name === NOTE_LABEL);
  if (!note) return { own: [], adjoining: [], isUnclear: false };
  const after = labels.filter(({ index }) => index > note.index);
  const named = after.filter(({ name }) => PERCENTILE.test(name) || USUAL_STATS.flat().includes(name));
  // Where the designer has a column of the same name, ours was given a number.
  const stats = named.filter(
    (one) => !named.some(({ name, detail, copy }) => name === one.name && detail === one.detail && copy > one.copy),
  );
  const picked = after.find(isPickedLabel);
  const isPicked = ({ name, detail }: CommandLabel): boolean =>
    !!picked?.detail.split(" ").includes(name) && (detail !== "") === (picked.name === PICKED_GRID_LABEL);
  const ownStats = picked ? stats.filter(isPicked) : usualAmong(stats);
  const adjoining = picked ? [] : named.filter(({ index }, offset) => index === note.index + 1 + offset);
  const others = after.filter((label) => label === picked || label.name === SPARE_LABEL);
  return { own: [note, ...ownStats, ...others], adjoining, isUnclear: ownStats.length === 0 && adjoining.length > 0 };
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
    if (!line.some((cell) => typeof cell === "string")) return line;
    const { own, adjoining, isUnclear } = commandLabelsIn(line);
    const written = isUnclear ? [...own, ...adjoining] : own;
    labels.push(...written.map(({ text }) => text));
    const isOurs = (cell: Cell, column: number): boolean =>
      typeof cell === "string" && (known.includes(cell) || written.some(({ index }) => index === column));
    return line.some(isOurs) ? line.map((cell, column) => (isOurs(cell, column) ? null : cell)) : line;
  });
  return { cells: unlabelled, labels };
}
