import { HP } from "../../../../core/fields/combat";
import type { Evaluate } from "../../../../core/formula/interpret";
import type { Picker } from "../../../../core/random/picker";
import { ceilForgiving } from "../../../../core/tolerance";
import { capsOf, MANA } from "../fields";
import { flag, type Flag } from "../rules/flag";
import type { Combatant, FormulaContext } from "../rules/names";
import type { Credited, Effect, Kit, Price, Skill, Status } from "../rules/records";
import type { Row } from "../rules/row";
import { HP_STAT, NO_PROFILE, statIndex, type Profile, type StatChange, type StatSource } from "../rules/stats";
import type { Unit } from "../rules/unit";
import type { Clock } from "./clock";
import { Context, NO_SOURCE, type Scene } from "./context";
import { empty, refill, listOf } from "./lists";
import type { Draws, Luck } from "./luck";
import { Pool, Usage } from "./pools";

export type EffectContext = Context<Fighter, ActiveStatus>;
export type FightScene = Scene<Fighter, ActiveStatus>;

const MANA_STAT = statIndex(MANA);

/** A team as it stands. Its lists are in the order of the positions. */
export class Side {
  /** All of its units, of every wave, but no summons. */
  readonly roster = listOf<Fighter>();
  /** The living. Until the deaths of an instant, they include those who have fallen to 0 HP in it. */
  readonly members = listOf<Fighter>();
  /** Those who can be chosen as targets, since they are above 0 HP. */
  readonly allies = listOf<Fighter>();
  /** How many of its members keep it in the fight. */
  upholders = 0;
  /** The other team, if there is only one. Otherwise the lineup keeps a list of its enemies here. */
  rival: Side | undefined = undefined;
  enemies: readonly Fighter[] = [];
  enemiesAsOf = -1;
  /** Its place in the ring of a free-for-all, and otherwise 0. */
  seat = 0;
  lot = 0;
  firstWave = Infinity;
  lastWave = -Infinity;
  /** The last that has entered. */
  wave = NaN;
  private starters = listOf<Fighter>();

  /** `pools` are by resource: those that the team shares. */
  constructor(readonly pools: readonly (Pool | undefined)[]) {}

  /** Of all the HP that its units can have. Those of a wave still to come have all of theirs. */
  get hpLeft(): number {
    let left = 0;
    let most = 0;
    for (let index = 0; index < this.roster.length; index++) {
      const fighter = this.roster[index] as Fighter;
      if (!fighter.isMortal) continue;
      left += fighter.hpShown;
      most += fighter.maxHp;
    }
    return most > 0 ? left / most : 1;
  }

  enlist(fighter: Fighter): void {
    const { wave } = fighter.unit.row;
    this.roster.push(fighter);
    this.lastWave = Math.max(this.lastWave, wave);
    if (wave < this.firstWave) [this.firstWave, this.starters] = [wave, listOf()];
    if (wave === this.firstWave) this.starters.push(fighter);
  }

  reset(): void {
    refill(this.members, this.starters);
    refill(this.allies, this.starters);
    this.upholders = this.starters.length;
    this.wave = this.firstWave;
  }

  /** A team's lot is its first fighter's, and so owes nothing to row order. */
  drawLot(): void {
    this.lot = this.roster[0]?.luck.seats.next() ?? 0;
  }
}

/** What a status is applied with. `damage` is that of the hit that applies it. */
export interface Application {
  readonly caster: Fighter;
  readonly target: Fighter;
  readonly stats: Profile;
  readonly damage: number;
  readonly duration: number;
  readonly interval: number;
}

/** One caster's status on one holder. Its times are by the holder's clock. The record is used again. */
export class ActiveStatus {
  readonly context: EffectContext;
  /** The status's own, kept here because every trigger looks at it. */
  triggerMask = 0;
  holder: Fighter;
  stacks = 1;
  ticks = 0;
  tickAt = NaN;
  expiry = NaN;
  start = NaN;
  interval = NaN;
  /** The id of the holder's profile for which the next tick would only repeat the last, with its effect and its amount. */
  repeatsFor = NO_PROFILE;
  repeatedEffect: Effect | undefined = undefined;
  repeated = NaN;
  /** The caster's stats, and the damage of the hit, when it was applied. */
  snapshot: Profile;
  damage = NaN;
  readonly modifiers = listOf<Modifier>();
  /** Those who have a shield that ends with it. */
  shielded: readonly Fighter[] = NONE;
  /** By the fight's clock. */
  endedAt = Infinity;
  /** In turns: whether the holder had had its action in the turn in which this was applied. */
  cameAfterAction = false;

  constructor(
    public status: Status,
    public caster: Fighter,
  ) {
    this.context = new Context<Fighter, ActiveStatus>(caster.scene, caster, status, undefined, this);
    this.holder = caster;
    this.snapshot = caster.unit.profile;
  }

