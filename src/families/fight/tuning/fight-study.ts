import * as combat from "../../../core/fields/combat";
import type { NumberField } from "../../../core/fields/field";
import type { Change } from "../../../core/fields/values";
import { HASTE, TABLE_VOCABULARIES } from "../engine/fields";
import type { FightModel, FightRow, Match } from "../engine/model";
import { unitResults } from "../engine/report";
import { joinTallies, type Tally } from "../engine/tally";
import { readTeams, readTerms } from "../engine/terms";
import { nameKey, nearestName } from "../../../core/names";
import { blocksOf, type Blocked } from "../../../core/stats/paired";
import { excerpt } from "../../../core/messages/phrase";
import { attempt, isFailure } from "../../../core/messages/problem";
import { badInput, noAnswer } from "../problems";
import { runMatch } from "../jobs/run";
import { FIGHT_TASKS } from "../jobs/tasks";
import { readTimeStat, timeStatNamed } from "../jobs/times";
import { currentValue, fieldOfRow, modelWith } from "./fight-changes";
import { ENOUGH, glimpseOf, planGlimpse, type Glimpse } from "../../../runtime/tuning/glimpse";
import type { Figure, Running, Study, Subject } from "../../../runtime/tuning/subject";

const MEANS = ["win_rate", "draw_rate", "survival", "time", "dps", "damage", "taken", "healing", "overkill"] as const;
const FIGHT_STATS: readonly string[] = [...MEANS, "time_p50", "time_p90", "ttk", "ttk_p50", "ttk_p90"];

const WITH_AN_ERROR = ["win_rate", "time", "dps"];
const SHARES = ["win_rate", "draw_rate", "survival"];

const { ATK, HP, DEF, CRIT_RATE, CRIT_MULT, DODGE, PEN } = combat;
export const USUAL_UNIT_FIELDS = [ATK, HP, DEF, CRIT_RATE, CRIT_MULT, DODGE, PEN, HASTE];

function statOf(stat: string, id: string, match: Match, tally: Tally): Pick<Figure, "value" | "error"> {
  const unit = unitResults(match, tally).find((each) => each.id === id);
  if (!unit) throw noAnswer("notInFight", { id: excerpt(id) });
  const mean = MEANS.find((name) => name === stat);
  if (mean) {
    const value = unit[mean];
    if (value === null) throw noAnswer("overAtOnce");
    const errors: Partial<Record<typeof mean, number | null>> = {
      win_rate: unit.win_err,
      time: unit.time_err,
      dps: unit.dps_err,
    };
    return { value, error: errors[mean] ?? 0 };
  }
  const [ofTimes, team] = [timeStatNamed(stat), match.teams.findIndex(({ name }) => name === unit.team)];
  const figure = ofTimes && readTimeStat(ofTimes, tally, team);
  if (!figure) throw noAnswer("neverWins");
  return figure;
}

function tracesOf({ units, winners }: Tally): number[] {
  const byId = [...units].sort((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
  return [
    new Set(winners).size,
    ...byId.flatMap(({ moments, taken, survival }) => [moments.time, moments.damage, taken, survival]),
  ];
}

class UnitSubject implements Subject {
  readonly id: string;
  readonly title: string;
  readonly row = undefined;

  constructor(
    private readonly model: FightModel,
    private readonly unit: FightRow,
    private readonly stat: string,
  ) {
    this.id = this.title = unit.id;
  }

  current(field: NumberField): number | undefined {
    return currentValue(this.model, this.unit, field);
  }

  async measure(changes: readonly Change[], { pool, signal }: Running): Promise<Figure> {
    const match = this.matchWith(changes);
    const tally = await runMatch(match, { pool, signal });
    return { ...statOf(this.stat, this.id, match, tally), runs: tally.times.length, isCertain: !tally.hasLuck };
  }

  async glimpse(changes: readonly Change[], { pool, signal }: Running): Promise<Glimpse | undefined> {
    const match = this.matchWith(changes);
    const firstRuns = (to: number): Promise<Tally> => pool.run(FIGHT_TASKS.runs, { match, from: 0, to }, { signal });
    const { steps, hasLuck } = await firstRuns(1);
    const plan = hasLuck ? planGlimpse(readTerms(match.model).sampling.runs, steps, ENOUGH.steps) : undefined;
    if (!plan) return undefined;
    const figure = statOf(this.stat, this.id, match, await firstRuns(plan.runs));
    return glimpseOf(
      plan,
      figure,
      WITH_AN_ERROR.includes(this.stat) ? "mean" : SHARES.includes(this.stat) ? "share" : "other",
    );
  }

  async measureInBlocks(changes: readonly Change[], runs: number, { pool, signal }: Running): Promise<Blocked> {
    const match = this.matchWith(changes);
    const tallies = await Promise.all(
      blocksOf(runs).map(({ firstRun: from, runs: count }) =>
        pool.run(FIGHT_TASKS.runs, { match, from, to: from + count }, { signal }),
      ),
    );
    const valueOf = (tally: Tally): number => statOf(this.stat, this.id, match, tally).value;
    return {
      value: valueOf(joinTallies(tallies[0] as Tally, tallies.slice(1))),
      blocks: tallies.map((tally) => attempt(() => valueOf(tally))).map((value) => (isFailure(value) ? NaN : value)),
      traces: tallies.flatMap(tracesOf),
    };
  }

  private matchWith(changes: readonly Change[]): Match {
    const model = modelWith(this.model, this.unit, changes);
    return { model, teams: readTeams(model) };
  }
}

/** Each unit that fights is a subject, and the stat is its own. */
export function fightStudy(model: FightModel, statName: string): Study {
  const stat = nameKey(statName);
  if (!FIGHT_STATS.includes(stat) && !timeStatNamed(stat)) {
    throw badInput("unknownStat", {
      subject: "stat",
      text: excerpt(statName),
      nearest: nearestName(stat, FIGHT_STATS) ?? "",
    });
  }
  const fighting = new Set(readTeams(model).flatMap(({ units }) => units.map(nameKey)));
  return {
    subjects: model.units
      .filter(({ id }) => fighting.has(nameKey(id)))
      .map((unit) => new UnitSubject(model, unit, stat)),
    stat,
    isOfShare: SHARES.includes(stat),
    vocabulary: TABLE_VOCABULARIES.units,
    fieldOfRow: (id, name) => fieldOfRow(model, id, name),
    usualFields: USUAL_UNIT_FIELDS,
  };
}
