import { useCallback, useEffect, useEffectEvent, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import { failureOf, isFailure, type Failure } from "../../../core/messages/problem";
import { usePane, useTabShown } from "../../../pane/context";
import { useWork, type Workplace } from "../../../pane/work/use-work";
import type { Standing } from "../../../runtime/batches/kind";
import { breathe } from "../../../runtime/workers/breathe";
import type { Undo } from "../../../workbook/change";
import { planWriteBack, type WritePlan } from "../../../workbook/plan";
import { writeBack, type Written } from "../../../workbook/write-back";
import { openQuestions } from "../batch/batch";
import { recordOfRun } from "../batch/freshness";
import { cellsOf, outputOf, samePlace } from "../batch/output";
import type { Batch } from "../batch/prepare";
import { standingOf } from "../batch/rerun";
import { runCases, type RowResult } from "../batch/run";
import { DPS_STATS } from "../engine/stats";
import { insertSkillExample } from "./example";
import type { Editor, Setup } from "./use-editor";

/** What must be done before a run, as the code of a text. */
type Obstacle = "answerFirst" | "selectRowsFirst" | "mendSettingFirst" | "chooseStatFirst";

export function obstacleTo({ rows, resolved }: Setup): Obstacle | undefined {
  if (openQuestions(resolved).length > 0) return "answerFirst";
  if (rows.length === 0) return "selectRowsFirst";
  if (resolved.failure) return "mendSettingFirst";
  return resolved.stats.length === 0 ? "chooseStatFirst" : undefined;
}

/** Looks again whenever `cue` changes. The last answer stays while `key` does, so that it does not flicker. */
function useLookUp<Found>(
  key: string | undefined,
  cue: unknown,
  find: (signal: AbortSignal) => Promise<Found> | undefined,
): Found | undefined {
  const { finished, start, drop } = useWork<string, Found | undefined>();
  const isShown = useTabShown();
  const look = useEffectEvent((wanted: string) => start(async (_, { signal }) => find(signal), wanted));
  useEffect(() => {
    if (key !== undefined && isShown) look(key);
    return drop;
  }, [key, cue, isShown, drop]);
  return finished?.form === key ? finished?.result : undefined;
}

/** Where a run would write. Missing while that is being looked at, and when no rows are selected. */
export function usePlan({ setup, found }: Editor): WritePlan | Failure | undefined {
  const { workbook, language } = usePane();
  const request = useMemo(
    () => (setup?.rows.length ? outputOf(setup.resolved, setup.rows, language).request : undefined),
    [setup, language],
  );
  const key = useMemo(() => request && JSON.stringify(request), [request]);
  return useLookUp(key, found, () => request && planWriteBack(workbook, request).catch(failureOf));
}

/** How much of what the batch has written is stale. Missing while that is unknown. */
export function useStanding({ setup, found }: Editor): Standing | undefined {
  const { workbook } = usePane();
  const saved = setup?.resolved.saved;
  const fingerprints = saved?.written.last?.fingerprints;
  // Cells that were read before the batch last wrote would all look stale.
  const isReadSince = found?.batches.some(
    ({ name, written }) => name === saved?.name && written.last?.fingerprints === fingerprints,
  );
  const key = isReadSince ? fingerprints : undefined;
  return useLookUp(key, setup, (signal) => setup && standingOf(workbook, setup.resolved, signal));
}

export interface Simulated {
  readonly batch: Batch;
  readonly results: readonly RowResult[];
}

export type Notice = "nothingWritten" | "undone" | "sheetChanged" | Written | Failure;

export interface Simulation {
  readonly phase: "idle" | "simulating" | "writing";
  readonly share?: number;
  readonly simulated?: Simulated;
  /** How the last action ended. */
  readonly notice?: Notice;
  /** `agreed` is the plan that the designer saw, occupied cells and all. Without one, nothing is written. */
  readonly run: (editor: Editor, agreed: WritePlan | undefined) => void;
  /** Does not wait for the run to notice, since that may be held up by a cell being edited. */
  readonly cancel: () => void;
  /** Missing when there is nothing to take back. */
  readonly undo?: () => void;
  readonly insertExample: () => void;
}

/** The ranking needs DPS, whichever stats are written. */
const MEAN_DPS = DPS_STATS.slice(0, 1);

/** Does whatever changes the workbook, one thing at a time, and can undo each in turn. */
export function useSimulation(): Simulation {
  const { workbook, language } = usePane();
  const { share, failure, wasCancelled, finished, start, cancel } = useWork<undefined, Notice | undefined>();
  const [isWriting, setWriting] = useState(false);
  const [simulated, setSimulated] = useState<Simulated>();
  const [undos, setUndos] = useState<readonly Undo[]>([]);

  const simulate = async (
    editor: Editor,
    agreed: WritePlan | undefined,
    { pool, signal, onProgress }: Workplace,
  ): Promise<Notice | undefined> => {
    // No host tells of an edit to a cell, so what the pane shows may be out of date.
    const setup = await editor.read();
    if (!setup || setup.resolved.saved.sheet !== editor.setup?.resolved.saved.sheet || obstacleTo(setup))
      return "sheetChanged";
    const { resolved, rows, table } = setup;
    const output = outputOf(resolved, rows, language);
    const plan = agreed && (await planWriteBack(workbook, output.request).catch(failureOf));
    if (isFailure(plan) || (agreed && plan && !samePlace(agreed, plan))) return "sheetChanged";
    signal.throwIfAborted();

    const stats = [...MEAN_DPS, ...resolved.stats];
    const results = await runCases(resolved.cases, {
      pool,
      rows,
      stats,
      signal,
      onProgress: (done) => onProgress(done.share),
    });
    signal.throwIfAborted();
    // Cancel must be gone before any click can reach it, since it says that nothing was written.
    flushSync(() => setWriting(true));
    setSimulated({ batch: resolved.batch, results });
    await breathe();
    if (!plan) return undefined;

    const cells = await cellsOf(table, output.columns, results);
    const written = await writeBack(workbook, plan, { ...cells, overwrite: plan.occupied.length > 0 });
    setUndos([...undos, () => written.undo().then(() => editor.record(setup, resolved.saved.written))]);
    await editor.record(setup, await recordOfRun(resolved, output, written, cells.values));
    return written;
  };
  const change = useCallback(
    (work: () => Promise<Notice | undefined>): void => {
      setWriting(true);
      start(work, undefined);
    },
    [start],
  );
  const insertExample = useCallback(
    () =>
      change(async () => {
        const undo = await insertSkillExample(workbook, language);
        setUndos((earlier) => [...earlier, undo]);
        return undefined;
      }),
    [change, workbook, language],
  );
  const undoLast = async (): Promise<Notice> => {
    await undos.at(-1)?.();
    setUndos(undos.slice(0, -1));
    setSimulated(undefined);
    return "undone";
  };

  const isIdle = share === undefined;
  return {
    phase: isIdle ? "idle" : isWriting ? "writing" : "simulating",
    share,
    simulated,
    notice: isIdle ? (failure ?? (wasCancelled ? "nothingWritten" : finished?.result)) : undefined,
    run(editor, agreed) {
      setWriting(false);
      start((_, workplace) => simulate(editor, agreed, workplace), undefined);
    },
    cancel,
    undo: undos.length > 0 ? () => change(undoLast) : undefined,
    insertExample,
  };
}
