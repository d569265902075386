// What a family declares. The rest of this folder turns that into cell functions, batches and sheets of results, and
// the pane and the command line build their form and their command from it.
import type { ComponentType } from "react";
import type { ChoiceField, Field } from "../../core/fields/field";
import type { Vocabulary } from "../../core/fields/vocabulary";
import type { Language, Text } from "../../core/messages/catalog";
import type { Phrase } from "../../core/messages/phrase";
import type { Failure } from "../../core/messages/problem";
import type { Binding, BindRequest } from "../../tables/bind";
import type { Area, Grid } from "../../tables/cells";
import type { RowIds } from "../../tables/id-column";
import type { Repeats } from "../../tables/repeated-cells";
import type { ResultHeader, ResultUnit } from "../../tables/result-columns";
import type { NamedSetting } from "../../tables/settings";
import type { Table, TableHints } from "../../tables/table";
import type { SheetDescription } from "../../workbook/insert-sheet";
import type { Chart } from "../../workbook/workbook";
import type { BatchKind } from "../batches/kind";
import type { Column, Columns, Declaration, Row } from "../functions/declaration";
import type { RowTuning, Tuning } from "../tuning/declaration";
import type { Running } from "../workers/pool";
import type { AnyTaskKind } from "../workers/protocol";

/** Functions that are listed together. */
export interface Topic {
  readonly title: Text;
  /** Further words that a search finds them by. */
  readonly words?: Text;
  /** By a function's name, the trade's terms to which it is the first answer, in both languages, with commas between. */
  readonly answers?: Readonly<Record<string, string>>;
  readonly functions: readonly Declaration[];
  /** The Chinese for the names that their examples make up. */
  readonly exampleNames?: Readonly<Record<string, string>>;
}

/** A question that can be asked of a table, and where the pane answers it: by default, in the family's own tab. */
export interface Inquiry {
  readonly ask: Text;
  /** The name of a view. */
  readonly show?: string;
  /** The id of another family. */
  readonly tab?: string;
  readonly tune?: "solve" | "sweep" | "weights" | "compare";
}

/** A kind of table that the pane knows when it is selected. */
export interface TableKind {
  /** As in "The sheet seems to hold…". */
  readonly name: Text;
  readonly shape: Pick<TableShape, "vocabulary" | "sheetNames" | "find">;
  /** Its headers name a field of each list, or of the first where `sheetNames` fits. Among kinds, it is the one of which they name most. */
  readonly toldBy: readonly (readonly Field[])[];
  /** Two or three, the commonest first. */
  readonly inquiries: readonly Inquiry[];
}

export interface Family {
  /** The name of its command and the kind of its batches, so it never changes. */
  readonly id: string;
  /** Of its tab. */
  readonly title: Text;
  /** Its place among the families. Those without one come last. */
  readonly rank?: number;
  /** Where its tab stands in the pane's top row: by default, among the systems. */
  readonly group?: "combat" | "systems";
  readonly kinds?: readonly TableKind[];
  /** The family whose tables it builds on. That one's rules are its rules too. */
  readonly partOf?: Pick<Family, "id" | "title">;
  readonly topics: readonly Topic[];
  /** What it asks of workers. */
  readonly tasks?: readonly AnyTaskKind[];
  /** `taken` are the sheets that the workbook has already. */
  example?(language: Language, taken: readonly string[]): SheetDescription[];
  /** A tab of its own, for a family that has no tables or that writes its results row by row. */
  readonly tab?: () => Promise<{ readonly default: ComponentType }>;
  /** How results that are written row by row are kept and rerun. */
  readonly rowOutput?: BatchKind;
  /** How such rows are solved for, swept, weighed and compared. */
  readonly rowTuning?: RowTuning;
}

