// What can be chosen: an order of skills, a set of gear or a team. A choice is a list of numbers.
import { HP } from "../../../../core/fields/combat";
import { excerpt } from "../../../../core/messages/phrase";
import { compareText, nameKey } from "../../../../core/names";
import { sumOf } from "../../../../core/stats/sum";
import { atLeast, clamp } from "../../../../core/tolerance";
import { FIGHT, PASSIVES, SKILLS } from "../../engine/fields";
import type { FightModel, FightRow, Team } from "../../engine/model";
import type { Fixture } from "../../trim";
import { edited, listIn, statOfUnit, withList, type StatEdit, type RowStat } from "../edits";
import { badInput } from "../problems";
import type { GearItem } from "./items";

export type ChoiceCode = readonly number[];

/** Gives a whole number below its argument. */
export type Lot = (count: number) => number;

export interface Space {
  /** Every choice, each once. It may be far too long to go through. */
  all(): Iterable<ChoiceCode>;
  /** One that is drawn by lot. */
  any(lot: Lot): ChoiceCode;
  /** Those that a small change makes of one. */
  near(choice: ChoiceCode, lot: Lot): ChoiceCode[];
  fixtureOf(choice: ChoiceCode): Fixture;
  /** The ids that it is made of. */
  namesOf(choice: ChoiceCode): string[];
  /** Among choices that play alike, the least is shown. */
  burdenOf(choice: ChoiceCode): number;
  /** Where choices have a price. */
  readonly costOf?: (choice: ChoiceCode) => number;
  /** The designer's own may be past the budget. */
  isAllowed?(choice: ChoiceCode): boolean;
  /** The designer's own, if there is one. */
  readonly own: ChoiceCode | undefined;
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const ascending = (choice: ChoiceCode): ChoiceCode => choice.toSorted((a, b) => a - b);

export function shuffled<GearItem>(items: readonly GearItem[], lot: Lot): GearItem[] {
  const left = [...items];
  return items.map(() => left.splice(lot(left.length), 1)[0] as GearItem);
}

function* orders(items: ChoiceCode): Iterable<ChoiceCode> {
  if (items.length === 0) yield [];
  for (const [index, first] of items.entries())
    for (const rest of orders(items.toSpliced(index, 1))) yield [first, ...rest];
}

/** A choice holds the places that the skills have in the unit's list. That list is the designer's own, unless `own` gives another. */
export function orderSpace(unit: FightRow, teams: readonly Team[], own: readonly string[]): Space {
  const skills = [...new Map(listIn(unit, SKILLS).map((id) => [nameKey(id), id])).values()];
  if (skills.length < 2) throw badInput("noOrderToFind", { id: excerpt(unit.id) });
  const places = upTo(skills.length);
  const ownPlaces = own.length > 0 ? own.map((id) => skills.map(nameKey).indexOf(nameKey(id))) : places;
  const namesOf = (choice: ChoiceCode): string[] => choice.map((place) => skills[place] ?? "");
  return {
    own: String(ascending(ownPlaces)) === String(places) ? ownPlaces : undefined,
    namesOf,
    all: () => orders(places),
    any: (lot) => shuffled(places, lot),
    near: (choice) =>
      choice.flatMap((skill, from) =>
        places.filter((to) => to !== from).map((to) => choice.toSpliced(from, 1).toSpliced(to, 0, skill)),
      ),
    fixtureOf: (choice) => ({ teams, units: [withList(unit, SKILLS, namesOf(choice))] }),
    // The pairs of skills that have changed places.
    burdenOf: (choice) =>
      choice.reduce((sum, place, index) => sum + choice.slice(index).filter((later) => later < place).length, 0),
  };
}

/** Of the first `count` places, which go from the cheapest up, so that none is begun that cannot be paid for. */
function* subsets(count: number, size: number, fits: (choice: ChoiceCode) => boolean): Iterable<ChoiceCode> {
  if (size === 0) yield [];
  for (let last = size - 1; size > 0 && last < count && fits([...upTo(size - 1), last]); last++) {
    for (const rest of subsets(last, size - 1, (choice) => fits([...choice, last]))) yield [...rest, last];
  }
}

interface TeamRequest {
  /** Those that may be picked. */
  readonly roster: readonly string[];
  /** Those that are in every team. */
  readonly always: readonly string[];
  readonly size: number;
  readonly enemies: Team;
  readonly own: readonly string[] | undefined;
  readonly budget: number;
  readonly priceOf: (id: string) => number;
}

/** A choice holds the places of its members in the roster, which is sorted so that the order of the rows changes nothing. */
export function teamSpace({ always, size, enemies, own, budget, priceOf, ...request }: TeamRequest): Space {
  const roster = request.roster
    .filter((id) => !always.includes(id))
    .sort((a, b) => priceOf(a) - priceOf(b) || compareText(a, b));
  const [places, picks] = [upTo(roster.length), size - always.length];
  if (picks < 1 || picks > roster.length)
    throw badInput("sizePastRoster", { size, count: roster.length + always.length });
  const namesOf = (choice: ChoiceCode): string[] => [...always, ...choice.map((place) => roster[place] ?? "")];
  const costOf = (choice: ChoiceCode): number => sumOf(namesOf(choice).map(priceOf));
  const fits = (choice: ChoiceCode): boolean => atLeast(budget, costOf(choice));
  if (!fits(upTo(picks))) throw badInput("noTeamInBudget", { size, cost: costOf(upTo(picks)), budget });
  const cheapened = (choice: ChoiceCode): ChoiceCode => {
    const cheapest = places.find((place) => !choice.includes(place)) ?? 0;
    return fits(choice) ? choice : cheapened(ascending(choice.with(-1, cheapest)));
  };
  const ownPlaces = own?.filter((id) => !always.includes(id)).map((id) => roster.indexOf(id));
  return {
    own: ownPlaces?.length === picks && !ownPlaces.includes(-1) ? ascending(ownPlaces) : undefined,
    namesOf,
    all: () => subsets(roster.length, picks, fits),
    any: (lot) => cheapened(ascending(shuffled(places, lot).slice(0, picks))),
    near: (choice) =>
      places
        .filter((place) => !choice.includes(place))
        .flatMap((place) => choice.map((_, seat) => ascending(choice.with(seat, place))))
        .filter(fits),
    fixtureOf: (choice) => ({ teams: [{ name: namesOf(choice).join("+"), units: namesOf(choice) }, enemies] }),
    burdenOf: costOf,
    costOf: budget < Infinity ? costOf : undefined,
    isAllowed: fits,
  };
}

interface GearRequest {
  readonly model: FightModel;
  readonly unit: FightRow;
  readonly teams: readonly Team[];
  readonly items: readonly GearItem[];
  readonly budget: number;
  readonly own: readonly GearItem[];
}

/** Dresses a unit. Its stats as they stand are worked out once. */
function dresser({ model, unit }: GearRequest): (worn: readonly GearItem[]) => FightRow {
  const bases = new Map<RowStat, number | undefined>();
  return (worn) => {
    const totals = new Map<RowStat, number>();
    for (const { name, isField, amount } of worn.flatMap(({ adds }) => adds)) {
      const field = isField ? FIGHT.named(name) : undefined;
      const stat = field?.kind === "number" ? field : name;
      totals.set(stat, (totals.get(stat) ?? 0) + amount);
      if (!bases.has(stat)) bases.set(stat, statOfUnit(model, unit, stat));
    }
    // One that has no HP cannot die, and gear must not make it mortal.
    const felt = [...totals].filter(([stat]) => stat !== HP || bases.get(stat) !== undefined);
    const edits = felt.map(([stat, by]): StatEdit => {
      const to = (bases.get(stat) ?? 0) + by;
      return { stat, by, operator: "+", to: typeof stat === "string" ? to : clamp(to, stat.min, stat.max) };
    });
    const [skills, passives] = [worn.flatMap((item) => item.skills), worn.flatMap((item) => item.passives)];
    const dressed = edited(model, unit, edits);
    // A skill that gear grants comes first, since one after a skill that is always ready is never cast.
    const armed = skills.length > 0 ? withList(dressed, SKILLS, [...skills, ...listIn(unit, SKILLS)]) : dressed;
    return passives.length > 0 ? withList(armed, PASSIVES, [...listIn(unit, PASSIVES), ...passives]) : armed;
  };
}

const EMPTY = -1;
/** For each change of one slot, so many of two are tried, as a dearer item must often be paid for elsewhere. */
const DOUBLE_CHANGES = 2;

/** A choice holds, for each slot, the place of its item among that slot's. */
export function gearSpace(request: GearRequest): Space {
  const { teams, budget, own } = request;
  const bySlot = new Map<string, GearItem[]>();
  for (const item of request.items.toSorted((a, b) => compareText(a.id, b.id))) {
    const slot = item.slot || `\n${item.id}`;
    bySlot.set(slot, [...(bySlot.get(slot) ?? []), item]);
  }
  const [slots, dress] = [[...bySlot.values()], dresser(request)];
  const wornIn = (choice: ChoiceCode): GearItem[] => choice.flatMap((place, slot) => slots[slot]?.[place] ?? []);
  const costOf = (choice: ChoiceCode): number => wornIn(choice).reduce((sum, { cost = 0 }) => sum + cost, 0);
  const fits = (choice: ChoiceCode): boolean => atLeast(budget, costOf(choice));
  const placesOf = (slot: number): number[] => [EMPTY, ...upTo(slots[slot]?.length ?? 0)];
  const changesOf = (choice: ChoiceCode): ChoiceCode[] =>
    choice.flatMap((now, slot) => placesOf(slot).flatMap((place) => (place === now ? [] : [choice.with(slot, place)])));
  function* completions(begun: ChoiceCode): Iterable<ChoiceCode> {
    if (begun.length === slots.length) yield begun;
    else for (const place of placesOf(begun.length)) if (fits([...begun, place])) yield* completions([...begun, place]);
  }
  const refitted = (choice: ChoiceCode, slot: number, lot: Lot): ChoiceCode => {
    const options = placesOf(slot)
      .map((place) => choice.with(slot, place))
      .filter(fits);
    return options[lot(options.length)] ?? choice;
  };
  const ownChoice = slots.map((items) => items.findIndex((item) => own.includes(item)));
  if (wornIn(ownChoice).length < own.length) throw badInput("ownSharesSlot");
  return {
    own: ownChoice,
    all: () => completions([]),
    any: (lot) =>
      shuffled(upTo(slots.length), lot).reduce<ChoiceCode>(
        (choice, slot) => refitted(choice, slot, lot),
        slots.map(() => EMPTY),
      ),
    near(choice, lot) {
      const singles = changesOf(choice);
      const doubles = singles.flatMap((single) =>
        upTo(DOUBLE_CHANGES).map(() => refitted(single, lot(slots.length), lot)),
      );
      return [...singles, ...doubles].filter(fits);
    },
    fixtureOf: (choice) => ({ teams, units: [dress(wornIn(choice))] }),
    namesOf: (choice) => wornIn(choice).map(({ id }) => id),
    burdenOf: (choice) => costOf(choice) + wornIn(choice).length / (slots.length + 1) / 1000,
    costOf: request.items.some(({ cost }) => cost !== undefined) ? costOf : undefined,
    isAllowed: fits,
  };
}
