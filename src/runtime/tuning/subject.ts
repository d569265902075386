import type { NumberField } from "../../core/fields/field";
import type { Change } from "../../core/fields/values";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { nearestName } from "../../core/names";
import type { Blocked } from "../../core/stats/paired";
import { excerpt } from "../../core/messages/phrase";
import { badInput } from "./problems";
import { canBeColumn } from "../../tables/headers";
import type { RowId } from "../../families/skill/batch/prepare";
import type { Running } from "../workers/pool";
import type { Glimpse } from "./glimpse";

export type { Running };

export interface Figure {
  readonly value: number;
  /** Half its own 95% interval, or NaN if that is not known. */
  readonly error: number;
  readonly runs: number;
  /** Nothing was left to chance. */
  readonly isCertain: boolean;
}

/** A skill row or a unit of a fight, whose stat can be measured with some fields changed. Each rejects with a `Problem`. */
export interface Subject {
  readonly id: RowId;
  readonly title: string;
  /** On the sheet, from 0, where that is known. */
  readonly row: number | undefined;
  /** The field's own value, if it is a number. */
  current(field: NumberField): number | undefined;
  measure(changes: readonly Change[], running: Running): Promise<Figure>;
  /** `undefined` where `measure` is about as quick. */
  glimpse?(changes: readonly Change[], running: Running): Promise<Glimpse | undefined>;
  /** Over exactly the first `runs` runs. */
  measureInBlocks(changes: readonly Change[], runs: number, running: Running): Promise<Blocked>;
}

/** The rows of a table, and the stat that is being studied. */
export interface Study {
  readonly subjects: readonly Subject[];
  readonly stat: string;
  /** The stat runs from 0 to 1. */
  readonly isOfShare: boolean;
  /** The fields that can be changed. */
  readonly vocabulary: Vocabulary;
  /** For a name with a dot, the field of a row in another table. Throws a `Problem` if there is none. */
  readonly fieldOfRow?: (id: string, name: string) => NumberField;
  /** Those that are weighed unless others are named. */
  readonly usualFields: readonly NumberField[];
}

export function tunableFields({ fields }: Vocabulary): NumberField[] {
  return fields.filter((field): field is NumberField => field.kind === "number" && canBeColumn(field));
}

export function tunableField(
  name: string,
  { vocabulary, fieldOfRow }: Pick<Study, "vocabulary" | "fieldOfRow">,
): NumberField {
  const dot = name.lastIndexOf(".");
  if (fieldOfRow && dot > 0) return fieldOfRow(name.slice(0, dot), name.slice(dot + 1));
  const tunable = tunableFields(vocabulary);
  const field = tunable.find((each) => each === vocabulary.find(name));
  if (field) return field;
  const nearest = nearestName(
    name,
    tunable.map((each) => each.name),
  );
  throw badInput("notTunable", { name: excerpt(name), nearest: nearest ?? "" });
}
