import { ATK, CRIT_RATE, DEF, PEN, PEN_PCT } from "../../core/fields/combat";
import { translator, type Language } from "../../core/messages/catalog";
import { AMOUNT, bold, formatted, headerLanguage, layOut } from "../../pane/work/sheet-parts";
import { headersIn } from "../../runtime/example-headers";
import { headerIn, ID_COLUMN } from "../../tables/result-columns";
import type { SheetDescription } from "../../workbook/insert-sheet";
import { OBSERVED } from "./engine/fields";
import { VERIFY_TEXTS } from "./texts";

/** From a game that rounds down and takes percent penetration first, which only the last rows show. */
const HITS = [
  [1000, 300, 0, 0, 0.2, 769],
  [1000, 300, 0, 0, 0.2, 1153],
  [1450, 820, 0, 0, 0.2, 796],
  [2200, 1500, 60, 0, 0.2, 901],
  [1800, 640, 0, 0.3, 0.2, 1243],
  [2600, 900, 120, 0.35, 0.2, 1774],
  [3100, 1200, 150, 0.4, 0.2, 1974],
];

export function logSheet(language: Language): SheetDescription {
  const t = translator(VERIFY_TEXTS, language);
  const headers = headersIn(language, [ATK, DEF, PEN, PEN_PCT, CRIT_RATE, OBSERVED]);
  const log = `A1:G${HITS.length + 1}`;
  const shown = headerLanguage(language);
  return {
    name: t("exampleSheet"),
    cells: layOut({
      A1: [[headerIn(language, ID_COLUMN), ...headers], ...HITS.map((hit, index) => [index + 1, ...hit])],
      I3: [
        [t("exampleVerified")],
        [{ formula: `=DMG.VERIFY(${log},"round","floor","columns","id,outcome,expected,off,cause"${shown})` }],
      ],
      I13: [[t("exampleFitted")], [{ formula: `=DMG.FIT(${log},"k","round=floor; pen_order=pct_first"${shown})` }]],
    }),
    styles: [
      ...["A1:G1", "I3:M4", "I13:K14"].map(bold),
      ...["K5:L11", "J15:K15"].map((address) => formatted(address, AMOUNT)),
    ],
    columnWidths: [6, 9, 9, 10, 12, 10, 10, 2, 9, 10, 10, 9, 24],
  };
}
