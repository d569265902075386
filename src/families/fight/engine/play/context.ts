import type { FormulaContext } from "../rules/names";
import type { Aim, Credited, Skill } from "../rules/records";
import type { Profile } from "../rules/stats";
import type { Clock } from "./clock";
import type { ActiveStatus, Fighter } from "./fighter";

export const NO_SOURCE: Credited = { index: -1, id: "", kind: "passive" };

/** Who is doing what to whom: all that a formula or an effect can see. A fight has one, and keeps changing it. */
export class EffectContext implements FormulaContext {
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
  /** The part that each target gets of a skill that is split. */
  share = 1;

  constructor(
    readonly clock: Clock,
    public caster: Fighter,
  ) {
    this.stats = caster.unit.profile;
    this.holder = this.target = caster;
  }

  get enemy(): Fighter {
    return enemyConcerned(this) ?? this.caster.side.everyEnemy[0] ?? this.target;
  }

  /** The last to fall count until they are dead, so that a formula which divides by them does not fail on a kill. */
  get enemies(): number {
    const { enemies, everyEnemy } = this.caster.side;
    return enemies.length || everyEnemy.filter(({ isAlive }) => isAlive).length;
  }

  get allies(): number {
    const { side, isAlive, isStanding } = this.caster;
    return side.allies.length + Number(isAlive && !isStanding);
  }

  forCaster(caster: Fighter): void {
    this.caster = this.holder = caster;
    this.stats = caster.profile;
    this.active = this.other = undefined;
    this.damage = 0;
    this.stacks = this.share = 1;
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
    this.share = 1;
  }

  /** A hit of the cast that is landing, on the target. */
  noteHit(damage: number): void {
    const { target, cast } = this;
    this.damage += damage;
    target.lastHitFor = target.lastHitBy === cast ? target.lastHitFor + damage : damage;
    target.lastHitBy = cast;
  }
}

/** The other party or the holder, if either is a living enemy of the caster; else the first enemy. */
function enemyConcerned({ caster, other, holder }: EffectContext): Fighter | undefined {
  if (other?.isAlive && other.side !== caster.side) return other;
  return holder.isAlive && holder.side !== caster.side ? holder : caster.side.enemies[0];
}

function allyConcerned({ caster, other }: EffectContext): Fighter | undefined {
  if (other?.isAlive && other.side === caster.side) return other;
  const { allies } = caster.side;
  return allies[0] === caster ? (allies[1] ?? caster) : allies[0];
}

/** An enemy is low by the HP that it has left, and an ally by the share. */
function lowness(fighter: Fighter, { side }: Aim): number {
  return side === "enemies" ? fighter.hp : fighter.hpShare;
}

/** What goes to all allies chooses no one, and so may still save one who has fallen in this instant. */
function candidatesOf({ side, pick, most }: Aim, { caster }: EffectContext): readonly Fighter[] {
  if (side === "enemies") return caster.side.enemies;
  return pick === "all" && !most ? caster.side.members : caster.side.allies;
}

function randomIndex(caster: Fighter, count: number): number {
  return count > 1 ? Math.floor(caster.luck.targets.uniform() * count) : 0;
}

export function firstTarget(aim: Aim, context: EffectContext): Fighter | undefined {
  const { side, pick } = aim;
  if (side === "other") return context.other?.isAlive ? context.other : context.holder;
  if (side === "holder") return context.holder;
  if (side === "caster") return context.caster;
  if (pick === "first" || pick === "all") {
    const concerned = side === "enemies" ? enemyConcerned(context) : allyConcerned(context);
    return pick === "all" && !concerned?.isStanding ? candidatesOf(aim, context)[0] : concerned;
  }
  const candidates = candidatesOf(aim, context);
  if (pick === "random") return candidates[randomIndex(context.caster, candidates.length)];
  let lowest = candidates[0];
  let least = Infinity;
  for (let index = 0; index < candidates.length; index++) {
    const low = lowness(candidates[index] as Fighter, aim);
    if (low >= least) continue;
    lowest = candidates[index];
    least = low;
  }
  return lowest;
}

export function takesSeveral({ side, pick, most }: Aim): boolean {
  return (pick === "all" || most !== undefined) && (side === "enemies" || side === "allies");
}

/** `first` and the others that an aim at several takes. */
export function allTargets(aim: Aim, context: EffectContext, first: Fighter): readonly Fighter[] {
  const candidates = candidatesOf(aim, context);
  const most = aim.most ? Math.max(1, Math.round(aim.most.at(context))) : Infinity;
  if (most >= candidates.length && (first.isStanding || most === Infinity)) return candidates;
  const others = candidates.filter((fighter) => fighter !== first);
  if (aim.pick === "lowest") others.sort((a, b) => lowness(a, aim) - lowness(b, aim) || 0);
  if (aim.pick !== "random") return [first, ...others.slice(0, most - 1)];
  const drawn = [first];
  while (drawn.length < most && others.length > 0) {
    drawn.push(...others.splice(randomIndex(context.caster, others.length), 1));
  }
  return drawn;
}
