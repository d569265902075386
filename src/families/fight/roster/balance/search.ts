// Finds the factors. Early rounds play a few opponents a few times, and only the last play every pair.
import { clamp } from "../../../../core/tolerance";
import { partOfRun } from "../../../../runtime/tuning/each";
import type { Running } from "../../../../runtime/workers/pool";
import { STEPS_TO_SET_UP, underLuck } from "../effort";
import type { League, LeaguePair, Score } from "../league";
import { MOST_FACTOR, type Dials } from "./dials";
import { Leveller, type Mover, type NextMove, type Showing } from "./leveller";

/** Some pairs, played so often under one luck. */
interface Trial {
  readonly pairings: readonly LeaguePair[];
  readonly runs: number;
  readonly luck: string;
  readonly keepsToSteps?: boolean;
}

export interface BalanceTask {
  readonly league: League;
  readonly dials: Dials;
  /** By team. */
  readonly goals: readonly number[];
  readonly locks: readonly boolean[];
  /** Of each pair in the last rounds. */
  readonly runs: number;
  /** No fight leaves anything to chance. */
  readonly isCertain: boolean;
}

export interface Found {
  readonly factors: readonly number[];
  /** The teams that no factor brings near their goals. They are left as they were. */
  readonly hopeless: readonly number[];
}

const ROUGH = { opponents: 10, fights: 200, rounds: 24, progress: [0, 0.2] } as const;
const CLOSER = { opponents: 24, fights: 1500, rounds: 8, progress: [0.2, 0.35] } as const;
/** Of the runs, in the first round that plays every pair. */
const FIRST_FINE_SHARE = 0.25;
const MOST_FINE_ROUNDS = 10;
const MOST_CERTAIN_ROUNDS = 60;
/** A stage stops repeating itself once it has spent this many steps. */
const STEPS_A_STAGE = 1.2e8;
/** In standard errors. Luck that is shared between rounds can be fitted closely, and new luck only as far as it varies. */
const SETTLED = {
  shared: { widest: 3, typical: 1.2 },
  fresh: { widest: 5, typical: 2.5 },
  last: { widest: 1.8, typical: 1.1 },
};
/** By then the gaps are partly noise, and the rounds before know something too. */
const SHARE_OF_NOISY_MOVE = 0.75;
/** Gains that have shrunk on one step of a staircase must be able to reach the next. */
const LEAST_GAIN_ON_STEPS = 0.01;
const HOPELESS_MISS = 0.1;
const MOST_RESTARTS = 3;
const HALVINGS_OF_CHANGE = 4;
/** From so many on, no one match or one unit's rounding moves a score by much. */
const MANY_OPPONENTS = 16;
const NUDGE = { first: 1e-4, growth: 1.2 };
/** Of a level. The last is enough to turn a kill in two hits into a kill in one. */
const LEAPS = [0.005, 0.01, 0.02, 0.035, 0.06, 0.1, 0.15, 0.22, 0.3, 0.45, 0.7];
export const NOTABLE_MISS = 0.02;

/** Other levels to try, in which a team's has moved up or down. */
type Step = (
  team: number,
  levels: readonly number[],
  sign: number,
) => number[] | undefined | Promise<number[] | undefined>;

function isWithin(plan: NextMove, limits: Pick<NextMove, "widest" | "typical">): boolean {
  return plan.widest <= limits.widest && plan.typical <= limits.typical;
}

/** How many of the last rounds there will be is not known, so each fills a like share of what is left. */
function progressOf(round: number): number[] {
  return [round, round + 1].map((done) => 1 - 0.5 * 0.5 ** done);
}

class Search {
  private readonly hopeless: number[] = [];
  private readonly whole: Trial;

  constructor(
    private readonly task: BalanceTask,
    private readonly running: Running,
  ) {
    this.whole = { pairings: task.league.pairings, runs: task.runs, luck: "fine" };
  }

  async run(): Promise<Found> {
    const { dials, isCertain, league } = this.task;
    const leveller = await this.roughly(await this.direction());
    let levels = await (isCertain ? this.withoutLuck(leveller) : this.finely(leveller));
    const isSmall = league.teams.length <= MANY_OPPONENTS;
    if (isSmall && this.hopeless.length === 0)
      levels = await this.polished(levels, leveller, NOTABLE_MISS, this.leapOf);
    if (isSmall && dials.hasSteps) levels = await this.polished(levels, leveller, 0, this.nextStep);
    return { factors: levels.map(Math.exp), hopeless: this.hopeless };
  }

