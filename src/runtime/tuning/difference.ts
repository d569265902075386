import { differenceOf, type Difference } from "../../core/stats/paired";
import { swingOfUnknownRate, unseenError } from "../../core/stats/swings";
import type { Change, Running, Subject } from "./subject";

export interface Version {
  readonly subject: Subject;
  readonly changes: readonly Change[];
}

export interface Paired extends Difference {
  readonly before: number;
  readonly after: number;
  readonly runs: number;
}

/** Plays two versions on the same luck, for as many runs as either needs and at least `leastRuns`. */
export async function playPair(before: Version, after: Version, running: Running, leastRuns = 1): Promise<Paired> {
  const alone = await Promise.all([before, after].map(({ subject, changes }) => subject.measure(changes, running)));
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
