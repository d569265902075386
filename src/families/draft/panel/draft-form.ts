import { BAG, BUILD, CLASH, COMBO, DRAFT, EVOLVE, GUARANTEE, LEAN, LOCKED, OFF_BUILD } from "../engine/fields";
import { OFFER, OUTSIDER, OWNED, PICKS, PLAYER, REROLLS, SCHOOL, SHOP_LOCKS } from "../engine/fields";
import { SNOWBALL, SOURCES, SYNERGY } from "../engine/fields";
import { SCHOOLS } from "../engine/presets";
import type { Field } from "../../../core/fields/field";
import { RUNS, SEED } from "../../../core/fields/run";
import { settingsInText } from "../../../runtime/functions/arguments/setting-text";
import type { PoolReading } from "../jobs/reading";
import { textOf } from "../../../tables/cells";

export const MAP_ID = "map.id";
export const WEIGHTING = { boxes: [SYNERGY, CLASH, COMBO, LOCKED, SOURCES, OUTSIDER], switches: [SNOWBALL] };
export const SAFEGUARDS = { boxes: [OFF_BUILD, SHOP_LOCKS, REROLLS, LEAN], switches: [EVOLVE, BAG] };

/** The school comes first, so that every other setting changes it. */
const NAMES = [
  ...[SCHOOL, PLAYER, BUILD, PICKS, OFFER, ...WEIGHTING.boxes, ...WEIGHTING.switches],
  ...[GUARANTEE, ...SAFEGUARDS.boxes, ...SAFEGUARDS.switches, OWNED, RUNS, SEED],
]
  .map(({ name }) => name)
  .concat(MAP_ID);

export interface DraftForm extends Omit<PoolReading, "settings"> {
  /** By the name of the setting. */
  readonly typed: Readonly<Record<string, string>>;
  /** Settings that have no box, as a function takes them in one text. */
  readonly more: string;
}

export interface FormProps {
  readonly form: DraftForm;
  readonly onChange: (form: DraftForm) => void;
}

export const FIRST_FORM: DraftForm = { typed: { [SCHOOL.name]: "smart" }, more: "", mapping: {}, headers: [] };

export function withTyped(form: DraftForm, name: string, text: string): DraftForm {
  return { ...form, typed: { ...form.typed, [name]: text } };
}

/** What was typed over one school's values would hide another's. */
export function withSchool(form: DraftForm, school: string): DraftForm {
  const kept = Object.entries(form.typed).filter(([name]) => !SCHOOLS.some(({ values }) => name in values));
  return withTyped({ ...form, typed: Object.fromEntries(kept) }, SCHOOL.name, school);
}

/** What a field is while its box is empty. */
export function usualValue({ typed }: DraftForm, field: Field): string | number | undefined {
  return DRAFT.preset(typed[SCHOOL.name] ?? "")?.values[field.name] ?? ("default" in field ? field.default : undefined);
}

/** Throws a `Problem` if the other settings cannot be read. */
export function readingOf({ typed, more, mapping, headers }: DraftForm): PoolReading {
  const boxes = NAMES.map((name): [string, string] => [name, typed[name]?.trim() ?? ""]);
  const others = settingsInText(more, DRAFT).map(({ name, source }): [string, string] => [
    name,
    textOf(source.at(0, 0)),
  ]);
  return { mapping, headers, settings: [...boxes, ...others].filter(([, text]) => text !== "") };
}

export function formOf({ settings, mapping, headers }: PoolReading): DraftForm {
  const hasBox = ([name]: readonly [string, string]): boolean => NAMES.includes(name);
  const more = settings.filter((setting) => !hasBox(setting)).map((setting) => setting.join("="));
  return { typed: Object.fromEntries(settings.filter(hasBox)), more: more.join("; "), mapping, headers };
}