  private movers(): Mover[] {
    const { league, dials, goals, locks } = this.task;
    return goals.map((goal, team) => {
      const { low, high } = dials.rangeOf(team);
      const isFree = !!dials.byTeam[team]?.length && !this.hopeless.includes(team);
      const role = isFree ? "free" : locks[team] && league.isClosed ? "anchor" : "idle";
      return { role, goal, low: Math.log(low), high: Math.log(high) };
    });
  }

  private freeTeams(): number[] {
    return this.movers().flatMap(({ role }, team) => (role === "free" ? team : []));
  }

  private sampled({ opponents, fights }: typeof ROUGH | typeof CLOSER): Trial {
    const { league, runs } = this.task;
    const each = Math.ceil(fights / Math.min(opponents, league.opponentsEach));
    return { pairings: league.sample(opponents), runs: Math.min(runs, each), luck: `${fights} fights` };
  }

  /** How many rounds of a trial a stage can afford. */
  private roundsOf({ pairings, runs }: Trial, least: number, most: number): number {
    const { league, isCertain } = this.task;
    const steps = pairings.length * (STEPS_TO_SET_UP + (isCertain ? 1 : runs) * league.stepsAFight);
    return clamp(Math.floor(STEPS_A_STAGE / steps), least, most);
  }

  /** By team. One that is only an opponent has no goal to miss. */
  private async scoresAt(
    levels: readonly number[],
    trial: Trial,
    [from, to]: readonly number[] = [],
  ): Promise<Showing[]> {
    const { league, dials, goals, isCertain } = this.task;
    const { pairings, runs, luck, keepsToSteps = isCertain } = trial;
    const model = underLuck(dials.modelAt(levels.map(Math.exp), keepsToSteps), luck);
    const running =
      from === undefined || to === undefined
        ? { ...this.running, onProgress: undefined }
        : partOfRun(this.running, from, to);
    const results = await league.play(model, pairings, runs, running);
    return goals.map((goal, team) => {
      const bouts = league.rows.includes(team) ? results.meetingsOf(team) : [];
      return { ...(bouts.length > 0 ? results.scoreOf(team) : { score: goal, error: 0 }), bouts };
    });
  }

  private missOf(scores: readonly Score[]): number {
    return scores.reduce((sum, { score }, team) => sum + (score - (this.task.goals[team] ?? 0)) ** 2, 0);
  }

  private offBy(scores: readonly Score[], team: number): number {
    return (scores[team]?.score ?? 0) - (this.task.goals[team] ?? 0);
  }

  /** Of those that are off by more than `least`, and than their error. */
  private farthestOff(teams: readonly number[], scores: readonly Score[], least: number): number | undefined {
    const distance = (team: number): number => Math.abs(this.offBy(scores, team));
    const off = teams.filter((team) => distance(team) > Math.max(least, scores[team]?.error ?? 0));
    return off.sort((a, b) => distance(b) - distance(a))[0];
  }

  /** Whether more of the fields is stronger, as of attack, or weaker, as of an interval. */
  private async direction(): Promise<number> {
    const trial = { ...this.sampled(ROUGH), pairings: this.task.league.sample(2) };
    const free = this.freeTeams();
    const signs = this.task.goals.map((_, team) => (free.includes(team) ? (-1) ** free.indexOf(team) : 0));
    for (const size of [0.3, 2]) {
      const [up = [], down = []] = await Promise.all(
        [size, -size].map((level) =>
          this.scoresAt(
            signs.map((sign) => sign * level),
            trial,
          ),
        ),
      );
      const gain = signs.reduce(
        (sum, sign, team) => sum + sign * ((up[team]?.score ?? 0) - (down[team]?.score ?? 0)),
        0,
      );
      if (Math.abs(gain) > HOPELESS_MISS) return Math.sign(gain);
    }
    return 1;
  }

