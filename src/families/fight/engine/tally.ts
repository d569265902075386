import type { Work } from "../../../core/work";
import type { Arena } from "./play/arena";
import { ACCOUNT_FIGURES, type AccountFigures } from "./play/ledger";
import type { Credited } from "./rules/records";

/** Means and sums of squared deviations of a unit's damage and the fight's length, kept as Welford and Chan do. */
export interface Moments {
  runs: number;
  damage: number;
  time: number;
  damageSquares: number;
  timeSquares: number;
  products: number;
}

export interface AccountTally extends AccountFigures, Pick<Credited, "id" | "kind"> {}

/** Sums over runs, except for `moments`. */
export interface UnitTally {
  readonly id: string;
  readonly team: number;
  readonly moments: Moments;
  /** The share of its copies left alive. */
  survival: number;
  taken: number;
  accounts: AccountTally[];
}

/** What a stretch of runs came to, as plain data. */
export interface Tally {
  readonly units: readonly UnitTally[];
  /** By run: its length, the team that won, and the first team's damage. */
  readonly times: readonly number[];
  readonly winners: readonly number[];
  readonly damages: readonly number[];
  readonly steps: number;
  /** Whether any run drew a random number. */
  readonly hasLuck: boolean;
}

function absorb(into: Moments, runs: number, damage: number, time: number): void {
  const [damageGap, timeGap] = [damage - into.damage, time - into.time];
  const share = runs / (into.runs + runs);
  const weight = into.runs * share;
  into.damageSquares += damageGap * damageGap * weight;
  into.timeSquares += timeGap * timeGap * weight;
  into.products += damageGap * timeGap * weight;
  into.damage += damageGap * share;
  into.time += timeGap * share;
  into.runs += runs;
}

const STEPS_BETWEEN_PAUSES = 30_000;

class Counter {
  readonly tally: { -readonly [Key in keyof Tally]: Tally[Key] } & Record<"times" | "winners" | "damages", number[]>;

  constructor(private readonly arena: Arena) {
    const units = arena.ledgers.map((ledger): UnitTally => {
      const { row, team } = ledger.kit.unit;
      const moments = { runs: 0, damage: 0, time: 0, damageSquares: 0, timeSquares: 0, products: 0 };
      ledger.clear();
      return { id: row.id, team, moments, survival: 0, taken: 0, accounts: [] };
    });
    this.tally = { units, times: [], winners: [], damages: [], steps: 0, hasLuck: false };
  }

  /** Plays until a pause is due, and returns the next run. */
  playFrom(from: number, to: number): number {
    const { arena, tally } = this;
    const pauseAt = tally.steps + STEPS_BETWEEN_PAUSES;
    let run = from;
    for (; run < to && tally.steps < pauseAt; run++) {
      const time = arena.play(run);
      let damage = 0;
      arena.ledgers.forEach((ledger, index) => {
        const unit = tally.units[index] as UnitTally;
        absorb(unit.moments, 1, ledger.damage, time);
        unit.survival += ledger.survivors / ledger.kit.unit.copies;
        if (unit.team === 0) damage += ledger.damage;
      });
      tally.times.push(time);
      tally.winners.push(arena.winner);
      tally.damages.push(damage);
      tally.steps += arena.stage.steps + 1;
      tally.hasLuck ||= arena.stage.clock.hasDrawn;
    }
    return run;
  }

  close(): Tally {
    this.arena.ledgers.forEach(({ taken, accounts }, index) => {
      const unit = this.tally.units[index] as UnitTally;
      unit.taken = taken;
      unit.accounts = accounts.map((account) => {
        const figures = Object.fromEntries(ACCOUNT_FIGURES.map((name) => [name, account[name]])) as AccountFigures;
        return { id: account.credited.id, kind: account.credited.kind, ...figures };
      });
    });
    return this.tally;
  }
}

/** Plays the runs from `from` up to, but not including, `to`. */
export function* tallyRuns(arena: Arena, from: number, to: number): Work<Tally> {
  const counter = new Counter(arena);
  for (let run = from; (run = counter.playFrom(run, to)) < to;) yield (run - from) / (to - from);
  return counter.close();
}

function joinUnits(into: UnitTally, { moments, survival, taken, accounts }: UnitTally): void {
  absorb(into.moments, moments.runs, moments.damage, moments.time);
  into.moments.damageSquares += moments.damageSquares;
  into.moments.timeSquares += moments.timeSquares;
  into.moments.products += moments.products;
  into.survival += survival;
  into.taken += taken;
  accounts.forEach((account, index) => {
    const sum = into.accounts[index];
    if (sum) for (const figure of ACCOUNT_FIGURES) sum[figure] += account[figure];
    else into.accounts.push({ ...account });
  });
}

/** Stretches of one match, in the order of their runs. None of them is changed. */
export function joinTallies(first: Tally, others: readonly Tally[]): Tally {
  const all = [first, ...others];
  const units = first.units.map((unit) => ({
    ...unit,
    moments: { ...unit.moments },
    accounts: unit.accounts.map((account) => ({ ...account })),
  }));
  for (const other of others) other.units.forEach((unit, index) => joinUnits(units[index] as UnitTally, unit));
  return {
    units,
    times: all.flatMap(({ times }) => times),
    winners: all.flatMap(({ winners }) => winners),
    damages: all.flatMap(({ damages }) => damages),
    steps: all.reduce((sum, { steps }) => sum + steps, 0),
    hasLuck: all.some(({ hasLuck }) => hasLuck),
  };
}
