import type { Distribution } from "../../../core/formula/dice";
import { pickerOf, type Picker } from "../../../core/random/picker";
import type { Probe } from "../../../core/random/probe";
import { Stream } from "../../../core/random/streams";
import { TOLERANCE } from "../../../core/tolerance";
import { Caster } from "./caster";
import type { Skill } from "./model";
import { landingTime } from "./timing";
import type { Trial } from "./trial";

export interface KillTrial extends Trial {
  readonly hp: Distribution;
}

/** Fights that end with the target's death, or else after `casts` and the ticks up to `length`. */
export interface KillPlan {
  readonly skill: Skill;
  readonly hp: Distribution;
  readonly seed: string;
  readonly casts: number;
  readonly length: number | undefined;
}

export interface KillPlayer {
  /** Those played in the last fight. */
  readonly casts: number;
  /** The time of the killing blow, or `Infinity`. */
  timeOf(run: number): number;
}

/** Dice in the target's HP are rolled once a fight. */
export class TargetHp {
  private readonly draws: Stream;
  private readonly picker: Picker;

  constructor(
    private readonly possible: Distribution,
    seed: string,
    private readonly probe?: Probe,
  ) {
    this.draws = new Stream(seed, "hp");
    this.picker = pickerOf(possible);
  }

  of(run: number): number {
    const { possible, draws, picker } = this;
    if (possible.length === 1) return possible[0]?.value ?? 0;
    draws.startRun(run);
    const picked = picker.pick(draws.draw(0));
    return possible[this.probe?.pick("hp", picker.chances, picked) ?? picked]?.value ?? 0;
  }
}

/** Plays a skill against a target until it dies. A fight can be played in stretches. */
export class KillFights {
  casts = 0;
  /** The target's in the present fight. */
  private hp = 0;
  /** It is the plain `sum` of the casts, and what rounding `lost` of that. */
  private direct = 0;
  private sum = 0;
  /** Over thousands of casts it would outgrow the tolerance. */
  private lost = 0;
  private readonly caster: Caster;
  private readonly targetHp: TargetHp;

  constructor(
    private readonly skill: Skill,
    hp: Distribution,
    seed: string,
    probe?: Probe,
  ) {
    this.caster = new Caster(skill, seed, probe);
    this.targetHp = new TargetHp(hp, seed, probe);
  }

  start(run: number): void {
    this.caster.startFight(run);
    this.hp = this.targetHp.of(run);
    this.casts = this.direct = this.sum = this.lost = 0;
  }

  /** The time of the killing blow, or `Infinity` if the target outlives cast number `casts - 1`. */
  playUpTo(casts: number): number {
    const { caster } = this;
    const { timing } = this.skill;
    const lethal = this.hp * (1 - TOLERANCE);
    while (this.casts < casts) {
      const time = landingTime(timing, this.casts);
      const ticked = caster.tickedBy(time);
      if (this.direct + ticked >= lethal) return this.killingTick(time);
      caster.cast(this.casts++, time);
      const before = this.sum;
      this.sum += caster.damage;
      this.lost += caster.damage - (this.sum - before);
      this.direct = this.sum + this.lost;
      if (this.direct + ticked >= lethal) return time;
    }
    return Infinity;
  }

  /** The time of a killing tick after the last cast played and by `time`, or `Infinity`. */
  killingTick(time: number): number {
    const [{ clock }, { dot }] = [this.caster, this.skill];
    const lethal = this.hp * (1 - TOLERANCE);
    if (!clock || !dot || this.dealtBy(time) < lethal) return Infinity;
    const ticks = Math.min(Math.ceil((lethal - this.direct) / dot.damage), clock.ticksBy(time));
    return clock.timeOfTick(ticks, time);
  }

  /** `time` is at or after the last cast played. */
  dealtBy(time: number): number {
    return this.direct + this.caster.tickedBy(time);
  }
}

/** The kernel's slow twin. */
export class ScalarKiller extends KillFights implements KillPlayer {
  constructor(
    private readonly plan: KillPlan,
    probe?: Probe,
  ) {
    super(plan.skill, plan.hp, plan.seed, probe);
  }

  timeOf(run: number): number {
    const { casts, length } = this.plan;
    this.start(run);
    const time = this.playUpTo(casts);
    return time < Infinity || length === undefined ? time : this.killingTick(length);
  }
}
