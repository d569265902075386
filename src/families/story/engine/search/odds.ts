import { increment } from "../../../../core/stats/increment";
import type { Work } from "../../../../core/work";
import { NO_ENDING } from "../script";
import type { StateGraph } from "./state-graph";

/** A few seconds. Only a high step limit over many states in loops comes near it. */
const MOST_TRANSFERS = 5e8;
/** Below the last digit of a total near 1. */
const NEGLIGIBLE = 1e-17;
/** Smaller numbers are denormal, and a hundred times slower. */
const SMALLEST_CHANCE = 1e-290;

/** Where the players stand after some number of choices. */
class Crowd {
  readonly chances: Float64Array;
  readonly states: number[] = [];

  constructor(stateCount: number) {
    this.chances = new Float64Array(stateCount);
  }

  add(state: number, chance: number): void {
    if (chance === 0) return;
    if (this.chances[state] === 0) this.states.push(state);
    increment(this.chances, state, chance);
  }
}

/** Empties `crowd` into `odds` and, if there is one, `next`. Gives the number of transfers. */
function advance(graph: StateGraph, crowd: Crowd, next: Crowd | undefined, odds: Float64Array): number {
  const { story, nodes, firstTargets, targets, chances } = graph;
  let transfers = 0;
  for (const state of crowd.states) {
    const chance = crowd.chances[state] ?? 0;
    const ending = story.endingAt[nodes[state] ?? 0] ?? 0;
    crowd.chances[state] = 0;
    if (ending !== NO_ENDING) increment(odds, ending, chance);
    if (!next || chance < SMALLEST_CHANCE) continue;
    const first = firstTargets[state] ?? 0;
    const count = (firstTargets[state + 1] ?? 0) - first;
    for (let at = first; at < first + count; at++) {
      next.add(targets[at] ?? 0, chances.length > 0 ? chance * (chances[at] ?? 0) : chance / count);
    }
    transfers += count;
  }
  crowd.states.length = 0;
  return transfers;
}

/**
 * Each ending's chance within the step limit, which is what sampling estimates; `undefined` if it cannot be known.
 * The chances are carried forward a choice at a time, so a loop needs no special care.
 */
export function* endingOdds(graph: StateGraph, maxSteps: number): Work<number[] | undefined> {
  if (graph.horizon < maxSteps) return undefined;
  const odds = new Float64Array(graph.story.script.endings.length);
  let [crowd, next] = [new Crowd(graph.nodes.length), new Crowd(graph.nodes.length)];
  crowd.add(0, 1);
  for (let steps = 0, transfers = 0; crowd.states.length > 0; steps++) {
    if (transfers > MOST_TRANSFERS) {
      if (crowd.chances.reduce((sum, chance) => sum + chance) > NEGLIGIBLE) return undefined;
      break;
    }
    transfers += advance(graph, crowd, steps < maxSteps ? next : undefined, odds);
    [crowd, next] = [next, crowd];
    yield 1;
  }
  return Array.from(odds, (chance) => Math.min(chance, 1));
}
