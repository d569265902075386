// A log does not say how each hit was rolled. So a fit first takes each hit for the outcomes that lie nearest to it.
import type { Values } from "../../../core/fields/values";
import { blowsOf, readAttack, totalChance, type Attack, type Blow } from "../../damage/engine/attack";
import { lands, type Outcome } from "../../damage/engine/rolls";
import { ROUNDING_SHIFT } from "../../damage/engine/rounding";
import { TOLERANCE } from "./fields";
import { blowsFor, printingError, reachOf, type Log, type LoggedHit } from "./log";
import { meanOverSpread, shapesOf, type Shape } from "./shapes";

/** A hit, as a measurement of the mean of some outcomes. */
export interface Observation {
  readonly hit: LoggedHit;
  /** They sum to 1. */
  readonly shares: ReadonlyMap<Outcome, number>;
  /** The damage before it was rounded, on average. */
  readonly measured: number;
  readonly sd: number;
  /** In units of `sd`. */
  readonly miss: number;
  /** Where nothing is rolled: how far rounding may have moved it. Many hits may all be moved one way. */
  readonly lean: number;
  /** How likely its damage is under the whole rule. */
  readonly density: number;
  /** Of a mixture of outcomes: what else there is to measure of it than its mean. */
  readonly shapes: () => readonly Shape[];
  /** If it measures one of those. */
  readonly shape?: Shape;
  readonly spread: number;
}

interface Range {
  readonly own: readonly Blow[];
  readonly low: number;
  readonly high: number;
}

function rangesOf(blows: readonly Blow[], attack: Attack): Range[] {
  return [...new Set(blows.map(({ outcome }) => outcome))].map((outcome) => {
    const own = blows.filter((blow) => blow.outcome === outcome);
    const ends = own.flatMap((blow) => reachOf(blow, attack));
    return { own, low: ends.reduce((a, b) => Math.min(a, b)), high: ends.reduce((a, b) => Math.max(a, b)) };
  });
}

/** Of a range's width: how far its ends may be out while the constants are still uncertain. */
const PLAY = 0.1;
const SOFT_EDGE = 0.03;

/** Outcomes whose ranges overlap or nearly do stay together, since to choose between them by the damage would bias the fit. */
function bandsOf(ranges: readonly Range[]): (readonly Blow[])[] {
  const bands: (readonly Blow[])[] = [];
  let reached = -Infinity;
  for (const { own, low, high } of ranges.toSorted((a, b) => a.low - b.low)) {
    bands.push(low - PLAY * (high - low) <= reached ? [...(bands.pop() ?? []), ...own] : own);
    reached = Math.max(reached, high + PLAY * (high - low));
  }
  return bands;
}

/** Even within a range, and with Cauchy's tails beyond it, so that a few wild hits do not outweigh many that fit. */
function densityAt(damage: number, ranges: readonly Range[], halfStep: number): number {
  return ranges.reduce((sum, { own, low, high }) => {
    const edge = SOFT_EDGE * (high - low) + halfStep / Math.sqrt(3);
    const beyond = Math.max(0, low - damage, damage - high) / edge;
    return sum + totalChance(own) / (high - low + Math.PI * edge) / (1 + beyond ** 2);
  }, 0);
}

/** `undefined` if no outcome of the row lands. With `isBlind`, every outcome is taken together. */
export function observe(log: Log, hit: LoggedHit, values: Values, isBlind: boolean): Observation | undefined {
  const attack = readAttack(values.moveTo(hit.row));
  const blows = blowsFor(values, attack, hit).filter(({ outcome }) => lands(outcome));
  if (blows.length === 0) return undefined;
  const { rounding, spread } = attack;
  const measured = hit.observed + (rounding === "none" ? 0 : 0.5 - ROUNDING_SHIFT[rounding]);
  // A log of whole numbers has been rounded somehow, even if the settings do not say how.
  const halfStep =
    values.number(TOLERANCE) + (rounding !== "none" || log.decimals === 0 ? 0.5 : printingError(log, hit));
  const ranges = rangesOf(blows, attack);
  const density = densityAt(measured, ranges, halfStep);
  const observations = (isBlind ? [blows] : bandsOf(ranges)).map((band): Observation => {
    const total = totalChance(band);
    const meanOf = (figure: (blow: Blow) => number): number =>
      band.reduce((sum, blow) => sum + (blow.chance / total) * figure(blow), 0);
    const mean = meanOf(({ scaled, fixed }) => scaled + fixed);
    const rolled = meanOf(({ scaled, fixed }) => (scaled + fixed - mean) ** 2 + (scaled * spread) ** 2 / 3);
    const sd = Math.sqrt(rolled + halfStep ** 2 / 3);
    const shares = new Map(band.map(({ outcome }) => [outcome, 0]));
    for (const { outcome, chance } of band) shares.set(outcome, (shares.get(outcome) ?? 0) + chance / total);
    const lean = rolled < halfStep ** 2 || (spread === 0 && rounding !== "none") ? halfStep : 0;
    const shapes = (): Shape[] => (shares.size > 1 && lean === 0 ? shapesOf(band, spread, mean, sd) : []);
    return { hit, shares, measured, sd, miss: (measured - mean) / sd, lean, density, shapes, spread };
  });
  const distance = ({ miss, sd }: Observation): number => (Math.abs(miss) - Math.sqrt(3)) * sd;
  return observations.reduce((nearest, each) => (distance(each) < distance(nearest) ? each : nearest));
}

/** What the rule gives for each observation, in units of its `sd`. */
export function predicted(observations: readonly Observation[], values: Values): number[] {
  let blows: Blow[] = [];
  return observations.map(({ hit, shares, sd, shape, spread }, index) => {
    if (hit !== observations[index - 1]?.hit)
      blows = [...shares].flatMap(([outcome, share]) => blowsOf(values.moveTo(hit.row), outcome, share));
    const figureOf = (blow: Blow): number => (shape ? meanOverSpread(shape, blow, spread) : blow.scaled + blow.fixed);
    return blows.reduce((sum, blow) => sum + blow.chance * figureOf(blow), 0) / sd;
  });
}

/** The mean of a mixture cannot tell a harder hit from a harder crit, but its width and its lopsidedness can. */
export function withShapes(observations: readonly Observation[]): Observation[] {
  return observations.flatMap((each) => [
    each,
    ...each.shapes().map((shape) => {
      const measured = shape(each.measured);
      return { ...each, shape, measured, sd: 1, miss: measured };
    }),
  ]);
}

/** Less is better. */
export function misfitOf(observations: readonly Observation[]): number {
  return observations.reduce((sum, { density }) => sum - Math.log(density), 0);
}

const FEWEST_TO_TRIM = 5;
const STRAY_FROM = 6;

/** Each outcome is judged by itself, or crits would all be strays while their multiplier is still wrong. */
export function withoutStrays(observations: readonly Observation[]): Observation[] {
  const kindOf = ({ shares }: Observation): string => [...shares.keys()].join();
  return [...new Set(observations.map(kindOf))].flatMap((kind) => {
    const alike = observations.filter((each) => kindOf(each) === kind);
    const median = Float64Array.from(alike, ({ miss }) => Math.abs(miss)).sort()[alike.length >> 1] ?? 0;
    return alike.filter(
      ({ miss }) => alike.length < FEWEST_TO_TRIM || Math.abs(miss) <= STRAY_FROM * Math.max(1, median),
    );
  });
}
