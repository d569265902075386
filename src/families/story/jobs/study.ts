import { measuresOf, sumOf, type Measures } from "../engine/measures";
import type { Mix } from "../engine/mix";
import { withCellNamed } from "../engine/read-script";
import type { Reach, SearchRequest } from "../engine/search/reach";
import type { Setup } from "../engine/setup";
import { outcomesOf, type Outcomes } from "../engine/verdicts";
import type { Tally } from "../engine/walk";
import { warningsOf } from "../engine/warnings";
import type { Phrase } from "../../../core/messages/phrase";
import { phrase } from "../engine/problems";
import type { Running } from "../../../runtime/workers/pool";
import type { TaskKind } from "../../../runtime/workers/protocol";
import { SEARCH_TASK, WALK_TASK } from "./tasks";

export interface Sample {
  readonly mix: Mix;
  readonly tally: Tally;
  readonly measures: Measures;
  readonly warnings: readonly Phrase[];
}

export interface JudgedSample extends Sample {
  readonly outcomes: Outcomes;
}

/** Asks the pool about one story. */
export class StoryStudy {
  private readonly searches = new Map<SearchRequest["play"], Promise<Reach>>();
  private readonly sharesDone: number[] = [];

  constructor(
    private readonly setup: Setup,
    private readonly options: Running,
  ) {}

  async sample(mix: Mix, usualRuns: number): Promise<Sample> {
    const { script, goal, seed, maxSteps, runs = usualRuns } = this.setup;
    const { shares } = mix;
    const request = { script, shares, runs, seed, maxSteps, goal: shares.greedy > 0 ? goal : undefined };
    const tally = await this.run(WALK_TASK, request);
    const measures = measuresOf(tally);
    return { mix, tally, measures, warnings: warningsOf(this.setup, tally, measures) };
  }

  async judge(mix: Mix, usualRuns: number): Promise<JudgedSample> {
    const [sample, anyPlay, greedy] = await Promise.all([
      this.sample(mix, usualRuns),
      this.search("random"),
      mix.shares.greedy > 0 ? this.search("greedy") : undefined,
    ]);
    return { ...sample, outcomes: outcomesOf(this.setup.script, mix.shares, sample.tally, { anyPlay, greedy }) };
  }

  /** Says so if a search so far has left something unknown. */
  async shortfall(): Promise<Phrase | undefined> {
    const stopped = (await Promise.all(this.searches.values())).find(({ isComplete }) => !isComplete);
    return stopped && phrase("storyTooManyStates", { states: stopped.states });
  }

  private search(play: SearchRequest["play"]): Promise<Reach> {
    const { script, goal, maxSteps, maxStates } = this.setup;
    const request = { script, play, maxSteps, maxStates, goal: play === "greedy" ? goal : undefined };
    const search = this.searches.get(play) ?? this.run(SEARCH_TASK, request);
    this.searches.set(play, search);
    return search;
  }

  private async run<Input, Output>(kind: TaskKind<Input, Output>, input: Input): Promise<Output> {
    const { pool, signal } = this.options;
    const task = this.sharesDone.push(0) - 1;
    const onProgress = (share: number): void => {
      this.sharesDone[task] = share;
      this.options.onProgress?.(sumOf(this.sharesDone) / this.sharesDone.length);
    };
    const output = await pool.run(kind, input, { signal, onProgress }).catch((thrown: unknown) => {
      throw withCellNamed(this.setup, thrown);
    });
    onProgress(1);
    return output;
  }
}
