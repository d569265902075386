import type { ReactElement } from "react";
import { formatChance, formatNumber } from "../../core/format";
import { excerpt } from "../../core/messages/phrase";
import { isFailure } from "../../core/messages/problem";
import { useTexts } from "../../pane/context";
import { DataTable, Detail, type TableColumn } from "../../pane/controls/data-table";
import { Hint, Section } from "../../pane/controls/layout";
import type { Panel, ResultsProps } from "../../pane/family/panel";
import { WaitSection } from "../../pane/family/wait-section";
import type { GachaResult, RarityRate } from "./simulate";
import type { GachaModel } from "./tables";
import { GACHA_TEXTS } from "./texts";

function Results({
  result: { rates, waits },
  finished: { model },
}: ResultsProps<GachaModel, GachaResult>): ReactElement {
  const t = useTexts(GACHA_TEXTS);
  const rateColumn = (figure: "rate" | "featuredRate"): TableColumn<RarityRate> => ({
    header: t(figure),
    numeric: true,
    cell: ({ [figure]: rate }) =>
      !isFailure(rate) && (
        <>
          {formatChance(rate)}
          {rate > 0 && <Detail>{t("oneIn", { count: formatNumber(1 / rate) })}</Detail>}
        </>
      ),
  });
  return (
    <>
      <Section title={t("rates")}>
        <DataTable
          label={t("rates")}
          rows={rates}
          columns={[
            { header: t("rarity"), cell: ({ rarity }) => excerpt(rarity) },
            { header: t("base"), numeric: true, cell: ({ base }) => formatChance(base) },
            rateColumn("rate"),
            ...(rates.some(({ rate, featuredRate }) => featuredRate !== rate) ? [rateColumn("featuredRate")] : []),
          ]}
        />
        <Hint>{t("ratesHint")}</Hint>
      </Section>
      <WaitSection waits={waits} budget={model.budget} noun={t("tries")} />
    </>
  );
}

export default { Results, shows: ["rates"] } satisfies Panel<GachaModel, GachaResult>;
