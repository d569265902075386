import { skillResults, unitResults, type SkillResult, type UnitResult } from "../../families/fight/engine/report";
import { readTeams, whichRun } from "../../families/fight/engine/terms";
import { WorkerPool } from "../../runtime/workers/pool";
import { languageOfLocale } from "../../core/messages/catalog";
import { word } from "../../core/messages/phrase";
import { modelOfSetup, type FightRecord, type FightSetup } from "../../families/fight/tables/records";
import type { CustomEffect, EffectAction, EffectKind } from "../../families/fight/engine/rules/records";
import { worded } from "./internal/wording";
import type { Language, Signal } from "./types";
import { logRow, type LogRow } from "../../families/fight/views";
import { runLog, runMatch, fightTasks } from "../../families/fight/simulate";

export type { CustomEffect, EffectAction, EffectKind, FightRecord, FightSetup, LogRow, SkillResult, UnitResult };

export interface SimulateFightOptions {
  /** Kinds of effect of the program's own, by the name that the `kind` column gives. */
  readonly effectKinds?: Readonly<Record<string, EffectKind>>;
  /** Of errors and notes. */
  readonly language?: Language;
  readonly signal?: Signal;
}

export interface FightResult {
  /** What FIGHT spills. */
  readonly units: readonly UnitResult[];
  /** What FIGHT.SKILLS spills. */
  readonly skills: readonly SkillResult[];
  /** What FIGHT.LOG spills. Runs are numbered from 1. */
  log(run?: number | "best" | "median" | "worst"): Promise<LogRow[]>;
}

/** Simulates a fight, with the digits that FIGHT gives. Unlike FIGHT, it takes kinds of effect of the program's own. */
export function simulateFight(setup: FightSetup, options: SimulateFightOptions = {}): Promise<FightResult> {
  const { effectKinds, signal } = options;
  const language = languageOfLocale(options.language);
  // A pool remembers results by their input, which says nothing of the effect kinds.
  const running = { pool: new WorkerPool(), tasks: fightTasks(effectKinds), signal };
  const inWords = <Result>(work: () => Promise<Result>): Promise<Result> =>
    work().catch((thrown: unknown) => {
      signal?.throwIfAborted();
      throw worded(thrown, language);
    });
  return inWords(async () => {
    const model = modelOfSetup(setup);
    const match = { model, teams: readTeams(model) };
    const tally = await runMatch(match, running);
    return {
      units: unitResults(match, tally),
      skills: skillResults(match, tally).map(({ note, ...skill }) => ({
        ...skill,
        note: note && word(note, language),
      })),
      log: (run = 1) => inWords(async () => (await runLog(match, whichRun(String(run), "run"), running)).map(logRow)),
    };
  });
}
