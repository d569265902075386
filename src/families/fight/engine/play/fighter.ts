import { HP } from "../../../../core/fields/combat";
import type { Evaluate } from "../../../../core/formula/interpret";
import { nameKey } from "../../../../core/names";
import type { Picker } from "../../../../core/random/picker";
import { MANA } from "../fields";
import type { Combatant } from "../rules/names";
import type { Credited, Effect, Kit, Skill, Status } from "../rules/records";
import type { Row } from "../rules/row";
import { HP_STAT, statIndex, type Profile, type StatChange, type StatSource } from "../rules/stats";
import type { Unit } from "../rules/unit";
import { Luck, type Chance } from "./luck";

const MANA_STAT = statIndex(MANA);

/** A team as it stands. The lists are replaced rather than changed. */
export class Side {
  /** The living. Until the deaths of an instant, they include those who have fallen to 0 HP in it. */
  members: readonly Fighter[] = [];
  /** Those who can be chosen as targets, since they are above 0 HP. */
  allies: readonly Fighter[] = [];
  enemies: readonly Fighter[] = [];
  /** Standing or not. */
  everyEnemy: readonly Fighter[] = [];
  /** Its place in the ring of a free-for-all, and otherwise 0. */
  seat = 0;
  /** The last that has entered. */
  wave = 1;
  /** All of its units, of every wave. */
  roster: readonly Fighter[] = [];

  /** Of all the HP that its units can have. Those of a wave still to come have all of theirs. */
  get hpLeft(): number {
    let left = 0;
    let most = 0;
    for (const fighter of this.roster) {
      if (!fighter.unit.isMortal) continue;
      left += fighter.hpShown;
      most += fighter.maxHp;
    }
    return most > 0 ? left / most : 1;
  }
}

/** One caster's status on one holder. */
export interface ActiveStatus {
  readonly status: Status;
  readonly holder: Fighter;
  readonly caster: Fighter;
  /** The status's own, kept here because every trigger looks at it. */
  readonly triggerMask: number;
  readonly start: number;
  readonly interval: number;
  readonly modifiers: Modifier[];
  /** The caster's stats, and the damage of the hit, when it was last applied. */
  snapshot: Profile;
  damage: number;
  stacks: number;
  ticks: number;
  tickAt: number;
  expiry: number;
  hasEnded: boolean;
  /** The holder's profile for which the next tick would only repeat the last, and the amount of that. */
  repeatsFor: Profile | undefined;
  repeated: number;
  /** In turns: whether the holder had had its action in the turn in which this was applied. */
  cameAfterAction: boolean;
}

/** Without `active`, a modifier or a shield lasts the fight. */
export class Modifier implements StatChange {
  amount = 0;
  stacks = 1;
  /** Of one that switches the most HP up and down: the HP that its falls have left with the unit. */
  hpLeftBehind = 0;
  readonly stat: number;
  readonly mode: StatChange["mode"];

