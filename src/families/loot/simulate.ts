import type { Phrase } from "../../core/messages/phrase";
import type { Simulation } from "../../runtime/family/family";
import { answerTo, exactSampler } from "../../runtime/family/sample";
import { waitSampler, type Waiting } from "../../runtime/family/wait";
import { waitedFor, type Waited } from "../../runtime/family/wait-figures";
import { exactWait } from "./engine/collect";
import { drawsOfHunt, hunter, huntFor, type Hunt } from "./engine/hunt";
import { phrase } from "./engine/problems";
import { review } from "./engine/review";
import { MOST_BRANCHES, treeOf, yieldsOf, type Branch, type Yield } from "./engine/yields";
import { rolledIn, type LootModel } from "./tables";
import { LOOT_TEXTS } from "./texts";

export const YIELDING = exactSampler("lootYields", yieldsOf);

export const COLLECTING: Waiting<LootModel, Hunt> = {
  sampler: waitSampler("lootCollect", { exact: exactWait, player: hunter, draws: drawsOfHunt }),
  noun: { name: "rolls", ...LOOT_TEXTS.rolls },
  goalOf: (model) => huntFor(model.table, rolledIn(model).root, model.wanted),
  exampleOf: ({ table: { items } }) => `${items[0]}, ${items.at(-1)}:3`,
};

export interface Yields {
  readonly yields: readonly (Yield & { readonly item: string })[];
}

export interface LootResult extends Yields, Waited {
  readonly tree: readonly Branch[];
  readonly warnings: readonly Phrase[];
}

export const YIELDS_ALONE: Simulation<LootModel, Yields> = {
  run: async (model, running) => ({ yields: await answerTo(YIELDING, rolledIn(model), running) }),
};

export const WHOLE_GROUP: Simulation<LootModel, LootResult> = {
  run: async (model, running) => ({
    ...(await YIELDS_ALONE.run(model, { ...running, onProgress: undefined }, [])),
    ...(await waitedFor(COLLECTING, model, running)),
    tree: treeOf(rolledIn(model)),
    warnings: review(model.table, model.root),
  }),
  runsOf: ({ waits }) => waits[0]?.runs,
  warningsOf: ({ warnings }) => warnings,
  doubtsOf: ({ tree }) => (tree.length < MOST_BRANCHES ? [] : [phrase("lootTreeCut", { limit: MOST_BRANCHES })]),
};
