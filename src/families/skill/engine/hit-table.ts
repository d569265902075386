import type { Attack, Blow } from "../../damage/engine/attack";
import { lands, oddsOf, type Odds } from "../../damage/engine/rolls";
import { pickerOf, type Picker } from "../../../core/random/picker";
import { DRAW_RANGE, Stream } from "../../../core/random/streams";

/** An attack as tables that a draw indexes. Blows are numbered: before the crit roll, after it, then the crits. */
export interface HitTable {
  /** A blow deals `least + perDraw * draw`, before rounding. A draw stands for the middle of its step. */
  readonly least: Float64Array;
  readonly perDraw: Float64Array;
  readonly landed: Uint8Array;
  readonly odds: Odds;
  /** Among the crits, where dice make several. */
  readonly critPicker: Picker;
}

type Amounts = Pick<Blow, "scaled" | "fixed">;

export function leastOf({ scaled, fixed }: Amounts, spread: number): number {
  return scaled * (1 - spread + spread / DRAW_RANGE) + fixed;
}

export function perDrawOf({ scaled }: Amounts, spread: number): number {
  return (2 * spread * scaled) / DRAW_RANGE;
}

export function hitTableOf(attack: Attack): HitTable {
  const blows = [...attack.beforeCrit, ...attack.afterCrit, ...attack.crits];
  return {
    least: Float64Array.from(blows, (blow) => leastOf(blow, attack.spread)),
    perDraw: Float64Array.from(blows, (blow) => perDrawOf(blow, attack.spread)),
    landed: Uint8Array.from(blows, ({ outcome }) => Number(lands(outcome))),
    odds: oddsOf(attack),
    critPicker: pickerOf(attack.crits),
  };
}

/** The rolls of one hit. The nth hit of a fight takes the nth draw of each, used or not, so two rows meet the same luck. */
export const HIT_ROLLS = ["outcome", "crit", "critDice", "spread", "dot"] as const;
export type HitStreams = Readonly<Record<(typeof HIT_ROLLS)[number], Stream>>;

export function hitStreams(seed: string): HitStreams {
  const stream = (kind: keyof HitStreams): Stream => new Stream(seed, kind);
  return {
    outcome: stream("outcome"),
    crit: stream("crit"),
    critDice: stream("critDice"),
    spread: stream("spread"),
    dot: stream("dot"),
  };
}
