// The settings that say how a table is read, as against those that give a field its value.
import { parseSettingName } from "../core/fields/inputs";
import { textsIn } from "../core/fields/source";
import type { Vocabulary } from "../core/fields/vocabulary";
import { nameKey } from "../core/names";
import { type Choice, ignoreKey, type Mapping } from "./binding/mapping";
import { isCellError } from "./cells";
import { isWords, isNumeric, isEmpty } from "./layout/row-kinds";
import type { NamedSetting, Setting } from "./settings";

const DIRECTIVE = /^(ignore|where)(?:\.(.+))?$/s;
const QUALIFIED_MAP = /^map\.([^.]+)\.(.+)$/s;

type Directive = "ignore" | "where";

export function isAboutReading(name: string): boolean {
  return DIRECTIVE.test(nameKey(name)) || nameKey(name).startsWith("map.");
}

/** A number under such a name is a value of the designer's own, for their formulas. */
export function directiveOf(setting: Setting): Directive | undefined {
  if (!("name" in setting)) return undefined;
  const [, directive] = DIRECTIVE.exec(nameKey(setting.name)) ?? [];
  const given = directive && setting.source.at(0, 0);
  return isNumeric(given) ? undefined : (directive as Directive | undefined);
}

/** The table that a setting names, as `map.units.hp` and `where.units` do, and the setting without that name. */
export function qualifierOf(setting: Setting): { table: string; setting: NamedSetting } | undefined {
  if (!("name" in setting)) return undefined;
  const key = nameKey(setting.name);
  const [, table, field] = QUALIFIED_MAP.exec(key) ?? [];
  if (table) return { table, setting: { ...setting, name: `map.${field}` } };
  const [, name, named] = (directiveOf(setting) && DIRECTIVE.exec(key)) ?? [];
  return name && named ? { table: named, setting: { ...setting, name } } : undefined;
}

/** For a family of one table: the settings, with that table's name taken out of them. */
export function settingsOfTable<Each extends Setting>(
  name: string,
  settings: readonly Each[],
): (Each | NamedSetting)[] {
  return settings.map((setting) => {
    const qualified = qualifierOf(setting);
    return qualified?.table === name ? qualified.setting : setting;
  });
}

export function spellIgnored(headers: readonly string[]): string {
  const spell = (header: string): string =>
    /^\d|[,;|，；｜、=\n]/.test(header) ? ignoreKey(header.replace(/\s+/g, " ")) : header;
  return headers.map(spell).join(", ");
}

/** The headers that an `ignore` setting lists. A header with a separator in it stands in brackets. */
export function headersIgnoredBy({ source }: NamedSetting): string[] {
  return textsIn([source])
    .filter(isWords)
    .flatMap((text) => text.split(/[,;|，；｜、](?![^[]*\]|[^(（]*[)）])/))
    .map((header) => header.trim().replace(/^\[(.*)\]$/s, "$1"))
    .filter(Boolean);
}

export function mapsId(setting: Setting): boolean {
  return "name" in setting && nameKey(setting.name) === "map.id";
}

/** The entries of a mapping that a setting stands for. A blank `map.` setting means "from no column". */
function choicesIn(setting: Setting, vocabulary: Vocabulary): [string, Choice][] | undefined {
  if (!("name" in setting)) return undefined;
  const directive = qualifierOf(setting) ? undefined : directiveOf(setting);
  if (directive === "ignore") return headersIgnoredBy(setting).map((header) => [ignoreKey(header), null]);
  const given = setting.source.at(0, 0);
  if (setting.source.rows * setting.source.columns > 1 || isCellError(given)) return undefined;
  const { maps, adds, field } = parseSettingName(setting.name, vocabulary);
  const ofField = maps && field && (adds ? `add.${field.name}` : field.name);
  const target = directive ?? (mapsId(setting) ? "id" : ofField);
  return target ? [[target, isEmpty(given) ? null : { formula: String(given) }]] : undefined;
}

export interface Directed {
  /** What the settings say about columns and rows, laid over the designer's choices. */
  readonly mapping: Mapping;
  /** The rest. */
  readonly settings: readonly Setting[];
}

export function directedBy(
  settings: readonly Setting[],
  chosen: Mapping | undefined,
  vocabulary: Vocabulary,
): Directed {
  const choices = settings.map((setting) => choicesIn(setting, vocabulary));
  const directed: Mapping = Object.fromEntries(choices.flatMap((each) => each ?? []));
  const ignored = new Set(ignoredIn(directed).map(nameKey));
  const kept = Object.entries(chosen ?? {}).filter(
    ([, choice]) => !(choice && "column" in choice && ignored.has(nameKey(choice.column))),
  );
  return {
    mapping: { ...Object.fromEntries(kept), ...directed },
    settings: settings.filter((_, index) => !choices[index]),
  };
}

export function ignoredIn(mapping: Mapping): string[] {
  return Object.keys(mapping).flatMap((key) => /^\[(.*)\]$/s.exec(key)?.[1] ?? []);
}
