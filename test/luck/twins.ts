import type { Banner } from "../../src/families/luck/engine/banner";
import type { LuckModel } from "../../src/families/luck/engine/model";
import { sum } from "./helpers";

const held = (value: number, low = 0, high = 1) => Math.min(Math.max(value, low), high);
export const streakOf = (history: number[]) => history.length - 1 - history.lastIndexOf(1);
export const isForced = ({ pity = Infinity }: LuckModel, history: number[]) => streakOf(history) >= pity - 1;

/** The formulas that the tests give as `luck`, as code. */
export const FORMULAS: Record<string, (p: number, attacks: number, crits: number, streak: number) => number> = {
  "p/2+streak/10": (p, _, __, streak) => p / 2 + streak / 10,
  "IF(MOD(attacks,3)=0,0,p)": (p, attacks) => (attacks % 3 === 0 ? 0 : p),
  "p*(attacks+1)-crits+streak/8": (p, attacks, crits, streak) => p * (attacks + 1) - crits + streak / 8,
  "IF(crits=1,0.02,0.6+streak/5)": (_, __, crits, streak) => (crits === 1 ? 0.02 : 0.6 + streak / 5),
};

/** `even` as it is defined: a streak drawn from the steady state, on which the failures seen so far are evidence. */
function evenChance(rise: number, pity: number, history: number[]): number {
  const chanceOn = (streak: number) => (streak >= pity - 1 ? 1 : held(rise * (streak + 1)));
  if (history.includes(1)) return chanceOn(streakOf(history));
  const lasting = [1];
  while (lasting.at(-1)! > 0) lasting.push(lasting.at(-1)! * (1 - chanceOn(lasting.length - 1)));
  const possible = lasting.slice(history.length);
  return sum(possible.map((weight, index) => weight * chanceOn(index + history.length))) / sum(possible);
}

/** Each method written straight from its description, as a function of the whole history. */
export function twinChance(model: LuckModel, history: number[]): number {
  const { p } = model;
  const [n, crits, streak] = [history.length + 1, sum(history), streakOf(history)];
  if (isForced(model, history)) return 1;
  switch (model.method) {
    case "random":
    case "pity":
      return p;
    case "mirror":
      return held(n * p - ((n - 1) * crits) / n);
    case "dynamic": {
      const seen = (crits + model.warm * p) / (n + model.warm);
      return held(((n + model.warm) * (p - seen) + seen) * Math.abs(p - seen) ** model.damping);
    }
    case "step": {
      let level = p;
      for (let k = 1; k <= n; k++) level = held(level + p - sum(history.slice(0, k - 1)) / k, model.low, model.high);
      return held(level);
    }
    case "prd":
      return held(model.rise * (streak + 1));
    case "even":
      return evenChance(model.rise, model.pity ?? Infinity, history);
    case "bag": {
      const end = Math.ceil(n / model.size) * model.size;
      return held((Math.round(end * p + 1e-9) - crits) / (end - n + 1));
    }
    case "formula":
      return held(FORMULAS[model.formula.text]!(p, n - 1, crits, streak));
  }
}

/** Walks every possible fight. */
export function enumerateFights(model: LuckModel, attacks: number) {
  const found = { crits: 0, forced: 0, longest: 0, gaps: [] as number[] };
  const walk = (history: number[], weight: number): void => {
    const [chance, streak] = [twinChance(model, history), streakOf(history)];
    const inFight = history.length < attacks;
    if (history.length <= attacks) found.longest = Math.max(found.longest, streak);
    if (!inFight && (!history.includes(1) || weight < 1e-20)) return;
    if (history.includes(1)) found.gaps[streak] = (found.gaps[streak] ?? 0) + weight * chance;
    if (inFight) found.crits += weight * chance;
    if (inFight && isForced(model, history)) found.forced += weight;
    if (inFight && chance > 1e-13) walk([...history, 1], weight * chance);
    if (chance < 1 - 1e-13) walk([...history, 0], weight * (1 - chance));
  };
  walk([], 1);
  return found;
}

export function twinTryChance({ p, pity, soft, step }: Banner, k: number): number {
  return k >= pity ? 1 : held(k >= soft ? p + step * (k - soft + 1) : p);
}

/** The chance of finishing on each try, from the full state: failures, copies won, and whether a win is owed. */
export function twinTries(banner: Banner, tries: number): number[] {
  let states = new Map([[`${banner.start} 0 ${banner.lost}`, 1]]);
  const finished = [0];
  while (finished.length <= tries) {
    const next = new Map<string, number>();
    const add = (key: string, weight: number) => weight > 0 && next.set(key, (next.get(key) ?? 0) + weight);
    let done = 0;
    for (const [key, weight] of states) {
      const [failed, won, lost] = key.split(" ").map(Number) as [number, number, number];
      const chance = twinTryChance(banner, failed + 1);
      const wins = lost >= banner.guarantee ? 1 : banner.featured;
      const given = Number(finished.length % banner.spark === 0);
      const move = (failures: number, copies: number, losses: number, share: number) => {
        if (copies + given >= banner.copies) done += weight * share;
        else add(`${failures} ${copies + given} ${losses}`, weight * share);
      };
      move(failed + 1, won, lost, 1 - chance);
      move(0, won, banner.guarantee < Infinity ? lost + 1 : 0, chance * (1 - wins));
      move(0, won + 1, 0, chance * wins);
    }
    finished.push(done);
    states = next;
  }
  return finished;
}
