// Finds the best of a space: it screens every choice, or as many as a search leads to, and races those that stay close.
import { compareText } from "../../../../core/names";
import { Stream } from "../../../../core/random/streams";
import { estimateOf } from "../../../../core/stats/summary";
import { clamp, nearlyEqual } from "../../../../core/tolerance";
import { partOfRun } from "../../../../runtime/tuning/each";
import type { Running } from "../../../../runtime/workers/pool";
import { SHARE_STATS } from "../../engine/figures";
import type { FightModel } from "../../engine/model";
import { MOST_FIGHT_RUNS, readTerms } from "../../engine/terms";
import { inTasks, requireAffordable, runsGiven, STEPS_TO_SET_UP, underLuck } from "../effort";
import { badInput } from "../problems";
import { shuffled, type ChoiceCode, type Lot, type Space } from "./spaces";
import { HEATS, type Objective, type HeatResult } from "./trials";

export interface Contest extends Objective {
  readonly model: FightModel;
  readonly space: Space;
  /** 1 if more of the stat is better, and -1 if less is. */
  readonly sign: number;
  /** The most choices to try, if the designer says. */
  readonly tries: number | undefined;
}

interface Runner extends HeatResult {
  readonly choice: ChoiceCode;
}

export interface Raced {
  /** The best first, as fresh runs measured them. The designer's own is among them. */
  readonly finalists: readonly Runner[];
  /** The place, from 1, that the search gave the designer's own among all that it tried. */
  readonly ownPlace: number | undefined;
  readonly tried: number;
  readonly isExhaustive: boolean;
  /** None that was tried left anything to chance. */
  readonly isCertain: boolean;
  /** Some that were still close had to be dropped to keep the race short. */
  readonly wasCut: boolean;
  readonly runs: number;
}

export const FINALISTS = 10;
const FIRST_RUNS = { least: 24, most: 400 };
const FINAL_RUNS = { least: 1000, most: 10_000 };
/** What the screening, each later heat and the final may spend unless the designer asks for more. */
const STEPS = { screening: 1.5e8, heat: 2e7, final: 2e7 };
const USUAL_TRIES = { least: 300, most: 6000 };
/** From heat to heat the runs grow, and the field shrinks, by this. */
const NARROWING = 4;
/** Thousands are compared with the leader, so one is dropped only when it is behind by more than its 95% error. */
const ERRORS_BEHIND = 1.6;
const STARTS = 24;
const NEIGHBOURS_AT_ONCE = 48;
/** A search ends when so many tries, and so many whole neighbourhoods, have brought nothing better. */
const PATIENCE = { tries: 400, neighbourhoods: 5 };

/** How far `other` is behind `leader`, in the stat's own unit, with half the 95% interval of that. */
export function gapBetween(
  leader: HeatResult,
  other: HeatResult,
  { sign, stat }: Pick<Contest, "sign" | "stat">,
  runs: number,
): { gap: number; error: number } {
  const gap = nearlyEqual(leader.value, other.value) ? 0 : sign * (leader.value - other.value);
  if (leader === other || (leader.isCertain && other.isCertain)) return { gap, error: 0 };
  const blockOf = ({ blocks, isCertain }: HeatResult, index: number): number => blocks[isCertain ? 0 : index] ?? NaN;
  const gaps = (leader.isCertain ? other : leader).blocks.map(
    (_, index) => blockOf(leader, index) - blockOf(other, index),
  );
  const paired = estimateOf(Float64Array.from(gaps)).error;
  // Shares that never differed may still do so about three times in as many runs.
  const unseen = SHARE_STATS.includes(stat) ? 3 / runs : 0;
  return { gap, error: Number.isNaN(paired) ? Math.hypot(leader.error, other.error) : Math.hypot(paired, unseen) };
}

function firstOf<Item>(items: Iterable<Item>, count: number): Item[] {
  const taken: Item[] = [];
  for (const item of items) if (taken.push(item) >= count) break;
  return taken;
}

class Race {
  private stepsAFight = 1;
  private wasCut = false;
  private readonly lot: Lot;

  constructor(
    private readonly contest: Contest,
    private readonly running: Running,
  ) {
    const lots = new Stream(readTerms(contest.model).sampling.seed, "search");
    let drawn = 0;
    lots.startRun(0);
    this.lot = (count) => Math.floor(lots.uniform(drawn++) * count);
  }

