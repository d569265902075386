import type { Text } from "../../../core/messages/catalog";
import { excerpt, type Param } from "../../../core/messages/phrase";
import type { Problem } from "../../../core/messages/problem";
import { badInput, noAnswer } from "./problems";
import { nameKey, nearestName } from "../../../core/names";
import { percentBelow } from "../../../core/tolerance";
import type { Aim } from "./trial";
import { percentileError, type Summary } from "../../../core/stats/summary";
import type { DpsResult } from "./simulate-dps";
import type { TtkResult } from "./simulate-ttk";

interface Common {
  readonly name: string;
  readonly label: Text;
  readonly unit: "damage" | "seconds" | "share";
  /** The percentile that it needs. */
  readonly percent?: number;
  readonly aim: Aim;
}

interface Reading<Result> {
  /** Throws a `Problem` where there is none. */
  read(result: Result): number;
  /** Half its own 95% interval, or NaN if that is not known. */
  error(result: Result): number;
}

/** A figure of a skill row, from one of its two simulations. */
export type Stat = Common &
  (({ readonly from: "dps" } & Reading<DpsResult>) | ({ readonly from: "ttk" } & Reading<TtkResult>));

type Read<Result> = (result: Result) => number;

const unknown = (): number => NaN;

function orElse(value: number, problem: () => Problem): number {
  if (!Number.isFinite(value)) throw problem();
  return value;
}

function ofDps(name: string, en: string, zh: string, read: Read<DpsResult>, error: Read<DpsResult> = unknown): Stat {
  return { name, label: { en, zh }, unit: "damage", from: "dps", aim: "mean", read, error };
}

function ofCast(name: string, en: string, zh: string, key: keyof DpsResult["cast"]): Stat {
  const read = ({ cast }: DpsResult): number => orElse(cast[key], () => noAnswer("nothingLands"));
  return ofDps(name, en, zh, read, ({ cast }) => (key === "mean" ? cast.error : NaN));
}

function ofKills(name: string, en: string, zh: string, read: Read<TtkResult>, error: Read<TtkResult> = unknown): Stat {
  return { name, label: { en, zh }, unit: "seconds", from: "ttk", aim: "mean", read, error };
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

/** With `isError`, the stat is the percentile's error. */
function percentile(from: Stat["from"], percent: number, isError = false): Stat {
  const [name, en, zh] = isError ? ["_err", " error", " 误差"] : ["", "", ""];
  const errorOf = (summary: Summary): number => percentileError(summary, percent);
  const read = (summary: Summary, value: number): number => (isError ? spread(errorOf(summary)) : value);
  const stat =
    from === "dps"
      ? ofDps(
          `dps_p${percent}${name}`,
          `DPS P${percent}${en}`,
          `DPS P${percent}${zh}`,
          ({ dps }) => read(dps, dps.percentiles[percent] ?? NaN),
          ({ dps }) => (isError ? NaN : errorOf(dps)),
        )
      : ofKills(
          `ttk_p${percent}${name}`,
          `TTK P${percent}${en}`,
          `击杀时间 P${percent}${zh}`,
          (result) =>
            read(
              result.ttk,
              orElse(result.ttk.percentiles[percent] ?? NaN, () => notAllKill(result)),
            ),
          ({ ttk }) => (isError ? NaN : errorOf(ttk)),
        );
  return { ...stat, percent, aim: percent > 0 && percent < 100 ? percent : "mean" };
}

export const USUAL_PERCENTS = [5, 50, 95];

export const DPS_STATS: readonly Stat[] = [
  ofDps(
    "dps",
    "DPS",
    "DPS",
    ({ dps }) => dps.mean,
    ({ dps }) => dps.error,
  ),
  ofDps("dps_err", "DPS error", "DPS 误差", ({ dps }) => spread(dps.error)),
  ofDps("dps_sd", "DPS std dev", "DPS 标准差", ({ dps }) => spread(dps.sd)),
  ofDps(
    "dps_min",
    "DPS min",
    "DPS 最小值",
    ({ dps }) => dps.min,
    ({ dps }) => percentileError(dps, 0),
  ),
  ...USUAL_PERCENTS.map((percent) => percentile("dps", percent)),
  ofDps(
    "dps_max",
    "DPS max",
    "DPS 最大值",
    ({ dps }) => dps.max,
    ({ dps }) => percentileError(dps, 100),
  ),
  ofCast("dmg", "Cast damage", "单次伤害", "mean"),
  ofCast("dmg_sd", "Cast damage std dev", "单次伤害标准差", "sd"),
  ofCast("dmg_min", "Cast damage min", "单次伤害最小值", "min"),
  ofCast("dmg_max", "Cast damage max", "单次伤害最大值", "max"),
  {
    ...ofDps(
      "crit_seen",
      "Crits seen",
      "实际暴击率",
      ({ critShare }) => critShare || 0,
      ({ critError }) => critError,
    ),
    unit: "share",
  },
];

const TTK_STATS: readonly Stat[] = [
  ofKills(
    "ttk",
    "TTK",
    "击杀时间",
    (result) => ifAllKill(result).mean,
    ({ ttk }) => ttk.error,
  ),
  ofKills("ttk_err", "TTK error", "击杀时间误差", (result) => spread(ifAllKill(result).error)),
  ...USUAL_PERCENTS.map((percent) => percentile("ttk", percent)),
  {
    ...ofKills(
      "kill_rate",
      "Kill rate",
      "击杀率",
      ({ killRate }) => killRate,
      ({ killError }) => killError,
    ),
    unit: "share",
    aim: "kills",
  },
];

export const STATS: readonly Stat[] = [...DPS_STATS, ...TTK_STATS];

/** Any `dps_pN` or `ttk_pN` too, and its `_err`. A bare `p95` is a percentile of `main`. */
export function statNamed(name: string, main: Stat["from"] = "dps"): Stat | undefined {
  const key = nameKey(name);
  const [, from = main, digits, error] = /^(?:(dps|ttk)_)?p(\d+(?:\.\d+)?)(_err)?$/.exec(key) ?? [];
  if (digits === undefined) return STATS.find((stat) => stat.name === (key === "mean" ? main : key));
  if (Number(digits) > 100) return undefined;
  return percentile(from === "dps" ? "dps" : "ttk", Number(digits), error !== undefined);
}

/** Throws a `Problem` that offers the nearest name. */
export function requireStat(name: string, subject: Param, main: Stat["from"] = "dps"): Stat {
  const stat = statNamed(name, main);
  if (stat) return stat;
  const known = STATS.map((each) => each.name);
  throw badInput("unknownStat", { subject, text: excerpt(name), nearest: nearestName(name, known) ?? main });
}
