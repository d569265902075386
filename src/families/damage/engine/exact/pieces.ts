import type { Attack, Blow } from "../attack";
import { rounded, ROUNDING_SHIFT } from "../rounding";
import { nearlyEqual } from "../../../../core/tolerance";

/** Damage that is uniform from `low` to `high`. If they are equal it is a single value. */
export interface Piece {
  readonly low: number;
  readonly high: number;
  readonly chance: number;
}

/** A rounded spread over more whole numbers than this is taken as continuous. */
const MOST_WHOLE_VALUES = 50_000;

export function pointAt(value: number, chance: number): Piece {
  return { low: value, high: value, chance };
}

export function isPoint({ low, high }: Piece): boolean {
  return low === high;
}

export function chanceOfAll(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { chance }) => sum + chance, 0);
}

export function normalised(pieces: readonly Piece[]): Piece[] {
  const total = chanceOfAll(pieces);
  return pieces.map((piece) => ({ ...piece, chance: piece.chance / total }));
}

function flooredPoints({ low, high, chance }: Piece): Piece[] {
  const points: Piece[] = [];
  for (let value = rounded(low, "floor"); value < rounded(high, "ceil"); value++) {
    points.push(pointAt(value, (chance * (Math.min(value + 1, high) - Math.max(value, low))) / (high - low)));
  }
  return points;
}

function withEqualPointsJoined(pieces: readonly Piece[]): Piece[] {
  const points = new Map<number, number>();
  for (const { low, chance } of pieces.filter(isPoint)) points.set(low, (points.get(low) ?? 0) + chance);
  return [
    ...pieces.filter((piece) => !isPoint(piece)),
    ...[...points].map(([value, chance]) => pointAt(value, chance)),
  ];
}

/** The damage of some blows, after spread and rounding. */
export function piecesOf(blows: readonly Blow[], { spread, rounding }: Attack): Piece[] {
  const wholeValues = blows.reduce((sum, { scaled }) => sum + 2 * spread * scaled, 0);
  const pieces = blows.flatMap(({ scaled, fixed, chance }) => {
    const [low, high] = [scaled * (1 - spread) + fixed, scaled * (1 + spread) + fixed];
    if (nearlyEqual(low, high)) return pointAt(rounded(scaled + fixed, rounding), chance);
    if (rounding === "none") return { low, high, chance };
    const shift = ROUNDING_SHIFT[rounding];
    if (wholeValues <= MOST_WHOLE_VALUES) return flooredPoints({ low: low + shift, high: high + shift, chance });
    return { low: Math.max(0, low + shift - 0.5), high: Math.max(0, high + shift - 0.5), chance };
  });
  return withEqualPointsJoined(pieces.filter(({ chance }) => chance > 0));
}

export function harmful(pieces: readonly Piece[]): Piece[] {
  return pieces.filter(({ high }) => high > 0);
}

/** The parts that deal less than `limit`. */
export function below(pieces: readonly Piece[], limit: number): Piece[] {
  return pieces
    .filter(({ low }) => low < limit)
    .map(({ low, high, chance }) =>
      high <= limit ? { low, high, chance } : { low, high: limit, chance: (chance * (limit - low)) / (high - low) },
    );
}

export interface Moments {
  readonly least: number;
  readonly most: number;
  readonly mean: number;
  readonly variance: number;
}

/** Of pieces whose chances sum to 1. */
export function momentsOf(pieces: readonly Piece[]): Moments {
  let [least, most, mean, variance] = [Infinity, 0, 0, 0];
  for (const { low, high, chance } of pieces) {
    least = Math.min(least, low);
    most = Math.max(most, high);
    mean += (chance * (low + high)) / 2;
  }
  for (const { low, high, chance } of pieces) {
    variance += chance * (((low + high) / 2 - mean) ** 2 + (high - low) ** 2 / 12);
  }
  return { least, most, mean, variance };
}

/** The logarithm of 1e17. */
const TAIL_EXPONENT = 39.2;

/** Where a sum of `hits` hits lies, but for a chance of 1e-17 on each side, by Bernstein's inequality. */
export function reachOf({ least, most, mean, variance }: Moments, hits: number): [low: number, high: number] {
  const margin = (farthest: number): number => {
    const lumps = (TAIL_EXPONENT * farthest) / 3;
    return lumps + Math.sqrt(lumps * lumps + 2 * TAIL_EXPONENT * hits * variance);
  };
  return [
    Math.max(hits * least, hits * mean - margin(mean - least)),
    Math.min(hits * most, hits * mean + margin(most - mean)),
  ];
}
