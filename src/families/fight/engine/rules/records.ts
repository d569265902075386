import type { Reapply } from "../../../damage/engine/reapply";
import { TRIGGERS, type Control, type Kind, type Mode } from "./choices";
import type { Flag } from "./flag";
import type { Amount } from "./formulas";
import type { HitRule } from "./hit-rule";
import type { Row } from "./row";
import type { Profile } from "./stats";
import type { Unit } from "./unit";

/** What an effect kind that a program adds is told, once for each target. */
export interface CustomEffect {
  /** The value of the row's `amount`. */
  readonly amount: number;
  /** The value of any fight formula, such as `target.hp_pct` or `1d6`. It can also use the row's own columns. */
  value(formula: string): number;
}

/** `damage` is final: it meets shields, but no defence. It goes to the effect's target unless `to` says otherwise. */
export type EffectAction = { readonly to?: "target" | "caster" } & (
  | { readonly kind: "damage" | "heal" | "shield"; readonly amount: number }
  | { readonly kind: "status"; readonly status: string }
);

/** It must depend on its argument alone, or runs will not repeat. */
export type EffectKind = (effect: CustomEffect) => readonly EffectAction[];
export type EffectKinds = Readonly<Record<string, EffectKind>>;

export interface Aim {
  /** `holder` is whoever has the skill, passive or status, and `other` the other party to what happened. */
  readonly side: "enemies" | "allies" | "holder" | "caster" | "other";
  readonly pick: "first" | "random" | "lowest" | "highest" | "all" | "dead";
  /** `undefined` for one, or for everyone if `pick` is `all`. */
  readonly most: Amount | undefined;
  /** What ranks the candidates for `lowest` and `highest`, in place of their HP. */
  readonly by: Amount | undefined;
  readonly isAtHolder: Flag;
  readonly isAtOther: Flag;
  readonly isAtFirstEnemy: Flag;
  readonly takesSeveral: Flag;
  readonly heedsTaunts: Flag;
}

/** What results are credited to. */
export interface Credited {
  readonly index: number;
  readonly id: string;
  readonly kind: "skill" | "status" | "passive";
}

/** A row of Effects, as one skill, status or unit uses it. */
export interface Effect {
  readonly row: Row;
  /** The same for every use of the row. */
  readonly index: number;
  readonly kind: Kind;
  readonly aim: Aim;
  readonly amount: Amount;
  readonly chance: Amount | undefined;
  readonly when: Amount | undefined;
  readonly icd: Amount | undefined;
  readonly uses: Amount | undefined;
  /** Whether it has either of those. */
  readonly isLimited: Flag;
  readonly procs: boolean;
  /** Whether its damage is a hit, which rolls and sets off triggers. */
  readonly isHit: Flag;
  /** Whether a skill has it with no `on`. */
  readonly isDirect: Flag;
  /** Whether it holds for as long as its status does. */
  readonly lasts: boolean;
  /** Whether it is a lasting modifier of a whole side. */
  readonly isAura: boolean;
  /** Whether a lasting modifier follows the state of the fight. */
  readonly isWatched: boolean;
  readonly growsWithStacks: Flag;
  readonly hit: HitRule | undefined;
  readonly status: Status | undefined;
  /** The stat that it modifies, or the resource that it changes. */
  readonly stat: number;
  readonly mode: Mode;
  /** Those that it casts, or whose cooldowns it changes. */
  readonly skills: readonly Row[];
  /** What it summons, and for how long if not for good. */
  readonly unit: Row | undefined;
  readonly duration: Amount | undefined;
  readonly custom: CustomBehaviour | undefined;
}

export interface CustomBehaviour {
  readonly act: EffectKind;
  formula(text: string): Amount;
  status(id: string): Status;
}

const NO_TRIGGERS: readonly (readonly Effect[])[] = TRIGGERS.choices.map(() => []);

/** Effects by the trigger that they wait for. */
export class Triggers {
  readonly byTrigger = NO_TRIGGERS.slice();
  /** A bit for each trigger that has any. */
  mask = 0;

  add(trigger: number, effect: Effect): void {
    this.byTrigger[trigger] = [...(this.byTrigger[trigger] ?? []), effect];
    this.mask |= 1 << trigger;
  }
}

/** A row of Statuses. A passive and a skill's damage over time are statuses too. */
export interface Status extends Credited {
  readonly row: Row;
  /** Without one, it is permanent. */
  readonly duration: Amount | undefined;
  readonly tick: Amount | undefined;
  readonly mostStacks: Amount | undefined;
  readonly reapply: Reapply;
  readonly control: Control | undefined;
  /** Whether it is a stun or a silence, which immunity keeps off. */
  readonly disables: Flag;
  readonly isLive: Flag;
  /** Whether it keeps the stats and the damage of its first application. */
  readonly keepsSnapshot: boolean;
  readonly triggers: Triggers;
  /** Those of its effects that hold for as long as it does. */
  readonly lasting: Effect[];
}

type PricePart = "cost" | "cast" | "interval" | "cooldown" | "charges" | "hits" | "gap" | "magazine" | "reload";

/** What a cast takes. `gap` is 0 unless time passes between its hits. */
export interface Price extends Readonly<Record<PricePart, number>> {
  /** Until its caster can act again. */
  readonly busy: number;
  /** Whether each hit lands, and finds its target, alone. */
  readonly isChannel: Flag;
}

export interface Dot {
  readonly status: Status;
  readonly chance: Amount;
}

/** A row of Skills, as one unit has it. */
export interface Skill extends Credited {
  readonly kind: "skill";
  readonly row: Row;
  readonly aim: Aim;
  readonly splits: boolean;
  readonly isFree: Flag;
  readonly when: Amount | undefined;
  readonly chance: Amount | undefined;
  /** Against the other skills that have one and can be cast. */
  readonly weight: Amount | undefined;
  /** Whether it has none of those three, and aims at the first enemy. */
  readonly isStraight: Flag;
  readonly resource: number;
  readonly costsTeam: Flag;
  readonly hasCooldown: boolean;
  readonly price: Readonly<Record<PricePart, Amount>>;
  /** Whether the price depends on more than the caster's stats. */
  readonly priceVaries: boolean;
  /** If it does not: the prices that are known. */
  readonly prices: WeakMap<Profile, Price>;
  readonly hit: HitRule | undefined;
  readonly dot: Dot | undefined;
  /** Whether it has any of the next two. */
  readonly hasEffects: Flag;
  /** Those that act on each target that it lands on, and those that act once a cast. */
  readonly onEachTarget: readonly Effect[];
  readonly onceACast: readonly Effect[];
  /** That of `triggers`, kept here because every cast and hit looks at it. */
  readonly triggerMask: number;
  readonly triggers: Triggers;
}

/** What a unit brings to a fight. */
export interface Kit {
  readonly index: number;
  readonly unit: Unit;
  /** By priority. */
  readonly skills: readonly Skill[];
  readonly passives: readonly Status[];
  /** Any row as this unit casts it. */
  skillOf(row: Row): Skill;
}
