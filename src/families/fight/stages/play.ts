// Plays each party through each stage, and finds the walls.
import { excerpt } from "../../../core/messages/phrase";
import { attempt, isFailure, Problem, type Failure } from "../../../core/messages/problem";
import type { Simulation } from "../../../runtime/family/family";
import { inParts } from "../../../runtime/family/sample";
import { mapPaced } from "../../../runtime/workers/map-paced";
import type { Running } from "../../../runtime/workers/pool";
import { teamFigure } from "../engine/figures";
import type { Team } from "../engine/model";
import { teamResult, type TeamResult } from "../engine/report";
import { runMatch } from "../simulate";
import { Trimmer } from "../trim";
import { fixtureOf, type Campaign, type Stage } from "./model";
import { badInput, phrase } from "./problems";

export interface StageResult extends TeamResult {
  readonly stage: Stage["id"];
  readonly hp_left: number;
  readonly hp_left_err: number;
  /** The mean of the last wave that was reached. */
  readonly wave: number;
  readonly runs: number;
}

export interface DifficultyCurve {
  readonly party: string;
  readonly stages: readonly StageResult[];
}

interface Wall {
  readonly index: number;
  readonly stage: StageResult;
  readonly before: StageResult;
}

export const WALL_DROP = 0.25;
const STAGES_IN_FLIGHT = 8;

/** The stages at which the win rate falls by `WALL_DROP` from the one before, and by more than luck can explain. */
export function wallsOf({ stages }: DifficultyCurve): Wall[] {
  return stages.flatMap((stage, index) => {
    const before = stages[index - 1] ?? stage;
    const drop = before.win_rate - stage.win_rate;
    return drop >= WALL_DROP && drop > Math.hypot(before.win_err, stage.win_err) ? { index, stage, before } : [];
  });
}

function inStage({ id }: Stage, { kind, phrase: what }: Failure): Problem {
  return new Problem({ kind, phrase: phrase("inStage", { stage: excerpt(String(id)), what }) });
}

/** Throws what keeps a stage from starting. */
export function checkStage(trimmer: Trimmer, stage: Stage, party: Team): void {
  const fault = attempt(() => trimmer.arena(fixtureOf(stage, party)));
  if (isFailure(fault)) throw inStage(stage, fault);
}

async function playStage(trimmer: Trimmer, stage: Stage, party: Team, running: Running): Promise<StageResult> {
  const tally = await runMatch(trimmer.match(fixtureOf(stage, party)), running).catch((thrown: unknown) => {
    if (!(thrown instanceof Problem)) throw thrown;
    checkStage(trimmer, stage, party);
    throw inStage(stage, thrown);
  });
  const [hpLeft, wave] = [teamFigure(tally, 0, "hpLeft"), teamFigure(tally, 1, "wave")];
  const figures = { hp_left: hpLeft.value, hp_left_err: hpLeft.error, wave: wave.value };
  return { stage: stage.id, ...teamResult(tally, 0), ...figures, runs: tally.times.length };
}

export function partiesIn({ parties }: Campaign): readonly Team[] {
  if (parties.length === 0) throw badInput("noParty");
  return parties;
}

export const CURVES: Simulation<Campaign, readonly DifficultyCurve[]> = {
  async run(campaign, running) {
    const [parties, { stages }] = [partiesIn(campaign), campaign];
    const fights = parties.flatMap((party) => stages.map((stage) => ({ party, stage })));
    const [part, trimmer] = [inParts(running, fights.length), new Trimmer(campaign.fight)];
    const play = ({ party, stage }: (typeof fights)[number], index: number): Promise<StageResult> =>
      playStage(trimmer, stage, party, part(index));
    const results = await mapPaced(fights, play, running.signal, STAGES_IN_FLIGHT);
    return parties.map(({ name }, index) => ({
      party: name,
      stages: results.slice(index * stages.length, (index + 1) * stages.length),
    }));
  },
  runsOf: (curves) => curves.flatMap(({ stages }) => stages).reduce((most, { runs }) => Math.max(most, runs), 0),
  doubtsOf(curves) {
    const drawn = curves.flatMap(({ stages }) => stages.filter(({ draw_rate }) => draw_rate >= WALL_DROP));
    const stages = [...new Set(drawn.map(({ stage }) => excerpt(String(stage))))];
    return stages[0] === undefined ? [] : [phrase("stagesRanOut", { count: stages.length, stage: stages[0] })];
  },
};
