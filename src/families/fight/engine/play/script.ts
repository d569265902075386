// In a plain duel, luck decides only how hard each hit is, and so when the fight ends. Who casts what, and when, is the
// same in every run. So one fight is played in full as a rehearsal, and the others only roll and land its hits.
import { attempt } from "../../../../core/messages/problem";
import type { KnownHit } from "../rules/hit-rule";
import type { Skill } from "../rules/records";
import type { Terms } from "../terms";
import { rollDamage } from "./effects";
import { IMPACT, Impact, type FightListener } from "./events";
import type { EffectContext, Fighter, SkillState } from "./fighter";
import { buryAll } from "./instant";
import { landDamage } from "./landing";
import type { FightState } from "./state";

/** Whether only its cooldown decides if it is cast, and it does nothing but hit. */
function isPlain(skill: Skill): boolean {
  const { aim, price, triggers } = skill;
  const isChosenByTime = !skill.when && !skill.chance && !skill.weight && !skill.priceVaries && !skill.isFree;
  const onlyHits = !!skill.hit && !skill.hasEffects && !skill.dot && triggers.mask === 0 && price.gap.constant === 0;
  return isChosenByTime && onlyHits && !aim.by && !aim.most;
}

export function isPlainDuel({ fighters }: FightState, { lengthSpread, actsInOrder }: Terms): boolean {
  const isPlainUnit = ({ unit, kit }: Fighter): boolean =>
    !unit.rollsHp && kit.passives.length === 0 && kit.skills.every(isPlain);
  return fighters.length === 2 && lengthSpread === 0 && !actsInOrder && fighters.every(isPlainUnit);
}

/** One skill of one of the two. */
interface Role {
  readonly own: SkillState;
  readonly impact: Impact;
  readonly known: KnownHit;
}

/** The start of a cast, one hit, or the one and then the other. `steps` is the fight's count before the instant. */
interface Cue extends Role {
  readonly isCast: boolean;
  isHit: boolean;
  readonly time: number;
  readonly steps: number;
}

function aimed(own: SkillState): EffectContext {
  const context = own.open();
  context.target = context.other = own.target;
  return context;
}

function stepsOf({ isCast, isHit }: Cue): number {
  return Number(isCast) + Number(isHit);
}

/** Listens to a fight in which no one loses HP, and then stands in for the choosing and the clock. */
export class Script implements FightListener {
  private readonly cues: Cue[] = [];
  private readonly roles = new Map<Skill, Role>();
  private hasObstacles = false;
  private end = { time: NaN, steps: 0 };

  constructor(private readonly state: FightState) {}

  passedOver(): void {
    this.hasObstacles = true;
  }

  cast(own: SkillState): void {
    if (!this.roles.has(own.skill)) {
      const context = aimed(own);
      const impact = Object.assign(new Impact(context), { kind: IMPACT.damage });
      this.roles.set(own.skill, { own, impact, known: own.skill.hit?.prepare(context) as KnownHit });
    }
    this.note(own.skill, true);
  }

  damaged({ by: { skill } }: Impact): void {
    this.note(skill as Skill, false);
  }

  avoided(impact: Impact): void {
    this.damaged(impact);
  }

  ended(): void {
    this.end = { time: this.state.clock.now, steps: this.state.steps };
  }

  /** After the rehearsal: whether it holds for every run, since no hit looks at the state of the fight. */
  holds(): boolean {
    const isFixed = ({ own, known }: Role): boolean => attempt(() => known.isFixed(aimed(own))) === true;
    return !this.hasObstacles && [...this.roles.values()].every(isFixed);
  }

  /** Plays a fight that has been opened, to its end. */
  perform(): void {
    const { cues, state } = this;
    const { dying } = state;
    let at = 0;
    while (at < cues.length && dying.length === 0) this.give(cues[at++] as Cue);
    const last = dying.length > 0 ? cues[at - 1] : undefined;
    state.clock.now = (last ?? this.end).time;
    state.steps = (last ?? this.end).steps;
    if (last) this.finishInstant(at, last.time);
  }

  private give({ isCast, isHit, own, impact, known }: Cue): void {
    const { state } = this;
    if (isCast) state.listener.cast?.(own);
    if (!isHit) return;
    rollDamage(known, impact, 1);
    landDamage(state, impact);
  }

  /** Someone has fallen before the cue `next`. What was already cast still lands, but no one starts a cast at the fallen. */
  private finishInstant(next: number, time: number): void {
    const { cues, state } = this;
    const uncast: Fighter[] = [];
    for (let at = next - 1; at >= 0 && (cues[at] as Cue).time === time; at--) state.steps += stepsOf(cues[at] as Cue);
    for (let at = next; at < cues.length && (cues[at] as Cue).time === time; at++) {
      const cue = cues[at] as Cue;
      if (cue.isCast && !cue.impact.target.isStanding) uncast.push(cue.impact.caster);
      if (uncast.includes(cue.impact.caster)) continue;
      this.give(cue);
      state.steps += stepsOf(cue);
    }
    buryAll(state);
  }

  private note(skill: Skill, isCast: boolean): void {
    const [{ clock, steps }, last] = [this.state, this.cues.at(-1)];
    const { own, impact, known } = this.roles.get(skill) as Role;
    if (!isCast && last?.own === own && last.time === clock.now && !last.isHit) return void (last.isHit = true);
    const before = last?.time === clock.now ? last.steps : steps - Number(isCast);
    this.cues.push({ own, impact, known, isCast, isHit: !isCast, time: clock.now, steps: before });
  }
}
