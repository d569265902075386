import { badInput } from "./problems";
import { allBlows, meanOfHit, readAttack, type Attack } from "../../damage/engine/attack";
import { tickHit } from "../../damage/engine/hit";
import type { Reapply } from "../../damage/engine/reapply";
import { lands } from "../../damage/engine/rolls";
import { rounded } from "../../damage/engine/rounding";
import * as fields from "../../../core/fields/combat";
import type { Values } from "../../../core/fields/values";
import { meanOf, merged, type Distribution } from "../../../core/formula/dice";
import type { LuckModel } from "../../luck/engine/model";
import { readCritLuck } from "../../luck/engine/read";
import { readHpLeftRules, type HpLeftRules } from "./hp-left/rules";
import { readTiming, type Timing } from "./timing";

export interface Dot {
  /** Of one tick of one stack; where dice are involved, their mean. */
  readonly damage: number;
  readonly chance: number;
  readonly duration: number;
  readonly interval: number;
  readonly reapply: Reapply;
  readonly mostStacks: number;
}

/** One cast, as plain data. */
export interface Cast {
  readonly attack: Attack;
  readonly hits: Distribution;
  readonly luck: LuckModel | undefined;
}

/** A skill row with every formula worked out. It holds only what changes the result, so equal rows share one run. */
export interface Skill extends Cast {
  readonly timing: Timing;
  readonly dot: Dot | undefined;
  /** Where hits depend on `hp_left`. The rest then describes the first, at full HP. */
  readonly byHpLeft?: HpLeftRules;
}

export function readCast(values: Values): Cast {
  const attack = readAttack(values);
  const hits = merged(values.overDice(() => values.number(fields.HITS)));
  return { attack, hits, luck: readCritLuck(values, attack.critChance) };
}

/** With `rules`, one that is harmless at full HP is kept, since it may not stay so. */
export function readDot(values: Values, rules?: HpLeftRules): Dot | undefined {
  const isNone = meanOf(values.overDice(() => values.number(fields.DOT_MULT))) === 0;
  if (isNone && !rules?.fields[fields.DOT_MULT.name]?.formula) return undefined;
  const duration = values.optional(fields.DOT_DURATION);
  if (duration === undefined) throw badInput("dotNeedsDuration", { subject: values.subject(fields.DOT_MULT) });
  const rounding = values.choice(fields.ROUND);
  const dot = {
    damage: meanOf(values.overDice(() => rounded(tickHit(values).scaled, rounding))),
    chance: values.number(fields.DOT_CHANCE),
    duration,
    interval: values.number(fields.DOT_INTERVAL),
    reapply: values.choice(fields.DOT_REAPPLY),
    mostStacks: values.optional(fields.DOT_STACKS) ?? Infinity,
  };
  return (rules || (dot.damage > 0 && dot.chance > 0)) && duration > 0 ? dot : undefined;
}

export function readSkill(values: Values): Skill {
  return { ...readCast(values), timing: readTiming(values), dot: readDot(values) };
}

/** As `readSkill`, for whoever plays it hit by hit, and so can follow `hp_left`. */
export function readPlayedSkill(values: Values, timingOf = readTiming): Skill {
  const read = (rules?: HpLeftRules): Skill => ({
    ...readCast(values),
    timing: timingOf(values),
    dot: readDot(values, rules),
  });
  const { result, readsHpLeft } = values.atFullHp(read);
  if (!readsHpLeft) return result;
  const byHpLeft = readHpLeftRules(values);
  return { ...values.atFullHp(() => read(byHpLeft)).result, byHpLeft };
}

export function readHp(values: Values): Distribution {
  return merged(values.overDice(() => values.number(fields.HP)));
}

/** Direct damage, if the crit roll succeeds at its stated chance. */
export function meanOfCast({ attack, hits }: Cast): number {
  return meanOfHit(attack) * meanOf(hits);
}

export function landingChance(attack: Attack): number {
  return allBlows(attack).reduce((sum, { outcome, chance }) => sum + (lands(outcome) ? chance : 0), 0);
}

/** The least chance that any outcome of a hit has, if every roll is at its stated chance. 1 if there is no other. */
export function rarestChance({ attack, hits, dot }: Skill): number {
  const ofDot = dot ? [dot.chance * landingChance(attack), (1 - dot.chance) * landingChance(attack)] : [];
  const ofHits = hits.map(({ chance }) => chance / Math.max(1, meanOf(hits)));
  const chances = [...allBlows(attack).map(({ chance }) => chance), ...ofDot, ...(hits.length > 1 ? ofHits : [])];
  return chances.reduce((least, chance) => (chance > 0 && chance < least ? chance : least), 1);
}

/** Whether every fight is the same, so that one run tells all. */
export function isCertain({ attack, hits, dot, byHpLeft }: Skill): boolean {
  if (byHpLeft && (byHpLeft.mayRoll || byHpLeft.hp.length > 1)) return false;
  const [only, ...others] = allBlows(attack);
  const spreads = attack.spread > 0 && only !== undefined && only.scaled > 0;
  return others.length === 0 && !spreads && hits.length === 1 && (dot?.chance ?? 1) === 1;
}
