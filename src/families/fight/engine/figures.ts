import { excerpt } from "../../../core/messages/phrase";
import type { Blocked } from "../../../core/stats/paired";
import { liesOnEdge } from "../../../core/stats/sampling";
import { estimateFrom, estimateOfShare, percentileError, summaryOf, type Summary } from "../../../core/stats/summary";
import { swingsOf } from "../../../core/stats/survey";
import { NO_SWINGS, swingOfUnknownRate, type Swings } from "../../../core/stats/swings";
import { DRAW } from "./play/arena";
import { noAnswer } from "./problems";
import { UNIT_FIGURES, type Fought, type Moments, type Tally, type TeamFigures, type UnitTally } from "./tally";

/** A stat of a fight, with what a comparison needs to know of it. */
export interface Figure extends Pick<Blocked, "value" | "swings" | "step" | "interval"> {
  /** Half its own 95% interval. NaN where one run cannot tell. */
  readonly error: number;
  /** Of a percentile whose error is the gap between two neighbouring values, and so may never shrink. */
  readonly isOnEdge?: boolean;
}

export const SHARE_STATS: readonly string[] = ["win_rate", "draw_rate", "survival"];
const MEAN_STATS = [...SHARE_STATS, "time", "dps", "damage", "taken", "healing", "overkill"];
/** Any other percentile may be asked for too. */
export const FIGHT_STATS: readonly string[] = [...MEAN_STATS, "time_p50", "time_p90", "ttk", "ttk_p50", "ttk_p90"];

/** `time` is the length of every fight, and `ttk` of those that a team won. Without a percent it is their mean. */
interface TimeStat {
  readonly of: "time" | "ttk";
  readonly percent: number | undefined;
}

export function timeStatNamed(name: string): TimeStat | undefined {
  const [, of, digits] = /^(time|ttk)(?:_p(100|\d{1,2}(?:\.\d+)?))?$/.exec(name) ?? [];
  return of === "time" || of === "ttk" ? { of, percent: digits === undefined ? undefined : Number(digits) } : undefined;
}

export function isFightStat(name: string): boolean {
  return MEAN_STATS.includes(name) || timeStatNamed(name) !== undefined;
}

function swingsIn({ survey }: Tally, figureOf: (fought: Fought) => number): Swings {
  return survey ? swingsOf(survey, figureOf) : NO_SWINGS;
}

function errorOf({ hasLuck, times }: Tally, mean: number, squares: number, swings: Swings, farthest: number): number {
  return hasLuck ? estimateFrom(times.length, mean, Math.max(0, squares), swings, farthest).error : 0;
}

function meanFigure(tally: Tally, { mean, squares, least, most }: Moments, swings: Swings): Figure {
  return { value: mean, error: errorOf(tally, mean, squares, swings, Math.max(most - mean, mean - least)), swings };
}

/** Of the fights that a team won, or that were drawn. */
export function shareFigure(tally: Tally, team: number): Figure {
  const { winners, hasLuck } = tally;
  const times = winners.reduce((sum, winner) => sum + Number(winner === team), 0);
  const { mean, error } = estimateOfShare(times, winners.length);
  const swings = swingsIn(tally, ({ winner }) => Number(winner === team));
  return { value: mean, error: hasLuck ? error : 0, swings, step: 1 };
}

export function timeFigure(tally: Tally): Figure {
  const swings = swingsIn(tally, ({ time }) => time);
  return meanFigure(tally, tally.time, swings);
}

/** A team's mean share of HP left, or the mean last wave of it that entered. */
export function teamFigure(tally: Tally, team: number, name: keyof TeamFigures<number>): Figure {
  const swings = swingsIn(tally, ({ teams }) => teams[team]?.[name] ?? 0);
  return meanFigure(tally, (tally.teams[team] as TeamFigures<Moments>)[name], swings);
}

/** A ratio of two means. By the delta method it varies as each run's damage less what its length accounts for. */
export function dpsFigure(tally: Tally, unit: UnitTally): Figure | undefined {
  const [{ time }, { damage, fastest, slowest }, index] = [tally, unit, tally.units.indexOf(unit)];
  if (time.mean <= 0) return undefined;
  const value = damage.mean / time.mean;
  const ofRun = (dealt: number, length: number): number => value + (dealt - value * length) / time.mean;
  const squares = (damage.squares - 2 * value * damage.products + value * value * time.squares) / time.mean ** 2;
  const farthest = Math.max(...[fastest, slowest].map((pace) => Math.abs(ofRun(pace.damage, pace.time) - value)));
  const swings = swingsIn(tally, (fought) => ofRun(fought.units[index]?.damage ?? 0, fought.time));
  return { value, error: errorOf(tally, value, squares, swings, farthest), swings };
}

