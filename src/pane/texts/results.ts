import type { Catalog } from "../../core/messages/catalog";

/** What a run writes on a sheet. No label of a stat or note may ever be a field's alias, or results would be read as input. */
export const RESULT_TEXTS = {
  statLabel: { en: "Sim {stat}", zh: "模拟{stat}" },
  spareLabel: { en: "Sim unused", zh: "模拟空列" },
  noteLabel: { en: "Sim note", zh: "模拟备注" },
  rowLabel: { en: "Row", zh: "行号" },
  idLabel: { en: "ID", zh: "编号" },
  nameLabel: { en: "Name", zh: "名称" },
  sheetName: { en: "Sim {sheet}", zh: "模拟 {sheet}" },
} as const satisfies Catalog;
