import { useState, type ReactElement } from "react";
import { compareWithBaseline } from "../../../runtime/tuning/baseline";
import { TUNE_TEXTS } from "../../texts/tune";
import { usePane, useTexts } from "../../context";
import { Hint } from "../../controls/layout";
import { RunControls } from "../../work/run";
import { useTool, type Source } from "../source";
import { firstStat, StatPicker, ToolForm } from "../tool-form";
import { BaselineControls } from "./baseline-controls";
import { CompareResults } from "./compare-results";

export function ComparePanel({ source }: { readonly source: Source }): ReactElement {
  const { workbook } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { offer } = source;
  const [stat, setStat] = useState(firstStat(offer));
  const run = useTool(source, stat, (tunable, running) => compareWithBaseline(workbook, tunable, stat, running));
  const comparison = run.finished?.result.found;
  return (
    <>
      <ToolForm>
        <Hint>{t("compareHelp")}</Hint>
        <BaselineControls source={source} />
        <StatPicker offer={offer} value={stat} onChange={setStat} />
        <RunControls label={t("compare")} run={run} />
      </ToolForm>
      {comparison && <CompareResults comparison={comparison} />}
    </>
  );
}
