import type { Catalog } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "../../pane/texts/common";

export const LUCK_PANE_TEXTS = {
  ...COMMON_TEXTS,
  tab: { en: "Luck", zh: "概率" },
  subject: { en: "What to study", zh: "研究对象" },
  crits: { en: "Crits", zh: "暴击" },
  banner: { en: "Banner or drop", zh: "抽卡与掉落" },

  critChance: { en: "Crit chance p", zh: "暴击率 p" },
  oneInN: { en: "A crit in every N", zh: "每 N 次必暴" },
  methodSettings: { en: "Method settings", zh: "各方式的参数" },
  ownFormulaHint: {
    en: "The chance of an attack, from p, attacks, crits and streak. It joins the comparison.",
    zh: "用 p、attacks、crits、streak 写出每次攻击的概率，它会加入比较。",
  },
  sideBySide: { en: "Methods side by side", zh: "各方式对比" },
  method: { en: "Method", zh: "方式" },
  rate: { en: "Rate", zh: "暴击率" },
  longestStreak: { en: "Dry streak", zh: "最长不暴" },
  gapSd: { en: "Gap SD", zh: "间隔标准差" },
  met: { en: "met", zh: "满足" },
  missed: { en: "missed", zh: "未满足" },
  metronome: { en: "missed: a metronome", zh: "未满足：过于规律" },
  uneven: { en: "missed: uneven", zh: "未满足：不够均匀" },
  wishes: {
    en: "✓ marks a wish met: the fight's rate is p; no dry streak reaches N; gaps are steadier than random, yet no metronome.",
    zh: "✓ 表示满足该项需求：整场暴击率为 p；不会连续 N 次不暴击；间隔比真随机均匀，又不过于规律。",
  },
  allMet: { en: "All three wishes are met by: {methods}.", zh: "三项需求全部满足的方式：{methods}。" },
  noneMet: { en: "No method meets all three wishes here.", zh: "当前没有同时满足三项需求的方式。" },
  stepSimulated: {
    en: "Step is simulated (rate ± {error}); the rest are exact.",
    zh: "递增修正为模拟值（暴击率 ± {error}），其余均为精确值。",
  },
  closeUp: { en: "One method up close", zh: "单独查看一种方式" },
  attacksShown: { en: "Attacks to plot", zh: "绘制的攻击次数" },
  details: {
    en: "The first attack has {first}. Of all crits, {forced} are forced, and {doubles} are followed at once by another.",
    zh: "第一次攻击的概率为 {first}。所有暴击中，{forced} 来自保底，{doubles} 之后紧接着再次暴击。",
  },
  attack: { en: "Attack", zh: "攻击序号" },
  runningRate: { en: "Running rate", zh: "累计暴击率" },
  drift: { en: "Drift", zh: "偏差" },
  chance: { en: "Chance", zh: "本次概率" },
  streak: { en: "Dry streak", zh: "连续未暴击" },
  crit: { en: "Crit", zh: "暴击" },
  gap: { en: "Attacks from one crit to the next", zh: "两次暴击的间隔（攻击次数）" },
  ratePlot: { en: "Running rate, drift and chance", zh: "累计暴击率、偏差与本次概率" },
  ratePlotReading: {
    en: "Running rate, drift and chance: the rate ends at {rate} after {attacks} attacks",
    zh: "累计暴击率、偏差与本次概率：{attacks} 次攻击后暴击率为 {rate}",
  },
  streakPlot: { en: "Dry streaks and crits", zh: "连续未暴击与暴击" },
  streakPlotReading: {
    en: "Dry streaks and crits: {crits} crits, and a longest streak of {streak}",
    zh: "连续未暴击与暴击：共 {crits} 次暴击，最长连续 {streak} 次未暴击",
  },
  gapPlotReading: {
    en: "Gaps between crits, beside random's: their standard deviation is {sd}",
    zh: "暴击间隔分布（与真随机对照）：标准差为 {sd}",
  },
  critSheet: { en: "Crit luck", zh: "暴击概率" },
  ratesByMethod: { en: "Crit rate over the fight", zh: "整场战斗的暴击率" },

  baseChance: { en: "Base chance p", zh: "基础概率 p" },
  hardPity: { en: "Certain on try", zh: "第几抽必出" },
  outcome: { en: "Tries to the prize", zh: "出货所需抽数" },
  trueRate: { en: "True rate to disclose", zh: "综合概率（用于公示）" },
  featuredRate: { en: "True rate of the featured prize", zh: "UP 的综合概率" },
  mean: { en: "Mean tries", zh: "平均抽数" },
  p50: { en: "P50: half are done by", zh: "P50：半数玩家" },
  p90: { en: "P90: 9 in 10 are done by", zh: "P90：九成玩家" },
  p99: { en: "P99: 99 in 100 are done by", zh: "P99：99% 的玩家" },
  worstCase: { en: "Worst case", zh: "最坏情况" },
  noWorstCase: { en: "no limit", zh: "无上限" },
  tries: { en: "Tries", zh: "抽数" },
  cumulative: { en: "Players who have the prize", zh: "已出货的玩家占比" },
  bannerSheet: { en: "Banner", zh: "抽卡" },
  editInputs: { en: "Change a value, and the rest follows", zh: "修改数值，其余内容随之更新" },

  exampleSheet: { en: "Luck", zh: "概率" },
  exampleCrits: { en: "Which crit rule feels fair?", zh: "哪种暴击规则更公平？" },
  withPity: { en: "Long-run rate with plain pity", zh: "只加保底时的长期暴击率" },
  cure: { en: "Base chance that keeps the rate at p", zh: "使暴击率回到 p 的基础概率" },
  prdConstant: { en: "Dota 2's constant for p", zh: "p 对应的 Dota 2 伪随机常数" },
  exampleBanner: { en: "A banner with soft pity and a 50/50", zh: "带软保底和大小保底的卡池" },
} as const satisfies Catalog;

