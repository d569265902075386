import { COMBAT_HEADERS } from "./combat-headers";
import { ABOVE_ZERO, choiceField, numberField, SHORTEST_TIME, textField, type Group, type NumberField } from "./field";

type NumberOptions = Parameters<typeof numberField>[2];

function inGroup(group: Group, shared: NumberOptions = {}) {
  return (name: string, en: string, zh: string, aliases: string[], options: NumberOptions = {}): NumberField =>
    numberField(name, { en, zh }, { group, aliases, ...COMBAT_HEADERS[name], ...shared, ...options });
}

const SIGNED = { min: -Infinity, default: 0 };
const CHANCE = { quantity: "chance", default: 0 } as const;
const MULTIPLIER = { quantity: "multiplier" } as const;
const BONUS = { ...MULTIPLIER, min: -1, default: 0 };
const UNSET = { zero: "unset" } as const;
const COUNT = { ...UNSET, quantity: "count", min: 1, max: 1_000_000 } as const;
const SECONDS = { quantity: "seconds", max: 1e9 } as const;

const hit = inGroup("hit");
export const FLAT = hit("flat", "Flat damage", "固定伤害", ["固定伤害", "伤害值", "Damage", "DamageValue"], {
  ...SIGNED,
  isAmount: true,
});
export const TRUE_DMG = hit("true_dmg", "True damage", "真实伤害", ["真实伤害", "真伤", "TrueDamage"], { default: 0 });
export const ATK = hit("atk", "Attack", "攻击力", ["攻击", "攻击力", "Attack", "PhyAttr", "HPDamage"], {
  optionalWith: [FLAT, TRUE_DMG],
  isAmount: true,
});
export const MULT = hit(
  "mult",
  "Multiplier",
  "技能倍率",
  ["伤害比例", "技能系数", "技能倍率", "倍率", "Percent", "Multiplier", "damageCoefficient", "skillRatio"],
  { ...MULTIPLIER, default: 1 },
);
export const SPREAD = hit("spread", "Damage spread", "伤害浮动", ["伤害浮动"], CHANCE);
export const HITS = hit("hits", "Hits a cast", "段数", ["作用次数", "段数", "hit_count", "burstShotCount", "pellets"], {
  ...COUNT,
  min: 0,
  max: 10_000,
  default: 1,
});
export const DMG_BONUS = hit("dmg_bonus", "Damage bonus", "伤害加成", ["伤害加成", "增伤", "DamageBonus"], BONUS);
export const LEVEL = hit("level", "Level", "等级", ["等级", "Lv"]);
export const TYPE = choiceField("type", { en: "Damage type", zh: "伤害类型" }, ["physical", "magic", "true"], {
  group: "hit",
  aliases: ["伤害类型", "DamageType"],
  synonyms: {
    物理: "physical",
    魔法: "magic",
    法术: "magic",
    magical: "magic",
    真实: "true",
    物理伤害: "physical",
    魔法伤害: "magic",
    法术伤害: "magic",
    真实伤害: "true",
    물리: "physical",
    마법: "magic",
  },
});

const roll = inGroup("rolls");
export const HIT_RATE = roll("hit_rate", "Hit chance", "命中率", ["命中", "命中率", "HitChance"], {
  ...CHANCE,
  default: 1,
  zero: "never",
  words: { never: 0, 从不: 0 },
});
export const CRIT_RATE = roll(
  "crit_rate",
  "Crit chance",
  "暴击率",
  ["暴击率", "暴击", "Crit", "Cirt", "CritChance"],
  CHANCE,
);
export const CRIT_MULT = roll(
  "crit_mult",
  "Crit multiplier",
  "暴击倍率",
  ["暴击倍率", "暴伤", "暴击伤害", "CritDamage", "CritMultiplier"],
  { ...MULTIPLIER, ...UNSET, default: 1.5 },
);
export const CRIT_FLAT = roll("crit_flat", "Flat crit damage", "暴击附加伤害", ["暴击附加伤害"], SIGNED);
export const GLANCE = roll("glance", "Glance chance", "偏斜率", ["偏斜率"], CHANCE);
export const PIERCE = roll("pierce", "Pierce chance", "破击率", ["破击率"], CHANCE);
export const GLANCE_MULT = roll("glance_mult", "Glance multiplier", "偏斜倍率", ["偏斜倍率"], {
  ...MULTIPLIER,
  default: 0,
});
export const ROLL = choiceField("roll", { en: "Roll", zh: "判定方式" }, ["waterfall", "table"], {
  group: "rolls",
  aliases: ["判定方式"],
  synonyms: { 瀑布: "waterfall", 圆桌: "table" },
});
export const ORDER = textField(
  "order",
  { en: "Roll order", zh: "判定顺序" },
  {
    holds: "list",
    group: "rolls",
    aliases: ["判定顺序"],
    fits: (text) => /miss|dodge|parry|glance|block|crit|pierce/i.test(text),
  },
);

const penetration = inGroup("penetration");
export const PEN = penetration(
  "pen",
  "Flat penetration",
  "固定穿透",
  ["固定穿透", "无视防御", "破甲", "IgnoreDef", "armorPenetration"],
  { default: 0, percentTwin: "pen_pct" },
);
export const PEN_PCT = penetration("pen_pct", "Percent penetration", "百分比穿透", ["百分比穿透"], CHANCE);
export const PEN_ORDER = choiceField(
  "pen_order",
  { en: "Penetration order", zh: "穿透顺序" },
  ["flat_first", "pct_first"],
  {
    group: "penetration",
    aliases: ["穿透顺序"],
  },
);

