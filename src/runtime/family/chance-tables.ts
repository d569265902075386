// Reading a table whose rows are chances, where a misread unit or a column passed over changes every figure.
import { LIKELY_PERCENT } from "../../core/fields/bounds";
import type { Field, NumberField } from "../../core/fields/field";
import { namesIn } from "../../core/fields/inputs";
import { numberInText } from "../../core/fields/numbers";
import type { Values } from "../../core/fields/values";
import type { Vocabulary } from "../../core/fields/vocabulary";
import type { Phrase } from "../../core/messages/phrase";
import { nameKey } from "../../core/names";
import { atLeast } from "../../core/tolerance";
import { bind, sourceColumn, type Binding } from "../../tables/bind";
import { isAmong, type Doubter } from "../../tables/binding/binder";
import {
  answerOf,
  answersOf,
  candidateOf,
  questionAbout,
  readAs,
  statedUnit,
  valuesOf,
} from "../../tables/binding/candidates";
import { describeColumn, describeField } from "../../tables/binding/doubts";
import { ignoreKey, spellChoice, type Answer, type Question } from "../../tables/binding/mapping";
import { textOf } from "../../tables/cells";
import { isAboutReading } from "../../tables/directives";
import { fieldOfHeader, stemKey, unitOfHeaders } from "../../tables/headers";
import { phrase as tablePhrase } from "../../tables/problems";
import type { SourceColumn } from "../../tables/settings";
import type { Table } from "../../tables/table";
import type { UnitName } from "../../tables/units";
import { settingValues } from "./bind-tables";
import type { BoundTable, BoundTables, TableRequest } from "./family";
import { says, badInput, phrase } from "./problems";

/** The numbers of a column that are not 0. With `areBare`, only those that name no unit of their own. */
export function numbersIn(column: SourceColumn, areBare = false): number[] {
  return valuesOf(column).flatMap((given) => {
    const { value = 0, hasUnit = false } = numberInText(textOf(given)) ?? {};
    return value === 0 || (areBare && hasUnit) ? [] : value;
  });
}

/** The unit that a column of chances is most likely in. */
export function likelyUnitOf(column: SourceColumn): UnitName {
  const largest = numbersIn(column, true).reduce((a, b) => Math.max(a, b), 0);
  if (column.showsPercent || largest < LIKELY_PERCENT || statedUnit(column) !== "plain") return statedUnit(column);
  return largest <= 100 ? "percent" : "per_myriad";
}

/** Beside a success of 30, a step of 1 is no more likely to be 100% than 1%. */
function unitDoubter({ vocabulary }: TableRequest): Doubter {
  const isChance = (field: Field | undefined): boolean => field?.kind === "number" && field.quantity === "chance";
  return ({ column, field }, _, columns) => {
    if (!isChance(field) || column.showsPercent || unitOfHeaders(column.names)) return undefined;
    const other = columns.find(
      (each) =>
        each !== column &&
        !each.isNote &&
        each.names.some((name) => isChance(fieldOfHeader(name, vocabulary))) &&
        likelyUnitOf(each) !== "plain",
    );
    if (!other || numbersIn(column, true).length === 0) return undefined;
    const params = { column: describeColumn(column), other: describeColumn(other), field: describeField(field) };
    const answers = [answerOf(column, field, likelyUnitOf(other)), answerOf(column, field)];
    return questionAbout(column, field, phrase("unitBesideOthers", params), answers);
  };
}

/** A family's own questions. */
export type Asker = (unread: readonly SourceColumn[], binding: Binding, request: TableRequest) => Question[];

/** The columns that nothing reads, ignores or asks about. */
export function unreadIn(binding: Binding, table: Table): SourceColumn[] {
  const headers = new Set(binding.unread());
  return table.columns
    .filter(({ header, isNote }) => headers.has(header) && !isNote && !(ignoreKey(header) in binding.mapping))
    .filter(({ header }) => !binding.questions.some(({ columns }) => columns.includes(header)))
    .map((column) => sourceColumn(table, column));
}

/** Only its headers say that a table is of the family, so a check of the whole workbook does not fail on these. */
export const asHunches = (questions: readonly Question[]): Question[] =>
  questions.map((each) => ({ ...each, isHunch: true }));

/**
 * A synonym gives no field once a formula names it. That is right for the column that another field is made from, but
 * one that only scales another most likely gives its own field still.
 */
