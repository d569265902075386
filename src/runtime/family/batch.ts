// A job that the workbook remembers, with a sheet of results that is updated in place.
import * as v from "valibot";
import { fingerprintOf } from "../../core/fingerprint";
import { LANGUAGES, type Language } from "../../core/messages/catalog";
import type { Area } from "../../tables/cells";
import { bottomOf, contains, covers } from "../../workbook/areas";
import type { Undo } from "../../workbook/change";
import { insertSheet, rewriteSheet } from "../../workbook/insert-sheet";
import { requireReadable } from "../../workbook/read-rows";
import { entryOf, isOccupied, positionsOf, readAround, type Position } from "../../workbook/stored-cells";
import type { Entry, Workbook } from "../../workbook/workbook";
import { fingerprintOfInputs } from "../batches/fingerprint";
import type { BatchKind } from "../batches/kind";
import { MAPPING, TYPED_SETTINGS } from "../batches/mapping";
import { LEFT_BEHIND, markOutdated } from "../batches/outdated";
import { changeStored, freeBatchName, isNamed, keeping, loadStored, type StoredBatch } from "../batches/store";
import { keepWritten } from "../batches/written";
import { inTable } from "./bind-tables";
import { mainTableOf, type TableFamily } from "./family";
import { bindJob, placesOf, readJob, resolvedJob, rulesNotRead, sheetsOfJob, type BoundJob, type Job } from "./job";
import { sheetOfPlace } from "./places";
import { badInput, phrase } from "./problems";
import { areaOfBlock, recordOf, resultSheetOf, withRecord, type Heading, type ResultSheet } from "./result-sheet";
import { simulate, viewsWith, type Finished } from "./results";

const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 20));
const AREA = v.object({ top: INDEX, left: INDEX, rows: INDEX, columns: INDEX });

const WRITTEN = v.object({
  sheet: v.string(),
  language: v.picklist(LANGUAGES),
  /** The results, and then the record under them. */
  areas: v.array(AREA),
  /** Fingerprints: of the model, of what the cells held once written, and of the charts, which cannot be changed later. */
  inputs: v.string(),
  cells: v.string(),
  charts: v.optional(v.string()),
  /** `cells` is of the whole first area at full precision, as format 1 kept a draft's. */
  isExact: v.optional(v.boolean()),
  outdated: v.optional(LEFT_BEHIND),
});
type Written = v.InferOutput<typeof WRITTEN>;

export const JOB_TABLE = v.object({
  place: v.string(),
  mapping: v.optional(MAPPING),
  headers: v.optional(v.array(v.string())),
  headerRow: v.optional(INDEX),
  foundAt: v.optional(INDEX),
});

/** Loose, so that what a later release adds survives a rerun in this one. */
const BATCH = v.looseObject({
  kind: v.string(),
  name: v.string(),
  tables: v.record(v.string(), JOB_TABLE),
  rules: v.array(v.string()),
  settings: TYPED_SETTINGS,
  show: v.string(),
  /** For a batch that a command made without being given a name: the one that it wanted. */
  madeAs: v.optional(v.string()),
  written: v.optional(WRITTEN),
});

export interface JobBatch extends StoredBatch, Job {
  readonly madeAs?: string;
  readonly written?: Written;
}

/** One that is damaged is left out here, and reported where all batches are listed. */
export function batchesOf({ id }: TableFamily, stored: readonly StoredBatch[]): JobBatch[] {
  return stored.flatMap((batch) => (batch.kind === id && v.is(BATCH, batch) ? [batch] : []));
}

export function mainPlaceOf(family: TableFamily, { tables }: Pick<Job, "tables">): string {
  return tables[mainTableOf(family)[0]]?.place ?? "";
}

/** Moving a table changes no result, so where its cells stand is left out. */
function inputsOf({ model, show, columns }: Pick<Finished, "model" | "show" | "columns">): string {
  const withoutPlaces = (key: string, value: unknown): unknown =>
    key === "place" || key === "subject" ? undefined : value;
  return fingerprintOfInputs([JSON.stringify(model, withoutPlaces), show, columns]);
}