const target = inGroup("target");
export const HP = target("hp", "HP", "生命", ["生命", "生命值", "血量", "MaxHP", "Health"], {
  ...UNSET,
  min: ABOVE_ZERO,
  isAmount: true,
});
export const DEF = target(
  "def",
  "Defence",
  "防御",
  ["防御", "防御力", "护甲", "Defense", "Defence", "Armor", "Armour"],
  { ...SIGNED, isAmount: true },
);
export const RES = target("res", "Magic resistance", "魔抗", ["魔抗", "法抗", "MagicResist"], SIGNED);
export const DODGE = target("dodge", "Dodge chance", "闪避率", ["闪避", "闪避率", "AvoidRate", "DodgeRate"], CHANCE);
export const PARRY = target("parry", "Parry chance", "招架率", ["招架", "招架率"], CHANCE);
export const BLOCK = target("block", "Block chance", "格挡率", ["格挡", "格挡率"], CHANCE);
export const BLOCK_MULT = target("block_mult", "Block multiplier", "格挡倍率", ["格挡倍率"], {
  ...MULTIPLIER,
  default: 0,
});
export const REDUCTION = target("reduction", "Damage reduction", "减伤", ["减伤", "免伤", "伤害减免"], CHANCE);
export const DMG_TAKEN = target("dmg_taken", "Vulnerability", "易伤", ["易伤"], BONUS);

const rule = inGroup("rule");
export const FORMULA = textField(
  "formula",
  { en: "Damage rule", zh: "伤害公式" },
  { group: "rule", aliases: ["伤害公式"], isFormula: true, default: "ratio" },
);
export const K = rule("k", "Constant k", "常数 k", [], { ...UNSET, default: 1000 });
export const DEF_MULT = rule("def_mult", "Defence factor", "防御系数", ["防御系数"], { ...MULTIPLIER, default: 1 });
export const MIN_DMG = rule("min_dmg", "Least share of raw", "保底伤害比例", ["保底伤害比例"], CHANCE);
export const MIN_FLAT = rule("min_flat", "Least damage", "保底伤害", ["保底伤害"], { default: 0 });
export const MAX_REDUCTION = rule("max_reduction", "Cap on reduction", "减伤上限", ["减伤上限"], {
  ...CHANCE,
  ...UNSET,
  default: 1,
});
export const ROUND = choiceField("round", { en: "Rounding", zh: "取整方式" }, ["none", "floor", "round", "ceil"], {
  group: "rule",
  aliases: ["取整方式"],
  synonyms: { 向下取整: "floor", 四舍五入: "round", 向上取整: "ceil", ceiling: "ceil" },
});

const time = inGroup("time", SECONDS);
export const INTERVAL = time(
  "interval",
  "Attack interval",
  "攻击间隔",
  ["攻击间隔", "AttackInterval", "攻速", "攻击速度", "AttackSpeed", "RPM"],
  UNSET,
);
export const COOLDOWN = time(
  "cooldown",
  "Cooldown",
  "冷却时间",
  ["冷却时间", "冷却", "CD", "coolTime", "CoolDownTime"],
  { default: 0 },
);
export const CAST = time("cast", "Cast time", "施法时间", ["施法时间", "吟唱时间", "CastTime"], { default: 0 });
export const MAGAZINE = time("magazine", "Magazine", "弹匣容量", ["弹匣容量", "弹夹容量", "MagazineSize"], COUNT);
export const RELOAD = time("reload", "Reload time", "换弹时间", ["换弹时间", "ReloadTime"], { default: 0 });

const dot = inGroup("dot");
export const DOT_MULT = dot("dot_mult", "DoT multiplier a tick", "持续伤害倍率", ["持续伤害倍率"], {
  ...MULTIPLIER,
  default: 0,
});
export const DOT_CHANCE = dot("dot_chance", "DoT chance", "持续伤害几率", ["持续伤害几率"], {
  ...CHANCE,
  default: 1,
  zero: "never",
  words: HIT_RATE.words,
});
export const DOT_DURATION = dot("dot_duration", "DoT duration", "持续伤害时长", ["持续伤害时长"], SECONDS);
export const DOT_INTERVAL = dot("dot_interval", "DoT interval", "持续伤害间隔", ["持续伤害间隔"], {
  ...SECONDS,
  ...UNSET,
  min: SHORTEST_TIME,
  default: 1,
});
export const DOT_REAPPLY = choiceField(
  "dot_reapply",
  { en: "DoT reapplied", zh: "持续伤害叠加方式" },
  ["refresh", "extend", "pandemic", "stack", "independent", "ignore"],
  {
    group: "dot",
    aliases: ["持续伤害叠加方式"],
    synonyms: { 刷新: "refresh", 延长: "extend", 叠层: "stack", 独立: "independent", 忽略: "ignore" },
  },
);
export const DOT_STACKS = dot("dot_stacks", "Most DoT stacks", "持续伤害层数上限", ["持续伤害层数上限"], COUNT);
