// Columns of a drop table that look as if they would change its figures, and are not read or may be misread.
import type { Field } from "../../core/fields/field";
import { Values } from "../../core/fields/values";
import { spellName } from "../../core/formula/parse";
import { excerpt } from "../../core/messages/phrase";
import { attempt } from "../../core/messages/problem";
import { nearlyEqual } from "../../core/tolerance";
import {
  askIfMeant,
  columnByHeader,
  fieldByWords,
  isHeadedLike,
  numbersIn,
  type Asker,
  type FieldWords,
} from "../../runtime/family/chance-tables";
import { numberedQuestions, type NumberedWords } from "../../runtime/family/numbered";
import type { Binding } from "../../tables/bind";
import { answerOf, questionAbout, valuesOf } from "../../tables/binding/candidates";
import { describeColumn } from "../../tables/binding/doubts";
import type { Answer, Question } from "../../tables/binding/mapping";
import { textOf } from "../../tables/cells";
import { isEmpty, isNumeric } from "../../tables/layout/row-kinds";
import type { SourceColumn } from "../../tables/settings";
import type { Table } from "../../tables/table";
import { CHANCE, ENTRY, GROUP, MAX, MIN, PICKS, WEIGHT } from "./engine/fields";
import { phrase } from "./engine/problems";

/** In order: `item1_ratio` is a weight before it is an item. */
const NUMBERED_WORDS: NumberedWords = [
  [/weight|ratio|权重|权值/, [WEIGHT, CHANCE]],
  [/rate|chance|prob|[概几机掉爆]率/, [CHANCE, WEIGHT]],
  [/max|最[大多]|上限/, [MAX]],
  [/min|count|num|amount|qty|数量|下限/, [MIN]],
  [/id$|^(?:item|drop|reward|entry|物品|道具|奖励|掉落物?)\d+$|^(?:item|drop|reward)id\d+$|(?:id|编号)\d+$/, [ENTRY]],
];

/** Whole headers, since `cost_material_count` and `stack_count` are no amounts that drop. */
const AMOUNT =
  /^(?:min|max|drop|reward|item|loot|最[小少大多]|掉落|奖励|物品|道具)*(?:qty|quantity|amount|count|num|数量|个数)(?:min|max|[上下]限)?$/;
const AMOUNT_WORDS: FieldWords = [
  [new RegExp(`(?=.*(?:max|最[大多]|上限))${AMOUNT.source}`), MAX],
  [AMOUNT, MIN],
];

/** Reads each row, with its group. A name that is written once holds for the rows below it. */
function readRows<Line>(
  { inputs }: Binding,
  { rows }: Table,
  read: (values: Values, group: string, position: number) => Line,
): Line[] {
  const values = new Values(inputs);
  let group = "";
  return rows.map((_, position) => {
    group = values.moveTo(position).text(GROUP) ?? group;
    return read(values, group, position);
  });
}

/** The first group of several rows whose chances make up just the whole. */
function groupAddingUp(binding: Binding, table: Table): string | undefined {
  const sums = new Map<string, { rows: number; total: number }>();
  for (const [group, chance] of readRows(binding, table, (values, group) => [group, values.number(CHANCE)] as const)) {
    const sum = sums.get(group) ?? { rows: 0, total: 0 };
    sums.set(group, { rows: sum.rows + Number(chance > 0), total: sum.total + chance });
  }
  return [...sums].find(([, sum]) => sum.rows > 1 && nearlyEqual(sum.total, 1))?.[0];
}

/** Studios head a column of weights 概率 or `DropRate` too. Only the field's own names say that each row is tried alone. */
function weightsQuestion(binding: Binding, table: Table): Question[] {
  const found = columnByHeader(CHANCE, binding, table);
  if (!found || binding.readings.some(({ field }) => field === WEIGHT)) return [];
  const { column, asRead } = found;
  if (column.names.some((name) => binding.inputs.vocabulary.find(name))) return [];
  const group = attempt(() => groupAddingUp(binding, table));
  if (typeof group !== "string") return [];
  const reason = phrase("lootChancesAsWeights", { column: describeColumn(column), group: excerpt(group) });
  return [questionAbout(column, CHANCE, reason, [answerOf(column, WEIGHT), asRead])];
}