/** Of the cells that are filled, to the digits that every host keeps. */
async function cellsIn(
  workbook: Workbook,
  { sheet, areas, isExact }: Pick<Written, "sheet" | "areas" | "isExact">,
): Promise<string> {
  for (const area of areas) requireReadable(sheet, area);
  if (isExact && areas[0])
    return fingerprintOf((await workbook.readCells(sheet, areas[0])).map((row) => row.map(entryOf)));
  const positions = areas.flatMap(positionsOf);
  const stored = await readAround(workbook, sheet, positions);
  const filled = positions.flatMap((at) => {
    const entry = stored(at).spilled ? "spill" : entryOf(stored(at));
    return entry === null || entry === ""
      ? []
      : [[at.row, at.column, typeof entry === "number" ? entry.toPrecision(10) : entry]];
  });
  return fingerprintOf(filled);
}

async function isAsWritten(workbook: Workbook, written: Written): Promise<boolean> {
  return (await workbook.sheetNames()).includes(written.sheet) && (await cellsIn(workbook, written)) === written.cells;
}

/** Whether nothing of the designer's stands in `wanted`. */
async function isFree(workbook: Workbook, { sheet, areas }: Written, wanted: readonly Area[]): Promise<boolean> {
  const isOurs = ({ row, column }: Position): boolean => areas.some((ours) => covers(ours, row, column));
  const added = wanted.flatMap(positionsOf).filter((at) => !isOurs(at));
  return !added.map(await readAround(workbook, sheet, added)).some(isOccupied);
}

/** Stands for the charts of a sheet that was made where none can be drawn. */
const NO_CHARTS = "none";

/** The cells that the results and their charts' data take up. The designer may write in the gaps between them. */
function areasOf({ cells, charts = [] }: ResultSheet): Area[] {
  const areas: Area[] = [];
  cells.forEach(({ length: columns }, top) => {
    const above = cells[top - 1]?.length === columns ? areas.at(-1) : undefined;
    if (columns === 0) return;
    if (above) areas[areas.length - 1] = { ...above, rows: above.rows + 1 };
    else areas.push({ top, left: 0, rows: 1, columns });
  });
  return [...areas, ...charts.map(({ data }) => data).filter((data) => !areas.some((area) => contains(area, data)))];
}

/** The sheets that are out of date once the results are on `current`. The one that it replaces is marked. */
async function leaveBehind(
  workbook: Workbook,
  earlier: Written | undefined,
  current: string,
  header: Entry,
): Promise<Pick<Written, "outdated"> & { unmark?: Undo }> {
  const others = (await workbook.sheetNames()).filter((sheet) => sheet !== current);
  const older = earlier?.outdated?.filter(({ sheet }) => sheet !== earlier.sheet && others.includes(sheet)) ?? [];
  if (!earlier || !others.includes(earlier.sheet)) return older.length > 0 ? { outdated: older } : {};
  const { sheet, language } = earlier;
  const unmark = await markOutdated(workbook, sheet, { current, header, language }).catch(() => undefined);
  return { outdated: [...older, { sheet, isMarked: unmark !== undefined }], unmark };
}

/**
 * Replaces the earlier results, so that what refers to them follows, if our cells are as we wrote them, none of the
 * designer's is in the way, and the charts still fit. Otherwise adds a sheet.
 */
async function writeSheet(
  workbook: Workbook,
  finished: Finished,
  heading: Heading,
  earlier: Written | undefined,
  { language, activate }: KeepOptions,
): Promise<{ written: Written; undo: Undo }> {
  const [results, record] = [resultSheetOf(finished, heading, language), recordOf(finished, heading, language)];
  const [whole, own, { charts = [] }] = [areaOfBlock(results.cells), areasOf(results), results];
  const chartsPrint = fingerprintOf(charts.map(({ data }) => data));
  const isUntouched = earlier !== undefined && (await isAsWritten(workbook, earlier));
  const hasCharts = earlier?.charts !== NO_CHARTS;
  const fits = isUntouched && (!hasCharts || (earlier.charts ?? chartsPrint) === chartsPrint);
  const kept = fits && (await isFree(workbook, earlier, own)) ? earlier : undefined;

  let top = Math.max(bottomOf(whole), ...charts.flatMap(({ data, place }) => [data, place].map(bottomOf))) + 1;
  if (kept && !(await isFree(workbook, kept, [areaOfBlock(record, top)]))) {
    top = Math.max(top, bottomOf((await workbook.sheetState(kept.sheet)).used ?? whole) + 1);
  }
  const [description, areas] = [withRecord(results, record, top), [...own, areaOfBlock(record, top)]];
  const name = earlier?.sheet.replace(/ \(\d+\)$/, "") ?? description.name;
  const { sheet, undo } = kept
    ? { sheet: kept.sheet, undo: await rewriteSheet(workbook, kept.sheet, [...kept.areas, ...areas], description) }
    : await insertSheet(workbook, { ...description, name }, { activate });
  if (kept && activate) await workbook.activateSheet(sheet);
  const cells = await cellsIn(workbook, { sheet, areas });
  const drawn = (kept ? hasCharts : workbook.canChart) ? chartsPrint : NO_CHARTS;
  const { unmark, ...left } = await leaveBehind(workbook, earlier, sheet, results.cells[0]?.[0] ?? null);
  return {
    written: { sheet, language, areas, cells, charts: drawn, inputs: inputsOf(finished), ...left },
    async undo() {
      await undo();
      // The new sheet is gone by now, so the batch must go back too, even if the designer has typed over the mark.
      await unmark?.().catch(() => undefined);
    },
  };
}

