import type { Catalog } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "../../pane/texts/common";
import { READING_TEXTS } from "../../pane/texts/reading";

export const SIMULATE_TEXTS = {
  ...READING_TEXTS,

  welcome: { en: "Simulate your skill table", zh: "模拟你的技能表" },
  welcomeHelp: {
    en: "Select any cells in the rows that you want to test. Critsheet finds the header, plays each row thousands of times, and writes the stats beside it.",
    zh: "选中要测试的数据行中的任意单元格。Critsheet 会找到表头，把每一行模拟上万次，再把统计结果写在旁边。",
  },
  nothingRecognised: {
    en: "No column here has a name that Critsheet knows. Add fields under Columns, or start from an example.",
    zh: "这张表里没有 Critsheet 认识的列名。可以在“列对应”中添加字段，或先看看示例。",
  },
  resultsSheet: { en: 'This sheet holds the results of "{sheet}".', zh: "这是“{sheet}”的模拟结果。" },
  backTo: { en: "Go to that sheet", zh: "回到该工作表" },

  noRows: { en: 'No rows of "{sheet}" selected', zh: "尚未选中“{sheet}”的数据行" },
  oneRow: { en: 'Row {row} of "{sheet}"', zh: "“{sheet}”第 {row} 行" },
  manyRows: { en: '{count} rows of "{sheet}"', zh: "“{sheet}”中的 {count} 行" },
  rowList: { en: "Rows {rows}.", zh: "第 {rows} 行。" },
  headerInRow: { en: "Header in row {rows}.", zh: "表头在第 {rows} 行。" },
  headerInRows: { en: "Header in rows {rows}.", zh: "表头在第 {rows} 行。" },
  selectAll: { en: "Select the whole table ({count})", zh: "选中整张表（{count} 行）" },
  disabledSkipped: {
    en: "Rows that start with # or _ are skipped: {count}.",
    zh: "已跳过 {count} 个以 # 或 _ 开头的行。",
  },

  rowFault: { en: "Row {row}: {reason}", zh: "第 {row} 行：{reason}" },
  notSaved: {
    en: "What you set here is not being saved in the workbook.",
    zh: "你在这里所做的设置暂时不会保存到工作簿。",
  },
  replaceSaved: { en: "Replace the workbook's settings", zh: "覆盖工作簿中的设置" },

  combatants: { en: "Attacker, target and rule", zh: "攻击方、目标与公式" },
  settingsHelp: {
    en: "These fill in what the rows lack, and are saved in the workbook.",
    zh: "用于补足表中没有的数值，并随工作簿保存。",
  },
  attacker: { en: "Attacker", zh: "攻击方" },
  fromTable: { en: "from the table", zh: "取自表格" },
  forTimeToKill: { en: "for time to kill", zh: "用于计算击杀时间" },
  ownRuleField: { en: "Damage after defence", zh: "计算防御后的伤害" },
  ownRuleHelp: { en: "raw is the damage before defence.", zh: "raw 表示计算防御前的伤害。" },
  anotherSetting: { en: "Another setting", zh: "其他设置项" },
  ownName: { en: "A name of my own", zh: "自定义名称" },
  settingName: { en: "Name of the setting", zh: "设置项名称" },
  settingNameHelp: {
    en: "For your formulas, or add.crit_rate and its like.",
    zh: "供公式引用，也可以写 add.crit_rate 等。",
  },
  addSetting: { en: "Add setting", zh: "添加设置项" },

  output: { en: "What to write, and where", zh: "输出内容与位置" },
  stats: { en: "Stats", zh: "统计量" },
  needsHp: { en: "Give the target's HP to get time to kill.", zh: "填写目标的生命后，可输出击杀时间。" },
  morePercentiles: { en: "More percentiles", zh: "其他分位数" },
  notAStat: {
    en: '"{name}" is not a stat. Write it as dps_p99 or ttk_p90.',
    zh: "没有“{name}”这个统计量。请写成 dps_p99 或 ttk_p90。",
  },
  destination: { en: "Destination", zh: "写入位置" },
  beside: { en: "Beside the rows", zh: "数据行右侧" },
  newSheet: { en: "On a new sheet", zh: "新工作表" },

  runOnly: { en: "Run without writing", zh: "仅模拟，不写入" },
  useNewSheet: { en: "Write to a new sheet", zh: "改为写入新工作表" },
  selectRowsFirst: { en: "Select some rows of data first.", zh: "请先选中数据行。" },
  answerFirst: { en: "Answer the questions above first.", zh: "请先回答上方的问题。" },
  mendSettingFirst: { en: "Mend the setting above first.", zh: "请先修正上方的设置。" },
  chooseStatFirst: { en: "Choose at least one stat first.", zh: "请先选择至少一个统计量。" },
  checkingDestination: { en: "Checking the destination…", zh: "正在检查写入位置…" },
  willWrite: { en: 'Results go to {area} on "{sheet}".', zh: "结果将写入“{sheet}”的 {area}。" },
  willUpdate: { en: 'Results update {area} on "{sheet}".', zh: "将更新“{sheet}”的 {area}。" },
  willCreate: { en: 'Results go to a new sheet, "{sheet}".', zh: "结果将写入新工作表“{sheet}”。" },
  leftBehind: {
    en: 'The earlier results on "{sheet}" will be cleared, since nothing would keep them up to date.',
    zh: "“{sheet}”上原有的结果今后不再更新，将被清空。",
  },
  block: { en: "Block of settings", zh: "设置表" },
  blockHelp: {
    en: "A sheet of names and values in two columns. What is typed here beats it.",
    zh: "名称和取值两列的工作表。这里填写的内容优先。",
  },
  staleColumns: {
    en: "No longer calculated, and will be cleared: {labels}.",
    zh: "以下列不再计算，将被清空：{labels}。",
  },
  writing: { en: "Changing the workbook…", zh: "正在写入工作簿…" },
  wrote: { en: 'Wrote {area} on "{sheet}".', zh: "已写入“{sheet}”的 {area}。" },
  nothingWritten: { en: "Cancelled. Nothing was written.", zh: "已取消，未写入任何内容。" },
  undone: { en: "Undone.", zh: "已撤销。" },
  sheetChanged: {
    en: "The sheet has changed since the pane read it. Check the pane, then run again.",
    zh: "工作表在窗格读取之后有变动。请核对窗格中的内容，再重新模拟。",
  },

  ranking: { en: '"{sheet}" ranked by {figure}', zh: "“{sheet}”排名：{figure}" },
  rankBy: { en: "Rank by", zh: "排名依据" },
  figureDps: { en: "DPS", zh: "DPS" },
  figureTtk: { en: "Time to kill (s)", zh: "击杀时间（秒）" },
  rankingDescription: { en: "Rows ranked by {figure}. {rows}", zh: "按{figure}排名。{rows}" },
  rankingKey: { en: "Whiskers: 95% interval.", zh: "误差线：95% 置信区间。" },
  highKey: { en: "▲\u00a0High outliers: {count}.", zh: "▲\u00a0明显偏高：{count} 行。" },
  lowKey: { en: "▼\u00a0Low outliers: {count}.", zh: "▼\u00a0明显偏低：{count} 行。" },
  high: { en: "high outlier", zh: "明显偏高" },
  low: { en: "low outlier", zh: "明显偏低" },
  previous: { en: "Previous", zh: "上一页" },
  next: { en: "Next", zh: "下一页" },
  first: { en: "First", zh: "首页" },
  last: { en: "Last", zh: "末页" },
  page: { en: "Ranks {first}–{last} of {count}.", zh: "第 {first}–{last} 名，共 {count} 行。" },
  rankedRow: { en: "{rank}. {name} (row {row})", zh: "{rank}. {name}（第 {row} 行）" },
  histogramOf: { en: "Histogram of", zh: "查看分布" },
  badRows: { en: "Rows that need attention: {count}", zh: "{count} 行需要处理" },
} as const satisfies Catalog;

