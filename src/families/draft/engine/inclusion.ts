/*
 * The chance of being among items drawn by weight, one after another, without replacement.
 *
 * Give each item a clock that rings after an exponential time at the rate of its weight: the order of the rings is
 * the order of the draws. So an item's chance is the integral, over the time t at which it rings, of the chance that
 * few enough others rang before t. Those others are independent, which makes one t cost items times slots, where
 * listing the orders would cost items to the power of slots. The trapezoid rule over a doubly exponential scale of t
 * converges to the last digits.
 */

/** Weights above 0, of the items on the build and off it. */
interface Sides {
  readonly on: readonly number[];
  readonly off: readonly number[];
}

/** With this chance, draws pass over the items on the build once `mostOn` of them are taken. */
export interface Cap {
  readonly mostOn: number;
  readonly chance: number;
}

/** Below this point of the scale, and after so many mean times of the lightest item, less than 1e-17 is left. */
const FIRST_POINT = -3.7;
const LAST_MEAN_TIMES = 45;
/** The integrand narrows with the root of the slots. */
const STEP_AT_ONE_SLOT = 0.2;

/** The items of one side at one time. Counts of rings run from 0 to `slots`, which stands for that many or more. */
class Clocks {
  readonly chances: Float64Array;
  private readonly silent: Float64Array;
  private readonly rung: Float64Array;
  /** Row `i` is the distribution of rings among the first `i` items. */
  private readonly before: Float64Array;

  constructor(
    private readonly weights: readonly number[],
    private readonly slots: number,
  ) {
    this.chances = new Float64Array(weights.length);
    this.silent = new Float64Array(weights.length);
    this.rung = new Float64Array(weights.length);
    this.before = new Float64Array((weights.length + 1) * (slots + 1));
    this.before[0] = 1;
  }

  /** Gives the distribution of rings among all the items. */
  ringsBy(time: number): Float64Array {
    const { before, slots, weights } = this;
    for (let item = 0; item < weights.length; item++) {
      const silent = (this.silent[item] = Math.exp(-(weights[item] ?? 0) * time));
      const rung = (this.rung[item] = 1 - silent);
      const row = item * (slots + 1);
      for (let count = 0, fewer = 0; count <= slots; count++) {
        const same = before[row + count] ?? 0;
        before[row + slots + 1 + count] = same * (count < slots ? silent : 1) + fewer * rung;
        fewer = same;
      }
    }
    return before.subarray(weights.length * (slots + 1));
  }

  /** `taken[n]` is the chance that an item is taken if `n` others of its side rang first. It is used up. */
  addRingsAt(span: number, taken: Float64Array): void {
    const { before, slots, weights, chances } = this;
    for (let item = weights.length - 1; item >= 0; item--) {
      const silent = this.silent[item] ?? 0;
      const rung = this.rung[item] ?? 0;
      let chance = 0;
      for (let count = 0; count < slots; count++) {
        chance += (before[item * (slots + 1) + count] ?? 0) * (taken[count] ?? 0);
        taken[count] = (taken[count] ?? 0) * silent + (taken[count + 1] ?? 0) * rung;
      }
      chances[item] = (chances[item] ?? 0) + chance * (weights[item] ?? 0) * span * silent;
    }
  }
}

export function inclusionChances({ on, off }: Sides, slots: number, caps: readonly Cap[]): Sides {
  const weights = [...on, ...off];
  if (slots === 0 || weights.length <= slots) {
    return { on: on.map(() => Number(slots > 0)), off: off.map(() => Number(slots > 0)) };
  }
  const total = weights.reduce((sum, weight) => sum + weight);
  const lastTime = Math.min(LAST_MEAN_TIMES / weights.reduce((a, b) => Math.min(a, b)), 1e300);
  const step = STEP_AT_ONE_SLOT / Math.sqrt(slots);
  const [onClocks, offClocks] = [new Clocks(on, slots), new Clocks(off, slots)];
  const [takenOn, takenOff] = [new Float64Array(slots + 1), new Float64Array(slots + 1)];
  for (let point = 0, time = 0; time < lastTime; point++) {
    const scale = FIRST_POINT + point * step;
    time = Math.exp(scale - Math.exp(-scale) - Math.log(total));
    const [onRings, offRings] = [onClocks.ringsBy(time), offClocks.ringsBy(time)];
    takenOn.fill(0);
    takenOff.fill(0);
    for (const cap of caps) {
      // Slots that the other side cannot fill go back to the build.
      const mostOn = Math.max(cap.mostOn, slots - off.length, 0);
      onRings.forEach((onChance, ons) => {
        for (let offs = 0; Math.min(ons, mostOn) + offs < slots; offs++) {
          if (ons < mostOn) takenOn[ons] = (takenOn[ons] ?? 0) + cap.chance * (offRings[offs] ?? 0);
          takenOff[offs] = (takenOff[offs] ?? 0) + cap.chance * onChance;
        }
      });
    }
    const span = step * time * (1 + Math.exp(-scale));
    onClocks.addRingsAt(span, takenOn);
    offClocks.addRingsAt(span, takenOff);
  }
  return { on: [...onClocks.chances], off: [...offClocks.chances] };
}
