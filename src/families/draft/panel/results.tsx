import { useMemo, type ReactElement } from "react";
import { itemFigures } from "../engine/figures";
import { itemAt } from "../engine/model";
import type { Estimate } from "../../../core/stats/summary";
import { isShare } from "../jobs/report";
import type { Study } from "../jobs/study";
import { DRAFT_PANE_TEXTS } from "../texts";
import { Chart, type ChartOption, type ChartPoint } from "../../../pane/charts/chart";
import { useTexts } from "../../../pane/context";
import { DataTable } from "../../../pane/controls/data-table";
import { FoldingSection, Hint } from "../../../pane/controls/layout";
import { Message, Warnings } from "../../../pane/controls/message";
import { formatEstimate, formatNumber, formatPercent, formatShareEstimate } from "../../../core/format";
import { frame, percentAxisFor } from "../../../pane/study/plot";

const SIDES = ["own", "pure"] as const;
const ITEMS_SHOWN = 20;

function withError(estimate: Estimate | undefined, asShare = true): string {
  if (!estimate) return formatNumber(undefined);
  return (asShare ? formatShareEstimate : formatEstimate)(estimate);
}

function Curve({ curve }: Pick<Study, "curve">): ReactElement {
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
  const [own = "", pure = ""] = SIDES.map((side) => formatPercent(curve.at(-1)?.[side]?.mean ?? 0, 1));
  return (
    <Chart description={t("curveReading", { picks: curve.length, own, pure })} option={option} tooltip={tooltip} />
  );
}

export function Results({ study }: { readonly study: Study }): ReactElement {
  const t = useTexts(DRAFT_PANE_TEXTS);
  const { curve, figures, warnings, outcome } = study;
  return (
    <>
      {curve.length > 0 ? <Curve curve={curve} /> : <Hint>{t("nothingToComplete")}</Hint>}
      <DataTable
        label={t("results")}
        rows={figures.filter(({ name }) => name !== "short")}
        columns={[
          { header: t("figure"), cell: ({ name }) => t(name) },
          ...SIDES.map((side) => ({
            header: t(side),
            numeric: true,
            cell: (figure: Study["figures"][number]) => withError(figure[side], isShare(figure.name)),
          })),
        ]}
      />
      <Hint>{t("figuresHint", { runs: formatNumber(outcome.tally.runs) })}</Hint>
      <Warnings warnings={warnings} />
      {warnings.length === 0 && <Message intent="success">{t("noWarnings")}</Message>}
    </>
  );
}

export function ItemsSection({ study: { outcome } }: { readonly study: Study }): ReactElement {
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
          { header: t("held"), numeric: true, cell: ({ held }) => formatPercent(held.mean, 1) },
        ]}
      />
    </FoldingSection>
  );
}
