import { compareText } from "../../../core/names";
import { Probe } from "../../../core/random/probe";
import { survey, type Survey } from "../../../core/stats/survey";
import type { Work } from "../../../core/work";
import type { Arena } from "./play/arena";
import type { Side } from "./play/fighter";
import { ACCOUNT_FIGURES, type AccountFigures, type Ledger } from "./play/ledger";
import type { Credited } from "./rules/records";

/** Of one figure over the runs, kept as Welford and Chan do. Beginning as `NaN` tells the engine to expect fractions. */
export class Moments {
  mean = NaN;
  /** The sum of its squared deviations, and of their products with those of the fight's length. */
  squares = NaN;
  products = NaN;
  least = Infinity;
  most = -Infinity;

  constructor() {
    this.mean = this.squares = this.products = 0;
  }
}

/** `survival` is the share of a unit's copies left alive. */
export const UNIT_FIGURES = ["damage", "taken", "healing", "overkill", "survival"] as const;
type UnitFigures<Value> = Record<(typeof UNIT_FIGURES)[number], Value>;

/** As a fight ends: the share of its HP that a team has left, summons apart, and the last of its waves that entered. */
const TEAM_FIGURES = ["hpLeft", "wave"] as const;
export type TeamFigures<Value> = Record<(typeof TEAM_FIGURES)[number], Value>;

/** A unit's damage in one fight, and how long that fight took. */
export class Pace {
  damage = NaN;
  time = NaN;

  constructor() {
    this.damage = this.time = 0;
  }
}

/** Sums over runs. */
export interface AccountTally extends AccountFigures, Pick<Credited, "id" | "kind"> {
  /** Of a skill: whether it is in the unit's list and takes a turn, is in it and takes none, or is only cast by effects. */
  readonly role?: "listed" | "free" | "granted";
  /** Whether it could be known before any fight. The others are there only if something happened to them. */
  readonly isForeseen: boolean;
}

export interface UnitTally extends Readonly<UnitFigures<Moments>> {
  readonly id: string;
  readonly team: number;
  /** Its fights of the highest and the lowest DPS. */
  readonly fastest: Pace;
  readonly slowest: Pace;
  /** Whether it starts outside, and how many of it were summoned in all. */
  readonly startsOutside: boolean;
  summoned: number;
  accounts: AccountTally[];
}

/** How one fight went. */
export interface Fought {
  readonly time: number;
  readonly winner: number;
  readonly units: readonly UnitFigures<number>[];
  readonly teams: readonly TeamFigures<number>[];
}

/** What a stretch of runs came to, as plain data. */
export interface Tally {
  readonly units: readonly UnitTally[];
  /** In the order of the match's teams. */
  readonly teams: readonly TeamFigures<Moments>[];
  readonly time: Moments;
  /** By run: its length, the team that won, and the first team's damage. */
  readonly times: readonly number[];
  readonly winners: readonly number[];
  readonly damages: readonly number[];
  readonly steps: number;
  /** Whether any run drew a random number. */
  readonly hasLuck: boolean;
  /** A stretch has it if it starts at the first run and has luck. */
  readonly survey?: Survey<Fought>;
}

function noTeamFigures(): TeamFigures<Moments> {
  return { hpLeft: new Moments(), wave: new Moments() };
}

function emptyTallyOf({ id, team, startsOutside }: Pick<UnitTally, "id" | "team" | "startsOutside">): UnitTally {
  // prettier-ignore
  return {
    id, team, startsOutside, summoned: 0, fastest: new Pace(), slowest: new Pace(), accounts: [],
    damage: new Moments(), taken: new Moments(), healing: new Moments(), overkill: new Moments(), survival: new Moments(),
  };
}

/** Takes in further runs whose mean is `mean`. They are `share` of all, and `timeGap` longer than those so far. */
function absorb(into: Moments, mean: number, share: number, runsSoFar: number, timeGap: number): void {
  const gap = mean - into.mean;
  const weighted = gap * runsSoFar * share;
  into.squares += weighted * gap;
  into.products += weighted * timeGap;
  into.mean += gap * share;
  if (mean < into.least) into.least = mean;
  if (mean > into.most) into.most = mean;
}

