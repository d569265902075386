import { ATK, DEF, FORMULA, HP, INTERVAL, LEVEL } from "../../../core/fields/combat";
import { namesIn, parseSettingName, TARGET_PREFIX } from "../../../core/fields/inputs";
import { Values } from "../../../core/fields/values";
import type { Preset } from "../../../core/fields/vocabulary";
import { meanOf } from "../../../core/formula/dice";
import { FormulaProblem } from "../../../core/formula/errors";
import { translator, type Language, type Text } from "../../../core/messages/catalog";
import { failureOf, type Failure } from "../../../core/messages/problem";
import { nameKey } from "../../../core/names";
import { readArguments } from "../../../runtime/functions/arguments/read";
import { settingsInText } from "../../../runtime/functions/arguments/setting-text";
import type { Argument } from "../../../runtime/functions/hosting";
import { readHp } from "../../skill/engine/model";
import { readTiming } from "../../skill/engine/timing";
import { COMBAT } from "../../skill/engine/vocabulary";
import { damageOf } from "../engine/explain";
import { PRESETS } from "../engine/presets";
import { readRoll } from "../engine/rolls";
import { DAMAGE_PANE_TEXTS } from "../texts";

/** A setting's name and its value, as typed. */
export type Pair = readonly [name: string, value: string];

export interface TypedRule {
  /** The preset that it started from, or "". */
  readonly preset: string;
  readonly formula: string;
  readonly settings: string;
  /** What was typed before a preset was picked. It comes back with the choice of an own formula. */
  readonly own?: Pick<TypedRule, "formula" | "settings">;
}

export const COMBATANT_BOXES = [
  { name: ATK.name, label: ATK.label },
  { name: DEF.name, label: DEF.label },
  { name: HP.name, label: HP.label },
  { name: INTERVAL.name, label: INTERVAL.label },
  { name: LEVEL.name, label: DAMAGE_PANE_TEXTS.attackerLevel },
  { name: `${TARGET_PREFIX}${LEVEL.name}`, label: DAMAGE_PANE_TEXTS.targetLevel },
] as const;

interface TypedCombatants {
  /** By the names of `COMBATANT_BOXES`. */
  readonly boxes: Readonly<Record<string, string>>;
  readonly settings: string;
}

/** The preset spelt out, with the defaults that its formula reads, so that every part of it can be edited. */
export function ruleOfPreset({ name, values }: Preset): TypedRule {
  const { [FORMULA.name]: formula = "", ...others } = values;
  const defaults = namesIn(String(formula)).flatMap((used) => {
    const field = COMBAT.named(used);
    return field?.kind === "number" && field.group === "rule" ? [[used, field.default] as const] : [];
  });
  const settings = Object.entries({ ...Object.fromEntries(defaults), ...others }).map((pair) => pair.join("="));
  return { preset: name, formula: String(formula), settings: settings.join("; ") };
}

export const FIRST_RULES = PRESETS.slice(0, 3).map(ruleOfPreset);
export const FIRST_COMBATANTS: TypedCombatants = {
  boxes: { atk: "1500", def: "300", hp: "10000", interval: "1", level: "60", "target.level": "60" },
  settings: "",
};

export function isUnedited(rule: TypedRule, preset: Preset): boolean {
  const { formula, settings } = ruleOfPreset(preset);
  return rule.formula === formula && rule.settings === settings;
}

/** No two are alike, since a chart tells its lines apart by name. */
export function namesOfRules(rules: readonly TypedRule[], language: Language): string[] {
  const t = translator(DAMAGE_PANE_TEXTS, language);
  const names = rules.map((rule, index) => {
    const preset = COMBAT.preset(rule.preset);
    if (!preset) return t("rule", { number: index + 1 });
    return isUnedited(rule, preset) ? preset.label[language] : t("edited", { name: preset.label[language] });
  });
  return names.map((name, index) => (names.indexOf(name) < index ? `${name} (${index + 1})` : name));
}

export function labelOfSetting(name: string): Text | undefined {
  return (COMBATANT_BOXES.find((box) => box.name === name) ?? COMBAT.find(name))?.label;
}

