import { numberField } from "../../../core/fields/field";
import { RUNS, SEED } from "../../../core/fields/run";
import { constantSource, isBlankGiven } from "../../../core/fields/source";
import type { Values } from "../../../core/fields/values";
import { translator, type Language } from "../../../core/messages/catalog";
import { failureOf, isFailure, type Failure } from "../../../core/messages/problem";
import { readSampling } from "../../../core/stats/sampling";
import { area, bold, formatted, headerLanguage, layOut, PERCENT, settingRow } from "../../../pane/work/sheet-parts";
import { labelOf, valuesOf, type Box, type Typed } from "../../../pane/work/typed";
import type { Workplace } from "../../../pane/work/use-work";
import type { SheetDescription } from "../../../workbook/insert-sheet";
import type { Entry } from "../../../workbook/workbook";
import type { RuleSetting } from "../../damage/engine/export/settings";
import { reportOnLuck, type LuckReport } from "../crit-tasks";
import {
  ATTACKS,
  BAG_SIZE,
  CLAMP_HIGH,
  CLAMP_LOW,
  DAMPING,
  LUCK,
  LUCK_FIELDS,
  NO_PITY,
  P,
  PITY,
  WARM,
} from "../engine/fields";
import type { LuckModel } from "../engine/model";
import { usualPity } from "../engine/optimal-n";
import { readRivals } from "../engine/read";
import { judgeWishes, type Wishes } from "../engine/wishes";
import { LUCK_PANE_TEXTS } from "../texts";

const SHOWN = numberField("shown", LUCK_PANE_TEXTS.attacksShown, {
  quantity: "count",
  min: 1,
  max: 10_000,
  zero: "unset",
  default: 200,
});

export const CRIT_BOXES = {
  p: { field: P, label: LUCK_PANE_TEXTS.critChance },
  pity: { field: PITY, label: LUCK_PANE_TEXTS.oneInN },
  attacks: { field: ATTACKS },
  formula: { field: LUCK, label: LUCK_PANE_TEXTS.ownFormula },
  shown: { field: SHOWN },
  seed: { field: SEED },
} as const satisfies Record<string, Box>;
export const METHOD_BOXES: readonly Box[] = [DAMPING, WARM, CLAMP_LOW, CLAMP_HIGH, BAG_SIZE, RUNS].map((field) => ({
  field,
}));
const ALL_BOXES = [...Object.values(CRIT_BOXES), ...METHOD_BOXES];

export type LuckName = LuckModel["method"];

export interface Measured {
  readonly model: LuckModel;
  readonly report: LuckReport;
  readonly wishes: Wishes;
}

export interface Contender {
  readonly luck: LuckName;
  readonly measured: Measured | Failure;
}

export interface CritComparison {
  /** The form, with the guarantee filled in. */
  readonly values: Values;
  readonly seed: string;
  readonly pity: number | undefined;
  readonly pityIsAutomatic: boolean;
  readonly attacksShown: number;
  readonly contenders: readonly Contender[];
}

/** N is a wish as well as a setting, so here it binds `prd` and `bag` too, even when it is left to its default. */
export async function compareCrits(
  typed: Typed,
  { pool, language, signal, onProgress }: Workplace,
): Promise<CritComparison> {
  const asTyped = valuesOf(ALL_BOXES, typed, language);
  const [p, attacks] = [asTyped.number(P), asTyped.number(ATTACKS)];
  const pityIsAutomatic = asTyped.given(PITY) === undefined && usualPity(p) <= PITY.max;
  const values = pityIsAutomatic ? valuesOf(ALL_BOXES, { ...typed, pity: String(usualPity(p)) }, language) : asTyped;
  const pity = values.given(PITY) === NO_PITY ? undefined : values.given(PITY);
  const [rivals, sampling, attacksShown] = [readRivals(values, p), readSampling(values), values.number(SHOWN)];

  const shares = rivals.map(() => 0);
  const measure = async (model: LuckModel, index: number): Promise<Measured> => {
    const progress = (share: number): void => {
      shares[index] = share;
      onProgress(shares.reduce((sum, each) => sum + each) / shares.length);
    };
    const report = await reportOnLuck(pool, { model, attacks, sampling }, { signal, onProgress: progress });
    progress(1);
    return { model, report, wishes: judgeWishes(report, p, pity) };
  };
  const contenders = rivals.map(async ({ luck, model }, index) => ({
    luck,
    measured: isFailure(model) ? model : await measure(model, index).catch(failureOf),
  }));
  return {
    values,
    seed: sampling.seed,
    pity,
    pityIsAutomatic,
    attacksShown,
    contenders: await Promise.all(contenders),
  };
}

/** The settings that give one method as it was compared. The baseline takes no guarantee. */
export function dealerSettings({ values }: CritComparison, luck: LuckName): RuleSetting[] {
  const typed = [P, ...LUCK_FIELDS].flatMap((field) => {
    const source = values.inputs.layersOf(field.name)[0]?.source;
    const isReplaced = (field === LUCK && luck !== "formula") || (field === PITY && luck === "random");
    return source && !isBlankGiven(source.at(0, 0)) && !isReplaced ? { name: field.name, source } : [];
  });
  return luck === "formula" ? typed : [{ name: LUCK.name, source: constantSource(luck) }, ...typed];
}

/** The comparison and the plotted fight, as formulas over a block of inputs. */
export function critSheet(comparison: CritComparison, luck: LuckName, language: Language): SheetDescription {
  const t = translator(LUCK_PANE_TEXTS, language);
  const { values, attacksShown, pityIsAutomatic } = comparison;
  const row = (box: Box, entry?: Entry): Entry[] => settingRow(box, values, language, entry);
  const settings = `B7:C${8 + METHOD_BOXES.length}${headerLanguage(language)}`;
  // The baseline takes no guarantee.
  const plotted = `"luck",IF(C5="formula",C6,C5),"pity",IF(C5="random","none",C7)`;
  const sequence = (columns: string): Entry => ({
    formula: `=DYNCRIT.SEQ(C2,C4,${settings},${plotted},"columns","${columns}")`,
  });
  const end = 13 + attacksShown;
  const lastMethod = 2 + comparison.contenders.length;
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
    columnWidths: [24, 11, 10, 2, 12, 12, 12, 16, 12, 14, 12, 2],
    charts: [
      { type: "column", title: t("ratesByMethod"), data: area(`E2:F${lastMethod}`), place: area("M1:T12") },
      { type: "line", title: t("ratePlot"), data: area(`E13:H${end}`), place: area("M13:T28"), xTitle: t("attack") },
      { type: "line", title: t("streakPlot"), data: area(`I13:K${end}`), place: area("M29:T44"), xTitle: t("attack") },
    ],
  };
}
