import { HP, INTERVAL } from "../../../../core/fields/combat";
import { numberField, type Field, type NumberField } from "../../../../core/fields/field";
import type { Later } from "../../../../core/fields/fields";
import { Inputs, parseSettingName } from "../../../../core/fields/inputs";
import { Values } from "../../../../core/fields/values";
import type { Meaning } from "../../../../core/formula/bind";
import type { Formula } from "../../../../core/formula/bound";
import { refuseLoop, unknownName } from "../../../../core/formula/errors";
import { interpret, interpretValue, type Evaluate, type Reader } from "../../../../core/formula/interpret";
import { nameKey } from "../../../../core/names";
import { COPIES, FIGHT, isStat, POSITION, SPEED, STAT_FIELDS } from "../fields";
import type { Entry } from "../model";
import { badInput, phrase } from "../problems";
import type { Entrant } from "./links";
import { sourceOfEntry, type Row } from "./row";
import { baseOf, HP_STAT, Profiles, statIndex, type Profile, type StatCell, type StatSource } from "./stats";

const UNIT_VOCABULARY = FIGHT.with([COPIES, POSITION]);

/** Stand-ins that keep each `add.FIELD` apart from its stat's base. */
const ADDITIONS = new Map(
  STAT_FIELDS.map(({ name, label, quantity }) => {
    return [name, numberField(`+${name}`, label, { quantity, min: -Infinity, default: 0 })];
  }),
);

export function valuesOf(settings: readonly Entry[], row?: Row): Values {
  const inputs = new Inputs(UNIT_VOCABULARY);
  for (const setting of settings) {
    const { adds, field } = parseSettingName(setting.name, FIGHT);
    const addition = adds && field && ADDITIONS.get(field.name);
    if (addition) inputs.give(addition, sourceOfEntry(setting), "setting");
    else inputs.set(setting.name, sourceOfEntry(setting));
  }
  for (const [name, entry] of row?.fields ?? []) {
    const field = UNIT_VOCABULARY.named(name);
    if (field) inputs.give(field, sourceOfEntry(entry), "row");
  }
  for (const entry of row?.columns.values() ?? []) inputs.addColumn(entry.name, sourceOfEntry(entry));
  return new Values(inputs);
}

function inputOfField(field: Field | undefined): Meaning<string> | undefined {
  if (!field || field.kind === "text") return undefined;
  return { input: field.name, type: field.kind === "number" ? "number" : "any" };
}

/** A field in the unit that its column shows. Every unit is a line through the field's values, or else a rate. */
function inUnitOfColumn(field: Meaning<string>, revert: (value: number) => number): Meaning<string> {
  const formula = Number.isFinite(revert(0)) ? `${revert(0)}+${revert(1) - revert(0)}*x` : `${revert(1)}/x`;
  return { formula, scope: { meaning: () => field, whyUnknown: (name) => unknownName(name, []) } };
}

/**
 * What the names in a mapping of Units mean once the table is gone, for `Entry.formula`. A column that gives a stat
 * means that stat. One that a mapping has replaced is no stat, and keeps its value.
 */
export function namesOfUnits(values: Values, ownColumns: readonly { readonly name: string }[]): Later<string> {
  const own = new Set(ownColumns.map(({ name }) => nameKey(name)));
  return {
    meaning({ key, field, variable }) {
      if (!variable) return inputOfField(field);
      if (own.has(key) || !variable.isColumn) return { input: key, type: "any" };
      const fed = values.fedBy(variable.source);
      const input = inputOfField(fed?.field);
      return input && fed?.revert ? inUnitOfColumn(input, fed.revert) : input;
    },
  };
}

const STAT_NAMES = STAT_FIELDS.map(({ name }) => name);

function usualValueOf(field: NumberField): number {
  return field.default ?? Number(field === INTERVAL);
}

/** By stat, for a unit that does not give it. */
const USUAL_CELLS = STAT_FIELDS.map((field): StatCell => {
  return { base: { mean: usualValueOf(field), dice: undefined }, formula: undefined, added: undefined };
});

function orElse(evaluate: Evaluate<StatSource, number>, otherwise: number): Evaluate<StatSource, number> {
  return (source) => evaluate(source) || otherwise;
}

function rulesKeyOf(row: Row): string {
  const parts = [...row.fields.values()].flatMap(({ name, value, formula }) => {
    const field = FIGHT.named(name);
    return !field ? [] : isStat(field) ? name : [name, value, formula && row.key];
  });
  return JSON.stringify(parts);
}

/** A row of Units in one team. Its formulas follow the stats that they name, so their inputs are names. */
export class Unit {
  readonly row: Row;
  readonly team: number;
  /** Whether its team can summon it, and how many of it are there without that. */
  readonly isSummoned: boolean;
  readonly copies: number;
  readonly position: number;
  readonly values: Values;
  readonly profiles: Profiles;
  /** Without modifiers. */
  readonly profile: Profile;
  readonly isMortal: boolean;
  /** Whether its most HP may differ from fight to fight. */
  readonly rollsHp: boolean;
  /** Whether a change in another stat may change the most HP. */
  readonly hpFollows: boolean;
  /** By stat: whether using it may roll dice. */
  readonly hasDice: readonly boolean[];
  /** Units with the same key give the same stats, and the same values to the same rules. */
  readonly rulesKey: string;
  private readonly statNames: readonly string[];
  private readonly readers = new Map<string, Evaluate<StatSource>>();
  /** The names being worked out, outermost first. */
  private readonly chain: string[] = [];
  private readonly later: Later<string> = {
    meaning: ({ key, field, variable }) =>
      variable && this.statNames.includes(key) ? { input: key } : inputOfField(field),
  };

