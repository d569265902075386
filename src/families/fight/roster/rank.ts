// Each contestant's mean result, its best and worst match, and how often it is worth picking.
import { formatShare } from "../../../core/format";
import type { Phrase } from "../../../core/messages/phrase";
import type { Simulation, View } from "../../../runtime/family/family";
import { partOfRun } from "../../../runtime/tuning/each";
import { resultColumns } from "../../../tables/result-columns";
import type { FightModel } from "../engine/model";
import { readerWith, VERSUS, VERSUS_BOX } from "../line-up";
import { requireAffordable, underLuck } from "./effort";
import { PICK_RATES, type PickRate } from "./equilibrium";
import { League, type LeagueResults, type Score } from "./league";
import { phrase } from "./problems";
import { scoresView } from "./scores-view";
import { ROSTER_TEXTS as TEXTS } from "./texts";

export interface LeagueStanding extends Score {
  readonly name: string;
  readonly pick: PickRate;
  readonly best: { readonly name: string; readonly score: number };
  readonly worst: { readonly name: string; readonly score: number };
}

export interface Ranked {
  readonly results: LeagueResults;
  /** In the designer's order. */
  readonly standings: readonly LeagueStanding[];
}

const FIGHTS_EACH = 20_000;
const RUNS_A_PAIR = { least: 100, most: 10_000 };
const SHARE_OF_FIGHTS = 0.9;
const MIRROR: Score = { score: 0.5, error: 0 };
/** A score this near to 50% looks healthy. */
const NEARLY_EVEN = 0.05;

function standingOf(results: LeagueResults, team: number, pick: PickRate): LeagueStanding {
  const met = results.meetingsOf(team).map(({ opponent, score }) => ({ name: results.league.nameOf(opponent), score }));
  const best = met.reduce((a, b) => (b.score > a.score ? b : a));
  const worst = met.reduce((a, b) => (b.score < a.score ? b : a));
  return { name: results.league.nameOf(team), ...results.scoreOf(team), pick, best, worst };
}

function neverWorthPicking({ standings }: Ranked): Phrase[] {
  return standings
    .filter(({ score, pick }) => pick.share + pick.error === 0 && Math.abs(score - 0.5) <= NEARLY_EVEN)
    .map(({ name, score }) => phrase("evenButNeverPicked", { name, score: formatShare(score) }));
}

const RANKING: Simulation<FightModel, Ranked> = {
  reader: readerWith([VERSUS]),
  boxes: [VERSUS_BOX],
  async run(model, running) {
    const league = await League.of(model, running);
    const runs = league.runsAPair(FIGHTS_EACH, RUNS_A_PAIR.least, RUNS_A_PAIR.most);
    requireAffordable(league.pairings.length, runs, league.stepsAFight);
    const results = await league.play(
      underLuck(model, ""),
      league.pairings,
      runs,
      partOfRun(running, 0, SHARE_OF_FIGHTS),
    );
    const rows = league.rows.toSorted((a, b) => a - b);
    const scores = rows.map((row) => league.opponents.map((column) => results.between(row, column) ?? MIRROR));
    const { pool, ...options } = partOfRun(running, SHARE_OF_FIGHTS, 1);
    const picks = await pool.run(PICK_RATES, { scores, isClosed: league.isClosed }, options);
    return {
      results,
      standings: league.rows.map((row) => standingOf(results, row, picks[rows.indexOf(row)] as PickRate)),
    };
  },
  runsOf: ({ results }) => (results.isCertain ? 1 : results.runs),
  warningsOf: neverWorthPicking,
};

export const RANK: View<FightModel, Ranked> = {
  of: RANKING,
  title: TEXTS.rank,
  columns: resultColumns({
    id: "编号",
    score: ["得分率", "share"],
    err: ["误差", "share"],
    pick: ["选用率", "share"],
    best_against: "最克制",
    worst_against: "最怕",
  }),
  further: resultColumns({
    pick_err: ["选用率误差", "share"],
    best_score: ["最高得分率", "share"],
    worst_score: ["最低得分率", "share"],
  }),
  rows: ({ standings }) =>
    standings.map(({ name, score, error, pick, best, worst }) => ({
      id: name,
      score,
      err: error,
      pick: pick.share,
      best_against: best.name,
      worst_against: worst.name,
      pick_err: pick.error,
      best_score: best.score,
      worst_score: worst.score,
    })),
};

export const RANK_MATRIX = scoresView(RANKING, TEXTS.scores, ({ results }) => results);
