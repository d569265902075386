import * as combat from "../../../core/fields/combat";
import {
  choiceField,
  numberField,
  SHORTEST_TIME,
  switchField,
  textField,
  type Field,
  type NumberField,
  type TextField,
  headed,
  joined,
} from "../../../core/fields/field";
import { Vocabulary } from "../../../core/fields/vocabulary";
import { COMBAT } from "../../skill/engine/vocabulary";
import type { TableName } from "./model";

type NumberOptions = Parameters<typeof numberField>[2];

function words(name: string, en: string, zh: string, ...aliases: string[]): TextField {
  return textField(name, { en, zh }, { group: "fight", isLabel: true, aliases: [zh, ...aliases] });
}

function number(name: string, en: string, zh: string, options: NumberOptions = {}): NumberField {
  return numberField(name, { en, zh }, { group: "fight", aliases: [zh], ...options });
}

function flag(name: string, en: string, zh: string, more: Record<string, number> = {}): NumberField {
  const field = switchField(name, { en, zh }, false);
  return { ...field, group: "fight", aliases: [zh], words: { ...field.words, true: 1, false: 0, ...more } };
}

export const MOST_FIGHTERS = 1000;
const SIGNED = { min: -Infinity, default: 0 };
const SECONDS = { quantity: "seconds", max: 1e9 } as const;
const COUNT = { quantity: "count", min: 1, zero: "unset" } as const;

export const TEAM = { ...words("team", "Team", "队伍", "阵营"), ...headed("チーム 팀", "side camp") };
export const COPIES = number("count", "Count", "数量", { ...COUNT, max: MOST_FIGHTERS, default: 1 });
export const POSITION = number("position", "Position", "站位", { zero: "unset" });
export const SKILLS = {
  ...words("skills", "Skills", "技能列表", "技能"),
  ...headed("スキル 스킬", "skill SkillIds SkillList abilities"),
};
export const PASSIVES = {
  ...words("passives", "Passives", "被动"),
  ...headed("", [joined("Passive", "Skill Skills Id Ids List"), "被动技能 被动列表"]),
};
export const MANA = number("mana", "Mana", "法力", { default: 0 });
export const HASTE = number("haste", "Haste", "急速", {
  quantity: "multiplier",
  min: -0.99,
  default: 0,
  ...headed("", "AttackSpeedBonus AtkSpeedBonus 攻速加成 攻击速度加成"),
});
export const SPEED = number("speed", "Speed", "速度", {
  ...SIGNED,
  ...headed("素早さ 속도", "spd initiative 出手速度 行动速度"),
});

const RESOURCES = "Mana Mp Sp Energy Rage Stamina";
const RESOURCES_ZH = "法力 魔法 能量 怒气 MP";
export const COST = number("cost", "Cost", "消耗", {
  default: 0,
  ...headed("", [
    "耗蓝 蓝耗 消费MP",
    joined(RESOURCES, "Cost"),
    joined("Cost", RESOURCES),
    joined(RESOURCES_ZH, "消耗"),
    joined("消耗", RESOURCES_ZH),
  ]),
});
export const RESOURCE = { ...words("resource", "Resource", "资源"), isLabel: false };
export const TARGET = { ...words("target", "Target", "目标"), ...headed("", "TargetType 目标类型 作用目标 目标选择") };
export const TARGETS = number("targets", "Most targets", "目标数", {
  ...COUNT,
  max: 1e6,
  ...headed("", [
    joined("Max Num", "Target Targets"),
    joined("Target", "Count Num Max Limit"),
    joined("目标 最大目标 攻击目标 作用目标", "数 数量 个数"),
    "目标上限",
  ]),
});
export const SPLIT = flag("split", "Split", "分摊", { split: 1, full: 0, 分摊: 1, 全额: 0 });
export const WHEN = {
  ...words("when", "Condition", "条件"),
  ...headed("", "condition CastCondition UseCondition 释放条件 施放条件 使用条件 生效条件"),
  isFormula: true,
};
export const EFFECTS = words("effects", "Effects", "效果", "效果列表");
export const BY = { ...words("by", "Ranked by", "排序依据"), isFormula: true, isLabel: false };
export const CHARGES = number("charges", "Charges", "充能次数", {
  ...COUNT,
  aliases: ["充能次数", "充能"],
  ...headed("", "MaxCharge MaxCharges charge ChargeCount 充能层数 充能数 充能上限"),
  max: 1e6,
});
export const FREE = {
  ...flag("free", "Takes no turn", "不占回合"),
  ...headed("", "IsFree FreeAction OffGcd NoGcd NoTurn 不消耗回合 不占用回合 不消耗行动"),
};
export const HIT_GAP = number("hit_gap", "Time between hits", "每段间隔", {
  ...SECONDS,
  ...headed("", "HitInterval 段间隔"),
  default: 0,
});
export const PICK_WEIGHT = number("pick_weight", "Weight to be chosen", "选择权重", {
  ...headed("", "weight 权重 重み 가중치"),
  zero: "unset",
});

