import type { TextField } from "../../../core/fields/field";
import type { Values } from "../../../core/fields/values";
import { MIXES, STORY, STRATEGY } from "../engine/fields";
import { PURE_MIXES, USUAL_MIXES, type Mix } from "../engine/mix";
import { itemAt } from "../engine/script";
import { readMixes, USUAL_MIX_RUNS, USUAL_RUNS, type Setup } from "../engine/setup";
import { StoryStudy, type JudgedSample } from "../jobs/study";
import { badInput } from "../engine/problems";
import { NO_CELLS } from "../../../tables/cells";
import { bindStory, readStory } from "../tables/read-story";
import type { Declaration, SimulatedTableDeclaration, TableCall } from "../../../runtime/functions/declaration";
import { EDGE_COLUMNS, edgeRows, ENDING_COLUMNS, endingRows, SAMPLE_COLUMNS, sampleRow, type StoryRow } from "./rows";

type Body = SimulatedTableDeclaration["body"];

const OVER_A_STORY = {
  kind: "simulatedTable",
  parameters: [
    {
      name: "story",
      help: {
        en: "The story table, one row for each choice, with its header: node, choice, goto, when, effects, ending.",
        zh: "含表头的剧情表，每行一个选项：节点、选项、跳转、条件、效果、结局。",
      },
    },
  ],
  vocabulary: STORY,
} as const;

const FORK = '{"node","goto","ending";"gate","town","";"gate","wood","";"town","","home";"wood","","lost"}';

function setupOf({ ranges, settings, values }: TableCall): [Setup, Values] {
  const grid = ranges.story ?? NO_CELLS;
  const bound = bindStory({ grid, settings, vocabulary: values.inputs.vocabulary });
  return [readStory(bound), bound.values];
}

function aRowAMix(field: TextField, usualMixes: readonly Mix[], usualRuns: number): Body {
  return (call, runtime) => {
    const [setup, values] = setupOf(call);
    const study = new StoryStudy(setup, runtime);
    const mixes = readMixes(values, field) ?? usualMixes;
    return Promise.all(mixes.map(async (mix) => sampleRow(setup, await study.sample(mix, usualRuns))));
  };
}

function forOneStrategy(rowsOf: (setup: Setup, sample: JudgedSample) => StoryRow[]): Body {
  return async (call, runtime) => {
    const [setup, values] = setupOf(call);
    const mixes = readMixes(values, STRATEGY) ?? PURE_MIXES.slice(0, 1);
    if (mixes.length > 1) throw badInput("storyOneStrategy", { count: mixes.length });
    return rowsOf(setup, await new StoryStudy(setup, runtime).judge(itemAt(mixes, 0), USUAL_RUNS));
  };
}

export const STORY_TABLE_FUNCTIONS: readonly Declaration[] = [
  {
    ...OVER_A_STORY,
    ...SAMPLE_COLUMNS,
    name: "STORY.SIM",
    help: {
      en: "Plays a branching story as random, greedy and exploring players: coverage, variety of endings, path lengths and warnings.",
      zh: "让随机、贪心、覆盖三类模拟玩家游玩分支剧情，给出覆盖率、结局熵、路径长度和告警。",
    },
    example: { formula: `=STORY.SIM(${FORK})`, column: "trails", gives: 2 },
    body: aRowAMix(STRATEGY, PURE_MIXES, USUAL_RUNS),
  },
  {
    ...OVER_A_STORY,
    ...SAMPLE_COLUMNS,
    name: "STORY.MIX",
    help: {
      en: 'STORY.SIM\'s figures for seven blends of random, greedy and exploring players, or for those in the setting "mixes".',
      zh: '按三类模拟玩家的七档混合比计算 STORY.SIM 的各项指标；也可用设置 "mixes" 自定义混合比。',
    },
    example: { formula: `=STORY.MIX(${FORK})`, column: "runs", gives: USUAL_MIX_RUNS },
    body: aRowAMix(MIXES, USUAL_MIXES, USUAL_MIX_RUNS),
  },
  {
    ...OVER_A_STORY,
    ...ENDING_COLUMNS,
    name: "STORY.ENDINGS",
    help: {
      en: 'Lists each ending: how often it was reached, its exact chance, and whether it can be reached at all, for one "strategy".',
      zh: '列出每个结局的到达次数、精确概率，以及究竟能否到达。用设置 "strategy" 选择玩家策略。',
    },
    example: { formula: `=STORY.ENDINGS(${FORK})`, column: "exact", gives: 0.5 },
    body: forOneStrategy(endingRows),
  },
  {
    ...OVER_A_STORY,
    ...EDGE_COLUMNS,
    name: "STORY.EDGES",
    help: {
      en: 'Lists each link between two story nodes: how often it was taken, and whether it can be taken at all, for one "strategy".',
      zh: '列出剧情中每条跳转被走过的次数，以及究竟能否走到。用设置 "strategy" 选择玩家策略。',
    },
    example: { formula: `=STORY.EDGES(${FORK})`, column: "share", gives: 0.5, within: 0.03 },
    body: forOneStrategy(edgeRows),
  },
];
