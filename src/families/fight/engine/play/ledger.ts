import { OUTCOME } from "../rules/hit-rule";
import type { Credited, Effect, Kit, Skill, Status, Triggers } from "../rules/records";
import type { Clock } from "./clock";
import type { FightListener, Impact, Obstacle } from "./events";
import type { ActiveStatus, Fighter, Shield, SkillState } from "./fighter";

/** What one skill, status or passive of one unit has done. */
export class AccountFigures {
  /** Casts of a skill, applications of a status, or procs of a passive. */
  casts = 0;
  hits = 0;
  crits = 0;
  ticks = 0;
  damage = 0;
  overkill = 0;
  healing = 0;
  overheal = 0;
  shielded = 0;
  /** Shields that absorbed nothing. */
  unspent = 0;
  uptime = 0;
  /** How often each of these stopped a skill. */
  lackedCost = 0;
  failedWhen = 0;
  silenced = 0;
  interrupted = 0;
}

export const ACCOUNT_FIGURES = Object.keys(new AccountFigures()) as (keyof AccountFigures)[];

/** The figures, summed over fights. */
class Account extends AccountFigures {
  /** How many units have the status now, and since when any has. */
  holders = 0;
  heldSince = 0;

  constructor(readonly source: Credited) {
    super();
  }
}

function statusesIn(effects: readonly Effect[], triggers: Triggers): Status[] {
  return [...effects, ...triggers.byTrigger.flat()].flatMap(({ kind, status }) => (kind === "status" && status) || []);
}

/** The accounts of a row of Units, which its copies share. */
export class Ledger {
  readonly accounts: Account[] = [];
  /** In the fight under way. `survival` is the share of its copies left alive. */
  damage = 0;
  taken = 0;
  healing = 0;
  overkill = 0;
  survival = 0;
  private readonly byIndex: (Account | undefined)[] = [];

  /** Every account that the kit can lead to is opened at once, so that what never happens is reported too. */
  constructor(readonly kit: Kit) {
    for (const skill of kit.skills) this.of(skill);
    for (const { dot, onEachTarget, onceACast, triggers } of kit.skills) {
      this.openStatuses([...(dot ? [dot.status] : []), ...statusesIn([...onEachTarget, ...onceACast], triggers)]);
    }
    this.openStatuses([...kit.passives]);
  }

  of(source: Credited): Account {
    return this.byIndex[source.index] ?? this.open(source);
  }

  private open(source: Credited): Account {
    const account = new Account(source);
    this.accounts.push(account);
    while (this.byIndex.length <= source.index) this.byIndex.push(undefined);
    return (this.byIndex[source.index] = account);
  }

  private openStatuses(waiting: Status[]): void {
    for (const status of waiting) {
      if (this.byIndex[status.index]) continue;
      this.open(status);
      waiting.push(...statusesIn([], status.triggers));
    }
  }
}

/** Collects the statistics of a match. */
export class Ledgers implements FightListener {
  /** In the order of the kits. */
  readonly all: readonly Ledger[];
  private readonly byFighter: readonly Ledger[];

  constructor(
    kits: readonly Kit[],
    private readonly clock: Clock,
  ) {
    this.all = kits.map((kit) => new Ledger(kit));
    this.byFighter = this.all.flatMap((ledger) => Array<Ledger>(ledger.kit.unit.copies).fill(ledger));
  }

  clear(): void {
    for (const { accounts } of this.all) {
      for (const account of accounts) Object.assign(account, new AccountFigures(), { holders: 0 });
    }
  }

  started(): void {
    for (const ledger of this.all)
      ledger.damage = ledger.taken = ledger.healing = ledger.overkill = ledger.survival = 0;
  }

  ended(fighters: readonly Fighter[]): void {
    for (const fighter of fighters) {
      for (const active of fighter.statuses) this.statusEnded(active);
      for (const shield of fighter.shields) this.shieldLost(shield);
      if (fighter.isAlive || fighter.isInReserve) this.of(fighter).survival++;
    }
    for (const ledger of this.all) ledger.survival /= ledger.kit.unit.copies;
  }

  passedOver(fighter: Fighter, skill: Skill, obstacle: Obstacle): void {
    const account = this.of(fighter).of(skill);
    if (obstacle === "failedWhen") account.failedWhen++;
    else if (obstacle === "lackedCost") account.lackedCost++;
    else account.silenced++;
  }

  cast(fighter: Fighter, { skill }: SkillState): void {
    this.of(fighter).of(skill).casts++;
  }

  interrupted(fighter: Fighter, skill: Skill): void {
    this.of(fighter).of(skill).interrupted++;
  }

  fired({ caster, status }: ActiveStatus): void {
    if (status.kind === "passive") this.of(caster).of(status).casts++;
  }

  damaged({ caster, target, source, outcome }: Impact, _: number, overkill: number, dealt: number): void {
    const ledger = this.of(caster);
    const account = ledger.of(source);
    account.hits++;
    if (outcome === OUTCOME.crit) account.crits++;
    account.damage += dealt;
    ledger.damage += dealt;
    this.of(target).taken += dealt;
    if (overkill === 0) return;
    account.overkill += overkill;
    ledger.overkill += overkill;
  }

  healed({ caster, source, amount }: Impact, waste: number): void {
    const ledger = this.of(caster);
    const account = ledger.of(source);
    account.healing += amount - waste;
    account.overheal += waste;
    ledger.healing += amount - waste;
  }

  absorbed({ caster, source }: Shield, amount: number): void {
    this.of(caster).of(source).shielded += amount;
  }

  shieldLost({ caster, source, left }: Shield): void {
    this.of(caster).of(source).unspent += left;
  }

  statusBegan({ caster, status }: ActiveStatus): void {
    const account = this.of(caster).of(status);
    if (account.holders++ === 0) account.heldSince = this.clock.now;
  }

  statusApplied({ caster, status }: ActiveStatus): void {
    if (status.kind !== "passive") this.of(caster).of(status).casts++;
  }

  ticked({ caster, status }: ActiveStatus): void {
    this.of(caster).of(status).ticks++;
  }

  statusEnded({ caster, status }: ActiveStatus): void {
    const account = this.of(caster).of(status);
    if (--account.holders === 0) account.uptime += this.clock.now - account.heldSince;
  }

  private of({ index }: Fighter): Ledger {
    return this.byFighter[index] as Ledger;
  }
}
