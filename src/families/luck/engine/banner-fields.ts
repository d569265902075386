import { numberField, SWITCH_WORDS, type Field } from "../../../core/fields/field";
import type { Values } from "../../../core/fields/values";
import type { Banner, Pity } from "./banner";
import { MOST_PITY, NO_PITY, PITY } from "./fields";
import { badInput } from "./problems";

const COUNT = { quantity: "count", min: 1, max: MOST_PITY, zero: "unset" } as const;
const SHARE = { quantity: "chance", min: 1e-6, zero: "unset" } as const;

export const SOFT = numberField("soft", { en: "Soft pity from try", zh: "软保底起点" }, COUNT);
export const STEP = numberField("step", { en: "Rise a try", zh: "每抽递增" }, SHARE);
export const FEATURED = numberField("featured", { en: "Featured share", zh: "UP 占比" }, { ...SHARE, default: 1 });
const TOSSES = { quantity: "count", max: 100 } as const;
/** TRUE is 1, and FALSE none. */
export const GUARANTEE = numberField(
  "guarantee",
  { en: "Sure after lost tosses", zh: "歪几次后必中" },
  { ...TOSSES, default: 1, words: { ...SWITCH_WORDS, none: 0, 无: 0 } },
);
export const LOST = numberField("lost", { en: "Tosses lost so far", zh: "已歪次数" }, { ...TOSSES, default: 0 });
export const SPARK = numberField(
  "spark",
  { en: "Spark at try", zh: "井（兑换抽数）" },
  { ...COUNT, words: PITY.words },
);
export const COPIES = numberField("copies", { en: "Copies", zh: "目标个数" }, { ...COUNT, max: 1000, default: 1 });
export const START = numberField(
  "start",
  { en: "Failed tries so far", zh: "已垫抽数" },
  { quantity: "count", max: MOST_PITY, default: 0 },
);

export const BANNER_FIELDS: readonly Field[] = [PITY, SOFT, STEP, FEATURED, GUARANTEE, COPIES, START, LOST, SPARK];

/** `givenPity` and `start` are as their fields give them. */
export function readPity(values: Values, p: number, givenPity: number, start: number): Pity {
  const pity = givenPity === NO_PITY ? Infinity : givenPity;
  const [soft, step] = [values.optional(SOFT), values.optional(STEP)];
  if (soft !== undefined && step === undefined) throw badInput("softNeedsStep", { subject: values.subject(SOFT) });
  if (step !== undefined && soft === undefined) throw badInput("stepNeedsSoft", { subject: values.subject(STEP) });
  if (soft !== undefined && soft > pity) throw badInput("softAfterPity", { subject: values.subject(SOFT), soft, pity });
  if (start >= pity) throw badInput("startPastPity", { subject: values.subject(START), start, pity });
  return { p, pity, soft: soft ?? Infinity, step: step ?? 0 };
}

export function readBanner(values: Values, p: number): Banner {
  const start = values.number(START);
  return {
    ...readPity(values, p, values.number(PITY), start),
    featured: values.number(FEATURED),
    guarantee: values.number(GUARANTEE) || Infinity,
    lost: values.number(LOST),
    spark: values.optional(SPARK) || Infinity,
    copies: values.number(COPIES),
    start,
  };
}
