import type { Quota } from "./model";

const soonestFirst = (guarantees: readonly Quota[]): Quota[] => [...guarantees].sort((a, b) => a.count - b.count);

/**
 * How many of the tightest guarantees get a slot of their own. The rest share the other slots, which is safe when
 * each can wait for all of them to be served in turn. `undefined` if no such split exists.
 */
function withOwnSlots(sorted: readonly Quota[], slots: number): number | undefined {
  if (sorted.length <= slots) return sorted.length;
  for (let own = 0; own < slots; own++) {
    if ((sorted[own]?.count ?? 0) * (slots - own) >= sorted.length - own) return own;
  }
  return undefined;
}

export function canBeKept(guarantees: readonly Quota[], slots: number): boolean {
  return withOwnSlots(soonestFirst(guarantees), slots) !== undefined;
}

interface Timer extends Quota {
  readonly rank: number;
  /** Offers that may still go without it. */
  slack: number;
}

/** Says which guarantees an offer must serve. One is served early if too many would otherwise fall due together. */
export class Timers {
  /** Labels, for the coming offer. There are never more than it has slots. */
  readonly due: number[] = [];
  private readonly all: readonly Timer[];
  private readonly own: readonly Timer[];
  private readonly sharing: Timer[];
  private readonly sharedSlots: number;

  constructor(guarantees: readonly Quota[], slots: number) {
    this.all = soonestFirst(guarantees).map((guarantee, rank) => ({ ...guarantee, rank, slack: 0 }));
    const own = withOwnSlots(this.all, slots) ?? 0;
    this.own = this.all.slice(0, own);
    this.sharing = this.all.slice(own);
    this.sharedSlots = slots - own;
  }

  reset(): void {
    for (const timer of this.all) timer.slack = timer.count - 1;
    this.findDue();
  }

  /** One that was due starts afresh even if nothing of it could be offered. */
  advance(offered: { holdsLabel(label: number): boolean }): void {
    if (this.all.length === 0) return;
    for (const timer of this.all) {
      const isServed = this.due.includes(timer.label) || offered.holdsLabel(timer.label);
      timer.slack = isServed ? timer.count - 1 : timer.slack - 1;
    }
    this.findDue();
  }

  private findDue(): void {
    const { due, sharing } = this;
    while (due.length > 0) due.pop();
    for (const { label, slack } of this.own) if (slack === 0) due.push(label);
    if (sharing.length === 0) return;
    sharing.sort((a, b) => a.slack - b.slack || a.rank - b.rank);
    const needed = sharing.reduce((most, { slack }, index) => Math.max(most, index + 1 - slack * this.sharedSlots), 0);
    for (const { label } of sharing.slice(0, needed)) due.push(label);
  }
}
