// Lists that change many times a fight. Each keeps its room, which setting its length would give up.

/** Reading past the end would make the engine throw its optimised code away. */
export function firstOf<Item>(items: readonly Item[]): Item | undefined {
  return items.length > 0 ? items[0] : undefined;
}

export function empty(items: unknown[]): void {
  while (items.length > 0) items.pop();
}

export function refill<Item>(items: Item[], from: readonly Item[]): void {
  while (items.length > from.length) items.pop();
  for (let index = 0; index < from.length; index++) items[index] = from[index] as Item;
}

/** From this length on, `splice` is quicker than a loop, although it allocates. */
const LONG_LIST = 32;

/** Keeps the order. Gives the place that the item had, or -1. */
export function remove<Item>(items: Item[], item: Item): number {
  const place = items.indexOf(item);
  if (place < 0) return place;
  if (items.length - place > LONG_LIST) items.splice(place, 1);
  else {
    for (let index = place + 1; index < items.length; index++) items[index - 1] = items[index] as Item;
    items.pop();
  }
  return place;
}
