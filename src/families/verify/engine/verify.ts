import { Values } from "../../../core/fields/values";
import { attempt } from "../../../core/messages/problem";
import type { Work } from "../../../core/work";
import { readAttack } from "../../damage/engine/attack";
import { applies, combinations, OF_DAMAGE, OF_RATES, withConventions, type Convention } from "./conventions";
import { explain, spreadOver, type Explanation, type Log, type LoggedHit } from "./log";
import { RateTally, readCritOdds, type OutcomeRate } from "./rates";

export type JudgedHit = LoggedHit & { readonly explanation: Omit<Explanation, "shares"> };

/** Conventions under which the log fits better. */
export interface Diagnosis {
  readonly conventions: readonly Convention[];
  /** The rows that stay unexplained. Missing if it is the rates that they explain. */
  readonly left?: ReadonlySet<number>;
}

export interface Verification {
  readonly hits: readonly JudgedHit[];
  readonly unexplained: readonly JudgedHit[];
  readonly rates: readonly OutcomeRate[];
  readonly isCritUnknown: boolean;
  readonly causes: readonly Diagnosis[];
}

const ROWS_A_STEP = 64;
/** Of each kind, explained and not, on which conventions are first tried. */
const ROWS_TRIED = 40;
const MOST_TOGETHER = 3;
const MOST_CAUSES = 3;

function* judged(log: Log, conventions: readonly Convention[]): Work<Omit<Verification, "unexplained" | "causes">> {
  const values = new Values(withConventions(log.inputs(), conventions));
  const tally = new RateTally(log.hits.some(({ outcome }) => outcome));
  const hits: JudgedHit[] = [];
  for (const hit of log.hits) {
    const [attack, odds] = [readAttack(values.moveTo(hit.row)), values.kept(readCritOdds)];
    const explanation = explain(log, hit, values, attack, odds.chance);
    const { isExplained, outcome, expected } = explanation;
    tally.add(hit, attack, odds, explanation);
    if (hits.push({ ...hit, explanation: { isExplained, outcome, expected } }) % ROWS_A_STEP === 0) {
      yield hits.length / log.hits.length;
    }
  }
  return { hits, rates: tally.rates(), isCritUnknown: tally.isCritUnknown };
}

/** A row in which the conventions make no sense, as by a negative multiplier, is one that they do not explain. */
function* unexplainedRows(log: Log, hits: readonly LoggedHit[], conventions: readonly Convention[]): Work<Set<number>> {
  const [values, rows] = [new Values(withConventions(log.inputs(), conventions)), new Set<number>()];
  for (const [index, hit] of hits.entries()) {
    const isExplained = attempt(() => explain(log, hit, values, readAttack(values.moveTo(hit.row))).isExplained);
    if (isExplained !== true) rows.add(hit.row);
    if (index % ROWS_A_STEP === 0) yield 1;
  }
  return rows;
}

/** The fewest conventions that leave the fewest hits unexplained, if that is at most half as many as now. */
function* causesOfHits(log: Log, hits: readonly JudgedHit[], unexplained: readonly JudgedHit[]): Work<Diagnosis[]> {
  const explained = hits.filter(({ explanation }) => explanation.isExplained);
  const sample = [...spreadOver(unexplained, ROWS_TRIED), ...spreadOver(explained, ROWS_TRIED)];
  const values = new Values(log.inputs());
  let [best, fewest]: [Convention[][], number] = [[], Math.min(unexplained.length, ROWS_TRIED)];
  for (const set of combinations(
    OF_DAMAGE.filter((each) => applies(each, values)),
    MOST_TOGETHER,
  )) {
    const isLarger = set.length > (best[0]?.length ?? 0);
    if (fewest === 0 && isLarger) break;
    const { size } = yield* unexplainedRows(log, sample, set);
    if (size < fewest) [best, fewest] = [[set], size];
    else if (size === fewest && !isLarger) best.push(set);
  }
  const causes: Required<Diagnosis>[] = [];
  for (const conventions of best.slice(0, MOST_CAUSES)) {
    causes.push({ conventions, left: yield* unexplainedRows(log, hits, conventions) });
  }
  const least = Math.min(unexplained.length / 2, ...causes.map(({ left }) => left.size));
  return causes.filter(({ left }) => left.size <= least);
}

const allFit = (rates: readonly OutcomeRate[]): boolean => rates.every(({ fits }) => fits !== false);

function* causesOfRates(log: Log): Work<Diagnosis[]> {
  const [values, causes] = [new Values(log.inputs()), [] as Diagnosis[]];
  for (const convention of OF_RATES.filter((each) => applies(each, values))) {
    // A guarantee of "none" cannot be raised.
    if (convention.adds && !values.inFormula(convention.field)) continue;
    if (allFit((yield* judged(log, [convention])).rates)) causes.push({ conventions: [convention] });
  }
  return causes;
}

/** Throws a `Problem` for a bad cell, and for a row in which the rule has no value. */
export function* verify(log: Log): Work<Verification> {
  const verdict = yield* judged(log, []);
  const unexplained = verdict.hits.filter(({ explanation }) => !explanation.isExplained);
  const causes = [
    ...(unexplained.length > 0 ? yield* causesOfHits(log, verdict.hits, unexplained) : []),
    ...(allFit(verdict.rates) ? [] : yield* causesOfRates(log)),
  ];
  return { ...verdict, unexplained, causes };
}
