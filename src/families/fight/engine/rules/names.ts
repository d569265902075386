import { HP } from "../../../../core/fields/combat";
import type { Field, NumberField } from "../../../../core/fields/field";
import type { Use } from "../../../../core/formula/bound";
import type { Evaluate } from "../../../../core/formula/interpret";
import { FIGHT, MANA, resourceKey, STAT_FIELDS } from "../fields";
import type { Flag } from "./flag";
import type { Row, Rows } from "./row";
import { HP_STAT, statIndex, type Profile, type Roller, type StatSource } from "./stats";
import type { Unit } from "./unit";

/** What a formula depends on beyond its caster's stats, as bits. It decides for how long a result can be kept. */
export const READS = { targetStats: 1, state: 2, clock: 4, dice: 8, stacks: 16 } as const;

const OF_THE_FIGHT = ["time", "damage", "stacks", "enemies", "allies"] as const;
const OF_A_FIGHTER = ["hp", "hp_pct", "shield"] as const;
const WHOSE = /^(caster|target|enemy)\.(.+)$/s;
const BY_ID = /^(stacks|remains|cooldown|charges)\.(.+)$/s;

type Whose = "caster" | "target" | "enemy";
type OfAFighter =
  | { readonly kind: (typeof OF_A_FIGHTER)[number] }
  | { readonly kind: "stat" | "resource"; readonly index: number }
  | { readonly kind: "column"; readonly key: string; readonly use?: Use }
  | { readonly kind: "stacksOf" | "remains" | "cooldown" | "charges"; readonly row: Row };

/** What a name in a fight's formula has been resolved to. */
export type FightInput = { readonly whose: Whose } & (OfAFighter | { readonly kind: (typeof OF_THE_FIGHT)[number] });

export function statField(key: string): Field | undefined {
  return key === "max_mana" ? MANA : FIGHT.find(key);
}

/** Whether formulas have a meaning of their own for the name, or would with the right id. */
export function isBuiltInName(key: string): boolean {
  const names: readonly string[] = [...OF_THE_FIGHT, ...OF_A_FIGHTER, "max_mana", "raw"];
  return names.includes(key) || WHOSE.test(key) || BY_ID.test(key);
}

/** What a formula can see of a fighter. */
export interface Combatant extends Roller {
  readonly unit: Unit;
  readonly profile: Profile;
  /** That of its profile, or 0 until that has been asked for since its modifiers changed. */
  readonly profileId: number;
  readonly hpShown: number;
  readonly hpShare: number;
  readonly shieldLeft: number;
  readonly isAlive: Flag;
  readonly maxHp: number;
  readonly resources: readonly { readonly amount: number; readonly promised: number }[];
  stacksOf(status: Row): number;
  remainsOf(status: Row): number;
  cooldownOf(skill: Row): number;
  chargesOf(skill: Row, context: FormulaContext): number;
}

/** What a formula can see of a fight under way. */
export interface FormulaContext extends Readonly<
  Record<Whose, Combatant> & Record<Exclude<(typeof OF_THE_FIGHT)[number], "time">, number>
> {
  /** The caster's, which may be a snapshot. */
  readonly stats: Profile;
  readonly clock: { readonly shown: number };
}

function fighterOf(context: FormulaContext, whose: Whose): Combatant {
  return whose === "caster" ? context.caster : whose === "target" ? context.target : context.enemy;
}

function profileOf(context: FormulaContext, whose: Whose): Profile {
  return whose === "caster" ? context.stats : fighterOf(context, whose).profile;
}

/** The dead have lost their passives, which return with them. */
function mostHpOfTarget({ target }: FormulaContext): number {
  return target.isAlive || !target.unit.isMortal ? target.profile.stat(HP_STAT) : target.maxHp;
}

/** What the names in a match's formulas refer to. */
export class Glossary {
  /** By stat: whether any unit's has dice, and whether any unit gives it. */
  private readonly rolled: boolean[] = [];
  private readonly mentioned = new Map<NumberField, boolean>();
  private readonly columnReaders = new Map<string, readonly Evaluate<StatSource>[]>();

  constructor(
    readonly units: readonly Unit[],
    readonly skills: Rows,
    readonly statuses: Rows,
    /** Columns of Units that are no field, by `nameKey`. */
    readonly columns: ReadonlySet<string>,
    /** Those of the user's names that something modifies, in their order among the stats. */
    readonly ownStats: readonly string[],
    readonly resources: readonly string[],
    /** The names of the stats that something modifies. */
    readonly modified: ReadonlySet<string>,
  ) {}

  /** The stat that a `modify` of this name changes, or -1. */
  statNamed(key: string): number {
    if (this.ownStats.includes(key)) return STAT_FIELDS.length + this.ownStats.indexOf(key);
    return STAT_FIELDS.findIndex((field) => field === statField(key));
  }

  /** Whether each unit has a value of its own for a name of the user's. */
  isOfUnits(key: string): boolean {
    return this.columns.has(key) || this.ownStats.includes(key);
  }

  isMentioned(field: NumberField): boolean {
    const isMentioned = this.mentioned.get(field) ?? this.units.some((unit) => unit.mentions(field));
    this.mentioned.set(field, isMentioned);
    return isMentioned;
  }

