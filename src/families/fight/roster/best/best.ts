// The best order of skills, set of gear or team, how sure that is, and how the designer's own compares.
import { STAT } from "../../../../core/fields/run";
import { formatEstimate, formatNumber, formatPercent, formatShareEstimate } from "../../../../core/format";
import { phraseOf, type Phrase } from "../../../../core/messages/phrase";
import type { Failure } from "../../../../core/messages/problem";
import type { Simulation, View } from "../../../../runtime/family/family";
import type { Running } from "../../../../runtime/workers/pool";
import { resultColumns } from "../../../../tables/result-columns";
import { SHARE_STATS, timeStatNamed } from "../../engine/figures";
import { readerWith, withColumnsTaken } from "../../line-up";
import { missingFigure, phrase } from "../problems";
import { ROSTER_TEXTS as TEXTS } from "../texts";
import { BEST_SETTINGS, contestOf, isPriceOfUnits } from "./contest";
import { withItems, type GearModel } from "./items";
import { FINALISTS, gapBetween, race, type Raced } from "./race";

export interface Placing {
  /** From 1. `undefined` for the designer's own, where it was not one of the choices. */
  readonly rank: number | undefined;
  readonly names: readonly string[];
  /** NaN where there is no such figure. */
  readonly value: number;
  readonly error: number;
  /** How far it falls short of the best, on the same luck. */
  readonly gap: number;
  readonly gapError: number;
  /** `undefined` where nothing has a price. */
  readonly cost: number | undefined;
  readonly isOwn: boolean;
}

export interface Best {
  readonly stat: string;
  readonly placings: readonly Placing[];
  /** `proved`: nothing was left to chance. `clear`: ahead beyond the error. `close`: not so. `found`: not all were tried. */
  readonly proof: "proved" | "clear" | "close" | "found";
  readonly tried: number;
  readonly runs: number;
}

function proofOf({ finalists, isExhaustive, isCertain, wasCut }: Raced, placings: readonly Placing[]): Best["proof"] {
  if (!isExhaustive) return "found";
  if (isCertain) return "proved";
  const rivals = placings.filter(({ rank }, index) => rank && finalists[index]?.trace !== finalists[0]?.trace);
  return wasCut || rivals.some(({ gap, gapError }) => gap <= gapError) ? "close" : "clear";
}

async function findBest(model: GearModel, running: Running): Promise<Best> {
  const contest = contestOf(model);
  const { space, stat } = contest;
  const raced = await race(contest, running);
  const { finalists, ownPlace, tried, runs } = raced;
  const isAllowed = (index: number): boolean => space.isAllowed?.(finalists[index]?.choice ?? []) ?? true;
  const placings = finalists.map((runner, index): Placing => {
    const { gap, error: gapError } = gapBetween(finalists[0] ?? runner, runner, contest, runs);
    const isOwn = runner.choice.join() === space.own?.join();
    const place = finalists.filter((_, other) => other <= index && isAllowed(other)).length;
    const rank = isAllowed(index) ? Math.max(place, isOwn && index >= FINALISTS ? (ownPlace ?? 0) : 0) : undefined;
    return {
      rank,
      names: space.namesOf(runner.choice),
      value: runner.value,
      error: runner.error,
      gap,
      gapError,
      cost: space.costOf?.(runner.choice),
      isOwn,
    };
  });
  const isCertain = finalists.every((runner) => runner.isCertain);
  return { stat, placings, proof: proofOf(raced, placings), tried, runs: isCertain ? 1 : runs };
}

export function figureText({ stat }: Best, mean: number, error: number): string {
  return SHARE_STATS.includes(stat) ? formatShareEstimate({ mean, error }) : formatEstimate({ mean, error });
}

export function choiceOf({ names }: Placing): string | Phrase {
  return names.join(", ") || phraseOf(TEXTS.noGear);
}

const PROOFS = { proved: "bestIsProved", clear: "bestIsClear", close: "bestIsClose", found: "bestIsFound" } as const;

function ownVerdict(best: Best, { gap, gapError, rank }: Placing): Phrase {
  const top = Math.abs(best.placings[0]?.value ?? NaN);
  const figures = { stat: best.stat, gap: figureText(best, gap, gapError) };
  if (rank === undefined) return phrase("ownIsPastBudget");
  if (rank === 1 || gap === 0) return phrase("ownIsBest");
  if (Number.isNaN(gap)) return phrase("ownHasNoFigure", { stat: best.stat });
  if (gap <= gapError) return phrase("ownIsClose", figures);
  return phrase("ownFallsShort", { ...figures, share: formatPercent(gap / top, 1) });
}

export function verdictsOf(best: Best): Phrase[] {
  const own = best.placings.find(({ isOwn }) => isOwn);
  return [phrase(PROOFS[best.proof], { count: formatNumber(best.tried) }), ...(own ? [ownVerdict(best, own)] : [])];
}

const SEARCHING: Simulation<GearModel, Best> = {
  reader: withItems(withColumnsTaken(readerWith(BEST_SETTINGS), isPriceOfUnits)),
  boxes: [...BEST_SETTINGS, STAT].map((field) => ({ field, isOfControls: true })),
  run: findBest,
  runsOf: ({ runs }) => runs,
};

export const BEST: View<GearModel, Best> = {
  of: SEARCHING,
  title: TEXTS.best,
  columns: resultColumns({
    rank: ["名次", "count"],
    choice: "方案",
    value: ["数值", "amount"],
    err: ["误差", "amount"],
  }),
  further: [
    { name: "cost", zh: TEXTS.cost.zh, unit: "amount", onlyIfFilled: true },
    ...resultColumns({
      gap: ["差距", "amount"],
      gap_err: ["差距误差", "amount"],
      proof: ["结论", { proved: "已证明", clear: "明显领先", close: "难分高下", found: "未穷举" }],
      note: "说明",
    }),
  ],
  printed: ["cost"],
  rows(best) {
    const [ofBest, ofOwn] = verdictsOf(best);
    const reason = timeStatNamed(best.stat) ? "seldomWins" : "overAtOnce";
    const known = (figure: number, value: number): number | Failure =>
      Number.isNaN(figure) ? missingFigure(Number.isNaN(value) ? reason : "oneRunOnly") : figure;
    return best.placings.map((placing, index) => {
      const { rank, value, error, gap, gapError, cost, isOwn } = placing;
      const notes = [...(index === 0 && ofBest ? [ofBest] : []), ...(isOwn && ofOwn ? [ofOwn] : [])];
      return {
        ...{ rank, choice: choiceOf(placing), value: known(value, value), err: known(error, value) },
        ...{ gap: known(gap, value), gap_err: known(gapError, value), proof: index === 0 ? best.proof : undefined },
        cost,
        stat: best.stat,
        note: notes.length > 1 ? phrase("twoSentences", { first: notes[0] ?? "", second: notes[1] ?? "" }) : notes[0],
      };
    });
  },
  unitOf: ({ stat }, { name }) => (name !== "cost" && SHARE_STATS.includes(stat as string) ? "share" : undefined),
  alongside: ["best_verdict"],
};

export const BEST_VERDICT: View<GearModel, Best> = {
  of: SEARCHING,
  title: TEXTS.verdict,
  columns: [{ name: "verdict", zh: TEXTS.verdict.zh }],
  rows: (best) => verdictsOf(best).map((verdict) => ({ verdict })),
};
