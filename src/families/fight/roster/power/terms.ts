// The stats that a formula for power is made of, and how it is written.
import * as combat from "../../../../core/fields/combat";
import { textField } from "../../../../core/fields/field";
import { spellName } from "../../../../core/formula/parse";
import { type Phrase, excerpt, word } from "../../../../core/messages/phrase";
import { sumOf } from "../../../../core/stats/sum";
import { nearlyEqual } from "../../../../core/tolerance";
import { COPIES, HASTE, SPEED } from "../../engine/fields";
import { settingsAmong } from "../../line-up";
import { entryOf, nameOfStat, statOfUnit, type RowStat } from "../edits";
import type { League } from "../league";
import { badInput, phrase } from "../problems";
import { FIELDS, namesListed, noSuchStat, scaleOf, statNamed, unitsById } from "../stats";
import { areIndependent, type Features } from "./fit";

export const POWER = textField(
  "power",
  { en: "The game's own power column", zh: "游戏自己的战力列" },
  { aliases: ["战力"] },
);

const { HP, ATK, DEF, RES, INTERVAL, CRIT_RATE, CRIT_MULT, DODGE, PEN, DMG_BONUS, REDUCTION } = combat;
/** Those that matter most come first, since a small roster can tell only a few apart. */
export const USUAL_STATS = [
  HP,
  ATK,
  INTERVAL,
  DEF,
  SPEED,
  HASTE,
  CRIT_RATE,
  DODGE,
  RES,
  CRIT_MULT,
  PEN,
  DMG_BONUS,
  REDUCTION,
];
export const POWER_HEADERS = [POWER.name, "战力", "战斗力", "cp", "combat_power", "combat power"];
const MOST_TERMS = 20;

/** One factor of the product: a stat plus an offset, which keeps a unit that has none of it from having no power. */
export interface Term {
  readonly stat: RowStat;
  readonly offset: number;
  /** By team. */
  readonly values: readonly number[];
}

/** A team has the sum of its units' amounts, such as HP, and the mean of their rates. NaN where a cell is no number. */
function valuesOf({ model, teams }: League, stat: RowStat): number[] {
  const unit = unitsById(model);
  const isAmount = typeof stat === "string" || stat === HP || stat === ATK;
  return teams.map(({ units }) => {
    const members = units.map(unit).map((row) => ({
      value: statOfUnit(model, row, stat) ?? (typeof stat === "string" ? NaN : Number(stat === INTERVAL)),
      count: statOfUnit(model, row, COPIES) ?? 1,
    }));
    const total = members.reduce((sum, { value, count }) => sum + value * count, 0);
    return isAmount ? total : total / members.reduce((sum, { count }) => sum + count, 0);
  });
}

function termOf(league: League, stat: RowStat): Term {
  const values = valuesOf(league, stat);
  // One that has no HP cannot be beaten, and would pass for the frailest of all.
  const lacking = values.findIndex((value) => Number.isNaN(value) || (stat === HP && value === 0));
  if (lacking >= 0)
    throw badInput("termLacking", { name: excerpt(nameOfStat(stat)), id: excerpt(league.nameOf(lacking)) });
  const least = Math.min(...values);
  const isShare =
    typeof stat !== "string" && (stat.quantity === "chance" || (stat.quantity === "multiplier" && !stat.default));
  if (isShare && least > -1) return { stat, values, offset: 1 };
  const typical = sumOf(values.map(Math.abs)) / values.length;
  return { stat, values, offset: least > 0 ? 0 : Number((typical - 2 * least).toPrecision(2)) || 1 };
}

export function featuresOf(terms: readonly Term[]): Features {
  return (terms[0]?.values ?? []).map((_, team) =>
    terms.map(({ values, offset }) => Math.log((values[team] ?? 0) + offset)),
  );
}