export interface KeepOptions {
  readonly language: Language;
  /** Whether to show the sheet of results. */
  readonly activate: boolean;
}

export function usualBatchName(family: TableFamily, job: Pick<Job, "tables" | "show">, language: Language): string {
  const name = Object.keys(family.tables).length > 1 ? family.title[language] : sheetOfPlace(mainPlaceOf(family, job));
  const isUsualView = viewsWith(family, job.show).includes(Object.keys(family.views)[0] ?? "");
  return isUsualView ? name : `${name} ${language === "en" ? job.show : family.views[job.show]?.title[language]}`;
}

interface KeepRequest extends KeepOptions, Pick<JobBatch, "madeAs"> {
  /** It is numbered if another batch has it. */
  readonly name: string;
  /** The name of a batch to replace, if that shows the same views. */
  readonly replaces?: string;
  /** The results to write, if any. */
  readonly finished?: Finished;
}

/** Saves a job as a batch. */
export async function keepBatch(
  workbook: Workbook,
  family: TableFamily,
  bound: BoundJob,
  { name, replaces, madeAs, finished, ...options }: KeepRequest,
): Promise<{ saved: JobBatch; undo?: Undo }> {
  const [stored, job] = [await loadStored(workbook), resolvedJob(family, bound)];
  const earlier = batchesOf(family, stored).find(
    (batch) => replaces !== undefined && isNamed(replaces)(batch) && viewsWith(family, job.show).includes(batch.show),
  );
  const batch = { ...earlier, ...job, madeAs, kind: family.id, name: earlier?.name ?? freeBatchName(name, stored) };
  const heading = { name: batch.name, places: placesOf(job) };
  const { written = batch.written, undo } = finished
    ? await writeSheet(workbook, finished, heading, batch.written, options)
    : {};
  const saved = { ...batch, written };
  if (!undo) return changeStored(workbook, keeping(saved)).then(() => ({ saved }));
  return {
    saved,
    undo: await keepWritten(workbook, { before: earlier ?? batch, after: saved, isNew: !earlier }, undo),
  };
}

export function batchKindOf(family: TableFamily): BatchKind<JobBatch> {
  return {
    kind: family.id,
    label: family.title,
    schema: BATCH,
    sheetOf: (batch) => sheetOfPlace(mainPlaceOf(family, batch)),
    async inspect(workbook, batch) {
      const { written } = batch;
      if (!written) return undefined;
      const bound = bindJob(family, await sheetsOfJob(family, workbook, batch), batch);
      const [question] = Object.values(bound.tables).flatMap(({ name, binding }) =>
        binding.questions.map(({ reason }) => inTable(family, name, reason)),
      );
      if (question) throw badInput("jobHasQuestion", { reason: question });
      const read = readJob(family, bound);
      const inputs = inputsOf({ ...bound, ...read });
      const rows = bound.main.table.rows.length;
      const [first, ...others] = [...bound.cutOff, ...(await rulesNotRead(family, workbook, bound))];
      return {
        rows,
        warning: first && others.reduce((said, then) => phrase("outdatedAnd", { first: said, then }), first),
        stale: inputs === written.inputs && (await isAsWritten(workbook, written)) ? 0 : rows,
        async rerun(running) {
          const [job, finished] = [resolvedJob(family, bound), await simulate(family, read, bound, running)];
          const options = { language: written.language, activate: false };
          const next = await writeSheet(
            workbook,
            finished,
            { name: batch.name, places: placesOf(job) },
            written,
            options,
          );
          return { saved: { ...batch, ...job, written: next.written }, undo: next.undo, failed: 0 };
        },
      };
    },
  };
}
