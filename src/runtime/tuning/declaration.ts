// What a family declares so that its figures can be solved for, swept, weighed and compared.
import type { ComponentType } from "react";
import type { Field, NumberField } from "../../core/fields/field";
import type { Vocabulary } from "../../core/fields/vocabulary";
import type { Text } from "../../core/messages/catalog";
import type { Blocked } from "../../core/stats/paired";
import type { Sampling } from "../../core/stats/sampling";
import type { Cell, Grid } from "../../tables/cells";
import type { ResultUnit } from "../../tables/result-columns";
import type { NamedSetting } from "../../tables/settings";
import type { Sampler } from "../family/sample";
import type { TableCall } from "../functions/declaration";
import type { Limits, RowId, Subject, Tunable } from "./subject";

/** A mean and half its 95% interval. The rest sharpens the error of a difference, where it is known. */
export interface Measured extends Pick<Blocked, "swings" | "step" | "interval"> {
  readonly mean: number;
  readonly error: number;
}

export interface StatContext<Model> {
  readonly model: Model;
  readonly settings: readonly NamedSetting[];
  /** The subject's: by default, its position among the main table's rows. */
  readonly index: number;
}

export interface TunedStat<Model = unknown, Tally = unknown> {
  readonly label: Text;
  readonly unit?: ResultUnit;
  /** There is one for the whole model, instead of one for each subject. */
  readonly isOfWhole?: boolean;
  /** Where the family's sampler would not tell it, or would work out far more than it needs. */
  readonly playedBy?: Pick<Tuning<Model, unknown, Tally>, "sampler" | "input">;
  /** Throws a `Problem`, or gives a mean of NaN, where there is none. */
  read(tally: Tally, context: StatContext<Model>): Measured;
}

export interface TunedSubject<Model = unknown, Input = unknown> {
  readonly id: RowId;
  readonly index: number;
  /** Of its one row in a main table without ids, under `hasSubjectRows`. */
  readonly position?: number;
  /** Where it is not the family's. Subjects that have the same function share their runs. */
  input?(this: void, model: Model): Input;
}

/** One cell of a table, by the position of its row. */
export interface FieldOfRow {
  readonly table: string;
  readonly position: number;
  readonly field: NumberField;
}

/** Only `sampler` and `stats` are needed. */
export interface Tuning<Model = unknown, Input = unknown, Tally = unknown> extends Limits {
  readonly sampler: Sampler<Input, Tally>;
  /** By name, in the order that the pane offers them. */
  readonly stats: Readonly<Record<string, TunedStat<Model, Tally>>>;
  /** Those that cannot be listed, such as percentiles. */
  otherStat?(this: void, name: string): TunedStat<Model, Tally> | undefined;
  /** Of a function or a command that names none. By default the first. */
  readonly usualStat?: string;
  /** What the sampler is given. By default the model. */
  input?(model: Model): Input;
  /** By default the model's `sampling`. */
  sampling?(model: Model): Sampling;
  /** What has stats of its own. By default the main table's rows. */
  subjects?(model: Model): readonly TunedSubject<Model, Input>[];
  /** Although the main table has no ids, a field that is named alone is each subject's own. */
  readonly hasSubjectRows?: boolean;
  /** For `diff --show`: the views that compare something else. */
  readonly ofViews?: Readonly<Record<string, Tuning<Model>>>;

  /** What is weighed unless something is named. By default the numbers that the main table and the settings hold. */
  readonly usualFields?: readonly NumberField[];
  /** The field whose points a weight is also told in. */
  readonly pricedIn?: NumberField;
  /** Settings that have a value without being given, such as those of a JSON file. */
  settingsIn?(model: Model): readonly (readonly [name: string, value: Cell])[];
  /** In a main table without ids: a column that names a row, beside the first. */
  readonly rowName?: Field;
  /** By the name of a field: the number that a blank stands for, so that a row which `rowName` names can be changed from it. */
  readonly blanks?: Readonly<Record<string, number>>;
  /** The names that the main table's rows go by before a dot, where no one column holds them. */
  namedRows?(model: Model): readonly { readonly id: string; readonly positions: number[] }[];
  /** The id of a row of another table, if all of those replace the field, so that the main table's own would do nothing. */
  replacedIn?(field: NumberField, model: Model): string | undefined;
  /** Whether a row takes a field from elsewhere in play, given its cell if it has one. A step is then a formula over it. */
  inherits?(this: void, at: FieldOfRow, cell: Cell | undefined): boolean;
  /** Where the table has no column for a field, a trial adds one. This takes it away from the other rows again. */
  keepTo?(at: FieldOfRow, model: Model): Model;
  /** Sums that move whenever any run does. By default, of all the numbers in the tally. */
  traces?(this: void, tally: Tally): number[];
  /** Names the cell behind a problem that was met in play. */
  blame?(model: Model, thrown: unknown): unknown;
  /** The settings of its functions and of `diff`, where those are not the family's. */
  readonly vocabulary?: Vocabulary;
  /** For a family that takes ranges among a call's settings, or reads a row of headers in its own way. */
  readonly settingsOf?: (call: Pick<TableCall, "settings">) => NamedSetting[];

  /** In the Tune tab: the family's own title will do. */
  readonly title?: Text;
  /** No study can run without what its panel's controls set, so the Tune tab shows them too. */
  readonly needsControls?: boolean;
  /** Of the list of subjects. */
  readonly subjectLabel?: Text;
  /** A setting that the Tune tab chooses by itself. Like the seed, it holds for a baseline too. */
  readonly variant?: { readonly field: Field; readonly labels: Readonly<Record<string, Text>> };
}

/** For a family that simulates each row by itself, and so reads its table in its own way. */
export interface RowTuning {
  readonly title: Text;
  readonly vocabulary: Vocabulary;
  hasStat(name: string): boolean;
  /** Whether a table and settings give anything that it could simulate. */
  fits(grid: Grid, call: Pick<TableCall, "settings">): boolean;
  /** `goal` is among the settings, and may differ from row to row. */
  ofCall(grid: Grid, call: Pick<TableCall, "settings" | "values">, goal: NumberField): CallTunable;
  /** Its part of the Tune tab. */
  readonly source: () => Promise<{ readonly default: ComponentType }>;
}

export interface CallTunable extends Tunable {
  readonly goalOf?: (subject: Subject) => number;
}
