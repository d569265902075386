import type { Text } from "../../core/messages/catalog";
import { phraseOf } from "../../core/messages/phrase";
import type { Simulation, View } from "../../runtime/family/family";
import { inParts } from "../../runtime/family/sample";
import { askedStat } from "../../runtime/functions/asked-stat";
import type { Column, Row } from "../../runtime/functions/declaration";
import { ID_COLUMN, oneOf, resultColumns } from "../../tables/result-columns";
import { OUTCOME_NAMES_ZH } from "../damage/engine/rolls";
import { readTimeStat, timeStatNamed } from "./engine/figures";
import { counterCycles, isSquare, type Matrix } from "./engine/matrix";
import type { FightModel, Match } from "./engine/model";
import type { LogEntry } from "./engine/play/log";
import { missingFigure } from "./engine/problems";
import { skillResults, unitResults, type TeamResult } from "./engine/report";
import { valuesOf } from "./engine/rules/unit";
import type { Tally } from "./engine/tally";
import { readRun, readTeams } from "./engine/terms";
import { againstEach, lineUpOf, opponentColumns, readerWith, VERSUS, VERSUS_BOX } from "./line-up";
import { runLog, runMatch, runMatrix } from "./simulate";
import { FIGHT_PANE_TEXTS as TEXTS } from "./texts";

const TERMS = {
  ...OUTCOME_NAMES_ZH,
  skill: "技能",
  status: "状态",
  passive: "被动",
  start: "入场",
  cast: "施放",
  skip: "跳过",
  interrupt: "打断",
  summon: "召唤",
  leave: "离场",
  revive: "复活",
  cooldown: "冷却变化",
  advance: "行动提前",
  resist: "免疫",
  spend: "消耗层数",
  invulnerable: "无敌",
  free: "不占回合",
  taunted: "被嘲讽",
  damage: "伤害",
  heal: "治疗",
  shield: "护盾",
  resource: "资源",
  modify: "属性变化",
  max_hp: "生命上限",
  apply: "施加状态",
  expire: "状态结束",
  dispel: "驱散",
  death: "死亡",
  end: "结束",
  cut: "日志截断",
  tick: "周期",
  proc: "触发",
  win: "获胜",
  draw: "平局",
};

const UNIT_COLUMNS = resultColumns({
  id: "编号",
  team: "队伍",
  win_rate: ["胜率", "share"],
  win_err: ["胜率误差", "share"],
  draw_rate: ["平局率", "share"],
  survival: ["存活率", "share"],
  time: ["时长", "amount"],
  dps: ["DPS", "amount"],
  dps_err: ["DPS 误差", "amount"],
  damage: ["伤害", "amount"],
  taken: ["承受伤害", "amount"],
  healing: ["治疗", "amount"],
  overkill: ["溢出伤害", "amount"],
});

const SKILL_COLUMNS = resultColumns({
  id: "编号",
  unit: "单位",
  team: "队伍",
  kind: ["种类", TERMS],
  casts: ["次数", "amount"],
  hits: ["命中次数", "amount"],
  crits: ["暴击次数", "amount"],
  ticks: ["周期次数", "amount"],
  damage: ["伤害", "amount"],
  share: ["伤害占比", "share"],
  healing: ["治疗", "amount"],
  shielded: ["护盾吸收", "amount"],
  uptime: ["覆盖率", "share"],
  waste: ["浪费", "amount"],
  note: "说明",
});

const LOG_COLUMNS = resultColumns({
  time: ["时间", "amount"],
  event: ["事件", TERMS],
  unit: "单位",
  source: "来源",
  effect: "效果",
  target: "目标",
  outcome: ["结果", TERMS],
  amount: ["数值", "amount"],
  absorbed: ["护盾吸收", "amount"],
  waste: ["浪费", "amount"],
  change: ["生命变化", "amount"],
  hp: ["生命", "amount"],
  stacks: ["层数", "count"],
  raw: ["原始伤害", "amount"],
  def: ["有效防御", "amount"],
  after_def: ["防御后伤害", "amount"],
  modifiers: ["增减伤", "factor"],
  roll_mult: ["判定倍率", "factor"],
  factor: ["浮动与分摊", "factor"],
  true_dmg: ["真实伤害", "amount"],
});

/** An event of the log, with a hit's steps: `amount` is `after_def * modifiers * roll_mult * factor + true_dmg`, rounded. */
export interface LogRow extends Omit<LogEntry, "steps" | "until"> {
  readonly raw?: number;
  readonly def?: number;
  readonly after_def?: number;
  readonly modifiers?: number;
  readonly roll_mult?: number;
  readonly factor?: number;
  readonly true_dmg?: number;
}

export function logRow({ steps, ...entry }: LogEntry): LogRow {
  delete entry.until;
  if (!steps) return entry;
  const { raw, penetratedDefence: def, afterFloors, modifiers, rollMultiplier, factor, fixed } = steps;
  return { ...entry, raw, def, after_def: afterFloors, modifiers, roll_mult: rollMultiplier, factor, true_dmg: fixed };
}

export interface Played {
  readonly match: Match;
  readonly tally: Tally;
  /** Of the trial of sustained damage, if a column asked for it. */
  readonly sustained?: Tally;
}

const MATCH: Simulation<FightModel, Played> = {
  async run(model, running, columns) {
    const match = { model, teams: readTeams(model) };
    if (!columns?.some((name) => name.startsWith("sustained_dps"))) {
      return { match, tally: await runMatch(match, running, columns) };
    }
    const part = inParts(running, 2);
    const tally = await runMatch(match, part(0), columns);
    return { match, tally, sustained: await runMatch({ ...match, sparesUnits: true }, part(1)) };
  },
  runsOf: ({ tally }) => tally.times.length,
};

