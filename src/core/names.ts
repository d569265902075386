import { distance } from "fastest-levenshtein";

/** Names ignore case, width and the spaces around them. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
}

/** Headers also ignore how words are joined, so that `CritRate`, `crit rate` and `crit_rate` meet. */
export function aliasKey(name: string): string {
  return nameKey(name).replace(/[\s_-]/g, "");
}

/** By code unit. No locale is asked, since hosts differ in theirs. */
export function compareText(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}

const LONGEST_COMPARED = 64;

export function nearestName(name: string, known: Iterable<string>): string | undefined {
  const wanted = nameKey(name).slice(0, LONGEST_COMPARED);
  let [nearest, least]: [string | undefined, number] = [undefined, Infinity];
  const lettersOf = (key: string): string => [...key].sort().join("");
  for (const candidate of known) {
    const key = nameKey(candidate);
    // Two letters swapped count as two edits, but are a likelier slip than any other two.
    const isShuffled = key.length === wanted.length && lettersOf(key) === lettersOf(wanted);
    const edits = distance(wanted, key) - (isShuffled ? 0.5 : 0);
    if (edits < least) [nearest, least] = [candidate, edits];
  }
  return nearest;
}

/** The items of a list in a cell. */
export function splitList(text: string): string[] {
  return text
    .split(/[,;|，；｜、]/)
    .map((item) => item.trim())
    .filter((item) => item !== "");
}
