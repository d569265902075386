import { PEN, PEN_PCT } from "../../core/fields/combat";
import type { Field } from "../../core/fields/field";
import { choiceIn } from "../../core/fields/layer-reader";
import type { Given } from "../../core/fields/source";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { spellName } from "../../core/formula/parse";
import { excerpt, type Phrase } from "../../core/messages/phrase";
import {
  unitOfHeaders,
  stemKey,
  hasRemark,
  type HeaderMeaning,
  meaningOfHeader,
  headerKey,
  isPartHeader,
} from "../headers";
import { isEmpty, isNumeric } from "../layout/row-kinds";
import { phrase } from "../problems";
import type { SourceColumn } from "../settings";
import { UNITS, unitsOf, type UnitName } from "../units";
import { describeColumn, describeField, unitQuestion } from "./doubts";
import type { Question, Answer } from "./mapping";

/** A column as one field. */
export interface ColumnRead {
  readonly column: SourceColumn;
  readonly field: Field;
  readonly unit: UnitName;
  readonly question: Question | undefined;
}

/** A column that its header offers for a field. */
export type Candidate = ColumnRead & HeaderMeaning;

export function valuesOf({ source }: Pick<SourceColumn, "source">): Given[] {
  return Array.from({ length: source.rows }, (_, row) => source.at(row, 0));
}

export function isUnfilled({ source }: SourceColumn): boolean {
  for (let row = 0; row < source.rows; row++) if (!isEmpty(source.at(row, 0))) return false;
  return true;
}

/** The unit that a column's headers or its format state, where they state it fully. */
export function statedUnit({ names, showsPercent }: SourceColumn): UnitName {
  const stated = unitOfHeaders(names);
  return stated === undefined || stated === "frames" || stated === "/s" || showsPercent ? "plain" : stated;
}

export function answerOf({ header }: SourceColumn, { name }: Field, unit: UnitName = "plain"): Answer {
  return { target: name, column: header, unit };
}

/** The readings of a column as a field, the likeliest first. */
export function answersOf({ column, field, unit, question }: ColumnRead): readonly Answer[] {
  return question?.answers ?? [answerOf(column, field, unit)];
}

export function questionAbout(
  column: SourceColumn,
  field: Field,
  reason: Phrase,
  answers: readonly Answer[],
): Question {
  return { field, reason, answers, columns: [column.header] };
}

const VALUES_SHOWN = 4;

/**
 * `false` if the column is something else, as a skill's own `Type` is no damage type. A slip in a column that otherwise
 * fits is left for its row to report.
 */
function misfitOf(column: SourceColumn, field: Field): Question | false | undefined {
  const fits =
    field.kind === "choice"
      ? (text: string) => choiceIn(field, text) !== undefined
      : field.kind === "text" && field.fits;
  if (!fits) return undefined;
  const texts = valuesOf(column).flatMap((given) => (isEmpty(given) || typeof given === "object" ? [] : String(given)));
  const kinds = [...new Set(texts)];
  const strays = kinds.filter((kind) => !fits(kind));
  if (strays.length === 0 || (2 * strays.length <= kinds.length && 2 * texts.filter(fits).length > texts.length))
    return undefined;
  // TRUE is a damage type only by accident.
  const someFit = kinds.some((kind) => fits(kind) && !/^true$/i.test(kind));
  const isPlainWord = !column.names.some((name) => field.aliases.map(headerKey).includes(stemKey(name)));
  if (field.kind !== "choice" || (!someFit && isPlainWord)) return false;
  const [first = ""] = strays;
  const code = isNumeric(first) ? first : `"${first.replaceAll('"', '""')}"`;
  const reason = phrase("valuesAreNoChoices", {
    column: describeColumn(column),
    field: describeField(field),
    values: strays.slice(0, VALUES_SHOWN).map((stray) => excerpt(stray)),
    choices: field.choices,
    formula: `SWITCH(${spellName(column.header)},${excerpt(code)},"${field.choices[0]}",…)`,
  });
  return questionAbout(column, field, reason, someFit ? [answerOf(column, field)] : []);
}

