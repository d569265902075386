import { numberField, textField, type TextField, headed } from "../../../core/fields/field";
import { RUNS, SEED } from "../../../core/fields/run";
import { Vocabulary } from "../../../core/fields/vocabulary";

function column(name: string, en: string, zh: string, ...aliases: string[]): TextField {
  return textField(name, { en, zh }, { group: "rule", isLabel: true, aliases: [zh, ...aliases] });
}

export const STORY_COLUMNS = {
  node: column("node", "Node", "节点", "节点id", "node id"),
  choice: column("choice", "Choice", "选项"),
  goto: column("goto", "Leads to", "跳转", "下一节点", "next node"),
  when: {
    ...column("when", "Condition", "条件", "condition"),
    ...headed("조건", "if requires requirement 前置条件"),
    isFormula: true,
  },
  effects: { ...column("effects", "Effects", "效果", "effect"), ...headed("효과"), isFormula: true },
  ending: column("ending", "Ending", "结局"),
  weight: { ...column("weight", "Weight", "权重"), ...headed("重み 가중치"), isFormula: true, yieldsName: true },
  chance: {
    ...column("chance", "Chance", "概率"),
    ...headed("probability prob odds 几率 机率 確率 确率 확률"),
    isFormula: true,
    yieldsName: true,
  },
} as const;

export type StoryColumn = keyof typeof STORY_COLUMNS;

export const STRATEGY = textField(
  "strategy",
  { en: "Strategy", zh: "策略" },
  { holds: "list", group: "run", aliases: ["策略"] },
);
export const MIXES = textField(
  "mixes",
  { en: "Mixes", zh: "混合比" },
  { holds: "list", group: "run", aliases: ["混合比"] },
);
export const GOAL = textField("goal", { en: "Greedy goal", zh: "贪心目标" }, { group: "run", aliases: ["贪心目标"] });
export const MAX_STEPS = numberField(
  "max_steps",
  { en: "Step limit", zh: "步数上限" },
  { group: "run", aliases: ["步数上限"], quantity: "count", min: 1, max: 100_000, default: 200, zero: "unset" },
);
export const MAX_STATES = numberField(
  "max_states",
  { en: "State limit", zh: "状态上限" },
  { group: "run", aliases: ["状态上限"], quantity: "count", min: 1, max: 2_000_000, default: 200_000, zero: "unset" },
);
export const MIN_COVERAGE = numberField(
  "min_coverage",
  { en: "Coverage target", zh: "覆盖率目标" },
  { group: "run", aliases: ["覆盖率目标"], quantity: "chance", default: 0.85 },
);
export const MIN_ENTROPY = numberField(
  "min_entropy",
  { en: "Entropy threshold", zh: "结局熵阈值" },
  { group: "run", aliases: ["结局熵阈值"], default: 1.5 },
);

export const STORY = new Vocabulary([
  ...Object.values(STORY_COLUMNS),
  ...[STRATEGY, MIXES, GOAL, RUNS, SEED, MAX_STEPS, MAX_STATES, MIN_COVERAGE, MIN_ENTROPY],
]);
