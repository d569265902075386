import { totalChance, type Attack } from "../attack";
import type { Distribution } from "../../../../core/formula/dice";
import { forcingStreak } from "../../../luck/engine/model";
import { ruleOf, type CountedModel } from "../../../luck/engine/rules";
import { chanceOfAll, harmful, isPoint, normalised, piecesOf, type Piece } from "./pieces";
import { Totals } from "./totals";

/** What a method of luck remembers. A count that it never reads stays 0, so that such states merge. */
type Memory = readonly [attacks: number, crits: number, streak: number];

interface Branch {
  readonly memory: Memory;
  readonly points: readonly Piece[];
  readonly weight: number;
}

/** The ways that the next hit can go. */
type Branching = (memory: Memory) => readonly Branch[];

export function independently(points: readonly Piece[]): Branching {
  return (memory) => [{ memory, points, weight: 1 }];
}

interface LuckyHits {
  /** That a hit deals damage or reaches the crit roll. Any other changes nothing, and is left out of `branching`. */
  readonly chance: number;
  readonly branching: Branching;
}

/** `undefined` if a spread makes the damage continuous. */
export function underLuck(attack: Attack, luck: CountedModel): LuckyHits | undefined {
  const before = harmful(piecesOf(attack.beforeCrit, attack));
  const after = normalised(piecesOf(attack.afterCrit, attack));
  const crits = piecesOf(attack.crits, attack);
  if (![...before, ...after, ...crits].every(isPoint)) return undefined;
  const reaches = totalChance(attack.afterCrit);
  const chance = chanceOfAll(before) + reaches;
  const rule = ruleOf(luck);
  const tracksStreak = rule.readsStreak || luck.pity !== undefined;
  const branching: Branching = (memory) => {
    const [attacks, critsSoFar, streak] = memory;
    const critChance = streak >= forcingStreak(luck) ? 1 : rule.chance(...memory);
    const attacksNext = rule.readsAttacks ? attacks + 1 : 0;
    const afterCrit: Memory = [attacksNext, Math.min(critsSoFar + 1, rule.critsToldApart), 0];
    const afterOther: Memory = [attacksNext, critsSoFar, tracksStreak ? streak + 1 : 0];
    return [
      { memory, points: before, weight: 1 / chance },
      { memory: afterCrit, points: crits, weight: (reaches * critChance) / chance },
      { memory: afterOther, points: after, weight: (reaches * (1 - critChance)) / chance },
    ].filter(({ points, weight }) => points.length > 0 && weight > 0);
  };
  return { chance, branching };
}

/** The chance that a target survives a total, by bisection over the rising `lethal` values. */
function survivalOf(lethal: Distribution): (total: number) => number {
  let left = 0;
  const above = lethal
    .toReversed()
    .map(({ chance }) => (left += chance))
    .reverse();
  return (total) => {
    let [low, high] = [0, lethal.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (total < (lethal[middle]?.value ?? 0)) high = middle;
      else low = middle + 1;
    }
    return above[low] ?? 0;
  };
}

/** What setting up a branch costs, in additions of one total. */
const COST_OF_A_BRANCH = 10;

/**
 * The chance that the target lives after 0, 1, 2… hits, found by following every total. `undefined` if that takes
 * more than `mostSteps` additions.
 */
export function enumerateKill(branching: Branching, lethal: Distribution, mostSteps: number): number[] | undefined {
  const limit = lethal.at(-1)?.value ?? 0;
  const survives = survivalOf(lethal);
  let states = [{ memory: [0, 0, 0] as Memory, totals: new Totals(limit).add(0, 1) }];
  const alive: number[] = [];
  for (let steps = 0; states.length > 0;) {
    const next = new Map<string, (typeof states)[number]>();
    let living = 0;
    for (const { memory, totals } of states) {
      for (const { value, chance } of totals) living += chance * survives(value);
      for (const branch of branching(memory)) {
        steps += COST_OF_A_BRANCH + totals.size * branch.points.length;
        if (steps > mostSteps) return undefined;
        const key = branch.memory.join();
        const state = next.get(key) ?? { memory: branch.memory, totals: new Totals(limit) };
        state.totals.addHit(totals, branch.points, branch.weight);
        next.set(key, state);
      }
    }
    alive.push(living);
    states = [...next.values()].filter(({ totals }) => totals.size > 0);
  }
  return alive;
}
