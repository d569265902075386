import { DRAW_RANGE, isBelow, thresholdOf } from "./streams";

/** Turns a draw into an index, each with its chance. */
export class Picker {
  /** A draw picks the first index whose threshold it is below. */
  readonly thresholds: Int32Array;

  constructor(readonly chances: readonly number[]) {
    let total = 0;
    this.thresholds = Int32Array.from(chances, (chance) => thresholdOf((total += chance)));
    this.thresholds[chances.length - 1] = DRAW_RANGE;
  }

  pick(draw: number): number {
    const { thresholds } = this;
    let low = 0;
    for (let span = thresholds.length; span > 1; span -= span >> 1) {
      low += (span >> 1) * (1 - isBelow(draw, thresholds[low + (span >> 1) - 1] ?? 0));
    }
    return low;
  }
}

export function pickerOf(choices: readonly { readonly chance: number }[]): Picker {
  return new Picker(choices.map(({ chance }) => chance));
}
