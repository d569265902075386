import { meanTries } from "../../luck/engine/banner";
import { Pulls, type PrizePool } from "./pulls";

export function puller(pool: PrizePool, random: () => number): () => number {
  const pulls = new Pulls(pool);
  return () => {
    const state = pulls.start();
    for (let tries = 1; ; tries++) {
      let left = random();
      const found = pulls.findChances(state).findIndex((chance) => (left -= chance) < 0);
      const pulled = found < 0 ? pool.rarities.length : found;
      const toss = pulls.chanceOfToss(state, pulled);
      if (pulls.pull(state, pulled, toss === 1 || random() < toss)) return tries;
    }
  };
}

/** A try weighs every rarity, which takes about as long as two draws each. */
export function drawsOfPuller({ rarities, pullSize }: PrizePool): number {
  const tries = rarities.map((rarity) => {
    const pity = rarity.isInTenPull ? Math.min(rarity.pity, pullSize) : rarity.pity;
    return rarity.copies && Math.min(meanTries({ ...rarity, pity, start: 0 }), rarity.copies * rarity.spark);
  });
  return 2 * rarities.length * Math.max(...tries);
}
