import { atLeast } from "../../../core/tolerance";
import type { LuckSummary } from "./summary";

/** The rate counts as p within this share of p: 19.8% to 20.2% for 20%. */
const RATE_SLACK = 0.01;

/** Shares of random's spread of gaps. Below the first, players hear a metronome; above the second, no difference. */
const LEAST_SPREAD = 0.4;
const MOST_SPREAD = 0.8;

/** What a designer wants of crits, and whether a method gives it. A wish that does not apply is `undefined`. */
export interface Wishes {
  readonly rate: boolean;
  readonly guarantee: boolean | undefined;
  readonly spread: "even" | "metronome" | "uneven" | undefined;
}

type Judged = Pick<LuckSummary, "rate" | "rateError" | "longestStreak"> & { readonly gaps?: { readonly sd: number } };

function spreadVerdict(p: number, sd: number): Wishes["spread"] {
  const random = Math.sqrt(1 - p) / p;
  // Gaps are whole, so a mean of 1.25 varies even under a perfect metronome. Only the spread above that can be removed.
  const fraction = (1 / p) % 1;
  const unavoidable = Math.sqrt(fraction * (1 - fraction));
  if (!atLeast(sd, LEAST_SPREAD * random)) return "metronome";
  return atLeast(unavoidable + MOST_SPREAD * (random - unavoidable), sd) ? "even" : "uneven";
}

export function judgeWishes(summary: Judged, p: number, pity: number | undefined): Wishes {
  return {
    rate: atLeast(RATE_SLACK * p + summary.rateError, Math.abs(summary.rate - p)),
    guarantee: pity === undefined ? undefined : summary.longestStreak < pity,
    spread: summary.gaps && spreadVerdict(p, summary.gaps.sd),
  };
}
