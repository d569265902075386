import type { Catalog } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "./common";

/** Of the form that every family with tables gets. */
export const FAMILY_TEXTS = {
  ...COMMON_TEXTS,
  rowsOn: { en: '{count} rows on "{place}"', zh: "“{place}”中的 {count} 行" },
  batchIsOpen: { en: '"{name}" is open', zh: "已打开“{name}”" },
  tables: { en: "Tables", zh: "数据表" },
  rules: { en: "Rules", zh: "规则" },
  moreRules: { en: "Rules on top", zh: "叠加规则" },
  placeHint: {
    en: "Choose a sheet, or select a range and click Selection. Rules are names and values in two columns.",
    zh: "请选择工作表，或选中区域后点“用选区”。规则是名称和取值两列。",
  },
  useSelection: { en: "Selection", zh: "用选区" },
  useSelectionFor: { en: "Selection as {what}", zh: "用选区作为{what}" },
  findTables: { en: "Find the tables", zh: "查找数据表" },
  noTablesFound: { en: "No sheet has the headers that tell such a table.", zh: "没有哪张工作表的表头符合这类数据表。" },
  table: { en: "Table", zh: "数据表" },
  idColumn: { en: "Id", zh: "编号列" },
  fromRules: { en: "as the rules say", zh: "按规则" },
  view: { en: "Results to show", zh: "要看的结果" },
  settleFirst: { en: "Answer the questions above first.", zh: "请先回答上面的问题。" },
  keepHint: {
    en: "A batch keeps the tables, columns and settings. A sheet of results saves the batch too, and can be brought up to date.",
    zh: "批次保存数据表、列对应和设置。输出到工作表时会一并保存批次，之后可原地更新。",
  },
  updatesSheet: {
    en: 'Put on a sheet will replace the earlier results on "{sheet}". Another batch name keeps them.',
    zh: "输出到工作表会替换“{sheet}”上原有的结果。换一个批次名称即可保留它们。",
  },
  updatesBatch: {
    en: 'Saving will replace the batch "{name}". Another batch name keeps it.',
    zh: "保存会替换批次“{name}”。换一个批次名称即可保留它。",
  },
  runToKeep: { en: "Results can go on a sheet once they are up to date.", zh: "得出最新结果后才能输出到工作表。" },
  runsPlayed: { en: "Runs: {runs}.", zh: "模拟 {runs} 次。" },
} as const satisfies Catalog;
