import type { TeamResult } from "./report";

/** `cells[a][b]` is how `a` fares against `b`. */
export interface Matrix {
  readonly names: readonly string[];
  /** Of the columns. Without `versus` they are the rows. */
  readonly opponents: readonly string[];
  readonly cells: readonly (readonly TeamResult[])[];
}

/** Whether `a` wins more often than `b` does, by more than the error of the two rates. */
function beats({ cells }: Matrix, a: number, b: number): boolean {
  const [one, other] = [cells[a]?.[b], cells[b]?.[a]];
  return !!one && !!other && one.win_rate - one.win_err > other.win_rate + other.win_err;
}

/** Only where the columns are the rows can a matrix have cycles. */
export function isSquare({ names, opponents }: Matrix): boolean {
  return names.length === opponents.length && names.every((name, index) => name === opponents[index]);
}

/** Every A that beats a B that beats a C that beats A, each once, starting from its first member. */
export function counterCycles(matrix: Matrix): [string, string, string][] {
  const all = isSquare(matrix) ? matrix.names.map((name, index) => ({ name, index })) : [];
  return all.flatMap((a) => {
    const later = all.slice(a.index + 1);
    const closers = later.filter((c) => beats(matrix, c.index, a.index));
    return later
      .filter((b) => beats(matrix, a.index, b.index))
      .flatMap((b) =>
        closers
          .filter((c) => beats(matrix, b.index, c.index))
          .map((c): [string, string, string] => [a.name, b.name, c.name]),
      );
  });
}
