import type { Values } from "../../core/fields/values";
import { translator, type Language } from "../../core/messages/catalog";
import type { Curve } from "../../core/stats/curve";
import { area, bold, formatted, headerLanguage, layOut, PERCENT, settingRow } from "../../pane/work/sheet-parts";
import { valuesOf, type Box, type Typed } from "../../pane/work/typed";
import type { Workplace } from "../../pane/work/use-work";
import type { SheetDescription, Style } from "../../workbook/insert-sheet";
import type { Entry } from "../../workbook/workbook";
import { reportOnTries } from "./banner-tasks";
import { trueRate, worstCase, type Banner } from "./engine/banner";
import { COPIES, FEATURED, GUARANTEE, LOST, readBanner, SOFT, SPARK, START, STEP } from "./engine/banner-fields";
import { P, PITY } from "./engine/fields";
import { LUCK_PANE_TEXTS } from "./texts";

/** In the order of a function's arguments, then its settings. */
export const BANNER_BOXES: readonly Box[] = [
  { field: P, label: LUCK_PANE_TEXTS.baseChance },
  { field: PITY, label: LUCK_PANE_TEXTS.hardPity },
  ...[SOFT, STEP, FEATURED, COPIES, START, GUARANTEE, LOST, SPARK].map((field) => ({ field })),
];

export const FIRST_BANNER: Typed = { p: "0.6%", pity: "90", soft: "74", step: "6%", featured: "50%" };

export interface BannerCost {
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

export async function costBanner(typed: Typed, { pool, language, ...options }: Workplace): Promise<BannerCost> {
  const values = bannerValues(typed, language);
  const banner = readBanner(values, values.number(P));
  const { mean, enough, curve } = await reportOnTries(pool, { banner, shares: [0.5, 0.9, 0.99] }, options);
  const [p50 = 0, p90 = 0, p99 = 0] = enough;
  return {
    values,
    banner,
    trueRate: trueRate({ ...banner, featured: 1, spark: Infinity }),
    featuredRate: trueRate(banner),
    mean,
    p50,
    p90,
    p99,
    worstCase: worstCase(banner),
    curve,
  };
}

const RATE = "0.000%";
/** Dressing more cells than this would make the click slow. */
const MOST_ROWS_FORMATTED = 5000;

/** The arguments of a PITY function, for inputs that stand in columns A to C from row `top`. */
function argumentsAt(top: number): string {
  return `C${top},C${top + 1},B${top + 2}:C${top + BANNER_BOXES.length - 1}`;
}

/** A banner's inputs from row `top`, and under them its figures as formulas. */
export function bannerBlock(values: Values, top: number, language: Language): { rows: Entry[][]; styles: Style[] } {
  const t = translator(LUCK_PANE_TEXTS, language);
  const banner = argumentsAt(top);
  const tries = (stat: string): string => `PITY.TRIES(${banner},"stat","${stat}")`;
  const figures = [
    [t("trueRate"), `PITY.RATE(${banner},"featured",1,"spark","none")`],
    [t("featuredRate"), `PITY.RATE(${banner})`],
    [t("mean"), `PITY.TRIES(${banner})`],
    ...(["p50", "p90", "p99"] as const).map((stat) => [t(stat), tries(stat)]),
    [t("worstCase"), `IFNA(${tries("max")},"${t("noWorstCase")}")`],
  ];
  const first = top + BANNER_BOXES.length + 1;
  return {
    rows: [
      ...BANNER_BOXES.map((box) => settingRow(box, values, language)),
      [],
      ...figures.map(([label = "", formula]) => [label, null, { formula: `=${formula}` }]),
    ],
    styles: [
      formatted(`C${top}`, RATE),
      formatted(`C${top + 3}:C${top + 4}`, PERCENT),
      formatted(`C${first}:C${first + 1}`, RATE),
      formatted(`C${first + 2}`, "0.00"),
    ],
  };
}

export function bannerSheet({ values, curve, worstCase }: BannerCost, language: Language): SheetDescription {
  const t = translator(LUCK_PANE_TEXTS, language);
  const { rows, styles } = bannerBlock(values, 2, language);
  const drawn = curve.at(-1)?.[0] ?? 1;
  // A scatter chart ignores empty rows, so a table that ends can be given room to grow.
  const end = 1 + (drawn === worstCase ? 3 * drawn : drawn);
  const table = `=PITY.DIST(${argumentsAt(2)},"columns","tries,cumulative,chance"${headerLanguage(language)})`;
  return {
    name: t("bannerSheet"),
    cells: layOut({ A1: [[t("editInputs")], ...rows], E1: [[{ formula: table }]] }),
    styles: [bold("A1:G1"), ...styles, formatted(`F2:G${Math.min(end, MOST_ROWS_FORMATTED)}`, RATE)],
    columnWidths: [30, 11, 10, 2, 8, 12, 11, 2],
    charts: [
      { type: "scatter", title: t("cumulative"), data: area(`E1:F${end}`), place: area("I1:P18"), xTitle: t("tries") },
    ],
  };
}
