import type { ChartOption } from "./chart";
import { formatPercent } from "../../core/format";

/** A named axis of whole numbers below. */
export function frame(xName: string, xRange: { readonly min: number; readonly max: number }): ChartOption {
  return { xAxis: { type: "value", name: xName, ...xRange, minInterval: 1, splitLine: { show: false } } };
}

export const PERCENT_LABELS = { axisLabel: { formatter: (share: number) => formatPercent(share) } } as const;
const PERCENT_AXIS = { type: "value", min: 0, ...PERCENT_LABELS } as const;

/** Left to itself, an axis that reaches 100% would go on to 120%. */
export const FULL_PERCENT_AXIS = { ...PERCENT_AXIS, max: 1, interval: 0.25 } as const;

/** Fitted to small shares, and ending at 100% for large ones. */
export function percentAxisFor(shares: readonly number[]): typeof PERCENT_AXIS {
  return shares.some((share) => share > 0.75) ? FULL_PERCENT_AXIS : PERCENT_AXIS;
}
