import { TYPE } from "../../../core/fields/combat";
import type { Field } from "../../../core/fields/field";
import { choiceIn } from "../../../core/fields/layer-reader";
import { nameKey } from "../../../core/names";
import { textOf } from "../../../tables/cells";
import { isEmpty } from "../../../tables/layout/row-kinds";
import { DURATION, MODE, STAT, KIND, TARGET, AMOUNT, STATUS, EFFECTS } from "../engine/fields";
import type { FightModel, FightRow } from "../engine/model";
import { KINDS, TRAITS, type Kind } from "../engine/rules/choices";

/** What an effect does to the status's holder. Its other cells say when the status is applied, and to whom. */
const HELD = [KIND, AMOUNT, STAT, MODE, TYPE].map(({ name }) => name);

const HOLDABLE: readonly Kind[] = ["damage", "heal", "shield", "modify", "resource"];

function textIn({ fields }: FightRow, { name }: Field): string {
  const value = fields.find((entry) => entry.name === name)?.value;
  return isEmpty(value) ? "" : textOf(value);
}

/**
 * A buff's one row may be both the effect that a skill lists and the status that it leaves. Such an effect is cut in two:
 * one that applies the status, and one that the status holds. `areOneTable` where both roles are read from the same rows.
 */
export function withBuffsSplit(model: FightModel, areOneTable: boolean): FightModel {
  const statuses = [...model.statuses];
  const indexes = new Map(statuses.map(({ id }, index) => [nameKey(id), index]));
  const effects = model.effects.flatMap((row): FightRow | FightRow[] => {
    const [key, named] = [nameKey(row.id), nameKey(textIn(row, STATUS))];
    const index = indexes.get(key) ?? -1;
    const [status, kind] = [statuses[index], choiceIn(KINDS, textIn(row, KIND))];
    const isOwn = named === key || (areOneTable && named === "" && !!status && textIn(status, DURATION) !== "");
    // The duration is the status's.
    const cells = row.fields.filter(({ name }) => name !== DURATION.name);
    if (!status || !isOwn || !kind || !HOLDABLE.includes(kind))
      return areOneTable && kind !== "summon" ? { ...row, fields: cells } : row;
    const held = { ...row, id: `${row.id}.held`, fields: row.fields.filter(({ name }) => HELD.includes(name)) };
    const listed = { name: EFFECTS.name, value: [held.id, textIn(status, EFFECTS)].join() };
    statuses[index] = { ...status, fields: [...status.fields.filter(({ name }) => name !== EFFECTS.name), listed] };
    const applying = cells.filter(({ name }) => !HELD.includes(name) && name !== STATUS.name);
    // The effect that is held still tells whom the status is for, if the row does not.
    const goesTo = { enemy: "enemy", friend: "self", self: "self", other: undefined }[TRAITS[kind].goesTo];
    const aim = goesTo && textIn(row, TARGET) === "" ? [{ name: TARGET.name, value: goesTo }] : [];
    return [
      {
        ...row,
        fields: [...applying, ...aim, { name: KIND.name, value: "status" }, { name: STATUS.name, value: row.id }],
      },
      held,
    ];
  });
  return { ...model, effects, statuses };
}
