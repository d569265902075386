import { Link, makeStyles, tokens } from "@fluentui/react-components";
import { memo, useEffect, useMemo, useRef, useState, type ReactElement } from "react";
import { formatNumber } from "../../../core/format";
import { excerpt } from "../../../core/messages/phrase";
import { usePane, useTexts } from "../../../pane/context";
import { choicesOf, SelectField } from "../../../pane/controls/fields";
import { Section } from "../../../pane/controls/layout";
import { FirstOf } from "../../../pane/controls/lists";
import { Message, worded } from "../../../pane/controls/message";
import { useAction } from "../../../pane/controls/use-action";
import { MarkedIfStale } from "../../../pane/work/freshness";
import { onSheet } from "../../../tables/cells";
import { rankRows } from "../batch/ranking";
import { remarkOn } from "../batch/run";
import type { Stat } from "../engine/stats";
import { SIMULATE_TEXTS } from "../texts";
import { Ranking } from "./ranking";
import { useChart, type Charted, type Simulated } from "./use-chart";
import type { Editor } from "./use-editor";

/** The note column has them all. */
const MOST_LISTED = 50;

const useStyles = makeStyles({
  list: {
    display: "grid",
    gap: "6px",
    maxHeight: "140px",
    overflowY: "auto",
    margin: 0,
    padding: 0,
    listStyle: "none",
  },
  link: { fontSize: "12px", lineHeight: "16px", minHeight: "24px", overflowWrap: "anywhere" },
  cases: { padding: "8px 0" },
  // A page of its own, so that it can be scrolled to the top however short it is.
  results: { minHeight: "100%", borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
});

function BadRows({ simulated: { batch, results } }: { readonly simulated: Simulated }): ReactElement | null {
  const { workbook, language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const styles = useStyles();
  const { failure, perform } = useAction();
  const bad = results.flatMap((result) => {
    const remark = remarkOn(result);
    return remark ? [{ row: result.row, remark }] : [];
  });
  if (bad.length === 0) return null;
  const { grid, area } = batch.table;
  const select = (row: number): void =>
    perform(() => workbook.select(grid.sheet, onSheet(grid, { ...area, top: row, rows: 1 })));
  return (
    <Section title={t("badRows", { count: formatNumber(bad.length) })}>
      <ul className={styles.list}>
        {bad.slice(0, MOST_LISTED).map(({ row, remark }) => (
          <li key={row}>
            <Link className={styles.link} onClick={() => select(row)}>
              {t("rowFault", { row: row + 1, reason: worded(remark, language) })}
            </Link>
          </li>
        ))}
      </ul>
      <FirstOf shown={MOST_LISTED} count={bad.length} />
      {failure && <Message problem={failure} />}
    </Section>
  );
}

const FIGURE_LABELS = { dps: "figureDps", ttk: "figureTtk" } as const;

const Results = memo(function Results({ simulated }: { readonly simulated: Simulated }): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const { batch } = simulated;
  const cases = useMemo(() => [...new Set(simulated.results.flatMap((result) => result.case ?? []))], [simulated]);
  const [wantedCase, setWantedCase] = useState<string>();
  const shownCase = cases.find((each) => each === wantedCase) ?? cases[0];
  const results = useMemo(
    () => simulated.results.filter((result) => result.case === shownCase),
    [simulated, shownCase],
  );
  const styles = useStyles();
  const [wanted, setWanted] = useState<Stat["from"]>("dps");
  const rankings = useMemo(() => ({ dps: rankRows(results, "dps"), ttk: rankRows(results, "ttk") }), [results]);
  const titleOf = useMemo(
    () => (row: number) => excerpt(batch.titleOf(row)) || t("valueInRow", { row: row + 1 }),
    [batch, t],
  );
  const hasTtk = rankings.ttk.length > 0;
  const figure = hasTtk ? wanted : "dps";

  return (
    <>
      {shownCase !== undefined && (
        <div className={styles.cases}>
          <SelectField label={t("case")} value={shownCase} choices={choicesOf(cases)} onChange={setWantedCase} />
        </div>
      )}
      <BadRows simulated={{ batch, results }} />
      {rankings.dps.length > 0 && (
        <Section title={t("ranking", { sheet: batch.table.grid.sheet, figure: t(FIGURE_LABELS[figure]) })}>
          {hasTtk && (
            <SelectField
              label={t("rankBy")}
              value={figure}
              choices={(["dps", "ttk"] as const).map((value) => ({ value, label: t(FIGURE_LABELS[value]) }))}
              onChange={setWanted}
            />
          )}
          <Ranking ranked={rankings[figure]} figure={t(FIGURE_LABELS[figure])} titleOf={titleOf} />
        </Section>
      )}
    </>
  );
});

interface RunResultsProps {
  readonly ran: Charted;
  readonly editor: Editor;
  readonly isRunning: boolean;
}

export function ResultsOfRun({ ran, editor, isRunning }: RunResultsProps): ReactElement {
  const { charted, freshness, isUpdating } = useChart(ran, editor, isRunning);
  const top = useRef<HTMLDivElement>(null);
  // Not scrollIntoView, which would also scroll the page around the pane.
  useEffect(() => {
    top.current?.offsetParent?.scrollTo({ top: top.current.offsetTop + 1 });
  }, [ran]);
  return (
    <div ref={top} className={useStyles().results}>
      <MarkedIfStale freshness={freshness} isUpdating={isUpdating}>
        <Results simulated={charted} />
      </MarkedIfStale>
    </div>
  );
}
