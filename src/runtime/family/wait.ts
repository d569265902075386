// How many tries it takes to get all of a list: exact where that is cheap, and otherwise simulated with an error.
import { ABOVE_ZERO, numberField, textField } from "../../core/fields/field";
import { PRECISION, RUNS, SEED } from "../../core/fields/run";
import type { Values } from "../../core/fields/values";
import { excerpt } from "../../core/messages/phrase";
import { nameKey, nearestName, splitList } from "../../core/names";
import { Stream } from "../../core/random/streams";
import { enoughFor, type Wait } from "../../core/stats/chain";
import { curveTo, type Curve } from "../../core/stats/curve";
import { readSampling, type Sampling } from "../../core/stats/sampling";
import { estimateOf, estimateOfShare, percentileError, summaryOf } from "../../core/stats/summary";
import type { Work } from "../../core/work";
import type { Measured } from "../tuning/declaration";
import type { Running } from "../workers/pool";
import { badInput, noAnswer } from "./problems";
import { sample, type Sampler } from "./sample";

export const WANTED = textField("wanted", { en: "Wanted", zh: "想要的目标" }, { holds: "list", isLabel: true });
export const PER_DAY = numberField(
  "per_day",
  { en: "Tries a day", zh: "每天次数" },
  { min: ABOVE_ZERO, max: 1e12, zero: "unset" },
);
export const BUDGET = numberField(
  "budget",
  { en: "Budget in tries", zh: "预算次数" },
  { quantity: "count", max: 1e15, zero: "unset" },
);
export const WAIT_FIELDS = [WANTED, PER_DAY, BUDGET, RUNS, SEED, PRECISION];

const MOST_WANTED = 1e9;

/** The part of a model that says what is waited for. */
export interface Wish {
  /** Each name with how many are wanted. Empty if the setting is not given. */
  readonly wanted: readonly (readonly [name: string, count: number])[];
  readonly perDay: number | undefined;
  readonly budget: number | undefined;
  readonly sampling: Sampling;
}

/** `names` are all that can be wanted, and the wish spells them so. One that is listed twice is wanted twice. */
export function readWish(values: Values, names: readonly string[]): Wish {
  const items = splitList(values.text(WANTED) ?? "");
  const known = new Map(items.length > 0 ? names.map((name) => [nameKey(name), name]) : []);
  const wanted = new Map<string, number>();
  for (const text of items) {
    const [, typed = text, count = "1"] =
      (!known.has(nameKey(text)) && /^(.+?) ?[:*×] ?([-\d.]+)$/.exec(nameKey(text))) || [];
    const name = known.get(nameKey(typed));
    if (name === undefined)
      throw badInput("wantedUnknown", { name: excerpt(typed), nearest: excerpt(nearestName(typed, names) ?? "") });
    if (!Number.isInteger(+count) || +count < 1 || +count > MOST_WANTED)
      throw badInput("wantedCount", { text: excerpt(text), limit: MOST_WANTED });
    wanted.set(name, (wanted.get(name) ?? 0) + Number(count));
  }
  return {
    wanted: [...wanted],
    perDay: values.optional(PER_DAY),
    budget: values.optional(BUDGET),
    sampling: readSampling(values),
  };
}

/** How a family works a wait out. `Goal` is plain data that holds its rules and what is wanted. */
interface WaitRules<Goal> {
  /** `undefined` where that would take too long. */
  exact(goal: Goal): Work<Wait | undefined>;
  /** Plays one player, and gives their tries. It takes its draws in order from `random`. */
  player(goal: Goal, random: () => number): () => number;
  /** About how many draws that takes. */
  draws(goal: Goal): number;
}

export interface WaitQuestion<Goal> {
  readonly goal: Goal;
  readonly seed: string;
  readonly percents: readonly number[];
  readonly budget: number | undefined;
}

export interface WaitFigures {
  readonly mean: Measured;
  readonly sd: number;
  /** In the order asked. The 100th is `Infinity` unless a worst case is known. */
  readonly percentiles: readonly Measured[];
  readonly within?: Measured;
  readonly curve: Curve;
  /** Missing where all is exact. */
  readonly runs?: number;
}

type Asked = Pick<WaitQuestion<unknown>, "percents" | "budget">;
export type WaitTally = { readonly exact: WaitFigures } | { readonly samples: readonly number[] };

const SHARE_DRAWN = 0.99;
/** A fraction of a second, since a player cannot be paused. */
const MOST_DRAWS = 1e7;
/** A player may take this many times the usual, though not one in 10^20 does unless they never finish. */
const UNLUCKIEST = 50;
const DRAWS_BETWEEN_PAUSES = 100_000;

