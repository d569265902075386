import type { Language, Signal, TableRecord } from "./types";

/** A row of a table, by column. What is left out takes its default. */
export type FightRecord = TableRecord;

/** The four tables and the settings. */
export interface FightSetup {
  readonly units: readonly FightRecord[];
  readonly skills?: readonly FightRecord[];
  readonly effects?: readonly FightRecord[];
  readonly statuses?: readonly FightRecord[];
  readonly settings?: FightRecord;
}

/** What an effect kind that a program adds is told, once for each target. */
export interface CustomEffect {
  /** The value of the row's `amount`. */
  readonly amount: number;
  /** The value of any fight formula, such as `target.hp_pct` or `1d6`. It can also use the row's own columns. */
  value(formula: string): number;
}

/** `damage` is final: it meets shields, but no defence. It goes to the effect's target unless `to` says otherwise. */
export type EffectAction = { readonly to?: "target" | "caster" } & (
  | { readonly kind: "damage" | "heal" | "shield"; readonly amount: number }
  | { readonly kind: "status"; readonly status: string }
);

/** It must depend on its argument alone, or runs will not repeat. */
export type EffectKind = (effect: CustomEffect) => readonly EffectAction[];

export interface SimulateFightOptions {
  /** Kinds of effect of the program's own, by the name that the `kind` column gives. */
  readonly effectKinds?: Readonly<Record<string, EffectKind>>;
  /** Of errors and notes. */
  readonly language?: Language;
  readonly signal?: Signal;
}

/** A row of Units, its copies together. Amounts are means a fight, and `null` is a figure that does not exist. */
export interface UnitResult {
  readonly id: string;
  readonly team: string;
  readonly win_rate: number;
  /** The rate lies within this of `win_rate`, with 95% confidence. */
  readonly win_err: number;
  readonly draw_rate: number;
  readonly survival: number;
  readonly time: number;
  readonly time_err: number | null;
  readonly dps: number | null;
  readonly dps_err: number | null;
  readonly damage: number;
  readonly taken: number;
  readonly healing: number;
  readonly overkill: number;
}

/** One skill, status or passive of one unit. Counts and amounts are means a fight. */
export interface SkillResult<Note = string> {
  readonly unit: string;
  readonly team: string;
  readonly id: string;
  readonly kind: "skill" | "status" | "passive";
  /** Casts of a skill, applications of a status, or procs of a passive. */
  readonly casts: number;
  readonly hits: number;
  readonly crits: number;
  readonly ticks: number;
  readonly damage: number;
  /** Of the unit's damage. */
  readonly share: number;
  readonly healing: number;
  readonly shielded: number;
  /** Of a status: the share of the time for which anyone held it. */
  readonly uptime?: number;
  /** Overkill, healing past the most HP, and shields that absorbed nothing. */
  readonly waste: number;
  /** Why it never happened. */
  readonly note?: Note;
}

/** An event of a fight. A hit's `amount` is `after_def * modifiers * roll_mult * factor + true_dmg`, rounded. */
export interface LogRow {
  readonly time: number;
  readonly event:
    | "start"
    | "cast"
    | "interrupt"
    | "damage"
    | "heal"
    | "shield"
    | "resource"
    | "modify"
    | "max_hp"
    | "apply"
    | "expire"
    | "dispel"
    | "death"
    | "end"
    | "cut";
  readonly unit?: string;
  /** The skill, status or passive. */
  readonly source?: string;
  readonly effect?: string;
  readonly target?: string;
  readonly outcome?:
    "miss" | "dodge" | "parry" | "glance" | "block" | "crit" | "pierce" | "hit" | "tick" | "proc" | "win" | "draw";
  readonly amount?: number;
  readonly absorbed?: number;
  /** Overkill, or healing past the most HP. */
  readonly waste?: number;
  /** How the event changed the target's HP. Missing, like `hp`, if the target cannot die. */
  readonly change?: number;
  readonly hp?: number;
  /** A status's, on the target, after the event. */
  readonly stacks?: number;
  readonly raw?: number;
  readonly def?: number;
  readonly after_def?: number;
  readonly modifiers?: number;
  readonly roll_mult?: number;
  readonly factor?: number;
  readonly true_dmg?: number;
}

export interface FightResult {
  /** What FIGHT spills. */
  readonly units: readonly UnitResult[];
  /** What FIGHT.SKILLS spills. */
  readonly skills: readonly SkillResult[];
  /** What FIGHT.LOG spills. Runs are numbered from 1. */
  log(run?: number | "best" | "median" | "worst"): Promise<LogRow[]>;
}