export interface TableShape {
  readonly title: Text;
  /** Of the functions' argument. At most 128 characters. */
  readonly help: Text;
  /** The fields that its columns can give. */
  readonly vocabulary: Vocabulary;
  /** What its text fields allow, under their names, for the pane to offer as the meanings of codes. */
  readonly meanings?: readonly ChoiceField[];
  /** The further settings that a name in its cells allows, as `rage` does `max_rage`. */
  settingsOfName?(this: void, key: string): readonly string[];
  /** A slot of its numbered columns that holds 0 is still a row if it has this, as an empty draw has a weight. */
  readonly slotKeptBy?: Field;
  /** Its columns in which a blank repeats the row above. */
  readonly repeats?: Repeats;
  /** A function may be called without it. */
  readonly optional?: boolean;
  /** Its rows are not told apart by a column of ids. */
  readonly hasNoIds?: boolean;
  /** Its rows are meant to differ by powers of ten, so that a check takes none for a slip. */
  readonly hasUnlikeRows?: boolean;
  /** The first table is recognised by its headers: of each list, they name at least one field. */
  readonly recognisedBy?: readonly (readonly Field[])[];
  /** Any other is the table that holds most of the ids which these columns of earlier tables list, among those recognised. */
  readonly namedIn?: readonly (readonly [table: string, field: Field])[];
  /** Its cells replace those of that table, so a mapping that could be either's is that table's. */
  readonly standsIn?: string;
  /** A sheet so named is preferred, and needs only the first list of `recognisedBy`. */
  readonly sheetNames?: RegExp;
  /** Where `findTable` will not do. */
  find?(grid: Grid, hints: TableHints, request: Pick<BindRequest, "settings" | "mapping">): Table;
  /** Where `bind` will not do. */
  bind?(request: TableRequest): Binding;
}

export interface TableRequest extends BindRequest {
  readonly table: Table;
  readonly settings: readonly NamedSetting[];
}

export interface BoundTable {
  readonly name: string;
  readonly table: Table;
  /** `new Values(binding.inputs)` reads its fields, by position in `table.rows`, and the settings. */
  readonly binding: Binding;
  readonly ids: RowIds;
  /** What the binding was made from. */
  readonly request: TableRequest;
}

export interface BoundTables {
  /** The first table, which is always there. */
  readonly main: BoundTable;
  /** By name, in the order declared. One that was not given is missing. */
  readonly tables: Readonly<Record<string, BoundTable>>;
  /** The later wins. Mappings are among them. */
  readonly settings: readonly NamedSetting[];
  readonly blanksArriveAsZero: boolean;
}

/** A message, with the cell that it is about where that is known. */
export interface Remark extends Phrase {
  readonly cell?: { readonly sheet: string; readonly area: Area };
}

export interface JsonFile {
  readonly name: string;
  readonly data: unknown;
}

/** How cells become a model: plain data that holds all that the figures depend on. */
export interface Reader<Model = unknown> {
  /** The first is the main one. */
  readonly tables: Readonly<Record<string, TableShape>>;
  /** The settings. */
  readonly vocabulary: Vocabulary;
  /** Throws a `Problem` for a bad cell or setting. */
  read(bound: BoundTables, doubt: (remark: Remark) => void): Model;
  /** Whether a setting that is no field does anything. By default, whether a formula names it. */
  usesSetting?(model: Model, name: string): boolean | undefined;
  /** For a family whose command takes JSON too. It refuses a file of the wrong shape, and what it gives a bad value. */
  readJson?(files: readonly JsonFile[]): (settings: readonly NamedSetting[], doubt: (remark: Remark) => void) => Model;
}

/** One question put to a model. Its views share the answer, and stand on a sheet or in a report together. */
export interface Simulation<Model = unknown, Result = unknown> {
  /** `columns` are those that were asked for by name, which a precision may be about. */
  run(model: Model, running: Running, columns: readonly string[]): Promise<Result>;
  /** The most runs that a figure stands on. `undefined` where all is exact. */
  runsOf?(result: Result): number | undefined;
  /** What is amiss in the design. `--strict` fails on these. */
  warningsOf?(result: Result): readonly Phrase[];
  /** What the figures leave open. */
  doubtsOf?(result: Result): readonly Phrase[];
  /**
   * For one that reads more than its family does: further settings, which stay the designer's own names everywhere else,
   * or further tables, which a function takes as settings and the other simulations never look at.
   */
  readonly reader?: Reader<Model>;
  /** The pane's boxes for those settings. */
  readonly boxes?: readonly (Field | SettingBox)[];
}

/** A table of results. */
export interface View<Model = unknown, Result = unknown> extends Columns {
  readonly of: Simulation<Model, Result>;
  readonly title: Text;
  /** Left out of a spill unless `columns` asks for them. A sheet and a report show them. */
  readonly further?: readonly Column[];
  /** The names of those among them that a command gives unasked. */
  readonly printed?: readonly string[];
  /** `columns` are the names of those that will be shown. */
  rows(result: Result, columns: readonly string[]): readonly Row[];
  /** For a row whose figures, after the first column, have another unit than their columns. */
  unitOf?(row: Row, column: Column): ResultUnit | undefined;
  /** For `--json`, where an object a row will not do. */
  records?(result: Result): readonly object[];
  /** The views that a terminal shows under it. */
  readonly alongside?: readonly string[];
  /** On a sheet, where it is one of several matrices: what stands in its corner. */
  corner?(result: Result): ResultHeader;
  /** On a sheet, the row from 0 that it starts at, so that formulas which read it hold as the views above it change. */
  readonly top?: number;
  /** Draws the next `series` columns against the first. Room for `mostRows` lets a longer curve fit the same chart. */
  readonly chart?: { readonly type: Chart["type"]; readonly series: number; readonly mostRows?: number };
}

