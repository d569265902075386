import { ratioOf } from "../../core/stats/paired";
import { failureOf, type Failure } from "../../core/messages/problem";
import { says } from "./problems";
import { playPair, type Paired } from "./compare";
import { eachOf, requireFewCases } from "./each";
import type { Knob, Running, Study, Subject } from "./subject";

/** A field, and the amount of it to price. */
export interface Weighed {
  readonly field: Knob;
  readonly point?: number;
}

export interface Weight {
  readonly point: number;
  /** What the point adds to the stat, and half its 95% interval. */
  readonly gain: number;
  readonly error: number;
  /** The same gain in points of the study's `pricedIn`; missing where there is none, or it has no clear effect. */
  readonly worth: number | undefined;
  readonly worthError: number | undefined;
  /** `capped`: more does nothing, though less would. `none`: it has no effect at all. */
  readonly verdict: "up" | "down" | "unclear" | "capped" | "none";
}

export interface WeightRow {
  readonly subject: Subject;
  readonly field: Knob;
  readonly weight: Weight | Failure;
}

export const POINTS = { chance: 0.01, multiplier: 0.01, seconds: 0.1, number: 1, count: 1 };
/** One point of 50,000 HP changes hardly any run, so a large amount is moved by this share and the gain scaled back. */
const LEAST_SHARE_MOVED = 0.02;
const SHARE_THAT_IS_LITTLE = 0.01;

function stepOf(subject: Subject, { field, point }: Weighed): { point: number; step: number } {
  if (point !== undefined) return { point, step: point };
  const usual = POINTS[field.quantity];
  const share = field.quantity === "number" ? LEAST_SHARE_MOVED * Math.abs(subject.current(field) ?? 0) : 0;
  return { point: usual, step: Math.max(usual, Math.round(share)) };
}

/** A unit that has no attack still has gains. */
function unlessNoValue(thrown: unknown): undefined {
  if (!says(failureOf(thrown).phrase, "noValueToWeigh")) throw thrown;
}

async function weigh({ pricedIn }: Study, subject: Subject, weighed: Weighed, running: Running): Promise<Weight> {
  const { field } = weighed;
  const present = { subject, changes: [] };
  const moved = (changed: Knob, by: number, runs?: number): Promise<Paired> =>
    playPair(present, { subject, changes: [{ field: changed, by }] }, running, runs);
  const { point, step } = stepOf(subject, weighed);
  const alone = await moved(field, step);
  if (alone.verdict === "same") {
    // Going nearly to nothing shows a cap, however far past it the row is.
    const little = SHARE_THAT_IS_LITTLE * (subject.current(field) ?? 0);
    const canShrink = little > 0 && field.quantity !== "count";
    const less = canShrink
      ? await playPair(present, { subject, changes: [{ field, to: little }] }, running)
      : undefined;
    return {
      point,
      gain: 0,
      error: Math.abs((alone.error * point) / step),
      worth: pricedIn && 0,
      worthError: pricedIn && 0,
      verdict: less && less.verdict !== "same" ? "capped" : "none",
    };
  }
  const priceStep = pricedIn ? stepOf(subject, { field: pricedIn }).step : NaN;
  const price = pricedIn && (await moved(pricedIn, priceStep, alone.runs).catch(unlessNoValue));
  // Under `precision` the two may have needed different runs, and a ratio needs the same blocks.
  const own = price && price.runs > alone.runs ? await moved(field, step, price.runs) : alone;
  const [gain, error] = [(own.change * point) / step, Math.abs((own.error * point) / step)];
  const priced = price?.verdict === "up" || price?.verdict === "down" ? ratioOf(own, price) : undefined;
  const scale = (priceStep * point) / step;
  return {
    point,
    gain,
    error,
    worth: priced && priced.ratio * scale,
    worthError: priced && Math.abs(priced.error * scale),
    verdict: own.verdict === "same" ? "none" : own.verdict,
  };
}

/** What a point of each field is worth to each subject, measured on the same luck with and without it. */
export async function weights(study: Study, fields: readonly Weighed[], running: Running): Promise<WeightRow[]> {
  requireFewCases(study.subjects.length * fields.length);
  const cases = study.subjects.flatMap((subject) => fields.map((weighed) => ({ subject, weighed })));
  const results = await eachOf(cases, running, ({ subject, weighed }) => weigh(study, subject, weighed, running));
  return cases.map(({ subject, weighed }, index) => ({
    subject,
    field: weighed.field,
    weight: results[index] as Weight | Failure,
  }));
}
