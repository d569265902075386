// Plays candidates on one luck, in blocks of runs, so that two can be compared block by block.
import { attempt, isFailure } from "../../../../core/messages/problem";
import { nameKey } from "../../../../core/names";
import { blocksOf } from "../../../../core/stats/paired";
import type { Work } from "../../../../core/work";
import type { TaskKind } from "../../../../runtime/workers/protocol";
import { figureOf, SHARE_STATS, timeStatNamed, tracesOf, type Figure } from "../../engine/figures";
import type { FightModel } from "../../engine/model";
import { Arena } from "../../engine/play/arena";
import { joinTallies, tallyRuns, type Tally } from "../../engine/tally";
import { Trimmer } from "../trim";
import type { Setup } from "./spaces";

/** What is measured: a stat of one unit, or else of the first team. */
export interface Measure {
  readonly stat: string;
  readonly unit: string | undefined;
}

export interface Played {
  /** NaN where there is no such figure, as for the time to a win that never comes. */
  readonly value: number;
  readonly error: number;
  readonly blocks: readonly number[];
  /** Tells equal values apart: a quicker win, or else more damage in defeat, is higher. */
  readonly margin: number;
  /** Two candidates with the same played the same fights. */
  readonly trace: string;
  readonly stepsAFight: number;
  readonly isCertain: boolean;
}

export interface Heat extends Measure {
  readonly model: FightModel;
  readonly from: number;
  readonly runs: number;
}

function measuredIn({ units }: Tally, { unit }: Measure): Tally["units"] {
  const own = units.filter(({ id }) => unit === undefined || nameKey(id) === nameKey(unit));
  const team = Math.min(...own.map((each) => each.team));
  return own.filter((each) => each.team === team);
}

/** A team's amounts are its units' together. Their errors are summed, which holds however they vary together. */
function figureIn(tally: Tally, measure: Measure): Pick<Figure, "value" | "error"> {
  const { stat } = measure;
  const isShared = (SHARE_STATS.includes(stat) && stat !== "survival") || timeStatNamed(stat);
  const units = measuredIn(tally, measure).slice(0, isShared ? 1 : undefined);
  const figures = attempt(() => units.map(({ id }) => figureOf(tally, id, stat)));
  if (isFailure(figures)) return { value: NaN, error: NaN };
  const total = (part: "value" | "error"): number =>
    figures.reduce((sum, figure) => sum + figure[part], 0) / (stat === "survival" ? units.length : 1);
  return { value: total("value"), error: total("error") };
}

function marginIn(tally: Tally, measure: Measure): number {
  const units = measuredIn(tally, measure);
  const wins = tally.winners.filter((winner) => winner === units[0]?.team).length;
  const damage = units.reduce((sum, unit) => sum + unit.damage.mean, 0);
  return 2 * wins >= tally.winners.length ? 1 / (1 + tally.time.mean) : -1 / (1 + damage);
}

const RUNS_A_BLOCK = 4;

function* play(arena: Arena, heat: Heat): Work<Played> {
  const tallies: Tally[] = [];
  const blocks = blocksOf(Math.ceil(heat.runs / RUNS_A_BLOCK));
  arena.play(heat.from);
  const isCertain = !arena.chance.hasDrawn;
  for (const { firstRun, runs } of isCertain ? blocks.slice(0, 1) : blocks) {
    const [from, to] = [RUNS_A_BLOCK * firstRun, isCertain ? 1 : Math.min(heat.runs, RUNS_A_BLOCK * (firstRun + runs))];
    tallies.push(yield* tallyRuns(arena, heat.from + from, heat.from + to));
  }
  const [first, ...later] = tallies as [Tally, ...Tally[]];
  const tally = joinTallies(first, later);
  return {
    ...figureIn(tally, heat),
    blocks: tallies.map((each) => figureIn(each, heat).value),
    margin: marginIn(tally, heat),
    trace: tracesOf(tally)
      .map((sum) => sum.toPrecision(12))
      .join(),
    stepsAFight: tally.steps / tally.times.length,
    isCertain,
  };
}

export const HEATS: TaskKind<Heat & { readonly items: readonly Setup[] }, readonly Played[]> = {
  name: "heats",
  *run({ items, ...heat }) {
    const [trimmer, results] = [new Trimmer(heat.model), [] as Played[]];
    for (const { teams, unit } of items) {
      const work = play(new Arena(trimmer.match(teams, unit)), heat);
      let step = work.next();
      for (; !step.done; step = work.next()) yield results.length / items.length;
      yield results.push(step.value) / items.length;
    }
    return results;
  },
};
