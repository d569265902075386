import { failureOf, type Failure } from "../../core/messages/problem";
import type { Simulation } from "../../runtime/family/family";
import { answerTo, exactSampler } from "../../runtime/family/sample";
import { waitSampler, type Waiting } from "../../runtime/family/wait";
import { waitedFor, type Waited } from "../../runtime/family/wait-figures";
import { successesPerPrize } from "../luck/engine/banner";
import { exactTries, ratesOf } from "./engine/chains";
import { drawsOfPuller, puller } from "./engine/player";
import { badInput } from "./engine/problems";
import type { PrizePool, Rarity } from "./engine/pulls";
import { wishedPool, type GachaModel } from "./tables";
import { GACHA_TEXTS } from "./texts";

export const RATING = exactSampler("gachaRates", ratesOf);

export const WISHING: Waiting<GachaModel, PrizePool> = {
  sampler: waitSampler("gachaTries", { exact: exactTries, player: puller, draws: drawsOfPuller }),
  noun: { name: "tries", ...GACHA_TEXTS.tries },
  goalOf: wishedPool,
  exampleOf: ({ rows }) => `${rows[0]?.name}:2`,
};

export interface RarityRate {
  readonly rarity: string;
  readonly base: number;
  /** In the long run, with every guarantee counted. */
  readonly rate: number;
  /** The same of its featured prize, with the spark. */
  readonly featuredRate: number | Failure;
}

/** In the order of the table's rows. `rates` are in the pool's. */
export function rateRows({ pool, rows }: GachaModel, rates: readonly number[]): RarityRate[] {
  const all = rows.map(({ name, position, ofFeatured, isFeaturedUnclear }, index) => {
    const [rarity, rate = 0] = [pool.rarities[index] as Rarity, rates[index]];
    return {
      position,
      rarity: name,
      base: rarity.p,
      rate,
      featuredRate: isFeaturedUnclear
        ? failureOf(badInput("zeroOrBlank", { subject: ofFeatured, default: 1 }))
        : rate / successesPerPrize(rarity) + 1 / rarity.spark,
    };
  });
  return all.sort((a, b) => a.position - b.position);
}

export interface Rates {
  readonly rates: readonly RarityRate[];
}

export type GachaResult = Rates & Waited;

export const RATES_ALONE: Simulation<GachaModel, Rates> = {
  run: async (model, running) => ({ rates: rateRows(model, await answerTo(RATING, model.pool, running)) }),
};

export const WHOLE_BANNER: Simulation<GachaModel, GachaResult> = {
  run: async (model, running) => ({
    ...(await RATES_ALONE.run(model, { ...running, onProgress: undefined }, [])),
    ...(await waitedFor(WISHING, model, running)),
  }),
  runsOf: ({ waits }) => waits[0]?.runs,
};
