import type { LogEntry } from "../engine/play/log";
import { resultColumns } from "../../../tables/result-columns";

export const UNIT_COLUMNS = resultColumns({
  id: "编号",
  team: "队伍",
  win_rate: "胜率",
  win_err: "胜率误差",
  draw_rate: "平局率",
  survival: "存活率",
  time: "时长",
  dps: "DPS",
  dps_err: "DPS 误差",
  damage: "伤害",
  taken: "承受伤害",
  healing: "治疗",
  overkill: "溢出伤害",
});

export const SKILL_COLUMNS = resultColumns({
  id: "编号",
  unit: "单位",
  team: "队伍",
  kind: "种类",
  casts: "次数",
  hits: "命中次数",
  crits: "暴击次数",
  ticks: "周期次数",
  damage: "伤害",
  share: "伤害占比",
  healing: "治疗",
  shielded: "护盾吸收",
  uptime: "覆盖率",
  waste: "浪费",
  note: "说明",
});

export const LOG_COLUMNS = resultColumns({
  time: "时间",
  event: "事件",
  unit: "单位",
  source: "来源",
  effect: "效果",
  target: "目标",
  outcome: "结果",
  amount: "数值",
  absorbed: "护盾吸收",
  waste: "浪费",
  change: "生命变化",
  hp: "生命",
  stacks: "层数",
  raw: "原始伤害",
  def: "有效防御",
  after_def: "防御后伤害",
  modifiers: "增减伤",
  roll_mult: "判定倍率",
  factor: "浮动与分摊",
  true_dmg: "真实伤害",
});

/** An event of the log, with a hit's steps: `amount` is `after_def * modifiers * roll_mult * factor + true_dmg`, rounded. */
export interface LogRow extends Omit<LogEntry, "steps"> {
  readonly raw?: number;
  readonly def?: number;
  readonly after_def?: number;
  readonly modifiers?: number;
  readonly roll_mult?: number;
  readonly factor?: number;
  readonly true_dmg?: number;
}

export function logRow({ steps, ...entry }: LogEntry): LogRow {
  if (!steps) return entry;
  const { raw, penetratedDefence: def, afterFloors, modifiers, rollMultiplier, factor, fixed } = steps;
  return { ...entry, raw, def, after_def: afterFloors, modifiers, roll_mult: rollMultiplier, factor, true_dmg: fixed };
}

export function isShare(column: string): boolean {
  return ["win_rate", "win_err", "draw_rate", "survival", "share", "uptime"].includes(column);
}
