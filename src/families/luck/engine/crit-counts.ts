import type { Probe } from "../../../core/random/probe";
import { atLeast } from "../../../core/tolerance";
import { createDealer, type Dealer } from "./dealer";
import type { LuckModel } from "./model";

/** A model with a text that equal models share. */
export interface KeyedLuck {
  readonly key: string;
  readonly model: LuckModel;
}

/** A chance that has moved by less than both of these has drifted. A larger move is another skill's, or a buff's. */
const WIDEST_DRIFT = 0.05;
const WIDEST_DRIFT_SHARE = 0.2;
const MOST_IDLE_DEALERS = 256;

function driftBetween(from: LuckModel, to: LuckModel): number {
  const gap = Math.abs(from.p - to.p);
  const widest = Math.min(WIDEST_DRIFT, WIDEST_DRIFT_SHARE * Math.max(from.p, to.p));
  return from.method === to.method && gap > 0 && !atLeast(gap, widest) ? gap : Infinity;
}

/**
 * Deals the crits of one unit, whose chance may change from attack to attack. The streak of failures is the unit's.
 * Chances that are far apart count their attacks and crits apart, or a method that repays a shortfall would pay one
 * skill's crits to another. A chance that drifts takes its counts along, or every attack would be a first one.
 */
export class CritCounts {
  /** Kept from fight to fight, since some take long to make. */
  private readonly dealers = new Map<string, Dealer>();
  /** Those that hold counts of this fight. */
  private readonly counting: Dealer[] = [];
  private streak = 0;
  private luck: KeyedLuck | undefined = undefined;

  reset(): void {
    this.streak = 0;
    while (this.counting.length > 0) this.counting.pop()?.reset();
  }

  /** Says which luck the next attack has. */
  under(luck: KeyedLuck): this {
    this.luck = luck;
    return this;
  }

  /** Whether the next attack crits, given its uniform draw. */
  next(uniform: number, probe?: Probe): boolean {
    const luck = this.luck as KeyedLuck;
    const dealer = this.dealers.get(luck.key) ?? this.newDealer(luck);
    if (dealer.attacks === 0) this.startCounting(dealer);
    dealer.streak = this.streak;
    const isCrit = dealer.next(uniform, probe);
    this.streak = dealer.streak;
    return isCrit;
  }

  private newDealer({ key, model }: KeyedLuck): Dealer {
    const { dealers } = this;
    if (dealers.size > this.counting.length + MOST_IDLE_DEALERS) {
      for (const [idleKey, { attacks }] of dealers) if (attacks === 0) dealers.delete(idleKey);
    }
    const dealer = createDealer(model);
    dealers.set(key, dealer);
    return dealer;
  }

  private startCounting(dealer: Dealer): void {
    const { counting } = this;
    let nearest = counting.length;
    for (let index = 0, least = Infinity; index < counting.length; index++) {
      const drift = driftBetween((counting[index] as Dealer).model, dealer.model);
      if (drift < least) [nearest, least] = [index, drift];
    }
    const earlier = counting[nearest];
    if (earlier) dealer.takeOver(earlier);
    earlier?.reset();
    counting[nearest] = dealer;
  }
}
