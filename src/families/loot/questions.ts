// Columns of a drop table that look as if they would change its figures, and are not read or may be misread.
import type { Field } from "../../core/fields/field";
import { Values } from "../../core/fields/values";
import { quoteName } from "../../core/formula/parse";
import { excerpt } from "../../core/messages/phrase";
import { attempt } from "../../core/messages/problem";
import { nameKey } from "../../core/names";
import { nearlyEqual } from "../../core/tolerance";
import { isHeadedLike, likelyUnitOf, numbersIn, type Asker } from "../../runtime/family/chance-tables";
import { sourceColumn, type Binding } from "../../tables/bind";
import { isUnfilled, valuesOf } from "../../tables/binding/candidates";
import { describeColumn } from "../../tables/binding/doubts";
import { ignoreKey, type Answer, type Question } from "../../tables/binding/mapping";
import { textOf } from "../../tables/cells";
import type { SourceColumn } from "../../tables/settings";
import type { Table } from "../../tables/table";
import { UNITS } from "../../tables/units";
import { CHANCE, ENTRY, GROUP, MAX, MIN, WEIGHT } from "./engine/fields";
import { phrase } from "./engine/problems";

/** In order: `item1_ratio` is a weight before it is an item. The first of a list is the likelier. */
const NUMBERED_WORDS: readonly (readonly [RegExp, readonly Field[]])[] = [
  [/weight|ratio|权重|权值/, [WEIGHT, CHANCE]],
  [/rate|chance|prob|[概几机掉爆]率/, [CHANCE, WEIGHT]],
  [/max|最[大多]|上限/, [MAX]],
  [/min|count|num|amount|qty|数量|下限/, [MIN]],
  [/id$|^(?:item|drop|reward|entry|物品|道具|奖励|掉落物?)\d+$|^(?:item|drop|reward)id\d+$|(?:id|编号)\d+$/, [ENTRY]],
];

interface Series {
  /** The header with `#` for its number. */
  readonly pattern: string;
  readonly columns: SourceColumn[];
  readonly fields: readonly Field[];
}

function seriesIn(table: Table): Series[] {
  const all = new Map<string, Series>();
  for (const each of table.columns.filter(({ isNote, header }) => !isNote && /^\D*\d+\D*$/.test(header))) {
    const [pattern, column] = [each.header.replace(/\d+/, "#"), sourceColumn(table, each)];
    const fields = NUMBERED_WORDS.find(([words]) => isHeadedLike({ names: [each.header] }, words))?.[1] ?? [];
    const series = all.get(nameKey(pattern)) ?? { pattern, columns: [], fields };
    series.columns.push(column);
    all.set(nameKey(pattern), series);
  }
  return [...all.values()].filter(({ columns, fields }) => columns.length > 1 && fields.length > 0);
}

/** Those that run beside the entries' own. Ignoring the first of a series passes over all of it. */
function numberedQuestions(unread: readonly SourceColumn[], { mapping, readings }: Binding, table: Table): Question[] {
  const all = seriesIn(table);
  const entries = all.find(({ fields }) => fields[0] === ENTRY);
  const isRead = (field: Field | undefined): boolean => readings.some((reading) => reading.field === field);
  return all.flatMap(({ pattern, columns, fields }) => {
    const [first, last] = [columns[0] as SourceColumn, columns.at(-1) as SourceColumn];
    const isOpen = unread.some(({ header }) => header === first.header) && !(ignoreKey(first.header) in mapping);
    if (!isOpen || columns.length !== entries?.columns.length || isRead(fields[0]) || columns.every(isUnfilled))
      return [];
    const units = columns.map(likelyUnitOf);
    const unit = units.includes("per_myriad") ? "per_myriad" : (units.find((each) => each !== "plain") ?? "plain");
    const answers = fields.map((field): Answer => {
      const formula = UNITS[field === CHANCE ? unit : "plain"].formula(quoteName(pattern));
      return { target: field.name, column: first.header, unit: "plain", formula };
    });
    const reason = phrase("lootNumbered", {
      first: describeColumn(first),
      last: excerpt(last.header),
      field: fields[0]?.name ?? "",
    });
    return { reason, answers, columns: [first.header] };
  });
}

/** The first group of several rows whose chances make up just the whole. */
function groupAddingUp({ inputs }: Binding, { rows }: Table): string | undefined {
  const [values, sums] = [new Values(inputs), new Map<string, { rows: number; total: number }>()];
  let group = "";
  for (const position of rows.keys()) {
    group = values.moveTo(position).text(GROUP) ?? group;
    const [sum, chance] = [sums.get(group) ?? { rows: 0, total: 0 }, values.number(CHANCE)];
    sums.set(group, { rows: sum.rows + Number(chance > 0), total: sum.total + chance });
  }
  return [...sums].find(([, sum]) => sum.rows > 1 && nearlyEqual(sum.total, 1))?.[0];
}

/** Studios head a column of weights 概率 or `DropRate` too. Only the field's own names say that each row is tried alone. */
function weightsQuestion(binding: Binding, table: Table): Question[] {
  const { readings, mapping, inputs } = binding;
  const choice = readings.find(({ field }) => field === CHANCE)?.choice;
  const column = choice && "column" in choice && table.columns.find(({ header }) => header === choice.column);
  const isSettled = CHANCE.name in mapping || readings.some(({ field }) => field === WEIGHT);
  if (!column || isSettled || column.names.some((name) => inputs.vocabulary.find(name))) return [];
  const group = attempt(() => groupAddingUp(binding, table));
  if (typeof group !== "string") return [];
  const reason = phrase("lootChancesAsWeights", {
    column: describeColumn(sourceColumn(table, column)),
    group: excerpt(group),
  });
  const answers = [
    { target: WEIGHT.name, column: column.header, unit: "plain" } as const,
    { ...choice, target: CHANCE.name },
  ];
  return [{ field: CHANCE, reason, answers, columns: [column.header] }];
}

/** A column of chances whose unit is asked about may as well hold weights. */
export function withWeightsOffered(binding: Binding): Binding {
  const hasWeights = binding.readings.some(({ field }) => field === WEIGHT);
  const questions = binding.questions.map((question) => {
    const [first, ...others] = question.answers;
    if (hasWeights || question.field !== CHANCE || first?.target !== CHANCE.name) return question;
    return { ...question, answers: [first, { ...first, target: WEIGHT.name, unit: "plain" } as const, ...others] };
  });
  return { ...binding, questions };
}

const KIND_OF_ROLL = /^(?:drop|roll|random)(?:type|mode|method)$|^(?:掉落|随机)(?:类型|方式|模式)$/;
const FURTHER_RULE =
  /pity|guarantee|^(?:drop)?(?:limit|condition)s?$|unique|保底|必掉|限量|掉落(?:上限|条件)|不重复|不放回/;

function isRule(column: SourceColumn): boolean {
  const varies = (): boolean => new Set(valuesOf(column).map(textOf)).size > 1;
  if (isHeadedLike(column, KIND_OF_ROLL)) return varies();
  return isHeadedLike(column, FURTHER_RULE) && (numbersIn(column).length > 0 || varies());
}

export const askOfDrops: Asker = (unread, binding, { table }) => [
  ...numberedQuestions(unread, binding, table),
  ...weightsQuestion(binding, table),
  ...unread.filter(isRule).map((column) => ({
    reason: phrase("lootRuleUnread", { column: describeColumn(column) }),
    columns: [column.header],
    answers: [],
  })),
];
