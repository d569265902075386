import type { Topic } from "../../family/family";
import type { Declaration } from "../../functions/declaration";
import { SIM_COMPARE } from "./compare";
import { SIM_SOLVE } from "./solve";
import { SIM_SWEEP } from "./sweep";
import { SIM_WEIGHTS } from "./weights";

export const TUNING_FUNCTIONS: readonly Declaration[] = [SIM_SOLVE, SIM_SWEEP, SIM_WEIGHTS, SIM_COMPARE];

export function tuningTopic(): Topic {
  return {
    title: { en: "Tuning", zh: "调参" },
    words: { en: "goal seek what-if data table sensitivity diff", zh: "求解 单变量求解 模拟运算表 敏感度 定价" },
    functions: TUNING_FUNCTIONS,
    exampleNames: { slash: "劈砍" },
  };
}