const TIME_COLUMNS = resultColumns({ time_err: ["时长误差", "amount"], ttk: ["获胜用时", "amount"] });

const SUSTAINED_COLUMNS = resultColumns({
  sustained_dps: ["持续 DPS", "amount"],
  sustained_dps_err: ["持续 DPS 误差", "amount"],
});

function timesToWin(tally: Tally, team: number, columns: readonly string[]): Row {
  const cells = columns.flatMap((name) => {
    const stat = timeStatNamed(name);
    return stat?.of === "ttk"
      ? [[name, readTimeStat(stat, tally, team)?.value ?? missingFigure("neverWins")] as const]
      : [];
  });
  return Object.fromEntries(cells);
}

export const UNITS: View<FightModel, Played> = {
  of: MATCH,
  title: { en: "Units", zh: "单位" },
  columns: UNIT_COLUMNS,
  further: [...TIME_COLUMNS, ...SUSTAINED_COLUMNS],
  extraColumn(name): Column | undefined {
    const { of, percent } = timeStatNamed(name) ?? {};
    return of === "ttk" && percent !== undefined ? { name, zh: `获胜用时 P${percent}`, unit: "amount" } : undefined;
  },
  rows({ match, tally, sustained }, columns) {
    const trials = sustained ? unitResults(match, sustained) : [];
    const ttks = new Map(match.teams.map(({ name }, team) => [name, timesToWin(tally, team, columns)]));
    return unitResults(match, tally).map((unit, index) => ({
      ...unit,
      ...(sustained && {
        sustained_dps: trials[index]?.dps ?? missingFigure("overAtOnce"),
        sustained_dps_err: trials[index]?.dps_err ?? missingFigure("oneRunOnly"),
      }),
      ...ttks.get(unit.team),
      time_err: unit.time_err ?? missingFigure("oneRunOnly"),
      dps: unit.dps ?? missingFigure("overAtOnce"),
      dps_err: unit.dps_err ?? missingFigure(unit.dps === null ? "overAtOnce" : "oneRunOnly"),
    }));
  },
};

export const SKILLS: View<FightModel, Played> = {
  of: MATCH,
  title: TEXTS.bySkill,
  columns: SKILL_COLUMNS,
  rows: ({ match, tally }) => skillResults(match, tally).map((result) => ({ ...result })),
};

export const LOG: View<FightModel, readonly LogEntry[]> = {
  of: { run: (model, running) => runLog({ model, teams: readTeams(model) }, readRun(model), running), runsOf: () => 1 },
  title: TEXTS.log,
  columns: LOG_COLUMNS,
  rows: (entries) => entries.map((entry) => ({ ...logRow(entry) })),
};

const MATRIX_STATS: readonly (keyof TeamResult)[] = ["win_rate", "win_err", "draw_rate", "time", "time_err"];

export interface Matchups extends Matrix {
  readonly runs: number;
  /** The one that the setting `stat` asks for. */
  readonly stat: keyof TeamResult;
}

const ALL_AGAINST_ALL: Simulation<FightModel, Matchups> = {
  reader: readerWith([VERSUS]),
  boxes: [VERSUS_BOX],
  async run(model, running) {
    const asked = askedStat(valuesOf(model.settings), "win_rate");
    const stat = MATRIX_STATS.find((name) => name === asked.name);
    if (!stat) throw asked.notAmong(MATRIX_STATS);
    return { ...(await runMatrix(model, lineUpOf(model), running)), stat };
  },
  runsOf: ({ runs }) => runs,
};

/** Of one stat, or else of the one asked for. */
export function matrixOf(fixed?: keyof TeamResult, title: Text = TEXTS.matrix): View<FightModel, Matchups> {
  const columnOf = (stat: string): Column => oneOf([...UNIT_COLUMNS, ...TIME_COLUMNS])(stat) ?? ID_COLUMN;
  return {
    of: ALL_AGAINST_ALL,
    title,
    columns: [ID_COLUMN],
    corner: ({ stat }) => columnOf(fixed ?? stat),
    columnsOfRows: opponentColumns,
    rows: ({ names, opponents, cells, stat: asked }) =>
      cells.map((results, row) => {
        const stat = fixed ?? asked;
        const figures = results.map((result) => result[stat] ?? missingFigure("oneRunOnly"));
        return { id: names[row], ...againstEach(opponents, figures, columnOf(stat).unit) };
      }),
    records: ({ names, opponents, cells }) =>
      cells.flatMap((results, a) => results.map((result, b) => ({ id: names[a], versus: opponents[b], ...result }))),
    alongside: ["cycles"],
  };
}

/** More than 40 contestants can have. 200 can have over 300,000. */
const MOST_CYCLES = 3000;

export const CYCLES: View<FightModel, Matchups> = {
  of: ALL_AGAINST_ALL,
  title: TEXTS.cycles,
  columns: [{ name: "cycle", ...TEXTS.cycles }],
  rows(matrix) {
    if (!isSquare(matrix)) return [];
    const all = counterCycles(matrix);
    const cycles = all.slice(0, MOST_CYCLES).map(([a, b, c]) => phraseOf(TEXTS.cycle, { a, b, c }));
    if (all.length > MOST_CYCLES) cycles.push(phraseOf(TEXTS.moreCycles, { count: all.length - MOST_CYCLES }));
    return (cycles.length > 0 ? cycles : [phraseOf(TEXTS.noCycle)]).map((cycle) => ({ cycle }));
  },
};
