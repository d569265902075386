// The study of any family with tables, from what it declares.
import { fingerprintOf } from "../../core/fingerprint";
import { excerpt } from "../../core/messages/phrase";
import { attempt, isFailure, Problem, type Failure } from "../../core/messages/problem";
import { nameKey, nearestName } from "../../core/names";
import { blocksOf } from "../../core/stats/paired";
import type { Sampling } from "../../core/stats/sampling";
import type { NamedSetting } from "../../tables/settings";
import { idsOf } from "../family/bind-tables";
import type { BoundTables, TableFamily } from "../family/family";
import { sample } from "../family/sample";
import type { Measured, TunedStat, TunedSubject, Tuning } from "./declaration";
import { ENOUGH, glimpseOf, planGlimpse } from "./glimpse";
import { isOfOwnRow, TableKnobs } from "./knobs";
import { badInput, noAnswer } from "./problems";
import type { Blocks, Change, Figure, Knob, Running, StudiedStat, Study, Subject, Tunable, Wanted } from "./subject";
import { picksOtherRows, Trials } from "./trial";

export type TunedFamily = TableFamily & { readonly tuning: Tuning };

export function isTuned(family: TableFamily): family is TunedFamily {
  return family.tuning !== undefined;
}

export function statIn({ stats, otherStat }: Tuning, name: string): TunedStat | undefined {
  return Object.hasOwn(stats, name) ? stats[name] : otherStat?.(name);
}

export function studiedStat(name: string, { label, unit }: TunedStat): StudiedStat {
  return { name, label, isShare: unit === "share" };
}

export function samplingOf(tuning: Tuning, model: unknown): Sampling {
  return tuning.sampling?.(model) ?? (model as { sampling: Sampling }).sampling;
}

/** A model, with the tables that it was read from unless it came from JSON. */
export interface Tuned {
  readonly family: TableFamily;
  readonly tuning: Tuning;
  readonly model: unknown;
  readonly settings: readonly NamedSetting[];
  readonly bound?: BoundTables;
}

type Member = TunedSubject & Pick<Subject, "title" | "row">;

/** The sum of a tally's numbers and of their squares, which the order of the rows does not change. */
function sumsOf(tally: unknown, sums: [number, number] = [0, 0]): number[] {
  if (typeof tally === "object" && tally) for (const part of Object.values(tally)) sumsOf(part, sums);
  else if (typeof tally === "number" && Number.isFinite(tally))
    [sums[0], sums[1]] = [sums[0] + tally, sums[1] + tally ** 2];
  return sums;
}

type Measurement = Figure & Omit<Measured, "mean">;

/** What one or more subjects have played under some changes. */
interface Trial {
  readonly model: unknown;
  readonly input: unknown;
  readonly members: readonly Member[];
}

class TableStudy {
  private readonly trials: Trials<unknown> | undefined;
  /** Figures alone, since tallies may be large. */
  private readonly known = new Map<unknown, Map<string, Promise<ReadonlyMap<Member, unknown>>>>();

  constructor(
    private readonly tuned: Tuned,
    private readonly name: string,
    private readonly stat: TunedStat,
    private readonly members: readonly Member[],
  ) {
    const { family, bound, model } = tuned;
    this.trials = bound && new Trials(family, bound, model);
  }

  subjectOf(member: Member): Subject {
    const { id, title, row, position } = member;
    const { tuning } = this.tuned;
    return {
      id,
      title,
      row,
      current: (knob) => this.trials?.current(knob, position),
      measure: (changes, running) => this.figure(member, changes, running),
      glimpse: async (changes, { pool, signal }) => {
        if (this.stat.unit === "share") return undefined;
        const { model, input } = this.trialOf(member, changes);
        const firstRun = (): Promise<unknown> => pool.run(tuning.sampler, { input, from: 0, to: 1 }, { signal });
        const { cost, isCertain } = await tuning.sampler.effort(input, firstRun);
        const plan = isCertain ? undefined : planGlimpse(samplingOf(tuning, model).runs, cost, ENOUGH.steps);
        const figure = plan && (await this.figure(member, changes, { pool, signal }, plan.runs));
        return figure && glimpseOf(plan, figure, figure.interval ? "other" : "mean");
      },
      measureInBlocks: async (changes, runs, running) => {
        const alone = await this.figure(member, changes, running);
        const whole =
          alone.runs === runs || alone.isCertain ? alone : await this.figure(member, changes, running, runs);
        const { played, ...blocks } = await this.blocks(member, changes, running, runs);
        if (whole.swings ?? whole.interval) return { ...whole, ...blocks, runs };
        // With no chances to go by, what no run met may move one run by as much as the figure itself.
        return { step: this.stat.unit === "share" ? 1 : Math.abs(whole.value) || 1, ...whole, ...blocks, runs, played };
      },
    };
  }

