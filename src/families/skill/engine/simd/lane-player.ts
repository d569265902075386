import { FIRST_MIXER, GOLDEN_STEP, SECOND_MIXER, thresholdOf } from "../../../../core/random/streams";
import { createDotClock, STRETCH, type DotClock } from "../dot-clock";
import type { FightPlan, FightPlayer, Tally } from "../fight-player";
import { HIT_ROLLS, hitStreams, hitTableOf, type HitTable } from "../hit-table";
import { landingTime } from "../timing";
import { AT, HITS_A_WORD, LANES, MOST_BLOWS, MOST_HITS } from "./layout";
import { Machine } from "./machine";

/** Plays four fights at a time in WebAssembly, and hands them out one by one. */
class LanePlayer implements FightPlayer {
  private readonly table: HitTable;
  private readonly kernel: () => void;
  /** For a damage over time that the kernel does not count itself. */
  private readonly clock: DotClock | undefined;
  private readonly words: number;
  private firstRun = NaN;

  constructor(
    private readonly plan: FightPlan,
    private readonly hitsACast: number,
    private readonly machine: Machine,
  ) {
    const { dot, attack } = plan.skill;
    this.table = hitTableOf(attack);
    this.clock = dot && dot.reapply !== "refresh" ? createDotClock(dot) : undefined;
    this.words = this.clock ? Math.ceil((plan.casts * hitsACast) / HITS_A_WORD) : 0;
    this.kernel = machine.kernel({
      plainLands: [...this.table.landed.subarray(0, this.table.odds.crit)].map(Boolean),
      firstAfterCrit: this.table.odds.firstAfterCrit,
      critBlows: attack.crits.length,
      spreads: attack.spread > 0,
      hitsOnce: hitsACast === 1,
      dot: this.clock ? "noted" : dot ? "refresh" : "none",
    });
  }

  play(run: number, tally: Tally): void {
    const { integers, doubles } = this.machine;
    const lane = run & (LANES - 1);
    if (this.machine.user !== this) this.loadInputs();
    if (this.firstRun !== run - lane) this.playFrom(run - lane);
    tally.total = doubles[(AT.total >> 3) + lane] ?? 0;
    tally.squares = doubles[(AT.squares >> 3) + lane] ?? 0;
    tally.min = doubles[(AT.min >> 3) + lane] ?? 0;
    tally.max = doubles[(AT.max >> 3) + lane] ?? 0;
    tally.ticks = this.clock ? this.countTicks(this.clock, lane) : (doubles[(AT.ticks >> 3) + lane] ?? 0);
    tally.landedHits = integers[(AT.landedHits >> 2) + lane] ?? 0;
    tally.crits = integers[(AT.crits >> 2) + lane] ?? 0;
  }

  private playFrom(firstRun: number): void {
    const { integers } = this.machine;
    for (let lane = 0; lane < LANES; lane++) integers[(AT.runs >> 2) + lane] = firstRun + lane;
    for (let index = 0; index < this.words * LANES; index++) integers[(AT.applications >> 2) + index] = 0;
    this.firstRun = firstRun;
    this.kernel();
  }

  private countTicks(clock: DotClock, lane: number): number {
    const { words, hitsACast } = this;
    const { integers, doubles } = this.machine;
    clock.reset();
    for (let word = 0; word < words; word++) {
      for (let bits = integers[(AT.applications >> 2) + word * LANES + lane] ?? 0; bits !== 0; bits ^= bits & -bits) {
        const hit = word * HITS_A_WORD + 31 - Math.clz32(bits & -bits);
        clock.apply(doubles[(AT.times >> 3) + 2 * ((hit / hitsACast) | 0)] ?? 0);
      }
    }
    return clock.ticksBy(this.plan.length);
  }

  private loadInputs(): void {
    const { machine, plan } = this;
    const { least, perDraw, odds, critPicker } = this.table;
    const { dot, timing } = plan.skill;
    const streams = hitStreams(plan.seed);
    const integers = {
      casts: [plan.casts],
      hitsACast: [this.hitsACast],
      seedKeys: HIT_ROLLS.flatMap((roll) => [streams[roll].lowKey, streams[roll].highKey]),
      mixers: [FIRST_MIXER, SECOND_MIXER],
      goldenStep: [GOLDEN_STEP],
      plainThresholds: odds.picker.thresholds,
      critThresholds: critPicker.thresholds,
      critThreshold: [odds.critThreshold],
      lastPlain: [odds.crit - 1],
      lastBlow: [least.length - 1],
      dotThreshold: [thresholdOf(dot?.chance ?? 0)],
    };
    const doubles = {
      dotDuration: [dot?.duration ?? 0],
      dotInterval: [dot?.interval ?? 0],
      times: Array.from({ length: dot ? plan.casts : 0 }, (_, cast) => landingTime(timing, cast)),
      length: [plan.length],
      origin: [plan.origin],
      stretch: [STRETCH],
      infinity: [Infinity],
      ticks: [0, 0],
    };
    for (const [name, values] of Object.entries(integers))
      machine.putIntegers(AT[name as keyof typeof integers], values);
    for (const [name, values] of Object.entries(doubles)) machine.putDoubles(AT[name as keyof typeof doubles], values);
    machine.doubles.set(
      [...least].flatMap((value, blow) => [value, perDraw[blow] ?? 0]),
      AT.blows >> 3,
    );
    machine.user = this;
    this.firstRun = NaN;
  }
}

let machine: Machine | undefined;
let isUnavailable = false;

/** `undefined` for a skill that no kernel covers, or on a host without WebAssembly SIMD. */
export function lanePlayer(plan: FightPlan): FightPlayer | undefined {
  const { attack, hits, luck, dot } = plan.skill;
  const [{ value: hitsACast = 0 } = {}, otherHits] = hits;
  const blows = Math.max(attack.beforeCrit.length + attack.afterCrit.length, attack.crits.length);
  const fits = blows <= MOST_BLOWS && (!dot || plan.casts * Math.max(1, hitsACast) <= MOST_HITS);
  if (isUnavailable || luck || otherHits || attack.rounding !== "none" || !fits) return undefined;
  try {
    return new LanePlayer(plan, hitsACast, (machine ??= new Machine()));
  } catch {
    isUnavailable = true;
    return undefined;
  }
}
