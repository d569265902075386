// Test vectors. Their values come from the engine itself, and never from the code that they test.
import { ROUND, SPREAD } from "../../../../core/fields/combat";
import { constantSource } from "../../../../core/fields/source";
import type { Values } from "../../../../core/fields/values";
import type { Value } from "../../../../core/formula/bound";
import { tryParseFormula } from "../../../../core/formula/parse";
import { tokenize } from "../../../../core/formula/tokens";
import { attempt, isFailure, Problem, type Failure } from "../../../../core/messages/problem";
import { nameKey } from "../../../../core/names";
import { createDealer } from "../../../luck/engine/dealer";
import { readLuck } from "../../../luck/engine/read";
import { landedHit, RULE_NAMES } from "../hit";
import { lands, type Outcome } from "../rolls";
import { rounded } from "../rounding";
import type { Printer } from "./printer";
import type { RuleParameter } from "./rule-names";
import { valuesOf, type RuleSetting } from "./settings";

/** By the `nameKey` of a parameter. */
type Given = Readonly<Record<string, Value>>;
/** Every random number of the hit is `draw`. */
type Case = readonly [name: string, given: Given, outcome?: Outcome, draw?: number];

const MIDDLE = 0.5;
const HIGH = 0.999;
const HALVES = { def: 0, mult: 0.5 };
const PENETRATED = { def: 300, pen: 40, pen_pct: 0.35 };

const CASES: readonly Case[] = [
  ["a plain hit", {}],
  ["no defence", { def: 0 }],
  ["huge defence", { def: 1e6 }],
  ["negative defence", { ...PENETRATED, def: -25 }],
  ["very negative defence", { def: -1e6 }],
  ["no attack", { atk: 0 }],
  ["numbers past 64-bit integers", { atk: 4e12, mult: 3e7, def: 7 }],
  ["a half above an even number", { ...HALVES, atk: 5 }],
  ["a half above an odd number", { ...HALVES, atk: 7 }],
  ["just short of a whole number in binary", { def: 0, atk: 100, mult: 1.15 }],
  ["multiplier and flat damage", { mult: 1.8, flat: 35 }],
  ["negative raw damage", { atk: 10, flat: -50 }],
  ["both kinds of penetration", PENETRATED],
  ["more penetration than defence", { def: 30, pen: 50 }],
  ["a floor as a share", { def: 1e6, min_dmg: 0.1 }],
  ["a flat floor", { atk: 1, def: 1e6, min_flat: 3 }],
  ["a cap on reduction", { def: 1e6, max_reduction: 0.6 }],
  ["bonuses", { dmg_bonus: 0.2, dmg_taken: 0.5, reduction: 0.1, true_dmg: 7 }],
  ["magic damage", { type: "magic", res: 0.3 }],
  ["true damage", { type: "true" }],
  ["a percentage in place of a share", { pen_pct: 35 }],
  ["a crit", {}, "crit"],
  ["a crit with flat damage", { crit_mult: 2, crit_flat: 20, true_dmg: 7 }, "crit"],
  ["a pierce", {}, "pierce"],
  ["a glance", { glance_mult: 0.7 }, "glance"],
  ["a block", { block_mult: 0.4 }, "block"],
  ["a miss", {}, "miss"],
  ["the lowest random numbers", { spread: 0.1 }, "hit", 0],
  ["high random numbers", { spread: 0.1 }, "hit", HIGH],
];

const MOST_TRIED = 4;
const USUAL_LEVEL = 60;

/** The text with each of its dice as they fall when every random number is `draw`. A call keeps it a formula. */
function withDiceFallen(text: string, draw: number): string {
  const dice = tryParseFormula(text) ? tokenize(text, "field").filter(({ kind }) => kind === "dice") : [];
  return dice.reduceRight((sofar, { text: roll, at }) => {
    const [count, sides] = roll.toLowerCase().split("d");
    const total = Number(count || 1) * (Math.floor(draw * Number(sides)) + 1);
    return `${sofar.slice(0, at - 1)}ABS(${total})${sofar.slice(at - 1 + roll.length)}`;
  }, text);
}

/** What the engine gives for a call of `damage`. */
function engineDamage(
  settings: readonly RuleSetting[],
  given: Given,
  outcome: Outcome,
  draw: number,
): number | Failure {
  const fallen = settings.map(({ name, source }) => {
    const text = source.table ? undefined : source.at(0, 0);
    return { name, source: typeof text === "string" ? { ...source, at: () => withDiceFallen(text, draw) } : source };
  });
  const values = valuesOf(fallen);
  for (const [name, value] of Object.entries(given)) {
    const [field, source] = [values.inputs.vocabulary.named(name), constantSource(value)];
    if (field) values.inputs.give(field, source, "row");
    else values.inputs.set(name, source);
  }
  return attempt(() => {
    if (!lands(outcome)) return 0;
    const { scaled, fixed } = landedHit(values, outcome);
    return rounded(scaled * (1 + values.number(SPREAD) * (2 * draw - 1)) + fixed, values.choice(ROUND));
  });
}

