import { rollHit } from "../../damage/engine/rolls";
import { rounded, type Rounding } from "../../damage/engine/rounding";
import { createDealer, type Dealer } from "../../luck/engine/dealer";
import { pickerOf, type Picker } from "../../../core/random/picker";
import type { Probe } from "../../../core/random/probe";
import { isBelow, Stream, thresholdOf } from "../../../core/random/streams";
import { createDotClock, type DotClock } from "./dot-clock";
import { hitStreams, hitTableOf, type HitStreams, type HitTable } from "./hit-table";
import type { Skill } from "./model";

/** Plays a skill's casts, one fight after another, allocating nothing. */
export class Caster {
  readonly clock: DotClock | undefined;
  /** The direct damage of the last cast. A field, because a returned number may be boxed. */
  damage = 0;
  /** In the present fight. */
  landedHits = 0;
  crits = 0;

  private hitIndex = 0;
  private readonly table: HitTable;
  private readonly rolls: HitStreams;
  private readonly hitCounts: Stream;
  private readonly streams: readonly Stream[];
  private readonly hasCritDice: boolean;
  private readonly hitsPicker: Picker | undefined;
  private readonly hitsByPick: Int32Array;
  private readonly dealer: Dealer | undefined;
  private readonly dotDamage: number;
  private readonly dotChance: number;
  private readonly dotThreshold: number;
  private readonly rounding: Rounding | undefined;

  /** With a `probe`, every roll goes through it. */
  constructor(
    { attack, hits, luck, dot }: Skill,
    seed: string,
    private readonly probe?: Probe,
  ) {
    this.table = hitTableOf(attack);
    this.rolls = hitStreams(seed);
    this.hitCounts = new Stream(seed, "hits");
    this.streams = [...Object.values(this.rolls), this.hitCounts];
    this.hasCritDice = attack.crits.length > 1;
    this.hitsPicker = hits.length > 1 ? pickerOf(hits) : undefined;
    this.hitsByPick = Int32Array.from(hits, ({ value }) => value);
    this.dealer = luck && attack.crits.length > 0 ? createDealer(luck) : undefined;
    this.dotDamage = dot?.damage ?? 0;
    this.dotChance = dot?.chance ?? 0;
    this.dotThreshold = thresholdOf(this.dotChance);
    this.rounding = attack.rounding === "none" ? undefined : attack.rounding;
    this.clock = dot && createDotClock(dot);
  }

  startFight(run: number): void {
    this.hitIndex = this.landedHits = this.crits = 0;
    for (const stream of this.streams) stream.startRun(run);
    this.dealer?.reset();
    this.clock?.reset();
  }

  /** Lands the fight's next cast, which is number `index`, at `time`. */
  cast(index: number, time: number): void {
    const { table, rolls, probe } = this;
    const hits = this.hitsByPick[this.hitsPicker ? this.pick("hits", this.hitsPicker, this.hitCounts.draw(index)) : 0];
    let damage = 0;
    for (let left = hits ?? 0; left > 0; left--) {
      const hit = this.hitIndex++;
      const blow = this.pickBlow(hit);
      const landed = table.landed[blow] ?? 0;
      const spread = probe ? probe.even("spread", rolls.spread.draw(hit)) : rolls.spread.draw(hit);
      const exact = (table.least[blow] ?? 0) + (table.perDraw[blow] ?? 0) * spread;
      damage += this.rounding ? rounded(exact, this.rounding) : exact;
      this.landedHits += landed;
      if (!this.clock) continue;
      const applies = landed & isBelow(rolls.dot.draw(hit), this.dotThreshold);
      if (probe && landed ? probe.passes("dot", this.dotChance, applies === 1) : applies) this.clock.apply(time);
    }
    this.damage = damage;
  }

  /** The damage of the fight's ticks. `time` is at or after the last cast. */
  tickedBy(time: number): number {
    return this.dotDamage * (this.clock?.ticksBy(time) ?? 0);
  }

  private pickBlow(hit: number): number {
    const { table, rolls } = this;
    const place = rollHit(table.odds, rolls.outcome.draw(hit), rolls.crit.draw(hit), this.dealer, this.probe);
    const crits = 1 - isBelow(place, table.odds.crit);
    this.crits += crits;
    if (!this.hasCritDice || crits === 0) return place;
    return place + this.pick("critDice", table.critPicker, rolls.critDice.draw(hit));
  }

  private pick(kind: string, picker: Picker, draw: number): number {
    return this.probe ? this.probe.pick(kind, picker.chances, picker.pick(draw)) : picker.pick(draw);
  }
}
