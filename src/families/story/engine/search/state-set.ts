import { drawAt } from "../../../../core/random/streams";
import { clamp } from "../../../../core/tolerance";
import { variablesIn, type Mask } from "../expression";
import { itemAt } from "../script";
import type { Bounds } from "./counters";

const NO_STATE = -1;
const bits = new Int32Array(2);
const asFloat = new Float64Array(bits.buffer);

/** Numbers the distinct (node, variables) states. Each keeps only the variables that are relevant at its node. */
export class StateSet {
  readonly nodes: number[] = [];
  /** Every state's values, end to end. */
  private readonly kept: number[] = [];
  private readonly offsets: number[] = [];
  private readonly latestByHash = new Map<number, number>();
  private readonly earlierWithHash: number[] = [];
  private readonly lists = new Map<Mask, number[]>();
  private readonly listByNode: (number[] | undefined)[];

  constructor(
    private readonly relevant: readonly Mask[],
    private readonly bounds: readonly Bounds[],
  ) {
    this.listByNode = relevant.map(() => undefined);
  }

  get valueCount(): number {
    return this.kept.length;
  }

  /** The state's number, which is the highest if it is new. */
  add(node: number, values: Float64Array): number {
    const { kept } = this;
    const offset = kept.length;
    let hash = node;
    for (const variable of this.variablesAt(node)) {
      const { floor, ceiling } = this.bounds[variable] as Bounds;
      kept.push((asFloat[0] = clamp(values[variable] ?? 0, floor, ceiling)));
      hash = drawAt(hash ^ (bits[1] ?? 0), bits[0] ?? 0, 1);
    }
    const latest = this.latestByHash.get(hash) ?? NO_STATE;
    for (let state = latest; state !== NO_STATE; state = this.earlierWithHash[state] ?? 0) {
      if (this.nodes[state] !== node || !this.matchesTail(state, offset)) continue;
      while (kept.length > offset) kept.pop();
      return state;
    }
    this.latestByHash.set(hash, this.nodes.length);
    this.earlierWithHash.push(latest);
    this.offsets.push(offset);
    return this.nodes.push(node) - 1;
  }

  /** Leaves the variables that are not relevant as they were. */
  load(state: number, values: Float64Array): void {
    let at = this.offsets[state] ?? 0;
    for (const variable of this.variablesAt(itemAt(this.nodes, state))) values[variable] = this.kept[at++] ?? 0;
  }

  private matchesTail(state: number, tail: number): boolean {
    const { kept } = this;
    const shift = (this.offsets[state] ?? 0) - tail;
    for (let at = tail; at < kept.length; at++) if (kept[at] !== kept[at + shift]) return false;
    return true;
  }

  private variablesAt(node: number): number[] {
    return (this.listByNode[node] ??= this.listOf(itemAt(this.relevant, node)));
  }

  private listOf(mask: Mask): number[] {
    const list = this.lists.get(mask) ?? variablesIn(mask);
    this.lists.set(mask, list);
    return list;
  }
}
