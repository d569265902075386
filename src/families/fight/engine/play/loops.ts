import type { Param } from "../../../../core/messages/phrase";
import type { Problem } from "../../../../core/messages/problem";
import { MOST_FIGHTERS } from "../fields";
import { badInput, phrase } from "../problems";
import type { Effect } from "../rules/records";
import type { Row } from "../rules/row";
import type { Clock } from "./clock";
import type { Impact, Impacts } from "./events";

/** A proc that repeats nine times in ten passes this once in 1e45 tries. */
const LONGEST_CHAIN = 1000;
/** A chain that branches is stopped by its size, long before its length. */
export const LINKS_OF_ANY_SIZE = 4;
const LARGEST_LATE_LINK = 20_000;
/** Each of the most units may act a hundred times without time passing. */
const MOST_REPEATS = 100 * MOST_FIGHTERS;
/** A loop is traced over the last part of the way to its limit. */
const TRACED_FROM = 0.9;
const MOST_ROWS_NAMED = 6;

/** The rows that lead to each other, round to the first again. */
function chainOf(rows: Iterable<Row>): Param {
  const places = [...rows].slice(0, MOST_ROWS_NAMED).map(({ place }) => place);
  return places.reduceRight<Param>((next, one) => phrase("leadsTo", { one, next }), places[0] ?? "");
}

function feedsChain({ effect }: Impact): boolean {
  return effect?.kind === "damage" ? effect.isHit === 1 : ["status", "custom", "summon"].includes(effect?.kind ?? "");
}

/** Refuses what would go on for ever, and names the rows that it goes through. */
export class LoopGuard {
  private repeats = 0;
  /** The time at which they were counted. */
  private time = NaN;
  private readonly trail = new Set<Row>();
  /** By unit: the unit and the effect that last summoned it. */
  private readonly summoners = new Map<Row, readonly [Row, Effect]>();

  constructor(private readonly clock: Clock) {}

  reset(): void {
    this.repeats = 0;
  }

  /** Of a chain of triggers, from the first link after `LINKS_OF_ANY_SIZE`. */
  noteLink(link: number, { items, count }: Impacts): void {
    if (link === LINKS_OF_ANY_SIZE + 1 && this.repeats < TRACED_FROM * MOST_REPEATS) this.trail.clear();
    if (link < TRACED_FROM * LONGEST_CHAIN && count < MOST_FIGHTERS) return;
    const impacts = items.slice(0, count).sort((a, b) => a.kind - b.kind);
    for (const { effect } of impacts.filter(feedsChain)) this.trace(effect?.row, effect?.unit);
    if (count === 0 || (link <= LONGEST_CHAIN && count <= LARGEST_LATE_LINK)) return;
    if (this.trail.size === 0) for (const { effect } of impacts) this.trace(effect?.row);
    throw badInput("endlessChain", { chain: chainOf(this.trail) });
  }

  /** Of a cast, an entry or an action that takes no time, and so may come again within the instant. */
  noteRepeat(cause: Row | undefined, result: Row | undefined): void {
    if (this.time !== this.clock.now) [this.time, this.repeats] = [this.clock.now, 0];
    if (++this.repeats < TRACED_FROM * MOST_REPEATS) return;
    if (this.repeats === TRACED_FROM * MOST_REPEATS) this.trail.clear();
    this.trace(cause, result);
    if (this.repeats > MOST_REPEATS) throw badInput("endlessActions", { chain: chainOf(this.trail) });
  }

  noteSummon(summoner: Row, effect: Effect, unit: Row): void {
    this.summoners.set(unit, [summoner, effect]);
    this.noteRepeat(effect.row, unit);
  }

  /** For a summon of `unit` that finds the fight full. */
  tooManySummons(unit: Row, effect: Effect): Problem {
    const rows = [unit];
    for (let by = this.summoners.get(unit); by; by = this.summoners.get(by[0])) {
      const met = rows.indexOf(by[0]);
      rows.unshift(by[1].row);
      if (met >= 0) {
        const loop = [by[0], ...rows.slice(0, met + 1)];
        return badInput("summoningLoop", { chain: chainOf(loop), limit: MOST_FIGHTERS });
      }
      rows.unshift(by[0]);
    }
    return badInput("tooManySummons", { effect: effect.row.place, limit: MOST_FIGHTERS });
  }

  private trace(...rows: (Row | undefined)[]): void {
    for (const row of rows) if (row) this.trail.add(row);
  }
}
