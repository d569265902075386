// Brings every contestant to its goal at once, checks that on fresh luck, and says what is left amiss.
import { formatShare } from "../../../../core/format";
import { excerpt, type Phrase } from "../../../../core/messages/phrase";
import { clamp, nearlyEqual } from "../../../../core/tolerance";
import type { Simulation } from "../../../../runtime/family/family";
import { partOfRun } from "../../../../runtime/tuning/each";
import type { Running } from "../../../../runtime/workers/pool";
import { readerWith, VERSUS, VERSUS_BOX, withColumnsTaken } from "../../line-up";
import { requireAffordable, underLuck } from "../effort";
import { League, type LeagueResults, type Score } from "../league";
import { badInput, phrase } from "../problems";
import { FIELDS, withScales, type ScaledModel } from "../stats";
import { ROSTER_TEXTS as TEXTS } from "../texts";
import { Dials, HIGH, LOW, MOST_FACTOR, STEP, type DialChange, type ScaledField } from "./dials";
import { GOAL, goalsOf, isGoalOrLock, LOCK, locksOf } from "./goals";
import { findFactors, NOTABLE_MISS, type Found, type BalanceTask } from "./search";

export interface Adjustment {
  readonly name: string;
  readonly goal: number;
  readonly before: Score;
  readonly after: Score;
  /** As the values came out once they were rounded. */
  readonly factor: number;
  readonly changes: readonly DialChange[];
  /** Why it misses its goal, if it does. */
  readonly note: Phrase | undefined;
}

/** A match that one side nearly always wins. */
interface Lopsided extends Score {
  readonly winner: string;
  readonly loser: string;
}

export interface Balanced {
  readonly fields: readonly ScaledField[];
  readonly before: LeagueResults;
  readonly after: LeagueResults;
  /** In the designer's order. */
  readonly adjustments: readonly Adjustment[];
  /** The worst first. */
  readonly lopsided: readonly Lopsided[];
}

/** Behind each score in the last rounds: as many as are quick, and never so few that its error passes one point. */
const FIGHTS_EACH = { least: 10_000, most: 40_000 };
const STEPS_A_ROUND = { each: 3e6, all: 1.4e8 };
const LEAST_RUNS = 50;
/** The scores before are seldom so close that they need more. */
const SHARE_OF_RUNS_BEFORE = 0.25;
/** All its rounds together cost about as much as this many of the last. */
const ROUNDS_OF_WORK = 4;
/** The search has as large an error as the check, and among many contestants some are off by more than both. */
const ERRORS_OF_A_MISS = 2.2;
export const LOPSIDED = 0.7;
const MANY_DRAWS = 0.25;

function reasonOf(team: number, { dials, locks }: BalanceTask, { factors, hopeless }: Found): Phrase | undefined {
  const [factor = 1, { low, high }] = [factors[team], dials.rangeOf(team)];
  const fields = dials.fields.map(({ name }) => name);
  // One that is locked is only a yardstick, and can be met like any other.
  if (locks[team]) return locks.filter(Boolean).length > 1 ? phrase("missIsLocked") : undefined;
  if (!dials.byTeam[team]?.length) return phrase("missHasNoValue", { fields });
  if (hopeless.includes(team)) return phrase("missIsHopeless", { fields, limit: MOST_FACTOR });
  return [low, high].some((bound) => Math.abs(Math.log(factor / bound)) < 1e-3) ? phrase("missAtBound") : undefined;
}

function adjustmentsOf(task: BalanceTask, found: Found, before: LeagueResults, after: LeagueResults): Adjustment[] {
  const { league, dials, goals } = task;
  const misses = (team: number): boolean => {
    const { score, error } = after.scoreOf(team);
    return Math.abs(score - (goals[team] ?? 0)) > Math.max(NOTABLE_MISS, ERRORS_OF_A_MISS * error);
  };
  const isShared = league.isClosed && league.rows.some((team) => misses(team) && reasonOf(team, task, found));
  const ofSearch = task.isCertain ? "missJumps" : dials.hasSteps ? "missBySteps" : "missUnsettled";
  const otherwise = phrase(isShared ? "missIsShared" : ofSearch);
  return league.rows.map((team) => {
    const [changes, goal = 0, reached] = [
      dials.changesOf(team, found.factors[team] ?? 1),
      goals[team],
      after.scoreOf(team),
    ];
    const name = league.nameOf(team);
    const figures = { name: excerpt(name), score: formatShare(reached.score), goal: formatShare(goal) };
    return {
      name,
      goal,
      before: before.scoreOf(team),
      after: reached,
      factor: changes.reduce((product, { ratio }) => product * ratio ** (1 / changes.length), 1),
      changes,
      note: misses(team)
        ? phrase("missesGoal", { ...figures, reason: reasonOf(team, task, found) ?? otherwise })
        : undefined,
    };
  });
}

