import type { Family, Topic } from "../../family/family";
import { compareFunction } from "./compare";
import { solveFunction } from "./solve";
import { Studies } from "./study";
import { sweepFunction } from "./sweep";
import { weightsFunction } from "./weights";

export function tuningTopic(families: readonly Family[]): Topic {
  const studies = new Studies(families);
  return {
    title: { en: "Tuning", zh: "调参" },
    words: { en: "goal seek what-if data table sensitivity diff", zh: "求解 单变量求解 模拟运算表 敏感度 定价" },
    functions: [solveFunction, sweepFunction, weightsFunction, compareFunction].map((declare) => declare(studies)),
    exampleNames: { slash: "劈砍" },
  };
}
