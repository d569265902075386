import type { Shares } from "./mix";
import { itemAt, type Script } from "./script";
import { byGroup, eitherOf, type Possible, type Reach } from "./search/reach";
import type { Tally } from "./walk";

export type Verdict = "seen" | "missed" | "closed" | "unreachable" | "unknown";

interface Reaches {
  readonly anyPlay: Reach;
  readonly random: Reach;
  /** Only for a mix with greedy players in it. */
  readonly greedy: Reach | undefined;
}

export interface EndingOutcome {
  readonly name: string;
  readonly count: number;
  /** Missing for a mix with `cover` in it, whose paths depend on each other. */
  readonly exact: number | "unknown" | undefined;
  readonly verdict: Verdict;
  /** A shortest list of choices by any play, where one was found. */
  readonly path: readonly number[] | undefined;
}

export interface Outcomes {
  readonly endings: readonly EndingOutcome[];
  readonly nodes: readonly Verdict[];
  readonly edges: readonly Verdict[];
  readonly choices: readonly Verdict[];
}

function verdictOf(visits: number, ownPlay: Possible, anyPlay: Possible): Verdict {
  if (visits > 0) return "seen";
  if (anyPlay === "no") return "unreachable";
  return ownPlay === "yes" ? "missed" : ownPlay === "no" ? "closed" : "unknown";
}

function exactOf(ending: number, shares: Shares, { random, greedy }: Reaches): EndingOutcome["exact"] {
  if (shares.cover > 0) return undefined;
  let exact = 0;
  for (const [share, reach] of [[shares.random, random] as const, [shares.greedy, greedy] as const]) {
    if (share === 0 || reach?.endings[ending] === "no") continue;
    if (!reach?.odds) return "unknown";
    exact += share * itemAt(reach.odds, ending);
  }
  return exact;
}

/** Sets what was sampled beside what the search proved. */
export function outcomesOf(script: Script, shares: Shares, tally: Tally, reaches: Reaches): Outcomes {
  const { anyPlay, random, greedy = anyPlay } = reaches;
  // Once cover has walked all the edges that it can, it chooses evenly, so nothing is closed to it.
  const ownPlays = [...(shares.random > 0 ? [random] : []), ...(shares.greedy > 0 ? [greedy] : [])];
  const judge = (visits: readonly number[], partsOf: (reach: Reach) => readonly Possible[]): Verdict[] => {
    const [own, any] = [(shares.cover > 0 ? [anyPlay] : ownPlays).map(partsOf), partsOf(anyPlay)];
    const ownAt = (part: number): Possible => own.map((parts) => itemAt(parts, part)).reduce(eitherOf);
    return visits.map((count, part) => verdictOf(count, ownAt(part), itemAt(any, part)));
  };
  const entered = script.nodes.map((_, node) => Number(node === script.start));
  script.edges.forEach(({ to }, edge) => (entered[to] ||= itemAt(tally.edgeVisits, edge)));
  const edgeOf = (choice: number): number => itemAt(script.choices, choice).edge;
  return {
    endings: judge(tally.endings, (reach) => reach.endings).map((verdict, ending) => ({
      name: itemAt(script.endings, ending),
      count: itemAt(tally.endings, ending),
      exact: exactOf(ending, shares, reaches),
      verdict,
      path: anyPlay.paths[ending],
    })),
    nodes: judge(entered, (reach) => reach.nodes),
    edges: judge(tally.edgeVisits, (reach) => byGroup(reach.choices, edgeOf, script.edges.length)),
    choices: judge(tally.choiceVisits, (reach) => reach.choices),
  };
}
