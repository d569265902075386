import type { Phrase } from "../core/messages/phrase";
import { messagesOf } from "../core/messages/problem";

export const FILE_PROBLEMS = {
  fileEmpty: {
    en: "{file} is empty. Check that it was saved or copied completely.",
    zh: "{file} 是空文件。请确认它已完整保存或复制。",
  },
  fileKindUnknown: {
    en: "{file} is not a kind of file that Critsheet reads. Save it as .xlsx or .csv.",
    zh: "Critsheet 无法读取 {file} 这类文件。请另存为 .xlsx 或 .csv。",
  },
  fileOldExcel: {
    en: "{file} is in the old .xls format. Open it in Excel or WPS and save it as .xlsx.",
    zh: "{file} 是旧版 .xls 格式。请用 Excel 或 WPS 打开，另存为 .xlsx。",
  },
  fileEncrypted: {
    en: "{file} is encrypted. Save a copy without the password, and use that.",
    zh: "{file} 已加密。请另存一份不带密码的副本再使用。",
  },
  fileDamaged: {
    en: "{file} is damaged or cut short. Copy it again, or open it in Excel or WPS and save it as .xlsx.",
    zh: "{file} 已损坏或不完整。请重新复制，或用 Excel、WPS 打开后另存为 .xlsx。",
  },
  fileBinary: {
    en: "{file} holds binary data, not a table. Save the table as .xlsx or .csv. If it is text after all, choose its encoding (--encoding on the command line).",
    zh: "{file} 的内容是二进制数据，不是表格。请把表格另存为 .xlsx 或 .csv。如果它确实是文本，请指定编码（命令行用 --encoding）。",
  },
  fileZeroCharacter: {
    en: "{file}, line {line}: there is an invisible NUL character, so the file may be damaged. Delete it in a text editor, or export the table again.",
    zh: "{file} 第 {line} 行含有不可见的 NUL 字符，文件可能已损坏。请用文本编辑器删除它，或重新导出表格。",
  },
  fileNotInEncoding: {
    en: "{file} is not valid {encoding} text. Choose its encoding (--encoding on the command line), or save it as CSV UTF-8.",
    zh: "{file} 不是有效的 {encoding} 文本。请指定它的编码（命令行用 --encoding），或另存为 CSV UTF-8。",
  },
  fileQuoteUnclosed: {
    en: '{file}, row {row}: a cell opens with a quote (") and does not end with one. Close it, and double any quote inside the cell.',
    zh: '{file} 第 {row} 行：有单元格以引号（"）开头，却没有以引号结尾。请补上引号，单元格内的引号要写两次。',
  },
  fileDecimalUnclear: {
    en: '{file}, {cell}: "{value}" could be {small} or {large}, and the other numbers do not settle it. Save the table as .xlsx, or as CSV with commas between cells.',
    zh: "{file} 的 {cell}：“{value}”可能是 {small}，也可能是 {large}，从其他数字也无法判断。请另存为 .xlsx 或逗号分隔的 CSV。",
  },
  fileTooLarge: {
    en: "{file} is larger than the limit of {megabytes} MB. Save the table that you need in a file of its own.",
    zh: "{file} 超过了 {megabytes} MB 的上限。请把需要的表单独存为一个文件。",
  },
  fileUnzipsTooLarge: {
    en: "{file} unpacks to more than the limit of {megabytes} MB. Save the sheet that you need in a file of its own.",
    zh: "{file} 解压后超过了 {megabytes} MB 的上限。请把需要的工作表单独存为一个文件。",
  },
  fileTooManyCells: {
    en: "{file} has more than the limit of {cells} cells. Delete what you do not need, or split the file.",
    zh: "{file} 超过了 {cells} 个单元格的上限。请删除不需要的内容，或拆分文件。",
  },
  fileBeyondSheet: {
    en: "{file} does not fit a sheet of {rows} rows and {columns} columns. Split the file.",
    zh: "{file} 超出了工作表 {rows} 行、{columns} 列的范围。请拆分文件。",
  },
  fileTooLargeToShow: {
    en: "{file} has more than the {cells} cells that the playground shows. Use the command line: critsheet run.",
    zh: "{file} 超过了演练场能显示的 {cells} 个单元格。请改用命令行：critsheet run。",
  },
  fileUnreadable: {
    en: "{file} could not be read. Check that it is still there, and that no other program has locked it.",
    zh: "无法读取 {file}。请确认文件仍然存在，且没有被其他程序锁定。",
  },
  fileTableHeader: {
    en: '{cell} on "{sheet}" heads a column of the table "{table}", so it must hold text that no other of its headers has.',
    zh: "“{sheet}”的 {cell} 是表格“{table}”的列标题，必须是文本，且不能与其他列标题重复。",
  },
  fileNotBuilt: {
    en: "{file} could not be put together, perhaps for lack of memory. Close other tabs, and try again.",
    zh: "无法生成 {file}，可能是内存不足。请关闭其他标签页后重试。",
  },
  fileNeedsXlsm: {
    en: "{file} cannot hold the workbook's macros. Give it a name that ends in .xlsm.",
    zh: "{file} 无法保存工作簿中的宏，请使用以 .xlsm 结尾的文件名。",
  },
  fileNeedsXlsx: {
    en: "Excel would not open {file}, since the workbook has no macros. Give it a name that ends in .xlsx.",
    zh: "该工作簿不含宏，Excel 将无法打开 {file}。请使用以 .xlsx 结尾的文件名。",
  },
  fileSheetStays: {
    en: 'The sheet "{sheet}" cannot be deleted from the file. Delete it in Excel or WPS.',
    zh: "无法从文件中删除工作表“{sheet}”，请在 Excel 或 WPS 中删除。",
  },
  fileSheetNameTaken: {
    en: '{file} already has a chart or macro sheet named "{sheet}". Give the new sheet another name.',
    zh: "{file} 中已有名为“{sheet}”的图表或宏工作表，请给新工作表换一个名字。",
  },
  fileSheetNameUnfit: {
    en: 'Excel cannot open a sheet named "{sheet}". Give it a name of at most 31 characters, without \\ / ? * [ ] or a colon.',
    zh: "Excel 无法打开名为“{sheet}”的工作表。请改用不超过 31 个字符、且不含 \\ / ? * [ ] 和冒号的名称。",
  },
  fileCannotEncode: {
    en: '"{character}" cannot be written in {encoding}, the encoding of the table. Replace it, or save as .xlsx, or convert the table to CSV UTF-8 first.',
    zh: "表格的编码 {encoding} 无法写入“{character}”。请换掉这个字符，或另存为 .xlsx，或先把表格转为 CSV UTF-8。",
  },
  folderTooManyFiles: {
    en: "{file} has more than the limit of {files} tables. Open a folder inside it, or the files that you need.",
    zh: "{file} 中的表格超过了 {files} 个的上限。请打开其中的子文件夹，或只选需要的文件。",
  },
  folderNoTables: { en: "{file} has no table that can be opened.", zh: "{file} 中没有可以打开的表格。" },
  folderNotTables: {
    en: "Not tables, so left out: {files} ({count} in all).",
    zh: "不是表格，已跳过：{files}（共 {count} 个）。",
  },
  folderLeftOut: { en: "Left out {file}: {reason}", zh: "已跳过 {file}：{reason}" },
  folderNotSaved: { en: "In {file}: {reason}", zh: "{file}：{reason}" },
  folderNameTaken: {
    en: 'Its formulas or batches use the name "{name}", which another file has too. Rename it in one of them, or open {file} alone.',
    zh: "其公式或批次用到了名称“{name}”，而另一个文件也有同名项。请在其中一个文件里改名，或单独打开 {file}。",
  },
  folderRenamed: {
    en: 'The name "{name}" was taken, so that sheet of {file} is "{sheet}" here. The file keeps its own name.',
    zh: "名称“{name}”已被占用，{file} 的这张表在这里叫“{sheet}”。文件中的名称不变。",
  },
  folderSecondWork: {
    en: "Left out {file}: it is a second work file, and only one can be open with the tables.",
    zh: "已跳过 {file}：它是第二个工作文件，而一次只能随表格打开一个。",
  },
  folderBatchesApart: {
    en: "The batches saved in {file} stay in it. Open it alone to run them.",
    zh: "{file} 中保存的批次仍留在该文件里。单独打开它即可运行。",
  },
  folderCopyShown: {
    en: '{file} was not opened, so the sheet "{sheet}" is the copy in the work file. Edits to it do not reach {file}.',
    zh: "未打开 {file}，工作表“{sheet}”是工作文件中的副本，对它的修改不会写回 {file}。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(FILE_PROBLEMS);

/** Whether another encoding might read the file. */
export function isUndecoded(reason: Phrase): boolean {
  return says(reason, "fileNotInEncoding") || says(reason, "fileBinary") || says(reason, "fileZeroCharacter");
}
