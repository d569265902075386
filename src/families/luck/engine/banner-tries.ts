import { atLeast } from "../../../core/tolerance";
import type { Work } from "../../../core/work";
import { certainTry, chanceOfTry, meanTries, mostLosses, trueRate, worstCase, type Banner } from "./banner";
import { Effort } from "./limits";
import { badInput, noAnswer } from "./problems";

const MOST_TRIES = 2_000_000;
const STEPS_AT_ONCE = 50_000;

/** Where tries have no worst case, they are followed until less than this chance is left. */
const TAIL = 1e-12;

/** The chance that the next success takes each number of tries, from 0 up to `most`. */
function triesToSuccess(banner: Banner, failed: number, most: number): Float64Array {
  const chances = new Float64Array(Math.min(Math.max(certainTry(banner) - failed, 1), most) + 1);
  for (let tries = 1, lasting = 1; tries < chances.length; tries++) {
    const chance = chanceOfTry(banner, failed + tries);
    chances[tries] = lasting * chance;
    lasting *= 1 - chance;
  }
  return chances;
}

/**
 * A number of tries by which all but `TAIL` of the players are done. No wait for a prize is more spread than an
 * exponential one of the same mean, and a sum of those passes this bound more rarely than that.
 */
function horizonOf(banner: Banner): number {
  const worst = worstCase(banner);
  if (worst <= MOST_TRIES) return worst;
  const lengths = Math.sqrt(-2 * Math.log(TAIL) * banner.copies) - Math.log(TAIL);
  return Math.min(worst, Math.ceil(meanTries(banner) + lengths / trueRate({ ...banner, spark: Infinity })));
}

/** By a try, some copies have been given, so a player is done who has pulled the rest. */
class Sparked {
  private readonly doneBy: Float64Array;

  constructor(
    private readonly banner: Banner,
    horizon: number,
  ) {
    this.doneBy = new Float64Array(horizon + 1).fill(1);
  }

  /** `chances` are of pulling that copy on each try. */
  addCopy(copy: number, chances: Float64Array): void {
    const { copies, spark } = this.banner;
    const [from, to] = [(copies - copy) * spark, Math.min((copies - copy + 1) * spark, this.doneBy.length)];
    for (let tries = 0, pulled = 0; tries < to; tries++) {
      pulled += chances[tries] ?? 0;
      if (tries >= from) this.doneBy[tries] = pulled;
    }
  }

  chances(): Float64Array {
    return this.doneBy.map((share, tries) => Math.max(0, share - (this.doneBy[tries - 1] ?? 0)));
  }
}

/** Follows the players through one success after another. Each is a convolution with the tries that a success takes. */
class Pulls {
  private readonly gap: Float64Array;
  private readonly isGeometric: boolean;
  private readonly effort = new Effort("tooManyBannerSteps");
  private copy = 0;

  constructor(
    private readonly banner: Banner,
    private readonly horizon: number,
  ) {
    this.isGeometric = certainTry(banner) === Infinity;
    this.gap = triesToSuccess(banner, 0, horizon);
    const losses = mostLosses(banner);
    const convolutions = banner.copies * (losses < Infinity ? losses + 1 : 2) - 1;
    this.effort.expect((convolutions * horizon * this.stepsATry) / 2);
  }

  private get stepsATry(): number {
    return this.isGeometric ? 4 : this.gap.length;
  }

  *toLastCopy(): Work<Float64Array> {
    const { banner } = this;
    let done = yield* this.tossed(triesToSuccess(banner, banner.start, this.horizon), banner.lost);
    const sparked = banner.spark < Infinity ? new Sparked(banner, this.horizon) : undefined;
    sparked?.addCopy(1, done);
    for (this.copy = 1; this.copy < banner.copies; this.copy++) {
      const succeeded = this.roomAfter(done);
      yield* this.addGap(done, succeeded, 1);
      done = yield* this.tossed(succeeded, 0);
      sparked?.addCopy(this.copy + 1, done);
    }
    return sparked?.chances() ?? done;
  }

  private roomAfter(before: Float64Array): Float64Array {
    return new Float64Array(Math.min(before.length + this.gap.length - 1, this.horizon + 1));
  }

