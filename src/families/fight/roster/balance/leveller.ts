// Moves every contestant at once towards its goal. It knows only levels, which are the logarithms of the factors.
import { leastThat } from "../../../../core/bisect";
import { sumOf } from "../../../../core/stats/sum";
import { NORMAL_975 } from "../../../../core/stats/swings";
import { clamp } from "../../../../core/tolerance";
import type { Score } from "../league";
import { excessOf, responseOf, type Bout } from "./excess";

export interface Mover {
  /** An `anchor` stays, and the others are moved to suit it. One that is `idle` stays, and is not waited for. */
  readonly role: "free" | "anchor" | "idle";
  readonly goal: number;
  readonly low: number;
  readonly high: number;
}

/** A duel commonly turns by one in log odds for each 6% of attack. */
const FIRST_GAIN = 0.06;
const GAINS = { least: 1e-6, most: 2 };
const LONGEST_MOVE = 1;
/** What a gain may be multiplied by in one round: freely until it has overshot, and then too little to circle. */
const GROWTH = { beforeOvershoot: 2, after: 1.4, least: 0.3 };
/** A gap teaches the gain by half as much as it might when it is this many standard errors wide. */
const ERRORS_TO_LEARN_FROM = 3;
const LEAST_STANDARD_ERROR = 0.001;
const FARTHEST_OFFSET = 1e7;
const AT_BOUND = 1e-12;

/** How a contestant did in a round. */
export interface Showing extends Score {
  readonly bouts: readonly Bout[];
}

/** What a round calls for. */
export interface NextMove {
  readonly levels: readonly number[];
  /** In log odds: how far each is above where it should be, as far as its bounds let it move. */
  readonly gaps: readonly number[];
  /** The standard error of each gap. */
  readonly noises: readonly number[];
  /** In standard errors, of those that can move: the widest miss of a score, and the root of their mean square. */
  readonly widest: number;
  readonly typical: number;
}

const standardErrorOf = ({ error }: Score): number => Math.max(LEAST_STANDARD_ERROR, error / NORMAL_975);

/**
 * Each contestant moves by its own gain times its gap in log odds, which is nearly linear in the level. A gain is learnt
 * as a secant, from how much of the last gap the last move closed. On a step it halves at each overshoot, as bisection does.
 */
export class Leveller {
  levels: readonly number[];
  private gains: number[];
  private readonly overshot: ("never" | "just" | "earlier")[];
  private last: NextMove | undefined;

  constructor(
    private readonly movers: readonly Mover[],
    /** Everyone meets everyone, so the scores tell only differences. */
    private readonly isClosed: boolean,
    /** -1 where a higher level is weaker. */
    readonly direction: number,
  ) {
    this.levels = movers.map(({ role, low, high }) => (role === "free" ? clamp(0, low, high) : 0));
    this.gains = movers.map(() => FIRST_GAIN);
    this.overshot = movers.map(() => "never");
  }

  /** Learns from how all did at the present levels, and says where to go. */
  plan(showings: readonly Showing[]): NextMove {
    const goals = this.goalsFor(showings);
    const excess = excessOf(
      showings.map(({ bouts }) => bouts),
      goals,
    );
    const misses = showings.flatMap((showing, team) => {
      const goal = goals[team];
      return goal === undefined ? [] : Math.abs(showing.score - goal) / standardErrorOf(showing);
    });
    const noises = showings.map((showing) => standardErrorOf(showing) / responseOf(showing.bouts) || 0);
    if (this.last) this.learn(this.last, this.movesFor(excess, goals).gaps);
    const [widest, typical] = [Math.max(0, ...misses), Math.hypot(...misses) / Math.sqrt(misses.length || 1)];
    return (this.last = { ...this.movesFor(excess, goals), noises, widest, typical });
  }

  /** `share` of the way. */
  follow({ levels }: NextMove, share = 1): void {
    this.levels = this.levels.map((level, index) => level + share * ((levels[index] ?? level) - level));
  }

  /** The next scores are against other opponents, so they say nothing of the last move. */
  forget(leastGain = 0): void {
    this.last = undefined;
    this.gains = this.gains.map((gain) => Math.max(gain, leastGain));
  }

  /** Only for those that can move towards theirs. Where all meet all, they share what the others cannot win or lose. */
  private goalsFor(showings: readonly Showing[]): (number | undefined)[] {
    const { movers, levels, direction } = this;
    const shortfalls = movers.map(({ goal }, team) => goal - (showings[team]?.score ?? goal));
    const isHeld = movers.map(({ role, low, high }, team) => {
      const [level = 0, wanted] = [levels[team], direction * (shortfalls[team] ?? 0)];
      return role === "idle" || (role === "free" && (wanted > 0 ? level >= high - AT_BOUND : level <= low + AT_BOUND));
    });
    const share = this.isClosed
      ? sumOf(shortfalls.filter((_, team) => isHeld[team])) / isHeld.filter((held) => !held).length
      : 0;
    return movers.map(({ role, goal }, team) => (role === "free" && !isHeld[team] ? goal + share : undefined));
  }

  private movesFor(
    excess: readonly number[],
    goals: readonly (number | undefined)[],
  ): Pick<NextMove, "levels" | "gaps"> {
    const { movers, gains, direction } = this;
    const levelsAt = (offset: number): number[] =>
      movers.map(({ low, high }, team) => {
        const [level = 0, move] = [this.levels[team], direction * (gains[team] ?? 0) * (offset - (excess[team] ?? 0))];
        return goals[team] === undefined ? level : clamp(level + clamp(move, -LONGEST_MOVE, LONGEST_MOVE), low, high);
      });
    // With nothing to hold on to, all could drift together. The least change is the one whose levels sum to 0.
    const isAdrift =
      this.isClosed && movers.every(({ role }) => role !== "anchor") && Math.abs(sumOf(levelsAt(0))) > AT_BOUND;
    const offset = isAdrift
      ? leastThat((each) => direction * sumOf(levelsAt(each)) >= 0, -FARTHEST_OFFSET, FARTHEST_OFFSET)
      : 0;
    const levels = levelsAt(offset);
    return {
      levels,
      gaps: levels.map((level, team) => (direction * ((this.levels[team] ?? 0) - level)) / (gains[team] ?? 1)),
    };
  }

  private learn(before: NextMove, gaps: readonly number[]): void {
    this.gains = this.gains.map((gain, index) => {
      const [old = 0, gap = 0, noise = 0] = [before.gaps[index], gaps[index], before.noises[index]];
      if (old === 0) return gain;
      const [left, trust] = [gap / old, old ** 2 / (old ** 2 + (ERRORS_TO_LEARN_FROM * noise) ** 2)];
      const history = this.overshot[index];
      const most = history === "never" ? GROWTH.beforeOvershoot : history === "just" ? 1 : GROWTH.after;
      this.overshot[index] = left < -0.5 ? "just" : history === "never" ? history : "earlier";
      const growth = left >= 1 ? most : clamp(1 / (1 - left), GROWTH.least, most);
      return clamp(gain * growth ** trust, GAINS.least, GAINS.most);
    });
  }
}
