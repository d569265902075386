import type { Work } from "../../../../core/work";
import { Greed } from "../greed";
import { itemAt, NO_ENDING, type Script, type StoryFormula } from "../script";
import { Story } from "../story";
import { endingOdds } from "./odds";
import { StateGraph, type Limits } from "./state-graph";

export interface SearchRequest extends Limits {
  readonly script: Script;
  /** Even play can do whatever any play can. It is random play too, unless the choices have weights. */
  readonly play: "even" | "weighing" | "greedy";
  readonly goal: StoryFormula | undefined;
}

export type Possible = "yes" | "no" | "unknown";

/** What one way of playing can come to, in any number of steps. */
export interface Reach {
  readonly states: number;
  /** Whether nothing is left unknown. */
  readonly isComplete: boolean;
  readonly nodes: readonly Possible[];
  readonly choices: readonly Possible[];
  readonly endings: readonly Possible[];
  /** By ending, a shortest list of choices, where one was found. */
  readonly paths: readonly (readonly number[] | undefined)[];
  /** By ending. */
  readonly odds: readonly number[] | undefined;
}

export function eitherOf(one: Possible, other: Possible): Possible {
  return one === "yes" || other === "no" ? one : other;
}

/** Gathers parts into groups, each of which is possible if one of its parts is. */
export function byGroup(parts: readonly Possible[], groupOf: (part: number) => number, groups: number): Possible[] {
  const possible = new Array<Possible>(groups).fill("no");
  parts.forEach((each, part) => {
    const group = groupOf(part);
    if (group >= 0) possible[group] = eitherOf(itemAt(possible, group), each);
  });
  return possible;
}

export function* searchStory(request: SearchRequest): Work<Reach> {
  const { script, play, goal, maxSteps } = request;
  const story = new Story(script);
  const graph = yield* StateGraph.explore(story, play === "greedy" ? new Greed(story, goal) : play, request);
  const odds = yield* endingOdds(graph, maxSteps);
  const [found, doubtful] = [new Set(graph.nodes), graph.isConclusive ? new Set<number>() : graph.linkedNodes];
  const judge = (isFound: boolean, isDoubtful: boolean): Possible => (isFound ? "yes" : isDoubtful ? "unknown" : "no");
  const nodes = script.nodes.map((_, node) => judge(found.has(node), doubtful.has(node)));
  const paths = script.endings.map((): number[] | undefined => undefined);
  graph.nodes.forEach((node, state) => {
    const ending = itemAt(story.endingAt, node);
    if (ending !== NO_ENDING) paths[ending] ??= graph.choicesTo(state);
  });
  return {
    states: graph.nodes.length,
    isComplete: graph.isConclusive && odds !== undefined,
    nodes,
    choices: script.choices.map(({ from }, choice) =>
      judge(itemAt(graph.isTaken, choice), doubtful.has(from) && story.endingAt[from] === NO_ENDING),
    ),
    endings: byGroup(nodes, (node) => itemAt(story.endingAt, node), script.endings.length),
    paths,
    odds,
  };
}
