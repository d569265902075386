import type { Text } from "../../core/messages/catalog";
import { nameKey } from "../../core/names";
import { waitTuning } from "../../runtime/family/wait-figures";
import type { TunedStat, TunedSubject, Tuning } from "../../runtime/tuning/declaration";
import { innermostFirst } from "./engine/drops";
import { says } from "./engine/problems";
import { COLLECTING, YIELDING, type Yields } from "./simulate";
import { rolledIn, type LootModel } from "./tables";
import { LOOT_TEXTS as TEXTS } from "./texts";

function ofItem(figure: "mean" | "chance", label: Text): TunedStat<LootModel> {
  return {
    label,
    unit: figure === "mean" ? "amount" : "share",
    playedBy: { sampler: YIELDING, input: rolledIn },
    read: (yields: Yields["yields"], { index }) => ({ mean: yields[index]?.[figure] ?? NaN, error: 0 }),
  };
}

/** In the order of the yields. */
function itemsHeld(model: LootModel): string[] {
  const { table, root } = rolledIn(model);
  const held = new Set(
    innermostFirst(table, [root]).flatMap((index) => table.groups[index]?.drops.map(({ item }) => item)),
  );
  return table.items.filter((_, item) => held.has(item));
}

/** `helm` is every row of that entry, `gear.helm` the one in that group, where there are several, and `gear.*` all of the group's. */
function namedRows({ table: { groups } }: LootModel): { id: string; positions: number[] }[] {
  const named = new Map<string, { id: string; positions: number[] }>();
  const add = (id: string, position: number): void => {
    const rows = named.get(nameKey(id)) ?? { id, positions: [] };
    rows.positions.push(position);
    named.set(nameKey(id), rows);
  };
  for (const { drops } of groups) for (const { name, position } of drops) add(name, position);
  for (const group of groups) {
    for (const { name, position } of group.drops) {
      if ((named.get(nameKey(name))?.positions.length ?? 0) > 1) add(`${group.name}.${name}`, position);
      add(`${group.name}.*`, position);
    }
  }
  return [...named.values()];
}

function subjectsOf(model: LootModel): TunedSubject<LootModel>[] {
  const rows = new Map(namedRows(model).map(({ id, positions }) => [nameKey(id), positions]));
  return itemsHeld(model).map((id, index) => {
    const [position, another] = rows.get(nameKey(id)) ?? [];
    return { id, index, position: another === undefined ? position : undefined };
  });
}

const OF_WAIT = waitTuning(COLLECTING);

export const LOOT_TUNING: Tuning<LootModel> = {
  ...OF_WAIT,
  stats: { yield: ofItem("mean", TEXTS.yield), chance: ofItem("chance", TEXTS.chance), ...OF_WAIT.stats },
  subjects: subjectsOf,
  hasSubjectRows: true,
  subjectLabel: TEXTS.itemToTune,
  namedRows,
  isEndless: (reason) => says(reason, "lootWantedNever"),
};
