import { OUTCOME } from "../rules/hit-rule";
import type { Credited, Effect, Kit, Skill, Status } from "../rules/records";
import type { Clock } from "./clock";
import type { FightListener, Impact, Obstacle } from "./events";
import type { ActiveStatus, EffectContext, Fighter, Shield, SkillState } from "./fighter";

/** What one skill, status or passive of one unit has done. */
export class AccountFigures {
  /** Casts of a skill, applications of a status, or procs of a passive. */
  casts = 0;
  hits = 0;
  crits = 0;
  ticks = 0;
  damage = NaN;
  overkill = NaN;
  healing = NaN;
  overheal = NaN;
  shielded = NaN;
  /** Shields that absorbed nothing. */
  unspent = NaN;
  uptime = NaN;
  /** How often each of these stopped a skill. */
  lackedCost = 0;
  failedWhen = 0;
  failedChance = 0;
  lackedTarget = 0;
  silenced = 0;
  stunned = 0;
  interrupted = 0;
  /** How often an effect put a skill off, or a status met immunity. */
  delayed = 0;
  resisted = 0;

  /** A field that began as a whole number would cost the engine all its optimised code at the first fraction. */
  constructor() {
    this.damage = this.overkill = this.healing = this.overheal = this.shielded = this.unspent = this.uptime = 0;
  }
}

export const ACCOUNT_FIGURES = Object.keys(new AccountFigures()) as (keyof AccountFigures)[];

/** The figures, summed over fights. */
class Account extends AccountFigures {
  /** How many units have the status now, and since when any has. */
  holders = 0;
  heldSince = NaN;

  constructor(
    readonly source: Credited,
    readonly ledger: Ledger,
  ) {
    super();
  }
}

/** The effects that a skill, status or passive has. */
function effectsOf(source: Skill | Status): Effect[] {
  return [
    ...("aim" in source ? [...source.onEachTarget, ...source.onceACast] : []),
    ...source.triggers.byTrigger.flat(),
  ];
}

/** The accounts of a row of Units, which its copies share. */
export class Ledger {
  readonly accounts: Account[] = [];
  /** In the fight under way. `survival` is the share of its copies left alive. */
  damage = NaN;
  taken = NaN;
  healing = NaN;
  overkill = NaN;
  survival = NaN;
  summoned = 0;
  /** Over all fights. */
  everSummoned = 0;
  /** How many of the accounts were opened at once. Only a status that another unit applied can lead to more. */
  readonly foreseen: number;
  private readonly byIndex: (Account | undefined)[] = [];

  /** Every account that the kit can lead to is opened at once, so that what never happens is reported too. */
  constructor(readonly kit: Kit) {
    for (const skill of kit.skills) this.of(skill);
    for (const skill of kit.skills) this.openAll(this.ledTo(skill));
    this.openAll([...kit.passives]);
    this.foreseen = this.accounts.length;
  }

  of(source: Credited): Account {
    const account = this.byIndex[source.index];
    return account === undefined ? this.open(source) : account;
  }

  private open(source: Credited): Account {
    const account = new Account(source, this);
    this.accounts.push(account);
    while (this.byIndex.length <= source.index) this.byIndex.push(undefined);
    return (this.byIndex[source.index] = account);
  }

  private ledTo(source: Skill | Status): (Skill | Status)[] {
    const isCastByIt = source.kind !== "status";
    const led = effectsOf(source).flatMap<Skill | Status>(({ kind, status, skills, amount }) => {
      if (kind === "cast") return isCastByIt ? skills.map((row) => this.kit.skillOf(row)) : [];
      return kind === "status" && status && !((amount.constant ?? 0) < 0) ? status : [];
    });
    return "dot" in source && source.dot ? [source.dot.status, ...led] : led;
  }

  private openAll(waiting: (Skill | Status)[]): void {
    for (const source of waiting) {
      if (this.byIndex[source.index]) continue;
      this.open(source);
      waiting.push(...this.ledTo(source));
    }
  }
}

/** Collects the statistics of a match. */
export class Ledgers implements FightListener {
  /** In the order of the kits. */
  readonly all: readonly Ledger[];

