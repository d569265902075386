import { headed, joined, type Field } from "./field";

const DAMAGE = "Damage Dmg";
const CRIT = "Crit Cri Critical CritHit CriticalHit CriticalStrike";
const CHANCE = "Chance Prob Probability";
const SHARE = "Rate Ratio Pct Percent";
const FACTOR = "Ratio Pct Percent Mult Multi Multiplier Coef Coeff Coefficient Factor Scale Scaling";
const ARMOUR = "Armor Armour Def Defense Defence";
const PIERCING = `${joined(ARMOUR, "Pen Penetration Pierce Piercing Ignore")} ${joined("Ignore", ARMOUR)} penetration`;
const DOT = "Dot Burn Poison Bleed";

const CHANCE_ZH = "率 几率 概率 机率";
const FACTOR_ZH = "系数 比例 倍率 倍数 百分比";
const PIERCING_ZH = `${joined("无视 忽视 忽略", "防御 护甲")} ${joined("护甲 防御 物理", "穿透")} 穿透 穿甲 破甲`;
const DOT_ZH = "灼烧 燃烧 中毒 流血";

/**
 * What game tables call the combat fields, beyond their aliases: first the headers that are sure, then those that are
 * asked about. Traditional Chinese and Japanese characters are read as the simplified ones, so they are not repeated.
 */
