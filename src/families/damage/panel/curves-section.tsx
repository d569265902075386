import { useMemo, type ReactElement } from "react";
import * as v from "valibot";
import { numberInText } from "../../../core/fields/numbers";
import { formatNumber, formatPercent } from "../../../core/format";
import { PERCENT_LABELS } from "../../../pane/charts/axes";
import { Chart, type ChartOption, type ChartPoint } from "../../../pane/charts/chart";
import { useChartColors } from "../../../pane/charts/theme";
import { usePane, useTexts } from "../../../pane/context";
import { CheckField, SelectField, TextField } from "../../../pane/controls/fields";
import { InsertSheetButton } from "../../../pane/controls/insert-sheet-button";
import { Columns, FieldGroup, Hint, Section } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { LiveResults, Status } from "../../../pane/work/form";
import { textsNamed, useKeptForm } from "../../../pane/work/kept-forms";
import { useLive } from "../../../pane/work/use-work";
import type { ResultCell } from "../../../runtime/functions/hosting";
import { DAMAGE_PANE_TEXTS } from "../texts";
import { AXES, curvesOver, FIGURES, STEPS, type Axis, type Curves, type Figure } from "./curves";
import type { Scenario } from "./scenario";
import { curvesSheet } from "./sheets";

/** Rules often agree over a stretch, and a dashed line still shows on top of a solid one. */
const DASHES = ["solid", "dashed", "dotted"] as const;

interface CurveChartProps {
  readonly curves: Curves;
  readonly figure: Figure;
  readonly lines: readonly (readonly ResultCell[])[];
  readonly isLogarithmic: boolean;
}

function CurveChart({ curves, figure, lines, isLogarithmic }: CurveChartProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(DAMAGE_PANE_TEXTS);
  const { series: colors } = useChartColors();
  const { xs, from, to, scenario } = curves;
  const axis = AXES[curves.axis].label[language];
  const isShare = figure.id === "reduction";
  const option = useMemo((): ChartOption => {
    const isLog = isLogarithmic && !isShare;
    const plotted = (cell: ResultCell | undefined): number | null =>
      typeof cell === "number" && (cell > 0 || !isLog) ? cell : null;
    const reachesAll = lines.flat().some((cell) => typeof cell === "number" && cell > 0.8);
    const percents = { ...(reachesAll && { max: 1 }), ...PERCENT_LABELS };
    return {
      xAxis: { type: "value", name: axis, min: from, max: to, splitLine: { show: false } },
      yAxis: isLog ? { type: "log" } : { type: "value", ...(isShare && percents) },
      series: scenario.rules.map(({ name, index }, line) => ({
        type: "line",
        name,
        color: colors[index],
        lineStyle: { type: DASHES[index % DASHES.length] },
        data: xs.map((x, step) => [x, plotted(lines[line]?.[step])]),
      })),
    };
  }, [axis, colors, from, to, xs, scenario, lines, isShare, isLogarithmic]);

  const reading = (line: number, step: number): string => {
    const cell = lines[line]?.[step];
    return `${scenario.rules[line]?.name} ${(isShare ? formatPercent : formatNumber)(typeof cell === "number" ? cell : NaN)}`;
  };
  const tooltip = ({ seriesIndex, dataIndex }: ChartPoint): string[] => [
    ...(seriesIndex === 0 ? [`${axis} ${formatNumber(xs[dataIndex])}`] : []),
    reading(seriesIndex, dataIndex),
  ];
  const middle = STEPS / 2;
  const readings = lines.map((_, line) => reading(line, middle)).join("; ");
  const description = t("curveReading", { figure: t(figure.id), axis, x: formatNumber(xs[middle]), readings });
  return (
    <FieldGroup title={t(figure.id)}>
      <Chart description={description} option={option} height={170} tooltip={tooltip} />
    </FieldGroup>
  );
}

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

const AXIS = v.picklist(["def", "atk", "res"]);
const CURVES_FORM = v.object({
  axis: AXIS,
  ranges: v.record(AXIS, textsNamed("from", "to")),
  isLogarithmic: v.boolean(),
});
type CurvesForm = v.InferOutput<typeof CURVES_FORM>;
const FIRST_FORM: CurvesForm = { axis: "def", ranges: {}, isLogarithmic: false };

export function CurvesSection({ scenario }: { readonly scenario: Scenario | undefined }): ReactElement {
  const { language, workbook } = usePane();
  const t = useTexts(DAMAGE_PANE_TEXTS);
  const [form, setForm] = useKeptForm<CurvesForm>("damage curves", CURVES_FORM, FIRST_FORM);
  const { axis, ranges, isLogarithmic } = form;
  const typed = ranges[axis] ?? { from: "", to: "" };
  const usual = usualRange(scenario, axis);
  const from = typed.from.trim() === "" ? usual[0] : numberIn(typed.from);
  const to = typed.to.trim() === "" ? usual[1] : numberIn(typed.to);
  const isRange = from < to && Number.isFinite(to - from);
  const sweep = useMemo(
    () => (scenario?.rules.length && isRange ? { scenario, axis, from, to } : undefined),
    [scenario, axis, from, to, isRange],
  );
  const live = useLive(curvesOver, sweep);
  const curves = live.result;

  return (
    <Section title={t("curves")}>
      <SelectField<Axis>
        label={t("against")}
        value={axis}
        choices={AXIS.options.map((value) => ({ value, label: AXES[value].label[language] }))}
        onChange={(chosen) => setForm({ ...form, axis: chosen })}
      />
      <Columns>
        {(["from", "to"] as const).map((end, index) => (
          <TextField
            key={end}
            label={t(end)}
            value={typed[end]}
            placeholder={formatNumber(usual[index])}
            onChange={(text) => setForm({ ...form, ranges: { ...ranges, [axis]: { ...typed, [end]: text } } })}
          />
        ))}
      </Columns>
      {!isRange && <Message intent="error">{t("badRange")}</Message>}
      <Status live={live} />
      {curves && (
        <LiveResults live={live}>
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
          <CheckField
            label={t("logScale")}
            checked={isLogarithmic}
            onChange={(on) => setForm({ ...form, isLogarithmic: on })}
          />
          <InsertSheetButton describe={() => curvesSheet(curves, language, workbook.canChart)} />
        </LiveResults>
      )}
    </Section>
  );
}
