import { useEffect } from "react";
import type { Failure } from "../../core/messages/problem";
import { useWork, type Study } from "./use-work";

/** Long enough that typing "0.25" is not answered for "0." first. */
const TYPING_PAUSE_MS = 150;
/** A bar that shows for less than this only makes the page jump. */
const PROGRESS_AFTER_MS = 400;

export type { Workplace } from "./use-work";

export interface Outcome<Result> {
  /** The last result, kept while a newer one is worked out so that the charts do not flicker. */
  readonly result?: Result;
  readonly failure?: Failure;
  /** The share done, once the work has taken long enough to show it. */
  readonly share?: number;
  readonly isCurrent: boolean;
}

/** Studies the form again whenever it changes, and cancels what was under way. */
export function useStudy<Form, Result>(study: Study<Form, Result>, form: Form): Outcome<Result> {
  const { finished, failure, share, start, drop } = useWork<Form, Result>();
  useEffect(() => {
    const timer = setTimeout(() => start(study, form, PROGRESS_AFTER_MS), TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      drop();
    };
  }, [study, form, start, drop]);
  return { result: finished?.result, failure, share, isCurrent: finished !== undefined && finished.form === form };
}
