// The table of gear: what each item costs, where it is worn, and what it adds to its wearer.
import { numberField, textField, type NumberField } from "../../../../core/fields/field";
import { parseSettingName } from "../../../../core/fields/inputs";
import { isPercentText } from "../../../../core/fields/numbers";
import { isBlankGiven, subjectOf, type Source } from "../../../../core/fields/source";
import { Values } from "../../../../core/fields/values";
import { Vocabulary } from "../../../../core/fields/vocabulary";
import { excerpt } from "../../../../core/messages/phrase";
import { nameKey, splitList } from "../../../../core/names";
import { idsOf } from "../../../../runtime/family/bind-tables";
import {
  asHunches,
  formulaOfNumbers,
  isHeadedLike,
  numbersIn,
  unreadIn,
} from "../../../../runtime/family/chance-tables";
import type { BoundTable, Reader, TableRequest, TableShape } from "../../../../runtime/family/family";
import { numberIn } from "../../../../runtime/tuning/knobs";
import { bind, type Binding } from "../../../../tables/bind";
import { answersOf, readAs, valuesOf } from "../../../../tables/binding/candidates";
import { describeColumn, describeField } from "../../../../tables/binding/doubts";
import { formulaOf, type Answer, type Question } from "../../../../tables/binding/mapping";
import { textOf } from "../../../../tables/cells";
import { fieldOfHeader, stemKey } from "../../../../tables/headers";
import type { SourceColumn } from "../../../../tables/settings";
import { columnNamed } from "../../../../tables/table";
import { FIGHT, isInPoints, PASSIVES, SKILLS, STAT_FIELDS } from "../../engine/fields";
import type { FightModel } from "../../engine/model";
import { entryOf } from "../edits";
import { badInput, phrase } from "../problems";

const SLOT = textField(
  "slot",
  { en: "Slot", zh: "部位" },
  { group: "item", aliases: ["部位", "槽位", "装备部位"], isLabel: true, keepsZero: true },
);
export const PRICE = numberField(
  "cost",
  { en: "Cost", zh: "价格" },
  { group: "item", aliases: ["price", "价格", "花费"] },
);
const BONUS_FIELDS = STAT_FIELDS.filter(({ name }) => name !== PRICE.name);

export interface GearItem {
  readonly id: string;
  /** Blank for one that needs no slot. */
  readonly slot: string;
  /** `undefined` if the table has no such column. */
  readonly cost: number | undefined;
  /** By the name of a field, or of a column that Units has too. */
  readonly adds: readonly { readonly name: string; readonly isField: boolean; readonly amount: number }[];
  readonly skills: readonly string[];
  readonly passives: readonly string[];
}

export interface GearModel extends FightModel {
  readonly items?: readonly GearItem[];
}

const ITEM_COLUMNS = new Vocabulary([...BONUS_FIELDS, SKILLS, PASSIVES, SLOT, PRICE]);
const BONUS = /^(?:bonus|add|extra|plus|附加|额外)|(?:bonus|add|plus|up|pct|percent|mult|加成|提升|增加|百分比)$/g;
const SHARE = /(?:pct|percent|mult|百分比)$/;

/** A share of a stat that is in points takes a passive, so no mapping reads it. */
function bonusAnswers(column: SourceColumn, stat: NumberField, binding: Binding): readonly Answer[] {
  const isShare =
    isHeadedLike(column, SHARE) ||
    column.showsPercent ||
    valuesOf(column).some(isPercentText) ||
    numbersIn(column).every((amount) => Math.abs(amount) < 1);
  const [read, now] = [readAs(column, stat), formulaOfNumbers(stat, binding)];
  if (!read || !now || (isShare && isInPoints(stat))) return [];
  const answers = answersOf(read).filter(({ target, formula }) => target === stat.name && !formula);
  return now === "0" ? answers : answers.map((answer) => ({ ...answer, formula: `${now}+${formulaOf(answer)}` }));
}

/** `atk_pct` and `攻击加成` say what an item is for, and it would be ranked without that. */
function askOfBonuses(binding: Binding, { table, settings, neighbours: [units] = [] }: TableRequest): Question[] {
  const isOfUnits = (name: string): boolean =>
    !!(units && columnNamed(units.table, name)) || settings.some((setting) => nameKey(setting.name) === nameKey(name));
  return unreadIn(binding, table).flatMap((column) => {
    const meant = column.names.map((name) => fieldOfHeader(stemKey(name).replace(BONUS, ""), ITEM_COLUMNS));
    const stat = BONUS_FIELDS.find((field) => meant.includes(field));
    if (!stat || column.names.some(isOfUnits) || numbersIn(column).length === 0) return [];
    const reason = phrase("itemBonusUnread", { column: describeColumn(column), stat: describeField(stat) });
    return { reason, columns: [column.header], answers: bonusAnswers(column, stat, binding) };
  });
}

