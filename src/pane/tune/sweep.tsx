import { makeStyles } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import { isFailure } from "../../core/messages/problem";
import { sweepCurves, type Curves, type MarkedLine, type RangeForm } from "../../runtime/tuning/curves";
import type { SheetTunable } from "../../runtime/tuning/tunable";
import { usePane, useTexts } from "../context";
import { TextField } from "../controls/fields";
import { InsertSheetButton } from "../controls/insert-sheet-button";
import { FieldGroup, Hint, Section } from "../controls/layout";
import { FirstOf } from "../controls/lists";
import { TUNE_TEXTS } from "../texts/tune";
import { textsNamed, useKeptForm } from "../work/kept-forms";
import { RunControls } from "../work/run";
import { nameOf, Remarks, useShownSubject, type Remark } from "./results";
import { breakpointsText, sweepSheet } from "./sheets";
import { useTool, type Source } from "./source";
import { MOST_CURVES, SweepChart, SweepHeatMap } from "./sweep-charts";
import {
  firstKnob,
  KnobPicker,
  StatPicker,
  ToolForm,
  ToolResults,
  UnitHint,
  useKeptStat,
  useScaleWords,
} from "./tool-form";

function SweepResults({ curves }: { readonly curves: Curves }): ReactElement {
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const words = useScaleWords();
  const { first, second, stat } = curves;
  const [subject, picker] = useShownSubject(curves.lines.map((line) => line.subject));
  const lines = useMemo(
    () => (second ? curves.lines.filter((line) => line.subject === subject) : curves.lines.slice(0, MOST_CURVES)),
    [curves, second, subject],
  );
  const firstLabel = words.label(first.scale);
  const field = second ? t("bothFields", { first: firstLabel, second: words.label(second.scale) }) : firstLabel;
  const title = t("statBy", { stat: stat.label[language], field });
  const labelOf = (line: MarkedLine): string =>
    second ? `${words.label(second.scale)} ${words.text(second.scale, line.second)}` : nameOf(line.subject);
  const breakpoints = lines.map((line): Remark => [
    labelOf(line),
    breakpointsText(line.breakpoints, (value) => words.text(first.scale, value), language),
  ]);
  return (
    <Section title={title}>
      {second ? (
        <>
          {picker}
          <SweepHeatMap label={title} first={first} second={second} lines={lines} stat={stat} />
        </>
      ) : (
        <>
          <SweepChart title={title} axis={first} lines={lines} stat={stat} />
          <FirstOf shown={MOST_CURVES} count={curves.lines.length} hasSheet />
        </>
      )}
      <Remarks remarks={lines.map((line) => [labelOf(line), line.note ?? line.figures.find(isFailure)])} />
      <FieldGroup title={t("breakpoints")}>
        {breakpoints.some(([, text]) => text) ? <Remarks remarks={breakpoints} /> : <Hint>{t("noBreakpoints")}</Hint>}
      </FieldGroup>
      <InsertSheetButton describe={() => sweepSheet(curves, language)} />
    </Section>
  );
}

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
      <UnitHint offer={picker.offer} field={range.field} />
    </>
  );
}

const RANGE_FORM = textsNamed("field", "from", "to", "points");

export function SweepPanel({ source }: { readonly source: Source }): ReactElement {
  const t = useTexts(TUNE_TEXTS);
  const [{ workbook }, { offer }] = [usePane(), source];
  const [stat, setStat] = useKeptStat("sweep", offer);
  const [first, setFirst] = useKeptForm(`sweep ${offer.kind}`, RANGE_FORM, (): RangeForm => ({
    field: firstKnob(offer),
    from: "",
    to: "",
    points: "21",
  }));
  const [second, setSecond] = useKeptForm(`second sweep ${offer.kind}`, RANGE_FORM, {
    field: "",
    from: "",
    to: "",
    points: "5",
  });
  const ranges = second.field === "" ? [first] : [first, second];
  const run = useTool(source, [stat, ranges], (tunable, running) =>
    sweepCurves(workbook, tunable, stat, ranges, running),
  );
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
      {finished && (
        <ToolResults tool={run}>
          <SweepResults key={finished.serial} curves={finished.result.found} />
        </ToolResults>
      )}
    </>
  );
}
