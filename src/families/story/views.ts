import { inOneText } from "./engine/warnings";
import { estimateOfShare } from "../../core/stats/summary";
import type { Simulation, View } from "../../runtime/family/family";
import type { Row } from "../../runtime/functions/declaration";
import { resultColumns } from "../../tables/result-columns";
import { itemAt, type Script } from "./engine/script";
import { goalInDoubt, type Setup } from "./engine/setup";
import { BY_MIX, BY_STRATEGY, STRATEGY_TERMS, type JudgedSample, type Sample, type Walks } from "./simulate";
import type { StoryModel } from "./tables/model";
import { STORY_PANE_TEXTS as TEXTS } from "./texts";

type Judged = Walks<JudgedSample>;

/** A cell holds 32,767 characters. */
const LONGEST_PATH_TEXT = 32_000;
const VERDICTS = { seen: "已走到", missed: "未采到", closed: "此策略走不到", unreachable: "无法到达", unknown: "未知" };
const STRATEGY = { name: "strategy", zh: "策略", terms: STRATEGY_TERMS };
const SHARE_ERROR = resultColumns({ share_err: ["占比误差", "share"] });
const SHORTEST_WAY = resultColumns({ steps: ["最少步数", "count"], path: "最短路径" });

function sampleRow(setup: Setup, { mix, tally, measures, warnings }: Sample): Row {
  const { runs, trails, tooLong } = tally;
  const doubts = [mix.shares.greedy > 0 ? goalInDoubt(setup) : undefined, setup.notes[0]?.phrase];
  return {
    strategy: mix.name,
    runs,
    coverage: measures.coverage,
    entropy: measures.entropy,
    gini: measures.gini,
    trails,
    len_min: measures.shortest,
    len_mean: measures.meanLength,
    len_max: measures.longest,
    unsampled: measures.unsampled.length,
    stuck: measures.deadEnds + tooLong,
    warning: inOneText([...warnings, ...doubts.filter((doubt) => doubt !== undefined)]),
    len_err: runs > 1 ? measures.lengthError : undefined,
    dead_ends: measures.deadEnds,
    too_long: tooLong,
  };
}

function pathText({ choices }: Script, path: readonly number[]): string {
  const text = path.map((choice) => itemAt(choices, choice).label).join(" > ");
  return text.length > LONGEST_PATH_TEXT ? `${text.slice(0, LONGEST_PATH_TEXT)}…` : text;
}

function endingRows({ script }: Setup, { tally: { runs }, outcomes }: JudgedSample): Row[] {
  return outcomes.endings.map(({ name, count, exact, verdict, path }) => ({
    ending: name,
    count,
    share: count / runs,
    exact,
    verdict,
    share_err: estimateOfShare(count, runs).error,
    steps: path?.length,
    path: path && pathText(script, path),
  }));
}

function edgeRows({ script: { nodes, edges } }: Setup, { tally, outcomes }: JudgedSample): Row[] {
  return edges.map(({ from, to }, edge) => {
    const { mean, error } = estimateOfShare(itemAt(tally.edgePaths, edge), tally.runs);
    return {
      node: itemAt(nodes, from).name,
      goto: itemAt(nodes, to).name,
      visits: tally.edgeVisits[edge],
      share: mean,
      verdict: outcomes.edges[edge],
      share_err: error,
    };
  });
}

/** A row a strategy or mix. */
export const MEASURES = {
  title: TEXTS.strategies,
  columns: [
    STRATEGY,
    ...resultColumns({
      runs: ["路径数", "count"],
      coverage: ["覆盖率", "share"],
      entropy: ["结局熵", "amount"],
      gini: ["基尼系数", "amount"],
      trails: ["不同序列数", "count"],
      len_min: ["最短路径", "count"],
      len_mean: ["平均路径", "amount"],
      len_max: ["最长路径", "count"],
      unsampled: ["未采样结局数", "count"],
      stuck: ["未到结局数", "count"],
      warning: "告警",
    }),
  ],
  further: resultColumns({
    len_err: ["平均路径误差", "amount"],
    dead_ends: ["死路数", "count"],
    too_long: ["超步数", "count"],
  }),
  rows: ({ setup, samples }: Walks) => samples.map((sample) => sampleRow(setup, sample)),
};

function forEachStrategy(rowsOf: (setup: Setup, sample: JudgedSample) => Row[]): (judged: Judged) => Row[] {
  return ({ setup, samples }) =>
    samples.flatMap((sample) => rowsOf(setup, sample).map((row) => ({ strategy: sample.mix.name, ...row })));
}

export const ENDINGS = {
  title: TEXTS.endings,
  columns: resultColumns({
    ending: "结局",
    count: ["次数", "count"],
    share: ["占比", "share"],
    exact: ["精确概率", "share"],
    verdict: ["判定", VERDICTS],
  }),
  further: [...SHARE_ERROR, ...SHORTEST_WAY],
  rows: forEachStrategy(endingRows),
};

export const EDGES = {
  title: { en: "Edges", zh: "跳转" },
  columns: resultColumns({
    node: "节点",
    goto: "跳转",
    visits: ["访问次数", "count"],
    share: ["占比", "share"],
    verdict: ["判定", VERDICTS],
  }),
  further: SHARE_ERROR,
  rows: forEachStrategy(edgeRows),
};

/** The warnings are given apart, since they are too long for a column. */
function measuresView(of: Simulation<StoryModel, Judged>, alongside: readonly string[]): View<StoryModel, Judged> {
  return {
    ...MEASURES,
    of,
    alongside,
    columns: MEASURES.columns.filter(({ name }) => name !== "warning"),
    records: ({ setup, samples }) =>
      samples.map((sample) => {
        const row = sampleRow(setup, sample);
        return { ...row, warning: row.warning ?? "", endings: endingRows(setup, sample) };
      }),
  };
}

export const STORY_VIEWS: Readonly<Record<string, View<StoryModel, Judged>>> = {
  strategies: measuresView(BY_STRATEGY, ["endings", "paths"]),
  endings: { ...ENDINGS, of: BY_STRATEGY, columns: [STRATEGY, ...ENDINGS.columns], further: SHARE_ERROR },
  paths: {
    of: BY_STRATEGY,
    title: TEXTS.shortestPaths,
    columns: [...ENDINGS.columns.slice(0, 1), ...SHORTEST_WAY],
    rows: ({ setup, samples }) => endingRows(setup, itemAt(samples, 0)),
  },
  edges: { ...EDGES, of: BY_STRATEGY, columns: [STRATEGY, ...EDGES.columns] },
  mixes: { ...measuresView(BY_MIX, ["mix_endings"]), title: TEXTS.mixes },
  mix_endings: { ...ENDINGS, of: BY_MIX, columns: [STRATEGY, ...ENDINGS.columns] },
};
