// Lists that are read and changed many times a fight.

/**
 * An engine takes `[]` for a list of whole numbers until it holds an object. Code that it has optimised for the one is
 * thrown away when it meets the other, as it would in each new match. This is a list of objects from the start.
 */
export function listOf<Item>(first: readonly Item[] = []): Item[] {
  const items = [undefined as Item];
  refill(items, first);
  return items;
}

/** Reading past the end would make the engine throw its optimised code away. */
export function firstOf<Item>(items: readonly Item[]): Item | undefined {
  return items.length > 0 ? items[0] : undefined;
}

/** It keeps its room, which setting its length would give up. */
export function empty(items: unknown[]): void {
  while (items.length > 0) items.pop();
}

export function refill<Item>(items: Item[], from: readonly Item[]): void {
  empty(items);
  for (let index = 0; index < from.length; index++) items.push(from[index] as Item);
}

/** From this length on, `splice` is quicker than a loop, although it allocates. */
const LONG_LIST = 32;

/** Keeps the order. Gives the place that the item had, or -1. */
export function remove<Item>(items: Item[], item: Item): number {
  const at = items.indexOf(item);
  if (at < 0) return at;
  if (items.length - at > LONG_LIST) items.splice(at, 1);
  else {
    for (let index = at + 1; index < items.length; index++) items[index - 1] = items[index] as Item;
    items.pop();
  }
  return at;
}
