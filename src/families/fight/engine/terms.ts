import { choiceField } from "../../../core/fields/field";
import { choiceIn } from "../../../core/fields/layer-reader";
import { numberInText } from "../../../core/fields/numbers";
import { FIGHT_LENGTH, RUNS } from "../../../core/fields/run";
import { isBlankGiven, nameInPlace } from "../../../core/fields/source";
import { excerpt, type Param } from "../../../core/messages/phrase";
import { nameKey } from "../../../core/names";
import { readSampling, type Sampling } from "../../../core/stats/sampling";
import { CLOCK, FIGHT_SETTINGS, GAUGE_LENGTH, LENGTH_SPREAD, RUN, TEAM, TEAMS, TIES } from "./fields";
import type { FightModel, Team } from "./model";
import { badInput } from "./problems";
import { summonsIn } from "./rules/links";
import { Row, Rows } from "./rules/row";
import { valuesOf } from "./rules/unit";

const USUAL_LENGTH = 300;
/** Under the gauge, the usual length is as many actions at this speed. */
const USUAL_SPEED = 100;
/** Each run's length is kept, for the percentiles. */
export const MOST_FIGHT_RUNS = 1_000_000;

/** The settings that are about the fight as a whole. */
export interface Terms {
  readonly sampling: Sampling;
  readonly length: number;
  readonly lengthSpread: number;
  readonly clock: (typeof CLOCK.choices)[number];
  readonly countsTurns: boolean;
  readonly actsInOrder: boolean;
}

/** A number under that name is the designer's own. */
function readTies(settings: FightModel["settings"]): (typeof TIES.choices)[number] {
  const given = settings.findLast(({ name, value }) => FIGHT_SETTINGS.find(name) === TIES && !isBlankGiven(value));
  if (typeof given?.value !== "string" || numberInText(given.value)) return TIES.choices[0];
  const choice = choiceIn(TIES, given.value);
  if (choice) return choice;
  const subject = nameInPlace(given.name, given.place);
  throw badInput("notAChoice", { subject, text: excerpt(given.value), choices: TIES.choices });
}

export function readTerms({ settings }: FightModel, isLong = false): Terms {
  const values = valuesOf(settings);
  const clock = values.choice(CLOCK);
  const usualLength = clock === "gauge" ? (USUAL_LENGTH * GAUGE_LENGTH) / USUAL_SPEED : USUAL_LENGTH;
  const length = values.optional(FIGHT_LENGTH) ?? usualLength;
  const sampling = readSampling(values);
  if (sampling.runs > MOST_FIGHT_RUNS) {
    throw badInput("aboveLimit", { subject: values.subject(RUNS), value: sampling.runs, limit: MOST_FIGHT_RUNS });
  }
  return {
    sampling,
    length: isLong ? Math.max(length, usualLength) : length,
    lengthSpread: values.number(LENGTH_SPREAD),
    clock,
    countsTurns: clock === "turns",
    actsInOrder: readTies(settings) === "in_order",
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

/** All but those that start outside a fight, each as a team. */
export function unitsAlone(model: FightModel): Team[] {
  const summons = summonsIn(model);
  return model.units.flatMap(({ id }) => (summons.has(nameKey(id)) ? [] : { name: id, units: [id] }));
}

/** By the `team` column. A blank is team 0, but if all are blank, each unit is on its own. Summons make up no team. */
export function teamsInTable(model: FightModel): Team[] {
  const summons = summonsIn(model);
  const units = model.units.map((row) => ({
    id: row.id,
    team: Row.of("units", row).text(TEAM),
    isSummon: summons.has(nameKey(row.id)),
  }));
  if (units.every(({ team, isSummon }) => isSummon || team === undefined)) return unitsAlone(model);
  const teams = new Map<string, { name: string; units: string[] }>();
  for (const { id, team: name = "0", isSummon } of units.toSorted((a, b) => Number(a.isSummon) - Number(b.isSummon))) {
    if (!isSummon && !teams.has(nameKey(name))) teams.set(nameKey(name), { name, units: [] });
    teams.get(nameKey(name))?.units.push(id);
  }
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
  return sides.map((names) => ({
    name: names.join("+"),
    units: [...new Set(names.flatMap(unitsOf))],
    named: names.flatMap((name) => (rows.find(name) ?? rows.find(`[${name}]`))?.id ?? []),
  }));
}

/** `undefined` if the setting `teams` is not given. */
export function teamsInSetting(model: FightModel): Team[] | undefined {
  const values = valuesOf(model.settings);
  const text = values.text(TEAMS);
  return text === undefined ? undefined : teamsIn(model, text, values.subject(TEAMS));
}

export function readTeams(model: FightModel): Team[] {
  const teams = teamsInSetting(model) ?? teamsInTable(model);
  if (teams.length >= 2) return teams;
  const [fighting, summons] = [new Set(teams[0]?.units), summonsIn(model)];
  const outside = model.units.find(({ id }) => summons.has(nameKey(id)) && !fighting.has(id));
  throw outside ? badInput("onlySummonsLeft", { unit: Row.of("units", outside).place }) : badInput("oneTeamOnly");
}