/** The English names are the values of the setting `luck`, as are the Chinese ones. */
export const METHOD_TEXTS = {
  random: { en: "random", zh: "真随机" },
  pity: { en: "pity", zh: "保底" },
  dynamic: { en: "dynamic", zh: "动态平衡" },
  mirror: { en: "mirror", zh: "镜像修正" },
  step: { en: "step", zh: "递增修正" },
  prd: { en: "prd", zh: "伪随机" },
  bag: { en: "bag", zh: "洗牌" },
  even: { en: "even", zh: "均匀" },
  formula: { en: "formula", zh: "自定义公式" },
} as const satisfies Catalog;

export const METHOD_HINTS = {
  random: { en: "Every attack rolls p afresh.", zh: "每次攻击都独立地按 p 判定。" },
  pity: {
    en: "Rolls p and forces the Nth attack, which raises the rate.",
    zh: "按 p 判定，第 N 次必暴；暴击率会因此偏高。",
  },
  dynamic: { en: "Repays a shortfall of crits gently. It starts low.", zh: "缓慢补回少出的暴击；开局概率偏低。" },
  mirror: { en: "Repays a shortfall of crits at once.", zh: "立即补回少出的暴击。" },
  step: { en: "Moves the chance by the drift at every attack.", zh: "每次攻击都按当前偏差增减概率。" },
  prd: {
    en: "Warcraft 3 and Dota 2: each failure adds to the chance.",
    zh: "《魔兽争霸 3》与 Dota 2 的做法：每失败一次，概率递增。",
  },
  bag: {
    en: "Deals shuffled blocks that each hold their share of crits.",
    zh: "每袋含固定数量的暴击，打乱后依次发出。",
  },
  even: {
    en: "The chance rises with the streak, yet across players every attack, the first included, crits at exactly p.",
    zh: "概率随连续未暴击次数递增；就全体玩家而言，从第一次起每次攻击的暴击率都恰为 p。",
  },
  formula: {
    en: "Your formula, held to 0–100%, with the guarantee.",
    zh: "按自定义公式判定（限制在 0–100%），并带保底。",
  },
} as const satisfies Catalog;
