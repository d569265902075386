import { LUCK } from "../engine/fields";
import { translator, type Language } from "../../../core/messages/catalog";
import { LUCK_PANE_TEXTS } from "../texts";
import type { SheetDescription } from "../../../workbook/insert-sheet";
import type { Entry } from "../../../workbook/workbook";
import { CRIT_BOXES, METHOD_BOXES, type CritStudy, type LuckName } from "./crit-study";
import { labelOf, type Box } from "../../../pane/study/form";
import { area, bold, formatted, headerLanguage, layOut, PERCENT, settingRow } from "../../../pane/study/sheet-parts";

/** The comparison and the plotted fight, as formulas over a block of inputs. */
export function critSheet(study: CritStudy, luck: LuckName, language: Language): SheetDescription {
  const t = translator(LUCK_PANE_TEXTS, language);
  const { values, attacksShown, pityIsAutomatic } = study;
  const row = (box: Box, entry?: Entry): Entry[] => settingRow(box, values, language, entry);
  const settings = `B7:C${8 + METHOD_BOXES.length}${headerLanguage(language)}`;
  // The baseline takes no guarantee.
  const plotted = `"luck",IF(C5="formula",C6,C5),"pity",IF(C5="random","none",C7)`;
  const sequence = (columns: string): Entry => ({
    formula: `=DYNCRIT.SEQ(C2,C4,${settings},${plotted},"columns","${columns}")`,
  });
  const end = 13 + attacksShown;
  const lastMethod = 2 + study.contenders.length;
  return {
    name: t("critSheet"),
    cells: layOut({
      A1: [
        [t("editInputs")],
        row(CRIT_BOXES.p),
        row(CRIT_BOXES.attacks),
        [labelOf(CRIT_BOXES.shown, language), null, attacksShown],
        [t("method"), null, luck],
        [labelOf(CRIT_BOXES.formula, language), null, values.text(LUCK) ?? null],
        row(CRIT_BOXES.pity, pityIsAutomatic ? { formula: "=MAX(2,OPTIMALN(C2))" } : undefined),
        row(CRIT_BOXES.seed),
        ...METHOD_BOXES.map((box) => row(box)),
      ],
      E1: [[t("sideBySide")], [{ formula: `=DYNCRIT.COMPARE(C2,C3,${settings},"luck",C6)` }]],
      E13: [[sequence("attack,rate,drift,chance")]],
      I13: [[sequence("attack,streak,crit")]],
    }),
    styles: [
      ...["A1:K1", "E2:K2", "E13:K13"].map(bold),
      ...["C2", "F3:G11", "I3:J11", `F14:H${end}`].map((address) => formatted(address, PERCENT)),
      formatted("K3:K11", "0.00"),
    ],
    columnWidths: [24, 11, 10, 2, 10, 11, 11, 15, 11, 13, 11, 2],
    charts: [
      { type: "column", title: t("ratesByMethod"), data: area(`E2:F${lastMethod}`), place: area("M1:T12") },
      { type: "line", title: t("ratePlot"), data: area(`E13:H${end}`), place: area("M13:T28"), xTitle: t("attack") },
      { type: "line", title: t("streakPlot"), data: area(`I13:K${end}`), place: area("M29:T44"), xTitle: t("attack") },
    ],
  };
}
