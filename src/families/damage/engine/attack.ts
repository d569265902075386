import { ROUND, SPREAD } from "../../../core/fields/combat";
import type { Values } from "../../../core/fields/values";
import { landedHit } from "./hit";
import { lands, readSplitRoll, type Outcome } from "./rolls";
import { meanRounded, type Rounding } from "./rounding";

/** One way that a hit can turn out. It deals `scaled` times the spread, plus `fixed`, rounded. */
export interface Blow {
  readonly outcome: Outcome;
  readonly chance: number;
  readonly scaled: number;
  readonly fixed: number;
}

/**
 * Everything that one hit can do, as plain data. The crit roll stands apart from the rest, so that a method of luck
 * can drive it: a hit is one of `beforeCrit` or of `afterCrit`, and a crit then replaces the latter with `critChance`.
 */
export interface Attack {
  /** These two lists' chances together sum to 1. */
  readonly beforeCrit: readonly Blow[];
  readonly afterCrit: readonly Blow[];
  readonly critChance: number;
  /** Their chances sum to 1, unless a crit cannot happen. */
  readonly crits: readonly Blow[];
  readonly spread: number;
  readonly rounding: Rounding;
}

/** An outcome's blows, one for each different result of the dice, weakest first. */
export function blowsOf(values: Values, outcome: Outcome, chance: number): Blow[] {
  if (chance <= 0) return [];
  if (!lands(outcome)) return [{ outcome, chance, scaled: 0, fixed: 0 }];
  const rolled = [...values.overDice(() => landedHit(values, outcome))].sort(
    (a, b) => a.value.scaled - b.value.scaled || a.value.fixed - b.value.fixed,
  );
  const blows: Blow[] = [];
  for (const { value, chance: ofDice } of rolled) {
    const last = blows.at(-1);
    const repeated = last?.scaled === value.scaled && last.fixed === value.fixed ? blows.pop() : undefined;
    blows.push({
      outcome,
      chance: chance * ofDice + (repeated?.chance ?? 0),
      scaled: value.scaled,
      fixed: value.fixed,
    });
  }
  return blows;
}

export function readAttack(values: Values): Attack {
  const { beforeCrit, afterCrit, critChance } = readSplitRoll(values);
  return {
    beforeCrit: beforeCrit.flatMap(({ outcome, chance }) => blowsOf(values, outcome, chance)),
    afterCrit: afterCrit.flatMap(({ outcome, chance }) => blowsOf(values, outcome, chance)),
    critChance,
    crits: blowsOf(values, "crit", Math.ceil(critChance)),
    spread: values.number(SPREAD),
    rounding: values.choice(ROUND),
  };
}

export function totalChance(blows: readonly Blow[]): number {
  return blows.reduce((sum, { chance }) => sum + chance, 0);
}

/** Every blow that can happen, with its chance among all hits, when the crit roll succeeds at `critChance`. */
export function allBlows(attack: Attack, critChance = attack.critChance): Blow[] {
  const weighted = (blows: readonly Blow[], weight: number): Blow[] =>
    weight > 0 ? blows.map((blow) => ({ ...blow, chance: blow.chance * weight })) : [];
  return [
    ...attack.beforeCrit,
    ...weighted(attack.crits, totalChance(attack.afterCrit) * critChance),
    ...weighted(attack.afterCrit, 1 - critChance),
  ];
}

function meanOfBlow({ scaled, fixed }: Blow, { spread, rounding }: Attack): number {
  return meanRounded(scaled * (1 - spread) + fixed, scaled * (1 + spread) + fixed, rounding);
}

export function meanOfHit(attack: Attack, critChance = attack.critChance): number {
  return allBlows(attack, critChance).reduce((sum, blow) => sum + blow.chance * meanOfBlow(blow, attack), 0);
}
