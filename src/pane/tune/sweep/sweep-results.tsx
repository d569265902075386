import { useMemo, type ReactElement } from "react";
import type { Curves, MarkedLine } from "../../../runtime/tuning/curves";
import { TUNE_TEXTS } from "../../texts/tune";
import { isFailure } from "../../../core/messages/problem";
import { usePane, useTexts } from "../../context";
import { InsertSheetButton } from "../../controls/insert-sheet-button";
import { FieldGroup, Hint, Section } from "../../controls/layout";
import { FirstOf } from "../../controls/lists";
import { useKnobWords } from "../tool-form";
import { breakpointsText, sweepSheet } from "../sheets";
import { nameOf, Remarks, useShownSubject, type Remark } from "../subjects";
import { MOST_CURVES, SweepChart } from "./sweep-chart";
import { SweepHeatMap } from "./sweep-heat-map";

export function SweepResults({ curves }: { readonly curves: Curves }): ReactElement {
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { valueText } = useKnobWords();
  const { first, second, stat } = curves;
  const [subject, picker] = useShownSubject(curves.lines.map((line) => line.subject));
  const lines = useMemo(
    () => (second ? curves.lines.filter((line) => line.subject === subject) : curves.lines.slice(0, MOST_CURVES)),
    [curves, second, subject],
  );
  const firstLabel = first.field.label[language];
  const field = second ? t("bothFields", { first: firstLabel, second: second.field.label[language] }) : firstLabel;
  const title = t("statBy", { stat: stat.label[language], field });
  const labelOf = (line: MarkedLine): string =>
    second ? `${second.field.label[language]} ${valueText(second.field, line.second)}` : nameOf(line.subject);
  const breakpoints = lines.map((line): Remark => [
    labelOf(line),
    breakpointsText(line.breakpoints, (value) => valueText(first.field, value), language),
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
      <Remarks remarks={lines.map((line) => [labelOf(line), line.figures.find(isFailure)])} />
      <FieldGroup title={t("breakpoints")}>
        {breakpoints.some(([, text]) => text) ? <Remarks remarks={breakpoints} /> : <Hint>{t("noBreakpoints")}</Hint>}
      </FieldGroup>
      <InsertSheetButton describe={() => sweepSheet(curves, language)} />
    </Section>
  );
}
