// The formula for power that best predicts who wins, and how well it and the game's own do.
import { formatEstimate } from "../../../../core/format";
import type { Phrase } from "../../../../core/messages/phrase";
import { sumOf } from "../../../../core/stats/sum";
import { nearlyEqual } from "../../../../core/tolerance";
import type { Simulation } from "../../../../runtime/family/family";
import { partOfRun } from "../../../../runtime/tuning/each";
import type { Running } from "../../../../runtime/workers/pool";
import { isAmongHeaders, readerWith, settingsAmong, VERSUS, VERSUS_BOX, withColumnsTaken } from "../../line-up";
import { nameOfStat } from "../edits";
import { requireAffordable, underLuck } from "../effort";
import { League, type Score } from "../league";
import { noAnswer, phrase } from "../problems";
import { FIELDS, withScales, type ScaledModel } from "../stats";
import { dot, logistic, POWER_FIT, slopesOf, type Duel, type PowerFit } from "./fit";
import { featuresOf, formulaOf, gamePowerOf, POWER, POWER_HEADERS, sheetFormulaOf, termsOf, type Term } from "./terms";

type PlayedDuel = Duel & Score;

/** A pair as the side with the higher power sees it. */
interface Matchup extends Score {
  readonly stronger: string;
  readonly weaker: string;
  readonly ratio: number;
  readonly predicted: number;
}

export interface Band {
  readonly from: number;
  readonly to: number;
  readonly pairs: number;
  /** Means over its pairs. */
  readonly score: number;
  readonly predicted: number;
}

/** How well one measure of power tells who wins. */
export interface Prediction {
  /** Of the pairs that have a clear winner, the share in which that is the one predicted. NaN if there are none. */
  readonly accuracy: number;
  /** The mean distance between a pair's score and the one predicted. */
  readonly miss: number;
  readonly bands: readonly Band[];
  /** The weaker side clearly wins. The worst first. */
  readonly upsets: readonly Matchup[];
}

export interface Power {
  readonly weights: readonly { readonly field: string; readonly weight: number; readonly error: number }[];
  /** Missing where it could not be trusted, and `withheld` then says why. */
  readonly formula?: string;
  readonly sheetFormula?: string;
  readonly withheld?: Phrase;
  /** Usual stats with which the weights were mostly noise. */
  readonly leftOut: readonly string[];
  /** Why the game's own column was not judged. */
  readonly gameDoubt?: Phrase;
  readonly steepness: number;
  readonly fitted: Prediction;
  readonly game: (Prediction & { readonly column: string }) | undefined;
  readonly pairs: number;
  readonly runs: number;
}

/** A fit of a few weights gains little from more opponents than this. */
const MOST_OPPONENTS = 40;
const FIGHTS_EACH = 8000;
const RUNS_A_PAIR = { least: 200, most: 2000 };
const SHARE_OF_FIGHTS = 0.9;
const RATIOS = [1, 1.02, 1.05, 1.1, 1.2, 1.5, 2, Infinity];

const meanOf = (values: readonly number[]): number => sumOf(values) / values.length;

function bandsOf(matchups: readonly Matchup[]): Band[] {
  return RATIOS.slice(1).flatMap((to, index) => {
    const from = RATIOS[index] ?? 1;
    const within = matchups.filter(({ ratio }) => ratio >= from && ratio < to);
    const [score, predicted] = [meanOf(within.map((each) => each.score)), meanOf(within.map((each) => each.predicted))];
    return within.length > 0 ? { from, to, pairs: within.length, score, predicted } : [];
  });
}

/** `strengths` are the logarithms of the powers. `judged` are the predictions that accuracy is of. */
function predictionOf(
  league: League,
  duels: readonly PlayedDuel[],
  strengths: readonly number[],
  steepness: number,
  judged?: readonly number[],
): Prediction {
  const leads = duels.map(({ a, b }) => (strengths[a] ?? 0) - (strengths[b] ?? 0));
  const matchups = duels.map(({ a, b, score, error }, index): Matchup => {
    const lead = leads[index] ?? 0;
    const [stronger = "", weaker = ""] = (lead >= 0 ? [a, b] : [b, a]).map((team) => league.nameOf(team));
    const size = Math.abs(lead);
    return {
      stronger,
      weaker,
      error,
      score: lead >= 0 ? score : 1 - score,
      ratio: Math.exp(size),
      predicted: logistic(steepness * size),
    };
  });
  const calls = duels.flatMap(({ score, error }, index) => {
    const called = judged ? (judged[index] ?? 0) - 0.5 : (leads[index] ?? 0);
    return Math.abs(score - 0.5) > error ? (1 + Math.sign(called) * Math.sign(score - 0.5)) / 2 : [];
  });
  return {
    accuracy: meanOf(calls),
    miss: meanOf(
      duels.map(({ score }, index) => Math.abs(score - (judged?.[index] ?? logistic(steepness * (leads[index] ?? 0))))),
    ),
    bands: bandsOf(matchups),
    upsets: matchups
      .filter(({ score, error, ratio }) => score + error < 0.5 && !nearlyEqual(ratio, 1))
      .sort((a, b) => b.predicted - b.score - (a.predicted - a.score)),
  };
}

