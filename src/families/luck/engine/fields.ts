import { numberField, textField, type Field } from "../../../core/fields/field";
import { namesIn } from "../../../core/fields/inputs";
import { nameKey } from "../../../core/names";
import { METHODS, type Method } from "./model";

export const MOST_PITY = 1_000_000;
export const NO_PITY = 0;

/** What a `luck` formula reads at each attack. */
export const COUNTERS = ["attacks", "crits", "streak"] as const;

const CHINESE_NAMES = new Map<string, Method>([
  ["真随机", "random"],
  ["保底", "pity"],
  ["动态平衡", "dynamic"],
  ["镜像修正", "mirror"],
  ["递增修正", "step"],
  ["伪随机", "prd"],
  ["洗牌", "bag"],
  ["均匀", "even"],
]);

export function methodNamed(text: string): Method | undefined {
  const key = nameKey(text);
  return METHODS.find((method) => method === key) ?? CHINESE_NAMES.get(key);
}

/** Many games have a stat called Luck, and its column must not be taken for this field. */
function readsAsLuck(text: string): boolean {
  const ownNames: readonly string[] = ["p", ...COUNTERS];
  return methodNamed(text) !== undefined || namesIn(text).some((name) => ownNames.includes(name));
}

const none = (value: number): Record<string, number> => ({ none: value, 无: value });

export const LUCK = textField(
  "luck",
  { en: "Crit luck", zh: "暴击随机方式" },
  { group: "rolls", aliases: ["随机方式"], fits: readsAsLuck, isFormula: true },
);
export const PITY = numberField(
  "pity",
  { en: "Guarantee (one in N)", zh: "保底次数" },
  {
    group: "rolls",
    aliases: ["保底次数"],
    quantity: "count",
    min: 1,
    max: MOST_PITY,
    zero: "unset",
    words: none(NO_PITY),
  },
);
export const DAMPING = numberField("damping", { en: "Damping", zh: "阻尼指数" }, { max: 10, default: 0.5 });
export const WARM = numberField(
  "warm",
  { en: "Warm start (attacks)", zh: "预热次数" },
  { quantity: "count", max: 1e9, default: 0 },
);

/** Stands for no clamp. It is finite because JSON has no infinity. */
const UNCLAMPED = 1e300;
export const CLAMP_LOW = numberField(
  "clamp_low",
  { en: "Lower clamp (× p)", zh: "限幅下限（× p）" },
  { quantity: "multiplier", max: 1, default: 0.5, words: none(-UNCLAMPED) },
);
export const CLAMP_HIGH = numberField(
  "clamp_high",
  { en: "Upper clamp (× p)", zh: "限幅上限（× p）" },
  { quantity: "multiplier", min: 1, max: 1e9, default: 2, zero: "unset", words: none(UNCLAMPED) },
);
export const BAG_SIZE = numberField(
  "bag_size",
  { en: "Bag size", zh: "每袋次数" },
  { quantity: "count", min: 1, max: MOST_PITY, zero: "unset" },
);

export const LUCK_FIELDS: readonly Field[] = [LUCK, PITY, DAMPING, WARM, CLAMP_LOW, CLAMP_HIGH, BAG_SIZE];

const MOST_ATTACKS = 100_000;

/** The chance, and the length of a fight, where luck is studied by itself. */
export const P = numberField("p", { en: "Chance p", zh: "概率 p" }, { quantity: "chance" });
export const ATTACKS = numberField(
  "attacks",
  { en: "Attacks in a fight", zh: "每场攻击次数" },
  { quantity: "count", min: 1, max: MOST_ATTACKS, zero: "unset" },
);
