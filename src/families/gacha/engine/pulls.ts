// What one try does to a player's counts. The exact chains and the simulated player both go by it.
import { certainTry, chanceOfTry, mostLosses, type Banner } from "../../luck/engine/banner";

/** Its `copies` are the featured prizes wanted, and may be 0. */
export interface Rarity extends Banner {
  /** Each ten-pull holds this rarity or a better one. */
  readonly isInTenPull: boolean;
}

export interface PrizePool {
  /** Best first. */
  readonly rarities: readonly Rarity[];
  /** A better prize clears the lesser counts. */
  readonly clears: boolean;
  readonly pullSize: number;
}

/** A state has these for each rarity, and then the tries so far in the ten-pull. */
const [FAILED, IS_MET, HELD, LOST, TO_SPARK, SLOTS] = [0, 1, 2, 3, 4, 5];

export class Pulls {
  /** By rarity, as `findChances` left them, and then the chance of none. */
  readonly chances: Float64Array;
  /** How many values each slot of a state can take. What cannot matter takes one, so that like states are one. */
  private readonly sizes: number[];

  constructor(readonly pool: PrizePool) {
    const { rarities, pullSize } = pool;
    this.chances = new Float64Array(rarities.length + 1);
    this.sizes = rarities.flatMap((rarity) => {
      const { copies, spark, isInTenPull } = rarity;
      const finite = (size: number): number => (size < Infinity ? size : 1);
      const ofPrizes = copies > 0 ? [copies + 1, finite(mostLosses(rarity) + 1), finite(spark)] : [1, 1, 1];
      return [finite(certainTry(rarity)), isInTenPull ? 2 : 1, ...ofPrizes];
    });
    this.sizes.push(rarities.some(({ isInTenPull }) => isInTenPull) ? pullSize : 1);
  }

  /** Whether every state has a code that is a whole number. */
  get canBeCoded(): boolean {
    return this.sizes.reduce((a, b) => a * b) <= Number.MAX_SAFE_INTEGER;
  }

  start(): Int32Array {
    const state = new Int32Array(this.sizes.length);
    for (const [index, { start, lost }] of this.pool.rarities.entries()) {
      this.raise(state, index * SLOTS + FAILED, start);
      this.raise(state, index * SLOTS + LOST, lost);
    }
    return state;
  }

  /** Codes rise with the best rarity's count first. */
  codeOf(state: Int32Array): number {
    return this.sizes.reduce((code, size, slot) => code * size + (state[slot] ?? 0), 0);
  }

  stateOf(code: number): Int32Array {
    const state = new Int32Array(this.sizes.length);
    for (let slot = state.length - 1, rest = code; slot >= 0; slot--) {
      const size = this.sizes[slot] ?? 1;
      state[slot] = rest % size;
      rest = Math.floor(rest / size);
    }
    return state;
  }

  /** The best takes its own chance, and each next one as much of its own as is left. */
  findChances(state: Int32Array): Float64Array {
    const { rarities, pullSize } = this.pool;
    const endsTenPull = state.at(-1) === pullSize - 1;
    let left = 1;
    rarities.forEach((rarity, index) => {
      const isOwed = rarity.isInTenPull && endsTenPull && !state[index * SLOTS + IS_MET];
      const chance = Math.min(left, isOwed ? 1 : chanceOfTry(rarity, (state[index * SLOTS + FAILED] ?? 0) + 1));
      this.chances[index] = chance;
      // What rounding leaves is no chance.
      left = left - chance > 1e-14 ? left - chance : 0;
    });
    this.chances[rarities.length] = left;
    return this.chances;
  }

  /** That a prize of this rarity is featured. It counts as certain where it makes no difference. */
  chanceOfToss(state: Int32Array, index: number): number {
    const rarity = this.pool.rarities[index];
    if (!rarity || state[index * SLOTS + HELD] === rarity.copies) return 1;
    return (state[index * SLOTS + LOST] ?? 0) >= rarity.guarantee ? 1 : rarity.featured;
  }

  /** `pulled` is a rarity's index, or their number for none. Gives whether all that is wanted is then held. */
  pull(state: Int32Array, pulled: number, isFeatured: boolean): boolean {
    const { rarities, clears } = this.pool;
    const isNewTenPull = this.turn(state, state.length - 1);
    let isDone = true;
    rarities.forEach(({ copies, spark }, index) => {
      const at = index * SLOTS;
      // A count that is pushed past its guarantee stays there, and so stays due.
      if (pulled === index || (pulled < index && clears)) state[at + FAILED] = 0;
      else this.raise(state, at + FAILED, 1);
      if (isNewTenPull) state[at + IS_MET] = 0;
      else if (pulled <= index) this.raise(state, at + IS_MET, 1);
      if (pulled === index && isFeatured) state[at + LOST] = 0;
      if (pulled === index) this.raise(state, at + (isFeatured ? HELD : LOST), 1);
      if (spark < Infinity && this.turn(state, at + TO_SPARK)) this.raise(state, at + HELD, 1);
      if (state[at + HELD] === copies) state[at + LOST] = state[at + TO_SPARK] = 0;
      else isDone = false;
    });
    return isDone;
  }

  private raise(state: Int32Array, slot: number, by: number): void {
    state[slot] = Math.min((state[slot] ?? 0) + by, (this.sizes[slot] ?? 1) - 1);
  }

  /** Counts one round a circle, and gives whether that closed it. */
  private turn(state: Int32Array, slot: number): boolean {
    return (state[slot] = ((state[slot] ?? 0) + 1) % (this.sizes[slot] ?? 1)) === 0;
  }
}