  async run(): Promise<Raced> {
    const { space, model } = this.contest;
    const timed = await this.play([space.own ?? space.any(this.lot)], NARROWING, "timing");
    this.stepsAFight = timed[0]?.stepsAFight ?? 1;
    const leastRuns = timed[0]?.isCertain ? 1 : FIRST_RUNS.least;
    const affordable = Math.floor(STEPS.screening / this.costOf(leastRuns));
    const tries = this.contest.tries ?? clamp(affordable, USUAL_TRIES.least, USUAL_TRIES.most);
    const quick = Math.round(STEPS.final / FINALISTS / this.stepsAFight / FINAL_RUNS.least) * FINAL_RUNS.least;
    const finalRuns = runsGiven(model) ?? clamp(quick, FINAL_RUNS.least, FINAL_RUNS.most);

    const listed = firstOf(space.all(), tries + 1);
    const [isExhaustive, tried] = [listed.length <= tries, Math.min(listed.length, tries)];
    const runs = clamp(Math.floor(STEPS.heat / tried / this.stepsAFight), FIRST_RUNS.least, FIRST_RUNS.most);
    requireAffordable(tried, leastRuns, this.stepsAFight, "searchTooMuchWork");
    requireAffordable(FINALISTS, leastRuns > 1 ? finalRuns : 1, this.stepsAFight);
    const screened = this.ranked(
      isExhaustive ? await this.play(listed, runs, "first", [0, 0.5]) : await this.search(tries, runs),
    );
    const field = await this.narrowed(screened, runs, finalRuns);
    const ownPlace = screened.findIndex(({ choice }) => this.isOwn(choice)) + 1 || undefined;
    return {
      ...(await this.final(field, finalRuns)),
      ownPlace,
      tried: screened.length,
      isExhaustive,
      isCertain: screened.every(({ isCertain }) => isCertain),
      wasCut: this.wasCut,
    };
  }

  private isOwn(choice: ChoiceCode): boolean {
    return choice.join() === this.contest.space.own?.join();
  }

  private costOf(runs: number): number {
    return STEPS_TO_SET_UP + runs * this.stepsAFight;
  }

  /** Under the designer's own seed the runs are those that FIGHT plays. Any other luck skips the survey of the first run. */
  private async play(
    choices: readonly ChoiceCode[],
    runs: number,
    luck: string,
    [from = 0, to = from]: readonly number[] = [],
  ): Promise<Runner[]> {
    const { model, space, stat, unit, mustWin } = this.contest;
    const heat = { model: underLuck(model, luck), stat, unit, mustWin, runs, from: Number(luck !== "") };
    const running = from === to ? { ...this.running, onProgress: undefined } : partOfRun(this.running, from, to);
    const played = await inTasks(
      HEATS,
      heat,
      choices.map((choice) => space.fixtureOf(choice)),
      this.costOf(runs),
      running,
    );
    return played.map((each, index) => ({ ...each, choice: choices[index] ?? [] }));
  }

  /** Negative if `a` is the better. */
  private readonly compare = (a: Runner, b: Runner): number => {
    const { sign, space } = this.contest;
    const merit = ({ value }: Runner): number => (Number.isNaN(value) ? -Number.MAX_VALUE : sign * value);
    const lead = (one: number, other: number): number => (nearlyEqual(one, other) ? 0 : other - one);
    return (
      lead(merit(a), merit(b)) ||
      lead(a.margin, b.margin) ||
      space.burdenOf(a.choice) - space.burdenOf(b.choice) ||
      Number(this.isOwn(b.choice)) - Number(this.isOwn(a.choice)) ||
      compareText(a.choice.join(), b.choice.join())
    );
  };

  private ranked(runners: readonly Runner[]): Runner[] {
    return runners.toSorted(this.compare);
  }

  /** Tries the neighbours of the best so far, a few at a time, and when those are used up, of the next best. */
  private async search(tries: number, runs: number): Promise<Runner[]> {
    const { space } = this.contest;
    const starts = Array.from({ length: STARTS }, () => space.any(this.lot));
    const around = new Set(space.near(starts[0] ?? [], this.lot).map(String)).size;
    if (around > tries) throw badInput("searchTooLarge", { count: around, tries });
    const [seen, waiting] = [new Set<string>(), new Map<Runner, ChoiceCode[]>()];
    const unseen = (choices: readonly ChoiceCode[]): ChoiceCode[] =>
      choices.filter(
        (choice) =>
          seen.size < tries && (space.isAllowed?.(choice) ?? true) && seen.size < seen.add(choice.join()).size,
      );
    let runners = this.ranked(await this.play(unseen([...(space.own ? [space.own] : []), ...starts]), runs, "first"));
    const patience = Math.max(PATIENCE.tries, PATIENCE.neighbourhoods * around);
    for (let sinceBest = 0; seen.size < tries && sinceBest < patience;) {
      const parent = this.distinctFirst(runners).find((runner) => waiting.get(runner)?.length !== 0);
      if (!parent) break;
      const left = (waiting.get(parent) ?? shuffled(space.near(parent.choice, this.lot), this.lot)).filter(
        (choice) => !seen.has(choice.join()),
      );
      const [best, before] = [runners[0], seen.size];
      waiting.set(parent, left.slice(NEIGHBOURS_AT_ONCE));
      const batch = unseen(left.slice(0, NEIGHBOURS_AT_ONCE));
      runners = this.ranked([
        ...runners,
        ...(await this.play(
          batch,
          runs,
          "first",
          [before, seen.size].map((done) => (0.5 * done) / tries),
        )),
      ]);
      sinceBest = runners[0]?.trace === best?.trace ? sinceBest + batch.length : 0;
    }
    return runners;
  }

