import { HP } from "../../../../core/fields/combat";
import type { Evaluate } from "../../../../core/formula/interpret";
import { MANA } from "../fields";
import type { Effect, Skill, Status } from "../rules/records";
import type { Row } from "../rules/row";
import { HP_STAT, statIndex, type Profile, type StatChange, type StatSource } from "../rules/stats";
import type { Unit } from "../rules/unit";
import type { Account, Ledger } from "./ledger";
import type { Luck } from "./luck";
import { Move } from "./move";

const MANA_STAT = statIndex(MANA);

/** A team as it stands. The lists are replaced rather than changed. */
export interface Side {
  /** The living. Until the deaths of an instant, they include those who have fallen to 0 HP in it. */
  members: readonly Fighter[];
  /** Those who can be chosen as targets, since they are above 0 HP. */
  allies: readonly Fighter[];
  enemies: readonly Fighter[];
  /** Standing or not. */
  everyEnemy: readonly Fighter[];
  /** Its place in the ring of a free-for-all, and otherwise 0. */
  seat: number;
}

/** One caster's status on one holder. */
export interface Held {
  readonly status: Status;
  readonly holder: Fighter;
  readonly caster: Fighter;
  readonly account: Account;
  /** The status's own, kept here because every cue looks at it. */
  readonly triggerMask: number;
  readonly start: number;
  readonly interval: number;
  readonly modifiers: Modifier[];
  snapshot: Profile;
  /** Of the hit that last applied it. */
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

/** Without `held`, a modifier or a shield lasts the fight. */
export interface Modifier extends StatChange {
  readonly effect: Effect | undefined;
  readonly on: Fighter;
  readonly held: Held | undefined;
  amount: number;
  stacks: number;
  /** Of one that switches the most HP up and down: the HP that its falls have left with the unit. */
  hpLeftBehind: number;
}

interface Shield {
  readonly effect: Effect;
  readonly account: Account;
  readonly held: Held | undefined;
  left: number;
}

export interface ResourceRange {
  readonly start: number;
  /** 0 if none is stated. */
  readonly most: Evaluate<StatSource>;
}

/** One copy of a unit. It is made once for a match, and reset for each fight. */
export class Fighter {
  readonly unit: Unit;
  readonly moves: readonly Move[];
  readonly resources: number[];
  /** By effect: when its internal cooldown ends. */
  readonly procsAt: number[] = [];
  held: Held[] = [];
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
  /** A bit for each trigger that something it holds waits for. */
  triggerMask = 0;

  /** When its last cast lets it go. */
  freeAt = 0;
  casting: Move | undefined = undefined;
  killer: Fighter | undefined = undefined;
  killedWith: Skill | undefined = undefined;
  killingBlow = 0;
  /** The last cast that hit it, and for how much in all. */
  lastHitBy = -1;
  lastHitFor = 0;
  private knownProfile: Profile | undefined = undefined;

  constructor(
    readonly index: number,
    readonly name: string,
    readonly ledger: Ledger,
    readonly side: Side,
    readonly luck: Luck,
    private readonly ranges: readonly ResourceRange[],
  ) {
    this.unit = ledger.kit.unit;
    this.moves = ledger.kit.skills.map((skill) => new Move(skill, ledger.of(skill), this));
    this.resources = ranges.map(() => NaN);
  }

  get profile(): Profile {
    return (this.knownProfile ??= this.unit.profiles.under(this.modifiers));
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
    return this.unit.isMortal ? Math.max(this.profile.values[HP_STAT] ?? 0, HP.min) : Infinity;
  }

  reset(): void {
    this.luck.reset();
    this.held = [];
    this.modifiers = [];
    if (this.shields.length > 0) this.shields = [];
    if (this.unit.profile.bases[HP_STAT]?.dice) {
      const amount = this.rollStat(HP_STAT, this.unit.profile);
      this.modifiers.push({
        stat: HP_STAT,
        mode: "flat",
        amount,
        stacks: 1,
        effect: undefined,
        on: this,
        held: undefined,
        hpLeftBehind: 0,
      });
    }
    this.statsChanged();
    this.hp = this.maxHp = this.statedMaxHp;
    this.isAlive = true;
    this.stuns = this.silences = this.triggerMask = this.freeAt = this.emptyRise = 0;
    this.casting = this.killer = this.killedWith = undefined;
    for (let index = 0; index < this.procsAt.length; index++) this.procsAt[index] = 0;
    for (let index = 0; index < this.ranges.length; index++) this.resources[index] = this.ranges[index]?.start ?? 0;
    for (const move of this.moves) move.reset();
  }

  statsChanged(): void {
    this.knownProfile = undefined;
  }

  /** Without a stated most, mana is held to its stat, unless that is 0. */
  mostOf(resource: number): number {
    const { profile, unit } = this;
    const most = this.ranges[resource]?.most;
    if (most?.(unit.profile)) return Number(most(profile));
    return Number(most?.(profile)) || (resource === 0 && profile.values[MANA_STAT]) || Infinity;
  }

  /** How far from their mean the dice in a stat's cell fall. */
  rollStat(stat: number, profile: Profile): number {
    const dice = profile.bases[stat]?.dice;
    return dice?.offsets[this.luck.dice.pick(dice.picker)] ?? 0;
  }

  stacksOf(status: Row): number {
    let stacks = 0;
    for (let index = 0; index < this.held.length; index++) {
      const held = this.held[index] as Held;
      if (held.status.row === status) stacks += held.stacks;
    }
    return stacks;
  }

  expiryOf(status: Row): number {
    let expiry = 0;
    for (const held of this.held) if (held.status.row === status && held.expiry > expiry) expiry = held.expiry;
    return expiry;
  }

  readyAtOf(skill: Row): number {
    for (const move of this.moves) if (move.skill.row === skill) return move.readyAt;
    return 0;
  }
}
