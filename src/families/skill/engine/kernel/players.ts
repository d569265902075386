import { TOLERANCE } from "../../../../core/tolerance";
import { ScalarPlayer, type FightPlan, type FightPlayer, type Tally } from "../fight-player";
import { ScalarKiller, TargetHp, type KillPlan, type KillPlayer } from "../kill-fights";
import { hitsACast } from "../trial";
import { LANES } from "./codes";
import { Lanes } from "./lanes";

/** Plays four fights at a time, and hands them out one by one. */
class LanePlayer implements FightPlayer {
  private readonly dealtMidway = new Float64Array(LANES);
  private readonly tickDamage: number;
  private scalar: FightPlayer | undefined = undefined;

  constructor(
    private readonly plan: FightPlan,
    private readonly lanes: Lanes,
  ) {
    this.tickDamage = plan.skill.dot?.damage ?? 0;
  }

  play(run: number, tally: Tally): void {
    const { lanes, plan } = this;
    if (!lanes.reach(run, this)) return (this.scalar ??= new ScalarPlayer(plan)).play(run, tally);
    const { doubles, integers } = lanes.kernel;
    const lane = run % LANES;
    tally.total = doubles.totals[lane] ?? 0;
    tally.squares = doubles.squares[lane] ?? 0;
    tally.min = doubles.mins[lane] ?? 0;
    tally.max = doubles.maxes[lane] ?? 0;
    tally.ticked = this.tickedBy(plan.length, lane);
    tally.landedHits = integers.landedHits[lane] ?? 0;
    tally.crits = integers.crits[lane] ?? 0;
    tally.dealtMidway = this.dealtMidway[lane] ?? 0;
  }

  playFrom(firstRun: number): void {
    const { calls, doubles } = this.lanes.kernel;
    const { casts, length, origin, midway } = this.plan;
    this.lanes.startFights(firstRun);
    if (midway) {
      calls.tallyUpTo(midway.casts, origin);
      calls.countTicks(midway.time);
      for (let lane = 0; lane < LANES; lane++) {
        this.dealtMidway[lane] = (doubles.totals[lane] ?? 0) + this.tickedBy(midway.time, lane);
      }
    }
    calls.tallyUpTo(casts, origin);
    calls.countTicks(length);
  }

  private tickedBy(time: number, lane: number): number {
    const { clocks, kernel } = this.lanes;
    const ticks = clocks.length > 0 ? clocks[lane]?.ticksBy(time) : kernel.doubles.ticks[lane];
    return this.tickDamage * (ticks ?? 0);
  }
}

/**
 * Plays four kills at a time, and hands them out one by one. Looking for a death after each cast and tick doubles the
 * work, so the casts that every target has outlived so far are played without it.
 */
class LaneKiller implements KillPlayer {
  casts = 0;
  private readonly hp: TargetHp;
  private safeCasts: number | undefined = undefined;
  /** Stands in for `safeCasts` in the first group. */
  private readonly guessedCasts: number;
  private scalar: KillPlayer | undefined = undefined;

  constructor(
    private readonly plan: KillPlan,
    private readonly lanes: Lanes,
    private readonly expectedHits: number,
  ) {
    this.hp = new TargetHp(plan.hp, plan.seed);
    this.guessedCasts = Math.min(plan.casts, Math.floor(expectedHits / hitsACast(plan.skill)));
  }

  timeOf(run: number): number {
    if (!this.lanes.reach(run, this)) return this.alone(run);
    const { doubles } = this.lanes.kernel;
    this.casts = doubles.castsPlayed[run % LANES] ?? 0;
    return doubles.killTimes[run % LANES] ?? 0;
  }

  playFrom(firstRun: number): void {
    const { calls, doubles } = this.lanes.kernel;
    const { casts, length } = this.plan;
    for (let lane = 0; lane < LANES; lane++) doubles.lethals[lane] = this.hp.of(firstRun + lane) * (1 - TOLERANCE);
    this.lanes.startFights(firstRun);
    if (!calls.surviveUpTo(this.safeCasts ?? this.guessedCasts)) this.lanes.startFights(firstRun);
    calls.killUpTo(casts, this.expectedHits);
    if (length !== undefined) calls.killByTicks(length);
    for (let lane = 0; lane < LANES; lane++) {
      this.safeCasts = Math.min(this.safeCasts ?? casts, (doubles.castsPlayed[lane] ?? 0) - 1);
    }
  }

  private alone(run: number): number {
    const scalar = (this.scalar ??= new ScalarKiller(this.plan));
    const time = scalar.timeOf(run);
    this.casts = scalar.casts;
    return time;
  }
}

/** `undefined` for a skill that the kernel does not cover, or on a host that has none. */
export function lanePlayer(plan: FightPlan): FightPlayer | undefined {
  const lanes = Lanes.of(plan.skill, plan.seed);
  return lanes && new LanePlayer(plan, lanes);
}

/** Likewise. `expectedHits` is a guess at those of a kill, and changes only the speed. */
export function laneKiller(plan: KillPlan, expectedHits: number): KillPlayer | undefined {
  const lanes = plan.skill.dot?.reapply === "independent" ? undefined : Lanes.of(plan.skill, plan.seed);
  return lanes && new LaneKiller(plan, lanes, Math.ceil(expectedHits));
}
