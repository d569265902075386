import type { Area, CellError, Grid, Matrix } from "../tables/cells";
import type { SheetTable } from "../workbook/workbook";
import type { Layout } from "./layout";
import type { Encoding } from "./text/encodings";

/** Stands for a formula saved without its result. A blank would be read as 0 with no warning. */
export const UNCALCULATED: CellError = { error: "#UNCALCULATED" };
/** Stands for a result that is out of date and cannot be calculated here. A file holds it as #VALUE!. */
export const UNCALCULABLE: CellError = { error: "#UNCALCULABLE" };

export interface Formula {
  readonly row: number;
  readonly column: number;
  /** As the formula bar shows it, beginning with "=". */
  readonly text: string;
  /** The cells that an array formula filled when it was saved, its own included. */
  readonly spill?: Area;
  /** An array formula entered with Ctrl+Shift+Enter, which does not grow or shrink. */
  readonly fixedSize?: boolean;
  /** A what-if table, for which the file has no text. */
  readonly isDataTable?: boolean;
}

/** A run of columns that share a width. */
export interface ColumnSpan {
  readonly left: number;
  readonly columns: number;
  /** In characters, as Excel counts them. */
  readonly width: number | undefined;
  readonly hidden: boolean;
}

/** What Excel calls a table. */
export interface FileTable extends SheetTable {
  readonly hasTotals: boolean;
  readonly columns: readonly string[];
}

export interface DefinedName {
  readonly name: string;
  /** The only sheet on which it counts, if there is one. */
  readonly sheet: string | undefined;
  /** Beginning with "=". */
  readonly formula: string;
  readonly comment?: string | undefined;
}

/** A whole sheet: its grid starts at A1, and holds the saved result of each formula. */
export interface Sheet extends Grid {
  readonly hidden: boolean;
  readonly hiddenRows: readonly number[];
  readonly merges: readonly Area[];
  readonly formulas: readonly Formula[];
  /** Laid out like `cells`, with gaps where the format is General. */
  readonly numberFormats: Matrix<string | undefined>;
  readonly columnSpans: readonly ColumnSpan[];
  readonly tables?: readonly FileTable[];
  /** What its AutoFilter covers. */
  readonly filter?: Area;
  readonly protected?: boolean;
  /** The file says that the saved results of the formulas may be out of date. */
  readonly resultsOutdated?: boolean;
  /** Read only where the sheet is to be shown. */
  readonly layout?: Layout;
}

/** A sheet that has nothing but its values. */
export const NO_CONTENT = {
  top: 0,
  left: 0,
  hidden: false,
  hiddenRows: [],
  merges: [],
  formulas: [],
  numberFormats: [],
  columnSpans: [],
} as const satisfies Partial<Sheet>;

export type DecimalMark = "." | ",";

/** How a text file spells its table. */
export interface Dialect {
  readonly encoding: Encoding;
  readonly bom: boolean;
  readonly separator: string;
  /** Whether a first line such as `sep=;` names the separator. */
  readonly declaresSeparator: boolean;
  readonly lineEnd: "\r\n" | "\n" | "\r";
  readonly decimalMark: DecimalMark;
}

/** How a workbook names the add-in, and where Excel is to look for it. */
export interface AddInReference {
  readonly id: string;
  readonly version: string;
  readonly store: string;
  readonly storeType: string;
}

export interface Book {
  /** At least one, in the order of their tabs. */
  readonly sheets: readonly Sheet[];
  readonly names?: readonly DefinedName[];
  /** The add-in's, as JSON. */
  readonly settings?: Readonly<Record<string, string>>;
  readonly addIn?: AddInReference | undefined;
  readonly structureProtected?: boolean;
  /** Text files only. */
  readonly dialect?: Dialect;
}
