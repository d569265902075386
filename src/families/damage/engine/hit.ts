import * as fields from "../../../core/fields/combat";
import type { Fields, Locals } from "../../../core/fields/fields";
import { FormulaProblem } from "../../../core/formula/errors";
import { attempt, type Problem } from "../../../core/messages/problem";
import { badInput } from "./problems";
import type { Outcome } from "./rolls";

/** What a rule may use beside the fields. Its `def` is the defence that applies, after penetration. */
export const RULE_NAMES = ["raw", "def"];

/** Far above any game's numbers, and low enough that sums of squares stay finite. */
export const MOST_DAMAGE = 1e140;

/** A landed hit, step by step, up to spread and rounding. */
export interface HitSteps {
  readonly raw: number;
  readonly penetratedDefence: number;
  readonly afterRule: number;
  readonly afterFloors: number;
  /** Bonus, vulnerability and reduction together. */
  readonly modifiers: number;
  readonly rollMultiplier: number;
  /** The part that spread scales. */
  readonly scaled: number;
  /** The part that is added after it. */
  readonly fixed: number;
}

export function rawDamage(values: Fields): number {
  return values.number(fields.ATK) * values.number(fields.MULT) + values.number(fields.FLAT);
}

/** The defence that meets this type of damage, before penetration. */
export function defenceMet(values: Fields): number {
  const type = values.choice(fields.TYPE);
  return type === "true" ? 0 : values.number(type === "magic" ? fields.RES : fields.DEF);
}

const { ATK, MULT, FLAT, TRUE_DMG, CRIT_MULT, CRIT_FLAT, DOT_MULT, DMG_BONUS, DMG_TAKEN, MIN_FLAT } = fields;
const RAISING_DAMAGE = [ATK, MULT, FLAT, TRUE_DMG, CRIT_MULT, CRIT_FLAT, DOT_MULT, DMG_BONUS, DMG_TAKEN, MIN_FLAT];

/** Names the largest number in the hit, which is the likeliest slip. `byRule` is what the rule multiplied it by. */
function tooMuchDamage(values: Fields, byRule = 0, afterRule = 0): Problem {
  const sizes = RAISING_DAMAGE.map((field) => ({ field, value: Number(attempt(() => values.given(field))) || 0 }));
  const largest = sizes.reduce((one, other) => (other.value > one.value ? other : one));
  const { field, value } = byRule > largest.value ? { field: fields.FORMULA, value: afterRule } : largest;
  return badInput("damageTooLarge", { subject: values.subject(field), value, limit: MOST_DAMAGE });
}

/** How a defence acts, apart from its size. A column of defences shares one of these. */
class DefenceRule {
  private readonly flat: number;
  private readonly kept: number;
  private readonly flatFirst: boolean;
  private readonly formula: ((rawAndDefence: Locals) => number) | undefined;
  private readonly leastShare: number;
  private readonly least: number;

  constructor(private readonly values: Fields) {
    this.flat = values.number(fields.PEN);
    this.kept = 1 - values.number(fields.PEN_PCT);
    this.flatFirst = values.choice(fields.PEN_ORDER) === "flat_first";
    this.formula = values.choice(fields.TYPE) === "true" ? undefined : values.formula(fields.FORMULA, RULE_NAMES);
    this.leastShare = Math.max(values.number(fields.MIN_DMG), 1 - values.number(fields.MAX_REDUCTION));
    this.least = values.number(fields.MIN_FLAT);
  }

  penetrated(defence: number): number {
    if (defence <= 0) return defence;
    return Math.max(0, this.flatFirst ? (defence - this.flat) * this.kept : defence * this.kept - this.flat);
  }

  afterRule(raw: number, defence: number): number {
    try {
      return this.formula ? this.formula([raw, defence]) : raw;
    } catch (thrown) {
      throw this.blamedOnInputs(thrown, defence);
    }
  }

  /** A preset's formula is not the designer's to mend, so its fault is told of the number that caused it. */
  private blamedOnInputs(thrown: unknown, value: number): unknown {
    const { values } = this;
    const rule = values.inputs.vocabulary.preset(values.text(fields.FORMULA) ?? "");
    const isPresets = thrown instanceof FormulaProblem && thrown.formula === rule?.values[fields.FORMULA.name];
    if (isPresets && thrown.reason.code === "notFinite") return tooMuchDamage(values);
    if (!isPresets || thrown.reason.code !== "dividesByZero") return thrown;
    const subject = values.subject(values.choice(fields.TYPE) === "magic" ? fields.RES : fields.DEF);
    return badInput("ruleHasNoValue", { subject, value, rule: rule.name, formula: thrown.formula });
  }

  afterFloors(raw: number, damage: number): number {
    return Math.max(damage, this.leastShare * raw, this.least, 0);
  }

  /** Raw damage after the rule and its floors. */
  through(raw: number, defence: number): number {
    return this.afterFloors(raw, this.afterRule(raw, defence));
  }
}

const readRule = (values: Fields): DefenceRule => new DefenceRule(values);

export function defenceRule(values: Fields): DefenceRule {
  return values.kept(readRule);
}

export function targetModifiers(values: Fields): number {
  return (1 + values.number(fields.DMG_TAKEN)) * (1 - values.number(fields.REDUCTION));
}

export function rollMultiplier(values: Fields, outcome: Outcome): number {
  if (outcome === "crit") return values.number(fields.CRIT_MULT);
  if (outcome === "glance") return values.number(fields.GLANCE_MULT);
  return outcome === "block" ? values.number(fields.BLOCK_MULT) : 1;
}

function stepsFrom(values: Fields, raw: number, outcome: Outcome, fixed: number): HitSteps {
  const rule = defenceRule(values);
  const defence = outcome === "pierce" ? 0 : rule.penetrated(defenceMet(values));
  const afterRule = rule.afterRule(raw, defence);
  const afterFloors = rule.afterFloors(raw, afterRule);
  const modifiers = (1 + values.number(fields.DMG_BONUS)) * targetModifiers(values);
  const multiplier = rollMultiplier(values, outcome);
  const scaled = afterFloors * modifiers * multiplier;
  if (!(scaled + fixed <= MOST_DAMAGE)) throw tooMuchDamage(values, afterRule / Math.max(raw, 1), afterRule);
  return {
    raw,
    penetratedDefence: defence,
    afterRule,
    afterFloors,
    modifiers,
    rollMultiplier: multiplier,
    scaled,
    fixed,
  };
}

/** The one calculation behind every exact figure, simulation and explanation. Call it within `overDice`. */
export function landedHit(values: Fields, outcome: Outcome): HitSteps {
  const raw = rawDamage(values) + (outcome === "crit" ? values.number(fields.CRIT_FLAT) : 0);
  return stepsFrom(values, raw, outcome, values.number(fields.TRUE_DMG));
}

/** A tick of damage over time makes no roll, and carries no true damage. */
export function tickHit(values: Fields): HitSteps {
  return stepsFrom(values, values.number(fields.ATK) * values.number(fields.DOT_MULT), "hit", 0);
}
