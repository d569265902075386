import { blamedOn } from "../../../core/formula/errors";
import { interpret } from "../../../core/formula/interpret";
import { clamp, roundForgiving } from "../../../core/tolerance";
import { COUNTERS } from "./fields";
import type { LuckModel, ModelOf } from "./model";
import { phrase } from "./problems";
import { openingChances } from "./rising";

/** A method's chance before any guarantee, and which counts it reads, so that a Markov chain can merge the rest. */
export interface Rule {
  readonly readsAttacks: boolean;
  /** Numbers of crits from this one up are all alike to the rule. */
  readonly critsToldApart: number;
  readonly readsStreak: boolean;
  /** From 0 to 1, given the counts before the attack. */
  chance(attacks: number, crits: number, streak: number): number;
}

/** Every method but `step`, whose chance depends on the order of all the crits so far. */
export type CountedModel = Exclude<LuckModel, { readonly method: "step" }>;

type Chance = Rule["chance"];

// Literals and not spreads, which would give each rule a shape of its own and slow the loops that call it.
const byTotals = (chance: Chance): Rule => ({
  readsAttacks: true,
  critsToldApart: Infinity,
  readsStreak: false,
  chance,
});
const byStreak = (chance: Chance, critsToldApart = 0): Rule => ({
  readsAttacks: false,
  critsToldApart,
  readsStreak: true,
  chance,
});

function dynamicRule(p: number, damping: number, warm: number): Rule {
  return byTotals((attacks, crits) => {
    const n = attacks + warm + 1;
    const seen = (crits + warm * p) / n;
    const drift = Math.abs(p - seen);
    // Unlike a power, a square root has the same last bit in every engine.
    const factor = damping === 0.5 ? Math.sqrt(drift) : drift ** damping;
    return clamp((n * (p - seen) + seen) * factor, 0, 1);
  });
}

/**
 * Drawing without replacement deals a shuffled block one attack at a time. The crits owed are counted from the start,
 * so a fraction of a crit, or one that the guarantee forced, carries into the next bag.
 */
function bagRule({ p, size }: ModelOf<"bag">): Rule {
  return byTotals((attacks, crits) => {
    const left = size - (attacks % size);
    return clamp((roundForgiving((attacks + left) * p) - crits) / left, 0, 1);
  });
}

function evenRule({ p, rise, pity }: ModelOf<"even">): Rule {
  const opening = openingChances(rise, pity).fill(p, 0, 1);
  return byStreak(
    (_, crits, streak) => (crits === 0 ? opening[streak] : undefined) ?? Math.min(rise * (streak + 1), 1),
    1,
  );
}

function formulaRule({ formula }: ModelOf<"formula">): Rule {
  const counts = new Float64Array(COUNTERS.length);
  const evaluate = interpret(formula, { input: (counter) => () => counts[counter] ?? 0 });
  const reads = (counter: (typeof COUNTERS)[number]): boolean => formula.inputs.includes(COUNTERS.indexOf(counter));
  return {
    readsAttacks: reads("attacks"),
    critsToldApart: reads("crits") ? Infinity : 0,
    readsStreak: reads("streak"),
    chance(attacks, crits, streak) {
      counts[0] = attacks;
      counts[1] = crits;
      counts[2] = streak;
      try {
        return clamp(evaluate(undefined), 0, 1);
      } catch (thrown) {
        throw blamedOn(phrase("luckAtCounts", { attacks, crits, streak }), thrown);
      }
    },
  };
}

export function ruleOf(model: CountedModel): Rule {
  switch (model.method) {
    case "random":
    case "pity":
      return { readsAttacks: false, critsToldApart: 0, readsStreak: false, chance: () => model.p };
    case "dynamic":
      return dynamicRule(model.p, model.damping, model.warm);
    case "mirror":
      return dynamicRule(model.p, 0, 0);
    case "prd":
      return byStreak((_, __, streak) => Math.min(model.rise * (streak + 1), 1));
    case "bag":
      return bagRule(model);
    case "even":
      return evenRule(model);
    case "formula":
      return formulaRule(model);
  }
}