/** Compared without dividing, since a fight may take no time. A pace of 0 in 0 gives way to any other. */
function notePace({ fastest, slowest }: UnitTally, damage: number, time: number): void {
  if (damage + time === 0) return;
  if (damage * fastest.time >= fastest.damage * time) {
    fastest.damage = damage;
    fastest.time = time;
  }
  if (damage * slowest.time <= slowest.damage * time) {
    slowest.damage = damage;
    slowest.time = time;
  }
}

/** They come last, and by name, since the order in which they were opened depends on the runs. */
function compareUnforeseen(a: AccountTally, b: AccountTally): number {
  if (a.isForeseen || b.isForeseen) return Number(b.isForeseen) - Number(a.isForeseen);
  return compareText(`${a.kind} ${a.id}`, `${b.kind} ${b.id}`);
}

function accountsOf({ accounts, foreseen, kit }: Ledger): AccountTally[] {
  const all = accounts.map((account, index): AccountTally => {
    const { id, kind } = account.source;
    const figures = Object.fromEntries(
      ACCOUNT_FIGURES.map((name) => [name, account[name]]),
    ) as unknown as AccountFigures;
    const listed = kit.skills[index];
    const role = kind !== "skill" ? undefined : !listed ? "granted" : listed.isFree ? "free" : "listed";
    return { id, kind, role, isForeseen: index < foreseen, ...figures };
  });
  return all
    .filter((each) => each.isForeseen || ACCOUNT_FIGURES.some((name) => each[name] > 0))
    .sort(compareUnforeseen);
}

const STEPS_BETWEEN_PAUSES = 30_000;

class Counter {
  readonly tally: { -readonly [Key in keyof Tally]: Tally[Key] } & Record<"times" | "winners" | "damages", number[]>;

  constructor(private readonly arena: Arena) {
    arena.ledgers.clear();
    const units = arena.ledgers.all.map(({ kit: { unit } }) =>
      emptyTallyOf({ id: unit.row.id, team: unit.team, startsOutside: unit.copies === 0 }),
    );
    const teams = arena.sides.map(noTeamFigures);
    this.tally = { units, teams, time: new Moments(), times: [], winners: [], damages: [], steps: 0, hasLuck: false };
  }

  /** Plays until a pause is due, and returns the next run. */
  playFrom(from: number, to: number): number {
    const pauseAt = this.tally.steps + STEPS_BETWEEN_PAUSES;
    let run = from;
    for (; run < to && this.tally.steps < pauseAt; run++) this.count(this.arena.play(run));
    return run;
  }

  close(): Tally {
    this.arena.ledgers.all.forEach((ledger, index) => {
      Object.assign(this.tally.units[index] as UnitTally, {
        summoned: ledger.everSummoned,
        accounts: accountsOf(ledger),
      });
    });
    return this.tally;
  }

  private count(time: number): void {
    const { arena, tally } = this;
    const runs = tally.times.length;
    const share = 1 / (runs + 1);
    const timeGap = time - tally.time.mean;
    let damage = 0;
    absorb(tally.time, time, share, runs, timeGap);
    for (let index = 0; index < tally.units.length; index++) {
      const ledger = arena.ledgers.all[index] as Ledger;
      const unit = tally.units[index] as UnitTally;
      absorb(unit.damage, ledger.damage, share, runs, timeGap);
      absorb(unit.taken, ledger.taken, share, runs, timeGap);
      absorb(unit.healing, ledger.healing, share, runs, timeGap);
      absorb(unit.overkill, ledger.overkill, share, runs, timeGap);
      absorb(unit.survival, ledger.survival, share, runs, timeGap);
      notePace(unit, ledger.damage, time);
      if (unit.team === 0) damage += ledger.damage;
    }
    for (let team = 0; team < tally.teams.length; team++) {
      const figures = tally.teams[team] as TeamFigures<Moments>;
      const side = arena.sides[team] as Side;
      absorb(figures.hpLeft, side.hpLeft, share, runs, timeGap);
      absorb(figures.wave, side.wave, share, runs, timeGap);
    }
    tally.times.push(time);
    tally.winners.push(arena.winner);
    tally.damages.push(damage);
    tally.steps += arena.state.steps + 1;
    tally.hasLuck ||= arena.chance.hasDrawn;
  }
}

