import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { LUCK_PANE_TEXTS, METHOD_TEXTS } from "../texts";
import { isFailure } from "../../../core/messages/problem";
import { usePane, useTexts } from "../../../pane/context";
import { DataTable, type TableColumn } from "../../../pane/controls/data-table";
import { Hint } from "../../../pane/controls/layout";
import { Message, worded } from "../../../pane/controls/message";
import { formatNumber, formatPercent } from "../../../core/format";
import { sentences } from "../../../pane/controls/sentences";
import type { Contender, Measured } from "./crit-study";

const useStyles = makeStyles({
  met: { color: tokens.colorPaletteGreenForeground1, fontWeight: tokens.fontWeightBold },
  missed: { color: tokens.colorPaletteRedForeground1 },
  marked: { whiteSpace: "nowrap" },
  mark: { display: "inline-block", width: "14px" },
});

type Verdict = "met" | "missed" | "metronome" | "uneven";

function Marked({ value, verdict }: { readonly value: string; readonly verdict?: Verdict }): ReactElement {
  const t = useTexts(LUCK_PANE_TEXTS);
  const styles = useStyles();
  const isMet = verdict === "met";
  return (
    <span className={styles.marked}>
      {value}
      <span className={styles.mark}>
        {verdict && (
          <span role="img" aria-label={t(verdict)} title={t(verdict)} className={isMet ? styles.met : styles.missed}>
            {isMet ? "✓" : "✗"}
          </span>
        )}
      </span>
    </span>
  );
}

function verdictOf(wish: boolean | undefined): Verdict | undefined {
  return wish === undefined ? undefined : wish ? "met" : "missed";
}

function meetsAll({ measured }: Contender): boolean {
  if (isFailure(measured)) return false;
  const { rate, guarantee = true, spread } = measured.wishes;
  return rate && guarantee && spread === "even";
}

export function MethodTable({ contenders }: { readonly contenders: readonly Contender[] }): ReactElement {
  const { language } = usePane();
  const [t, nameOf] = [useTexts(LUCK_PANE_TEXTS), useTexts(METHOD_TEXTS)];
  const wishColumn = (header: string, cell: (measured: Measured) => ReactNode): TableColumn<Contender> => ({
    header,
    numeric: true,
    cell: ({ measured }) => (isFailure(measured) ? <Marked value={formatNumber(undefined)} /> : cell(measured)),
  });
  const columns: TableColumn<Contender>[] = [
    { header: t("method"), cell: (row) => (meetsAll(row) ? <b>{nameOf(row.luck)}</b> : nameOf(row.luck)) },
    wishColumn(t("rate"), ({ report, wishes }) => (
      <Marked value={`${(report.rate * 100).toPrecision(4)}%`} verdict={verdictOf(wishes.rate)} />
    )),
    wishColumn(t("longestStreak"), ({ report, wishes }) => (
      <Marked value={formatNumber(report.longestStreak)} verdict={verdictOf(wishes.guarantee)} />
    )),
    wishColumn(t("gapSd"), ({ report, wishes: { spread } }) => (
      <Marked
        value={report.gaps?.sd.toFixed(2) ?? formatNumber(undefined)}
        verdict={spread === "even" ? "met" : spread}
      />
    )),
  ];
  const winners = contenders.filter(meetsAll).map(({ luck }) => nameOf(luck));
  const step = contenders.find(({ luck }) => luck === "step")?.measured;
  const methods = new Intl.ListFormat(language).format(winners);

  return (
    <>
      <DataTable label={t("sideBySide")} columns={columns} rows={contenders} />
      <Message>{winners.length > 0 ? t("allMet", { methods }) : t("noneMet")}</Message>
      {contenders.map(
        ({ luck, measured }) =>
          isFailure(measured) && (
            <Message key={luck} intent="warning">
              <b>{nameOf(luck)}</b> {worded(measured, language)}
            </Message>
          ),
      )}
      <Hint>
        {sentences(
          t("wishes"),
          step && !isFailure(step) && t("stepSimulated", { error: formatPercent(step.report.rateError, 3) }),
        )}
      </Hint>
    </>
  );
}
