import { ATK, CRIT_MULT, CRIT_RATE, DEF, FORMULA, HIT_RATE, K, MULT, ROUND, SPREAD } from "../../core/fields/combat";
import { namesPlace } from "../../core/fields/source";
import { mainTableOf, type TableFamily } from "../../runtime/family/family";
import { OBSERVED, TOLERANCE } from "./engine/fields";
import type { Log } from "./engine/log";
import { logSheet } from "./example";
import { VERIFY_FUNCTIONS } from "./functions";
import { LOG_READER } from "./read-log";
import { VERIFY_TEXTS as TEXTS } from "./texts";
import { VERIFY_VIEWS } from "./views";

export const VERIFY_FAMILY: TableFamily<Log> = {
  ...LOG_READER,
  id: "verify",
  title: TEXTS.tab,
  help: {
    en: "check a log of hits from the game against a damage rule, or fit the rule's constants",
    zh: "按伤害规则核对游戏日志，或反推常数",
  },
  group: "combat",
  kinds: [
    {
      name: { en: "a log of hits", zh: "伤害日志" },
      shape: mainTableOf(LOG_READER)[1],
      toldBy: [[OBSERVED], [OBSERVED, ATK, DEF, MULT]],
      inquiries: [
        { ask: { en: "Does the game follow my damage rule?", zh: "游戏的伤害符合我的公式吗？" }, show: "hits" },
        { ask: { en: "Which constants does the game use?", zh: "游戏用的常数是多少？" }, show: "fit" },
      ],
    },
  ],
  topics: [
    {
      title: { en: "Checking the game", zh: "核对游戏" },
      words: { en: "combat log qa test mismatch reverse engineer regression", zh: "战斗日志 验收 测试 反推 逆向 拟合" },
      functions: VERIFY_FUNCTIONS,
      exampleNames: { slash: "斩击", stab: "突刺", bite: "撕咬" },
    },
  ],
  views: VERIFY_VIEWS,
  isBadRow: ({ phrase }) => namesPlace(phrase),
  isGate: true,
  form: {
    welcome: TEXTS.welcome,
    welcomeHelp: TEXTS.welcomeHelp,
    isCalculated: true,
    boxes: [
      { field: FORMULA, blank: TEXTS.usualRule },
      { field: ROUND, labels: { none: TEXTS.none, floor: TEXTS.floor, round: TEXTS.round, ceil: TEXTS.ceil } },
      K,
      SPREAD,
      CRIT_RATE,
      CRIT_MULT,
      HIT_RATE,
      TOLERANCE,
    ],
    isExact: true,
    otherExample: TEXTS.otherExample,
  },
  example: (language) => [logSheet(language)],
};