function ofGame(league: League, duels: readonly PlayedDuel[], term: Term): Power["game"] {
  const features = featuresOf([term]);
  const [steepness = 0] = slopesOf(features, duels);
  return { ...predictionOf(league, duels, features.flat(), steepness), column: nameOfStat(term.stat) };
}

/** A formula is given only while the errors of its weights, taken together, are below this share of the weights. */
const MOST_NOISE = 0.5;
const FEWEST_KEPT = 2;

const isNoisy = ({ weights, errors }: PowerFit): boolean => Math.hypot(...errors) > MOST_NOISE * Math.hypot(...weights);
const namesOf = (terms: readonly Term[]): string[] => terms.map(({ stat }) => nameOfStat(stat));

function reasonToWithhold(terms: readonly Term[], fit: PowerFit, { accuracy }: Prediction): Phrase | undefined {
  if (fit.errors.some(Number.isNaN))
    return phrase("formulaUntested", { count: terms.length, needed: terms.length + 2 });
  if (!isNoisy(fit)) return accuracy > 0.5 ? undefined : phrase("formulaTellsNothing");
  return phrase("formulaIsNoise", noisiestOf(terms, fit));
}

function noisiestOf(terms: readonly Term[], { weights, errors }: PowerFit): { field: string; weight: string } {
  const at = errors.indexOf(Math.max(...errors));
  return {
    field: namesOf(terms)[at] ?? "",
    weight: formatEstimate({ mean: weights[at] ?? 0, error: errors[at] ?? 0 }),
  };
}

function slightestOf(terms: readonly Term[], { weights }: PowerFit): number {
  const reaches = terms.map((term, at) => {
    const logs = featuresOf([term]).flat();
    return Math.abs(weights[at] ?? 0) * (Math.max(...logs) - Math.min(...logs));
  });
  return reaches.indexOf(Math.min(...reaches));
}

/**
 * The weights sum to 1, so one that the roster hardly settles unsettles all. With `mayDrop`, terms go until the rest are
 * settled, beginning with those that change the power least.
 */
async function settledFit(
  all: readonly Term[],
  duels: readonly Duel[],
  mayDrop: boolean,
  { pool, signal }: Running,
): Promise<{ terms: readonly Term[]; fit: PowerFit }> {
  for (let terms = all; ;) {
    const fit = await pool.run(POWER_FIT, { features: featuresOf(terms), duels }, { signal });
    if (!mayDrop || !isNoisy(fit) || terms.length <= FEWEST_KEPT) return { terms, fit };
    terms = terms.toSpliced(slightestOf(terms, fit), 1);
  }
}

async function findPower(model: ScaledModel, running: Running): Promise<Power> {
  const league = await League.of(model, running);
  const [all, gamePower, pairings] = [termsOf(league), gamePowerOf(league), league.sample(MOST_OPPONENTS)];
  const runs = league.runsAPair(FIGHTS_EACH, RUNS_A_PAIR.least, RUNS_A_PAIR.most);
  requireAffordable(pairings.length, runs, league.stepsAFight);
  const results = await league.play(underLuck(model, ""), pairings, runs, partOfRun(running, 0, SHARE_OF_FIGHTS));
  const duels = pairings.map(([a, b]) => ({ a, b, score: 0.5, error: 0, ...results.between(a, b) }));
  const { terms, fit } = await settledFit(all, duels, !settingsAmong(model, [FIELDS]).text(FIELDS), running);
  const { weights, errors, steepness, heldOut } = fit;
  // Even the sign of a noisy fit may be noise.
  if (!(steepness > 0))
    throw isNoisy(fit)
      ? noAnswer("formulaIsNoise", noisiestOf(terms, fit))
      : noAnswer("noPowerFormula", { fields: namesOf(terms) });
  const strengths = featuresOf(terms).map((line) => dot(line, weights));
  const fitted = predictionOf(league, duels, strengths, steepness, heldOut);
  const withheld = reasonToWithhold(terms, fit, fitted);
  return {
    weights: namesOf(terms).map((field, at) => ({ field, weight: weights[at] ?? 0, error: errors[at] ?? NaN })),
    ...(withheld
      ? { withheld }
      : { formula: formulaOf(terms, weights), sheetFormula: sheetFormulaOf(league, terms, weights) }),
    leftOut: namesOf(all.filter((term) => !terms.includes(term))),
    steepness,
    fitted,
    game: gamePower.term && ofGame(league, duels, gamePower.term),
    gameDoubt: gamePower.doubt,
    pairs: duels.length,
    runs: results.isCertain ? 1 : runs,
  };
}

const POWER_SETTINGS = [FIELDS, POWER, VERSUS];

export const FITTING: Simulation<ScaledModel, Power> = {
  reader: withScales(withColumnsTaken(readerWith(POWER_SETTINGS), (header) => isAmongHeaders(header, POWER_HEADERS))),
  boxes: [{ field: FIELDS, isOfControls: true }, { field: POWER, isOfControls: true }, VERSUS_BOX],
  run: findPower,
  runsOf: ({ runs }) => runs,
  doubtsOf: ({ withheld, leftOut, gameDoubt }) =>
    [withheld, leftOut.length > 0 && phrase("termsLeftOut", { fields: leftOut }), gameDoubt].filter((doubt) => !!doubt),
};
