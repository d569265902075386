/** When more than one weight in so many changes, redoing every sum is quicker than following each up the tree. */
const LEAVES_A_PATH = 10;

/** Weights that can be changed and drawn from in logarithmic time. A sum is redone from its halves, so none drifts. */
export class SumTree {
  /** After changing some of these, call `mend`. */
  readonly leaves: Float64Array;
  private readonly nodes: Float64Array;
  private readonly firstLeaf: number;

  constructor(size: number) {
    this.firstLeaf = 2 << (31 - Math.clz32(Math.max(1, size - 1)));
    this.nodes = new Float64Array(2 * this.firstLeaf);
    this.leaves = this.nodes.subarray(this.firstLeaf, this.firstLeaf + size);
  }

  get total(): number {
    return this.nodes[1] ?? 0;
  }

  /** The first `count` of `changed` are the leaves that changed. */
  mend(changed: Int32Array, count: number): void {
    const { nodes, firstLeaf } = this;
    if (count * LEAVES_A_PATH > this.leaves.length) return this.mendAll();
    for (let index = 0; index < count; index++) {
      let node = firstLeaf + (changed[index] ?? 0);
      for (let sum = nodes[node] ?? 0; node > 1; nodes[(node >>= 1)] = sum) sum += nodes[node ^ 1] ?? 0;
    }
  }

  copyFrom(other: SumTree): void {
    this.nodes.set(other.nodes);
  }

  /** The index whose stretch of the total holds `point`. Whatever the rounding, its weight is above 0. */
  find(point: number): number {
    const { nodes, firstLeaf } = this;
    let node = 1;
    for (let rest = point; node < firstLeaf;) {
      const left = nodes[(node *= 2)] ?? 0;
      // Arithmetic instead of a branch, which a random point would mispredict half the time.
      const goesRight = +(rest >= left) & +((nodes[node + 1] ?? 0) > 0);
      rest -= goesRight * left;
      node += goesRight;
    }
    return node - firstLeaf;
  }

  private mendAll(): void {
    const { nodes } = this;
    for (let first = this.firstLeaf >> 1, count = this.leaves.length; first > 0; first >>= 1) {
      count = (count + 1) >> 1;
      for (let node = first; node < first + count; node++)
        nodes[node] = (nodes[2 * node] ?? 0) + (nodes[2 * node + 1] ?? 0);
    }
  }
}
