import { PEN, PEN_PCT } from "../../core/fields/combat";
import type { Field } from "../../core/fields/field";
import { choiceIn } from "../../core/fields/layer-reader";
import type { Given } from "../../core/fields/source";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { phrase } from "../problems";
import { fieldOfHeader, unitOfHeaders } from "../headers";
import { isEmpty } from "../layout/row-kinds";
import type { SourceColumn } from "../settings";
import { unitsOf, type UnitName } from "../units";
import { describeColumn, unitQuestion } from "./doubts";
import type { Question } from "./mapping";

/** A column that its header offers for a field. */
export interface Candidate {
  readonly column: SourceColumn;
  readonly field: Field;
  readonly unit: UnitName;
  readonly question: Question | undefined;
}

export function valuesOf({ source }: SourceColumn): Given[] {
  return Array.from({ length: source.rows }, (_, row) => source.at(row, 0));
}

/** A skill's own `Type` is no damage type. A slip in a column that otherwise fits is left for its row to report. */
function valuesFit(column: SourceColumn, field: Field): boolean {
  const fits =
    field.kind === "choice"
      ? (text: string) => choiceIn(field, text) !== undefined
      : field.kind === "text" && field.fits;
  if (!fits) return true;
  const texts = valuesOf(column).flatMap((given) => (isEmpty(given) || typeof given === "object" ? [] : String(given)));
  const kinds = [...new Set(texts)];
  return (
    kinds.every(fits) || (2 * kinds.filter(fits).length >= kinds.length && 2 * texts.filter(fits).length > texts.length)
  );
}

/** The unit that a column's headers state, where they state it fully. */
export function statedUnit({ names }: SourceColumn): UnitName {
  const stated = unitOfHeaders(names);
  return stated === undefined || stated === "frames" ? "plain" : stated;
}

export function candidateOf(column: SourceColumn, vocabulary: Vocabulary): Candidate | undefined {
  const named = column.isNote ? undefined : column.names.map((name) => fieldOfHeader(name, vocabulary)).find(Boolean);
  if (!named || !valuesFit(column, named)) return undefined;
  const unit = statedUnit(column);
  const field = named === PEN && unit !== "plain" ? PEN_PCT : named;
  if (field.kind !== "number") return { column, field, unit: "plain", question: undefined };
  if (unitsOf(field).includes(unit)) {
    return { column, field, unit, question: unitQuestion(column, field, unitOfHeaders(column.names)) };
  }
  const isAllEmpty = valuesOf(column).every(isEmpty);
  const reason = phrase("unitDoesNotSuit", { column: describeColumn(column), field: field.name });
  const answers = [{ target: field.name, column: column.header, unit: "plain" as const }];
  return isAllEmpty ? undefined : { column, field, unit: "plain", question: { field, reason, answers } };
}

/** Of several columns for one field, those that are empty or only repeat another do not count. */
export function chooseAmong([first, ...others]: readonly [Candidate, ...Candidate[]]): Candidate {
  if (others.length === 0) return first;
  const filled = [first, ...others].filter(({ column }) => !valuesOf(column).every(isEmpty));
  const contents = ({ column, unit }: Candidate): string =>
    JSON.stringify([unit, valuesOf(column).map((given) => (isEmpty(given) ? 0 : given))]);
  if (new Set(filled.map(contents)).size <= 1) return filled[0] ?? first;
  const { field } = first;
  const reason = phrase("twoColumns", {
    columns: filled.map(({ column }) => describeColumn(column)),
    field: field.name,
  });
  const answers = filled.flatMap(
    ({ column, unit, question }) => question?.answers ?? { target: field.name, column: column.header, unit },
  );
  return { ...first, question: { field, reason, answers } };
}
