const VALUES_A_BUCKET = 32;

/** Finds the nth smallest of some finite values. They are dealt into buckets by size, and only that bucket is sorted. */
export class Ranking {
  readonly min: number;
  readonly max: number;
  private readonly dealt: Float64Array;
  /** Where each bucket starts in `dealt`. One more entry closes the last. */
  private readonly starts: Int32Array;

  constructor(values: Float64Array) {
    const { length } = values;
    let min = Infinity;
    let max = -Infinity;
    for (let index = 0; index < length; index++) {
      const value = values[index] ?? 0;
      if (value < min) min = value;
      if (value > max) max = value;
    }
    const buckets = Math.ceil(length / VALUES_A_BUCKET);
    const spread = (buckets - 1) / (max - min);
    const scale = Number.isFinite(spread) ? spread : 0;
    const starts = new Int32Array(buckets + 1);
    for (let index = 0; index < length; index++) {
      const bucket = (((values[index] ?? 0) - min) * scale) | 0;
      starts[bucket] = (starts[bucket] ?? 0) + 1;
    }
    for (let bucket = 1; bucket <= buckets; bucket++)
      starts[bucket] = (starts[bucket] ?? 0) + (starts[bucket - 1] ?? 0);
    const dealt = new Float64Array(length);
    for (let index = 0; index < length; index++) {
      const value = values[index] ?? 0;
      const bucket = ((value - min) * scale) | 0;
      dealt[(starts[bucket] = (starts[bucket] ?? 0) - 1)] = value;
    }
    [this.min, this.max, this.dealt, this.starts] = [min, max, dealt, starts];
  }

  /** From 0. Past the last value it is `Infinity`. */
  at(rank: number): number {
    const { dealt, starts } = this;
    if (rank >= dealt.length) return Infinity;
    let next = 1;
    while ((starts[next] ?? Infinity) <= rank) next++;
    dealt.subarray(starts[next - 1], starts[next]).sort();
    return dealt[rank] ?? NaN;
  }
}
