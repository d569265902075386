import { choiceField, type ChoiceField } from "../../../../core/fields/field";
import { DOT_REAPPLY } from "../../../../core/fields/combat";
import * as fields from "../fields";

export function choicesOf<const Choice extends string>(
  { name, label }: Pick<ChoiceField, "name" | "label">,
  choices: readonly [Choice, ...Choice[]],
  synonyms: Readonly<Record<string, NoInfer<Choice>>>,
): ChoiceField<Choice> {
  return choiceField(name, label, choices, { synonyms });
}

export const AIMS = choicesOf(
  fields.TARGET,
  [
    "enemy",
    "random_enemy",
    "lowest_enemy",
    "all_enemies",
    "self",
    "ally",
    "random_ally",
    "lowest_ally",
    "all_allies",
    "caster",
  ],
  {
    first: "enemy",
    attacker: "enemy",
    random: "random_enemy",
    lowest: "lowest_enemy",
    lowest_hp: "lowest_enemy",
    all: "all_enemies",
    enemies: "all_enemies",
    allies: "all_allies",
    敌人: "enemy",
    随机敌人: "random_enemy",
    最低血敌人: "lowest_enemy",
    全体敌人: "all_enemies",
    自己: "self",
    自身: "self",
    队友: "ally",
    随机队友: "random_ally",
    最低血队友: "lowest_ally",
    全体队友: "all_allies",
    施法者: "caster",
  },
);
export type AimName = (typeof AIMS.choices)[number];

export const TRIGGERS = choicesOf(
  fields.ON,
  ["start", "cast", "hit", "crit", "struck", "dodge", "kill", "death", "tick", "expiry"],
  {
    开始: "start",
    施放: "cast",
    命中: "hit",
    暴击: "crit",
    受击: "struck",
    闪避: "dodge",
    击杀: "kill",
    死亡: "death",
    周期: "tick",
    到期: "expiry",
  },
);
export type Trigger = (typeof TRIGGERS.choices)[number];

/** Each trigger's place in a list by trigger, and its bit in a set of them. */
export const ON = Object.fromEntries(TRIGGERS.choices.map((name, index) => [name, index])) as Record<Trigger, number>;

export const MODES = choicesOf(fields.MODE, ["flat", "add", "more"], { 固定: "flat", 加算: "add", 乘算: "more" });
export type Mode = (typeof MODES.choices)[number];

export const REAPPLIES = choicesOf(fields.REAPPLY, DOT_REAPPLY.choices, DOT_REAPPLY.synonyms ?? {});

export const CONTROLS = choicesOf(fields.CONTROL, ["stun", "silence"], { 眩晕: "stun", 沉默: "silence" });
export type Control = (typeof CONTROLS.choices)[number];
