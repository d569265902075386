import { CAST, COOLDOWN, INTERVAL } from "../../../../core/fields/combat";
import { FIGHT_LENGTH } from "../../../../core/fields/run";
import type { Values } from "../../../../core/fields/values";
import { atLeast, percentBelow } from "../../../../core/tolerance";
import { readCast, readDot, readHp, readPlayedSkill } from "../../../skill/engine/model";
import { castsWithin, landingTime, readTiming, type Timing } from "../../../skill/engine/timing";
import { noAnswer } from "../problems";
import { killBy, killByHpLeft, killWithDot, type Kill } from "./kill";

/** A table leaves out the casts at either end that together are less likely than this. */
const TABLE_TAIL = 1e-12;
const MOST_ROWS = 100_000;
/** For counting casts, where no time is given. */
const ANY_PACE: Timing = { period: 1, cast: 0, magazine: 1, cycle: 1 };

export function readKill(values: Values): Kill {
  const { result, readsHpLeft } = values.atFullHp(() => [readCast(values), readHp(values), readDot(values)] as const);
  const [cast, hp, dot] = result;
  if (readsHpLeft)
    return killByHpLeft(readPlayedSkill(values, dot ? readTiming : () => givenTiming(values) ?? ANY_PACE), hp);
  return dot ? killWithDot({ ...cast, dot, timing: readTiming(values) }, hp) : killBy(cast, hp);
}

/** The skill's timing, if it is given a pace. */
export function givenTiming(values: Values): Timing | undefined {
  return [INTERVAL, COOLDOWN, CAST].some((field) => values.given(field)) ? readTiming(values) : undefined;
}

/** From 0 to 100. The ends are the best and the worst case. */
export function castsAtPercent(kill: Kill, percent: number): number {
  if (percent > 0 && percent < 100) return kill.quantile(percent / 100);
  const casts = kill.extremes()[percent === 0 ? 0 : 1];
  if (casts === Infinity) throw noAnswer("noWorstKill");
  return casts;
}

export function timeOf(kill: Kill, timing: Timing, casts: number): number {
  return kill.time ?? landingTime(timing, casts - 1);
}

interface KillRow {
  readonly casts: number;
  readonly chance: number;
  readonly cumulative: number;
}

function rowsIfFew(kill: Kill): KillRow[] | undefined {
  const first = kill.quantile(TABLE_TAIL);
  const count = kill.quantile(1 - TABLE_TAIL) - first + 1;
  if (count > MOST_ROWS) return undefined;
  if (count === 1) return [{ casts: first, chance: 1, cumulative: 1 }];
  const dead = kill.cumulative(first - 1, count + 1);
  return dead.slice(1).map((cumulative, index) => ({
    casts: first + index,
    chance: Math.max(0, cumulative - (dead[index] ?? 0)),
    cumulative,
  }));
}

export function killRows(kill: Kill): KillRow[] {
  const rows = rowsIfFew(kill);
  if (!rows) throw noAnswer("tooManyKillRows", { limit: MOST_ROWS });
  return rows;
}

function meanTime(kill: Kill, timing: Timing): number {
  const { magazine, cycle, period, cast } = timing;
  const rows = magazine > 1 && rowsIfFew(kill);
  if (rows) return rows.reduce((sum, { casts, chance }) => sum + chance * timeOf(kill, timing, casts), 0);
  // A kill that may end on any of so many casts is as likely to end on one round of a magazine as on another.
  const lastRound = (magazine - 1) / 2;
  return kill.time ?? ((kill.mean() - 1 - lastRound) / magazine) * cycle + lastRound * period + cast;
}

/** The chance of a kill within `fight_length`. */
export function killRate(kill: Kill, values: Values): number {
  const length = values.optional(FIGHT_LENGTH);
  if (length === undefined) return 1;
  if (kill.time !== undefined) return Number(atLeast(length, kill.time));
  const casts = castsWithin(readTiming(values), length);
  return casts >= kill.quantile(1 - TABLE_TAIL) ? 1 : (kill.cumulative(casts, 1)[0] ?? 0);
}

/** The mean time of the killing blow, or a percentile of it. As in a simulation, it must fall within the fight. */
export function killTime(kill: Kill, values: Values, percent: number | undefined): number {
  const [timing, rate] = [readTiming(values), killRate(kill, values)];
  if (rate === 0 || !atLeast(rate, (percent ?? 100) / 100)) {
    throw noAnswer("mayOutlastFight", { percent: percentBelow(rate) });
  }
  return percent === undefined ? meanTime(kill, timing) : timeOf(kill, timing, castsAtPercent(kill, percent));
}
