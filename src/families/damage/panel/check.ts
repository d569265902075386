import { damageOf } from "../engine/explain";
import { readRoll } from "../engine/rolls";
import { FORMULA } from "../../../core/fields/combat";
import { Values } from "../../../core/fields/values";
import { meanOf } from "../../../core/formula/dice";
import { FormulaProblem } from "../../../core/formula/errors";
import { readHp } from "../../skill/engine/model";
import { readTiming } from "../../skill/engine/timing";
import { COMBAT } from "../../skill/engine/vocabulary";
import { readArguments } from "../../../runtime/functions/arguments/read";
import type { Argument } from "../../../runtime/functions/hosting";
import type { Language } from "../../../core/messages/catalog";
import { failureOf, type Failure } from "../../../core/messages/problem";
import { namesOfRules, settingsOfRule, sharedSettings } from "./scenario";
import type { Pair, SharedSettings, TypedFight, TypedRule } from "./scenario";

export interface Fault {
  readonly failure: Failure;
  /** Where a formula goes wrong, counted from 1. */
  readonly place?: { readonly formula: string; readonly position: number };
}

/** A rule that gives a damage for this attacker and target. */
export interface Rule {
  /** Its place among the typed rules. */
  readonly index: number;
  readonly name: string;
  readonly typed: TypedRule;
  readonly settings: readonly Pair[];
  /** The mean, where it is rolled. */
  readonly hp: number;
}

export interface Scenario {
  readonly shared: readonly Pair[];
  readonly rules: readonly Rule[];
}

export interface Checked {
  readonly scenario?: Scenario;
  readonly fightFault?: Fault;
  /** By typed rule. */
  readonly ruleFaults: readonly (Fault | undefined)[];
}

export function argumentsOf(settings: readonly Pair[]): Argument[] {
  return settings.flat().map((cell) => [[cell]]);
}

/** Reads settings as a function does, so that both accept the same text. */
function valuesOf(settings: readonly Pair[], language: Language): Values {
  const signature = { parameters: [], vocabulary: COMBAT, isKnownElsewhere: () => false };
  return new Values(readArguments({ args: argumentsOf(settings), language }, signature).inputs);
}

function faultOf(thrown: unknown): Fault {
  const place = thrown instanceof FormulaProblem ? { formula: thrown.formula, position: thrown.position } : undefined;
  return { failure: failureOf(thrown), place };
}

/** Tries what every rule shares under a rule that cannot fail, so that its fault is shown once. */
function checkFight({ pairs }: SharedSettings, language: Language): void {
  const values = valuesOf([...pairs, [FORMULA.name, "raw"]], language);
  damageOf(values);
  readRoll(values);
  readTiming(values);
  readHp(values);
}

/** Quick enough to run at every keystroke. A rule with no formula yet is left out. */
export function check(fight: TypedFight, typedRules: readonly TypedRule[], language: Language): Checked {
  let shared: SharedSettings;
  try {
    shared = sharedSettings(fight, typedRules);
    checkFight(shared, language);
  } catch (thrown) {
    return { fightFault: faultOf(thrown), ruleFaults: [] };
  }
  const names = namesOfRules(typedRules, language);
  const rules: Rule[] = [];
  const ruleFaults = typedRules.map((typed, index) => {
    if (typed.formula.trim() === "") return undefined;
    try {
      const settings = settingsOfRule(typed, shared);
      const values = valuesOf([...shared.pairs, ...settings], language);
      damageOf(values);
      rules.push({ index, name: names[index] ?? "", typed, settings, hp: meanOf(readHp(values)) });
      return undefined;
    } catch (thrown) {
      return faultOf(thrown);
    }
  });
  return { scenario: { shared: shared.pairs, rules }, ruleFaults };
}
