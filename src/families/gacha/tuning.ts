import type { Text } from "../../core/messages/catalog";
import { isFailure, Problem } from "../../core/messages/problem";
import { waitTuning } from "../../runtime/family/wait-figures";
import type { TunedStat, Tuning } from "../../runtime/tuning/declaration";
import { P } from "./engine/fields";
import { says } from "./engine/problems";
import { rateRows, RATING, WISHING } from "./simulate";
import type { GachaModel } from "./tables";
import { GACHA_TEXTS as TEXTS } from "./texts";

function ofRarity(figure: "rate" | "featuredRate", label: Text): TunedStat<GachaModel> {
  return {
    label,
    unit: "share",
    playedBy: { sampler: RATING, input: ({ pool }) => pool },
    read: (rates: readonly number[], { model, index }) => {
      const mean = rateRows(model, rates)[index]?.[figure] ?? NaN;
      if (isFailure(mean)) throw new Problem(mean);
      return { mean, error: 0 };
    },
  };
}

const OF_WAIT = waitTuning(WISHING);

export const GACHA_TUNING: Tuning<GachaModel> = {
  ...OF_WAIT,
  stats: {
    rate: ofRarity("rate", TEXTS.rate),
    featured_rate: ofRarity("featuredRate", TEXTS.featuredRate),
    ...OF_WAIT.stats,
  },
  namedRows: ({ rows }) => rows.map(({ name, position }) => ({ id: name, positions: [position] })),
  subjectLabel: TEXTS.rarityToTune,
  usualFields: [P],
  isEndless: (reason) => says(reason, "gachaNever", "gachaNoneFeatured"),
};
