import { excerpt, type Param } from "../../../core/messages/phrase";
import { badInput } from "./problems";
import { numberInText } from "../../../core/fields/numbers";
import { nameKey } from "../../../core/names";

export const STRATEGIES = ["random", "greedy", "cover"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** The share of paths that each strategy walks. They sum to 1. */
export type Shares = Readonly<Record<Strategy, number>>;

export interface Mix {
  readonly name: string;
  readonly shares: Shares;
}

const SPELLINGS: Readonly<Record<Strategy, readonly string[]>> = {
  random: ["random", "随机"],
  greedy: ["greedy", "贪心"],
  cover: ["cover", "覆盖", "覆盖导向"],
};
const TERM = /^([\d.]+%?)? ?\*? ?(\p{L}+)$/u;

/** `[70, 30, 0]`, in the order of `STRATEGIES`; `undefined` if they are no weights. */
function sharesOf(weights: readonly number[]): Shares | undefined {
  const [random = NaN, greedy = NaN, cover = NaN] = weights;
  const total = random + greedy + cover;
  if (weights.length > STRATEGIES.length || !Number.isFinite(total) || total === 0) return undefined;
  if (weights.some((weight) => weight < 0)) return undefined;
  return { random: random / total, greedy: greedy / total, cover: cover / total };
}

function weightsIn(text: string): number[] {
  const weightOf = (written: string): number => numberInText(written)?.value ?? NaN;
  if (/[/:]/.test(text)) return text.split(/[/:]/).map(weightOf);
  if (/^r?g?c?$/.test(text)) return STRATEGIES.map((strategy) => Number(text.includes(strategy.charAt(0))));
  const weights = STRATEGIES.map(() => 0);
  for (const term of text.split("+")) {
    const [, weight = "1", name = ""] = TERM.exec(term.trim()) ?? [];
    const index = STRATEGIES.findIndex((strategy) => SPELLINGS[strategy].includes(name));
    if (index < 0) return [];
    weights[index] = (weights[index] ?? 0) + weightOf(weight);
  }
  return weights;
}

/** Reads `greedy`, `random+greedy`, `70% random + 30% greedy`, `70/30/0` or `RG`. */
export function mixIn(text: string, subject: Param): Mix {
  const shares = sharesOf(weightsIn(nameKey(text)));
  if (!shares) throw badInput("storyBadMix", { subject, text: excerpt(text) });
  return { name: text.trim(), shares };
}

export const PURE_MIXES = STRATEGIES.map((name) => mixIn(name, name));
export const USUAL_MIXES = [
  ...PURE_MIXES,
  ...["random+greedy", "random+cover", "greedy+cover", "random+greedy+cover"].map((name) => mixIn(name, name)),
];