/** Those that `fields` lists, or else as many of the usual ones as the roster can tell apart. */
export function termsOf(league: League): Term[] {
  const { model, teams } = league;
  const values = settingsAmong(model, [FIELDS]);
  const [named, subject, terms] = [namesListed(values.text(FIELDS)), values.subject(FIELDS), [] as Term[]];
  const stats = named.map((name) => {
    const stat = statNamed(model, "units", name);
    if (stat) return stat;
    throw noSuchStat(model, name, subject);
  });
  if (stats.length > MOST_TERMS) throw badInput("tooManyTerms", { count: stats.length, limit: MOST_TERMS });
  for (const stat of stats.length > 0 ? new Set(stats) : USUAL_STATS) {
    const term = termOf(league, stat);
    // Unless they are asked for, each needs two contestants, or the formula would only repeat the results.
    const hasRoom = stats.length > 0 || terms.length < Math.max(2, Math.floor(teams.length / 2));
    if (hasRoom && areIndependent(featuresOf([...terms, term]))) terms.push(term);
    else if (stats.length > 0)
      throw badInput("termTellsNothing", { name: excerpt(nameOfStat(stat)), count: teams.length });
  }
  if (terms.length === 0) throw badInput("noStatVaries");
  return terms;
}

/** The column that the setting `power` names, or else one headed as such. If that one cannot be judged, `doubt` says why. */
export function gamePowerOf(league: League): { term?: Term; doubt?: Phrase } {
  const { model } = league;
  const values = settingsAmong(model, [POWER]);
  const text = values.text(POWER);
  const isColumn = (name: string): boolean => model.units.some((row) => entryOf(row, name));
  const stat = text === undefined ? POWER_HEADERS.find(isColumn) : statNamed(model, "units", text);
  if (text !== undefined && !stat) throw noSuchStat(model, text, values.subject(POWER));
  if (!stat) return {};
  const powers = valuesOf(league, stat);
  const lacking = powers.findIndex((power) => !(power > 0));
  if (lacking < 0) return { term: { stat, values: powers, offset: 0 } };
  const params = { name: nameOfStat(stat), id: excerpt(league.nameOf(lacking)) };
  if (text !== undefined) throw badInput("powerNeeded", params);
  return { doubt: phrase("powerNotJudged", params) };
}

function productOf(terms: readonly Term[], weights: readonly number[], names: readonly string[]): string {
  const factors = terms.map(({ offset }, index) => {
    const [base, weight] = [
      offset ? `(${offset}+${names[index]})` : names[index],
      Number(weights[index]?.toFixed(3)) || 0,
    ];
    return `${base}^${weight < 0 ? `(${weight})` : weight}`;
  });
  return factors.join("*");
}

/** Over the names of the stats, as a column of Units or a setting takes it. */
export function formulaOf(terms: readonly Term[], weights: readonly number[]): string {
  return productOf(
    terms,
    weights,
    terms.map(({ stat }) => spellName(nameOfStat(stat))),
  );
}

/** Over the cells of the first unit, to fill down. `undefined` unless each stat is a number in a cell of its own. */
export function sheetFormulaOf(
  { model }: League,
  terms: readonly Term[],
  weights: readonly number[],
): string | undefined {
  const cells = terms.map(({ stat }) => {
    const scale = scaleOf(model, "units", stat);
    const entries = model.units.map((row) => entryOf(row, stat));
    const address = /(?:^|!)([A-Z]{1,3}\d+)$/.exec(word(entries[0]?.place ?? "", "en"))?.[1];
    const isPlain = entries.every((entry) => entry && typeof entry.value !== "string") && scale.column?.isDirect;
    const [one, isScaled] = [scale.toShown(1), nearlyEqual(scale.toShown(2), 2 * scale.toShown(1))];
    if (!address || !isPlain || !isScaled) return undefined;
    return one === 1 ? address : `(${address}/${one})`;
  });
  return cells.every((cell) => cell !== undefined) ? `=${productOf(terms, weights, cells)}` : undefined;
}
