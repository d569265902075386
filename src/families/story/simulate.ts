import { phraseOf, type Phrase } from "../../core/messages/phrase";
import { FIRST_CHECKPOINT } from "../../core/stats/sampling";
import { estimateOfShare } from "../../core/stats/summary";
import type { Simulation } from "../../runtime/family/family";
import { inParts, sample, type Sampler } from "../../runtime/family/sample";
import type { Running } from "../../runtime/workers/pool";
import type { TaskKind } from "../../runtime/workers/protocol";
import { measuresOf, type Measures } from "./engine/measures";
import { PURE_MIXES, USUAL_MIXES, type Mix } from "./engine/mix";
import { phrase } from "./engine/problems";
import { withCellNamed } from "./engine/read-script";
import { isWeighted, itemAt } from "./engine/script";
import { searchStory, type Reach, type SearchRequest } from "./engine/search/reach";
import { goalInDoubt, mostPaths, USUAL_MIX_RUNS, USUAL_RUNS, type Setup } from "./engine/setup";
import { outcomesOf, type Outcomes } from "./engine/verdicts";
import { walkStory, type Tally, type WalkRequest } from "./engine/walk";
import { warningsOf } from "./engine/warnings";
import { withCells, type StoryModel } from "./tables/model";

/** All the paths of one mix are one task, so what `cover` remembers never depends on the number of workers. */
export const WALKER: Sampler<Omit<WalkRequest, "runs">, Tally> = {
  name: "storyWalk",
  run: ({ input, from, to }) => walkStory({ ...input, firstRun: from, runs: to - from }),
  effort: ({ maxSteps }) => ({ cost: maxSteps, mostRuns: mostPaths(maxSteps) }),
  roughness: (_, { endings, runs }) => Math.max(0, ...endings.map((count) => estimateOfShare(count, runs).error)),
};

export const SEARCH_TASK: TaskKind<SearchRequest, Reach> = { name: "storySearch", run: searchStory };

export interface Sample {
  readonly mix: Mix;
  readonly tally: Tally;
  readonly measures: Measures;
  readonly warnings: readonly Phrase[];
}

export interface JudgedSample extends Sample {
  readonly outcomes: Outcomes;
}

export interface Walks<Each extends Sample = Sample> {
  readonly setup: Setup;
  readonly samples: readonly Each[];
  /** Says so if the search has left something unknown. */
  readonly shortfall?: Phrase;
}

/** A formula that fails in play is blamed on its cell. */
function blaming<Result>({ setup, place }: StoryModel, work: Promise<Result>): Promise<Result> {
  return work.catch((thrown: unknown) => {
    throw withCells(withCellNamed(setup, thrown), place);
  });
}

export async function walk(
  model: StoryModel,
  mixes: readonly Mix[],
  usualRuns: number,
  running: Running,
): Promise<Walks> {
  const { setup, precision } = model;
  const { script, goal, seed, maxSteps, runs = usualRuns } = setup;
  const [sampling, part] = [{ precision, runs: precision ? FIRST_CHECKPOINT : runs }, inParts(running, mixes.length)];
  const samples = mixes.map(async (mix, index): Promise<Sample> => {
    const request = { script, seed, maxSteps, shares: mix.shares, goal: mix.shares.greedy > 0 ? goal : undefined };
    const { tally } = await sample(WALKER, request, sampling, part(index));
    const measures = measuresOf(tally);
    return { mix, tally, measures, warnings: warningsOf(setup, tally, measures) };
  });
  return { setup, samples: await blaming(model, Promise.all(samples)) };
}

/** Walks, and searches for what no walk met. */
export async function judge(
  model: StoryModel,
  mixes: readonly Mix[],
  usualRuns: number,
  running: Running,
): Promise<Walks<JudgedSample>> {
  const { script, goal, maxSteps, maxStates } = model.setup;
  const plays: SearchRequest["play"][] = ["even"];
  if (isWeighted(script) && mixes.some(({ shares }) => shares.random > 0)) plays.push("weighing");
  if (mixes.some(({ shares }) => shares.greedy > 0)) plays.push("greedy");
  const part = inParts(running, plays.length + 1);
  const searches = plays.map((play, index) => {
    const request = { script, play, maxSteps, maxStates, goal: play === "greedy" ? goal : undefined };
    return running.pool.run(SEARCH_TASK, request, part(index + 1));
  });
  const [{ setup, samples }, reaches] = await Promise.all([
    walk(model, mixes, usualRuns, part(0)),
    blaming(model, Promise.all(searches)),
  ]);
  const stopped = reaches.find(({ isComplete }) => !isComplete);
  const anyPlay = itemAt(reaches, 0);
  const reach = {
    anyPlay,
    random: reaches[plays.indexOf("weighing")] ?? anyPlay,
    greedy: reaches[plays.indexOf("greedy")],
  };
  return {
    setup,
    samples: samples.map((each) => ({ ...each, outcomes: outcomesOf(script, each.mix.shares, each.tally, reach) })),
    shortfall: stopped && phrase("storyTooManyStates", { states: stopped.states }),
  };
}

/** With the strategies in it named in either language. */
function mixPhrase({ name }: Mix): Phrase {
  const zh = Object.entries(STRATEGY_TERMS).reduce((text, [term, word]) => text.replaceAll(term, word), name);
  return phraseOf({ en: name, zh });
}

export const STRATEGY_TERMS = { random: "随机", greedy: "贪心", cover: "覆盖" };

function simulation(
  choose: (model: StoryModel) => readonly [mixes: readonly Mix[], usualRuns: number],
): Simulation<StoryModel, Walks<JudgedSample>> {
  return {
    run: (model, running) => judge(model, ...choose(model), running),
    runsOf: ({ samples }) => Math.max(...samples.map(({ tally }) => tally.runs)),
    warningsOf: ({ samples }) =>
      samples.flatMap(({ mix, warnings }) =>
        warnings.map((warning) => phrase("storyWarning", { strategy: mixPhrase(mix), warning })),
      ),
    doubtsOf: ({ setup, samples, shortfall }) =>
      [samples.some(({ mix }) => mix.shares.greedy > 0) ? goalInDoubt(setup) : undefined, shortfall].filter(
        (doubt) => !!doubt,
      ),
  };
}

export const BY_STRATEGY = simulation(({ mixes, strategies = PURE_MIXES }) =>
  mixes ? [mixes, USUAL_MIX_RUNS] : [strategies, USUAL_RUNS],
);
export const BY_MIX = simulation(({ mixes = USUAL_MIXES }) => [mixes, USUAL_MIX_RUNS]);
