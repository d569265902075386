// A drop table as plain data, and the chance that one of its rows gives something.
import { nameInPlace } from "../../../core/fields/source";
import { excerpt, type Param } from "../../../core/messages/phrase";
import { badInput } from "./problems";

export const NONE = -1;

export interface Drop {
  /** The entry as written. */
  readonly name: string;
  readonly place: Param;
  /** Among the table's rows. */
  readonly position: number;
  /** What it gives: the index of a group or of an item, with the other `NONE`. Both are `NONE` for nothing. */
  readonly group: number;
  readonly item: number;
  /** On its own. */
  readonly chance: number;
  /** Of each draw among the weighted rows. */
  readonly share: number;
  readonly min: number;
  readonly max: number;
}

export interface DropGroup {
  readonly name: string;
  readonly place: Param;
  readonly picks: number;
  readonly drops: readonly Drop[];
}

export interface DropTable {
  readonly groups: readonly DropGroup[];
  /** In the order that the table first names them. */
  readonly items: readonly string[];
}

const MOST_DEPTH = 100;
export const CIRCLE_LINK = " → ";

export function subjectOf({ name, place }: Pick<Drop, "name" | "place">): Param {
  return nameInPlace(name, place);
}

/** The groups that `roots` lead to, each after all that it holds. Throws a `Problem` for a circle. */
export function innermostFirst({ groups }: DropTable, roots: Iterable<number>): number[] {
  const [order, path, heights]: [number[], number[], Map<number, number>] = [[], [], new Map<number, number>()];
  const heightOf = (index: number): number => {
    let height = 0;
    path.push(index);
    for (const drop of groups[index]?.drops ?? []) {
      if (drop.group === NONE) continue;
      const known = heights.get(drop.group);
      if (known === undefined && path.includes(drop.group)) {
        const circle = [...path.slice(path.indexOf(drop.group)), drop.group].map((each) =>
          excerpt(groups[each]?.name ?? ""),
        );
        throw badInput("lootCircle", { row: subjectOf(drop), groups: circle.join(CIRCLE_LINK) });
      }
      if (path.length + (known ?? 0) > MOST_DEPTH)
        throw badInput("lootTooDeep", { row: subjectOf(drop), limit: MOST_DEPTH });
      height = Math.max(height, 1 + (known ?? heightOf(drop.group)));
    }
    path.pop();
    order.push(index);
    heights.set(index, height);
    return height;
  };
  for (const root of roots) if (!heights.has(root)) heightOf(root);
  return order;
}

/** The groups that no other holds. */
export function rootsOf({ groups }: DropTable): number[] {
  const held = new Set(groups.flatMap(({ drops }) => drops.map(({ group }) => group)));
  return [...groups.keys()].filter((index) => !held.has(index));
}

type Odds = Pick<Drop, "chance" | "share" | "min" | "max">;

/** How many of its entry a row gives on average, in one roll of its group. */
export function meanOf({ chance, share, min, max }: Odds, picks: number): number {
  return ((chance + picks * share) * (min + max)) / 2;
}

/** The chance of at least one success in so many tries, with no digits lost on a rare one. */
export function anyOf(chance: number, tries: number): number {
  return tries <= 1 ? tries * chance : -Math.expm1(tries * Math.log1p(-Math.min(chance, 1)));
}

/** Below this, the closed form would cancel its digits, and two terms of the series are exact. */
const RARE = 1e-5;
/** Up to this amount, adding up is quicker than the closed form. */
const FEW = 16;

/** That a row which has come up gives what is sought, if each one of its entry does with `chance`. */
export function hitOf({ min, max }: Odds, chance: number): number {
  if (max <= FEW) {
    let sum = 0;
    for (let amount = 1, any = chance; amount <= max; amount++, any = eitherOf(any, chance))
      if (amount >= min) sum += any;
    return sum / (max - min + 1);
  }
  const [count, mean] = [max - min + 1, (min + max) / 2];
  if (chance * max < RARE) return chance * mean - (chance ** 2 * (mean ** 2 - mean + (count ** 2 - 1) / 12)) / 2;
  return 1 - ((1 - anyOf(chance, min)) * anyOf(chance, count)) / (count * chance);
}

export function eitherOf(one: number, other: number): number {
  return one + other - one * other;
}
