// The table of gear: what each item costs, where it is worn, and what it adds to its wearer.
import { numberField, textField, type NumberField } from "../../../../core/fields/field";
import { parseSettingName } from "../../../../core/fields/inputs";
import { isPercentText } from "../../../../core/fields/numbers";
import { isBlankGiven, subjectOf, type Source } from "../../../../core/fields/source";
import { Values } from "../../../../core/fields/values";
import { Vocabulary } from "../../../../core/fields/vocabulary";
import { quoteName } from "../../../../core/formula/parse";
import { excerpt } from "../../../../core/messages/phrase";
import { nameKey, splitList } from "../../../../core/names";
import { idsOf } from "../../../../runtime/family/bind-tables";
import { numbersIn, unreadIn } from "../../../../runtime/family/chance-tables";
import type { BoundTable, Reader, TableShape } from "../../../../runtime/family/family";
import { numberIn } from "../../../../runtime/tuning/knobs";
import { bind } from "../../../../tables/bind";
import { textOf } from "../../../../tables/cells";
import { fieldOfHeader, stemKey } from "../../../../tables/headers";
import { FIGHT, isInPoints, PASSIVES, SKILLS, STAT_FIELDS } from "../../engine/fields";
import type { FightModel } from "../../engine/model";
import { entryOf } from "../edits";
import { badInput } from "../problems";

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

const ITEMS: TableShape = {
  title: { en: "Items", zh: "装备表" },
  help: {
    en: "The gear with its header: id, slot, cost and the stats that it adds.",
    zh: "含表头的装备表：编号、部位、价格和所加的属性。",
  },
  vocabulary: new Vocabulary([...BONUS_FIELDS, SKILLS, PASSIVES, SLOT, PRICE]),
  optional: true,
  recognisedBy: [[SLOT]],
  sheetNames: /item|gear|equip|装备/i,
  // A stat among the settings stands for a unit's, and is nothing that an item adds.
  bind: (request) => {
    const settings = request.settings.filter(({ name }) => {
      const { field, maps } = parseSettingName(name, FIGHT);
      return maps || !field;
    });
    return bind({ ...request, settings, blanksArriveAsZero: false });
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

const BONUS = /^(?:bonus|add|extra|plus|附加|额外)|(?:bonus|add|plus|up|pct|percent|mult|加成|提升|增加|百分比)$/g;

/** `atk_pct` and `攻击加成` say what an item is for, and it would be ranked without that. */
function refuseUnreadBonuses({ binding, table }: BoundTable, isOfUnits: (name: string) => boolean): void {
  for (const column of unreadIn(binding, table).filter(({ names }) => !names.some(isOfUnits))) {
    const meant = column.names.map((name) => fieldOfHeader(stemKey(name).replace(BONUS, ""), ITEMS.vocabulary));
    const stat = BONUS_FIELDS.find((field) => meant.includes(field));
    if (stat && numbersIn(column).length > 0)
      throw badInput("itemBonusUnread", { column: column.header, name: quoteName(column.header), stat: stat.name });
  }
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
  refuseUnreadBonuses(bound, isOfUnits);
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
