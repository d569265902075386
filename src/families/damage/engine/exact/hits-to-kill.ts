import type { Distribution } from "../../../../core/formula/dice";
import { COSTLY_STEP, type Budget } from "./budget";
import { enumerateKill, independently } from "./enumerate-kill";
import { HitSums, USUAL_CELLS } from "./hit-sums";
import { below, chanceOfAll, isPoint, momentsOf, normalised, reachOf, type Piece } from "./pieces";

/** Following totals one by one gives clean digits, so it is tried first on what a designer could work by hand. */
const FEW_STEPS = 5000;
export const MANY_STEPS = 3_000_000;
const MOST_CELLS = 2 ** 20;
const MOST_HITS = 10_000_000;
const NEGLIGIBLE = 1e-17;

/** The hits after which no target is left. Each is one of `pieces` with the chance `spared`, and otherwise kills. */
function mostHitsFor(pieces: readonly Piece[], spared: number, lethal: number, budget: Budget): number {
  const moments = momentsOf(pieces);
  let hits = 1;
  while (reachOf(moments, hits)[0] < lethal && spared ** hits > NEGLIGIBLE) {
    hits = Math.ceil(hits * 1.05);
    if (hits > MOST_HITS) throw budget.refusal();
  }
  return hits;
}

/**
 * The chance that the target lives after 0, 1, 2… independent hits, until it is 0. `pieces` all deal damage, and
 * `lethal` is the damage that kills. The exact methods are tried from the cheapest up, and bins are the last resort.
 */
export function survivalByHits(pieces: readonly Piece[], lethal: Distribution, budget: Budget): number[] {
  const enumerated = (mostSteps: number): number[] | undefined =>
    pieces.every(isPoint) ? enumerateKill(independently(pieces), lethal, mostSteps) : undefined;
  const byHand = enumerated(FEW_STEPS);
  if (byHand) return byHand;

  // A hit that kills outright is set aside, so that however large it is, it does not widen the bins.
  const [weakest, toughest] = [lethal[0]?.value ?? 0, lethal.at(-1)?.value ?? 0];
  const survivable = below(pieces, toughest);
  if (survivable.length === 0) return [1];
  const spared = 1 - Math.max(0, chanceOfAll(pieces) - chanceOfAll(survivable));
  const rest = normalised(survivable);
  const mostHits = mostHitsFor(rest, spared, toughest, budget);
  const moments = momentsOf(rest);
  const alive = [1];
  while (alive.length < mostHits && reachOf(moments, alive.length)[1] < weakest) alive.push(spared ** alive.length);
  budget.expect(COSTLY_STEP * lethal.length * (mostHits - alive.length));

  const coarse = HitSums.exact(rest, mostHits, USUAL_CELLS, budget);
  const followed = coarse ? undefined : enumerated(MANY_STEPS);
  if (followed) return followed;
  const fine = coarse ? undefined : HitSums.exact(rest, mostHits, MOST_CELLS, budget);
  const isAffordable = fine && budget.allows(fine.costFrom(alive.length, lethal.length));
  const sums = coarse ?? (isAffordable ? fine : HitSums.binned(rest, mostHits, budget));
  for (let hits = alive.length, living = 1; hits <= mostHits && living > 0; hits++) {
    const short = lethal.reduce((sum, { value, chance }) => sum + chance * sums.chanceBelow(hits, value), 0);
    living = Math.min(alive.at(-1) ?? 1, spared ** hits * short);
    alive.push(living);
  }
  return alive;
}
