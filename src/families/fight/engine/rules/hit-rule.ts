import { LRUCache } from "lru-cache";
import { ROUND, SPREAD } from "../../../../core/fields/combat";
import type { Fields } from "../../../../core/fields/fields";
import { FIRST_MIXER, SECOND_MIXER } from "../../../../core/random/mixers";
import { landedHit, tickHit, type HitSteps } from "../../../damage/engine/hit";
import { oddsOf, OUTCOMES, readSplitRoll, type Odds, type Outcome } from "../../../damage/engine/rolls";
import { rounded, type Rounding } from "../../../damage/engine/rounding";
import type { KeyedLuck } from "../../../luck/engine/crit-counts";
import { readCritLuck } from "../../../luck/engine/read";
import { flag, type Flag } from "./flag";
import { AttackerMemo, HitFields, Traced, type HitSource } from "./hit-fields";
import type { FormulaContext } from "./names";
import type { Profile } from "./stats";

export const OUTCOME = Object.fromEntries(OUTCOMES.map((name, index) => [name, index])) as Record<Outcome, number>;

export interface HitOdds {
  readonly odds: Odds;
  /** By place in the odds. */
  readonly outcomes: readonly number[];
  /** Whether a crit is neither certain nor impossible. */
  readonly rollsCrit: Flag;
  readonly luck: KeyedLuck | undefined;
  readonly spread: number;
}

/** Most pairs of profiles have the same odds. Sharing them keeps them in the processor's cache. */
const sharedOdds = new LRUCache<string, HitOdds>({ max: 256 });

