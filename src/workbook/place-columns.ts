import { textOf, type Cell } from "../tables/cells";
import type { CellFormat } from "./formats";

export interface ResultColumn {
  readonly label: string;
  /** Left out, the cells keep their own. */
  readonly numberFormat?: CellFormat;
  /** What an earlier run called this column, if not `label`: in another language, say. */
  readonly formerLabel?: string;
  /** It holds no figures for a formula to read, so it moves left to close a gap. */
  readonly movable?: boolean;
}

export interface PlacedColumn {
  /** Numbered, as in "dps (2)", where the designer has a column of that name. */
  readonly label: string;
  readonly numberFormat: CellFormat | undefined;
  readonly column: number;
  /** An earlier run wrote there. */
  readonly reused: boolean;
  /** It takes the place of another column, whose figures must go from every row. */
  readonly replacing?: boolean;
  readonly movedFrom?: number;
}

export interface LabelledColumn {
  readonly label: string;
  readonly column: number;
}

export interface StaleColumn extends LabelledColumn {
  /** `null` if the column goes altogether. */
  readonly newLabel: string | null;
}

export interface Placement {
  /** In the order asked for. */
  readonly columns: readonly PlacedColumn[];
  /** Written by an earlier run, and not asked for now. They are emptied. */
  readonly staleColumns: readonly StaleColumn[];
}

export interface Header {
  /** The header row from column `left` to the last that the sheet uses. */
  readonly cells: readonly Cell[];
  readonly left: number;
  /** Where new columns begin. */
  readonly firstFree: number;
  /** The columns of an Excel table: their names must not be repeated, and each column must keep one. */
  readonly tableColumns: readonly LabelledColumn[];
}

export interface WantedColumns {
  readonly columns: readonly ResultColumn[];
  /** The `labels` of the last write to this destination. */
  readonly earlierLabels: readonly string[];
  /** For an emptied column that has others to its right, where a gap would cut the table in two. Left out, it keeps its own. */
  readonly spareLabel?: string;
}

export function isLabelFor(label: string, wanted: string | undefined): boolean {
  return label === wanted || label.replace(/ \(\d+\)$/, "") === wanted;
}

/** A label that stands twice was copied, perhaps to keep the old figures, so neither column counts as ours. */
function ownColumns(header: Header, earlierLabels: readonly string[]): Map<number, string> {
  const labels = header.cells.map(textOf);
  const isOwn = (label: string): boolean =>
    earlierLabels.includes(label) && labels.indexOf(label) === labels.lastIndexOf(label);
  return new Map(labels.flatMap((label, offset) => (isOwn(label) ? [[header.left + offset, label] as const] : [])));
}

/** A column of figures never moves, nor takes the place of another stat or case at once: formulas would read the wrong one. */
export function placeColumns(header: Header, { columns: wanted, earlierLabels, spareLabel }: WantedColumns): Placement {
  const own = ownColumns(header, earlierLabels);
  const vacant = new Map(own);
  const names = [...header.cells.map(textOf), ...header.tableColumns.map(({ label }) => label)];
  const taken = new Set(names.map((name) => name.toLowerCase()));
  const freeLabel = (label: string): string => {
    let candidate = label;
    for (let copy = 2; taken.has(candidate.toLowerCase()); copy++) candidate = `${label} (${copy})`;
    taken.add(candidate.toLowerCase());
    return candidate;
  };

  const places = new Map<ResultColumn, Pick<PlacedColumn, "column" | "replacing" | "movedFrom">>();
  const claim = (fits: (label: string, each: ResultColumn) => boolean | undefined, replacing = false): void => {
    for (const each of wanted.filter((candidate) => !places.has(candidate))) {
      const [column] = [...vacant].find(([, label]) => fits(label, each)) ?? [];
      if (column !== undefined && vacant.delete(column)) places.set(each, { column, replacing });
    }
  };
  claim((label, each) => isLabelFor(label, each.label));
  claim((label, each) => isLabelFor(label, each.formerLabel));
  claim((label, each) => isLabelFor(label, spareLabel) || each.movable, true);
  for (const [each, { column: movedFrom, replacing }] of places) {
    let column = movedFrom;
    while (each.movable && !replacing && vacant.has(column - 1)) column--;
    if (column === movedFrom) continue;
    vacant.delete(column);
    vacant.set(movedFrom, "");
    places.set(each, { column, replacing: true, movedFrom });
  }

  let next = header.firstFree;
  const columns = wanted.map((each): PlacedColumn => {
    const { numberFormat } = each;
    const place = places.get(each);
    while (own.has(next)) next++;
    if (!place) return { label: freeLabel(each.label), column: next++, numberFormat, reused: false };
    const earlier = own.get(place.movedFrom ?? place.column) ?? "";
    const label = isLabelFor(earlier, each.label) ? earlier : freeLabel(each.label);
    return { ...place, label, numberFormat, reused: true };
  });

  const isNeeded = (column: number): boolean =>
    header.tableColumns.some((each) => each.column === column) ||
    (vacant.has(column + 1)
      ? isNeeded(column + 1)
      : textOf(header.cells[column + 1 - header.left]) !== "" || columns.some((each) => each.column === column + 1));
  const staleColumns = [...vacant]
    .sort(([a], [b]) => a - b)
    .map(([column, label]): StaleColumn => {
      if (!isNeeded(column)) return { label, column, newLabel: null };
      return { label, column, newLabel: !spareLabel || isLabelFor(label, spareLabel) ? label : freeLabel(spareLabel) };
    });
  return { columns, staleColumns };
}
