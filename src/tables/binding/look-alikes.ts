// Columns that nothing reads, though they look as if they would change the figure.
import { INTERVAL } from "../../core/fields/combat";
import type { Field, NumberField } from "../../core/fields/field";
import { Inputs } from "../../core/fields/inputs";
import { wordIn } from "../../core/fields/layer-reader";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { excerpt } from "../../core/messages/phrase";
import { columnLetters, cellAddress } from "../address";
import { textOf, isBlank, cellAt } from "../cells";
import { fieldOfHeader, stemKey, headerKey, meaningOfHeader } from "../headers";
import { type Line, isMark, isEmpty, isNumeric } from "../layout/row-kinds";
import { phrase } from "../problems";
import type { SourceColumn } from "../settings";
import { fieldMeantBy } from "../slips";
import type { Table } from "../table";
import { valuesOf, readAs, answersOf, answerOf, isUnfilled, questionAbout } from "./candidates";
import { describeColumn, describeField } from "./doubts";
import type { Question } from "./mapping";

/** `MinDamage` and `Lv1_Damage` are about an amount, and may be it. */
const AFFIX = /^(?:min|max|avg|average|lv1|最[小大低高])|(?:min|max|avg|lv1|[上下]限)$/;
/** `Base Crit Chance` and `Number of Shots` say no more than their other words. */
const FILLER = /^(?:base|(?:amount|number|num)(?:of)?|基础|初始)|(?:base|stat|value|num)$/g;

function isAmong(key: string, headers: readonly string[] = []): boolean {
  return headers.some((header) => headerKey(header) === key);
}

/** Whether a header is a doubtful word for a field, or a word for it with a little more. */
export function resembles(header: string, field: Field, vocabulary: Vocabulary): boolean {
  const key = stemKey(header);
  const isWordFor = (word: string): boolean =>
    isAmong(word, field.resembles) || (word !== key && fieldOfHeader(word, vocabulary) === field);
  const [bare, isAmount] = [key.replace(FILLER, ""), field.kind === "number" && field.isAmount === true];
  if (!isAmount && !field.resembles) return false;
  return isWordFor(key) || isWordFor(bare) || (isAmount && isWordFor(bare.replace(AFFIX, "")));
}

/** A word that resembles a field is not asked about where a setting gives the field: the designer has seen to it. */
function fieldLike(name: string, absent: readonly Field[], inputs: Inputs): Field | undefined {
  const resembled = absent.find(
    (field) => resembles(name, field, inputs.vocabulary) && inputs.layersOf(field.name).length === 0,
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
  const rates = field === INTERVAL && !read.question ? [answerOf(column, field, "per_second")] : [];
  const isRate = names.some((name) => /^as$|spd|speed|rate|rof|速/.test(stemKey(name)));
  const answers = isRate ? [...rates, ...answersOf(read)] : [...answersOf(read), ...(meaning ? [] : rates)];
  return questionAbout(
    column,
    read.field,
    phrase("looksLikeField", { column: described, field: describeField(read.field) }),
    answers,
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
