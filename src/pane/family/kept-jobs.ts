// The forms of a family that the designer has edited, one for each sheet, which are saved with the workbook.
import * as v from "valibot";
import { JOB_TABLE, mainPlaceOf } from "../../runtime/family/batch";
import type { TableFamily } from "../../runtime/family/family";
import type { Job } from "../../runtime/family/job";
import { sheetOfPlace } from "../../runtime/family/places";
import type { Workbook } from "../../workbook/workbook";
import { formsOf } from "../work/kept-forms";
import type { JobForm } from "./form";

const MOST_KEPT = 20;
const TEXTS = v.record(v.string(), v.string());
const POSITION = v.object({ row: v.number(), column: v.number() });
const FORMS = v.array(
  v.object({
    tables: v.record(v.string(), v.object({ ...JOB_TABLE.entries, near: v.optional(POSITION) })),
    rules: v.array(v.string()),
    show: v.string(),
    typed: TEXTS,
    more: v.string(),
    batches: TEXTS,
  }),
);

export function mainSheetOf(family: TableFamily, job: Pick<Job, "tables">): string {
  return sheetOfPlace(mainPlaceOf(family, job));
}

/** The latest first. */
export function keptJobsOf(workbook: Workbook, family: TableFamily): JobForm[] {
  const kept = formsOf(workbook).edited.get()[family.id];
  return v.is(FORMS, kept) ? kept.filter(({ show }) => Object.hasOwn(family.views, show)) : [];
}

export function keepJob(workbook: Workbook, family: TableFamily, form: JobForm): void {
  const others = keptJobsOf(workbook, family).filter((each) => mainSheetOf(family, each) !== mainSheetOf(family, form));
  formsOf(workbook).edit(family.id, [form, ...others].slice(0, MOST_KEPT));
}
