import type { Values } from "../../../core/fields/values";
import { meanTries, trueRate, worstCase, type Banner } from "../engine/banner";
import { COPIES, FEATURED, GUARANTEE, readBanner, SOFT, START, STEP } from "../engine/banner-fields";
import { P, PITY } from "../engine/fields";
import { reportOnTries, type Curve } from "../banner-tasks";
import type { Language } from "../../../core/messages/catalog";
import { LUCK_PANE_TEXTS } from "../texts";
import { valuesOf, type Box, type Typed } from "../../../pane/study/form";
import type { Workplace } from "../../../pane/study/use-study";

/** In the order of a function's arguments, then its settings. */
export const BANNER_BOXES: readonly Box[] = [
  { field: P, label: LUCK_PANE_TEXTS.baseChance },
  { field: PITY, label: LUCK_PANE_TEXTS.hardPity },
  ...[SOFT, STEP, FEATURED, COPIES, START, GUARANTEE].map((field) => ({ field })),
];

export const FIRST_BANNER: Typed = { p: "0.6%", pity: "90", soft: "74", step: "6%", featured: "50%" };

export interface BannerStudy {
  readonly values: Values;
  readonly banner: Banner;
  /** Of any success, which is the figure that a banner discloses. */
  readonly trueRate: number;
  readonly featuredRate: number;
  readonly mean: number;
  readonly p50: number;
  readonly p90: number;
  readonly p99: number;
  readonly worstCase: number;
  readonly curve: Curve;
}

export function bannerValues(typed: Typed, language: Language): Values {
  return valuesOf(BANNER_BOXES, { ...typed, pity: typed["pity"]?.trim() || "none" }, language);
}

export async function studyBanner(typed: Typed, { pool, language, ...options }: Workplace): Promise<BannerStudy> {
  const values = bannerValues(typed, language);
  const banner = readBanner(values, values.number(P));
  const { enough, curve } = await reportOnTries(pool, { banner, shares: [0.5, 0.9, 0.99] }, options);
  const [p50 = 0, p90 = 0, p99 = 0] = enough;
  return {
    values,
    banner,
    trueRate: trueRate({ ...banner, featured: 1 }),
    featuredRate: trueRate(banner),
    mean: meanTries(banner),
    p50,
    p90,
    p99,
    worstCase: worstCase(banner),
    curve,
  };
}
