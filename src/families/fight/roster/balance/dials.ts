// The cells that each contestant's factor scales, with the bounds and the steps that they keep to.
import { textField, type TextField } from "../../../../core/fields/field";
import { numberInText } from "../../../../core/fields/numbers";
import type { Source } from "../../../../core/fields/source";
import type { Values } from "../../../../core/fields/values";
import { excerpt } from "../../../../core/messages/phrase";
import { nameKey } from "../../../../core/names";
import { clamp } from "../../../../core/tolerance";
import { ownKnob } from "../../../../runtime/tuning/knobs";
import { nearestShown, stepIn, type Rounding } from "../../../../runtime/tuning/rounding";
import { Scale } from "../../../../runtime/tuning/scale";
import { SKILLS } from "../../engine/fields";
import type { FightModel, FightRow } from "../../engine/model";
import { Row } from "../../engine/rules/row";
import { settingsAmong } from "../../line-up";
import { edited, entryOf, formulaIn, listIn, nameOfStat, statOfUnit, type StatEdit, type RowStat } from "../edits";
import type { League } from "../league";
import { badInput } from "../problems";
import type { NewCell } from "../remap";
import {
  FIELDS,
  namesListed,
  noSuchStat,
  scaleOf,
  statNamed,
  unitsById,
  type ScaledModel,
  type ScaledTable,
} from "../stats";

export const STEP = textField("step", { en: "Step", zh: "步长" }, { aliases: ["步长"], holds: "list" });
export const LOW = textField("low", { en: "Least factor", zh: "系数下限" }, { aliases: ["下限"], holds: "list" });
export const HIGH = textField("high", { en: "Greatest factor", zh: "系数上限" }, { aliases: ["上限"], holds: "list" });

export const USUAL_FIELD = "atk";
export const OF_SKILLS = "skills.";
/** Where nothing else bounds a factor. A unit that needs more has some other trouble. */
export const MOST_FACTOR = 100;
/** A bound past this is no factor, and so is a value of the one field. */
const MOST_FACTOR_TYPED = 10;

/** One of `fields`. */
export interface ScaledField {
  readonly name: string;
  readonly table: ScaledTable;
  readonly stat: RowStat;
  readonly rounding: Rounding;
}

/** One cell. */
interface Dial {
  readonly field: ScaledField;
  readonly row: FightRow;
  /** `undefined` for a skill's formula, whose value is known only in play. */
  readonly now: number | undefined;
}

/** A cell's new value: as its column shows it, or for a skill's formula as what to multiply it by. */
export interface DialChange extends Dial {
  readonly shown: number;
  readonly ratio: number;
}

/** A name that Units has no column for, but Skills has, is the skills'. */
function fieldNamed(model: FightModel, text: string, values: Values): Omit<ScaledField, "rounding"> {
  const name = text.replace(/^(skills?|技能)\./i, "");
  const [ofUnits, ofSkills] = [statNamed(model, "units", name), statNamed(model, "skills", name)];
  const isIn = (table: ScaledTable, stat: RowStat | undefined): boolean =>
    !!stat && model[table].some((row) => entryOf(row, stat));
  if (ofSkills && (name !== text || (!isIn("units", ofUnits) && isIn("skills", ofSkills)))) {
    return { name: OF_SKILLS + nameOfStat(ofSkills), table: "skills", stat: ofSkills };
  }
  if (!ofUnits || name !== text) throw noSuchStat(model, name, values.subject(FIELDS));
  return { name: nameOfStat(ofUnits), table: "units", stat: ofUnits };
}

/** What a setting says of each field by name, as in `atk:5, hp:50`, and under "" what it says of no field. */
function byField(model: FightModel, values: Values, setting: TextField, names: readonly string[]): Map<string, string> {
  const items = namesListed(values.text(setting)).map((item): [string, string] => {
    const [amount = "", field] = item.split(/[:：]/).reverse();
    const name = field === undefined ? "" : fieldNamed(model, field.trim(), values).name;
    if (name === "" || names.includes(name)) return [name, amount.trim()];
    throw badInput("notAmongFields", { subject: values.subject(setting), name, fields: names });
  });
  return new Map(items);
}

/** Takes a bare number for the factor's bound, unless it can only be the one field's. */
function boundsIn(
  model: FightModel,
  values: Values,
  names: readonly string[],
): [Map<string, string>, Map<string, string>] {
  const bounds = [byField(model, values, LOW, names), byField(model, values, HIGH, names)] as [
    Map<string, string>,
    Map<string, string>,
  ];
  const areValues = bounds.some((each) => (numberInText(each.get("") ?? "")?.value ?? 0) > MOST_FACTOR_TYPED);
  for (const each of areValues && names.length === 1 ? bounds : []) {
    each.set(names[0] ?? "", each.get(names[0] ?? "") ?? each.get("") ?? "").delete("");
  }
  return bounds;
}

