import type { Field, Quantity } from "../core/fields/field";
import type { Text } from "../core/messages/catalog";

export interface Unit {
  readonly label: Text;
  /** The kinds of field that it suits. */
  readonly suits: readonly Quantity[];
  readonly convert: (value: number) => number;
  readonly revert: (value: number) => number;
  /** The same conversion as a mapping over a column, spelt as a formula must spell it. */
  formula(column: string): string;
}

const RATIOS = ["chance", "multiplier"] as const;
const TIMES = ["seconds"] as const;

function parts(whole: number, suits: readonly Quantity[], en: string, zh: string): Unit {
  return {
    label: { en, zh },
    suits,
    convert: (value) => value / whole,
    revert: (value) => value * whole,
    formula: (column) => `${column}/${whole}`,
  };
}

function rate(seconds: number, en: string, zh: string): Unit {
  const convert = (value: number): number => seconds / value;
  return { label: { en, zh }, suits: TIMES, convert, revert: convert, formula: (column) => `${seconds}/${column}` };
}

function bonus(whole: number, en: string, zh: string): Unit {
  const formula = (column: string): string => (whole === 1 ? `1+${column}` : `1+${column}/${whole}`);
  return {
    label: { en, zh },
    suits: ["multiplier"],
    convert: (value) => 1 + value / whole,
    revert: (value) => (value - 1) * whole,
    formula,
  };
}

/** Saved batches hold these names, so none may change. */
export const UNITS = {
  plain: {
    label: { en: "as written", zh: "按原值" },
    suits: ["number", "count", ...RATIOS, ...TIMES],
    convert: (value) => value,
    revert: (value) => value,
    formula: (column) => column,
  },
  percent: parts(100, RATIOS, "percent (20 is 20%)", "百分比（20 即 20%）"),
  per_mille: parts(1000, RATIOS, "per mille (200 is 20%)", "千分比（200 即 20%）"),
  per_myriad: parts(10_000, RATIOS, "per 10,000 (2000 is 20%)", "万分比（2000 即 20%）"),
  bonus: bonus(1, "extra (0.5 is 150%)", "额外加成（0.5 即 150%）"),
  bonus_percent: bonus(100, "extra percent (50 is 150%)", "额外百分比（50 即 150%）"),
  ms: parts(1000, TIMES, "milliseconds", "毫秒"),
  frames_30: parts(30, TIMES, "frames, 30 a second", "帧（每秒 30 帧）"),
  frames_60: parts(60, TIMES, "frames, 60 a second", "帧（每秒 60 帧）"),
  per_second: rate(1, "times a second", "每秒次数"),
  per_minute: rate(60, "times a minute", "每分钟次数"),
} as const satisfies Record<string, Unit>;

export type UnitName = keyof typeof UNITS;
export const UNIT_NAMES = Object.keys(UNITS) as UnitName[];

export function unitsOf(field: Field): UnitName[] {
  if (field.kind !== "number") return ["plain"];
  return UNIT_NAMES.filter((name) => (UNITS[name] as Unit).suits.includes(field.quantity));
}
