import { headed, numberField, SHORTEST_TIME, textField } from "../../../core/fields/field";
import { Vocabulary } from "../../../core/fields/vocabulary";
import { COPIES, FIGHT_SETTINGS, TABLE_VOCABULARIES, TEAM } from "../engine/fields";

const LABEL = { group: "fight", isLabel: true } as const;

export const STAGE = textField(
  "stage",
  { en: "Stage", zh: "关卡" },
  {
    ...LABEL,
    aliases: ["关卡", "stage id", "关卡ID", "关卡编号"],
    ...headed("StageName ステージ 스테이지", "mission floor 副本 层"),
  },
);
export const WAVE = numberField(
  "wave",
  { en: "Wave", zh: "波次" },
  {
    group: "fight",
    aliases: ["波次", "wave id"],
    quantity: "count",
    ...headed("WaveIndex 波 波数 ウェーブ 웨이브", "round phase 阶段"),
  },
);
export const ENEMY = textField(
  "unit",
  { en: "Unit", zh: "单位" },
  {
    ...LABEL,
    aliases: ["单位", "unit id", "enemy", "enemy id", "monster", "monster id", "怪物", "怪物ID", "敌人"],
    ...headed("敵 몬스터"),
  },
);
export const TIME_LIMIT = numberField(
  "time_limit",
  { en: "Time limit", zh: "时限" },
  {
    group: "fight",
    aliases: ["时限"],
    quantity: "seconds",
    min: SHORTEST_TIME,
    zero: "unset",
    ...headed("TurnLimit RoundLimit FightLength 时间限制 回合上限 限时"),
  },
);
export const PARTY = textField(
  "party",
  { en: "Party", zh: "出战队伍" },
  { group: "run", aliases: ["出战队伍"], holds: "list" },
);

/** What a row of Stages may replace in its unit. */
export const REPLACED = TABLE_VOCABULARIES.units.fields.filter((field) => field !== TEAM && field !== COPIES);

export const STAGE_COLUMNS = new Vocabulary(
  [...REPLACED, STAGE, WAVE, ENEMY, COPIES, TIME_LIMIT],
  FIGHT_SETTINGS.presets,
);
export const STAGE_SETTINGS = FIGHT_SETTINGS.with([PARTY]);
