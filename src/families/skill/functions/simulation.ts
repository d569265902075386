import { textField } from "../../../core/fields/field";
import { STAT } from "../../../core/fields/run";
import type { Values } from "../../../core/fields/values";
import { requireStat, statNamed, STATS, type Stat } from "../engine/stats";
import { COMBAT } from "../engine/vocabulary";
import { readStat, readTrials, runTrials } from "../tasks";
import type { Column, Declaration, Element, Runtime } from "../../../runtime/functions/declaration";
import { HP, SKILL } from "../../../runtime/functions/combat-parameters";
import { simulateTable } from "./simulate-table";

const ID = textField("id", { en: "Id", zh: "编号" });

async function simulateStat(values: Values, main: Stat["from"], { pool, signal }: Runtime): Promise<Element> {
  const stat = requireStat(values.text(STAT) ?? main, values.subject(STAT), main);
  return readStat(stat, await runTrials(pool, readTrials(values, [stat]), { signal })) ?? "";
}

function columnOf({ name, label, from }: Stat): Column {
  const unit = ["crit_seen", "kill_rate"].includes(name) ? "share" : "amount";
  return { name, zh: label.zh, unit, onlyIfFilled: from === "ttk" };
}

export const SIMULATION_FUNCTIONS: readonly Declaration[] = [
  {
    kind: "simulated",
    name: "SIMDPS",
    help: {
      en: 'A skill\'s mean DPS over many simulated fights. Add "stat","dps_err" for its error, or "stat","dps_p5" for bad luck.',
      zh: '模拟多场战斗，求技能的平均 DPS。加上 "stat","dps_err" 可得误差，"stat","dps_p5" 可得运气差时的 DPS。',
    },
    parameters: SKILL,
    vocabulary: COMBAT,
    example: { formula: "=SIMDPS(1000, 1.8, 1, 0.2, 1.5, 300)", gives: 1523.1, within: 1.6 },
    body: (values, runtime) => simulateStat(values, "dps", runtime),
  },
  {
    kind: "simulated",
    name: "SIMTTK",
    help: {
      en: 'The mean seconds until the killing blow, over many simulated fights. Add "stat","ttk_p95" for a slow kill.',
      zh: '模拟多场战斗，求平均击杀时间（秒）。加上 "stat","ttk_p95" 可得运气差时的击杀时间。',
    },
    parameters: [HP, ...SKILL],
    vocabulary: COMBAT,
    example: { formula: "=SIMTTK(300, 100, 1, 1, 0.5, 3)", gives: 0.75, within: 0.04 },
    body: (values, runtime) => simulateStat(values, "ttk", runtime),
  },
  {
    kind: "simulatedTable",
    name: "SIM.TABLE",
    help: {
      en: "Simulates every row of a skill table. Enter it beside the table's first row, and the results line up row by row.",
      zh: "模拟技能表的每一行。把公式写在表格第一行旁边，结果便与各行对齐。",
    },
    parameters: [
      {
        name: "table",
        help: {
          en: "The skill table with its header rows: columns such as atk, mult and cooldown.",
          zh: "含表头的技能表，列名如：攻击力、技能倍率、冷却时间。",
        },
      },
    ],
    vocabulary: COMBAT.with([ID]),
    columns: [{ name: ID.name, zh: ID.label.zh }, ...STATS.map(columnOf)],
    extraColumn(name) {
      const stat = statNamed(name);
      return stat && columnOf(stat);
    },
    example: {
      formula: '=SIM.TABLE({"id","atk","mult","cooldown";"Heavy Strike",1000,1.8,2}, "def", 200)',
      column: "dps",
      gives: 750,
    },
    body: simulateTable,
  },
];