export const JOIN_TEXTS = {
  ...COMMON_TEXTS,
  batch: { en: "Batch", zh: "批次" },
  newBatch: { en: "New batch", zh: "新建批次" },
  staleRows: {
    en: "Written results are stale in {stale} of {rows} rows.",
    zh: "已写入的 {rows} 行结果中，有 {stale} 行已过期。",
  },
  transposed: { en: "The table is transposed, so row 4 here is column D.", zh: "这是纵表，这里的第 4 行即 D 列。" },

  title: { en: "Other sheets and grids", zh: "关联其他表与多组对比" },
  help: {
    en: "Several attackers, targets or values give a grid, with a column for each.",
    zh: "选择多个攻击方、目标或取值时，每种组合各占一列。",
  },
  cases: { en: "{count} cases a row", zh: "每行 {count} 种组合" },
  attacker: { en: "Attacker from", zh: "攻击方取自" },
  target: { en: "Target from", zh: "目标取自" },
  noSheet: { en: "The settings above", zh: "上方的设置" },
  whichRows: { en: "Which rows", zh: "使用哪些行" },
  pickedRows: { en: "The ones that I pick", zh: "手动选择" },
  everyRow: { en: "Every row", zh: "所有行" },
  byIdIn: { en: "By the id in a column", zh: "按某列中的编号" },
  ids: { en: "Ids or names", zh: "编号或名称" },
  addRow: { en: "Add a row", zh: "添加一行" },
  across: { en: "Run at several values of", zh: "对以下设置取多个值" },
  nothing: { en: "Nothing", zh: "不使用" },
  values: { en: "Values", zh: "取值" },
  valuesHelp: { en: "Such as 1, 30, 60 or 0..900 by 300.", zh: "例如 1, 30, 60 或 0..900 by 300。" },
} as const satisfies Catalog;
