import type { HitSteps } from "../../../damage/engine/hit";
import { badInput } from "../problems";
import type { Flag } from "../rules/flag";
import type { Effect, Status } from "../rules/records";
import type { Profile } from "../rules/stats";
import type { ActiveStatus, Application, EffectContext, Fighter, Modifier, Shield, SkillState } from "./fighter";
import { listOf } from "./lists";

/**
 * The kinds of impact, in the order in which they land. It owes nothing to who dealt them, so a mirror match is even.
 * That is why a rise and a fall are two kinds, and why a `ward`, a status that gives immunity, lands before the others.
 */
// prettier-ignore
export const IMPACT = {
  revive: 0, shield: 1, damage: 2, heal: 3, drain: 4, gain: 5, dispel: 6, spend: 7, ward: 8, status: 9, modify: 10,
  lengthen: 11, shorten: 12, delay: 13, advance: 14, summon: 15, cast: 16,
} as const;
type ImpactKind = (typeof IMPACT)[keyof typeof IMPACT];

/** The outcome of damage that makes no roll. */
export const NO_ROLL = -1;

/** Something that has been worked out and is about to land. */
export class Impact implements Application {
  kind: ImpactKind = 0;
  target: Fighter;
  effect: Effect | undefined = undefined;
  amount = NaN;

  /** Of damage. `factor` is spread and split together, and where the steps are read, the stacks too. */
  outcome = NO_ROLL;
  stopsCasts: Flag = 0;
  factor = NaN;
  /** Once it has landed. `dealt` leaves out the overkill, but not what shields absorbed. */
  dealt = NaN;
  absorbed = NaN;
  overkill = NaN;
  steps: HitSteps | undefined = undefined;

  /** Of a status, but `duration` is also a summon's. */
  status: Status | undefined = undefined;
  stats: Profile;
  damage = NaN;
  duration = NaN;
  interval = NaN;
  mostStacks = NaN;

  /** `by` is the context in which it was worked out. Its target and its stats may have moved on since. */
  constructor(public by: EffectContext) {
    this.target = by.target;
    this.stats = by.stats;
  }

  get caster(): Fighter {
    return this.by.caster;
  }
}

/** Each of the most units can hit all the others. More would only fill the memory. */
const MOST_AT_ONCE = 1_000_000;

/** The impacts that land together, in the order in which they came. The records are used again. */
export class Impacts {
  readonly items = listOf<Impact>();
  count = 0;
  /** A bit for each kind among them. */
  kinds = 0;

  get latest(): Impact {
    return this.items[this.count - 1] as Impact;
  }

  /** On the context's target. */
  add(kind: ImpactKind, by: EffectContext, effect: Effect | undefined, amount: number): Impact {
    if (this.count === this.items.length) this.grow(by, effect);
    const impact = this.items[this.count++] as Impact;
    this.kinds |= 1 << kind;
    impact.kind = kind;
    impact.by = by;
    impact.target = by.target;
    impact.effect = effect;
    impact.amount = amount;
    impact.outcome = NO_ROLL;
    return impact;
  }

  clear(): void {
    this.count = this.kinds = 0;
  }

  /** In a free-for-all, blows land by their teams' seats, since the order decides who has the kill. */
  sortBySeat(): void {
    const { items, count } = this;
    const sorted = items.slice(0, count).sort((a, b) => a.caster.side.seat - b.caster.side.seat);
    sorted.forEach((impact, place) => (items[place] = impact));
  }

  private grow(by: EffectContext, effect: Effect | undefined): void {
    if (this.items.push(new Impact(by)) <= MOST_AT_ONCE) return;
    throw badInput("tooMuchAtOnce", { row: (effect ?? by.skill)?.row.place ?? "", limit: MOST_AT_ONCE });
  }
}

/** What has happened to a fighter. */
export interface Happening {
  readonly trigger: number;
  readonly holder: Fighter;
  readonly other: Fighter | undefined;
  readonly damage: number;
  readonly stopsCasts: Flag;
}

/** In place of a trigger: the fighter has entered the fight, or has been revived. */
export const ARRIVAL = -1;

/** Something that effects may be waiting for. With `active`, it concerns that status alone. */
export class TriggerEvent implements Happening {
  stopsCasts: Flag = 0;
  trigger = 0;
  other: Fighter | undefined = undefined;
  active: ActiveStatus | undefined = undefined;
  /** Of the skill that the holder used, if that waits for this too. */
  by: EffectContext | undefined = undefined;
  damage = NaN;

