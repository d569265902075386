import { Stream } from "../../../core/random/streams";
import type { Dealer } from "./dealer";
import { NOTHING } from "./deck";
import { MOST_SLOTS } from "./fields";
import { STANDING, type Holdings } from "./holdings";
import { itemAt, type Draft } from "./model";

/** Ranks of a score, each above any count of shared tags. */
const READY = 2 ** 20;
const AIMED = 2 ** 21;
const NEEDED = 2 ** 40;
const SPOILS = -2;
const UNUSABLE = STANDING.clashes | STANDING.lacksParts;

type Offer = Pick<Dealer, "offer" | "size">;

/** By item: its tags that the build has too, or `SPOILS` if holding it would make an item of the build clash. */
function aimsOf({ pool, rules }: Draft): Int32Array {
  const labels = rules.build.map(({ label }) => label);
  const items = labels.flatMap((label) => pool.items[label] ?? []);
  const wanted = new Set([...labels, ...items.flatMap(({ tags }) => tags)]);
  const shunned = new Set(items.flatMap(({ conflicts }) => conflicts));
  return Int32Array.from(pool.items, ({ tags }) =>
    tags.some((tag) => shunned.has(tag)) ? SPOILS : tags.filter((tag) => wanted.has(tag)).length,
  );
}

/** Picks, rerolls and locks by a strategy, and knows whether the build has come together. */
export class Player {
  /** For the next offer. */
  readonly locked: number[] = [];
  private readonly luck: Stream;
  /** By label: how many the build takes. */
  private readonly needs: Int32Array;
  private readonly aims: Int32Array;
  private readonly scores = new Float64Array(MOST_SLOTS);
  private readonly hasGoal: boolean;
  /** With a named build, whether it is held; without, whether any item is held with all that it requires. */
  isComplete = false;

  constructor(
    private readonly draft: Draft,
    private readonly holdings: Holdings,
  ) {
    this.luck = new Stream(draft.seed, "draft choice");
    this.needs = new Int32Array(draft.pool.labels.length);
    for (const { label, count } of draft.rules.build) this.needs[label] = count;
    this.aims = aimsOf(draft);
    this.hasGoal = draft.rules.build.length > 0;
  }

  startRun(run: number): void {
    this.luck.startRun(run);
    this.locked.length = 0;
    this.isComplete = false;
    this.checkBuild();
  }

  checkBuild(): void {
    const { holdings } = this;
    if (this.isComplete) return;
    this.isComplete = this.hasGoal
      ? this.draft.rules.build.every(({ label, count }) => (holdings.counts[label] ?? 0) >= count)
      : holdings.hasCombo;
  }

  /** Whether the offer has nothing for the build, while the build still wants something. */
  isDry(offer: Offer): boolean {
    return this.hasGoal ? !this.isComplete && this.lacks(offer, true) : this.lacks(offer, false);
  }

  wouldReroll(offer: Offer): boolean {
    return this.draft.rules.player !== "random" && this.lacks(offer, this.isChasing);
  }

  /** The slot with the best score. Ties are drawn at random. */
  choose({ offer, size }: Offer, pick: number): number {
    const { scores } = this;
    let best = -Infinity;
    let ties = 0;
    for (let slot = 0; slot < size; slot++) {
      const score = (scores[slot] = this.score(offer[slot] ?? 0));
      if (score > best) ties = 0;
      if (score >= best) ties++;
      best = Math.max(best, score);
    }
    let skip = Math.floor(this.luck.uniform(pick) * ties);
    for (let slot = 0; slot < size; slot++) if (scores[slot] === best && skip-- === 0) return slot;
    return NOTHING;
  }

  /** After the pick: keeps the best of the rest that it still wants. */
  lock({ offer, size }: Offer, taken: number): void {
    const { locked } = this;
    const { shopLocks, player } = this.draft.rules;
    if (shopLocks === 0 || player === "random") return;
    while (locked.length > 0) locked.pop();
    while (locked.length < shopLocks) {
      let best = NOTHING;
      for (let slot = 0; slot < size; slot++) {
        const item = offer[slot] ?? 0;
        if (slot === taken || locked.includes(item) || !this.wants(item, this.isChasing)) continue;
        if (best === NOTHING || this.score(item) > this.score(best)) best = item;
      }
      if (best === NOTHING) return;
      locked.push(best);
    }
  }

  private get isChasing(): boolean {
    return this.draft.rules.player === "chase" && !this.isComplete;
  }

  private lacks({ offer, size }: Offer, forGoal: boolean): boolean {
    for (let slot = 0; slot < size; slot++) if (this.wants(offer[slot] ?? 0, forGoal)) return false;
    return forGoal || this.holdings.hasBuild;
  }

  private wants(item: number, forGoal: boolean): boolean {
    const { holdings, needs } = this;
    if (!forGoal) return holdings.onBuild(item) === 1;
    for (const label of itemAt(this.draft.pool, item).labels) {
      if ((holdings.counts[label] ?? 0) < (needs[label] ?? 0)) return true;
    }
    return false;
  }

  private score(index: number): number {
    const { holdings } = this;
    if (this.draft.rules.player === "random") return 0;
    const item = itemAt(this.draft.pool, index);
    // Of two needed items, the rarer is less likely to come again.
    if (this.isChasing && this.wants(index, true)) return NEEDED * (1 + 1 / (1 + item.weight));
    const aim = this.isChasing ? (this.aims[index] ?? 0) : 0;
    if (aim === SPOILS) return SPOILS;
    if (holdings.is(index, UNUSABLE)) return -1;
    let score = aim * AIMED + (holdings.isReady(index) ? READY : 0);
    for (const tag of item.tags) score += holdings.counts[tag] ?? 0;
    return score;
  }
}
