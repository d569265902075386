import { DOT_CHANCE, HITS, ROUND, SPREAD } from "../../../../core/fields/combat";
import type { Fields } from "../../../../core/fields/fields";
import { meanOf, overDice, pickerOfDice, type Roll } from "../../../../core/formula/dice";
import type { Probe } from "../../../../core/random/probe";
import { Stream, thresholdOf } from "../../../../core/random/streams";
import { TOLERANCE } from "../../../../core/tolerance";
import { landedHit, tickHit } from "../../../damage/engine/hit";
import { lands, oddsOf, readSplitRoll, rollHit, type Odds, type Outcome } from "../../../damage/engine/rolls";
import { rounded } from "../../../damage/engine/rounding";
import { createDealer, type Dealer } from "../../../luck/engine/dealer";
import { createDotClock, type DotClock } from "../dot-clock";
import type { FightPlan, FightPlayer, Tally } from "../fight-player";
import { hitStreams, leastOf, perDrawOf, type HitStreams } from "../hit-table";
import { TargetHp, type KillPlan, type KillPlayer } from "../kill-fights";
import type { Skill } from "../model";
import { landingTime } from "../timing";
import { FieldsAtHit } from "./fields";
import type { HpLeftRules } from "./rules";

/** A blow is forgiven a rounding error of the full HP only if it leaves this share of itself. A tenth of what is left never kills. */
const SHARE_FORGIVEN = 1e-6;
/** Arithmetic on smaller doubles is many times slower. */
const LEAST_HP = 1e-200;

function readOdds(fields: Fields): { readonly odds: Odds; readonly outcomes: readonly Outcome[] } {
  const roll = readSplitRoll(fields);
  const outcomes = [...roll.beforeCrit, ...roll.afterCrit].map(({ outcome }) => outcome);
  return { odds: oddsOf(roll), outcomes: [...outcomes, "crit"] };
}

/**
 * A fight in which each hit and tick is worked out from the HP that is left before it. Its rolls take the same draws as
 * `Caster`'s. A target that dies gives way to a fresh one.
 */
class Wounding {
  landedHits = 0;
  crits = 0;
  ticked = 0;
  /** When the first target died. */
  killTime = Infinity;
  private hpLeft = 0;
  private hitIndex = 0;
  private diceRolled = 0;
  private ticks = 0;
  private readonly fields: FieldsAtHit;
  private readonly hp: TargetHp;
  private readonly rolls: HitStreams & { readonly dice: Stream };
  private readonly dealer: Dealer | undefined;
  private readonly clock: DotClock | undefined;

  constructor(
    { luck, dot }: Skill,
    rules: HpLeftRules,
    seed: string,
    private readonly probe?: Probe,
  ) {
    this.fields = new FieldsAtHit(rules.fields);
    this.hp = new TargetHp(rules.hp, seed, probe);
    this.rolls = { ...hitStreams(seed), dice: new Stream(seed, "dice") };
    this.dealer = luck && createDealer(luck);
    this.clock = dot && createDotClock(dot);
  }

  start(run: number): void {
    this.hpLeft = this.fields.fullHp = this.hp.of(run);
    this.landedHits = this.crits = this.ticked = this.hitIndex = this.diceRolled = this.ticks = 0;
    this.killTime = Infinity;
    for (const stream of Object.values(this.rolls)) stream.startRun(run);
    this.dealer?.reset();
    this.clock?.reset();
  }

  /** Lands a cast, and gives its direct damage. */
  cast(time: number): number {
    let damage = 0;
    for (let left = this.fields.startHit(this.hpLeft, this.rollDice).number(HITS); left > 0; left--) {
      damage += this.wound(this.hit(time), time);
    }
    return damage;
  }

