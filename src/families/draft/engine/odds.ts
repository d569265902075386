import type { Phrase } from "../../../core/messages/phrase";
import { noAnswer } from "./problems";
import { evolutionsOf, offBuildSlots } from "./dealer";
import { explain } from "./explain";
import { Holdings } from "./holdings";
import { inclusionChances, type Cap } from "./inclusion";
import { labelAt, type Draft } from "./model";
import { Timers } from "./timers";
import { Weights } from "./weights";

interface ItemOdds {
  readonly weight: number;
  /** Of one draw. */
  readonly share: number;
  /** Of being in the offer. */
  readonly offered: number;
  readonly why: () => Phrase;
}

/** Items times slots, over all the ways to fill the guaranteed slots: a second or two. */
const MOST_WORK = 1e6;
/** The integral is good to about one more. */
const DIGITS = 13;

/** A way to fill the guaranteed slots. */
interface Filling {
  readonly placed: readonly number[];
  readonly chance: number;
}

/** Follows the dealer through every way to fill an offer. */
class OfferOdds {
  readonly offered: Float64Array;

  constructor(
    private readonly draft: Draft,
    private readonly holdings: Holdings,
    private readonly weights: readonly number[],
  ) {
    this.offered = new Float64Array(weights.length);
  }

  /** The ways are listed before any is worked out, so that too many are refused at once. */
  deal(due: readonly number[]): void {
    const fillings: Filling[] = [];
    for (const filling of this.fillings(due, [], 1)) {
      const work = fillings.push(filling) * this.weights.length * this.draft.rules.offer;
      if (work > MOST_WORK) throw noAnswer("draftOddsTooHard");
    }
    for (const { placed, chance } of fillings) this.fill(placed, chance);
  }

  private *fillings(due: readonly number[], placed: readonly number[], chance: number): Generator<Filling, void> {
    const [label, ...later] = due;
    if (label === undefined) {
      yield { placed, chance };
      return;
    }
    const { members } = labelAt(this.draft.pool, label);
    const choices = members.some((item) => placed.includes(item)) ? [] : this.open(members, placed);
    if (choices.length === 0) return yield* this.fillings(later, placed, chance);
    const total = this.weightsOf(choices).reduce((sum, weight) => sum + weight);
    for (const item of choices) {
      yield* this.fillings(later, [...placed, item], (chance * (this.weights[item] ?? 0)) / total);
    }
  }

  private fill(guaranteed: readonly number[], chance: number): void {
    const { holdings, draft } = this;
    const { offer } = draft.rules;
    const ready = this.open(evolutionsOf(draft), guaranteed).filter((item) => holdings.isReady(item));
    const isCrowded = guaranteed.length + ready.length > offer;
    const placed = isCrowded ? guaranteed : [...guaranteed, ...ready];
    const slots = offer - placed.length;
    for (const item of placed) this.add(item, chance);
    if (isCrowded) return this.draw([], ready, slots, [{ mostOn: 0, chance: 1 }], chance);

    const isOn = (item: number): boolean => holdings.onBuild(item) === 1;
    const { least, oneMore } = holdings.hasBuild ? offBuildSlots(draft.rules) : { least: 0, oneMore: 0 };
    const mostOn = offer - least - placed.filter(isOn).length;
    const rest = this.open([...this.weights.keys()], placed);
    const caps = [
      { mostOn, chance: 1 - oneMore },
      { mostOn: mostOn - 1, chance: oneMore },
    ];
    this.draw(
      rest.filter(isOn),
      rest.filter((item) => !isOn(item)),
      slots,
      caps,
      chance,
    );
  }

  private draw(on: number[], off: number[], slots: number, caps: readonly Cap[], chance: number): void {
    const chances = inclusionChances({ on: this.weightsOf(on), off: this.weightsOf(off) }, slots, caps);
    on.forEach((item, index) => this.add(item, chance * (chances.on[index] ?? 0)));
    off.forEach((item, index) => this.add(item, chance * (chances.off[index] ?? 0)));
  }

  private open(items: readonly number[], placed: readonly number[]): number[] {
    return items.filter((item) => this.weights[item] !== 0 && !placed.includes(item));
  }

  private weightsOf(items: readonly number[]): number[] {
    return items.map((item) => this.weights[item] ?? 0);
  }

  private add(item: number, chance: number): void {
    this.offered[item] = (this.offered[item] ?? 0) + chance;
  }
}

/** By item, for the offer that a run would start with: timers are fresh, the bag is full, and nothing is locked. */
export function oddsOf(draft: Draft, pick: number, rerolls: number): ItemOdds[] {
  const holdings = new Holdings(draft);
  holdings.reset();
  const weigher = new Weights(draft, holdings, { run: undefined, pick });
  weigher.followConditions();
  weigher.weighAll();
  const weights = draft.pool.items.map((_, item) => weigher.after(rerolls, item));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const timers = new Timers(draft.rules.guarantees, draft.rules.offer);
  timers.reset();
  const odds = new OfferOdds(draft, holdings, weights);
  odds.deal(timers.due);
  return weights.map((weight, item) => ({
    weight,
    share: total > 0 ? weight / total : 0,
    offered: Math.min(1, Number(odds.offered[item]?.toPrecision(DIGITS))),
    why: () => explain({ draft, holdings, weights: weigher }, item, rerolls),
  }));
}
