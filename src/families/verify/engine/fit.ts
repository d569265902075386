// The constants that fit a log best, by weighted least squares from several starts.
import { Matrix, pseudoInverse } from "ml-matrix";
import { CRIT_MULT } from "../../../core/fields/combat";
import type { Values } from "../../../core/fields/values";
import type { Phrase } from "../../../core/messages/phrase";
import { attempt, isFailure, Problem } from "../../../core/messages/problem";
import { student975 } from "../../../core/stats/summary";
import { NORMAL_975 } from "../../../core/stats/swings";
import { clamp } from "../../../core/tolerance";
import type { Work } from "../../../core/work";
import { LOG_FIELDS } from "./fields";
import { spreadOver, type Log, type LoggedHit } from "./log";
import { misfitOf, observe, predicted, withoutStrays, withShapes, type Observation } from "./observations";
import { noAnswer, phrase } from "./problems";
import { readUnknowns, withTrial, type Unknown } from "./unknowns";

interface Fitted {
  readonly name: string;
  /** Missing if the log does not settle it, and `remark` then says why. */
  readonly estimate?: { readonly value: number; readonly error: number };
  readonly remark?: Phrase;
}

export interface ConstantsFit {
  readonly constants: readonly Fitted[];
  /** About the fit as a whole. */
  readonly remarks: readonly Phrase[];
}

type Trial = readonly number[];

const HITS_SEARCHED = 60;
const MOST_HITS_FITTED = 2000;
const MOST_STEPS = 30;
const MOST_HALVINGS = 20;
const MOST_ROUNDS = 4;
/** Slopes by central differences over this share of a value are right to about its square. */
const NUDGE = 1e-4;
/** Below this singular value, of slopes scaled to length 1, a direction is not seen at all. */
const UNSEEN = 1e-6;
const ROUGH_FIT = 2;
const ODDS_AGAINST_WEAK_CRITS = 1000;
const HARDLY_APART = { correlation: 0.99, error: 0.25 };

const squaresOf = (misses: readonly number[]): number => misses.reduce((sum, miss) => sum + miss * miss, 0);

const measurements = (all: readonly Observation[]): Observation[] => withShapes(withoutStrays(all));

/** Slopes with a row for each observation, and their inverse with a row for each unknown. */
interface Linearised {
  readonly slopes: Matrix;
  readonly inverse: Matrix;
  readonly lengths: readonly number[];
}

class Fitter {
  /** The share done. */
  progress = 0;

  constructor(
    private readonly log: Log,
    private readonly unknowns: readonly Unknown[],
  ) {}

  private valuesAt(trial: Trial): Values {
    return withTrial(this.log.inputs(), this.unknowns, trial);
  }

  held(trial: Trial): number[] {
    return this.unknowns.map(({ least, most }, index) => clamp(trial[index] ?? 0, least, most));
  }

  observe(hits: readonly LoggedHit[], trial: Trial, isBlind = false): Observation[] {
    const values = this.valuesAt(trial);
    return hits.flatMap((hit) => observe(this.log, hit, values, isBlind) ?? []);
  }

  /** `undefined` where the rule has no value. */
  private misses(observations: readonly Observation[], trial: Trial): number[] | undefined {
    const values = this.valuesAt(trial);
    const given = attempt(() => predicted(observations, values));
    return isFailure(given)
      ? undefined
      : observations.map(({ measured, sd }, row) => measured / sd - (given[row] ?? 0));
  }

  linearised(observations: readonly Observation[], trial: Trial): Linearised {
    const columns = trial.map((value, index) => {
      const nudge = NUDGE * Math.max(Math.abs(value), 0.1);
      const [below = [], above = []] = [-nudge, nudge].map((by) => this.held(trial.with(index, value + by)));
      const [from, to] = [this.misses(observations, below), this.misses(observations, above)];
      const width = (above[index] ?? 0) - (below[index] ?? 0);
      return observations.map((_, row) => (from && to ? ((from[row] ?? 0) - (to[row] ?? 0)) / width : 0));
    });
    const lengths = columns.map((column) => Math.sqrt(squaresOf(column)));
    const [slopes, scales] = [new Matrix(columns).transpose(), lengths.map((length) => length || 1)];
    const inverse = pseudoInverse(slopes.clone().divRowVector(scales), UNSEEN).divColumnVector(scales);
    return { slopes, inverse, lengths };
  }

  /** Gauss and Newton's method. A step is halved until it helps. */
  *descend(observations: readonly Observation[], start: Trial): Work<Trial> {
    let [trial, misses] = [start, this.misses(observations, start) ?? []];
    for (let steps = 0; steps < MOST_STEPS && misses.length > 0; steps++) {
      yield this.progress;
      const step = this.linearised(observations, trial).inverse.mmul(Matrix.columnVector(misses)).to1DArray();
      const before = squaresOf(misses);
      for (let halvings = 0; halvings < MOST_HALVINGS; halvings++) {
        const next = this.held(trial.map((value, index) => value + (step[index] ?? 0) / 2 ** halvings));
        if (this.hasWeakCrits(next) && !this.hasWeakCrits(start)) continue;
        const nextMisses = this.misses(observations, next);
        if (!nextMisses || !(squaresOf(nextMisses) <= before)) continue;
        [trial, misses] = [next, nextMisses];
        break;
      }
      if (before - squaresOf(misses) <= 1e-6 * (1 + before)) break;
    }
    return trial;
  }

