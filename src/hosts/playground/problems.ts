import { messagesOf } from "../../core/messages/problem";
import { FILE_PROBLEMS } from "../../files/problems";
import { WORKBOOK_PROBLEMS } from "../../workbook/problems";

export const PLAYGROUND_PROBLEMS = {
  ...FILE_PROBLEMS,
  ...WORKBOOK_PROBLEMS,
  fileNotWritten: {
    en: "{file} could not be written, and is as it was. If it is open in Excel or WPS, close it there and save again.",
    zh: "无法写入 {file}，原文件保持不变。如果它正在 Excel 或 WPS 中打开，请关闭后重新保存。",
  },
  textReadOtherwise: {
    en: 'A text file does not say which cells are numbers. When {file} is opened again, "{value}" in {cell} would be read as "{other}". An .xlsx keeps every cell as it is.',
    zh: "文本文件不记录哪些单元格是数字。再次打开 {file} 时，{cell} 中的“{value}”会被读成“{other}”。另存为 .xlsx 可原样保留每个单元格。",
  },
  textNotReadable: {
    en: "Saved as text, the table could not be opened here again: {reason}",
    zh: "如果存为文本，这张表将无法再在这里打开：{reason}",
  },
  cutLosesAttached: {
    en: "{cell} has a comment, a link, a rule or an Excel table, which cannot follow it out of {file}. Nothing was moved. To take the cells without it, copy and paste them.",
    zh: "{cell} 带有批注、链接、规则或 Excel 表格，它们无法随单元格移出 {file}，因此没有移动任何内容。如果只要单元格本身，请改用复制粘贴。",
  },
  recoveryTaken: {
    en: "Another tab has restored or discarded this work meanwhile.",
    zh: "这份内容已在另一个标签页中恢复或丢弃。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(PLAYGROUND_PROBLEMS);
