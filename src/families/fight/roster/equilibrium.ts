// How often a player who wants to win would pick each contestant, if the other player knew.
import { solve } from "yalps";
import { Stream } from "../../../core/random/streams";
import { NORMAL_975 } from "../../../core/stats/swings";
import type { TaskKind } from "../../../runtime/workers/protocol";
import type { Score } from "./league";

type Payoffs = readonly (readonly number[])[];

const MOST_PIVOTS = 100_000;

/**
 * The mix of rows whose worst score against any column is highest. It is found as the other player's problem in the
 * game with the sides changed, whose first corner is feasible: the most of x for which no column gains more than 1.
 */
export function equilibriumOf(payoffs: Payoffs): number[] {
  const keys = payoffs.map((row) => row.join());
  const variables = new Map(
    payoffs.map((row, index) => [
      keys[index],
      new Map([[-1, 1], ...row.map((score, column) => [column, 2 - score] as const)]),
    ]),
  );
  const constraints = new Map((payoffs[0] ?? []).map((_, column) => [column, { max: 1 }]));
  const solution = solve(
    { direction: "maximize", objective: -1, constraints, variables },
    { maxPivots: MOST_PIVOTS, precision: 1e-11 },
  );
  if (solution.status !== "optimal") throw new Error(`the equilibrium's programme is ${solution.status}`);
  const weights = new Map(solution.variables);
  const total = solution.variables.reduce((sum, [, weight]) => sum + weight, 0);
  // Rows that are alike share what any of them would get.
  return keys.map((key) => (weights.get(key) ?? 0) / total / keys.filter((other) => other === key).length);
}

export interface ScoreMatrix {
  readonly scores: readonly (readonly Score[])[];
  /** Each side picks from the same list, so a cell is what its mirror image leaves of 1. */
  readonly isClosed: boolean;
}

export interface PickRate {
  readonly share: number;
  readonly error: number;
}

const REDRAWS = 20;

function redrawn({ scores, isClosed }: ScoreMatrix, noise: Stream): Payoffs {
  return scores.map((line, row) =>
    line.map(({ score, error }, column) => {
      const isMirrored = isClosed && column < row;
      const cell = isMirrored ? column * line.length + row : row * line.length + column;
      return score + ((isMirrored ? -1 : 1) * noise.normal(2 * cell) * error) / NORMAL_975;
    }),
  );
}

/** The error is how far a share moves when the scores are drawn again within theirs. Among near equals that is far. */
export const PICK_RATES: TaskKind<ScoreMatrix, readonly PickRate[]> = {
  name: "pick rates",
  *run(game) {
    const shares = equilibriumOf(game.scores.map((line) => line.map(({ score }) => score)));
    const [noise, errors] = [new Stream("", "scores"), shares.map(() => 0)];
    const redraws = game.scores.flat().some(({ error }) => error > 0) ? REDRAWS : 0;
    for (let redraw = 0; redraw < redraws; redraw++) {
      yield redraw / redraws;
      noise.startRun(redraw);
      equilibriumOf(redrawn(game, noise)).forEach((share, row) => {
        errors[row] = Math.max(errors[row] ?? 0, Math.abs(share - (shares[row] ?? 0)));
      });
    }
    return shares.map((share, row) => ({ share, error: errors[row] ?? 0 }));
  },
};
