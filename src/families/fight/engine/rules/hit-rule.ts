import { landedHit, tickHit, type HitSteps } from "../../../damage/engine/hit";
import { OUTCOMES, readSplitRoll, type Outcome } from "../../../damage/engine/rolls";
import type { Rounding } from "../../../damage/engine/rounding";
import type { Fields } from "../../../../core/fields/fields";
import { ROUND, SPREAD } from "../../../../core/fields/combat";
import type { KeyedLuck } from "../../../luck/engine/crit-counts";
import { readCritLuck } from "../../../luck/engine/read";
import { pickerOf, type Picker } from "../../../../core/random/picker";
import { thresholdOf } from "../../../../core/random/streams";
import { HitFields, Traced, type HitSource } from "./hit-fields";
import type { FormulaContext } from "./names";
import type { Profile } from "./stats";

export const OUTCOME = Object.fromEntries(OUTCOMES.map((name, index) => [name, index])) as Record<Outcome, number>;

/** The roll of a hit, split as a skill row's is: the crit roll stands apart, so that a method of luck can drive it. */
export interface Odds {
  /** Every outcome but a crit that can happen, in the order rolled. */
  readonly outcomes: readonly number[];
  readonly picker: Picker | undefined;
  /** From this place in `outcomes` on, a crit may replace the outcome. */
  readonly firstAfterCrit: number;
  readonly critChance: number;
  readonly critThreshold: number;
  readonly luck: KeyedLuck | undefined;
  readonly spread: number;
}

function readOdds(fields: Fields): Odds {
  const { beforeCrit, afterCrit, critChance } = readSplitRoll(fields);
  const possible = [...beforeCrit, ...afterCrit];
  const model = readCritLuck(fields, critChance);
  return {
    outcomes: possible.map(({ outcome }) => OUTCOME[outcome]),
    picker: possible.length > 1 ? pickerOf(possible) : undefined,
    firstAfterCrit: beforeCrit.length,
    critChance,
    critThreshold: thresholdOf(critChance),
    luck: model && { key: JSON.stringify(model), model },
    spread: fields.number(SPREAD),
  };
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
  /** What depends on nothing else. `landed` is by outcome. */
  odds: Odds | undefined = undefined;
  readonly landed: (Landed | undefined)[] = OUTCOMES.map(() => undefined);
  private readonly tracedOdds = new Traced<Odds>();
  private readonly tracedLanded: Traced<Landed>[] = [];

  constructor(
    readonly attacker: Profile,
    readonly target: Profile,
    readonly fields: HitFields,
    private readonly isTick: boolean,
  ) {}

  readOdds(): Odds {
    const odds = this.fields.current(this.tracedOdds, readOdds);
    if (this.tracedOdds.reads.length === 0) this.odds = odds;
    return odds;
  }

  readLanded(outcome: number): Landed {
    const traced = (this.tracedLanded[outcome] ??= new Traced());
    const landed = this.fields.current(traced, (!this.isTick && READ_HIT[outcome]) || READ_TICK);
    if (traced.reads.length === 0) this.landed[outcome] = landed;
    return landed;
  }
}

const MOST_KNOWN = 4096;

/** Remembers what the one hit calculation gives for a skill or an effect, so that it runs only when an input changes. */
export class HitRule {
  private readonly fieldsByUnit: (HitFields | undefined)[] = [];
  private readonly known = new Map<number, KnownHit>();
  private last: KnownHit | undefined = undefined;

  constructor(private readonly source: HitSource) {}

  /** Whether the last hit, if it made no roll, would come out the same again between the same profiles. */
  get isSteady(): boolean {
    return this.last?.landed[OUTCOME.hit] !== undefined;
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
