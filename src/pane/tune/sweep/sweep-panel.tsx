import { makeStyles } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { sweepCurves, type RangeForm } from "../../../runtime/tuning/curves";
import type { SheetTunable } from "../../../runtime/tuning/tunable";
import { TUNE_TEXTS } from "../../texts/tune";
import { useTexts } from "../../context";
import { TextField } from "../../controls/fields";
import { Hint } from "../../controls/layout";
import { RunControls } from "../../work/run";
import { useTool, type Source } from "../source";
import { firstKnob, firstStat, KnobPicker, StatPicker, ToolForm } from "../tool-form";
import { SweepResults } from "./sweep-results";

const useStyles = makeStyles({
  range: { display: "grid", gridTemplateColumns: "repeat(3, minmax(0, 1fr))", gap: "8px" },
});

interface RangeFieldsProps {
  readonly label: string;
  readonly offer: SheetTunable;
  readonly none?: string;
  readonly range: RangeForm;
  readonly onChange: (range: RangeForm) => void;
}

function RangeFields({ range, onChange, ...picker }: RangeFieldsProps): ReactElement {
  const t = useTexts(TUNE_TEXTS);
  const styles = useStyles();
  // One field's range means nothing for another.
  const choose = (field: string): void => onChange({ ...range, field, from: "", to: "" });
  return (
    <>
      <KnobPicker {...picker} value={range.field} onChange={choose} />
      {range.field !== "" && (
        <div className={styles.range} role="group" aria-label={picker.label}>
          {(["from", "to", "points"] as const).map((name) => (
            <TextField
              key={name}
              label={t(name)}
              value={range[name]}
              placeholder={name === "points" ? undefined : t("automatic")}
              onChange={(text) => onChange({ ...range, [name]: text })}
            />
          ))}
        </div>
      )}
    </>
  );
}

export function SweepPanel({ source }: { readonly source: Source }): ReactElement {
  const t = useTexts(TUNE_TEXTS);
  const { offer } = source;
  const [stat, setStat] = useState(firstStat(offer));
  const [first, setFirst] = useState((): RangeForm => ({ field: firstKnob(offer), from: "", to: "", points: "21" }));
  const [second, setSecond] = useState<RangeForm>({ field: "", from: "", to: "", points: "5" });
  const ranges = second.field === "" ? [first] : [first, second];
  const run = useTool(source, [stat, ranges], (tunable, running) => sweepCurves(tunable, stat, ranges, running));
  const { finished } = run;
  return (
    <>
      <ToolForm>
        <Hint>{t("sweepHelp")}</Hint>
        <StatPicker offer={offer} value={stat} onChange={setStat} />
        <RangeFields label={t("changedField")} offer={offer} range={first} onChange={setFirst} />
        <RangeFields label={t("secondField")} offer={offer} none={t("noSecond")} range={second} onChange={setSecond} />
        <RunControls label={t("sweep")} run={run} />
      </ToolForm>
      {finished && <SweepResults key={finished.serial} curves={finished.result.found} />}
    </>
  );
}
