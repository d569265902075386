import { translator, type Language } from "../../core/messages/catalog";
import { AMOUNT, bold, formatted, headerLanguage, layOut } from "../../pane/work/sheet-parts";
import { headersIn } from "../../runtime/example-headers";
import type { SheetDescription } from "../../workbook/insert-sheet";
import { BREAK, BREAK_COST, BREAK_TO, COST, DROP, GREAT, LEVEL, PITY, PROTECT, STEP, SUCCESS } from "./engine/fields";
import { UPGRADE_TEXTS } from "./texts";

const FIELDS = [LEVEL, SUCCESS, GREAT, BREAK, DROP, STEP, PITY, BREAK_TO, BREAK_COST, PROTECT, COST];
const _ = null;
/** Safe up to +6, falls from there with a floor at +10, and breaks from +12. The last column is a second currency. */
const ROWS = [
  [0, 0.9, 0.1, _, _, _, _, _, _, _, 100, 1],
  [1, 0.85, 0.1, _, _, _, _, _, _, _, 200, 1],
  [2, 0.8, 0.05, _, _, _, _, _, _, _, 300, 1],
  [3, 0.75, 0.05, _, _, 0.05, _, _, _, _, 400, 1],
  [4, 0.7, _, _, _, 0.05, _, _, _, _, 600, 2],
  [5, 0.65, _, _, _, 0.05, _, _, _, _, 800, 2],
  [6, 0.6, _, _, 1, _, _, _, _, 5000, 1000, 2],
  [7, 0.55, _, _, 1, _, _, _, _, 5000, 1500, 3],
  [8, 0.5, _, _, 1, _, _, _, _, 5000, 2000, 3],
  [9, 0.45, _, _, 1, _, _, _, _, 5000, 2500, 3],
  [10, 0.4, _, _, _, 0.05, 5, _, _, _, 3000, 4],
  [11, 0.35, _, _, 1, _, _, _, _, 20_000, 4000, 4],
  [12, 0.3, _, 0.02, 1, _, _, 10, 50_000, 20_000, 5000, 5],
  [13, 0.25, _, 0.05, 1, _, _, 10, 50_000, 40_000, 6000, 5],
  [14, 0.2, _, 0.1, 1, _, _, 10, 50_000, 60_000, 8000, 6],
];

export function upgradeSheet(language: Language): SheetDescription {
  const t = translator(UPGRADE_TEXTS, language);
  const header = headersIn(language, FIELDS);
  const call = (name: string, more = ""): { formula: string }[] => [
    { formula: `=UPGRADE.${name}(A1:L16,0,15${more}${headerLanguage(language)})` },
  ];
  return {
    name: t("tab"),
    cells: layOut({
      A1: [[...header, `${header.at(-1)}.${t("exampleGem")}`], ...ROWS],
      N1: [call("COST")],
      N6: [[t("exampleBare")]],
      N8: [call("COST", ',"protect","best"')],
      N13: [[t("exampleBest")]],
      U1: [call("PLAN")],
    }),
    styles: [
      ...["A1:W1", "N8:S8"].map(bold),
      ...["B2:D16", "F2:F16"].map((address) => formatted(address, "0%")),
      formatted("I2:K16", "#,##0"),
      ...["O2:S5", "O9:S12", "W2:W16"].map((address) => formatted(address, AMOUNT)),
    ],
    columnWidths: [9, 9, 9, 8, 9, 9, 9, 11, 13, 9, 8, 13, 2, 13, 15, 15, 15, 15, 15, 2, 7, 10, 15],
  };
}
