import { FIELD_PROBLEMS } from "../core/fields/problems";
import { messagesOf } from "../core/messages/problem";

export const TABLE_PROBLEMS = {
  ...FIELD_PROBLEMS,
  saying: { en: "{what}", zh: "{what}" },
  arrayPlace: { en: "row {row}, column {column}", zh: "第 {row} 行第 {column} 列" },
  valueInCell: { en: "{value} in {cell}", zh: "{value}（{cell}）" },
  noHeader: {
    en: "No header row was found. Put the names of the columns, such as atk, mult and cooldown, in a row above the data.",
    zh: "没有找到表头。请在数据上方的一行写上列名，例如 攻击力、技能倍率、冷却时间。",
  },
  tooManyRows: {
    en: "The table has {count} rows, past the limit of {limit}. Split it.",
    zh: "表格有 {count} 行，超过了上限 {limit}。请拆分后再试。",
  },
  tooManyColumns: {
    en: "The table has {count} columns, past the limit of {limit}. Split it.",
    zh: "表格有 {count} 列，超过了上限 {limit}。请拆分后再试。",
  },
  unitUnclear: {
    en: "Column {column} holds {value}, so its unit as {field} is unclear.",
    zh: "{column} 列中有 {value}，无法确定它作为{field}的单位。",
  },
  penetrationUnclear: {
    en: "Column {column} holds {value}, and may be flat ({field}) or percent (pen_pct) penetration.",
    zh: "{column} 列中有 {value}，既可能是固定穿透（{field}），也可能是百分比穿透（pen_pct）。",
  },
  unitDoesNotSuit: {
    en: "Column {column} is named like {field}, but its header gives a unit that {field} cannot have.",
    zh: "{column} 列的名字像{field}，但表头给出的单位不适用于它。",
  },
  twoColumns: {
    en: "More than one column could be {field}: {columns}.",
    zh: "有多列都可能是{field}：{columns}。",
  },
  unitChanged: {
    en: 'Column {column} is set to be read in the unit "{unit}", but its header states another.',
    zh: "{column} 列设定的单位是“{unit}”，但它的表头写的是另一种单位。",
  },
  columnGone: {
    en: "{field} was read from the column {column}, which the table no longer has.",
    zh: "{field} 原本取自 {column} 列，但表格中已经没有这一列。",
  },
  settleWith: {
    en: "{reason} Settle it with one of: {mappings}; or leave the column out with {ignore}",
    zh: "{reason}请用以下任一写法指明：{mappings}；或用 {ignore} 忽略该列",
  },
  bothSettings: { en: "{first} together with {second}", zh: "{first} 加上 {second}" },
  shadows: {
    en: "Column {column} overrides the setting {field}.",
    zh: "{column} 列覆盖了设置中的 {field}。",
  },
  shadowsNumber: {
    en: "Column {column} overrides the setting {field}. To have both, name the setting add.{field}.",
    zh: "{column} 列覆盖了设置中的 {field}。如果两者应当相加，请把设置项改名为 add.{field}。",
  },
  settleByIgnoring: { en: "{reason} To go on without it: {ignore}", zh: "{reason}如要忽略它，请加上 {ignore}" },
  looksLikeField: {
    en: "Column {column} is not read, but it may mean {field}.",
    zh: "{column} 列没有被读取，但它可能就是{field}。",
  },
  headerQualified: {
    en: "Column {column} is named like {field}, but the rest of its header may make it something else.",
    zh: "{column} 列的名字像{field}，但表头的其余部分可能表示别的意思。",
  },
  valuesAreNoChoices: {
    en: "Column {column} is named like {field}, but holds {values}, where {field} is one of {choices}. A mapping such as {formula} translates them.",
    zh: "{column} 列的名字像{field}，但其中有 {values}，而它只能是 {choices} 之一。可用 {formula} 这样的映射来转换。",
  },
  speedRisesWithDamage: {
    en: "Column {column} rises with {damage}, so it may be the seconds between attacks, and not attacks a second.",
    zh: "{column} 列随 {damage} 增大，因此它可能是攻击间隔的秒数，而不是每秒攻击次数。",
  },
  rowHasMoreFields: {
    en: "Row {row} has more fields than the header: {cell} holds {value}. If a value has a separator in it, as in 1,200, put it in quotes.",
    zh: "第 {row} 行的字段比表头多：{cell} 中有 {value}。如果某个值本身含有分隔符（如 1,200），请给它加上引号。",
  },
  noSuchIgnoredColumn: {
    en: "ignore lists {column}, but there is no such column. The nearest is {nearest}.",
    zh: "ignore 中列出了 {column}，但没有这一列。最接近的是 {nearest}。",
  },
  noRowMeets: { en: "No row meets where: {condition}.", zh: "没有任何一行满足 where 条件：{condition}。" },
  readingHeader: {
    en: "Header in row {rows}; {count} row(s) read.",
    zh: "表头在第 {rows} 行；读取了 {count} 行。",
  },
  readingHeaderColumn: {
    en: "Header in column {rows}; each column is a record, and {count} are read.",
    zh: "表头在 {rows} 列；每列是一条记录，读取了 {count} 条。",
  },
  readingFields: { en: "Read: {fields}.", zh: "已读取：{fields}。" },
  readingColumn: { en: "{field} from {column}", zh: "{field} 取自 {column}" },
  readingInUnit: { en: "{field} from {column} as {unit}", zh: "{field} 取自 {column}，单位：{unit}" },
  readingUnread: { en: "Not read: {columns}.", zh: "未读取：{columns}。" },
  andMore: { en: "{count} more", zh: "另外 {count} 列" },
  rowsNotMeeting: {
    en: "Passed over {count} row(s) that do not meet where or have no numbered entry, the first being row {first}.",
    zh: "已跳过 {count} 个不满足 where 条件或没有编号条目的行，第一个是第 {first} 行。",
  },
  rowsRepeatHeader: {
    en: "Passed over {count} row(s) that repeat the header or are its title, the first being row {first}.",
    zh: "已跳过 {count} 个重复的表头行或其标题行，第一个是第 {first} 行。",
  },
  secondTable: {
    en: "Another table begins in row {row}, and is not read.",
    zh: "从第 {row} 行开始是另一张表，没有被读取。",
  },
  usedTwice: {
    en: "Column {column} is mapped to {other}, and its header also gives it to {field}. If that is not meant, map {field} to nothing.",
    zh: "{column} 列被映射到 {other}，同时又因表头被用作 {field}。如果不是有意为之，请把 {field} 映射为空。",
  },
  noSuchIdColumn: {
    en: "id is mapped to {column}, but the table has no such column.",
    zh: "id 被映射到 {column}，但表格中没有这一列。",
  },
  unitNotInBlock: {
    en: "{subject} holds \"{text}\", which is not in its column's unit, so no formula would read the column as it is read now. Write that cell in the column's unit.",
    zh: "{subject} 的内容“{text}”用的不是该列的单位，无法用一个公式照现在的方式读取整列。请把这个单元格改成该列的单位。",
  },
  noRowsOfData: { en: "The table has a header, but no rows of data.", zh: "表格只有表头，没有数据行。" },
  rowsDisabled: {
    en: 'Passed over {count} row(s) that are totals or remarks, or are switched off by a leading "#" or "_", the first being row {first}.',
    zh: "已跳过 {count} 个合计行、备注行或以“#”“_”开头的停用行，第一个是第 {first} 行。",
  },
  noSuchSheet: {
    en: 'There is no sheet "{sheet}". The sheets are: {sheets}.',
    zh: "没有工作表“{sheet}”。现有的工作表：{sheets}。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(TABLE_PROBLEMS);
