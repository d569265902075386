import { choiceField, type ChoiceField } from "../../../../core/fields/field";
import { DOT_REAPPLY } from "../../../../core/fields/combat";
import * as fields from "../fields";

function choicesOf<const Choice extends string>(
  { name, label }: Pick<ChoiceField, "name" | "label">,
  choices: readonly [Choice, ...Choice[]],
  synonyms: Readonly<Record<string, NoInfer<Choice>>>,
): ChoiceField<Choice> {
  return choiceField(name, label, choices, { synonyms });
}

/** By `target`: the side that it aims at, and whom it picks there. */
export const AIM_PARTS = {
  enemy: ["enemies", "first"],
  random_enemy: ["enemies", "random"],
  lowest_enemy: ["enemies", "lowest"],
  all_enemies: ["enemies", "all"],
  self: ["holder", "first"],
  ally: ["allies", "first"],
  random_ally: ["allies", "random"],
  lowest_ally: ["allies", "lowest"],
  all_allies: ["allies", "all"],
  caster: ["caster", "first"],
} as const;
type AimName = keyof typeof AIM_PARTS;

export const AIMS = choicesOf(fields.TARGET, Object.keys(AIM_PARTS) as [AimName, ...AimName[]], {
  ...{ first: "enemy", attacker: "enemy", random: "random_enemy", lowest: "lowest_enemy", lowest_hp: "lowest_enemy" },
  ...{ all: "all_enemies", enemies: "all_enemies", allies: "all_allies" },
  ...{ 敌人: "enemy", 随机敌人: "random_enemy", 最低血敌人: "lowest_enemy", 全体敌人: "all_enemies" },
  ...{ 自己: "self", 自身: "self", 施法者: "caster" },
  ...{ 队友: "ally", 随机队友: "random_ally", 最低血队友: "lowest_ally", 全体队友: "all_allies" },
});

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

export const KINDS = choicesOf(fields.KIND, ["damage", "heal", "shield", "status", "modify", "resource", "dispel"], {
  伤害: "damage",
  治疗: "heal",
  护盾: "shield",
  状态: "status",
  属性: "modify",
  资源: "resource",
  驱散: "dispel",
});
/** `custom` stands for every kind that a program adds. */
export type Kind = (typeof KINDS.choices)[number] | "custom";

interface Traits {
  /** A `size` is 0 or more, a `change` may be negative, and a `count` is of statuses, with a default of its own. */
  readonly amount: "size" | "change" | "count";
  /** Where it goes if its `target` is blank: to an enemy, to one's own side, or to whoever the skill or event is about. */
  readonly goesTo: "enemy" | "friend" | "other";
  /** What it does in a status if its `on` is blank. Without a tick, one that `ticks` happens at the start. */
  readonly inStatus: "lasts" | "ticks" | "starts";
}

export const TRAITS: Readonly<Record<Kind, Traits>> = {
  damage: { amount: "size", goesTo: "enemy", inStatus: "ticks" },
  heal: { amount: "size", goesTo: "friend", inStatus: "ticks" },
  shield: { amount: "size", goesTo: "friend", inStatus: "lasts" },
  status: { amount: "count", goesTo: "other", inStatus: "starts" },
  modify: { amount: "change", goesTo: "other", inStatus: "lasts" },
  resource: { amount: "change", goesTo: "friend", inStatus: "ticks" },
  dispel: { amount: "count", goesTo: "other", inStatus: "starts" },
  custom: { amount: "change", goesTo: "other", inStatus: "ticks" },
};