  begin(status: Status, { target, caster, stats, damage, duration, interval }: Application, stacks: number): void {
    const { context } = this;
    const { now } = target.clock;
    if (this.status !== status || this.caster !== caster) {
      this.status = context.source = status;
      this.caster = context.caster = caster;
      context.account = undefined;
    }
    context.reset();
    this.holder = context.holder = target;
    this.triggerMask = status.triggers.mask;
    this.stacks = stacks;
    this.ticks = 0;
    this.endedAt = Infinity;
    this.start = now;
    this.interval = interval;
    this.tickAt = now + interval;
    this.expiry = now + duration;
    this.repeatsFor = NO_PROFILE;
    this.snapshot = stats;
    this.damage = damage;
    empty(this.modifiers);
    this.shielded = NONE;
    this.cameAfterAction = false;
  }

  get hasEnded(): boolean {
    return this.endedAt < Infinity;
  }

  /** Events point to it until the instant in which it ended is over, and a revival may begin a permanent one again. */
  isSpentBy({ now }: Clock): boolean {
    return this.endedAt < now && this.expiry < Infinity;
  }

  /** For what it does of itself: its start, its ticks and its expiry. */
  open(): EffectContext {
    return this.openWith(this.status.isLive ? this.caster.profile : this.snapshot);
  }

  /** Its context, aimed at its holder, with these as the caster's stats. */
  openWith(stats: Profile): EffectContext {
    const context = this.context.open(stats);
    context.target = this.holder;
    context.damage = this.damage;
    context.stacks = this.stacks;
    return context;
  }

  /** One that stays as it is now, with the snapshot, for an effect on one target. */
  copyContext(target: Fighter): EffectContext {
    const { caster, status, holder, snapshot: stats, damage, stacks } = this;
    const context = new Context<Fighter, ActiveStatus>(caster.scene, caster, status, undefined, this);
    return Object.assign(context, { holder, target, stats, damage, stacks });
  }
}

const NONE: readonly never[] = listOf();

/** Without `active`, a modifier or a shield lasts the fight. */
export class Modifier implements StatChange {
  amount = NaN;
  stacks = 1;
  /** Of one that switches the most HP up and down: the HP that its falls have left with the unit. */
  hpLeftBehind = NaN;
  /** Of one that follows the fight. It is looked at after every landing, and so keeps a context of its own. */
  context: EffectContext | undefined = undefined;
  nextAmount = NaN;
  readonly stat: number;
  readonly mode: StatChange["mode"];

  /** Without an effect, it is what the dice in `hp` have rolled. */
  constructor(
    readonly on: Fighter,
    readonly effect: Effect | undefined,
    readonly active: ActiveStatus | undefined,
  ) {
    this.amount = this.hpLeftBehind = 0;
    this.stat = effect?.stat ?? HP_STAT;
    this.mode = effect?.mode ?? "flat";
  }
}

export interface Shield {
  readonly effect: Effect;
  readonly caster: Fighter;
  readonly source: Credited;
  readonly active: ActiveStatus | undefined;
  left: number;
}

/** A skill in one fighter's hands, with its cast that is under way. A cast that an effect sets off has one of its own. */
export class SkillState {
  /** When it has a charge again, and when it has them all. */
  readyAt = NaN;
  fullAt = NaN;
  /** By how much the one comes before the other. */
  reserve = NaN;
  /** Casts so far, for the magazine. */
  fired = 0;
  /** The action of its holder for which its chance was last rolled, and how that went. */
  rolledFor = -1;
  isLucky = false;
  rollsAgainAt = NaN;
  rolls: Draws | undefined = undefined;
  price: Price;
  /** The id of the profile for which the price holds, and the same if the skill is then straight and costs nothing. */
  pricedFor = NO_PROFILE;
  sureFor = NO_PROFILE;
  readonly context: EffectContext;

  target: Fighter;
  startedAt = NaN;
  /** Of a channel: the hits that are still to come, and the damage so far. */
  hitsLeft = 0;
  dealt = NaN;

  constructor(
    readonly skill: Skill,
    readonly caster: Fighter,
    readonly setOffBy: Effect | undefined = undefined,
  ) {
    this.price = UNPRICED;
    this.context = new Context(caster.scene, caster, skill, skill);
    this.target = caster;
  }

  /** Silence leaves a unit what costs nothing and has no cooldown: its plain attack. */
  get canBeSilenced(): boolean {
    return this.price.cost > 0 || this.price.cooldown > 0;
  }

  get chargesMissing(): number {
    const { clock } = this.caster;
    if (this.fullAt <= clock.due || this.reserve === 0) return 0;
    return ceilForgiving(clock.until(this.fullAt) / clock.lengthOf(this.price.cooldown));
  }

