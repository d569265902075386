import { useEffect, useMemo, useRef, type ReactElement } from "react";
import * as v from "valibot";
import { excerpt } from "../../core/messages/phrase";
import { attempt, isFailure } from "../../core/messages/problem";
import { nameKey } from "../../core/names";
import { mainPlaceOf } from "../../runtime/family/batch";
import { readerOf } from "../../runtime/family/family";
import { bindJob, type BoundJob, type Sheets, sheetsOfJob } from "../../runtime/family/job";
import { badInput } from "../../runtime/tuning/problems";
import type { TunedFamily } from "../../runtime/tuning/table-study";
import { jobTunable, type TunedJob } from "../../runtime/tuning/tunable";
import { usePane, useTexts } from "../context";
import { SelectField } from "../controls/fields";
import { Hint, Section } from "../controls/layout";
import { Message, Warnings } from "../controls/message";
import { boxesOfView, jobOf, type JobForm } from "../family/form";
import { useRenamedIds } from "../family/renamed-ids";
import { useJob } from "../family/use-job";
import { TUNE_TEXTS } from "../texts/tune";
import { useKeptForm } from "../work/kept-forms";
import { JobControls } from "./job-controls";
import type { ToolInput, RepeatableToolInput } from "./source";
import { Tools } from "./tools";

/** What the tab's controls set for a view that compares something else, such as a matrix's contestants, is left out. */
function boundFor(family: TunedFamily, sheets: Sheets, form: JobForm, variant: string): BoundJob {
  const { ofViews = {}, variant: box } = family.tuning;
  const job = jobOf(family, form);
  const isOther = form.show in ofViews || readerOf(family, form.show) !== family;
  const dropped = isOther
    ? [...(family.form.ofControls ?? []), ...boxesOfView(family, form.show).map(({ field }) => field)]
    : [];
  const settings = job.settings.filter(([name]) => !dropped.some((field) => field.name === name));
  return bindJob(family, sheets, { ...job, settings: box ? [...settings, [box.field.name, variant]] : settings });
}

/** How the tables are read, and under what settings. */
function termsOf({ tables, settings }: BoundJob): string {
  return JSON.stringify([
    Object.values(tables).map(({ binding, ids }) => [
      ids.column?.header,
      binding.readings.map(({ target, choice }) => [target, choice]),
    ]),
    settings.map(({ name, source }) => [name, source.at(0, 0), source.table?.digest]),
  ]);
}

function readingOf(family: TunedFamily, bound: BoundJob, subject: string | undefined): TunedJob & ToolInput {
  const job = jobTunable(family, bound, subject);
  return { ...job, terms: `${job.chosen} ${termsOf(bound)}` };
}

/** One subject of the job that a family's tab has set up, or would find. */
export function JobSource({ family }: { readonly family: TunedFamily }): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { form, setForm, sheets, bound, prepared, failure, readAgain, searchWorkbook } = useJob(family);
  const { title = family.title, subjectLabel, variant: box } = family.tuning;
  const variants = Object.keys(box?.labels ?? {});
  const [picked, setPicked] = useKeptForm(`tuned subject ${family.id}`, v.string(), "");
  const [variant, setVariant] = useKeptForm(`tuned variant ${family.id}`, v.picklist(variants), variants[0] ?? "");
  useRenamedIds(bound, (renamed) => {
    const id = renamed.get(nameKey(picked));
    if (id !== undefined) setPicked(id);
  });
  const tab = family.title[language];
  const latest = useRef({ form, variant, picked });
  useEffect(() => void (latest.current = { form, variant, picked }), [form, variant, picked]);

  // The family's own tab looks only at the sheet in view.
  useEffect(() => {
    if (!form && sheets) searchWorkbook().catch(() => undefined);
  }, [form, sheets, searchWorkbook]);

  const isRead = prepared !== undefined;
  const found = useMemo(() => {
    if (!form || !sheets || !isRead) return undefined;
    return attempt(() => readingOf(family, boundFor(family, sheets, form, variant), picked));
  }, [family, form, sheets, isRead, variant, picked]);
  const job = isFailure(found) ? undefined : found;

  const again = async (): Promise<ToolInput> => {
    const now = latest.current;
    if (!now.form) throw badInput("noTableToTune", { tab });
    const read = await sheetsOfJob(family, workbook, jobOf(family, now.form));
    return readingOf(family, boundFor(family, read, now.form, now.variant), now.picked);
  };
  const read = async (): Promise<RepeatableToolInput> => ({ ...(await readAgain().then(again)), again });

  const obstacle = isFailure(found) ? found : (failure ?? (sheets && !form && badInput("noTableToTune", { tab })));
  return (
    <>
      <Section
        title={form ? t("onSheet", { name: title[language], sheet: mainPlaceOf(family, form) }) : title[language]}
      >
        {family.caveat && <Hint>{family.caveat[language]}</Hint>}
        {obstacle && <Message intent="warning" problem={obstacle} />}
        {form && <Hint>{t("asInTab", { tab })}</Hint>}
        {form && family.tuning.needsControls && <JobControls {...{ family, form, setForm, sheets, prepared }} />}
        {job && <Warnings warnings={job.doubts} />}
        {job?.chosen !== undefined && (
          <SelectField
            label={subjectLabel?.[language] ?? t("subject")}
            value={job.chosen}
            choices={job.subjects.map((id) => ({ value: id, label: excerpt(id) }))}
            onChange={setPicked}
          />
        )}
        {form && box && (
          <SelectField
            label={box.field.label[language]}
            value={variant}
            choices={Object.entries(box.labels).map(([value, label]) => ({ value, label: label[language] }))}
            onChange={setVariant}
          />
        )}
      </Section>
      <Tools shown={job} fault={isFailure(found) ? found : undefined} read={read} />
    </>
  );
}