/** How a column reads as a field that it is taken for. */
export function readAs(column: SourceColumn, named: Field): ColumnRead | undefined {
  const misfit = misfitOf(column, named);
  if (misfit === false) return undefined;
  const [unit, stated] = [statedUnit(column), column.showsPercent ? "plain" : unitOfHeaders(column.names)];
  const field = named === PEN && (unit !== "plain" || column.showsPercent) ? PEN_PCT : named;
  if (field.kind !== "number") return { column, field, unit: "plain", question: misfit };
  const isRate = field.quantity !== "seconds" && (stated === "/s" || stated === "per_second");
  if (unitsOf(field).includes(unit) && !isRate)
    return { column, field, unit, question: unitQuestion(column, field, stated) };
  if (isUnfilled(column)) return undefined;
  const reason = phrase("unitDoesNotSuit", { column: describeColumn(column), field: describeField(field) });
  const asWritten = answerOf(column, field);
  const aHit = isRate && field.isAmount ? [{ ...asWritten, formula: `${spellName(column.header)}*interval` }] : [];
  const inSeconds = unit === "ms" ? [{ ...asWritten, formula: UNITS.ms.formula(spellName(column.header)) }] : [];
  const answers = [...aHit, ...inSeconds, asWritten];
  return { column, field, unit: "plain", question: questionAbout(column, field, reason, answers) };
}

export function candidateOf(column: SourceColumn, vocabulary: Vocabulary): Candidate | undefined {
  const meanings = column.isNote ? [] : column.names.flatMap((name) => meaningOfHeader(name, vocabulary) ?? []);
  const meaning = meanings.find(({ isSynonym }) => !isSynonym) ?? meanings[0];
  const read = meaning && readAs(column, meaning.field);
  if (!read) return undefined;
  const isQualified =
    meanings.every((each) => each.isQualified || each.field !== meaning.field) ||
    column.names.some((name) => isPartHeader(name) && !meaningOfHeader(name, vocabulary));
  return { ...meaning, ...read, isQualified };
}

/** `Low` and the `High` beside it are a range, of which the mean is the likeliest reading. */
function meanOfRange({ column, field }: Candidate, columns: readonly SourceColumn[]): Answer[] {
  const next = columns[columns.indexOf(column) + 1];
  const isEnd = ({ names }: SourceColumn, end: RegExp): boolean => names.some((name) => end.test(name));
  if (!next || !isEnd(column, /low|min|最[小低]|下限/i) || !isEnd(next, /high|max|最[大高]|上限/i)) return [];
  return [{ ...answerOf(column, field), formula: `(${spellName(column.header)}+${spellName(next.header)})/2` }];
}

/**
 * Of several columns for one field, those that are empty or only repeat another do not count, nor do those with a
 * qualified header beside one with a bare header. `columns` are all of the table's.
 */
export function chooseAmong(all: readonly Candidate[], columns: readonly SourceColumn[]): Candidate | undefined {
  const filled = all.length > 1 || all[0]?.isQualified ? all.filter(({ column }) => !isUnfilled(column)) : all;
  const isBare = ({ column, isSynonym, isQualified }: Candidate): boolean =>
    !isQualified && (!isSynonym || !column.names.some(hasRemark));
  const bare = filled.filter(isBare);
  const named = bare.filter(({ isSynonym }) => !isSynonym);
  const rivals = named.length > 0 ? named : bare.length > 0 ? bare : filled;
  const contents = ({ column, unit }: Candidate): string =>
    JSON.stringify([unit, valuesOf(column).map((given) => (isEmpty(given) ? 0 : given))]);
  const [first] = rivals;
  if (!first) return all.find(({ isQualified }) => !isQualified);
  const isAlone = rivals.length === 1 || new Set(rivals.map(contents)).size === 1;
  if (isAlone && !first.isQualified) return first;
  const { field } = first;
  const [described, headers] = [
    rivals.map(({ column }) => describeColumn(column)),
    rivals.map(({ column }) => column.header),
  ];
  const reason = isAlone
    ? phrase("headerQualified", { column: described, field: describeField(field) })
    : phrase("twoColumns", { columns: described, field: describeField(field) });
  const answers = [...meanOfRange(first, columns), ...rivals.flatMap(answersOf)];
  return { ...first, question: { field, reason, answers, columns: headers, isHunch: isAlone } };
}