  /** Takes each hit for its nearest outcomes and fits, in turns, until the two agree. */
  *settle(hits: readonly LoggedHit[], start: Trial, keep: (all: Observation[]) => Observation[]): Work<Trial> {
    let trial = start;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const observations = attempt(() => keep(this.observe(hits, trial)));
      const next = isFailure(observations) ? trial : yield* this.descend(observations, trial);
      const hasMoved = next.some((value, index) => Math.abs(value - (trial[index] ?? 0)) > 1e-6 * Math.abs(value));
      trial = next;
      if (!hasMoved) break;
    }
    return trial;
  }

  /**
   * Under a wide spread, weak crits among strong hits look much like strong crits among weak ones. So no descent leads
   * to them, and those that start with them must fit far better.
   */
  private hasWeakCrits(trial: Trial): boolean {
    return (trial[this.unknowns.findIndex(({ name }) => LOG_FIELDS.find(name) === CRIT_MULT)] ?? 1) < 1;
  }

  /** Throws the rule's own fault if it has a value at none of the starts. */
  *search(hits: readonly LoggedHit[]): Work<Trial> {
    const given = this.unknowns.map(({ start }) => start);
    const others = given.flatMap((value, index) =>
      [0.1, 10].map((by) => this.held(given.with(index, (value || 1) * by))),
    );
    const starts = [given, ...others, this.held(given.map((value) => (value || 1) * 1000))];
    let best: { trial: Trial; misfit: number } | undefined;
    for (const [index, start] of starts.entries()) {
      this.progress = (0.8 * index) / starts.length;
      const blind = attempt(() => this.observe(hits, start, true));
      if (isFailure(blind)) continue;
      for (const from of [start, yield* this.descend(blind, start)]) {
        const trial = yield* this.settle(hits, yield* this.settle(hits, from, (all) => all), measurements);
        const misfit = attempt(
          () =>
            misfitOf(this.observe(hits, trial)) + (this.hasWeakCrits(trial) ? Math.log(ODDS_AGAINST_WEAK_CRITS) : 0),
        );
        if (!isFailure(misfit) && misfit < (best?.misfit ?? Infinity) - 1e-6) best = { trial, misfit };
      }
    }
    const fault = best ? undefined : attempt(() => this.observe(hits, given));
    if (isFailure(fault)) throw new Problem(fault);
    return best?.trial ?? given;
  }
}

/** How much farther the hits miss than rounding and rolls account for, with the 95% point that goes with it. */
function roughnessOf(observations: readonly Observation[], unknowns: number): { scale: number; reach: number } {
  const freedom = observations.length - unknowns;
  const scale = freedom > 0 ? Math.sqrt(squaresOf(observations.map(({ miss }) => miss)) / freedom) : 0;
  return { scale, reach: scale > 1 ? student975(freedom) * scale : NORMAL_975 };
}

function constantsOf(
  unknowns: readonly Unknown[],
  trial: Trial,
  observations: readonly Observation[],
  { slopes, inverse, lengths }: Linearised,
): Fitted[] {
  const covariance = inverse.mmul(inverse.transpose());
  // It would be the identity if the log settled every unknown.
  const seen = inverse.mmul(slopes);
  const leans = Matrix.abs(inverse).mmul(Matrix.columnVector(observations.map(({ lean, sd }) => lean / sd)));
  const { reach } = roughnessOf(observations, unknowns.length);
  const namesWhere = (holds: (other: number) => boolean): string[] =>
    unknowns.flatMap(({ name }, other) => (holds(other) ? name : []));
  const isLoose = (index: number): boolean => lengths[index] !== 0 && seen.get(index, index) < 1 - NUDGE;
  return unknowns.map(({ name }, index): Fitted => {
    if (lengths[index] === 0) return { name, remark: phrase("noEffect", { name }) };
    if (isLoose(index)) return { name, remark: phrase("cannotTellApart", { names: namesWhere(isLoose) }) };
    const [value, variance] = [trial[index] ?? 0, covariance.get(index, index)];
    const error = Math.max(reach * Math.sqrt(variance), leans.get(index, 0));
    const names = namesWhere(
      (other) =>
        Math.abs(covariance.get(index, other)) >
        HARDLY_APART.correlation * Math.sqrt(variance * covariance.get(other, other)),
    );
    const isVague = names.length > 1 && error > HARDLY_APART.error * Math.abs(value);
    return { name, estimate: { value, error }, remark: isVague ? phrase("hardlyApart", { names }) : undefined };
  });
}

/** A hit that dealt nothing was most likely a miss, and says nothing about the constants. */
export function* fit(log: Log): Work<ConstantsFit> {
  const unknowns = readUnknowns(log);
  const [fitter, harmful] = [new Fitter(log, unknowns), log.hits.filter(({ observed }) => observed > 0)];
  const hits = spreadOver(harmful, MOST_HITS_FITTED);
  const trial = yield* fitter.settle(hits, yield* fitter.search(spreadOver(hits, HITS_SEARCHED)), measurements);
  const all = fitter.observe(hits, trial);
  const kept = withoutStrays(all);
  if (kept.length === 0) throw noAnswer("noDamageToFit");
  const measured = withShapes(kept);
  const miss = Math.sqrt(squaresOf(kept.map((each) => each.miss * each.sd)) / kept.length);
  const remarks = [
    roughnessOf(kept, unknowns.length).scale > ROUGH_FIT && phrase("poorFit", { miss: Number(miss.toPrecision(2)) }),
    kept.length < all.length && phrase("straysLeftOut", { count: all.length - kept.length, total: all.length }),
    hits.length < harmful.length && phrase("fittedToSome", { count: hits.length }),
  ];
  return {
    constants: constantsOf(unknowns, trial, measured, fitter.linearised(measured, trial)),
    remarks: remarks.filter((remark) => remark !== false),
  };
}
