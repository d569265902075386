import { refuseLikelyPercent } from "../../core/fields/bounds";
import type { Failure } from "../../core/messages/problem";
import { eachOf, requireFewCases } from "./each";
import { badInput } from "./problems";
import type { Scale } from "./scale";
import type { Change, Figure, Running, Study, Subject } from "./subject";

export interface Axis {
  readonly scale: Scale;
  /** As the scale shows them. */
  readonly values: readonly number[];
}

/** The changes that make one point of a sweep. */
export function changesAt(first: Axis, at: number, second: Axis | undefined, secondAt: number | undefined): Change[] {
  const change = ({ scale }: Axis, shown: number): Change => ({ field: scale.knob, to: scale.toField(shown) });
  return [change(first, at), ...(second && secondAt !== undefined ? [change(second, secondAt)] : [])];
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
  const { name } = first.scale.knob;
  const columnOf = ({ scale }: Axis): string => JSON.stringify([scale.column?.column, scale.knob.at?.rows]);
  if (second && (second.scale.knob.name === name || (first.scale.column && columnOf(first) === columnOf(second)))) {
    throw badInput("sweptTwice", { field: name });
  }
  for (const { scale, values } of second ? [first, second] : [first]) {
    for (const value of values) refuseLikelyPercent(scale.knob, scale.toField(value), () => scale.knob.name);
  }
  const width = first.values.length;
  requireFewCases(study.subjects.length * width * (second?.values.length ?? 1));
  const lines = study.subjects.flatMap((subject) =>
    (second?.values ?? [undefined]).map((value) => ({ subject, second: value })),
  );
  const figures = await eachOf(
    lines.flatMap((line) => first.values.map((to) => ({ line, to }))),
    running,
    ({ line, to }) => line.subject.measure(changesAt(first, to, second, line.second), running),
  );
  return lines.map((line, index) => ({ ...line, figures: figures.slice(index * width, (index + 1) * width) }));
}
