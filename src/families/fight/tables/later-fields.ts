// A column that a designer's formulas use stays theirs, even if a later release has a field of its name.
import type { Field } from "../../../core/fields/field";
import { namesIn } from "../../../core/fields/inputs";
import { Vocabulary } from "../../../core/fields/vocabulary";
import { nameKey } from "../../../core/names";
import { fieldOfHeader } from "../../../tables/headers";
import { LATER_FIELDS, TABLE_VOCABULARIES } from "../engine/fields";
import type { TableName } from "../engine/model";

export interface NamedColumn {
  readonly names: readonly string[];
  cells(): readonly unknown[];
}

function holdsFormulas(field: Field | undefined): boolean {
  return field !== undefined && (field.kind !== "text" || field.isFormula === true);
}

/**
 * The table's vocabulary, less the later fields whose columns a formula names: one in the table itself, or one of
 * `formulas`, which are those of the settings and the mappings.
 */
export function vocabularyFor(
  table: TableName,
  columns: readonly NamedColumn[],
  formulas: readonly unknown[],
): Vocabulary {
  const vocabulary = TABLE_VOCABULARIES[table];
  const fieldOf = ({ names }: NamedColumn): Field | undefined =>
    names.map((name) => fieldOfHeader(name, vocabulary)).find(Boolean);
  const isLater = (column: NamedColumn): boolean => LATER_FIELDS[table].some((field) => field === fieldOf(column));
  if (!columns.some(isLater)) return vocabulary;
  const namesOf = (texts: readonly unknown[]): string[] =>
    [...new Set(texts)].flatMap((text) => (typeof text === "string" ? namesIn(text) : []));
  const ofFields = columns.filter((column) => holdsFormulas(fieldOf(column)) && !isLater(column));
  const used = new Set(namesOf([...formulas, ...ofFields.flatMap((column) => column.cells())]));
  const claimed = new Set<Field | undefined>();
  // A column that a formula names may hold formulas itself.
  for (const name of used) {
    for (const column of columns.filter(({ names }) => names.map(nameKey).includes(name))) {
      if (isLater(column)) claimed.add(fieldOf(column));
      for (const further of namesOf(column.cells())) used.add(further);
    }
  }
  if (claimed.size === 0) return vocabulary;
  return new Vocabulary(
    vocabulary.fields.filter((field) => !claimed.has(field)),
    vocabulary.presets,
  );
}
