import { excerpt, type Phrase } from "../../core/messages/phrase";
import { attempt, failureOf, isFailure, type Failure } from "../../core/messages/problem";
import { clamp } from "../../core/tolerance";
import type { Workbook } from "../../workbook/workbook";
import { breakpointsOf, type Breakpoint, type Sample } from "./breakpoints";
import { eachOf, partOfRun } from "./each";
import { missingAttack } from "./missing-attack";
import { badInput } from "./problems";
import { readScale, type Scale } from "./scale";
import type { Figure, Running, StudiedStat, Study } from "./subject";
import { changesAt, sweep, type Axis, type SweepLine } from "./sweep";
import { chosenStudy, type SheetTunable } from "./tunable";
import { tidy } from "./typed";

/** As the designer typed it. An empty end is taken from the rows' own values. */
export interface RangeForm {
  readonly field: string;
  readonly from: string;
  readonly to: string;
  readonly points: string;
}

export interface MarkedLine extends SweepLine {
  readonly breakpoints: readonly Breakpoint[];
  /** Why it is level throughout, where that is known. */
  readonly note?: Phrase;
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
function usualRange({ subjects }: Study, scale: Scale): readonly number[] {
  const field = scale.knob;
  const shown = (ends: number[]): number[] => ends.map((end) => scale.toShown(end)).sort((a, b) => a - b);
  if (field.quantity === "chance") return shown([0, 1]);
  const present = subjects
    .map((subject) => attempt(() => subject.current(field)))
    .filter((value): value is number => typeof value === "number" && value > 0)
    .sort((a, b) => a - b);
  const [least, greatest] = [present[0], present.at(-1)];
  if (least === undefined || greatest === undefined) return [];
  const ends = [0.5 * least, 1.5 * greatest].map((end) => clamp(end, field.min, field.max));
  return shown(ends).map((end) => Number(end.toPrecision(2)));
}

function isWhole({ isWholeColumn, isAsWritten, knob }: Scale): boolean {
  return isWholeColumn || (isAsWritten && knob.quantity === "count");
}

function axisOf(study: Study, scale: Scale, form: RangeForm, limit = 0): Axis {
  const [field, usual] = [scale.knob, usualRange(study, scale)];
  const [from, to] = scale.endsIn(form.from, form.to).map((typed, end) => typed ?? usual[end]);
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
  return { scale, values: [...new Set(values.map(isWhole(scale) ? Math.round : tidy))] };
}

function sampleOf(value: number, figure: Figure | Failure | undefined): Sample {
  return { value, figure: isFailure(figure) ? undefined : figure };
}

/** Sweeps one field, or two, and finds the breakpoints along the first. */
export async function sweepCurves(
  workbook: Workbook,
  tunable: SheetTunable,
  stat: string,
  forms: readonly RangeForm[],
  running: Running,
): Promise<Curves> {
  const knobs = forms.map(({ field }) => tunable.knob(field));
  const study = chosenStudy(tunable, stat, knobs);
  const scales = await Promise.all(knobs.map((knob) => readScale(workbook, tunable, knob, study.subjects)));
  const [first, second] = scales.map((scale, index) =>
    axisOf(study, scale, forms[index] as RangeForm, MOST_POINTS[index]),
  ) as [Axis, Axis?];
  const { scale, values } = first;
  const lines = await sweep(study, first, second, partOfRun(running, 0, SHARE_OF_POINTS));
  const found = await eachOf(lines, partOfRun(running, SHARE_OF_POINTS, 1), async (line): Promise<MarkedLine> => {
    const sample = async (at: number): Promise<Sample> =>
      sampleOf(at, await line.subject.measure(changesAt(first, at, second, line.second), running).catch(failureOf));
    const samples = values.map((value, index) => sampleOf(value, line.figures[index]));
    const isFlat = !second && new Set(samples.map(({ figure }) => figure?.value)).size === 1;
    const ends = [values[0], values.at(-1)].map((end = 0) => scale.toField(end));
    const note = isFlat ? await missingAttack(study, line.subject, scale.knob, ends, running) : undefined;
    return { ...line, note, breakpoints: await breakpointsOf(samples, sample, isWhole(scale)) };
  });
  const marked = lines.map((line, index) => {
    const each = found[index];
    return !each || isFailure(each) ? { ...line, breakpoints: [] } : each;
  });
  return { stat: study.stat, first, second, lines: marked };
}
