export const COPY_TEXTS = {
  copied: { en: "Copied.", zh: "已复制。" },
  copyByHand: {
    en: "The clipboard is not available here. The text is selected: press Ctrl+C, or ⌘C on a Mac.",
    zh: "这里无法使用剪贴板。文本已选中，请按 Ctrl+C（Mac 上按 ⌘C）复制。",
  },
  exportAs: { en: "Export for the programmer", zh: "导出给程序" },
  chooseLanguage: { en: "Choose a language…", zh: "选择编程语言…" },
  exportHint: {
    en: "One file with the damage rule, the crit dealer and test vectors.",
    zh: "一个文件，包含伤害规则、暴击算法和测试向量。",
  },
  copyCode: { en: "Copy the code", zh: "复制代码" },
  saveCode: { en: "Save the file", zh: "保存文件" },
  code: { en: "Source code", zh: "源代码" },
} as const;
