import { useCallback, useMemo, useSyncExternalStore } from "react";
import { attempt, isFailure, type Failure } from "../../../core/messages/problem";
import { usePane } from "../../../pane/context";
import type { ReadingProps } from "../../../pane/reading";
import { useShared } from "../../../pane/shell/use-shared";
import { useFollowed } from "../../../pane/shell/use-sheet-follower";
import { followRenames } from "../../../pane/work/renames";
import { batchesFor, sheetsTypedIn } from "../../../runtime/batches/mapping";
import { keepWritten } from "../../../runtime/batches/written";
import type { Undo } from "../../../workbook/change";
import { resolveBatch, withChoices, type ResolvedBatch } from "../batch/batch";
import { locateRows, relocate, type Located } from "../batch/locate";
import type { SavedBatch } from "../batch/saved";
import { BatchStore } from "../batch/store";
import type { WrittenRun } from "../batch/write-run";
import type { LinkedTable } from "../join/link";

/** What a run would do now. */
export interface Setup extends Located {
  readonly resolved: ResolvedBatch;
  /** Of all the table's batches. */
  readonly batchNames: readonly string[];
  /** The sheet whose results this one holds, unless it has since been given inputs of its own. */
  readonly resultsOf: string | undefined;
}

export type Change = (saved: SavedBatch) => SavedBatch;

/** What each part of the form is given. */
export interface FormProps {
  readonly setup: Setup;
  readonly edit: (change: Change) => void;
}

/** The row whose values the form shows. */
export function sampleRow({ rows, table }: Located): number | undefined {
  return rows[0] ?? table.rows[0];
}

export function readingOf({ setup, edit }: FormProps): ReadingProps {
  return {
    table: setup.resolved.batch.table,
    binding: setup.resolved.batch.binding,
    mapping: setup.resolved.saved.mapping,
    row: sampleRow(setup),
    canAdd: true,
    onChoose: (choices) => edit((saved) => withChoices(saved, choices)),
  };
}

export function linkedReadingOf({ edit }: FormProps, linked: LinkedTable): ReadingProps {
  const { side, link, batch } = linked;
  const picked = attempt(() => linked.pickedRows());
  return {
    table: batch.table,
    binding: batch.binding,
    mapping: link.mapping,
    row: isFailure(picked) ? undefined : picked[0],
    canAdd: true,
    takes: (field) => linked.takes(field),
    onChoose: (choices) =>
      edit((saved) => ({ ...saved, [side]: { ...link, mapping: { ...link.mapping, ...choices } } })),
  };
}

/** Stays the same while the selection moves within one table. */
export function tableKeyOf({ table: { grid, area } }: Located): string {
  return `${grid.sheet} ${area.top} ${area.left}`;
}

/** All of a batch that bears on a figure, apart from cells. */
export function termsOf({ saved, settings, tables }: ResolvedBatch): string {
  const { mapping, attacker, target, across } = saved;
  const typed = settings.filter(([, value]) => value.trim() !== "");
  const links = [attacker, target].map((link) => link && [link.pick, Object.entries(link.mapping).sort()]);
  return JSON.stringify([
    Object.entries(mapping).sort(),
    typed,
    links,
    across,
    tables.map(({ source }) => source.table?.digest),
  ]);
}

type Batches = readonly SavedBatch[];

/** A batch is read against the table as it now stands. Without a name, or with one that is gone, it is the first. */
function setupOf(located: Located, all: Batches, name: string | undefined): Setup {
  const batches = batchesFor(located.table, all, located.sheets);
  const resolved = resolveBatch(
    located.table,
    batches.find((batch) => batch.name === name) ?? batches[0],
    located.linked,
  );
  const source = all.find(({ written }) => written.sheet?.name === resolved.saved.sheet);
  return {
    ...located,
    rows: located.rows.filter((row) => resolved.batch.has(row)),
    resolved,
    batchNames: batches.map((batch) => batch.name),
    resultsOf: resolved.batch.binding.readings.length === 0 ? source?.sheet : undefined,
  };
}

function sheetsNamedBy({ settings, rules, mapping, attacker, target }: SavedBatch): string {
  return JSON.stringify([
    rules,
    attacker?.sheet,
    target?.sheet,
    sheetsTypedIn(settings, [mapping, attacker?.mapping, target?.mapping]),
  ]);
}

