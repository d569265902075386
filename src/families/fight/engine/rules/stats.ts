import { HP } from "../../../../core/fields/combat";
import type { NumberField } from "../../../../core/fields/field";
import { meanOf, merged, overDice, type Distribution, type Roll } from "../../../../core/formula/dice";
import type { Evaluate } from "../../../../core/formula/interpret";
import { pickerOf, type Picker } from "../../../../core/random/picker";
import { clamp } from "../../../../core/tolerance";
import { AMOUNT, STAT_FIELDS } from "../fields";
import { badInput } from "../problems";
import type { Mode } from "./choices";
import type { Row } from "./row";

/** A field's place among a unit's stats. The user's own stats that something modifies come after the fields. */
export function statIndex(field: NumberField): number {
  return STAT_FIELDS.indexOf(field);
}

export const HP_STAT = statIndex(HP);

/** Buffs may push a stat past what a cell could hold. It then stops at the bound, and is no error. */
export function heldInBounds(stat: number, value: number): number {
  const field = STAT_FIELDS[stat];
  return field ? clamp(value, Math.min(field.min, 0), field.max) : value;
}

/** What a formula in Units reads. */
export interface StatSource {
  /** With its modifiers. */
  stat(stat: number): number;
  /** Without them. */
  base(stat: number): number;
  readonly roll?: Roll;
}

export interface Roller {
  roll(dice: Picker): number;
}

/** A stat before modifiers. If its cell has dice, it holds their mean. */
export interface Base {
  readonly mean: number;
  readonly dice: { readonly picker: Picker; readonly offsets: readonly number[] } | undefined;
}

export function baseOf(throws: Distribution): Base {
  const totals = merged(throws);
  const mean = meanOf(totals);
  const offsets = totals.map(({ value }) => value - mean);
  return { mean, dice: totals.length > 1 ? { picker: pickerOf(totals), offsets } : undefined };
}

/** One stat of one unit. */
export interface StatCell {
  /** Missing if it names other stats, and so is worked out for each profile. */
  readonly base: Base | undefined;
  readonly formula: Evaluate<StatSource, number> | undefined;
  /** What `add.FIELD` gives. It is a flat modifier, so that it also reaches a value that a skill gives. */
  readonly added: Evaluate<StatSource, number> | undefined;
}

/** By stat, what the modifiers of each mode come to. */
type Totals = Readonly<Record<Mode, readonly number[]>>;

/** The id that none has. */
export const NO_PROFILE = -1;
let profilesMade = 0;

/**
 * A unit's stats under one list of modifiers. It never changes, and the same list leads to the same object, so a
 * status can keep one as its snapshot and a hit can be remembered by a pair of them.
 */
export class Profile implements StatSource {
  readonly values: number[];
  /** From 1. What is remembered of a profile goes by this, since numbers are quicker to compare. No result depends on it. */
  readonly id = ++profilesMade;
  private readonly bases: (Base | undefined)[];
  private readonly flats: readonly number[];

  constructor(
    private readonly cells: readonly StatCell[],
    private readonly totals: Totals,
  ) {
    this.bases = cells.map(({ base }) => base);
    const means = cells.some(({ added }) => added) && this.underOneThrow(undefined);
    this.flats = means ? cells.map((_, stat) => this.flat(stat, means)) : totals.flat;
    this.values = cells.map((_, stat) => heldInBounds(stat, this.modified(stat, this.base(stat))));
  }

  stat(stat: number): number {
    return this.values[stat] ?? 0;
  }

  base(stat: number): number {
    return (this.bases[stat] ??= baseOf(overDice((roll) => this.underOneThrow(roll).base(stat)))).mean;
  }

  /** How far from their mean the dice in a stat's cell fall. */
  offMean(stat: number, roller: Roller): number {
    const dice = this.bases[stat]?.dice;
    return dice?.offsets[roller.roll(dice.picker)] ?? 0;
  }

