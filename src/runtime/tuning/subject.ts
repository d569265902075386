import type { NumberField } from "../../core/fields/field";
import type { Text } from "../../core/messages/catalog";
import type { Phrase } from "../../core/messages/phrase";
import type { Blocked } from "../../core/stats/paired";
import type { Binding } from "../../tables/bind";
import type { Table } from "../../tables/table";
import type { Running } from "../workers/pool";
import type { Glimpse } from "./glimpse";

export type { Running };
export type RowId = string | number | boolean;

/** A number that a study changes. Without `at` it is a field of the subject's own row. */
export interface Knob extends NumberField {
  readonly at?: {
    /** The field, or else the name of the designer's own column or setting. */
    readonly field: NumberField | string;
    readonly isSetting?: boolean;
    /** What a blank cell of such a column stands for, where that is not 0. */
    readonly blank?: number;
    /** Where it is not of the subject's own row: the table, and the positions of the rows. */
    readonly rows?: { readonly table: string; readonly positions: readonly number[]; readonly id?: string };
  };
}

/** A trial value, or a step from the present one. */
export type Change = { readonly field: Knob } & ({ readonly to: number } | { readonly by: number });

export interface Figure {
  readonly value: number;
  /** Half its own 95% interval, or NaN if that is not known. */
  readonly error: number;
  readonly runs: number;
  /** Nothing was left to chance. */
  readonly isCertain: boolean;
}

export interface Blocks extends Blocked {
  /** Where the chances of outcomes are not known: a fingerprint of what was played. */
  readonly played?: string;
}

/** A skill row, a unit, an item or an ending, whose stat can be measured under changes. Each rejects with a `Problem`. */
export interface Subject {
  readonly id: RowId;
  readonly title: string;
  /** On the sheet, from 0, if it is a row of the main table. */
  readonly row: number | undefined;
  /** The knob's own value, if it is a number. */
  current(knob: Knob): number | undefined;
  measure(changes: readonly Change[], running: Running): Promise<Figure>;
  /** `undefined` where `measure` is about as quick. */
  glimpse?(changes: readonly Change[], running: Running): Promise<Glimpse | undefined>;
  /** As `measure`, where its blocks are wanted next and one simulation can give both. Its error may be missing. */
  measureToPair?(changes: readonly Change[], running: Running): Promise<Figure>;
  /** Over exactly the first `runs` runs. */
  measureInBlocks(changes: readonly Change[], runs: number, running: Running): Promise<Blocks>;
}

export interface StudiedStat {
  readonly name: string;
  readonly label: Text;
  /** It runs from 0 to 1. */
  readonly isShare: boolean;
}

/** What a search can make of a value that has no figure. */
export interface Limits {
  /** The figure is greater than any, as the time to a kill that never comes. */
  readonly isEndless?: (reason: Phrase) => boolean;
  /** It would take too much work. Too many runs need not be named. */
  readonly isTooCostly?: (reason: Phrase) => boolean;
}

/** Some subjects, and the stat that is being studied. */
export interface Study extends Limits {
  readonly subjects: readonly Subject[];
  readonly stat: StudiedStat;
  /** Its one subject is the whole model. */
  readonly isOfWhole?: boolean;
  readonly pricedIn?: NumberField;
}

export type Wanted = (subject: Pick<Subject, "id" | "row">) => boolean;

/** A table, and how its columns are read. */
export interface ReadTable {
  readonly table: Table;
  readonly binding: Binding;
}

/** A family's tables under their settings. Each method throws a `Problem` for a name that it does not know. */
export interface Tunable {
  readonly main: ReadTable;
  /** Those that a knob can name. */
  readonly tables: Readonly<Record<string, ReadTable>>;
  knob(name: string): Knob;
  /** Those that are weighed unless others are named. */
  usualKnobs(): readonly Knob[];
  /** `knobs` are those that will be changed. A stat of the whole has a subject for each row only if one is a row's own. */
  study(stat: string | undefined, knobs?: readonly Knob[], wanted?: Wanted): Study;
}
