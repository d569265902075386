import { badInput } from "./problems";
import { numberField, switchField, type Field } from "../../../core/fields/field";
import type { Values } from "../../../core/fields/values";
import type { Banner } from "./banner";
import { MOST_PITY, NO_PITY, PITY } from "./fields";

const COUNT = { quantity: "count", min: 1, max: MOST_PITY, zero: "unset" } as const;
const SHARE = { quantity: "chance", min: 1e-6, zero: "unset" } as const;

export const SOFT = numberField("soft", { en: "Soft pity from try", zh: "软保底起点" }, COUNT);
export const STEP = numberField("step", { en: "Rise a try", zh: "每抽递增" }, SHARE);
export const FEATURED = numberField("featured", { en: "Featured share", zh: "UP 占比" }, { ...SHARE, default: 1 });
export const GUARANTEE = switchField("guarantee", { en: "A lost toss wins the next", zh: "歪后必中（大保底）" }, true);
export const COPIES = numberField("copies", { en: "Copies", zh: "目标个数" }, { ...COUNT, max: 1000, default: 1 });
export const START = numberField(
  "start",
  { en: "Failed tries so far", zh: "已垫抽数" },
  { quantity: "count", max: MOST_PITY, default: 0 },
);

export const BANNER_FIELDS: readonly Field[] = [PITY, SOFT, STEP, FEATURED, GUARANTEE, COPIES, START];

export function readBanner(values: Values, p: number): Banner {
  const givenPity = values.number(PITY);
  const pity = givenPity === NO_PITY ? Infinity : givenPity;
  const [soft, step, start] = [values.optional(SOFT), values.optional(STEP), values.number(START)];
  if (soft !== undefined && step === undefined) throw badInput("softNeedsStep", { subject: values.subject(SOFT) });
  if (step !== undefined && soft === undefined) throw badInput("stepNeedsSoft", { subject: values.subject(STEP) });
  if (soft !== undefined && soft > pity) throw badInput("softAfterPity", { subject: values.subject(SOFT), soft, pity });
  if (start >= pity) throw badInput("startPastPity", { subject: values.subject(START), start, pity });
  return {
    p,
    pity,
    soft: soft ?? Infinity,
    step: step ?? 0,
    featured: values.number(FEATURED),
    guarantee: values.number(GUARANTEE) === 1,
    copies: values.number(COPIES),
    start,
  };
}
