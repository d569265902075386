import seedrandom from "seedrandom";
import { createDealer } from "./dealer";
import type { LuckModel } from "./model";

/** One attack of a sequence. `chance` is what it had; the rate, its distance from p and the streak are those after it. */
export type DealtAttack = Readonly<Record<"attack" | "crit" | "chance" | "rate" | "drift" | "streak", number>>;

/**
 * Games reproduce these sequences as test vectors, so they never change: they take seedrandom's own numbers, and not
 * the simulator's streams, and a forced attack takes none.
 */
export function dealSequence(model: LuckModel, attacks: number, seed: string): DealtAttack[] {
  const [dealer, random] = [createDealer(model), seedrandom(seed)];
  return Array.from({ length: attacks }, () => {
    const crit = Number(dealer.next(dealer.isForced ? 0 : random()));
    const { attacks: attack, chance, streak } = dealer;
    const rate = dealer.crits / attack;
    return { attack, crit, chance, rate, drift: Math.abs(rate - model.p), streak };
  });
}
