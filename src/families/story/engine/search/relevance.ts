import type { Work } from "../../../../core/work";
import type { Mask } from "../expression";
import { itemAt } from "../script";
import { changesBehind, type Story } from "../story";

const NODES_BETWEEN_PAUSES = 2000;

/**
 * For each node, the variables that can still sway a later choice (what compilers call live variables). States that
 * differ only in the others have the same future, so a flag stops doubling the states once its last test is past.
 */
export function* relevantVariables(story: Story, everywhere: Mask): Work<Mask[]> {
  const { nodes } = story.script;
  const relevant = nodes.map(() => everywhere);
  const sources = nodes.map((): number[] => []);
  for (const node of nodes.keys()) {
    for (const move of story.movesAt(node)) sources[itemAt(story.targetOf, move)]?.push(node);
  }
  // Stories are mostly written forward, and relevance flows backward.
  const pending = new Set([...nodes.keys()].reverse());
  let visited = 0;
  for (const node of pending) {
    pending.delete(node);
    let mask = everywhere;
    for (const move of story.movesAt(node)) {
      const rule = story.ruleAt(move);
      mask |= changesBehind(itemAt(relevant, itemAt(story.targetOf, move)), rule).needs;
      for (const { reads } of rule.conditions) mask |= reads;
      mask |= rule.weight?.reads ?? 0n;
    }
    if (mask !== relevant[node]) for (const source of itemAt(sources, node)) pending.add(source);
    relevant[node] = mask;
    if (++visited % NODES_BETWEEN_PAUSES === 0) yield 0;
  }
  return relevant;
}