  /** From the tries to a success, the tries to the wanted prize. */
  private *tossed(succeeded: Float64Array, lost: number): Work<Float64Array> {
    const [{ featured }, losses] = [this.banner, mostLosses(this.banner, lost)];
    if (losses === Infinity) {
      const won = new Float64Array(this.horizon + 1);
      scaleInto(won, succeeded, featured);
      // Without the guarantee a loser faces the same toss again, so the result feeds itself.
      yield* this.addGap(won, won, 1 - featured);
      return won;
    }
    // A loser waits for one more success, and then stands as if one toss fewer could be lost.
    let won = succeeded;
    for (let loss = 0; loss < losses; loss++) {
      const withOneMore = this.roomAfter(won);
      scaleInto(withOneMore, succeeded, featured);
      yield* this.addGap(won, withOneMore, 1 - featured);
      won = withOneMore;
    }
    return won;
  }

  /** Adds `share` of `from`, delayed by one more success, to `into`. They may be the same array. */
  private *addGap(from: Float64Array, into: Float64Array, share: number): Work<void> {
    const { p, copies } = this.banner;
    if (this.isGeometric) {
      addGeometric(from, p, into, share);
      if (this.effort.spend(into.length * this.stepsATry)) yield this.copy / copies;
      return;
    }
    const stride = Math.ceil(STEPS_AT_ONCE / this.stepsATry);
    for (let start = 1; start < into.length; start += stride) {
      const end = Math.min(start + stride, into.length);
      addConvolved(from, this.gap, into, share, start, end);
      if (this.effort.spend((end - start) * this.stepsATry)) yield this.copy / copies;
    }
  }
}

function scaleInto(into: Float64Array, from: Float64Array, share: number): void {
  for (let tries = 0; tries < from.length; tries++) into[tries] = share * (from[tries] ?? 0);
}

/** With one chance on every try, those still waiting can be counted together. */
function addGeometric(from: Float64Array, p: number, into: Float64Array, share: number): void {
  for (let tries = 1, arriving = 0; tries < into.length; tries++) {
    arriving = (1 - p) * arriving + p * (from[tries - 1] ?? 0);
    into[tries] = (into[tries] ?? 0) + share * arriving;
  }
}

function addConvolved(
  from: Float64Array,
  gap: Float64Array,
  into: Float64Array,
  share: number,
  start: number,
  end: number,
): void {
  for (let tries = start; tries < end; tries++) {
    const longest = Math.min(gap.length - 1, tries);
    // Two sums, so that each addition need not wait for the one before it.
    let even = 0;
    let odd = 0;
    let k = Math.max(1, tries - from.length + 1);
    for (; k < longest; k += 2) {
      even += (gap[k] ?? 0) * (from[tries - k] ?? 0);
      odd += (gap[k + 1] ?? 0) * (from[tries - k - 1] ?? 0);
    }
    if (k === longest) even += (gap[k] ?? 0) * (from[tries - k] ?? 0);
    into[tries] = (into[tries] ?? 0) + share * (even + odd);
  }
}

export function refuseEndless(banner: Banner): void {
  if (meanTries(banner) === Infinity && banner.spark === Infinity) throw noAnswer("neverSucceeds");
}

/** The chance that the last copy comes on each try, from try 0. It runs to the worst case, if there is one. */
export function* triesDistribution(banner: Banner): Work<Float64Array> {
  refuseEndless(banner);
  const horizon = horizonOf(banner);
  if (horizon > MOST_TRIES) throw badInput("tooManyTries", { limit: MOST_TRIES });
  return yield* new Pulls(banner, horizon).toLastCopy();
}

/** The fewest tries that are enough for `share` of the players. */
export function triesEnoughFor(chances: Float64Array, share: number): number {
  let cumulative = 0;
  const tries = chances.findIndex((chance) => (cumulative += chance) > 0 && atLeast(cumulative, share));
  return tries < 0 ? chances.length - 1 : tries;
}

/** A spark leaves no closed form. */
export function triesMean(banner: Banner, chances: Float64Array): number {
  return banner.spark === Infinity
    ? meanTries(banner)
    : chances.reduce((sum, chance, tries) => sum + chance * tries, 0);
}

export function triesDeviation(banner: Banner, chances: Float64Array): number {
  const mean = triesMean(banner, chances);
  return Math.sqrt(chances.reduce((sum, chance, tries) => sum + chance * (tries - mean) ** 2, 0));
}
