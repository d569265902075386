import { createContext, useCallback, useContext, useEffect, useRef, useState } from "react";
import { failureOf, type Failure } from "../../core/messages/problem";
import { Listeners } from "../../workbook/listeners";
import { usePane, useTabShown } from "../context";
import { useTabFault } from "./tab-boundary";

/** Dragging over cells changes the selection many times a second, and a reading takes whole sheets. */
const SELECTION_SETTLES_MS = 150;

/** Tells when the pointer comes into the pane. */
export const PointerReturnContext = createContext(new Listeners());

interface Following {
  readonly isPaused?: boolean;
  readonly settlesMs?: number;
  /** Another one brings another reading. */
  readonly cue?: unknown;
}

/**
 * Calls `read` when the tab is shown, and again whenever the workbook may have changed. A host may miss an edit,
 * but the selection moves after most, and the pointer comes back to the pane after the rest.
 * Memoise `read`, since a new one is called too. Its signal aborts at the next call, and when the tab is hidden.
 */
export function useSheetFollower(
  read: (signal: AbortSignal) => Promise<unknown>,
  { isPaused = false, settlesMs = SELECTION_SETTLES_MS, cue }: Following = {},
): void {
  const { workbook } = usePane();
  const pointerReturns = useContext(PointerReturnContext);
  const [isShown, fail, lastRead] = [useTabShown(), useTabFault(), useRef(read)];
  useEffect(() => {
    if (!isShown || isPaused) return;
    let reading: AbortController | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const readNow = (): void => {
      reading?.abort();
      reading = new AbortController();
      read(reading.signal).catch(fail);
    };
    const readSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(readNow, settlesMs);
    };
    const subscriptions = [
      workbook.onChanged(readSoon),
      workbook.onSelectionChanged(readSoon),
      pointerReturns.add(readSoon),
    ];
    // A new `read` comes with each key typed.
    if (read === lastRead.current) readNow();
    else readSoon();
    lastRead.current = read;
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
      clearTimeout(timer);
      reading?.abort();
    };
  }, [workbook, pointerReturns, read, lastRead, fail, isShown, isPaused, settlesMs, cue]);
}

/** Given what was found last. */
type Find<Found> = (last: Found | undefined) => Promise<Found>;

interface Followed<Found> {
  /** Missing until it is first found. It outlasts a failure. */
  readonly found?: Found;
  readonly failure?: Failure;
  /** Reads now, by `find` or in another way. */
  readonly read: (find?: Find<Found>) => Promise<void>;
}

/** What a memoised `find` makes of the workbook, kept up to date. Readings take turns, so each builds on the last. */
export function useFollowed<Found>(find: Find<Found>, following?: Following): Followed<Found> {
  const [state, setState] = useState<Omit<Followed<Found>, "read">>({});
  const queue = useRef(Promise.resolve(state));
  const read = useCallback(
    async (how = find, signal?: AbortSignal): Promise<void> => {
      queue.current = queue.current.then<typeof state>((before) =>
        signal?.aborted
          ? before
          : how(before.found).then(
              (found) => ({ found }),
              (thrown: unknown) => ({ found: before.found, failure: failureOf(thrown) }),
            ),
      );
      setState(await queue.current);
    },
    [find],
  );
  useSheetFollower(
    useCallback((signal) => read(find, signal), [read, find]),
    following,
  );
  return { ...state, read };
}
