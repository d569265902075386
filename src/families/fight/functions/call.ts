import { FIGHT } from "../engine/fields";
import type { FightModel, Match } from "../engine/model";
import { readTeams } from "../engine/terms";
import { readFight } from "../tables/model";
import type { RangeParameter, TableCall } from "../../../runtime/functions/declaration";

const PARAMETERS: readonly RangeParameter[] = [
  {
    name: "units",
    help: {
      en: "The Units table with its header: id, team, hp, atk, skills and so on.",
      zh: "含表头的单位表：编号、队伍、生命、攻击、技能等。",
    },
  },
  {
    name: "skills",
    help: {
      en: "The Skills table with its header: id, mult, cooldown, target, effects and so on.",
      zh: "含表头的技能表：编号、倍率、冷却、目标、效果等。",
    },
  },
  {
    name: "effects",
    optional: true,
    hasIds: true,
    help: {
      en: "The Effects table with its header, if skills or passives name effects: id, kind, amount and so on.",
      zh: "含表头的效果表，技能或被动用到效果时才需要。",
    },
  },
  {
    name: "statuses",
    optional: true,
    hasIds: true,
    help: {
      en: "The Statuses table with its header, if effects apply buffs or debuffs: id, duration, effects and so on.",
      zh: "含表头的状态表，效果会施加增益或减益时才需要。",
    },
  },
];

export const OVER_A_FIGHT = { kind: "simulatedTable", parameters: PARAMETERS, vocabulary: FIGHT } as const;

/** The tables of the examples. */
export const DUEL =
  '{"id","hp","atk","skills";"knight",500,100,"slash";"orc",400,90,"slash"}, {"id","mult","cooldown";"slash",1,0}';

/** The tables of a call, with its settings. */
export function modelOf({ ranges, settings, values }: TableCall): FightModel {
  return readFight(ranges, settings, values.inputs.blanksArriveAsZero).model;
}

export function matchOf(call: TableCall): Match {
  const model = modelOf(call);
  return { model, teams: readTeams(model) };
}