/** Fields for which the rule has a value. Throws the rule's own fault if none are found. */
function usualFields(
  settings: readonly RuleSetting[],
  parameters: ReadonlyMap<string, RuleParameter>,
  keys: Value[],
): Given {
  const required = [...parameters]
    .filter(([key, { isRequired, usual }]) => isRequired || (key === "atk" && usual === 0))
    .map(([key]) => key);
  const numbers = [USUAL_LEVEL, 1, ...keys.filter((key) => typeof key === "number").slice(0, MOST_TRIED)];
  const defences = parameters.get("def")?.usual === 0 ? [{ def: 300 }, {}] : [{}];
  const tries = defences.flatMap((defence) =>
    numbers.map((number): Given => ({
      ...Object.fromEntries(required.map((key) => [key, key === "atk" ? 1000 : number])),
      ...(defence as Given),
    })),
  );
  const results = tries.map((given) => engineDamage(settings, given, "hit", MIDDLE));
  const found = tries[results.findIndex((result) => !isFailure(result))];
  if (!found) throw new Problem(results[0] as Failure);
  return found;
}

/** Other values for what the rule itself reads. A text is tried only if the engine would not take it for a formula. */
function casesOfParameters(
  values: Values,
  parameters: ReadonlyMap<string, RuleParameter>,
  words: readonly Value[],
): Case[] {
  const inCases = new Set(CASES.flatMap(([, given]) => Object.keys(given)));
  const isWord = (word: Value): boolean =>
    typeof word === "string" &&
    /^\p{L}+$/u.test(word) &&
    !/^(true|false)$/i.test(word) &&
    !values.inputs.vocabulary.find(word) &&
    !values.inputs.variable(nameKey(word)) &&
    !RULE_NAMES.includes(nameKey(word));
  return [...parameters].flatMap(([key, { usual, key: name }]) => {
    const others = typeof usual === "string" ? words.filter(isWord) : [0, 2 * (usual ?? USUAL_LEVEL) + 1];
    return inCases.has(key)
      ? []
      : others.slice(0, MOST_TRIED).map((value): Case => [`${name} = ${value}`, { [key]: value }]);
  });
}

export function damageVectors(
  settings: readonly RuleSetting[],
  parameters: ReadonlyMap<string, RuleParameter>,
  { listing, tables }: Printer,
): string[] {
  const usual = usualFields(settings, parameters, [...tables.keys]);
  const cases = [
    ...CASES,
    ...casesOfParameters(valuesOf(settings), parameters, [...new Set([...tables.keys, ...listing.texts])]),
  ];
  return cases.map(([name, changed, outcome = "hit", draw = MIDDLE]) => {
    const given = { ...usual, ...changed };
    const { target } = listing;
    const entries = Object.entries(given).map(
      ([key, value]) => [parameters.get(key) as RuleParameter, target.literal(value)] as const,
    );
    const call = `${listing.verbatim(target.literal(name))}, ${listing.verbatim(target.record("Fields", entries))}, "${outcome}", ${draw}`;
    const expected = engineDamage(settings, given, outcome, draw);
    return isFailure(expected) ? `expectError(${call});` : `expectDamage(${call}, ${expected});`;
  });
}

const ATTACKS = 60;
const RATES = [0.2, 0.37, 0.95];

/** On the random numbers of the helper `expectCrits`. */
function critVector(values: Values, p: number): string {
  const dealer = createDealer(readLuck(values, p, "random"));
  let [state, dealt, sum] = [20_260_101, "", 0];
  while (dealer.attacks < ATTACKS) {
    state = (state * 16_807) % 2_147_483_647;
    dealt += Number(dealer.next(state / 2_147_483_647));
    sum += dealer.chance;
  }
  return `expectCrits(${p}, ${ATTACKS}, "${dealt}", ${sum});`;
}

/** The designer's own rate must work, or else one of ours. Another is left out if a guarantee, say, rules it out. */
export function critVectors(values: Values, rate: number | undefined): string[] {
  const others = RATES.filter((p) => p !== rate).map((p) => attempt(() => critVector(values, p)));
  if (others.every(isFailure) && rate === undefined) throw new Problem(others[0] as Failure);
  const own = [...new Set([rate ?? 0, 0, 1])].map((p) => critVector(values, p));
  return [...others.filter((each) => typeof each === "string"), ...own];
}
