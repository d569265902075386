import { LRUCache } from "lru-cache";
import { ROUND, SPREAD } from "../../../../core/fields/combat";
import type { Fields } from "../../../../core/fields/fields";
import { landedHit, tickHit, type HitSteps } from "../../../damage/engine/hit";
import { oddsOf, OUTCOMES, readSplitRoll, type Odds, type Outcome } from "../../../damage/engine/rolls";
import { rounded, type Rounding } from "../../../damage/engine/rounding";
import type { KeyedLuck } from "../../../luck/engine/crit-counts";
import { readCritLuck } from "../../../luck/engine/read";
import { HitFields, Traced, type HitSource } from "./hit-fields";
import type { FormulaContext } from "./names";
import type { Profile } from "./stats";

export const OUTCOME = Object.fromEntries(OUTCOMES.map((name, index) => [name, index])) as Record<Outcome, number>;

export interface HitOdds {
  readonly odds: Odds;
  /** By place in the odds. */
  readonly outcomes: readonly number[];
  /** Whether a crit is neither certain nor impossible. */
  readonly rollsCrit: boolean;
  readonly luck: KeyedLuck | undefined;
  readonly spread: number;
}

const MOST_KNOWN = 4096;
/** Most pairs of profiles have the same odds. Sharing them keeps them in the processor's cache. */
const sharedOdds = new LRUCache<string, HitOdds>({ max: 256 });

function readOdds(fields: Fields): HitOdds {
  const roll = readSplitRoll(fields);
  const [model, spread] = [readCritLuck(fields, roll.critChance), fields.number(SPREAD)];
  const key = JSON.stringify([roll, model, spread]);
  const odds = sharedOdds.get(key) ?? {
    odds: oddsOf(roll),
    outcomes: [...[...roll.beforeCrit, ...roll.afterCrit].map(({ outcome }) => OUTCOME[outcome]), OUTCOME.crit],
    rollsCrit: roll.critChance > 0 && roll.critChance < 1,
    luck: model && { key: JSON.stringify(model), model },
    spread,
  };
  sharedOdds.set(key, odds);
  return odds;
}

interface Landed {
  readonly steps: HitSteps;
  readonly rounding: Rounding;
}

const READ_HIT = OUTCOMES.map((outcome) => (fields: Fields): Landed => {
  return { steps: landedHit(fields, outcome), rounding: fields.choice(ROUND) };
});
const READ_TICK = (fields: Fields): Landed => ({ steps: tickHit(fields), rounding: fields.choice(ROUND) });

/** What is known of the hit between one pair of profiles. */
class KnownHit {
  /** If they depend on nothing else. */
  odds: HitOdds | undefined = undefined;
  /** A bit for each outcome whose damage depends on nothing else. */
  steady = 0;
  private rounding: Rounding = "none";
  /** By outcome, the scaled and the fixed damage. Fights meet thousands of pairs, and one flat array is fetched fastest. */
  private readonly amounts = [...OUTCOMES, ...OUTCOMES].map(() => NaN);
  private readonly tracedOdds = new Traced<HitOdds>();
  private readonly traced: Traced<Landed>[] = [];

  constructor(
    readonly attacker: Profile,
    readonly target: Profile,
    readonly fields: HitFields,
    private readonly isTick: boolean,
  ) {}

  readOdds(): HitOdds {
    const odds = this.fields.current(this.tracedOdds, readOdds);
    if (this.tracedOdds.reads.length === 0) this.odds = odds;
    return odds;
  }

  /** `factor` holds the spread and the `share` of a skill that is split. */
  damage(outcome: number, factor: number, share: number): number {
    if (((this.steady >> outcome) & 1) === 0) this.calculate(outcome);
    const exact = (this.amounts[2 * outcome] as number) * factor + (this.amounts[2 * outcome + 1] as number) * share;
    return this.rounding === "none" ? exact : rounded(exact, this.rounding);
  }

  /** Of the last `damage` with that outcome. */
  stepsOf(outcome: number): HitSteps | undefined {
    return this.traced[outcome]?.result?.steps;
  }

  private calculate(outcome: number): void {
    const traced = (this.traced[outcome] ??= new Traced());
    const { steps, rounding } = this.fields.current(traced, (!this.isTick && READ_HIT[outcome]) || READ_TICK);
    this.amounts[2 * outcome] = steps.scaled;
    this.amounts[2 * outcome + 1] = steps.fixed;
    this.rounding = rounding;
    if (traced.reads.length === 0) this.steady |= 1 << outcome;
  }
}

/** Remembers what the one hit calculation gives for a skill or an effect, so that it runs only when an input changes. */
export class HitRule {
  private readonly fieldsByUnit: (HitFields | undefined)[] = [];
  private readonly known = new Map<number, KnownHit>();
  private last: KnownHit | undefined = undefined;

  constructor(private readonly source: HitSource) {}

  /** Whether the last hit, if it made no roll, would come out the same again between the same profiles. */
  get isSteady(): boolean {
    return (((this.last?.steady ?? 0) >> OUTCOME.hit) & 1) === 1;
  }

  /** Call it once for each hit. */
  prepare(context: FormulaContext): KnownHit {
    const target = context.target.profile;
    let known = this.last;
    if (known === undefined || known.attacker !== context.stats || known.target !== target) {
      known = this.last = this.find(context, target);
    }
    known.fields.startHit();
    return known;
  }

  private find(context: FormulaContext, target: Profile): KnownHit {
    const [attacker, { unit }] = [context.stats, context.caster];
    // Two pairs may share a key, and then take turns.
    const key = (Math.imul(attacker.serial, 0x9e3779b1) + target.serial) & 0x3fffffff;
    let known = this.known.get(key);
    if (known?.attacker === attacker && known.target === target) return known;
    if (this.known.size >= MOST_KNOWN) this.known.clear();
    const fields = (this.fieldsByUnit[unit.index] ??= new HitFields(this.source, unit, context));
    known = new KnownHit(attacker, target, fields, this.source.form === "dot");
    this.known.set(key, known);
    return known;
  }
}
