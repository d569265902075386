import { useCallback, useState } from "react";
import { failureOf, type Failure } from "../../core/messages/problem";
import type { Standing } from "../../runtime/batches/kind";
import { outdatedSheetsOf, type OutdatedSheet } from "../../runtime/batches/outdated";
import { badInput } from "../../runtime/batches/problems";
import { inspectBatch, rerunAll, type BatchReport } from "../../runtime/batches/rerun-all";
import {
  changeStored,
  freeBatchName,
  isNamed,
  keeping,
  loadStored,
  type StoredBatch,
} from "../../runtime/batches/store";
import type { Undo } from "../../workbook/change";
import type { Workbook } from "../../workbook/workbook";
import { usePane } from "../context";
import { useAction } from "../controls/use-action";
import { useSheetFollower } from "../shell/use-sheet-follower";
import { followRenames, renameEverywhere } from "../work/renames";
import { useUndoStack } from "../work/use-undo";

/** Each look reads every batch's sheets, so it waits until the designer pauses. */
const SELECTION_SETTLES_MS = 400;

export type BatchStatus = "neverRun" | Failure | Pick<Standing, "rows" | "stale" | "warning">;

interface Done {
  /** Of the last rerun. */
  readonly reports?: readonly BatchReport[];
  readonly wasCancelled?: boolean;
  /** Takes back the last rerun or deletion. */
  readonly undo?: Undo;
}

export interface BatchList extends Omit<Done, "undo"> {
  /** Missing until they are read. */
  readonly batches?: readonly StoredBatch[];
  readonly sheets?: readonly string[];
  readonly statuses: ReadonlyMap<string, BatchStatus>;
  readonly outdated: readonly OutdatedSheet[];
  readonly failure?: Failure;
  readonly busy: boolean;
  /** How far a rerun has come, while there is one. */
  readonly share?: number;
  /** The rerun still ends with a report and an Undo of what it had finished. */
  readonly cancel: () => void;
  readonly rerun: (only?: string) => void;
  readonly undo?: () => void;
  readonly rename: (batch: StoredBatch, name: string) => void;
  /** Every batch, baseline and form that names the missing sheet takes the other instead. */
  readonly replaceSheet: (missing: string, sheet: string) => void;
  /** What it wrote stays on the sheet. */
  readonly remove: (batch: StoredBatch) => void;
}

/** Throws a `Problem` if the name is another batch's. */
export function renamed(batches: readonly StoredBatch[], from: string, name: string): readonly StoredBatch[] {
  const batch = batches.find(isNamed(from));
  if (batches.some((other) => other !== batch && isNamed(name)(other))) throw badInput("batchNameTaken", { name });
  return batch ? keeping({ ...batch, name }, from)(batches) : batches;
}

async function removeBatch(workbook: Workbook, batch: StoredBatch): Promise<Done> {
  const turn = (isBack: boolean): Promise<void> =>
    changeStored(workbook, (batches) => {
      if (!isBack) return batches.filter((each) => !isNamed(batch.name)(each));
      return [...batches, { ...batch, name: freeBatchName(batch.name, batches) }];
    });
  const turnInHistory = async (isBack: boolean): Promise<void> => {
    await turn(isBack);
    workbook.history?.onUndoRedo((isUndone) => void turn(isUndone !== isBack).catch(() => undefined));
  };
  await turnInHistory(false);
  return { undo: () => turnInHistory(true) };
}

/** A workbook's saved batches, of every kind, and whether their results still stand. */
export function useBatchList(): BatchList {
  const { workbook, pool, registry } = usePane();
  const kinds = registry.batchKinds;
  const { busy, failure, perform, cancel } = useAction();
  const [listed, setListed] = useState<Pick<BatchList, "batches" | "sheets" | "failure">>({});
  const [statuses, setStatuses] = useState<BatchList["statuses"]>(new Map());
  const [outdated, setOutdated] = useState<BatchList["outdated"]>([]);
  const [share, setShare] = useState<number>();
  const [last, setLast] = useState<Done>({});
  const { standing, record, undo } = useUndoStack<Done>();

  const look = useCallback(
    async (signal: AbortSignal): Promise<void> => {
      await followRenames(workbook);
      const found = await loadStored(workbook).then(
        async (batches) => ({ batches, sheets: await workbook.sheetNames() }),
        (thrown: unknown) => ({ batches: [], failure: failureOf(thrown) }),
      );
      if (signal.aborted) return;
      setListed(found);
      const left = await outdatedSheetsOf(workbook, found.batches, signal);
      if (signal.aborted) return;
      setOutdated(left);
      for (const batch of found.batches) {
        const status = await inspectBatch(workbook, batch, kinds, signal).then(
          (standing): BatchStatus =>
            standing ? { rows: standing.rows, stale: standing.stale, warning: standing.warning } : "neverRun",
          failureOf,
        );
        if (signal.aborted) return;
        setStatuses((known) => new Map(known).set(batch.name, status));
      }
    },
    [workbook, kinds],
  );
  // It looks again as soon as a change has ended.
  useSheetFollower(look, { isPaused: busy, settlesMs: SELECTION_SETTLES_MS, cue: standing.length });

  const change = (work: (signal: AbortSignal) => Promise<Done>): void =>
    perform(async (signal) => {
      setLast({});
      setShare(undefined);
      setLast(await work(signal).finally(() => setStatuses(new Map())));
    });
  const rerun = async (only: string | undefined, signal: AbortSignal): Promise<Done> => {
    setShare(0);
    const reports = await rerunAll(workbook, { pool, kinds, signal, onProgress: setShare }, only);
    const undos = reports.flatMap((report) => (report.status === "done" && report.undo) || []);
    const undoAll = async (): Promise<void> => {
      for (const each of undos.toReversed()) await each();
    };
    return { reports, wasCancelled: signal.aborted, undo: undos.length > 0 ? undoAll : undefined };
  };
  return {
    ...listed,
    ...(last.undo && !standing.includes(last) ? {} : { reports: last.reports, wasCancelled: last.wasCancelled }),
    statuses,
    outdated,
    failure: failure ?? listed.failure,
    busy,
    share: busy ? share : undefined,
    cancel,
    rerun: (only) => change((signal) => record(() => rerun(only, signal))),
    undo: standing.length > 0 ? () => change(() => undo().then(() => ({}))) : undefined,
    rename: (batch, name) =>
      change(() => changeStored(workbook, (batches) => renamed(batches, batch.name, name)).then(() => ({}))),
    replaceSheet: (missing, sheet) =>
      change(() => renameEverywhere(workbook, new Map([[missing, sheet]])).then(() => ({}))),
    remove: (batch) => change(() => record(() => removeBatch(workbook, batch))),
  };
}
