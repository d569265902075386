import type { Probe } from "../../../core/random/probe";
import { Caster } from "./caster";
import type { Skill } from "./model";
import { landingTime } from "./timing";

/** Fights of a fixed number of casts. */
export interface FightPlan {
  readonly skill: Skill;
  readonly seed: string;
  readonly length: number;
  readonly casts: number;
  /** Casts are measured from this, their expected damage, which keeps the sum of squares accurate. */
  readonly origin: number;
}

/** One fight: its casts' direct damage, and its counts. A player refills one of these, so that nothing is allocated. */
export class Tally {
  total = 0;
  squares = 0;
  min = 0;
  max = 0;
  ticks = 0;
  landedHits = 0;
  crits = 0;
}

export interface FightPlayer {
  play(run: number, tally: Tally): void;
}

/** Plays any skill, on any host. */
export class ScalarPlayer implements FightPlayer {
  private readonly caster: Caster;

  constructor(
    private readonly plan: FightPlan,
    probe?: Probe,
  ) {
    this.caster = new Caster(plan.skill, plan.seed, probe);
  }

  play(run: number, tally: Tally): void {
    const { caster } = this;
    const { casts, length, origin, skill } = this.plan;
    let total = 0;
    let squares = 0;
    let min = Infinity;
    let max = 0;
    caster.startFight(run);
    for (let index = 0; index < casts; index++) {
      caster.cast(index, landingTime(skill.timing, index));
      const { damage } = caster;
      total += damage;
      squares += (damage - origin) * (damage - origin);
      min = Math.min(min, damage);
      max = Math.max(max, damage);
    }
    tally.total = total;
    tally.squares = squares;
    tally.min = min;
    tally.max = max;
    tally.ticks = caster.clock?.ticksBy(length) ?? 0;
    tally.landedHits = caster.landedHits;
    tally.crits = caster.crits;
  }
}
