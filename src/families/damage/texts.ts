import type { Catalog } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "../../pane/texts/common";

export const DAMAGE_PANE_TEXTS = {
  ...COMMON_TEXTS,
  tab: { en: "Damage", zh: "伤害" },

  rules: { en: "Rules", zh: "伤害公式" },
  rule: { en: "Rule {number}", zh: "公式 {number}" },
  edited: { en: "{name}, edited", zh: "{name}（已修改）" },
  formulaOf: { en: "Formula {number}", zh: "表达式 {number}" },
  settingsOf: { en: "Settings {number}", zh: "参数 {number}" },
  formulaMissing: { en: "Type a formula, such as raw-def.", zh: "请输入表达式，例如 raw-def。" },
  rulesHint: {
    en: "A formula turns raw (the damage before defence) and def (after penetration) into damage. It may use any field, and names that you set.",
    zh: "表达式由 raw（未计防御的伤害）和 def（穿透后的防御）算出伤害，也可以使用任何字段和你自己设定的名称。",
  },
  addRule: { en: "Add a rule", zh: "添加公式" },
  removeRule: { en: "Remove rule {number}", zh: "移除公式 {number}" },

  fight: { en: "Attacker and target", zh: "攻击方与目标" },
  attackerLevel: { en: "Attacker's level", zh: "攻击方等级" },
  targetLevel: { en: "Target's level", zh: "目标等级" },

  curves: { en: "Curves", zh: "曲线" },
  against: { en: "Against", zh: "横轴" },
  badRange: { en: "From and To must be numbers, and To the larger.", zh: "起点和终点必须是数字，且终点更大。" },
  reduction: { en: "Damage reduction", zh: "减伤率" },
  ehp: { en: "Effective HP", zh: "有效生命" },
  ttk: { en: "Time to kill (s)", zh: "击杀时间（秒）" },
  curveReading: {
    en: "{figure} against {axis}. At {x}: {readings}",
    zh: "{figure}随{axis}的变化。在 {x} 处：{readings}",
  },
  gap: { en: "{rule} has a gap at {axis} {x}: {reason}", zh: "{rule} 在{axis}为 {x} 处没有数值：{reason}" },
  logScale: { en: "Logarithmic scale for HP and time", zh: "有效生命和击杀时间使用对数坐标" },

  closeUp: { en: "One rule up close", zh: "单独查看一个公式" },
  shownRule: { en: "Rule shown", zh: "查看的公式" },
  steps: { en: "One hit, step by step", zh: "一次命中的计算过程" },
  step: { en: "Step", zh: "步骤" },
  plainHits: { en: "Hits to kill", zh: "击杀所需次数" },
  leastAttack: { en: "Attack at least", zh: "攻击力至少" },
  mostDefence: { en: "Or defence at most", zh: "或防御至多" },
  now: { en: "{hits} (now)", zh: "{hits}（当前）" },
  anyDefence: { en: "any", zh: "不限" },
  breakpointsHint: {
    en: "For plain hits, with no miss, crit or spread. Each column changes that one value; – means that no value from 0 up is enough.",
    zh: "按普通命中计算，不计未命中、暴击和浮动。每列只改变该项数值；– 表示取任何非负值都达不到。",
  },
  insertBlock: { en: "Insert as a block of settings", zh: "作为设置区域插入" },

  curvesSheet: { en: "Damage curves", zh: "伤害曲线" },
  blockSheet: { en: "Rule {name}", zh: "公式 {name}" },
  source: { en: "Source", zh: "来源" },
  blockHint: {
    en: "Edit the values, and give {block} to any function as its last argument.",
    zh: "可直接修改数值，并把 {block} 作为任意函数的最后一个参数。",
  },

  exampleSheet: { en: "Damage", zh: "伤害" },
  exampleRule: { en: "The game's rule", zh: "本游戏的规则" },
  exampleClasses: { en: "Classes", zh: "职业" },
  exampleMonster: { en: "Monster", zh: "怪物" },
  exampleEhp: { en: "EHP by level", zh: "各等级的有效生命" },
  exampleTtk: { en: "Seconds to kill a monster of that level", zh: "击杀同级怪物的秒数" },
  exampleGrowth: { en: "Growth a level", zh: "每级成长" },
  warrior: { en: "Warrior", zh: "战士" },
  rogue: { en: "Rogue", zh: "刺客" },
  mage: { en: "Mage", zh: "法师" },
  archer: { en: "Archer", zh: "射手" },
} as const satisfies Catalog;
