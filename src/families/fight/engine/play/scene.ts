import type { Skill } from "../rules/records";
import type { Profile } from "../rules/stats";
import type { Clock } from "./clock";
import type { Fighter, Held } from "./fighter";
import type { Account } from "./ledger";

/** Who is doing what to whom: all that a formula or an effect can see. A fight has one, and keeps changing it. */
export class Scene {
  /** The caster's, which for a tick are those from when the status was applied. */
  stats: Profile;
  /** Whoever has the skill, passive or status. */
  holder: Fighter;
  target: Fighter;
  /** The other party to what happened: the skill's target, the attacker, the killer. */
  other: Fighter | undefined = undefined;
  held: Held | undefined = undefined;
  skill: Skill | undefined = undefined;
  /** Of the hit that it is about. */
  damage = 0;
  /** Numbers the casts that land. */
  cast = 0;
  stacks = 1;
  /** The part that each target gets of a skill that is split. */
  share = 1;

  constructor(
    readonly clock: Clock,
    public caster: Fighter,
    public account: Account,
  ) {
    this.stats = caster.unit.profile;
    this.holder = this.target = caster;
  }

  forSkill(caster: Fighter, skill: Skill, account: Account): void {
    this.forCaster(caster);
    this.skill = skill;
    this.account = account;
  }

  /** A hit of the cast that is landing, on the target. */
  noteHit(damage: number): void {
    const { target, cast } = this;
    this.damage += damage;
    target.lastHitFor = target.lastHitBy === cast ? target.lastHitFor + damage : damage;
    target.lastHitBy = cast;
  }

  forCaster(caster: Fighter): void {
    this.caster = this.holder = caster;
    this.stats = caster.profile;
    this.held = this.other = undefined;
    this.damage = 0;
    this.stacks = this.share = 1;
  }

  forStatus(held: Held, usesSnapshot: boolean): void {
    this.caster = held.caster;
    this.holder = this.target = held.holder;
    this.stats = usesSnapshot ? held.snapshot : held.caster.profile;
    this.held = held;
    this.account = held.account;
    this.skill = this.other = undefined;
    this.damage = held.damage;
    this.stacks = held.stacks;
    this.share = 1;
  }
}
