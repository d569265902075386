import { numberField } from "../../../core/fields/field";
import { RUNS, SEED } from "../../../core/fields/run";
import type { Values } from "../../../core/fields/values";
import { ATTACKS, BAG_SIZE, CLAMP_HIGH, CLAMP_LOW, DAMPING, LUCK, NO_PITY, P, PITY, WARM } from "../engine/fields";
import type { LuckModel } from "../engine/model";
import { usualPity } from "../engine/optimal-n";
import { readRivals } from "../engine/read";
import { judgeWishes, type Wishes } from "../engine/wishes";
import { readSampling } from "../../../core/stats/sampling";
import { reportOnLuck, type LuckReport } from "../crit-tasks";
import { LUCK_PANE_TEXTS } from "../texts";
import { failureOf, isFailure, type Failure } from "../../../core/messages/problem";
import { valuesOf, type Box, type Typed } from "../../../pane/study/form";
import type { Workplace } from "../../../pane/study/use-study";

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

export interface CritStudy {
  /** The form, with the guarantee filled in. */
  readonly values: Values;
  readonly seed: string;
  readonly pity: number | undefined;
  readonly pityIsAutomatic: boolean;
  readonly attacksShown: number;
  readonly contenders: readonly Contender[];
}

/** N is a wish as well as a setting, so here it binds `prd` and `bag` too, even when it is left to its default. */
export async function studyCrits(typed: Typed, { pool, language, signal, onProgress }: Workplace): Promise<CritStudy> {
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
