import { nameKey } from "../../core/names";
import { DURABILITY_FUNCTIONS } from "../../families/damage/functions/durability";
import { SIMULATION_FUNCTIONS } from "../../families/skill/functions/simulation";
import { DAMAGE_FUNCTIONS } from "../../families/damage/functions";
import { nameOf, type Declaration } from "../../runtime/functions/declaration";
import { DRAFT_FUNCTIONS } from "../../families/draft/functions";
import { FIGHT_FUNCTIONS } from "../../families/fight/functions";
import { LUCK_FUNCTIONS } from "../../families/luck/functions";
import { STORY_FUNCTIONS } from "../../families/story/functions";
import { TUNING_FUNCTIONS } from "../../runtime/tuning/functions";
import type { Text } from "../../core/messages/catalog";
import { FUNCTIONS_PANE_TEXTS as TEXTS } from "../texts/functions";

export interface Family {
  readonly title: Text;
  readonly functions: readonly Declaration[];
}

const FAMILIES: readonly (Family & { readonly words: Text })[] = [
  { title: TEXTS.durability, words: TEXTS.durabilityWords, functions: DURABILITY_FUNCTIONS },
  { title: TEXTS.damage, words: TEXTS.damageWords, functions: DAMAGE_FUNCTIONS },
  { title: TEXTS.simulation, words: TEXTS.simulationWords, functions: SIMULATION_FUNCTIONS },
  { title: TEXTS.tuning, words: TEXTS.tuningWords, functions: TUNING_FUNCTIONS },
  { title: TEXTS.luck, words: TEXTS.luckWords, functions: LUCK_FUNCTIONS },
  { title: TEXTS.fight, words: TEXTS.fightWords, functions: FIGHT_FUNCTIONS },
  { title: TEXTS.draft, words: TEXTS.draftWords, functions: DRAFT_FUNCTIONS },
  { title: TEXTS.story, words: TEXTS.storyWords, functions: STORY_FUNCTIONS },
];

/** A name may be pasted as the start of a formula. */
function wordsOf(query: string): string[] {
  return nameKey(query).match(/[^\s=(),、]+/g) ?? [];
}

export function isNamed({ name }: Declaration, query: string): boolean {
  return wordsOf(query).join(" ") === nameKey(name);
}

/** Where a word may be found, the most telling place first. Both languages count, whichever the pane is in. */
function placesOf({ name, help, parameters }: Declaration, family: readonly Text[]): string[] {
  const both = ({ en, zh }: Text): string => `${en} ${zh}`;
  const ofParameters = parameters.map((parameter) => `${nameOf(parameter)} ${both(parameter.help)}`);
  return [name, both(help), ofParameters.join(" "), family.map(both).join(" ")].map(nameKey);
}

/** Lower is better, and `Infinity` is no match. Every word must be found. */
function rankOf(declaration: Declaration, family: readonly Text[], query: string): number {
  if (isNamed(declaration, query)) return -1;
  const places = placesOf(declaration, family);
  const ranks = wordsOf(query).map((word) => places.findIndex((place) => place.includes(word)));
  return ranks.includes(-1) ? Infinity : Math.max(0, ...ranks);
}

/** The families that hold a match, each with its matches, best first. An empty query gives them all. */
export function searchFunctions(query: string): Family[] {
  const byRank = (a: { rank: number }, b: { rank: number }): number => a.rank - b.rank;
  return FAMILIES.map(({ title, words, functions }) => {
    const matches = functions
      .map((declaration) => ({ declaration, rank: rankOf(declaration, [title, words], query) }))
      .filter(({ rank }) => rank < Infinity)
      .sort(byRank);
    return { title, functions: matches.map(({ declaration }) => declaration), rank: matches[0]?.rank ?? Infinity };
  })
    .filter(({ functions }) => functions.length > 0)
    .sort(byRank);
}
