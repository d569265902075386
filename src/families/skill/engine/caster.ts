import { rounded, type Rounding } from "../../damage/engine/rounding";
import { createDealer, type Dealer } from "../../luck/engine/dealer";
import { pickerOf, type Picker } from "../../../core/random/picker";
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
  private readonly dotThreshold: number;
  private readonly rounding: Rounding | undefined;

  constructor({ attack, hits, luck, dot }: Skill, seed: string) {
    this.table = hitTableOf(attack);
    this.rolls = hitStreams(seed);
    this.hitCounts = new Stream(seed, "hits");
    this.streams = [...Object.values(this.rolls), this.hitCounts];
    this.hasCritDice = attack.crits.length > 1;
    this.hitsPicker = hits.length > 1 ? pickerOf(hits) : undefined;
    this.hitsByPick = Int32Array.from(hits, ({ value }) => value);
    this.dealer = luck && attack.crits.length > 0 ? createDealer(luck) : undefined;
    this.dotThreshold = thresholdOf(dot?.chance ?? 0);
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
    const { table, rolls } = this;
    const hits = this.hitsByPick[this.hitsPicker ? this.hitsPicker.pick(this.hitCounts.draw(index)) : 0] ?? 0;
    let damage = 0;
    for (let left = hits; left > 0; left--) {
      const hit = this.hitIndex++;
      const blow = this.pickBlow(hit);
      const landed = table.landed[blow] ?? 0;
      const exact = (table.least[blow] ?? 0) + (table.perDraw[blow] ?? 0) * rolls.spread.draw(hit);
      damage += this.rounding ? rounded(exact, this.rounding) : exact;
      this.landedHits += landed;
      if (this.clock && landed & isBelow(rolls.dot.draw(hit), this.dotThreshold)) this.clock.apply(time);
    }
    this.damage = damage;
  }

  private pickBlow(hit: number): number {
    const { table, rolls } = this;
    const plain = table.plainPicker.pick(rolls.outcome.draw(hit));
    const reachesCritRoll = 1 - isBelow(plain, table.firstAfterCrit);
    const crits = this.dealer
      ? Number(reachesCritRoll === 1 && this.dealer.next(rolls.crit.uniform(hit)))
      : reachesCritRoll & isBelow(rolls.crit.draw(hit), table.critThreshold);
    const crit = table.firstCrit + (this.hasCritDice ? table.critPicker.pick(rolls.critDice.draw(hit)) : 0);
    this.crits += crits;
    return plain + crits * (crit - plain);
  }
}
