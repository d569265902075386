import type { Matrix } from "../engine/matrix";
import type { FightModel, Team } from "../engine/model";
import { teamResult, type TeamResult } from "../engine/report";
import { teamsInSetting, unitsAlone } from "../engine/terms";
import { badInput } from "../engine/problems";
import { mapPaced } from "../../../runtime/workers/map-paced";
import { runMatch, type FightOptions } from "./run";

export const MOST_CONTESTANTS = 40;
const PAIRS_IN_FLIGHT = 8;

/** The teams that the setting `teams` lists, or else every unit on its own. */
export function contestantsOf(model: FightModel): Team[] {
  return teamsInSetting(model) ?? unitsAlone(model);
}

/** Each pair meets once, so the two rates of a pair and its draws sum to 1. Each also meets itself. */
export async function runMatrix(model: FightModel, teams: readonly Team[], options: FightOptions): Promise<Matrix> {
  if (teams.length > MOST_CONTESTANTS) {
    throw badInput("tooManyContestants", { count: teams.length, limit: MOST_CONTESTANTS });
  }
  const pairs = teams.flatMap((one, a) => teams.slice(a).map((other, gap) => ({ a, b: a + gap, teams: [one, other] })));
  const cells = teams.map((): TeamResult[] => []);
  const shares = pairs.map(() => 0);
  let done = 0;
  const meet = async ({ a, b, teams: pair }: (typeof pairs)[number], index: number): Promise<void> => {
    const onProgress = (share: number): void => {
      done += share - (shares[index] ?? 0);
      shares[index] = share;
      options.onProgress?.(done / pairs.length);
    };
    const tally = await runMatch({ model, teams: pair }, { ...options, onProgress });
    (cells[b] ?? [])[a] = teamResult(tally, 1);
    (cells[a] ?? [])[b] = teamResult(tally, 0);
  };
  await mapPaced(pairs, meet, options.signal, PAIRS_IN_FLIGHT);
  return { names: teams.map(({ name }) => name), cells };
}
