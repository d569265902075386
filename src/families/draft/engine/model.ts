import type { Param } from "../../../core/messages/phrase";
import type { Formula } from "../../../core/formula/bound";

/** What a formula reads of a run: how many of a label are held, or one of the pool's `totals` or `settings`. */
export type DraftInput = "pick" | "held" | { readonly kind: "count" | "total" | "setting"; readonly index: number };

/** A row of the pool. It refers to items and labels by their index in the `Pool`. */
export interface Item {
  /** As the sheet has it. */
  readonly id: string | number;
  /** The id and its cell, for messages. */
  readonly subject: Param;
  readonly weight: number;
  readonly max: number;
  /** Its id, tags, kinds and sources. */
  readonly labels: readonly number[];
  readonly tags: readonly number[];
  readonly sources: readonly number[];
  readonly conflicts: readonly number[];
  readonly requires: readonly number[];
  readonly when: Formula<DraftInput> | undefined;
  readonly boost: Formula<DraftInput> | undefined;
}

/** A name that stands for a set of items, such as `tag.fire` or `id.oil`. */
export interface Label {
  readonly name: string;
  readonly members: readonly number[];
}

/** Items and labels are sorted by name, so that no result depends on the order of the rows. */
export interface Pool {
  readonly items: readonly Item[];
  /** Label `i` is the id of item `i`. The others follow. */
  readonly labels: readonly Label[];
  /** The items in the order of their rows. */
  readonly rowOrder: readonly number[];
  /** The columns that formulas sum over the items held, each by item. */
  readonly totals: readonly (readonly number[])[];
  /** The designer's own settings that are formulas. Each has one value a pick, which every item reads. */
  readonly settings: readonly Formula<DraftInput>[];
}

/** So many items of a label: to hold, or, in a guarantee, so many offers to one of them. */
export interface Quota {
  readonly label: number;
  readonly count: number;
}

export type Strategy = "random" | "greedy" | "chase";

export interface Rules {
  readonly offer: number;
  readonly picks: number;
  readonly synergy: number;
  readonly snowball: boolean;
  readonly clash: number;
  readonly combo: number;
  readonly locked: number;
  readonly evolve: boolean;
  /** `Infinity` if a run never settles on some. */
  readonly sources: number;
  readonly outsider: number;
  readonly boosts: boolean;
  readonly guarantees: readonly Quota[];
  readonly offBuild: number;
  /** Each item's tickets in a full bag, if there is a bag. */
  readonly tickets: readonly number[] | undefined;
  readonly rerolls: number;
  readonly lean: number;
  readonly shopLocks: number;
  readonly player: Strategy;
  /** With all that its items require. Empty if none was named. */
  readonly build: readonly Quota[];
  /** What a run starts with, a copy an entry. */
  readonly owned: readonly number[];
}

/** All that decides a run, as plain data. */
export interface Draft {
  readonly pool: Pool;
  readonly rules: Rules;
  readonly seed: string;
}

/** For indices that the pool itself gave out. */
export function itemAt({ items }: Pool, index: number): Item {
  return items[index] as Item;
}

export function labelAt({ labels }: Pool, index: number): Label {
  return labels[index] as Label;
}

/** `fire` of `tag.fire`. */
export function bareName({ name }: Label): string {
  return name.slice(name.indexOf(".") + 1);
}

/** The items with all that they require, however indirectly. */
export function withParts(pool: Pool, items: readonly number[]): number[] {
  const found = new Set(items);
  for (const item of found) for (const part of itemAt(pool, item).requires) found.add(part);
  return [...found];
}