  /** Lands the ticks up to `time`. Those of one instant all see the same HP. */
  tickUpTo(time: number): void {
    const { clock } = this;
    for (const due = clock?.ticksBy(time) ?? 0; clock && this.ticks < due;) {
      const at = clock.timeOfTick(this.ticks + 1, time);
      const ticks = Math.min(due, Math.max(clock.ticksBy(at), this.ticks + 1));
      this.ticked += this.wound((ticks - this.ticks) * meanOf(overDice(this.tickDamage)), at);
      this.ticks = ticks;
    }
  }

  private hit(time: number): number {
    const { rolls, probe } = this;
    const [fields, hit] = [this.fields.startHit(this.hpLeft, this.rollDice), this.hitIndex++];
    const { odds, outcomes } = fields.kept(readOdds);
    const outcome = outcomes[rollHit(odds, rolls.outcome.draw(hit), rolls.crit.draw(hit), this.dealer, probe)] ?? "hit";
    if (!lands(outcome)) return 0;
    this.landedHits++;
    this.crits += Number(outcome === "crit");
    if (this.clock) this.rollDot(fields.number(DOT_CHANCE), hit, time);
    const [blow, spread, draw] = [landedHit(fields, outcome), fields.number(SPREAD), rolls.spread.draw(hit)];
    const exact = leastOf(blow, spread) + perDrawOf(blow, spread) * (probe?.even("spread", draw) ?? draw);
    return rounded(exact, fields.choice(ROUND));
  }

  private rollDot(chance: number, hit: number, time: number): void {
    const applies = this.rolls.dot.draw(hit) < thresholdOf(chance);
    if (this.probe?.passes("dot", chance, applies) ?? applies) this.clock?.apply(time);
  }

  private readonly rollDice: Roll = (dice) => {
    const picked = pickerOfDice(dice).pick(this.rolls.dice.draw(this.diceRolled++));
    return dice.least + (this.probe?.pick("dice", dice.chances, picked) ?? picked);
  };

  private readonly tickDamage = (roll: Roll): number => {
    const fields = this.fields.startHit(this.hpLeft, roll);
    return rounded(tickHit(fields).scaled, fields.choice(ROUND));
  };

  private wound(damage: number, time: number): number {
    const { fullHp } = this.fields;
    const left = this.hpLeft - damage;
    const kills = left <= Math.min(TOLERANCE * fullHp, SHARE_FORGIVEN * damage);
    this.hpLeft = kills ? fullHp : Math.max(left, LEAST_HP);
    if (kills) this.killTime = Math.min(this.killTime, time);
    return damage;
  }
}

export class WoundingPlayer implements FightPlayer {
  private readonly fight: Wounding;

  constructor(
    private readonly plan: FightPlan,
    rules: HpLeftRules,
    probe?: Probe,
  ) {
    this.fight = new Wounding(plan.skill, rules, plan.seed, probe);
  }

  play(run: number, tally: Tally): void {
    const { fight } = this;
    const { casts, length, origin, skill } = this.plan;
    fight.start(run);
    tally.clear();
    for (let index = 0; index < casts; index++) {
      const time = landingTime(skill.timing, index);
      fight.tickUpTo(time);
      tally.addCast(fight.cast(time), origin);
    }
    fight.tickUpTo(length);
    tally.ticked = fight.ticked;
    tally.landedHits = fight.landedHits;
    tally.crits = fight.crits;
  }
}

export class WoundingKiller implements KillPlayer {
  casts = 0;
  private readonly fight: Wounding;

  constructor(
    private readonly plan: KillPlan,
    rules: HpLeftRules,
    probe?: Probe,
  ) {
    this.fight = new Wounding(plan.skill, rules, plan.seed, probe);
  }

  timeOf(run: number): number {
    const { fight } = this;
    const { casts, length, skill } = this.plan;
    fight.start(run);
    for (this.casts = 0; this.casts < casts && fight.killTime === Infinity; this.casts++) {
      const time = landingTime(skill.timing, this.casts);
      fight.tickUpTo(time);
      if (fight.killTime < Infinity) break;
      fight.cast(time);
    }
    if (fight.killTime === Infinity && length !== undefined) fight.tickUpTo(length);
    return fight.killTime;
  }
}
