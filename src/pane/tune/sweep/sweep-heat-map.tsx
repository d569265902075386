import type { StudiedStat } from "../../../runtime/tuning/subject";
import type { ReactElement } from "react";
import type { MarkedLine } from "../../../runtime/tuning/curves";
import type { Axis } from "../../../runtime/tuning/sweep";
import { TUNE_TEXTS } from "../../texts/tune";
import { isFailure } from "../../../core/messages/problem";
import { HeatTable, tint, type HeatCell } from "../../charts/heat-table";
import { useChartColors } from "../../charts/theme";
import { usePane, useTexts } from "../../context";
import { Hint } from "../../controls/layout";
import { worded } from "../../controls/message";
import { formatBrief, formatNumber, formatShare } from "../../../core/format";
import { sentences } from "../../controls/sentences";
import { useKnobWords } from "../tool-form";
import { formatStat } from "../stats";

interface SweepHeatMapProps {
  readonly label: string;
  readonly first: Axis;
  readonly second: Axis;
  /** One row's, for each value of the second field. */
  readonly lines: readonly MarkedLine[];
  readonly stat: StudiedStat;
}

/** The first field runs down, where a narrow pane has room for many values. */
export function SweepHeatMap({ label, first, second, lines, stat }: SweepHeatMapProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const [{ series }, { valueText }] = [useChartColors(), useKnobWords()];
  const heights = lines.flatMap(({ figures }) => figures.flatMap((figure) => (isFailure(figure) ? [] : figure.value)));
  const [least, most] = [Math.min(...heights), Math.max(...heights)];
  const cellOf = ({ figures, breakpoints }: MarkedLine, index: number): HeatCell => {
    const figure = figures[index];
    if (!figure || isFailure(figure))
      return { text: formatNumber(undefined), title: figure && worded(figure, language) };
    const [above = Infinity, here = -Infinity] = [first.values[index - 1], first.values[index]];
    return {
      text: stat.isShare ? formatShare(figure.value) : formatBrief(figure.value),
      title: formatStat(stat, figure.value, figure.error),
      color: tint(series[0], (figure.value - least) / (most - least) || 0),
      isRuledAbove: breakpoints.some(({ value }) => value > above && value <= here),
    };
  };
  const cells = first.values.map((_, index) => lines.map((line) => cellOf(line, index)));
  const headersOf = ({ field, values }: Axis): string[] => values.map((value) => valueText(field, value));
  return (
    <>
      <Hint>
        {sentences(
          t("heatAxes", { first: first.field.label[language], second: second.field.label[language] }),
          cells.flat().some(({ isRuledAbove }) => isRuledAbove) && t("heatMark"),
        )}
      </Hint>
      <HeatTable
        label={label}
        figure={stat.label[language]}
        rows={headersOf(first)}
        columns={headersOf(second)}
        cells={cells}
      />
    </>
  );
}
