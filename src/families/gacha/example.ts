import { translator, type Language } from "../../core/messages/catalog";
import { AMOUNT, bold, formatted, headerLanguage, layOut } from "../../pane/work/sheet-parts";
import { headersIn } from "../../runtime/example-headers";
import type { SheetDescription } from "../../workbook/insert-sheet";
import { FEATURED, GUARANTEE, P, PITY, RARITY, SOFT, STEP } from "./engine/fields";
import { GACHA_NAMES, GACHA_TEXTS } from "./texts";

export function gachaSheet(language: Language): SheetDescription {
  const t = translator(GACHA_TEXTS, language);
  const named = (name: keyof typeof GACHA_NAMES): string => (language === "zh" ? GACHA_NAMES[name] : name);
  const tries = (more: string): { formula: string } => ({ formula: `=GACHA.TRIES(A1:G4,N1${more})` });
  return {
    name: t("tab"),
    cells: layOut({
      A1: [
        headersIn(language, [RARITY, P, SOFT, STEP, PITY, FEATURED, GUARANTEE]),
        [named("gold"), 0.006, 74, 0.06, 90, 0.5, 1],
        [named("purple"), 0.051, 9, 0.51, 10, 0.5, 1],
        [named("blue"), 0.943],
      ],
      I1: [[{ formula: `=GACHA.RATES(A1:G4${headerLanguage(language)})` }]],
      M1: [
        [t("exampleWish"), `${named("gold")}:2`],
        [t("exampleMean"), tries("")],
        [t("exampleP90"), tries(',"stat","p90"')],
        [t("exampleMid"), tries(',"start",60,"lost",1')],
      ],
    }),
    styles: [
      bold("A1:M1"),
      ...["B2:B4", "D2:D4", "F2:F4"].map((address) => formatted(address, "0.0%")),
      formatted("J2:J4", "0.000%"),
      ...["K2:K4", "N2", "N4"].map((address) => formatted(address, AMOUNT)),
    ],
    columnWidths: [8, 9, 11, 9, 9, 9, 13, 2, 9, 10, 10, 2, 31, 9],
  };
}
