import type { View } from "../../runtime/family/family";
import { waitViews } from "../../runtime/family/wait-figures";
import { asId, resultColumns } from "../../tables/result-columns";
import { missingFigure } from "./engine/problems";
import { WHOLE_BANNER, WISHING, type Rates } from "./simulate";
import type { GachaModel } from "./tables";
import { GACHA_TEXTS } from "./texts";

export const RATES: View<GachaModel, Rates> = {
  of: WHOLE_BANNER,
  title: GACHA_TEXTS.rates,
  columns: resultColumns({ rarity: "稀有度", rate: ["综合概率", "chance"], tries: ["平均抽数", "amount"] }),
  further: resultColumns({ featured_rate: ["UP 综合概率", "chance"] }),
  rows: ({ rates }) =>
    rates.map(({ rarity, rate, featuredRate }) => ({
      rarity: asId(rarity),
      rate,
      tries: rate > 0 ? 1 / rate : missingFigure("gachaRateIsZero", { name: rarity }),
      featured_rate: featuredRate,
    })),
  alongside: ["tries"],
};

export const { figures: TRIES, curve: CURVE } = waitViews(WHOLE_BANNER, WISHING.noun);
