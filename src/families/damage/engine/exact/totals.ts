import type { Piece } from "./pieces";

/** A total that is less likely than this is not followed further. */
const NEGLIGIBLE = 1e-20;

/** Totals this close, as a share of the largest that matters, are one total reached by adding in another order. */
const SAME_TOTAL = 2 ** -42;

interface Total {
  readonly value: number;
  chance: number;
}

/** Every different sum of damage below a limit, with its chance. */
export class Totals {
  private readonly byKey = new Map<number, Total>();

  constructor(private readonly limit: number) {}

  get size(): number {
    return this.byKey.size;
  }

  [Symbol.iterator](): Iterator<Readonly<Total>> {
    return this.byKey.values();
  }

  add(value: number, chance: number): this {
    if (value >= this.limit || chance < NEGLIGIBLE) return this;
    const key = Math.round(value / this.limit / SAME_TOTAL);
    const known = this.byKey.get(key);
    if (known) known.chance += chance;
    else this.byKey.set(key, { value, chance });
    return this;
  }

  /** Adds what `before` becomes after one more hit, which deals one of `points`. */
  addHit(before: Totals, points: readonly Piece[], weight = 1): this {
    for (const { value, chance } of before) {
      for (const point of points) this.add(value + point.low, weight * chance * point.chance);
    }
    return this;
  }
}
