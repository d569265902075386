import type { Param, Phrase } from "../../core/messages/phrase";
import { failureOf, Problem, type Failure } from "../../core/messages/problem";
import { clamp } from "../../core/tolerance";
import { eachOf } from "./each";
import { isFarFrom, type Glimpse } from "./glimpse";
import { missingAttack } from "./missing-attack";
import { badInput, noAnswer, phrase, says } from "./problems";
import { solveFrom, type Probe, type Solution } from "./root-search";
import type { Knob, Limits, Running, Study, Subject } from "./subject";

export interface SolveRequest {
  readonly field: Knob;
  readonly goalOf: (subject: Subject) => number;
  /** By default the field's own bounds. */
  readonly low?: number;
  readonly high?: number;
  /** Only whole values can be tried, although the field is no count. */
  readonly isWhole?: boolean;
  /** A value as a message gives it. By default, to six digits. */
  readonly show?: (value: number) => Param;
}

export interface Solved extends Solution {
  readonly current: number | undefined;
  readonly goal: number;
  /** Why no value gets there. */
  readonly note: Phrase | undefined;
}

const LARGEST_VALUE = 1e30;
const SHARE_AS_FIRST_STEP = 0.25;

/** Tries values of one subject's field. */
class Prober {
  /** The values that were only glimpsed. */
  readonly glimpsed = new Map<number, Glimpse>();
  /** The values that were too much work, and why. */
  readonly pastLimit = new Map<number, Phrase>();
  /** What each value gave. */
  readonly figures = new Map<number, number>();
  /** Why the last endless figure was so. */
  whyEndless: Phrase | undefined;

  constructor(
    private readonly limits: Limits,
    private readonly subject: Subject,
    private readonly field: Knob,
    private readonly goal: number,
    private readonly running: Running,
  ) {}

  async measure(value: number): Promise<Probe> {
    try {
      const { value: achieved, error } = await this.subject.measure([{ field: this.field, to: value }], this.running);
      this.figures.set(value, achieved);
      return { value, achieved, error };
    } catch (thrown) {
      const { phrase: reason } = failureOf(thrown);
      if (!this.limits.isEndless?.(reason)) throw thrown;
      this.whyEndless = reason;
      this.figures.set(value, Infinity);
      return { value, achieved: Infinity, error: 0 };
    }
  }

  /** `undefined` for a value that the row cannot take, such as no pace at all, which only ends the search that way. */
  async probe(value: number, inFull: boolean): Promise<Probe | undefined> {
    if (value === 0 && this.field.zero === "unset") return undefined;
    try {
      return (inFull ? undefined : await this.farGlimpse(value)) ?? (await this.measure(value));
    } catch (thrown) {
      if (!(thrown instanceof Problem) || says(thrown.phrase, "cancelled", "workerDied")) throw thrown;
      const isTooCostly = says(thrown.phrase, "tooMuchWork", "tooManyRuns") || this.limits.isTooCostly?.(thrown.phrase);
      if (isTooCostly) this.pastLimit.set(value, thrown.phrase);
      return undefined;
    }
  }

  firstValues(): number[] {
    return [...new Set([...this.figures.keys(), ...this.glimpsed.keys()])].slice(0, 2);
  }

  /** Each step outward may be four times the work of the last, so playing all of them in full could take minutes. */
  private async farGlimpse(value: number): Promise<Probe | undefined> {
    const { subject, field, running } = this;
    const glimpse = await subject.glimpse?.([{ field, to: value }], running).catch((thrown: unknown) => {
      // A problem is met again, and judged, in all the runs.
      if (!(thrown instanceof Problem)) throw thrown;
    });
    if (!glimpse || !isFarFrom(this.goal, glimpse)) return undefined;
    this.glimpsed.set(value, glimpse);
    return { value, achieved: glimpse.value, error: glimpse.error };
  }
}

function rangeOf(request: SolveRequest): { low: number; high: number; isWhole: boolean } {
  const { field, low = -LARGEST_VALUE, high = LARGEST_VALUE } = request;
  const [least, most] = [Math.max(low, field.min), Math.min(high, field.max, LARGEST_VALUE)];
  const isWhole = field.quantity === "count" || !!request.isWhole;
  return isWhole ? { low: Math.ceil(least), high: Math.floor(most), isWhole } : { low: least, high: most, isWhole };
}

function inSixDigits(value: number): number {
  return Number(value.toPrecision(6));
}

async function solveOne(study: Study, subject: Subject, request: SolveRequest, running: Running): Promise<Solved> {
  const { field } = request;
  const { low, high, isWhole } = rangeOf(request);
  const [goal, current] = [request.goalOf(subject), subject.current(field)];
  if (study.stat.isShare && (goal < 0 || goal > 1)) throw noAnswer("goalNotAShare", { stat: study.stat.name, goal });
  const scale = field.quantity === "chance" ? SHARE_AS_FIRST_STEP : 1;
  const present = current ?? (field.zero === "unset" ? 1 : 0);
  const start = clamp(isWhole ? Math.round(present) : present, low, high);
  const prober = new Prober(study, subject, field, goal, running);
  const aim = { goal, start, low, high, scale, isWhole };
  const solveBy = async (inFull: boolean): Promise<Solution> => {
    const search = solveFrom(await prober.measure(start), aim);
    let step = search.next();
    while (!step.done) step = search.next(await prober.probe(step.value, inFull));
    return step.value;
  };
  let solution = await solveBy(false);
  const { value, outcome } = solution;
  // A glimpse that fell on the wrong side of the goal would pass for a jump.
  if (outcome === "stepped" && prober.glimpsed.size > 0) solution = await solveBy(true);
  // The nearest is told from all its runs, where that is quick.
  else if (prober.glimpsed.get(value)?.isWholeQuick) solution = { ...solution, ...(await prober.probe(value, true)) };

  const [, limit] = [...prober.pastLimit].find(([other]) => (other - value) * (value - start) > 0) ?? [];
  const isFlat = solution.outcome === "unreached" && new Set(prober.figures.values()).size === 1;
  const cause = isFlat ? await missingAttack(study, subject, field, prober.firstValues(), running) : undefined;
  const reason = Number.isFinite(solution.achieved) ? limit : prober.whyEndless;
  return { ...solution, current, goal, note: cause ?? noteOn(solution, request, goal, reason) };
}

function noteOn(
  { outcome, value, achieved }: Solution,
  { field: { name: field }, show = inSixDigits }: SolveRequest,
  goal: number,
  reason?: Phrase,
): Phrase | undefined {
  if (outcome !== "unreached") return undefined;
  if (!Number.isFinite(achieved)) return phrase("goalEndless", { field, reason: reason ?? "" });
  const nearest = { field, goal, achieved: inSixDigits(achieved), value: show(value) };
  return reason ? phrase("goalPastLimit", { ...nearest, reason }) : phrase("goalOutOfReach", nearest);
}

/** For each subject on its own, the value of a field at which the study's stat meets the goal. */
export async function solve(study: Study, request: SolveRequest, running: Running): Promise<(Solved | Failure)[]> {
  const [{ field, show = inSixDigits }, range] = [request, rangeOf(request)];
  const { low = field.min, high = field.max } = request;
  if (range.low > range.high) throw badInput("emptyRange", { field: field.name, low: show(low), high: show(high) });
  return eachOf(study.subjects, running, (subject) => solveOne(study, subject, request, running));
}
