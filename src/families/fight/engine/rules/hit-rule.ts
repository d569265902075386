import { landedHit, tickHit, type HitSteps } from "../../../damage/engine/hit";
import { OUTCOMES, readSplitRoll, type Outcome } from "../../../damage/engine/rolls";
import type { Rounding } from "../../../damage/engine/rounding";
import { ROUND, SPREAD } from "../../../../core/fields/combat";
import type { KeyedLuck } from "../../../luck/engine/crit-counts";
import { readCritLuck } from "../../../luck/engine/roller";
import { pickerOf, type Picker } from "../../../../core/random/picker";
import { thresholdOf } from "../../../../core/random/streams";
import type { Scene } from "../play/scene";
import { HitInputs, type HitSource, type VaryingInput } from "./hit-inputs";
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

/** What is known of the hit between one pair of profiles, for the last values of its other inputs. */
class KnownHit {
  odds: Odds | undefined = undefined;
  rounding: Rounding = "none";
  readonly steps: (HitSteps | undefined)[] = OUTCOMES.map(() => undefined);
  readonly varying: number[];

  constructor(
    readonly attacker: Profile,
    readonly target: Profile,
    readonly inputs: HitInputs,
  ) {
    this.varying = inputs.varying.map(() => NaN);
  }
}

function readVarying(known: KnownHit, scene: Scene): void {
  for (let index = 0; index < known.varying.length; index++) {
    const input = known.inputs.varying[index] as VaryingInput;
    input.value = input.read(scene);
    if (input.value === known.varying[index]) continue;
    known.varying[index] = input.value;
    for (let outcome = 0; outcome < known.steps.length; outcome++) known.steps[outcome] = undefined;
    if (input.movesOdds) known.odds = undefined;
  }
}

const MOST_KNOWN = 4096;

/** Remembers what the one hit calculation gives for a skill or an effect, so that it runs only when an input changes. */
export class HitRule {
  private readonly inputsByUnit: (HitInputs | undefined)[] = [];
  private readonly known = new Map<number, KnownHit>();
  private last: KnownHit | undefined = undefined;

  constructor(private readonly source: HitSource) {}

  /** Whether the last hit would come out the same again between the same profiles. */
  get isSteady(): boolean {
    return this.last?.varying.length === 0 && !this.last.inputs.ruleHasDice;
  }

  /** Call it once for each hit, before `odds` and `steps`. */
  prepare(scene: Scene): KnownHit {
    const target = scene.target.profile;
    let known = this.last;
    if (known === undefined || known.attacker !== scene.stats || known.target !== target) {
      known = this.last = this.find(scene, target);
    }
    if (known.varying.length > 0) readVarying(known, scene);
    return known;
  }

  odds(known: KnownHit, scene: Scene): Odds {
    return (known.odds ??= this.readOdds(known, scene));
  }

  steps(known: KnownHit, outcome: number, scene: Scene): HitSteps {
    return known.steps[outcome] ?? this.readSteps(known, outcome, scene);
  }

  private find({ stats: attacker, caster: { unit } }: Scene, target: Profile): KnownHit {
    // Two pairs may share a key, and then take turns.
    const key = (Math.imul(attacker.serial, 0x9e3779b1) + target.serial) & 0x3fffffff;
    let known = this.known.get(key);
    if (known?.attacker === attacker && known.target === target) return known;
    if (this.known.size >= MOST_KNOWN) this.known.clear();
    known = new KnownHit(attacker, target, (this.inputsByUnit[unit.index] ??= new HitInputs(this.source, unit)));
    this.known.set(key, known);
    return known;
  }

  private readOdds(known: KnownHit, scene: Scene): Odds {
    const values = known.inputs.at(scene);
    const { beforeCrit, afterCrit, critChance } = readSplitRoll(values);
    const possible = [...beforeCrit, ...afterCrit];
    const model = readCritLuck(values, critChance);
    return {
      outcomes: possible.map(({ outcome }) => OUTCOME[outcome]),
      picker: possible.length > 1 ? pickerOf(possible) : undefined,
      firstAfterCrit: beforeCrit.length,
      critChance,
      critThreshold: thresholdOf(critChance),
      luck: model && { key: JSON.stringify(model), model },
      spread: values.number(SPREAD),
    };
  }

  private readSteps(known: KnownHit, outcome: number, scene: Scene): HitSteps {
    const values = known.inputs.at(scene);
    const calculate = (): HitSteps =>
      this.source.form === "dot" ? tickHit(values) : landedHit(values, OUTCOMES[outcome] ?? "hit");
    known.rounding = values.choice(ROUND);
    if (!known.inputs.ruleHasDice) return (known.steps[outcome] = calculate());
    const cases = values.overDice(calculate);
    const picked = scene.caster.luck.dice.pick(pickerOf(cases));
    return cases[picked]?.value ?? calculate();
  }
}
