// A log does not say how each hit was rolled. So a fit first takes each hit for the outcomes that lie nearest to it.
import type { Values } from "../../../core/fields/values";
import { readAttack, totalChance, type Attack, type Blow } from "../../damage/engine/attack";
import { landedHit } from "../../damage/engine/hit";
import { lands, type Outcome } from "../../damage/engine/rolls";
import { ROUNDING_SHIFT } from "../../damage/engine/rounding";
import { TOLERANCE } from "./fields";
import { blowsFor, printingError, reachOf, type Log, type LoggedHit } from "./log";

/** A hit, as a measurement of the mean of some outcomes. */
export interface Observation {
  readonly hit: LoggedHit;
  /** They sum to 1. */
  readonly shares: ReadonlyMap<Outcome, number>;
  /** The chance that a hit which lands has one of those outcomes. */
  readonly chance: number;
  /** The damage before it was rounded, on average. */
  readonly measured: number;
  readonly sd: number;
  /** In units of `sd`. */
  readonly miss: number;
  /** Where nothing is rolled: how far rounding may have moved it. Many hits may all be moved one way. */
  readonly lean: number;
}

/** Outcomes whose ranges overlap stay together, since to choose between them by the damage would bias the fit. */
function bandsOf(blows: readonly Blow[], attack: Attack): Blow[][] {
  const byOutcome = [...new Set(blows.map(({ outcome }) => outcome))].map((outcome) => {
    const own = blows.filter((blow) => blow.outcome === outcome);
    const ends = own.flatMap((blow) => reachOf(blow, attack));
    return { own, low: ends.reduce((a, b) => Math.min(a, b)), high: ends.reduce((a, b) => Math.max(a, b)) };
  });
  const bands: Blow[][] = [];
  let reached = -Infinity;
  for (const { own, low, high } of byOutcome.sort((a, b) => a.low - b.low)) {
    bands.push(low <= reached ? [...(bands.pop() ?? []), ...own] : own);
    reached = Math.max(reached, high);
  }
  return bands;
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
  const observations = (isBlind ? [blows] : bandsOf(blows, attack)).map((band): Observation => {
    const total = totalChance(band);
    const meanOf = (figure: (blow: Blow) => number): number =>
      band.reduce((sum, blow) => sum + (blow.chance / total) * figure(blow), 0);
    const mean = meanOf(({ scaled, fixed }) => scaled + fixed);
    const rolled = meanOf(({ scaled, fixed }) => (scaled + fixed - mean) ** 2 + (scaled * spread) ** 2 / 3);
    const sd = Math.sqrt(rolled + halfStep ** 2 / 3);
    const shares = new Map(band.map(({ outcome }) => [outcome, 0]));
    for (const { outcome, chance } of band) shares.set(outcome, (shares.get(outcome) ?? 0) + chance / total);
    const lean = rolled < halfStep ** 2 || (spread === 0 && rounding !== "none") ? halfStep : 0;
    return { hit, shares, chance: total / totalChance(blows), measured, sd, miss: (measured - mean) / sd, lean };
  });
  const distance = ({ miss, sd }: Observation): number => (Math.abs(miss) - Math.sqrt(3)) * sd;
  return observations.reduce((nearest, each) => (distance(each) < distance(nearest) ? each : nearest));
}

/** What the rule gives for an observation, in units of its `sd`. */
export function predicted({ hit, shares, sd }: Observation, values: Values): number {
  values.moveTo(hit.row);
  let mean = 0;
  for (const [outcome, share] of shares) {
    const damage = (): number => {
      const { scaled, fixed } = landedHit(values, outcome);
      return scaled + fixed;
    };
    mean += share * values.meanOverDice(damage);
  }
  return mean / sd;
}

/** Less is better. It is a Cauchy likelihood, so that a few wild hits do not outweigh many that fit. */
export function misfitOf(observations: readonly Observation[]): number {
  return observations.reduce((sum, { miss, sd, chance }) => sum + Math.log(((1 + miss * miss) * sd) / chance), 0);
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
