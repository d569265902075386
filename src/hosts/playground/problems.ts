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
  recoveryTaken: {
    en: "Another tab has restored or discarded this work meanwhile.",
    zh: "这份内容已在另一个标签页中恢复或丢弃。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(PLAYGROUND_PROBLEMS);
