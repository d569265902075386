import type { Work } from "../../../core/work";
import {
  anyOf,
  eitherOf,
  hitOf,
  innermostFirst,
  meanOf,
  NONE,
  type Drop,
  type DropTable,
  type DropGroup,
} from "./drops";
import { badInput } from "./problems";

export interface Rolled {
  readonly table: DropTable;
  readonly root: number;
  readonly rolls: number;
}

export interface Yield {
  readonly mean: number;
  /** Of at least one. */
  readonly chance: number;
}

/** The items that a group holds at any depth, each with the chance that one roll gives it. */
interface Chances {
  readonly items: Int32Array;
  readonly chances: Float64Array;
}

/** A second or two, and at most a few hundred megabytes. */
const MOST_STEPS = 3e7;
const STEPS_BETWEEN_PAUSES = 200_000;

/** Adds up one group after another, in time that follows the items which each holds and not all there are. */
class ChanceSums {
  steps = 0;
  private readonly alone: Float64Array;
  private readonly drawn: Float64Array;
  private readonly isMet: Uint8Array;
  private met: number[] = [];

  constructor(items: number) {
    [this.alone, this.drawn, this.isMet] = [new Float64Array(items), new Float64Array(items), new Uint8Array(items)];
  }

  of({ drops, picks }: DropGroup, inner: ReadonlyMap<number, Chances>): Chances {
    for (const drop of drops) {
      const held = inner.get(drop.group);
      if (drop.item !== NONE) this.add(drop, drop.item, 1);
      if (held)
        for (let at = 0; at < held.items.length; at++) this.add(drop, held.items[at] ?? 0, held.chances[at] ?? 0);
    }
    const { alone, drawn, isMet, met } = this;
    const chances = new Float64Array(met.length);
    for (let at = 0; at < met.length; at++) {
      const item = met[at] ?? 0;
      chances[at] = eitherOf(alone[item] ?? 0, anyOf(Math.min(1, drawn[item] ?? 0), picks));
      alone[item] = drawn[item] = isMet[item] = 0;
    }
    this.met = [];
    return { items: new Int32Array(met), chances };
  }

  private add(drop: Drop, item: number, chance: number): void {
    const { alone, drawn, isMet } = this;
    const hit = hitOf(drop, chance);
    if (!isMet[item]) this.met.push(item);
    isMet[item] = 1;
    alone[item] = eitherOf(alone[item] ?? 0, drop.chance * hit);
    drawn[item] = (drawn[item] ?? 0) + drop.share * hit;
    if (++this.steps > MOST_STEPS) throw badInput("lootTooWide", { limit: MOST_STEPS });
  }
}

/** By item. */
export function meansOf({ table, root, rolls }: Rolled): Float64Array {
  const [timesRolled, means] = [new Float64Array(table.groups.length), new Float64Array(table.items.length)];
  timesRolled[root] = rolls;
  for (const index of innermostFirst(table, [root]).reverse()) {
    const { drops = [], picks = 1 } = table.groups[index] ?? {};
    for (const drop of drops) {
      const [sums, at] = drop.group === NONE ? [means, drop.item] : [timesRolled, drop.group];
      if (at !== NONE) sums[at] = (sums[at] ?? 0) + (timesRolled[index] ?? 0) * meanOf(drop, picks);
    }
  }
  return means;
}

/** Of each item that the group holds at any depth, in the table's order, even one that cannot drop. */
export function* yieldsOf(rolled: Rolled): Work<(Yield & { readonly item: string })[]> {
  const { table, root, rolls } = rolled;
  const [order, sums, byGroup] = [
    innermostFirst(table, [root]),
    new ChanceSums(table.items.length),
    new Map<number, Chances>(),
  ];
  let nextPause = STEPS_BETWEEN_PAUSES;
  for (const index of order) {
    byGroup.set(index, sums.of(table.groups[index] as DropGroup, byGroup));
    if (sums.steps < nextPause) continue;
    nextPause = sums.steps + STEPS_BETWEEN_PAUSES;
    yield byGroup.size / order.length;
  }
  const [{ items, chances }, means] = [byGroup.get(root) as Chances, meansOf(rolled)];
  return [...items.keys()]
    .sort((a, b) => (items[a] ?? 0) - (items[b] ?? 0))
    .map((at) => ({
      item: table.items[items[at] ?? 0] ?? "",
      mean: means[items[at] ?? 0] ?? 0,
      chance: anyOf(chances[at] ?? 0, rolls),
    }));
}

/** A row where one way from the root leads to it. Its figures count only what comes by that way. */
export interface Branch extends Yield {
  readonly name: string;
  /** The groups above it, from the root down. */
  readonly path: readonly string[];
  readonly isGroup: boolean;
}

export const MOST_BRANCHES = 20_000;

/** Depth first, in the table's order. A group that several rows lead to is listed under each. */
export function treeOf({ table, root, rolls }: Rolled): Branch[] {
  const branches: Branch[] = [];
  const list = (index: number, above: readonly string[], times: number, lift: (chance: number) => number): void => {
    const { name, drops, picks } = table.groups[index] as DropGroup;
    const path = [...above, name];
    for (const drop of drops) {
      if (branches.length === MOST_BRANCHES) return;
      const mean = times * meanOf(drop, picks);
      const through = (chance: number): number => {
        const hit = hitOf(drop, chance);
        return lift(eitherOf(drop.chance * hit, anyOf(drop.share * hit, picks)));
      };
      branches.push({ name: drop.name, path, isGroup: drop.group !== NONE, mean, chance: through(1) });
      if (drop.group !== NONE) list(drop.group, path, mean, through);
    }
  };
  list(root, [], rolls, (chance) => anyOf(chance, rolls));
  return branches;
}
