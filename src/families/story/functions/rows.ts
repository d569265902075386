import { estimateOfShare } from "../../../core/stats/summary";
import { itemAt, type Script } from "../engine/script";
import { goalInDoubt, type Setup } from "../engine/setup";
import { inOneText } from "../engine/warnings";
import type { JudgedSample, Sample } from "../jobs/study";
import type { Phrase } from "../../../core/messages/phrase";
import { oneOf, resultColumns } from "../../../tables/result-columns";
import type { Columns } from "../../../runtime/functions/declaration";

export type StoryRow = Readonly<Record<string, number | string | Phrase | undefined>>;

/** A cell holds 32,767 characters. */
const LONGEST_PATH_TEXT = 32_000;

function columns(usual: Readonly<Record<string, string>>, extra: Readonly<Record<string, string>>): Columns {
  return {
    columns: resultColumns(usual),
    extraColumn: oneOf(resultColumns(extra)),
  };
}

export const SAMPLE_COLUMNS = columns(
  {
    strategy: "策略",
    runs: "路径数",
    coverage: "覆盖率",
    entropy: "结局熵",
    gini: "基尼系数",
    trails: "不同序列数",
    len_min: "最短路径",
    len_mean: "平均路径",
    len_max: "最长路径",
    unsampled: "未采样结局数",
    stuck: "未到结局数",
    warning: "告警",
  },
  { len_err: "平均路径误差", dead_ends: "死路数", too_long: "超步数" },
);

export function sampleRow(setup: Setup, { mix, tally, measures, warnings }: Sample): StoryRow {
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

export const ENDING_COLUMNS = columns(
  { ending: "结局", count: "次数", share: "占比", exact: "精确概率", verdict: "判定" },
  { share_err: "占比误差", steps: "最少步数", path: "最短路径" },
);

function pathText({ choices }: Script, path: readonly number[]): string {
  const text = path.map((choice) => itemAt(choices, choice).label).join(" > ");
  return text.length > LONGEST_PATH_TEXT ? `${text.slice(0, LONGEST_PATH_TEXT)}…` : text;
}

export function endingRows({ script }: Setup, { tally: { runs }, outcomes }: JudgedSample): StoryRow[] {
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

export const EDGE_COLUMNS = columns(
  { node: "节点", goto: "跳转", visits: "访问次数", share: "占比", verdict: "判定" },
  { share_err: "占比误差" },
);

export function edgeRows({ script: { nodes, edges } }: Setup, { tally, outcomes }: JudgedSample): StoryRow[] {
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
