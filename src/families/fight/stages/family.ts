import { mainTableOf, type TableFamily } from "../../../runtime/family/family";
import { viewFunction } from "../../../runtime/family/functions";
import { COPIES } from "../engine/fields";
import { FIGHT_FAMILY } from "../family";
import { settingsOfCall } from "../tables/model";
import { Trimmer } from "../trim";
import { stageSheets } from "./example";
import { ENEMY, PARTY, STAGE, WAVE } from "./fields";
import { STAGES_READER, type Campaign } from "./model";
import { checkStage } from "./play";
import { STAGE_TEXTS as TEXTS } from "./texts";
import { STAGES_TUNING } from "./tuning";
import { BY_STAGE, WALLS } from "./views";

const NO_ONE = { name: "party", units: [] };

const FIGHT_STAGES = viewFunction(STAGES_READER, BY_STAGE, {
  name: "FIGHT.STAGES",
  help: {
    en: 'Sends the units in the setting "party" through each stage, wave by wave: win rate, time and HP left.',
    zh: '让设置 "party" 中的单位逐波挑战每个关卡，给出胜率、时长和剩余生命。',
  },
  example: {
    formula:
      '=FIGHT.STAGES({"stage","wave","unit","count";"cave",1,"orc",1;"cave",2,"orc",2}, {"id","hp","atk","skills";"knight",1000,100,"slash";"orc",200,50,"slash"}, {"id","mult";"slash",1}, "party", "knight")',
    column: "hp_left",
    gives: 0.6,
  },
  settingsOf: settingsOfCall,
});

export const STAGES_FAMILY: TableFamily<Campaign> = {
  ...STAGES_READER,
  id: "stages",
  title: TEXTS.tab,
  help: { en: "send a party through every stage, and find the walls", zh: "让队伍挑战每个关卡，找出卡点" },
  rank: 4,
  partOf: FIGHT_FAMILY,
  group: "combat",
  kinds: [
    {
      name: { en: "stages", zh: "关卡表" },
      shape: mainTableOf(STAGES_READER)[1],
      toldBy: [[STAGE], [WAVE, ENEMY, COPIES]],
      inquiries: [
        { ask: TEXTS.welcome },
        { ask: { en: "What would get the party past a wall?", zh: "怎样才能让队伍通过卡点？" }, tune: "solve" },
      ],
    },
  ],
  topics: [
    {
      title: TEXTS.tab,
      words: { en: "difficulty curve wall wave level campaign pve", zh: "难度曲线 卡点 卡关 波次 副本" },
      functions: [FIGHT_STAGES],
      exampleNames: { slash: "劈砍", knight: "骑士", orc: "魔兽", cave: "洞穴" },
    },
  ],
  views: { stages: BY_STAGE, walls: WALLS },
  form: {
    welcome: TEXTS.welcome,
    welcomeHelp: TEXTS.welcomeHelp,
    ofControls: [PARTY],
    runBoxes: FIGHT_FAMILY.form.runBoxes,
    otherExample: { en: "level=20; map.unit=[monster#_id]", zh: "等级=20; map.unit=[怪物#]" },
  },
  check(campaign) {
    const [trimmer, [party = NO_ONE]] = [new Trimmer(campaign.fight), campaign.parties];
    for (const stage of campaign.stages) checkStage(trimmer, stage, party);
  },
  tuning: STAGES_TUNING,
  example: stageSheets,
  panel: () => import("./panel"),
};
