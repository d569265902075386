import { distance } from "fastest-levenshtein";
import type { Field } from "../core/fields/field";
import { aliasKey } from "../core/names";
import { stemKey } from "./headers";

/** Shorter names are one letter from too many real words: `def` and `dex`, `roll` and `role`, 暴击率 and 连击率. */
const FEWEST_LETTERS = 6;
const FEWEST_CHINESE_CHARACTERS = 4;
/** What a pinyin keyboard offers first for 暴击 and 攻击. */
const HOMOPHONES: Readonly<Record<string, string>> = { 爆: "暴", 功: "攻" };

function isSwapOf(typed: string, name: string): boolean {
  const at = Array.from(name).findIndex((letter, index) => letter !== typed[index]);
  return (
    name.length > 2 &&
    at >= 0 &&
    typed === name.slice(0, at) + name.charAt(at + 1) + name.charAt(at) + name.slice(at + 2)
  );
}

/** Another first letter makes another word, as in `height`, and a digit makes a sibling, as in `cooldown2`. */
function isSlipFor(typed: string, name: string): boolean {
  if (Math.abs(typed.length - name.length) > 1 || /\d/.test(typed)) return false;
  const isLong = name.length >= (/\p{sc=Han}/u.test(name) ? FEWEST_CHINESE_CHARACTERS : FEWEST_LETTERS);
  return isSwapOf(typed, name) || (isLong && typed[0] === name[0] && distance(typed, name) === 1);
}

/** 暴击概率 is one character from 暴击倍率, but it means 暴击率. */
function respelt(key: string): string {
  return key.replace(/\p{sc=Han}/gu, (character) => HOMOPHONES[character] ?? character).replace(/[概几机]率/, "率");
}

/** The field that a header would name but for one slip of the keys, or another way to write it. */
export function fieldMeantBy(header: string, fields: readonly Field[]): Field | undefined {
  const typed = stemKey(header);
  const isMeant = (name: string): boolean =>
    respelt(typed) === typed ? isSlipFor(typed, name) : respelt(typed) === respelt(name);
  return fields.find(({ name, aliases }) => [name, ...aliases].map(aliasKey).some(isMeant));
}
