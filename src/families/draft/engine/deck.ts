import { DRAW_RANGE } from "../../../core/random/streams";
import { MOST_SLOTS } from "./fields";
import type { Holdings } from "./holdings";
import type { Draft } from "./model";
import { SumTree } from "./sum-tree";
import type { Weights } from "./weights";

export const NOTHING = -1;

const DRAW_WIDTH = 1 / DRAW_RANGE;

/** The items that can be drawn, by weight. Those on the build and off it are kept apart, as some rules favour one. */
export class Deck {
  /** Multiplies the weights on the build. */
  lean = 1;
  private readonly on: SumTree;
  private readonly off: SumTree;
  private readonly weight: Float64Array;
  /** The items on offer. Most draws miss them anyway, so they leave the trees only when one does not. */
  private readonly out = new Int32Array(MOST_SLOTS);
  private outCount = 0;
  private readonly isOut: Uint8Array;
  private outOfTrees = 0;
  private readonly fullBag: Int32Array | undefined;
  private readonly ticketsLeft: Int32Array;
  private readonly all: Int32Array;
  /** Unless some rule tells the build from the rest, every item stays in `off`. */
  private readonly splits: boolean;
  private start: { readonly on: SumTree; readonly off: SumTree; readonly weight: Float64Array } | undefined;

  constructor(
    { pool, rules }: Draft,
    private readonly holdings: Holdings,
    private readonly weights: Weights,
  ) {
    const size = pool.items.length;
    this.on = new SumTree(size);
    this.off = new SumTree(size);
    this.weight = weights.current;
    this.isOut = new Uint8Array(size);
    this.fullBag = rules.tickets && Int32Array.from(rules.tickets);
    this.ticketsLeft = new Int32Array(size);
    this.all = Int32Array.from(pool.items.keys());
    this.splits = rules.offBuild > 0 || rules.lean !== 1;
  }

  /** Follows a reset of the holdings. Every run starts alike, but for conditions, which `update` redoes anyway. */
  reset(): void {
    const { on, off, weight, start } = this;
    if (this.fullBag) this.ticketsLeft.set(this.fullBag);
    if (start) {
      on.copyFrom(start.on);
      off.copyFrom(start.off);
      return weight.set(start.weight);
    }
    this.weights.weighAll();
    this.place(this.all, weight.length);
    this.start = { on: new SumTree(weight.length), off: new SumTree(weight.length), weight: weight.slice() };
    this.start.on.copyFrom(on);
    this.start.off.copyFrom(off);
  }

  /** Before each pick. */
  update(): void {
    const { holdings, weights } = this;
    weights.followConditions();
    weights.weigh(holdings.changed, holdings.changedCount);
    this.place(holdings.changed, holdings.changedCount);
    holdings.forgetChanges();
  }

  canOffer(item: number): boolean {
    return !this.isOut[item] && this.weight[item] !== 0;
  }

  /** The chance that one plain draw gives the item. */
  shareOf(item: number): number {
    const total = this.on.total * this.lean + this.off.total;
    return total > 0 ? this.drawWeight(item) / total : 0;
  }

  /** Takes two random draws. If nothing is off the build, `offOnly` yields to the rest of the pool. */
  draw(luck: number, secondLuck: number, offOnly: boolean): number {
    if (this.fullBag) this.refillIfEmpty(this.fullBag);
    const item = this.find(luck, offOnly);
    if (item === NOTHING || !this.isOut[item]) return item;
    this.removeOut();
    return this.find(secondLuck, offOnly);
  }

  /** A promise outranks the bag: if none of the items has a ticket left, one is drawn without. */
  drawAmong(items: readonly number[], luck: number): number {
    if (this.fullBag) this.refillIfEmpty(this.fullBag);
    const drawn = this.findAmong(items, luck, true);
    return drawn === NOTHING ? this.findAmong(items, luck, false) : drawn;
  }

  /** Keeps an item from being drawn again until `putBack`. */
  takeOut(item: number, usesTicket: boolean): void {
    this.isOut[item] = 1;
    this.out[this.outCount++] = item;
    if (!this.fullBag) return;
    if (usesTicket) this.ticketsLeft[item] = Math.max(0, (this.ticketsLeft[item] ?? 0) - 1);
    this.removeOut();
  }

  putBack(): void {
    const { out } = this;
    while (this.outCount > 0) this.isOut[out[--this.outCount] ?? 0] = 0;
    if (this.outOfTrees > 0) this.place(out, this.outOfTrees);
    this.outOfTrees = 0;
  }

  private removeOut(): void {
    this.place(this.out, (this.outOfTrees = this.outCount));
  }

  private find(luck: number, offOnly: boolean): number {
    const { on, off, lean } = this;
    const onTotal = offOnly && off.total > 0 ? 0 : on.total * lean;
    if (onTotal + off.total === 0) return NOTHING;
    const point = (luck + 0.5) * DRAW_WIDTH * (onTotal + off.total);
    const isOn = point < onTotal || off.total === 0;
    return (isOn ? on : off).find(isOn ? point / lean : point - onTotal);
  }

  private findAmong(items: readonly number[], luck: number, needsTicket: boolean): number {
    let rest = 0;
    for (const item of items) rest += this.openWeight(item, needsTicket);
    rest *= (luck + 0.5) * DRAW_WIDTH;
    let last = NOTHING;
    for (const item of items) {
      const weight = this.openWeight(item, needsTicket);
      if (weight === 0) continue;
      if ((rest -= weight) < 0) return item;
      last = item;
    }
    return last;
  }

  private openWeight(item: number, needsTicket: boolean): number {
    if (this.isOut[item]) return 0;
    return needsTicket ? this.drawWeight(item) : (this.weight[item] ?? 0);
  }

  private drawWeight(item: number): number {
    return (this.on.leaves[item] ?? 0) * this.lean + (this.off.leaves[item] ?? 0);
  }

  /** Tickets that are left only because their item is already on offer carry over. */
  private refillIfEmpty(fullBag: Int32Array): void {
    const { ticketsLeft, isOut, all } = this;
    if (this.on.total * this.lean + this.off.total > 0) return;
    for (const item of all) ticketsLeft[item] = (fullBag[item] ?? 0) + (isOut[item] ? (ticketsLeft[item] ?? 0) : 0);
    this.place(all, all.length);
  }

  private place(items: Int32Array, count: number): void {
    const { on, off, fullBag, holdings, splits, isOut } = this;
    for (let index = 0; index < count; index++) {
      const item = items[index] ?? 0;
      let weight = (this.weight[item] ?? 0) * (1 - (isOut[item] ?? 0));
      if (fullBag && weight > 0) weight *= (this.ticketsLeft[item] ?? 0) / (fullBag[item] ?? 1);
      if (splits) weight -= on.leaves[item] = weight * holdings.onBuild(item);
      off.leaves[item] = weight;
    }
    if (splits) on.mend(items, count);
    off.mend(items, count);
  }
}
