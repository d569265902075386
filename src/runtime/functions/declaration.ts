import type { Field } from "../../core/fields/field";
import type { Values } from "../../core/fields/values";
import type { Vocabulary } from "../../core/fields/vocabulary";
import type { WorkerPool } from "../workers/pool";
import type { Text } from "../../core/messages/catalog";
import type { Phrase } from "../../core/messages/phrase";
import type { Failure } from "../../core/messages/problem";
import type { Grid } from "../../tables/cells";
import type { ResultHeader, ResultUnit } from "../../tables/result-columns";
import type { Setting } from "../../tables/settings";

/** An argument that gives a field, under the field's name. It broadcasts. */
export interface FieldParameter {
  readonly field: Field;
  readonly help: Text;
  readonly optional?: boolean;
  /** A setting of this name is accepted and has no effect. */
  readonly onlyByPosition?: boolean;
}

/** An argument that is read whole, such as a table. */
export interface RangeParameter {
  readonly name: string;
  readonly help: Text;
  readonly optional?: boolean;
  /** If it is no table. */
  readonly holds?: "list" | "numbers";
  /** It has a header with an id, so two columns without one are settings, even if some names are the user's own. */
  readonly hasIds?: boolean;
  /** The fields that its columns can give, where those are not the function's settings. */
  readonly vocabulary?: Vocabulary;
  /** The further settings that a name in its cells allows. */
  settingsOfName?(this: void, key: string): readonly string[];
}

export type Parameter = FieldParameter | RangeParameter;

/** Shown as help, and run as a test. */
export interface Example {
  readonly formula: string;
  /** For a table, the first row's value in `column`. */
  readonly gives: number | string;
  readonly column?: string;
  /** For a simulated or rounded figure. */
  readonly within?: number;
}

/** A value of a result, not yet worded. */
export type Element = number | string | boolean | Phrase | Failure;

/** By column name. What is left out is "". */
export type Row = Readonly<Record<string, Element | undefined>>;

export interface Column extends ResultHeader {
  /** Unless it is asked for by name, it is shown only if some row has a value in it. */
  readonly onlyIfFilled?: boolean;
}

export interface Runtime {
  readonly pool: WorkerPool;
  readonly signal?: AbortSignal;
}

export interface TableCall {
  /** The field arguments and the settings. Unless the function has range parameters, all are single values. */
  readonly values: Values;
  /** The range arguments, by parameter name. */
  readonly ranges: Readonly<Record<string, Grid | undefined>>;
  /** For a function that binds them together with a table's columns. */
  readonly settings: readonly Setting[];
  /** The names of the columns that will be shown. */
  readonly columns: readonly string[];
  /** Whether the setting `columns` chose them. */
  readonly columnsWerePicked: boolean;
}

interface Common {
  readonly name: string;
  /** At most 128 characters, as is a parameter's. */
  readonly help: Text;
  readonly parameters: readonly Parameter[];
  /** The settings that it understands. It must hold the fields of `parameters`. */
  readonly vocabulary: Vocabulary;
  readonly example: Example;
}

interface Immediate {
  /** One call may take more than a few milliseconds, so Excel's are sent to a worker. */
  readonly slow?: boolean;
}

export interface Columns {
  /** The default columns. Once released, the list never changes. */
  readonly columns: readonly Column[];
  /** A further column that the setting `columns` may ask for. */
  readonly extraColumn?: (name: string) => Column | undefined;
  /** Columns that only the result can name, such as one for each opponent. They follow the others. */
  readonly columnsOfRows?: (
    rows: readonly Row[],
  ) => readonly { readonly name: string; readonly header: string | number; readonly unit?: ResultUnit }[];
}

/** `body` runs once for each element of the broadcast. What it throws becomes that element's error. */
export interface ValueDeclaration extends Common, Immediate {
  readonly kind: "value";
  body(values: Values, ranges: TableCall["ranges"]): Element;
}

/** `body` must read all its values before it first waits, since they then move on to the next element. */
export interface SimulatedDeclaration extends Common {
  readonly kind: "simulated";
  body(values: Values, runtime: Runtime): Promise<Element>;
}

/** The settings `lang`, `header` and `columns` are handled for it. */
export interface TableDeclaration extends Common, Immediate, Columns {
  readonly kind: "table";
  body(call: TableCall): readonly Row[];
}

/** What a function gives instead of its table when it is asked for a `stat`: one figure, or a broadcast of them. */
export interface Figures {
  readonly figures: readonly (readonly Element[])[];
}

export interface SimulatedTableDeclaration extends Common, Columns {
  readonly kind: "simulatedTable";
  body(call: TableCall, runtime: Runtime): Promise<readonly Row[] | Figures>;
}

/** A cell function. Its registration in each host, its help and its example test all come from this. */
export type Declaration = ValueDeclaration | SimulatedDeclaration | TableDeclaration | SimulatedTableDeclaration;

export function nameOf(parameter: Parameter): string {
  return "field" in parameter ? parameter.field.name : parameter.name;
}
