// Questions about columns of Skills and Effects that give no field, though to pass them over would give a wrong figure.
import { COOLDOWN } from "../../../core/fields/combat";
import type { Field } from "../../../core/fields/field";
import { choiceIn } from "../../../core/fields/layer-reader";
import { Values } from "../../../core/fields/values";
import { spellName } from "../../../core/formula/parse";
import { attempt } from "../../../core/messages/problem";
import {
  asHunches,
  formulaOfNumbers,
  isGiven,
  isHeadedLike,
  numbersIn,
  plainSettings,
  unreadIn,
} from "../../../runtime/family/chance-tables";
import type { TableRequest } from "../../../runtime/family/family";
import type { Binding } from "../../../tables/bind";
import { answerOf, answersOf, readAs, valuesOf } from "../../../tables/binding/candidates";
import { describeColumn } from "../../../tables/binding/doubts";
import { formulaOf, type Answer, type Question } from "../../../tables/binding/mapping";
import { textOf } from "../../../tables/cells";
import type { SourceColumn } from "../../../tables/settings";
import { columnHeadedAs } from "../../../tables/table";
import { AMOUNT, CHARGES, CLOCK, FIGHT, KIND, WHEN } from "../engine/fields";
import type { TableName } from "../engine/model";
import { KINDS } from "../engine/rules/choices";
import { phrase } from "../problems";

/** An answer is offered only where it reads every row right. `undefined` if the column would change nothing. */
type Ask = (
  column: SourceColumn,
  binding: Binding,
  request: TableRequest,
) => Pick<Question, "reason" | "answers"> | undefined;

const LONGER_THAN_A_FIGHT = 1_000_000;

/** The positions of the rows in which a column holds more than `least`. */
function rowsAbove(least: number, column: SourceColumn): number[] {
  return valuesOf(column).flatMap((given, position) => (Number(given) > least ? position : []));
}

/** Gives a field `value` where a column is filled, and what it has now in the other rows. */
function overlay(field: Field, value: string, column: SourceColumn, binding: Binding): Answer[] {
  const now = formulaOfNumbers(field, binding);
  return now ? [{ ...answerOf(column, field), formula: `IF(${spellName(column.header)}>0,${value},${now})` }] : [];
}

/** Charges that never return are a limit, but leave no room for a cooldown between the uses. */
const askOfUses: Ask = (column, binding, { settings, neighbours = [] }) => {
  if (!numbersIn(column).some((uses) => uses > 0)) return undefined;
  const [several, values] = [rowsAbove(1, column), new Values(binding.inputs)];
  const castersWait =
    settings.some(({ name }) => FIGHT.find(name) === COOLDOWN) ||
    neighbours.some(({ table, vocabulary }) => columnHeadedAs(table, COOLDOWN.name, vocabulary));
  const fits =
    !castersWait &&
    !isGiven(CHARGES, binding) &&
    several.every((position) => !attempt(() => values.moveTo(position).given(COOLDOWN)));
  const also = several.length > 0 ? { target: CHARGES.name, formula: `MAX(1,${spellName(column.header)})` } : undefined;
  return {
    reason: phrase("usesUnread", { column: describeColumn(column) }),
    answers: fits
      ? overlay(COOLDOWN, `${LONGER_THAN_A_FIGHT}`, column, binding).map((each) => ({ ...each, also }))
      : [],
  };
};

/** On the gauge a cooldown counts its holder's actions, which no formula can name. Turns count from 1. */
const askOfFirstCooldown: Ask = (column, binding, request) => {
  if (!numbersIn(column).some((wait) => wait > 0)) return undefined;
  const clock = attempt(() => plainSettings(FIGHT, request).choice(CLOCK));
  const comparison = clock === "seconds" ? "time>=" : clock === "turns" ? "time>" : undefined;
  const read = comparison && !isGiven(WHEN, binding) ? readAs(column, COOLDOWN) : undefined;
  return {
    reason: phrase("firstWaitUnread", { column: describeColumn(column), name: spellName(column.header) }),
    answers: (read ? answersOf(read) : []).map((wait) => ({
      ...answerOf(column, WHEN),
      formula: `IF(${spellName(column.header)}>0,"${comparison}"&${formulaOf(wait)},"")`,
    })),
  };
};

const askOfCount: Ask = (column, binding) => {
  const values = new Values(binding.inputs);
  const isSummon = (position: number): boolean =>
    attempt(() => choiceIn(KINDS, textOf(values.moveTo(position).text(KIND)))) === "summon";
  if (!rowsAbove(1, column).some(isSummon)) return undefined;
  return {
    reason: phrase("summonCountUnread", { column: describeColumn(column) }),
    answers: rowsAbove(0, column).every(isSummon) ? overlay(AMOUNT, spellName(column.header), column, binding) : [],
  };
};

const ASKS: Partial<Record<TableName, readonly (readonly [RegExp, Ask])[]>> = {
  skills: [
    [/^(?:(?:max)?uses|uselimit|usesper(?:fight|battle)|次数上限|(?:最大|可)?使用次数)$/, askOfUses],
    [/^(?:init(?:ial)?|start(?:ing)?|first|初始|开场|首次)(?:cd|cooldown|冷却(?:时间)?)$/, askOfFirstCooldown],
  ],
  effects: [[/^(?:summon)?(?:count|num|number|qty|quantity)$|^(?:召唤)?(?:数量|个数)$/, askOfCount]],
};

export function askOfUnread(name: TableName, binding: Binding, request: TableRequest): Question[] {
  const { table } = request;
  // To tell which columns are unread takes a look at every formula.
  const asks = (ASKS[name] ?? []).filter(([words]) => table.columns.some((column) => isHeadedLike(column, words)));
  const questions = asks.flatMap(([words, ask]) =>
    unreadIn(binding, table).flatMap((column) => {
      const asked = isHeadedLike(column, words) && ask(column, binding, request);
      return asked ? { ...asked, columns: [column.header] } : [];
    }),
  );
  return asHunches(questions);
}
