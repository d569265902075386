// A skill's mappings are worked out as its table is read, so they are worked out again when a cell behind them changes.
import { EditedInputs } from "../../../core/fields/edited-inputs";
import type { Inputs } from "../../../core/fields/inputs";
import type { Source } from "../../../core/fields/source";
import { Values } from "../../../core/fields/values";
import { attempt, isFailure } from "../../../core/messages/problem";
import { nameKey } from "../../../core/names";
import type { BoundTable } from "../../../runtime/family/family";
import { textOf } from "../../../tables/cells";
import type { FightRow } from "../engine/model";
import { entryOfField } from "../tables/rows";
import type { RowStat } from "./edits";

/** A stat that has been edited, and what its cell would now hold. It has no `source` if no one cell can hold it. */
export interface NewCell {
  readonly stat: RowStat;
  readonly source: Source | undefined;
  readonly value: number;
}

export function skillRemapper({
  table,
  binding,
  ids,
}: BoundTable): (skill: FightRow, cells: readonly NewCell[]) => FightRow {
  const mapped = binding.readings.flatMap(({ field, choice }) => ("formula" in choice ? field : []));
  const positions = new Map(table.rows.map((_, position) => [nameKey(textOf(ids.at(position))), position]));
  return (skill, cells) => {
    const position = positions.get(nameKey(skill.id));
    if (position === undefined || mapped.length === 0 || cells.length === 0) return skill;
    const inputs = cells.reduce<Inputs>((sofar, { source, value }) => {
      const at: Source["at"] = (row) => (row === position ? value : (source?.at(row, 0) ?? null));
      return source ? new EditedInputs(sofar, { replaces: source, by: { rows: source.rows, at } }) : sofar;
    }, binding.inputs);
    const values = new Values(inputs).moveTo(position);
    const stale = mapped.filter((field) => field.kind === "number" && !cells.some(({ stat }) => stat === field));
    const redone = attempt(() => stale.flatMap((field) => entryOfField(field, values, position)));
    if (isFailure(redone)) return { ...skill, fault: redone.phrase };
    const kept = skill.fields.filter(({ name }) => !stale.some((field) => field.name === name));
    return { ...skill, fields: [...kept, ...redone] };
  };
}
