import { useEffect, useState } from "react";
import { failureOf, type Failure } from "../../core/messages/problem";

export interface Action {
  readonly busy: boolean;
  /** Of the last attempt. */
  readonly failure: Failure | undefined;
  readonly perform: (work: (signal: AbortSignal) => Promise<unknown>) => void;
  /** Asks the work to stop, as leaving the page does. Unlike with `useWork`, it is busy until the work has ended. */
  readonly cancel: () => void;
}

/** For a button that changes the workbook, and so takes time and may be refused. */
export function useAction(): Action {
  const [running, setRunning] = useState<AbortController>();
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => () => running?.abort(), [running]);
  const perform: Action["perform"] = (work) => {
    const controller = new AbortController();
    setRunning(controller);
    setFailure(undefined);
    void work(controller.signal)
      .catch((thrown: unknown) => setFailure(failureOf(thrown)))
      .finally(() => setRunning(undefined));
  };
  return { busy: running !== undefined, failure, perform, cancel: () => running?.abort() };
}
