import type { Probe } from "../../../core/random/probe";
import { clamp } from "../../../core/tolerance";
import { forcingStreak, type LuckModel, type ModelOf } from "./model";
import { ruleOf, type CountedModel, type Rule } from "./rules";

const STEERING: readonly LuckModel["method"][] = ["dynamic", "mirror", "step", "bag"];

/** Deals the crits of one fight, an attack at a time. */
export abstract class Dealer<Model extends LuckModel = LuckModel> {
  attacks = 0;
  crits = 0;
  streak = 0;
  /** The chance that the last attack had. */
  chance = 0;
  private readonly forcingStreak: number;

  constructor(readonly model: Model) {
    this.forcingStreak = forcingStreak(model);
  }

  get isForced(): boolean {
    return this.streak >= this.forcingStreak;
  }

  reset(): void {
    this.attacks = this.crits = this.streak = 0;
  }

  /**
   * Goes on from the counts of a dealer with another chance. A method that steers its crits towards p times the attacks
   * is left as far from that aim as the other was. A formula sees the counts as they are.
   */
  takeOver(earlier: Dealer): void {
    const { method, p } = this.model;
    this.attacks = earlier.attacks;
    this.crits = earlier.crits + (STEERING.includes(method) ? (p - earlier.model.p) * earlier.attacks : 0);
  }

  /** Whether the next attack crits, given a draw from 0 up to, but not including, 1. */
  next(uniform: number, probe?: Probe): boolean {
    this.chance = this.nextChance();
    const isCrit = probe ? probe.passes("crit", this.chance, uniform < this.chance) : uniform < this.chance;
    this.attacks++;
    if (isCrit) this.crits++;
    this.streak = isCrit ? 0 : this.streak + 1;
    return isCrit;
  }

  protected abstract nextChance(): number;
}

class RuleDealer extends Dealer {
  private readonly rule: Rule;

  constructor(model: CountedModel) {
    super(model);
    this.rule = ruleOf(model);
  }

  protected nextChance(): number {
    return this.isForced ? 1 : this.rule.chance(this.attacks, this.crits, this.streak);
  }
}

class StepDealer extends Dealer<ModelOf<"step">> {
  /** It moves on forced attacks too, and without clamps it swings far outside 0 to 1. */
  private level: number;

  constructor(model: ModelOf<"step">) {
    super(model);
    this.level = model.p;
  }

  override reset(): void {
    super.reset();
    this.level = this.model.p;
  }

  override takeOver(earlier: Dealer): void {
    super.takeOver(earlier);
    if (earlier instanceof StepDealer) this.level = earlier.level + this.model.p - earlier.model.p;
  }

  protected nextChance(): number {
    const { p, low, high } = this.model;
    this.level = clamp(this.level + (p - this.crits / (this.attacks + 1)), low, high);
    return this.isForced ? 1 : clamp(this.level, 0, 1);
  }
}

export function createDealer(model: LuckModel): Dealer {
  return model.method === "step" ? new StepDealer(model) : new RuleDealer(model);
}