function factorIn(bounds: ReadonlyMap<string, string>, setting: TextField, values: Values): number {
  const text = bounds.get("");
  if (text === undefined) return setting === LOW ? 1 / MOST_FACTOR : MOST_FACTOR;
  const factor = numberInText(text, "multiplier")?.value ?? NaN;
  if (setting === LOW ? factor > 0 && factor <= 1 : factor >= 1 && factor <= MOST_FACTOR_TYPED) return factor;
  throw badInput("notAFactor", { subject: values.subject(setting), text: excerpt(text) });
}

/** A skill's blank leaves its caster's value standing. */
function dialOfSkill(model: FightModel, field: ScaledField, skill: FightRow, caster: FightRow): Dial[] {
  const { stat } = field;
  const entry = entryOf(skill, stat);
  if (!entry) return [];
  const own =
    typeof stat === "string" ? (formulaIn(entry, stat) ?? Number(entry.value)) : new Row("skills", skill).number(stat);
  const now = typeof own === "string" ? undefined : (own ?? statOfUnit(model, caster, stat) ?? 0);
  return now === 0 ? [] : [{ field, row: skill, now }];
}

const PLAIN: Rounding = { scale: new Scale(ownKnob("")), step: undefined };

interface Range {
  readonly low: number;
  readonly high: number;
}

/** Rounding must not carry a value past the bounds of the factor. */
function within(rounding: Rounding, now: number, factors: Range): Rounding {
  const [low = 0, high = 0] = [now * factors.low, now * factors.high].sort((a, b) => a - b);
  return { ...rounding, low: Math.max(low, rounding.low ?? low), high: Math.min(high, rounding.high ?? high) };
}

function changeOf(dial: Dial, factor: number, factors: Range, keepsToSteps: boolean): DialChange {
  const { now = 1, field } = dial;
  const rounding = within(dial.now === undefined ? PLAIN : field.rounding, now, factors);
  const { scale } = rounding;
  const exact = clamp(now * factor, scale.knob.min, scale.knob.max);
  const isRounded = keepsToSteps || scale.knob.quantity === "count";
  const wanted = scale.knob.quantity === "count" ? Math.max(1, Math.round(exact)) : exact;
  const shown = (isRounded ? nearestShown(wanted, rounding) : undefined) || scale.toShown(keepsToSteps ? now : wanted);
  return { ...dial, shown, ratio: scale.toField(shown) / now };
}

/** A row holds a column of the designer's own in the unit that its header states, and a scale takes it as written. */
function unitOfOwn({ stat, rounding }: ScaledField): Pick<Source, "convert" | "revert"> {
  return (typeof stat === "string" && rounding.scale.column?.source) || {};
}

function asWritten(dial: Dial): Dial {
  const { revert } = unitOfOwn(dial.field);
  return revert && dial.now !== undefined ? { ...dial, now: revert(dial.now) } : dial;
}

function editOf({ field, now, shown, ratio }: DialChange): StatEdit {
  const { convert = Number } = unitOfOwn(field);
  const to = now === undefined ? ratio : convert(field.rounding.scale.toField(shown));
  return { stat: field.stat, to, operator: "*", by: ratio };
}

function cellOf({ field: { stat, rounding }, now, shown }: DialChange): NewCell {
  return { stat, source: now === undefined ? undefined : rounding.scale.column?.source, value: shown };
}

export class Dials {
  readonly fields: readonly ScaledField[];
  /** By team. One that is locked has none. */
  readonly byTeam: readonly (readonly Dial[])[];
  /** Those of the locked teams too, whose values are shown beside the new ones. */
  private readonly all: readonly (readonly Dial[])[];
  private readonly factors: Range;

  constructor(
    private readonly league: League,
    locks: readonly boolean[],
  ) {
    const { model } = league;
    const values = settingsAmong(model, [FIELDS, STEP, LOW, HIGH]);
    const named = namesListed(values.text(FIELDS) ?? USUAL_FIELD).map((text) => fieldNamed(model, text, values));
    const fields = new Map(named.map((field) => [field.name, field]));
    const [steps, [lows, highs]] = [
      byField(model, values, STEP, [...fields.keys()]),
      boundsIn(model, values, [...fields.keys()]),
    ];
    this.factors = { low: factorIn(lows, LOW, values), high: factorIn(highs, HIGH, values) };
    this.fields = [...fields].map(([name, field]) => {
      const scale = scaleOf(model, field.table, field.stat);
      const step = stepIn(steps.get(name) ?? steps.get("") ?? "", scale);
      return { ...field, rounding: { scale, step, ...scale.limitsIn(lows.get(name) ?? "", highs.get(name) ?? "") } };
    });
    this.refuseSharedUnits(locks);
    this.all = league.teams.map((_, team) => this.dialsOf(team).map(asWritten));
    this.byTeam = this.all.map((dials, team) => (locks[team] ? [] : dials));
    this.fields.forEach((field) => this.refuseUseless(field));
  }

