import type { ReactElement } from "react";
import type { Panel, ResultsProps } from "../../../pane/family/panel";
import type { FightModel } from "../engine/model";
import type { Balanced } from "../roster/balance/balance";
import type { Best } from "../roster/best/best";
import { BalanceResults } from "../roster/panel/balance";
import { BestResults } from "../roster/panel/best";
import { PowerResults } from "../roster/panel/power";
import { RankResults } from "../roster/panel/rank";
import type { Power } from "../roster/power/power";
import type { Ranked } from "../roster/rank";
import type { Matchups, Played } from "../views";
import { HeatMap } from "./heat-map";
import { OneFight } from "./one-fight";
import { SkillShares } from "./skill-shares";
import { Standings, TimeToKill } from "./standings";
import { Teams, whatIsMissing } from "./teams-section";

type Result = Played | Matchups | Ranked | Balanced | Best | Power;

function Results({ result, bound, readAgain }: ResultsProps<FightModel, Result>): ReactElement {
  if ("standings" in result) return <RankResults ranked={result} />;
  if ("adjustments" in result) return <BalanceResults balanced={result} {...{ bound, readAgain }} />;
  if ("placings" in result) return <BestResults best={result} />;
  if ("fitted" in result) return <PowerResults power={result} />;
  if ("cells" in result) return <HeatMap matrix={result} />;
  return (
    <>
      <Standings {...result} />
      <TimeToKill {...result} />
      <SkillShares {...result} />
      <OneFight {...result} />
    </>
  );
}

export default {
  Controls: Teams,
  obstacle: whatIsMissing,
  Results,
  shows: ["units", "matrix", "rank", "balance", "best", "power"],
} satisfies Panel<FightModel, Result>;
