import type { Sampling } from "../../../core/stats/sampling";
import type { Work } from "../../../core/work";
import { Chain } from "./chain";
import { createDealer } from "./dealer";
import { Effort } from "./limits";
import { longestStreak } from "./longest-streak";
import { forcingStreak, type LuckModel, type ModelOf } from "./model";
import { keepsRate, patienceFor, renewalGaps, runChain, startsAfresh } from "./rates";
import type { CountedModel } from "./rules";
import { sampleLuck } from "./simulate";

/** A gap runs from one crit to the next. Every gap that begins in the fight counts in full, so that none is cut short. */
export interface Gaps {
  /** The share of gaps of each length from 1 up. */
  readonly shares: readonly number[];
  readonly sd: number;
}

/** How a method behaves over a fight. */
export interface LuckSummary {
  readonly rate: number;
  /** The 95% half-width of `rate`: 0 where it is exact. */
  readonly rateError: number;
  readonly first: number;
  readonly longestStreak: number;
  /** The share of crits that the guarantee forces. */
  readonly forcedShare: number;
  /** Missing if no gap begins, or one may never end. */
  readonly gaps: Gaps | undefined;
}

function gapsOf(weights: readonly number[] | undefined): Gaps | undefined {
  const total = weights?.reduce((sum, weight) => sum + weight, 0);
  if (!weights || !total) return undefined;
  const shares = weights.map((weight) => weight / total);
  const meanOf = (value: (index: number) => number): number =>
    shares.reduce((sum, share, index) => sum + share * value(index), 0);
  const mean = meanOf((index) => index);
  return { shares, sd: Math.sqrt(meanOf((index) => (index - mean) ** 2)) };
}

type Measured = Omit<LuckSummary, "first">;

/** Follows each fight past its end to its next crit. Gives up, with `false`, if that is too far off. */
function* closeGaps(chain: Chain, { p, pity = Infinity }: CountedModel): Work<boolean> {
  const [effort, end] = [new Effort("tooManyLuckSteps"), chain.attacks + patienceFor(p)];
  if (!effort.allows(chain.cost * Math.min(1 / p, pity))) return false;
  while (!chain.isOver && chain.attacks < end && effort.allows(2 * chain.cost)) {
    chain.attack(true);
    if (effort.spend(chain.cost)) yield 1;
  }
  return chain.isOver;
}

function* measureExactly(model: CountedModel, attacks: number): Work<Measured> {
  const effort = new Effort("tooManyLuckSteps");
  const gathered = startsAfresh(model) ? undefined : [];
  const chain = new Chain(model, gathered);
  yield* runChain(chain, attacks, effort);
  // After the chain, which sees sooner that a fight is too long.
  const longest = yield* longestStreak(model, attacks, effort);
  const { crits, forced } = chain;
  const isWhole = !gathered || (yield* closeGaps(chain, model));
  return {
    rate: keepsRate(model) ? model.p : crits / attacks,
    rateError: 0,
    longestStreak: longest,
    forcedShare: crits > 0 ? forced / crits : 0,
    gaps: isWhole ? gapsOf(gathered ?? renewalGaps(model)) : undefined,
  };
}

function* measureStep(model: ModelOf<"step">, attacks: number, sampling: Sampling): Work<Measured> {
  const { gapCounts, ...sampled } = yield* sampleLuck(model, attacks, sampling);
  // While the clamp keeps the chance below 100%, any attack that is not forced can fail.
  const longest = model.high < 1 ? Math.min(forcingStreak(model), attacks) : sampled.longestStreak;
  return { ...sampled, longestStreak: longest, gaps: gapsOf(gapCounts) };
}

/** `sampling` serves `step`, whose state is not finite. The other methods are exact. */
export function* summariseLuck(model: LuckModel, attacks: number, sampling: Sampling): Work<LuckSummary> {
  const dealer = createDealer(model);
  dealer.next(0);
  const measured = yield* model.method === "step"
    ? measureStep(model, attacks, sampling)
    : measureExactly(model, attacks);
  return { ...measured, first: dealer.chance };
}
