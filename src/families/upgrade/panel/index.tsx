import type { ReactElement } from "react";
import { formatNumber, formatShareEstimate } from "../../../core/format";
import { ArrivalCurve } from "../../../pane/charts/arrival-curve";
import { usePane, useTexts } from "../../../pane/context";
import { DataTable } from "../../../pane/controls/data-table";
import { SelectField } from "../../../pane/controls/fields";
import { Hint, Section } from "../../../pane/controls/layout";
import { FirstOf } from "../../../pane/controls/lists";
import type { ControlsProps, Panel, ResultsProps } from "../../../pane/family/panel";
import { TRIES } from "../engine/climb";
import { MEASURE } from "../engine/fields";
import type { Spending } from "../engine/spending";
import { PERCENTS, type Costs, type ProtectionPlan, type PlanRow, type UpgradeResult } from "../simulate";
import type { UpgradeModel } from "../tables";
import { measureLabel, UPGRADE_TEXTS } from "../texts";
import { triesProtected } from "../views";
import { Band } from "./band";

const MOST_LEVELS_SHOWN = 50;

interface OfModel {
  readonly model: UpgradeModel;
}

interface Figure {
  /** Missing for the mean. */
  readonly percent?: number;
  readonly read: (spending: Spending) => number | undefined;
}

/** One to a row, since four costs in millions do not fit across the pane. */
const FIGURES: readonly Figure[] = [
  { read: ({ mean }) => mean },
  ...PERCENTS.map((percent, at): Figure => ({ percent, read: ({ percentiles }) => percentiles[at]?.value })),
];

function Totals({ totals, model }: Costs & OfModel): ReactElement {
  const { language } = usePane();
  const t = useTexts(UPGRADE_TEXTS);
  const shares = totals.flatMap(({ percentiles }) =>
    percentiles.map(({ value, error }) => (value > 0 ? error / value : 0)),
  );
  const spent = totals.filter(({ mean, measure }) => mean > 0 || measure === TRIES);
  const loosest = Math.ceil(1000 * Math.max(...shares)) / 10;
  return (
    <Section title={t("fromTo", model)}>
      <DataTable
        label={t("totals")}
        rows={FIGURES}
        columns={[
          { header: t("figure"), cell: ({ percent }) => (percent ? `P${percent}` : t("mean")) },
          ...spent.map((spending) => ({
            header: measureLabel(spending.measure)[language],
            numeric: true,
            cell: ({ read }: Figure) => formatNumber(read(spending)),
          })),
        ]}
      />
      <Hint>{loosest > 0 ? t("withinBound", { share: `${loosest}%` }) : t("allExact")}</Hint>
    </Section>
  );
}

function Protection({ plan, model: { ladder, from } }: ProtectionPlan & OfModel): ReactElement | false {
  const t = useTexts(UPGRADE_TEXTS);
  const onSale = plan.filter((row) => ladder.rungs.some(({ level, protect }) => level === row.level && protect > 0));
  const first = plan.find(({ protectedTries }) => protectedTries.length > 0);
  const verdict = (row: PlanRow): string => {
    const tries = triesProtected(row);
    return tries === undefined ? t(row.protectedTries.length > 0 ? "pays" : "doesNotPay") : t("onTries", { tries });
  };
  return (
    onSale.length > 0 && (
      <Section title={t("plan")}>
        <div>
          {first
            ? t("paysAt", {
                level: first.level,
                cost: formatNumber(plan.find(({ level }) => level === from)?.costLeft ?? 0),
              })
            : t("neverPays")}
        </div>
        <DataTable
          label={t("plan")}
          rows={onSale.slice(0, MOST_LEVELS_SHOWN)}
          columns={[
            { header: t("level"), cell: ({ level }) => `+${level}` },
            { header: t("protect"), cell: verdict },
            { header: t("costLeft"), numeric: true, cell: ({ costLeft }) => formatNumber(costLeft) },
          ]}
        />
        <FirstOf shown={MOST_LEVELS_SHOWN} count={onSale.length} hasSheet />
      </Section>
    )
  );
}

function Results({ result, finished: { model } }: ResultsProps<UpgradeModel, UpgradeResult>): ReactElement {
  const { language } = usePane();
  const t = useTexts(UPGRADE_TEXTS);
  const { curve = [], mean = 0, within } = result.toLevels.at(-1) ?? {};
  const measure = measureLabel(model.measure)[language];
  const share = within && formatShareEstimate({ mean: within.value, error: within.error });
  return (
    <>
      <Totals totals={result.totals} model={model} />
      <Section title={t("measureToLevels", { measure })}>
        <Band toLevels={result.toLevels} measure={measure} />
      </Section>
      <Section title={t("budgets")}>
        {share && <div>{t("arriveWithin", { share, budget: formatNumber(model.budget) })}</div>}
        <ArrivalCurve curve={curve} mean={mean} axis={measure} name={t("within")} />
      </Section>
      <Protection plan={result.plan} model={model} />
    </>
  );
}

function Measures({ lastModel, onSetting }: ControlsProps<UpgradeModel>): ReactElement {
  const { language } = usePane();
  const { measures = [], measure = "" } = lastModel ?? {};
  return (
    <SelectField
      label={MEASURE.label[language]}
      value={measure}
      disabled={measures.length === 0}
      choices={measures.map((value) => ({ value, label: measureLabel(value)[language] }))}
      onChange={(chosen) => onSetting(MEASURE.name, chosen)}
    />
  );
}

export default { Controls: Measures, Results, shows: ["cost"] } satisfies Panel<UpgradeModel, UpgradeResult>;
