import type { Flag } from "../rules/flag";
import type { Fighter } from "./fighter";
import { listOf } from "./lists";

/** A clock. A bare time would be allocated each time that it is passed. */
interface Deadline {
  readonly due: number;
}

/** No one's time has come by it. */
export const NONE_DUE: Deadline = { due: -1 };

/** Some fighters. It is filled again and again, and so allocates nothing. */
export class Group {
  readonly items = listOf<Fighter>();
  count = 0;

  add(fighter: Fighter): void {
    this.items[this.count++] = fighter;
  }

  only(fighter: Fighter): this {
    this.count = 0;
    this.add(fighter);
    return this;
  }

  toArray(): Fighter[] {
    return this.items.slice(0, this.count);
  }
}

/** Up to this many, looking at each fighter is quicker than walking the tree. */
const MOST_SCANNED = 16;

/**
 * A time for each fighter, as a tournament: node n holds the earlier of nodes 2n and 2n + 1, and the leaves are the
 * fighters' own. So an instant costs no more than the logarithm of the number of those who take no part in it.
 */
export class Schedule {
  earliest = Infinity;
  private readonly nodes: Float64Array;
  private readonly leaves: number;

  constructor(
    private readonly fighters: readonly Fighter[],
    capacity: number,
  ) {
    this.leaves = 1 << (32 - Math.clz32(capacity - 1));
    this.nodes = new Float64Array(2 * this.leaves).fill(Infinity);
  }

  of({ index }: Fighter): number {
    return this.nodes[this.leaves + index] as number;
  }

  set({ index }: Fighter, time: number): void {
    const { nodes } = this;
    let earliest = time;
    for (let node = this.leaves + index; node > 1; node >>= 1) {
      nodes[node] = earliest;
      const other = nodes[node ^ 1] as number;
      if (other < earliest) earliest = other;
    }
    this.earliest = nodes[1] = earliest;
  }

  clear(fighter: Fighter): void {
    if (this.of(fighter) < Infinity) this.set(fighter, Infinity);
  }

  /** Those whose time has come, in the order of the fighters. */
  collect({ due }: Deadline, group: Group): Group {
    const { nodes, leaves, fighters } = this;
    group.count = 0;
    if (fighters.length <= MOST_SCANNED) {
      for (let index = 0; index < fighters.length; index++) {
        if ((nodes[leaves + index] as number) <= due) group.add(fighters[index] as Fighter);
      }
      return group;
    }
    for (let node = 1; ;) {
      if ((nodes[node] as number) <= due) {
        if (node < leaves) {
          node <<= 1;
          continue;
        }
        group.add(fighters[node - leaves] as Fighter);
      }
      while (node & 1) node >>= 1;
      if (node++ === 0) return group;
    }
  }
}

/** When each fighter next needs attention. The first three go by its own clock, and `actions` by the gauge. */
export class Agenda {
  /** When one of its statuses next ticks or ends. */
  readonly statuses: Schedule;
  readonly landings: Schedule;
  readonly decisions: Schedule;
  readonly actions: Schedule;
  /** How many are free but can cast nothing, so that any change may let them. */
  waiting = 0;

  constructor(
    private readonly fighters: readonly Fighter[],
    capacity: number,
  ) {
    this.statuses = new Schedule(fighters, capacity);
    this.landings = new Schedule(fighters, capacity);
    this.decisions = new Schedule(fighters, capacity);
    this.actions = new Schedule(fighters, capacity);
  }

  get next(): number {
    const status = this.statuses.earliest;
    const landing = this.landings.earliest;
    const decision = this.decisions.earliest;
    const sooner = status < landing ? status : landing;
    return sooner < decision ? sooner : decision;
  }

  clear(fighter: Fighter): void {
    this.statuses.clear(fighter);
    this.landings.clear(fighter);
    this.decisions.clear(fighter);
    this.actions.clear(fighter);
    this.setWaiting(fighter, 0);
  }

  setWaiting(fighter: Fighter, isWaiting: Flag): void {
    if (fighter.isWaiting === isWaiting) return;
    fighter.isWaiting = isWaiting;
    this.waiting += isWaiting ? 1 : -1;
  }

  /** Those who wait, and those whose time to decide has come. */
  collectChoosers(deadline: Deadline, group: Group): Group {
    if (this.waiting === 0) return this.decisions.collect(deadline, group);
    const { fighters, decisions } = this;
    group.count = 0;
    for (let index = 0; index < fighters.length; index++) {
      const fighter = fighters[index] as Fighter;
      if (fighter.isWaiting || decisions.of(fighter) <= deadline.due) group.add(fighter);
    }
    return group;
  }
}
