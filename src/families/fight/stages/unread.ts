// Columns of Stages that nothing reads, though to pass them over would give a wrong figure.
import { LEVEL } from "../../../core/fields/combat";
import type { Field } from "../../../core/fields/field";
import { quoteName } from "../../../core/formula/parse";
import { excerpt } from "../../../core/messages/phrase";
import {
  asHunches,
  askIfMeant,
  fieldByWords,
  isHeadedLike,
  numbersIn,
  unreadIn,
  type FieldWords,
} from "../../../runtime/family/chance-tables";
import type { BoundTable } from "../../../runtime/family/family";
import { numberedQuestions, type NumberedWords } from "../../../runtime/family/numbered";
import type { Binding } from "../../../tables/bind";
import { valuesOf } from "../../../tables/binding/candidates";
import type { Question } from "../../../tables/binding/mapping";
import { textOf } from "../../../tables/cells";
import { fieldOfHeader, stemKey } from "../../../tables/headers";
import type { SourceColumn } from "../../../tables/settings";
import type { Table } from "../../../tables/table";
import { COPIES } from "../engine/fields";
import { ENEMY, STAGE_COLUMNS, TIME_LIMIT, WAVE } from "./fields";
import { badInput } from "./problems";
import type { StageRow } from "./rows";

const ABOVE_STAGES =
  /^(?:chapter|world|zone|area|region|act|map|dungeon|difficulty|mode)(?:id|no|name|index)?$|^(?:章节?|大关|世界|区域|地图|副本|难度|模式)(?:id|编号|名称)?$/;
const FACTOR =
  /(?:mult|multiplier|mul|scale|scaling|factor|coef|coefficient|ratio|rate|bonus|pct|percent|倍率|倍数|系数|加成|比例|修正)$/;
/** The stat that a remedy shows. The last scales them all. */
const SCALED: readonly (readonly [stat: string, words: RegExp])[] = [
  ["hp", /hp|health|生命|血量/],
  ["atk", /atk|attack|damage|dmg|攻击|伤害/],
  ["def", /def|armou?r|防御|护甲/],
  ["hp", /^(?:stats?|attr|attribute|difficulty|monster|enemy|属性|难度|怪物|强度)/],
];

/** Where each chapter numbers its stages from 1, the enemies of all the first stages would be taken for one stage's. */
function refuseMergedStages(column: SourceColumn, rows: readonly StageRow[]): void {
  const [byStage, { header }] = [new Map<string, string>(), column];
  for (const [position, cell] of valuesOf(column).entries()) {
    const [stage, value] = [String(rows[position]?.stage), textOf(cell)];
    if (!cell) continue;
    if ((byStage.get(stage) ?? value) !== value)
      throw badInput("stagesMerged", { stage: excerpt(stage), column: header, name: quoteName(header) });
    byStage.set(stage, value);
  }
}

function refuseFactor(column: SourceColumn): void {
  const [stat] = SCALED.find(([, words]) => isHeadedLike(column, words)) ?? [];
  if (stat && numbersIn(column).some((factor) => factor !== 1))
    throw badInput("stageFactorUnread", { stat, column: column.header, name: quoteName(column.header) });
}

/** `counts` says whether a column of the designer's own changes anything. */
export function refuseUnread(
  { table, binding }: BoundTable,
  rows: readonly StageRow[],
  counts: (header: string) => boolean,
): void {
  for (const column of unreadIn(binding, table).filter(({ header }) => !counts(header))) {
    if (isHeadedLike(column, ABOVE_STAGES)) refuseMergedStages(column, rows);
    if (isHeadedLike(column, FACTOR)) refuseFactor(column);
  }
}

const NUMBERED_WORDS: NumberedWords = [
  [/count|num|amount|qty|数量|个数/, [COPIES]],
  [/level|lv|等级/, [LEVEL]],
  [/^(?:monster|enemy|unit|mob|npc|怪物|敌人|单位)\d*(?:id|编号)?\d*$/, [ENEMY]],
];

const OF_THE_ENEMY = /^(?:monster|enemy|unit|mob|npc|spawn|怪物|敌人|单位|刷怪)s?/;
const PLAIN_WORDS: FieldWords = [
  [/^(?:cnt|num|number|amount|qty|quantity|个数|数目|只数)$/, COPIES],
  [/^lvl$/, LEVEL],
  [/^(?:round|轮次)$/, WAVE],
  [/^(?:max(?:turns?|rounds?|time)|最大回合数?)$/, TIME_LIMIT],
];

/** `monster_count`, `怪物等级` and `qty` are no field's headers, but hardly anything else. */
function fieldMeant(name: string): Field | undefined {
  const word = stemKey(name).replace(OF_THE_ENEMY, "");
  const plain = fieldByWords({ names: [word] }, PLAIN_WORDS);
  return plain ?? (word === stemKey(name) ? undefined : fieldOfHeader(word, STAGE_COLUMNS));
}

export function askOfStages(binding: Binding, table: Table): Question[] {
  const unread = unreadIn(binding, table);
  return asHunches([
    ...numberedQuestions(NUMBERED_WORDS, ENEMY, unread, binding, table),
    ...unread.flatMap((column) => askIfMeant(column, column.names.map(fieldMeant).find(Boolean), binding)),
  ]);
}