/** A setting that has a box in the pane. */
export interface SettingBox {
  readonly field: Field;
  readonly hint?: Text;
  /** What a blank means, where the field's default does not say. */
  readonly blank?: Text;
  /** Of a choice. */
  readonly labels?: Readonly<Record<string, Text>>;
  /** Of a simulation's: the panel's controls draw it. */
  readonly isOfControls?: boolean;
}

export interface FormLayout {
  /** What the tab says while it has no table. */
  readonly welcome: Text;
  readonly welcomeHelp: Text;
  /** Always in view. */
  readonly boxes?: readonly (Field | SettingBox)[];
  /** Those that its panel's controls set. */
  readonly ofControls?: readonly Field[];
  /** Folded. */
  readonly sections?: readonly { readonly title: Text; readonly boxes: readonly (Field | SettingBox)[] }[];
  /** Beside the runs, the seed and the precision. */
  readonly runBoxes?: readonly (Field | SettingBox)[];
  /** It takes the runs, the seed and the precision only as part of a shared block, and has no boxes for them. */
  readonly isExact?: boolean;
  /** Its figures are as a rule worked out, so its button does not speak of simulating. */
  readonly isCalculated?: boolean;
  /** Shown under the box for other settings. */
  readonly otherExample?: Text;
  /** It is quick enough to run at each change, without a click. */
  readonly isLive?: boolean;
  /** What a new form holds. */
  firstSettings?(main: Table | undefined): readonly (readonly [name: string, value: string])[];
}

/** A family whose tables are simulated as a whole. */
export interface TableFamily<Model = unknown> extends Family, Reader<Model> {
  /** Of its command. */
  readonly help: Text;
  /** What must be said wherever its figures are shown. */
  readonly caveat?: Text;
  /** The first is the usual one. */
  readonly views: Readonly<Record<string, View<Model>>>;
  readonly form: FormLayout;
  /**
   * Throws a `Problem` for a fault that reading lets pass, such as one in a row that nothing uses. `warn` is for what may
   * well be intended.
   */
  check?(model: Model, warn: (remark: Remark) => void): void;
  /** Whether a fault is one that no setting would mend, so that a check fails on it even in a table that no batch reads. */
  isPlainFault?(fault: Phrase, main: BoundTable): boolean;
  /** Its stats, for solve, sweep, weights, compare and `diff`. */
  readonly tuning?: Tuning<Model>;
  /** Whether a refusal is of a row. Its command takes any other for bad usage. Without this, all but a bad setting are. */
  isBadRow?(this: void, failure: Failure): boolean;
  /** Its warnings are what its command is run for, so that fails on them without `--strict`. */
  readonly isGate?: boolean;
  /** Flags of its command that stand for `--show` and a view. */
  readonly viewFlags?: Readonly<Record<string, string>>;
  /** Its charts, as a `Panel` of the pane. Without one, its views are shown as tables. */
  readonly panel?: () => Promise<{ readonly default: unknown }>;
}

export function hasTables(family: Family): family is TableFamily {
  return "views" in family;
}

/** What reads the tables and the settings for one view. */
export function readerOf<Model>(
  family: Reader<Model> & Partial<Pick<TableFamily<Model>, "views">>,
  show = "",
): Reader<Model> {
  return family.views?.[show]?.of.reader ?? family;
}

/** The tables that any of a family's views reads. */
export function allTableShapes(family: TableFamily): Reader["tables"] {
  return Object.fromEntries(Object.keys(family.views).flatMap((show) => Object.entries(readerOf(family, show).tables)));
}

/** The settings that any of a family's views reads, by which a list among typed settings is told from the next name. */
export function allSettingsOf(family: TableFamily): Vocabulary {
  const readers = new Set(Object.keys(family.views).map((show) => readerOf(family, show)));
  return family.vocabulary.with([...readers].flatMap(({ vocabulary }) => vocabulary.fields));
}

/** The name and the shape of the first table. */
export function mainTableOf({ tables }: Pick<Reader, "tables">): [name: string, shape: TableShape] {
  const [main] = Object.entries(tables);
  if (!main) throw new Error("A family with tables must declare one");
  return main;
}