export const KIND = words("kind", "Kind", "种类", "效果类型");
export const AMOUNT = number("amount", "Amount", "数值", SIGNED);
/** As text, so that a slip in the column is reported instead of leaving the column unbound. */
const DAMAGE_TYPE = words("type", "Damage type", "伤害类型");
export const CHANCE = number("chance", "Chance", "几率", {
  aliases: ["几率", "概率"],
  ...headed("机率 确率 확률", [
    "probability prob odds",
    joined("Proc Trigger", "Chance Rate Prob"),
    joined("触发 生效", "率 概率 几率"),
  ]),
  quantity: "chance",
  default: 1,
  zero: "never",
  words: combat.HIT_RATE.words,
});
/** That a ready skill is chosen. A header such as `ProcChance` is more likely about what the skill does. */
export const SKILL_CHANCE = {
  ...CHANCE,
  ...headed("机率 确率 확률 CastChance UseChance 施放概率 释放概率 施放几率", "probability prob odds"),
};
export const STATUS = words("status", "Status", "状态");
export const STAT = { ...words("stat", "Stat", "属性"), isLabel: false };
export const MODE = words("mode", "Mode", "方式");
export const ON = {
  ...words("on", "Trigger", "触发时机", "触发"),
  ...headed("", ["trigger event timing", joined("Trigger", "Type Event On"), joined("触发", "类型 条件 方式 事件")]),
};
export const ICD = number("icd", "Internal cooldown", "内置冷却", {
  ...SECONDS,
  default: 0,
  ...headed("", [
    "cooldown CD 冷却 冷却时间 触发冷却",
    joined("Internal Proc Trigger", "CD Cooldown"),
    "内置CD 触发CD",
  ]),
});
export const PROCS = flag("procs", "Triggers procs", "可连锁");
export const USES = number("uses", "Most uses", "次数上限", {
  ...COUNT,
  ...headed("", "MaxUses UseLimit MaxTriggers TriggerLimit MaxProcs 触发次数 最大触发次数 触发上限 使用次数"),
  max: 1e9,
});
export const SKILL = words("skill", "Skill", "技能");
export const UNIT = words("unit", "Unit", "单位", "召唤物");

export const DURATION = number("duration", "Duration", "持续时间", {
  ...SECONDS,
  min: -1,
  zero: "unset",
  ...headed("", [
    "turns rounds lifetime 时长 回合数",
    joined("Buff Duration Last", "Time Turns Rounds"),
    joined("持续", "时长 回合 回合数"),
  ]),
  words: { permanent: -1, 永久: -1 },
});
/** An effect has one only if it summons. A header such as `Turns` there is that of the status in the same row. */
const SUMMON_DURATION = { ...DURATION, ...headed("", "lifetime 存在时间 存活时间") };
export const TICK = number("tick", "Tick", "生效间隔", {
  ...SECONDS,
  min: SHORTEST_TIME,
  zero: "unset",
  ...headed("", [
    "interval period 间隔 间隔时间 周期",
    joined("Tick", "Interval Time Period"),
    joined("触发 作用 结算", "间隔 间隔时间"),
  ]),
});
export const STACKS = number("stacks", "Most stacks", "层数上限", {
  ...COUNT,
  max: 1e6,
  ...headed("", [
    joined("Max", "Stack Stacks Layer Layers"),
    joined("Stack", "Limit Max Count"),
    joined("最大 叠加 最大叠加 叠加最大", "层数"),
    "叠加上限",
  ]),
});
export const REAPPLY = {
  ...words("reapply", "Reapplied", "叠加方式"),
  ...headed("", "StackType StackRule 叠加规则 叠加类型"),
};
export const CONTROL = { ...words("control", "Control", "控制"), ...headed("", "ControlType 控制类型 控制效果") };
export const LIVE = flag("live", "Live stats", "实时属性");
export const SNAPSHOT = words("snapshot", "Snapshot", "快照");

const OF_TEAM = /^(?:team|队伍)\.(?=.)/s;

/** A resource that a team shares is named `team.NAME`, or `队伍.NAME`. */
export function isOfTeam(resource: string): boolean {
  return OF_TEAM.test(resource);
}

