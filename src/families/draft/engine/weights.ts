import { badInput } from "./problems";
import { Conditions, type Condition, type Moment } from "./conditions";
import { MOST_REROLLS } from "./fields";
import { STANDING, STANDINGS, type Holdings } from "./holdings";
import { itemAt, type Draft, type Rules } from "./model";

/** Leaves room for a pool's sum and for a pick's rerolls. */
const MOST_WEIGHT = 1e150;

export type Cause = "synergy" | "clash" | "combo" | "locked" | "outsider" | "boost" | "when" | "max" | "lean";

interface Factor {
  readonly cause: Cause;
  readonly value: number;
}

const CAUSES = [
  ["clash", STANDING.clashes],
  ["combo", STANDING.unlocked],
  ["locked", STANDING.lacksParts],
  ["outsider", STANDING.outsider],
  ["max", STANDING.maxed],
] as const;

function factorsOf(standing: number, rules: Rules): Factor[] {
  const causes = CAUSES.filter(([, bit]) => standing & bit);
  return causes.map(([cause]) => ({ cause, value: cause === "max" ? 0 : rules[cause] }));
}

/** By multiplication, since `**` may differ in its last bit from one browser to another. */
function powersOf(base: number, most: number, cap: number): Float64Array {
  const powers = new Float64Array(most + 1).fill(1);
  for (let power = 1; power <= most; power++) powers[power] = Math.min((powers[power - 1] ?? 1) * base, cap);
  return powers;
}

/** The one calculation of a weight, for the simulator, the exact odds and the explanation. */
export class Weights {
  /** By item, as last weighed, before any reroll. */
  readonly current: Float64Array;
  /** By the rerolls made: what they multiply an on-build weight by. */
  readonly leans: Float64Array;
  private readonly base: Float64Array;
  private readonly synergies: Float64Array;
  private readonly byStanding: Float64Array;
  /** By item: what its `when` and `boost` came to at this pick. */
  private readonly byCondition: Float64Array;
  private readonly conditions: readonly { readonly item: number; readonly factor: Condition }[];

  constructor(
    private readonly draft: Draft,
    private readonly holdings: Holdings,
    moment: Moment,
  ) {
    const { pool, rules } = draft;
    const compiler = new Conditions(draft, holdings, moment);
    this.conditions = pool.items.flatMap((row, item) => {
      const factor = compiler.of(row);
      return factor ? { item, factor } : [];
    });
    this.current = new Float64Array(pool.items.length);
    this.base = Float64Array.from(pool.items, ({ weight }) => weight);
    this.byCondition = new Float64Array(pool.items.length).fill(1);
    this.byStanding = Float64Array.from({ length: STANDINGS }, (_, standing) =>
      factorsOf(standing, rules).reduce((product, { value }) => product * value, 1),
    );
    const mostTags = pool.items.reduce((most, { tags }) => Math.max(most, tags.length), 0);
    const mostCopies = rules.snowball ? rules.picks + rules.owned.length : 1;
    this.synergies = powersOf(rules.synergy, mostTags * mostCopies, Number.MAX_VALUE);
    this.leans = powersOf(rules.lean, MOST_REROLLS, MOST_WEIGHT);
  }

  /** Reads each `when` and `boost` afresh, and tells the holdings which items that changes. */
  followConditions(): void {
    const { byCondition, holdings } = this;
    // At a run's start, what is kept is from the end of the run before.
    const isStale = holdings.isAtStart;
    for (const { item, factor } of this.conditions) {
      const value = factor();
      if (isStale || value !== byCondition[item]) holdings.note(item);
      byCondition[item] = value;
    }
  }

  /** Weighs the first `count` of the items. */
  weigh(items: Int32Array, count: number): void {
    const { base, synergies, byStanding, byCondition, current } = this;
    const { shared, standing } = this.holdings;
    for (let index = 0; index < count; index++) {
      const item = items[index] ?? 0;
      const own = (base[item] ?? 0) * (byCondition[item] ?? 1);
      const weight = own * (byStanding[standing[item] ?? 0] ?? 1) * (synergies[shared[item] ?? 0] ?? 1);
      if (!(weight <= MOST_WEIGHT))
        throw badInput("draftWeightTooLarge", { item: itemAt(this.draft.pool, item).subject });
      current[item] = weight;
    }
  }

  weighAll(): void {
    this.weigh(Int32Array.from(this.current.keys()), this.current.length);
  }

  after(rerolls: number, item: number): number {
    return (this.current[item] ?? 0) * this.leanOf(rerolls, item);
  }

  /** What made the weight differ from the row's own. */
  factors(rerolls: number, item: number): Factor[] {
    const { shared, standing } = this.holdings;
    const factors: Factor[] = [
      { cause: "synergy", value: this.synergies[shared[item] ?? 0] ?? 1 },
      ...factorsOf(standing[item] ?? 0, this.draft.rules),
      { cause: itemAt(this.draft.pool, item).boost ? "boost" : "when", value: this.byCondition[item] ?? 1 },
      { cause: "lean", value: this.leanOf(rerolls, item) },
    ];
    return factors.filter(({ value }) => value !== 1);
  }

  private leanOf(rerolls: number, item: number): number {
    return this.holdings.onBuild(item) ? (this.leans[rerolls] ?? 1) : 1;
  }
}
