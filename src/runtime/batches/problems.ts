import { messagesOf } from "../../core/messages/problem";
import { FUNCTION_PROBLEMS } from "../functions/problems";
import { WORKER_PROBLEMS } from "../workers/problems";

export const BATCH_PROBLEMS = {
  ...WORKER_PROBLEMS,
  ...FUNCTION_PROBLEMS,
  onSheet: { en: "{sheet}!{cell}", zh: "{sheet}!{cell}" },
  atCell: { en: "{cell}: {reason}", zh: "{cell}：{reason}" },
  batchKindUnknown: {
    en: 'This release cannot run a batch of the kind "{kind}". Update Critsheet.',
    zh: "当前版本无法运行“{kind}”类型的批次，请更新 Critsheet。",
  },
  batchTableGone: { en: 'Its table is no longer on "{sheet}".', zh: "“{sheet}”上已找不到它的表格。" },
  batchSheetGone: {
    en: 'Its sheet "{sheet}" has been deleted, or was renamed in another program. Bring the sheet back, or choose the one that replaces it in the Workbook tab.',
    zh: "它的工作表“{sheet}”已被删除，或在其他程序里改了名。请恢复该工作表，或在“工作簿”页选择替代它的工作表。",
  },
  batchHasQuestion: { en: "{reason} Settle it in the Simulate tab.", zh: "{reason}请在“模拟”页确认。" },
  storedTooLarge: {
    en: "Saved batches and baselines would come to {size} KB, and a workbook keeps at most {limit} KB. Forget a baseline or delete a batch. Two sheets can be compared with SIM.COMPARE.",
    zh: "已保存的批次和基准将共占 {size} KB，而一个工作簿最多保存 {limit} KB。请删除某个基准或批次。两张工作表可以用 SIM.COMPARE 对比。",
  },
  batchNameTaken: {
    en: 'There is already a batch named "{name}". Choose another name.',
    zh: "已有名为“{name}”的批次，请换一个名字。",
  },
  savedByLaterRelease: {
    en: "This workbook's Critsheet settings have format {version}, and this release reads up to {known}. Update Critsheet.",
    zh: "此工作簿中的 Critsheet 设置是第 {version} 版格式，而当前版本只能读取到第 {known} 版。请更新 Critsheet。",
  },
  savedDamaged: {
    en: "This workbook's Critsheet settings are damaged at {path}, and cannot be read.",
    zh: "此工作簿中的 Critsheet 设置在 {path} 处已损坏，无法读取。",
  },
  sheetOutdated: {
    en: 'The current results are on "{current}". "{sheet}" could not be updated in place, and is out of date.',
    zh: "最新结果在“{current}”上。“{sheet}”无法原地更新，已过期。",
  },
  outdatedUnmarked: {
    en: "It could not be marked so, as happens when a sheet is protected. Delete it, or it may be taken for current.",
    zh: "未能在该表上注明已过期（例如它受保护）。请删除它，以免被当成最新结果。",
  },
  outdatedStillRead: {
    en: 'Its old figures are still read by {readers} ({count} in all). Make each read "{current}".',
    zh: "以下 {count} 处仍在读取它的旧数字：{readers}。请改为读取“{current}”。",
  },
  readerBatch: { en: 'the batch "{name}"', zh: "批次“{name}”" },
  readersUnknown: {
    en: "Formulas may still read it, but could not be searched. {reason}",
    zh: "可能仍有公式在读取它，但无法查找。{reason}",
  },
  outdatedAnd: { en: "{first} {then}", zh: "{first}{then}" },
  batchRefused: { en: 'Batch "{name}" was not run. {reason}', zh: "批次“{name}”未能运行。{reason}" },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(BATCH_PROBLEMS);