export function resourceKey(key: string): string {
  return key.replace(OF_TEAM, "team.");
}

/** The names of the columns or settings that give a resource its start. */
export function startsOf(resource: string): string[] {
  return isOfTeam(resource) ? ["team.", "队伍."].map((prefix) => resource.replace(OF_TEAM, prefix)) : [resource];
}

export function capsOf(resource: string): string[] {
  return startsOf(resource).map((name) => `max_${name}`);
}

/** Under the gauge, a unit waits this long over its speed. */
export const GAUGE_LENGTH = 10_000;

export const CLOCK = choiceField("clock", { en: "Clock", zh: "计时方式" }, ["seconds", "turns", "gauge"], {
  group: "run",
  aliases: ["计时方式"],
  synonyms: {
    realtime: "seconds",
    time: "seconds",
    turn: "turns",
    即时: "seconds",
    回合: "turns",
    atb: "gauge",
    行动条: "gauge",
    速度条: "gauge",
  },
});
export const TIES = choiceField("ties", { en: "Ties", zh: "同时行动" }, ["together", "in_order"], {
  group: "run",
  aliases: ["同时行动"],
  synonyms: { "in order": "in_order", "in-order": "in_order", 一起: "together", 同时: "together", 依次: "in_order" },
});
export const LENGTH_SPREAD = numberField(
  "length_spread",
  { en: "Length varies by", zh: "时长浮动" },
  { group: "run", aliases: ["时长浮动"], quantity: "chance", default: 0 },
);
export const TEAMS = textField("teams", { en: "Teams", zh: "对阵" }, { group: "run", aliases: ["对阵"] });
export const RUN = textField("run", { en: "Run to show", zh: "要查看的场次" }, { group: "run", default: "1" });

const ROW_FIELDS = COMBAT.fields.filter(({ group }) => group !== "run");
const OWN_STATS = [MANA, HASTE, SPEED];

/** These came after the first release, so a column that a formula uses under one of their names stays the designer's own. */
export const LATER_FIELDS: Readonly<Record<TableName, readonly Field[]>> = {
  units: [],
  skills: [BY, CHARGES, FREE, SKILL_CHANCE, PICK_WEIGHT, HIT_GAP],
  effects: [BY, USES, SKILL, UNIT, SUMMON_DURATION],
  statuses: [SNAPSHOT],
};

export const TABLE_VOCABULARIES: Readonly<Record<TableName, Vocabulary>> = {
  units: new Vocabulary([...ROW_FIELDS, ...OWN_STATS, TEAM, COPIES, POSITION, SKILLS, PASSIVES], COMBAT.presets),
  skills: new Vocabulary(
    [
      ...ROW_FIELDS.filter(({ group }) => group !== "target"),
      COST,
      RESOURCE,
      TARGET,
      TARGETS,
      SPLIT,
      WHEN,
      EFFECTS,
      ...LATER_FIELDS.skills,
    ],
    COMBAT.presets,
  ),
  effects: new Vocabulary([
    KIND,
    AMOUNT,
    DAMAGE_TYPE,
    CHANCE,
    TARGET,
    TARGETS,
    STATUS,
    STAT,
    MODE,
    ON,
    WHEN,
    ICD,
    PROCS,
    ...LATER_FIELDS.effects,
  ]),
  statuses: new Vocabulary([DURATION, TICK, STACKS, REAPPLY, CONTROL, LIVE, EFFECTS, ...LATER_FIELDS.statuses]),
};

/** The settings of a fight. A stat among them stands for every unit that has none of its own. */
export const FIGHT = COMBAT.with([...OWN_STATS, COST, CLOCK, LENGTH_SPREAD, TEAMS, RUN]);

/** Formulas do not know `ties`, which a designer may have named something of their own. */
export const FIGHT_SETTINGS = FIGHT.with([TIES]);

export function isStat(field: Field): field is NumberField {
  const isOfUnits = ["hit", "rolls", "penetration", "target", "time", "dot", "fight"].includes(field.group);
  return field.kind === "number" && isOfUnits && field.name !== "pity";
}

/** Whether a percentage could only be meant as a share of it. Under some rules resistance is itself a share. */
export function isInPoints(field: Field): boolean {
  return field.kind === "number" && !["chance", "multiplier"].includes(field.quantity) && field !== combat.RES;
}

/** The fields that each unit has a number for, and that `modify` can change. The others are rules. */
export const STAT_FIELDS: readonly NumberField[] = FIGHT.fields.filter(isStat);
