// Columns of a banner that look as if they would change its figures, and are not read or may be misread.
import type { Field } from "../../core/fields/field";
import { Values } from "../../core/fields/values";
import { spellName } from "../../core/formula/parse";
import { attempt } from "../../core/messages/problem";
import { askIfMeant, columnByHeader, isHeadedLike, numbersIn, type Asker } from "../../runtime/family/chance-tables";
import { sourceColumn, type Binding } from "../../tables/bind";
import { answerOf, questionAbout, valuesOf } from "../../tables/binding/candidates";
import { describeColumn } from "../../tables/binding/doubts";
import { spellChoice, type Answer } from "../../tables/binding/mapping";
import type { SourceColumn } from "../../tables/settings";
import { columnNamed, type Table } from "../../tables/table";
import { FEATURED, GUARANTEE, P, PITY, SPARK } from "./engine/fields";
import { phrase } from "./engine/problems";

/** A field's value in a mapping. A formula that named a synonym's column would stop that column from giving the field. */
function formulaFor(field: Field, { readings, inputs }: Binding): string | undefined {
  const choice = readings.find((reading) => reading.field === field)?.choice;
  return choice && ("column" in choice && !inputs.vocabulary.find(choice.column) ? field.name : spellChoice(choice));
}

const ABOUT_FEATURED =
  /featured|rateup|pickup|^up(?![a-z])|^up(?:chance|prob|ratio|share|weight)|不歪|^限定(?:概率|占比|权重)/;

/** Beside a share, such a header may as well list the featured prizes by their ids. */
const askOfFeatured: Asker = (unread, binding) =>
  unread
    .filter((column) => isHeadedLike(column, ABOUT_FEATURED) && !isHeadedLike(column, /id$|count$|num$|编号|数量|个数/))
    .flatMap((column) => askIfMeant(column, FEATURED, binding));

const RULE_WORDS =
  /pity|guarant|spark|ceiling|^must|^ramp|^add(?:start|rate|weight|prob)|^50.?50$|天井|保底|必[出得中]|十连|递增|概率(?:提升|增加)|^兑换(?:所需|次数)|水位/;

const askOfRules: Asker = (unread) =>
  unread
    .filter((column) => isHeadedLike(column, RULE_WORDS) && numbersIn(column).length > 0)
    .filter((column) => !isHeadedLike(column, /id$|编号|cost|price|消耗|价格/))
    .map((column) => ({
      reason: phrase("gachaRuleUnread", { column: describeColumn(column) }),
      columns: [column.header],
      answers: [],
    }));

/** Games publish the featured prize's chance in each try. Only the field's own names say that it is a share of the prizes. */
const askOfFeaturedRate: Asker = (_, binding, { table }) => {
  const found = columnByHeader(FEATURED, binding, table);
  const base = formulaFor(P, binding);
  if (!found || !base || found.column.names.some((name) => binding.inputs.vocabulary.find(name))) return [];
  const values = new Values(binding.inputs);
  const isWithinBase = (_: number, row: number): boolean =>
    values.moveTo(row).number(FEATURED) <= values.number(P) && values.number(FEATURED) < 1;
  if (attempt(() => table.rows.some(isWithinBase)) !== true) return [];
  const { column, asRead } = found;
  const reason = phrase("gachaFeaturedAsRate", { column: describeColumn(column) });
  const formula = `(${spellChoice({ column: asRead.column, unit: asRead.unit })})/(${base})`;
  return [questionAbout(column, FEATURED, reason, [{ ...asRead, formula }, asRead])];
};

export const askOfBanner: Asker = (...about) =>
  [askOfFeatured, askOfFeaturedRate, askOfRules].flatMap((ask) => ask(...about));

/** No game lets a player lose so many tosses in a row. */
const LIKELY_TRIES = 10;

/** A featured prize that is certain by try 180, beside a pity of 90, is certain after one lost toss. */
function readingsAsTries(column: SourceColumn, binding: Binding): Answer[] {
  const pity = formulaFor(PITY, binding);
  if (!pity) return [answerOf(column, PITY), answerOf(column, SPARK)];
  const values = new Values(binding.inputs);
  const isInPities = (tries: unknown, row: number): boolean => {
    const pities = Number(tries) && Number(tries) / (values.moveTo(row).optional(PITY) ?? NaN);
    return Number.isInteger(pities) && pities !== 1;
  };
  if (attempt(() => valuesOf(column).every(isInPities)) !== true) return [answerOf(column, SPARK)];
  const name = spellName(column.header);
  const formula = `IF(${name}>0,${name}/(${pity})-1,0)`;
  return [{ ...answerOf(column, GUARANTEE), formula }, answerOf(column, SPARK)];
}

/** Studios mean by 大保底, or by `guarantee`, either the tosses or the try by which the featured prize is certain. */
export function withTriesAsked(binding: Binding, table: Table): Binding {
  const asked = binding.questions.find(({ field, columns }) => field === GUARANTEE && columns.length === 1);
  const named = asked && columnNamed(table, asked.columns[0] ?? "");
  const column = named ? sourceColumn(table, named) : columnByHeader(GUARANTEE, binding, table)?.column;
  const count = column && numbersIn(column).find((number) => number >= LIKELY_TRIES);
  if (!column || !count) return binding;
  const reason = phrase("gachaGuaranteeInTries", { column: describeColumn(column), count });
  const question = { ...questionAbout(column, GUARANTEE, reason, readingsAsTries(column, binding)), isHunch: true };
  return { ...binding, questions: [...binding.questions.filter((each) => each !== asked), question] };
}