function readOdds(fields: Fields): HitOdds {
  const roll = readSplitRoll(fields);
  const [model, spread] = [readCritLuck(fields, roll.critChance), fields.number(SPREAD)];
  const key = JSON.stringify([roll, model, spread]);
  const odds = sharedOdds.get(key) ?? {
    odds: oddsOf(roll),
    outcomes: [...[...roll.beforeCrit, ...roll.afterCrit].map(({ outcome }) => OUTCOME[outcome]), OUTCOME.crit],
    rollsCrit: flag(roll.critChance > 0 && roll.critChance < 1),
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

/** What is known of the hits of one profile, whatever their target. */
class AttackerHits extends AttackerMemo {
  readonly odds = new Traced<HitOdds>();
  /** By outcome, of those that have been seen to look at the fight. The others are kept by pair alone. */
  readonly landed: (Traced<Landed> | undefined)[] = OUTCOMES.map(() => undefined);

  constructor(
    readonly attacker: Profile,
    readonly fields: HitFields,
    readonly isTick: boolean,
  ) {
    super();
  }
}

/** Fractions travel in one of these, since an engine allocates each that is passed to a function or returned. */
interface Blow {
  readonly by: FormulaContext & { readonly share: number };
  /** The spread, times the `share` of a skill that is split. */
  readonly factor: number;
  amount: number;
}

const NO_AMOUNTS = [...OUTCOMES, ...OUTCOMES].map(() => NaN);

/** What is known of the hit between one pair of profiles. */
export class KnownHit {
  /** If they depend on nothing else. */
  odds: HitOdds | undefined = undefined;
  /** A bit for each outcome whose damage depends on nothing else. */
  steady = 0;
  /** Like `target`, the id of a profile. */
  attacker: number;
  /** Whether the fields have been told of the hit under way. Most hits never need them. */
  isStarted: Flag = 0;
  /** Most have none. */
  private rounding: Rounding | undefined = undefined;
  /** By outcome, the scaled and the fixed damage. Fights meet thousands of pairs, and one flat array is fetched fastest. */
  private readonly amounts = NO_AMOUNTS.slice();

  constructor(
    public hits: AttackerHits,
    public target: number,
  ) {
    this.attacker = hits.attacker.id;
  }

  /** Whether a hit that makes no roll would come out the same again. */
  get isSteady(): boolean {
    return ((this.steady >> OUTCOME.hit) & 1) === 1;
  }

  /** Makes it stand for another pair. */
  turnTo(hits: AttackerHits, target: number): this {
    this.hits = hits;
    this.attacker = hits.attacker.id;
    this.target = target;
    this.odds = undefined;
    this.steady = 0;
    return this;
  }

  readOdds(context: FormulaContext): HitOdds {
    const traced = this.hits.odds;
    const odds = this.current(context, traced, readOdds);
    if (traced.isSteady) this.odds = odds;
    return odds;
  }

  /** Sets the amount of a blow. */
  deal(blow: Blow, outcome: number, stacks: number): void {
    const context = blow.by;
    if (((this.steady >> outcome) & 1) === 0) this.stepsOf(context, outcome);
    const { amounts, rounding } = this;
    const exact = (amounts[2 * outcome] as number) * blow.factor + (amounts[2 * outcome + 1] as number) * context.share;
    if (rounding === undefined) blow.amount = stacks * exact;
    else blow.amount = stacks * rounded(exact, rounding);
  }

  /** Within one hit, it gives the same each time. */
  stepsOf(context: FormulaContext, outcome: number): HitSteps {
    const { hits } = this;
    const traced = hits.landed[outcome] ?? hits.fields.blankTrace<Landed>();
    const { steps, rounding } = this.current(context, traced, (!hits.isTick && READ_HIT[outcome]) || READ_TICK);
    this.amounts[2 * outcome] = steps.scaled;
    this.amounts[2 * outcome + 1] = steps.fixed;
    this.rounding = rounding === "none" ? undefined : rounding;
    if (traced.isSteady) this.steady |= 1 << outcome;
    else hits.landed[outcome] ??= new Traced();
    return steps;
  }

  /** Whether the odds, and the damage of every outcome that can land, depend on nothing but the two profiles. */
  isFixed(context: FormulaContext): boolean {
    this.isStarted = 0;
    const landing = this.readOdds(context).outcomes.filter((outcome) => outcome > OUTCOME.parry);
    for (const outcome of landing) this.stepsOf(context, outcome);
    return this.odds !== undefined && landing.every((outcome) => (this.steady >> outcome) & 1);
  }

  private current<Result>(
    context: FormulaContext,
    traced: Traced<Result>,
    calculate: (fields: Fields) => Result,
  ): Result {
    const { hits } = this;
    if (!this.isStarted) hits.fields.startHit(hits, context);
    this.isStarted = 1;
    return hits.fields.current(traced, calculate);
  }
}

/** A rule remembers up to this many pairs. In a crowd it keeps fewer, since so many would not stay in a processor's cache. */
const MOST_PAIRS = 1024;
const MOST_PAIRS_TIMES_UNITS_SQUARED = 1_000_000;
const MOST_ATTACKERS = 1024;

function hashOf(attacker: number, target: number): number {
  return Math.imul(Math.imul(attacker, FIRST_MIXER) ^ target, SECOND_MIXER) >>> 20;
}

/** Remembers what the one hit calculation gives for a skill or an effect, so that it runs only when an input changes. */
export class HitRule {
  private readonly attackers = new Map<Profile, AttackerHits>();
  /** A pair has one place, by its hash, and takes it from whichever was there. The length is a power of two. */
  private pairs: (KnownHit | undefined)[] = [undefined];

  constructor(private readonly source: HitSource) {}

  /** Call it once for each hit. */
  prepare(context: FormulaContext): KnownHit {
    const attacker = context.stats.id;
    const target = context.target.profileId;
    let known = this.pairs[hashOf(attacker, target) & (this.pairs.length - 1)];
    if (known === undefined || known.attacker !== attacker || known.target !== target) known = this.learn(context);
    known.isStarted = 0;
    return known;
  }

  private learn(context: FormulaContext): KnownHit {
    const { pairs } = this;
    const attacker = context.stats.id;
    const target = context.target.profile.id;
    const place = hashOf(attacker, target) & (pairs.length - 1);
    const held = pairs[place];
    if (held === undefined) return (pairs[place] = new KnownHit(this.hitsOf(context), target));
    if (held.attacker === attacker && held.target === target) return held;
    const units = this.source.formulas.glossary.units.length;
    const hasRoom = pairs.length < MOST_PAIRS && pairs.length * units * units < MOST_PAIRS_TIMES_UNITS_SQUARED;
    if (!hasRoom) return held.turnTo(held.attacker === attacker ? held.hits : this.hitsOf(context), target);
    this.grow();
    return this.learn(context);
  }

  private grow(): void {
    const all = this.pairs;
    const pairs = (this.pairs = all.concat(all).fill(undefined));
    for (const known of all) if (known) pairs[hashOf(known.attacker, known.target) & (pairs.length - 1)] = known;
  }

  private hitsOf(context: FormulaContext): AttackerHits {
    const { stats } = context;
    let hits = this.attackers.get(stats);
    if (hits) return hits;
    if (this.attackers.size >= MOST_ATTACKERS) this.attackers.clear();
    const fields = HitFields.of(this.source, context);
    this.attackers.set(stats, (hits = new AttackerHits(stats, fields, this.source.form === "dot")));
    return hits;
  }
}
