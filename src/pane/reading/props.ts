import type { ChoiceField, Field } from "../../core/fields/field";
import type { Binding } from "../../tables/bind";
import type { Mapping } from "../../tables/binding/mapping";
import type { Table } from "../../tables/table";

/** A table, how it is read, and the way to change that. */
export interface ReadingProps {
  readonly table: Table;
  readonly binding: Binding;
  readonly mapping: Mapping;
  /** Given the choices to lay over the mapping. */
  readonly onChoose: (choices: Mapping) => void;
  /** The sheet row whose values are shown: the table's first, unless given. */
  readonly row?: number;
  /** Which fields the table may give, if not all. */
  readonly takes?: (field: Field) => boolean;
  /** The family interprets a cell's text itself, as a formula or a list, so it is shown as written. */
  readonly showsAsWritten?: boolean;
  /** What the family allows in its text fields, under their names. */
  readonly meanings?: readonly ChoiceField[];
  /** The family reads `add.FIELD`, so a column may be added to a setting. */
  readonly canAdd?: boolean;
}

/** What one target reads, another reads in its place: `add.crit_rate` for `crit_rate`, say. */
export function moveTarget({ binding, mapping, onChoose }: ReadingProps, from: string, to: string): void {
  const choice = mapping[from] ?? binding.readings.find(({ target }) => target === from)?.choice ?? null;
  onChoose({ [from]: null, [to]: choice });
}
