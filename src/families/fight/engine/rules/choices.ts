import { DOT_REAPPLY } from "../../../../core/fields/combat";
import { choiceField, type ChoiceField } from "../../../../core/fields/field";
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
  highest_enemy: ["enemies", "highest"],
  all_enemies: ["enemies", "all"],
  self: ["holder", "first"],
  ally: ["allies", "first"],
  random_ally: ["allies", "random"],
  lowest_ally: ["allies", "lowest"],
  highest_ally: ["allies", "highest"],
  dead_ally: ["allies", "dead"],
  all_allies: ["allies", "all"],
  caster: ["caster", "first"],
} as const;
type AimName = keyof typeof AIM_PARTS;

export const AIMS = choicesOf(fields.TARGET, Object.keys(AIM_PARTS) as [AimName, ...AimName[]], {
  ...{ first: "enemy", attacker: "enemy", random: "random_enemy", lowest: "lowest_enemy", lowest_hp: "lowest_enemy" },
  ...{ all: "all_enemies", enemies: "all_enemies", allies: "all_allies" },
  ...{ 敌人: "enemy", 随机敌人: "random_enemy", 最低血敌人: "lowest_enemy", 全体敌人: "all_enemies" },
  ...{ highest: "highest_enemy", 最高敌人: "highest_enemy", 最高血敌人: "highest_enemy" },
  ...{ 最高队友: "highest_ally", 最高血队友: "highest_ally", 阵亡队友: "dead_ally", 死亡队友: "dead_ally" },
  ...{ 自己: "self", 自身: "self", 施法者: "caster" },
  ...{ 队友: "ally", 随机队友: "random_ally", 最低血队友: "lowest_ally", 全体队友: "all_allies" },
  ...{ 最低敌人: "lowest_enemy", 最低队友: "lowest_ally" },
});

/** What can be seen to happen to an ally or an enemy too. */
const SEEN = {
  start: "开始",
  cast: "施放",
  hit: "命中",
  crit: "暴击",
  struck: "受击",
  dodge: "闪避",
  kill: "击杀",
  death: "死亡",
};
type Seen = keyof typeof SEEN;
const SEEN_NAMES = Object.keys(SEEN) as [Seen, ...Seen[]];
const inOthers = <Whose extends "ally" | "enemy">(whose: Whose): `${Whose}_${Seen}`[] =>
  SEEN_NAMES.map((name) => `${whose}_${name}` as const);

export const TRIGGERS = choicesOf(
  fields.ON,
  [...SEEN_NAMES, "tick", "expiry", ...inOthers("ally"), ...inOthers("enemy")],
  {
    ...Object.fromEntries(SEEN_NAMES.map((name) => [SEEN[name], name])),
    ...Object.fromEntries(SEEN_NAMES.map((name) => [`队友${SEEN[name]}`, `ally_${name}` as const])),
    ...Object.fromEntries(SEEN_NAMES.map((name) => [`敌人${SEEN[name]}`, `enemy_${name}` as const])),
    ...{ 周期: "tick", 到期: "expiry", 队友入场: "ally_start", 敌人入场: "enemy_start" },
  },
);
export type Trigger = (typeof TRIGGERS.choices)[number];

/** Each trigger's place in a list by trigger, and its bit in a set of them. */
export const ON = Object.fromEntries(TRIGGERS.choices.map((name, index) => [name, index])) as Record<Trigger, number>;

/** By a trigger's place: that of the same thing happening to an ally, or to an enemy. */
export const ON_ALLY = inOthers("ally").map((name) => ON[name]);
export const ON_ENEMY = inOthers("enemy").map((name) => ON[name]);

/** Of a set of triggers: the set of the plain ones whose `ally_` or `enemy_` form it has. */
export function overheardIn(mask: number): number {
  return ((mask >> ON.ally_start) | (mask >> ON.enemy_start)) & ((1 << SEEN_NAMES.length) - 1);
}

export function isAHit(trigger: number): boolean {
  return trigger === ON.hit || trigger === ON.crit || trigger === ON.struck;
}

export const MODES = choicesOf(fields.MODE, ["flat", "add", "more"], { 固定: "flat", 加算: "add", 乘算: "more" });
export type Mode = (typeof MODES.choices)[number];

export const REAPPLIES = choicesOf(fields.REAPPLY, DOT_REAPPLY.choices, DOT_REAPPLY.synonyms ?? {});

export const CONTROLS = choicesOf(fields.CONTROL, ["stun", "silence", "taunt", "immune", "invulnerable"], {
  眩晕: "stun",
  沉默: "silence",
  嘲讽: "taunt",
  免控: "immune",
  免疫: "immune",
  霸体: "immune",
  无敌: "invulnerable",
});
export type Control = (typeof CONTROLS.choices)[number];

/** Each control's bit in a set of them. */
export const HOLDS: Readonly<Record<Control, number>> = { stun: 1, silence: 2, taunt: 4, immune: 8, invulnerable: 16 };

export const SNAPSHOTS = choicesOf(fields.SNAPSHOT, ["last", "first"], {
  true: "last",
  1: "last",
  最近: "last",
  首次: "first",
});

export const KINDS = choicesOf(
  fields.KIND,
  [
    "damage",
    "heal",
    "shield",
    "status",
    "modify",
    "resource",
    "dispel",
    "cooldown",
    "cast",
    "summon",
    "revive",
    "advance",
  ],
  {
    伤害: "damage",
    治疗: "heal",
    护盾: "shield",
    状态: "status",
    属性: "modify",
    资源: "resource",
    驱散: "dispel",
    冷却: "cooldown",
    施放: "cast",
    追加施放: "cast",
    召唤: "summon",
    复活: "revive",
    行动提前: "advance",
    拉条: "advance",
  },
);
/** `custom` stands for every kind that a program adds. */
export type Kind = (typeof KINDS.choices)[number] | "custom";

interface Traits {
  /** A `size` is 0 or more, a `change` may be negative, and a `count` has a default of its own. */
  readonly amount: "size" | "change" | "count";
  /** Where it goes if its `target` is blank: to an enemy, to one's own side, to its holder, or to whoever the skill or event is about. */
  readonly goesTo: "enemy" | "friend" | "self" | "other";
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
  cooldown: { amount: "change", goesTo: "friend", inStatus: "ticks" },
  cast: { amount: "count", goesTo: "self", inStatus: "ticks" },
  summon: { amount: "count", goesTo: "self", inStatus: "ticks" },
  revive: { amount: "size", goesTo: "friend", inStatus: "starts" },
  advance: { amount: "change", goesTo: "friend", inStatus: "starts" },
  custom: { amount: "change", goesTo: "other", inStatus: "ticks" },
};
