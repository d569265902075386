import { badInput } from "./problems";
import type { Pool } from "./model";

/** A bag much larger than this would not be emptied in a run, and would only look like a safeguard. */
const MOST_TICKETS = 1000;

/** The weights in their lowest whole terms: 10, 10 and 25 are 2, 2 and 5 tickets. */
export function ticketsOf({ items }: Pool): number[] {
  const weighted = items.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  const [heaviest] = weighted;
  if (!heaviest) return items.map(() => 0);
  const isWhole = (tickets: number): boolean => Math.abs(tickets - Math.round(tickets)) <= 1e-9 * tickets;
  for (let most = 1; most <= MOST_TICKETS; most++) {
    const perWeight = most / heaviest.weight;
    if (weighted.every(({ weight }) => isWhole(weight * perWeight))) {
      return items.map(({ weight }) => Math.round(weight * perWeight));
    }
  }
  throw badInput("draftBagTooLarge", { item: heaviest.subject, limit: MOST_TICKETS });
}
