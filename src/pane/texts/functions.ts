import type { Catalog } from "../../core/messages/catalog";

export const FUNCTIONS_PANE_TEXTS = {
  tab: { en: "Functions", zh: "函数" },
  title: { en: "Cell functions", zh: "单元格函数" },
  search: { en: "Search", zh: "搜索" },
  searchExamples: { en: "ttk, crit, pity…", zh: "ttk、暴击、保底…" },
  found: { en: "{count} of {total} functions", zh: "找到 {count} 个函数（共 {total} 个）" },
  noneFound: { en: "No function matches. Try a shorter word.", zh: "没有匹配的函数，请换个更短的词。" },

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
  sheet: { en: "{name} example", zh: "{name} 示例" },
  result: { en: "Result", zh: "结果" },
  insert: { en: "Insert example", zh: "插入示例" },
  insertedAt: { en: "Inserted the example in {cell}.", zh: "已将示例插入 {cell}。" },
  noRoom: { en: "There was no free room at the selection.", zh: "所选位置没有可用的空位。" },
} as const satisfies Catalog;
