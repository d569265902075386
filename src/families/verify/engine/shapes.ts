// Polynomials of a hit's damage that measure how wide and how lopsided a mixture of outcomes is.
import { totalChance, type Blow } from "../../damage/engine/attack";

/** Over the mixture it has mean 0 and variance 1, and is uncorrelated with the damage and with the other shapes. */
export type Shape = (damage: number) => number;

/** Gauss and Legendre's four points, which average a polynomial of up to the seventh degree exactly. */
const POINTS = [
  [-0.8611363115940526, 0.1739274225687269],
  [-0.3399810435848563, 0.3260725774312731],
  [0.3399810435848563, 0.3260725774312731],
  [0.8611363115940526, 0.1739274225687269],
] as const;
/** A mixture of a few sharp values has no more shapes than that, and what is left is rounding. */
const LEAST_VARIANCE = 0.02;

export function meanOverSpread(
  shape: Shape,
  { scaled, fixed }: Pick<Blow, "scaled" | "fixed">,
  spread: number,
): number {
  return POINTS.reduce((sum, [at, weight]) => sum + weight * shape(scaled * (1 + spread * at) + fixed), 0);
}

/** The second and third of the mixture's orthonormal polynomials, by their three-term recurrence. */
export function shapesOf(blows: readonly Blow[], spread: number, mean: number, sd: number): Shape[] {
  const total = totalChance(blows);
  const meanOf = (shape: Shape): number =>
    blows.reduce((sum, blow) => sum + (blow.chance / total) * meanOverSpread(shape, blow, spread), 0);
  const standard: Shape = (damage) => (damage - mean) / sd;
  const shapes: Shape[] = [() => 1];
  for (let degree = 1; degree <= 3; degree++) {
    const [last = standard, before = () => 0] = shapes.toReversed();
    const raised: Shape = (damage) => standard(damage) * last(damage);
    const [a = 0, b = 0] = [last, before].map((other) => meanOf((damage) => raised(damage) * other(damage)));
    const rest: Shape = (damage) => (standard(damage) - a) * last(damage) - b * before(damage);
    const variance = meanOf((damage) => rest(damage) ** 2);
    if (variance < LEAST_VARIANCE) break;
    shapes.push((damage) => rest(damage) / Math.sqrt(variance));
  }
  return shapes.slice(2);
}
