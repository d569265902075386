import type { Catalog } from "../../core/messages/catalog";

export const PLAYGROUND_TEXTS = {
  title: { en: "Critsheet playground", zh: "Critsheet 演练场" },
  example: { en: "Example workbook", zh: "示例工作簿" },
  open: { en: "Open…", zh: "打开…" },
  openHint: {
    en: "Open a file, or several as one workbook: {extensions}",
    zh: "打开一个文件，或把多个文件作为一个工作簿打开：{extensions}",
  },
  openFolder: { en: "Open folder…", zh: "打开文件夹…" },
  openFolderHint: { en: "Open every table of a folder as one workbook", zh: "把文件夹中的所有表格作为一个工作簿打开" },
  encodingOf: { en: "Encoding of {file}", zh: "{file} 的编码" },
  otherEncoding: { en: "Read as…", zh: "换一种编码…" },
  notesTitle: { en: "About these files", zh: "关于这些文件" },
  notesBody: { en: "The tables are open, with these exceptions.", zh: "表格已打开，但有以下例外。" },
  zipped: {
    en: "Saved {file}. Unpack it over your files. Changed in it: {files}.",
    zh: "已保存 {file}，请解压并覆盖原文件。其中有改动的文件：{files}。",
  },
  zippedUnchanged: { en: "Saved {file}. No file in it has changed.", zh: "已保存 {file}，其中的文件都没有改动。" },
  batchesLeftTitle: { en: "Saved, but not the batches", zh: "已保存，但不含批次" },
  batchesLeft: {
    en: "The text file has your cells, but it cannot hold batches or baselines. An .xlsx keeps those too.",
    zh: "单元格已存入文本文件，但文本文件无法保存批次和基准。另存为 .xlsx 可一并保留。",
  },
  opening: { en: "Opening {file}…", zh: "正在打开 {file}…" },
  addSheets: { en: "Add sheets…", zh: "添加工作表…" },
  addSheetsHint: {
    en: "Copy in the values of another file, such as a table of bosses",
    zh: "把另一个文件（如怪物表）的内容（仅值）复制进来",
  },
  save: { en: "Save", zh: "保存" },
  saveAsWorkbook: { en: "Save as .xlsx", zh: "另存为 .xlsx" },
  saving: { en: "Saving…", zh: "正在保存…" },
  saveFailed: { en: "The file was not saved", zh: "无法保存文件" },
  unfitTitle: { en: "Save as a new workbook?", zh: "另存为新工作簿？" },
  reshapedNotice: {
    en: "The file's rows, columns, merges or sheets have changed, so Save can only make a plain copy. Undo that to keep its formatting.",
    zh: "文件的行列、合并单元格或工作表结构已改变，只能另存为不带格式的副本。撤销该操作即可保留原有格式。",
  },
  reshaped: {
    en: "Rows, columns, merges or sheets have changed, and the file's charts, comments and formatting cannot follow them. A new workbook has only what you see here, and the saved batches. To keep everything, undo that change and make it in Excel or WPS.",
    zh: "行列、合并单元格或工作表结构已改变，文件中的图表、批注和格式无法随之移动。新工作簿只包含这里显示的内容和已保存的批次。如需全部保留，请撤销该操作，改在 Excel 或 WPS 中进行。",
  },
  beyondText: {
    en: "A text file holds the values of one sheet, and this workbook now has formulas or other sheets. An .xlsx keeps them all.",
    zh: "文本文件只能保存一张工作表的值，而当前工作簿含有公式或其他工作表。另存为 .xlsx 可全部保留。",
  },
  saveAsNew: { en: "Save a new .xlsx", zh: "另存为新的 .xlsx" },
  savedAsTextTitle: { en: "Saved, with some formulas as text", zh: "已保存，部分公式存成了文本" },
  savedAsText: {
    en: "Excel could not read the formulas in {cells} ({count} in all), so the file has them as text, just as you typed them. Check their brackets, operators, arguments and sheet names, and save again.",
    zh: "Excel 无法识别 {cells} 中的公式（共 {count} 个），文件里已按你输入的原样存为文本。请检查括号、运算符、参数和工作表名，然后重新保存。",
  },
  language: { en: "Language", zh: "语言" },
  darkTheme: { en: "Dark theme", zh: "深色主题" },
  hint: {
    en: "Type {formula} in any cell, or select some skill rows and run them in the pane. Nothing leaves this computer.",
    zh: "在任意单元格输入 {formula}，或选中几行技能，在右侧窗格中模拟。数据不会离开这台电脑。",
  },
  simulating: { en: "Simulating…", zh: "正在模拟…" },
  formulasFrozen: {
    en: "Formulas that the playground cannot recalculate show their saved values until an input changes: {count}, the first at {cell}.",
    zh: "有 {count} 个公式无法在演练场中重新计算，在输入改变之前显示文件中保存的值；第一个在 {cell}。",
  },
  replaceTitle: { en: "Discard your changes?", zh: "放弃所做的更改？" },
  replaceBody: {
    en: "Opening {file} replaces this workbook. Save it first if you want to keep it.",
    zh: "打开 {file} 会替换当前工作簿。如需保留，请先保存。",
  },
  replace: { en: "Discard and open", zh: "放弃并打开" },
  cancel: { en: "Cancel", zh: "取消" },
  openFailed: { en: "The file was not opened", zh: "无法打开文件" },
  close: { en: "Close", zh: "关闭" },
  settings: { en: "settings", zh: "设置项" },
  helpWithExample: { en: "{help} Example: {example}", zh: "{help}示例：{example}" },
} as const satisfies Catalog;
