// The figures of a wait, as stats of a function or of tuning, and as views.
import { STAT } from "../../core/fields/run";
import type { Text } from "../../core/messages/catalog";
import { MOST_POINTS } from "../../core/stats/curve";
import { resultColumns } from "../../tables/result-columns";
import { askedStat, percentNamed } from "../functions/asked-stat";
import type { Declaration, Example, Parameter, Row } from "../functions/declaration";
import type { Measured, TunedStat, Tuning } from "../tuning/declaration";
import type { Running } from "../workers/pool";
import { readModel } from "./bind-tables";
import type { Reader, Simulation, View } from "./family";
import { bindCall, parametersOf, settingsWithArguments } from "./functions";
import { badInput, noAnswer, says } from "./problems";
import { WAIT_TEXTS as TEXTS } from "./texts";
import {
  BUDGET,
  figuresOf,
  PER_DAY,
  questionOf,
  waitFor,
  type WaitFigures,
  type Waiting,
  type WaitTally,
  type Wish,
} from "./wait";

interface WaitStat {
  readonly percents: readonly number[];
  read(figures: WaitFigures, wish: Wish): Measured;
}

const missing = ({ name }: { readonly name: string }): Error => badInput("missing", { subject: name, name });

function inTries(name: string): WaitStat | undefined {
  if (name === "mean") return { percents: [], read: ({ mean }) => mean };
  if (name === "sd") return { percents: [], read: ({ sd, runs }) => ({ mean: sd, error: runs ? NaN : 0 }) };
  const percent = percentNamed(name);
  if (!percent) return undefined;
  return {
    percents: [percent],
    read({ percentiles: [figure] }) {
      if (!figure || figure.mean === Infinity) throw noAnswer("waitHasNoMost");
      return figure;
    },
  };
}

function inDays({ mean, error, interval }: Measured, perDay: number): Measured {
  return {
    mean: mean / perDay,
    error: error / perDay,
    interval: interval && { low: interval.low / perDay, high: interval.high / perDay },
  };
}

/** `within`, or a figure such as `p90`, alone or after `days_` or the family's word for tries. */
function statNamed(name: string, noun: string): WaitStat | undefined {
  if (name === "within") {
    return {
      percents: [],
      read({ within }) {
        if (!within) throw missing(BUDGET);
        return within;
      },
    };
  }
  const [, unit, figure = "mean"] = new RegExp(`^(days|${noun})(?:_(.+))?$`).exec(name) ?? [name, noun, name];
  const stat = inTries(figure);
  if (!stat || unit === noun) return stat;
  return {
    ...stat,
    read(figures, wish) {
      if (wish.perDay === undefined) throw missing(PER_DAY);
      return inDays(stat.read(figures, wish), wish.perDay);
    },
  };
}

const STAT_CHOICES = ["mean", "sd", "median", "max", "p1…p100", "days", "days_p1…p100", "within", "err"];

interface WaitFunction {
  readonly name: string;
  readonly help: Text;
  /** Those that follow the table. */
  readonly parameters: readonly Parameter[];
  readonly example: Example;
}

/** Gives the mean tries, or the figure that `stat` names. With `_err` after its name, that figure's error. */
export function waitFunction<Model extends Wish>(
  reader: Reader<Model>,
  waiting: Waiting<Model>,
  { parameters, ...described }: WaitFunction,
): Declaration {
  return {
    ...described,
    kind: "simulatedTable",
    parameters: [...parametersOf(reader), ...parameters],
    vocabulary: reader.vocabulary.with([STAT]),
    columns: [],
    async body(call, runtime) {
      const { name, notAmong } = askedStat(call.values, "mean");
      const figure = name === "err" ? "mean" : name.replace(/_err$/, "");
      const stat = statNamed(figure, waiting.noun.name);
      if (!stat) throw notAmong(STAT_CHOICES);
      const { model } = readModel(reader, bindCall(reader, call, settingsWithArguments(call, parameters)));
      const { mean, error } = stat.read(await waitFor(waiting, model, stat.percents, runtime), model);
      return { figures: [[figure === name ? mean : error]] };
    },
  };
}