  constructor(public holder: Fighter) {}
}

export class TriggerEvents {
  readonly items = listOf<TriggerEvent>();
  count = 0;

  /** Notes it only if a status, or a skill that the fighter did it `by`, waits for it. */
  raise(
    trigger: number,
    holder: Fighter,
    other: Fighter | undefined,
    by: EffectContext | undefined,
    damage: number,
    stopsCasts: Flag,
  ): void {
    if ((((holder.triggerMask | (by?.skill?.triggerMask ?? 0)) >> trigger) & 1) === 0) return;
    const event = this.add(trigger, holder, other, by);
    event.damage = damage;
    event.stopsCasts = stopsCasts;
  }

  /** For one that is known to be waited for. Its `damage` and `stopsCasts` are yet to be set. */
  add(trigger: number, holder: Fighter, other: Fighter | undefined, by: EffectContext | undefined): TriggerEvent {
    const event = this.next(trigger, holder);
    event.other = other;
    if (by !== undefined && by.skill !== undefined && (by.skill.triggerMask >> trigger) & 1) event.by = by;
    else event.by = undefined;
    event.active = undefined;
    return event;
  }

  raiseArrival(fighter: Fighter): void {
    this.next(ARRIVAL, fighter);
  }

  raiseFor(trigger: number, active: ActiveStatus): void {
    if ((active.triggerMask >> trigger) & 1) this.next(trigger, active.holder).active = active;
  }

  private next(trigger: number, holder: Fighter): TriggerEvent {
    if (this.count === this.items.length) this.items.push(new TriggerEvent(holder));
    const event = this.items[this.count++] as TriggerEvent;
    event.trigger = trigger;
    event.holder = holder;
    return event;
  }
}

export type Obstacle = "stunned" | "silenced" | "lackedTarget" | "lackedCost" | "failedWhen" | "failedChance";

/**
 * Is told what happens in a fight, just after it has. The fight itself counts and logs nothing. A listener must change
 * nothing that it is shown, and keep no `Impact`, since those are used again.
 */
export interface FightListener {
  /** Whether it reads `Impact.steps`, which a tick that only repeats the last does not have. */
  readonly readsSteps?: boolean;
  started?(fighters: readonly Fighter[]): void;
  /** After the start: with its wave, or by a summon's impact. */
  entered?(fighter: Fighter, summons: Impact | undefined): void;
  /** A summon's time is up. */
  left?(fighter: Fighter): void;
  revived?(impact: Impact, waste: number): void;
  /** Statuses and shields are as the fight left them. */
  ended?(fighters: readonly Fighter[], winner: number): void;
  passedOver?(own: SkillState, obstacle: Obstacle): void;
  cast?(own: SkillState): void;
  interrupted?(own: SkillState): void;
  cooldownChanged?(impact: Impact, own: SkillState, change: number): void;
  advanced?(impact: Impact): void;
  /** An effect of the status has fired at one target or more. */
  fired?(active: ActiveStatus): void;
  avoided?(impact: Impact): void;
  damaged?(impact: Impact): void;
  healed?(impact: Impact, waste: number): void;
  shielded?(impact: Impact): void;
  absorbed?(shield: Shield, amount: number): void;
  /** What is left of the shield goes unused. */
  shieldLost?(shield: Shield): void;
  resourceChanged?(impact: Impact, waste: number): void;
  /** Without an impact, it is a lasting modifier that has followed the fight. */
  modified?(modifier: Modifier, impact: Impact | undefined): void;
  maxHpChanged?(fighter: Fighter): void;
  statusBegan?(active: ActiveStatus): void;
  /** Whether it began or was renewed. */
  statusApplied?(active: ActiveStatus): void;
  /** The target is immune to the status. */
  resisted?(impact: Impact): void;
  /** After any status whose last stack it took has ended. */
  stacksSpent?(impact: Impact, count: number): void;
  ticked?(active: ActiveStatus): void;
  /** There is no `how` if it was replaced or spent, or its holder died. */
  statusEnded?(active: ActiveStatus, how: "expire" | "dispel" | undefined): void;
  died?(fighter: Fighter): void;
}
