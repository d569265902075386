import type { Catalog } from "../../core/messages/catalog";

/** What a comparison or a weight comes to, by the word that a function gives for it. */
export const VERDICT_TEXTS = {
  up: { en: "up", zh: "上升" },
  down: { en: "down", zh: "下降" },
  same: { en: "same", zh: "不变" },
  unclear: { en: "unclear", zh: "不明确" },
  added: { en: "added", zh: "新增" },
  removed: { en: "removed", zh: "已删除" },
  capped: { en: "capped", zh: "已达上限" },
  noEffect: { en: "no effect", zh: "无影响" },
} as const satisfies Catalog;
