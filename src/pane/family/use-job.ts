import { useCallback, useMemo, useSyncExternalStore } from "react";
import { LANGUAGES } from "../../core/messages/catalog";
import { attempt, isFailure, type Failure } from "../../core/messages/problem";
import { sheetsTypedIn } from "../../runtime/batches/mapping";
import { loadStored, resultSheetsOf, type StoredBatch } from "../../runtime/batches/store";
import { batchesOf, usualBatchName } from "../../runtime/family/batch";
import type { ModelRead } from "../../runtime/family/bind-tables";
import { mainTableOf, type TableFamily } from "../../runtime/family/family";
import { bindJob, findPlaces, gridAt, jobAt, placesOf, readJob, sheetsOf, sheetsOfJob } from "../../runtime/family/job";
import type { BoundJob, JobTable, Sheets } from "../../runtime/family/job";
import { holdsResults, isRecognised, lacksTables, tableOn } from "../../runtime/family/places";
import type { Area } from "../../tables/cells";
import type { Workbook } from "../../workbook/workbook";
import { usePane } from "../context";
import { useFollowed } from "../shell/use-sheet-follower";
import { formsOf } from "../work/kept-forms";
import { followRenames } from "../work/renames";
import { formOf, jobOf, readableJobOf, withIdsRenamed, type JobForm } from "./form";
import { keepJob, keptJobsOf, mainSheetOf } from "./kept-jobs";
import { useRenamedIds } from "./renamed-ids";

/** A new form for a main table, with the other tables and the rules that go with it. Without one, it is looked for. */
export async function formFor(family: TableFamily, workbook: Workbook, main?: JobTable): Promise<JobForm | undefined> {
  const [name, shape] = mainTableOf(family);
  const grid = main && gridAt(await sheetsOf(workbook, [main.place]), main.place);
  const places = await findPlaces(family, workbook, grid && { [name]: grid });
  if (!main && places.tables[name] === undefined) return undefined;
  const job = jobAt(family, places, family.form.firstSettings?.(grid && tableOn(shape, grid, main)));
  return formOf(family, { ...job, tables: { ...job.tables, ...(main && { [name]: main }) } });
}

/** The form with the tables that its own have come to refer to since it was made, if there are any. */
async function withLaterTables(family: TableFamily, workbook: Workbook, form: JobForm): Promise<JobForm | undefined> {
  if (Object.keys(family.tables).every((name) => form.tables[name])) return undefined;
  const sheets = await sheetsOf(workbook, placesOf(form));
  const known = Object.entries(form.tables).map(([name, { place }]) => [name, gridAt(sheets, place)] as const);
  if (!lacksTables(family, Object.fromEntries(known))) return undefined;
  const { tables } = jobAt(family, await findPlaces(family, workbook, Object.fromEntries(known)));
  return Object.keys(tables).every((name) => form.tables[name])
    ? undefined
    : { ...form, tables: { ...tables, ...form.tables } };
}

/** The form of a table on one of the sheets as it was left, or else as its batch was saved. */
function formSavedOn(
  family: TableFamily,
  workbook: Workbook,
  stored: readonly StoredBatch[],
  sheets: readonly string[],
): JobForm | undefined {
  const left = keptJobsOf(workbook, family).find((each) => sheets.includes(mainSheetOf(family, each)));
  if (left) return left;
  const batch = batchesOf(family, stored).findLast((each) => sheets.includes(mainSheetOf(family, each)));
  if (!batch) return undefined;
  // One that may not be on the sheet in view, and has a name such as "Before the buff", is replaced only once it is chosen.
  const isUsual = LANGUAGES.some((language) => batch.name === usualBatchName(family, batch, language));
  return formOf(family, batch, isUsual || Object.keys(family.tables).length === 1 ? batch.name : undefined);
}

/** Gives the family's tab a main table, and a view of it. */
export async function openJob(family: TableFamily, workbook: Workbook, main: JobTable, show?: string): Promise<void> {
  const forms = formsOf(workbook);
  await forms.loaded;
  const [open, stored] = [
    forms.open.get()[family.id] as JobForm | undefined,
    await loadStored(workbook).catch(() => []),
  ];
  const isOpen = open && mainSheetOf(family, open) === main.place;
  const form = isOpen
    ? open
    : (formSavedOn(family, workbook, stored, [main.place]) ?? (await formFor(family, workbook, main)));
  if (form) forms.open.set((all) => ({ ...all, [family.id]: { ...form, show: show ?? form.show } }));
}

/**
 * The form for the sheet that the designer has gone to, if that holds a table of the family. A family of several tables
 * is looked for in the whole workbook instead, and only for what it lacks.
 */
async function formToFollow(
  family: TableFamily,
  workbook: Workbook,
  form: JobForm | undefined,
): Promise<JobForm | undefined> {
  const hasSeveral = Object.keys(family.tables).length > 1;
  if (hasSeveral && form) return withLaterTables(family, workbook, form);
  const stored = await loadStored(workbook).catch(() => []);
  const savedOn = (sheets: readonly string[]): JobForm | undefined => formSavedOn(family, workbook, stored, sheets);
  if (hasSeveral) return savedOn(await workbook.sheetNames()) ?? formFor(family, workbook);
  const { sheet, areas } = await workbook.selection();
  if ((form && mainSheetOf(family, form) === sheet) || resultSheetsOf(stored).includes(sheet)) return undefined;
  const saved = savedOn([sheet]);
  if (saved) return saved;
  // No column is named, so that a spill beside the table is not taken for it.
  const [[, shape], near] = [mainTableOf(family), { row: areas[0]?.top ?? 0, column: -1 }];
  const [grid] = (await sheetsOf(workbook, [sheet])).grids;
  const table = grid && !holdsResults(family, grid) && tableOn(shape, grid, { near });
  return table && isRecognised(shape, table) ? formFor(family, workbook, { place: sheet, near }) : undefined;
}

