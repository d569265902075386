import type { ReactElement } from "react";
import { formatChance, formatNumber, formatPercent } from "../../../core/format";
import { ArrivalCurve } from "../../../pane/charts/arrival-curve";
import { usePane, useTexts } from "../../../pane/context";
import { DataTable } from "../../../pane/controls/data-table";
import { InsertSheetButton } from "../../../pane/controls/insert-sheet-button";
import { Columns, Section } from "../../../pane/controls/layout";
import { FormBox, LiveResults, Status, useForm } from "../../../pane/work/form";
import { type Box } from "../../../pane/work/typed";
import { useLive } from "../../../pane/work/use-work";
import { bannerSheet, BANNER_BOXES, FIRST_BANNER, costBanner, type BannerCost } from "../banner-form";
import { FEATURED } from "../engine/banner-fields";
import { P } from "../engine/fields";
import { LUCK_PANE_TEXTS } from "../texts";

const PERCENTILES = ["p50", "p90", "p99"] as const;

function Figures({ cost }: { readonly cost: BannerCost }): ReactElement {
  const t = useTexts(LUCK_PANE_TEXTS);
  const rows = [
    [t("trueRate"), formatChance(cost.trueRate)],
    ...(cost.featuredRate !== cost.trueRate ? [[t("featuredRate"), formatChance(cost.featuredRate)]] : []),
    [t("mean"), formatNumber(cost.mean)],
    ...PERCENTILES.map((name) => [t(name), formatNumber(cost[name])]),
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
        {BANNER_BOXES.map((box) => (
          <FormBox key={box.field.name} form={form} box={box} placeholder={placeholderOf(box)} />
        ))}
      </Columns>
      <Status live={live} />
      {cost && (
        <LiveResults live={live}>
          <ArrivalCurve curve={cost.curve} mean={cost.mean} axis={t("tries")} name={t("cumulative")} />
          <Figures cost={cost} />
          <InsertSheetButton describe={() => bannerSheet(cost, language)} />
        </LiveResults>
      )}
    </Section>
  );
}
