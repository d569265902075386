import { noAnswer } from "../problems";
import { allBlows, meanOfHit } from "../attack";
import { meanOf, type Distribution } from "../../../../core/formula/dice";
import type { LuckModel } from "../../../luck/engine/model";
import { longRunRate } from "../../../luck/engine/rates";
import type { Cast } from "../../../skill/engine/model";
import { TOLERANCE } from "../../../../core/tolerance";
import { Budget, COSTLY_STEP } from "./budget";
import { chanceOf, lastOf, successesOf, type Counts } from "./counts";
import { HitSums, USUAL_CELLS } from "./hit-sums";
import { MANY_STEPS } from "./hits-to-kill";
import { chanceOfAll, harmful, isPoint, momentsOf, normalised, piecesOf, reachOf, type Piece } from "./pieces";
import { Totals } from "./totals";

const MOST_EXACT_ROWS = 100_000;
const MOST_BINNED_ROWS = 200;
const THINNEST_ROW = 1e-12;

/** The chance of the crit roll over a long fight. */
export function steadyCritChance(stated: number, luck: LuckModel | undefined): number {
  if (!luck) return stated;
  const rate = longRunRate(luck);
  if (rate === undefined) throw noAnswer("noExactForLuck", { luck: luck.method, simulator: "SIMDPS" });
  return rate;
}

/** Of direct damage. */
export function meanCastDamage({ attack, hits, luck }: Cast): number {
  return meanOfHit(attack, steadyCritChance(attack.critChance, luck)) * meanOf(hits);
}

function everyTotal(points: readonly Piece[], hits: Counts): Distribution | undefined {
  const limit = 2 * lastOf(hits) * momentsOf(points).most;
  const all = new Totals(limit);
  let totals = new Totals(limit).add(0, 1);
  for (let count = 0, steps = 0; ; count++) {
    for (const { value, chance } of totals) all.add(value, chance * chanceOf(hits, count));
    if (all.size > MOST_EXACT_ROWS) return undefined;
    if (count === lastOf(hits)) return [...all].sort((a, b) => a.value - b.value);
    steps += totals.size * points.length;
    if (steps > MANY_STEPS) return undefined;
    totals = new Totals(limit).addHit(totals, points);
  }
}

/** The least of 1, 2 or 5 times a power of ten that is at least `width`, as a way to multiply by it with clean digits. */
function roundStep(width: number): (steps: number) => number {
  const power = Math.floor(Math.log10(width));
  const digit = [1, 2, 5].find((each) => each * 10 ** power >= width) ?? 10;
  return (steps) => Number(`${steps * digit}e${power}`);
}

/** Each row is a round number, with the chance of the damage that is nearer to it than to the next. */
function binnedTotals(pieces: readonly Piece[], hits: Counts, budget: Budget): Distribution {
  const [fewest, most] = [Math.max(1, hits.first), lastOf(hits)];
  const moments = momentsOf(pieces);
  const [low, high] = [reachOf(moments, fewest)[0], reachOf(moments, most)[1]];
  const times = roundStep(Math.max((high - low) / MOST_BINNED_ROWS, high * TOLERANCE));
  const first = Math.round(low / times(1));
  const chances = new Float64Array(Math.round(high / times(1)) - first + 2);
  budget.expect(COSTLY_STEP * chances.length * (most - fewest));
  const sums = HitSums.exact(pieces, most, USUAL_CELLS, budget) ?? HitSums.binned(pieces, most, budget);
  for (let count = fewest; count <= most; count++) {
    for (let row = 0, before = 0; row < chances.length; row++) {
      const upTo = Math.max(before, sums.chanceBelow(count, times(1) * (first + row + 0.5)));
      chances[row] = (chances[row] ?? 0) + chanceOf(hits, count) * (upTo - before);
      before = upTo;
    }
  }
  const rows = Array.from(chances, (chance, row) => ({ value: times(first + row), chance }));
  const nothing = { value: 0, chance: chanceOf(hits, 0) + (first === 0 ? (rows.shift()?.chance ?? 0) : 0) };
  return [nothing, ...rows].filter(({ chance }) => chance >= THINNEST_ROW);
}

/** A cast's direct damage, in rising order. It is binned if it is continuous or takes too many values. */
export function castDamage({ attack, hits, luck }: Cast): Distribution {
  if (luck && (hits.at(-1)?.value ?? 0) > 1) throw noAnswer("noExactForLuckyHits");
  const budget = new Budget("SIMDPS");
  const all = piecesOf(allBlows(attack, steadyCritChance(attack.critChance, luck)), attack);
  const damaging = harmful(all);
  const counts = successesOf(hits, damaging.length === all.length ? 1 : chanceOfAll(damaging), budget);
  if (lastOf(counts) === 0) return [{ value: 0, chance: 1 }];
  const pieces = normalised(damaging);
  return (pieces.every(isPoint) && everyTotal(pieces, counts)) || binnedTotals(pieces, counts, budget);
}
