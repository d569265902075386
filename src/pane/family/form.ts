import type { Field } from "../../core/fields/field";
import { PRECISION, RUNS, SEED } from "../../core/fields/run";
import { attempt, isFailure } from "../../core/messages/problem";
import { allSettingsOf, readerOf, type SettingBox, type TableFamily } from "../../runtime/family/family";
import type { Job } from "../../runtime/family/job";
import { viewsWith } from "../../runtime/family/results";
import { settingsInText } from "../../runtime/functions/arguments/setting-text";
import { SPILL_FIELDS } from "../../runtime/functions/runner/spill";
import { textOf } from "../../tables/cells";
import { withRenamedIds, type RenamedIds } from "./renamed-ids";

/** A job as it is typed. */
export interface JobForm extends Omit<Job, "settings"> {
  /** By the name of the setting. */
  readonly typed: Readonly<Record<string, string>>;
  /** Settings that have no box, as a function takes them in one text. */
  readonly more: string;
  /** By simulation, the batch that it was opened from or last saved as. No other is ever replaced. */
  readonly batches: Readonly<Record<string, string>>;
}

/** The name of the first view that shares the simulation shown. */
export const simulationOf = (family: TableFamily, { show }: Pick<Job, "show">): string =>
  viewsWith(family, show)[0] ?? "";

export const openBatchOf = (family: TableFamily, form: JobForm): string | undefined =>
  form.batches[simulationOf(family, form)];

export const asBox = (box: Field | SettingBox): SettingBox => ("field" in box ? box : { field: box });

/** A family's own box for the runs stands in the place of the usual one. */
export function runBoxesOf({ form, vocabulary }: TableFamily): SettingBox[] {
  const usual = [RUNS, SEED, PRECISION].filter(({ name }) => !form.isExact && vocabulary.named(name));
  return [...new Map([...usual, ...(form.runBoxes ?? [])].map(asBox).map((box) => [box.field, box])).values()];
}

export const boxesOfView = ({ views }: TableFamily, show: string): SettingBox[] =>
  (views[show]?.of.boxes ?? []).map(asBox);

/** In the order of the form, which puts a preset before what changes it. */
function boxedNames(family: TableFamily, show: string): string[] {
  const { boxes = [], sections = [], ofControls = [] } = family.form;
  const all = [
    ...boxes,
    ...sections.flatMap((section) => section.boxes),
    ...ofControls,
    ...boxesOfView(family, show),
    ...runBoxesOf(family),
  ];
  return all.map((box) => asBox(box).field.name);
}

/** Without the settings that have no box, which may be half typed. */
export function boxedJobOf(family: TableFamily, { tables, rules, show, typed }: JobForm): Job {
  const boxes = boxedNames(family, show).map((name) => [name, typed[name]?.trim() ?? ""] as const);
  return { tables, rules, show, settings: boxes.filter(([, text]) => text !== "") };
}

/** Throws a `Problem` if the other settings cannot be read. */
export function jobOf(family: TableFamily, form: JobForm): Job {
  const job = boxedJobOf(family, form);
  const others = settingsInText(form.more, allSettingsOf(family).with(SPILL_FIELDS)).map(
    ({ name, source }) => [name, textOf(source.at(0, 0))] as const,
  );
  return { ...job, settings: [...job.settings, ...others] };
}

export function formOf(family: TableFamily, { tables, rules, show, settings }: Job, batch?: string): JobForm {
  const names = boxedNames(family, show);
  const hasBox = ([name]: readonly [string, string]): boolean => names.includes(name);
  const more = settings.filter((setting) => !hasBox(setting)).map((setting) => setting.join("="));
  const batches = batch === undefined ? {} : { [simulationOf(family, { show })]: batch };
  return { tables, rules, show, batches, typed: Object.fromEntries(settings.filter(hasBox)), more: more.join("; ") };
}

/** What was typed over one preset's values would hide another's. */
export function withTyped({ vocabulary }: TableFamily, form: JobForm, name: string, text: string): JobForm {
  const isReset = (other: string): boolean => {
    const field = vocabulary.named(other);
    return name === vocabulary.presets?.field.name && !!field && vocabulary.presetsSet(field);
  };
  return {
    ...form,
    typed: { ...Object.fromEntries(Object.entries(form.typed).filter(([other]) => !isReset(other))), [name]: text },
  };
}

/** For reading the workbook while the other settings are half typed. */
export function readableJobOf(family: TableFamily, form: JobForm): Job {
  const job = attempt(() => jobOf(family, form));
  return isFailure(job) ? boxedJobOf(family, form) : job;
}

export function withIdsRenamed(family: TableFamily, form: JobForm, renamed: RenamedIds): JobForm {
  const listsIds = (name: string): boolean => {
    const field = readerOf(family, form.show).vocabulary.named(name);
    return (
      field?.kind === "text" && (field.holds === "list" || !!field.isLabel || !!family.form.ofControls?.includes(field))
    );
  };
  const typed = Object.entries(form.typed).map(
    ([name, text]) => [name, listsIds(name) ? withRenamedIds(text, renamed) : text] as const,
  );
  return { ...form, typed: Object.fromEntries(typed) };
}
