import { increment } from "../../../core/stats/increment";
import type { Work } from "../../../core/work";
import { NOTHING } from "./deck";
import { Game, type Watcher } from "./game";
import { STANDING } from "./holdings";
import type { Draft } from "./model";
import { byItemSum, type ItemSum, type Moments, type Tally } from "./tally";

/** `from` is even, since variety compares each odd run with the one before. */
export interface RunRange {
  readonly draft: Draft;
  readonly from: number;
  readonly to: number;
}

const COST_BETWEEN_PAUSES = 200_000;

/** About how many steps a run takes. */
export function costOfARun({ pool, rules }: Draft): number {
  const conditions = pool.items.filter(({ when, boost }) => when ?? boost).length;
  const scanned = rules.guarantees.length > 0 || rules.evolve ? pool.items.length : 0;
  return (rules.picks + rules.rerolls) * (20 * rules.offer + 10 * conditions + (pool.items.length + scanned) / 2);
}

function note(moments: Float64Array, value: number): void {
  increment(moments, 0, 1);
  increment(moments, 1, value);
  increment(moments, 2, value * value);
}

const momentsOf = ([count = 0, sum = 0, squares = 0]: Float64Array): Moments => [count, sum, squares];

class Collector implements Watcher {
  private readonly items: Record<ItemSum, Float64Array>;
  private readonly completedAt: Float64Array;
  private readonly droughts: Float64Array;
  private readonly offBuild = new Float64Array(3);
  private readonly variety = new Float64Array(3);
  private short = 0;
  private runs = 0;
  private previousBuild: readonly number[] = [];

  /** Of the run being played, by item. */
  private readonly offers: Float64Array;
  private readonly picks: Float64Array;
  private readonly lastOfferedAt: Int32Array;
  private readonly run = { completedAt: 0, drought: 0, longestDrought: 0, slots: 0, offSlots: 0, short: 0 };

  constructor(private readonly game: Game) {
    const { pool, rules } = game.draft;
    this.items = byItemSum(() => new Float64Array(pool.items.length));
    this.completedAt = new Float64Array(rules.picks + 1);
    this.droughts = new Float64Array(rules.picks + 1);
    this.offers = new Float64Array(pool.items.length);
    this.picks = new Float64Array(pool.items.length);
    this.lastOfferedAt = new Int32Array(pool.items.length);
  }

  get tally(): Tally {
    const { runs, short } = this;
    return {
      runs,
      short,
      offBuild: momentsOf(this.offBuild),
      variety: momentsOf(this.variety),
      items: byItemSum((name) => [...this.items[name]]),
      completedAt: [...this.completedAt],
      droughts: [...this.droughts],
    };
  }

  play(from: number, to: number): void {
    const { run } = this;
    for (let index = from; index < to; index++) {
      run.completedAt = run.drought = run.longestDrought = run.slots = run.offSlots = run.short = 0;
      this.game.play(index, this);
      this.runs++;
      this.short += run.short;
      if (run.completedAt > 0) increment(this.completedAt, run.completedAt, 1);
      increment(this.droughts, run.longestDrought, 1);
      if (run.slots > 0) note(this.offBuild, run.offSlots / run.slots);
      this.closeItems();
      if (index % 2 === 0) this.previousBuild = [...this.game.holdings.items];
      else note(this.variety, this.distanceFromPrevious());
    }
  }

  offered(pick: number, _: number, isFinal: boolean): void {
    const { items, lastOfferedAt, run } = this;
    const { dealer, holdings, player, draft } = this.game;
    for (let slot = 0; slot < dealer.size; slot++) {
      const item = dealer.offer[slot] ?? 0;
      if (lastOfferedAt[item] === 0) {
        increment(items.first, item, pick);
        increment(items.first2, item, pick * pick);
      }
      if (lastOfferedAt[item] !== pick) increment(this.offers, item, 1);
      lastOfferedAt[item] = pick;
      if (!isFinal || !holdings.hasBuild) continue;
      run.slots++;
      run.offSlots += 1 - holdings.onBuild(item);
    }
    if (!isFinal) return;
    if (dealer.size < draft.rules.offer) run.short = 1;
    run.drought = player.isDry(dealer) ? run.drought + 1 : 0;
    run.longestDrought = Math.max(run.longestDrought, run.drought);
  }

  picked(pick: number, slot: number): void {
    if (slot !== NOTHING) increment(this.picks, this.game.dealer.offer[slot] ?? 0, 1);
    if (this.game.player.isComplete) this.run.completedAt ||= pick;
  }

  private closeItems(): void {
    const { items } = this;
    const { holdings } = this.game;
    for (let item = 0; item < this.offers.length; item++) {
      const offers = this.offers[item] ?? 0;
      if (offers === 0) continue;
      const picks = this.picks[item] ?? 0;
      increment(items.seen, item, 1);
      increment(items.offers, item, offers);
      increment(items.offers2, item, offers * offers);
      increment(items.picks, item, picks);
      increment(items.picks2, item, picks * picks);
      this.offers[item] = this.picks[item] = this.lastOfferedAt[item] = 0;
    }
    for (const item of holdings.items) {
      increment(items.held, item, 1);
      increment(items.completed, item, Number(!holdings.is(item, STANDING.lacksParts)));
    }
  }

  /** Jaccard's distance: of the items that either run ended with, the share that only one did. */
  private distanceFromPrevious(): number {
    const { items, counts } = this.game.holdings;
    const both = this.previousBuild.filter((item) => counts[item] !== 0).length;
    const either = items.length + this.previousBuild.length - both;
    return either === 0 ? 0 : 1 - both / either;
  }
}

export function* tallyRuns({ draft, from, to }: RunRange): Work<Tally> {
  const collector = new Collector(new Game(draft));
  const step = Math.ceil(COST_BETWEEN_PAUSES / costOfARun(draft));
  for (let run = from; run < to; run += step) {
    yield (run - from) / (to - from);
    collector.play(run, Math.min(run + step, to));
  }
  return collector.tally;
}
