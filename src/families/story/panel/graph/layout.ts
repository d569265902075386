import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from "@dagrejs/dagre";
import type { Edge } from "../../engine/script";

export interface Outline {
  readonly names: readonly string[];
  readonly edges: readonly Edge[];
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are its centre. */
export interface NodeBox extends Point {
  readonly width: number;
  readonly height: number;
  readonly label: string;
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly NodeBox[];
  readonly routes: readonly (readonly Point[])[];
}

const [NODE_HEIGHT, NODE_PADDING, NARROW_LETTER, WIDE_LETTER] = [20, 14, 6.2, 11.5];
const MOST_LETTERS = 14;
/** From here up come the scripts of East Asia, and emoji. */
const FIRST_WIDE_CODE = 0x2e80;

function boxOf(name: string): Omit<NodeBox, keyof Point> {
  const letters = [...name];
  const shown = letters.length > MOST_LETTERS ? [...letters.slice(0, MOST_LETTERS - 1), "…"] : letters;
  const widths = shown.map((letter) => ((letter.codePointAt(0) ?? 0) >= FIRST_WIDE_CODE ? WIDE_LETTER : NARROW_LETTER));
  return { label: shown.join(""), height: NODE_HEIGHT, width: widths.reduce((a, b) => a + b, NODE_PADDING) };
}

/** Top to bottom, in layers. */
export function layOutGraph({ names, edges }: Outline): Drawing {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ nodesep: 12, edgesep: 8, ranksep: 22, marginx: 8, marginy: 8 });
  const boxes = names.map(boxOf);
  boxes.forEach(({ width, height }, node) => graph.setNode(String(node), { width, height }));
  for (const { from, to } of edges) graph.setEdge(String(from), String(to), {});
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    nodes: boxes.map((box, node) => {
      const { x = 0, y = 0 } = graph.node(String(node));
      return { ...box, x, y };
    }),
    routes: edges.map(({ from, to }) => graph.edge(String(from), String(to)).points ?? []),
  };
}
