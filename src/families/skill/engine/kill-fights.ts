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

/** Plays a skill against a target until it dies. A fight can be played in stretches. */
export class KillFights {
  /** The target's in the present fight. */
  hp = 0;
  casts = 0;
  private direct = 0;
  /** What rounding took from `direct`. Over thousands of casts it would outgrow the tolerance. */
  private lost = 0;
  private readonly caster: Caster;
  private readonly hpDraws: Stream;
  private readonly hpPicker: Picker;

  constructor(
    private readonly skill: Skill,
    private readonly possibleHp: Distribution,
    seed: string,
    private readonly probe?: Probe,
  ) {
    this.caster = new Caster(skill, seed, probe);
    this.hpDraws = new Stream(seed, "hp");
    this.hpPicker = pickerOf(possibleHp);
  }

  start(run: number): void {
    this.caster.startFight(run);
    this.hpDraws.startRun(run);
    const picked = this.hpPicker.pick(this.hpDraws.draw(0));
    this.hp = this.possibleHp[this.probe?.pick("hp", this.hpPicker.chances, picked) ?? picked]?.value ?? 0;
    this.casts = this.direct = this.lost = 0;
  }

  /** The time of the killing blow, or `Infinity` if the target outlives cast number `casts - 1`. */
  playUpTo(casts: number): number {
    const { caster } = this;
    const { timing, dot } = this.skill;
    const lethal = this.hp * (1 - TOLERANCE);
    while (this.casts < casts) {
      const time = landingTime(timing, this.casts);
      const ticked = dot ? this.tickedBy(time) : 0;
      if (this.direct + ticked >= lethal) return this.killingTick(time);
      caster.cast(this.casts++, time);
      const added = caster.damage - this.lost;
      const sum = this.direct + added;
      this.lost = sum - this.direct - added;
      this.direct = sum;
      if (sum + ticked >= lethal) return time;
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
    return this.direct + this.tickedBy(time);
  }

  private tickedBy(time: number): number {
    return (this.skill.dot?.damage ?? 0) * (this.caster.clock?.ticksBy(time) ?? 0);
  }
}
