// From the settings of FIGHT.BEST to what is searched, and for what.
import { choiceField, numberField, textField } from "../../../../core/fields/field";
import { isBlankGiven, nameInPlace } from "../../../../core/fields/source";
import type { Values } from "../../../../core/fields/values";
import { Vocabulary } from "../../../../core/fields/vocabulary";
import { excerpt } from "../../../../core/messages/phrase";
import { attempt, isFailure } from "../../../../core/messages/problem";
import { nameKey, nearestName } from "../../../../core/names";
import { askedStat } from "../../../../runtime/functions/asked-stat";
import { numberIn } from "../../../../runtime/tuning/knobs";
import { textOf } from "../../../../tables/cells";
import { fieldOfHeader } from "../../../../tables/headers";
import type { NamedSetting } from "../../../../tables/settings";
import { SKILLS, TEAM } from "../../engine/fields";
import { FIGHT_STATS, isFightStat, timeStatNamed } from "../../engine/figures";
import type { FightModel, FightRow, Team } from "../../engine/model";
import { Row } from "../../engine/rules/row";
import { valuesOf } from "../../engine/rules/unit";
import { readTeams, teamsIn, teamsInSetting, unitsAlone } from "../../engine/terms";
import { opponentsOf, settingsAmong, VERSUS } from "../../line-up";
import { entryOf, listIn } from "../edits";
import { badInput } from "../problems";
import { namesListed, unitsById } from "../stats";
import { PRICE, type GearModel } from "./items";
import type { Contest } from "./race";
import { gearSpace, orderSpace, teamSpace, type Space } from "./spaces";

export const SEARCH = choiceField("search", { en: "Find the best", zh: "寻找最优的" }, ["order", "gear", "team"], {
  aliases: ["搜索"],
  synonyms: {
    rotation: "order",
    items: "gear",
    party: "team",
    顺序: "order",
    技能顺序: "order",
    装备: "gear",
    配装: "gear",
    队伍: "team",
    阵容: "team",
  },
});
export const ONLY = textField("only", { en: "For the unit", zh: "单位" }, { holds: "list" });
export const BUDGET = numberField("budget", { en: "Budget", zh: "预算" }, { aliases: ["预算"], zero: "never" });
export const SIZE = numberField(
  "size",
  { en: "Team size", zh: "队伍人数" },
  { aliases: ["队伍人数"], quantity: "count", min: 1, zero: "unset" },
);
export const OWN = textField(
  "own",
  { en: "Your own choice", zh: "现有方案" },
  { aliases: ["现有方案"], holds: "list" },
);
export const AIM = choiceField("aim", { en: "Better is", zh: "优化方向" }, ["usual", "most", "least"], {
  synonyms: { max: "most", min: "least", 最大: "most", 最小: "least" },
});
export const TRIES = numberField(
  "tries",
  { en: "Most choices to try", zh: "最多尝试的方案数" },
  { quantity: "count", min: 10, max: 200_000, zero: "unset" },
);

export const BEST_SETTINGS = [SEARCH, ONLY, BUDGET, SIZE, OWN, AIM, TRIES, VERSUS];

const PRICES = new Vocabulary([{ ...PRICE, headers: ["费用"] }]);
const OF_TEAMS = new Vocabulary([BUDGET, SIZE]);
const LESS_IS_BETTER = ["taken", "overkill", "draw_rate"];

function unitsListed(model: FightModel, values: Values, field: typeof ONLY): string[] | undefined {
  const text = values.text(field);
  return text === undefined ? undefined : teamsIn(model, text, values.subject(field)).flatMap(({ units }) => units);
}

/** All that `versus` lists, as one side. */
function enemiesOf(model: FightModel): Team | undefined {
  const opponents = opponentsOf(model);
  return (
    opponents && {
      name: opponents.map(({ name }) => name).join("+"),
      units: [...new Set(opponents.flatMap(({ units }) => units))],
    }
  );
}

/** The unit whose choice it is, and the fight in which it is tried. Where only one has skills, it needs no naming. */
function fightOf(model: FightModel, values: Values): { unit: FightRow; teams: readonly Team[] } {
  const [enemies, rowOf] = [enemiesOf(model), unitsById(model)];
  const armed = model.units.filter((row) => listIn(row, SKILLS).length > 0 && !enemies?.units.includes(row.id));
  const [id, other] = unitsListed(model, values, ONLY) ?? armed.map((row) => row.id);
  if (id === undefined || other !== undefined) throw badInput("oneUnitNeeded", { example: excerpt(id ?? "") });
  if (enemies?.units.includes(id)) throw badInput("unitInTwoTeams", { id: excerpt(id) });
  const teams = enemies ? [{ name: id, units: [id] }, enemies] : readTeams(model);
  if (!teams.some(({ units }) => units.includes(id))) throw badInput("notInFight", { id: excerpt(id) });
  return { unit: rowOf(id), teams };
}

function orderOf(values: Values, { unit, teams }: ReturnType<typeof fightOf>): Space {
  const own = namesListed(values.text(OWN));
  const space = orderSpace(unit, teams, own);
  if (!space.own) throw badInput("ownIsNoOrder", { subject: values.subject(OWN), id: excerpt(unit.id) });
  return space;
}

