import * as v from "valibot";
import { TABLE_NAMES, type FightModel } from "../engine/model";
import { LANGUAGES, type Language } from "../../../core/messages/catalog";
import { FIGHT_PANE_TEXTS } from "../texts";
import { widthOf, type Area } from "../../../tables/cells";
import { enclosing } from "../../../workbook/areas";
import type { Undo } from "../../../workbook/change";
import { insertSheet, rewriteSheet } from "../../../workbook/insert-sheet";
import { entryOf, positionsOf, readAround } from "../../../workbook/stored-cells";
import type { Workbook } from "../../../workbook/workbook";
import { fingerprintOf, fingerprintOfInputs } from "../../../runtime/batches/fingerprint";
import type { BatchKind } from "../../../runtime/batches/kind";
import { readerOf, readJob, runJob, type FightJob, type FightOutcome } from "./job";
import { resultSheet, type ResultSheet } from "./sheets";

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1_000_000));

/** Loose, so that what a later release adds survives a rerun in this one. */
export const FIGHT_BATCH = v.looseObject({
  kind: v.literal("fight"),
  name: v.string(),
  tables: v.object({ units: v.string(), skills: v.string(), effects: v.string(), statuses: v.string() }),
  rules: v.array(v.string()),
  settings: v.array(v.tuple([v.string(), v.string()])),
  matrix: v.boolean(),
  sides: v.array(v.array(v.string())),
  /** The results stand at A1 of `sheet`. `inputs` and `results` are fingerprints. */
  written: v.object({
    sheet: v.string(),
    language: v.picklist(LANGUAGES),
    rows: COUNT,
    columns: v.pipe(COUNT, v.maxValue(100)),
    inputs: v.string(),
    results: v.string(),
  }),
});

type Written = v.InferOutput<typeof FIGHT_BATCH>["written"];
export type SavedFight = FightJob & { readonly kind: "fight"; readonly name: string; readonly written: Written };

/** What a run was made from, and what it gave. */
export interface PlayedFight {
  readonly job: FightJob;
  readonly model: FightModel;
  readonly outcome: FightOutcome;
}

/** Moving a table changes no result, so where its cells stand is left out. */
function inputsOf(model: FightModel, { matrix, sides }: FightJob): string {
  const withoutPlaces = (key: string, value: unknown): unknown => (key === "place" ? undefined : value);
  return fingerprintOfInputs([
    JSON.stringify([model.settings, ...TABLE_NAMES.map((name) => model[name])], withoutPlaces),
    matrix,
    sides,
  ]);
}

function areaOf({ rows, columns }: Pick<Written, "rows" | "columns">): Area {
  return { top: 0, left: 0, rows, columns };
}

/** Of the cells that are filled, to the digits that every host keeps. */
async function resultsIn(workbook: Workbook, sheet: string, area: Area): Promise<string> {
  const positions = positionsOf(area);
  const stored = await readAround(workbook, sheet, positions);
  const filled = positions.flatMap((at) => {
    const entry = stored(at).spilled ? "spill" : entryOf(stored(at));
    return entry === null || entry === ""
      ? []
      : [[at.row, at.column, typeof entry === "number" ? entry.toPrecision(10) : entry]];
  });
  return fingerprintOf(filled);
}

/** Whether `area` holds what the last run wrote, and nothing of the designer's. */
async function isAsWritten(workbook: Workbook, written: Written, area: Area): Promise<boolean> {
  const exists = (await workbook.sheetNames()).includes(written.sheet);
  return exists && (await resultsIn(workbook, written.sheet, area)) === written.results;
}

/** Replaces the earlier results if they are untouched, so that what refers to them follows. Otherwise adds a sheet. */
async function place(
  workbook: Workbook,
  results: ResultSheet,
  area: Area,
  earlier: Written | undefined,
): Promise<{ sheet: string; undo: Undo }> {
  const both = earlier && enclosing(areaOf(earlier), area);
  if (!earlier || !both || !(await isAsWritten(workbook, earlier, both))) {
    return insertSheet(workbook, results, { activate: earlier === undefined });
  }
  return { sheet: earlier.sheet, undo: await rewriteSheet(workbook, earlier.sheet, both, results) };
}

/** Writes a run's results to a sheet, and gives the batch that can do so again. The caller saves it. */
export async function writeFight(
  workbook: Workbook,
  name: string,
  { job, model, outcome }: PlayedFight,
  language: Language,
  earlier?: Written,
): Promise<{ saved: SavedFight; undo: Undo }> {
  const results = { ...resultSheet(outcome, language), name };
  const size = { rows: results.cells.length, columns: widthOf(results.cells) };
  const { sheet, undo } = await place(workbook, results, areaOf(size), earlier);
  const fingerprints = { inputs: inputsOf(model, job), results: await resultsIn(workbook, sheet, areaOf(size)) };
  return { saved: { ...job, kind: "fight", name, written: { sheet, language, ...size, ...fingerprints } }, undo };
}

export const FIGHT_KIND: BatchKind<SavedFight> = {
  kind: "fight",
  label: FIGHT_PANE_TEXTS.tab,
  schema: FIGHT_BATCH,
  sheetOf: ({ tables }) => tables.units.replace(/![^!]*$/, ""),
  async inspect(workbook, job) {
    const { name, written } = job;
    const { model } = await readJob(await readerOf(workbook), job);
    const isFresh = inputsOf(model, job) === written.inputs && (await isAsWritten(workbook, written, areaOf(written)));
    const rows = model.units.length;
    return {
      rows,
      stale: isFresh ? 0 : rows,
      async rerun(options) {
        const outcome = await runJob(model, job, options);
        return { ...(await writeFight(workbook, name, { job, model, outcome }, written.language, written)), failed: 0 };
      },
    };
  },
};
