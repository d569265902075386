import { badInput } from "../problems";
import type { HitSteps } from "../../../damage/engine/hit";
import type { Effect, Skill, Status } from "../rules/records";
import type { Profile } from "../rules/stats";
import type { Fighter, Held } from "./fighter";
import type { Account } from "./ledger";
import type { Scene } from "./scene";

/** The order in which a wave's impacts land. It does not depend on who dealt them, so a mirror match stays even. */
export const STAGE = { shield: 0, damage: 1, heal: 2, drain: 3, gain: 4, dispel: 5, status: 6, modify: 7 } as const;
type ImpactStage = (typeof STAGE)[keyof typeof STAGE];

/** Something that has been worked out and is about to land. */
export class Impact {
  stage: ImpactStage = 0;
  caster: Fighter;
  target: Fighter;
  account: Account;
  stats: Profile;
  amount = NaN;
  effect: Effect | undefined = undefined;
  held: Held | undefined = undefined;
  skill: Skill | undefined = undefined;

  /** Of damage. Without a roll the outcome is -1. */
  outcome = -1;
  steps: HitSteps | undefined = undefined;
  /** Spread, stacks and split together. */
  factor = NaN;

  /** Of a status. */
  status: Status | undefined = undefined;
  /** Of the hit that applies it. */
  damage = NaN;
  duration = NaN;
  interval = NaN;
  mostStacks = NaN;

  constructor({ caster, target, account, stats }: Scene) {
    this.caster = caster;
    this.target = target;
    this.account = account;
    this.stats = stats;
  }
}

/** Each of the most units can hit all the others. More would only fill the memory. */
const LARGEST_WAVE = 1_000_000;
/** Past this, putting each impact in its place as it comes is slower than one sort. */
const MOST_INSERTED = 64;

/** A wave's impacts in the order that they land. The records are used again, so that a wave allocates nothing. */
export class Impacts {
  readonly items: Impact[] = [];
  count = 0;
  latest: Impact | undefined = undefined;
  private readonly mostUnsorted: number;

  /** In a free-for-all, blows land by their teams' seats, since the order decides who has the kill. */
  constructor(isFreeForAll: boolean) {
    this.mostUnsorted = isFreeForAll ? 1 : MOST_INSERTED;
  }

  add(stage: ImpactStage, scene: Scene, effect: Effect | undefined, amount: number): Impact {
    const impact = (this.latest = this.next(stage, scene, effect));
    impact.caster = scene.caster;
    impact.target = scene.target;
    impact.account = scene.account;
    impact.effect = effect;
    impact.amount = amount;
    impact.held = scene.held;
    return impact;
  }

  /** A tick like the status's last. */
  repeat(stage: ImpactStage, held: Held, effect: Effect, scene: Scene): void {
    const impact = this.next(stage, scene, effect);
    impact.caster = held.caster;
    impact.target = held.holder;
    impact.account = held.account;
    impact.effect = effect;
    impact.amount = held.repeated;
    impact.outcome = -1;
    impact.skill = undefined;
  }

  private next(stage: ImpactStage, scene: Scene, effect: Effect | undefined): Impact {
    const { items } = this;
    let place = this.count++;
    if (place === items.length) this.grow(scene, effect);
    const impact = items[place] as Impact;
    impact.stage = stage;
    if (place === 0 || place >= MOST_INSERTED || (items[place - 1] as Impact).stage <= stage) return impact;
    for (; place > 0 && (items[place - 1] as Impact).stage > stage; place--) items[place] = items[place - 1] as Impact;
    return (items[place] = impact);
  }

  /** Call it before a wave lands. */
  order(): void {
    const { items, count } = this;
    if (count <= this.mostUnsorted) return;
    const wave = items.slice(0, count).sort((a, b) => a.stage - b.stage || a.caster.side.seat - b.caster.side.seat);
    wave.forEach((impact, place) => (items[place] = impact));
  }

  private grow(scene: Scene, effect: Effect | undefined): void {
    if (this.items.length >= LARGEST_WAVE) {
      throw badInput("tooMuchAtOnce", { row: (effect ?? scene.skill)?.row.place ?? "", limit: LARGEST_WAVE });
    }
    this.items.push(new Impact(scene));
  }
}

/** Something that effects may be waiting for. With `held`, it concerns that status alone. */
export class Cue {
  trigger = 0;
  other: Fighter | undefined = undefined;
  held: Held | undefined = undefined;
  skill: Skill | undefined = undefined;
  damage = NaN;

  constructor(public holder: Fighter) {}
}

export class Cues {
  readonly items: Cue[] = [];
  count = 0;

  /** Notes it only if something that the fighter holds, or the skill that it used, waits for it. */
  raise(trigger: number, holder: Fighter, other: Fighter | undefined, skill: Skill | undefined, damage: number): void {
    const mask = skill ? holder.triggerMask | skill.triggers.mask : holder.triggerMask;
    if (((mask >> trigger) & 1) === 0) return;
    const cue = this.next(trigger, holder);
    cue.other = other;
    cue.skill = skill;
    cue.damage = damage;
    cue.held = undefined;
  }

  raiseFor(trigger: number, held: Held): void {
    if ((held.status.triggers.mask >> trigger) & 1) this.next(trigger, held.holder).held = held;
  }

  private next(trigger: number, holder: Fighter): Cue {
    if (this.count === this.items.length) this.items.push(new Cue(holder));
    const cue = this.items[this.count++] as Cue;
    cue.trigger = trigger;
    cue.holder = holder;
    return cue;
  }
}
