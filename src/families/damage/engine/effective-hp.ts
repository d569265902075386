import { badInput, noAnswer } from "./problems";
import { ATK, FLAT, FORMULA, HP, MIN_FLAT, ROUND } from "../../../core/fields/combat";
import type { Values } from "../../../core/fields/values";
import { tryParseFormula } from "../../../core/formula/parse";
import { nameKey } from "../../../core/names";
import { dependenceOf, type Dependence } from "./proportional";
import { defenceMet, defenceRule, rawDamage, rollMultiplier, targetModifiers } from "./hit";
import { lands, readTargetRoll } from "./rolls";
import { rounded } from "./rounding";

// These run once for each cell of a broadcast, so they are plain functions, and what seldom varies is kept.

/** A rule that passes the same share of all these does not depend on the attack. Powers of two scale exactly. */
const PROBES = Array.from({ length: 81 }, (_, index) => 2 ** (index - 20));
const SAME_SHARE = 1e-9;

/** Whether the rule's form alone shows that it needs no probing. A name of the user's own may hide a use of `raw`. */
function isPlainlyProportional(values: Values): boolean {
  const tree = tryParseFormula(values.formulaText(FORMULA) ?? "");
  const ofName = (name: string): Dependence =>
    values.inputs.variable(nameKey(name)) ? "unclear" : nameKey(name) === "raw" ? "proportional" : "none";
  return tree !== undefined && values.number(MIN_FLAT) === 0 && dependenceOf(tree, ofName) === "proportional";
}

/** The share of raw damage that the rule passes when no attack is given. Throws if that depends on the attack. */
function shareOfAnyAttack(values: Values): number {
  const rule = defenceRule(values);
  const defence = rule.penetrated(defenceMet(values));
  const share = rule.through(1, defence);
  if (values.kept(isPlainlyProportional)) return share;
  if (PROBES.every((raw) => Math.abs(rule.through(raw, defence) / raw - share) <= SAME_SHARE * share)) return share;
  throw badInput("ruleNeedsAttack", { subject: values.subject(ATK) });
}

function hasAttack(values: Values): boolean {
  return values.isMentioned(ATK) || values.isMentioned(FLAT);
}

function positiveRaw(values: Values): number {
  return Math.max(0, rawDamage(values));
}

/** 0 if no attack is given. */
function meanRaw(values: Values): number {
  return values.kept(hasAttack) ? values.meanOverDice(positiveRaw) : 0;
}

function throughDefence(values: Values): number {
  const raw = rawDamage(values);
  const rule = defenceRule(values);
  return raw > 0 ? rule.through(raw, rule.penetrated(defenceMet(values))) : 0;
}

/** What the target's own rolls and modifiers multiply damage by. The attacker's belong to its DPS instead. */
function targetFactors(values: Values): { readonly chance: number; readonly factor: number }[] {
  return readTargetRoll(values)
    .filter(({ outcome }) => lands(outcome))
    .map(({ outcome, chance }) => ({ chance, factor: targetModifiers(values) * rollMultiplier(values, outcome) }));
}

function meanTargetFactor(values: Values): number {
  return targetFactors(values).reduce((sum, { chance, factor }) => sum + chance * factor, 0);
}

function damageTaken(values: Values): number {
  const damage = throughDefence(values);
  const rounding = values.choice(ROUND);
  let mean = 0;
  for (const { chance, factor } of values.kept(targetFactors)) mean += chance * rounded(damage * factor, rounding);
  return mean;
}

function shareTaken(values: Values): number {
  return shareOfAnyAttack(values) * values.kept(meanTargetFactor);
}

function hpOf(values: Values): number {
  return values.number(HP);
}

export function effectiveHp(values: Values): number {
  const hp = values.meanOverDice(hpOf);
  const raw = meanRaw(values);
  const share = raw > 0 ? values.meanOverDice(damageTaken) / raw : values.meanOverDice(shareTaken);
  if (share === 0) throw noAnswer("neverDies");
  return hp / share;
}

/** The share of raw damage that the rule and its floors remove. It is negative where they add damage. */
export function defenceReduction(values: Values): number {
  const raw = meanRaw(values);
  return 1 - (raw > 0 ? values.meanOverDice(throughDefence) / raw : values.meanOverDice(shareOfAnyAttack));
}
