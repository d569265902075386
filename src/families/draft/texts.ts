import type { Catalog } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "../../pane/texts/common";

export const DRAFT_PANE_TEXTS = {
  ...COMMON_TEXTS,
  tab: { en: "Draft", zh: "肉鸽选卡" },
  welcome: { en: "Will the build come together?", zh: "玩家的构筑能成型吗？" },
  welcomeHelp: {
    en: "Go to a sheet with an item pool: a row an item, under headers such as id, weight, tags and requires.",
    zh: "请打开道具池所在的工作表：每行一件道具，表头如编号、权重、标签、前置。",
  },

  noSchool: { en: "None: the defaults", zh: "无（使用默认值）" },
  auto: { en: "Automatic", zh: "自动" },
  random: { en: "Random", zh: "随机选" },
  greedy: { en: "Greedy for synergy", zh: "贪协同" },
  chase: { en: "Chases the build", zh: "追目标构筑" },
  anyUpgrade: { en: "any upgrade", zh: "任意进阶道具" },
  buildHint: { en: "Ids, or such as fire:5", zh: "填编号，或如“火:5”" },
  upgrades: { en: "Or an upgrade", zh: "或选一件进阶道具" },
  weighting: { en: "Weighting", zh: "加权" },
  safeguards: { en: "Safeguards", zh: "保底与防护" },
  guaranteeHint: { en: "tower:3 puts a tower in every three offers", zh: "“塔:3”表示每三次候选必出塔" },
  otherExample: { en: "hp=1-pick*4%, for when or boost to read", zh: "hp=1-pick*4%，供条件与加权引用" },

  curveTitle: { en: "Build complete by pick", zh: "构筑成型率" },
  curveReading: {
    en: "By pick {picks} the build is complete in {own} of runs, and in {pure} with pure random draws",
    zh: "到第 {picks} 次选择时，构筑成型率为 {own}，纯随机时为 {pure}",
  },
  nothingToComplete: {
    en: "Name a build, or fill in the column requires, to see when it comes together.",
    zh: "指定目标构筑或填写前置列后，即可看到构筑何时成型。",
  },
  pick: { en: "Pick", zh: "第几次选择" },
  byPick: { en: "By pick {pick}", zh: "到第 {pick} 次选择" },
  own: { en: "These rules", zh: "当前规则" },
  pure: { en: "Pure random", zh: "纯随机" },
  ownError: { en: "± these rules", zh: "± 当前规则" },
  pureError: { en: "± pure random", zh: "± 纯随机" },
  completion: { en: "Build complete", zh: "构筑成型率" },
  drought: { en: "Longest drought", zh: "最长空窗" },
  off_build: { en: "Off-build share", zh: "干扰项占比" },
  variety: { en: "Variety of builds", zh: "构筑多样性" },
  short: { en: "Pool ran out", zh: "道具池抽空" },
  figuresHint: {
    en: "{runs} runs; ± is the 95% interval. A drought is picks in a row with nothing for the build.",
    zh: "共 {runs} 局；± 为 95% 置信区间。空窗指连续多少次选择没有构筑所需的道具。",
  },
  noWarnings: {
    en: "Every item was within reach, and no pitfall was found.",
    zh: "所有道具都能出现，没有发现常见问题。",
  },
  items: { en: "Items", zh: "道具" },
  rarestFirst: { en: "The {count} seen in the fewest runs", zh: "遇见率最低的 {count} 件" },
  item: { en: "Item", zh: "道具" },
  seen: { en: "Seen", zh: "遇见率" },
  first: { en: "First at", zh: "首次出现" },
  held: { en: "Held", zh: "持有率" },

  exampleSheet: { en: "Tower draft", zh: "塔防选卡" },
  exampleOwned: { en: "Owned", zh: "已持有" },
} as const satisfies Catalog;
