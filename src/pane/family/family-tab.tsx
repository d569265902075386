// The tab that every family with tables gets: its tables, their reading, the settings, the run, the results and keeping them.
import { memo, useEffect, useState, type ComponentType, type ReactElement } from "react";
import { formatNumber } from "../../core/format";
import { isFailure, type Failure } from "../../core/messages/problem";
import { isNamed } from "../../runtime/batches/store";
import { batchesOf, mainPlaceOf } from "../../runtime/family/batch";
import { mainTableOf, readerOf, type TableFamily } from "../../runtime/family/family";
import { bindJob, type JobTable, sheetsOfJob } from "../../runtime/family/job";
import { simulate, viewsWith, type Finished } from "../../runtime/family/results";
import { insertSheet } from "../../workbook/insert-sheet";
import type { Workbook } from "../../workbook/workbook";
import { usePane, useTexts } from "../context";
import { choicesOf, SelectField } from "../controls/fields";
import { Footer, Hint, Section } from "../controls/layout";
import { MendFirst, Message } from "../controls/message";
import { Welcome } from "../controls/welcome";
import { FAMILY_TEXTS } from "../texts/family";
import { MarkedIfStale, useFreshness } from "../work/freshness";
import { RunControls, useUntilChanged } from "../work/run";
import { useStoredBatches } from "../work/use-stored-batches";
import { historyOf } from "../work/use-undo";
import { PROGRESS_AFTER_MS, TYPING_PAUSE_MS, useWork, type Workplace } from "../work/use-work";
import { boxedJobOf, boxesOfView, formOf, jobOf, openBatchOf, simulationOf, withTyped, type JobForm } from "./form";
import { KeepSection } from "./keep-section";
import type { Panel } from "./panel";
import { Remarks, ResultTables } from "./results";
import { Boxes, SettingSections } from "./settings";
import { ColumnsSection, PlaceBox, TableBox, TableQuestions, TablesSection, type FormProps } from "./tables-section";
import { formFor, prepare, useJob, type JobState, type Prepared } from "./use-job";

interface TabProps {
  readonly family: TableFamily;
  readonly panel: Panel | undefined;
}

/** A batch that a command made may be of a view that the panel does not draw. */
function draws({ shows }: Panel, family: TableFamily, show: string): boolean {
  return viewsWith(family, show).some((name) => shows.includes(name));
}

function SavedBatches({
  family,
  form,
  setForm,
}: Pick<JobState, "form" | "setForm"> & Pick<TabProps, "family">): ReactElement | false {
  const t = useTexts(FAMILY_TEXTS);
  const batches = batchesOf(family, useStoredBatches() ?? []);
  const open = (name: string): void => {
    const batch = batches.find(isNamed(name));
    if (batch) setForm(formOf(family, batch, batch.name));
  };
  const inHand = form && batches.find(isNamed(openBatchOf(family, form) ?? ""))?.name;
  // The list never shows a choice, so that the batch in hand can be opened again as it was saved.
  const choices = [
    { value: "", label: inHand === undefined ? t("choose") : t("batchIsOpen", { name: inHand }) },
    ...choicesOf(batches.map(({ name }) => name)),
  ];
  return batches.length > 0 && <SelectField label={t("savedBatches")} value="" choices={choices} onChange={open} />;
}

interface NoTableProps extends Pick<TabProps, "family"> {
  readonly state: JobState;
  readonly onInserting: (isInserting: boolean) => void;
  readonly onPicked: () => void;
}

