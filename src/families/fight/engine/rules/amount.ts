import type { Param } from "../../../../core/messages/phrase";
import type { Evaluate } from "../../../../core/formula/compile";
import { blamedOn } from "../../../../core/formula/errors";
import type { Scene } from "../play/scene";
import type { Profile } from "./stats";

/** What a formula depends on beyond its caster's stats, as bits. It decides for how long a result can be kept. */
export const READS = { targetStats: 1, state: 2, clock: 4, dice: 8, stacks: 16 } as const;
export const READS_MORE_THAN_STATS = READS.state | READS.clock | READS.dice | READS.stacks;

/** What compiling a formula found out about it. */
export interface Usage {
  reads: number;
  /** The caster's stats that it names. */
  readonly stats: Set<number>;
}

/** A number or a formula of a skill, an effect or a status. */
export class Amount {
  readonly reads: number = 0;
  private value = NaN;
  /** A formula that reads only its caster's stats is worked out again only when they change. */
  private valueIsFor: Profile | undefined = undefined;

  private constructor(
    private readonly formula: Evaluate<Scene, number> | undefined,
    private readonly usage: Usage | undefined,
    private readonly subject: Param,
  ) {
    this.reads = usage?.reads ?? 0;
  }

  static of(value: number): Amount {
    const amount = new Amount(undefined, undefined, "");
    amount.value = value;
    return amount;
  }

  static from(formula: Evaluate<Scene, number>, usage: Usage, subject: Param): Amount {
    return new Amount(formula, usage, subject);
  }

  /** `undefined` for a formula. */
  get constant(): number | undefined {
    return this.formula ? undefined : this.value;
  }

  names(stat: number): boolean {
    return this.usage?.stats.has(stat) ?? false;
  }

  at(scene: Scene): number {
    if (this.formula !== undefined && this.valueIsFor !== scene.stats) this.workOut(this.formula, scene);
    return this.value;
  }

  holds(scene: Scene): boolean {
    return this.at(scene) !== 0;
  }

  private workOut(formula: Evaluate<Scene, number>, scene: Scene): void {
    try {
      this.value = formula(scene);
    } catch (thrown) {
      throw blamedOn(this.subject, thrown);
    }
    if (this.reads === 0) this.valueIsFor = scene.stats;
  }
}
