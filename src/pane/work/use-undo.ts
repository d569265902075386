import { useCallback, useState } from "react";
import type { Undo } from "../../workbook/change";
import { says } from "../../workbook/problems";
import type { UndoHistory, Workbook } from "../../workbook/workbook";
import { usePane } from "../context";
import { useAction, type Action } from "../controls/use-action";
import { useFreshnessHere } from "./freshness";

interface Change {
  /** Missing if nothing was changed that could be taken back. */
  readonly undo?: Undo;
}

interface Step<Done> {
  readonly done: Done;
  readonly undoIfLatest: () => boolean;
}

interface UndoStack<Done> {
  /** What has been done, and undone neither here nor in the grid. The latest is last. */
  readonly standing: readonly Done[];
  /** Does the work as one step of the grid's own history, so that its Undo and Redo take it whole. */
  readonly record: <Result extends Done>(work: () => Promise<Result>) => Promise<Result>;
  /** Takes back the latest. Rejects with a `Problem` if that would lose an edit. */
  readonly undo: () => Promise<void>;
}

/** For a host whose own history cannot be joined. */
const NO_HISTORY: UndoHistory = { inOneStep: (work) => work().then(() => () => false), onUndoRedo: () => undefined };

export const historyOf = ({ history = NO_HISTORY }: Workbook): UndoHistory => history;

/** A control's changes to the workbook, each of which can be taken back in turn. */
export function useUndoStack<Done extends Change>(): UndoStack<Done> {
  const history = historyOf(usePane().workbook);
  const [steps, setSteps] = useState<readonly Step<Done>[]>([]);
  const [undone, setUndone] = useState<readonly Done[]>([]);
  const mark = useCallback(
    (done: Done, isUndone: boolean) =>
      setUndone((others) => [...others.filter((each) => each !== done), ...(isUndone ? [done] : [])]),
    [],
  );
  const record = useCallback(
    async <Result extends Done>(work: () => Promise<Result>): Promise<Result> => {
      let done!: Result;
      const undoIfLatest = await history.inOneStep(async () => {
        done = await work();
        if (done.undo) history.onUndoRedo((isUndone) => mark(done, isUndone));
      });
      if (done.undo) setSteps((earlier) => [...earlier, { done, undoIfLatest }]);
      return done;
    },
    [history, mark],
  );
  const standing = steps.filter(({ done }) => !undone.includes(done));
  const undo = async (): Promise<void> => {
    const step = standing.at(-1);
    if (!step || step.undoIfLatest()) return;
    await history.inOneStep(async () => {
      await step.done.undo?.();
      history.onUndoRedo((isUndone) => mark(step.done, !isUndone));
    });
    mark(step.done, true);
  };
  return { standing: standing.map(({ done }) => done), record, undo };
}

interface Undoable<Done> extends Pick<Action, "busy" | "failure">, Pick<UndoStack<Done>, "standing"> {
  /** What the last action did, until it is undone. */
  readonly done: Done | undefined;
  /** Whether the results that it stands among are stale, so that it would be refused. */
  readonly isStale: boolean;
  readonly perform: (work: () => Promise<Done>) => void;
  readonly undo: () => void;
}

/** For a button that writes. Among results it first confirms that they are not stale. */
export function useUndoable<Done extends Change>(): Undoable<Done> {
  const { busy, failure, perform } = useAction();
  const { standing, record, undo } = useUndoStack<Done>();
  const { isStale, confirm } = useFreshnessHere();
  return {
    busy,
    // A refusal of stale results is over once there are new ones.
    failure: failure && says(failure.phrase, "resultsStale") && !isStale ? undefined : failure,
    standing,
    done: standing.at(-1),
    isStale,
    perform: (work) => perform(() => confirm().then(() => record(work))),
    undo: () => perform(undo),
  };
}
