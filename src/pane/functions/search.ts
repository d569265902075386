import type { Text } from "../../core/messages/catalog";
import { nameKey } from "../../core/names";
import type { Topic } from "../../runtime/family/family";
import { nameOf, type Declaration } from "../../runtime/functions/declaration";

/** A name may be pasted as the start of a formula. */
function wordsOf(query: string): string[] {
  return nameKey(query).match(/[^\s=(),、]+/g) ?? [];
}

export function isNamed({ name }: Declaration, query: string): boolean {
  return wordsOf(query).join(" ") === nameKey(name);
}

/** Where a word may be found, the most telling place first. Both languages count, whichever the pane is in. */
function placesOf({ name, help, parameters }: Declaration, topic: readonly Text[]): string[] {
  const both = ({ en, zh }: Text): string => `${en} ${zh}`;
  const ofParameters = parameters.map((parameter) => `${nameOf(parameter)} ${both(parameter.help)}`);
  return [name, both(help), ofParameters.join(" "), topic.map(both).join(" ")].map(nameKey);
}

/** Lower is better, and `Infinity` is no match. Every word must be found. */
function rankOf(declaration: Declaration, topic: readonly Text[], query: string): number {
  if (isNamed(declaration, query)) return -1;
  const places = placesOf(declaration, topic);
  const ranks = wordsOf(query).map((word) => places.findIndex((place) => place.includes(word)));
  return ranks.includes(-1) ? Infinity : Math.max(0, ...ranks);
}

/** The topics that hold a match, each with its matches, best first. An empty query gives them all. */
export function searchFunctions(topics: readonly Topic[], query: string): Topic[] {
  const byRank = (a: { rank: number }, b: { rank: number }): number => a.rank - b.rank;
  return topics
    .map(({ title, words = title, functions }) => {
      const matches = functions
        .map((declaration) => ({ declaration, rank: rankOf(declaration, [title, words], query) }))
        .filter(({ rank }) => rank < Infinity)
        .sort(byRank);
      return { title, functions: matches.map(({ declaration }) => declaration), rank: matches[0]?.rank ?? Infinity };
    })
    .filter(({ functions }) => functions.length > 0)
    .sort(byRank);
}
