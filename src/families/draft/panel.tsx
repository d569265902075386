import { useMemo, type ReactElement } from "react";
import { formatEstimate, formatNumber, formatShare, formatShareEstimate } from "../../core/format";
import type { Estimate } from "../../core/stats/summary";
import { frame, percentAxisFor } from "../../pane/charts/axes";
import { Chart, type ChartOption, type ChartPoint } from "../../pane/charts/chart";
import { useTexts } from "../../pane/context";
import { DataTable } from "../../pane/controls/data-table";
import { choicesOf, SelectField } from "../../pane/controls/fields";
import { FoldingSection, Hint, Section } from "../../pane/controls/layout";
import { Message } from "../../pane/controls/message";
import { settingOf, type ControlsProps, type Panel, type ResultsProps } from "../../pane/family/panel";
import { BUILD } from "./engine/fields";
import { itemFigures } from "./engine/figures";
import { itemAt } from "./engine/model";
import type { DraftResult } from "./simulate";
import type { DraftModel } from "./tables";
import { DRAFT_PANE_TEXTS } from "./texts";

const SIDES = ["own", "pure"] as const;
const ITEMS_SHOWN = 20;

function withError(estimate: Estimate | undefined, asShare = true): string {
  if (!estimate) return formatNumber(undefined);
  return (asShare ? formatShareEstimate : formatEstimate)(estimate);
}

function Curve({ curve }: Pick<DraftResult, "curve">): ReactElement {
  const t = useTexts(DRAFT_PANE_TEXTS);
  const option = useMemo(
    (): ChartOption => ({
      ...frame(t("pick"), { min: 0, max: curve.length }),
      yAxis: percentAxisFor(curve.flatMap((pair) => SIDES.map((side) => pair[side]?.mean ?? 0))),
      series: SIDES.map((side) => ({
        type: "line",
        name: t(side),
        showSymbol: curve.length === 1,
        lineStyle: { type: side === "pure" ? "dashed" : "solid" },
        data: curve.map((pair, index) => [index + 1, pair[side]?.mean ?? 0]),
      })),
    }),
    [curve, t],
  );
  const tooltip = ({ seriesIndex, dataIndex }: ChartPoint): string[] => {
    const side = SIDES[seriesIndex] ?? "own";
    const line = `${t(side)}  ${withError(curve[dataIndex]?.[side])}`;
    return side === "own" ? [t("byPick", { pick: dataIndex + 1 }), line] : [line];
  };
  const [own = "", pure = ""] = SIDES.map((side) => formatShare(curve.at(-1)?.[side]?.mean ?? 0));
  return (
    <Chart description={t("curveReading", { picks: curve.length, own, pure })} option={option} tooltip={tooltip} />
  );
}

function Results({ result, finished }: ResultsProps<DraftModel, DraftResult>): ReactElement {
  const t = useTexts(DRAFT_PANE_TEXTS);
  const { curve, figures, outcome } = result;
  return (
    <>
      <Section title={t("curveTitle")}>
        {curve.length > 0 ? <Curve curve={curve} /> : <Hint>{t("nothingToComplete")}</Hint>}
        <DataTable
          label={t("results")}
          rows={figures.filter(({ name }) => name !== "short")}
          columns={[
            { header: t("figure"), cell: ({ name }) => t(name) },
            ...SIDES.map((side) => ({
              header: t(side),
              numeric: true,
              cell: (figure: DraftResult["figures"][number]) => withError(figure[side], figure.name !== "drought"),
            })),
          ]}
        />
        <Hint>{t("figuresHint", { runs: formatNumber(outcome.tally.runs) })}</Hint>
        {finished.warnings.length === 0 && <Message intent="success">{t("noWarnings")}</Message>}
      </Section>
      <ItemsSection outcome={outcome} />
    </>
  );
}

function ItemsSection({ outcome }: Pick<DraftResult, "outcome">): ReactElement {
  const t = useTexts(DRAFT_PANE_TEXTS);
  const rows = useMemo(() => {
    const { pool } = outcome.draft;
    const all = pool.rowOrder.map((item) => ({ id: itemAt(pool, item).id, ...itemFigures(outcome, item) }));
    return all.sort((a, b) => a.seen.mean - b.seen.mean).slice(0, ITEMS_SHOWN);
  }, [outcome]);
  return (
    <FoldingSection title={t("items")} digest={t("rarestFirst", { count: rows.length })}>
      <DataTable
        label={t("items")}
        rows={rows}
        columns={[
          { header: t("item"), cell: ({ id }) => id },
          { header: t("seen"), numeric: true, cell: ({ seen }) => withError(seen) },
          { header: t("first"), numeric: true, cell: ({ first }) => formatNumber(first.mean) },
          { header: t("held"), numeric: true, cell: ({ held }) => formatShare(held.mean) },
        ]}
      />
    </FoldingSection>
  );
}

/** The pool's items that require others, one of which is the usual build. */
function Upgrades({ lastModel, job, onSetting }: ControlsProps<DraftModel>): ReactElement {
  const t = useTexts(DRAFT_PANE_TEXTS);
  const { items = [], rowOrder = [] } = lastModel?.draft.pool ?? {};
  const upgrades = rowOrder.flatMap((item) => (items[item]?.requires.length ? String(items[item].id) : []));
  const build = settingOf(job, BUILD.name);
  return (
    <SelectField
      label={t("upgrades")}
      value={upgrades.includes(build) ? build : ""}
      disabled={upgrades.length === 0}
      choices={[{ value: "", label: t("choose") }, ...choicesOf(upgrades)]}
      onChange={(upgrade) => onSetting(BUILD.name, upgrade)}
    />
  );
}

export default { Controls: Upgrades, Results, shows: ["items"] } satisfies Panel<DraftModel, DraftResult>;
