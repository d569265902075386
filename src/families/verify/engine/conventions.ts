// The points on which games differ, as docs/methods.md lists them. Each is the setting that takes the other side.
import * as fields from "../../../core/fields/combat";
import type { Field } from "../../../core/fields/field";
import type { Inputs } from "../../../core/fields/inputs";
import { constantSource } from "../../../core/fields/source";
import type { Values } from "../../../core/fields/values";
import type { Text } from "../../../core/messages/catalog";
import { PITY } from "../../luck/engine/fields";

export interface Convention {
  /** Two about one field are not tried together. */
  readonly field: Field;
  readonly value: string;
  /** The value is added to the field. */
  readonly adds?: boolean;
  /** The value only lets an outcome happen, and is not the game's. */
  readonly isStandIn?: boolean;
  /** It is tried only if these are given. */
  readonly needs?: readonly Field[];
  readonly says: Text;
}

const { CRIT_MULT, CRIT_RATE, DMG_BONUS, DMG_TAKEN, HIT_RATE, MULT, PEN, PEN_ORDER, PEN_PCT, REDUCTION, ROLL, ROUND } =
  fields;

function choice(field: Field, value: string, en: string, zh: string, needs?: readonly Field[]): Convention {
  return { field, value, needs, says: { en, zh } };
}

function added(field: Field, value: string, en: string, zh: string, needs = [field]): Convention {
  return { ...choice(field, value, en, zh, needs), adds: true };
}

export const OF_DAMAGE: readonly Convention[] = [
  choice(PEN_ORDER, "pct_first", "percent penetration comes before flat", "先算百分比穿透，再算固定穿透", [
    PEN,
    PEN_PCT,
  ]),
  choice(PEN_ORDER, "flat_first", "flat penetration comes before percent", "先算固定穿透，再算百分比穿透", [
    PEN,
    PEN_PCT,
  ]),
  choice(ROUND, "floor", "the game's rounding is down", "游戏向下取整"),
  choice(ROUND, "round", "the game's rounding is to the nearest", "游戏四舍五入"),
  choice(ROUND, "ceil", "the game's rounding is up", "游戏向上取整"),
  choice(ROUND, "none", "the game does no rounding", "游戏不取整"),
  added(
    CRIT_MULT,
    "1",
    "the game takes crit_mult for a bonus, not the total",
    "游戏把暴击倍率当作额外加成，而不是总倍率",
    [],
  ),
  added(
    CRIT_MULT,
    "-1",
    "crit_mult counts the hit itself twice: a total was taken for a bonus",
    "暴击倍率多算了一次基础伤害：总倍率被当成了额外加成",
  ),
  added(MULT, "1", "the game takes mult for a bonus, not the total", "游戏把技能倍率当作额外加成，而不是总倍率"),
  added(
    DMG_BONUS,
    "-1",
    "the game takes dmg_bonus for the total, not a bonus",
    "游戏把伤害加成当作总倍率，而不是额外加成",
  ),
  added(DMG_TAKEN, "-1", "the game takes dmg_taken for the total, not a bonus", "游戏把易伤当作总倍率，而不是额外加成"),
  added(
    DMG_BONUS,
    "-dmg_bonus*dmg_taken/(1+dmg_taken)",
    "the game adds the bonuses dmg_bonus and dmg_taken, and does not multiply them",
    "游戏把伤害加成和易伤相加，而不是相乘",
    [DMG_BONUS, DMG_TAKEN],
  ),
  added(
    DMG_BONUS,
    "(1+dmg_bonus+dmg_taken-reduction)/((1+dmg_taken)*(1-reduction))-1-dmg_bonus",
    "the game adds the bonuses and the reduction, and does not multiply them",
    "游戏把加成和减伤相加，而不是相乘",
    [REDUCTION],
  ),
  {
    ...choice(
      CRIT_RATE,
      "50%",
      "some hits are crits, and no crit_rate is given",
      "有些记录是暴击，但没有给出 crit_rate",
    ),
    isStandIn: true,
  },
  {
    ...choice(HIT_RATE, "50%", "some attacks miss, and no hit_rate is given", "有些攻击未命中，但没有给出 hit_rate"),
    isStandIn: true,
  },
];

export const OF_RATES: readonly Convention[] = [
  choice(ROLL, "table", "one roll on a table decides between a miss and a crit", "未命中和暴击共用一次判定（圆桌）"),
  choice(ROLL, "waterfall", "only an attack that lands rolls for a crit", "只有命中的攻击才判定暴击（瀑布）"),
  added(PITY, "1", "the game's guarantee counts failures, not tries", "游戏的保底按失败次数计，而不是按尝试次数"),
];

export function applies({ field, isStandIn, needs = [] }: Convention, values: Values): boolean {
  return isStandIn ? !values.isMentioned(field) : needs.every((needed) => values.isMentioned(needed));
}

export function withConventions(inputs: Inputs, conventions: readonly Convention[]): Inputs {
  for (const { field, value, adds } of conventions) inputs.give(field, constantSource(value), "row", adds);
  return inputs;
}

/** As a designer would type them. */
export function settingsOf(conventions: readonly Convention[]): string {
  const spell = ({ field, value, adds, isStandIn }: Convention): string =>
    `${adds ? "add." : ""}${field.name}=${isStandIn ? "…" : value}`;
  return conventions.map(spell).join("; ");
}

/** Every set of up to `most` that are about different fields, the smallest first. */
export function combinations(conventions: readonly Convention[], most: number): Convention[][] {
  const sets = conventions.map((each) => [each]);
  for (const set of sets) {
    const later = set.length < most ? conventions.slice(conventions.indexOf(set.at(-1) as Convention) + 1) : [];
    for (const next of later) if (set.every(({ field }) => field !== next.field)) sets.push([...set, next]);
  }
  return sets;
}
