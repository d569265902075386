import { messagesOf } from "../../core/messages/problem";
import { SKILL_BATCH_PROBLEMS } from "../../families/skill/problems";
import { FILE_PROBLEMS } from "../../files/problems";
import { CHECK_PROBLEMS } from "../../runtime/check/problems";
import { TUNING_PROBLEMS } from "../../runtime/tuning/problems";

export const COMMAND_PROBLEMS = {
  ...CHECK_PROBLEMS,
  ...TUNING_PROBLEMS,
  ...FILE_PROBLEMS,
  ...SKILL_BATCH_PROBLEMS,
  sheetChosen: {
    en: 'Reading the sheet "{sheet}". Choose another with --sheet.',
    zh: "正在读取工作表“{sheet}”。可用 --sheet 选择其他工作表。",
  },
  rulesNotRead: {
    en: 'The sheet "{sheet}" is not read. If its settings are meant for these rows, name it with --rules.',
    zh: "没有读取工作表“{sheet}”。如果其中的设置也用于这些行，请用 --rules 指定它。",
  },
  badRows: {
    en: '--rows is "{text}". Give rows as the sheet numbers them, such as 6:20 or 6,9:12.',
    zh: "--rows 是“{text}”。请按工作表的行号填写，例如 6:20 或 6,9:12。",
  },
  rowsMissTable: {
    en: "--rows {text} holds no row of data. The table's rows run from {first} to {last}.",
    zh: "--rows {text} 中没有数据行。表格的数据在第 {first} 到 {last} 行。",
  },
  badMap: {
    en: '--map is "{text}". Write a field, "=" and a formula, such as mult=Percent/100.',
    zh: "--map 是“{text}”。请写成 字段=公式，例如 mult=Percent/100。",
  },
  badCount: {
    en: '{option} is "{text}". Use a whole number from {least} to {most}.',
    zh: "{option} 是“{text}”。请使用 {least} 到 {most} 之间的整数。",
  },
  badOutKind: {
    en: "{file} cannot be written: --out takes a name that ends in one of {extensions}.",
    zh: "无法写入 {file}：--out 的文件名必须以 {extensions} 之一结尾。",
  },
  badLink: {
    en: '{option} is "{text}". Write a sheet or file, "=" and its rows, such as Bosses=1001,1002 or Bosses=[BossId].',
    zh: "{option} 是“{text}”。请写成 工作表或文件=行，例如 Bosses=1001,1002 或 Bosses=[BossId]。",
  },
  badAcross: {
    en: '--across is "{text}". Write a name, "=" and its values, such as level=1,30,60.',
    zh: "--across 是“{text}”。请写成 名称=取值列表，例如 level=1,30,60。",
  },
  batchNeedsWorkbook: {
    en: "--batch needs a name, and an --out that ends in .xlsx or .xlsm to keep it in.",
    zh: "--batch 需要一个名称，并且 --out 必须以 .xlsx 或 .xlsm 结尾才能保存批次。",
  },
  batchLinksToFile: {
    en: "A saved batch reads only its own workbook, and {file} is another file. Copy that sheet in, or leave out --batch.",
    zh: "保存的批次只能读取本工作簿，而 {file} 是另一个文件。请把那张表复制进来，或去掉 --batch。",
  },
  resultCellTaken: {
    en: "{cell} holds something of yours where a result would go. Move it, or rename its column.",
    zh: "结果将写入 {cell}，但那里已有你的内容。请移走它，或给该列改名。",
  },
  whoseColumn: {
    en: 'Is the column "{label}" at {cell} yours, or an earlier run\'s? If it is yours, rename it or move it left of sim_note. If not, delete it, or run once with the same columns= as before.',
    zh: "{cell} 的“{label}”列是你自己的，还是之前的运行结果？若是你的，请改名或移到 sim_note 左侧；否则请删除它，或先用与之前相同的 columns= 运行一次。",
  },
  recalcNeedsWorkbook: {
    en: "{file} is text, so it has no formulas or saved batches. Use critsheet run.",
    zh: "{file} 是文本文件，没有公式或保存的批次。请改用 critsheet run。",
  },
  formulasCalculated: { en: "Formulas calculated: {count} of {all}.", zh: "已计算 {count} 个公式，共 {all} 个。" },
  andMoreCells: {
    en: "…and {count} more cells, which --json lists.",
    zh: "……另有 {count} 个单元格，可用 --json 列出。",
  },
  batchInCircle: {
    en: "Its inputs depend on its own results, through formulas or other batches, and do not settle.",
    zh: "它的输入通过公式或其他批次依赖于它自己的结果，无法稳定。",
  },
  columnsOnSheet: { en: 'the columns {columns} of "{sheet}"', zh: "“{sheet}”上的 {columns} 列" },
  wholeSheet: { en: 'the sheet "{sheet}"', zh: "工作表“{sheet}”" },
  resultsUnkept: {
    en: "No batch keeps the results in {results}, so they were not updated.",
    zh: "{results}里的结果不属于任何批次，因此没有更新。",
  },
  resultsLost: {
    en: "No batch keeps the results in {results}, so they were not updated. A workbook loses its batches when a program such as LibreOffice saves it. Save the batch again with its settings, or delete these results.",
    zh: "{results}里的结果不属于任何批次，因此没有更新。用 LibreOffice 等程序保存工作簿会丢失批次。请按原来的设置重新保存批次，或删除这些结果。",
  },
  batchNeverRun: {
    en: 'Batch "{name}" has never been run, and was passed over.',
    zh: "批次“{name}”从未运行过，已跳过。",
  },
  batchDone: {
    en: 'Batch "{name}": reran {rerun} of {rows} rows. Rows with errors: {failed}.',
    zh: "批次“{name}”：共 {rows} 行，重跑了 {rerun} 行，{failed} 行有错误。",
  },
  cannotWrite: { en: "{file} could not be written ({cause}).", zh: "无法写入 {file}（{cause}）。" },
  noFolderToWriteIn: {
    en: "{file} could not be written, since its folder does not exist.",
    zh: "无法写入 {file}：它所在的文件夹不存在。",
  },
  lockedForWriting: {
    en: "{file} could not be written. Close it in Excel or WPS, and check that it and its folder are not read-only.",
    zh: "无法写入 {file}。请在 Excel 或 WPS 中关闭它，并确认文件和文件夹都不是只读的。",
  },
  changedDuringRun: {
    en: "{file} was changed by something else during the run, and is left as it is. Run again, or give --out another name.",
    zh: "运行期间 {file} 被其他程序改动过，未予覆盖。请重新运行，或给 --out 换一个文件名。",
  },
  readingAgain: {
    en: "{file} changed during the run. Running again on the newer file.",
    zh: "运行期间 {file} 有改动，正在按新文件重新运行。",
  },
  rowSays: { en: "row {row}: {message}", zh: "第 {row} 行：{message}" },
  runTally: { en: "Rows simulated: {good}. Rows with errors: {bad}.", zh: "已模拟 {good} 行，{bad} 行有错误。" },
  readAs: { en: "Read {file} as {encoding}.", zh: "已按 {encoding} 读取 {file}。" },
  readAsGuessed: {
    en: "Read {file} as {encoding} (--encoding chooses another).",
    zh: "已按 {encoding} 读取 {file}（可用 --encoding 另行指定）。",
  },
  badEncoding: {
    en: '--encoding does not take "{text}". Use one of: {encodings}.',
    zh: "--encoding 不支持“{text}”。可用的编码：{encodings}。",
  },
  wrote: { en: "Wrote {file}.", zh: "已写入 {file}。" },
  secondsLeft: { en: "{seconds} s left", zh: "还需 {seconds} 秒" },
  playgroundAt: {
    en: "The Critsheet playground is at {url}\nPress Ctrl+C to stop it.",
    zh: "Critsheet 演练场的地址是 {url}\n按 Ctrl+C 停止。",
  },

  readingPlaces: { en: "Reading {places}.", zh: "正在读取 {places}。" },
  tableNotFound: {
    en: "No sheet has the headers that tell this table. Name it with --{table}. The sheets are: {sheets}.",
    zh: "没有哪张工作表的表头符合这张表。请用 --{table} 指定。现有的工作表：{sheets}。",
  },
  sheetTwice: {
    en: 'Two of the files have a sheet named "{sheet}". Rename one.',
    zh: "有两个文件都含有名为“{sheet}”的工作表。请给其中一个改名。",
  },
  jsonWithSheets: {
    en: "JSON files cannot be mixed with sheets, or with options that name a sheet or a column.",
    zh: "JSON 文件不能与工作表混用，也不能使用指定工作表或列的选项。",
  },
  notJson: { en: "{file} is not valid JSON: {detail}", zh: "{file} 不是有效的 JSON：{detail}" },
  takesNoJson: {
    en: "critsheet {command} reads workbooks and text tables, not JSON.",
    zh: "critsheet {command} 只能读取工作簿和文本表格，不能读取 JSON。",
  },
  outputIsInput: {
    en: "{file} is an input, and the results would replace it. Give another name.",
    zh: "{file} 是输入文件，写入结果会覆盖它。请换一个文件名。",
  },
  exportNeedsTarget: {
    en: "Say which language to write: --to and one of {targets}.",
    zh: "请指定导出的语言：--to 加上 {targets} 之一。",
  },
  exportNeedsRules: {
    en: "Nothing is read from these files. Name the block of settings with --rules; the sheets are {sheets}.",
    zh: "没有从这些文件中读取任何内容。请用 --rules 指定设置块；现有工作表：{sheets}。",
  },
  notExported: {
    en: "These settings are no part of one hit or of the crit dealer, so the file does not use them: {names}.",
    zh: "以下设置与单次伤害和暴击算法无关，文件中没有使用：{names}。",
  },
  designWarning: { en: "WARN {warning}", zh: "告警 {warning}" },
  resultsOnSheet: {
    en: 'The results are on the sheet "{sheet}", and the batch "{batch}" reruns them.',
    zh: "结果在工作表“{sheet}”，可用批次“{batch}”重跑。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(COMMAND_PROBLEMS);
