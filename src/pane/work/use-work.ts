import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import type { Language } from "../../core/messages/catalog";
import { failureOf, type Failure } from "../../core/messages/problem";
import type { Registry } from "../../runtime/registry";
import type { WorkerPool } from "../../runtime/workers/pool";
import { usePane } from "../context";
import { freshnessOf, type Freshness } from "./freshness";

export interface Workplace {
  readonly pool: WorkerPool;
  readonly registry: Registry;
  readonly language: Language;
  readonly signal: AbortSignal;
  readonly onProgress: (share: number) => void;
}

export type Computation<Form, Result> = (form: Form, workplace: Workplace) => Promise<Result>;

export interface WorkState<Form, Result> {
  /** The share done, while it is worth showing. */
  readonly share?: number;
  readonly failure?: Failure;
  readonly wasCancelled?: boolean;
  /** Kept during the next run and after a cancelled one, but not after a failed one. `serial` tells runs apart. */
  readonly finished?: { readonly form: Form; readonly result: Result; readonly serial: number };
}

interface Work<Form, Result> extends WorkState<Form, Result> {
  /** Drops what was under way. No progress is shown for the first `quietMs`. */
  readonly start: (compute: Computation<Form, Result>, form: Form, quietMs?: number) => void;
  /** Drops what is under way, without a word. */
  readonly drop: () => void;
  readonly cancel: () => void;
  /** Forgets the results too. */
  readonly clear: () => void;
}

/** One piece of long work at a time. */
export function useWork<Form, Result>(): Work<Form, Result> {
  const { pool, registry, language } = usePane();
  const [state, setState] = useState<WorkState<Form, Result>>({});
  const current = useRef<AbortController>(undefined);
  const runs = useRef(0);
  const drop = useCallback(() => current.current?.abort(), []);
  useEffect(() => drop, [drop]);

  const start = useCallback(
    (compute: Computation<Form, Result>, form: Form, quietMs = 0): void => {
      drop();
      const { signal } = (current.current = new AbortController());
      const [serial, quietUntil] = [++runs.current, performance.now() + quietMs];
      const show: typeof setState = (next) => (signal.aborted ? undefined : setState(next));
      let shown = -1;
      // Whole percents, so that a thousand chunks do not draw the tab a thousand times.
      const onProgress = (done: number): void => {
        const share = Math.floor(done * 100) / 100;
        if (share <= shown || performance.now() < quietUntil) return;
        shown = share;
        show(({ finished }) => ({ finished, share }));
      };
      const end = (ending: WorkState<Form, Result>): void => {
        // Parts of a failed computation may still be running, and must not bring the bar back.
        shown = Infinity;
        show(ending);
      };
      onProgress(0);
      compute(form, { pool, registry, language, signal, onProgress }).then(
        (result) => end({ finished: { form, result, serial } }),
        (thrown: unknown) => end({ failure: failureOf(thrown) }),
      );
    },
    [pool, registry, language, drop],
  );
  const cancel = (): void => {
    drop();
    setState(({ finished }) => ({ finished, wasCancelled: true }));
  };
  const clear = (): void => {
    drop();
    setState({});
  };
  return { ...state, start, drop, cancel, clear };
}

/** Long enough that typing "0.25" is not answered for "0." first. */
export const TYPING_PAUSE_MS = 150;
/** A bar that shows for less than this only makes the page jump. */
export const PROGRESS_AFTER_MS = 400;

export interface Live<Result> {
  /** The last result, kept while a newer one is worked out so that the charts do not flicker. */
  readonly result?: Result;
  readonly failure?: Failure;
  /** The share done, once the work has taken long enough to show it. */
  readonly share?: number;
  /** For `MarkedIfStale`. */
  readonly freshness: Freshness;
}

/** Computes the form again whenever it changes, and cancels what was under way. */
export function useLive<Form, Result>(compute: Computation<Form, Result>, form: Form): Live<Result> {
  const { finished, failure, share, start, drop } = useWork<Form, Result>();
  useEffect(() => {
    const timer = setTimeout(() => start(compute, form, PROGRESS_AFTER_MS), TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      drop();
    };
  }, [compute, form, start, drop]);
  const isStale = finished?.form !== form;
  return { result: finished?.result, failure, share, freshness: useMemo(() => freshnessOf(isStale), [isStale]) };
}
