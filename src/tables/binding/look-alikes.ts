// Columns that nothing reads, though they look as if they would change the figure.
import { DOT_MULT, HIT_RATE, INTERVAL } from "../../core/fields/combat";
import type { Field, NumberField } from "../../core/fields/field";
import { Inputs } from "../../core/fields/inputs";
import { wordIn } from "../../core/fields/layer-reader";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { spellName } from "../../core/formula/parse";
import { excerpt } from "../../core/messages/phrase";
import { columnLetters, cellAddress } from "../address";
import { textOf, isBlank, cellAt } from "../cells";
import { fieldOfHeader, stemKey, headerKey, meaningOfHeader } from "../headers";
import { type Line, isMark, isEmpty, isNumeric } from "../layout/row-kinds";
import { phrase } from "../problems";
import type { SourceColumn } from "../settings";
import { fieldMeantBy } from "../slips";
import type { Table } from "../table";
import { valuesOf, readAs, answersOf, answerOf, isUnfilled, questionAbout, type ColumnRead } from "./candidates";
import { describeColumn, describeField } from "./doubts";
import { formulaOf, type Answer, type Question } from "./mapping";

/** `MinDamage` and `Lv1_Damage` are about an amount, and may be it. */
const AFFIX = /^(?:min|max|avg|average|lv1|最[小大低高])|(?:min|max|avg|lv1|[上下]限)$/;
/** `Base Crit Chance` and `Number of Shots` say no more than their other words. */
const FILLER = /^(?:base|(?:amount|number|num)(?:of)?|基础|初始)|(?:base|stat|value|num)$/g;

const doubtfulKeys = new WeakMap<Field, ReadonlySet<string>>();

function isDoubtfulKey(key: string, field: Field): boolean {
  const keys = doubtfulKeys.get(field) ?? new Set(field.resembles?.map(headerKey));
  doubtfulKeys.set(field, keys);
  return keys.has(key);
}

/** Whether a header is a doubtful word for a field, or a word for it with a little more. */
export function resembles(header: string, field: Field, vocabulary: Vocabulary): boolean {
  const key = stemKey(header);
  const isWordFor = (word: string): boolean =>
    isDoubtfulKey(word, field) || (word !== key && fieldOfHeader(word, vocabulary) === field);
  const [bare, isAmount] = [key.replace(FILLER, ""), field.kind === "number" && field.isAmount === true];
  if (!isAmount && !field.resembles) return false;
  return isWordFor(key) || isWordFor(bare) || (isAmount && isWordFor(bare.replace(AFFIX, "")));
}

/** A word that resembles a field is not asked about where a setting gives the field: the designer has seen to it. */
function fieldLike(name: string, absent: readonly Field[], inputs: Inputs): Field | undefined {
  const isGiven = ({ name }: Field): boolean => inputs.layersOf(name).length > 0;
  // The chance or the duration of a poison changes nothing until its damage is read.
  const counts = (field: Field): boolean => field.group !== "dot" || field === DOT_MULT || isGiven(DOT_MULT);
  const resembled = absent.find(
    (field) => resembles(name, field, inputs.vocabulary) && !isGiven(field) && counts(field),
  );
  return resembled ?? fieldMeantBy(name, absent);
}

function holdsNumbers(column: SourceColumn, field: NumberField): boolean {
  const filled = valuesOf(column).filter((given) => !isEmpty(given));
  const numbers = filled.filter(
    (given) => isNumeric(given) || /^\d+d\d/.test(textOf(given)) || wordIn(field, textOf(given)) !== undefined,
  );
  return 2 * numbers.length >= filled.length;
}

/** The column may hold the field's opposite, its rate, or points where the field is a multiplier. */
function answersTo(read: ColumnRead, isSynonym: boolean): Answer[] {
  const { column, field } = read;
  const says = (words: RegExp): boolean => column.names.some((name) => words.test(stemKey(name)));
  const plain = [...answersOf(read)];
  if (field === HIT_RATE && says(/^miss|未命中/))
    return plain.map((answer) => ({ ...answer, formula: `1-${formulaOf(answer)}` }));
  if (field === DOT_MULT && says(/(?:damage|dmg|伤害)$/))
    return [{ ...answerOf(column, field), formula: `${spellName(column.header)}/atk` }, ...plain];
  const rates = field === INTERVAL && !read.question ? [answerOf(column, field, "per_second")] : [];
  return says(/^as$|spd|speed|rate|rof|速/) ? [...rates, ...plain] : [...plain, ...(isSynonym ? [] : rates)];
}

/** `absent` are the fields that no column gives. */
export function lookAlikeQuestion(
  column: SourceColumn,
  absent: readonly Field[],
  inputs: Inputs,
): Question | undefined {
  const { names } = column;
  const described = describeColumn(column);
  const meaning = names.map((name) => meaningOfHeader(name, inputs.vocabulary)).find(Boolean);
  // A synonym is left unbound beside a setting of its field, and under a batch that was saved before it was known.
  const synonym = meaning?.isSynonym && absent.includes(meaning.field) ? meaning.field : undefined;
  const field = meaning ? synonym : names.map((name) => fieldLike(name, absent, inputs)).find(Boolean);
  const read =
    field && !isUnfilled(column) && (field.kind !== "number" || holdsNumbers(column, field)) && readAs(column, field);
  if (!read) return undefined;
  return questionAbout(
    column,
    read.field,
    phrase("looksLikeField", { column: described, field: describeField(read.field) }),
    answersTo(read, meaning !== undefined),
  );
}

/** In delimited text, a row with more fields than the header has a separator too many, and its values have shifted. */
export function raggedQuestion({ grid, rows, headerRows }: Table, ignored: readonly string[]): Question | undefined {
  if (!grid.isDelimited) return undefined;
  const lineAt = (row: number): Line => grid.cells[row - grid.top] ?? [];
  const width = Math.max(...headerRows.map((row) => lineAt(row).findLastIndex((cell) => !isBlank(cell)) + 1));
  const [column, letters] = [grid.left + width, columnLetters(grid.left + width)];
  const row = rows.find((each) => !isBlank(cellAt(grid, each, column)) && !isMark(cellAt(grid, each, column)));
  if (row === undefined || ignored.some((header) => header.toUpperCase() === letters)) return undefined;
  const params = { cell: cellAddress(row, column), value: excerpt(textOf(cellAt(grid, row, column))), row: row + 1 };
  return { reason: phrase("rowHasMoreFields", params), columns: [letters], answers: [] };
}