  constructor(
    { row, team, startsOutside, isSummoned }: Entrant,
    readonly index: number,
    settings: readonly Entry[],
    ownStats: readonly string[],
    modified: ReadonlySet<string>,
  ) {
    [this.row, this.team, this.isSummoned] = [row, team, isSummoned];
    const values = (this.values = valuesOf(settings, row));
    this.statNames = ownStats.length > 0 ? [...STAT_NAMES, ...ownStats] : STAT_NAMES;
    this.rulesKey = rulesKeyOf(row);
    this.copies = startsOutside ? 0 : values.number(COPIES);
    this.position = values.optional(POSITION) ?? Infinity;
    const cells = this.cellsOf(modified);
    this.profiles = new Profiles(cells);
    this.profile = this.profiles.unmodified;
    this.isMortal = this.profile.base(HP_STAT) > 0;
    this.rollsHp = !cells[HP_STAT]?.base || cells[HP_STAT]?.base?.dice !== undefined;
    this.hpFollows = !cells[HP_STAT]?.base || cells[HP_STAT]?.added !== undefined;
    const rollsAny = this.statNames.some(
      (name, stat) => stat !== HP_STAT && cells[stat]?.formula && this.formulaOf(name)?.hasDice,
    );
    this.hasDice = cells.map(({ base }, stat) => stat !== HP_STAT && (base ? base.dice !== undefined : rollsAny));
  }

  /** Under the gauge, nothing of a unit without a speed would ever happen. */
  requireSpeed(): void {
    if (this.profile.stat(statIndex(SPEED)) <= 0) throw badInput("speedNeeded", { subject: this.row.subject(SPEED) });
  }

  /** Whether a cell or a setting gives the stat, if only a blank. */
  mentions(field: NumberField): boolean {
    return this.mayGive(field) && (this.values.isMentioned(field) || this.additionTo(field.name) !== undefined);
  }

  /** A stat, a rule, or a column or setting of the user's own, as it stands under a profile. It is 0 if there is none. */
  named(name: string): Evaluate<StatSource> {
    const read = this.readers.get(name) ?? this.newReader(name);
    this.readers.set(name, read);
    return read;
  }

  /** A unit gives few of the stats. This rules the others out without making a reader for each. */
  private mayGive(field: NumberField): boolean {
    const { inputs } = this.values;
    return (
      inputs.layersOf(field.name).length > 0 || FIGHT.presetsSet(field) || this.additionTo(field.name) !== undefined
    );
  }

  private cellsOf(modified: ReadonlySet<string>): StatCell[] {
    const { values, row, statNames } = this;
    // Reading the row as it stands checks every cell, before any modifier can excuse a value out of bounds.
    const bases = statNames.map((name, stat) => {
      const field = STAT_FIELDS[stat];
      if (field && !this.mayGive(field)) return undefined;
      const read = (): number =>
        field ? (values.optional(field) ?? usualValueOf(field)) : Number(values.lookUp(name)) || 0;
      return baseOf(values.overDice(read));
    });
    const changes = (name: string): boolean =>
      modified.has(name) ||
      !!this.additionTo(name) ||
      (name === HP.name && !!bases[HP_STAT]?.dice) ||
      !!this.formulaOf(name)?.inputs.length;
    return statNames.map((name, stat): StatCell => {
      const base = bases[stat];
      if (!base) return USUAL_CELLS[stat] as StatCell;
      const [formula, added] = [this.formulaOf(name), this.added(stat)];
      if (!varies(formula)) return { base, formula: undefined, added };
      // A mapping that came to 0 is a blank, and leaves the stat to a setting or its default until it comes to more.
      const otherwise = row.fields.get(name)?.value === null ? base.mean : 0;
      return {
        base: formula.inputs.some(changes) ? undefined : base,
        formula: orElse(interpret(formula, this.reader()), otherwise),
        added,
      };
    });
  }

  private newReader(name: string): Evaluate<StatSource> {
    const stat = this.statNames.indexOf(name);
    if (stat >= 0) return (source) => source.stat(stat);
    const formula = this.formulaOf(name);
    if (varies(formula)) return interpretValue(formula, this.reader());
    const value = this.values.lookUp(name) ?? 0;
    return () => value;
  }

  private formulaOf(name: string): Formula<string> | undefined {
    const field = UNIT_VOCABULARY.named(name);
    if (!field || field.kind === "text") return this.values.bindOwn(name, this.later);
    return this.row.fields.get(name)?.formula ?? this.values.bind(field, this.later);
  }

  private additionTo(name: string): NumberField | undefined {
    const addition = ADDITIONS.get(name);
    return addition && this.values.inputs.layersOf(addition.name).length > 0 ? addition : undefined;
  }

  private added(stat: number): StatCell["added"] {
    const addition = this.additionTo(this.statNames[stat] ?? "");
    if (!addition) return undefined;
    const [value, formula] = [this.values.number(addition), this.values.bind(addition, this.later)];
    return formula ? interpret(formula, this.reader(stat)) : () => value;
  }

  /** In `add.atk` = `atk*10%`, the stat `addedTo` means its base. */
  private reader(addedTo = -1): Reader<string, StatSource> {
    const { chain } = this;
    return {
      input: (name, fault) => (source) => {
        if (name === this.statNames[addedTo]) return source.base(addedTo);
        refuseLoop(chain, name, fault);
        chain.push(name);
        try {
          return this.named(name)(source);
        } finally {
          chain.pop();
        }
      },
      dice: (dice, fault) => (source) => {
        if (!source.roll) throw fault(phrase("noDiceHere"));
        return source.roll(dice);
      },
    };
  }
}

function varies(formula: Formula<string> | undefined): formula is Formula<string> {
  return formula !== undefined && (formula.inputs.length > 0 || formula.hasDice);
}
