import { ceilForgiving } from "../../../core/tolerance";

export const USUAL_RISK = 0.05;

/** The least N from 1 up with (1-p)^N <= risk, or `Infinity` if there is none. */
export function optimalN(p: number, risk = USUAL_RISK): number {
  if (p >= 1 || risk >= 1) return 1;
  if (p <= 0 || risk <= 0) return Infinity;
  return Math.max(1, ceilForgiving(Math.log(risk) / Math.log1p(-p)));
}

/** Never 1, which would turn a 96% chance into a certainty. */
export function usualPity(p: number): number {
  return Math.max(2, optimalN(p));
}
