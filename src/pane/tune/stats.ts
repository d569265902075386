import { formatEstimate, formatNumber, formatShare, formatShareEstimate } from "../../core/format";
import type { StudiedStat } from "../../runtime/tuning/subject";
import type { Weight } from "../../runtime/tuning/weights";

export function formatStat({ isShare }: Pick<StudiedStat, "isShare">, value: number | undefined, error = 0): string {
  if (value === undefined) return formatNumber(value);
  if (isShare && !error) return formatShare(value);
  return (isShare ? formatShareEstimate : formatEstimate)({ mean: value, error });
}

/** The code of a weight's verdict among the tab's texts. */
export function verdictCode({ verdict }: Weight): Exclude<Weight["verdict"], "none"> | "noEffect" {
  return verdict === "none" ? "noEffect" : verdict;
}

export function withSign(text: string, value: number): string {
  return value > 0 ? `+${text}` : text;
}
