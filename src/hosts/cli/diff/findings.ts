import { numberInText } from "../../../core/fields/numbers";
import { formatShare } from "../../../core/format";
import { translator, type Language } from "../../../core/messages/catalog";
import { excerpt, word } from "../../../core/messages/phrase";
import { isFailure, type Failure } from "../../../core/messages/problem";
import { atLeast } from "../../../core/tolerance";
import { shareChanged, type Comparison, type Verdict } from "../../../runtime/tuning/compare";
import type { StudiedStat } from "../../../runtime/tuning/subject";
import { formatFigure } from "../../../tables/result-columns";
import { badInput } from "../problems";
import { REPORT_TEXTS } from "../report/texts";

/** A bare number from here up is more likely a percentage without its sign. */
const LIKELY_PERCENT = 1;
const IDS_LISTED = 20;

export function limitIn(text: string): number {
  const typed = numberInText(text);
  if (typed && typed.value >= 0 && (typed.hasUnit || typed.value < LIKELY_PERCENT)) return typed.value;
  throw badInput("badLimit", { text: excerpt(text) });
}

export function failureIn({ verdict, before, after }: Comparison): Failure | undefined {
  return [verdict, before, after].find(isFailure);
}

export function verdictOf({ verdict }: Comparison): Verdict | "error" {
  return isFailure(verdict) ? "error" : verdict;
}

function percent(share: number): string {
  return Number.isFinite(share) ? formatShare(share) : "∞";
}

export function signedPercent(share: number | undefined): string {
  return share === undefined ? "" : `${share > 0 ? "+" : share === -Infinity ? "-" : ""}${percent(share)}`;
}

export function figure(value: number | Failure | undefined, { isShare }: StudiedStat): string {
  if (typeof value !== "number") return value?.kind ?? "";
  if (!Number.isFinite(value)) return "?";
  return formatFigure(value, isShare ? "share" : "amount");
}

export interface Gate {
  readonly fails: boolean;
  readonly sentences: readonly string[];
}

/** Noise never fails the gate, but a row that it might hide is named. */
export function gateOf(rows: readonly Comparison[], limit: number, language: Language): Gate {
  const say = translator(REPORT_TEXTS, language);
  if (rows.length > 0 && rows.every(({ verdict }) => verdict === "added" || verdict === "removed"))
    return { fails: true, sentences: [say("gateMatchesNothing")] };
  const past = rows.filter((row) => !atLeast(limit, Math.abs(shareChanged(row) ?? 0)));
  const [unsure = [], failing = []] = [true, false].map((isUnclear) =>
    past.filter(({ verdict }) => (verdict === "unclear") === isUnclear),
  );
  const params = (some: readonly Comparison[]): { limit: string; ids: string } => ({
    limit: percent(limit),
    ids: word(
      [...some.slice(0, IDS_LISTED).map(({ id }) => String(id)), ...(some.length > IDS_LISTED ? ["…"] : [])],
      language,
    ),
  });
  const sentences = [
    ...(failing.length > 0 ? [say("gateFails", params(failing))] : []),
    ...(unsure.length > 0 ? [say("gateUnsure", params(unsure))] : []),
  ];
  return {
    fails: failing.length > 0,
    sentences: past.length > 0 ? sentences : [say("gateHolds", { limit: percent(limit) })],
  };
}
