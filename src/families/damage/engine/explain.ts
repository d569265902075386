import type { Text } from "../../../core/messages/catalog";
import { STEP_NOTES } from "./step-texts";
import { attempt, isFailure } from "../../../core/messages/problem";
import * as fields from "../../../core/fields/combat";
import type { NumberField } from "../../../core/fields/field";
import { namesIn } from "../../../core/fields/inputs";
import type { Values } from "../../../core/fields/values";
import { meanOf } from "../../../core/formula/dice";
import { defenceMet, landedHit, RULE_NAMES, type HitSteps } from "./hit";
import { readRoll, type Outcome } from "./rolls";
import { rounded } from "./rounding";

function finished(values: Values, { scaled, fixed }: HitSteps, spread = 0): number {
  return rounded(scaled * (1 + spread) + fixed, values.choice(fields.ROUND));
}

/** The damage of one outcome, in the middle of its spread. With dice, their mean. */
export function damageOf(values: Values, outcome: Outcome = "hit"): number {
  return values.meanOverDice(() => finished(values, landedHit(values, outcome)));
}

interface Step {
  readonly name: string;
  readonly value: number | string;
  readonly note: Text;
}

const OUTCOME_NOTES: Partial<Record<Outcome, Text>> = {
  glance: STEP_NOTES.glance,
  block: STEP_NOTES.block,
  crit: STEP_NOTES.crit,
  pierce: STEP_NOTES.pierce,
};

/** Those that differ from their defaults. */
export function inputSteps(values: Values, ...wanted: NumberField[]): Step[] {
  return wanted.flatMap((field) => {
    const value = values.meanOverDice(() => values.number(field));
    return value === field.default ? [] : [{ name: field.name, value, note: field.label }];
  });
}

/** The values that the rule reads. A part that itself needs `raw` or `def` has none of its own. */
function ruleSteps(values: Values): Step[] {
  if (values.choice(fields.TYPE) === "true") return [];
  const formula = values.formulaText(fields.FORMULA) ?? "";
  const inputs = [...new Set(namesIn(formula))].flatMap((name): Step[] => {
    const cases = RULE_NAMES.includes(name) ? [] : attempt(() => values.overDice(() => values.lookUp(name)));
    if (isFailure(cases) || cases[0]?.value === undefined) return [];
    const mean = meanOf(cases.map(({ value, chance }) => ({ value: Number(value), chance })));
    const note = values.inputs.vocabulary.find(name)?.label ?? STEP_NOTES.ownName;
    return [{ name, note, value: typeof cases[0].value === "string" ? cases[0].value : mean }];
  });
  return [{ name: "formula", value: formula, note: STEP_NOTES.formula }, ...inputs];
}

/** One plain hit, then the other outcomes that can land. With dice, each step is its mean. */
export function explainHit(values: Values): Step[] {
  const result = (name: string, note: Text, pick: (hit: HitSteps) => number): Step => ({
    name,
    note,
    value: values.meanOverDice(() => pick(landedHit(values, "hit"))),
  });
  const spread = values.number(fields.SPREAD);
  const spreadSteps = (): Step[] => [
    result("spread_low", STEP_NOTES.spreadLow, (hit) => finished(values, hit, -spread)),
    result("spread_high", STEP_NOTES.spreadHigh, (hit) => finished(values, hit, spread)),
  ];
  const steps = [
    ...inputSteps(values, fields.ATK, fields.MULT, fields.FLAT),
    result("raw", STEP_NOTES.raw, ({ raw }) => raw),
    result("def", STEP_NOTES.def, () => defenceMet(values)),
    ...inputSteps(values, fields.PEN, fields.PEN_PCT),
    result("def_after_pen", STEP_NOTES.defAfterPen, ({ penetratedDefence }) => penetratedDefence),
    ...ruleSteps(values),
    result("after_formula", STEP_NOTES.afterFormula, ({ afterRule }) => afterRule),
    ...inputSteps(values, fields.MIN_DMG, fields.MIN_FLAT, fields.MAX_REDUCTION),
    result("after_floors", STEP_NOTES.afterFloors, ({ afterFloors }) => afterFloors),
    ...inputSteps(values, fields.DMG_BONUS, fields.DMG_TAKEN, fields.REDUCTION),
    result("after_modifiers", STEP_NOTES.afterModifiers, ({ scaled }) => scaled),
    ...inputSteps(values, fields.TRUE_DMG),
    result("damage", STEP_NOTES.damage, (hit) => finished(values, hit)),
    ...(spread > 0 ? spreadSteps() : []),
    ...readRoll(values).flatMap(({ outcome, chance }) => {
      const note = OUTCOME_NOTES[outcome];
      return note && chance > 0 ? [{ name: outcome, value: damageOf(values, outcome), note }] : [];
    }),
  ];
  return steps.filter(
    ({ name, note }, index) => steps.findIndex((step) => step.name === name && step.note === note) === index,
  );
}
