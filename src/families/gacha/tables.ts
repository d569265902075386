import type { NumberField } from "../../core/fields/field";
import { Values } from "../../core/fields/values";
import { Vocabulary } from "../../core/fields/vocabulary";
import { excerpt, type Param } from "../../core/messages/phrase";
import { attempt } from "../../core/messages/problem";
import { nameKey } from "../../core/names";
import {
  askIfMeant,
  bindChances,
  chanceIn,
  columnByHeader,
  isHeadedLike,
  numbersIn,
  plainSettings,
  requireColumns,
  type Asker,
} from "../../runtime/family/chance-tables";
import type { BoundTable, Reader, TableShape } from "../../runtime/family/family";
import { readWish, WAIT_FIELDS, type Wish } from "../../runtime/family/wait";
import { questionAbout } from "../../tables/binding/candidates";
import { describeColumn } from "../../tables/binding/doubts";
import { spellChoice } from "../../tables/binding/mapping";
import { certainTry } from "../luck/engine/banner";
import { readPity } from "../luck/engine/banner-fields";
import { NO_PITY } from "../luck/engine/fields";
import * as fields from "./engine/fields";
import { badInput, noAnswer, phrase } from "./engine/problems";
import type { PrizePool, Rarity } from "./engine/pulls";

const { RARITY, P, SOFT, PITY, FEATURED, GUARANTEE, SPARK, START, LOST, TEN_PULL, CLEARS, PULL_SIZE, BEST_IS } = fields;

interface RarityRow {
  readonly name: string;
  /** Among the table's rows. */
  readonly position: number;
  /** Its base chance, as a message names it. */
  readonly subject: Param;
}

export interface GachaModel extends Wish {
  readonly pool: PrizePool;
  /** In the pool's order. */
  readonly rows: readonly RarityRow[];
}

const MOST_RARITIES = 20;
/** Published chances are rounded, and may pass the whole by this much together. */
const ROUNDING = 1e-4;

const RARITIES = new Vocabulary(fields.RARITY_FIELDS);
const GACHA = RARITIES.with([CLEARS, PULL_SIZE, BEST_IS, ...WAIT_FIELDS]);

const ABOUT_FEATURED = /featured|rateup|pickup|^up(?![a-z])|^up(?:chance|prob|ratio|share)|不歪/;

/** Beside a share, such a header may as well list the featured prizes by their ids. */
const askOfFeatured: Asker = (unread, binding) =>
  unread
    .filter((column) => isHeadedLike(column, ABOUT_FEATURED) && !isHeadedLike(column, /id$|count$|num$|编号|数量|个数/))
    .flatMap((column) => askIfMeant(column, FEATURED, binding));

const askOfRules: Asker = (unread) =>
  unread
    .filter(
      (column) =>
        isHeadedLike(column, /pity|guarant|spark|ceiling|天井|保底|必[出得中]|十连|递增/) &&
        numbersIn(column).length > 0,
    )
    .filter((column) => !isHeadedLike(column, /id$|编号|cost|price|消耗|价格/))
    .map((column) => ({
      reason: phrase("gachaRuleUnread", { column: describeColumn(column) }),
      columns: [column.header],
      answers: [],
    }));

/** Games publish the featured prize's chance in each try. Only the field's own names say that it is a share of the prizes. */
const askOfFeaturedRate: Asker = (_, binding, { table }) => {
  const found = columnByHeader(FEATURED, binding, table);
  const base = binding.readings.find(({ field }) => field === P)?.choice;
  if (!found || !base || found.column.names.some((name) => RARITIES.find(name))) return [];
  const values = new Values(binding.inputs);
  const isWithinBase = (_: number, row: number): boolean =>
    values.moveTo(row).number(FEATURED) <= values.number(P) && values.number(FEATURED) < 1;
  if (attempt(() => table.rows.some(isWithinBase)) !== true) return [];
  const { column, asRead } = found;
  const reason = phrase("gachaFeaturedAsRate", { column: describeColumn(column) });
  const formula = `(${spellChoice({ column: asRead.column, unit: asRead.unit })})/(${spellChoice(base)})`;
  return [questionAbout(column, FEATURED, reason, [{ ...asRead, formula }, asRead])];
};

const askOfBanner: Asker = (...about) => [askOfFeatured, askOfFeaturedRate, askOfRules].flatMap((ask) => ask(...about));

const BANNER_TABLE: TableShape = {
  title: { en: "Banner", zh: "卡池表" },
  help: {
    en: "A row a rarity, best first, under a header: rarity, p, and any of soft, step, pity, featured, guarantee, spark, ten_pull.",
    zh: "含表头的卡池表，每种稀有度一行，从高到低：稀有度、基础概率，可选软保底起点、每抽递增、保底次数、UP占比等。",
  },
  vocabulary: RARITIES,
  recognisedBy: [[RARITY], [P], [PITY, SOFT, FEATURED, TEN_PULL, SPARK]],
  bind: (request) => bindChances(request, askOfBanner),
};

