import { useSyncExternalStore, type SetStateAction } from "react";
import { Listeners } from "../../workbook/listeners";
import type { Unsubscribe, Workbook } from "../../workbook/workbook";
import { usePane } from "../context";

export interface Shared<State> {
  readonly get: () => State;
  readonly set: (next: SetStateAction<State>) => void;
  readonly subscribe: (listener: () => void) => Unsubscribe;
}

export function share<State>(initial: State | (() => State)): Shared<State> {
  const listeners = new Listeners();
  let state = initial instanceof Function ? initial() : initial;
  return {
    get: () => state,
    set(next) {
      state = next instanceof Function ? next(state) : next;
      listeners.notify();
    },
    subscribe: (listener) => listeners.add(listener),
  };
}

/** Each pane has a workbook object of its own. */
const panes = new WeakMap<Workbook, Map<string, unknown>>();

/**
 * Like `useState`, but all of a pane's tabs that give the same `key` have the same state.
 * The third part reads the state as it is now, for work that outlasts a render. Both functions are stable.
 */
export function useShared<State>(
  key: string,
  initial: State | (() => State),
): [State, Shared<State>["set"], Shared<State>["get"]] {
  const { workbook } = usePane();
  const states = panes.get(workbook) ?? new Map<string, unknown>();
  const shared = (states.get(key) as Shared<State> | undefined) ?? share(initial);
  panes.set(workbook, states.set(key, shared));
  return [useSyncExternalStore(shared.subscribe, shared.get), shared.set, shared.get];
}
