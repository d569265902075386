import type { Matrix } from "../../../tables/cells";
import { Listeners } from "../../../workbook/listeners";
import type { Value } from "../../calculation/univer/values";

/** What a cell shows while its simulation runs. */
export const BUSY = "#GETTING_DATA";

/** One call's result, as the grid takes it. */
export type Results = Matrix<Value>;

interface Entry {
  results: Results | undefined;
  readonly controller: AbortController;
  wanted: boolean;
}

/** Never rejects. */
type Start = (signal: AbortSignal) => Results | Promise<Results>;

/** The simulations and other long calls that cells have asked for, running or done. */
export class Simulations {
  /** Fires as each one ends. */
  readonly finished = new Listeners();
  /** The functions that have made a cell wait. */
  readonly names = new Set<string>();
  private readonly entries = new Map<string, Entry>();
  private readonly unfinished = new Set<Entry>();

  get running(): boolean {
    return this.unfinished.size > 0;
  }

  /** Gives the results, or `undefined` while they are worked out. Results that come at once are not kept. */
  request(name: string, args: string, start: Start): Results | undefined {
    const known = this.entries.get(name + args);
    if (known) {
      known.wanted = true;
      return known.results;
    }
    const controller = new AbortController();
    const results = start(controller.signal);
    if (!(results instanceof Promise)) return results;
    this.names.add(name);
    this.entries.set(name + args, this.track(results, controller));
    return undefined;
  }

  /** Call before every simulating cell is calculated, and `dropUnwanted` after. */
  forgetWanted(): void {
    for (const entry of this.entries.values()) entry.wanted = false;
  }

  dropUnwanted(): void {
    for (const [key, entry] of this.entries) {
      if (entry.wanted) continue;
      this.entries.delete(key);
      this.unfinished.delete(entry);
      entry.controller.abort();
    }
  }

  private track(pending: Promise<Results>, controller: AbortController): Entry {
    const entry: Entry = { results: undefined, controller, wanted: true };
    this.unfinished.add(entry);
    void pending.then((results) => {
      entry.results = results;
      if (this.unfinished.delete(entry)) this.finished.notify();
    });
    return entry;
  }
}