function gearOf(model: GearModel, values: Values, fight: ReturnType<typeof fightOf>): Space {
  const { items = [] } = model;
  const [budget, ids] = [values.optional(BUDGET), items.map(({ id }) => nameKey(id))];
  const [twin, gift] = [
    items.find((_, index) => ids.indexOf(ids[index] ?? "") < index),
    items.find(({ cost = 0 }) => cost < 0),
  ];
  if (items.length === 0) throw badInput("itemsNeeded");
  if (twin) throw badInput("itemTwice", { id: excerpt(twin.id) });
  if (gift) throw badInput("costBelowZero", { id: excerpt(gift.id) });
  if (budget !== undefined && items[0]?.cost === undefined) throw badInput("itemsNeedCosts");
  if (items.every(({ adds, skills, passives }) => adds.length + skills.length + passives.length === 0))
    throw badInput("itemsAddNothing");
  const own = namesListed(values.text(OWN)).map((name) => {
    const item = items[ids.indexOf(nameKey(name))];
    if (item) return item;
    throw badInput("notAnItem", {
      subject: values.subject(OWN),
      text: excerpt(name),
      nearest: nearestName(name, ids) ?? "",
    });
  });
  return gearSpace({ model, ...fight, items, budget: budget ?? Infinity, own: [...new Set(own)] });
}

/** Those that `teams` lists, or else all, less the enemies and whoever shares a `team` with them. */
function rosterOf(model: FightModel, enemies: Team): string[] {
  const sideOf = (id: string): string | undefined => new Row("units", unitsById(model)(id)).text(TEAM);
  const [listed, sides] = [teamsInSetting(model), enemies.units.flatMap((id) => sideOf(id) ?? [])];
  const isListed = (id: string): boolean => listed?.some(({ units }) => units.includes(id)) ?? true;
  const all = unitsAlone(model)
    .map(({ name }) => name)
    .filter((id) => isListed(id) && !enemies.units.includes(id));
  const friends = listed || sides.length === 0 ? all : all.filter((id) => !sides.includes(sideOf(id) ?? ""));
  return friends.length > 0 ? friends : all;
}

export function isPriceOfUnits(header: string, settings: readonly NamedSetting[]): boolean {
  const given = settings.map(({ name }) => OF_TEAMS.find(name));
  return given.includes(BUDGET) && given.includes(SIZE) && !!fieldOfHeader(header, PRICES);
}

function pricesOf({ units }: FightModel, ids: readonly string[]): (id: string) => number {
  const header = units[0]?.columns.find(({ name }) => fieldOfHeader(name, PRICES))?.name;
  if (header === undefined) throw badInput("unitsNeedCosts");
  const prices = new Map(
    units
      .filter(({ id }) => ids.includes(id))
      .map((row) => {
        const { value = null, place } = entryOf(row, header) ?? {};
        if (isBlankGiven(value))
          throw badInput("cellNeeded", { subject: nameInPlace(header, place), examples: ["0", "3"] });
        const price = numberIn(value);
        if (price !== undefined && price >= 0) return [row.id, price];
        throw badInput("notACost", { subject: nameInPlace(header, place), text: excerpt(textOf(value)) });
      }),
  );
  return (id) => prices.get(id) ?? 0;
}

function teamOf(model: FightModel, values: Values): Space {
  const [enemies, size] = [enemiesOf(model), values.optional(SIZE)];
  if (!enemies || size === undefined) throw badInput("teamSearchNeeds");
  const [roster, always, given] = [
    rosterOf(model, enemies),
    unitsListed(model, values, ONLY) ?? [],
    unitsListed(model, values, OWN),
  ];
  const inTable = attempt(() =>
    readTeams(model).filter(({ units }) => units.length === size && units.every((id) => roster.includes(id))),
  );
  const own = given ?? (isFailure(inTable) || inTable.length > 1 ? undefined : inTable[0]?.units);
  const budget = values.optional(BUDGET) ?? Infinity;
  const priceOf = budget < Infinity ? pricesOf(model, [...roster, ...always]) : () => 0;
  const space = teamSpace({ roster, always, size, enemies, own, budget, priceOf });
  if (given && !space.own) throw badInput("ownIsNoTeam", { subject: values.subject(OWN), size });
  return space;
}

export function contestOf(model: GearModel): Contest {
  const [values, asked] = [settingsAmong(model, BEST_SETTINGS), askedStat(valuesOf(model.settings), "dps")];
  if (!isFightStat(asked.name)) throw asked.notAmong(FIGHT_STATS);
  if (model.items && values.optional(SIZE) && !values.isMentioned(SEARCH)) throw badInput("searchUnclear");
  const implied = model.items ? "gear" : values.optional(SIZE) ? "team" : "order";
  const [search, aim] = [values.isMentioned(SEARCH) ? values.choice(SEARCH) : implied, values.choice(AIM)];
  const isLessBetter =
    aim === "usual" ? LESS_IS_BETTER.includes(asked.name) || timeStatNamed(asked.name) : aim === "least";
  const mustWin = !!isLessBetter && !!timeStatNamed(asked.name);
  const terms = { model, stat: asked.name, mustWin, sign: isLessBetter ? -1 : 1, tries: values.optional(TRIES) };
  if (search === "team") return { ...terms, unit: undefined, space: teamOf(model, values) };
  const fight = fightOf(model, values);
  return {
    ...terms,
    unit: fight.unit.id,
    space: search === "gear" ? gearOf(model, values, fight) : orderOf(values, fight),
  };
}
