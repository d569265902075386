import { excerpt, type Param } from "../../../core/messages/phrase";
import { Problem } from "../../../core/messages/problem";
import { badInput } from "./problems";
import type { TextField } from "../../../core/fields/field";
import { numberInText } from "../../../core/fields/numbers";
import { bind } from "../../../core/formula/bind";
import type { Use } from "../../../core/formula/bound";
import { nameInPlace } from "../../../core/fields/source";
import type { Values } from "../../../core/fields/values";
import { compareText, nameKey, nearestName, splitList } from "../../../core/names";
import { BOOST, CONFLICTS, KIND, MAX, MOST_ITEMS, REQUIRES, SOURCE, TAGS, WEIGHT, WHEN } from "./fields";
import { PoolNames } from "./bind-names";
import type { Item, Pool } from "./model";

/** The id of the row that `Values` reads at the same position. */
export interface ItemId {
  readonly id: string | number;
  readonly place: Param;
}

interface Written {
  readonly text: string;
  readonly subject: Param;
}

interface Row extends Pick<Item, "id" | "subject" | "weight" | "max"> {
  readonly when: Written | undefined;
  readonly boost: Written | undefined;
  readonly position: number;
  readonly key: string;
  readonly lists: Readonly<Record<"tag" | "kind" | "source" | "conflicts" | "requires", readonly string[]>>;
}

const LABELLED = ["tag", "kind", "source"] as const;
const LONGEST_CIRCLE_SHOWN = 8;

/** A fault in a cell also names the row's item. */
function ofItem<Result>(id: string | number, read: () => Result): Result {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof Problem)) throw thrown;
    throw badInput("draftItemFault", { item: excerpt(String(id)), fault: thrown.phrase });
  }
}

function readRow(values: Values, { id, place }: ItemId, position: number): Row {
  const list = (field: TextField): string[] => {
    const text = values.text(field);
    return text === undefined ? [] : [...new Set(splitList(text).map(nameKey))].sort();
  };
  const written = (field: TextField): Written | undefined => {
    const text = values.text(field);
    return text === undefined ? undefined : { text, subject: values.subject(field) };
  };
  values.moveTo(position);
  return ofItem(id, () => ({
    id,
    position,
    key: nameKey(String(id)),
    subject: nameInPlace(String(id), place),
    weight: values.number(WEIGHT),
    max: values.optional(MAX) ?? Infinity,
    when: written(WHEN),
    boost: written(BOOST),
    lists: {
      tag: list(TAGS),
      kind: list(KIND),
      source: list(SOURCE),
      conflicts: list(CONFLICTS),
      requires: list(REQUIRES),
    },
  }));
}

/** Each row's id first, then every other label by name. A tag that only `conflicts` names has no members. */
function membersByLabel(rows: readonly Row[]): Map<string, number[]> {
  const [ids, others] = [new Map<string, number[]>(), new Map<string, number[]>()];
  const membersOf = (name: string): number[] => others.get(name) ?? others.set(name, []).get(name) ?? [];
  rows.forEach(({ key, subject, lists }, item) => {
    const twin = rows[item - 1];
    if (twin?.key === key) throw badInput("draftIdTwice", { item: subject, other: twin.subject });
    ids.set(`id.${key}`, [item]);
    for (const prefix of LABELLED) for (const name of lists[prefix]) membersOf(`${prefix}.${name}`).push(item);
    for (const name of lists.conflicts) membersOf(`tag.${name}`);
  });
  return new Map([...ids, ...[...others].sort(([a], [b]) => compareText(a, b))]);
}

/** Strikes off the items whose parts are all struck off. From any that is left, the parts lead into a circle. */
function refuseCircles(items: readonly Item[]): void {
  const waiting = items.map(({ requires }) => new Set(requires));
  const dependents = items.map((): number[] => []);
  items.forEach(({ requires }, item) => requires.forEach((part) => dependents[part]?.push(item)));
  const free = items.flatMap(({ requires }, item) => (requires.length === 0 ? item : []));
  for (const part of free) {
    for (const item of dependents[part] ?? []) if (waiting[item]?.delete(part) && !waiting[item].size) free.push(item);
  }
  let item = waiting.findIndex((parts) => parts.size > 0);
  if (item < 0) return;
  const path = new Set<number>();
  for (; !path.has(item); [item = 0] = waiting[item] ?? []) path.add(item);
  const circle = [...path].slice([...path].indexOf(item)).slice(0, LONGEST_CIRCLE_SHOWN);
  throw badInput("draftCircular", { items: circle.map((each) => items[each]?.subject ?? "") });
}

export function readPool(values: Values, ids: readonly ItemId[]): Pool {
  if (ids.length > MOST_ITEMS) throw badInput("draftTooManyItems", { count: ids.length, limit: MOST_ITEMS });
  const rows = ids.map((id, position) => readRow(values, id, position)).sort((a, b) => compareText(a.key, b.key));
  const labels = [...membersByLabel(rows)].map(([name, members]) => ({ name, members }));
  const indexOf = new Map(labels.map(({ name }, index) => [name, index]));
  const indices = (prefix: string, names: readonly string[]): number[] =>
    names.map((name) => indexOf.get(`${prefix}.${name}`) ?? 0);
  const cells = rows.map(
    (row) => (name: string, use?: Use) => ofItem(row.id, () => values.moveTo(row.position).lookUp(name, use)),
  );
  const names = new PoolNames(values, indexOf, cells);
  const rowOrder: number[] = [];

  const items = rows.map((row, item): Item => {
    const { id, subject, weight, max, when, boost, lists, position } = row;
    const dangling = lists.requires.find((name) => !indexOf.has(`id.${name}`));
    if (dangling !== undefined) {
      const others = rows.filter((other) => other !== row).map((other) => String(other.id));
      const nearest = excerpt(nearestName(dangling, others) ?? "");
      throw badInput("draftDangling", { item: subject, name: excerpt(dangling), nearest });
    }
    rowOrder[position] = item;
    const [tags, sources] = [indices("tag", lists.tag), indices("source", lists.source)];
    const factor = boost && numberInText(boost.text, "multiplier")?.value;
    if (boost && factor && factor < 0)
      throw badInput("belowLeast", { subject: boost.subject, value: factor, least: 0 });
    return {
      id,
      subject,
      weight,
      max,
      when: when && bind(when.text, names.scopeOf(item), when.subject),
      boost: boost && bind(String(factor ?? boost.text), names.scopeOf(item), boost.subject),
      labels: [item, ...tags, ...sources, ...indices("kind", lists.kind)],
      tags,
      sources,
      conflicts: indices("tag", lists.conflicts),
      requires: indices("id", lists.requires),
    };
  });
  refuseCircles(items);
  return { items, labels, rowOrder, totals: names.totals, settings: names.settings };
}
