import { useMemo, type ReactElement } from "react";
import type { Panel, ResultsProps } from "../../../pane/family/panel";
import type { JudgedSample, Walks } from "../simulate";
import type { StoryModel } from "../tables/model";
import { storyTableOf } from "../tables/read-story";
import { EndingsSection } from "./endings-section";
import { GraphSection } from "./graph/graph-section";
import { LengthsSection } from "./lengths-section";
import { MixesSection } from "./mixes-section";
import { StrategiesSection } from "./strategies-section";

function Results({ result, finished, bound, readAgain }: ResultsProps<StoryModel, Walks<JudgedSample>>): ReactElement {
  const report = useMemo(() => ({ ...result, bound: storyTableOf(bound.main) }), [result, bound]);
  return (
    <>
      <StrategiesSection report={report} />
      <EndingsSection report={report} />
      <LengthsSection report={report} />
      <GraphSection report={report} readAgain={readAgain} />
      {!finished.model.mixes && <MixesSection model={finished.model} />}
    </>
  );
}

export default { Results, shows: ["strategies"] } satisfies Panel<StoryModel, Walks<JudgedSample>>;
