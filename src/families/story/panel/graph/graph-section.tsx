import { useEffect, useState, type ReactElement } from "react";
import { failureOf, isFailure, type Failure } from "../../../../core/messages/problem";
import { Legend } from "../../../../pane/charts/legend";
import { usePane, useTexts } from "../../../../pane/context";
import { DataTable } from "../../../../pane/controls/data-table";
import { CheckField, SelectField } from "../../../../pane/controls/fields";
import { Hint, Section } from "../../../../pane/controls/layout";
import { FirstOf } from "../../../../pane/controls/lists";
import { Message } from "../../../../pane/controls/message";
import { Progress } from "../../../../pane/controls/progress";
import { STRATEGY, STORY_COLUMNS } from "../../engine/fields";
import { itemAt, NO_ENDING, type Script } from "../../engine/script";
import type { JudgedSample } from "../../simulate";
import { STORY_PANE_TEXTS } from "../../texts";
import { CellLink } from "../cell-links";
import type { ReportProps } from "../report";
import { mixLabel, VERDICT_COLORS, VerdictText } from "../wording";
import { WriteVisits, type WriteProps } from "../write-visits";
import { DASHES, GraphView } from "./graph-view";
import type { Drawing, Outline } from "./layout";

/** The layout runs on the pane's own thread, and its time grows faster than the graph. */
const MOST_DRAWN = { nodes: 200, edges: 400 };
/** A wider drawing would be too small to read once it was fitted to the pane. */
const WIDEST_FITTED = 520;
const MOST_CHOICES_LISTED = 30;

interface SampleProps extends ReportProps {
  readonly sample: JudgedSample;
}

/** As text, so that a new report on the same graph does not lay it out again. */
function outlineOf({ nodes, edges, endings }: Script): string {
  const names = nodes.map(({ name, ending }) => (ending === NO_ENDING ? name : itemAt(endings, ending)));
  return JSON.stringify({ names, edges } satisfies Outline);
}

function useDrawing(script: Script): Drawing | Failure | undefined {
  const outline = outlineOf(script);
  const [drawn, setDrawn] = useState<{ readonly outline: string; readonly drawing: Drawing | Failure }>();
  useEffect(() => {
    void import("./layout")
      .then(({ layOutGraph }) => layOutGraph(JSON.parse(outline) as Outline))
      .catch(failureOf)
      .then((drawing) => setDrawn({ outline, drawing }));
  }, [outline]);
  return drawn?.outline === outline ? drawn.drawing : undefined;
}

function Key({ sample: { outcomes } }: SampleProps): ReactElement {
  const t = useTexts(STORY_PANE_TEXTS);
  const verdicts = [...new Set(outcomes.edges)];
  return (
    <Legend entries={verdicts.map((each) => ({ label: t(each), color: VERDICT_COLORS[each], dashes: DASHES[each] }))} />
  );
}

function DrawnGraph(props: SampleProps): ReactElement {
  const t = useTexts(STORY_PANE_TEXTS);
  const drawing = useDrawing(props.report.setup.script);
  const [chosenFit, setChosenFit] = useState<boolean>();
  if (!drawing) return <Progress label={t("layingOut")} />;
  if (isFailure(drawing)) return <Message problem={drawing} />;
  const fits = chosenFit ?? drawing.width <= WIDEST_FITTED;
  return (
    <>
      <Key {...props} />
      <GraphView {...props} drawing={drawing} fits={fits} />
      <CheckField label={t("fitWidth")} checked={fits} onChange={setChosenFit} />
      <Hint>{t("graphHint")}</Hint>
    </>
  );
}

const GRAVITY = ["unreachable", "closed", "unknown", "missed"];

function NeverTaken({ report: { bound, setup }, sample: { outcomes } }: SampleProps): ReactElement | false {
  const { language } = usePane();
  const t = useTexts(STORY_PANE_TEXTS);
  const { nodes, choices } = setup.script;
  const untaken = GRAVITY.flatMap((verdict) => [...choices.keys()].filter((at) => outcomes.choices[at] === verdict));
  const link = (choice: number): ReactElement => (
    <CellLink bound={bound} line={setup.choiceLines[choice]} column="choice">
      {itemAt(choices, choice).label}
    </CellLink>
  );
  return (
    untaken.length > 0 && (
      <>
        <DataTable
          label={t("neverTaken")}
          rows={untaken.slice(0, MOST_CHOICES_LISTED)}
          columns={[
            { header: t("neverTaken"), cell: link },
            { header: STORY_COLUMNS.node.label[language], cell: (at) => itemAt(nodes, itemAt(choices, at).from).name },
            { header: t("verdict"), cell: (at) => <VerdictText verdict={itemAt(outcomes.choices, at)} /> },
          ]}
        />
        <FirstOf shown={MOST_CHOICES_LISTED} count={untaken.length} />
      </>
    )
  );
}

export function GraphSection(props: WriteProps): ReactElement {
  const { report } = props;
  const { language } = usePane();
  const t = useTexts(STORY_PANE_TEXTS);
  const [strategy, setStrategy] = useState("");
  const sample = report.samples.find(({ mix }) => mix.name === strategy) ?? itemAt(report.samples, 0);
  const { nodes, edges } = report.setup.script;
  const isDrawn = nodes.length <= MOST_DRAWN.nodes && edges.length <= MOST_DRAWN.edges;
  return (
    <Section title={t("graph")}>
      <SelectField
        label={STRATEGY.label[language]}
        value={sample.mix.name}
        choices={report.samples.map(({ mix }) => ({ value: mix.name, label: mixLabel(mix, t) }))}
        onChange={setStrategy}
      />
      {isDrawn ? <DrawnGraph report={report} sample={sample} /> : <Message>{t("tooLargeToDraw", MOST_DRAWN)}</Message>}
      <NeverTaken report={report} sample={sample} />
      <WriteVisits {...props} sample={sample} />
    </Section>
  );
}