  /** Without an effect, it is what the dice in `hp` have rolled. */
  constructor(
    readonly on: Fighter,
    readonly effect: Effect | undefined,
    readonly active: ActiveStatus | undefined,
  ) {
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

/** What a cast takes. */
export type Price = Readonly<Record<keyof Skill["price"], number>>;

/** A skill in one fighter's hands. */
export class SkillState {
  readyAt = 0;
  /** Casts so far, for the magazine. */
  fired = 0;
  startedAt = 0;
  price: Price = { cost: NaN, cast: NaN, interval: NaN, cooldown: NaN, hits: 0, magazine: 0, reload: NaN };
  /** The stats for which the price holds. */
  pricedFor: Profile | undefined = undefined;
  readonly prices = new WeakMap<Profile, Price>();

  constructor(
    readonly skill: Skill,
    public target: Fighter,
  ) {}

  /** Silence leaves a unit what is free and has no cooldown: its plain attack. */
  get canBeSilenced(): boolean {
    return this.price.cost > 0 || this.price.cooldown > 0;
  }
}

/** One copy of a unit. It is made once for a match, and reset for each fight. */
export class Fighter implements Combatant {
  readonly unit: Unit;
  readonly skills: readonly SkillState[];
  readonly resources: number[];
  /** By effect: when its internal cooldown ends. */
  readonly procsAt: number[] = [];
  statuses: ActiveStatus[] = [];
  /** In the order of their effects, so that the same ones always lead to the same profile. */
  modifiers: Modifier[] = [];
  shields: Shield[] = [];
  /** Within an instant it may fall below 0, and be healed back. */
  hp = 0;
  maxHp = 0;
  /** The part of a coming rise in `maxHp` that brings no HP with it. */
  emptyRise = 0;
  isAlive = true;
  stuns = 0;
  silences = 0;
  /** A bit for each trigger that one of its statuses waits for. */
  triggerMask = 0;
  /** When its last cast lets it go. */
  freeAt = 0;
  casting: SkillState | undefined = undefined;
  killer: Fighter | undefined = undefined;
  killedWith: Skill | undefined = undefined;
  killingBlow = NaN;
  /** The last cast that hit it, and for how much in all. */
  lastHitBy = -1;
  lastHitFor = NaN;
  private knownProfile: Profile | undefined = undefined;
  /** By resource: its column, and its column `max_` and the name, unless that is blank or 0. */
  private readonly starts: readonly number[];
  private readonly limits: readonly (Evaluate<StatSource> | undefined)[];

  constructor(
    readonly index: number,
    readonly name: string,
    readonly kit: Kit,
    readonly side: Side,
    readonly luck: Luck,
    resources: readonly string[],
  ) {
    const unit = (this.unit = kit.unit);
    this.skills = kit.skills.map((skill) => new SkillState(skill, this));
    this.starts = resources.map((resource) => Number(unit.named(resource)(unit.profile)) || 0);
    this.limits = resources
      .map((name) => unit.named(`max_${name}`))
      .map((most) => (Number(most(unit.profile)) ? most : undefined));
    this.resources = resources.map(() => NaN);
  }

  get profile(): Profile {
    return (this.knownProfile ??= this.unit.profiles.under(this.modifiers));
  }

  /** Whether its wave is still to come. */
  get isInReserve(): boolean {
    return this.unit.row.wave > this.side.wave;
  }

  get isStanding(): boolean {
    return this.isAlive && this.hp > 0;
  }

  get hpShown(): number {
    return this.unit.isMortal && this.hp > 0 ? this.hp : 0;
  }

  get hpShare(): number {
    return this.hp >= this.maxHp ? 1 : this.hp > 0 ? this.hp / this.maxHp : 0;
  }

  get shieldLeft(): number {
    return this.shields.reduce((sum, { left }) => sum + left, 0);
  }

  get statedMaxHp(): number {
    return this.unit.isMortal ? Math.max(this.profile.stat(HP_STAT), HP.min) : Infinity;
  }

  reset(): void {
    this.luck.critCounts.reset();
    this.statuses = [];
    this.modifiers = [];
    if (this.shields.length > 0) this.shields = [];
    const amount = this.unit.profile.offMean(HP_STAT, this);
    if (amount !== 0) this.modifiers.push(Object.assign(new Modifier(this, undefined, undefined), { amount }));
    this.statsChanged();
    this.hp = this.maxHp = this.statedMaxHp;
    this.isAlive = this.unit.row.wave === this.side.wave;
    this.stuns = this.silences = this.triggerMask = this.freeAt = this.emptyRise = 0;
    this.casting = this.killer = this.killedWith = undefined;
    for (let index = 0; index < this.procsAt.length; index++) this.procsAt[index] = 0;
    for (let index = 0; index < this.starts.length; index++) this.resources[index] = this.starts[index] ?? 0;
    for (const skill of this.skills) skill.readyAt = skill.fired = 0;
  }

  statsChanged(): void {
    this.knownProfile = undefined;
  }

  /** Without a stated most, mana is held to its stat, unless that is 0. */
  mostOf(resource: number): number {
    const limit = this.limits[resource];
    return limit ? Number(limit(this.profile)) : (resource === 0 && this.profile.stat(MANA_STAT)) || Infinity;
  }

  roll(dice: Picker): number {
    return this.luck.dice.pick(dice);
  }

  stacksOf(status: Row): number {
    let stacks = 0;
    for (const active of this.statuses) if (active.status.row === status) stacks += active.stacks;
    return stacks;
  }

  expiryOf(status: Row): number {
    let expiry = 0;
    for (const active of this.statuses) if (active.status.row === status) expiry = Math.max(expiry, active.expiry);
    return expiry;
  }

  readyAtOf(skill: Row): number {
    for (const each of this.skills) if (each.skill.row === skill) return each.readyAt;
    return 0;
  }
}

/** Copies of a unit, and the same unit in two teams, are told apart by a number. */
export function createFighters(kits: readonly Kit[], resources: readonly string[], chance: Chance): Fighter[] {
  const [fighters, sides, copiesSoFar]: [Fighter[], Side[], Map<Row, number>] = [[], [], new Map<Row, number>()];
  for (const kit of kits) {
    const { row, team, copies } = kit.unit;
    const isAlone = copies === 1 && kits.filter(({ unit }) => unit.row === row).length === 1;
    for (let left = copies; left > 0; left--) {
      const copy = (copiesSoFar.get(row) ?? 0) + 1;
      const [name, luck] = [isAlone ? row.id : `${row.id}#${copy}`, new Luck(chance, `${nameKey(row.id)}#${copy}`)];
      copiesSoFar.set(row, copy);
      fighters.push(new Fighter(fighters.length, name, kit, (sides[team] ??= new Side()), luck, resources));
    }
  }
  return fighters;
}

/** Keeps the order, and unlike `splice` allocates nothing. */
export function remove<Item>(items: Item[], item: Item): void {
  let index = items.indexOf(item);
  if (index < 0) return;
  for (; index < items.length - 1; index++) items[index] = items[index + 1] as Item;
  items.pop();
}
