import { useMemo, type ReactElement } from "react";
import { formatPercent, formatShare, formatShareEstimate } from "../../../core/format";
import { HeatTable, tint } from "../../../pane/charts/heat-table";
import { useChartColors, type ChartColors } from "../../../pane/charts/theme";
import { useTexts } from "../../../pane/context";
import { Hint, Section } from "../../../pane/controls/layout";
import { Bullets } from "../../../pane/controls/lists";
import { counterCycles, isSquare, type Matrix } from "../engine/matrix";
import type { TeamResult } from "../engine/report";
import { FIGHT_PANE_TEXTS } from "../texts";

/** By wins less losses, so that two who mostly draw both look even. */
function tintOf({ win_rate, draw_rate }: TeamResult, { series }: ChartColors): string {
  const lead = 2 * win_rate + draw_rate - 1;
  return tint(series[lead > 0 ? 0 : 1], Math.abs(lead));
}

export function HeatMap({ matrix }: { readonly matrix: Matrix }): ReactElement {
  const t = useTexts(FIGHT_PANE_TEXTS);
  const colors = useChartColors();
  const { names, opponents, cells } = matrix;
  const cycles = useMemo(() => counterCycles(matrix), [matrix]);
  const error = cells.flat().reduce((most, { win_err }) => Math.max(most, win_err), 0);
  const reading = (result: TeamResult, a = "", b = ""): string =>
    t("matrixCell", {
      a,
      b,
      rate: formatShareEstimate({ mean: result.win_rate, error: result.win_err }),
      draws: formatShare(result.draw_rate),
    });
  const shown = cells.map((results, row) =>
    results.map((result, column) => ({
      text: formatPercent(result.win_rate, 0),
      title: reading(result, names[row], opponents[column]),
      color: tintOf(result, colors),
    })),
  );
  return (
    <>
      <Section title={t("matrix")}>
        <HeatTable label={t("matrix")} figure={t("winRate")} rows={names} columns={opponents} cells={shown} />
        {error > 0 && <Hint>{t("matrixError", { error: formatShare(error) })}</Hint>}
      </Section>
      {isSquare(matrix) && (
        <Section title={t("cycles")}>
          {cycles.length === 0 && <Hint>{t("noCycle")}</Hint>}
          <Bullets lines={cycles.map(([a, b, c]) => t("cycle", { a, b, c }))} />
        </Section>
      )}
    </>
  );
}