export const COMBAT_HEADERS: Readonly<Record<string, Pick<Field, "headers" | "resembles">>> = {
  flat: headed(
    ["ダメージ 데미지 대미지 피해량 BaseDamage 基础伤害 固伤 固定伤害值", joined("Flat Fixed", DAMAGE)],
    [
      "dmg 伤害 伤害量 威力 위력 피해 DamageAmount",
      joined("Extra Bonus Add Added Additional Skill", DAMAGE),
      joined("附加 额外 追加 技能", "伤害 伤害值"),
    ],
  ),
  true_dmg: headed("TrueDmg 真实伤害值", [joined("Pure Real", DAMAGE), "纯粹伤害"]),
  atk: headed("공격력 AttackPower", [
    "AD AP att AttackDamage AttackBonus AtkBonus SpellPower 物攻 魔攻 法攻 法强 공격",
    joined("P M Phy Phys Physical Mag Magic Magical", "Atk Attack"),
    joined("物理 魔法 法术", "攻击 攻击力"),
  ]),
  mult: headed("伤害倍率 ダメージ倍率 배율 계수 DamageMultiplier", [
    "ratio coef coefficient scaling 系数 PowerCoef PowerCoefs MotionValue",
    joined(DAMAGE, "Rate"),
    joined(`${DAMAGE} Atk Attack Skill`, FACTOR),
    joined("伤害 攻击 攻击力 技能 技能伤害", FACTOR_ZH),
  ]),
  spread: headed("", [joined(DAMAGE, "Variance Variation Spread"), "伤害波动 伤害浮动范围"]),
  hits: headed(
    ["ヒット数 攻击回数 타수 타격횟수", joined("攻击 伤害 打击 连击", "段数")],
    [
      "连击数 projectiles shots MultiHit",
      joined("Hit Attack Atk Strike Damage", "Count Num Times"),
      joined("Shot Bullet Projectile Pellet Burst", "Count Num"),
      joined("Pellets Bullets Projectiles Particles", "PerShot"),
      joined("攻击 伤害 打击 连击 连射", "次数"),
      joined("弹丸 子弹 投射物", "数 数量"),
    ],
  ),
  dmg_bonus: headed("", [joined(DAMAGE, "Bonus Up Increase Boost Amp"), "伤害提升 伤害增加 伤害加深 增伤率 增伤比例"]),
  hit_rate: headed("명중률", [
    "hit accuracy acc 명중 命中值",
    joined("Hit Miss", `${CHANCE} Rate Pct Percent`),
    joined("未命中", CHANCE_ZH),
  ]),
  crit_rate: headed(
    [
      "会心率 クリティカル率 치명타확률 치명타율 크리티컬확률",
      "CritProb CriticalChance CriticalRate CriticalHitChance CriticalStrikeChance",
    ],
    [
      "cri critical 会心 致命一击 クリティカル 치명타 크리티컬",
      joined(CRIT, `${CHANCE} Rate Pct Percent`),
      joined("会心 致命一击", CHANCE_ZH),
    ],
  ),
  crit_mult: headed(
    [
      "会心ダメージ 会心倍率 クリティカル倍率 クリティカルダメージ 치명타피해 치명타배율 CriticalDamage CriticalMultiplier",
    ],
    [
      "cdmg 会心伤害 致命一击伤害",
      joined(CRIT, `${DAMAGE} Bonus Ratio Mult Multi Multiplier Factor Scale Modifier`),
      joined(joined(CRIT, DAMAGE), `Bonus Rate ${FACTOR}`),
      joined("暴击 暴击伤害 暴伤", "系数 倍率 倍数 加成"),
    ],
  ),
  pen: headed("lethality", [PIERCING, PIERCING_ZH, "物穿 贯通 관통"]),
  pen_pct: headed("", [joined(`Pen ${PIERCING}`, SHARE), joined(PIERCING_ZH, "率 比例")]),
  hp: headed("체력 생명력 最大HP 最大生命 最大生命值 生命力 HitPoints MaxHealth", "life 体力 气血"),
  def: headed("방어력 守备力", [
    "arm 物防 物理防御 物理防御力 방어",
    joined("P Phy Phys Physical", "Def Defense Defence"),
  ]),
  res: headed("魔法抗性 마법저항력", [
    "MR 魔防 法防 法术抗性",
    joined("M Mag Magic Magical", "Def Defense Defence Res Resistance"),
    joined("魔法 法术", "防御 防御力"),
  ]),
  dodge: headed("回避率 회피율 DodgeChance", [
    "evasion eva evade 回避 회피",
    joined("Dodge Evade Evasion Avoid", `${CHANCE} Rate Pct Percent`),
  ]),
  parry: headed("", joined("Parry", `${CHANCE} Rate`)),
  block: headed("", joined("Block", `${CHANCE} Rate`)),
  reduction: headed("", [joined(DAMAGE, "Reduction Reduce"), joined("减伤 免伤 伤害减免", "率 比例")]),
  interval: headed(
    "FireInterval ShotInterval 射击间隔 开火间隔 发射间隔 공격간격 공격속도",
    "AS aspd AtkSpd AtkSpeed AtkInterval AttackRate AttackTime AttackDelay AttackCooldown FireRate RateOfFire FireDelay rof 射速 连射速度 发射速度 연사속도",
  ),
  cooldown: headed(
    "クールタイム クールダウン リキャスト 쿨타임 쿨다운 재사용대기시간 SkillCD SkillCooldown 技能CD 技能冷却时间",
    [
      "recast recharge CdTime ColdTime CoolingTime 技能冷却 CD时间 冷却回合 冷却回合数",
      joined("CD Cooldown", "Turn Turns Round Rounds"),
    ],
  ),
  cast: headed("咏唱时间 시전시간", [
    "windup warmup CastDuration PreDelay 前摇 吟唱 读条 施法前摇 攻击前摇",
    joined("Windup Warmup Casting Aim Channel", "Time"),
    joined("引导 前摇 读条 蓄力 瞄准 施放", "时间"),
  ]),
  magazine: headed("装弹数 탄창 장탄수 ClipSize MagSize", "clip mag ammo 弹匣 弹夹"),
  reload: headed("リロード时间 装填时间 装弹时间 재장전시간", "ReloadSpeed リロード 재장전"),
  dot_mult: headed("", [
    joined(DOT, `${DAMAGE} ${FACTOR}`),
    "持续伤害",
    joined(DOT_ZH, "伤害"),
    joined(`持续伤害 ${DOT_ZH}`, FACTOR_ZH),
  ]),
  dot_chance: headed("", [joined(DOT, CHANCE), joined(DOT_ZH, "几率 概率")]),
  dot_duration: headed("", [joined(DOT, "Duration Time"), joined(`持续伤害 ${DOT_ZH}`, "时间 时长 持续时间")]),
  dot_interval: headed("", [joined(`${DOT} Tick`, "Interval"), joined(DOT_ZH, "间隔")]),
  dot_stacks: headed("", [joined(DOT, "Stacks MaxStacks"), joined(DOT_ZH, "层数 层数上限")]),
};
