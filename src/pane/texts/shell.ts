import type { Catalog } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "./common";

/** The frame of the pane, and the controls that every tab shares. */
export const SHELL_TEXTS = {
  ...COMMON_TEXTS,
  tools: { en: "Critsheet tools", zh: "Critsheet 工具" },
  start: { en: "Start", zh: "开始" },
  combat: { en: "Combat", zh: "战斗类" },
  systems: { en: "Systems", zh: "系统类" },
  loading: { en: "Loading…", zh: "加载中…" },
  tabFailed: { en: "This tab stopped working", zh: "此页出错了" },
  othersGoOn: {
    en: "The other tabs and the cell functions still work.",
    zh: "其他页和单元格函数不受影响。",
  },
  tryAgain: { en: "Try again", zh: "重试" },
  waitingForEdit: {
    en: "Waiting while you edit a cell. Press Enter or Esc to go on.",
    zh: "正在等待单元格编辑结束，按 Enter 或 Esc 后继续。",
  },
  secondsLeft: { en: "{seconds} s left", zh: "剩余 {seconds} 秒" },
  minutesLeft: { en: "{minutes} min left", zh: "剩余 {minutes} 分钟" },
  sheetAdded: { en: 'Added the sheet "{sheet}".', zh: "已添加工作表“{sheet}”。" },
  chartsLeftOut: { en: "Its charts are drawn only in Excel.", zh: "其中的图表仅在 Excel 中绘制。" },
} as const satisfies Catalog;
