import { ceilForgiving } from "../../../core/tolerance";
import type { Workplace } from "../../../pane/work/use-work";
import type { Result, ResultCell } from "../../../runtime/functions/hosting";
import { callerOf, type CallRule } from "./calls";
import type { Axis } from "./curves";
import type { Rule, Scenario } from "./scenario";

const BREAKPOINTS = 6;
/** Where the list starts for a target that does not die. */
const HITS_IF_NEVER = 10;
/** Breakpoints are found to a hundredth, on the side that does kill. */
const PARTS = 100;
const HIGHEST_SEARCHED = 1e13;

export interface Breakpoint {
  readonly hits: number;
  readonly isNow: boolean;
  /** `undefined` if no value is enough. The defence is `Infinity` if any is. */
  readonly attack: number | undefined;
  readonly defence: number | undefined;
}

export interface CloseUp {
  /** The rows of DMG.EXPLAIN: step, value and note. */
  readonly steps: Result;
  readonly breakpoints: readonly Breakpoint[];
}

function hitsToKill(hp: number, damage: ResultCell | undefined): number {
  return typeof damage === "number" ? Math.max(1, ceilForgiving(hp / damage)) : Infinity;
}

/** For each number of hits, the value nearest to failing that still kills in so many. All are bisected together. */
async function limits(call: CallRule, hp: number, axis: Axis, wanted: number[]): Promise<(number | undefined)[]> {
  const kills = async (parts: number[]): Promise<boolean[]> => {
    const damages = await call(
      "DMG",
      axis,
      parts.map((each) => each / PARTS),
    );
    return wanted.map((hits, index) => hitsToKill(hp, damages[index]?.[0]) <= hits);
  };
  const [best, worst] = axis === "atk" ? [HIGHEST_SEARCHED * PARTS, 0] : [0, HIGHEST_SEARCHED * PARTS];
  const [canKill, alwaysKills] = await Promise.all([best, worst].map((end) => kills(wanted.map(() => end))));
  let spans = wanted.map(() => ({ good: best, bad: worst }));
  while (spans.some(({ good, bad }) => Math.abs(good - bad) > 1)) {
    const middles = spans.map(({ good, bad }) => good + Math.trunc((bad - good) / 2));
    const isGood = await kills(middles);
    spans = spans.map((span, index) => ({ ...span, [isGood[index] ? "good" : "bad"]: middles[index] }));
  }
  return spans.map(({ good }, index) => {
    if (alwaysKills?.[index]) return axis === "atk" ? 0 : Infinity;
    return canKill?.[index] ? good / PARTS : undefined;
  });
}

export async function closeUpOf(
  subject: { readonly scenario: Scenario; readonly rule: Rule } | undefined,
  workplace: Workplace,
): Promise<CloseUp | undefined> {
  if (!subject) return undefined;
  const { scenario, rule } = subject;
  const call = callerOf(scenario, rule, workplace);
  const steps = (await call("DMG.EXPLAIN", "columns", "step,value,note", "lang", workplace.language)).slice(1);
  const now = hitsToKill(rule.hp, (await call("DMG"))[0]?.[0]);
  const first = Number.isFinite(now) ? now : HITS_IF_NEVER;
  const wanted = [...new Set(Array.from({ length: Math.min(BREAKPOINTS, first) }, (_, fewer) => first - fewer))];
  const [attacks, defences] = await Promise.all([
    limits(call, rule.hp, "atk", wanted),
    limits(call, rule.hp, "def", wanted),
  ]);
  const breakpoints = wanted.map((hits, row) => ({
    hits,
    isNow: hits === now,
    attack: attacks[row],
    defence: defences[row],
  }));
  return { steps, breakpoints };
}
