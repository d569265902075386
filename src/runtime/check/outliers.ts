// A slipped digit or unit, told from a row that is meant to be unlike the others, as a boss or a heap of gold is.
import { excerpt } from "../../core/messages/phrase";
import { nameKey } from "../../core/names";
import { percentileOf } from "../../core/stats/summary";
import { cellAt, textOf } from "../../tables/cells";
import type { Table, TableColumn } from "../../tables/table";
import { findingAt, type Finding } from "./finding";
import { numberIn } from "./numbers";
import { phrase } from "./problems";

/** Quartiles of fewer values mean little. */
const FEWEST_VALUES = 8;
/** Tukey's fence, in interquartile ranges. It is taken on logarithms, since game numbers grow by factors. */
const FENCE = 1.5;
/** A slipped digit is a factor of 10, less whatever the column's own values spread. */
const LEAST_GAP = Math.log10(5);
/** A row stands out in a second column from this factor beyond all the usual rows. */
const STANDS_OUT = Math.log10(1.5);
/** The value that was meant may have been the column's highest or lowest, by this factor. */
const SLACK = Math.log10(1.25);
const MOST_ALIKE = 2;
const MOST_FLAGS = 3;

/** An amount is of another thing in each row, and a weight is meant to be rare or common. */
const OF_UNLIKE_THINGS = /(?<!dis)count$|num$|amount|qty|quantity|weight|数量|个数|权重/i;
const SPECIAL_ROW = /boss|elite|dummy|首领|精英|领主|头目|木桩/i;

interface Size {
  readonly row: number;
  readonly value: number;
  readonly log: number;
}

function sizesIn({ grid, rows }: Table, { column }: TableColumn): Size[] {
  return rows.flatMap((row) => {
    const value = numberIn(cellAt(grid, row, column)) ?? 0;
    return value > 0 ? [{ row, value, log: Math.log10(value) }] : [];
  });
}

/** Of the logarithms of some values. */
class Spread {
  readonly logs: Float64Array;
  readonly lower: number;
  readonly upper: number;

  constructor(sizes: readonly Size[]) {
    this.logs = Float64Array.from(sizes, ({ log }) => log).sort();
    [this.lower, this.upper] = [percentileOf(this.logs, 25), percentileOf(this.logs, 75)];
  }

  isPastFence(log: number): boolean {
    const reach = FENCE * (this.upper - this.lower);
    return log > this.upper + reach || log < this.lower - reach;
  }

  /** By how much it lies outside all of them. */
  distanceOf(log: number): number {
    return Math.max(log - (this.logs.at(-1) ?? log), (this.logs[0] ?? log) - log);
  }
}

/** Those far beyond the quartiles, with a wide gap between them and the rest. A steady curve has none, however steep. */
function farOutAmong(sizes: readonly Size[], spread: Spread): Size[] {
  const { logs, lower, upper } = spread;
  const gapBelow = (index: number): boolean => (logs[index] ?? -Infinity) - (logs[index - 1] ?? Infinity) >= LEAST_GAP;
  const high = logs.find((log, index) => log > upper && spread.isPastFence(log) && gapBelow(index)) ?? Infinity;
  const low = logs.findLast((log, index) => log < lower && spread.isPastFence(log) && gapBelow(index + 1)) ?? -Infinity;
  return sizes.filter(({ log }) => log >= high || log <= low);
}

/** Whether another column says that a row is of its own kind: by a word, by a kind that no usual row has, or by its size. */
function setsApart(table: Table, by: TableColumn, suspects: ReadonlySet<number>): (row: number) => boolean {
  const textAt = (row: number): string => nameKey(textOf(cellAt(table.grid, row, by.column)));
  const usualRows = table.rows.filter((row) => !suspects.has(row));
  const [kinds, sizes] = [new Set(usualRows.map(textAt)), sizesIn(table, by)];
  const usual = sizes.filter(({ row }) => !suspects.has(row));
  const holdsKinds = kinds.size <= (usual.length > 0 ? MOST_FLAGS : usualRows.length * 0.6);
  const areAllSpecial = [...kinds].every((kind) => SPECIAL_ROW.test(kind));
  const spread = usual.length >= FEWEST_VALUES - 1 ? new Spread(usual) : undefined;
  const standsOut = ({ log }: Size): boolean => !!spread?.isPastFence(log) && spread.distanceOf(log) >= STANDS_OUT;
  const large = new Set(sizes.filter((each) => suspects.has(each.row) && standsOut(each)).map(({ row }) => row));
  return (row) =>
    large.has(row) || (holdsKinds && !kinds.has(textAt(row))) || (!areAllSpecial && SPECIAL_ROW.test(textAt(row)));
}

export function checkOutliers(table: Table, of: TableColumn, columns: readonly TableColumn[]): Finding[] {
  const sizes = of.names.some((name) => OF_UNLIKE_THINGS.test(name)) ? [] : sizesIn(table, of);
  if (sizes.length < FEWEST_VALUES) return [];
  const all = new Spread(sizes);
  const farOut = farOutAmong(sizes, all);
  if (farOut.length === 0) return [];
  const suspects = new Set(farOut.map(({ row }) => row));
  const excuses = columns.filter((other) => other !== of).map((other) => setsApart(table, other, suspects));
  const unexplained = farOut.filter(({ row }) => !excuses.some((isApart) => isApart(row)));
  // Many are a second kind of row, though nothing else says so.
  if (unexplained.length > Math.max(MOST_ALIKE, sizes.length / 20)) return [];

  const usual = new Spread(sizes.filter(({ row }) => !suspects.has(row)));
  const middle = (usual.lower + usual.upper) / 2;
  const isShifted = (log: number): boolean => usual.distanceOf(log - Math.round(log - middle)) <= SLACK;
  const times = new Map<number, number>();
  for (const { value } of unexplained) times.set(value, (times.get(value) ?? 0) + 1);
  const [low = 0, high = 0] = [all.lower, all.upper].map((log) => Number((10 ** log).toPrecision(3)));
  return unexplained
    .filter(({ value, log }) => isShifted(log) && (times.get(value) ?? 0) <= MOST_ALIKE)
    .map(({ row, value }) => {
      const message = phrase("outlier", { column: excerpt(of.header), value, low, high });
      return findingAt(table, row, of.column, "outlier", message, "warning");
    });
}
