// A drop table cut down to the rows that bear on a set, and a player who rolls it until the set is complete.
import { compareText } from "../../../core/names";
import { innermostFirst, meanOf, NONE, subjectOf, type Drop, type DropTable, type DropGroup } from "./drops";
import { noAnswer } from "./problems";
import { meansOf } from "./yields";

/** Its `group` and its `item` count among the hunt's own. */
export type Lead = Pick<Drop, "group" | "item" | "chance" | "share" | "min" | "max">;

export interface Hunt {
  /** Each after all that it holds, so that the last is the one rolled. */
  readonly groups: readonly { readonly picks: number; readonly leads: readonly Lead[] }[];
  /** By wanted item. */
  readonly counts: readonly number[];
  /** About how many rolls the set takes. */
  readonly rolls: number;
}

/** So that a simulation's digits do not depend on the order of the rows. */
function inOneOrder({ groups, items }: DropTable): DropTable {
  const byContents = (a: Drop, b: Drop): number =>
    compareText(a.name, b.name) || a.chance - b.chance || a.share - b.share || a.min - b.min || a.max - b.max;
  return { items, groups: groups.map((group) => ({ ...group, drops: group.drops.toSorted(byContents) })) };
}

/** Throws a `Problem` if a wanted item never drops. */
export function huntFor(whole: DropTable, root: number, wanted: readonly (readonly [string, number])[]): Hunt {
  const table = inOneOrder(whole);
  const wishes = wanted
    .toSorted(([a], [b]) => compareText(a, b))
    .map(([name, count]) => ({ name, count, item: table.items.indexOf(name) }));
  const means = meansOf({ table, root, rolls: 1 });
  const never = wishes.find(({ item }) => !means[item]);
  const row = never && table.groups.flatMap(({ drops }) => drops).find(({ item }) => item === never.item);
  if (row) throw noAnswer("lootWantedNever", { row: subjectOf(row), group: table.groups[root]?.name ?? "" });

  const [items, kept] = [new Map(wishes.map(({ item }, at) => [item, at])), new Map<number, number>()];
  const groups: Hunt["groups"][number][] = [];
  for (const index of innermostFirst(table, [root])) {
    const { drops, picks } = table.groups[index] as DropGroup;
    const leads = drops
      .filter((drop) => meanOf(drop, picks) > 0 && (items.has(drop.item) || kept.has(drop.group)))
      .map(({ group, item, chance, share, min, max }) => ({
        group: kept.get(group) ?? NONE,
        item: items.get(item) ?? NONE,
        chance,
        share,
        min,
        max,
      }));
    if (leads.length > 0) kept.set(index, groups.push({ picks, leads }) - 1);
  }
  // An item that drops in heaps comes more seldom than its mean says.
  const heap = (at: number): number =>
    groups.reduce(
      (most, { leads }) => leads.reduce((sofar, { item, max }) => (item === at ? Math.max(sofar, max) : sofar), most),
      1,
    );
  const slowest = Math.max(...wishes.map(({ item, count }, at) => Math.max(count, heap(at)) / (means[item] ?? 1)));
  return { groups, counts: wishes.map(({ count }) => count), rolls: 1 + slowest * (1 + Math.log(wishes.length) / 2) };
}

export function drawsOfHunt({ groups, rolls }: Hunt): number {
  const draws: number[] = [];
  for (const { picks, leads } of groups) {
    const inner = leads.map((lead) => Number(lead.chance > 0) + meanOf(lead, picks) * (draws[lead.group] ?? 0));
    draws.push(inner.reduce((a, b) => a + b, picks));
  }
  return rolls * (draws.at(-1) ?? 1);
}

export function hunter({ groups, counts }: Hunt, random: () => number): () => number {
  const sorted = groups.map(({ picks, leads }) => {
    const drawn = leads.filter(({ share }) => share > 0);
    const drawnShare = drawn.reduce((sum, { share }) => sum + share, 0);
    return { picks: drawn.length > 0 ? picks : 0, alone: leads.filter(({ chance }) => chance > 0), drawn, drawnShare };
  });
  const lacking = new Float64Array(counts.length);
  let itemsLacking = 0;
  const give = ({ group, item, min, max }: Lead): void => {
    const amount = min === max ? min : min + Math.floor(random() * (max - min + 1));
    if (item === NONE) for (let times = 0; times < amount; times++) roll(group);
    else if ((lacking[item] ?? 0) > 0 && (lacking[item] = (lacking[item] ?? 0) - amount) <= 0) itemsLacking--;
  };
  const roll = (index: number): void => {
    const { picks, alone, drawn, drawnShare } = sorted[index] as (typeof sorted)[number];
    for (const lead of alone) if (random() < lead.chance) give(lead);
    for (let pick = 0; pick < picks; pick++) {
      let left = random();
      const lead = left < drawnShare && drawn.find(({ share }) => (left -= share) < 0);
      if (lead) give(lead);
    }
  };
  return () => {
    lacking.set(counts);
    let rolls = 0;
    for (itemsLacking = counts.length; itemsLacking > 0; rolls++) roll(sorted.length - 1);
    return rolls;
  };
}
