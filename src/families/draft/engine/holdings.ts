import { itemAt, labelAt, type Draft, type Item } from "./model";

/** The bits of an item's standing with the player. */
export const STANDING = { sharesTag: 1, unlocked: 2, clashes: 4, lacksParts: 8, outsider: 16, maxed: 32 } as const;
export const STANDINGS = 64;
const { sharesTag, unlocked, clashes, lacksParts, outsider, maxed } = STANDING;

/** By standing, 1 or 0. A table spares the hottest loop a branch that it could not predict. */
const ON_BUILD = Uint8Array.from({ length: STANDINGS }, (_, bits) =>
  Number((bits & clashes) === 0 && (bits & (sharesTag | unlocked)) !== 0),
);

function inverse(items: readonly Item[], size: number, linksOf: (item: Item) => readonly number[]): number[][] {
  const linked = Array.from({ length: size }, (): number[] => []);
  items.forEach((item, index) => linksOf(item).forEach((link) => linked[link]?.push(index)));
  return linked;
}

/** What the player holds, and what that means for each item. A pick updates only the items that it touches. */
export class Holdings {
  /** By label, and so also each item's copies. */
  readonly counts: Int32Array;
  /** The different items held, in the order taken. */
  readonly items: number[] = [];
  size = 0;
  /** Until a tag is held there is no build to be on or off. */
  hasBuild = false;
  /** Whether any item is held together with all that it requires. */
  hasCombo = false;
  /** By item: the power of `synergy`. */
  readonly shared: Int32Array;
  readonly standing: Uint8Array;
  /** The first `changedCount` are the items whose weight may have changed since `forgetChanges`. */
  readonly changed: Int32Array;
  changedCount = 0;
  private readonly isChanged: Uint8Array;
  private readonly settled = new Set<number>();
  private readonly firstStanding: Uint8Array;
  private readonly clashingWith: readonly (readonly number[])[];
  private readonly dependents: readonly (readonly number[])[];

  constructor(private readonly draft: Draft) {
    const { items, labels } = draft.pool;
    this.counts = new Int32Array(labels.length);
    this.shared = new Int32Array(items.length);
    this.standing = new Uint8Array(items.length);
    this.firstStanding = Uint8Array.from(items, ({ requires }) => (requires.length > 0 ? lacksParts : 0));
    // One place more, since `note` writes before it counts.
    this.changed = new Int32Array(items.length + 1);
    this.isChanged = new Uint8Array(items.length);
    this.clashingWith = inverse(items, labels.length, ({ conflicts }) => conflicts);
    this.dependents = inverse(items, items.length, ({ requires }) => requires);
  }

  /** Back to what a run starts with. */
  reset(): void {
    this.counts.fill(0);
    this.shared.fill(0);
    this.standing.set(this.firstStanding);
    if (this.settled.size > 0) this.settled.clear();
    this.items.length = this.size = 0;
    this.hasBuild = this.hasCombo = false;
    for (const item of this.draft.rules.owned) this.take(item);
    this.forgetChanges();
  }

  take(index: number): void {
    const { counts } = this;
    const { pool, rules } = this.draft;
    const item = itemAt(pool, index);
    for (const label of item.labels) counts[label] = (counts[label] ?? 0) + 1;
    this.size++;
    if (counts[index] === item.max) this.mark(index, maxed);
    for (const tag of item.tags) if (counts[tag] === 1 || rules.snowball) this.gainTag(tag);
    if (counts[index] !== 1) return;
    this.items.push(index);
    this.hasCombo ||= this.is(index, unlocked);
    for (const whole of this.dependents[index] ?? []) this.gainPart(whole);
    if (rules.sources < Infinity) for (const source of item.sources) if (counts[source] === 1) this.settleOn(source);
  }

  note(item: number): void {
    this.changed[this.changedCount] = item;
    this.changedCount += 1 - (this.isChanged[item] ?? 0);
    this.isChanged[item] = 1;
  }

  forgetChanges(): void {
    if (this.changedCount > 0) this.isChanged.fill(0);
    this.changedCount = 0;
  }

  get isAtStart(): boolean {
    return this.size === this.draft.rules.owned.length;
  }

  /** Whether its standing has any of the bits. */
  is(item: number, bits: number): boolean {
    return ((this.standing[item] ?? 0) & bits) !== 0;
  }

  /** All that it requires is held, and it is not yet taken. */
  isReady(item: number): boolean {
    return this.is(item, unlocked) && this.counts[item] === 0;
  }

  /** 1 or 0. */
  onBuild(item: number): number {
    return ON_BUILD[this.standing[item] ?? 0] ?? 0;
  }

  private gainTag(tag: number): void {
    const { shared } = this;
    this.hasBuild = true;
    for (const item of labelAt(this.draft.pool, tag).members) {
      shared[item] = (shared[item] ?? 0) + 1;
      this.mark(item, sharesTag);
    }
    if (this.counts[tag] === 1) for (const item of this.clashingWith[tag] ?? []) this.mark(item, clashes);
  }

  private gainPart(whole: number): void {
    const { counts, standing } = this;
    for (const part of itemAt(this.draft.pool, whole).requires) if (counts[part] === 0) return;
    standing[whole] = (standing[whole] ?? 0) & ~lacksParts;
    this.mark(whole, unlocked);
    this.hasCombo ||= counts[whole] !== 0;
  }

  private settleOn(source: number): void {
    const { settled } = this;
    const { pool, rules } = this.draft;
    if (settled.size === rules.sources || settled.add(source).size < rules.sources) return;
    pool.items.forEach(({ sources }, item) => {
      for (const each of sources) if (!settled.has(each)) this.mark(item, outsider);
    });
  }

  private mark(item: number, bit: number): void {
    this.standing[item] = (this.standing[item] ?? 0) | bit;
    this.note(item);
  }
}