function askOfYielded(binding: Binding, { table, vocabulary }: TableRequest): Question[] {
  const sources = new Set(
    binding.readings.flatMap(({ choice }) =>
      "column" in choice ? nameKey(choice.column) : [nameKey(choice.formula), ...namesIn(choice.formula).slice(0, 1)],
    ),
  );
  const settled = new Set([...binding.unread(), ...binding.questions.flatMap(({ columns }) => columns)]);
  return table.columns
    .filter(({ header, isNote }) => !isNote && !settled.has(header) && !(ignoreKey(header) in binding.mapping))
    .map((column) => sourceColumn(table, column))
    .filter((column) => !isAmong(column, sources))
    .flatMap((column) => askIfMeant(column, candidateOf(column, vocabulary)?.field, binding));
}

/** `apart` are settings that bear a column's name and mean something else, so that they must not reach the rows. */
export function bindChances(request: TableRequest, ask: Asker, apart: readonly Field[] = []): Binding {
  const { table, vocabulary } = request;
  const settings = request.settings.filter(
    ({ name }) => !apart.some((field) => vocabulary.find(name)?.name === field.name),
  );
  const binding = bind({ ...request, settings, doubt: unitDoubter(request) });
  return {
    ...binding,
    questions: asHunches([
      ...binding.questions,
      ...askOfYielded(binding, request),
      ...ask(unreadIn(binding, table), binding, request),
    ]),
  };
}

export function isHeadedLike({ names }: Pick<SourceColumn, "names">, words: RegExp): boolean {
  return names.some((name) => words.test(stemKey(name)));
}

/** Whether a column or a mapping speaks for a field. */
export function isGiven(field: Field, { mapping, readings }: Binding): boolean {
  return field.name in mapping || readings.some((reading) => reading.field === field);
}

/**
 * What a field is now, for a mapping to build on. `undefined` where a mapping would change it: cells that hold formulas
 * or units of their own are read only as they stand.
 */
export function formulaOfNumbers(field: Field, { readings, questions, inputs }: Binding): string | undefined {
  const choice = readings.find(({ target }) => target === field.name)?.choice;
  if (!choice) return questions.some((question) => question.field === field) ? undefined : "0";
  const source = "column" in choice ? inputs.column(nameKey(choice.column))?.source : undefined;
  const isPlain = source && valuesOf({ source }).every((given) => Number.isFinite(Number(given)));
  return isPlain ? spellChoice(choice) : undefined;
}

/** Asks whether a column of numbers gives the field that its header seems to mean, unless another column does. */
export function askIfMeant(column: SourceColumn, field: Field | undefined, binding: Binding): Question[] {
  if (field?.kind !== "number" || numbersIn(column).length === 0) return [];
  const read = isGiven(field, binding) ? undefined : readAs(column, field);
  if (!read) return [];
  const reason = tablePhrase("looksLikeField", { column: describeColumn(column), field: describeField(field) });
  return [questionAbout(column, field, reason, answersOf(read))];
}

/** The column that gives a field by its header alone, with no mapping to say so. */
export function columnByHeader(
  field: Field,
  binding: Binding,
  table: Table,
): { column: SourceColumn; asRead: Answer } | undefined {
  const choice = binding.readings.find((reading) => reading.field === field)?.choice;
  if (!choice || !("column" in choice) || field.name in binding.mapping) return undefined;
  const column = table.columns.find(({ header }) => header === choice.column);
  return column && { column: sourceColumn(table, column), asRead: { ...choice, target: field.name } };
}

/** The field that a header may mean, by the first of these words that it holds. */
export type FieldWords = readonly (readonly [RegExp, Field])[];

export function fieldByWords(column: Pick<SourceColumn, "names">, words: FieldWords): Field | undefined {
  return words.find(([pattern]) => isHeadedLike(column, pattern))?.[1];
}

/** A hit's chance may be stacked past 100%, and is capped. In these tables that can only be a slip. */
export function chanceIn(values: Values, field: NumberField): number {
  const [own = 0, chance] = [values.own(field), values.number(field)];
  if (atLeast(1, own)) return chance;
  throw badInput("chanceOverWhole", { subject: values.subject(field), percent: 100 * own, value: own });
}

export const isChanceOverWhole = (fault: Phrase): boolean => says(fault, "chanceOverWhole");

/** Throws a `Problem` unless the table has rows, and something gives one field of each list. */
export function requireColumns({ table, binding }: BoundTable, needed: readonly (readonly Field[])[]): void {
  const missing = needed.find((fields) => fields.every(({ name }) => binding.inputs.layersOf(name).length === 0));
  if (missing?.[0]) throw badInput("columnNeeded", { field: missing[0].name });
  if (table.rows.length === 0) throw badInput("noRowsUnderHeader");
}

/** The settings without the mappings, since `map.group` is about the column and not the setting of that name. */
export function plainSettings(vocabulary: Vocabulary, { settings }: Pick<BoundTables, "settings">): Values {
  return settingValues(
    vocabulary,
    settings.filter(({ name }) => !isAboutReading(name)),
  );
}
