import { KIND } from "../fields";
import { choicesOf } from "./choices";

export const KINDS = choicesOf(KIND, ["damage", "heal", "shield", "status", "modify", "resource", "dispel"], {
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