/** The members of a family's `tuning` that are about its wait. */
export function waitTuning<Model extends Wish>(
  waiting: Waiting<Model>,
): Pick<Tuning<Model>, "sampler" | "stats" | "otherStat" | "isTooCostly"> {
  const { sampler, noun } = waiting;
  const tuned = (name: string, label: Text = { en: name, zh: name }): TunedStat<Model> | undefined => {
    const stat = statNamed(name, noun.name);
    if (!stat) return undefined;
    return {
      label,
      unit: name === "within" ? "share" : "amount",
      isOfWhole: true,
      playedBy: { sampler, input: (model) => questionOf(waiting, model, stat.percents) },
      read: (tally: WaitTally, { model }) => stat.read(figuresOf(tally, { ...stat, budget: model.budget }), model),
    };
  };
  const listed = [noun, { name: "days", ...TEXTS.days }].flatMap(({ name, en, zh }) => [
    [name, { en: `${en}, ${TEXTS.mean.en}`, zh: `${zh} ${TEXTS.mean.zh}` }] as const,
    ...WAIT_PERCENTS.map(
      (percent) => [`${name}_p${percent}`, { en: `${en}, P${percent}`, zh: `${zh} P${percent}` }] as const,
    ),
  ]);
  const stats = [...listed, ["within", TEXTS.within] as const].map(
    ([name, label]) => [name, tuned(name, label) as TunedStat<Model>] as const,
  );
  return {
    sampler,
    stats: Object.fromEntries(stats),
    otherStat: (name) => tuned(name),
    isTooCostly: (reason) => says(reason, "waitTooLong"),
  };
}

export const WAIT_PERCENTS = [50, 90, 99];

export interface Waited {
  /** In tries, and then in days if there are so many a day. Empty if nothing is wanted. */
  readonly waits: readonly (WaitFigures & { readonly what: string })[];
}

export async function waitedFor<Model extends Wish>(
  waiting: Waiting<Model>,
  model: Model,
  running: Running,
): Promise<Waited> {
  const { wanted, perDay } = model;
  if (wanted.length === 0) return { waits: [] };
  const tries = { ...(await waitFor(waiting, model, WAIT_PERCENTS, running)), what: waiting.noun.name };
  if (perDay === undefined) return { waits: [tries] };
  const [mean, percentiles] = [inDays(tries.mean, perDay), tries.percentiles.map((each) => inDays(each, perDay))];
  return { waits: [tries, { what: "days", mean, sd: tries.sd / perDay, percentiles, curve: [] }] };
}

function rowOf({ what, mean, sd, percentiles, within }: Waited["waits"][number]): Row {
  const figures = [
    ["mean", mean] as const,
    ["within", within] as const,
    ...percentiles.map((each, at) => [`p${WAIT_PERCENTS[at]}`, each] as const),
  ];
  const cells = figures.flatMap(([name, figure]) => [
    [name, figure?.mean] as const,
    [`${name}_err`, figure?.error || undefined] as const,
  ]);
  return { what, sd, ...Object.fromEntries(cells) };
}

const IF_FILLED = resultColumns({
  within: ["预算内达成率", "share"],
  mean_err: ["均值误差", "amount"],
  p50_err: ["P50 误差", "amount"],
  p90_err: ["P90 误差", "amount"],
  p99_err: ["P99 误差", "amount"],
  within_err: ["达成率误差", "share"],
}).map((column) => ({ ...column, onlyIfFilled: true }));

/** The figures of a wait, and the share of players who are done by each try. */
export function waitViews<Model>(
  of: Simulation<Model, Waited>,
  { name, zh }: Waiting<Wish>["noun"],
): Record<"figures" | "curve", View<Model, Waited>> {
  return {
    figures: {
      of,
      title: TEXTS.title,
      columns: [
        { name: "what", zh: "口径", terms: { [name]: zh, days: TEXTS.days.zh } },
        ...resultColumns({
          mean: ["均值", "amount"],
          sd: ["标准差", "amount"],
          p50: ["P50", "amount"],
          p90: ["P90", "amount"],
          p99: ["P99", "amount"],
        }),
        ...IF_FILLED,
      ],
      rows: ({ waits }) => waits.map(rowOf),
    },
    curve: {
      of,
      title: TEXTS.done,
      columns: [
        { name, zh, unit: "count" },
        { name: "done", zh: "已达成的玩家占比", unit: "share" },
      ],
      rows: ({ waits }) => waits[0]?.curve.map(([tries, done]) => ({ [name]: tries, done })) ?? [],
      chart: { type: "scatter", series: 1, mostRows: MOST_POINTS },
    },
  };
}