  private trialOf(member: Member, changes: readonly Change[]): Trial {
    const { tuning } = this.tuned;
    const { model, bound } = this.trials?.with(changes, member.position) ?? this.tuned;
    const isOwn = changes.some(({ field }) => isOfOwnRow(field));
    const members = isOwn ? [member] : this.members.filter(({ input }) => input === member.input);
    // A figure is read by its subject's index, which must still be that subject's.
    const moved = Object.values(bound?.tables ?? {}).find((table) => this.trials?.picksOthers(table));
    if (moved && member.id !== WHOLE) {
      const ids = new Map(membersOf({ ...this.tuned, model, bound }).map(({ index, id }) => [index, id]));
      if (members.some(({ index, id }) => ids.get(index) !== id)) throw picksOtherRows(moved, changes);
    }
    return { model, members, input: member.input?.(model) ?? tuning.input?.(model) ?? model };
  }

  /** Plays once for all the subjects to whom a trial is the same. `work` gives what to make of it for each. */
  private async shared<Result>(
    member: Member,
    changes: readonly Change[],
    what: string,
    work: (trial: Trial) => Promise<(member: Member) => Result>,
  ): Promise<Result> {
    const group = changes.some(({ field }) => isOfOwnRow(field)) ? member : member.input;
    const key = JSON.stringify([what, changes.map((change) => ({ ...change, field: change.field.name }))]);
    const play = async (): Promise<Map<Member, unknown>> => {
      const trial = this.trialOf(member, changes);
      const resultOf = await work(trial).catch((thrown: unknown) => {
        throw this.tuned.tuning.blame?.(trial.model, thrown) ?? thrown;
      });
      return new Map(trial.members.map((each) => [each, attempt(() => resultOf(each))]));
    };
    const ofGroup = this.known.get(group) ?? new Map<string, Promise<ReadonlyMap<Member, unknown>>>();
    const results = ofGroup.get(key) ?? play();
    this.known.set(group, ofGroup.set(key, results));
    const result = (await results).get(member) as Result | Failure;
    if (isFailure(result)) throw new Problem(result);
    return result;
  }

  private read(tally: unknown, { model }: Trial, { index }: Member): Measured {
    const measured = this.stat.read(tally, { model, index, settings: this.tuned.settings });
    if (Number.isNaN(measured.mean)) throw noAnswer("noSuchFigure", { stat: this.name });
    return measured;
  }

  /** Over the runs that the settings ask for, or else over `runs`. */
  private figure(
    member: Member,
    changes: readonly Change[],
    { pool, signal }: Running,
    runs?: number,
  ): Promise<Measurement> {
    const { tuning } = this.tuned;
    return this.shared(member, changes, `figure ${runs}`, async (trial) => {
      const { model, input, members } = trial;
      // A percentile settles later than the means that a sampler goes by.
      const roughness = (tally: unknown): number | undefined => {
        const figures = members.map((each) => attempt(() => this.read(tally, trial, each)));
        const ofPercentiles = figures.flatMap((each) =>
          !isFailure(each) && each.interval && each.error ? each.error / Math.max(Math.abs(each.mean), each.error) : [],
        );
        const usual = tuning.sampler.roughness(input, tally);
        return ofPercentiles.length > 0 ? Math.max(usual ?? 0, ...ofPercentiles) : usual;
      };
      const sampling = runs === undefined ? samplingOf(tuning, model) : { runs, precision: undefined };
      const { tally, ...played } = await sample(tuning.sampler, input, sampling, { pool, signal }, roughness);
      return (each): Measurement => {
        const { mean, ...rest } = this.read(tally, trial, each);
        return { ...rest, value: mean, runs: played.runs, isCertain: played.isCertain ?? false };
      };
    });
  }

