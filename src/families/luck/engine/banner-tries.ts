import { badInput, noAnswer } from "./problems";
import { atLeast } from "../../../core/tolerance";
import type { Work } from "../../../core/work";
import { certainTry, chanceOfTry, meanTries, trueRate, worstCase, type Banner } from "./banner";
import { Effort } from "./limits";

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
  return Math.ceil(meanTries(banner) + lengths / trueRate(banner));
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
    const convolutions = banner.copies * (banner.featured < 1 ? 2 : 1) - 1;
    this.effort.expect((convolutions * horizon * this.stepsATry) / 2);
  }

  private get stepsATry(): number {
    return this.isGeometric ? 4 : this.gap.length;
  }

  *toLastCopy(): Work<Float64Array> {
    const { banner } = this;
    let done = yield* this.tossed(triesToSuccess(banner, banner.start, this.horizon));
    for (this.copy = 1; this.copy < banner.copies; this.copy++) {
      const succeeded = this.roomAfter(done);
      yield* this.addGap(done, succeeded, 1);
      done = yield* this.tossed(succeeded);
    }
    return done;
  }

  private roomAfter(before: Float64Array): Float64Array {
    return new Float64Array(Math.min(before.length + this.gap.length - 1, this.horizon + 1));
  }

  /** From the tries to a success, the tries to the wanted prize. */
  private *tossed(succeeded: Float64Array): Work<Float64Array> {
    const { featured, guarantee } = this.banner;
    if (featured >= 1) return succeeded;
    const won = guarantee ? this.roomAfter(succeeded) : new Float64Array(this.horizon + 1);
    scaleInto(won, succeeded, featured);
    // Without the guarantee a loser faces the same toss again, so the result feeds itself.
    yield* this.addGap(guarantee ? succeeded : won, won, 1 - featured);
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
  if (meanTries(banner) === Infinity) throw noAnswer("neverSucceeds");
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

export function triesDeviation(banner: Banner, chances: Float64Array): number {
  const mean = meanTries(banner);
  return Math.sqrt(chances.reduce((sum, chance, tries) => sum + chance * (tries - mean) ** 2, 0));
}
