// From a solved value to one that its cell can hold.
import { excerpt, type Phrase } from "../../core/messages/phrase";
import { failureOf, isFailure, Problem } from "../../core/messages/problem";
import { atLeast, ceilForgiving, floorForgiving, nearlyEqual } from "../../core/tolerance";
import { badInput, phrase } from "./problems";
import type { Amount, Scale } from "./scale";
import type { Solved, SolveRequest } from "./solve";
import type { Figure, Running, Subject } from "./subject";
import { tidy } from "./typed";

/** Rounding takes two trials, and a search about eight. */
export const SHARE_OF_SEARCH = 0.8;
const DIGITS_WITHOUT_A_STEP = 6;
/** A step of 2.5 in a column of whole numbers is one of 5. Past this many, it is taken for a step of 1. */
const MOST_STEPS_TO_A_WHOLE = 100;
/** Where rounding alone leaves the figure further than this from its goal, the other side is worth a look. */
const NOTABLE_MISS = 0.01;

export interface Rounding extends Pick<SolveRequest, "low" | "high"> {
  readonly scale: Scale;
  readonly step: Amount | undefined;
}

/** A number as its column would show it, and what it gives. */
export interface Candidate {
  readonly shown: number;
  readonly achieved: Figure;
}

export interface Rounded extends Candidate {
  /** The nearest on the other side of the goal. */
  readonly other: Candidate | undefined;
  readonly note: Phrase | undefined;
}

/** `undefined` for an empty box. */
export function stepIn(text: string, scale: Scale): Amount | undefined {
  const step = scale.amountIn(text);
  if (step && step.size <= 0) throw badInput("badStep", { text: excerpt(text) });
  return step;
}

/** What a search must know of the unit that its values are shown in. */
export function searchIn(scale: Scale): Pick<SolveRequest, "field" | "isWhole" | "show"> {
  const { knob } = scale;
  return {
    field: knob,
    // Such a column may be a key to look up, or feed a count, and then has no values in between.
    isWhole: scale.isWholeColumn && scale.isAsWritten && typeof knob.at?.field === "string",
    show: (value) => scale.text(Number(scale.toShown(value).toPrecision(DIGITS_WITHOUT_A_STEP))),
  };
}

function multiplesAround(amount: number, size: number): number[] {
  return [floorForgiving(amount / size), ceilForgiving(amount / size)].map((count) => tidy(count * size) || 0);
}

function wholeStep(size: number): number {
  const multiples = Array.from({ length: MOST_STEPS_TO_A_WHOLE }, (_, index) => tidy((index + 1) * size));
  return multiples.find(Number.isInteger) ?? 1;
}

function neighboursOf(value: number, { scale, step }: Rounding): number[] {
  const shown = scale.toShown(value);
  if (step?.isOfField) {
    const multiples = multiplesAround(scale.measure.toField(shown), step.size);
    const cells = multiples.map((size) => scale.shownOf({ size, isOfField: true }));
    return scale.isWholeColumn ? cells.map(Math.round) : cells;
  }
  const finest = Math.min(1, 10 ** (Math.floor(Math.log10(Math.abs(shown) || 1)) + 1 - DIGITS_WITHOUT_A_STEP));
  return multiplesAround(shown, scale.isWholeColumn ? wholeStep(step?.size ?? 1) : (step?.size ?? finest));
}

function isUsable(shown: number, { scale, low = -Infinity, high = Infinity }: Rounding): boolean {
  const [{ knob }, value] = [scale, scale.toField(shown)];
  // In some fields a 0 means "not given".
  const readsAsMeant = shown !== 0 || (value === 0 && knob.zero !== "unset");
  const isWithin = atLeast(value, Math.max(low, knob.min)) && atLeast(Math.min(high, knob.max), value);
  const isWholeEnough = knob.quantity !== "count" || Number.isInteger(tidy(value));
  return Number.isFinite(shown + value) && readsAsMeant && isWithin && isWholeEnough;
}

/** The number nearest to a value that its column can hold, if there is one beside it. */
export function nearestShown(value: number, rounding: Rounding): number | undefined {
  const exact = rounding.scale.toShown(value);
  const usable = neighboursOf(value, rounding).filter((shown) => isUsable(shown, rounding));
  return usable.sort((a, b) => Math.abs(a - exact) - Math.abs(b - exact))[0];
}

/** On both sides of the answer, and of the jump if there is one, the nearest first. */
function shownToTry({ value, current, before }: Solved, rounding: Rounding): number[] {
  const { scale, step } = rounding;
  const exact = scale.toShown(value);
  const fitsColumn = !scale.isWholeColumn || Number.isInteger(exact);
  if (!step && !before && fitsColumn && current !== undefined && nearlyEqual(value, current)) return [exact];
  const around = [value, before?.value ?? value].flatMap((each) => neighboursOf(each, rounding));
  return [...new Set(around)]
    .filter((shown) => isUsable(shown, rounding))
    .sort((a, b) => Math.abs(a - exact) - Math.abs(b - exact));
}

/** The best first. Of two that miss by as much, the better is the one that gets past the goal. */
function ranked(candidates: readonly Candidate[], { goal, achieved: past }: Solved): Candidate[] {
  // Switching a skill off is no answer, however coarse the step.
  const isOff = ({ shown, achieved }: Candidate): number => +(shown === 0 && achieved.value === 0 && goal !== 0);
  const miss = ({ achieved }: Candidate, from: number): number => tidy(Math.abs(achieved.value - from));
  return candidates.toSorted(
    (a, b) => isOff(a) - isOff(b) || miss(a, goal) - miss(b, goal) || miss(a, past) - miss(b, past),
  );
}

/** Of the values around the answer that the column can hold, the one whose figure is nearest to the goal. */
export async function rounded(
  subject: Subject,
  solved: Solved,
  rounding: Rounding,
  running: Running,
): Promise<Rounded> {
  const [{ scale }, { goal }] = [rounding, solved];
  const tried = await Promise.all(
    shownToTry(solved, rounding).map((shown) =>
      subject
        .measure([{ field: scale.knob, to: scale.toField(shown) }], running)
        .then((achieved): Candidate => ({ shown, achieved }), failureOf),
    ),
  );
  const [best, ...rest] = ranked(
    tried.flatMap((each) => (isFailure(each) ? [] : each)),
    solved,
  );
  if (!best) {
    const failure = tried.find(isFailure);
    throw failure ? new Problem(failure) : badInput("stepTooCoarse", { field: scale.knob.name });
  }
  const off = best.achieved.value - goal;
  const other = rest.find(({ achieved }) => (achieved.value - goal) * off < 0);
  const jumps = solved.outcome === "stepped" && !searchIn(scale).isWhole;
  if (!jumps && Math.abs(off) <= Math.max(NOTABLE_MISS * Math.abs(goal), best.achieved.error || 0)) {
    return { ...best, other, note: undefined };
  }
  const note = other
    ? phrase("goalBetween", {
        goal,
        value: scale.text(other.shown),
        achieved: Number(other.achieved.value.toPrecision(6)),
      })
    : phrase("goalMissed", { goal });
  return { ...best, other, note };
}
