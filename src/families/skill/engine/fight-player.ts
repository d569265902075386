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
  /** A point at which to note the damage so far: after so many casts, with the ticks up to that time. */
  readonly midway?: { readonly casts: number; readonly time: number };
}

/** One fight: its casts' direct damage, and its counts. A player refills one of these, so that nothing is allocated. */
export class Tally {
  total = 0;
  squares = 0;
  min = 0;
  max = 0;
  /** The damage of its ticks. */
  ticked = 0;
  landedHits = 0;
  crits = 0;
  dealtMidway = 0;

  clear(): void {
    this.total = this.squares = this.max = 0;
    this.min = Infinity;
  }

  addCast(damage: number, origin: number): void {
    this.total += damage;
    this.squares += (damage - origin) * (damage - origin);
    if (damage < this.min) this.min = damage;
    if (damage > this.max) this.max = damage;
  }
}

export interface FightPlayer {
  play(run: number, tally: Tally): void;
}

/** Plays one hit after another, on any host. It is the kernel's slow twin. */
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
    const { casts, length, origin, skill, midway } = this.plan;
    caster.startFight(run);
    tally.clear();
    for (let index = 0; index < casts; index++) {
      caster.cast(index, landingTime(skill.timing, index));
      tally.addCast(caster.damage, origin);
      if (index + 1 === midway?.casts) tally.dealtMidway = tally.total + caster.tickedBy(midway.time);
    }
    tally.ticked = caster.tickedBy(length);
    tally.landedHits = caster.landedHits;
    tally.crits = caster.crits;
  }
}
