import { format, init } from "echarts/core";
import { breathe } from "../../runtime/workers/breathe";
import { CHART_FONT } from "./theme";

const FONT = `${CHART_FONT.fontSize}px ${CHART_FONT.fontFamily}`;
/** Each may come from another font file. */
const GLYPHS = ["0", "▲", "国"];
const AXES = { animation: false, xAxis: { type: "value", min: 0, max: 1 }, yAxis: { type: "category", data: ["0"] } };

async function drawNothingMuch(): Promise<void> {
  await breathe();
  const chart = init(null, null, { renderer: "svg", ssr: true, width: 100, height: 100 });
  const steps = [
    ...["normal", "bold"].flatMap((weight) =>
      GLYPHS.map((glyph) => () => format.getTextRect(glyph, `${weight} ${FONT}`)),
    ),
    () => chart.setOption({ animation: false }),
    () => chart.setOption(AXES),
    () => chart.setOption({ series: { type: "bar", data: [1] } }),
    () => chart.dispose(),
  ];
  for (const step of steps) await breathe().then(step);
}

let warming: Promise<void> | undefined;

/**
 * A first drawing also loads fonts and compiles most of ECharts, which holds the page for about 100 ms. This does that
 * in short tasks beforehand. It never rejects, since the real drawing will meet the same fault and report it.
 */
export function warmUp(): Promise<void> {
  return (warming ??= drawNothingMuch().catch(() => undefined));
}
