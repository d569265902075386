/** Amounts spent, each with the share of players who are done by then. */
export type Curve = readonly (readonly [spent: number, share: number])[];

const MOST_STRIDES = 100;
/** With its start, and one more that rounding may add. */
export const MOST_POINTS = MOST_STRIDES + 2;

/** From 0 to `end` or just past it, in strides of 1, 2 or 5 times a power of ten, none shorter than `finest`. */
export function curveTo(end: number, chanceBy: (spent: number) => number, finest = 1): Curve {
  const least = Math.max(end / MOST_STRIDES, finest);
  const power = 10 ** Math.floor(Math.log10(least));
  const stride = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
  return Array.from({ length: Math.ceil(end / stride) + 1 }, (_, index) => [index * stride, chanceBy(index * stride)]);
}
