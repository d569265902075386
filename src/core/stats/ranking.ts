const VALUES_A_BUCKET = 32;

export function leastOf(values: Float64Array): number {
  let least = Infinity;
  for (let index = 0; index < values.length; index++) if ((values[index] ?? 0) < least) least = values[index] ?? 0;
  return least;
}

export function mostOf(values: Float64Array): number {
  let most = -Infinity;
  for (let index = 0; index < values.length; index++) if ((values[index] ?? 0) > most) most = values[index] ?? 0;
  return most;
}

/** Counts the values by bucket. Those past the last bucket fall into it. */
export function countInto(counts: Int32Array, values: Float64Array, min: number, scale: number): void {
  const last = counts.length - 1;
  for (let index = 0; index < values.length; index++) {
    const bucket = Math.min(last, (((values[index] ?? 0) - min) * scale) | 0);
    counts[bucket] = (counts[bucket] ?? 0) + 1;
  }
}

function accumulate(counts: Int32Array): void {
  for (let bucket = 1; bucket < counts.length; bucket++)
    counts[bucket] = (counts[bucket] ?? 0) + (counts[bucket - 1] ?? 0);
}

/** `ends` is left holding where each bucket starts. */
function dealInto(dealt: Float64Array, ends: Int32Array, values: Float64Array, min: number, scale: number): void {
  for (let index = 0; index < values.length; index++) {
    const value = values[index] ?? 0;
    const bucket = ((value - min) * scale) | 0;
    dealt[(ends[bucket] = (ends[bucket] ?? 0) - 1)] = value;
  }
}

/** Finds the nth smallest of some finite values. They are dealt into buckets by size, and only that bucket is sorted. */
export class Ranking {
  readonly min: number;
  readonly max: number;
  private readonly dealt: Float64Array;
  /** Where each bucket starts in `dealt`. One more entry closes the last. */
  private readonly starts: Int32Array;
  private readonly sorted = new Set<number>();

  constructor(values: Float64Array) {
    [this.min, this.max] = [leastOf(values), mostOf(values)];
    const buckets = Math.ceil(values.length / VALUES_A_BUCKET);
    const spread = (buckets - 1) / (this.max - this.min);
    const scale = Number.isFinite(spread) ? spread : 0;
    [this.dealt, this.starts] = [new Float64Array(values.length), new Int32Array(buckets + 1)];
    countInto(this.starts, values, this.min, scale);
    accumulate(this.starts);
    dealInto(this.dealt, this.starts, values, this.min, scale);
  }

  /** From 0. Past the last value it is `Infinity`. */
  at(rank: number): number {
    const { dealt, starts, sorted } = this;
    if (rank >= dealt.length) return Infinity;
    let next = 1;
    while ((starts[next] ?? Infinity) <= rank) next++;
    if (!sorted.has(next)) dealt.subarray(starts[next - 1], starts[next]).sort();
    sorted.add(next);
    return dealt[rank] ?? NaN;
  }
}
