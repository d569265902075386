import type { Formula } from "../../../core/formula/bound";

export const METHODS = ["random", "pity", "dynamic", "mirror", "step", "prd", "bag", "even"] as const;
export type Method = (typeof METHODS)[number];

/** One way of dealing crits, as plain data: it goes to workers and into memo keys. */
export type LuckModel = {
  readonly p: number;
  /** The attack that is forced after a run of failures. Without it, none is. */
  readonly pity?: number;
} & (
  | { readonly method: "random" | "pity" | "mirror" }
  | { readonly method: "dynamic"; readonly damping: number; readonly warm: number }
  | { readonly method: "step"; readonly low: number; readonly high: number }
  /** In these two, try k since the last crit has chance `rise * k`. */
  | { readonly method: "prd"; readonly rise: number }
  | { readonly method: "even"; readonly rise: number }
  | { readonly method: "bag"; readonly size: number }
  /** Its inputs are places in `COUNTERS`. */
  | { readonly method: "formula"; readonly formula: Formula<number> }
);

export type ModelOf<Name extends LuckModel["method"]> = LuckModel & { readonly method: Name };

/** The number of failures in a row that forces the next attack. */
export function forcingStreak({ pity }: LuckModel): number {
  return (pity ?? Infinity) - 1;
}
