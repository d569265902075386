import type { Text } from "../../core/messages/catalog";
import { nameKey } from "../../core/names";
import type { Topic } from "../../runtime/family/family";
import { nameOf, type Declaration } from "../../runtime/functions/declaration";

/** A name may be pasted as the start of a formula. */
function wordsOf(query: string): string[] {
  return nameKey(query).match(/[^\s=(),、?-]+/g) ?? [];
}

export function isNamed({ name }: Declaration, query: string): boolean {
  return wordsOf(query).join(" ") === nameKey(name);
}

const both = ({ en, zh }: Text): string => `${en} ${zh}`;

/** Where a word may be found, the most telling place first. Both languages count, whichever the pane is in. */
function placesOf({ name, help, parameters }: Declaration, topic: Topic): string[] {
  const { title, words = title, answers } = topic;
  const ofParameters = parameters.map((parameter) => `${nameOf(parameter)} ${both(parameter.help)}`);
  const places = [answers?.[name] ?? "", both(help), ofParameters.join(" "), both(title) + " " + both(words)];
  return places.map((place) => ` ${wordsOf(place).join(" ")}`);
}

/** An English word must begin a word, so that "dot" is not found in "anecdote". Chinese has no spaces to go by. */
function holds(place: string, word: string): boolean {
  return place.includes(/^[a-z]/.test(word) ? ` ${word}` : word);
}

/** Lower is better, and `Infinity` is no match. Every word must be found, and side by side they count for more. */
function rankOf(declaration: Declaration, topic: Topic, query: string): number {
  const [words, name] = [wordsOf(query), nameKey(declaration.name)];
  const terms = (topic.answers?.[declaration.name] ?? "").split(",").map((term) => wordsOf(term).join(" "));
  const phrase = words.join(" ");
  if (phrase === "") return 0;
  if (phrase === name) return -3;
  if (terms.includes(phrase)) return -2;
  const places = placesOf(declaration, topic);
  const placeOf = (word: string): number =>
    name.includes(word) ? -1 : places.findIndex((place) => holds(place, word)) + 1 || Infinity;
  return Math.min(placeOf(phrase), Math.max(...words.map(placeOf)) + places.length);
}

function rankBySettings({ vocabulary }: Declaration, query: string): number {
  const labels = vocabulary.fields.map(({ name, label }) => ` ${name} ${nameKey(both(label))}`);
  return labels.some((label) => wordsOf(query).every((word) => holds(label, word))) ? 0 : Infinity;
}

function rankedBy(topics: readonly Topic[], rank: (declaration: Declaration, topic: Topic) => number): Topic[] {
  const byRank = (a: { rank: number }, b: { rank: number }): number => a.rank - b.rank;
  return topics
    .map((topic) => {
      const matches = topic.functions
        .map((declaration) => ({ declaration, rank: rank(declaration, topic) }))
        .filter((match) => match.rank < Infinity)
        .sort(byRank);
      const functions = matches.map(({ declaration }) => declaration);
      return { title: topic.title, functions, rank: matches[0]?.rank ?? Infinity };
    })
    .filter(({ functions }) => functions.length > 0)
    .sort(byRank);
}

/**
 * The topics that hold a match, each with its matches, best first. An empty query gives them all. Most functions take
 * most settings, so those are searched only when nothing else matches.
 */
export function searchFunctions(topics: readonly Topic[], query: string): Topic[] {
  const found = rankedBy(topics, (declaration, topic) => rankOf(declaration, topic, query));
  return found.length > 0 ? found : rankedBy(topics, (declaration) => rankBySettings(declaration, query));
}
