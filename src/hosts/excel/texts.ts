import type { Catalog } from "../../core/messages/catalog";

export const EXCEL_TEXTS = {
  settingsHelp: {
    en: 'Any number of settings: a name and its value, text such as "k=602; pen=10", or a range of names and values.',
    zh: '任意多个设置项：名称加取值、"k=602; pen=10" 这样的文本，或由名称和取值组成的区域。',
  },
  outsideExcel: {
    en: "This page is the Critsheet add-in, and works only inside Excel. The playground has the same functions and pane, and needs no Excel.",
    zh: "本页面是 Critsheet 加载项，只能在 Excel 中运行。演练场提供相同的函数和窗格，无需 Excel。",
  },
  officeNotLoaded: {
    en: "Microsoft's office.js could not be loaded. Check the connection to {host}, and reopen the workbook.",
    zh: "无法加载微软的 office.js。请检查能否访问 {host}，然后重新打开工作簿。",
  },
  functionsNotLoaded: {
    en: "Critsheet's functions could not be loaded. Check the connection to {host}, and reopen the workbook.",
    zh: "无法加载 Critsheet 的函数。请检查能否访问 {host}，然后重新打开工作簿。",
  },
  engineTooOld: {
    en: "Critsheet needs a newer browser engine. On a Mac, update to macOS 13.3 or later. On Windows, update Microsoft Edge WebView2. On the web, use Safari 16.4, Chrome or Edge 110, Firefox 115, or later.",
    zh: "Critsheet 需要更新的浏览器内核。Mac 请升级到 macOS 13.3 或更高版本；Windows 请更新 Microsoft Edge WebView2；网页版请使用 Safari 16.4、Chrome 或 Edge 110、Firefox 115 或更高版本。",
  },
  paneNotLoaded: {
    en: "The pane could not be loaded ({reason}). Check the connection, and reopen the workbook.",
    zh: "无法加载窗格（{reason}）。请检查网络连接，然后重新打开工作簿。",
  },
} as const satisfies Catalog;
