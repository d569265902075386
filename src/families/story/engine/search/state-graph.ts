import { Problem } from "../../../../core/messages/problem";
import type { Work } from "../../../../core/work";
import type { Greed } from "../greed";
import { itemAt } from "../script";
import { changesBehind, type Change, type Story } from "../story";
import { counterBounds } from "./counters";
import { relevantVariables } from "./relevance";
import { StateSet } from "./state-set";

/** With many variables or many choices a node, memory runs out before the states do. About 200 MB. */
const MOST_NUMBERS_KEPT = 24_000_000;
const STATES_BETWEEN_PAUSES = 1000;

/** Who plays: one who takes every open choice equally often, one who goes by their weights, or a greedy one. */
export type Player = "even" | "weighing" | Greed;

export interface Limits {
  readonly maxSteps: number;
  readonly maxStates: number;
}

/** The states that play can come to, numbered by their distance from the start, and the moves between them. */
export class StateGraph {
  /** The state that each was first reached from, and by which choice. */
  readonly parents = [-1];
  readonly arrivals = [-1];
  readonly depths = [0];
  /** State s leads to the `targets` from `firstTargets[s]` up to `firstTargets[s + 1]`. */
  readonly firstTargets = [0];
  readonly targets: number[] = [];
  /** By target. Empty where a state's targets are all equally likely. */
  readonly chances: number[] = [];
  /** The nodes that arrows lead to, whatever the conditions. Even a search that stops early rules out the others. */
  readonly linkedNodes: ReadonlySet<number>;
  /** By choice. */
  readonly isTaken: boolean[];
  /** Of the linked nodes' choices. */
  private untakenCount = 0;
  private readonly values: Float64Array;
  private readonly open: Int32Array;
  private readonly chancesOfOpen: Float64Array;

  private constructor(
    readonly story: Story,
    private readonly player: Player,
    private readonly states: StateSet,
    private readonly changes: readonly (readonly Change[])[],
  ) {
    this.isTaken = story.script.choices.map(() => false);
    this.values = story.initialValues.slice();
    this.open = new Int32Array(story.choiceOf.length);
    this.chancesOfOpen = new Float64Array(story.choiceOf.length);
    states.add(story.script.start, this.values);
    const linked = new Set([story.script.start]);
    for (const node of linked) {
      for (const move of story.movesAt(node)) {
        linked.add(itemAt(story.targetOf, move));
        this.untakenCount++;
      }
    }
    this.linkedNodes = linked;
  }

  /** Breadth first, until nothing is left to learn or a limit is met. */
  static *explore(story: Story, player: Player, { maxSteps, maxStates }: Limits): Work<StateGraph> {
    const reads = typeof player === "object" ? player.reads : 0n;
    const relevant = yield* relevantVariables(story, reads);
    const changes = Array.from(
      story.targetOf,
      (to, move) => changesBehind(itemAt(relevant, to), story.ruleAt(move)).changes,
    );
    const states = new StateSet(relevant, counterBounds(story, reads));
    const graph = new StateGraph(story, player, states, changes);
    for (let state = 0; state < states.nodes.length; state++) {
      if (
        states.nodes.length > maxStates ||
        states.valueCount + graph.targets.length + graph.chances.length > MOST_NUMBERS_KEPT
      )
        break;
      if (graph.untakenCount === 0 && graph.horizon >= maxSteps) break;
      try {
        graph.expand(state);
      } catch (thrown) {
        // A variable that doubles in a loop overflows in the end, but no path is that long.
        if (thrown instanceof Problem && itemAt(graph.depths, state) >= maxSteps) break;
        throw thrown;
      }
      if (state % STATES_BETWEEN_PAUSES === 0) yield state / maxStates;
    }
    return graph;
  }

  /** Each state's node. */
  get nodes(): readonly number[] {
    return this.states.nodes;
  }

  /** Every play of up to this many choices is in the graph. */
  get horizon(): number {
    return this.depths[this.firstTargets.length - 1] ?? Infinity;
  }

  /** Whether what was not found cannot be. */
  get isConclusive(): boolean {
    return this.horizon === Infinity || this.untakenCount === 0;
  }

  choicesTo(state: number): number[] {
    const choices: number[] = [];
    for (let at = state; at > 0; at = itemAt(this.parents, at)) choices.push(itemAt(this.arrivals, at));
    return choices.reverse();
  }

  private expand(state: number): void {
    const { story, states, values, open, player, chancesOfOpen } = this;
    states.load(state, values);
    let count = story.listOpen(itemAt(states.nodes, state), values, open);
    if (typeof player === "object" && count > 1) count = player.keepBest(open, count, values);
    const isWeighed = player === "weighing";
    if (isWeighed && count > 1) story.weigh(open, count, values, chancesOfOpen);
    else chancesOfOpen[0] = 1;
    for (let at = 0; at < count; at++) {
      if (isWeighed && chancesOfOpen[at] === 0) continue;
      if (isWeighed) this.chances.push(chancesOfOpen[at] ?? 0);
      const move = open[at] ?? 0;
      const choice = story.choiceOf[move] ?? 0;
      if (at > 0) states.load(state, values);
      story.apply(move, this.changes[move] ?? [], values);
      const target = states.add(story.targetOf[move] ?? 0, values);
      this.targets.push(target);
      if (!this.isTaken[choice]) this.untakenCount--;
      this.isTaken[choice] = true;
      if (target < this.depths.length) continue;
      this.parents.push(state);
      this.arrivals.push(choice);
      this.depths.push(itemAt(this.depths, state) + 1);
    }
    this.firstTargets.push(this.targets.length);
  }
}
