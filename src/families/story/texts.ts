import type { Catalog } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "../../pane/texts/common";

export const STORY_PANE_TEXTS = {
  ...COMMON_TEXTS,
  tab: { en: "Story", zh: "剧情" },
  notPlayers: {
    en: "These figures describe the story's graph, not real players.",
    zh: "这些数字描述的是剧情图的结构，不代表真实玩家。",
  },
  welcome: { en: "Which endings do players reach?", zh: "玩家走得到哪些结局？" },
  welcomeHelp: {
    en: "Go to a sheet with a row for each choice, under the headers node, choice, goto, when, effects and ending. Simulated players then show which endings they reach, and which they never can.",
    zh: "请打开一张每行一个选项的工作表，表头为：节点、选项、跳转、条件、效果、结局。模拟玩家会告诉你哪些结局走得到，哪些永远走不到。",
  },

  allVariables: { en: "all variables", zh: "所有变量之和" },
  otherExample: { en: "coin=3; min_coverage=90%", zh: "金币=3; min_coverage=90%" },

  strategies: { en: "Strategies", zh: "策略" },
  size: {
    en: "Nodes: {nodes}. Edges: {edges}. Endings: {endings}. Paths a strategy: {runs}.",
    zh: "{nodes} 个节点，{edges} 条边，{endings} 个结局；每种策略 {runs} 条路径。",
  },
  random: { en: "random", zh: "随机" },
  greedy: { en: "greedy", zh: "贪心" },
  cover: { en: "cover", zh: "覆盖" },
  coverage: { en: "Coverage", zh: "覆盖率" },
  entropy: { en: "Entropy", zh: "结局熵" },
  gini: { en: "Gini", zh: "基尼系数" },
  trails: { en: "Distinct trails", zh: "不同序列数" },
  meanLength: { en: "Mean path", zh: "平均路径" },
  lengthRange: { en: "Shortest–longest", zh: "最短–最长" },
  stuck: { en: "Stuck paths", zh: "未到结局数" },

  endings: { en: "Endings", zh: "结局" },
  ending: { en: "Ending", zh: "结局" },
  endingsChart: { en: "The share of paths that reach each ending, by strategy", zh: "各策略下到达每个结局的路径占比" },
  endingsHint: {
    en: "Each figure is the sampled share, with the exact chance under it.",
    zh: "上方是采样占比，下方是精确概率。",
  },
  seen: { en: "seen", zh: "已走到" },
  missed: { en: "missed", zh: "未采到" },
  closed: { en: "closed", zh: "此策略走不到" },
  unreachable: { en: "unreachable", zh: "无法到达" },
  unknown: { en: "unknown", zh: "未知" },
  verdictHint: {
    en: "Missed: possible, but no path got there. Closed: this strategy never can. Unreachable: no play can.",
    zh: "未采到：可以到达，只是没有路径走到。此策略走不到：换一种走法才行。无法到达：任何走法都不行。",
  },
  shortestPaths: { en: "A shortest way to each ending", zh: "通往各结局的最短路径" },
  pathTitle: { en: "{ending} (steps: {count}):", zh: "{ending}（{count} 步）：" },

  lengths: { en: "Path lengths", zh: "路径长度" },
  choicesMade: { en: "Choices made", zh: "选择次数" },
  lengthsChart: { en: "The share of paths of each length, by strategy", zh: "各策略下每种长度的路径占比" },

  mixes: { en: "Mixes", zh: "混合比" },
  mixesHint: {
    en: "Each of {runs} paths draws its strategy from the mix.",
    zh: "每档 {runs} 条路径，每条按混合比抽一种策略。",
  },
  mix: { en: "Mix", zh: "混合比" },
  unsampled: { en: "Not reached", zh: "未走到的结局" },

  graph: { en: "Graph", zh: "剧情图" },
  graphHint: {
    en: "A thicker edge had more visits. Click a node or an edge to go to its cell.",
    zh: "边越粗，访问次数越多。点击节点或边可跳到对应的单元格。",
  },
  fitWidth: { en: "Fit to the pane", zh: "适应窗格宽度" },
  layingOut: { en: "Laying out the graph", zh: "正在排布剧情图" },
  tooLargeToDraw: {
    en: "The graph is drawn up to {nodes} nodes and {edges} edges, and this story is larger.",
    zh: "剧情图最多绘制 {nodes} 个节点、{edges} 条边，这份剧情超出了上限。",
  },
  visits: { en: "{visits} visits", zh: "访问 {visits} 次" },
  neverTaken: { en: "Choices never taken", zh: "从未被选中的选项" },

  replacesColumn: { en: 'This replaces the column "{column}".', zh: "将替换“{column}”列。" },
  writeVisits: { en: "Write visits beside the choices", zh: "把访问次数写到选项旁" },
  visitsLabel: { en: "sim visits ({strategy})", zh: "模拟访问次数（{strategy}）" },
  visitsWritten: { en: "Wrote the visits to {area}.", zh: "已把访问次数写入 {area}。" },

  exampleSheet: { en: "Story", zh: "剧情" },
  exampleTitle: { en: "The Night Mail: what greedy players reach", zh: "夜邮列车：贪心玩家走到的结局" },
  exampleMixes: { en: "Seven mixes of random, greedy and cover", zh: "随机、贪心、覆盖的七档混合比" },
} as const satisfies Catalog;