function NoTable({ family, state, onInserting, onPicked }: NoTableProps): ReactElement {
  const { workbook, language } = usePane();
  const { sheets, failure, setForm, readAgain } = state;
  const pick = async (table: JobTable | undefined): Promise<void> => {
    const form = table && (await formFor(family, workbook, table));
    if (form) setForm(form);
  };
  const insertExample = async (): Promise<void> => {
    const inserted: string[] = [];
    onInserting(true);
    const example = family.example?.(language, await workbook.sheetNames()) ?? [];
    await historyOf(workbook).inOneStep(async () => {
      for (const sheet of example) inserted.push((await insertSheet(workbook, sheet)).sheet);
    });
    await pick(inserted[0] === undefined ? undefined : { place: inserted[0] });
    await readAgain();
  };
  const { welcome, welcomeHelp } = family.form;
  return (
    <Welcome
      title={welcome[language]}
      help={welcomeHelp[language]}
      hasRead={!!(sheets ?? failure)}
      failure={failure}
      insertExample={() => insertExample().finally(() => onInserting(false))}
    >
      <PlaceBox
        label={mainTableOf(family)[1].title[language]}
        place=""
        isMain
        sheets={sheets}
        onChange={(table) => {
          onPicked();
          return pick(table);
        }}
      />
      <SavedBatches family={family} form={undefined} setForm={setForm} />
    </Welcome>
  );
}

/** One view of each simulation. */
function ViewChoice({ family, form, setForm }: FormProps): ReactElement | false {
  const { language } = usePane();
  const t = useTexts(FAMILY_TEXTS);
  const firsts = Object.entries(family.views).filter(([name]) => viewsWith(family, name)[0] === name);
  return (
    firsts.length > 1 && (
      <SelectField
        label={t("view")}
        value={simulationOf(family, form)}
        choices={firsts.map(([value, { title }]) => ({ value, label: title[language] }))}
        onChange={(show) => setForm((now) => ({ ...now, show }))}
      />
    )
  );
}

type Ran = Prepared & { readonly finished: Finished };

/** The tables are read afresh, since a host may miss an edit. */
async function prepareNow(family: TableFamily, workbook: Workbook, form: JobForm): Promise<Prepared> {
  const job = jobOf(family, form);
  return prepare(family, bindJob(family, await sheetsOfJob(family, workbook, job), job));
}

async function run(family: TableFamily, workbook: Workbook, form: JobForm, workplace: Workplace): Promise<Ran> {
  const prepared = await prepareNow(family, workbook, form);
  return { ...prepared, finished: await simulate(family, prepared.read, prepared.bound, workplace) };
}

interface ShownResultsProps extends TabProps, Pick<JobState, "readAgain"> {
  readonly ran: Ran;
  /** If the results answer it. */
  readonly current: Prepared | undefined;
}

/** Memoised, since the tab is drawn again at each step of a run's progress. */
const ShownResults = memo(function ShownResults({
  family,
  panel,
  ran,
  current,
  readAgain,
}: ShownResultsProps): ReactElement {
  const { finished } = ran;
  if (!panel || !draws(panel, family, finished.show)) return <ResultTables finished={finished} />;
  return <panel.Results {...{ finished, readAgain }} result={finished.result} bound={(current ?? ran).bound} />;
});

interface JobTabProps extends TabProps {
  readonly state: JobState;
  readonly form: JobForm;
  /** The main table was picked by hand, so the others are likely to be next. */
  readonly wasPicked: boolean;
}

