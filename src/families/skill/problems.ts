import { messagesOf } from "../../core/messages/problem";
import { BATCH_PROBLEMS } from "../../runtime/batches/problems";
import { SKILL_PROBLEMS } from "./engine/problems";

export const SKILL_BATCH_PROBLEMS = {
  ...SKILL_PROBLEMS,
  ...BATCH_PROBLEMS,
  attackerSide: { en: "attacker", zh: "攻击方" },
  targetSide: { en: "target", zh: "目标" },
  gridTooLarge: {
    en: "The grid would have {count} cases a row, past the limit of {limit} for this table. Pick fewer.",
    zh: "每行将有 {count} 种组合，超过了本表的上限 {limit}，请少选一些。",
  },
  inCase: { en: "[{name}] {reason}", zh: "[{name}] {reason}" },
  inLinkedSheet: { en: 'In "{sheet}": {reason}', zh: "“{sheet}”中：{reason}" },
  linkColumnGone: {
    en: "Each row's {side} was named in the column {column}, which the table no longer has.",
    zh: "每行的{side}原本由 {column} 列指定，但表格中已经没有这一列。",
  },
  linkedSheetGone: {
    en: 'The {side} comes from "{sheet}", which is gone or empty. Choose another sheet.',
    zh: "{side}取自“{sheet}”，但该工作表已不存在或为空，请另选一张。",
  },
  namesNoRow: {
    en: "{cell} is blank. Put the id of the row's {side} there.",
    zh: "{cell} 为空，请填写本行{side}的编号。",
  },
  noRowPicked: {
    en: 'Pick at least one row of "{sheet}" as the {side}.',
    zh: "请在“{sheet}”中至少选择一行作为{side}。",
  },
  noRowWithId: {
    en: 'No row of "{sheet}" has the id or name "{id}". Correct it, or add that row.',
    zh: "“{sheet}”中没有编号或名称为“{id}”的行。请改正，或补上这一行。",
  },
  settingShadowsLink: {
    en: 'The setting {field} overrides that of the {side} in "{sheet}". Clear the setting to use the sheet\'s.',
    zh: "设置中的 {field} 覆盖了“{sheet}”中{side}的数值。要使用表中的数值，请清空该设置。",
  },
  twoRowsWithId: {
    en: '"{id}" stands in more than one row of "{sheet}" ({rows}). Give each row an id of its own.',
    zh: "“{id}”在“{sheet}”中出现了不止一次（第 {rows} 行），请给每行各自的编号。",
  },
  mayBeOwnStat: {
    en: "Column {column} would be the target's {field}, but this looks like a table of units, where it is the attacker's own.",
    zh: "{column} 列会被当作目标的{field}，但这看起来是一张单位表，其中的值是攻击者自己的。",
  },
  numberedSkillRows: {
    en: "A skill row has one result, so # cannot make it several rows. Map one numbered column at a time.",
    zh: "每个技能行只有一个结果，不能用 # 拆成多行。请每次只映射一个编号列。",
  },
  oldResultsLocked: {
    en: 'The earlier results on "{sheet}" are no longer kept up to date. Unprotect that sheet and run again to clear them.',
    zh: "“{sheet}”上原有的结果已不再更新。请撤销该工作表的保护后重新模拟，以便清空它们。",
  },
  dealsNoDamage: {
    en: "It deals no damage, because {subject} is blank or 0.",
    zh: "该行没有伤害，因为 {subject} 为空或为 0。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(SKILL_BATCH_PROBLEMS);
