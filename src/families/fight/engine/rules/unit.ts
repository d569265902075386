import { HP, INTERVAL } from "../../../../core/fields/combat";
import { numberField, type ChoiceField, type NumberField } from "../../../../core/fields/field";
import { Inputs, parseSettingName } from "../../../../core/fields/inputs";
import { Values } from "../../../../core/fields/values";
import type { Value } from "../../../../core/formula/compile";
import { meanOf, merged, type Distribution } from "../../../../core/formula/dice";
import { pickerOf, type Picker } from "../../../../core/random/picker";
import { COPIES, FIGHT, POSITION, STAT_FIELDS } from "../fields";
import type { Entry } from "../model";
import { sourceOfEntry, type Row } from "./row";
import { Profile, statIndex } from "./stats";

const UNIT_VOCABULARY = FIGHT.with([COPIES, POSITION]);

/** The dice in a stat's cell. The stat holds their mean. */
interface StatDice {
  readonly picker: Picker;
  readonly offsets: readonly number[];
}

function diceOf(totals: Distribution): StatDice | undefined {
  if (totals.length < 2) return undefined;
  const mean = meanOf(totals);
  return { picker: pickerOf(totals), offsets: totals.map(({ value }) => value - mean) };
}

export function inputsOf(settings: readonly Entry[]): Inputs {
  const inputs = new Inputs(UNIT_VOCABULARY);
  for (const setting of settings) inputs.set(setting.name, sourceOfEntry(setting));
  return inputs;
}

/** `add.FIELD` is a flat modifier that every unit has, so that it also reaches a value that a skill gives. */
function withAdditionsApart(settings: readonly Entry[]): { inputs: Inputs; additions: Map<NumberField, NumberField> } {
  const inputs = new Inputs(UNIT_VOCABULARY);
  const additions = new Map<NumberField, NumberField>();
  for (const setting of settings) {
    const { adds, field } = parseSettingName(setting.name, FIGHT);
    const stat = adds ? STAT_FIELDS.find((each) => each === field) : undefined;
    const addition = stat && ADDITIONS.get(stat);
    if (stat && addition) {
      additions.set(stat, addition);
      inputs.give(addition, sourceOfEntry(setting), "setting");
    } else inputs.set(setting.name, sourceOfEntry(setting));
  }
  return { inputs, additions };
}

const ADDITIONS = new Map(
  STAT_FIELDS.map((field) => {
    const { name, label, quantity } = field;
    return [field, numberField(`+${name}`, label, { quantity, min: -Infinity, default: 0 })];
  }),
);

/** A row of Units in one team, with its formulas worked out. */
export class Unit {
  readonly copies: number;
  readonly position: number;
  readonly profile: Profile;
  readonly dice: readonly (StatDice | undefined)[];
  readonly isMortal: boolean;
  private readonly values: Values;
  private readonly additions: ReadonlyMap<NumberField, NumberField>;

  constructor(
    readonly row: Row,
    readonly index: number,
    readonly team: number,
    settings: readonly Entry[],
    ownStats: readonly string[],
  ) {
    const { inputs, additions } = withAdditionsApart(settings);
    for (const [name, entry] of row.fields) {
      const field = UNIT_VOCABULARY.named(name);
      if (field) inputs.give(field, sourceOfEntry(entry), "row");
    }
    for (const entry of row.columns.values()) inputs.addColumn(entry.name, sourceOfEntry(entry));
    const values = (this.values = new Values(inputs));
    this.additions = additions;
    this.copies = values.number(COPIES);
    this.position = values.optional(POSITION) ?? Infinity;
    const totals = STAT_FIELDS.map((field) =>
      merged(values.overDice(() => values.optional(field) ?? Number(field === INTERVAL))),
    );
    const bases = [...totals.map(meanOf), ...ownStats.map((name) => Number(this.own(name)) || 0)];
    const flats = bases.map((_, stat) => this.addedTo(STAT_FIELDS[stat]));
    this.dice = totals.map(diceOf);
    this.isMortal = (bases[statIndex(HP)] ?? 0) > 0;
    this.profile = Profile.unmodified(index, bases, flats);
  }

  /** Whether a cell or a setting gives the stat, if only a blank. */
  mentions(field: NumberField): boolean {
    return this.values.isMentioned(field) || this.additions.has(field);
  }

  /** A column or a setting of the user's own. */
  own(name: string): Value | undefined {
    return this.values.lookUp(name);
  }

  choice<Choice extends string>(field: ChoiceField<Choice>): Choice {
    return this.values.choice(field);
  }

  private addedTo(field: NumberField | undefined): number {
    const addition = field && this.additions.get(field);
    return addition ? this.values.number(addition) : 0;
  }
}
