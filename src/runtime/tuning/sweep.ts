import { refuseLikelyPercent } from "../../core/fields/bounds";
import type { Failure } from "../../core/messages/problem";
import { badInput } from "./problems";
import { eachOf, requireFewCases } from "./each";
import type { Figure, Knob, Running, Study, Subject } from "./subject";

export interface Axis {
  readonly field: Knob;
  readonly values: readonly number[];
}

/** A subject's stat along the first axis, at one value of the second. */
export interface SweepLine {
  readonly subject: Subject;
  readonly second: number | undefined;
  readonly figures: readonly (Figure | Failure)[];
}

export async function sweep(
  study: Study,
  first: Axis,
  second: Axis | undefined,
  running: Running,
): Promise<SweepLine[]> {
  if (second?.field.name === first.field.name) throw badInput("sweptTwice", { field: first.field.name });
  for (const { field, values } of second ? [first, second] : [first]) {
    for (const value of values) refuseLikelyPercent(field, value, () => field.name);
  }
  const width = first.values.length;
  requireFewCases(study.subjects.length * width * (second?.values.length ?? 1));
  const lines = study.subjects.flatMap((subject) =>
    (second?.values ?? [undefined]).map((value) => ({ subject, second: value })),
  );
  const figures = await eachOf(
    lines.flatMap((line) => first.values.map((to) => ({ line, to }))),
    running,
    ({ line, to }) => {
      const others = second && line.second !== undefined ? [{ field: second.field, to: line.second }] : [];
      return line.subject.measure([{ field: first.field, to }, ...others], running);
    },
  );
  return lines.map((line, index) => ({ ...line, figures: figures.slice(index * width, (index + 1) * width) }));
}