/** Best first. Rows that grow rarer downward may be the other way round, which matters once one can push another aside. */
function readRows({ table }: BoundTable, values: Values, bestIs: (typeof BEST_IS)["choices"][number]): RarityRow[] {
  if (table.rows.length > MOST_RARITIES)
    throw badInput("gachaTooManyRarities", { count: table.rows.length, limit: MOST_RARITIES });
  const names = new Set<string>();
  const rows = table.rows.map((_, position) => {
    const [name, subject] = [values.moveTo(position).text(RARITY), values.subject(RARITY)];
    if (name === undefined) throw badInput("gachaNoRarity", { subject });
    if (names.has(nameKey(name))) throw badInput("gachaRarityTwice", { subject, name: excerpt(name) });
    names.add(nameKey(name));
    const hasRule = [PITY, SOFT, TEN_PULL].some((field) => values.optional(field));
    return { name, position, p: chanceIn(values, P), hasRule, subject: values.subject(P) };
  });
  const [first, last] = [rows[0], rows.at(-1)];
  const mayBeUpsideDown = first && last && first.p > last.p && last.p > 0 && rows.some(({ hasRule }) => hasRule);
  if (bestIs === "auto" && mayBeUpsideDown) throw badInput("gachaWhichIsBest", { name: excerpt(first.name) });
  return (bestIs === "last" ? rows.reverse() : rows).map(({ name, position, subject }) => ({
    name,
    position,
    subject,
  }));
}

/** As a setting, where the player stands and the spark are of the best rarity alone. */
function readRarity(values: Values, isBest: boolean): Rarity {
  const own = (field: NumberField): number => {
    const isOfRow = values.inputs.layersOf(field.name).some(({ tier }) => tier !== "setting");
    return isBest || isOfRow ? (values.optional(field) ?? 0) : 0;
  };
  const [featured, start] = [chanceIn(values, FEATURED), own(START)];
  const guarantee = featured < 1 || !values.inputs.blanksArriveAsZero ? values.number(GUARANTEE) : 1;
  const isInRow = values.inputs.layersOf(GUARANTEE.name)[0]?.tier !== "setting";
  if (guarantee > 1 && featured === 1 && isInRow)
    throw badInput("gachaGuaranteeIdle", { subject: values.subject(GUARANTEE), count: guarantee });
  return {
    ...readPity(values, chanceIn(values, P), values.optional(PITY) ?? NO_PITY, start),
    ...{ featured, start, copies: 0 },
    guarantee: guarantee || Infinity,
    lost: own(LOST),
    spark: own(SPARK) || Infinity,
    isInTenPull: values.number(TEN_PULL) === 1,
  };
}

function refuseOverWhole(rarities: readonly Rarity[], rows: readonly RarityRow[]): void {
  let total = 0;
  for (const [index, { p }] of rarities.entries()) {
    const isTheRest = p === 1 && index === rarities.length - 1;
    if (!isTheRest && (total += p) > 1 + ROUNDING)
      throw badInput("gachaOverWhole", { subject: rows[index]?.subject ?? "", percent: 100 * total });
  }
}

export const GACHA_READER: Reader<GachaModel> = {
  tables: { table: BANNER_TABLE },
  vocabulary: GACHA,
  read(bound) {
    requireColumns(bound.main, [[RARITY], [P]]);
    const [values, given] = [new Values(bound.main.binding.inputs), plainSettings(GACHA, bound)];
    const rows = readRows(bound.main, values, given.choice(BEST_IS));
    const rarities = rows.map(({ position }, index) => readRarity(values.moveTo(position), index === 0));
    refuseOverWhole(rarities, rows);
    const pool = { rarities, clears: given.number(CLEARS) === 1, pullSize: given.number(PULL_SIZE) };
    return {
      ...readWish(
        given,
        rows.map(({ name }) => name),
      ),
      pool,
      rows,
    };
  },
};

/** The pool with what is wanted of it, down to the least rarity that is, since none bears on a better one. */
export function wishedPool({ pool, rows, wanted }: GachaModel): PrizePool {
  const counts = new Map(wanted);
  const all = pool.rarities.map((rarity, index) => ({ ...rarity, copies: counts.get(rows[index]?.name ?? "") ?? 0 }));
  let left = 1;
  for (const [index, rarity] of all.entries()) {
    const canCome = left > 0 && (rarity.p > 0 || certainTry(rarity) < Infinity || rarity.isInTenPull);
    const { name = "", subject = "" } = rows[index] ?? {};
    if (rarity.copies > 0 && !canCome && rarity.spark === Infinity)
      throw noAnswer("gachaNever", { name: excerpt(name), subject });
    left -= certainTry(rarity) === 1 ? 1 : rarity.p;
  }
  return { ...pool, rarities: all.slice(0, all.findLastIndex(({ copies }) => copies > 0) + 1) };
}
