import type { Field } from "../core/fields/field";
import { targetField } from "../core/fields/inputs";
import type { Vocabulary } from "../core/fields/vocabulary";
import { aliasKey, nameKey } from "../core/names";
import { simplified } from "./characters";
import type { UnitName } from "./units";

/** `frames` is a unit whose size the header does not give. `/s` is seconds after a time, and a rate after anything else. */
export type StatedUnit = UnitName | "frames" | "/s";

/** In order: "每秒" must be tried before "秒", and "万分比" before a "%" in the same legend. */
const UNIT_WORDS: readonly (readonly [StatedUnit, RegExp])[] = [
  ["/s", /^\/ ?(?:s|sec(?:ond)?|秒|초)$/],
  ["per_myriad", /万分|‱|\bbps?\b|(?:\/|per ?)10,?000\b/],
  ["per_mille", /千分|‰|per ?mill?e|(?:\/|per ?)1,?000\b/],
  ["percent", /百分|%|\bpercent\b|\bpct\b/],
  ["ms", /毫秒|ミリ秒|\bms(?:ecs?)?\b|millisec/],
  ["frames", /帧|フレーム|프레임|\bframes?\b|\bticks?\b/],
  ["per_minute", /每分|[次发回]\/分|\brpm\b|(?:\/|per |a )min/],
  ["per_second", /每秒|[次发回]\/秒|\baps\b|\bhz\b|(?:\w\/|per |a )s(?:ec(?:ond)?)?\b/],
  ["plain", /秒|초|^\W*s\W*$|\bsec(?:ond)?s?\b|倍/],
];

/** Headers that name a rate, where the field is a time. */
const RATE_HEADERS = new Map<string, UnitName>([
  ["攻速", "per_second"],
  ["攻击速度", "per_second"],
  ["attackspeed", "per_second"],
  ["공격속도", "per_second"],
  ["rpm", "per_minute"],
]);

const ID_HEADERS = new Set(["id", "编号", "番号", "번호"]);
const NAME_HEADERS = new Set([
  "name",
  "skill",
  "skillname",
  "label",
  "名称",
  "名字",
  "技能",
  "技能名",
  "技能名称",
  "名前",
  "이름",
]);