interface Found {
  readonly located?: Located;
  /** As they were when the reading began. */
  readonly batches: Batches;
}

export interface Editor {
  /** Missing until the sheet has been read. */
  readonly found?: Found;
  /** Missing on an empty sheet, and when `readFailure` says why. */
  readonly setup?: Setup;
  readonly readFailure?: Failure;
  readonly saveFailure?: Failure;
  /** Changes the batch that is shown. */
  readonly edit: (change: Change) => void;
  readonly choose: (name: string) => void;
  /** Another batch of the same table, with results of its own. */
  readonly addCopy: (saved: SavedBatch) => void;
  readonly overwriteSaved: () => void;
  /** Reads the sheet now. Rejects with a `Problem` if it cannot. */
  readonly read: () => Promise<Setup | undefined>;
  /** The same table and rows as they would be run now, wherever the selection has gone. Rejects if the table is gone. */
  readonly reread: (setup: Setup) => Promise<Setup>;
  /** Notes what a run has written, in its batch as it now stands. Gives the Undo of the cells and that note. */
  readonly record: (setup: Setup, run: WrittenRun) => Promise<Undo>;
}

/** Follows the table under the selection. Every tab works with the same batches, even while they cannot be saved. */
export function useEditor(isPaused = false): Editor {
  const { workbook } = usePane();
  const [store] = useShared("skillStore", () => new BatchStore(workbook));
  const [batches, setBatches] = useShared<Batches>("skillBatches", []);
  const [chosen, choose, chosenNow] = useShared<string | undefined>("chosenSkillBatch", undefined);
  const saveFailure = useSyncExternalStore(
    useCallback((listener) => store.failureChanged.add(listener), [store]),
    () => store.failure,
  );
  const find = useCallback(async (): Promise<Found> => {
    await Promise.all([store.loaded, followRenames(workbook)]);
    const before = store.batches;
    const located = await locateRows(workbook, before);
    setBatches(store.batches);
    return { located, batches: before };
  }, [workbook, store, setBatches]);
  const { found, failure, read } = useFollowed(find, { isPaused });
  const located = failure ? undefined : found?.located;
  const setup = useMemo(() => located && setupOf(located, batches, chosen), [located, batches, chosen]);

  return useMemo((): Editor => {
    /** A batch is named after its sheet when it is first saved. */
    const keep = (batch: SavedBatch, isShown = true): Promise<void> => {
      const saving = store.keep({ ...batch, name: batch.name || store.freeName(batch.sheet) });
      if (isShown) setBatches(store.batches);
      return saving;
    };
    return {
      found,
      setup,
      readFailure: failure,
      saveFailure,
      choose,
      edit(change) {
        if (!setup) return;
        const { saved } = setup.resolved;
        const next = change(saved);
        // Under another header the table is another, so the batch shows only once that has been read.
        const isSameTable = next.headerRow === saved.headerRow;
        void keep(next, isSameTable);
        if (!isSameTable || sheetsNamedBy(next) !== sheetsNamedBy(saved)) void read();
      },
      addCopy(saved) {
        const name = store.freeName(saved.name);
        void keep({ ...saved, name, written: {} });
        choose(name);
      },
      overwriteSaved: () => void store.overwrite(),
      async read() {
        // It takes its turn among the readings, and the pane shows what it finds.
        let finding: Promise<Found> | undefined;
        await read(() => (finding = find()));
        const now = await finding;
        return now?.located && setupOf(now.located, store.batches, chosenNow());
      },
      async reread(then) {
        const now = await relocate(workbook, then, then.resolved.saved, store.batches);
        const wanted = setupOf(now, store.batches, chosenNow());
        return wanted.resolved.saved.name === chosenNow()
          ? wanted
          : setupOf(now, store.batches, then.resolved.saved.name);
      },
      record(then, { record, undo }) {
        const { saved } = setupOf(then, store.batches, then.resolved.saved.name).resolved;
        const before = { ...saved, name: saved.name || store.freeName(saved.sheet) };
        const rewrite = { before, after: { ...before, written: record }, isNew: saved.name === "" };
        return keepWritten(workbook, rewrite, undo, (change) => {
          const saving = store.change(change);
          setBatches(store.batches);
          return saving;
        });
      },
    };
  }, [workbook, store, found, setup, failure, saveFailure, find, read, setBatches, choose, chosenNow]);
}
