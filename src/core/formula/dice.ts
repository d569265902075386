import { badInput } from "./problems";
import { Picker } from "../random/picker";
import type { Dice } from "./bound";

/** Values with their chances, which sum to 1. */
export type Distribution<Value = number> = readonly { readonly value: Value; readonly chance: number }[];

/** The sum of some dice: `chances[i]` is the chance of the total `least + i`. */
export interface DiceSum {
  readonly least: number;
  readonly chances: readonly number[];
}

export type Roll = (dice: DiceSum) => number;

export const MOST_DICE = 100;
export const MOST_TOTALS = 20_000;
const MOST_COMBINATIONS = 50_000;

/** Adds or subtracts one die. A sliding window would be quicker, but its subtractions would wreck the thin tails. */
function withDie(sum: DiceSum, sides: number, sign: number): DiceSum {
  const chances = new Float64Array(sum.chances.length + sides - 1);
  sum.chances.forEach((chance, total) => {
    for (let face = 0; face < sides; face++) chances[total + face] = (chances[total + face] ?? 0) + chance / sides;
  });
  return { least: sum.least + (sign > 0 ? 1 : -sides), chances: Array.from(chances) };
}

export function sumOfDice(dice: readonly Dice[]): DiceSum {
  let sum: DiceSum = { least: 0, chances: [1] };
  for (const { count, sides, sign } of dice) for (let die = 0; die < count; die++) sum = withDie(sum, sides, sign);
  return sum;
}

const pickers = new WeakMap<DiceSum, Picker>();

/** Picks how far above its least the total is. */
export function pickerOfDice(dice: DiceSum): Picker {
  let picker = pickers.get(dice);
  if (!picker) pickers.set(dice, (picker = new Picker(dice.chances)));
  return picker;
}

/** The total that a random draw throws. */
export function totalOf(dice: DiceSum, draw: number): number {
  return dice.least + pickerOfDice(dice).pick(draw);
}

/**
 * Every result of a calculation that rolls dice, with its chance. The calculation is replayed once for each
 * combination of totals, like an odometer, so a die that only some branches roll costs only those branches.
 */
export function overDice<Value>(calculate: (roll: Roll) => Value): Distribution<Value> {
  const results: { value: Value; chance: number }[] = [];
  const wheels: { face: number; faces: number }[] = [];
  do {
    if (results.length >= MOST_COMBINATIONS) throw badInput("tooManyCombinations", { limit: MOST_COMBINATIONS });
    let [rolled, chance] = [0, 1];
    const value = calculate(({ least, chances }) => {
      const { face } = (wheels[rolled++] ??= { face: 0, faces: chances.length });
      chance *= chances[face] ?? 0;
      return least + face;
    });
    results.push({ value, chance });
    for (let last = wheels.at(-1); last && ++last.face >= last.faces; last = wheels.at(-1)) wheels.pop();
  } while (wheels.length > 0);
  return results;
}

/** Equal values joined, in rising order. */
export function merged(distribution: Distribution): Distribution {
  const chances = new Map<number, number>();
  for (const { value, chance } of distribution) chances.set(value, (chances.get(value) ?? 0) + chance);
  return [...chances].map(([value, chance]) => ({ value, chance })).sort((a, b) => a.value - b.value);
}

export function meanOf(distribution: Distribution): number {
  return distribution.reduce((sum, { value, chance }) => sum + value * chance, 0);
}