/** A roll's source is the skill or status that makes it, of a row of Units: its copies are surveyed as one. */
function probeFor({ state, ledgers }: Arena): Probe {
  const names = new Map(
    ledgers.all.map(({ kit: { unit }, accounts, foreseen }) => {
      const nameOf = ({ kind, id }: Credited): string => JSON.stringify([unit.row.id, kind, id]);
      return [unit, new Map(accounts.slice(0, foreseen).map(({ source }) => [source.index, nameOf(source)]))];
    }),
  );
  state.atWork = state.fighters[0]?.context;
  return new Probe(() => (state.atWork && names.get(state.atWork.caster.unit)?.get(state.atWork.source.index)) ?? "");
}

/** A fight in which nothing is drawn has no luck to survey, and neither has any other of its match. */
function* surveyFights(arena: Arena): Work<Survey<Fought> | undefined> {
  const { state, chance, ledgers, terms } = arena;
  const play = (run: number): Fought => {
    const time = arena.play(run);
    const units = ledgers.all.map(({ damage, taken, healing, overkill, survival }) => {
      return { damage, taken, healing, overkill, survival };
    });
    return { time, winner: arena.winner, units, teams: arena.sides.map(({ hpLeft, wave }) => ({ hpLeft, wave })) };
  };
  arena.play(0);
  if (!chance.hasDrawn) return undefined;
  const probe = (chance.probe = probeFor(arena));
  try {
    return yield* survey({ runs: terms.sampling.runs, cost: state.steps + 1, probe, play });
  } finally {
    chance.probe = state.atWork = undefined;
  }
}

/** The first run is played alone, to learn what the others will cost, and then again with them. One survey serves both. */
const SURVEYS = new WeakMap<Arena, Survey<Fought> | undefined>();

/**
 * Plays the runs from `from` up to, but not including, `to`. The survey comes first, or the engine would throw away the
 * code that it had optimised for the runs.
 */
export function* tallyRuns(arena: Arena, from: number, to: number): Work<Tally> {
  if (from === 0 && !SURVEYS.has(arena)) SURVEYS.set(arena, yield* surveyFights(arena));
  const counter = new Counter(arena);
  for (let run = from; (run = counter.playFrom(run, to)) < to;) yield (run - from) / (to - from);
  return { ...counter.close(), survey: from === 0 ? SURVEYS.get(arena) : undefined };
}

function joinMoments(into: Moments, other: Moments, share: number, runsSoFar: number, timeGap: number): void {
  const [least, most] = [Math.min(into.least, other.least), Math.max(into.most, other.most)];
  absorb(into, other.mean, share, runsSoFar, timeGap);
  into.squares += other.squares;
  into.products += other.products;
  [into.least, into.most] = [least, most];
}

function joinAccounts(sums: readonly AccountTally[], accounts: readonly AccountTally[]): AccountTally[] {
  const joined = [...sums];
  accounts.forEach((account, index) => {
    const sum = account.isForeseen ? sums[index] : sums.find((each) => compareUnforeseen(each, account) === 0);
    if (sum) for (const figure of ACCOUNT_FIGURES) sum[figure] += account[figure];
    else joined.push({ ...account });
  });
  return joined.sort(compareUnforeseen);
}

/** Stretches of one match, in the order of their runs. None of them is changed. */
export function joinTallies(first: Tally, others: readonly Tally[]): Tally {
  const all = [first, ...others];
  const [units, teams, time] = [first.units.map(emptyTallyOf), first.teams.map(noTeamFigures), new Moments()];
  let runs = 0;
  for (const other of all) {
    const weights = [other.times.length / (runs + other.times.length), runs, other.time.mean - time.mean] as const;
    joinMoments(time, other.time, ...weights);
    other.units.forEach((unit, index) => {
      const into = units[index] as UnitTally;
      for (const name of UNIT_FIGURES) joinMoments(into[name], unit[name], ...weights);
      for (const pace of [unit.fastest, unit.slowest]) notePace(into, pace.damage, pace.time);
      into.accounts = joinAccounts(into.accounts, unit.accounts);
      into.summoned += unit.summoned;
    });
    other.teams.forEach((team, index) => {
      for (const name of TEAM_FIGURES) joinMoments((teams[index] as typeof team)[name], team[name], ...weights);
    });
    runs += other.times.length;
  }
  return {
    units,
    teams,
    time,
    times: first.times.concat(...others.map(({ times }) => times)),
    winners: first.winners.concat(...others.map(({ winners }) => winners)),
    damages: first.damages.concat(...others.map(({ damages }) => damages)),
    steps: all.reduce((sum, { steps }) => sum + steps, 0),
    hasLuck: all.some(({ hasLuck }) => hasLuck),
    survey: first.survey,
  };
}
