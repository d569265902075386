import type { ReactElement } from "react";
import type { Panel, ResultsProps } from "../../../pane/family/panel";
import type { FightModel } from "../engine/model";
import type { Matchups, Played } from "../views";
import { HeatMap } from "./heat-map";
import { OneFight } from "./one-fight";
import { SkillShares } from "./skill-shares";
import { Standings, TimeToKill } from "./standings";
import { Teams, whatIsMissing } from "./teams-section";

function Results({ result }: ResultsProps<FightModel, Played | Matchups>): ReactElement {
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
  shows: ["units", "matrix"],
} satisfies Panel<FightModel, Played | Matchups>;
