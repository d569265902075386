import { RUNS } from "../../core/fields/run";
import { formatNumber } from "../../core/format";
import { mainTableOf, type TableFamily } from "../../runtime/family/family";
import { GOAL, MAX_STEPS, STORY_COLUMNS } from "./engine/fields";
import { USUAL_RUNS } from "./engine/setup";
import { storySheet } from "./example";
import { STORY_FUNCTIONS } from "./functions";
import { SEARCH_TASK, WALKER } from "./simulate";
import { goalBeside, STORY_READER, type StoryModel } from "./tables/model";
import { STORY_PANE_TEXTS as TEXTS } from "./texts";
import { STORY_TUNING } from "./tuning";
import { STORY_VIEWS } from "./views";

export const STORY_FAMILY: TableFamily<StoryModel> = {
  ...STORY_READER,
  id: "story",
  title: TEXTS.tab,
  help: { en: "walk a branching story with simulated players", zh: "用模拟玩家走分支剧情" },
  caveat: TEXTS.notPlayers,
  rank: 6,
  kinds: [
    {
      name: { en: "a story", zh: "剧情表" },
      shape: mainTableOf(STORY_READER)[1],
      toldBy: [[STORY_COLUMNS.node], [STORY_COLUMNS.goto]],
      inquiries: [
        { ask: { en: "Which endings do players reach?", zh: "玩家会到达哪些结局？" } },
        { ask: { en: "What has my last change done?", zh: "这次改动带来了什么变化？" }, tune: "compare" },
      ],
    },
  ],
  topics: [
    {
      title: { en: "Stories", zh: "剧情" },
      words: { en: "narrative dialogue branching", zh: "对话 分支 叙事" },
      functions: STORY_FUNCTIONS,
      exampleNames: { gate: "城门", town: "小镇", wood: "森林", home: "归乡", lost: "迷路" },
    },
  ],
  tasks: [WALKER, SEARCH_TASK],
  views: STORY_VIEWS,
  isBadRow: ({ all }) => all !== undefined,
  viewFlags: { mix: "mixes" },
  form: {
    welcome: TEXTS.welcome,
    welcomeHelp: TEXTS.welcomeHelp,
    isLive: true,
    firstSettings: (table) => [[GOAL.name, (table && goalBeside(table)) ?? ""]],
    runBoxes: [
      { field: RUNS, blank: { en: formatNumber(USUAL_RUNS), zh: formatNumber(USUAL_RUNS) } },
      { field: GOAL, blank: TEXTS.allVariables },
      MAX_STEPS,
    ],
    otherExample: TEXTS.otherExample,
  },
  tuning: STORY_TUNING,
  example: (language) => [storySheet(language)],
  panel: () => import("./panel"),
};
