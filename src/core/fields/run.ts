import { ABOVE_ZERO, numberField, SHORTEST_TIME, textField } from "./field";

export const MOST_RUNS = 10_000_000;

export const RUNS = numberField(
  "runs",
  { en: "Runs", zh: "模拟次数" },
  { group: "run", aliases: ["模拟次数"], quantity: "count", min: 1, max: MOST_RUNS, default: 10_000, zero: "unset" },
);
export const SEED = textField(
  "seed",
  { en: "Seed", zh: "随机种子" },
  { group: "run", aliases: ["随机种子"], default: "1", keepsZero: true },
);
export const PRECISION = numberField(
  "precision",
  { en: "Precision", zh: "精度" },
  { group: "run", aliases: ["精度"], quantity: "chance", min: ABOVE_ZERO, zero: "unset" },
);
export const FIGHT_LENGTH = numberField(
  "fight_length",
  { en: "Fight length", zh: "战斗时长" },
  { group: "run", aliases: ["战斗时长"], quantity: "seconds", min: SHORTEST_TIME, max: 1e9, zero: "unset" },
);

export const RUN_FIELDS = [RUNS, SEED, PRECISION, FIGHT_LENGTH];

/** The figure that a one-value function gives. Each function says which it knows. */
export const STAT = textField("stat", { en: "Statistic", zh: "统计量" }, { group: "run" });
