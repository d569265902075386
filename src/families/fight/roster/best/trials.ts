// Plays candidates on one luck, in blocks of runs, so that two can be compared block by block.
import { attempt, isFailure } from "../../../../core/messages/problem";
import { compareText, nameKey } from "../../../../core/names";
import { blocksOf } from "../../../../core/stats/paired";
import type { Work } from "../../../../core/work";
import type { TaskKind } from "../../../../runtime/workers/protocol";
import { figureOf, SHARE_STATS, timeStatNamed, tracesOf, type Figure } from "../../engine/figures";
import type { FightModel, Match } from "../../engine/model";
import type { Arena } from "../../engine/play/arena";
import { entrantsOf, tablesOf } from "../../engine/rules/links";
import { joinTallies, tallyRuns, type Tally, type UnitTally } from "../../engine/tally";
import { Trimmer, type Fixture } from "../../trim";

/** What is measured: a stat of one unit, or else of the first team. */
export interface Objective {
  readonly stat: string;
  readonly unit: string | undefined;
  /** A quick defeat is not the quickest fight, so a choice that wins under half its fights has no figure. */
  readonly mustWin: boolean;
}

export interface HeatResult {
  /** NaN where there is no such figure, as for the time to a win that never comes. */
  readonly value: number;
  readonly error: number;
  readonly blocks: readonly number[];
  /** Tells equal values apart: a quicker win, or else more damage in defeat, is higher. Defeat is below 0. */
  readonly margin: number;
  /** Two candidates with the same played the same fights. */
  readonly trace: string;
  readonly stepsAFight: number;
  readonly isCertain: boolean;
}

export interface Heat extends Objective {
  readonly model: FightModel;
  readonly from: number;
  readonly runs: number;
}

/** Picks the rows of results that are measured: those who start the fight, and then what they summon. */
type RowPicker = (tally: Tally) => Tally["units"];

function pickerFor({ model }: Match, { unit }: Objective): RowPicker {
  if (unit === undefined) return ({ units }) => units.filter(({ team }) => team === 0).sort(startersFirst);
  const alone = entrantsOf(model, tablesOf(model), [{ name: unit, units: [unit] }]);
  const summons = new Set(alone.map(({ row }) => row.id));
  return ({ units }) => {
    const [own] = units.filter(({ id }) => nameKey(id) === nameKey(unit)).sort((a, b) => a.team - b.team);
    const isIts = ({ id, team, startsOutside }: UnitTally): boolean =>
      startsOutside && team === own?.team && summons.has(id);
    return units.filter((each) => each === own || isIts(each)).sort(startersFirst);
  };
}

const startersFirst = (a: UnitTally, b: UnitTally): number => Number(a.startsOutside) - Number(b.startsOutside);

/** What summons do is their summoner's work. What befalls them is not. */
const WITH_SUMMONS = ["dps", "damage", "healing", "overkill"];

/** Two teams may summon the same unit, and a figure is looked up by id. The survey goes by place, so the others stay. */
function onlyFor(unit: UnitTally, tally: Tally): Tally {
  return { ...tally, units: tally.units.map((each) => (each === unit ? each : { ...each, id: "" })) };
}

/** Amounts are added up over the units. Their errors are summed, which holds however they vary together. */
function figureIn(tally: Tally, stat: string, pick: RowPicker): Pick<Figure, "value" | "error"> {
  const isShared = (SHARE_STATS.includes(stat) && stat !== "survival") || timeStatNamed(stat);
  const units = pick(tally)
    .filter(({ startsOutside }, place) => place === 0 || !startsOutside || WITH_SUMMONS.includes(stat))
    .slice(0, isShared ? 1 : undefined);
  const figures = attempt(() => units.map((unit) => figureOf(onlyFor(unit, tally), unit.id, stat)));
  if (isFailure(figures)) return { value: NaN, error: NaN };
  const total = (part: "value" | "error"): number =>
    figures.reduce((sum, figure) => sum + figure[part], 0) / (stat === "survival" ? units.length : 1);
  return { value: total("value"), error: total("error") };
}

function marginIn(tally: Tally, pick: RowPicker): number {
  const units = pick(tally);
  const wins = tally.winners.filter((winner) => winner === units[0]?.team).length;
  const damage = units.reduce((sum, unit) => sum + unit.damage.mean, 0);
  return 2 * wins >= tally.winners.length ? 1 / (1 + tally.time.mean) : -1 / (1 + damage);
}

/** Twice the hits for half the damage come to the same sums, but are another way to play. */
function castsIn({ units }: Tally): number[] {
  const byId = (a: { id: string }, b: { id: string }): number => compareText(a.id, b.id);
  return units
    .toSorted(byId)
    .flatMap(({ accounts }) => accounts.toSorted(byId))
    .flatMap(({ kind, casts }) => (kind === "skill" && casts > 0 ? casts : []));
}

const RUNS_A_BLOCK = 4;

function* play(arena: Arena, heat: Heat, pick: RowPicker): Work<HeatResult> {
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
  const margin = marginIn(tally, pick);
  return {
    ...(heat.mustWin && margin < 0 ? { value: NaN, error: NaN } : figureIn(tally, heat.stat, pick)),
    blocks: tallies.map((each) => figureIn(each, heat.stat, pick).value),
    margin,
    trace: [...tracesOf(tally), ...castsIn(tally)].map((sum) => sum.toPrecision(12)).join(),
    stepsAFight: tally.steps / tally.times.length,
    isCertain,
  };
}

export const HEATS: TaskKind<Heat & { readonly items: readonly Fixture[] }, readonly HeatResult[]> = {
  name: "heats",
  *run({ items, ...heat }) {
    const [trimmer, results] = [new Trimmer(heat.model), [] as HeatResult[]];
    for (const fixture of items) {
      const work = play(trimmer.arena(fixture), heat, pickerFor(trimmer.match(fixture), heat));
      let step = work.next();
      for (; !step.done; step = work.next()) yield results.length / items.length;
      yield results.push(step.value) / items.length;
    }
    return results;
  },
};