function totalsOf(lines: readonly { group: string; weight: number }[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { group, weight } of lines) totals.set(group, (totals.get(group) ?? 0) + weight);
  return totals;
}

/** A share that is written as a percentage with one decimal is off by this much. */
const SHARE_ROUNDING = 5e-4;

/** Whether each row's chance is only its weight's share of its group, which designers work out beside the weights. */
function chancesRepeatWeights(binding: Binding, table: Table): boolean {
  if (binding.inputs.layersOf(WEIGHT.name).length === 0) return false;
  const lines = readRows(binding, table, (values, group) => ({
    group,
    weight: values.number(WEIGHT),
    chance: values.number(CHANCE),
  }));
  const totals = totalsOf(lines);
  const both = lines.filter(({ weight, chance }) => weight > 0 && chance > 0);
  const isShare = ({ group, weight, chance }: (typeof lines)[number]): boolean =>
    Math.abs(chance - weight / (totals.get(group) ?? NaN)) <= Math.max(SHARE_ROUNDING, 0.02 * chance);
  return both.length > 0 && both.every(isShare);
}

function repeatQuestion(binding: Binding, table: Table): Question[] {
  const found = columnByHeader(CHANCE, binding, table);
  if (!found || attempt(() => chancesRepeatWeights(binding, table)) !== true) return [];
  const reason = phrase("lootChancesRepeatWeights", { column: describeColumn(found.column) });
  return [questionAbout(found.column, CHANCE, reason, [found.asRead])];
}

const ONE_IN = /\b(?:1|one) ?(?:in\b|\/ ?[xn]\b)|分之一/i;

/** A column of chances whose unit is asked about may as well hold weights, or the N of "1 in N". */
function answersOfChance(first: Answer, others: readonly Answer[], hasWeights: boolean): Answer[] {
  const name = spellName(first.column);
  if (ONE_IN.test(first.column)) return [{ ...first, unit: "plain", formula: `IF(${name}>0,1/${name},0)` }];
  return hasWeights ? [first, ...others] : [first, { ...first, target: WEIGHT.name, unit: "plain" }, ...others];
}

/** Fits the answers that any table is offered to drops, where the two ends of a range are no figure to average. */
export function withOwnAnswers(binding: Binding): Binding {
  const hasWeights = binding.readings.some(({ field }) => field === WEIGHT);
  const questions = binding.questions.map((question) => {
    const [first, ...others] = question.answers;
    if (question.field === MIN && first?.formula && others.length > 0) return { ...question, answers: others };
    if (question.field !== CHANCE || first?.target !== CHANCE.name) return question;
    return { ...question, answers: answersOfChance(first, others, hasWeights) };
  });
  return { ...binding, questions };
}

const KIND_OF_ROLL =
  /^(?:drop|roll|random)(?:type|mode|method)$|^(?:掉落|随机|概率)(?:类型|方式|模式)$|^(?:is)?(?:enabled?|disabled?|active)$|^(?:是否)?(?:启用|禁用|生效)$/;
const FURTHER_RULE =
  /pity|guarantee|^(?:drop)?(?:limit|condition)s?$|unique|保底|必掉|限量|掉落(?:上限|条件)|不重复|不放回|nodrop|emptyweight|空权重|不掉落|^(?:is)?(?:always|must)(?:drop)?$|^(?:daily|weekly)(?:limit|cap|max)|^maxperday$|^每[日天周](?:掉落)?上限$|^(?:sub|child)(?:drop)?(?:group|table)(?:id)?$|^子(?:掉落)?[组包]|^(?:group|trigger)(?:chance|rate|prob)|^(?:(?:掉落)?组|触发)[概几]率$/;
