import { useMemo, useState, type ReactElement } from "react";
import { numberInText } from "../../../core/fields/numbers";
import { DAMAGE_PANE_TEXTS } from "../texts";
import { usePane, useTexts } from "../../../pane/context";
import { CheckField, SelectField, TextField } from "../../../pane/controls/fields";
import { InsertSheetButton } from "../../../pane/controls/insert-sheet-button";
import { Columns, Hint, Section } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { formatNumber } from "../../../core/format";
import { Status } from "../../../pane/study/form";
import { useStudy } from "../../../pane/study/use-study";
import type { Scenario } from "./check";
import { CurveChart } from "./curve-chart";
import { AXES, FIGURES, studyCurves, type Axis, type Curves } from "./curves";
import { curvesSheet } from "./sheets";

/** Left blank, the range runs between these multiples of the attacker's or target's own value. */
const USUAL_RANGE = { def: [0, 4], atk: [0.5, 2.5], res: [0, 4] } as const;
const USUAL_VALUE = 100;

function numberIn(text: string | undefined): number {
  return numberInText(text ?? "", "number")?.value ?? NaN;
}

function usualRange(scenario: Scenario | undefined, axis: Axis): [from: number, to: number] {
  const value = numberIn(scenario?.shared.find(([name]) => name === axis)?.[1]) || USUAL_VALUE;
  const [from, to] = USUAL_RANGE[axis];
  return value < 0 ? [to * value, -to * value] : [from * value, to * value];
}

/** Says why each line that breaks off does so, where it first does. */
function Gaps({ curves: { scenario, axis, xs, values } }: { readonly curves: Curves }): ReactElement[] {
  const { language } = usePane();
  const t = useTexts(DAMAGE_PANE_TEXTS);
  return scenario.rules.flatMap(({ name }, line) => {
    const cells = values.flatMap(
      (lines) => lines[line]?.map((cell, step) => ({ cell, x: formatNumber(xs[step]) })) ?? [],
    );
    const { cell, x = "" } = cells.find((each) => typeof each.cell === "object") ?? {};
    if (typeof cell !== "object") return [];
    return (
      <Hint key={name}>{t("gap", { rule: name, axis: AXES[axis].label[language], x, reason: cell.message })}</Hint>
    );
  });
}

export function CurvesSection({ scenario }: { readonly scenario: Scenario | undefined }): ReactElement {
  const { language, workbook } = usePane();
  const t = useTexts(DAMAGE_PANE_TEXTS);
  const [axis, setAxis] = useState<Axis>("def");
  const [ranges, setRanges] = useState<Partial<Record<Axis, { from: string; to: string }>>>({});
  const [isLogarithmic, setLogarithmic] = useState(false);
  const typed = ranges[axis] ?? { from: "", to: "" };
  const usual = usualRange(scenario, axis);
  const from = typed.from.trim() === "" ? usual[0] : numberIn(typed.from);
  const to = typed.to.trim() === "" ? usual[1] : numberIn(typed.to);
  const isRange = from < to && Number.isFinite(to - from);
  const sweep = useMemo(
    () => (scenario?.rules.length && isRange ? { scenario, axis, from, to } : undefined),
    [scenario, axis, from, to, isRange],
  );
  const outcome = useStudy(studyCurves, sweep);
  const curves = outcome.result;

  return (
    <Section title={t("curves")}>
      <SelectField<Axis>
        label={t("against")}
        value={axis}
        choices={(["def", "atk", "res"] as const).map((value) => ({ value, label: AXES[value].label[language] }))}
        onChange={setAxis}
      />
      <Columns>
        {(["from", "to"] as const).map((end, index) => (
          <TextField
            key={end}
            label={t(end)}
            value={typed[end]}
            placeholder={formatNumber(usual[index])}
            onChange={(text) => setRanges({ ...ranges, [axis]: { ...typed, [end]: text } })}
          />
        ))}
      </Columns>
      {!isRange && <Message intent="error">{t("badRange")}</Message>}
      <Status outcome={outcome} />
      {curves && (
        <>
          {FIGURES.map((figure, index) => (
            <CurveChart
              key={figure.id}
              curves={curves}
              figure={figure}
              lines={curves.values[index] ?? []}
              isLogarithmic={isLogarithmic}
            />
          ))}
          <Gaps curves={curves} />
          <CheckField label={t("logScale")} checked={isLogarithmic} onChange={setLogarithmic} />
          <InsertSheetButton
            disabled={!outcome.isCurrent}
            describe={() => curvesSheet(curves, language, workbook.canChart)}
          />
        </>
      )}
    </Section>
  );
}
