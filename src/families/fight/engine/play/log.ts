import type { HitSteps } from "../../../damage/engine/hit";
import { OUTCOMES, type Outcome } from "../../../damage/engine/rolls";
import type { Team } from "../model";
import type { Clock } from "./clock";
import { hasLanded } from "./effects";
import type { FightListener, Impact } from "./events";
import type { ActiveStatus, Fighter, Modifier, SkillState } from "./fighter";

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

function creditOf({ caster, source, effect, amount }: Impact): Details {
  return { unit: caster.name, source: source.id, effect: effect?.row.id, amount };
}

/** Collects the events of one fight. */
export class FightLog implements FightListener {
  readonly readsSteps = true;
  readonly entries: LogEntry[] = [];
  private readonly hpLogged = new Map<Fighter, number>();

  constructor(
    private readonly clock: Clock,
    private readonly teams: readonly Team[],
  ) {}

  started(fighters: readonly Fighter[]): void {
    for (const each of fighters) if (each.isAlive) this.entered(each);
  }

  entered(fighter: Fighter): void {
    this.add("start", fighter, { unit: fighter.name, source: this.teams[fighter.unit.team]?.name });
  }

  ended(_: readonly Fighter[], winner: number): void {
    const source = this.teams[winner]?.name;
    this.add("end", undefined, { outcome: source === undefined ? "draw" : "win", source });
  }

  cast({ name }: Fighter, { skill, target, price }: SkillState): void {
    this.add("cast", target, { unit: name, source: skill.id, amount: price.cost || undefined });
  }

  interrupted(fighter: Fighter, { id }: SkillState["skill"]): void {
    this.add("interrupt", fighter, { unit: fighter.name, source: id });
  }

  avoided(impact: Impact): void {
    this.damaged(impact, 0, 0);
  }

  damaged(impact: Impact, absorbed: number, waste: number): void {
    const outcome = OUTCOMES[impact.outcome] ?? (impact.active?.status.tick ? "tick" : "proc");
    const steps = hasLanded(impact) && impact.steps ? { ...impact.steps, factor: impact.factor } : undefined;
    this.add("damage", impact.target, { ...creditOf(impact), outcome, absorbed, waste, steps });
  }

  healed(impact: Impact, waste: number): void {
    this.add("heal", impact.target, { ...creditOf(impact), waste });
  }

  shielded(impact: Impact): void {
    this.add("shield", impact.target, creditOf(impact));
  }

  resourceChanged(impact: Impact, waste: number): void {
    this.add("resource", impact.target, { ...creditOf(impact), waste });
  }

  modified({ on, active, effect, amount }: Modifier, impact: Impact | undefined): void {
    const ofItself = { unit: active?.caster.name, source: active?.status.id, effect: effect?.row.id, amount };
    this.add("modify", on, impact ? creditOf(impact) : ofItself);
  }

  maxHpChanged(fighter: Fighter): void {
    this.add("max_hp", fighter, { amount: fighter.maxHp });
  }

  statusApplied(active: ActiveStatus): void {
    this.addStatus("apply", active);
  }

  statusEnded(active: ActiveStatus, how: LogEvent | undefined): void {
    if (how) this.addStatus(how, active);
  }

  died(fighter: Fighter): void {
    this.add("death", fighter, { unit: fighter.killer?.name });
  }

  private addStatus(event: LogEvent, { holder, caster, status }: ActiveStatus): void {
    if (status.kind === "passive") return;
    this.add(event, holder, { unit: caster.name, source: status.id, stacks: holder.stacksOf(status.row) });
  }

  private add(event: LogEvent, target: Fighter | undefined, details: Details): void {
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