/** Throws a `Problem` if the text is not settings. */
function pairsIn(text: string): Pair[] {
  return settingsInText(text, COMBAT).flatMap(({ name, source }): Pair[] => {
    const value = source.at(0, 0);
    return typeof value === "string" && value !== "" ? [[name, value]] : [];
  });
}

/** The settings that the texts use, and those that these use in turn. */
function usedBy(texts: readonly string[], settings: readonly Pair[]): Pair[] {
  const names = new Set(texts.flatMap(namesIn));
  const used = settings.filter(([name]) => names.has(nameKey(name)));
  if (used.length === 0) return [];
  const [values, others] = [used.map(([, value]) => value), settings.filter((pair) => !used.includes(pair))];
  return [...used, ...usedBy(values, others)];
}

interface SharedSettings {
  /** What goes to every rule. */
  readonly pairs: readonly Pair[];
  /** Names of the user's own that go only to the rules that use them, since any other would refuse them as slips. */
  readonly onDemand: readonly Pair[];
}

function sharedSettings({ boxes, settings }: TypedCombatants, rules: readonly TypedRule[]): SharedSettings {
  const textOf = (name: string): string => boxes[name]?.trim() || (name === ATK.name || name === DEF.name ? "0" : "");
  const boxed = COMBATANT_BOXES.map(({ name }): Pair => [name, textOf(name)]).filter(([, text]) => text);
  const all = [...boxed, ...pairsIn(settings)];
  const own = all.filter((pair) => !boxed.includes(pair) && !parseSettingName(pair[0], COMBAT).field);
  const fieldTexts = all.filter((pair) => !own.includes(pair)).map(([, value]) => value);
  const ruleTexts = rules.flatMap(({ formula, settings: text }) => [formula, text]);
  const usedByAll = usedBy(fieldTexts, own);
  const onDemand = usedBy(ruleTexts, own).filter((pair) => !usedByAll.includes(pair));
  return { pairs: all.filter((pair) => !onDemand.includes(pair)), onDemand };
}

function settingsOfRule({ formula, settings }: TypedRule, { onDemand }: SharedSettings): Pair[] {
  const pairs: Pair[] = [[FORMULA.name, formula.trim()], ...pairsIn(settings)];
  const borrowed = usedBy([formula, ...pairs.map(([, value]) => value)], onDemand);
  return [...pairs, ...borrowed.filter(([name]) => pairs.every(([given]) => nameKey(given) !== nameKey(name)))];
}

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
  readonly sharedFault?: Fault;
  /** By typed rule. */
  readonly ruleFaults: readonly (Fault | undefined)[];
}

export function argumentsOf(settings: readonly Pair[]): Argument[] {
  return settings.flat().map((cell) => [[cell]]);
}

/** Reads settings as a function does, so that both accept the same text. */
function valuesOf(settings: readonly Pair[], language: Language): Values {
  const signature = { parameters: [], vocabulary: COMBAT, isKnownElsewhere: () => false, isTableName: () => false };
  return new Values(readArguments({ args: argumentsOf(settings), language }, signature).inputs);
}

function faultOf(thrown: unknown): Fault {
  const place = thrown instanceof FormulaProblem ? { formula: thrown.formula, position: thrown.position } : undefined;
  return { failure: failureOf(thrown), place };
}

/** Tries what every rule shares under a rule that cannot fail, so that its fault is shown once. */
function checkCombatants({ pairs }: SharedSettings, language: Language): void {
  const values = valuesOf([...pairs, [FORMULA.name, "raw"]], language);
  damageOf(values);
  readRoll(values);
  readTiming(values);
  readHp(values);
}

/** Quick enough to run at every keystroke. A rule with no formula yet is left out. */
export function check(combatants: TypedCombatants, typedRules: readonly TypedRule[], language: Language): Checked {
  let shared: SharedSettings;
  try {
    shared = sharedSettings(combatants, typedRules);
    checkCombatants(shared, language);
  } catch (thrown) {
    return { sharedFault: faultOf(thrown), ruleFaults: [] };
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