/** Here it is a 0 that departs from draws with replacement. */
const MAY_REPEAT = /^(?:can|allow|is)?repeat(?:able)?$|^(?:是否可?|可否?)重复$/;
const TOTAL_WEIGHT = /^(?:totalweight|weighttotal|weightsum|总权重|权重总和)$/;
const KIND_OF_ITEM = /^(?:item|reward)?type$|^(?:道具|物品|奖励)?类型$/;

const FOR_SOME_PLAYERS =
  /^(?:(?:min|max)(?:level|lv)|(?:level|lv)(?:min|max)|difficulty|难度|最[低高小大]等级|等级[上下]限)$/;
/** It may as well be the item's own, unless a group lists an entry again. */
const LEVEL = /^(?:level|lv|等级)$/;

function repeatsEntries(binding: Binding, table: Table): boolean {
  const keyOf = (values: Values, group: string, position: number): string =>
    JSON.stringify([group, values.text(ENTRY) ?? position]);
  return attempt(() => new Set(readRows(binding, table, keyOf)).size < table.rows.length) === true;
}

/** What the weights leave of a larger total drops nothing. */
function isNoSumOfWeights({ source }: SourceColumn, binding: Binding, table: Table): boolean {
  const lines = readRows(binding, table, (values, group) => ({ group, weight: values.number(WEIGHT) }));
  const totals = totalsOf(lines);
  return lines.some(({ group, weight }, position) => {
    const stated = Number(source.at(position, 0));
    return weight > 0 && stated > 0 && !nearlyEqual(stated, totals.get(group) ?? 0);
  });
}

/** Where each kind is numbered apart, the currency 1 and the sword 1 would be taken for one item. */
function tellsEntriesApart({ source }: SourceColumn, binding: Binding, table: Table): boolean {
  const kinds = new Map<string | undefined, string>();
  return readRows(binding, table, (values) => values.text(ENTRY)).some((entry, position) => {
    const kind = textOf(source.at(position, 0));
    if (!isNumeric(entry) || isEmpty(source.at(position, 0))) return false;
    return (kinds.get(entry) ?? kinds.set(entry, kind).get(entry)) !== kind;
  });
}

function isRule(column: SourceColumn, binding: Binding, table: Table): boolean {
  const varies = (): boolean => new Set(valuesOf(column).map(textOf)).size > 1;
  if (isHeadedLike(column, KIND_OF_ROLL) || isHeadedLike(column, FOR_SOME_PLAYERS)) return varies();
  if (isHeadedLike(column, LEVEL)) return varies() && repeatsEntries(binding, table);
  if (isHeadedLike(column, TOTAL_WEIGHT)) return attempt(() => isNoSumOfWeights(column, binding, table)) === true;
  if (isHeadedLike(column, KIND_OF_ITEM)) return attempt(() => tellsEntriesApart(column, binding, table)) === true;
  if (isHeadedLike(column, MAY_REPEAT))
    return valuesOf(column).some((given) => /^(?:0|false|no|否)$/i.test(textOf(given)));
  return isHeadedLike(column, FURTHER_RULE) && (numbersIn(column).length > 0 || varies());
}

/** Beside an amount, a second count of what drops is most likely that of the draws. */
function countMeantBy(column: SourceColumn, { readings }: Binding): Field | undefined {
  const hasAmount = readings.some(({ field }) => field === MIN);
  return hasAmount && isHeadedLike(column, /^(?:dropnum|掉落个数)$/) ? PICKS : fieldByWords(column, AMOUNT_WORDS);
}

export const askOfDrops: Asker = (unread, binding, { table }) => {
  const rules = unread.filter((column) => isRule(column, binding, table));
  return [
    ...numberedQuestions(NUMBERED_WORDS, ENTRY, unread, binding, table),
    ...weightsQuestion(binding, table),
    ...repeatQuestion(binding, table),
    ...unread
      .filter((column) => !rules.includes(column))
      .flatMap((column) => askIfMeant(column, countMeantBy(column, binding), binding)),
    ...rules.map((column) => ({
      reason: phrase("lootRuleUnread", { column: describeColumn(column) }),
      columns: [column.header],
      answers: [],
    })),
  ];
};
