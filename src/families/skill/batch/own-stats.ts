import { ATK, HP, DEF, DOT_MULT, RES, MULT, FLAT } from "../../../core/fields/combat";
import type { NumberField, Field } from "../../../core/fields/field";
import { TARGET_PREFIX } from "../../../core/fields/inputs";
import { nameKey } from "../../../core/names";
import type { Doubter } from "../../../tables/binding/binder";
import { answerOf, isUnfilled } from "../../../tables/binding/candidates";
import { describeColumn, describeField } from "../../../tables/binding/doubts";
import { resembles } from "../../../tables/binding/look-alikes";
import { stemKey } from "../../../tables/headers";
import { isNumeric } from "../../../tables/layout/row-kinds";
import type { SourceColumn } from "../../../tables/settings";
import { COMBAT } from "../engine/vocabulary";
import { phrase } from "../problems";

/** What the manual heads a target's columns with. A game's table of units has its own words, or further stats. */
const PLAIN_HEADERS = ["def", "res", "防御", "防御力", "魔抗"];

/** In a table of skill rows, HP and armour are the target's. In a table of units they are the attacker's own. */
export const ownStatsQuestion: Doubter = ({ column, field, unit }, all, columns) => {
  const has = (...fields: Field[]): boolean =>
    all.some((each) => fields.includes(each.field) && !isUnfilled(each.column));
  const isAttack = ({ header }: SourceColumn): boolean => [ATK, FLAT].some((each) => resembles(header, each, COMBAT));
  const attacks = has(ATK, FLAT) || columns.some(isAttack);
  if (field.group !== "target" || !has(field) || !attacks || has(MULT, DOT_MULT)) return undefined;
  if (nameKey(column.header).startsWith(TARGET_PREFIX)) return undefined;
  const stats = all.filter((each) => each.field.group === "target");
  const areOurNames = all.every((each) => each.column.header === each.field.name);
  const isOtherStat = (other: SourceColumn, index: number): boolean =>
    index > 0 && !other.isNote && !all.some((each) => each.column === other) && isNumeric(other.source.at(0, 0));
  const isOfUnits = has(HP)
    ? !areOurNames || columns.filter(isOtherStat).length > 1
    : stats.some(
        (each) =>
          [DEF, RES].includes(each.field as NumberField) && !PLAIN_HEADERS.includes(stemKey(each.column.header)),
      );
  if (!isOfUnits) return undefined;
  return {
    field,
    isHunch: true,
    columns: [column.header],
    reason: phrase("mayBeOwnStat", { column: describeColumn(column), field: describeField(field) }),
    answers: [answerOf(column, field, unit)],
  };
};