  /** Repeats one trial until its gaps are within its noise. Gives the last scores, which are those of the levels left. */
  private async settle(leveller: Leveller, stage: typeof ROUGH | typeof CLOSER, rounds: number): Promise<Score[]> {
    const [trial, [from, to]] = [this.sampled(stage), stage.progress];
    for (let round = 0; ; round++) {
      const progress = [round, round + 1].map((done) => from + (to - from) * (1 - 0.8 ** done));
      const scores = await this.scoresAt(leveller.levels, trial, progress);
      const plan = leveller.plan(scores);
      if (round + 1 >= rounds || isWithin(plan, SETTLED.shared)) {
        if (stage === CLOSER) leveller.follow(plan);
        return scores;
      }
      leveller.follow(plan);
    }
  }

  /** One that runs into the widest bound would drag all the others the opposite way, so the search starts again without it. */
  private async roughly(direction: number): Promise<Leveller> {
    const { league, goals } = this.task;
    for (let restarts = 0; ; restarts++) {
      const leveller = new Leveller(this.movers(), league.isClosed, direction);
      const scores = await this.settle(leveller, ROUGH, ROUGH.rounds);
      const isLost = (level: number, team: number): boolean =>
        Math.abs(level) > 0.99 * Math.log(MOST_FACTOR) &&
        Math.abs((scores[team]?.score ?? 0) - (goals[team] ?? 0)) > HOPELESS_MISS;
      const lost = leveller.levels.flatMap((level, team) => (isLost(level, team) ? team : []));
      if (lost.length > 0 && restarts < MOST_RESTARTS) {
        this.hopeless.push(...lost);
        continue;
      }
      leveller.levels = await this.leastOf(leveller.levels, this.missOf(scores), this.sampled(ROUGH));
      return leveller;
    }
  }

  /** Where the matches are lopsided, a whole range of factors gives the same scores. This goes back to its near end. */
  private async leastOf(levels: readonly number[], miss: number, trial: Trial): Promise<readonly number[]> {
    const movers = this.movers();
    const partOf = (share: number): number[] =>
      levels.map((level, team) =>
        level === 0 ? 0 : clamp(share * level, movers[team]?.low ?? 0, movers[team]?.high ?? 0),
      );
    const missAt = async (share: number): Promise<number> => this.missOf(await this.scoresAt(partOf(share), trial));
    let [tooLittle, enough] = [0, 1 - 2 ** -HALVINGS_OF_CHANGE];
    if ((await missAt(enough)) > miss) return levels;
    if ((await missAt(0)) <= miss) return partOf(0);
    for (let halving = 0; halving < HALVINGS_OF_CHANGE; halving++) {
      const share = (tooLittle + enough) / 2;
      if ((await missAt(share)) <= miss) enough = share;
      else tooLittle = share;
    }
    return partOf(enough);
  }

  private async finely(leveller: Leveller): Promise<readonly number[]> {
    const { league, runs } = this.task;
    const closer = this.sampled(CLOSER);
    leveller.forget();
    await this.settle(leveller, CLOSER, this.roundsOf(closer, 3, CLOSER.rounds));
    if (closer.pairings.length < league.pairings.length) leveller.forget();
    const first = { ...this.whole, luck: "first fine", runs: Math.ceil(FIRST_FINE_SHARE * runs) };
    leveller.follow(leveller.plan(await this.scoresAt(leveller.levels, first, [0.35, 0.5])));
    if (league.opponentsEach < MANY_OPPONENTS) return (await this.bestMeasured(leveller, MOST_FINE_ROUNDS)).levels;

    // A mean over many opponents is smooth, so the last move can be trusted without a round to try it.
    for (let round = 0; round < this.roundsOf(this.whole, 1, MOST_FINE_ROUNDS); round++) {
      const plan = leveller.plan(
        await this.scoresAt(leveller.levels, { ...this.whole, luck: `fine ${round}` }, progressOf(round)),
      );
      leveller.follow(plan, SHARE_OF_NOISY_MOVE);
      if (isWithin(plan, SETTLED.fresh)) break;
    }
    return leveller.levels;
  }

