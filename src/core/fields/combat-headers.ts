import { headed, type Field } from "./field";

/**
 * What game tables call the combat fields, beyond their aliases: first the headers that are sure, then those that are
 * asked about. Traditional Chinese and Japanese characters are read as the simplified ones, so they are not repeated.
 */
export const COMBAT_HEADERS: Readonly<Record<string, Pick<Field, "headers" | "resembles">>> = {
  flat: headed("ダメージ 데미지 대미지 피해량 BaseDamage 基础伤害", "dmg 伤害 伤害量 威力 위력 피해 DamageAmount"),
  atk: headed("공격력 AttackPower", "AD AP att AttackDamage AttackBonus AtkBonus 物攻 物理攻击 物理攻击力 공격"),
  mult: headed(
    "伤害倍率 ダメージ倍率 배율 계수 DamageMultiplier",
    "ratio coef coefficient 系数 伤害系数 DamageRatio DamageRate DmgPct DamagePct DamagePercent DmgMult PowerCoef PowerCoefs",
  ),
  hits: headed(
    "ヒット数 攻击回数 타수 타격횟수",
    "攻击次数 连击数 弹丸数 projectiles ProjectileCount PelletCount shots PelletsPerShot BulletsPerShot ProjectilesPerShot ParticlesPerShot",
  ),
  hit_rate: headed("명중률", "hit accuracy acc 명중 命中值"),
  crit_rate: headed(
    "会心率 クリティカル率 치명타확률 치명타율 크리티컬확률 CriticalChance CriticalRate",
    "cri critical 会心 クリティカル 치명타 크리티컬 CriRate CritProb",
  ),
  crit_mult: headed(
    "会心ダメージ 会心倍率 クリティカル倍率 クリティカルダメージ 치명타피해 치명타배율 CriticalDamage CriticalMultiplier",
    "cdmg CritDmg CriDmg CritMulti CritBonus",
  ),
  pen: headed("", "penetration 穿透 护甲穿透 穿甲 贯通 관통 ArmorPen ArmorPiercing lethality"),
  hp: headed("체력 생명력 最大HP 最大生命 最大生命值 生命力 HitPoints MaxHealth", "life 体力 气血"),
  def: headed("방어력 守备力", "arm 物防 物理防御 방어"),
  res: headed("魔法抗性 마법저항력", "MR mdef 魔防 魔法防御 法术防御 MagicDefense"),
  dodge: headed("回避率 회피율 DodgeChance", "evasion eva evade 回避 회피"),
  interval: headed(
    "FireInterval ShotInterval 射击间隔 开火间隔 发射间隔 공격간격 공격속도",
    "AS aspd AtkSpd AtkSpeed AtkInterval AttackRate AttackTime AttackDelay AttackCooldown FireRate RateOfFire FireDelay rof 射速 连射速度 发射速度 연사속도",
  ),
  cooldown: headed(
    "クールタイム クールダウン リキャスト 쿨타임 쿨다운 재사용대기시간",
    "recast recharge CdTime 技能冷却",
  ),
  cast: headed(
    "咏唱时间 시전시간",
    "windup WindupTime warmup WarmupTime CastingTime CastDuration AimTime ChannelTime 引导时间 前摇 前摇时间 施法前摇 读条时间 蓄力时间 瞄准时间",
  ),
  magazine: headed("装弹数 탄창 장탄수 ClipSize MagSize", "clip mag ammo 弹匣 弹夹"),
  reload: headed("リロード时间 装填时间 装弹时间 재장전시간", "ReloadSpeed リロード 재장전"),
};
