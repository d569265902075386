import type { ReactElement } from "react";
import type { Proposal, Proposals } from "../../../runtime/tuning/proposals";
import { TUNE_TEXTS } from "../../texts/tune";
import { excerpt } from "../../../core/messages/phrase";
import { usePane, useTexts } from "../../context";
import { DataTable, Detail, type TableColumn } from "../../controls/data-table";
import { Hint, Section } from "../../controls/layout";
import { FirstOf } from "../../controls/lists";
import { Message } from "../../controls/message";
import { formatNumber } from "../../../core/format";
import { formatStat } from "../stats";
import { MOST_ROWS_SHOWN, nameOf, Remarks, type Remark } from "../subjects";

/** A step may be finer than the two decimals of other figures, and what is shown must be what is written. */
const asWritten = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 10 });

function cellText(cell: number | undefined): string {
  return cell === undefined ? formatNumber(cell) : asWritten.format(cell);
}

export function ProposalsSection({ proposals }: { readonly proposals: Proposals }): ReactElement {
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { bound, stat, target, rows, goalColumn } = proposals;
  const achievement = ({ achieved, goal }: Proposal): ReactElement => (
    <>
      {formatStat(stat, achieved?.value, achieved?.error)}
      {goalColumn !== "" && goal !== undefined && <Detail>{t("withGoal", { goal: formatStat(stat, goal) })}</Detail>}
    </>
  );
  const columns: TableColumn<Proposal>[] = [
    { header: t("row"), cell: ({ subject }) => nameOf(subject) },
    { header: t("old"), numeric: true, cell: ({ old }) => cellText(old) },
    {
      header: t("new"),
      numeric: true,
      cell: ({ proposed, obstacle }) => (obstacle ? `(${cellText(proposed)})` : <b>{cellText(proposed)}</b>),
    },
    { header: stat.label[language], numeric: true, cell: achievement },
  ];
  const remarks = rows.flatMap(({ subject, note, obstacle }) =>
    [note, obstacle].map((text): Remark => [nameOf(subject), text]),
  );
  return (
    <Section title={t("proposed")}>
      {"column" in target ? (
        <Hint>{t("inColumn", { column: excerpt(target.column.header), sheet: bound.table.grid.sheet })}</Hint>
      ) : (
        <Message intent="warning" problem={target} />
      )}
      <DataTable label={t("proposed")} columns={columns} rows={rows.slice(0, MOST_ROWS_SHOWN)} />
      <FirstOf shown={MOST_ROWS_SHOWN} count={rows.length} hasSheet />
      <Remarks remarks={remarks} />
    </Section>
  );
}
