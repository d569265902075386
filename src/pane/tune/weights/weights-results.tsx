import type { Study } from "../../../runtime/tuning/subject";
import type { ReactElement } from "react";
import type { Weight, WeightRow } from "../../../runtime/tuning/weights";
import { TUNE_TEXTS } from "../../texts/tune";
import { phrase } from "../../../runtime/tuning/problems";
import { isFailure } from "../../../core/messages/problem";
import { usePane, useTexts } from "../../context";
import { DataTable, Detail, type TableColumn } from "../../controls/data-table";
import { InsertSheetButton } from "../../controls/insert-sheet-button";
import { Hint, Section } from "../../controls/layout";
import { worded } from "../../controls/message";
import { formatBrief, formatNumber, formatShare } from "../../../core/format";
import { useKnobWords } from "../tool-form";
import { weightsSheet } from "../sheets";
import { formatStat, verdictCode, withSign } from "../stats";
import { Remarks, useShownSubject } from "../subjects";
import { TornadoChart, type Bar } from "./tornado-chart";

type NamedWeight = Weight & { readonly name: string };

interface WeightsResultsProps {
  readonly rows: readonly WeightRow[];
  readonly study: Study;
}

export function WeightsResults({ rows, study }: WeightsResultsProps): ReactElement {
  const { stat, pricedIn } = study;
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { valueText } = useKnobWords();
  const [subject, picker] = useShownSubject(rows.map((row) => row.subject));
  const own = rows.filter((row) => row.subject === subject);
  const found = own
    .flatMap(({ field, weight }): NamedWeight[] =>
      isFailure(weight)
        ? []
        : [{ ...weight, name: `${withSign(valueText(field, weight.point), weight.point)} ${field.label[language]}` }],
    )
    .sort((a, b) => Math.abs(b.gain) - Math.abs(a.gain));

  const hasEffect = ({ verdict }: Weight): boolean => verdict !== "capped" && verdict !== "none";
  const gainOf = (weight: Weight): string =>
    hasEffect(weight) ? withSign(formatStat(stat, weight.gain, weight.error), weight.gain) : t(verdictCode(weight));
  const barOf = (weight: NamedWeight): Bar => {
    const { name, gain, error, verdict } = weight;
    const isClear = verdict === "up" || verdict === "down";
    const brief = withSign(stat.isShare ? formatShare(gain) : formatBrief(Number(gain.toPrecision(3))), gain);
    return {
      name,
      value: gain,
      error,
      isClear,
      label: isClear ? brief : t(verdictCode(weight)),
      reading: gainOf(weight),
    };
  };
  const columns: TableColumn<NamedWeight>[] = [
    { header: t("field"), cell: ({ name }) => name },
    {
      header: t("gain"),
      numeric: true,
      cell: (weight) => (
        <>
          <span style={{ whiteSpace: "nowrap" }}>{gainOf(weight)}</span>
          {weight.verdict === "unclear" && <Detail>{t("unclear")}</Detail>}
        </>
      ),
    },
    {
      header: t("worth"),
      numeric: true,
      cell: (weight) =>
        hasEffect(weight) ? formatStat({ isShare: false }, weight.worth, weight.worthError) : formatNumber(undefined),
    },
  ];
  const title = t("gainIn", { stat: stat.label[language] });
  const has = (wanted: Weight["verdict"]): boolean => found.some(({ verdict }) => verdict === wanted);
  return (
    <Section title={title}>
      {picker}
      {found.length > 0 && (
        <>
          <TornadoChart title={title} bars={found.map(barOf)} isShare={stat.isShare} />
          <DataTable label={title} columns={pricedIn ? columns : columns.slice(0, -1)} rows={found} />
        </>
      )}
      {has("capped") && <Hint>{t("cappedHelp")}</Hint>}
      {has("unclear") && <Hint>{t("unclearHelp")}</Hint>}
      {pricedIn && found.some(({ worth }) => worth === undefined) && (
        <Hint>{worded(phrase("attackPricesNothing"), language)}</Hint>
      )}
      <Remarks
        remarks={own.map(({ field, weight }) => [field.label[language], isFailure(weight) ? weight : undefined])}
      />
      <InsertSheetButton describe={() => weightsSheet(rows, study, language)} />
    </Section>
  );
}
