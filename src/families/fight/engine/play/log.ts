import type { HitSteps } from "../../../damage/engine/hit";
import { OUTCOMES, type Outcome } from "../../../damage/engine/rolls";
import { STAT } from "../fields";
import type { Team } from "../model";
import { HOLDS } from "../rules/choices";
import type { Clock } from "./clock";
import type { FightListener, Impact, Obstacle } from "./events";
import type { ActiveStatus, Fighter, Modifier, SkillState } from "./fighter";

export type LogEvent =
  | "start"
  | "summon"
  | "leave"
  | "revive"
  | "skip"
  | "cast"
  | "cooldown"
  | "advance"
  | "resist"
  | "spend"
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
  readonly outcome?: Outcome | "tick" | "proc" | "invulnerable" | "free" | "taunted" | "win" | "draw";
  readonly amount?: number;
  /** The one that changed, unless its row leaves that blank for mana. */
  readonly resource?: string;
  readonly absorbed?: number;
  /** Overkill, or healing past the most HP. */
  readonly waste?: number;
  /** After the event: the target's of a status, or the charges left of a skill that has several. */
  readonly stacks?: number;
  /** Of a cast in seconds that takes time: when its last hit is to land. */
  readonly until?: number;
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

function creditOf({ by: { caster, source }, effect, amount }: Impact): Details {
  return { unit: caster.name, source: source.id, effect: effect?.row.id, amount };
}

function chargesLeft({ reserve, price, chargesMissing }: SkillState): Details {
  return reserve > 0 ? { stacks: Math.max(0, price.charges - chargesMissing) } : {};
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
    for (const each of fighters) if (each.isAlive) this.entered(each, undefined);
  }

  entered(fighter: Fighter, summons: Impact | undefined): void {
    if (summons) this.add("summon", fighter, { ...creditOf(summons), amount: undefined });
    else this.add("start", fighter, { unit: fighter.name, source: this.teams[fighter.unit.team]?.name });
  }

  left(fighter: Fighter): void {
    this.add("leave", fighter, { unit: fighter.name });
  }

  revived(impact: Impact, waste: number): void {
    this.add("revive", impact.target, { ...creditOf(impact), waste });
  }

  ended(_: readonly Fighter[], winner: number): void {
    const source = this.teams[winner]?.name;
    this.add("end", undefined, { outcome: source === undefined ? "draw" : "win", source });
  }

  passedOver({ caster, skill }: SkillState, obstacle: Obstacle): void {
    if (obstacle === "failedChance" && skill.chance)
      this.add("skip", undefined, { unit: caster.name, source: skill.id });
  }

  cast(own: SkillState): void {
    const { caster, skill, target, price, setOffBy } = own;
    const isTaunted = skill.aim.heedsTaunts === 1 && (target.controls & HOLDS.taunt) !== 0;
    const lasts = setOffBy || caster.clock.countsTurns ? 0 : price.cast + (price.hits - 1) * price.gap;
    this.add("cast", target, {
      unit: caster.name,
      source: skill.id,
      amount: (!setOffBy && price.cost) || undefined,
      ...(isTaunted && { outcome: "taunted" }),
      ...(skill.isFree === 1 && { outcome: "free" }),
      ...(setOffBy ? { effect: setOffBy.row.id, outcome: "proc" } : chargesLeft(own)),
      ...(lasts > 0 && { until: this.clock.now + lasts }),
    });
  }

  interrupted({ caster, skill }: SkillState): void {
    this.add("interrupt", caster, { unit: caster.name, source: skill.id });
  }

  cooldownChanged(impact: Impact, own: SkillState, amount: number): void {
    this.add("cooldown", impact.target, { ...creditOf(impact), source: own.skill.id, amount, ...chargesLeft(own) });
  }

  advanced(impact: Impact): void {
    this.add("advance", impact.target, creditOf(impact));
  }

  avoided(impact: Impact): void {
    this.add("damage", impact.target, {
      ...creditOf(impact),
      outcome: OUTCOMES[impact.outcome],
      absorbed: 0,
      waste: 0,
    });
  }

  damaged(impact: Impact): void {
    const { absorbed, overkill: waste } = impact;
    if ((impact.target.controls & HOLDS.invulnerable) !== 0) {
      return this.add("damage", impact.target, {
        ...creditOf(impact),
        outcome: "invulnerable",
        amount: 0,
        absorbed,
        waste,
      });
    }
    const outcome = OUTCOMES[impact.outcome] ?? (impact.by.active?.status.tick ? "tick" : "proc");
    const steps = impact.steps ? { ...impact.steps, factor: impact.factor } : undefined;
    this.add("damage", impact.target, { ...creditOf(impact), outcome, absorbed, waste, steps });
  }

  healed(impact: Impact, waste: number): void {
    this.add("heal", impact.target, { ...creditOf(impact), waste });
  }

  shielded(impact: Impact): void {
    this.add("shield", impact.target, creditOf(impact));
  }

  resourceChanged(impact: Impact, waste: number): void {
    this.add("resource", impact.target, { ...creditOf(impact), waste, resource: impact.effect?.row.text(STAT) });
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

  resisted(impact: Impact): void {
    this.add("resist", impact.target, { ...creditOf(impact), source: impact.status?.id, amount: undefined });
  }

  stacksSpent(impact: Impact, amount: number): void {
    const [{ target }, status] = [impact, impact.effect?.status];
    if (status)
      this.add("spend", target, {
        ...creditOf(impact),
        source: status.id,
        amount,
        stacks: target.stacksOf(status.row),
      });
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
    if (!target?.isMortal) return void entries.push({ time, event, target: target?.name, ...details });
    const hp = target.hpShown;
    entries.push({ time, event, target: target.name, hp, change: hp - (this.hpLogged.get(target) ?? 0), ...details });
    this.hpLogged.set(target, hp);
  }
}
