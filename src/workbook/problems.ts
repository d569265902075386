import { messagesOf } from "../core/messages/problem";

export const WORKBOOK_PROBLEMS = {
  sheetGone: {
    en: 'There is no sheet "{sheet}" any more. Select the rows again.',
    zh: "工作表“{sheet}”已不存在，请重新选择数据行。",
  },
  selectionNotCells: {
    en: "The selection is not cells of this workbook. Click a cell in the rows that you want.",
    zh: "当前选中的不是本工作簿的单元格，请点击目标数据行中的任意单元格。",
  },
  cellBeingEdited: {
    en: "Excel is busy while a cell is being edited. Press Enter or Esc, and try again.",
    zh: "正在编辑单元格，Excel 暂时无法响应。请按 Enter 或 Esc 退出编辑后重试。",
  },
  resultTooLargeForWeb: {
    en: "The result has {cells} cells, which is more than Excel on the web accepts from one formula. Use several formulas, the pane or desktop Excel.",
    zh: "结果共 {cells} 个单元格，超出 Excel 网页版单个公式的上限。请拆成多个公式，或改用窗格或桌面版 Excel。",
  },
  sheetTooLargeToRead: {
    en: '"{sheet}" uses {area}, which is {cells} cells; the pane reads up to {limit}. Clear stray cells far from the table, or copy the table to a sheet of its own.',
    zh: "“{sheet}”的已用区域 {area} 共 {cells} 个单元格，超过窗格的读取上限 {limit}。请清除远离配置表的零散单元格，或把配置表复制到单独的工作表。",
  },
  workbookReadOnly: {
    en: "The workbook is read-only, so nothing was changed. Enable editing, or save a copy.",
    zh: "工作簿为只读，未做任何改动。请启用编辑，或另存一份副本。",
  },
  workbookStructureProtected: {
    en: "The workbook is protected, so sheets cannot be added or removed. Turn off Review > Protect Workbook.",
    zh: "工作簿结构受保护，无法增删工作表。请在“审阅 > 保护工作簿”中取消保护。",
  },
  sheetProtected: {
    en: '"{sheet}" is protected, so nothing was changed. Use Review > Unprotect Sheet, or write to a new sheet.',
    zh: "“{sheet}”受保护，未做任何改动。请使用“审阅 > 撤销工作表保护”，或改为写入新工作表。",
  },
  destinationMerged: {
    en: "The results would go into the merged cells {area}. Unmerge them, or write to a new sheet.",
    zh: "结果将写入合并单元格 {area}。请取消合并，或改为写入新工作表。",
  },
  destinationOccupied: {
    en: "The result columns are not empty: {cells} ({count} in all). Allow overwriting, move those cells, or write to a new sheet.",
    zh: "结果列已有内容：{cells}（共 {count} 个单元格）。请允许覆盖、移走这些内容，或改为写入新工作表。",
  },
  destinationInOtherTable: {
    en: 'The results would go into the table "{table}" at {area}. Move that table, or write to a new sheet.',
    zh: "结果将写入位于 {area} 的表格“{table}”。请移走该表格，或改为写入新工作表。",
  },
  destinationOffSheet: {
    en: "There is no room for {count} more columns before the edge of the sheet. Write to a new sheet.",
    zh: "工作表右侧放不下 {count} 个新列，请改为写入新工作表。",
  },
  destinationMoved: {
    en: "The columns changed during the run, so nothing was written. Check the destination and run again.",
    zh: "模拟期间列发生了变动，未写入任何结果。请确认写入位置后重新模拟。",
  },
  tableCannotGrow: {
    en: 'New columns in the table "{table}" could push {cell} aside. Move what stands to the right of the table, or write to a new sheet.',
    zh: "给表格“{table}”加列可能把 {cell} 挤到别处。请移走表格右侧的内容，或改为写入新工作表。",
  },
  filterCannotGrow: {
    en: "The filter on {area} must take in the results, or sorting would part them from their rows, but {cell} stands between. Move it, or write to a new sheet.",
    zh: "{area} 的筛选范围必须包含结果列，否则排序会让结果错行，但中间隔着 {cell}。请移走它，或改为写入新工作表。",
  },
  inputsChangedDuringRun: {
    en: '{cell} changed from "{before}" to "{after}" during the run: the rows were edited or sorted. Nothing was written. Run again.',
    zh: "模拟期间 {cell} 由“{before}”变为“{after}”，数据行被修改或排序过，未写入任何结果。请重新模拟。",
  },
  resultsStale: {
    en: "These results are out of date, so nothing was written. Run again.",
    zh: "这些结果已过期，未写入任何内容。请重新计算。",
  },
  textTooLongForCell: {
    en: "The text for {cell} has {length} characters, and a cell holds {limit}. Shorten it.",
    zh: "要写入 {cell} 的文本有 {length} 个字符，超过单元格上限 {limit}，请缩短。",
  },
  writeNotKept: { en: "{cell} did not keep what was written to it", zh: "{cell} 回读的内容与写入的不一致" },
  writeRolledBack: {
    en: "Writing failed ({reason}). Everything was put back as it was. Try again, or write to a new sheet.",
    zh: "写入失败（{reason}），已全部还原。请重试，或改为写入新工作表。",
  },
  writeNotRolledBack: {
    en: 'Writing failed ({reason}), and so did putting things back. Check {area} on "{sheet}" before you save.',
    zh: "写入失败（{reason}），且未能还原。保存前请检查“{sheet}”的 {area}。",
  },
  undoCellEdited: {
    en: '{cell} on "{sheet}" has changed since it was written, and Undo would lose that. Change it back, or remove the results by hand.',
    zh: "“{sheet}”的 {cell} 在写入后被改动过，撤销会丢失该改动。请先改回原值，或手动删除结果。",
  },
  undoRowsMoved: {
    en: '{cell} on "{sheet}" no longer holds "{value}", so Undo might put the old values in the wrong rows. First put that cell or its row back.',
    zh: "“{sheet}”的 {cell} 已不再是“{value}”，撤销可能把原值写到别的行。请先恢复该单元格或它所在的行。",
  },
  undoTableChanged: {
    en: 'The table "{table}" has changed since the results were written. Delete the result columns by hand.',
    zh: "表格“{table}”在写入结果后有变动，请手动删除结果列。",
  },
  formulaHasNoResult: {
    en: "{cell} shows {error}, so nothing was frozen. Wait for its result, or re-enter the #NAME? formulas first.",
    zh: "{cell} 显示为 {error}，未做任何转换。请等待它算出结果，或先重新输入 #NAME? 公式。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(WORKBOOK_PROBLEMS);
