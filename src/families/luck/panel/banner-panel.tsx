import { useMemo, type ReactElement } from "react";
import { formatChance, formatNumber, formatPercent } from "../../../core/format";
import { frame, FULL_PERCENT_AXIS } from "../../../pane/charts/axes";
import { Chart, type ChartOption, type ChartPoint } from "../../../pane/charts/chart";
import { CHART_FONT, useChartColors } from "../../../pane/charts/theme";
import { usePane, useTexts } from "../../../pane/context";
import { DataTable } from "../../../pane/controls/data-table";
import { CheckField } from "../../../pane/controls/fields";
import { InsertSheetButton } from "../../../pane/controls/insert-sheet-button";
import { Columns, Section } from "../../../pane/controls/layout";
import { FormBox, LiveResults, Status, useForm } from "../../../pane/work/form";
import { type Box } from "../../../pane/work/typed";
import { useLive } from "../../../pane/work/use-work";
import { bannerSheet, BANNER_BOXES, FIRST_BANNER, costBanner, type BannerCost } from "../banner-form";
import { FEATURED, GUARANTEE } from "../engine/banner-fields";
import { P } from "../engine/fields";
import { LUCK_PANE_TEXTS } from "../texts";

/** The last two are often close together, so their labels take different sides. */
const PERCENTILES = [
  { name: "p50", position: "left" },
  { name: "p90", position: "left" },
  { name: "p99", position: "top" },
] as const;

function Curve({ cost }: { readonly cost: BannerCost }): ReactElement {
  const t = useTexts(LUCK_PANE_TEXTS);
  const { faintText, text } = useChartColors();
  const { curve } = cost;
  const option = useMemo((): ChartOption => {
    const marks = PERCENTILES.map(({ name, position }) => ({
      value: [...(curve.find(([tries]) => tries >= cost[name]) ?? [])],
      label: { ...CHART_FONT, show: true, color: text, formatter: name.toUpperCase(), position },
    }));
    const meanLine = {
      silent: true,
      symbol: "none",
      lineStyle: { color: faintText },
      label: { ...CHART_FONT, color: faintText, formatter: t("meanMark"), position: "end" as const },
      data: [{ xAxis: cost.mean }],
    };
    const data = curve.map((point) => [...point]);
    return {
      ...frame(t("tries"), { min: 0, max: curve.at(-1)?.[0] ?? 1 }),
      grid: { top: 22 },
      yAxis: FULL_PERCENT_AXIS,
      series: [
        { type: "line", name: t("cumulative"), areaStyle: { opacity: 0.12 }, data, markLine: meanLine },
        { type: "scatter", symbolSize: 7, z: 4, tooltip: { show: false }, data: marks },
      ],
    };
  }, [cost, curve, faintText, text, t]);
  const tooltip = ({ dataIndex }: ChartPoint): string[] => {
    const [tries = 0, share = 0] = curve[dataIndex] ?? [];
    return [t("doneBy", { tries, share: formatPercent(share) })];
  };
  const description = t("curveReading", { p50: cost.p50, p90: cost.p90 });
  return <Chart description={description} option={option} height={200} tooltip={tooltip} />;
}

function Figures({ cost }: { readonly cost: BannerCost }): ReactElement {
  const t = useTexts(LUCK_PANE_TEXTS);
  const rows = [
    [t("trueRate"), formatChance(cost.trueRate)],
    ...(cost.banner.featured < 1 ? [[t("featuredRate"), formatChance(cost.featuredRate)]] : []),
    [t("mean"), formatNumber(cost.mean)],
    ...PERCENTILES.map(({ name }) => [t(name), formatNumber(cost[name])]),
    [t("worstCase"), Number.isFinite(cost.worstCase) ? formatNumber(cost.worstCase) : t("noWorstCase")],
  ];
  const columns = [
    { header: t("figure"), cell: ([label]: string[]) => label },
    { header: t("value"), numeric: true, cell: ([, value]: string[]) => value },
  ];
  return <DataTable label={t("outcome")} columns={columns} rows={rows} />;
}

export function BannerPanel(): ReactElement {
  const { language } = usePane();
  const t = useTexts(LUCK_PANE_TEXTS);
  const form = useForm("banner", FIRST_BANNER);
  const live = useLive(costBanner, form.typed);
  const cost = live.result;
  const placeholderOf = ({ field }: Box): string | undefined => {
    if (field === FEATURED) return formatPercent(1);
    return field === P || "default" in field ? undefined : t("none");
  };

  return (
    <Section title={t("outcome")}>
      <Columns>
        {BANNER_BOXES.filter(({ field }) => field !== GUARANTEE).map((box) => (
          <FormBox key={box.field.name} form={form} box={box} placeholder={placeholderOf(box)} />
        ))}
      </Columns>
      <CheckField
        label={GUARANTEE.label[language]}
        checked={form.typed[GUARANTEE.name] !== "no"}
        onChange={(checked) => form.type(GUARANTEE, checked ? "yes" : "no")}
      />
      <Status live={live} />
      {cost && (
        <LiveResults live={live}>
          <Curve cost={cost} />
          <Figures cost={cost} />
          <InsertSheetButton describe={() => bannerSheet(cost, language)} />
        </LiveResults>
      )}
    </Section>
  );
}
