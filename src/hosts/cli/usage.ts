import type { Catalog } from "../../core/messages/catalog";

/** Of `critsheet --help`. */
export const HELP_TEXTS = {
  critsheet: { en: "Game-balance cell functions and Monte Carlo for Excel", zh: "Excel 游戏数值函数与蒙特卡洛模拟" },
  help: { en: "display help for command", zh: "显示命令的帮助" },
  version: { en: "output the version number", zh: "显示版本号" },
  lang: { en: "language of the messages (default: the system's)", zh: "显示语言（默认跟随系统）" },
  encoding: {
    en: "encoding of the text files, such as 'gbk', or of one, as 'a.csv=gbk' (default: detected)",
    zh: "文本文件的编码，如 'gbk'；也可只指定一个文件，如 'a.csv=gbk'（默认自动识别）",
  },
  workers: { en: "threads to use (default: one a core)", zh: "线程数（默认每核一个）" },
  json: { en: "print the results as JSON", zh: "以 JSON 输出结果" },

  play: { en: "serve the playground on this computer (what critsheet alone does)", zh: "在本机启动演练场（默认命令）" },
  playFile: { en: ".xlsx or .csv files, or a folder, to open", zh: "要打开的 .xlsx、.csv 文件或文件夹" },
  port: { en: "port to listen on; a free one is used if it is taken", zh: "监听的端口；被占用时改用空闲端口" },

  eval: { en: "calculate formulas, such as '=EHP(10000, 300)'", zh: "计算公式，例如 '=EHP(10000, 300)'" },
  book: { en: "the workbook that cell references point into", zh: "单元格引用所指向的工作簿" },
  jsonLines: { en: "print one JSON value a line", zh: "每行输出一个 JSON 值" },

  tableFile: { en: "an .xlsx or .csv file", zh: ".xlsx 或 .csv 文件" },
  sheet: { en: "the sheet to read", zh: "要读取的工作表" },
  headerRow: { en: "the row that names the columns (default: found)", zh: "表头所在的行（默认自动识别）" },
  set: { en: "a setting for what the rows lack; may be repeated", zh: "设置项，补上表中没有的字段；可重复" },
  map: { en: "take a field from a formula over the columns; may be repeated", zh: "用公式从各列算出字段；可重复" },
  attacker: {
    en: "take the attacker from another sheet or file: Heroes=1001",
    zh: "从其他工作表或文件读取攻击方：英雄=1001",
  },
  target: {
    en: "the same for the target: Bosses=1,2 or bosses.csv=* or Bosses=[BossId]",
    zh: "同上，读取目标：怪物=1,2 或 怪物.csv=* 或 怪物=[怪物编号]",
  },
  rows: { en: "only these rows, as the sheet numbers them: 6:20", zh: "只算这些行，按工作表的行号：6:20" },

  check: { en: "list what is wrong or unclear in a file's tables, cell by cell", zh: "逐格列出配置表中的错误和疑点" },

  export: {
    en: "write a damage rule and its crit dealer as source code, with test vectors",
    zh: "导出伤害与暴击的源代码，附带测试向量",
  },
  exportFiles: { en: "files with blocks of settings, or tables to look into", zh: "含有设置块或查找表的文件" },
  exportTo: { en: "the language (default: by the ending of --out)", zh: "导出的语言（默认按 --out 的扩展名）" },
  exportSet: { en: "a setting of the rule; may be repeated", zh: "规则的设置项；可重复" },
  exportOut: { en: "the source file to write (default: print it)", zh: "要写入的源文件（默认直接输出）" },

  checkAs: { en: "read the tables as {command} does", zh: "按 {command} 的方式读取" },

  recalc: {
    en: "bring the formulas and saved batches of a workbook up to date",
    zh: "重算工作簿中的公式和批次",
  },
  recalcFile: { en: "an .xlsx or .xlsm file", zh: ".xlsx 或 .xlsm 文件" },
  recalcAll: {
    en: "calculate every formula, whatever result Excel saved",
    zh: "重算所有公式，不沿用 Excel 保存的结果",
  },
  recalcOut: { en: "where to save it, which may be the same file", zh: "保存位置，可以就是原文件" },

  run: { en: "simulate the rows of a skill table", zh: "逐行模拟技能表" },
  across: {
    en: "run every row at each value: level=1,30,60 or 'def=0..900 by 300'",
    zh: "每行按各个取值分别模拟：'def=0..900 by 300' 或 level=1,30,60",
  },
  familyAcross: {
    en: "run at each value, which every row takes at once: level=1,30,60 or level=1..60",
    zh: "按各个取值分别模拟，所有行同时取该值：level=1,30,60 或 level=1..60",
  },
  lookupFiles: { en: "further files, whose tables formulas look into", zh: "其他文件，供公式查表" },
  runOut: {
    en: "write the table with its results (.xlsx, .xlsm, .csv, .tsv), or the results (.json)",
    zh: "保存带结果的表格（.xlsx .xlsm .csv .tsv）， 或只保存结果（.json）",
  },
  batch: {
    en: "keep the run in the --out workbook, for recalc and the pane to rerun",
    zh: "作为批次存入 --out 工作簿，供 recalc 和窗格重跑",
  },

  diff: {
    en: "compare two versions of a table, row by row, on the same luck",
    zh: "用相同的随机数逐行对比表格的两个版本",
  },
  newVersion: { en: "its new version", zh: "它的新版本" },
  diffShow: { en: "with --fight, matrix compares every pair", zh: "与 --fight 连用时，matrix 表示对比每一组对阵" },
  diffFamily: {
    en: "read each file as critsheet {command} does",
    zh: "文件的读法同 critsheet {command}",
  },
  failAbove: {
    en: "exit with 1 if a row moved by more than this: 5%",
    zh: "有行的变化超过此比例时，退出码为 1：如 5%",
  },
  report: { en: "write one self-contained HTML page", zh: "生成单文件的 HTML 报告" },

  files: { en: "a workbook, or a .csv file for each table", zh: "一个工作簿，或每张表一个 .csv 文件" },
  filesOrJson: {
    en: "a workbook, a .csv file for each table, or JSON",
    zh: "一个工作簿，或每张表一个 .csv 文件，或 JSON 文件",
  },
  show: { en: "what to print", zh: "输出的内容" },
  sameAs: { en: "the same as {option}", zh: "同 {option}" },
  strict: { en: "exit with 1 if there is a warning", zh: "有告警时退出码为 1" },
  familySet: { en: "a setting, such as runs=1000; may be repeated", zh: "设置项，例如 runs=1000；可重复" },
  place: {
    en: "{table}: a sheet, or a range such as Data!A1:H9 (default: found by its columns)",
    zh: "{table}：工作表，或 数据!A1:H9 这样的区域 （默认按列名查找）",
  },
  familyOut: {
    en: "write the workbook with a sheet of results (.xlsx, .xlsm), or the results (.csv, .tsv, .json)",
    zh: "保存带结果表的工作簿（.xlsx .xlsm）， 或只保存结果（.csv .tsv .json）",
  },
  familyBatch: {
    en: "the saved batch to start from, and to keep in the --out workbook",
    zh: "以此批次为起点，并存入 --out 工作簿",
  },
  namedRules: {
    en: "two columns of settings; may be repeated (default: none)",
    zh: "两列的设置项区域；可重复 （默认不读取）",
  },
  rules: {
    en: "two columns of settings; may be repeated (default: a sheet named Rules)",
    zh: "两列的设置项区域；可重复 （默认是名为“规则”的工作表）",
  },
} as const satisfies Catalog;