export interface Prepared {
  readonly bound: BoundJob;
  readonly read: ModelRead;
  /** Changes when anything does that the results depend on. */
  readonly key: string;
}

/** Throws a `Problem` for whatever keeps the job from running. */
export function prepare(family: TableFamily, bound: BoundJob): Prepared {
  const read = readJob(family, bound);
  return { bound, read, key: JSON.stringify([read, bound.show, bound.columns]) };
}

export interface JobState {
  /** Missing until a table is found or picked. */
  readonly form: JobForm | undefined;
  readonly setForm: (change: JobForm | ((form: JobForm) => JobForm)) => void;
  /** Missing until the workbook is first read. */
  readonly sheets: Sheets | undefined;
  /** Where the selection begins. */
  readonly selected: { readonly sheet: string; readonly area: Area } | undefined;
  /** For the column editor, so without the settings if those cannot be used. */
  readonly bound: BoundJob | undefined;
  /** Missing while the job's sheets are being read. */
  readonly prepared: Prepared | Failure | undefined;
  /** Of reading the workbook. */
  readonly failure: Failure | undefined;
  readonly readAgain: () => Promise<void>;
  /** While there is no form, looks for one beyond the sheet in view. */
  readonly searchWorkbook: () => Promise<void>;
}

/** A family's job, which every tab shares, bound to the workbook as it now stands. */
export function useJob(family: TableFamily): JobState {
  const { workbook } = usePane();
  const forms = formsOf(workbook);
  const getForm = useCallback(() => forms.open.get()[family.id] as JobForm | undefined, [forms, family]);
  const open = useCallback(
    (next: JobForm) => forms.open.set((all) => ({ ...all, [family.id]: next })),
    [forms, family],
  );
  const form = useSyncExternalStore(forms.open.subscribe, getForm);
  const places = JSON.stringify(form ? placesOf(form) : []);
  const job = form && readableJobOf(family, form);
  // The workbook is read again when the form comes to name other sheets.
  const named = JSON.stringify([
    job ? placesOf(job) : [],
    job &&
      sheetsTypedIn(
        job.settings,
        Object.values(job.tables).map(({ mapping }) => mapping),
      ),
  ]);

  const follow = useCallback(
    async (last: { sheets: Sheets; active: string; places: string } | undefined) => {
      await Promise.all([forms.loaded, followRenames(workbook)]);
      const [{ sheet: active, areas }, before] = [await workbook.selection(), getForm()];
      // A table that was picked by hand stays until the designer goes to another sheet.
      const next =
        !before || active !== last?.active || Object.keys(family.tables).length > 1
          ? await formToFollow(family, workbook, before).catch(() => undefined)
          : undefined;
      if (next && getForm() === before) open(next);
      const now = getForm();
      const wanted = now ? placesOf(now) : ((JSON.parse(named) as string[][])[0] ?? []);
      const sheets = await (now
        ? sheetsOfJob(family, workbook, readableJobOf(family, now))
        : sheetsOf(workbook, wanted));
      const isSame = JSON.stringify(sheets) === JSON.stringify(last?.sheets);
      return { active, area: areas[0], places: JSON.stringify(wanted), sheets: isSame && last ? last.sheets : sheets };
    },
    [family, workbook, named, forms, getForm, open],
  );
  const { found, failure, read } = useFollowed(follow);
  const sheets = found?.sheets;
  const isRead = found?.places === places;

  const { bound, prepared } = useMemo((): Pick<Partial<JobState>, "bound" | "prepared"> => {
    if (!form || !sheets || !isRead) return {};
    const whole = attempt(() => bindJob(family, sheets, jobOf(family, form)));
    if (!isFailure(whole)) return { bound: whole, prepared: attempt(() => prepare(family, whole)) };
    const bare = attempt(() => bindJob(family, sheets, { ...form, rules: [], settings: [] }));
    return { bound: isFailure(bare) ? undefined : bare, prepared: whole };
  }, [family, form, sheets, isRead]);

  const setForm: JobState["setForm"] = useCallback(
    (change) => {
      const before = getForm();
      const next = typeof change === "function" ? before && change(before) : change;
      if (!next || JSON.stringify(next) === JSON.stringify(before)) return;
      open(next);
      keepJob(workbook, family, next);
    },
    [workbook, family, getForm, open],
  );
  useRenamedIds(bound, (renamed) => setForm((now) => withIdsRenamed(family, now, renamed)));
  const searchWorkbook = useCallback(async (): Promise<void> => {
    const names = await workbook.sheetNames();
    const left = keptJobsOf(workbook, family).find((each) => names.includes(mainSheetOf(family, each)));
    const next = left ?? (await formFor(family, workbook));
    if (next && !getForm()) open(next);
  }, [workbook, family, getForm, open]);
  const selected = found?.area && { sheet: found.active, area: found.area };
  return {
    form,
    setForm,
    sheets,
    selected,
    bound,
    prepared,
    failure,
    searchWorkbook,
    readAgain: useCallback(() => read(), [read]),
  };
}
