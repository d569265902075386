import type { ReactElement } from "react";
import type { BaselineComparison } from "../../../runtime/tuning/baseline";
import { shareChanged, type Comparison } from "../../../runtime/tuning/compare";
import { TUNE_TEXTS } from "../../texts/tune";
import { isFailure, type Failure } from "../../../core/messages/problem";
import { usePane, useTexts } from "../../context";
import { DataTable, Detail, type TableColumn } from "../../controls/data-table";
import { InsertSheetButton } from "../../controls/insert-sheet-button";
import { Hint, Section } from "../../controls/layout";
import { FirstOf } from "../../controls/lists";
import { Message } from "../../controls/message";
import { formatNumber, formatShare } from "../../../core/format";
import { compareSheet } from "../sheets";
import { formatStat, withSign } from "../stats";
import { MOST_ROWS_SHOWN, nameOf, Remarks } from "../subjects";

/** What most needs a look comes first. */
const VERDICTS = ["up", "down", "faulty", "added", "removed", "unclear", "same"] as const;
const UNBROKEN = { whiteSpace: "nowrap" };

function verdictOf({ verdict }: Comparison): (typeof VERDICTS)[number] {
  return isFailure(verdict) ? "faulty" : verdict;
}

function byImportance(a: Comparison, b: Comparison): number {
  const rankOf = (row: Comparison): number => Math.max(VERDICTS.indexOf("down"), VERDICTS.indexOf(verdictOf(row)));
  const sizeOf = (row: Comparison): number => Math.abs(shareChanged(row) ?? 0);
  return rankOf(a) - rankOf(b) || sizeOf(b) - sizeOf(a) || 0;
}

export function CompareResults({ comparison }: { readonly comparison: BaselineComparison }): ReactElement {
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { sheet, rows, stat, termsDiffer } = comparison;
  const figure = (value: number | Failure | undefined): string =>
    formatStat(stat, isFailure(value) ? undefined : value);
  const versionsOf = (row: Comparison): ReactElement => (
    <>
      {nameOf(row)}
      <Detail>{`${figure(row.before)} → ${figure(row.after)}`}</Detail>
    </>
  );
  const changeOf = (row: Comparison): ReactElement => {
    const share = shareChanged(row) ?? 0;
    return (
      <>
        <span style={UNBROKEN}>{withSign(formatStat(stat, row.change, row.error), row.change ?? 0)}</span>
        {share !== 0 && !stat.isShare && Number.isFinite(share) && (
          <Detail>{withSign(formatShare(share), share)}</Detail>
        )}
      </>
    );
  };
  const columns: TableColumn<Comparison>[] = [
    { header: t("row"), cell: versionsOf },
    { header: t("change"), numeric: true, cell: changeOf },
    {
      header: t("verdict"),
      numeric: true,
      cell: (row) => <span style={UNBROKEN}>{t(verdictOf(row))}</span>,
    },
  ];
  const counts = VERDICTS.flatMap((verdict) => {
    const { length } = rows.filter((row) => verdictOf(row) === verdict);
    return length > 0 ? t("labelled", { name: t(verdict), text: formatNumber(length) }) : [];
  });
  const title = t("changeIn", { stat: stat.label[language], sheet });
  return (
    <Section title={title}>
      <Hint>{counts.join(" · ")}</Hint>
      {termsDiffer && <Message intent="warning">{t("termsDiffer")}</Message>}
      <DataTable label={title} columns={columns} rows={rows.toSorted(byImportance).slice(0, MOST_ROWS_SHOWN)} />
      <FirstOf shown={MOST_ROWS_SHOWN} count={rows.length} hasSheet />
      {rows.some(({ verdict }) => verdict === "unclear") && <Hint>{t("unclearHelp")}</Hint>}
      <Remarks remarks={rows.map((row) => [nameOf(row), [row.verdict, row.before, row.after].find(isFailure)])} />
      <InsertSheetButton describe={() => compareSheet(comparison, language)} />
    </Section>
  );
}
