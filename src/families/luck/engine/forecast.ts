import { attempt, isFailure } from "../../../core/messages/problem";
import { clamp } from "../../../core/tolerance";
import type { Rule } from "./rules";

/** Standard deviations from the mean to the edge of the chain's band, where a chance becomes negligible. */
const REACH = 8.5;
/** A narrower band is too lumpy for a normal curve. */
const NARROWEST_BAND = 100;
/** For what the forecast leaves out, such as the band's edge moving in a little as it widens. */
const CAUTION = 0.85;

/**
 * The standard deviation of the crits before each attack, by the linear noise approximation: each roll adds its
 * variance, and a rule that steers takes some away. The steering is measured near the mean and at the band's edges, and
 * the stronger counts, so the result errs low.
 */
function deviationsOf(rule: Rule, attacks: number): Float64Array {
  const deviations = new Float64Array(attacks);
  for (let attack = 0, mean = 0, variance = 0; attack < attacks; attack++) {
    const deviation = (deviations[attack] = Math.sqrt(variance));
    const chanceAt = (offset: number): number => rule.chance(attack, clamp(Math.round(mean + offset), 0, attack), 0);
    const steering = (offset: number): number => (chanceAt(-offset) - chanceAt(offset)) / (2 * offset);
    const pull = Math.max(0, steering(Math.max(1, deviation)), steering(Math.max(1, REACH * deviation)));
    const chance = chanceAt(0);
    mean += chance;
    variance = variance * (1 - pull) ** 2 + chance * (1 - chance);
  }
  return deviations;
}

/**
 * A low estimate of what a chain's attacks from `done` up to `attacks` will cost, in units of the last one. The cost
 * follows the width of the band of crit counts, which is `band` now. For a rule that reads no streak, with no guarantee.
 */
export function forecastCost(rule: Rule, band: number, done: number, attacks: number): number {
  if (band < NARROWEST_BAND) return 0;
  // The forecast may ask about counts that cannot come about, where a formula need have no value.
  const deviations = attempt(() => deviationsOf(rule, attacks));
  if (isFailure(deviations)) return 0;
  const now = Math.max(deviations[done] ?? 0, band / (2 * REACH));
  let cost = 0;
  for (let attack = done; attack < attacks; attack++) {
    cost += Math.min((deviations[attack] ?? 0) / now, Math.sqrt(attack / done));
  }
  return CAUTION * cost;
}
