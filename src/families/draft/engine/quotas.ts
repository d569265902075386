import { excerpt, type Param } from "../../../core/messages/phrase";
import { badInput } from "./problems";
import { nameKey, nearestName, splitList } from "../../../core/names";
import { MOST_PICKS } from "./fields";
import { bareName, type Pool, type Quota } from "./model";

/** In the order in which a bare name is tried. */
const PREFIXES = ["id.", "kind.", "tag.", "source.", ""];

export interface QuotaList {
  readonly text: string;
  readonly subject: Param;
  /** Tags, kinds and sources have no place in it. */
  readonly onlyIds?: boolean;
  /** An entry has no meaning without its number. */
  readonly needsCounts?: boolean;
  /** Names that the pool lacks are passed over. */
  readonly isLenient?: boolean;
}

/** Reads a list such as `inferno, tag.fire:3`. */
export function readQuotas(pool: Pool, { text, subject, onlyIds, needsCounts, isLenient }: QuotaList): Quota[] {
  if (text === "") return [];
  const labels = onlyIds ? pool.labels.slice(0, pool.items.length) : pool.labels;
  const indexOf = new Map(labels.flatMap(({ name, members }, index) => (members.length > 0 ? [[name, index]] : [])));
  const find = (name: string): number | undefined =>
    PREFIXES.map((prefix) => indexOf.get(prefix + name)).find((label) => label !== undefined);
  if (/^(none|无)$/.test(nameKey(text)) && find(nameKey(text)) === undefined) return [];

  return splitList(text).flatMap((entry) => {
    const whole = nameKey(entry);
    const [, name = whole, digits] = (find(whole) === undefined && /^(.+?) ?: ?([^:]*)$/.exec(whole)) || [];
    const [label, count] = [find(name), Number(digits ?? (needsCounts ? NaN : 1))];
    if (label === undefined && isLenient) return [];
    if (label === undefined) {
      const params = { subject, name: excerpt(name), nearest: excerpt(nearestName(name, labels.map(bareName)) ?? "") };
      throw badInput(onlyIds ? "draftUnknownId" : "draftUnknownLabel", params);
    }
    if (Number.isInteger(count) && count >= 1 && count <= MOST_PICKS) return { label, count };
    throw badInput("draftBadCount", { subject, entry: excerpt(entry), name: excerpt(name), limit: MOST_PICKS });
  });
}

/** One quota a label, in the labels' order, so that the order of a list changes nothing. */
export function merged(quotas: readonly Quota[], keep: (a: number, b: number) => number): Quota[] {
  const counts = new Map<number, number>();
  for (const { label, count } of quotas) counts.set(label, keep(count, counts.get(label) ?? count));
  return [...counts].sort(([a], [b]) => a - b).map(([label, count]) => ({ label, count }));
}