const ITEMS: TableShape = {
  title: { en: "Items", zh: "装备表" },
  help: {
    en: "The gear with its header: id, slot, cost and the stats that it adds.",
    zh: "含表头的装备表：编号、部位、价格和所加的属性。",
  },
  vocabulary: ITEM_COLUMNS,
  optional: true,
  recognisedBy: [[SLOT]],
  sheetNames: /item|gear|equip|装备/i,
  // A stat among the settings stands for a unit's, and is nothing that an item adds.
  bind: (request) => {
    const settings = request.settings.filter(({ name }) => {
      const { field, maps } = parseSettingName(name, FIGHT);
      return maps || !field;
    });
    const binding = bind({ ...request, settings, blanksArriveAsZero: false });
    const ofBonuses = asHunches(askOfBonuses({ ...binding, questions: [] }, request));
    // On an item, `atk_pct` is a bonus to attack, and not the multiplier that it is on a skill.
    const headers = ofBonuses.flatMap(({ columns }) => columns);
    const others = binding.questions.filter(({ columns }) => !columns.some((header) => headers.includes(header)));
    return { ...binding, questions: [...others, ...ofBonuses] };
  },
};

/** What a cell adds. In a column of bonuses, such as 50 for 150%, that is the difference from an empty one. */
function amountIn(name: string, source: Source, position: number, field?: NumberField): number {
  const given = source.at(position, 0);
  if (field && isInPoints(field) && isPercentText(given))
    throw badInput("itemGivesShare", {
      subject: subjectOf(name, source, position, 0),
      text: excerpt(given),
      stat: name,
    });
  const amount = isBlankGiven(given) ? 0 : numberIn(given, field);
  const { convert = Number } = typeof given === "string" && Number.isNaN(Number(given)) ? {} : source;
  const added = amount === 0 ? 0 : convert(amount ?? NaN) - convert(0);
  if (Number.isFinite(added)) return added;
  throw badInput("notABonus", { subject: subjectOf(name, source, position, 0), text: excerpt(textOf(given)) });
}

function itemsIn(bound: BoundTable, { units, settings }: FightModel): GearItem[] {
  const { inputs, readings } = bound.binding;
  const values = new Values(inputs);
  const layerOf = ({ name }: { name: string }): ReturnType<typeof inputs.layersOf>[number] | undefined =>
    inputs.layersOf(name).find(({ tier }) => tier !== "setting");
  if (!layerOf(SLOT)) throw badInput("itemsNeedSlots");
  const amountOf = (field: NumberField, position: number): number | undefined => {
    const layer = layerOf(field);
    return layer?.tier === "row"
      ? amountIn(field.name, layer.source, position, field)
      : layer && (values.given(field) ?? 0);
  };
  const taken = readings.flatMap(({ choice }) => ("column" in choice ? choice.column : []));
  const isOfUnits = (name: string): boolean =>
    units.some((unit) => entryOf(unit, name)) || settings.some((setting) => nameKey(setting.name) === nameKey(name));
  const own = bound.table.columns
    .filter((column) => !column.isNote && column !== bound.ids.column && !taken.includes(column.header))
    .flatMap(({ names }) => names.filter(isOfUnits).slice(0, 1))
    .flatMap((name) => inputs.column(nameKey(name)) ?? [])
    // Both tables may well have a column of names.
    .filter(({ source }) => bound.table.rows.some((_, position) => numberIn(source.at(position, 0))));
  return idsOf(bound).map(({ id }, position) => {
    values.moveTo(position);
    const adds = [
      ...BONUS_FIELDS.map((field) => ({ name: field.name, isField: true, amount: amountOf(field, position) ?? 0 })),
      ...own.map(({ name, source }) => ({ name, isField: false, amount: amountIn(name, source, position) })),
    ];
    const [skills = [], passives = []] = [SKILLS, PASSIVES].map((field) => splitList(values.text(field) ?? ""));
    const [slot, cost] = [nameKey(values.text(SLOT) ?? ""), amountOf(PRICE, position)];
    return { id: String(id), slot, cost, adds: adds.filter(({ amount }) => amount !== 0), skills, passives };
  });
}

export function withItems(reader: Reader<FightModel>): Reader<GearModel> {
  return {
    ...reader,
    tables: { ...reader.tables, items: ITEMS },
    read(bound, doubt) {
      const [model, { items }] = [reader.read(bound, doubt), bound.tables];
      return { ...model, items: items && itemsIn(items, model) };
    },
  };
}
