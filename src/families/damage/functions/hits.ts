import { HITS } from "../../../core/fields/combat";
import { FIGHT_LENGTH, STAT } from "../../../core/fields/run";
import type { Values } from "../../../core/fields/values";
import { excerpt } from "../../../core/messages/phrase";
import { attempt } from "../../../core/messages/problem";
import { nameKey } from "../../../core/names";
import { ATK, DEF, SKILL } from "../../../runtime/functions/combat-parameters";
import type { Column, Declaration, Row } from "../../../runtime/functions/declaration";
import { languageAsked } from "../../../runtime/functions/runner/spill";
import { oneOf } from "../../../tables/result-columns";
import { readCritLuck } from "../../luck/engine/read";
import { readCast, readSkill } from "../../skill/engine/model";
import { COMBAT } from "../../skill/engine/vocabulary";
import { defenceReduction } from "../engine/effective-hp";
import { castDamage, meanCastDamage, steadyCritChance } from "../engine/exact/cast-damage";
import { exactDps } from "../engine/exact/dps";
import { damageOf, explainHit, inputSteps } from "../engine/explain";
import { badInput } from "../engine/problems";
import { OUTCOME_NAMES_ZH, readRoll } from "../engine/rolls";
import { STEP_NOTES } from "../engine/step-texts";

export const CHANCE: Column = { name: "chance", zh: "概率", unit: "share" };

function explanation(values: Values): Row[] {
  const cast = readCast(values);
  const oneHit = { ...cast, hits: [{ value: 1, chance: 1 }] };
  return [
    ...explainHit(values),
    { name: "mean_hit", value: attempt(() => meanCastDamage(oneHit)), note: STEP_NOTES.meanHit },
    ...inputSteps(values, HITS),
    { name: "mean_cast", value: attempt(() => meanCastDamage(cast)), note: STEP_NOTES.meanCast },
  ].map(({ name, value, note }) => ({ step: name, value, note: note[languageAsked(values)] }));
}

/** Luck moves the chance of the crit roll, and with it the outcomes that are rolled later. */
function odds(values: Values): Row[] {
  const steps = readRoll(values);
  const critAt = steps.findIndex(({ outcome }) => outcome === "crit");
  const stated = steps[critAt]?.ifReached ?? 0;
  const steady = steadyCritChance(stated, readCritLuck(values, stated));
  return steps.map(({ outcome, chance }, index) => {
    if (index < critAt || steady === stated) return { outcome, chance };
    return { outcome, chance: chance * (index === critAt ? steady / stated : (1 - steady) / (1 - stated)) };
  });
}

/** The body of a function that knows one figure, and must not pass it off as another. */
function onlyMean(name: string, mean: (values: Values) => number): (values: Values) => number {
  return (values) => {
    const text = values.text(STAT) ?? name;
    if ([name, "mean"].includes(nameKey(text))) return mean(values);
    throw badInput("givesOnlyMean", { subject: values.subject(STAT), text: excerpt(text) });
  };
}

export const HIT_FUNCTIONS: readonly Declaration[] = [
  {
    kind: "value",
    name: "DMG",
    help: {
      en: "The damage of one normal hit after defence, with no miss, crit or spread.",
      zh: "一次普通命中经防御减免后的伤害，不计未命中、暴击和浮动。",
    },
    parameters: [ATK, DEF],
    vocabulary: COMBAT,
    example: { formula: '=DMG(1000, 602, "hok")', gives: 500 },
    body: (values) => damageOf(values),
  },
  {
    kind: "value",
    name: "DMG.AVG",
    help: {
      en: "The exact mean damage of one cast, counting multiple hits, misses, crits, dice and spread.",
      zh: "一次施放的精确期望伤害，计入段数、未命中、暴击、骰子和浮动。",
    },
    parameters: [ATK, DEF],
    vocabulary: COMBAT,
    example: { formula: '=DMG.AVG(1000, 250, "crit_rate=20%; crit_mult=2")', gives: 960 },
    body: onlyMean("dmg", (values) => meanCastDamage(readCast(values))),
  },
  {
    kind: "value",
    name: "DMG.REDUCTION",
    help: {
      en: "Damage reduction: the share of raw damage that this much defence removes, from 0 to 1.",
      zh: "减伤率：这么多防御能抵消多大比例的原始伤害，0 到 1。",
    },
    parameters: [DEF],
    vocabulary: COMBAT,
    example: { formula: '=DMG.REDUCTION(100, "lol")', gives: 0.5 },
    body: defenceReduction,
  },
  {
    kind: "table",
    name: "DMG.DIST",
    slow: true,
    help: {
      en: "Lists every amount of damage that one cast can deal, with its exact chance.",
      zh: "伤害分布：列出一次施放可能造成的每种伤害及其精确概率。",
    },
    parameters: [ATK, DEF],
    vocabulary: COMBAT,
    columns: [{ name: "damage", zh: "伤害", unit: "amount" }, CHANCE],
    example: { formula: '=DMG.DIST(100, 0, "crit_rate=50%; hits=2")', column: "chance", gives: 0.25 },
    body: ({ values }) => castDamage(readCast(values)).map(({ value, chance }) => ({ damage: value, chance })),
  },
  {
    kind: "table",
    name: "DMG.EXPLAIN",
    help: {
      en: "Shows how one hit is worked out, step by step, to check against the game or your own sums.",
      zh: "逐步列出一次命中的计算过程，便于与游戏内结果或手算对照。",
    },
    parameters: [ATK, DEF],
    vocabulary: COMBAT,
    columns: [
      { name: "step", zh: "步骤" },
      { name: "value", zh: "数值", unit: "amount" },
    ],
    extraColumn: oneOf([{ name: "note", zh: "说明" }]),
    example: { formula: '=DMG.EXPLAIN(1000, 150, "lol; pen=10; pen_pct=35%")', column: "value", gives: 1000 },
    body: ({ values }) => explanation(values),
  },
  {
    kind: "table",
    name: "ROLL.ODDS",
    help: {
      en: 'Lists the chance of a miss, dodge, block, crit and so on. Each has its own roll, or with "roll","table" they share one.',
      zh: '列出未命中、闪避、格挡、暴击等结果的概率。默认逐项判定（瀑布），加上 "roll","table" 则用圆桌算法。',
    },
    parameters: [],
    vocabulary: COMBAT,
    columns: [{ name: "outcome", zh: "结果", terms: OUTCOME_NAMES_ZH }, CHANCE],
    example: { formula: '=ROLL.ODDS("hit_rate=75%; crit_rate=10%")', column: "chance", gives: 0.25 },
    body: ({ values }) => odds(values),
  },
  {
    kind: "value",
    name: "DPS",
    slow: true,
    help: {
      en: "A skill's exact mean damage per second: what SIMDPS estimates, without the sampling error.",
      zh: "技能的精确平均 DPS：与 SIMDPS 含义相同，但没有模拟误差。",
    },
    parameters: SKILL,
    vocabulary: COMBAT,
    example: { formula: "=DPS(1000, 1.8, 1, 0.2, 1.5, 300)", gives: 1523.077, within: 0.001 },
    body: onlyMean("dps", (values) => exactDps(readSkill(values), values.optional(FIGHT_LENGTH))),
  },
];
