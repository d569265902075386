// Plays many pairs of teams a few times each, and counts only who won.
import { SEED } from "../../../core/fields/run";
import type { Running } from "../../../runtime/workers/pool";
import type { TaskKind } from "../../../runtime/workers/protocol";
import type { FightModel, Team } from "../engine/model";
import { DRAW, type Arena } from "../engine/play/arena";
import { readTerms } from "../engine/terms";
import { Trimmer } from "../trim";
import { inTasks, stepsATask, STEPS_TO_SET_UP } from "./effort";

/** As the first team sees it. */
export interface PairRecord {
  readonly runs: number;
  readonly wins: number;
  readonly draws: number;
  readonly steps: number;
  /** Nothing was left to chance, so one run stands for all. */
  readonly isCertain: boolean;
}

export type TeamPair = readonly [Team, Team];

interface PairRuns {
  readonly teams: TeamPair;
  readonly from: number;
  readonly to: number;
}

export interface Duels {
  readonly model: FightModel;
  readonly items: readonly PairRuns[];
}

const STEPS_BETWEEN_PAUSES = 30_000;
const NO_LISTENER = {};

/** Plays on until a pause is due. */
function playOn(arena: Arena, { from, to }: PairRuns, sofar: PairRecord): PairRecord {
  let { runs, wins, draws, steps } = sofar;
  let isCertain = false;
  for (const pauseAt = steps + STEPS_BETWEEN_PAUSES; from + runs < to && steps < pauseAt && !isCertain; runs++) {
    arena.play(from + runs, NO_LISTENER);
    wins += Number(arena.winner === 0);
    draws += Number(arena.winner === DRAW);
    steps += arena.state.steps + 1;
    isCertain = !arena.chance.hasDrawn;
  }
  return { runs, wins, draws, steps, isCertain };
}

const UNPLAYED: PairRecord = { runs: 0, wins: 0, draws: 0, steps: 0, isCertain: false };

export const DUELS: TaskKind<Duels, readonly PairRecord[]> = {
  name: "duels",
  *run({ model, items }) {
    const [trimmer, { seed }, outcomes] = [new Trimmer(model), readTerms(model).sampling, [] as PairRecord[]];
    for (const stretch of items) {
      // A unit's luck goes by its name. Were it the same in all its pairs, their errors would not average out.
      const luck = { name: SEED.name, value: JSON.stringify([seed, ...stretch.teams.map(({ name }) => name)]) };
      const arena = trimmer.arena({ teams: stretch.teams, settings: [luck] });
      let outcome = UNPLAYED;
      while (stretch.from + outcome.runs < stretch.to && !outcome.isCertain) {
        outcome = playOn(arena, stretch, outcome);
        yield (outcomes.length + outcome.runs / (stretch.to - stretch.from)) / items.length;
      }
      outcomes.push(outcome);
    }
    return outcomes;
  },
};

function merged(a: PairRecord, b: PairRecord): PairRecord {
  if (b.isCertain) return b;
  return { ...a, runs: a.runs + b.runs, wins: a.wins + b.wins, draws: a.draws + b.draws, steps: a.steps + b.steps };
}

/** The counts are whole numbers, so how the runs are split changes no digit. */
export async function playDuels(
  model: FightModel,
  pairs: readonly TeamPair[],
  runs: number,
  stepsAFight: number,
  running: Running,
): Promise<PairRecord[]> {
  const parts = Math.ceil(Math.min(runs, (runs * stepsAFight) / (4 * stepsATask(pairs.length * runs * stepsAFight))));
  const startOf = (part: number): number => Math.floor((part * runs) / parts);
  const stretches = pairs.flatMap((teams) =>
    Array.from({ length: parts }, (_, part) => ({ teams, from: startOf(part), to: startOf(part + 1) })),
  );
  const played = await inTasks(DUELS, { model }, stretches, STEPS_TO_SET_UP + (runs / parts) * stepsAFight, running);
  return pairs.map((_, index) => played.slice(index * parts, (index + 1) * parts).reduce(merged));
}