  open(): EffectContext {
    return this.context.open(this.caster.profile);
  }

  reset(): void {
    this.context.reset();
    this.readyAt = this.fullAt = this.reserve = 0;
    this.fired = 0;
    this.rolledFor = -1;
  }
}

// prettier-ignore
const UNPRICED: Price = {
  cost: NaN, cast: NaN, interval: NaN, busy: NaN, cooldown: NaN, charges: 1, hits: 0, isChannel: 0, gap: NaN,
  magazine: 0, reload: NaN,
};

/** What tells one fighter from another of its kit. */
export interface Identity {
  readonly name: string;
  /** Its place among them. */
  readonly copy: number;
  readonly isSummon: boolean;
  readonly luck: Luck;
  /** The fight's, or under the gauge one that counts its own actions. */
  readonly clock: Clock;
  readonly scene: FightScene;
}

/** One copy of a unit. It is made once for a match, and reset for each fight. */
export class Fighter implements Combatant {
  /** Its place among the fighters of this fight. */
  index = 0;
  /** For the statistics, which would otherwise look theirs up at every hit. */
  ledger: unknown = undefined;
  readonly scene: FightScene;
  /** For what it does by no skill or status, which is to start its passives. */
  readonly context: EffectContext;
  readonly name: string;
  readonly copy: number;
  readonly isSummon: boolean;
  readonly isMortal: Flag;
  readonly luck: Luck;
  readonly clock: Clock;
  readonly unit: Unit;
  readonly skills: readonly SkillState[];
  readonly resources: readonly Pool[];
  /** Of the effects that have an internal cooldown or a number of uses. */
  private readonly usages = listOf<Usage>();
  readonly statuses = listOf<ActiveStatus>();
  /** So many of the first never tick or end, and so need no look when time passes. */
  timeless = 0;
  /** In the order of their effects, so that the same ones always lead to the same profile. */
  readonly modifiers = listOf<Modifier>();
  readonly shields = listOf<Shield>();
  /** Within an instant it may fall below 0, and be healed back. */
  hp = NaN;
  maxHp = NaN;
  /** The part of a coming rise in `maxHp` that brings no HP with it. */
  emptyRise = NaN;
  /** In a trial of sustained damage, it loses no HP. */
  isSpared: Flag = 0;
  isAlive: Flag = 1;
  /** Neither alive nor dead: its wave is still to come, or it is a summon that has gone. */
  isOutside = false;
  /** Whether its death has ended its statuses yet. */
  isCleared = false;
  /** It has just been revived, and `kept`, the permanent statuses that it gave itself, are not yet at work again. */
  isRising = false;
  kept: readonly ActiveStatus[] = NONE;
  /** Of a summon. */
  leavesAt = Infinity;
  /** The `control` of each of its statuses, as bits. */
  controls = 0;
  /** A bit for each trigger that one of its statuses, or someone else's, waits for. */
  triggerMask = 0;
  /** When its last cast lets it go, and the whole wait of which `advance` takes a share. */
  freeAt = NaN;
  wait = NaN;
  isWaiting: Flag = 0;
  /** Its casts so far, but for those that take no turn. */
  actions = 0;
  casting: SkillState | undefined = undefined;
  killer: Fighter | undefined = undefined;
  killedWith: EffectContext | undefined = undefined;
  killingBlow = NaN;
  /** The last cast that hit it, and for how much in all. */
  lastHitBy = -1;
  lastHitFor = NaN;
  profileId = 0;
  private knownProfile: Profile;
  /** By resource: its column `max_` and the name, unless that is blank or 0. */
  private readonly limits: readonly (Evaluate<StatSource> | undefined)[];

  constructor(
    readonly kit: Kit,
    readonly side: Side,
    identity: Identity,
    resources: readonly string[],
  ) {
    const unit = (this.unit = kit.unit);
    ({ name: this.name, copy: this.copy, isSummon: this.isSummon, luck: this.luck, clock: this.clock } = identity);
    this.isMortal = flag(unit.isMortal);
    this.knownProfile = unit.profile;
    this.scene = identity.scene;
    this.context = new Context(this.scene, this, NO_SOURCE);
    this.skills = listOf(kit.skills.map((skill) => new SkillState(skill, this)));
    this.resources = resources.map(
      (name, index) => side.pools[index] ?? new Pool(Number(unit.named(name)(unit.profile)) || 0),
    );
    this.limits = resources.map((name) =>
      capsOf(name)
        .map((cap) => unit.named(cap))
        .find((most) => Number(most(unit.profile))),
    );
  }

  get profile(): Profile {
    return this.profileId !== 0 ? this.knownProfile : this.findProfile();
  }

