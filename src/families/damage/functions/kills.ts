import {
  castsAtPercent,
  givenTiming,
  killRate,
  killRows,
  killTime,
  readKill,
  timeOf,
} from "../engine/exact/kill-figures";
import type { Values } from "../../../core/fields/values";
import { COMBAT } from "../../skill/engine/vocabulary";
import { attempt, isFailure } from "../../../core/messages/problem";
import { askedStat, PERCENTILE_CHOICES, percentNamed } from "../../../runtime/functions/asked-stat";
import { ATK, DEF, HP } from "../../../runtime/functions/combat-parameters";
import type { Declaration, Element } from "../../../runtime/functions/declaration";
import { CHANCE } from "./hits";

const STAT_CHOICES = ["mean", ...PERCENTILE_CHOICES, "ttk", "ttk_p0…ttk_p100", "kill_rate"];

function killStat(values: Values): Element {
  const { name, notAmong } = askedStat(values, "mean");
  const [ofCasts, ofTime] = [percentNamed(name), percentNamed(name, "ttk_")];
  if (name === "mean") return readKill(values).mean();
  if (ofCasts !== undefined) return castsAtPercent(readKill(values), ofCasts);
  if (name === "ttk" || ofTime !== undefined) return killTime(readKill(values), values, ofTime);
  if (name !== "kill_rate") throw notAmong(STAT_CHOICES);
  const kill = attempt(() => readKill(values));
  if (!isFailure(kill)) return killRate(kill, values);
  return kill.phrase.code === "neverDies" ? 0 : kill;
}

export const KILL_FUNCTIONS: readonly Declaration[] = [
  {
    kind: "value",
    name: "TTK.HITS",
    slow: true,
    help: {
      en: 'The exact mean number of casts needed to kill. Add "stat","p95" for bad luck, or "stat","ttk" for seconds.',
      zh: '击杀平均需要施放几次（精确值）。加上 "stat","p95" 可得运气差时的次数，"stat","ttk" 可得秒数。',
    },
    parameters: [HP, ATK, DEF],
    vocabulary: COMBAT,
    example: { formula: '=TTK.HITS(300, 100, 0, "crit_rate=50%; crit_mult=3")', gives: 1.75 },
    body: killStat,
  },
  {
    kind: "table",
    name: "TTK.DIST",
    slow: true,
    help: {
      en: "Lists the exact chance of the kill coming on each cast, and by each cast.",
      zh: "列出恰好在第几次施放时击杀的精确概率，以及累计概率。",
    },
    parameters: [HP, ATK, DEF],
    vocabulary: COMBAT,
    columns: [
      { name: "casts", zh: "施放次数", unit: "count" },
      { name: "time", zh: "时间", unit: "amount" },
      CHANCE,
      { name: "cumulative", zh: "累计概率", unit: "share" },
    ],
    example: { formula: '=TTK.DIST(300, 100, 0, "crit_rate=50%; crit_mult=3")', column: "chance", gives: 0.5 },
    body({ values }) {
      const [timing, kill] = [givenTiming(values), readKill(values)];
      return killRows(kill).map((row) => ({ ...row, time: timing && timeOf(kill, timing, row.casts) }));
    },
  },
];
