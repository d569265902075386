import { makeStyles } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { sweepCurves, type RangeForm } from "../../../runtime/tuning/curves";
import { chosenStudy } from "../../../runtime/tuning/tunable";
import { TUNE_TEXTS } from "../../texts/tune";
import { useTexts } from "../../context";
import { SelectField, TextField, type Choice } from "../../controls/fields";
import { Hint } from "../../controls/layout";
import { RunControls } from "../../work/run";
import { FIRST_STAT, offeredStat } from "../stats";
import { useTool, type Source } from "../source";
import { StatPicker, ToolForm, useFieldChoices } from "../tool-form";
import { SweepResults } from "./sweep-results";

const useStyles = makeStyles({
  range: { display: "grid", gridTemplateColumns: "repeat(3, minmax(0, 1fr))", gap: "8px" },
});

interface RangeFieldsProps {
  readonly label: string;
  readonly choices: readonly Choice<string>[];
  readonly range: RangeForm;
  readonly onChange: (range: RangeForm) => void;
}

function RangeFields({ label, choices, range, onChange }: RangeFieldsProps): ReactElement {
  const t = useTexts(TUNE_TEXTS);
  const styles = useStyles();
  // One field's range means nothing for another.
  const choose = (field: string): void => onChange({ ...range, field, from: "", to: "" });
  return (
    <>
      <SelectField label={label} value={range.field} choices={choices} onChange={choose} />
      {range.field !== "" && (
        <div className={styles.range} role="group" aria-label={label}>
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
  const { kind } = source;
  const choices = useFieldChoices(kind);
  const [stat, setStat] = useState(FIRST_STAT[kind]);
  const [first, setFirst] = useState<RangeForm>({ field: "atk", from: "", to: "", points: "21" });
  const [second, setSecond] = useState<RangeForm>({ field: "", from: "", to: "", points: "5" });
  const ranges = second.field === "" ? [first] : [first, second];
  const run = useTool(source, [stat, ranges], (tunable, running) =>
    sweepCurves(chosenStudy(tunable, stat), ranges, running),
  );
  const { finished } = run;
  return (
    <>
      <ToolForm>
        <Hint>{t("sweepHelp")}</Hint>
        <StatPicker kind={kind} value={stat} onChange={setStat} />
        <RangeFields label={t("changedField")} choices={choices} range={first} onChange={setFirst} />
        <RangeFields
          label={t("secondField")}
          choices={[{ value: "", label: t("noSecond") }, ...choices]}
          range={second}
          onChange={setSecond}
        />
        <RunControls label={t("sweep")} run={run} />
      </ToolForm>
      {finished && (
        <SweepResults
          key={finished.serial}
          curves={finished.result.found}
          stat={offeredStat(kind, finished.result.found.stat)}
        />
      )}
    </>
  );
}
