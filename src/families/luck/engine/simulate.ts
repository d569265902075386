import { Probe } from "../../../core/random/probe";
import { Stream } from "../../../core/random/streams";
import { Sampler, type Sampling } from "../../../core/stats/sampling";
import { estimateOf } from "../../../core/stats/summary";
import { survey, swingsOf, type Survey } from "../../../core/stats/survey";
import type { Work } from "../../../core/work";
import { createDealer, type Dealer } from "./dealer";
import type { LuckModel } from "./model";
import { patienceFor } from "./rates";

/** What many fights gave. */
interface SampledLuck {
  readonly rate: number;
  /** The 95% half-width of `rate`. */
  readonly rateError: number;
  readonly forcedShare: number;
  readonly longestStreak: number;
  /** How many gaps of each length from 1 up began in the fights, unless one of them did not end. */
  readonly gapCounts: readonly number[] | undefined;
}

/** Plays fights with the draws of the simulator's generator. It is how `step` is measured, and the chain's check. */
export function* sampleLuck(model: LuckModel, attacks: number, sampling: Sampling): Work<SampledLuck> {
  const fights = new Fights(model, attacks, new Stream(sampling.seed, "luck"));
  const sampler = new Sampler(sampling, attacks, (run) => fights.play(run) / attacks);
  const swings = swingsOf(yield* surveyCrits(model, attacks, sampling), (crits) => crits / attacks);
  const { mean, error } = estimateOf(yield* sampler.forMean(swings), swings);
  return {
    rate: mean,
    rateError: error,
    forcedShare: fights.forced / Math.max(fights.crits, 1),
    longestStreak: fights.longestStreak,
    gapCounts: fights.gapCounts,
  };
}

function surveyCrits(model: LuckModel, attacks: number, { seed, runs }: Sampling): Work<Survey<number>> {
  const [dealer, stream, probe] = [createDealer(model), new Stream(seed, "luck"), new Probe()];
  const play = (run: number): number => {
    dealer.reset();
    stream.startRun(run);
    for (let attack = 0; attack < attacks; attack++) dealer.next(stream.uniform(attack), probe);
    return dealer.crits;
  };
  return survey({ runs, cost: attacks, probe, play });
}

class Fights {
  crits = 0;
  forced = 0;
  longestStreak = 0;
  gapCounts: number[] | undefined = [];
  private readonly dealer: Dealer;
  private readonly patience: number;

  constructor(
    model: LuckModel,
    private readonly attacks: number,
    private readonly stream: Stream,
  ) {
    this.dealer = createDealer(model);
    this.patience = patienceFor(model.p);
  }

  /** Gives the number of crits. */
  play(run: number): number {
    const { dealer, stream, attacks } = this;
    dealer.reset();
    stream.startRun(run);
    for (let attack = 0; attack < attacks; attack++) {
      const { streak, isForced } = dealer;
      if (!dealer.next(stream.uniform(attack))) continue;
      if (isForced) this.forced++;
      if (streak > this.longestStreak) this.longestStreak = streak;
      if (dealer.crits > 1) this.countGap(streak);
    }
    const { crits } = dealer;
    this.crits += crits;
    this.longestStreak = Math.max(this.longestStreak, dealer.streak);
    if (crits > 0 && this.gapCounts) this.closeLastGap();
    return crits;
  }

  private closeLastGap(): void {
    const { dealer, stream } = this;
    while (dealer.attacks < this.attacks + this.patience) {
      const { streak } = dealer;
      if (dealer.next(stream.uniform(dealer.attacks))) return this.countGap(streak);
    }
    this.gapCounts = undefined;
  }

  private countGap(failures: number): void {
    const { gapCounts } = this;
    if (!gapCounts) return;
    while (gapCounts.length <= failures) gapCounts.push(0);
    gapCounts[failures] = (gapCounts[failures] ?? 0) + 1;
  }
}
