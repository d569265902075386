// Whether each outcome comes up as often as the rule says.
import { BLOCK, CRIT_RATE, DODGE, GLANCE, HIT_RATE, PARRY, PIERCE } from "../../../core/fields/combat";
import type { NumberField } from "../../../core/fields/field";
import type { Values } from "../../../core/fields/values";
import { estimateOfShare } from "../../../core/stats/summary";
import { clamp, nearlyEqual } from "../../../core/tolerance";
import { finish } from "../../../core/work";
import { allBlows, totalChance, type Attack } from "../../damage/engine/attack";
import { lands, OUTCOMES, readSplitRoll, type Outcome } from "../../damage/engine/rolls";
import { exactRate, longRunRate } from "../../luck/engine/rates";
import { readCritLuck } from "../../luck/engine/read";
import type { Explanation, LoggedHit } from "./log";

export const CHANCE_FIELDS: Readonly<Partial<Record<Outcome, NumberField>>> = {
  miss: HIT_RATE,
  dodge: DODGE,
  parry: PARRY,
  glance: GLANCE,
  block: BLOCK,
  crit: CRIT_RATE,
  pierce: PIERCE,
};

interface CritOdds {
  /** Of the crit roll, in the long run. */
  readonly chance: number;
  /** How far from it the rate of a short fight is, since a log does not say where fights begin. */
  readonly drift: number;
  readonly isKnown: boolean;
}

const SHORT_FIGHT = 10;

export function readCritOdds(values: Values): CritOdds {
  const stated = readSplitRoll(values).critChance;
  const luck = readCritLuck(values, stated);
  const chance = luck && longRunRate(luck);
  if (!luck || luck.method === "step" || chance === undefined) return { chance: stated, drift: 0, isKnown: !luck };
  return { chance, drift: finish(exactRate(luck, SHORT_FIGHT)) - chance, isKnown: true };
}

export interface OutcomeRate {
  readonly outcome: Outcome;
  readonly seen: number;
  /** Half the width of the 95% interval of `seen`. */
  readonly error: number;
  readonly expected: number;
  /** Missing if it was not judged. */
  readonly fits?: boolean;
  /** The hits that the log says had this outcome, though the rule gives it no chance in their rows. */
  readonly impossible: readonly LoggedHit[];
}

/**
 * Luck takes a rate past this exponent of the Chernoff bound about once in a thousand logs. The bound holds for any
 * number of rows, for chances that differ by row, and for a row that counts in part because it could be either outcome.
 */
const MOST_SURPRISE = Math.log(200);

function surprise(seen: number, expected: number, count: number): number {
  const part = (a: number, b: number): number => (a <= 0 ? 0 : a * Math.log(a / Math.max(b, 0)));
  return nearlyEqual(seen, expected) ? 0 : count * (part(seen, expected) + part(1 - seen, 1 - expected));
}

export class RateTally {
  /** Whether some row's crit rate has no exact value. */
  isCritUnknown = false;
  private count = 0;
  private unexplained = 0;
  private drift = 0;
  private readonly seen = new Map<Outcome, number>();
  private readonly expected = new Map<Outcome, number>();
  private readonly impossible: LoggedHit[] = [];

  /** Unless the log names outcomes, a miss, a dodge and a parry look alike, and all count as a miss. */
  constructor(private readonly namesOutcomes: boolean) {}

  add(hit: LoggedHit, attack: Attack, odds: CritOdds, { shares }: Explanation): void {
    this.count++;
    if (shares.size === 0) this.unexplained++;
    this.drift += odds.drift * totalChance(attack.afterCrit);
    this.isCritUnknown ||= !odds.isKnown;
    const blows = allBlows(attack, odds.chance);
    for (const { outcome, chance } of blows) this.raise(this.expected, outcome, chance);
    const isPossible = blows.some(({ outcome, chance }) => outcome === hit.outcome && chance > 0);
    if (hit.outcome && !isPossible && (odds.isKnown || hit.outcome !== "crit")) this.impossible.push(hit);
    for (const [outcome, share] of shares) this.raise(this.seen, outcome, share);
  }

  private raise(sums: Map<Outcome, number>, outcome: Outcome, by: number): void {
    const key = this.namesOutcomes || lands(outcome) ? outcome : "miss";
    sums.set(key, (sums.get(key) ?? 0) + by);
  }

  /** A plain hit is what is left, so it is not judged. */
  rates(): OutcomeRate[] {
    const { count } = this;
    return OUTCOMES.filter((outcome) => this.seen.has(outcome) || this.expected.has(outcome)).map((outcome) => {
      const { mean: seen, error } = estimateOfShare(Math.min(this.seen.get(outcome) ?? 0, count), count);
      const expected = (this.expected.get(outcome) ?? 0) / count;
      const rate = { outcome, seen, error, expected, impossible: [] };
      if (!CHANCE_FIELDS[outcome]) return rate;
      const impossible = this.impossible.filter((hit) => hit.outcome === outcome);
      if (impossible.length > 0) return { ...rate, impossible, fits: false };
      if (outcome === "crit" && this.isCritUnknown) return rate;
      const early = expected + (outcome === "crit" ? this.drift / count : 0);
      const [low, high] = [Math.min(expected, early), Math.max(expected, early)];
      const fitsAt = (share: number): boolean => surprise(share, clamp(share, low, high), count) <= MOST_SURPRISE;
      // Any hit that nothing explains may have had this outcome. If that decides it, the rate is left open.
      const most = Math.min(seen + this.unexplained / count, 1);
      const [mayFit, mustFit] = [fitsAt(clamp(expected, seen, most)), fitsAt(seen) && fitsAt(most)];
      return { ...rate, fits: mayFit === mustFit ? mayFit : undefined };
    });
  }
}
