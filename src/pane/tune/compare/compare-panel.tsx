import { useState, type ReactElement } from "react";
import { compareWithBaseline } from "../../../runtime/tuning/against-baseline";
import { TUNE_TEXTS } from "../../texts/tune";
import { usePane, useTexts } from "../../context";
import { Hint } from "../../controls/layout";
import { RunControls } from "../../work/run";
import { FIRST_STAT, offeredStat } from "../stats";
import { useTool, type Source } from "../source";
import { StatPicker, ToolForm } from "../tool-form";
import { BaselineControls } from "./baseline-controls";
import { CompareResults } from "./compare-results";

export function ComparePanel({ source }: { readonly source: Source }): ReactElement {
  const { workbook } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { kind } = source;
  const [stat, setStat] = useState(FIRST_STAT[kind]);
  const run = useTool(source, stat, (tunable, running) => compareWithBaseline(workbook, tunable, stat, running));
  const comparison = run.finished?.result.found;
  return (
    <>
      <ToolForm>
        <Hint>{t("compareHelp")}</Hint>
        <BaselineControls source={source} />
        <StatPicker kind={kind} value={stat} onChange={setStat} />
        <RunControls label={t("compare")} run={run} />
      </ToolForm>
      {comparison && <CompareResults comparison={comparison} stat={offeredStat(kind, comparison.stat)} />}
    </>
  );
}
