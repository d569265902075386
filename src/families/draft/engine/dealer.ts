import { Stream } from "../../../core/random/streams";
import { floorForgiving, nearlyEqual } from "../../../core/tolerance";
import { NOTHING, type Deck } from "./deck";
import { MOST_REROLLS, MOST_SLOTS } from "./fields";
import type { Holdings } from "./holdings";
import { itemAt, labelAt, type Draft, type Rules } from "./model";
import { Timers } from "./timers";

/** How an item came to be in an offer. */
export type Route = "guarantee" | "evolution" | "lock" | "off_build" | "draw";

/** Two draws a slot, and one for the number of off-build slots. */
const DRAWS_AN_OFFER = 2 * MOST_SLOTS + 1;
const DRAWS_A_PICK = (MOST_REROLLS + 1) * DRAWS_AN_OFFER;

/** The slots kept for off-build items: `least`, or one more with the chance `oneMore`, which makes up the share. */
export function offBuildSlots({ offer, offBuild }: Rules): { least: number; oneMore: number } {
  const [mean, least] = [offer * offBuild, floorForgiving(offer * offBuild)];
  return { least, oneMore: nearlyEqual(mean, least) ? 0 : mean - least };
}

/** The items that `evolve` may force. */
export function evolutionsOf({ pool, rules }: Draft): number[] {
  return rules.evolve ? pool.items.flatMap(({ requires }, item) => (requires.length > 0 ? item : [])) : [];
}

/** Fills offers: first the guarantees that are due, then evolutions, then what the player locked, then draws. */
export class Dealer {
  /** The offer stands in the first `size` places. It is short if the pool has run out. */
  readonly offer = new Int32Array(MOST_SLOTS);
  readonly routes: Route[] = [];
  size = 0;
  private onBuild = 0;
  private firstDraw = 0;
  private readonly timers: Timers;
  private readonly luck: Stream;
  private readonly evolutions: readonly number[];
  private readonly ready: number[] = [];
  private readonly offSlots: ReturnType<typeof offBuildSlots>;

  constructor(
    private readonly draft: Draft,
    private readonly holdings: Holdings,
    private readonly deck: Deck,
  ) {
    this.timers = new Timers(draft.rules.guarantees, draft.rules.offer);
    this.luck = new Stream(draft.seed, "draft offer");
    this.evolutions = evolutionsOf(draft);
    this.offSlots = offBuildSlots(draft.rules);
  }

  startRun(run: number): void {
    this.timers.reset();
    this.luck.startRun(run);
  }

  deal(pick: number, reroll: number, locked: readonly number[]): void {
    const { deck, offSlots } = this;
    const { pool, rules } = this.draft;
    this.size = this.onBuild = 0;
    this.firstDraw = pick * DRAWS_A_PICK + reroll * DRAWS_AN_OFFER;
    for (const label of this.timers.due) {
      if (!this.holdsLabel(label))
        this.add(deck.drawAmong(labelAt(pool, label).members, this.luckOfSlot(0)), "guarantee");
    }
    if (this.evolutions.length > 0) this.addEvolutions();
    for (const item of locked) if (this.size < rules.offer && deck.canOffer(item)) this.add(item, "lock");

    const isOneMore = offSlots.oneMore > 0 && this.luck.uniform(this.firstDraw + DRAWS_AN_OFFER - 1) < offSlots.oneMore;
    const mostOnBuild = rules.offer - (this.holdings.hasBuild ? offSlots.least + Number(isOneMore) : 0);
    while (this.size < rules.offer) {
      const offOnly = this.onBuild >= mostOnBuild;
      const item = deck.draw(this.luckOfSlot(0), this.luckOfSlot(1), offOnly);
      if (!this.add(item, offOnly && !this.holdings.onBuild(item) ? "off_build" : "draw")) break;
    }
    deck.putBack();
  }

  /** Guarantees count the offer that the player picks from, so a reroll neither uses one up nor brings it nearer. */
  endPick(): void {
    this.timers.advance(this);
  }

  holdsLabel(label: number): boolean {
    for (let slot = 0; slot < this.size; slot++) {
      if (itemAt(this.draft.pool, this.offer[slot] ?? 0).labels.includes(label)) return true;
    }
    return false;
  }

  private luckOfSlot(attempt: 0 | 1): number {
    return this.luck.draw(this.firstDraw + 2 * this.size + attempt);
  }

  private addEvolutions(): void {
    const { ready, deck } = this;
    for (const item of this.evolutions) if (this.holdings.isReady(item)) ready.push(item);
    if (ready.length === 0) return;
    while (this.size < this.draft.rules.offer && this.add(deck.drawAmong(ready, this.luckOfSlot(0)), "evolution"));
    ready.length = 0;
  }

  private add(item: number, route: Route): boolean {
    if (item === NOTHING) return false;
    this.deck.takeOut(item, route !== "lock");
    this.onBuild += this.holdings.onBuild(item);
    this.routes[this.size] = route;
    this.offer[this.size++] = item;
    return true;
  }
}