  /** What one more point of the base is worth. Penalties past -100% leave nothing, and do not turn the sign. */
  scale(stat: number): number {
    return Math.max(0, 1 + (this.totals.add[stat] ?? 0)) * (this.totals.more[stat] ?? 1);
  }

  modified(stat: number, base: number): number {
    return (base + (this.flats[stat] ?? 0)) * this.scale(stat);
  }

  private flat(stat: number, source: StatSource): number {
    return (this.cells[stat]?.added?.(source) ?? 0) + (this.totals.flat[stat] ?? 0);
  }

  /** Each stat is worked out when it is first named. The dice in `hp` are rolled once a fight, as a modifier. */
  private underOneThrow(roll: Roll | undefined): StatSource {
    const known: number[] = [];
    const source: StatSource = {
      roll,
      base: (stat) => (roll && this.cells[stat]?.formula?.(source)) ?? this.base(stat),
      stat: (stat) =>
        (known[stat] ??= heldInBounds(
          stat,
          ((stat === HP_STAT ? this : source).base(stat) + this.flat(stat, source)) * this.scale(stat),
        )),
    };
    return source;
  }
}

export interface StatChange {
  readonly stat: number;
  readonly mode: Mode;
  readonly amount: number;
  readonly stacks: number;
  readonly effect: { readonly row: Row } | undefined;
}

/** A list of modifiers, with the longer lists that begin with it. */
interface Branch extends Omit<StatChange, "effect"> {
  readonly totals: Totals;
  readonly branches: Branch[];
  /** Made only when a unit has just this list, since a formula may have no value halfway through one. */
  profile: Profile | undefined;
}

function branchAfter({ branches }: Branch, { stat, mode, amount, stacks }: StatChange): Branch | undefined {
  for (let index = 0; index < branches.length; index++) {
    const each = branches[index] as Branch;
    if (each.stat === stat && each.amount === amount && each.stacks === stacks && each.mode === mode) return each;
  }
  return undefined;
}

/** Amounts that never repeat must not fill the memory, or make the search for a known profile long. */
const MOST_BRANCHES = 48;
const MOST_PROFILES = 4096;

/** The profiles that one unit has had. */
export class Profiles {
  readonly unmodified: Profile;
  private readonly root: Branch;
  private made = 0;

  constructor(private readonly cells: readonly StatCell[]) {
    const totals = { flat: cells.map(() => 0), add: cells.map(() => 0), more: cells.map(() => 1) };
    this.unmodified = new Profile(cells, totals);
    this.root = { stat: -1, mode: "flat", amount: NaN, stacks: 0, totals, branches: [], profile: this.unmodified };
  }

  under(changes: readonly StatChange[]): Profile {
    if (this.made >= MOST_PROFILES) this.made = this.root.branches.length = 0;
    let branch = this.root;
    for (let index = 0; index < changes.length; index++) {
      const change = changes[index] as StatChange;
      if (change.amount !== 0) branch = branchAfter(branch, change) ?? this.newBranch(branch, change);
    }
    return (branch.profile ??= this.profileOf(branch, changes));
  }

  private newBranch({ totals, branches }: Branch, { stat, mode, amount, stacks }: StatChange): Branch {
    const before = totals[mode][stat] ?? 0;
    const total = mode === "more" ? before * Math.max(0, 1 + amount) ** stacks : before + amount * stacks;
    const changed = { ...totals, [mode]: totals[mode].with(stat, total) };
    const branch = { stat, mode, amount, stacks, totals: changed, branches: [], profile: undefined };
    if (branches.length >= MOST_BRANCHES) branches.pop();
    branches.push(branch);
    this.made++;
    return branch;
  }

  private profileOf({ totals }: Branch, changes: readonly StatChange[]): Profile {
    const profile = new Profile(this.cells, totals);
    const culprit = changes.findLast(({ stat, effect }) => effect && !Number.isFinite(profile.values[stat]));
    if (culprit?.effect) throw badInput("statTooLarge", { subject: culprit.effect.row.subject(AMOUNT) });
    return profile;
  }
}
