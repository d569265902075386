import { Picker } from "../../../core/random/picker";
import { DRAW_RANGE, drawAt, Stream } from "../../../core/random/streams";
import { increment } from "../../../core/stats/increment";
import type { Work } from "../../../core/work";
import { Greed } from "./greed";
import { STRATEGIES, type Shares, type Strategy } from "./mix";
import { isWeighted, itemAt, NO_ENDING, type Script, type StoryFormula } from "./script";
import { Story } from "./story";

export interface WalkRequest {
  readonly script: Script;
  readonly goal: StoryFormula | undefined;
  readonly shares: Shares;
  readonly runs: number;
  /** For one block of a longer walk. */
  readonly firstRun?: number;
  readonly seed: string;
  readonly maxSteps: number;
}

/** Every path is in one of `endings`, `deadEnds` and `tooLong`. */
export interface Tally {
  readonly runs: number;
  /** Paths, by ending. */
  readonly endings: readonly number[];
  /** Paths that found no open choice, by node. */
  readonly deadEnds: readonly number[];
  readonly tooLong: number;
  /** Paths, by the number of choices made. */
  readonly lengths: readonly number[];
  readonly choiceVisits: readonly number[];
  readonly edgeVisits: readonly number[];
  /** Paths that walked each edge at least once. */
  readonly edgePaths: readonly number[];
  readonly trails: number;
}

const STEPS_BETWEEN_PAUSES = 20_000;

/** Walks paths in order, since `cover` remembers the edges of all earlier ones. */
class Walker {
  private readonly story: Story;
  private readonly greed: Greed | undefined;
  private readonly picker: Picker;
  private readonly strategyLuck: Stream;
  private readonly choiceLuck: Stream;
  private readonly values: Float64Array;
  private readonly open: Int32Array;
  /** Of the open moves, in a story that weighs them. */
  private readonly chances: Float64Array | undefined;

  private readonly endings: Float64Array;
  private readonly deadEnds: Float64Array;
  private readonly lengths: Float64Array;
  private readonly choiceVisits: Float64Array;
  private readonly edgePaths: Float64Array;
  private readonly lastRunOnEdge: Int32Array;
  private tooLong = 0;
  /** A 60-bit fingerprint a path. Among a million different paths, two share one once in two million times. */
  private readonly trails: Uint32Array;

  constructor(private readonly request: WalkRequest) {
    const { script, goal, shares, runs, seed, maxSteps } = request;
    this.story = new Story(script);
    this.greed = shares.greedy > 0 ? new Greed(this.story, goal) : undefined;
    this.picker = new Picker(STRATEGIES.map((strategy) => shares[strategy]));
    this.strategyLuck = new Stream(seed, "story strategy");
    this.choiceLuck = new Stream(seed, "story choice");
    this.values = new Float64Array(script.variables.length);
    this.open = new Int32Array(script.choices.length);
    this.chances = isWeighted(script) ? new Float64Array(script.choices.length) : undefined;
    this.endings = new Float64Array(script.endings.length);
    this.deadEnds = new Float64Array(script.nodes.length);
    this.lengths = new Float64Array(maxSteps + 1);
    this.choiceVisits = new Float64Array(script.choices.length);
    this.edgePaths = new Float64Array(script.edges.length);
    this.lastRunOnEdge = new Int32Array(script.edges.length).fill(-1);
    this.trails = new Uint32Array(2 * runs);
  }

  /** Gives the path's length. */
  walk(run: number): number {
    const { story, values, open, choiceLuck, lastRunOnEdge } = this;
    const { firstRun = 0 } = this.request;
    this.strategyLuck.startRun(firstRun + run);
    choiceLuck.startRun(firstRun + run);
    const strategy = itemAt(STRATEGIES, this.picker.pick(this.strategyLuck.draw(0)));
    values.set(story.initialValues);
    let [node, steps, low, high] = [story.script.start, 0, 1, 2];
    for (; story.endingAt[node] === NO_ENDING; steps++) {
      const count = story.listOpen(node, values, open);
      if (count === 0 || steps === this.request.maxSteps) {
        if (count === 0) increment(this.deadEnds, node);
        else this.tooLong++;
        break;
      }
      const move = open[count === 1 ? 0 : this.choose(strategy, count, choiceLuck.draw(steps))] ?? 0;
      const edge = story.edgeOf[move] ?? 0;
      story.apply(move, story.ruleAt(move).changes, values);
      increment(this.choiceVisits, story.choiceOf[move] ?? 0);
      if (lastRunOnEdge[edge] !== run) increment(this.edgePaths, edge);
      lastRunOnEdge[edge] = run;
      // Each half is changed by a hash of the other, which can be undone, so two trails that differ stay different.
      const rank = move - (story.firstMove[node] ?? 0);
      low ^= drawAt(high, 1, rank);
      high ^= drawAt(low, 2, rank);
      node = story.targetOf[move] ?? 0;
    }
    const ending = itemAt(story.endingAt, node);
    if (ending !== NO_ENDING) increment(this.endings, ending);
    increment(this.lengths, steps);
    this.trails[2 * run] = low;
    this.trails[2 * run + 1] = high;
    return steps;
  }

  tally(): Tally {
    const { script, runs } = this.request;
    const edgeVisits = new Float64Array(script.edges.length);
    script.choices.forEach(({ edge }, choice) => increment(edgeVisits, edge, itemAt(this.choiceVisits, choice)));
    return {
      runs,
      endings: [...this.endings],
      deadEnds: [...this.deadEnds],
      tooLong: this.tooLong,
      lengths: [...this.lengths.subarray(0, this.lengths.findLastIndex((count) => count > 0) + 1)],
      choiceVisits: [...this.choiceVisits],
      edgeVisits: [...edgeVisits],
      edgePaths: [...this.edgePaths],
      trails: distinctPairs(this.trails),
    };
  }

  /** Gives a place in `open`. */
  private choose(strategy: Strategy, count: number, draw: number): number {
    const { chances } = this;
    if (!chances || strategy !== "random") return Math.floor((draw * this.keepPreferred(strategy, count)) / DRAW_RANGE);
    this.story.weigh(this.open, count, this.values, chances);
    let chosen = 0;
    for (let at = 0, left = draw / DRAW_RANGE; at < count && left >= 0; left -= chances[at++] ?? 0) {
      if (chances[at]) chosen = at;
    }
    return chosen;
  }

  private keepPreferred(strategy: Strategy, count: number): number {
    const { open, greed } = this;
    if (strategy === "greedy" && greed) return greed.keepBest(open, count, this.values);
    if (strategy !== "cover") return count;
    let fresh = 0;
    for (let at = 0; at < count; at++) {
      const move = open[at] ?? 0;
      if (this.edgePaths[this.story.edgeOf[move] ?? 0] === 0) open[fresh++] = move;
    }
    return fresh || count;
  }
}

function distinctPairs(pairs: Uint32Array): number {
  new BigUint64Array(pairs.buffer).sort();
  let count = 1;
  for (let at = 2; at < pairs.length; at += 2) {
    if (pairs[at] !== pairs[at - 2] || pairs[at + 1] !== pairs[at - 1]) count++;
  }
  return count;
}

export function* walkStory(request: WalkRequest): Work<Tally> {
  const walker = new Walker(request);
  for (let run = 0, steps = 0; run < request.runs; run++) {
    steps += 1 + walker.walk(run);
    if (steps < STEPS_BETWEEN_PAUSES) continue;
    steps = 0;
    yield run / request.runs;
  }
  return walker.tally();
}
