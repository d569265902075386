import type { Phrase } from "../../../core/messages/phrase";
import { phrase } from "./problems";
import { dpsFigure, shareFigure, timeFigure, type Figure } from "./figures";
import type { Match } from "./model";
import { DRAW } from "./play/arena";
import type { AccountTally, Tally, UnitTally } from "./tally";
import type { Rank } from "./terms";

/** A team's results. `null` is a figure that does not exist. */
export interface TeamResult {
  readonly win_rate: number;
  /** The rate lies within this of `win_rate`, with 95% confidence. */
  readonly win_err: number;
  readonly draw_rate: number;
  readonly time: number;
  readonly time_err: number | null;
}

/** A row of Units, its copies together. Amounts are means a fight. */
export interface UnitResult extends TeamResult {
  readonly id: string;
  readonly team: string;
  readonly survival: number;
  /** `null` if every fight ends at time 0. */
  readonly dps: number | null;
  readonly dps_err: number | null;
  readonly damage: number;
  readonly taken: number;
  readonly healing: number;
  readonly overkill: number;
}

/** One skill, status or passive of one unit. Counts and amounts are means a fight. */
export interface SkillResult<Note = string> {
  readonly unit: string;
  readonly team: string;
  readonly id: string;
  readonly kind: "skill" | "status" | "passive";
  /** Casts of a skill, applications of a status, or procs of a passive. */
  readonly casts: number;
  readonly hits: number;
  readonly crits: number;
  readonly ticks: number;
  readonly damage: number;
  /** Of the unit's damage. */
  readonly share: number;
  readonly healing: number;
  readonly shielded: number;
  /** Of a status: the share of the time for which anyone held it. */
  readonly uptime?: number;
  /** Overkill, healing past the most HP, and shields that absorbed nothing. */
  readonly waste: number;
  /** Why it never happened. */
  readonly note?: Note;
}

function errorIfKnown(figure: Figure | undefined): number | null {
  return figure && !Number.isNaN(figure.error) ? figure.error : null;
}

export function teamResult(tally: Tally, team: number): TeamResult {
  const [wins, time] = [shareFigure(tally, team), timeFigure(tally)];
  return {
    win_rate: wins.value,
    win_err: wins.error,
    draw_rate: shareFigure(tally, DRAW).value,
    time: time.value,
    time_err: errorIfKnown(time),
  };
}

function inTableOrder({ model }: Match, { units }: Tally): UnitTally[] {
  const places = new Map(model.units.map(({ id }, index) => [id, index]));
  return units.toSorted((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0) || a.team - b.team);
}

export function unitResults(match: Match, tally: Tally): UnitResult[] {
  const teams = match.teams.map((_, team) => teamResult(tally, team));
  return inTableOrder(match, tally).map((unit) => {
    const dps = dpsFigure(tally, unit);
    return {
      id: unit.id,
      team: match.teams[unit.team]?.name ?? "",
      ...(teams[unit.team] as TeamResult),
      survival: unit.survival.mean,
      dps: dps?.value ?? null,
      dps_err: errorIfKnown(dps),
      damage: unit.damage.mean,
      taken: unit.taken.mean,
      healing: unit.healing.mean,
      overkill: unit.overkill.mean,
    };
  });
}

const OBSTACLES = {
  lackedTarget: "lackedTarget",
  lackedCost: "lackedCost",
  failedWhen: "failedWhen",
  failedChance: "failedChance",
  silenced: "wasSilenced",
  stunned: "wasStunned",
  delayed: "wasDelayed",
} as const;

function whyNever(account: AccountTally, { accounts, startsOutside, summoned }: UnitTally): Phrase | undefined {
  const { kind, role, casts, interrupted, resisted } = account;
  if (casts > 0) return casts === interrupted ? phrase("alwaysInterrupted") : undefined;
  if (startsOutside && summoned === 0) return phrase("neverSummoned");
  if (kind === "status") return phrase(resisted > 0 ? "alwaysResisted" : "neverApplied");
  if (kind === "passive") return phrase("neverTriggered");
  const met = (Object.keys(OBSTACLES) as (keyof typeof OBSTACLES)[]).filter((name) => account[name] > 0);
  if (met.length > 0) return phrase("neverCast", { reasons: met.map((name) => phrase(OBSTACLES[name])) });
  if (role === "granted") return phrase("neverSetOff");
  const earlier = accounts
    .slice(0, accounts.indexOf(account))
    .filter((each) => each.casts > 0 && each.role === "listed");
  return earlier.length > 0 ? phrase("outranked", { skills: earlier.map(({ id }) => id) }) : phrase("neverFree");
}

export function skillResults(match: Match, tally: Tally): SkillResult<Phrase>[] {
  const [runs, time] = [tally.times.length, tally.time.mean];
  return inTableOrder(match, tally).flatMap((unit) => {
    const allDamage = unit.accounts.reduce((sum, { damage }) => sum + damage, 0);
    return unit.accounts.map((account) => ({
      unit: unit.id,
      team: match.teams[unit.team]?.name ?? "",
      id: account.id,
      kind: account.kind,
      casts: account.casts / runs,
      hits: account.hits / runs,
      crits: account.crits / runs,
      ticks: account.ticks / runs,
      damage: account.damage / runs,
      share: allDamage > 0 ? account.damage / allDamage : 0,
      healing: account.healing / runs,
      shielded: account.shielded / runs,
      uptime: account.kind === "status" ? Math.min(1, account.uptime / runs / time || 0) : undefined,
      waste: (account.overkill + account.overheal + account.unspent) / runs,
      note: whyNever(account, unit),
    }));
  });
}

/** As the first team sees it: quick wins, slow wins, draws, slow losses, quick losses; among equals, by its damage. */
export function runOfRank({ times, winners, damages }: Tally, rank: Rank): number {
  const result = (run: number): number => (winners[run] === 0 ? 1 : winners[run] === DRAW ? 0 : -1);
  const gap = (figures: readonly number[], a: number, b: number): number => (figures[a] ?? 0) - (figures[b] ?? 0);
  const bestFirst = Int32Array.from(times.keys()).sort(
    (a, b) => result(b) - result(a) || result(a) * gap(times, a, b) || gap(damages, b, a) || a - b,
  );
  return bestFirst.at({ best: 0, median: (times.length - 1) >> 1, worst: -1 }[rank]) ?? 0;
}
