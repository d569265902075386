import type { Field } from "../core/fields/field";
import type { Vocabulary } from "../core/fields/vocabulary";
import { aliasKey, nameKey } from "../core/names";
import type { UnitName } from "./units";

/** `frames` is a unit whose size the header does not give. */
export type StatedUnit = UnitName | "frames";

/** In order: "每秒" must be tried before "秒", and "万分比" before a "%" in the same legend. */
const UNIT_WORDS: readonly (readonly [StatedUnit, RegExp])[] = [
  ["per_myriad", /万分|‱|\bbps?\b|(?:\/|per ?)10,?000\b/],
  ["per_mille", /千分|‰|per ?mill?e|(?:\/|per ?)1,?000\b/],
  ["percent", /百分|%|\bpercent\b|\bpct\b/],
  ["ms", /毫秒|\bms(?:ecs?)?\b|millisec/],
  ["frames", /帧|\bframes?\b|\bticks?\b/],
  ["per_minute", /每分|[次发]\/分|\brpm\b|(?:\/|per |a )min/],
  ["per_second", /每秒|[次发]\/秒|\baps\b|\bhz\b|(?:\w\/|per |a )s(?:ec(?:ond)?)?\b/],
  ["plain", /秒|^\W*s\W*$|\bsec(?:ond)?s?\b|倍/],
];

/** Headers that name a rate, where the field is a time. */
const RATE_HEADERS = new Map<string, UnitName>([
  ["攻速", "per_second"],
  ["攻击速度", "per_second"],
  ["attackspeed", "per_second"],
  ["rpm", "per_minute"],
]);

const ID_HEADERS = new Set(["id", "编号"]);
const NAME_HEADERS = new Set(["name", "skill", "skillname", "label", "名称", "名字", "技能", "技能名", "技能名称"]);

const BEFORE_REMARK =
  /^(.+?)\s*([\n([【:,/].*|[ _]?(?:%|‰|毫秒|[百千万]分比)|[ _](?:ms|s|secs?|seconds|frames|ticks))$/is;
/** A short remark that is no unit, as in "Attack (growth)", changes what a header means. A long one explains it. */
const SHORTEST_LEGEND = 10;

interface HeaderParts {
  readonly stem: string;
  readonly unit: StatedUnit | undefined;
}

function partsOf(header: string): HeaderParts {
  const text = header.normalize("NFKC").trim();
  const [, stem, remark] = BEFORE_REMARK.exec(text) ?? [];
  if (stem === undefined || remark === undefined) return { stem: text, unit: undefined };
  const words = nameKey(remark.replace(/^_/, ""));
  const [unit] = UNIT_WORDS.find(([, pattern]) => pattern.test(words)) ?? [];
  const explains = unit !== undefined || remark.startsWith("\n") || remark.length >= SHORTEST_LEGEND;
  return { stem: explains ? stem : text, unit };
}

/** The header as formulas may spell it: whole, and without its unit or legend. */
export function spellingsOf(header: string): string[] {
  return [...new Set([header, partsOf(header).stem])];
}

/** Run settings and a function's own options never come from a header. */
export function canBeColumn({ group }: Field): boolean {
  return group !== "run" && group !== "other";
}

/** Never by substring: `HPDamage` is not `hp`. */
export function fieldOfHeader(header: string, vocabulary: Vocabulary): Field | undefined {
  const field = vocabulary.find(header) ?? vocabulary.find(partsOf(header).stem);
  return field && canBeColumn(field) ? field : undefined;
}

/** A column's label may give the unit where its field name does not. */
export function unitOfHeaders(names: readonly string[]): StatedUnit | undefined {
  const parts = names.map(partsOf);
  const rate = parts.map(({ stem }) => RATE_HEADERS.get(aliasKey(stem))).find(Boolean);
  return parts.find(({ unit }) => unit)?.unit ?? rate;
}

export function stemKey(header: string): string {
  return aliasKey(partsOf(header).stem);
}

export function isIdHeader(header: string): boolean {
  return ID_HEADERS.has(stemKey(header));
}

export function isNameHeader(header: string): boolean {
  return NAME_HEADERS.has(stemKey(header));
}
