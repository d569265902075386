import { statNamed, type Stat } from "../../families/skill/engine/stats";
import type { TunableKind } from "../../runtime/tuning/tunable";
import type { Weight } from "../../runtime/tuning/weights";
import type { Text } from "../../core/messages/catalog";
import { UNIT_STAT_LABELS } from "../texts/tune";
import { formatEstimate, formatNumber, formatShareEstimate } from "../../core/format";
import { SHARE_STATS } from "../../families/fight/engine/figures";

export interface OfferedStat {
  readonly name: string;
  readonly label: Text;
  readonly isShare: boolean;
}

const OF_SKILLS =
  "dps dps_p5 dps_p50 dps_p95 dps_sd dmg dmg_min dmg_max crit_seen ttk ttk_p5 ttk_p50 ttk_p90 ttk_p95 kill_rate";

export const OFFERED_STATS: Readonly<Record<TunableKind, readonly OfferedStat[]>> = {
  skills: OF_SKILLS.split(" ").map((name) => {
    const { label, unit } = statNamed(name) as Stat;
    return { name, label, isShare: unit === "share" };
  }),
  fight: Object.entries(UNIT_STAT_LABELS).map(([name, label]) => ({
    name,
    label,
    isShare: SHARE_STATS.includes(name),
  })),
};

export const FIRST_STAT: Readonly<Record<TunableKind, string>> = { skills: "dps", fight: "win_rate" };

export function offeredStat(kind: TunableKind, name: string): OfferedStat {
  return OFFERED_STATS[kind].find((stat) => stat.name === name) as OfferedStat;
}

export function formatStat({ isShare }: Pick<OfferedStat, "isShare">, value: number | undefined, error = 0): string {
  if (value === undefined) return formatNumber(value);
  return (isShare ? formatShareEstimate : formatEstimate)({ mean: value, error });
}

/** The code of a weight's verdict among the tab's texts. */
export function verdictCode({ verdict }: Weight): Exclude<Weight["verdict"], "none"> | "noEffect" {
  return verdict === "none" ? "noEffect" : verdict;
}

export function withSign(text: string, value: number): string {
  return value > 0 ? `+${text}` : text;
}
