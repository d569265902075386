// Columns of a ladder that nothing reads, though they look as if they would change its figures.
import { numberInText } from "../../core/fields/numbers";
import { Values } from "../../core/fields/values";
import { spellName } from "../../core/formula/parse";
import { isFailure, attempt } from "../../core/messages/problem";
import { nameKey } from "../../core/names";
import {
  askIfMeant,
  fieldByWords,
  isHeadedLike,
  numbersIn,
  type Asker,
  type FieldWords,
} from "../../runtime/family/chance-tables";
import { sourceColumn, type Binding } from "../../tables/bind";
import { answerOf, questionAbout, valuesOf } from "../../tables/binding/candidates";
import { describeColumn } from "../../tables/binding/doubts";
import { ignoreKey, type Question } from "../../tables/binding/mapping";
import { textOf } from "../../tables/cells";
import { isNumeric, isWords } from "../../tables/layout/row-kinds";
import type { SourceColumn } from "../../tables/settings";
import { LEVEL, BREAK, COST, GREAT, PITY, SUCCESS } from "./engine/fields";
import { phrase } from "./engine/problems";

const COST_WORDS =
  /cost|consume|material|price|^need|^item(?:count|num)|^(?:stone|scroll|gem)s?(?:count|num)?$|消耗|花费|费用|材料|强化石|所需|需要|数量$/;
const NO_AMOUNT = /(?:id|type|name|time|level|lv|编号|类型|名称|时间|等级)\d*$|(?:属性|词条|孔|槽)数量$/;
/** The header of a plan that is spilled beside the ladder. */
const OWN_RESULT = /^(?:costleft|剩余最低消耗)$/;
const FAILURE_WORDS =
  /^(?:fail(?:ure)?|stay|keep|nochange|down(?:grade)?|drop|decrease)(?:rate|ratio|chance|prob|probability|level|lv|to|type|result|penalty)?$|^onfail|^(?:is|can)(?:break|destroy)|^是否(?:破[碎坏]|损[坏毁]|销毁)|失败|掉级|降级|不变|维持|保级|^fail(?:ure)?(?:add|bonus)|^(?:max)?(?:luck|bless)|幸运|祝福|(?:概率|成功率)加成|额外成功率/;
const RULE_WORDS: FieldWords = [
  [/(?:pity|guaranteed?|保底|必成)(?:try|tries|after|at|(?:强化)?次数)?$/, PITY],
  [
    /(?:break|destroy|destruction|损[毁坏]|破[坏碎]|碎[装裂])(?:rate|ratio|chance|prob|probability|[概几机]?率)$/,
    BREAK,
  ],
  [/(?:great(?:success)?|大成功)(?:rate|ratio|chance|prob|probability|[概几机]?率)$/, GREAT],
];
const ABOUT_WORDING = /text|tips?|desc|提示|描述|文本|特效|音效/;

function costQuestion(column: SourceColumn): Question {
  const { header } = column;
  const kind = nameKey(header).replace(/cost|消耗|花费|[^\p{L}\p{N}]/gu, "") || "2";
  const answers =
    numbersIn(column).length > 0 ? [{ target: `${COST.name}.${kind}`, column: header, unit: "plain" as const }] : [];
  return { reason: phrase("ladderCostUnread", { column: describeColumn(column) }), columns: [header], answers };
}

/** Whether a column holds, in some unit, just what the other chances leave, and so says nothing new. */
function isTheRest(column: SourceColumn, { inputs }: Binding): boolean {
  const values = new Values(inputs);
  const restAt = (row: number): number =>
    [SUCCESS, GREAT, BREAK].reduce((rest, field) => rest - values.moveTo(row).number(field), 1);
  const matches = (whole: number): boolean =>
    valuesOf(column).every(
      (given, row) => Math.abs((numberInText(textOf(given))?.value ?? 0) / whole - restAt(row)) < 1e-9,
    );
  return attempt(() => [1, 100, 1000, 10_000].some(matches)) === true;
}

/** Zeros there send every failure back to the start. */
const LEVEL_AFTER_FAILURE = /^fail(?:ure)?(?:level|lv|to)$|^失败后?(?:等级|回退到)$/;

function saysNothing(column: SourceColumn): boolean {
  const cells = valuesOf(column);
  if (isHeadedLike(column, LEVEL_AFTER_FAILURE) && cells.includes(0)) return false;
  return (
    numbersIn(column).length === 0 && !cells.some((given) => given === true || (isWords(given) && !isNumeric(given)))
  );
}

/** Offers the condition that keeps the table's first ladder, from the fewest columns that do not change within it. */
const askWhichLadder: Asker = (unread, { inputs }, { table }) => {
  const values = new Values(inputs);
  const levels = attempt(() => table.rows.map((_, position) => values.moveTo(position).number(LEVEL)));
  if (isFailure(levels)) return [];
  const seen = new Set<number>();
  const length = levels.findIndex((level) => seen.size === seen.add(level).size);
  let kept = [...levels.keys()];
  const [columns, terms]: [string[], string[]] = [[], []];
  for (const { header, source } of length > 1 ? unread : []) {
    const first = textOf(source.at(0, 0));
    const alike = kept.filter((position) => textOf(source.at(position, 0)) === first);
    if (alike.length === kept.length || alike[length - 1] !== length - 1) continue;
    columns.push(header);
    terms.push(`${spellName(header)}=${isNumeric(first) ? first : `"${first.replaceAll('"', '""')}"`}`);
    kept = alike;
    if (new Set(kept.map((position) => levels[position])).size < kept.length) continue;
    const formula = terms.length > 1 ? `AND(${terms.join()})` : terms[0];
    const reason = phrase("ladderSeveral", { level: levels[length] ?? 0 });
    return [{ reason, columns, answers: [{ target: "where", column: header, unit: "plain", formula }] }];
  }
  return [];
};

const askOfUnread: Asker = (unread, binding) =>
  unread.flatMap((column) => {
    if (saysNothing(column) || isHeadedLike(column, ABOUT_WORDING) || isHeadedLike(column, OWN_RESULT)) return [];
    if (isHeadedLike(column, COST_WORDS)) return isHeadedLike(column, NO_AMOUNT) ? [] : costQuestion(column);
    const asked = askIfMeant(column, fieldByWords(column, RULE_WORDS), binding);
    if (asked.length > 0) return asked;
    // Until the chances are settled, there is no telling what they leave.
    if (!isHeadedLike(column, FAILURE_WORDS) || binding.questions.length > 0) return [];
    if (!isHeadedLike(column, /down|drop|decrease|[掉降]级/) && isTheRest(column, binding)) return [];
    return {
      reason: phrase("ladderFailureUnread", { column: describeColumn(column) }),
      columns: [column.header],
      answers: [],
    };
  });

const LEVEL_REACHED = /^(?:target|next|to)(?:level|lv)$|^(?:目标|下一?级?|强化后|升级后)(?:强化)?等级$/;

const askOfLevelReached: Asker = (_, { inputs, mapping }, { table }) => {
  const found = table.columns.find((column) => !column.isNote && isHeadedLike(column, LEVEL_REACHED));
  if (!found || inputs.layersOf(LEVEL.name).length > 0 || ignoreKey(found.header) in mapping) return [];
  const column = sourceColumn(table, found);
  const answer = { ...answerOf(column, LEVEL), formula: `${spellName(column.header)}-1` };
  return [questionAbout(column, LEVEL, phrase("ladderLevelReached", { column: describeColumn(column) }), [answer])];
};

export const askOfLadder: Asker = (...about) =>
  [askOfLevelReached, askOfUnread, askWhichLadder].flatMap((ask) => ask(...about));