  private blocks(
    member: Member,
    changes: readonly Change[],
    { pool, signal }: Running,
    runs: number,
  ): Promise<Pick<Blocks, "blocks" | "traces" | "played">> {
    const { sampler, traces = sumsOf } = this.tuned.tuning;
    return this.shared(member, changes, `blocks ${runs}`, async (trial) => {
      const { input } = trial;
      // Of pairs of runs, for samplers that compare each run with its neighbour.
      const tallies = await Promise.all(
        blocksOf(Math.ceil(runs / 2)).map(({ firstRun, runs: pairs }) =>
          pool.run(sampler, { input, from: 2 * firstRun, to: Math.min(runs, 2 * (firstRun + pairs)) }, { signal }),
        ),
      );
      const ofAll = tallies.flatMap((tally) => traces(tally));
      const played = fingerprintOf(
        JSON.stringify(input, (key, value: unknown) => (key === "place" || key === "subject" ? undefined : value)),
      );
      return (each) => {
        const figures = tallies.map((tally) => attempt(() => this.read(tally, trial, each).mean));
        const blocks = figures.map((figure) => (isFailure(figure) ? NaN : figure));
        return { blocks, traces: [...blocks, ...ofAll], played };
      };
    });
  }
}

function membersOf({ family, tuning, model, bound }: Tuned): Member[] {
  const ids = bound && !family.tables[bound.main.name]?.hasNoIds ? idsOf(bound.main) : [];
  const positions = new Map(ids.map(({ id }, position) => [nameKey(String(id)), position]));
  const subjects: readonly TunedSubject[] = tuning.subjects?.(model) ?? ids.map(({ id }, index) => ({ id, index }));
  return subjects.map((subject) => {
    const position = subject.position ?? positions.get(nameKey(String(subject.id)));
    return { ...subject, title: String(subject.id), position, row: bound?.main.table.rows[position ?? -1] };
  });
}

const WHOLE = "all";

export function tableStudy(tuned: Tuned, asked?: string, knobs: readonly Knob[] = [], wanted?: Wanted): Study {
  const { tuning, bound } = tuned;
  const names = Object.keys(tuning.stats);
  const name = nameKey(asked ?? tuning.usualStat ?? names[0] ?? "");
  const stat = statIn(tuning, name);
  if (!stat) {
    throw badInput("unknownStat", {
      subject: "stat",
      text: excerpt(asked ?? ""),
      nearest: nearestName(name, names) ?? "",
    });
  }
  const isOfWhole = stat.isOfWhole && !knobs.some(isOfOwnRow);
  const title = bound?.main.table.grid.sheet.replace(/^\?$/, "") || WHOLE;
  const members = isOfWhole
    ? [{ id: WHOLE, title, index: 0, row: undefined }]
    : membersOf(tuned).filter((member) => wanted?.(member) ?? true);
  const study = new TableStudy({ ...tuned, tuning: { ...tuning, ...stat.playedBy } }, name, stat, members);
  const { isEndless, isTooCostly, pricedIn } = tuning;
  const subjects = members.map((member) => study.subjectOf(member));
  return { subjects, stat: studiedStat(name, stat), isOfWhole, isEndless, isTooCostly, pricedIn };
}

export function tableTunable(family: TunedFamily, bound: BoundTables, model: unknown): Tunable {
  const knobs = new TableKnobs(family, bound, model);
  const tuned = { family, tuning: family.tuning, model, bound, settings: bound.settings };
  return {
    main: bound.main,
    tables: bound.tables,
    knob: (name) => knobs.named(name),
    usualKnobs: () => knobs.usual(),
    study: (...args) => tableStudy(tuned, ...args),
  };
}
