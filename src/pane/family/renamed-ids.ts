// A form follows a unit or an item that is given another id.
import { useEffect, useEffectEvent, useRef } from "react";
import { attempt, isFailure } from "../../core/messages/problem";
import { nameKey } from "../../core/names";
import type { BoundJob } from "../../runtime/family/job";
import { textOf } from "../../tables/cells";

/** The new id of each row that has one, by the key of its old id. */
export type RenamedIds = ReadonlyMap<string, string>;

/** A row is renamed if it stands where it stood, its old id is gone, and its new one is new. */
export function renamedIds(before: readonly string[], now: readonly string[]): RenamedIds {
  if (before.length !== now.length) return new Map();
  const [oldKeys, keys] = [new Set(before.map(nameKey)), new Set(now.map(nameKey))];
  return new Map(
    before.flatMap((old, row) => {
      const id = now[row] ?? "";
      return old && id && !keys.has(nameKey(old)) && !oldKeys.has(nameKey(id)) ? [[nameKey(old), id] as const] : [];
    }),
  );
}

/** Of a list, or of the sides of a match. Nothing inside square brackets parts two ids. */
const SEPARATOR = /(\s*[,;|，；｜、]\s*|\s+(?:vs\.?|对)\s+)(?![^[]*\])/i;
/** An id, perhaps in brackets, perhaps with a count. */
const ENTRY = /^(?:\[(.*)\]|(.*?))(\s*[:：]\s*\d+)?$/s;

export function withRenamedIds(list: string, renamed: RenamedIds): string {
  const follow = (entry: string): string => {
    const [, bracketed, bare = "", count = ""] = ENTRY.exec(entry.trim()) ?? [];
    const id = renamed.get(nameKey(bracketed ?? bare));
    if (id === undefined) return entry;
    return (bracketed !== undefined || SEPARATOR.test(id) ? `[${id}]` : id) + count;
  };
  return list
    .split(SEPARATOR)
    .map((part, index) => (index % 2 === 0 ? follow(part) : part))
    .join("");
}

/** Calls `onRenamed` when rows of the main table have other ids than at its last reading. */
export function useRenamedIds(bound: BoundJob | undefined, onRenamed: (renamed: RenamedIds) => void): void {
  const last = useRef<{ readonly table: string; readonly ids: readonly string[] }>(undefined);
  const tell = useEffectEvent(onRenamed);
  useEffect(() => {
    if (!bound) return;
    const {
      table: { grid, rows },
      ids,
    } = bound.main;
    const now = attempt(() => rows.map((_, position) => textOf(ids.at(position)).trim()));
    if (isFailure(now)) return;
    const table = `${grid.sheet} ${ids.column?.header}`;
    const renamed = renamedIds(last.current?.table === table ? last.current.ids : [], now);
    last.current = { table, ids: now };
    if (renamed.size > 0) tell(renamed);
  }, [bound]);
}
