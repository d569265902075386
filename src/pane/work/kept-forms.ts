// What is typed in the pane is saved with the workbook, even if it is never run.
import { useState, useSyncExternalStore, type SetStateAction } from "react";
import * as v from "valibot";
import { saveWithSheetIds } from "../../runtime/batches/versioned";
import type { Json, Workbook } from "../../workbook/workbook";
import { usePane } from "../context";
import { share } from "../shell/use-shared";

const FORMS_KEY = "critsheet.forms";
const FORMAT_VERSION = 1;
const STORE = v.object({ version: v.literal(FORMAT_VERSION), forms: v.record(v.string(), v.unknown()) });
/** Of the workbook's settings, most of which batches and baselines need. A longer text lasts only while the pane is open. */
const MOST_CHARACTERS = 30_000;

type ByKey = Readonly<Record<string, unknown>>;

class Forms {
  /** Those that the designer has edited, which are saved. */
  readonly edited = share<ByKey>({});
  /** Those in hand, which may only have been found. */
  readonly open = share<ByKey>({});
  /** Whether the setting may be written: one that is damaged, or a later release's, is left alone. */
  readonly loaded: Promise<boolean>;
  private saving = Promise.resolve();

  constructor(private readonly workbook: Workbook) {
    this.loaded = workbook.getSetting(FORMS_KEY).then(
      (stored) => {
        if (v.is(STORE, stored)) this.edited.set((typed) => ({ ...stored.forms, ...typed }));
        return stored === undefined || v.is(STORE, stored);
      },
      () => false,
    );
  }

  edit(key: string, form: unknown): void {
    this.edited.set((forms) => ({ ...forms, [key]: form }));
    void this.save();
  }

  async change(changed: (form: unknown) => unknown): Promise<void> {
    const all = (forms: ByKey): ByKey =>
      Object.fromEntries(Object.entries(forms).map(([key, form]) => [key, changed(form)]));
    await this.loaded;
    const before = JSON.stringify(this.edited.get());
    for (const forms of [this.edited, this.open]) forms.set(all);
    if (JSON.stringify(this.edited.get()) !== before) await this.save();
  }

  /** A read-only workbook refuses, and the form then lasts while the pane is open. */
  private save(): Promise<void> {
    const saveIfLatest = async (): Promise<void> => {
      if (!(await this.loaded) || this.saving !== saving) return;
      const fitting = Object.entries(this.edited.get()).filter(
        ([, form]) => JSON.stringify(form).length <= MOST_CHARACTERS,
      );
      await saveWithSheetIds(this.workbook, FORMS_KEY, {
        version: FORMAT_VERSION,
        forms: Object.fromEntries(fitting),
      } as Json);
    };
    const saving: Promise<void> = this.saving.then(saveIfLatest).catch(() => undefined);
    return (this.saving = saving);
  }
}

const formsByWorkbook = new WeakMap<Workbook, Forms>();

export function formsOf(workbook: Workbook): Forms {
  const forms = formsByWorkbook.get(workbook) ?? new Forms(workbook);
  formsByWorkbook.set(workbook, forms);
  return forms;
}

/** Like `useState`, but saved with the workbook. What is saved under `key` is passed over unless it fits the schema. */
export function useKeptForm<Form>(
  key: string,
  schema: v.GenericSchema<Form>,
  initial: Form | (() => Form),
): [Form, (next: SetStateAction<Form>) => void] {
  const forms = formsOf(usePane().workbook);
  const [first] = useState(initial);
  const orFirst = (kept: unknown): Form => (kept !== undefined && v.is(schema, kept) ? kept : first);
  const form = orFirst(useSyncExternalStore(forms.edited.subscribe, () => forms.edited.get()[key]));
  return [form, (next) => forms.edit(key, next instanceof Function ? next(orFirst(forms.edited.get()[key])) : next)];
}

/** The schema of a form whose boxes all hold text. */
export function textsNamed<Name extends string>(...names: Name[]): v.GenericSchema<Readonly<Record<Name, string>>> {
  return v.object(v.entriesFromList(names, v.string()));
}
