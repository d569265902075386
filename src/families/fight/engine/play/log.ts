import type { HitSteps } from "../../../damage/engine/hit";
import type { Outcome } from "../../../damage/engine/rolls";
import type { Clock } from "./clock";
import type { Fighter } from "./fighter";

export type LogEvent =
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

interface Details {
  readonly unit?: string;
  /** The skill, status or passive. */
  readonly source?: string;
  readonly effect?: string;
  readonly outcome?: Outcome | "tick" | "proc" | "win" | "draw";
  readonly amount?: number;
  readonly absorbed?: number;
  /** Overkill, or healing past the most HP. */
  readonly waste?: number;
  /** A status's, on the target, after the event. */
  readonly stacks?: number;
  readonly steps?: HitSteps & { readonly factor: number };
}

export interface LogEntry extends Details {
  readonly time: number;
  readonly event: LogEvent;
  readonly target?: string;
  /** The target's HP after the event, and how the event changed it. Both are missing if it cannot die. */
  readonly hp?: number;
  readonly change?: number;
}

const MOST_LOG_ENTRIES = 50_000;

/** The events of one fight. */
export class FightLog {
  readonly entries: LogEntry[] = [];
  private readonly hpLogged = new Map<Fighter, number>();

  constructor(private readonly clock: Clock) {}

  add(event: LogEvent, target: Fighter | undefined, details: Details): void {
    const { entries } = this;
    const time = this.clock.shown;
    if (entries.length === MOST_LOG_ENTRIES) entries.push({ time, event: "cut" });
    if (entries.length > MOST_LOG_ENTRIES && event !== "end") return;
    if (!target?.unit.isMortal) return void entries.push({ time, event, target: target?.name, ...details });
    const hp = target.hpShown;
    entries.push({ time, event, target: target.name, hp, change: hp - (this.hpLogged.get(target) ?? 0), ...details });
    this.hpLogged.set(target, hp);
  }
}
