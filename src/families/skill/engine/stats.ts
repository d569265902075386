import type { Text } from "../../../core/messages/catalog";
import { excerpt, type Param } from "../../../core/messages/phrase";
import type { Problem } from "../../../core/messages/problem";
import { badInput, noAnswer } from "./problems";
import { nameKey, nearestName } from "../../../core/names";
import { percentBelow } from "../../../core/tolerance";
import type { DpsResult } from "./simulate-dps";
import type { TtkResult } from "./simulate-ttk";

interface Common {
  readonly name: string;
  readonly label: Text;
  readonly unit: "damage" | "seconds" | "share";
  /** The percentile that it needs. */
  readonly percent?: number;
}

/** A figure of a skill row, from one of its two simulations. `read` throws a `Problem` where there is none. */
export type Stat = Common &
  (
    | { readonly from: "dps"; read(result: DpsResult): number }
    | { readonly from: "ttk"; read(result: TtkResult): number }
  );

function orElse(value: number, problem: () => Problem): number {
  if (!Number.isFinite(value)) throw problem();
  return value;
}

function ofDps(name: string, en: string, zh: string, read: (result: DpsResult) => number): Stat & { from: "dps" } {
  return { name, label: { en, zh }, unit: "damage", from: "dps", read };
}

function ofCast(name: string, en: string, zh: string, key: keyof DpsResult["cast"]): Stat {
  return ofDps(name, en, zh, ({ cast }) => orElse(cast[key], () => noAnswer("nothingLands")));
}

function ofKills(name: string, en: string, zh: string, read: (result: TtkResult) => number): Stat & { from: "ttk" } {
  return { name, label: { en, zh }, unit: "seconds", from: "ttk", read };
}

function notAllKill({ killRate }: TtkResult): Problem {
  return noAnswer("notAllKill", { percent: percentBelow(killRate) });
}

function spread(value: number): number {
  return orElse(value, () => noAnswer("oneRunOnly"));
}

function ifAllKill(result: TtkResult): TtkResult["ttk"] {
  if (result.killRate < 1) throw notAllKill(result);
  return result.ttk;
}

function dpsPercentile(percent: number): Stat {
  const read = ({ dps }: DpsResult): number => dps.percentiles[percent] ?? NaN;
  return { ...ofDps(`dps_p${percent}`, `DPS P${percent}`, `DPS P${percent}`, read), percent };
}

function ttkPercentile(percent: number): Stat {
  const read = (result: TtkResult): number => orElse(result.ttk.percentiles[percent] ?? NaN, () => notAllKill(result));
  return { ...ofKills(`ttk_p${percent}`, `TTK P${percent}`, `击杀时间 P${percent}`, read), percent };
}

export const USUAL_PERCENTS = [5, 50, 95];

export const DPS_STATS: readonly Stat[] = [
  ofDps("dps", "DPS", "DPS", ({ dps }) => dps.mean),
  ofDps("dps_err", "DPS error", "DPS 误差", ({ dps }) => spread(dps.error)),
  ofDps("dps_sd", "DPS std dev", "DPS 标准差", ({ dps }) => spread(dps.sd)),
  ofDps("dps_min", "DPS min", "DPS 最小值", ({ dps }) => dps.min),
  ...USUAL_PERCENTS.map(dpsPercentile),
  ofDps("dps_max", "DPS max", "DPS 最大值", ({ dps }) => dps.max),
  ofCast("dmg", "Cast damage", "单次伤害", "mean"),
  ofCast("dmg_sd", "Cast damage std dev", "单次伤害标准差", "sd"),
  ofCast("dmg_min", "Cast damage min", "单次伤害最小值", "min"),
  ofCast("dmg_max", "Cast damage max", "单次伤害最大值", "max"),
  { ...ofDps("crit_seen", "Crits seen", "实际暴击率", ({ critShare }) => critShare || 0), unit: "share" },
];

const TTK_STATS: readonly Stat[] = [
  ofKills("ttk", "TTK", "击杀时间", (result) => ifAllKill(result).mean),
  ofKills("ttk_err", "TTK error", "击杀时间误差", (result) => spread(ifAllKill(result).error)),
  ...USUAL_PERCENTS.map(ttkPercentile),
  { ...ofKills("kill_rate", "Kill rate", "击杀率", ({ killRate }) => killRate), unit: "share" },
];

export const STATS: readonly Stat[] = [...DPS_STATS, ...TTK_STATS];

/** Any `dps_pN` or `ttk_pN` too. A bare `p95` is a percentile of `main`. */
export function statNamed(name: string, main: Stat["from"] = "dps"): Stat | undefined {
  const key = nameKey(name);
  const [, from = main, digits] = /^(?:(dps|ttk)_)?p(\d+(?:\.\d+)?)$/.exec(key) ?? [];
  if (digits === undefined) return STATS.find((stat) => stat.name === (key === "mean" ? main : key));
  if (Number(digits) > 100) return undefined;
  return (from === "dps" ? dpsPercentile : ttkPercentile)(Number(digits));
}

/** Throws a `Problem` that offers the nearest name. */
export function requireStat(name: string, subject: Param, main: Stat["from"] = "dps"): Stat {
  const stat = statNamed(name, main);
  if (stat) return stat;
  const known = STATS.map((each) => each.name);
  throw badInput("unknownStat", { subject, text: excerpt(name), nearest: nearestName(name, known) ?? main });
}
