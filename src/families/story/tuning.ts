import { FIRST_CHECKPOINT } from "../../core/stats/sampling";
import { sumOf } from "../../core/stats/sum";
import { estimateFrom, estimateOfShare } from "../../core/stats/summary";
import { NORMAL_975, swingOfUnknownRate } from "../../core/stats/swings";
import type { Tuning } from "../../runtime/tuning/declaration";
import { STORY_COLUMNS, STRATEGY } from "./engine/fields";
import { measuresOf } from "./engine/measures";
import { PURE_MIXES } from "./engine/mix";
import { badInput } from "./engine/problems";
import { withCellNamed } from "./engine/read-script";
import { itemAt } from "./engine/script";
import { USUAL_RUNS } from "./engine/setup";
import type { Tally, WalkRequest } from "./engine/walk";
import { USUAL_WEIGHT } from "./engine/weights";
import { STRATEGY_TERMS, WALKER } from "./simulate";
import { settingsOfCall, withCells, type StoryModel } from "./tables/model";

/** An edge that so few paths took may be missed under another seed. */
const PATHS_OF_A_RARE_EDGE = 2;

export const STORY_TUNING: Tuning<StoryModel, Omit<WalkRequest, "runs">, Tally> = {
  sampler: WALKER,
  input({ setup: { script, goal, seed, maxSteps }, strategies = PURE_MIXES.slice(0, 1) }) {
    if (strategies.length > 1) throw badInput("storyOneStrategy", { count: strategies.length });
    const { shares } = itemAt(strategies, 0);
    return { script, seed, maxSteps, shares, goal: shares.greedy > 0 ? goal : undefined };
  },
  sampling: ({ setup: { seed, runs = USUAL_RUNS }, precision }) => ({
    seed,
    precision,
    runs: precision ? FIRST_CHECKPOINT : runs,
  }),
  subjects: ({ setup }) => setup.script.endings.map((id, index) => ({ id, index })),
  stats: {
    share: {
      label: { en: "Share of the ending", zh: "结局占比" },
      unit: "share",
      read: ({ endings, runs }, { index }) => estimateOfShare(itemAt(endings, index), runs),
    },
    coverage: {
      label: { en: "Coverage", zh: "覆盖率" },
      unit: "share",
      isOfWhole: true,
      read(tally) {
        const { edgePaths } = tally;
        // The rare edges that were met stand for those that were not, with one more in case none was.
        const rare = edgePaths.filter((paths) => paths > 0 && paths <= PATHS_OF_A_RARE_EDGE).length;
        const error = (NORMAL_975 * Math.sqrt(rare + Number(edgePaths.includes(0)))) / edgePaths.length || 0;
        return { mean: measuresOf(tally).coverage, error };
      },
    },
    entropy: {
      label: { en: "Entropy of endings", zh: "结局熵" },
      isOfWhole: true,
      read(tally) {
        // It is the mean, over the paths, of how surprising each one's ending is.
        const [{ runs, endings }, mean] = [tally, measuresOf(tally).entropy];
        const squares = sumOf(endings.map((count) => count && count * Math.log2(runs / count) ** 2)) - runs * mean ** 2;
        const step = Math.log2(runs);
        return { ...estimateFrom(runs, mean, Math.max(0, squares), swingOfUnknownRate(step)), step };
      },
    },
    len_mean: {
      label: { en: "Mean length", zh: "平均路径" },
      isOfWhole: true,
      read(tally) {
        const { meanLength, lengthError } = measuresOf(tally);
        return { mean: meanLength, error: lengthError };
      },
    },
    stuck_rate: {
      label: { en: "Paths with no ending", zh: "未到结局率" },
      unit: "share",
      isOfWhole: true,
      read: ({ endings, runs }) => estimateOfShare(runs - sumOf(endings), runs),
    },
  },
  settingsIn: ({ setup }) => setup.script.variables.map(({ name, initial }) => [name, initial]),
  rowName: STORY_COLUMNS.choice,
  blanks: { [STORY_COLUMNS.weight.name]: USUAL_WEIGHT },
  blame: ({ setup, place }, thrown) => withCells(withCellNamed(setup, thrown), place),
  settingsOf: settingsOfCall,
  subjectLabel: { en: "Ending", zh: "结局" },
  variant: {
    field: STRATEGY,
    labels: Object.fromEntries(Object.entries(STRATEGY_TERMS).map(([name, zh]) => [name, { en: name, zh }])),
  },
};
