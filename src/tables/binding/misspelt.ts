import type { Field } from "../../core/fields/field";
import { namesIn } from "../../core/fields/inputs";
import type { Source } from "../../core/fields/source";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { nameKey } from "../../core/names";
import type { Phrase } from "../../core/messages/phrase";
import { phrase } from "../problems";
import { fieldOfHeader, spellingsOf } from "../headers";
import { isEmpty } from "../layout/row-kinds";
import type { SourceColumn } from "../settings";
import { fieldMeantBy } from "../slips";
import { valuesOf } from "./candidates";
import { describeColumn } from "./doubts";

/** A column that nothing reads, under a header that is one slip from a field which the table lacks. */
export interface MisspeltHeader {
  readonly header: string;
  readonly field: Field;
  readonly warning: Phrase;
}

function isNamedIn(source: Source, keys: readonly string[]): boolean {
  const { rows, columns } = source;
  const mentions = (text: string): boolean =>
    keys.some((key) => nameKey(text).includes(key)) &&
    [nameKey(text), ...namesIn(text)].some((name) => keys.some((key) => name === key || name.endsWith(`.${key}`)));
  for (let index = 0; index < rows * columns; index++) {
    const given = source.at(Math.floor(index / columns), index % columns);
    if (typeof given === "string" && mentions(given)) return true;
  }
  return false;
}

/** `readers` are all that may hold a formula. A column that one of them names is the designer's own. */
export function misspeltAmong(
  columns: readonly SourceColumn[],
  vocabulary: Vocabulary,
  absent: readonly Field[],
  readers: readonly Source[],
): MisspeltHeader[] {
  return columns.flatMap((column) => {
    const { header, names, isNote } = column;
    if (isNote || names.some((name) => fieldOfHeader(name, vocabulary))) return [];
    const field = names.map((name) => fieldMeantBy(name, absent)).find(Boolean);
    if (!field || valuesOf(column).every(isEmpty)) return [];
    const keys = names.flatMap(spellingsOf).map(nameKey);
    if (readers.some((source) => isNamedIn(source, keys))) return [];
    return { header, field, warning: phrase("misspeltHeader", { column: describeColumn(column), field: field.name }) };
  });
}
