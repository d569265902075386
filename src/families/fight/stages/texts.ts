import type { Catalog } from "../../../core/messages/catalog";
import { COMMON_TEXTS } from "../../../pane/texts/common";

export const STAGE_TEXTS = {
  ...COMMON_TEXTS,
  tab: { en: "Stages", zh: "关卡" },
  welcome: { en: "Which stage stops this party?", zh: "这支队伍会卡在哪一关？" },
  welcomeHelp: {
    en: "This needs a Stages table, with headers such as stage, wave, unit and count, beside a fight's Units and Skills. If yours is not found, choose its sheet below.",
    zh: "除了战斗的单位表和技能表，还需要一张关卡表，表头如关卡、波次、单位、数量。如果没有自动找到，请在下方选择它所在的工作表。",
  },
  partyNumber: { en: "Party {number}", zh: "队伍 {number}" },
  addParty: { en: "Add a party", zh: "添加队伍" },
  dropParty: { en: "Remove the last party", zh: "移除最后一支队伍" },
  pickParty: { en: "Put at least one unit in each party.", zh: "每支队伍至少需要一个单位。" },
  partyHint: {
    en: 'Ids of units, with commas between them. Between parties, write "vs".',
    zh: "填写单位表中的编号，用逗号分隔。多支队伍之间用“对”分隔。",
  },
  curve: { en: "Win rate by stage", zh: "各关胜率" },
  curveChart: {
    en: "Each party's win rate in each stage, with the walls marked.",
    zh: "各队伍在每个关卡的胜率，并标出了卡点。",
  },
  times: { en: "Time by stage", zh: "各关时长" },
  timesChart: { en: "The mean length of each party's fights in each stage.", zh: "各队伍在每个关卡的平均战斗时长。" },
  stage: { en: "Stage", zh: "关卡" },
  stageNamed: { en: "Stage {stage}", zh: "关卡 {stage}" },
  stageReading: { en: "{party}: {rate}, with {hp} of its HP left", zh: "{party}：{rate}，剩余生命 {hp}" },
  walls: { en: "Walls", zh: "卡点" },
  wall: {
    en: "{party} falls from {before} to {rate} at stage {stage}.",
    zh: "{party} 在关卡 {stage} 的胜率从 {before} 跌到 {rate}。",
  },
  noWall: {
    en: "No win rate falls by {drop} or more from one stage to the next.",
    zh: "没有哪一关的胜率比前一关下跌 {drop} 以上。",
  },
  stops: {
    en: "{party} first wins under half its fights at stage {stage}.",
    zh: "{party} 的胜率在关卡 {stage} 首次低于一半。",
  },
  clears: { en: "{party} wins at least half its fights in every stage.", zh: "{party} 在每个关卡的胜率都不低于一半。" },
} as const satisfies Catalog;
