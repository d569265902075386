import type { Catalog } from "../../core/messages/catalog";

/** Of sheets of results and reports. */
export const RESULT_TEXTS = {
  sheetName: { en: "{name} results", zh: "{name} 结果" },
  heading: { en: "{family}: {places}", zh: "{family}：{places}" },
  record: { en: "Made by Critsheet {version} from", zh: "由 Critsheet {version} 得出，依据如下" },
  tables: { en: "tables", zh: "数据表" },
  note: { en: "note", zh: "说明" },
  warning: { en: "warning", zh: "告警" },
} as const satisfies Catalog;