function exactFigures(wait: Wait, { percents, budget }: Asked): WaitFigures {
  if (!Number.isFinite(wait.mean)) throw noAnswer("waitEndless");
  const exactly = (mean: number): Measured => ({ mean, error: 0 });
  return {
    mean: exactly(wait.mean),
    sd: wait.sd,
    percentiles: percents.map((percent) => exactly(enoughFor(wait, percent / 100))),
    within: budget === undefined ? undefined : exactly(wait.chanceBy(budget)),
    curve: curveTo(enoughFor(wait, SHARE_DRAWN), (tries) => wait.chanceBy(tries)),
  };
}

export function figuresOf(tally: WaitTally, { percents, budget }: Asked): WaitFigures {
  if ("exact" in tally) return tally.exact;
  const samples = Float64Array.from(tally.samples).sort();
  const summary = summaryOf(samples, [...percents, 100 * SHARE_DRAWN]);
  const doneBy = (tries: number): number => samples.findLastIndex((each) => each <= tries) + 1;
  const percentileAt = (percent: number): Measured => ({
    mean: percent < 100 ? (summary.percentiles[percent] ?? NaN) : Infinity,
    error: percentileError(summary, percent),
    interval: summary.intervals[percent],
  });
  return {
    mean: { mean: summary.mean, error: summary.error },
    sd: summary.sd,
    percentiles: percents.map(percentileAt),
    within: budget === undefined ? undefined : estimateOfShare(doneBy(budget), summary.runs),
    curve: curveTo(summary.percentiles[100 * SHARE_DRAWN] ?? 0, (tries) => doneBy(tries) / summary.runs),
    runs: summary.runs,
  };
}

function* play<Goal>(
  rules: WaitRules<Goal>,
  { goal, seed }: WaitQuestion<Goal>,
  from: number,
  to: number,
): Work<number[]> {
  if (!(rules.draws(goal) <= MOST_DRAWS)) throw badInput("waitTooLong");
  const luck = new Stream(seed, "wait");
  let [drawn, sincePause] = [0, 0];
  const player = rules.player(goal, () => {
    if (drawn > UNLUCKIEST * MOST_DRAWS) throw badInput("waitTooLong");
    return luck.uniform(drawn++);
  });
  const samples: number[] = [];
  for (let run = from; run < to; run++) {
    luck.startRun(run);
    drawn = 0;
    samples.push(player());
    if ((sincePause += drawn) < DRAWS_BETWEEN_PAUSES) continue;
    sincePause = 0;
    yield (run - from) / (to - from);
  }
  return samples;
}

const samplesOf = (tally: WaitTally): readonly number[] => ("samples" in tally ? tally.samples : []);

/** Its first run, asked for alone, is the exact answer if there is one. */
export function waitSampler<Goal>(name: string, rules: WaitRules<Goal>): Sampler<WaitQuestion<Goal>, WaitTally> {
  return {
    name,
    *run({ input, from, to }) {
      const wait = to === 1 ? yield* rules.exact(input.goal) : undefined;
      return wait ? { exact: exactFigures(wait, input) } : { samples: yield* play(rules, input, from, to) };
    },
    merge: (first, later) => ({ samples: [first, ...later].flatMap(samplesOf) }),
    effort: async ({ goal }, firstRun) =>
      "exact" in (await firstRun()) ? { cost: 1, isCertain: true } : { cost: rules.draws(goal) },
    roughness(_, tally) {
      const { mean, error } = estimateOf(Float64Array.from(samplesOf(tally)));
      return error === 0 ? undefined : error / mean;
    },
  };
}

/** What a family declares, from which its views, its function and its stats of a wait are made. */
export interface Waiting<Model extends Wish, Goal = unknown> {
  readonly sampler: Sampler<WaitQuestion<Goal>, WaitTally>;
  /** What one try is called in results, such as `rolls`. */
  readonly noun: { readonly name: string; readonly en: string; readonly zh: string };
  /** Throws a `Problem` if something that is wanted can never come. */
  goalOf(model: Model): Goal;
  /** A list that could be wanted. */
  exampleOf(model: Model): string;
}

export function questionOf<Model extends Wish, Goal>(
  waiting: Waiting<Model, Goal>,
  model: Model,
  percents: readonly number[],
): WaitQuestion<Goal> {
  if (model.wanted.length === 0) throw badInput("nothingWanted", { example: waiting.exampleOf(model) });
  return { goal: waiting.goalOf(model), seed: model.sampling.seed, percents, budget: model.budget };
}

export async function waitFor<Model extends Wish>(
  waiting: Waiting<Model>,
  model: Model,
  percents: readonly number[],
  running: Running,
): Promise<WaitFigures> {
  const question = questionOf(waiting, model, percents);
  return figuresOf((await sample(waiting.sampler, question, model.sampling, running)).tally, question);
}