  /** Choices that have played the very same fights so far come after all that have not. */
  private distinctFirst(runners: readonly Runner[]): Runner[] {
    const firsts = this.distinct(runners);
    const isFirst = new Set(firsts);
    return [...firsts, ...runners.filter((runner) => !isFirst.has(runner))];
  }

  private distinct(runners: readonly Runner[]): Runner[] {
    const traces = new Set<string>();
    return runners.filter(({ trace }) => traces.size < traces.add(trace).size);
  }

  private isClearlyBehind(leader: Runner, other: Runner, runs: number): boolean {
    const { gap, error } = gapBetween(leader, other, this.contest, runs);
    return gap > ERRORS_BEHIND * error || (Number.isNaN(other.value) && !Number.isNaN(leader.value));
  }

  /** The best part always goes on, since a few runs may not have met what makes one of them good. */
  private async narrowed(
    screened: readonly Runner[],
    firstRuns: number,
    finalRuns: number,
  ): Promise<readonly Runner[]> {
    let field = screened;
    for (let [runs, heat] = [firstRuns, 0]; runs < finalRuns && !field.every(({ isCertain }) => isCertain); heat++) {
      const [ordered, next] = [this.distinctFirst(field), Math.min(finalRuns, NARROWING * runs)];
      const [leader, rivals] = [ordered[0] as Runner, new Set(this.distinct(field).slice(1))];
      const isClose = (runner: Runner): boolean => !this.isClearlyBehind(leader, runner, runs);
      if (heat > 0 && ![...rivals].some(isClose)) break;
      const staying = ordered.filter(
        (runner, place) => place < Math.max(FINALISTS, rivals.size / NARROWING) || isClose(runner),
      );
      const room = Math.max(FINALISTS, Math.floor(STEPS.heat / this.costOf(next)));
      this.wasCut ||= staying.slice(room).some((runner) => rivals.has(runner) && isClose(runner));
      const progress = [heat, heat + 1].map((done) => 0.85 - 0.35 * 0.6 ** done);
      field = this.ranked(
        await this.play(
          staying.slice(0, room).map(({ choice }) => choice),
          next,
          `heat ${heat}`,
          progress,
        ),
      );
      runs = next;
    }
    return field;
  }

  /** The race names the winner. To name the best of these runs instead would flatter it, unless it is clearly ahead. */
  private async final(field: readonly Runner[], firstRuns: number): Promise<Pick<Raced, "finalists" | "runs">> {
    const { space, model, stat } = this.contest;
    const { precision = Infinity } = readTerms(model).sampling;
    const best = this.distinct(field)
      .slice(0, FINALISTS)
      .map(({ choice }) => choice);
    const choices = space.own && !best.some((choice) => this.isOwn(choice)) ? [...best, space.own] : best;
    for (let runs = firstRuns; ; runs *= 2) {
      const [named, ...rest] = (await this.play(choices, runs, "", [0.85, 1])) as [Runner, ...Runner[]];
      const isRough = named.error > precision * (SHARE_STATS.includes(stat) ? 1 : Math.abs(named.value));
      if (isRough && 2 * runs > MOST_FIGHT_RUNS)
        throw badInput("precisionTooFine", { precision, runs: 2 * runs, limit: MOST_FIGHT_RUNS });
      if (isRough) continue;
      const rival = this.ranked(rest).find(({ choice }) => space.isAllowed?.(choice) ?? true);
      const winner = rival && this.isClearlyBehind(rival, named, runs) ? rival : named;
      return { finalists: [winner, ...this.ranked([named, ...rest].filter((runner) => runner !== winner))], runs };
    }
  }
}

export function race(contest: Contest, running: Running): Promise<Raced> {
  return new Race(contest, running).run();
}
