import { excerpt } from "../../core/messages/phrase";
import { isFailure, type Failure } from "../../core/messages/problem";
import { nameKey } from "../../core/names";
import { differenceOf, type Difference } from "../../core/stats/paired";
import { swingOfUnknownRate, unseenError } from "../../core/stats/swings";
import { eachOf } from "./each";
import { badInput } from "./problems";
import type { Change, Figure, RowId, Running, Study, Subject } from "./subject";

export interface Version {
  readonly subject: Subject;
  readonly changes: readonly Change[];
}

export interface Paired extends Difference {
  readonly before: number;
  readonly after: number;
  readonly runs: number;
}

function measureToPair({ subject, changes }: Version, running: Running): Promise<Figure> {
  return subject.measureToPair?.(changes, running) ?? subject.measure(changes, running);
}

/** Plays two versions on the same luck, for as many runs as either needs and at least `leastRuns`. */
export async function playPair(before: Version, after: Version, running: Running, leastRuns = 1): Promise<Paired> {
  const alone = await Promise.all([before, after].map((version) => measureToPair(version, running)));
  const runs = Math.max(leastRuns, ...alone.map((figure) => figure.runs));
  const inBlocks = ({ subject, changes }: Version): ReturnType<Subject["measureInBlocks"]> =>
    subject.measureInBlocks(changes, runs, running);
  const [first, second] = await Promise.all([inBlocks(before), inBlocks(after)]);
  const isCertain = alone.every((figure) => figure.isCertain);
  const paired = { ...differenceOf(first, second, isCertain), before: first.value, after: second.value, runs };
  if (paired.verdict !== "same" || isCertain || first.played === second.played) return paired;
  // No run differed, but the two are not the same, and some run that was not played may.
  const scatter = { count: runs, mean: first.value, variance: 0, farthest: 0 };
  return { ...paired, error: unseenError(scatter, swingOfUnknownRate(second.step ?? 0)) };
}

export type Verdict = Difference["verdict"] | "added" | "removed";

export interface Comparison {
  readonly id: RowId;
  readonly title: string;
  /** A `Failure` where either version of the row has no such figure. */
  readonly verdict: Verdict | Failure;
  readonly before?: number | Failure;
  readonly after?: number | Failure;
  /** `after` less `before`, and half its 95% interval. */
  readonly change?: number;
  readonly error?: number;
}

/** The change as a share of the old figure: infinite where that was 0. */
export function shareChanged({ before, change }: Comparison): number | undefined {
  if (change === undefined || typeof before !== "number") return undefined;
  return change === 0 ? 0 : change / Math.abs(before);
}

/** Rises and falls rank alike, by their size. */
const RANKS = { up: 0, down: 0, failed: 1, added: 2, removed: 3, unclear: 4, same: 5 };

/** In the order that people read them: what most needs a look comes first. */
export function changesFirst(rows: readonly Comparison[]): Comparison[] {
  const rankOf = ({ verdict }: Comparison): number => RANKS[isFailure(verdict) ? "failed" : verdict];
  const sizeOf = (row: Comparison): number => Math.abs(shareChanged(row) ?? 0);
  return rows.toSorted((a, b) => rankOf(a) - rankOf(b) || sizeOf(b) - sizeOf(a) || 0);
}

/** The id that follows a row's name, since two rows may share a name. `undefined` where the id is the name. */
export function idBesideName({ id, title }: Comparison): string | undefined {
  return String(id).trim() === title ? undefined : String(id);
}

function byId({ subjects }: Study): Map<string, Subject> {
  const found = new Map<string, Subject>();
  for (const subject of subjects) {
    const key = nameKey(String(subject.id));
    const twin = found.get(key);
    if (twin) throw badInput("idRepeats", { id: excerpt(key), rows: [twin, subject].map(({ row = -1 }) => row + 1) });
    found.set(key, subject);
  }
  return found;
}

async function compareRow(
  before: Subject | undefined,
  after: Subject | undefined,
  running: Running,
): Promise<Omit<Comparison, "id" | "title">> {
  const [old, now] = await eachOf(
    [before, after],
    { ...running, onProgress: undefined },
    async (subject) => subject && (await measureToPair({ subject, changes: [] }, running)).value,
  );
  const failure = [old, now].find(isFailure);
  if (!before || !after) return { before: old, after: now, verdict: after ? "added" : "removed" };
  if (failure) return { before: old, after: now, verdict: failure };
  const paired = await playPair({ subject: before, changes: [] }, { subject: after, changes: [] }, running);
  return {
    before: paired.before,
    after: paired.after,
    change: paired.change,
    error: paired.error,
    verdict: paired.verdict,
  };
}

/** Two versions of a table, matched by id and played on the same luck: the new one's rows in order, then those removed. */
export async function compare(before: Study, after: Study, running: Running): Promise<Comparison[]> {
  const [old, now] = [byId(before), byId(after)];
  const keys = [...new Set([...now.keys(), ...old.keys()])];
  const results = await eachOf(keys, running, (key) => compareRow(old.get(key), now.get(key), running));
  return results.map((result, index) => {
    const key = keys[index] ?? "";
    const { id = key, title = key } = now.get(key) ?? old.get(key) ?? {};
    return { id, title, ...(isFailure(result) ? { verdict: result } : result) };
  });
}