function JobTab({ family, panel, state, form, wasPicked }: JobTabProps): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(FAMILY_TEXTS);
  const { setForm, sheets, bound, prepared, failure, readAgain } = state;
  const { start, drop, ...work } = useWork<undefined, Ran>();
  const { isLive } = family.form;
  const job = boxedJobOf(family, form);
  const obstacle = panel?.obstacle?.(job)?.[language];
  const [refusal, ready] = isFailure(prepared) ? [prepared, undefined] : [undefined, prepared];
  const [last, setLast] = useState<{ readonly ready: Prepared; readonly form: JobForm }>();
  if (ready && ready.key !== last?.ready.key) setLast({ ready, form });

  const isRunnable = !refusal && !obstacle;
  useEffect(() => {
    if (!isLive || !last || !isRunnable) return;
    const timer = setTimeout(
      () => start((_, workplace) => run(family, workbook, last.form, workplace), undefined, PROGRESS_AFTER_MS),
      TYPING_PAUSE_MS,
    );
    return () => {
      clearTimeout(timer);
      drop();
    };
  }, [family, workbook, isLive, isRunnable, last, start, drop]);

  const ran = isLive && refusal ? undefined : work.finished?.result;
  const current = ran && ready?.key === ran.key ? ready : undefined;
  const freshness = useFreshness(ran, {
    differ: !current,
    hold: ({ key }) => readAgain().then(async () => (await prepareNow(family, workbook, form)).key === key),
    isPaused: true,
  });
  // Both read the same cells, so the two end up with one key.
  const runNow = (): void =>
    start((_, workplace) => readAgain().then(() => run(family, workbook, form, workplace)), undefined);
  const hasQuestions = Object.values(bound?.tables ?? {}).some(({ binding }) => binding.questions.length > 0);
  const runFailure = useUntilChanged(work.failure, ready?.key);
  const fault: Failure | undefined = hasQuestions ? undefined : (refusal ?? runFailure);
  const props = { family, form, setForm, sheets };
  const place = mainPlaceOf(family, form);
  const [lacksTable] = useState(() =>
    Object.entries(readerOf(family, form.show).tables).some(([name, { optional }]) => !optional && !form.tables[name]),
  );
  const isWaiting = isLive && !work.wasCancelled && !work.failure;

  return (
    <>
      <Section title={bound ? t("rowsOn", { count: formatNumber(bound.main.table.rows.length), place }) : place}>
        {family.caveat && <Hint>{family.caveat[language]}</Hint>}
        {failure && <Message problem={failure} intent="warning" />}
        <SavedBatches {...props} />
        {bound && <TableQuestions {...props} bound={bound} />}
        <Boxes boxes={family.form.boxes ?? []} {...props} />
        {panel?.Controls && (
          <panel.Controls
            job={job}
            lastModel={last?.ready.read.model}
            onSetting={(name, text) => setForm((now) => withTyped(family, now, name, text))}
            onShow={(show) => setForm((now) => ({ ...now, show }))}
            tableBox={(name) => <TableBox {...props} name={name} />}
          />
        )}
        {panel?.Controls && !last && !hasQuestions && <MendFirst fault={refusal} />}
        {!(panel && draws(panel, family, form.show)) && <ViewChoice {...props} />}
        <Boxes boxes={boxesOfView(family, form.show).filter(({ isOfControls }) => !isOfControls)} {...props} />
      </Section>
      <TablesSection {...props} startsOpen={wasPicked || lacksTable} />
      {bound && <ColumnsSection key={place} {...props} bound={bound} selected={state.selected} />}
      <SettingSections {...props} />
      <Footer>
        <RunControls
          label={t(family.form.isCalculated ? "calculate" : "run")}
          isCalculated={family.form.isCalculated}
          obstacle={obstacle ?? (hasQuestions ? t("settleFirst") : undefined)}
          run={{
            ...work,
            share: isLive && !isRunnable ? undefined : work.share,
            failure: undefined,
            start: runNow,
          }}
        />
        {fault && <Remarks remarks={fault.all ?? [fault.phrase]} intent="error" />}
        {!fault && (
          <Remarks
            remarks={ran && current ? [...ran.finished.doubts, ...ran.finished.warnings] : (ready?.read.doubts ?? [])}
            intent="warning"
          />
        )}
      </Footer>
      {ran && (
        <MarkedIfStale freshness={freshness} isUpdating={!prepared || isWaiting || work.share !== undefined}>
          <ShownResults {...{ family, panel, ran, current, readAgain }} />
        </MarkedIfStale>
      )}
      <KeepSection
        {...props}
        bound={ready?.bound}
        fault={ran && !hasQuestions ? refusal : undefined}
        freshness={freshness}
        finished={current && ran && { ...ran.finished, settings: current.bound.settings }}
      />
    </>
  );
}

function FamilyTab({ family, panel }: TabProps): ReactElement {
  const state = useJob(family);
  // An example's first sheets are found before its last is there, and that form would not last.
  const [isInserting, setInserting] = useState(false);
  const [wasPicked, setPicked] = useState(false);
  return state.form && !isInserting ? (
    <JobTab {...{ family, panel, state, wasPicked }} form={state.form} />
  ) : (
    <NoTable family={family} state={state} onInserting={setInserting} onPicked={() => setPicked(true)} />
  );
}

export function tabOf(family: TableFamily, panel: Panel | undefined): ComponentType {
  return function Tab() {
    return <FamilyTab family={family} panel={panel} />;
  };
}
