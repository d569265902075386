// A log of hits, and what the rule makes of one of them.
import type { Inputs } from "../../../core/fields/inputs";
import type { Values } from "../../../core/fields/values";
import { clamp, nearlyEqual } from "../../../core/tolerance";
import { allBlows, blowsOf, type Attack, type Blow } from "../../damage/engine/attack";
import type { Outcome } from "../../damage/engine/rolls";
import { rounded, ROUNDING_SHIFT } from "../../damage/engine/rounding";
import { TOLERANCE } from "./fields";

export interface LoggedHit {
  readonly id: string | number;
  /** Its position among the rows that `inputs` reads. */
  readonly row: number;
  readonly observed: number;
  readonly outcome?: Outcome;
  /** The log says only that it was no crit. */
  readonly isNoCrit?: boolean;
}

export interface Log {
  readonly hits: readonly LoggedHit[];
  /** The most decimals that any damage is written with. */
  readonly decimals: number;
  /** A copy each time, so that a trial can add settings to it. */
  readonly inputs: () => Inputs;
  /** Stands for `inputs` where a model is fingerprinted. */
  readonly digest: string;
}

/** Covers a game that works in 32-bit floats, which keep about seven digits. */
const SINGLE_PRECISION = 1e-6;

/** How far an unrounded damage may be from what the log shows of it. Whole numbers are taken as exact. */
export function printingError({ decimals }: Log, { observed }: LoggedHit): number {
  return decimals === 0 ? 0 : 0.5 * 10 ** -decimals + SINGLE_PRECISION * observed;
}

/** An outcome that the log names is tried even if the settings give it no chance. */
export function blowsFor(values: Values, attack: Attack, hit: LoggedHit, critChance?: number): Blow[] {
  return hit.outcome ? blowsOf(values, hit.outcome, 1) : allBlows(attack, hit.isNoCrit ? 0 : critChance);
}

/** Before rounding. */
export function reachOf({ scaled, fixed }: Blow, { spread }: Attack): [low: number, high: number] {
  return [scaled * (1 - spread) + fixed, scaled * (1 + spread) + fixed];
}

export interface Explanation {
  readonly isExplained: boolean;
  /** The likeliest that gives the damage, or else the one that comes nearest. */
  readonly outcome: Outcome;
  readonly expected: number;
  /** How likely each outcome is, now that the damage is known. It is empty if none gives the damage. */
  readonly shares: ReadonlyMap<Outcome, number>;
}

/** Keeps a damage at the very end of a spread possible. */
const LEAST_LIKELIHOOD = 1e-12;

export function explain(log: Log, hit: LoggedHit, values: Values, attack: Attack, critChance?: number): Explanation {
  const [{ observed }, { rounding }] = [hit, attack];
  const slack = values.number(TOLERANCE) + (rounding === "none" ? printingError(log, hit) : 0);
  // The unrounded damages that would be logged as this one.
  const from = observed - slack - (rounding === "none" ? 0 : ROUNDING_SHIFT[rounding]);
  const to = from + 2 * slack + Number(rounding !== "none");
  const tried = blowsFor(values, attack, hit, critChance).map((blow) => {
    const [low, high] = reachOf(blow, attack);
    const wanted = rounding === "none" ? observed : Math.round(observed);
    const expected = clamp(wanted, rounded(low, rounding), rounded(high, rounding));
    const distance = nearlyEqual(observed, expected) ? 0 : Math.abs(observed - expected);
    const covered =
      high > low ? Math.max(Math.min(to, high) - Math.max(from, low), LEAST_LIKELIHOOD) / (high - low) : 1;
    return { outcome: blow.outcome, expected, distance, weight: distance <= slack ? blow.chance * covered : 0 };
  });
  const total = tried.reduce((sum, { weight }) => sum + weight, 0);
  const shares = new Map<Outcome, number>();
  for (const { outcome, weight } of tried)
    if (weight > 0) shares.set(outcome, (shares.get(outcome) ?? 0) + weight / total);
  const shareOf = ({ outcome }: Pick<Blow, "outcome">): number => shares.get(outcome) ?? 0;
  const { outcome, expected } = tried.reduce((best, each) =>
    (shareOf(each) - shareOf(best) || best.distance - each.distance) > 0 ? each : best,
  );
  return { isExplained: total > 0, outcome, expected, shares };
}

/** At most `count` of them, from first to last. */
export function spreadOver<Item>(items: readonly Item[], count: number): readonly Item[] {
  if (items.length <= count) return items;
  // By the golden ratio, since a fixed stride could meet the same skill of a rotation every time.
  const stride = items.length / count;
  return Array.from({ length: count }, (_, at) => items[Math.floor((at + ((at * 0.618_034) % 1)) * stride)] as Item);
}
