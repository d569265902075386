import { excerpt } from "../../../core/messages/phrase";
import { badInput } from "./problems";
import { BLOCK, CRIT_RATE, DODGE, GLANCE, HIT_RATE, ORDER, PARRY, PIERCE, ROLL } from "../../../core/fields/combat";
import type { Fields } from "../../../core/fields/fields";
import { nameKey, splitList } from "../../../core/names";
import { pickerOf, type Picker } from "../../../core/random/picker";
import type { Probe } from "../../../core/random/probe";
import { DRAW_RANGE, isBelow, thresholdOf } from "../../../core/random/streams";
import { atLeast } from "../../../core/tolerance";

export const OUTCOMES = ["miss", "dodge", "parry", "glance", "block", "crit", "pierce", "hit"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const OUTCOME_NAMES_ZH: Readonly<Record<Outcome, string>> = {
  miss: "未命中",
  dodge: "闪避",
  parry: "招架",
  glance: "偏斜",
  block: "格挡",
  crit: "暴击",
  pierce: "破击",
  hit: "命中",
};

export function lands(outcome: Outcome): boolean {
  return outcome !== "miss" && outcome !== "dodge" && outcome !== "parry";
}

/** One step of the roll: if no earlier outcome happened, this one does with the chance `ifReached`. */
interface RollStep {
  readonly outcome: Outcome;
  readonly ifReached: number;
  /** Of all attacks. */
  readonly chance: number;
}

/** The outcomes that `order` lists come first. The rest keep their usual order, and a plain hit is what is left. */
function readOrder(values: Fields): readonly Outcome[] {
  const text = values.text(ORDER);
  if (text === undefined) return OUTCOMES;
  const listed = splitList(text.replaceAll(">", ",")).map((item) => {
    const outcome = OUTCOMES.find((name) => name === nameKey(item) || OUTCOME_NAMES_ZH[name] === item);
    if (outcome) return outcome;
    throw badInput("notAChoice", { subject: values.subject(ORDER), text: excerpt(item), choices: OUTCOMES });
  });
  if (new Set(listed).size < listed.length || listed.slice(0, -1).includes("hit")) {
    throw badInput("badOrder", { subject: values.subject(ORDER), text: excerpt(text) });
  }
  return [...new Set([...listed.filter((outcome) => outcome !== "hit"), ...OUTCOMES])];
}

function rollSteps(values: Fields, stated: Partial<Record<Outcome, number>>): RollStep[] {
  const isTable = values.choice(ROLL) === "table";
  let left = 1;
  return readOrder(values).map((outcome) => {
    const wanted = outcome === "hit" ? 1 : (stated[outcome] ?? 0);
    const onTable = atLeast(wanted, left) ? Math.ceil(wanted) : wanted / left;
    const ifReached = isTable ? onTable : wanted;
    const chance = isTable && ifReached < 1 ? wanted : left * ifReached;
    left -= chance;
    return { outcome, ifReached, chance };
  });
}

function targetChances(values: Fields): Partial<Record<Outcome, number>> {
  return { dodge: values.number(DODGE), parry: values.number(PARRY), block: values.number(BLOCK) };
}

/** Every outcome, in the order rolled. */
export function readRoll(values: Fields): RollStep[] {
  return rollSteps(values, {
    ...targetChances(values),
    miss: 1 - values.number(HIT_RATE),
    glance: values.number(GLANCE),
    crit: values.number(CRIT_RATE),
    pierce: values.number(PIERCE),
  });
}

/** The outcomes that are no crit, with their chances if the crit roll never succeeds. Only those after it give way to a crit. */
interface SplitRoll {
  readonly beforeCrit: readonly Pick<RollStep, "outcome" | "chance">[];
  readonly afterCrit: readonly Pick<RollStep, "outcome" | "chance">[];
  /** Of the attacks that reach the crit roll. */
  readonly critChance: number;
}

/** The crit roll stands apart from the rest, so that a method of luck can drive it. What cannot happen is left out. */
export function readSplitRoll(values: Fields): SplitRoll {
  const steps = readRoll(values);
  const critAt = steps.findIndex(({ outcome }) => outcome === "crit");
  let left = 1;
  const plain = steps.map(({ outcome, ifReached }) => {
    const chance = outcome === "crit" ? 0 : left * ifReached;
    left -= chance;
    return chance > 0 ? [{ outcome, chance }] : [];
  });
  const [beforeCrit, afterCrit] = [plain.slice(0, critAt).flat(), plain.slice(critAt).flat()];
  return { beforeCrit, afterCrit, critChance: afterCrit.length > 0 ? (steps[critAt]?.ifReached ?? 0) : 0 };
}

/** A split roll as a simulator makes it. Its places number what comes before the crit roll, then what comes after. */
export interface Odds {
  readonly picker: Picker;
  /** From this place on, a crit may replace what was picked. */
  readonly firstAfterCrit: number;
  /** The place of a crit, after all others. */
  readonly crit: number;
  readonly critChance: number;
  readonly critThreshold: number;
}

export function oddsOf({ beforeCrit, afterCrit, critChance }: SplitRoll): Odds {
  const plain = [...beforeCrit, ...afterCrit];
  const [firstAfterCrit, crit] = [beforeCrit.length, plain.length];
  return { picker: pickerOf(plain), firstAfterCrit, crit, critChance, critThreshold: thresholdOf(critChance) };
}

/** A method of luck, which decides a crit from a uniform draw and its own counts. */
interface CritDealer {
  next(uniform: number, probe?: Probe): boolean;
}

/** The place of one hit's outcome, from its two draws. Without a dealer or a probe it takes no branch on them. */
export function rollHit(odds: Odds, draw: number, critDraw: number, dealer?: CritDealer, probe?: Probe): number {
  const { picker } = odds;
  const plain = probe ? probe.pick("outcome", picker.chances, picker.pick(draw)) : picker.pick(draw);
  let crits = 1 - isBelow(plain, odds.firstAfterCrit);
  const passes = isBelow(critDraw, odds.critThreshold);
  if (dealer) crits = Number(crits === 1 && dealer.next((critDraw + 0.5) / DRAW_RANGE, probe));
  else crits = probe && crits ? Number(probe.passes("crit", odds.critChance, passes === 1)) : crits & passes;
  return plain + crits * (odds.crit - plain);
}

const ALWAYS_HIT: readonly RollStep[] = [{ outcome: "hit", ifReached: 1, chance: 1 }];

/** The outcomes that can happen when only the target rolls: the attacker never misses and never crits. */
export function readTargetRoll(values: Fields): readonly RollStep[] {
  if (values.number(DODGE) + values.number(PARRY) + values.number(BLOCK) === 0) return ALWAYS_HIT;
  return rollSteps(values, targetChances(values)).filter(({ chance }) => chance > 0);
}
