import { choiceField } from "../../../core/fields/field";
import { choiceIn } from "../../../core/fields/layer-reader";
import { FIGHT_LENGTH, RUNS } from "../../../core/fields/run";
import { excerpt, type Param } from "../../../core/messages/phrase";
import { nameKey } from "../../../core/names";
import { readSampling, type Sampling } from "../../../core/stats/sampling";
import { CLOCK, LENGTH_SPREAD, RUN, TEAM, TEAMS } from "./fields";
import type { FightModel, Team } from "./model";
import { badInput } from "./problems";
import { Row, Rows } from "./rules/row";
import { valuesOf } from "./rules/unit";

export const USUAL_LENGTH = 300;
/** Each run's length is kept, for the percentiles. */
export const MOST_FIGHT_RUNS = 1_000_000;

/** The settings that are about the fight as a whole. */
export interface Terms {
  readonly sampling: Sampling;
  readonly length: number;
  readonly lengthSpread: number;
  readonly countsTurns: boolean;
}

export function readTerms({ settings }: FightModel): Terms {
  const values = valuesOf(settings);
  const sampling = readSampling(values);
  if (sampling.runs > MOST_FIGHT_RUNS) {
    throw badInput("aboveLimit", { subject: values.subject(RUNS), value: sampling.runs, limit: MOST_FIGHT_RUNS });
  }
  return {
    sampling,
    length: values.optional(FIGHT_LENGTH) ?? USUAL_LENGTH,
    lengthSpread: values.number(LENGTH_SPREAD),
    countsTurns: values.choice(CLOCK) === "turns",
  };
}

export const RANKS = ["best", "median", "worst"] as const;
export type Rank = (typeof RANKS)[number];
const RANK = choiceField(RUN.name, RUN.label, RANKS, { synonyms: { 最好: "best", 中位: "median", 最差: "worst" } });

/** A run's number, from 1, or its rank. */
export function whichRun(text: string, subject: Param): number | Rank {
  const run = choiceIn(RANK, text) ?? Number(text);
  if (typeof run === "string" || (Number.isInteger(run) && run >= 1 && run <= MOST_FIGHT_RUNS)) return run;
  throw badInput("notARun", { subject, text: excerpt(text), limit: MOST_FIGHT_RUNS });
}

export function readRun({ settings }: FightModel): number | Rank {
  const values = valuesOf(settings);
  return whichRun(values.text(RUN) ?? "", values.subject(RUN));
}

export function unitsAlone({ units }: FightModel): Team[] {
  return units.map(({ id }) => ({ name: id, units: [id] }));
}

/** By the `team` column. A blank is team 0, but if all are blank, each unit is on its own. */
function teamsInTable(model: FightModel): Team[] {
  const names = model.units.map((row) => new Row("units", row).text(TEAM));
  if (names.every((name) => name === undefined)) return unitsAlone(model);
  const teams = new Map<string, { name: string; units: string[] }>();
  model.units.forEach(({ id }, index) => {
    const name = names[index] ?? "0";
    const team = teams.get(nameKey(name)) ?? { name, units: [] };
    team.units.push(id);
    teams.set(nameKey(name), team);
  });
  return [...teams.values()];
}

/** Nothing inside square brackets parts two names. */
const VERSUS = /\s+(?:vs\.?|对)\s+(?![^[]*\])/i;
const AND = /[,;|，；｜、](?![^[]*\])/;

/** The names on each side of the setting `teams`. */
export function sidesIn(text: string): string[][] {
  const bare = (name: string): string => name.trim().replace(/^\[(.*)\]$/s, "$1");
  return text.split(VERSUS).map((side) => side.split(AND).map(bare).filter(Boolean));
}

export function spellSides(sides: readonly (readonly string[])[]): string {
  const spell = (id: string): string => (/^[\p{L}\p{N}_]+$/u.test(id) ? id : `[${id}]`);
  return sides.map((ids) => ids.map(spell).join(", ")).join(" vs ");
}

/** The teams that text such as "warrior, priest vs boss" lists. A unit's id beats a team's name. */
export function teamsIn(model: FightModel, text: string, subject: Param): Team[] {
  const [rows, inTable, sides] = [new Rows("units", model.units), teamsInTable(model), sidesIn(text)];
  const unitsOf = (name: string): readonly string[] => {
    const bracketed = rows.find(`[${name}]`);
    if (bracketed && !rows.find(name)) return [bracketed.id];
    const team = rows.find(name) ? undefined : inTable.find((each) => nameKey(each.name) === nameKey(name));
    return team?.units ?? [rows.named(name, subject).id];
  };
  if (sides.some((names) => names.length === 0)) throw badInput("emptyTeam", { subject, text: excerpt(text) });
  return sides.map((names) => ({ name: names.join("+"), units: [...new Set(names.flatMap(unitsOf))] }));
}

/** `undefined` if the setting `teams` is not given. */
export function teamsInSetting(model: FightModel): Team[] | undefined {
  const values = valuesOf(model.settings);
  const text = values.text(TEAMS);
  return text === undefined ? undefined : teamsIn(model, text, values.subject(TEAMS));
}

export function readTeams(model: FightModel): Team[] {
  const teams = teamsInSetting(model) ?? teamsInTable(model);
  if (teams.length < 2) throw badInput("oneTeamOnly");
  return teams;
}