  /** A score jumps where one hit more or less decides fights, so only levels that have been played are given. */
  private async bestMeasured(
    leveller: Leveller,
    mostRounds: number,
  ): Promise<{ levels: readonly number[]; miss: number }> {
    let best = { levels: leveller.levels, miss: Infinity };
    for (let round = 0; round < this.roundsOf(this.whole, 3, mostRounds); round++) {
      const scores = await this.scoresAt(leveller.levels, this.whole, progressOf(round));
      if (this.missOf(scores) < best.miss) best = { levels: leveller.levels, miss: this.missOf(scores) };
      const plan = leveller.plan(scores);
      if (isWithin(plan, SETTLED.last)) break;
      leveller.follow(plan);
    }
    return best;
  }

  private async withoutLuck(leveller: Leveller): Promise<readonly number[]> {
    leveller.forget(LEAST_GAIN_ON_STEPS);
    const { levels, miss } = await this.bestMeasured(leveller, MOST_CERTAIN_ROUNDS);
    return this.leastOf(levels, miss, this.whole);
  }

  /** The levels with one team's moved, or `undefined` past a bound. Where nothing holds the roster, their sum stays. */
  private leapt(levels: readonly number[], team: number, by: number): number[] | undefined {
    const movers = this.movers();
    const isAdrift = this.task.league.isClosed && movers.every(({ role }) => role !== "anchor");
    const drift = isAdrift ? by / movers.filter(({ role }) => role === "free").length : 0;
    const next = levels.map((level, other) =>
      movers[other]?.role === "free" ? level + (other === team ? by : 0) - drift : level,
    );
    const fits = ({ role, low, high }: Mover, other: number): boolean =>
      role !== "free" || next[other] === clamp(next[other] ?? 0, low, high);
    return movers.every(fits) ? next : undefined;
  }

  /**
   * Where one hit more or less decides fights, a score is a staircase, and the gains may have shrunk on a stair that is
   * not the nearest. This takes ever longer leaps on few runs, until one helps or passes the goal.
   */
  private readonly leapOf: Step = async (team, levels, sign) => {
    const trial = { ...this.sampled(CLOSER), keepsToSteps: true };
    const before = await this.scoresAt(levels, trial);
    const sideOf = (scores: readonly Score[]): number => Math.sign(this.offBy(scores, team));
    for (const size of LEAPS) {
      const next = this.leapt(levels, team, sign * size);
      const scores = next && (await this.scoresAt(next, trial));
      if (scores && this.missOf(scores) < this.missOf(before) - NOTABLE_MISS ** 2) return next;
      if (!scores || sideOf(scores) !== sideOf(before)) break;
    }
    return undefined;
  };

  /** Rounding moves everyone a little. This goes to the nearest level at which some cell of a team holds another value. */
  private readonly nextStep: Step = (team, levels, sign) => {
    const [{ dials }, level = 0] = [this.task, levels[team]];
    const { low, high } = dials.rangeOf(team);
    const cellsAt = (at: number): string =>
      dials
        .changesOf(team, Math.exp(at))
        .map(({ shown }) => shown)
        .join();
    for (let nudge = NUDGE.first; nudge < 1; nudge *= NUDGE.growth) {
      const next = clamp(level + sign * nudge, Math.log(low), Math.log(high));
      if (cellsAt(next) !== cellsAt(level)) return levels.with(team, next);
    }
    return undefined;
  };

  /** Tries what `step` offers for whoever is farthest off, and by more than `least`, while that helps. */
  private async polished(
    start: readonly number[],
    { direction }: Leveller,
    least: number,
    step: Step,
  ): Promise<readonly number[]> {
    const { runs, league } = this.task;
    const trial = { ...this.whole, luck: "steps", runs: Math.ceil(runs / 2), keepsToSteps: true };
    let [levels, scores, untried] = [start, await this.scoresAt(start, trial), this.freeTeams()];
    for (let tries = this.roundsOf(trial, 2, 2 * league.rows.length); tries > 0; tries--) {
      const team = this.farthestOff(untried, scores, least);
      if (team === undefined) break;
      const next = await step(team, levels, -direction * Math.sign(this.offBy(scores, team)));
      const tried = next ? await this.scoresAt(next, trial) : scores;
      if (next && this.missOf(tried) < this.missOf(scores)) [levels, scores, untried] = [next, tried, this.freeTeams()];
      else untried = untried.filter((each) => each !== team);
    }
    return levels;
  }
}

export function findFactors(task: BalanceTask, running: Running): Promise<Found> {
  return new Search(task, running).run();
}