function lopsidedIn(results: LeagueResults): Lopsided[] {
  const { league, pairings } = results;
  const matches = pairings.flatMap(([a, b]) => {
    const [winner, loser] = (results.between(a, b)?.score ?? 0) > 0.5 ? [a, b] : [b, a];
    const { score = 0, error = 0 } = results.between(winner, loser) ?? {};
    return score - error >= LOPSIDED
      ? { winner: league.nameOf(winner), loser: league.nameOf(loser), score, error }
      : [];
  });
  return matches.sort((a, b) => (nearlyEqual(a.score, b.score) ? 0 : b.score - a.score));
}

function drawsIn(results: LeagueResults): number {
  return (
    results.pairings.reduce((sum, [a, b]) => sum + (results.between(a, b)?.draws ?? 0), 0) / results.pairings.length
  );
}

/** A draw counts as half a win, so a roster in which no one can hurt anyone is even too. */
function warningsOf({ adjustments, before, after }: Balanced): Phrase[] {
  const isDrawn = drawsIn(after) > drawsIn(before) + MANY_DRAWS;
  const ofDraws = isDrawn ? [phrase("evenByDraws", { share: formatShare(drawsIn(after)) })] : [];
  return [...adjustments.flatMap(({ note }) => note ?? []), ...ofDraws];
}

async function balance(model: ScaledModel, running: Running): Promise<Balanced> {
  const league = await League.of(model, running);
  const { pairings, stepsAFight } = league;
  const locks = locksOf(league);
  if (league.rows.every((team) => locks[team])) throw badInput("allLocked");
  const [goals, dials] = [goalsOf(league, locks), new Dials(league, locks)];
  const quick = Math.min(STEPS_A_ROUND.each, STEPS_A_ROUND.all / league.rows.length) / stepsAFight;
  const runs = league.runsAPair(clamp(quick, FIGHTS_EACH.least, FIGHTS_EACH.most), LEAST_RUNS, Infinity);
  requireAffordable(ROUNDS_OF_WORK * pairings.length, runs, stepsAFight);

  const runsBefore = Math.ceil(SHARE_OF_RUNS_BEFORE * runs);
  const before = await league.play(underLuck(model, ""), pairings, runsBefore, partOfRun(running, 0, 0.1));
  const task = { league, dials, goals, locks, runs, isCertain: before.isCertain };
  const found = await findFactors(task, partOfRun(running, 0.1, 0.7));
  // The search never meets the designer's own seed.
  const after = await league.play(
    underLuck(dials.modelAt(found.factors, true), ""),
    pairings,
    runs,
    partOfRun(running, 0.7, 1),
  );
  return {
    fields: dials.fields,
    before,
    after,
    adjustments: adjustmentsOf(task, found, before, after),
    lopsided: lopsidedIn(after),
  };
}

const BALANCE_SETTINGS = [FIELDS, GOAL, LOCK, STEP, LOW, HIGH, VERSUS];

export const BALANCING: Simulation<ScaledModel, Balanced> = {
  reader: withScales(withColumnsTaken(readerWith(BALANCE_SETTINGS), isGoalOrLock)),
  boxes: [
    { field: FIELDS, isOfControls: true },
    { field: GOAL, blank: TEXTS.usualGoal },
    { field: STEP },
    { field: LOW, blank: TEXTS.usualLow },
    { field: HIGH, blank: TEXTS.usualHigh },
    { field: LOCK },
    VERSUS_BOX,
  ],
  run: balance,
  runsOf: ({ after }) => (after.isCertain ? 1 : after.runs),
  warningsOf,
};
