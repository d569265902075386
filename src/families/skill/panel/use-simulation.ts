import { useCallback, useEffect, useEffectEvent, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import { failureOf, isFailure, type Failure } from "../../../core/messages/problem";
import { usePane, useTabShown } from "../../../pane/context";
import { useUntilChanged } from "../../../pane/work/run";
import { useUndoStack } from "../../../pane/work/use-undo";
import { useWork, type Workplace } from "../../../pane/work/use-work";
import type { Standing } from "../../../runtime/batches/kind";
import { breathe } from "../../../runtime/workers/breathe";
import type { Undo } from "../../../workbook/change";
import { planWriteBack, type WritePlan, type WriteRequest } from "../../../workbook/plan";
import type { Written } from "../../../workbook/write-back";
import { openQuestions } from "../batch/batch";
import { cellsOf, outputOf, samePlace } from "../batch/output";
import { standingOf } from "../batch/rerun";
import { leftBehindBy, writeRun, type LeftBehind } from "../batch/write-run";
import { insertSkillExample } from "./example";
import { chartedOf, type Charted } from "./use-chart";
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

/**
 * What the designer chose, without what a write changes: the table's width and the record of its labels. Those are read
 * a moment after a run, and Run must not go dead under a click meanwhile. A run checks its plan again.
 */
function choicesIn({ sheet, table, headerRow, rows, columns, destination }: WriteRequest): string {
  return JSON.stringify([
    sheet,
    table.top,
    table.left,
    headerRow,
    rows,
    columns.map(({ label }) => label),
    destination.kind,
  ]);
}

/** Where a run would write. Missing while that is being looked at, and when no rows are selected. */
export function usePlan({ setup, found }: Editor): WritePlan | Failure | undefined {
  const { workbook, language } = usePane();
  const request = useMemo(
    () => (setup?.rows.length ? outputOf(setup.resolved, setup.rows, language).request : undefined),
    [setup, language],
  );
  const [key, asked] = useMemo(() => (request ? [choicesIn(request), JSON.stringify(request)] : []), [request]);
  const cue = useMemo(() => [found, asked], [found, asked]);
  return useLookUp(key, cue, () => request && planWriteBack(workbook, request).catch(failureOf));
}

export function useLeftBehind({ setup, found }: Editor): LeftBehind | undefined {
  const { workbook, language } = usePane();
  const { name, destination, written } = setup?.resolved.saved ?? {};
  const key = written?.last && JSON.stringify([name, destination, written.beside, written.sheet]);
  return useLookUp(key, found, () => setup && leftBehindBy(workbook, setup.resolved, language));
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

export type Notice = "nothingWritten" | "undone" | "sheetChanged" | Written | Failure;

export interface Simulation {
  readonly phase: "idle" | "simulating" | "writing";
  readonly share?: number;
  readonly ran?: Charted;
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

/** What a run or an example has put in the workbook. */
interface Change {
  readonly undo: Undo;
}

/** Does whatever changes the workbook, one thing at a time, and can undo each in turn. */
export function useSimulation(): Simulation {
  const { workbook, language } = usePane();
  const { share, failure, wasCancelled, finished, start, cancel } = useWork<undefined, Notice | undefined>();
  const [isWriting, setWriting] = useState(false);
  const [ran, setRan] = useState<Charted>();
  const { standing, record, undo } = useUndoStack<Change>();

  const simulate = async (
    editor: Editor,
    agreed: WritePlan | undefined,
    workplace: Workplace,
  ): Promise<Notice | undefined> => {
    const { signal } = workplace;
    // A host may miss an edit, so what the pane shows may be out of date.
    const setup = await editor.read();
    if (!setup || setup.resolved.saved.sheet !== editor.setup?.resolved.saved.sheet || obstacleTo(setup))
      return "sheetChanged";
    const { resolved, rows, table } = setup;
    const output = outputOf(resolved, rows, language);
    const plan = agreed && (await planWriteBack(workbook, output.request).catch(failureOf));
    if (isFailure(plan) || (agreed && plan && !samePlace(agreed, plan))) return "sheetChanged";
    signal.throwIfAborted();

    const charted = await chartedOf(setup, workplace);
    signal.throwIfAborted();
    // Cancel must be gone before any click can reach it, since it says that nothing was written.
    flushSync(() => setWriting(true));
    setRan(charted);
    await breathe();
    if (!plan) return undefined;

    const cells = await cellsOf(table, output.columns, charted.results);
    return record(async () => {
      const written = await writeRun(workbook, resolved, output, plan, {
        ...cells,
        overwrite: plan.occupied.length > 0,
      });
      return { ...written, undo: await editor.record(setup, written) };
    });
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
        await record(async () => ({ undo: await insertSkillExample(workbook, language) }));
        return undefined;
      }),
    [change, record, workbook, language],
  );
  const undoLast = async (): Promise<Notice> => {
    await undo();
    setRan(undefined);
    return "undone";
  };

  const isIdle = share === undefined;
  // The grid's own Undo or Redo may have reversed it since.
  const ending = useUntilChanged(isIdle ? finished : undefined, standing.length)?.result;
  return {
    phase: isIdle ? "idle" : isWriting ? "writing" : "simulating",
    share,
    ran,
    notice: isIdle ? (failure ?? (wasCancelled ? "nothingWritten" : ending)) : undefined,
    run(editor, agreed) {
      setWriting(false);
      start((_, workplace) => simulate(editor, agreed, workplace), undefined);
    },
    cancel,
    undo: standing.length > 0 ? () => change(undoLast) : undefined,
    insertExample,
  };
}
