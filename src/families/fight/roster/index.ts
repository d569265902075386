// What the tools for a whole roster add to the fight's declaration.
import type { Topic } from "../../../runtime/family/family";
import { viewFunction } from "../../../runtime/family/functions";
import { VERSUS } from "../line-up";
import { FIGHT_READER } from "../tables/model";
import { GOAL, LOCK } from "./balance/goals";
import { BALANCE, BALANCE_AFTER, BALANCE_BEFORE, BALANCE_CHANGES, BALANCE_LOPSIDED } from "./balance/views";
import { BEST, BEST_VERDICT } from "./best/best";
import { OWN } from "./best/contest";
import { HEATS } from "./best/trials";
import { DUELS } from "./duels";
import { PICK_RATES } from "./equilibrium";
import { POWER_FIT } from "./power/fit";
import { POWER_RATIOS, POWER_UPSETS, POWER_WEIGHTS } from "./power/views";
import { RANK, RANK_MATRIX } from "./rank";
import { FIELDS, withRangesAsLists } from "./stats";

export const ROSTER_TASKS = [DUELS, PICK_RATES, HEATS, POWER_FIT];

export const ROSTER_VIEWS = {
  rank: RANK,
  rank_matrix: RANK_MATRIX,
  balance: BALANCE,
  balance_changes: BALANCE_CHANGES,
  balance_before: BALANCE_BEFORE,
  balance_after: BALANCE_AFTER,
  balance_lopsided: BALANCE_LOPSIDED,
  best: BEST,
  best_verdict: BEST_VERDICT,
  power: POWER_WEIGHTS,
  power_ratios: POWER_RATIOS,
  power_upsets: POWER_UPSETS,
};

const settingsOf = withRangesAsLists([VERSUS, FIELDS, GOAL, LOCK, OWN]);

/** The tables of the examples. */
const SLASH = '{"id","mult";"slash",1}';
const TRIO = `{"id","hp","atk","skills";"knight",1000,60,"slash";"orc",600,80,"slash";"mage",500,140,"slash"}, ${SLASH}`;
const FOUR = TRIO.replace(';"mage"', ';"rogue",700,95,"slash";"mage"');
const KIT =
  '{"id","atk","skills";"knight",100,"slash,smash";"orc",0,""}, {"id","mult","cooldown";"slash",1,0;"smash",3,4}';
const UPSET = `{"id","hp","atk","power","skills";"knight",1000,60,900,"slash";"orc",600,80,500,"slash";"mage",500,140,600,"slash"}, ${SLASH}`;

export const ROSTER_TOPIC: Topic = {
  title: { en: "Rosters", zh: "职业平衡" },
  words: {
    en: "class balance tier list meta pick rate nash rotation priority build loadout best in slot party lineup combat power rating",
    zh: "平衡 强度榜 梯度 出场率 循环 优先级 配装 阵容 配队 战力 战斗力 评分",
  },
  exampleNames: {
    slash: "劈砍",
    smash: "猛击",
    knight: "骑士",
    orc: "魔兽",
    mage: "法师",
    rogue: "盗贼",
    power: "战力",
  },
  answers: {
    "FIGHT.RANK": "tier list, pick rate, 强度榜, 出场率",
    "FIGHT.BALANCE": "class balance, 平衡, 职业平衡",
    "FIGHT.BEST": "rotation, best in slot, best team, 循环, 配装, 配队",
    "FIGHT.POWER": "combat power, power rating, 战力, 战斗力",
  },
  functions: [
    viewFunction(FIGHT_READER, RANK, {
      name: "FIGHT.RANK",
      help: {
        en: "Ranks a roster: each unit's mean result, its best and worst match, and how often it is worth picking.",
        zh: "强度排名：每个单位的平均得分率、最克制和最怕的对手，以及值得被选用的比例。",
      },
      example: { formula: `=FIGHT.RANK(${TRIO})`, column: "score", gives: 0.5 },
      settingsOf,
    }),
    viewFunction(FIGHT_READER, BALANCE, {
      name: "FIGHT.BALANCE",
      help: {
        en: 'Balances a whole roster: the attack (or other "fields") that brings every unit to a 50% win rate at once.',
        zh: '一次平衡所有单位：求出让每个单位胜率都达到 50% 的攻击力（或 "fields" 指定的字段）。',
      },
      example: { formula: `=FIGHT.BALANCE(${TRIO}, "spread", 0.3)`, column: "after", gives: 0.5, within: 0.02 },
      settingsOf,
    }),
    viewFunction(FIGHT_READER, BEST, {
      name: "FIGHT.BEST",
      help: {
        en: 'Finds what players will find: the best order of skills, gear within a budget, or team for a boss ("search").',
        zh: '找出玩家终会找到的最优解：技能顺序、预算内的配装，或打首领的阵容（设置 "search"）。',
      },
      example: { formula: `=FIGHT.BEST(${KIT})`, column: "value", gives: 150 },
      settingsOf,
    }),
    viewFunction(FIGHT_READER, POWER_WEIGHTS, {
      name: "FIGHT.POWER",
      help: {
        en: "The formula for combat power that best predicts who wins, and how well it and the game's own power do.",
        zh: "拟合最能预测胜负的战力公式，并给出它和游戏现有战力的准确率。",
      },
      example: { formula: `=FIGHT.POWER(${FOUR}, "spread", 0.3)`, column: "weight", gives: 0.5, within: 0.06 },
      settingsOf,
    }),
    viewFunction(FIGHT_READER, POWER_RATIOS, {
      name: "FIGHT.RATIOS",
      help: {
        en: "How often the side with more power wins, by the ratio of the two powers.",
        zh: "按战力比分段，给出高战力一方的胜率。",
      },
      example: { formula: `=FIGHT.RATIOS(${TRIO})`, column: "score", gives: 1 },
      settingsOf,
    }),
    viewFunction(FIGHT_READER, POWER_UPSETS, {
      name: "FIGHT.UPSETS",
      help: { en: "The matches that the side with less power clearly wins.", zh: "列出低战力一方明显获胜的对局。" },
      example: { formula: `=FIGHT.UPSETS(${UPSET})`, column: "ratio", gives: 1.5, within: 1e-9 },
      settingsOf,
    }),
  ],
};
