import type { Credited, Effect, Status, Triggers } from "../rules/records";
import type { Kit } from "../rules/rulebook";

export const ACCOUNT_FIGURES = [
  "casts",
  "hits",
  "crits",
  "ticks",
  "damage",
  "overkill",
  "healing",
  "overheal",
  "shielded",
  "unspent",
  "uptime",
  "lackedCost",
  "failedWhen",
  "silenced",
  "interrupted",
] as const;
export type AccountFigures = Record<(typeof ACCOUNT_FIGURES)[number], number>;

/** What one skill, status or passive of one unit has done, summed over fights. */
export class Account implements AccountFigures {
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

  /** How many units have the status now, and since when any has. */
  holders = 0;
  heldSince = 0;

  constructor(readonly credited: Credited) {}
}

/** The accounts of a row of Units, which its copies share. */
export class Ledger {
  readonly accounts: Account[] = [];
  /** In the fight under way. */
  damage = 0;
  taken = 0;
  healing = 0;
  overkill = 0;
  survivors = 0;
  private readonly byIndex: (Account | undefined)[] = [];

  /** Every account that the kit can lead to is opened at once, so that what never happens is reported too. */
  constructor(readonly kit: Kit) {
    for (const skill of kit.skills) this.of(skill);
    for (const { dot, onEachTarget, onceACast, triggers } of kit.skills) {
      this.openStatuses([...(dot ? [dot.status] : []), ...statusesIn([...onEachTarget, ...onceACast], triggers)]);
    }
    this.openStatuses([...kit.passives]);
  }

  of(credited: Credited): Account {
    return this.byIndex[credited.index] ?? this.open(credited);
  }

  startFight(): void {
    this.damage = this.taken = this.healing = this.overkill = this.survivors = 0;
  }

  clear(): void {
    for (const account of this.accounts) for (const figure of ACCOUNT_FIGURES) account[figure] = account.holders = 0;
  }

  private open(credited: Credited): Account {
    const account = new Account(credited);
    this.accounts.push(account);
    while (this.byIndex.length <= credited.index) this.byIndex.push(undefined);
    return (this.byIndex[credited.index] = account);
  }

  private openStatuses(waiting: Status[]): void {
    for (const status of waiting) {
      if (this.byIndex[status.index]) continue;
      this.open(status);
      waiting.push(...statusesIn([], status.triggers));
    }
  }
}

function statusesIn(effects: readonly Effect[], triggers: Triggers): Status[] {
  return [...effects, ...triggers.byTrigger.flat()].flatMap(({ kind, status }) =>
    kind === "status" && status ? status : [],
  );
}