  /** A summon that cannot die would otherwise make every defeat a draw. */
  get upholdsTeam(): boolean {
    return this.isMortal === 1 || !this.isSummon;
  }

  get isStanding(): boolean {
    return this.isAlive === 1 && this.hp > 0;
  }

  get isDead(): boolean {
    return !this.isAlive && !this.isOutside;
  }

  get hpShown(): number {
    return this.isMortal && this.hp > 0 ? this.hp : 0;
  }

  get hpShare(): number {
    return this.hp >= this.maxHp ? 1 : this.hp > 0 ? this.hp / this.maxHp : 0;
  }

  get shieldLeft(): number {
    return this.shields.reduce((sum, { left }) => sum + left, 0);
  }

  get statedMaxHp(): number {
    return this.isMortal ? Math.max(this.profile.stat(HP_STAT), HP.min) : Infinity;
  }

  /** `overheard` are the triggers that someone else may wait for. */
  reset(overheard: number): void {
    const { skills, resources, usages } = this;
    this.luck.critCounts.reset();
    empty(this.statuses);
    empty(this.modifiers);
    empty(this.shields);
    this.knownProfile = this.unit.profile;
    this.profileId = this.knownProfile.id;
    if (this.unit.rollsHp) this.rollHp();
    this.hp = this.maxHp = this.statedMaxHp;
    this.isOutside = this.isSummon || this.unit.row.wave > this.side.firstWave;
    this.isAlive = flag(!this.isOutside);
    this.isRising = this.isCleared = false;
    this.leavesAt = Infinity;
    this.triggerMask = overheard;
    this.freeAt = this.wait = this.emptyRise = this.actions = 0;
    this.controls = this.timeless = 0;
    this.casting = this.killer = this.killedWith = undefined;
    for (let index = 0; index < usages.length; index++) (usages[index] as Usage).reset();
    for (let index = 0; index < skills.length; index++) (skills[index] as SkillState).reset();
    for (let index = 0; index < resources.length; index++) {
      const pool = resources[index] as Pool;
      if (this.isSummon && pool === this.side.pools[index]) continue;
      pool.amount = pool.start;
      pool.promised = 0;
    }
  }

  private findProfile(): Profile {
    this.knownProfile = this.unit.profiles.under(this.modifiers);
    this.profileId = this.knownProfile.id;
    return this.knownProfile;
  }

  private rollHp(): void {
    const amount = this.unit.profile.offMean(HP_STAT, this);
    if (amount !== 0) this.modifiers.push(Object.assign(new Modifier(this, undefined, undefined), { amount }));
    this.statsChanged();
  }

  statsChanged(): void {
    this.profileId = 0;
  }

  /** With its `most` up to date. */
  poolOf(resource: number): Pool {
    const pool = this.resources[resource] as Pool;
    if (pool.mostIsFor !== this.profileId) this.limit(pool, resource);
    return pool;
  }

  /** Without a stated most, mana is held to its stat, unless that is 0. */
  private limit(pool: Pool, resource: number): void {
    const { profile } = this;
    const stated = this.limits[resource];
    pool.most = stated ? Number(stated(profile)) : (resource === 0 && profile.stat(MANA_STAT)) || pool.teamsMost;
    pool.mostIsFor = profile.id;
  }

  usageOf({ index: effect }: Effect): Usage {
    const { usages } = this;
    for (let index = 0; index < usages.length; index++) {
      if ((usages[index] as Usage).effect === effect) return usages[index] as Usage;
    }
    return usages[usages.push(new Usage(effect)) - 1] as Usage;
  }

  roll(dice: Picker): number {
    return this.luck.dice.pick(dice);
  }

  stacksOf(status: Row): number {
    let stacks = 0;
    for (let index = 0; index < this.statuses.length; index++) {
      const active = this.statuses[index] as ActiveStatus;
      if (active.status.row === status) stacks += active.stacks;
    }
    return stacks;
  }

  remainsOf(status: Row): number {
    let expiry = 0;
    for (let index = 0; index < this.statuses.length; index++) {
      const active = this.statuses[index] as ActiveStatus;
      if (active.status.row === status && active.expiry > expiry) expiry = active.expiry;
    }
    return this.clock.until(expiry);
  }

  skillOf(skill: Row): SkillState | undefined {
    for (const each of this.skills) if (each.skill.row === skill) return each;
    return undefined;
  }

  chargesOf(skill: Row, context: FormulaContext): number {
    const own = this.skillOf(skill);
    if (!own || own.readyAt > this.clock.due) return 0;
    return Math.max(1, Math.round(own.skill.price.charges.at(context)) - own.chargesMissing);
  }

  cooldownOf(skill: Row): number {
    return this.clock.until(this.skillOf(skill)?.readyAt ?? 0);
  }
}
