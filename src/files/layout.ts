/** How a sheet looks, as far as the playground shows it. What is left out is plain. */
import type { Area, Matrix } from "../tables/cells";

export const BORDER_SIDES = ["left", "right", "top", "bottom", "diagonalDown", "diagonalUp"] as const;
type BorderSide = (typeof BORDER_SIDES)[number];

/** A cell's format. A colour is `#RRGGBB`, and a border is its style and its colour: `thin #FF0000`. */
export interface Look extends Partial<Readonly<Record<BorderSide, string>>> {
  readonly numberFormat?: string;
  readonly font?: string;
  /** In points. */
  readonly size?: number;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly strike?: boolean;
  readonly underline?: "single" | "double";
  readonly script?: "superscript" | "subscript";
  readonly colour?: string;
  readonly fill?: string;
  readonly horizontal?: (typeof HORIZONTAL)[number];
  readonly vertical?: (typeof VERTICAL)[number];
  readonly wrap?: boolean;
  readonly shrink?: boolean;
  /** As a file has it: up to 90 degrees upwards, 90 more than the degrees downwards, or `STACKED`. */
  readonly rotation?: number;
  readonly indent?: number;
}

export const HORIZONTAL = ["left", "center", "right", "justify", "distributed"] as const;
export const VERTICAL = ["top", "center"] as const;
export const STACKED = 255;
export const USUAL_ZOOM = 100;
export const BLACK = "#000000";
export const BORDER_STYLES =
  "thin hair dotted dashed dashDot dashDotDot double medium mediumDashed mediumDashDot mediumDashDotDot slantDashDot thick".split(
    " ",
  );

/** Leaves out what is plain, so that equal looks have equal properties. */
export function withoutPlain(look: Look): Look {
  return Object.fromEntries(Object.entries(look).filter(([, value]) => value));
}

/** What makes `from` into `to`. A property that has become plain is there as `undefined`. */
export function changesOfLook(from: Look, to: Look): Look {
  const keys = Object.keys({ ...from, ...to }) as (keyof Look)[];
  return Object.fromEntries(keys.filter((key) => from[key] !== to[key]).map((key) => [key, to[key]]));
}

export function isSameLook(one: Look, other: Look): boolean {
  return Object.keys(changesOfLook(one, other)).length === 0;
}

/** A row or a column. */
export interface LineFormat {
  /** A row's height in points, or a column's width in characters. */
  readonly size?: number;
  readonly hidden?: boolean;
  /** Of the cells that have none of their own. */
  readonly style?: number;
}

/** What a filter lets through in one column: these values, or what meets one or two conditions. */
export type Criterion =
  | { readonly values: readonly string[]; readonly blank: boolean }
  | { readonly conditions: readonly { readonly operator: string; readonly value: string }[]; readonly all: boolean };

export interface Filter {
  readonly area: Area;
  /** By the column of the sheet. */
  readonly criteria: ReadonlyMap<number, Criterion>;
  /** It also filters by something else, such as a colour or the top ten. */
  readonly hasOtherCriteria?: boolean;
}

export interface Layout {
  /** By style. Style 0 is that of a cell that has no other. */
  readonly looks: readonly Look[];
  /** Laid out like the cells, with gaps where a cell has its row's or column's. */
  readonly styles: Matrix<number | undefined>;
  readonly rows: ReadonlyMap<number, LineFormat>;
  readonly columns: ReadonlyMap<number, LineFormat>;
  /** In points, of the rows that were fitted to their text. */
  readonly fittedHeights?: ReadonlyMap<number, number>;
  /** In characters. */
  readonly usualWidth?: number;
  /** The rows and columns that stay in view. Either count may be 0. */
  readonly frozen: Area;
  readonly tabColour?: string;
  readonly hidesGridlines?: boolean;
  /** In percent. */
  readonly zoom?: number;
  /** The sheet's own, or else that of its first table. */
  readonly filter?: Filter;
  /** The cells that have comments, links or rules. */
  readonly attached?: readonly Area[];
}

export const PLAIN_LAYOUT: Layout = {
  looks: [{}],
  styles: [],
  rows: new Map(),
  columns: new Map(),
  frozen: { top: 0, left: 0, rows: 0, columns: 0 },
};

export function styleAt({ styles, rows, columns }: Layout, row: number, column: number): number {
  return styles[row]?.[column] ?? rows.get(row)?.style ?? columns.get(column)?.style ?? 0;
}
