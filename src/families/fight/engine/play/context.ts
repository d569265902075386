import type { FormulaContext } from "../rules/names";
import type { Credited, Skill } from "../rules/records";
import type { Profile } from "../rules/stats";
import type { Clock } from "./clock";
import type { ActiveStatus, Fighter } from "./fighter";
import type { Lineup } from "./lineup";

const NO_SOURCE: Credited = { index: -1, id: "", kind: "passive" };

/** Who is doing what to whom: all that a formula or an effect can see. A fight has one, and keeps changing it. */
export class EffectContext implements FormulaContext {
  caster: Fighter;
  /** The caster's, which for a tick are those from when the status was applied. */
  stats: Profile;
  /** Whoever has the skill, passive or status. */
  holder: Fighter;
  target: Fighter;
  /** The other party to what happened: the skill's target, the attacker, the killer. */
  other: Fighter | undefined = undefined;
  /** The skill, status or passive that is at work. */
  source = NO_SOURCE;
  active: ActiveStatus | undefined = undefined;
  skill: Skill | undefined = undefined;
  /** Of the hit that it is about. */
  damage = 0;
  /** Numbers the casts that land. */
  cast = 0;
  stacks = 1;
  // Whoever sets one of the next three puts it back, which spares every cast and tick from doing so.
  /** Where the holder only saw it happen to an ally or an enemy: the party that is not `other`. */
  third: Fighter | undefined = undefined;
  /** The part that each target gets of a skill that is split. */
  share = 1;
  /** Whether it stems from a cast that an effect set off, and so may set off no other. */
  stopsCasts = false;
  /** How many taunts are held in the whole fight. */
  taunts = 0;

  constructor(
    readonly clock: Clock,
    readonly lineup: Lineup,
    private readonly fighters: readonly Fighter[],
  ) {
    const caster = (this.caster = fighters[0] as Fighter);
    this.stats = caster.unit.profile;
    this.holder = this.target = caster;
  }

  get enemy(): Fighter {
    return this.enemyConcerned() ?? this.fighters.find(({ side }) => side !== this.caster.side) ?? this.target;
  }

  /** The last to fall count until they are dead, so that a formula which divides by them does not fail on a kill. */
  get enemies(): number {
    const { side } = this.caster;
    return this.lineup.enemyCount(side) || this.fighters.filter((each) => each.isAlive && each.side !== side).length;
  }

  get allies(): number {
    const { side, isAlive, isStanding } = this.caster;
    return side.allies.length + Number(isAlive && !isStanding);
  }

  /** The other party, the third or the holder, if one is a living enemy of the caster; else the first enemy. */
  enemyConcerned(): Fighter | undefined {
    const { other, third, holder } = this;
    const { side } = this.caster;
    if (other !== undefined && other.isAlive && other.side !== side) return other;
    if (third !== undefined && third.isAlive && third.side !== side) return third;
    return holder.side !== side && holder.isAlive ? holder : this.lineup.firstEnemy(side);
  }

  reset(): void {
    this.source = NO_SOURCE;
    this.third = undefined;
    this.stopsCasts = false;
    this.share = 1;
    this.taunts = 0;
  }

  /** One that stays with a status's effect on one target. */
  copyFor(active: ActiveStatus, target: Fighter): EffectContext {
    const copy = new EffectContext(this.clock, this.lineup, this.fighters);
    copy.forStatus(active, true);
    copy.target = target;
    return copy;
  }

  forCaster(caster: Fighter): void {
    this.caster = this.holder = caster;
    this.stats = caster.profile;
    this.active = this.other = undefined;
    this.damage = 0;
    this.stacks = 1;
  }

  forSkill(caster: Fighter, skill: Skill): void {
    this.forCaster(caster);
    this.source = this.skill = skill;
  }

  forStatus(active: ActiveStatus, usesSnapshot: boolean): void {
    this.caster = active.caster;
    this.holder = this.target = active.holder;
    this.stats = usesSnapshot ? active.snapshot : active.caster.profile;
    this.active = active;
    this.source = active.status;
    this.skill = this.other = undefined;
    this.damage = active.damage;
    this.stacks = active.stacks;
  }

  /** A hit of the cast that is landing, on the target. */
  noteHit(damage: number): void {
    const { target, cast } = this;
    this.damage += damage;
    target.lastHitFor = target.lastHitBy === cast ? target.lastHitFor + damage : damage;
    target.lastHitBy = cast;
  }
}
