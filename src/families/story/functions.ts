import type { Simulation } from "../../runtime/family/family";
import { viewFunction } from "../../runtime/family/functions";
import { PURE_MIXES, USUAL_MIXES } from "./engine/mix";
import { badInput } from "./engine/problems";
import { USUAL_MIX_RUNS, USUAL_RUNS } from "./engine/setup";
import { EVENNESS_FUNCTIONS } from "./evenness";
import { judge, walk, type JudgedSample, type Walks } from "./simulate";
import { settingsOfCall, STORY_READER, type StoryModel } from "./tables/model";
import { EDGES, ENDINGS, MEASURES } from "./views";

const FORK = '{"node","goto","ending";"gate","town","";"gate","wood","";"town","","home";"wood","","lost"}';

// The measures need no search, which may take longer than the walks.
const STRATEGIES: Simulation<StoryModel, Walks> = {
  run: (model, running) => walk(model, model.strategies ?? PURE_MIXES, USUAL_RUNS, running),
};
const MIXES: Simulation<StoryModel, Walks> = {
  run: (model, running) => walk(model, model.mixes ?? USUAL_MIXES, USUAL_MIX_RUNS, running),
};

const ONE_STRATEGY: Simulation<StoryModel, Walks<JudgedSample>> = {
  run(model, running) {
    const { strategies = PURE_MIXES.slice(0, 1) } = model;
    if (strategies.length > 1) throw badInput("storyOneStrategy", { count: strategies.length });
    return judge(model, strategies, USUAL_RUNS, running);
  },
};

export const STORY_FUNCTIONS = [
  viewFunction(
    STORY_READER,
    { ...MEASURES, of: STRATEGIES },
    {
      name: "STORY.SIM",
      help: {
        en: "Plays a branching story as random, greedy and exploring players: coverage, variety of endings, path lengths and warnings.",
        zh: "让随机、贪心、覆盖三类模拟玩家游玩分支剧情，给出覆盖率、结局熵、路径长度和告警。",
      },
      example: { formula: `=STORY.SIM(${FORK})`, column: "trails", gives: 2 },
      settingsOf: settingsOfCall,
    },
  ),
  viewFunction(
    STORY_READER,
    { ...MEASURES, of: MIXES },
    {
      name: "STORY.MIX",
      help: {
        en: 'STORY.SIM\'s figures for seven blends of random, greedy and exploring players, or for those in the setting "mixes".',
        zh: '按三类模拟玩家的七档混合比计算 STORY.SIM 的各项指标；也可用设置 "mixes" 自定义混合比。',
      },
      example: { formula: `=STORY.MIX(${FORK})`, column: "runs", gives: USUAL_MIX_RUNS },
      settingsOf: settingsOfCall,
    },
  ),
  viewFunction(
    STORY_READER,
    { ...ENDINGS, of: ONE_STRATEGY },
    {
      name: "STORY.ENDINGS",
      help: {
        en: 'Lists each ending: how often it was reached, its exact chance, and whether it can be reached at all, for one "strategy".',
        zh: '列出每个结局的到达次数、精确概率，以及究竟能否到达。用设置 "strategy" 选择玩家策略。',
      },
      example: { formula: `=STORY.ENDINGS(${FORK})`, column: "exact", gives: 0.5 },
      settingsOf: settingsOfCall,
    },
  ),
  viewFunction(
    STORY_READER,
    { ...EDGES, of: ONE_STRATEGY },
    {
      name: "STORY.EDGES",
      help: {
        en: 'Lists each link between two story nodes: how often it was taken, and whether it can be taken at all, for one "strategy".',
        zh: '列出剧情中每条跳转被走过的次数，以及究竟能否走到。用设置 "strategy" 选择玩家策略。',
      },
      example: { formula: `=STORY.EDGES(${FORK})`, column: "share", gives: 0.5, within: 0.03 },
      settingsOf: settingsOfCall,
    },
  ),
  ...EVENNESS_FUNCTIONS,
];