function amountFigure(tally: Tally, unit: UnitTally, name: (typeof UNIT_FIGURES)[number]): Figure {
  const index = tally.units.indexOf(unit);
  const swings = swingsIn(tally, ({ units }) => units[index]?.[name] ?? 0);
  if (name !== "survival") return meanFigure(tally, unit[name], swings);
  // As with a win, ordinary luck may add up to a death that no run met.
  return { ...meanFigure(tally, unit.survival, swingOfUnknownRate(1)), swings, step: 1 };
}

interface Lengths {
  readonly times: Float64Array;
  readonly summary: Summary;
  /** Of their mean, by runs of the whole tally. */
  readonly swings: Swings;
}

/** Of the fights that count, or `undefined` if none does. */
function lengths(tally: Tally, counts: (winner: number) => boolean, percents: readonly number[]): Lengths | undefined {
  const times = Float64Array.from(tally.times.filter((_, run) => counts(tally.winners[run] ?? DRAW)));
  if (times.length === 0) return undefined;
  const [mean, share] = [times.reduce((sum, time) => sum + time) / times.length, times.length / tally.times.length];
  const { single, streaks } = swingsIn(tally, ({ winner, time }) => (counts(winner) ? time : mean));
  const among = { single: single.map((swing) => ({ ...swing, rate: swing.rate / share })), streaks };
  const swings = { single: single.map((swing) => ({ ...swing, size: swing.size / share })), streaks };
  return { times, summary: summaryOf(times, percents, among), swings };
}

/** How long the fights that a team won took, or `undefined` if it won none. */
export function timeToWin(tally: Tally, team: number, percents: readonly number[]): Summary | undefined {
  return lengths(tally, (winner) => winner === team, percents)?.summary;
}

/** `undefined` for the `ttk` of a team that never won. */
export function readTimeStat({ of, percent }: TimeStat, tally: Tally, team: number): Figure | undefined {
  if (of === "time" && percent === undefined) return timeFigure(tally);
  const found = lengths(tally, (winner) => of === "time" || winner === team, percent === undefined ? [] : [percent]);
  if (!found) return undefined;
  const { times, summary, swings } = found;
  if (percent === undefined) return { value: summary.mean, error: tally.hasLuck ? summary.error : 0, swings };
  const error = tally.hasLuck ? percentileError(summary, percent) : 0;
  const interval = summary.intervals[percent];
  return { value: summary.percentiles[percent] ?? NaN, error, interval, isOnEdge: liesOnEdge(times, interval) };
}

function figureIfAny(tally: Tally, unit: UnitTally, stat: string): Figure | undefined {
  const [amount, ofTimes] = [UNIT_FIGURES.find((name) => name === stat), timeStatNamed(stat)];
  if (amount) return amountFigure(tally, unit, amount);
  if (ofTimes) return readTimeStat(ofTimes, tally, unit.team);
  return stat === "dps" ? dpsFigure(tally, unit) : shareFigure(tally, stat === "draw_rate" ? DRAW : unit.team);
}

/** In the first team that it fights for. */
function unitNamed({ units }: Tally, id: string): UnitTally {
  const [unit] = units.filter((each) => each.id === id).sort((a, b) => a.team - b.team);
  if (!unit) throw noAnswer("notInFight", { id: excerpt(id) });
  return unit;
}

/** A stat that `isFightStat` knows, as one unit sees it. Throws a `Problem` where it has none. */
export function figureOf(tally: Tally, id: string, stat: string): Figure {
  const figure = figureIfAny(tally, unitNamed(tally, id), stat);
  if (!figure) throw noAnswer(stat === "dps" ? "overAtOnce" : "neverWins");
  return figure;
}

/** Sums that move whenever any run does. */
export function tracesOf({ units, winners, time }: Tally): number[] {
  const byId = units.toSorted((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
  return [new Set(winners).size, time.mean, ...byId.flatMap((unit) => UNIT_FIGURES.map((name) => unit[name].mean))];
}
