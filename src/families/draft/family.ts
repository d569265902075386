import { mainTableOf, type TableFamily } from "../../runtime/family/family";
import { CONFLICTS, REQUIRES, TAGS, WEIGHT } from "./engine/fields";
import * as fields from "./engine/fields";
import { draftSheet } from "./example";
import { DRAFT_FUNCTIONS } from "./functions";
import { DRAFT_SAMPLER } from "./simulate";
import { DRAFT_READER, type DraftModel } from "./tables";
import { DRAFT_PANE_TEXTS as TEXTS } from "./texts";
import { DRAFT_TUNING } from "./tuning";
import { CURVE, ITEMS, LOG, ODDS, WHOLE_RUNS } from "./views";

const { SCHOOL, PLAYER, BUILD, PICKS, OFFER, OWNED } = fields;
const { SYNERGY, CLASH, COMBO, LOCKED, SOURCES, OUTSIDER, SNOWBALL } = fields;
const { GUARANTEE, OFF_BUILD, SHOP_LOCKS, REROLLS, LEAN, EVOLVE, BAG } = fields;

export const DRAFT_FAMILY: TableFamily<DraftModel> = {
  ...DRAFT_READER,
  id: "draft",
  title: TEXTS.tab,
  help: { en: "simulate roguelike draft runs over a pool of items", zh: "按道具池模拟肉鸽选卡" },
  rank: 5,
  kinds: [
    {
      name: { en: "a pool of items to draft", zh: "选卡道具池" },
      shape: mainTableOf(DRAFT_READER)[1],
      toldBy: [[WEIGHT, TAGS, CONFLICTS, REQUIRES]],
      inquiries: [
        { ask: { en: "How often is a build completed?", zh: "构筑的成型率是多少？" } },
        { ask: { en: "What weight would meet my goal?", zh: "要达到目标，权重该填多少？" }, tune: "solve" },
      ],
    },
  ],
  topics: [
    {
      title: { en: "Drafts", zh: "肉鸽选卡" },
      words: { en: "roguelike roguelite deck shop", zh: "三选一 流派 构筑" },
      functions: DRAFT_FUNCTIONS,
      exampleNames: {
        torch: "火把",
        oil: "火油",
        bow: "弓箭",
        net: "捕网",
        gold: "金币",
        fire: "火焰",
        arrow: "箭矢",
        trap: "陷阱",
        tower: "防御塔",
        buff: "增益",
      },
    },
  ],
  tasks: [DRAFT_SAMPLER],
  views: { items: ITEMS, figures: WHOLE_RUNS, curve: CURVE, odds: ODDS, log: LOG },
  form: {
    welcome: TEXTS.welcome,
    welcomeHelp: TEXTS.welcomeHelp,
    isLive: true,
    firstSettings: () => [[SCHOOL.name, "smart"]],
    boxes: [
      { field: SCHOOL, blank: TEXTS.noSchool },
      { field: PLAYER, labels: { auto: TEXTS.auto, random: TEXTS.random, greedy: TEXTS.greedy, chase: TEXTS.chase } },
      PICKS,
      OFFER,
      { field: BUILD, blank: TEXTS.anyUpgrade, hint: TEXTS.buildHint },
    ],
    sections: [
      { title: TEXTS.weighting, boxes: [SYNERGY, CLASH, COMBO, LOCKED, SOURCES, OUTSIDER, SNOWBALL] },
      {
        title: TEXTS.safeguards,
        boxes: [{ field: GUARANTEE, hint: TEXTS.guaranteeHint }, OFF_BUILD, SHOP_LOCKS, REROLLS, LEAN, EVOLVE, BAG],
      },
    ],
    runBoxes: [OWNED],
    otherExample: TEXTS.otherExample,
  },
  tuning: DRAFT_TUNING,
  example: (language) => [draftSheet(language)],
  panel: () => import("./panel"),
};
