import type { Language, Text } from "../../core/messages/catalog";

/** For the `lang` attribute, which chooses among the Chinese and Japanese shapes of a character. */
export const LANGUAGE_TAGS: Record<Language, string> = { en: "en", zh: "zh-CN" };

export const OWN_NAMES: Text = { en: "English", zh: "中文" };
