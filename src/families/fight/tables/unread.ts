// Columns of Skills and Effects that give no field, though to pass them over would give a wrong figure.
import { quoteName } from "../../../core/formula/parse";
import { nameKey } from "../../../core/names";
import { isHeadedLike, numbersIn, unreadIn } from "../../../runtime/family/chance-tables";
import type { BoundTable } from "../../../runtime/family/family";
import type { SourceColumn } from "../../../tables/settings";
import type { FightRow } from "../engine/model";
import { isOfKind } from "../engine/rules/links";
import { Row } from "../engine/rules/row";
import { badInput } from "../problems";

const USES = /^(?:(?:max)?uses|uselimit|usesper(?:fight|battle)|次数上限|(?:最大|可)?使用次数)$/;
const FIRST_COOLDOWN = /^(?:init(?:ial)?|start(?:ing)?|first|初始|开场|首次)(?:cd|cooldown|冷却(?:时间)?)$/;
const COUNT = /^(?:summon)?(?:count|num|number|qty|quantity)$|^(?:召唤)?(?:数量|个数)$/;

function unreadLike({ binding, table }: BoundTable, words: RegExp): SourceColumn | undefined {
  const mayBeThere = table.columns.some((column) => isHeadedLike(column, words));
  return mayBeThere ? unreadIn(binding, table).find((column) => isHeadedLike(column, words)) : undefined;
}

export function refuseLimitsOfSkills(skills: BoundTable): void {
  for (const [words, code] of [
    [USES, "usesOfSkillUnread"],
    [FIRST_COOLDOWN, "firstCooldownUnread"],
  ] as const) {
    const column = unreadLike(skills, words);
    if (column && numbersIn(column).some((value) => value > 0))
      throw badInput(code, { column: column.header, name: quoteName(column.header) });
  }
}

export function refuseCountOfSummons(effects: BoundTable, rows: readonly FightRow[]): void {
  const { header } = unreadLike(effects, COUNT) ?? {};
  if (header === undefined) return;
  const several = (row: Row): boolean => Number(row.columns.get(nameKey(header))?.value) > 1;
  const summon = rows.map((data) => Row.of("effects", data)).find((row) => isOfKind(row, "summon") && several(row));
  if (summon) throw badInput("countOfSummonUnread", { column: header, row: summon.place });
}
