import { Problem } from "../../../../core/messages/problem";
import { DRAW_RANGE, thresholdOf } from "../../../../core/random/streams";
import { PANDEMIC_SHARE } from "../../../damage/engine/reapply";
import { createDealer, type Dealer } from "../../../luck/engine/dealer";
import { forcingStreak } from "../../../luck/engine/model";
import { ruleOf, type Rule } from "../../../luck/engine/rules";
import { createDotClock, type DotClock } from "../dot-clock";
import { HIT_ROLLS, hitStreams, hitTableOf, type HitTable } from "../hit-table";
import type { Skill } from "../model";
import { BLOW_BYTES, Dealing, LANDS, LANES, LUCK_TABLE_BITS, MOST_BLOWS, Reapply, Roll, Rounding } from "./codes";
import { sharedKernel, type Host, type Kernel, type Row } from "./kernel";

/** No count of a fight reaches this. */
const ANY_COUNT = 2 ** 30;

interface Group {
  playFrom(firstRun: number): void;
}

function oneALane<Each>(make: () => Each): Each[] {
  return Array.from({ length: LANES }, make);
}

/** One skill row in the kernel, which plays the runs of a group together. */
export class Lanes implements Host {
  /** For applications that each have a clock of their own. */
  readonly clocks: readonly DotClock[];
  private readonly table: HitTable;
  private readonly rule: Rule | undefined;
  /** For a method of luck that no table over the counts can hold. */
  private readonly dealers: readonly Dealer[];
  private firstRun = -1;
  private hasFigures = false;

  private constructor(
    readonly kernel: Kernel,
    private readonly skill: Skill,
    private readonly seed: string,
  ) {
    const { attack, luck, dot } = skill;
    this.table = hitTableOf(attack);
    this.clocks = dot?.reapply === "independent" ? oneALane(() => createDotClock(dot)) : [];
    this.rule = luck && luck.method !== "step" ? ruleOf(luck) : undefined;
    this.dealers = luck && !this.rule ? oneALane(() => createDealer(luck)) : [];
  }

  /** `undefined` without a kernel, and where the four runs would not keep in step, as when their hits are rolled. */
  static of(skill: Skill, seed: string): Lanes | undefined {
    const { attack, hits } = skill;
    const blows = attack.beforeCrit.length + attack.afterCrit.length + attack.crits.length;
    const fits = hits.length === 1 && hits[0]?.value !== 0 && blows <= MOST_BLOWS;
    const kernel = fits ? sharedKernel() : undefined;
    return kernel && new Lanes(kernel, skill, seed);
  }

  /**
   * Has `group` play the group of a run, unless it has just done so, and says whether the figures are there. They are
   * not if a luck formula failed, which may have happened in another run or after a kill, and so be no fault of this one.
   */
  reach(run: number, group: Group): boolean {
    const firstRun = run & -LANES;
    if (this.kernel.host !== this) this.load();
    if (firstRun !== this.firstRun) this.hasFigures = this.tries(group, firstRun);
    this.firstRun = firstRun;
    return this.hasFigures;
  }

  startFights(firstRun: number): void {
    for (let lane = 0; lane < this.clocks.length; lane++) this.clocks[lane]?.reset();
    for (let lane = 0; lane < this.dealers.length; lane++) this.dealers[lane]?.reset();
    this.kernel.calls.startFights(firstRun);
  }

  /** A dealer takes a draw for the middle of its step. */
  critThresholdAt(attacks: number, crits: number, streak: number): number {
    return Math.ceil((this.rule?.chance(attacks, crits, streak) ?? 0) * DRAW_RANGE - 0.5);
  }

  dealsCrit(lane: number, draw: number): boolean {
    return this.dealers[lane]?.next((draw + 0.5) / DRAW_RANGE) ?? false;
  }

  applyDot(lane: number, time: number): void {
    this.clocks[lane]?.apply(time);
  }

  private tries(group: Group, firstRun: number): boolean {
    try {
      group.playFrom(firstRun);
      return true;
    } catch (thrown) {
      if (thrown instanceof Problem) return false;
      throw thrown;
    }
  }

  private load(): void {
    const { kernel, table } = this;
    const { doubles, integers } = kernel;
    const streams = hitStreams(this.seed);
    for (const roll of HIT_ROLLS) kernel.calls.setKeys(Roll[roll], streams[roll].lowKey, streams[roll].highKey);
    kernel.setRow(this.row());
    integers.thresholds.set(table.odds.picker.thresholds);
    integers.thresholds.set(table.critPicker.thresholds, table.odds.crit);
    table.landed.forEach((landed, blow) => {
      const code = (integers.codes[blow] = blow * BLOW_BYTES + landed * LANDS);
      doubles.blows.set([table.least[blow] ?? 0, table.perDraw[blow] ?? 0], code / Float64Array.BYTES_PER_ELEMENT);
    });
    kernel.calls.startRow();
    [kernel.host, this.firstRun] = [this, -1];
  }

  private row(): Row {
    const { attack, hits, timing, luck, dot } = this.skill;
    const { rule, table } = this;
    const toldApart = [rule?.readsAttacks ? Infinity : 0, rule?.critsToldApart ?? 0, rule?.readsStreak ? Infinity : 0];
    const [attacksToldApart = 0, critsToldApart = 0, streaksToldApart = 0] = toldApart.map((count) =>
      Math.min(count, ANY_COUNT),
    );
    return {
      hitsACast: hits[0]?.value ?? 0,
      period: timing.period,
      castTime: timing.cast,
      magazine: timing.magazine,
      cycle: timing.cycle,
      plainBlows: table.odds.crit,
      critBlows: attack.crits.length,
      firstAfterCrit: table.odds.firstAfterCrit,
      critThreshold: table.odds.critThreshold,
      spreads: Number(attack.spread > 0),
      rounding: Rounding[attack.rounding],
      dealing: rule ? Dealing.table : luck ? Dealing.host : Dealing.plain,
      forcingStreak: Math.min(luck ? forcingStreak(luck) : 0, ANY_COUNT),
      attacksToldApart,
      critsToldApart,
      streaksToldApart,
      bitsACount: Math.floor(LUCK_TABLE_BITS / Math.max(1, toldApart.filter(Boolean).length)),
      reapply: Reapply[dot?.reapply ?? "none"],
      dotThreshold: thresholdOf(dot?.chance ?? 0),
      dotDamage: dot?.damage ?? 0,
      dotDuration: dot?.duration ?? 0,
      dotInterval: dot?.interval ?? 1,
      mostStacks: dot?.mostStacks ?? 1,
      mostCarried: PANDEMIC_SHARE * (dot?.duration ?? 0),
    };
  }
}
