import type { Tuning } from "../../../runtime/tuning/declaration";
import { shareFigure, teamFigure, timeFigure, tracesOf } from "../engine/figures";
import type { Match } from "../engine/model";
import type { Tally } from "../engine/tally";
import { readTerms } from "../engine/terms";
import { FIGHT_TASKS } from "../simulate";
import { Trimmer } from "../trim";
import { FIGHT_TUNING, measured } from "../tuning";
import { fixtureOf, type Campaign, type Stage } from "./model";
import { partiesIn } from "./play";
import { badInput } from "./problems";
import { STAGE_TEXTS as TEXTS } from "./texts";

function matchAt(campaign: Campaign, index: number): Match {
  const [party, ...others] = partiesIn(campaign);
  if (!party || others.length > 0) throw badInput("oneParty", { count: campaign.parties.length });
  return new Trimmer(campaign.fight).match(fixtureOf(campaign.stages[index] as Stage, party));
}

const { isEndless, isTooCostly, inherits, settingsOf } = FIGHT_TUNING;

/** Each stage is a subject. */
export const STAGES_TUNING: Tuning<Campaign, Match, Tally> = {
  sampler: FIGHT_TASKS.runs,
  sampling: ({ fight }) => readTerms(fight).sampling,
  traces: tracesOf,
  subjects: ({ stages }) =>
    stages.map(({ id }, index) => ({ id, index, input: (campaign) => matchAt(campaign, index) })),
  stats: {
    win_rate: {
      label: { en: "Win rate", zh: "胜率" },
      unit: "share",
      read: (tally) => measured(shareFigure(tally, 0)),
    },
    time: { label: { en: "Fight length", zh: "战斗时长" }, read: (tally) => measured(timeFigure(tally)) },
    hp_left: {
      label: { en: "HP left", zh: "剩余生命" },
      unit: "share",
      read: (tally) => measured(teamFigure(tally, 0, "hpLeft")),
    },
  },
  settingsIn: ({ fight }) => FIGHT_TUNING.settingsIn?.(fight) ?? [],
  keepTo: (at, campaign) =>
    at.table === "stages"
      ? campaign
      : { ...campaign, fight: FIGHT_TUNING.keepTo?.(at, campaign.fight) ?? campaign.fight },
  ...{ isEndless, isTooCostly, inherits, settingsOf },
  needsControls: true,
  subjectLabel: TEXTS.stage,
};
