// The rolls that a set takes, exactly. Items of one roll are not independent, and neither method treats them so.
import { chainOf, END, waitOf, type Wait } from "../../../core/stats/chain";
import { sumOf } from "../../../core/stats/sum";
import { clamp, nearlyEqual } from "../../../core/tolerance";
import type { Work } from "../../../core/work";
import { anyOf, eitherOf, hitOf, NONE } from "./drops";
import type { Hunt, Lead } from "./hunt";

const MOST_SINGLES = 18;
/** Each about half a second. */
const MOST_LEADS_VISITED = 2e7;
const MOST_SUMS = 3e6;
const SUBSETS_BETWEEN_PAUSES = 1024;

/** The chance that one roll gives any of the items whose bits are set. */
function chanceOfAny({ groups }: Hunt, subset: number, byGroup: Float64Array): number {
  let index = 0;
  for (const { picks, leads } of groups) {
    let [alone, drawn] = [0, 0];
    for (const lead of leads) {
      const hit = hitOf(lead, lead.item === NONE ? (byGroup[lead.group] ?? 0) : (subset >> lead.item) & 1);
      alone = eitherOf(alone, lead.chance * hit);
      drawn += lead.share * hit;
    }
    byGroup[index++] = eitherOf(alone, anyOf(Math.min(drawn, 1), picks));
  }
  return byGroup[index - 1] ?? 0;
}

/** One of each, by inclusion and exclusion: the wait for the last is an alternating sum of waits for the first of a subset. */
function* waitForSingles(hunt: Hunt): Work<Wait> {
  const [subsets, byGroup] = [2 ** hunt.counts.length, new Float64Array(hunt.groups.length)];
  const signs = new Int8Array(subsets).fill(-1, 0, 1);
  /** By chance, since many subsets share one. */
  const terms = new Map<number, number>();
  for (let subset = 1; subset < subsets; subset++) {
    const [chance, sign] = [chanceOfAny(hunt, subset, byGroup), -(signs[subset & (subset - 1)] ?? 0)];
    signs[subset] = sign;
    terms.set(chance, (terms.get(chance) ?? 0) + sign);
    if (subset % SUBSETS_BETWEEN_PAUSES === 0) yield subset / subsets;
  }
  const [chances, times] = [Float64Array.from(terms.keys()), Float64Array.from(terms.values())];
  const signedSum = (values: Float64Array, term: (value: number) => number): number => {
    let sum = 0;
    for (let at = 0; at < values.length; at++) sum += (times[at] ?? 0) * term(values[at] ?? 0);
    return sum;
  };
  const [mean, squares] = [
    signedSum(chances, (chance) => 1 / chance),
    signedSum(chances, (chance) => (2 - chance) / chance ** 2),
  ];
  const logs = chances.map((chance) => Math.log1p(-Math.min(chance, 1)));
  return {
    mean,
    sd: Math.sqrt(Math.max(0, squares - mean ** 2)),
    most: nearlyEqual(mean, 1) ? 1 : Infinity,
    chanceBy: (rolls) => (rolls < 1 ? 0 : clamp(1 - signedSum(logs, (log) => Math.exp(rolls * log)), 0, 1)),
  };
}

/** Chances by holding: a number whose digits are how many of each item are held, up to the count wanted. */
type Holdings = Map<number, number>;

/** Distributions of holdings, under a limit on the work. Past it, all that it gives is empty. */
class Holder {
  sums = 0;
  /** The holding that is the whole set. */
  readonly whole: number;
  private readonly places: number[] = [];

  constructor(private readonly counts: readonly number[]) {
    this.whole = counts.reduce((place, count) => (this.places.push(place), place * (count + 1)), 1) - 1;
  }