  /** A column of the user's own beats a name of ours. */
  inputNamed(key: string): FightInput | undefined {
    const kind = this.isOfUnits(key) ? undefined : OF_THE_FIGHT.find((name) => name === key);
    if (kind) return { kind, whose: "caster" };
    const [, whose = "caster", rest = key] = WHOSE.exec(key) ?? [];
    const input = this.ofAFighter(rest);
    return input && { ...input, whose: whose as Whose };
  }

  /** For offering the nearest to a name that is unknown. */
  knownNames(): string[] {
    const ofFighters = [
      ...[...OF_A_FIGHTER, "max_hp", "max_mana", ...this.columns, ...this.resources],
      ...STAT_FIELDS.map(({ name }) => name),
      ...this.statuses.all.flatMap(({ id }) => [`stacks.${id}`, `remains.${id}`]),
      ...this.skills.all.flatMap(({ id }) => [`cooldown.${id}`, `charges.${id}`]),
    ];
    return [...OF_THE_FIGHT, ...["", "target.", "enemy."].flatMap((who) => ofFighters.map((name) => who + name))];
  }

  reads(input: FightInput): number {
    const { kind, whose } = input;
    if (kind === "time" || kind === "remains" || kind === "cooldown" || kind === "charges") return READS.clock;
    if (kind !== "stat" && kind !== "column") return kind === "stacks" ? READS.stacks : READS.state;
    const rolls =
      kind === "stat" && (this.rolled[input.index] ??= this.units.some(({ hasDice }) => hasDice[input.index]));
    return { caster: 0, target: READS.targetStats, enemy: READS.state }[whose] | (rolls ? READS.dice : 0);
  }

  reader(input: FightInput): Evaluate<FormulaContext> {
    const { whose } = input;
    switch (input.kind) {
      case "time":
        return ({ clock }) => clock.shown;
      case "damage":
        return ({ damage }) => damage;
      case "stacks":
        return ({ stacks }) => stacks;
      case "enemies":
        return ({ enemies }) => enemies;
      case "allies":
        return ({ allies }) => allies;
      case "hp":
        return (context) => fighterOf(context, whose).hpShown;
      case "hp_pct":
        return (context) => fighterOf(context, whose).hpShare;
      case "shield":
        return (context) => fighterOf(context, whose).shieldLeft;
      case "resource":
        return (context) => {
          const pool = fighterOf(context, whose).resources[input.index];
          return pool ? pool.amount - (whose === "caster" ? pool.promised : 0) : 0;
        };
      case "stacksOf":
        return (context) => fighterOf(context, whose).stacksOf(input.row);
      case "remains":
        return (context) => fighterOf(context, whose).remainsOf(input.row);
      case "cooldown":
        return (context) => fighterOf(context, whose).cooldownOf(input.row);
      case "charges":
        return (context) => fighterOf(context, whose).chargesOf(input.row, context);
      case "column": {
        const byUnit = this.columnByUnit(input.key, input.use ?? "value");
        return (context) => byUnit[fighterOf(context, whose).unit.index]?.(profileOf(context, whose)) ?? 0;
      }
      case "stat": {
        const { index } = input;
        if (index === HP_STAT && whose === "target") return mostHpOfTarget;
        if ((this.reads(input) & READS.dice) === 0) return (context) => profileOf(context, whose).values[index] ?? 0;
        return (context) => {
          const profile = profileOf(context, whose);
          return profile.stat(index) + profile.offMean(index, fighterOf(context, whose)) * profile.scale(index);
        };
      }
    }
  }

  private columnByUnit(key: string, use: Use): readonly Evaluate<StatSource>[] {
    const readerOf = (unit: Unit): Evaluate<StatSource> => {
      const written = unit.values.written(key, use);
      return written === undefined ? unit.named(key) : () => written;
    };
    const readers = this.columnReaders.get(`${use} ${key}`) ?? this.units.map(readerOf);
    this.columnReaders.set(`${use} ${key}`, readers);
    return readers;
  }

  private ofAFighter(key: string): OfAFighter | undefined {
    const resource = this.resources.indexOf(resourceKey(key));
    if (resource >= 0) return { kind: "resource", index: resource };
    if (this.columns.has(key) && !this.ownStats.includes(key)) return { kind: "column", key };
    const index = this.statNamed(key);
    // Every alias of `hp` or `mana` means what is left of it, but for the one that says "max".
    if (index === statIndex(HP) && !key.startsWith("max")) return { kind: "hp" };
    if (index === statIndex(MANA) && !key.startsWith("max")) return { kind: "resource", index: 0 };
    if (index >= 0) return { kind: "stat", index };
    const [, what, id = ""] = BY_ID.exec(key) ?? [];
    const row = what && (what === "cooldown" || what === "charges" ? this.skills : this.statuses).find(id);
    if (row) return { kind: what === "stacks" ? "stacksOf" : (what as "remains" | "cooldown" | "charges"), row };
    const kind = OF_A_FIGHTER.find((name) => name === key);
    return kind && { kind };
  }
}
