import type { View } from "../../runtime/family/family";
import { waitViews } from "../../runtime/family/wait-figures";
import { asId, resultColumns } from "../../tables/result-columns";
import { COLLECTING, WHOLE_GROUP, type LootResult, type Yields } from "./simulate";
import type { LootModel } from "./tables";
import { LOOT_TEXTS as TEXTS } from "./texts";

const FIGURES = resultColumns({ mean: ["期望数量", "amount"], chance: ["掉出概率", "chance"] });

export const YIELDS: View<LootModel, Yields> = {
  of: WHOLE_GROUP,
  title: TEXTS.yields,
  columns: [{ name: "item", zh: "物品" }, ...FIGURES],
  rows: ({ yields }) => yields.map(({ item, mean, chance }) => ({ item: asId(item), mean, chance })),
  alongside: ["collect"],
};

export const TREE: View<LootModel, LootResult> = {
  of: WHOLE_GROUP,
  title: TEXTS.tree,
  columns: [{ name: "path", zh: "路径" }, ...FIGURES],
  rows: ({ tree }) => tree.map(({ path, name, mean, chance }) => ({ path: [...path, name].join(" › "), mean, chance })),
};

export const { figures: COLLECT, curve: CURVE } = waitViews(WHOLE_GROUP, COLLECTING.noun);
