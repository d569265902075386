// A roster as a league: its pairs, and what their fights say of each contestant.
import { excerpt } from "../../../core/messages/phrase";
import { compareText, nameKey } from "../../../core/names";
import { Stream } from "../../../core/random/streams";
import { NORMAL_975 } from "../../../core/stats/swings";
import { clamp } from "../../../core/tolerance";
import type { Running } from "../../../runtime/workers/pool";
import type { FightModel, Team } from "../engine/model";
import { readTerms } from "../engine/terms";
import { lineUpOf } from "../line-up";
import { playDuels, type PairRecord } from "./duels";
import { runsGiven, underLuck } from "./effort";
import { badInput } from "./problems";

/** Of `League.teams`, the lower first. */
export type LeaguePair = readonly [number, number];

/** Wins plus half the draws, as a share, with half its 95% interval. */
export interface Score {
  readonly score: number;
  readonly error: number;
}

interface Meeting extends Score {
  readonly draws: number;
}

/** Two wins and two losses are counted in, so that a sweep of few fights is not taken for certain. */
function meetingOf({ runs, wins, draws, isCertain }: PairRecord): Meeting {
  const [points, squares, count] = [wins + draws / 2, wins + draws / 4, runs + 4];
  const variance = (squares + 2) / count - ((points + 2) / count) ** 2;
  return { score: points / runs, error: isCertain ? 0 : NORMAL_975 * Math.sqrt(variance / runs), draws: draws / runs };
}

/** What some or all of a league's pairs came to. */
export class LeagueResults {
  readonly isCertain: boolean;
  private readonly meetings: (Meeting | undefined)[][];

  constructor(
    readonly league: League,
    readonly pairings: readonly LeaguePair[],
    outcomes: readonly PairRecord[],
    readonly runs: number,
  ) {
    this.meetings = league.teams.map(() => []);
    pairings.forEach(([a, b], index) => {
      const meeting = meetingOf(outcomes[index] as PairRecord);
      (this.meetings[a] ?? [])[b] = meeting;
      (this.meetings[b] ?? [])[a] = { ...meeting, score: 1 - meeting.score };
    });
    this.isCertain = outcomes.every(({ isCertain }) => isCertain);
  }

  /** How `a` fares against `b`, if they met. */
  between(a: number, b: number): Meeting | undefined {
    return this.meetings[a]?.[b];
  }

  /** Those that a contestant met, in the order of their names. */
  meetingsOf(team: number): (Meeting & { readonly opponent: number })[] {
    return this.league.opponents.flatMap((opponent) => {
      const meeting = this.between(team, opponent);
      return meeting ? { ...meeting, opponent } : [];
    });
  }

  /** The mean over those that it met, each under luck of its own. NaN if it met none. */
  scoreOf(team: number): Score {
    const met = this.meetingsOf(team);
    const score = met.reduce((total, each) => total + each.score, 0) / met.length;
    return { score, error: Math.hypot(...met.map(({ error }) => error)) / met.length };
  }
}

function refuseTwins(teams: readonly Team[]): void {
  const keys = teams.map(({ name }) => nameKey(name));
  const twin = teams.find((_, index) => keys.indexOf(keys[index] ?? "") < index);
  if (twin) throw badInput("contestantTwice", { name: excerpt(twin.name) });
}

const PAIRS_TIMED = 24;
const RUNS_TIMED = 4;

export class League {
  /** By name, so that the order of the rows changes no digit. */
  readonly teams: readonly Team[];
  /** In the designer's order. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  /** The columns, by name. */
  readonly opponents: readonly number[];
  /** Everyone meets everyone else. */
  readonly isClosed: boolean;
  readonly pairings: readonly LeaguePair[];
  /** The steps of one fight, as far as a few of them tell. */
  stepsAFight = 1;
  /** Rounds, in each of which a contestant meets one or two opponents. Together they hold every pair once. */
  private readonly rounds: readonly (readonly LeaguePair[])[];

  private constructor(readonly model: FightModel) {
    const { rows, columns } = lineUpOf(model);
    const byName = new Map([...columns, ...rows].map((team) => [nameKey(team.name), team]));
    const keys = [...byName.keys()].sort(compareText);
    const indexOf = ({ name }: Team): number => keys.indexOf(nameKey(name));
    [rows, columns].forEach(refuseTwins);
    this.teams = keys.map((key) => byName.get(key) as Team);
    [this.rows, this.columns] = [rows.map(indexOf), columns.map(indexOf)];
    this.opponents = this.columns.toSorted((a, b) => a - b);
    this.isClosed = rows.length === keys.length && columns.length === keys.length;
    this.rounds = this.drawRounds();
    this.pairings = this.rounds.flat();
    const lonely = this.rows.find((row) => this.columns.every((column) => column === row));
    if (lonely !== undefined) throw badInput("noOpponent", { name: excerpt(this.nameOf(lonely)) });
  }

  static async of(model: FightModel, { pool, signal }: Running): Promise<League> {
    const league = new League(model);
    const pairs = league.teamsOf(league.pairings.slice(0, PAIRS_TIMED));
    const outcomes = await playDuels(underLuck(model, ""), pairs, RUNS_TIMED, 1, { pool, signal });
    league.stepsAFight = outcomes.reduce((total, { steps, runs }) => total + steps / runs, 0) / outcomes.length;
    return league;
  }

  get opponentsEach(): number {
    return this.columns.length - Number(this.isClosed);
  }

  nameOf(team: number): string {
    return this.teams[team]?.name ?? "";
  }

  /** Pairs in which each contestant meets about so many opponents. */
  sample(opponents: number): LeaguePair[] {
    return this.rounds.slice(0, Math.ceil(this.isClosed ? opponents / 2 : Math.max(2, opponents))).flat();
  }

  /** For each pair: what `runs` or `precision` asks for, or else enough for `fightsEach` behind each contestant's score. */
  runsAPair(fightsEach: number, least: number, most: number): number {
    const { precision } = readTerms(this.model).sampling;
    // No score varies more than a coin does.
    if (precision) return Math.ceil((NORMAL_975 / 2 / precision) ** 2 / this.opponentsEach) + 4;
    return runsGiven(this.model) ?? clamp(Math.ceil(fightsEach / this.opponentsEach), least, most);
  }

  async play(
    model: FightModel,
    pairings: readonly LeaguePair[],
    runs: number,
    running: Running,
  ): Promise<LeagueResults> {
    const outcomes = await playDuels(model, this.teamsOf(pairings), runs, this.stepsAFight, running);
    return new LeagueResults(this, pairings, outcomes, runs);
  }

  private teamsOf(pairings: readonly LeaguePair[]): [Team, Team][] {
    return pairings.map(([a, b]) => [this.teams[a] as Team, this.teams[b] as Team]);
  }

  /** The teams stand in a ring that is drawn by lot, since neighbours by name are often alike. */
  private drawRounds(): LeaguePair[][] {
    const lots = new Stream("", "ring");
    lots.startRun(0);
    const ring = (teams: readonly number[]): number[] => teams.toSorted((a, b) => lots.draw(a) - lots.draw(b) || a - b);
    const [rows, columns, met] = [ring(this.rows), ring(this.columns), new Set<number>()];
    const isNew = ([a, b]: LeaguePair): boolean => a !== b && met.size < met.add(a * this.teams.length + b).size;
    const rounds = columns.map((_, gap) =>
      rows
        .map((row, place): LeaguePair => {
          const column = columns[(place + gap) % columns.length] ?? row;
          return [Math.min(row, column), Math.max(row, column)];
        })
        .filter(isNew),
    );
    return rounds.filter(({ length }) => length > 0);
  }
}
