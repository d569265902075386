import { excerpt, type Param, type Phrase } from "../../../core/messages/phrase";
import { phrase } from "./problems";
import { atLeast, floorForgiving } from "../../../core/tolerance";
import type { Measures } from "./measures";
import { itemAt } from "./script";
import type { Setup } from "./setup";
import type { Tally } from "./walk";

const MOST_NAMED = 5;

function someOf(names: readonly string[]): Param {
  return [...names.slice(0, MOST_NAMED).map(excerpt), ...(names.length > MOST_NAMED ? ["…"] : [])];
}

/** Rounded down, so that a figure under its target never reads as equal to it. */
function inThousandths(value: number): number {
  return floorForgiving(value * 1000) / 1000;
}

/** The soft checks that a sample misses. */
export function warningsOf(setup: Setup, tally: Tally, measures: Measures): Phrase[] {
  const { script, minCoverage, minEntropy, maxSteps } = setup;
  const { coverage, entropy, unsampled, deadEnds } = measures;
  const deadNodes = script.nodes.filter((_, node) => itemAt(tally.deadEnds, node) > 0).map(({ name }) => name);
  return [
    !atLeast(coverage, minCoverage) &&
      phrase("storyLowCoverage", { value: 100 * inThousandths(coverage), target: 100 * minCoverage }),
    !atLeast(entropy, minEntropy) && phrase("storyLowEntropy", { value: inThousandths(entropy), target: minEntropy }),
    unsampled.length > 0 &&
      phrase("storyUnsampled", { endings: someOf(unsampled.map((ending) => itemAt(script.endings, ending))) }),
    deadEnds > 0 && phrase("storyDeadEnds", { count: deadEnds, nodes: someOf(deadNodes) }),
    tally.tooLong > 0 && phrase("storyTooLong", { count: tally.tooLong, limit: maxSteps }),
  ].filter((warning) => warning !== false);
}

/** For a cell, which has room for one text. */
export function inOneText(sentences: readonly Phrase[]): Phrase | undefined {
  return sentences.length === 0 ? undefined : sentences.reduce((one, other) => phrase("storyBoth", { one, other }));
}
