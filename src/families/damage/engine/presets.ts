import type { Preset } from "../../../core/fields/vocabulary";

/** At a defence of -k or less the rule has no meaning. MAX makes that an error instead of no damage. */
const RATIO = "raw*k/MAX(k+def,0)";
const SUBTRACT = "raw-def_mult*def";
const SIX_PERCENT_A_POINT = "raw*(1-0.06*def/(1+0.06*ABS(def)))";

/**
 * Damage rules. Each is data in the formula language, so a designer can copy one and change it.
 * The first three are the general forms, and belong to no game.
 */
export const PRESETS: readonly Preset[] = [
  { name: "ratio", label: { en: "Ratio", zh: "乘法公式" }, source: "", values: { formula: RATIO } },
  { name: "subtract", label: { en: "Subtraction", zh: "减法公式" }, source: "", values: { formula: SUBTRACT } },
  {
    name: "divide",
    label: { en: "Division", zh: "除法公式" },
    source: "",
    values: { formula: "IF(def=0,raw,raw*atk/MAX(atk+def,0))" },
  },
  {
    name: "hok",
    label: { en: "Honor of Kings", zh: "王者荣耀" },
    source: "https://www.fryx.com.cn/gonglue/rxd9A7Ydvn.html",
    values: { formula: RATIO, k: 602, pen_order: "flat_first" },
  },
  {
    name: "lol",
    label: { en: "League of Legends", zh: "英雄联盟" },
    source: "http://www.gamefaqs.com/boards/954437-league-of-legends/65243479",
    values: { formula: "IF(def<0,raw*(2-100/(100-def)),raw*k/(k+def))", k: 100, pen_order: "pct_first" },
  },
  {
    name: "dota2",
    label: { en: "Dota 2", zh: "Dota 2" },
    source: "https://robots.net/gaming/how-does-armor-work-in-dota-2/",
    values: { formula: SIX_PERCENT_A_POINT },
  },
  {
    name: "war3",
    label: { en: "Warcraft III", zh: "魔兽争霸 III" },
    source: "https://wc3c.hiveworkshop.com/attachment.php?attachmentid=29108:acalc.html",
    values: { formula: `IF(def<0,raw*(2-0.94^MIN(-def,20)),${SIX_PERCENT_A_POINT})` },
  },
  {
    name: "wow",
    label: { en: "World of Warcraft Classic", zh: "魔兽世界（经典）" },
    source: "http://www.wowwiki.com/Formulas:Armor",
    values: { formula: RATIO, k: "400+85*level", max_reduction: 0.75 },
  },
  {
    name: "diablo3",
    label: { en: "Diablo III", zh: "暗黑破坏神 III" },
    source: "http://darkmatters.org/forums/index.php?/topic/20536-diablo-3-thoughts-on-resistancesarmor/",
    values: { formula: RATIO, k: "50*level" },
  },
  {
    name: "arknights",
    label: { en: "Arknights", zh: "明日方舟" },
    source: "https://arknights.wiki.gg/wiki/Damage/Physical",
    values: { formula: SUBTRACT, min_dmg: 0.05 },
  },
  {
    name: "genshin",
    label: { en: "Genshin Impact", zh: "原神" },
    source: "https://github.com/genshinsim/gcsim/blob/07603a6c48f0d0bfb9ece0eec265b03e5b74fb9d/pkg/enemy/damage.go",
    values: {
      formula:
        "raw*(level+100)/(level+100+(target.level+100)*(1-pen_pct))*IFS(res<0,1-res/2,res<75%,1-res,TRUE,1/(4*res+1))",
    },
  },
];