/** What Commander says by itself. The English is its own, word for word, since that is how each is recognised. */
export const COMMANDER_TEXTS = {
  usage: { en: "Usage:", zh: "用法：" },
  arguments: { en: "Arguments:", zh: "参数：" },
  options: { en: "Options:", zh: "选项：" },
  commands: { en: "Commands:", zh: "命令：" },
  choices: { en: "{text} (choices: {choices})", zh: "{text} （可选 {choices}）" },
  missingArgument: { en: "error: missing required argument '{name}'", zh: "错误：缺少参数 <{name}>" },
  missingValue: { en: "error: option '{flags}' argument missing", zh: "错误：选项 {flags} 缺少取值" },
  missingOption: { en: "error: required option '{flags}' not specified", zh: "错误：缺少必填选项 {flags}" },
  badChoice: {
    en: "error: option '{flags}' argument '{value}' is invalid. Allowed choices are {choices}.",
    zh: "错误：选项 {flags} 不能是“{value}”，可选 {choices}。",
  },
  unknownOption: { en: "error: unknown option '{flag}'", zh: "错误：没有选项 {flag}" },
  unknownCommand: { en: "error: unknown command '{name}'", zh: "错误：没有命令 {name}" },
  moreThanOneArgument: {
    en: "error: too many arguments for '{name}'. Expected 1 argument but got {count}.",
    zh: "错误：{name} 只接受 1 个参数，实际给了 {count} 个。",
  },
  suggestions: { en: "(Did you mean one of {names}?)", zh: "（是不是想用 {names} 之一？）" },
  suggestion: { en: "(Did you mean {name}?)", zh: "（是不是想用 {name}？）" },
} as const satisfies Catalog;