const BEFORE_REMARK =
  /^(.+?)\s*([\n([【:,/].*|[ _]?(?:%|‰|毫秒|[百千万]分比)|[ _](?:ms|s|secs?|seconds|frames|ticks))$/is;
/** A remark this long explains its header. A shorter one that is no unit, as in "Attack (growth)", changes its meaning. */
const SHORTEST_LEGEND = 10;
const MOST_WORDS_OF_A_QUALIFIER = 3;
/** Whatever else a remark says, these make its column something other than the field itself. */
const QUALIFIER =
  /\b(?:growth|gain|per l(?:evel|vl?)|min(?:imum)?|max(?:imum)?|low|high|upgraded?|change|delta|headshot)\b|成长|每级|变化|增量|最[小大低高]|[上下]限/;
const NEUTRAL = /^(?:base|basic|value|基础|基本|数?值|点|次|int(?:32)?|float|number|整数)$/;

interface HeaderParts {
  readonly stem: string;
  /** Without its brackets, in lower case. */
  readonly remark: string;
  readonly unit: StatedUnit | undefined;
  /** Whether formulas may leave the remark out. */
  readonly explains: boolean;
}

function partsOf(header: string): HeaderParts {
  const text = header.normalize("NFKC").trim();
  const [, stem, remark] = BEFORE_REMARK.exec(text) ?? [];
  if (stem === undefined || remark === undefined) return { stem: text, remark: "", unit: undefined, explains: true };
  const words = simplified(nameKey(remark.replace(/^_/, "")));
  const [unit] = UNIT_WORDS.find(([, pattern]) => pattern.test(words)) ?? [];
  const explains = unit !== undefined || remark.startsWith("\n") || remark.length >= SHORTEST_LEGEND;
  return { stem, unit, explains, remark: words.replace(/^[([【:,/\s]+|[)\]】\s]+$/g, "") };
}

function withoutLegend(header: string): string {
  const { stem, explains } = partsOf(header);
  return explains ? stem : header.normalize("NFKC").trim();
}

/** The header as formulas may spell it: whole, and without its unit or legend. */
export function spellingsOf(header: string): string[] {
  return [...new Set([header, withoutLegend(header)])];
}

/** Run settings and a function's own options never come from a header. */
export function canBeColumn({ group }: Field): boolean {
  return group !== "run" && group !== "other";
}

/** Without regard to case, joints or the script that Chinese characters are in. */
export function headerKey(header: string): string {
  return simplified(aliasKey(header));
}

const headerIndexes = new WeakMap<Vocabulary, ReadonlyMap<string, Field>>();

function byFurtherHeader(header: string, vocabulary: Vocabulary): Field | undefined {
  const index =
    headerIndexes.get(vocabulary) ??
    new Map(
      vocabulary.fields.flatMap((field) => (field.headers ?? []).map((each) => [headerKey(each), field] as const)),
    );
  headerIndexes.set(vocabulary, index);
  const key = headerKey(header);
  return vocabulary.find(key) ?? index.get(key);
}

export interface HeaderMeaning {
  readonly field: Field;
  /** The header is no name or alias of the field, so the designer may be using it as a name of their own. */
  readonly isSynonym: boolean;
  /** A remark may make it something else, as in `Damage (headshot)`. */
  readonly isQualified: boolean;
}

function qualifies({ remark, unit }: HeaderParts, field: Field, vocabulary: Vocabulary): boolean {
  if (remark === "" || NEUTRAL.test(remark) || byFurtherHeader(remark, vocabulary) === field) return false;
  const isBrief = /\p{sc=Han}/u.test(remark)
    ? remark.length <= 2 * MOST_WORDS_OF_A_QUALIFIER
    : remark.split(" ").length <= MOST_WORDS_OF_A_QUALIFIER;
  if (unit !== undefined) return isBrief && QUALIFIER.test(remark.replace(/(?:\/|per )min\w*/, ""));
  // A legend of codes or of limits has several numbers.
  return isBrief && !/\d\D+\d/.test(remark);
}

/** Never by substring: `HPDamage` is not `hp`. */
export function meaningOfHeader(header: string, vocabulary: Vocabulary): HeaderMeaning | undefined {
  const whole = vocabulary.find(header);
  if (whole) return canBeColumn(whole) ? { field: whole, isSynonym: false, isQualified: false } : undefined;
  const parts = partsOf(header);
  const named = vocabulary.find(parts.stem);
  const field = named ?? byFurtherHeader(parts.stem, vocabulary) ?? targetField(nameKey(parts.stem), vocabulary);
  if (!field || !canBeColumn(field)) return undefined;
  return { field, isSynonym: !named || !parts.explains, isQualified: qualifies(parts, field, vocabulary) };
}

export function fieldOfHeader(header: string, vocabulary: Vocabulary): Field | undefined {
  return meaningOfHeader(header, vocabulary)?.field;
}

/** A header such as `Low` or `最大`, which under a field's name is one part of that field. */
export function isPartHeader(header: string): boolean {
  return new RegExp(`^(?:${QUALIFIER.source})值?$`).test(simplified(nameKey(header)));
}

export function hasRemark(header: string): boolean {
  const { remark, unit } = partsOf(header);
  return remark !== "" && unit === undefined;
}

export function speaksOfPercent(header: string): boolean {
  return /[%％]|百分|percent|pct/i.test(header) && !/\d[%％]$/.test(header);
}

/** A column's label may give the unit where its field name does not. */
export function unitOfHeaders(names: readonly string[]): StatedUnit | undefined {
  const parts = names.map(partsOf);
  const rate = parts.map(({ stem }) => RATE_HEADERS.get(headerKey(stem))).find(Boolean);
  return parts.find(({ unit }) => unit)?.unit ?? rate;
}

/** Whether only the word "speed" says that the column is a rate. */
export function impliesRate(names: readonly string[]): boolean {
  return names.every((name) => !partsOf(name).unit) && unitOfHeaders(names) === "per_second";
}

export function stemKey(header: string): string {
  return headerKey(withoutLegend(header));
}

export function isIdHeader(header: string): boolean {
  return ID_HEADERS.has(stemKey(header));
}

export function isNameHeader(header: string): boolean {
  return NAME_HEADERS.has(stemKey(header));
}
