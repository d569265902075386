import * as combat from "../../../../core/fields/combat";
import type { Field } from "../../../../core/fields/field";
import type { Later } from "../../../../core/fields/fields";
import { HP_LEFT, localOf } from "../../../../core/fields/formulas";
import type { Values } from "../../../../core/fields/values";
import type { Formula, Value } from "../../../../core/formula/bound";
import { merged, type Distribution } from "../../../../core/formula/dice";
import type { Param } from "../../../../core/messages/phrase";
import { attempt, isFailure, type Failure } from "../../../../core/messages/problem";
import { RULE_NAMES } from "../../../damage/engine/hit";
import { readSplitRoll } from "../../../damage/engine/rolls";
import { LUCK, LUCK_FIELDS } from "../../../luck/engine/fields";
import { readCritLuck } from "../../../luck/engine/read";
import { badInput } from "../problems";
import { COMBAT } from "../vocabulary";

/** In a formula: the place of a rule's local name, or the name of a field, or `hp_left`. */
export type Input = number | string;

/** One field of a row. It has a formula if it may differ from one hit to the next. */
export interface FieldRule {
  readonly subject: Param;
  readonly value?: Value | Failure;
  readonly formula?: Formula<Input>;
}

/** The fields of a row whose hits depend on `hp_left`, as plain data. */
export interface HpLeftRules {
  readonly hp: Distribution;
  /** By name: those that anything gives. */
  readonly fields: Readonly<Record<string, FieldRule>>;
  /** Whether a wounded target may meet chance where a fresh one meets none. */
  readonly mayRoll: boolean;
}

const { HP, FORMULA, SPREAD, DOT_MULT, DOT_CHANCE } = combat;

/** The clocks and the dealers are set once for a whole fight. */
const SET_ONCE = COMBAT.fields.filter(
  (field) =>
    LUCK_FIELDS.includes(field) ||
    field.group === "time" ||
    (field.group === "dot" && field !== DOT_MULT && field !== DOT_CHANCE),
);

function valueOf(values: Values, field: Field): Value | undefined {
  if (field.kind === "number") return values.given(field);
  return field.kind === "choice" ? values.choice(field) : values.text(field);
}

function laterWith(locals: readonly string[]): Later<Input> {
  return {
    names: [...locals, HP_LEFT],
    meaning(mention) {
      const { key, field, variable } = mention;
      const local = localOf(mention, locals);
      if (local !== undefined) return { input: local };
      if (field && field.kind !== "text")
        return { input: field.name, type: field.kind === "number" ? "number" : "any" };
      return key === HP_LEFT && !variable ? { input: HP_LEFT } : undefined;
    },
  };
}

function ruleOf(values: Values, field: Field): FieldRule {
  const { result, readsHpLeft } = values.atFullHp(() => attempt(() => values.overDice(() => valueOf(values, field))));
  const subject = values.subject(field);
  if (readsHpLeft && SET_ONCE.includes(field)) throw badInput("cannotFollowHp", { subject });
  if (isFailure(result)) return { subject, value: result };
  const varies = field === FORMULA || (field !== HP && (readsHpLeft || result.length > 1));
  const formula = varies ? values.bind(field, laterWith(field === FORMULA ? RULE_NAMES : [])) : undefined;
  return { subject, value: result[0]?.value, formula };
}

/** Throws a `Problem` if `hp_left` sets something that cannot change within a fight. */
export function readHpLeftRules(values: Values): HpLeftRules {
  const isGiven = (field: Field): boolean =>
    field.group !== "run" && (values.isMentioned(field) || field.kind !== "number" || COMBAT.presetsSet(field));
  const fields = Object.fromEntries(COMBAT.fields.filter(isGiven).map((field) => [field.name, ruleOf(values, field)]));
  const rollFollows = values.atFullHp(() => readSplitRoll(values)).readsHpLeft;
  const ANY_CHANCE = 0.5;
  if (rollFollows && readCritLuck(values, ANY_CHANCE)) {
    throw badInput("luckCannotFollowHp", { subject: values.subject(LUCK) });
  }
  const mayRoll =
    rollFollows ||
    [SPREAD, DOT_CHANCE].some(({ name }) => fields[name]?.formula) ||
    Object.values(fields).some(({ formula }) => formula?.hasDice);
  return { hp: merged(values.overDice(() => values.number(HP))), fields, mayRoll };
}
