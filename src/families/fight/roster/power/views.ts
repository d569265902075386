import type { Phrase } from "../../../../core/messages/phrase";
import type { Failure } from "../../../../core/messages/problem";
import type { View } from "../../../../runtime/family/family";
import type { Row } from "../../../../runtime/functions/declaration";
import { resultColumns } from "../../../../tables/result-columns";
import { missingFigure } from "../problems";
import type { ScaledModel } from "../stats";
import { ROSTER_TEXTS as TEXTS } from "../texts";
import { FITTING, type Band, type Power, type Prediction } from "./power";

const FITTED = "fitted";
const BY = ["战力", { [FITTED]: "拟合公式" }] as const;

function accuracyOf({ accuracy }: Prediction): number | Failure {
  return Number.isNaN(accuracy) ? missingFigure("noClearWinner") : accuracy;
}

export function spellBand({ from, to }: Band): string {
  return to === Infinity ? `≥ ${from}` : `${from}–${to}`;
}

/** The rows of the fitted formula, and then those of the game's own column. */
function ofBoth({ fitted, game }: Power, rowsOf: (prediction: Prediction) => readonly Row[]): Row[] {
  const both = [{ ...fitted, column: FITTED }, ...(game ? [game] : [])];
  return both.flatMap((prediction) => rowsOf(prediction).map((row) => ({ power: prediction.column, ...row })));
}

function ofWholeFormula({ formula, withheld, steepness, fitted, game, gameDoubt }: Power): Row {
  const missing = (why: Phrase | undefined): Failure | undefined => why && { kind: "#N/A", phrase: why };
  return {
    ...{ accuracy: accuracyOf(fitted), formula: formula ?? missing(withheld), miss: fitted.miss, steepness },
    ...{ game_accuracy: game ? accuracyOf(game) : missing(gameDoubt), game_miss: game?.miss },
  };
}

/** What is of the whole formula stands in the first row. */
export const POWER_WEIGHTS: View<ScaledModel, Power> = {
  of: FITTING,
  title: TEXTS.power,
  columns: [
    ...resultColumns({
      field: "字段",
      weight: ["权重", "amount"],
      err: ["误差", "amount"],
      accuracy: ["准确率", "share"],
      formula: "公式",
    }),
    { name: "game_accuracy", zh: "游戏战力准确率", unit: "share", onlyIfFilled: true },
  ],
  further: resultColumns({
    miss: ["平均偏差", "share"],
    game_miss: ["游戏战力平均偏差", "share"],
    steepness: ["陡峭度", "amount"],
  }),
  rows: (power) =>
    power.weights.map(({ field, weight, error }, index) => ({
      ...{ field, weight, err: Number.isNaN(error) ? missingFigure("tooFewForError") : error },
      ...(index === 0 && ofWholeFormula(power)),
    })),
  alongside: ["power_ratios"],
};

export const POWER_RATIOS: View<ScaledModel, Power> = {
  of: FITTING,
  title: TEXTS.byRatio,
  columns: resultColumns({
    power: BY,
    ratio: "战力比",
    pairs: ["对数", "count"],
    score: ["得分率", "share"],
    predicted: ["预测值", "share"],
  }),
  rows: (power) =>
    ofBoth(power, ({ bands }) => bands.map((band) => ({ ...band, to: undefined, ratio: spellBand(band) }))),
};

export const POWER_UPSETS: View<ScaledModel, Power> = {
  of: FITTING,
  title: TEXTS.upsets,
  columns: resultColumns({
    power: BY,
    stronger: "高战力方",
    weaker: "低战力方",
    ratio: ["战力比", "factor"],
    score: ["得分率", "share"],
    err: ["误差", "share"],
  }),
  rows: (power) => ofBoth(power, ({ upsets }) => upsets.map((upset) => ({ ...upset, err: upset.error }))),
};
