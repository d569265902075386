import type { Catalog } from "../../core/messages/catalog";

export const FUNCTIONS_PANE_TEXTS = {
  tab: { en: "Functions", zh: "函数" },
  title: { en: "Cell functions", zh: "单元格函数" },
  search: { en: "Search", zh: "搜索" },
  searchExamples: { en: "ttk, crit, pity…", zh: "ttk、暴击、保底…" },
  found: { en: "{count} of {total} functions", zh: "找到 {count} 个函数（共 {total} 个）" },
  noneFound: { en: "No function matches. Try a shorter word.", zh: "没有匹配的函数，请换个更短的词。" },

  durability: { en: "Survival", zh: "生存能力" },
  simulation: { en: "Skill simulation", zh: "技能模拟" },
  damage: { en: "Damage and kills", zh: "伤害与击杀" },
  luck: { en: "Crits and pity", zh: "暴击与保底" },
  draft: { en: "Drafts", zh: "肉鸽选卡" },
  fight: { en: "Fights", zh: "战斗" },
  story: { en: "Stories", zh: "剧情" },
  tuning: { en: "Tuning", zh: "调参" },

  // What else a designer may call a family's subject, for the search.
  durabilityWords: { en: "armour armor defense tankiness toughness", zh: "护甲 坦度 等效生命 血量" },
  simulationWords: { en: "monte carlo rotation", zh: "秒伤 输出 蒙特卡洛" },
  damageWords: { en: "armour armor defense mitigation breakpoint", zh: "秒伤 护甲 免伤 斩杀线" },
  luckWords: { en: "gacha loot rng pseudo-random", zh: "抽卡 卡池 掉落 伪随机 出货" },
  draftWords: { en: "roguelike roguelite deck shop", zh: "三选一 流派 构筑" },
  fightWords: { en: "battle combat pvp boss", zh: "对战 胜率 职业平衡" },
  storyWords: { en: "narrative dialogue branching", zh: "对话 分支 叙事" },
  tuningWords: { en: "goal seek what-if data table sensitivity diff", zh: "求解 单变量求解 模拟运算表 敏感度 定价" },

  argumentsOf: { en: "Arguments of {name}", zh: "{name} 的参数" },
  argument: { en: "Argument", zh: "参数" },
  meaning: { en: "Meaning", zh: "说明" },
  columns: { en: "Columns: {names}", zh: "结果列：{names}" },
  settings: { en: "Settings ({count})", zh: "设置项（{count} 个）" },
  settingsOf: { en: "Settings of {name}", zh: "{name} 的设置项" },
  settingsHint: {
    en: 'They follow the arguments: as a name and a value, as "name=value; name=value", or as a range of two columns.',
    zh: '写在参数之后：可以是成对的名称和值、"名称=值; 名称=值"，或一个两列的区域。',
  },
  presets: { en: "Presets: {names}", zh: "预设：{names}" },
  setting: { en: "Setting", zh: "设置项" },
  default: { en: "Default", zh: "默认值" },
  withChoices: { en: "{label}: {choices}", zh: "{label}：{choices}" },

  example: { en: "Example", zh: "示例" },
  gives: { en: "Gives {answer}.", zh: "结果为 {answer}。" },
  givesInColumn: {
    en: 'Gives a table whose first "{column}" is {answer}.',
    zh: "结果是一张表，“{column}”列的第一个值为 {answer}。",
  },
  about: { en: "about {value}", zh: "{value} 左右" },
  insert: { en: "Insert example", zh: "插入示例" },
  insertedAt: { en: "Inserted the example in {cell}.", zh: "已将示例插入 {cell}。" },
  noRoom: { en: "There was no free room at the selection.", zh: "所选位置没有可用的空位。" },
} as const satisfies Catalog;