  constructor(
    kits: readonly Kit[],
    private readonly clock: Clock,
  ) {
    this.all = kits.map((kit) => new Ledger(kit));
  }

  clear(): void {
    for (const ledger of this.all) {
      ledger.everSummoned = 0;
      for (const account of ledger.accounts) Object.assign(account, new AccountFigures(), { holders: 0 });
    }
  }

  started(): void {
    for (const ledger of this.all)
      ledger.damage = ledger.taken = ledger.healing = ledger.overkill = ledger.survival = ledger.summoned = 0;
  }

  ended(fighters: readonly Fighter[]): void {
    for (const fighter of fighters) {
      for (const active of fighter.statuses) this.statusEnded(active);
      for (const shield of fighter.shields) this.shieldLost(shield);
      if (fighter.isAlive || (fighter.isOutside && !fighter.isSummon)) this.of(fighter).survival++;
    }
    for (const ledger of this.all) ledger.survival /= ledger.kit.unit.copies + ledger.summoned || 1;
  }

  entered(fighter: Fighter): void {
    if (!fighter.isSummon) return;
    this.of(fighter).summoned++;
    this.of(fighter).everSummoned++;
  }

  /** It has outlived its time. */
  left(fighter: Fighter): void {
    this.of(fighter).survival++;
  }

  revived(impact: Impact, waste: number): void {
    this.healed(impact, waste);
  }

  passedOver(own: SkillState, obstacle: Obstacle): void {
    const account = this.ofWork(own.context);
    // The two that come at nearly every choice are spelt out, since a computed key is slow.
    if (obstacle === "failedWhen") account.failedWhen++;
    else if (obstacle === "lackedCost") account.lackedCost++;
    else account[obstacle]++;
  }

  cast(own: SkillState): void {
    this.ofWork(own.context).casts++;
  }

  interrupted({ caster, skill }: SkillState): void {
    this.of(caster).of(skill).interrupted++;
  }

  cooldownChanged(_: Impact, { caster, skill }: SkillState, change: number): void {
    if (change > 0) this.of(caster).of(skill).delayed++;
  }

  fired(active: ActiveStatus): void {
    if (active.status.kind === "passive") this.ofWork(active.context).casts++;
  }

  damaged({ by, target, outcome, overkill, dealt }: Impact): void {
    const account = this.ofWork(by);
    const { ledger } = account;
    account.hits++;
    // Without a branch, which the luck would make the processor guess wrong.
    account.crits += +(outcome === OUTCOME.crit);
    account.damage += dealt;
    ledger.damage += dealt;
    this.of(target).taken += dealt;
    if (overkill === 0) return;
    account.overkill += overkill;
    ledger.overkill += overkill;
  }

  healed({ by, amount }: Impact, waste: number): void {
    const account = this.ofWork(by);
    account.healing += amount - waste;
    account.overheal += waste;
    account.ledger.healing += amount - waste;
  }

  absorbed({ caster, source }: Shield, amount: number): void {
    this.of(caster).of(source).shielded += amount;
  }

  shieldLost({ caster, source, left }: Shield): void {
    this.of(caster).of(source).unspent += left;
  }

  statusBegan(active: ActiveStatus): void {
    const account = this.ofWork(active.context);
    if (account.holders++ === 0) account.heldSince = this.clock.now;
  }

  statusApplied(active: ActiveStatus): void {
    if (active.status.kind !== "passive") this.ofWork(active.context).casts++;
  }

  resisted({ caster, status }: Impact): void {
    if (status) this.of(caster).of(status).resisted++;
  }

  ticked(active: ActiveStatus): void {
    this.ofWork(active.context).ticks++;
  }

  statusEnded(active: ActiveStatus): void {
    const account = this.ofWork(active.context);
    if (--account.holders === 0) account.uptime += this.clock.now - account.heldSince;
  }

  private ofWork(context: EffectContext): Account {
    return context.account !== undefined ? (context.account as Account) : this.findAccount(context);
  }

  private findAccount(context: EffectContext): Account {
    return (context.account = this.of(context.caster).of(context.source));
  }

  private of(fighter: Fighter): Ledger {
    if (fighter.ledger === undefined) fighter.ledger = this.all[fighter.kit.index];
    return fighter.ledger as Ledger;
  }
}
