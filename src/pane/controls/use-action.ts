import { useState } from "react";
import { failureOf, type Failure } from "../../core/messages/problem";

interface Action {
  readonly busy: boolean;
  /** Of the last attempt. */
  readonly failure: Failure | undefined;
  readonly perform: (work: () => Promise<unknown>) => void;
}

/** For a button that changes the workbook, and so takes time and may be refused. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const perform = (work: () => Promise<unknown>): void => {
    setBusy(true);
    setFailure(undefined);
    void work()
      .catch((thrown: unknown) => setFailure(failureOf(thrown)))
      .finally(() => setBusy(false));
  };
  return { busy, failure, perform };
}
