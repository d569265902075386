// Logistic regression of who wins on the logarithms of stats: Bradley and Terry's model, with power as the strength.
import { Matrix, SingularValueDecomposition, solve } from "ml-matrix";
import { sumOf } from "../../../../core/stats/sum";
import { estimateOf } from "../../../../core/stats/summary";
import type { Work } from "../../../../core/work";
import type { TaskKind } from "../../../../runtime/workers/protocol";

export interface Duel {
  readonly a: number;
  readonly b: number;
  /** Of `a`. */
  readonly score: number;
}

/** By contestant, the logarithm of each stat. */
export type Features = readonly (readonly number[])[];

/** A sweep is taken for one loss in a thousand, so that a roster without luck still has a steepest fit. */
const LEAST_SHARE = 0.001;
const RIDGE = 1e-9;
const MOST_ITERATIONS = 50;
const SETTLED = 1e-9;
/** Stats whose logarithms are this nearly a sum of each other's cannot be told apart. */
const LEAST_INDEPENDENCE = 1e-3;

export const logistic = (lead: number): number => 1 / (1 + Math.exp(-lead));
export const dot = (one: readonly number[], other: readonly number[]): number =>
  one.reduce((sum, value, index) => sum + value * (other[index] ?? 0), 0);

function leadsOf(features: Features, { a, b }: Duel): number[] {
  return (features[a] ?? []).map((value, index) => value - (features[b]?.[index] ?? 0));
}

/** By Newton's method. The slopes are in log odds for each unit of a feature. */
export function slopesOf(features: Features, duels: readonly Duel[]): number[] {
  const leads = new Matrix(duels.map((duel) => leadsOf(features, duel)));
  const scores = duels.map(({ score }) => LEAST_SHARE + (1 - 2 * LEAST_SHARE) * score);
  const [across, ridge] = [leads.transpose(), Matrix.eye(leads.columns).mul(RIDGE)];
  const slopes = Matrix.zeros(leads.columns, 1);
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    const chances = leads.mmul(slopes).to1DArray().map(logistic);
    const curvature = across.mmul(leads.clone().mulColumnVector(chances.map((chance) => chance * (1 - chance))));
    const gradient = across.mmul(Matrix.columnVector(chances.map((chance, index) => (scores[index] ?? 0) - chance)));
    const move = solve(curvature.add(ridge), gradient);
    slopes.add(move);
    if (move.norm("frobenius") <= SETTLED * (1 + slopes.norm("frobenius"))) break;
  }
  return slopes.to1DArray();
}

/** Whether each feature varies in a way that the others do not. */
export function areIndependent(features: Features): boolean {
  const centred = new Matrix(features.map((line) => [...line])).center("column");
  if (centred.rows <= centred.columns) return false;
  const scaled = centred.divRowVector(centred.standardDeviation("column").map((spread) => spread || 1));
  const { diagonal } = new SingularValueDecomposition(scaled, {
    computeLeftSingularVectors: false,
    computeRightSingularVectors: false,
  });
  return Math.min(...diagonal) > LEAST_INDEPENDENCE * Math.sqrt(centred.rows);
}

export interface PowerFit {
  /** They sum to 1. */
  readonly weights: readonly number[];
  /** NaN where there are too few contestants to tell. */
  readonly errors: readonly number[];
  /** The odds of winning are the ratio of powers raised to this. */
  readonly steepness: number;
  /** For each duel, the score that a fit without it predicts. */
  readonly heldOut: readonly number[];
}

const FOLDS = 10;
const MOST_GROUPS = 20;

const weightsOf = (slopes: readonly number[]): number[] => slopes.map((slope) => slope / sumOf(slopes));

/** By the jackknife over contestants, since a pair's misfit is mostly that of one of the two, and so shared with others. */
function* errorsOf(features: Features, duels: readonly Duel[], width: number): Work<number[]> {
  const [groups, fits] = [Math.min(MOST_GROUPS, features.length), [] as number[][]];
  if (features.length < width + 2) return Array.from({ length: width }, () => (width === 1 ? 0 : NaN));
  for (let group = 0; group < groups; group++) {
    const rest = duels.filter(({ a, b }) => a % groups !== group && b % groups !== group);
    if (rest.length > 0) fits.push(weightsOf(slopesOf(features, rest)));
    yield (1 + group / groups) / 2;
  }
  // The spread of such fits is that of the weight itself, shrunk by the share of the data that they have in common.
  return Array.from(
    { length: width },
    (_, index) => (fits.length - 1) * estimateOf(Float64Array.from(fits, (fit) => fit[index] ?? NaN)).error,
  );
}

export const POWER_FIT: TaskKind<{ readonly features: Features; readonly duels: readonly Duel[] }, PowerFit> = {
  name: "power fit",
  *run({ features, duels }) {
    const [slopes, folds, heldOut] = [slopesOf(features, duels), Math.min(FOLDS, duels.length), duels.map(() => 0.5)];
    for (let fold = 0; fold < folds && folds > 1; fold++) {
      const without = slopesOf(
        features,
        duels.filter((_, index) => index % folds !== fold),
      );
      for (let index = fold; index < duels.length; index += folds) {
        heldOut[index] = logistic(dot(without, leadsOf(features, duels[index] as Duel)));
      }
      yield fold / folds / 2;
    }
    return {
      weights: weightsOf(slopes),
      errors: yield* errorsOf(features, duels, slopes.length),
      steepness: sumOf(slopes),
      heldOut,
    };
  },
};
