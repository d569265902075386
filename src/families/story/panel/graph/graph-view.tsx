import { makeStyles, tokens } from "@fluentui/react-components";
import { useEffect, useRef, type KeyboardEvent, type ReactElement } from "react";
import { itemAt, NO_ENDING } from "../../engine/script";
import type { JudgedSample } from "../../simulate";
import { STORY_PANE_TEXTS } from "../../texts";
import { useTexts } from "../../../../pane/context";
import { formatNumber } from "../../../../core/format";
import { useGoToCell } from "../cell-links";
import type { ReportProps } from "../report";
import { VERDICT_COLORS } from "../wording";
import type { Drawing, Point } from "./layout";

const useStyles = makeStyles({
  frame: { maxHeight: "70vh", overflow: "auto", border: `1px solid ${tokens.colorNeutralStroke2}` },
  drawing: { display: "block", margin: "0 auto", fontSize: "11px" },
  part: { cursor: "pointer", ":hover": { opacity: 1, filter: "drop-shadow(0 0 2px currentColor)" } },
});

export const DASHES = { seen: undefined, missed: "2 3", unknown: "2 3", closed: "6 3", unreachable: "3 2" } as const;
const [FAINTEST, THINNEST, THICKEST, GRIP] = [0.35, 0.8, 3.2, 9];

/** Straight at both ends, and rounded at each bend. */
function curveThrough(points: readonly Point[]): string {
  const pieces = points.map(({ x, y }, index) => {
    const next = points[index + 1];
    if (index === 0 || !next) return `${index === 0 ? "M" : "L"}${x},${y}`;
    return `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`;
  });
  return pieces.join(" ");
}

function Arrowhead({ route }: { readonly route: readonly Point[] }): ReactElement | undefined {
  const [before, tip] = route.slice(-2);
  if (!before || !tip) return undefined;
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  return (
    <path
      d="M1,0 L-6,-3.5 L-6,3.5 Z"
      fill="currentColor"
      transform={`translate(${tip.x} ${tip.y}) rotate(${degrees})`}
    />
  );
}

interface GraphProps extends ReportProps {
  readonly sample: JudgedSample;
  readonly drawing: Drawing;
}

function Edges({ report: { bound, setup }, sample: { tally, outcomes }, drawing }: GraphProps): ReactElement[] {
  const t = useTexts(STORY_PANE_TEXTS);
  const [styles, goToCell] = [useStyles(), useGoToCell(bound)];
  const { nodes, edges, choices } = setup.script;
  const most = Math.max(1, ...tally.edgeVisits);
  return edges.map(({ from, to }, edge) => {
    const [visits, verdict] = [itemAt(tally.edgeVisits, edge), itemAt(outcomes.edges, edge)];
    const [route, name] = [itemAt(drawing.routes, edge), `${itemAt(nodes, from).name} → ${itemAt(nodes, to).name}`];
    const [curve, weight] = [curveThrough(route), visits / most];
    const text = visits > 0 ? t("visits", { visits: formatNumber(visits) }) : t(verdict);
    const go = (): void => goToCell(setup.choiceLines[choices.findIndex((each) => each.edge === edge)], "goto");
    return (
      <g
        key={edge}
        className={styles.part}
        style={{ color: VERDICT_COLORS[verdict] }}
        opacity={visits > 0 ? FAINTEST + (1 - FAINTEST) * Math.sqrt(weight) : 1}
        onClick={go}
      >
        <title>{t("labelled", { name, text })}</title>
        <path d={curve} fill="none" stroke="transparent" strokeWidth={GRIP} />
        <path
          d={curve}
          fill="none"
          stroke="currentColor"
          strokeWidth={visits > 0 ? THINNEST + (THICKEST - THINNEST) * weight : 1.5}
          strokeDasharray={DASHES[verdict]}
        />
        <Arrowhead route={route} />
      </g>
    );
  });
}

function Nodes({ report: { bound, setup }, sample: { outcomes }, drawing }: GraphProps): ReactElement[] {
  const t = useTexts(STORY_PANE_TEXTS);
  const [styles, goToCell] = [useStyles(), useGoToCell(bound)];
  return drawing.nodes.map(({ x, y, width, height, label }, node) => {
    const [{ name, ending }, verdict] = [itemAt(setup.script.nodes, node), itemAt(outcomes.nodes, node)];
    const isEnding = ending !== NO_ENDING;
    const go = (): void => goToCell(setup.nodeLines[node], "node");
    const goByKey = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      go();
    };
    return (
      <g
        key={node}
        role="button"
        tabIndex={0}
        className={styles.part}
        style={{ color: verdict === "seen" ? tokens.colorNeutralForeground2 : VERDICT_COLORS[verdict] }}
        onClick={go}
        onKeyDown={goByKey}
      >
        <title>{t("labelled", { name, text: t(verdict) })}</title>
        <rect
          {...{ x: x - width / 2, y: y - height / 2, width, height }}
          rx={isEnding ? height / 2 : 3}
          style={{ fill: isEnding ? tokens.colorNeutralBackground5 : tokens.colorNeutralBackground1 }}
          stroke="currentColor"
          strokeWidth={isEnding ? 1.8 : 0.8}
          strokeDasharray={DASHES[verdict]}
        />
        <text {...{ x, y }} textAnchor="middle" dominantBaseline="central" fill="currentColor">
          {label}
        </text>
      </g>
    );
  });
}

export function GraphView({ fits, ...props }: GraphProps & { readonly fits: boolean }): ReactElement {
  const t = useTexts(STORY_PANE_TEXTS);
  const styles = useStyles();
  const frame = useRef<HTMLDivElement>(null);
  const { width, height, nodes } = props.drawing;
  const startX = nodes[props.report.setup.script.start]?.x ?? 0;
  useEffect(() => {
    frame.current?.scrollTo({ left: startX - frame.current.clientWidth / 2 });
  }, [startX, fits]);
  return (
    <div ref={frame} className={styles.frame}>
      <svg
        role="group"
        aria-label={t("graph")}
        className={styles.drawing}
        viewBox={`0 0 ${width} ${height}`}
        style={{ width, maxWidth: fits ? "100%" : "none" }}
      >
        <Edges {...props} />
        <Nodes {...props} />
      </svg>
    </div>
  );
}
