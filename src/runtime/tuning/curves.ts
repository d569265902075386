import { clamp } from "../../core/tolerance";
import { excerpt } from "../../core/messages/phrase";
import { attempt, failureOf, isFailure, type Failure } from "../../core/messages/problem";
import { badInput } from "./problems";
import { breakpointsOf, type Breakpoint, type Sample } from "./breakpoints";
import { eachOf, partOfRun } from "./each";
import type { Figure, Knob, Running, StudiedStat, Study } from "./subject";
import { chosenStudy, type SheetTunable } from "./tunable";
import { sweep, type Axis, type SweepLine } from "./sweep";
import { tidy, typedValue } from "./typed";

/** As the designer typed it. An empty end is taken from the rows' own values. */
export interface RangeForm {
  readonly field: string;
  readonly from: string;
  readonly to: string;
  readonly points: string;
}

export interface MarkedLine extends SweepLine {
  readonly breakpoints: readonly Breakpoint[];
}

export interface Curves {
  readonly stat: StudiedStat;
  readonly first: Axis;
  readonly second: Axis | undefined;
  readonly lines: readonly MarkedLine[];
}

/** Of the first field, and of the second, whose values are the columns of a heat map. */
const MOST_POINTS = [201, 25];
/** Looking for breakpoints takes three more trials for each point of a slope. */
const SHARE_OF_POINTS = 0.25;

/** A chance runs over all that it can be. Anything else runs from half the least present value to 1.5 times the greatest. */
function usualRange({ subjects }: Study, field: Knob): readonly number[] {
  if (field.quantity === "chance") return [0, 1];
  const present = subjects
    .map((subject) => attempt(() => subject.current(field)))
    .filter((value): value is number => typeof value === "number" && value > 0)
    .sort((a, b) => a - b);
  const [least, greatest] = [present[0], present.at(-1)];
  if (least === undefined || greatest === undefined) return [];
  return [0.5 * least, 1.5 * greatest].map((end) => clamp(Number(end.toPrecision(2)), field.min, field.max));
}

function axisOf(study: Study, field: Knob, form: RangeForm, limit = 0): Axis {
  const usual = usualRange(study, field);
  const [from, to] = [form.from, form.to].map((text, end) => typedValue(text, field) ?? usual[end]);
  if (from === undefined || to === undefined) throw badInput("rangeNeeded", { field: field.name });
  if (from >= to) throw badInput("rangeRunsBack", { field: field.name, from, to });
  const points = Number(form.points.normalize("NFKC"));
  if (!Number.isInteger(points) || points < 2 || points > limit) {
    throw badInput("badPoints", { text: excerpt(form.points), limit });
  }
  const values = Array.from(
    { length: points },
    (_, index) => (from * (points - 1 - index) + to * index) / (points - 1),
  );
  return {
    field,
    values: [...new Set(values.map((value) => (field.quantity === "count" ? Math.round(value) : tidy(value))))],
  };
}

function sampleOf(value: number, figure: Figure | Failure | undefined): Sample {
  return { value, figure: isFailure(figure) ? undefined : figure };
}

/** Sweeps one field, or two, and finds the breakpoints along the first. */
export async function sweepCurves(
  tunable: SheetTunable,
  stat: string,
  forms: readonly RangeForm[],
  running: Running,
): Promise<Curves> {
  const knobs = forms.map(({ field }) => tunable.knob(field));
  const study = chosenStudy(tunable, stat, knobs);
  const [first, second] = knobs.map((knob, index) =>
    axisOf(study, knob, forms[index] as RangeForm, MOST_POINTS[index]),
  ) as [Axis, Axis?];
  const { field, values } = first;
  const lines = await sweep(study, first, second, partOfRun(running, 0, SHARE_OF_POINTS));
  const found = await eachOf(lines, partOfRun(running, SHARE_OF_POINTS, 1), (line) => {
    const others = second && line.second !== undefined ? [{ field: second.field, to: line.second }] : [];
    const sample = async (to: number): Promise<Sample> =>
      sampleOf(to, await line.subject.measure([{ field, to }, ...others], running).catch(failureOf));
    const samples = values.map((value, index) => sampleOf(value, line.figures[index]));
    return breakpointsOf(samples, sample, field.quantity === "count");
  });
  const marked = lines.map((line, index) => {
    const breakpoints = found[index];
    return { ...line, breakpoints: !breakpoints || isFailure(breakpoints) ? [] : breakpoints };
  });
  return { stat: study.stat, first, second, lines: marked };
}
