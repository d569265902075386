import type { Cell, Matrix } from "../../../tables/cells";
import { cellOf, rowsOf, type Plain, type Value, type Variant } from "./values";

const COLLATOR = new Intl.Collator("en");
const KINDS = ["number", "string", "boolean"];

/** Excel compares numbers to 15 digits. */
export function to15Digits(number: number): number {
  return Number.isInteger(number) ? number : Number(number.toPrecision(15));
}

/** As in Excel: numbers come before text, text before FALSE and TRUE, and case does not count. */
export function compare(one: NonNullable<Plain>, other: NonNullable<Plain>): number {
  if (typeof one !== typeof other) return KINDS.indexOf(typeof one) - KINDS.indexOf(typeof other);
  if (typeof one === "string") {
    const [a, b] = [one.toLowerCase(), String(other).toLowerCase()];
    return a === b ? 0 : COLLATOR.compare(a, b) || (a < b ? -1 : 1);
  }
  const [a, b] = [Number(one), Number(other)];
  return Math.abs(a - b) > 1e-13 * Math.abs(a) ? a - b : to15Digits(a) - to15Digits(b);
}

/** `undefined` for a text without `*`, `?` or the `~` that escapes them. */
export function wildcardTest(pattern: Cell): ((cell: Cell) => boolean) | undefined {
  if (typeof pattern !== "string" || !/[*?~]/.test(pattern)) return undefined;
  const literal = (sign: string): string => `\\u{${sign.codePointAt(0)?.toString(16)}}`;
  const pieces = (pattern.match(/~[*?~]|[^]/gu) ?? [])
    .map((sign) => ({ "*": "*", "?": "[^]" })[sign] ?? literal(sign.replace(/^~(?=.)/, "")))
    .join("")
    .split("*");
  // Each middle piece is taken at its first place and never tried again, so that many stars take no longer than one.
  const middle = pieces.slice(1, -1).map((piece, index) => `(?=([^]*?${piece}))\\${index + 1}`);
  const regex = new RegExp(`^${pieces[0]}${middle.join("")}${pieces.length > 1 ? `[^]*${pieces.at(-1)}` : ""}$`, "iu");
  return (cell) => typeof cell === "string" && regex.test(cell);
}

type KeyOf = (cell: Cell) => unknown;

/** The cells of a range, row by row, with indexes that are built once for all the formulas that look into it. */
export class CellIndex {
  private static readonly known = new WeakMap<Matrix<Value>, CellIndex>();
  readonly values: readonly Value[];
  readonly cells: readonly Cell[];
  private readonly groups = new Map<KeyOf, Map<unknown, number[]>>();
  private readonly sorted = new Map<string, number[]>();

  private constructor(rows: Matrix<Value>) {
    this.values = rows.flat();
    this.cells = this.values.map(cellOf);
  }

  static of(variant: Variant): CellIndex {
    const rows = rowsOf(variant);
    const index = CellIndex.known.get(rows) ?? new CellIndex(rows);
    CellIndex.known.set(rows, index);
    return index;
  }

  /** The positions, ascending, of the cells that have the same key as `like`. */
  alike(like: Cell, keyOf: KeyOf): readonly number[] {
    let groups = this.groups.get(keyOf);
    if (!groups) {
      this.groups.set(keyOf, (groups = new Map<unknown, number[]>()));
      for (const [position, cell] of this.cells.entries()) {
        const key = keyOf(cell);
        if (!groups.get(key)?.push(position)) groups.set(key, [position]);
      }
    }
    return groups.get(keyOf(like)) ?? [];
  }

  where(test: (cell: Cell) => boolean): number[] {
    const positions: number[] = [];
    this.cells.forEach((cell, position) => test(cell) && positions.push(position));
    return positions;
  }

  /** The positions of the cells of `like`'s kind, sorted in `direction`. */
  inOrder(like: NonNullable<Plain>, direction: 1 | -1): readonly number[] {
    const key = `${typeof like} ${direction}`;
    const sorted =
      this.sorted.get(key) ?? this.alike(like, kindOf).toSorted((a, b) => direction * compare(this.at(a), this.at(b)));
    this.sorted.set(key, sorted);
    return sorted;
  }

  /** By bisection, how many of the cells at `positions` are not past `wanted`. */
  countNotPast(wanted: NonNullable<Plain>, positions: readonly number[], direction: 1 | -1): number {
    let [low, high] = [0, positions.length - 1];
    while (low <= high) {
      const middle = (low + high) >> 1;
      if (direction * compare(this.at(positions[middle]), wanted) <= 0) low = middle + 1;
      else high = middle - 1;
    }
    return low;
  }

  /** Among the cells of `wanted`'s kind. Unless it `sorts` them, it takes them to be in order already, as Excel does. */
  lastNotPast(wanted: NonNullable<Plain>, direction: 1 | -1, sorts = false): number | undefined {
    const positions = sorts ? this.inOrder(wanted, direction) : this.alike(wanted, kindOf);
    return positions[this.countNotPast(wanted, positions, direction) - 1];
  }

  private at(position = 0): NonNullable<Plain> {
    return this.cells[position] as NonNullable<Plain>;
  }
}

function kindOf(cell: Cell): string {
  return typeof cell;
}
