import { isPoint, momentsOf, type Piece } from "./pieces";

/** Damage on evenly spaced values: `chances[i]` is the chance of `origin + i * unit`. */
export interface Lattice {
  readonly origin: number;
  readonly unit: number;
  readonly chances: Float64Array;
}

/** How far a value may lie from its place, as a share of the largest: the rounding error of a hit's calculation. */
const ROUNDING_ERROR = 1e-14;

/** The least whole number whose product with `ratio` is whole, by continued fractions. It may pass `most`. */
function denominatorOf(ratio: number, tolerance: number, most: number): number {
  let [earlier, denominator, rest] = [0, 1, ratio % 1];
  const isWhole = (product: number): boolean => Math.abs(product - Math.round(product)) <= tolerance * denominator;
  while (denominator <= most && !isWhole(ratio * denominator)) {
    [earlier, denominator] = [denominator, Math.floor(1 / rest) * denominator + earlier];
    rest = (1 / rest) % 1;
  }
  return denominator;
}

/** The coarsest lattice that holds every value, if there is one of at most `mostCells` steps. */
export function exactLattice(pieces: readonly Piece[], mostCells: number): Lattice | undefined {
  if (!pieces.every(isPoint)) return undefined;
  const { least, most } = momentsOf(pieces);
  const range = most - least;
  if (range === 0) return { origin: least, unit: least, chances: Float64Array.of(1) };
  let cells = 1;
  for (const { low } of pieces) {
    cells *= denominatorOf((cells * (low - least)) / range, (cells * ROUNDING_ERROR * most) / range, mostCells / cells);
    if (!(cells <= mostCells)) return undefined;
  }
  const chances = new Float64Array(cells + 1);
  for (const { low, chance } of pieces) {
    const cell = Math.round((cells * (low - least)) / range);
    chances[cell] = (chances[cell] ?? 0) + chance;
  }
  return { origin: least, unit: range / cells, chances };
}

/** Each value is shared between its two neighbours on the lattice, so that the mean stays as it is. */
export function binnedLattice(pieces: readonly Piece[], cells: number): Lattice {
  const { least, most } = momentsOf(pieces);
  const unit = (most - least) / cells;
  const chances = new Float64Array(cells + 1);
  const share = (place: number, chance: number): void => {
    const cell = Math.min(Math.floor(place), cells - 1);
    chances[cell] = (chances[cell] ?? 0) + chance * (cell + 1 - place);
    chances[cell + 1] = (chances[cell + 1] ?? 0) + chance * (place - cell);
  };
  // Whole cells inside a piece are alike, so only the changes of their density are noted.
  const densitySteps = new Float64Array(cells + 1);
  for (const { low, high, chance } of pieces) {
    const [from, to] = [(low - least) / unit, Math.min((high - least) / unit, cells)];
    const [firstEdge, lastEdge, density] = [Math.floor(from) + 1, Math.floor(to), chance / (to - from)];
    if (firstEdge > lastEdge) share((from + to) / 2, chance);
    else {
      share((from + firstEdge) / 2, density * (firstEdge - from));
      share((lastEdge + to) / 2, density * (to - lastEdge));
      if (firstEdge === lastEdge) continue;
      densitySteps[firstEdge] = (densitySteps[firstEdge] ?? 0) + density;
      densitySteps[lastEdge] = (densitySteps[lastEdge] ?? 0) - density;
    }
  }
  for (let cell = 0, density = 0; cell < cells; cell++) share(cell + 0.5, (density += densitySteps[cell] ?? 0));
  const total = chances.reduce((sum, chance) => sum + chance, 0);
  return { origin: least, unit, chances: chances.map((chance) => chance / total) };
}
