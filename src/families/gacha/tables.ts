import type { NumberField } from "../../core/fields/field";
import { Values } from "../../core/fields/values";
import { Vocabulary } from "../../core/fields/vocabulary";
import { excerpt, type Param } from "../../core/messages/phrase";
import { nameKey } from "../../core/names";
import { bindChances, chanceIn, plainSettings, requireColumns } from "../../runtime/family/chance-tables";
import type { BoundTables, Reader, TableShape } from "../../runtime/family/family";
import { readWish, WAIT_FIELDS, type Wish } from "../../runtime/family/wait";
import { holdsZero, numberOrBlank, ZERO_OR_BLANK } from "../../runtime/family/zeros";
import { certainTry, type Toss } from "../luck/engine/banner";
import { readPity } from "../luck/engine/banner-fields";
import { NO_PITY } from "../luck/engine/fields";
import * as fields from "./engine/fields";
import { badInput, noAnswer } from "./engine/problems";
import type { PrizePool, Rarity } from "./engine/pulls";
import { askOfBanner, withTriesAsked } from "./questions";

const { RARITY, P, SOFT, PITY, FEATURED, GUARANTEE, SPARK, START, LOST, TEN_PULL, CLEARS, PULL_SIZE, BEST_IS } = fields;

interface RarityRow {
  readonly name: string;
  /** Among the table's rows. */
  readonly position: number;
  /** Its base chance, as a message names it. */
  readonly subject: Param;
  /** Its featured share, likewise. */
  readonly ofFeatured: Param;
  /** Excel does not say whether that is blank or 0. It changes only the figures of the featured prize. */
  readonly isFeaturedUnclear: boolean;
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

const BANNER_TABLE: TableShape = {
  title: { en: "Banner", zh: "卡池表" },
  help: {
    en: "A row a rarity, best first, under a header: rarity, p, and any of soft, step, pity, featured, guarantee, spark, ten_pull.",
    zh: "含表头的卡池表，每种稀有度一行，从高到低：稀有度、基础概率，可选软保底起点、每抽递增、保底次数、UP占比等。",
  },
  vocabulary: RARITIES,
  recognisedBy: [[RARITY], [P], [PITY, SOFT, FEATURED, TEN_PULL, SPARK]],
  bind: (request) => withTriesAsked(bindChances(request, askOfBanner), request.table),
};

/** Best first. Rows that grow rarer downward may be the other way round, which matters once one can push another aside. */
function readRows(
  { main: { table }, blanksArriveAsZero }: BoundTables,
  values: Values,
  bestIs: (typeof BEST_IS)["choices"][number],
): RarityRow[] {
  if (table.rows.length > MOST_RARITIES)
    throw badInput("gachaTooManyRarities", { count: table.rows.length, limit: MOST_RARITIES });
  const names = new Set<string>();
  const rows = table.rows.map((_, position) => {
    const name = values.moveTo(position).text(RARITY) ?? (holdsZero(values, RARITY, position) ? "0" : undefined);
    const subject = values.subject(RARITY);
    if (name === undefined) throw badInput("gachaNoRarity", { subject });
    if (names.has(nameKey(name))) throw badInput("gachaRarityTwice", { subject, name: excerpt(name) });
    names.add(nameKey(name));
    const hasRule = [PITY, SOFT, TEN_PULL].some((field) => values.optional(field));
    const [p, featured] = [chanceIn(values, P), numberOrBlank(values, FEATURED, position, blanksArriveAsZero)];
    const subjects = { subject: values.subject(P), ofFeatured: values.subject(FEATURED) };
    return { p, hasRule, row: { name, position, ...subjects, isFeaturedUnclear: featured === ZERO_OR_BLANK } };
  });
  const [first, last] = [rows[0], rows.at(-1)];
  const mayBeUpsideDown = first && last && first.p > last.p && last.p > 0 && rows.some(({ hasRule }) => hasRule);
  if (bestIs === "auto" && mayBeUpsideDown) throw badInput("gachaWhichIsBest", { name: excerpt(first.row.name) });
  return (bestIs === "last" ? rows.reverse() : rows).map(({ row }) => row);
}

/** A share of 0 means that nothing is featured, so there the guarantee that a blank stands for gives nothing either. */
function readToss(values: Values, { position, isFeaturedUnclear }: RarityRow): Toss {
  if (isFeaturedUnclear) return { featured: 1, guarantee: 1 };
  const featured = numberOrBlank(values, FEATURED, position, false) === undefined ? 1 : chanceIn(values, FEATURED);
  const given = numberOrBlank(values, GUARANTEE, position, false) ?? Number(featured > 0);
  const subject = values.subject(GUARANTEE);
  if (given === ZERO_OR_BLANK) {
    if (featured > 0 && featured < 1) throw badInput(given, { subject, default: 1 });
    return { featured, guarantee: Infinity };
  }
  const isInRow = values.inputs.layersOf(GUARANTEE.name)[0]?.tier !== "setting";
  if (given > 1 && featured === 1 && isInRow) throw badInput("gachaGuaranteeIdle", { subject, count: given });
  return { featured, guarantee: given || Infinity };
}

/** As a setting, where the player stands and the spark are of the best rarity alone. */
function readRarity(values: Values, row: RarityRow, isBest: boolean): Rarity {
  const own = (field: NumberField): number => {
    const isOfRow = values.inputs.layersOf(field.name).some(({ tier }) => tier !== "setting");
    return isBest || isOfRow ? (values.optional(field) ?? 0) : 0;
  };
  const start = own(START);
  return {
    ...readPity(values, chanceIn(values, P), values.optional(PITY) ?? NO_PITY, start),
    ...readToss(values, row),
    ...{ start, copies: 0 },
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
    const rows = readRows(bound, values, given.choice(BEST_IS));
    const rarities = rows.map((row, index) => readRarity(values.moveTo(row.position), row, index === 0));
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
    const { name, subject, ofFeatured, isFeaturedUnclear } = rows[index] as RarityRow;
    if (rarity.copies > 0 && isFeaturedUnclear) throw badInput(ZERO_OR_BLANK, { subject: ofFeatured, default: 1 });
    if (rarity.copies > 0 && rarity.spark === Infinity) {
      if (!canCome) throw noAnswer("gachaNever", { name: excerpt(name), subject });
      if (rarity.featured === 0 && rarity.guarantee === Infinity)
        throw noAnswer("gachaNoneFeatured", { name: excerpt(name), subject: ofFeatured });
    }
    left -= certainTry(rarity) === 1 ? 1 : rarity.p;
  }
  return { ...pool, rarities: all.slice(0, all.findLastIndex(({ copies }) => copies > 0) + 1) };
}