  /** Of two independent holdings together. */
  sum(one: Holdings, other: Holdings): Holdings {
    const sum: Holdings = new Map();
    if ((this.sums += one.size * other.size + 1) > MOST_SUMS) return sum;
    for (const [a, chance] of one)
      for (const [b, otherChance] of other) add(sum, this.joined(a, b), chance * otherChance);
    return sum;
  }

  private joined(a: number, b: number): number {
    if (a === 0 || b === 0) return a + b;
    return this.places.reduce((joined, place, item) => {
      const count = this.counts[item] ?? 0;
      return (
        joined + place * Math.min(count, (Math.floor(a / place) % (count + 1)) + (Math.floor(b / place) % (count + 1)))
      );
    }, 0);
  }

  /** Of `min` to `max` of `each`, evenly. */
  repeated(each: Holdings, min: number, max: number): Holdings {
    const mixed: Holdings = new Map();
    let held: Holdings = new Map([[0, 1]]);
    for (let times = 0; times <= max && this.sums <= MOST_SUMS; times++) {
      // Once the holding is full, further amounts add nothing.
      const next = times < max ? this.sum(held, each) : held;
      const isLast = next.size === 1 && held.size === 1 && next.has([...held.keys()][0] ?? 0);
      const amounts = isLast ? max - Math.max(times, min) + 1 : Number(times >= min);
      addAll(mixed, held, amounts / (max - min + 1));
      if (isLast) break;
      held = next;
    }
    return mixed;
  }

  /** Of one roll of the hunt's group. */
  ofRoll({ groups }: Hunt): Holdings {
    const rolled: Holdings[] = [];
    for (const { picks, leads } of groups) {
      const gift = ({ group, item, min, max }: Lead): Holdings =>
        this.repeated(rolled[group] ?? new Map([[this.places[item] ?? 0, 1]]), min, max);
      const draw: Holdings = new Map();
      let alone: Holdings = new Map([[0, 1]]);
      for (const lead of leads) {
        const given = gift(lead);
        addAll(draw, given, lead.share);
        alone = this.sum(alone, orNothing(addAll(new Map(), given, lead.chance)));
      }
      rolled.push(this.sum(alone, this.repeated(orNothing(draw), picks, picks)));
    }
    return rolled.at(-1) as Holdings;
  }
}

function add(into: Holdings, holding: number, chance: number): void {
  if (chance > 0) into.set(holding, (into.get(holding) ?? 0) + chance);
}

function addAll(into: Holdings, holdings: Holdings, share: number): Holdings {
  for (const [holding, chance] of holdings) add(into, holding, share * chance);
  return into;
}

/** What the chances leave of 1 goes to the empty holding, unless it is only rounding. */
function orNothing(holdings: Holdings): Holdings {
  const total = sumOf([...holdings.values()]);
  if (!nearlyEqual(total, 1)) add(holdings, 0, 1 - total);
  return holdings;
}

/** Several of an item: a Markov chain over what is held. */
function* waitForCounts(hunt: Hunt): Work<Wait | undefined> {
  const holder = new Holder(hunt.counts);
  if (holder.whole > MOST_SUMS) return undefined;
  const roll = holder.ofRoll(hunt);
  if (holder.sums + holder.whole * (roll.size + 1) > MOST_SUMS) return undefined;
  const chain = yield* chainOf(0, (held, move) => {
    for (const [next, chance] of holder.sum(new Map([[held, 1]]), roll))
      move(next === holder.whole ? END : next, chance);
  });
  return chain && (yield* waitOf(chain));
}

/** `undefined` if the set is too large. */
export function* exactWait(hunt: Hunt): Work<Wait | undefined> {
  const { counts, groups } = hunt;
  if (counts.some((count) => count > 1)) return yield* waitForCounts(hunt);
  const leads = groups.reduce((sum, group) => sum + group.leads.length, 0);
  return counts.length <= MOST_SINGLES && 2 ** counts.length * leads <= MOST_LEADS_VISITED
    ? yield* waitForSingles(hunt)
    : undefined;
}
