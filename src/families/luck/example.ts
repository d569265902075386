import { translator, type Language } from "../../core/messages/catalog";
import { area, bold, formatted, headerLanguage, layOut, PERCENT } from "../../pane/work/sheet-parts";
import type { SheetDescription } from "../../workbook/insert-sheet";
import { bannerBlock, bannerValues, FIRST_BANNER } from "./banner-form";
import { ATTACKS } from "./engine/fields";
import { METHODS } from "./engine/model";
import { LUCK_PANE_TEXTS, METHOD_TEXTS } from "./texts";

const METHOD_ROWS = METHODS.map((_, index) => index + 3);

export function luckSheet(language: Language): SheetDescription {
  const t = translator(LUCK_PANE_TEXTS, language);
  const isChinese = language === "zh";
  const banner = bannerBlock(bannerValues(FIRST_BANNER, language), 13, language);
  const dps = (row: number, stat: string): { formula: string } => ({
    formula: `=SIMDPS(100,1,1,$C$2,2,0,"luck",E${row},"pity",IF(E${row}="${METHOD_TEXTS.random[language]}","none",$C$3),"fight_length",$C$4,"stat","${stat}")`,
  });
  return {
    name: t("exampleSheet"),
    cells: layOut({
      A1: [
        [t("exampleCrits")],
        [t("critChance"), "p", 0.2],
        [t("oneInN"), "pity", 10],
        [ATTACKS.label[language], "attacks", 20],
        [],
        [t("withPity"), null, { formula: "=PITY.RATE(C2,C3)" }],
        [t("cure"), null, { formula: "=PITY.BASE(C2,C3)" }],
        [t("prdConstant"), null, { formula: "=PRD.CONSTANT(C2)" }],
      ],
      E1: [[t("sideBySide")], [{ formula: `=DYNCRIT.COMPARE(C2,C4,"pity",C3${headerLanguage(language)})` }]],
      L2: [
        isChinese ? ["DPS", "标准差"] : ["dps", "dps_sd"],
        ...METHOD_ROWS.map((row) => [dps(row, "dps"), dps(row, "dps_sd")]),
      ],
      A12: [[t("exampleBanner")], ...banner.rows],
    }),
    styles: [
      ...["A1:M1", "E2:M2", "A12"].map(bold),
      ...["C2", "C6:C8", "F3:G10", "I3:J10"].map((address) => formatted(address, PERCENT)),
      formatted("K3:M10", "0.00"),
      ...banner.styles,
    ],
    columnWidths: [31, 10, 8, 1, 10, 12, 12, 16, 12, 14, 12, 8, 8],
    charts: [{ type: "column", title: t("ratesByMethod"), data: area("E2:F10"), place: area("E12:M28") }],
  };
}
