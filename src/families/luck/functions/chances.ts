import { numberField, type NumberField } from "../../../core/fields/field";
import type { Values } from "../../../core/fields/values";
import { Vocabulary } from "../../../core/fields/vocabulary";
import { LUCK, LUCK_FIELDS, P } from "../engine/fields";
import { nextChance, type Counts } from "../engine/next-chance";
import { optimalN, USUAL_RISK } from "../engine/optimal-n";
import { startsAfresh } from "../engine/rates";
import { readLuck } from "../engine/read";
import { prdConstant } from "../engine/rising";
import type { CountedModel } from "../engine/rules";
import { badInput, noAnswer } from "../engine/problems";
import type { FieldParameter, ValueDeclaration } from "../../../runtime/functions/declaration";

export const TARGET_CHANCE: FieldParameter = {
  field: P,
  help: { en: "The crit rate to aim for, such as 0.2 or 20%.", zh: "目标暴击率，例如 0.2 或 20%。" },
};

const RISK = numberField(
  "risk",
  { en: "Risk", zh: "容许风险" },
  { quantity: "chance", zero: "unset", default: USUAL_RISK },
);
const MAX = numberField("max", { en: "Largest N", zh: "N 的上限" }, { quantity: "count", min: 1, zero: "unset" });

const OPTIMALN: ValueDeclaration = {
  kind: "value",
  name: "OPTIMALN",
  help: {
    en: "Suggests a pity count: the fewest tries N such that the chance of N failures in a row is within the risk.",
    zh: "建议保底次数：使连续 N 次失败的概率不超过容许风险的最小 N。",
  },
  parameters: [
    {
      field: P,
      help: { en: "The chance that one try succeeds, such as 0.2 or 20%.", zh: "单次成功的概率，例如 0.2 或 20%。" },
    },
    {
      field: RISK,
      optional: true,
      help: {
        en: "The chance of N failures in a row that you accept; 5% if left out.",
        zh: "容许风险：可接受的连续 N 次失败的概率，默认 5%。",
      },
    },
    {
      field: MAX,
      optional: true,
      help: { en: "The largest N to give; no limit if left out.", zh: "N 的上限，默认不限。" },
    },
  ],
  vocabulary: new Vocabulary([P, RISK, MAX]),
  example: { formula: "=OPTIMALN(0.2)", gives: 14 },
  body(values) {
    const tries = Math.min(optimalN(values.number(P), values.number(RISK)), values.optional(MAX) ?? Infinity);
    if (tries === Infinity) throw noAnswer("neverWithinRisk", { subject: values.subject(P), value: values.number(P) });
    return tries;
  },
};

function counter(name: keyof Counts, en: string, zh: string): NumberField {
  return numberField(name, { en, zh }, { quantity: "count", max: 1e15, default: 0 });
}

const ATTACKS_SO_FAR = counter("attacks", "Attacks so far", "已攻击次数");
const CRITS = counter("crits", "Crits so far", "已暴击次数");
const STREAK = counter("streak", "Attacks since the last crit", "连续未暴击次数");

/** A method that forgets all but the streak may be given the streak alone. */
function readCounts(values: Values, model: CountedModel): Counts {
  const [attacks, crits, streak] = [values.number(ATTACKS_SO_FAR), values.number(CRITS), values.number(STREAK)];
  if (crits > attacks) throw badInput("moreCritsThanAttacks", { subject: values.subject(CRITS), crits, attacks });
  if (streak > attacks - crits && !(attacks === 0 && startsAfresh(model))) {
    throw badInput("streakTooLong", { subject: values.subject(STREAK), streak, failures: attacks - crits });
  }
  return { attacks, crits, streak };
}

const DYNCRIT: ValueDeclaration = {
  kind: "value",
  name: "DYNCRIT",
  slow: true,
  help: {
    en: "Dynamic crit: the chance that the next attack crits, adjusted by the attacks and crits so far.",
    zh: "动态暴击：根据已有的攻击和暴击次数，给出下一次攻击的暴击概率。",
  },
  parameters: [
    TARGET_CHANCE,
    {
      field: ATTACKS_SO_FAR,
      optional: true,
      help: { en: "Attacks made before this one; 0 if left out.", zh: "此前已攻击的次数，默认 0。" },
    },
    {
      field: CRITS,
      optional: true,
      help: { en: "How many of those were crits; 0 if left out.", zh: "其中暴击的次数，默认 0。" },
    },
    {
      field: STREAK,
      optional: true,
      help: {
        en: "Attacks in a row without a crit, just before this one; 0 if left out.",
        zh: "当前已连续未暴击的次数，默认 0。",
      },
    },
  ],
  vocabulary: new Vocabulary([P, ATTACKS_SO_FAR, CRITS, STREAK, ...LUCK_FIELDS]),
  example: { formula: "=DYNCRIT(0.2, 9, 1, 3)", gives: 0.3479, within: 0.0001 },
  body(values) {
    const model = readLuck(values, values.number(P), "dynamic");
    if (model.method === "step") throw noAnswer("stepHasNoCounts", { subject: values.subject(LUCK) });
    return nextChance(model, readCounts(values, model));
  },
};

const PRD_CONSTANT: ValueDeclaration = {
  kind: "value",
  name: "PRD.CONSTANT",
  slow: true,
  help: {
    en: "The pseudo-random constant C of Warcraft 3 and Dota 2: the kth try since the last success has chance C*k.",
    zh: "《魔兽争霸 3》和 Dota 2 的伪随机常数 C：上次成功后第 k 次的概率为 C*k。",
  },
  parameters: [
    {
      field: P,
      help: {
        en: "The rate to reach in the long run, such as 0.25 or 25%.",
        zh: "长期要达到的概率，例如 0.25 或 25%。",
      },
    },
  ],
  vocabulary: new Vocabulary([P]),
  example: { formula: "=PRD.CONSTANT(0.25)", gives: 0.08474, within: 0.00001 },
  body: (values) => prdConstant(values.number(P)),
};

export const CHANCE_FUNCTIONS = [OPTIMALN, DYNCRIT, PRD_CONSTANT];
