import { useCallback } from "react";
import * as v from "valibot";
import { useShared } from "./use-shared";

/** Where the designer is in the pane: the id that is chosen in each strip of tabs, by the strip's name. */
export type Place = Readonly<Record<string, string>>;

/** The top row. A group's strip goes by the group's id, and a family's by its own. */
export const GROUPS = "group";
/** What the Tune tab works on, and with which tool. */
export const TUNED = "tuned";
export const TUNE_TOOL = "tune";

const KEY = "critsheet.place";
const STORED = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.string())), {});

/** A browser may refuse its storage to a page in a frame, as the add-in is on the web. The pane then starts afresh. */
function inStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** It outlasts the pane. A strip passes over an id that it does not have. */
export function usePlace(): [Place, (changes: Place) => void] {
  const [place, setPlace, getPlace] = useShared<Place>(KEY, () =>
    v.parse(
      STORED,
      inStorage((storage) => storage.getItem(KEY)),
    ),
  );
  const goTo = useCallback(
    (changes: Place): void => {
      setPlace({ ...getPlace(), ...changes });
      inStorage((storage) => storage.setItem(KEY, JSON.stringify(getPlace())));
    },
    [setPlace, getPlace],
  );
  return [place, goTo];
}
