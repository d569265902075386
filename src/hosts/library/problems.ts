import { messagesOf } from "../../core/messages/problem";

export const LIBRARY_PROBLEMS = {
  keyLeftOut: {
    en: "{name}[{index}] leaves out {key}, which other records give. Give it too: as a blank cell it would count as 0.",
    zh: "{name}[{index}] 缺少其他记录都有的 {key}。请补上，否则它相当于空白单元格，会按 0 计算。",
  },
  notOneValue: {
    en: "{name} must be a finite number, text or a boolean, and is {found}.",
    zh: "{name} 必须是有限的数字、文本或布尔值，实际是 {found}。",
  },
  settingsNotAnObject: {
    en: "{name} takes up to {count} arguments, and then its settings as one object.",
    zh: "{name} 最多接受 {count} 个参数，其后的设置项请放在一个对象里。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(LIBRARY_PROBLEMS);