  /** Whether some value moves in steps that may be felt. */
  get hasSteps(): boolean {
    return this.fields.some(
      ({ rounding: { step, scale } }) => step ?? (scale.isWholeColumn || scale.knob.quantity === "count"),
    );
  }

  /** The least and the greatest factor that a team may get. */
  rangeOf(team: number): Range {
    let { low, high } = this.factors;
    for (const { now = 0, field } of this.byTeam[team] ?? []) {
      const { scale, low: least = -Infinity, high: most = Infinity } = field.rounding;
      if (now <= 0) continue;
      low = Math.max(low, least / now, scale.knob.min / now);
      high = Math.min(high, most / now, scale.knob.max / now);
    }
    return { low: Math.min(low, high), high };
  }

  /** A factor of exactly 1 leaves every cell as it is. */
  changesOf(team: number, factor: number, keepsToSteps = true): DialChange[] {
    return (this.all[team] ?? []).map((dial) => {
      const shown = dial.now === undefined ? 1 : dial.field.rounding.scale.toShown(dial.now);
      return factor === 1 ? { ...dial, shown, ratio: 1 } : changeOf(dial, factor, this.factors, keepsToSteps);
    });
  }

  modelAt(factors: readonly number[], keepsToSteps: boolean): FightModel {
    const model: ScaledModel = this.league.model;
    const changes = new Map<FightRow, DialChange[]>();
    for (const change of factors.flatMap((factor, team) => this.changesOf(team, factor, keepsToSteps))) {
      if (change.ratio !== 1) changes.set(change.row, [...(changes.get(change.row) ?? []), change]);
    }
    const withEdits = (row: FightRow): FightRow => edited(model, row, changes.get(row)?.map(editOf) ?? []);
    const remapped = (row: FightRow): FightRow =>
      model.remapped?.(withEdits(row), changes.get(row)?.map(cellOf) ?? []) ?? withEdits(row);
    return { ...model, units: model.units.map(withEdits), skills: model.skills.map(remapped) };
  }

  /** A skill is a team's own if no unit outside the team has it. */
  private dialsOf(team: number): Dial[] {
    const { model, teams } = this.league;
    const units = (teams[team]?.units ?? []).map(unitsById(model));
    const skillsOf = (unit: FightRow): string[] => listIn(unit, SKILLS).map(nameKey);
    return this.fields.flatMap((field) => {
      if (field.table === "units") {
        return units.map((row) => ({ field, row, now: statOfUnit(model, row, field.stat) })).filter(({ now }) => now);
      }
      const ofOthers = new Set(model.units.filter((unit) => !units.includes(unit)).flatMap(skillsOf));
      const casters = new Map(units.flatMap((unit) => skillsOf(unit).map((id) => [id, unit] as const)));
      return model.skills.flatMap((skill) => {
        const caster = casters.get(nameKey(skill.id));
        return caster && !ofOthers.has(nameKey(skill.id)) ? dialOfSkill(model, field, skill, caster) : [];
      });
    });
  }

  private refuseSharedUnits(locks: readonly boolean[]): void {
    const owners = new Map<string, number>();
    for (const [team, { units }] of this.league.teams.entries()) {
      for (const id of units) {
        const other = owners.get(nameKey(id));
        if (other !== undefined && !(locks[team] && locks[other]))
          throw badInput("unitInTwoTeams", { id: excerpt(id) });
        owners.set(nameKey(id), team);
      }
    }
  }

  private refuseUseless(field: ScaledField): void {
    const { name, table, rounding } = field;
    const dials = this.byTeam.flat().filter((dial) => dial.field === field);
    if (dials.length === 0) throw badInput(table === "skills" ? "noOwnSkills" : "nothingToScale", { name });
    const step = rounding.step && !rounding.step.isOfField ? rounding.step.size : 0;
    if (dials.every(({ now }) => now !== undefined && step > Math.abs(rounding.scale.toShown(now)))) {
      throw badInput("stepPastValues", { name, step });
    }
  }
}
