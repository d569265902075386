import * as combat from "../../../core/fields/combat";
import type { NumberField } from "../../../core/fields/field";
import type { Change } from "../../../core/fields/values";
import { HASTE, TABLE_VOCABULARIES } from "../engine/fields";
import type { FightModel, FightRow, Match } from "../engine/model";
import { blockedOf, FIGHT_STATS, figureOf, isFightStat, SHARE_STATS, timeStatNamed } from "../engine/figures";
import type { Tally } from "../engine/tally";
import { readTeams, readTerms } from "../engine/terms";
import { nameKey, nearestName } from "../../../core/names";
import { blocksOf, type Blocked } from "../../../core/stats/paired";
import { excerpt } from "../../../core/messages/phrase";
import { badInput } from "../problems";
import { runMatch, FIGHT_TASKS } from "../simulate";
import { currentValue, fieldOfRow, modelWith } from "./fight-changes";
import { ENOUGH, glimpseOf, planGlimpse, type Glimpse } from "../../../runtime/tuning/glimpse";
import type { Figure, Running, Study, Subject } from "../../../runtime/tuning/subject";

const { ATK, HP, DEF, CRIT_RATE, CRIT_MULT, DODGE, PEN } = combat;
export const USUAL_UNIT_FIELDS = [ATK, HP, DEF, CRIT_RATE, CRIT_MULT, DODGE, PEN, HASTE];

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
    const { value, error } = figureOf(tally, this.id, this.stat);
    return { value, error, runs: tally.times.length, isCertain: !tally.hasLuck };
  }

  async glimpse(changes: readonly Change[], { pool, signal }: Running): Promise<Glimpse | undefined> {
    const match = this.matchWith(changes);
    const firstRuns = (to: number): Promise<Tally> =>
      pool.run(FIGHT_TASKS.runs, { input: match, from: 0, to }, { signal });
    const { steps, hasLuck } = await firstRuns(1);
    const plan = hasLuck ? planGlimpse(readTerms(match.model).sampling.runs, steps, ENOUGH.steps) : undefined;
    if (!plan) return undefined;
    const { value, error } = figureOf(await firstRuns(plan.runs), this.id, this.stat);
    const isMean = timeStatNamed(this.stat)?.percent === undefined && this.stat !== "ttk";
    return glimpseOf(plan, { value, error }, SHARE_STATS.includes(this.stat) ? "share" : isMean ? "mean" : "other");
  }

  async measureInBlocks(changes: readonly Change[], runs: number, { pool, signal }: Running): Promise<Blocked> {
    const match = this.matchWith(changes);
    const tallies = await Promise.all(
      blocksOf(runs).map(({ firstRun: from, runs: count }) =>
        pool.run(FIGHT_TASKS.runs, { input: match, from, to: from + count }, { signal }),
      ),
    );
    return blockedOf(tallies, this.id, this.stat);
  }

  private matchWith(changes: readonly Change[]): Match {
    const model = modelWith(this.model, this.unit, changes);
    return { model, teams: readTeams(model) };
  }
}

/** Each unit that fights is a subject, and the stat is its own. */
export function fightStudy(model: FightModel, statName: string): Study {
  const stat = nameKey(statName);
  if (!isFightStat(stat)) {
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
    isOfShare: SHARE_STATS.includes(stat),
    vocabulary: TABLE_VOCABULARIES.units,
    fieldOfRow: (id, name) => fieldOfRow(model, id, name),
    usualFields: USUAL_UNIT_FIELDS,
  };
}
