import { badInput } from "../problems";
import type { NumberField } from "../../../../core/fields/field";
import { clamp } from "../../../../core/tolerance";
import { AMOUNT, STAT_FIELDS } from "../fields";
import type { Mode } from "./choices";
import type { Effect } from "./records";

/** A field's place among a unit's stats. The user's own stats that something modifies come after the fields. */
export function statIndex(field: NumberField): number {
  return STAT_FIELDS.indexOf(field);
}

/** Buffs may push a stat past what a cell could hold. It then stops at the bound, and is no error. */
export function heldInBounds(stat: number, value: number): number {
  const field = STAT_FIELDS[stat];
  return field ? clamp(value, Math.min(field.min, 0), field.max) : value;
}

export interface StatChange {
  readonly stat: number;
  readonly mode: Mode;
  readonly amount: number;
  readonly stacks: number;
  readonly effect: Effect | undefined;
}

/** Amounts that never repeat must not fill the memory, or make the search for a known profile long. */
const MOST_BRANCHES = 48;
const MOST_PROFILES = 4096;

/**
 * A unit's stats under one list of modifiers. It never changes, and the same list leads to the same object, so a
 * status can keep one as its snapshot and a hit can be remembered by a pair of them.
 */
export class Profile {
  readonly values: number[];
  readonly serial: number;
  private branches: { readonly change: StatChange; readonly profile: Profile }[] = [];

  private constructor(
    private readonly family: { readonly bases: readonly number[]; readonly first: number; made: number },
    private readonly parts: Readonly<Record<Mode, readonly number[]>>,
  ) {
    this.serial = family.first + (family.made++ % MOST_PROFILES);
    this.values = family.bases.map((base, stat) => heldInBounds(stat, this.modified(stat, base)));
  }

  static unmodified(unitIndex: number, bases: readonly number[], flats: readonly number[]): Profile {
    const parts = { flat: flats, add: bases.map(() => 0), more: bases.map(() => 1) };
    return new Profile({ bases, first: unitIndex * MOST_PROFILES, made: 0 }, parts);
  }

  /** What one more point of the base is worth. Penalties past -100% leave nothing, and do not turn the sign. */
  scale(stat: number): number {
    return Math.max(0, 1 + (this.parts.add[stat] ?? 0)) * (this.parts.more[stat] ?? 1);
  }

  modified(stat: number, base: number): number {
    return (base + (this.parts.flat[stat] ?? 0)) * this.scale(stat);
  }

  /** Call it on the unmodified profile. */
  under(changes: readonly StatChange[]): Profile {
    if (this.family.made >= MOST_PROFILES) [this.branches, this.family.made] = [[], 1];
    return changes.reduce<Profile>((profile, change) => profile.with(change), this);
  }

  private with({ stat, mode, amount, stacks, effect }: StatChange): Profile {
    if (amount === 0) return this;
    for (const { change, profile } of this.branches) {
      if (change.stat === stat && change.amount === amount && change.stacks === stacks && change.mode === mode) {
        return profile;
      }
    }
    const before = this.parts[mode][stat] ?? 0;
    const after = mode === "more" ? before * Math.max(0, 1 + amount) ** stacks : before + amount * stacks;
    const profile = new Profile(this.family, { ...this.parts, [mode]: this.parts[mode].with(stat, after) });
    if (effect && !Number.isFinite(profile.values[stat])) {
      throw badInput("statTooLarge", { subject: effect.row.subject(AMOUNT) });
    }
    if (this.branches.length >= MOST_BRANCHES) this.branches.pop();
    this.branches.push({ change: { stat, mode, amount, stacks, effect }, profile });
    return profile;
  }
}
