import type { Text } from "../../core/messages/catalog";
import { percentNamed } from "../../runtime/functions/asked-stat";
import type { Measured, TunedStat, Tuning } from "../../runtime/tuning/declaration";
import { BREAKS, MAIN_COST, TRIES } from "./engine/climb";
import { BUDGET, SUCCESS } from "./engine/fields";
import { badInput, says } from "./engine/problems";
import { MOST_PERCENT, type Spending } from "./engine/spending";
import type { Bounded } from "./engine/spread";
import { SPENDING, type SpendingQuestion } from "./simulate";
import { measureNamed, type UpgradeModel } from "./tables";
import { measureLabel, UPGRADE_TEXTS as TEXTS } from "./texts";

type Stat = TunedStat<UpgradeModel, Spending>;

const measured = (figure: Bounded | undefined): Measured => ({ mean: figure?.value ?? NaN, error: figure?.error ?? 0 });

function statAsking(label: Text, input: (model: UpgradeModel) => SpendingQuestion, read: Stat["read"]): Stat {
  return { label, unit: "amount", isOfWhole: true, playedBy: { sampler: SPENDING, input }, read };
}

/** `figure` is `mean`, `sd` or a percentile such as `p90`. */
function statOf(measure: string, figure: string): Stat {
  const [percent, { en, zh }] = [percentNamed(figure), measureLabel(measure)];
  const of = figure === "mean" ? TEXTS.mean : { en: figure.toUpperCase(), zh: figure.toUpperCase() };
  return statAsking(
    { en: `${en}, ${of.en}`, zh: `${zh} ${of.zh}` },
    ({ ladder, measures, hasMainCost }) => ({
      ladder,
      // A cost that nothing gives is always 0, and would pass for one that has not changed.
      measure: measureNamed(measure, hasMainCost ? measures : measures.filter((each) => each !== MAIN_COST)),
      percents: percent ? [percent] : [],
    }),
    ({ mean, sd, percentiles }) =>
      percent ? measured(percentiles[0]) : { mean: figure === "sd" ? sd : mean, error: 0 },
  );
}

/** Such as `tries`, `cost_p90` or `cost.gem_sd`. */
function statNamed(name: string): Stat | undefined {
  const [, measure, figure = "mean"] = /^(tries|breaks|cost(?:\..+?)??)(?:_(mean|sd|p[\d.]+))?$/.exec(name) ?? [];
  const percent = figure.startsWith("p") ? (percentNamed(figure) ?? 0) : MOST_PERCENT;
  return measure !== undefined && percent > 0 && percent <= MOST_PERCENT ? statOf(measure, figure) : undefined;
}

const WITHIN_BUDGET: Stat = {
  ...statAsking(
    TEXTS.within,
    ({ ladder, measure, budget }) => {
      if (budget === undefined) throw badInput("missing", { subject: BUDGET.name, name: BUDGET.name });
      return { ladder, measure, percents: [], budget };
    },
    ({ within }) => measured(within),
  ),
  unit: "share",
};

const LISTED = [MAIN_COST, TRIES].flatMap((measure) => [
  [measure, statOf(measure, "mean")] as const,
  ...["p50", "p90", "p99"].map((figure) => [`${measure}_${figure}`, statOf(measure, figure)] as const),
]);

export const UPGRADE_TUNING: Tuning<UpgradeModel, SpendingQuestion, Spending> = {
  sampler: SPENDING,
  sampling: () => ({ seed: "", runs: 1, precision: undefined }),
  stats: { ...Object.fromEntries(LISTED), breaks: statOf(BREAKS, "mean"), within: WITHIN_BUDGET },
  otherStat: statNamed,
  namedRows: ({ levels }) => levels.map((level, position) => ({ id: String(level), positions: [position] })),
  usualFields: [SUCCESS],
  isEndless: (reason) => says(reason, "ladderImpassable", "ladderHopeless"),
};
