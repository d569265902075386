import { Fragment, useMemo, type ReactElement } from "react";
import { formatShare } from "../../../core/format";
import { percentAxisFor } from "../../../pane/charts/axes";
import { Chart, type ChartOption } from "../../../pane/charts/chart";
import { useTexts } from "../../../pane/context";
import { DataTable, Detail } from "../../../pane/controls/data-table";
import { FoldingSection, Hint, Section } from "../../../pane/controls/layout";
import { FirstOf } from "../../../pane/controls/lists";
import { itemAt } from "../engine/script";
import type { EndingOutcome } from "../engine/verdicts";
import { STORY_PANE_TEXTS } from "../texts";
import { CellLink } from "./cell-links";
import type { ReportProps } from "./report";
import { mixLabel, VerdictText } from "./wording";

const MOST_ENDINGS = 40;
const MOST_STEPS_SHOWN = 200;
const [CHART_MARGINS, BAND_HEIGHT, LABEL_WIDTH] = [40, 30, 80];

function EndingsChart({ report: { setup, samples } }: ReportProps): ReactElement {
  const t = useTexts(STORY_PANE_TEXTS);
  const names = useMemo(() => setup.script.endings.slice(0, MOST_ENDINGS), [setup]);
  const option = useMemo(
    (): ChartOption => ({
      xAxis: percentAxisFor(samples.flatMap(({ tally }) => tally.endings.map((count) => count / tally.runs))),
      yAxis: { type: "category", inverse: true, data: names, axisLabel: { width: LABEL_WIDTH, overflow: "truncate" } },
      series: samples.map(({ mix, tally }) => ({
        type: "bar",
        name: mixLabel(mix, t),
        data: names.map((_, ending) => itemAt(tally.endings, ending) / tally.runs),
      })),
    }),
    [names, samples, t],
  );
  return (
    <Chart
      description={t("endingsChart")}
      option={option}
      height={CHART_MARGINS + BAND_HEIGHT * names.length}
      tooltip={({ seriesIndex, dataIndex }) => {
        const { mix, tally } = itemAt(samples, seriesIndex);
        const reading = `${mixLabel(mix, t)} ${formatShare(itemAt(tally.endings, dataIndex) / tally.runs)}`;
        return seriesIndex === 0 ? [itemAt(names, dataIndex), reading] : [reading];
      }}
    />
  );
}

function Outcome({ outcome, runs }: { readonly outcome: EndingOutcome; readonly runs: number }): ReactElement {
  const t = useTexts(STORY_PANE_TEXTS);
  const { count, exact, verdict } = outcome;
  const isWorthSaying = exact !== undefined && (verdict === "seen" || verdict === "missed");
  return (
    <>
      {verdict === "seen" ? formatShare(count / runs) : <VerdictText verdict={verdict} />}
      {isWorthSaying && <Detail>{exact === "unknown" ? t("unknown") : formatShare(exact)}</Detail>}
    </>
  );
}

function ShortestPaths({ report: { bound, setup, samples } }: ReportProps): ReactElement {
  const t = useTexts(STORY_PANE_TEXTS);
  const endings = itemAt(samples, 0).outcomes.endings.slice(0, MOST_ENDINGS);
  return (
    <FoldingSection title={t("shortestPaths")}>
      {endings.map(({ name, path, verdict }) => (
        <Hint key={name}>
          <strong>{path ? t("pathTitle", { ending: name, count: path.length }) : name}</strong>{" "}
          {!path && <VerdictText verdict={verdict === "unreachable" ? verdict : "unknown"} />}
          {path?.slice(0, MOST_STEPS_SHOWN).map((choice, step) => (
            <Fragment key={step}>
              {step > 0 && " → "}
              <CellLink bound={bound} line={setup.choiceLines[choice]} column="choice">
                {itemAt(setup.script.choices, choice).label}
              </CellLink>
            </Fragment>
          ))}
          {path && path.length > MOST_STEPS_SHOWN && " …"}
        </Hint>
      ))}
    </FoldingSection>
  );
}

export function EndingsSection({ report }: ReportProps): ReactElement | false {
  const t = useTexts(STORY_PANE_TEXTS);
  const { bound, setup, samples } = report;
  const { endings, nodes } = setup.script;
  const nameCell = (ending: number): ReactElement => (
    <CellLink bound={bound} line={setup.nodeLines[nodes.findIndex((node) => node.ending === ending)]} column="ending">
      {endings[ending]}
    </CellLink>
  );
  const figures = samples.map(({ mix, tally, outcomes }) => ({
    header: mixLabel(mix, t),
    numeric: true,
    cell: (ending: number) => <Outcome outcome={itemAt(outcomes.endings, ending)} runs={tally.runs} />,
  }));
  const isUnreachable = (ending: number): boolean =>
    samples.every(({ outcomes }) => itemAt(outcomes.endings, ending).verdict === "unreachable");
  return (
    endings.length > 0 && (
      <>
        <Section title={t("endings")}>
          <EndingsChart report={report} />
          <DataTable
            label={t("endings")}
            rows={[...endings.keys()].slice(0, MOST_ENDINGS)}
            columns={[{ header: t("ending"), cell: nameCell }, ...figures]}
            across={(ending) => isUnreachable(ending) && <VerdictText verdict="unreachable" />}
          />
          <FirstOf shown={MOST_ENDINGS} count={endings.length} />
          <Hint>{t("endingsHint")}</Hint>
          {samples.some(({ measures }) => measures.unsampled.length > 0) && <Hint>{t("verdictHint")}</Hint>}
        </Section>
        <ShortestPaths report={report} />
      </>
    )
  );
}
