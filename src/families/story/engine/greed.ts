import { operandsOf, type Expression } from "../../../core/formula/bound";
import { nearlyEqual } from "../../../core/tolerance";
import { compile, type Compiled, type Mask } from "./expression";
import { itemAt, type StoryFormula } from "./script";
import { addsConstant, changesBehind, snapped, type Change, type Story } from "./story";

/** 0 for a constant, 1 for what is linear in the variables, and more for anything else. */
function degreeOf(expression: Expression): number {
  if (expression.kind === "input") return 1;
  if (expression.kind !== "chain") return operandsOf(expression).some(degreeOf) ? Infinity : 0;
  return expression.links.reduce((left, { operator, operand }) => {
    const right = degreeOf(operand);
    if (operator === "+" || operator === "-") return Math.max(left, right);
    if (operator === "*" || (operator === "/" && right === 0)) return left + right;
    return left + right > 0 ? Infinity : 0;
  }, degreeOf(expression.first));
}

/** Greedy play: of the open moves, only those with the largest gain in the goal. */
export class Greed {
  /** The variables that its decisions depend on. None, if every move always gains the same. */
  readonly reads: Mask;
  /** Gains are measured by the sum of all variables if there is no goal. */
  private readonly goal: Compiled | undefined;
  /** By rule, the changes that bear on the goal. */
  private readonly changes: readonly (readonly Change[])[];
  private readonly fixedGains: Float64Array | undefined;
  private readonly saved: Float64Array;

  constructor(
    private readonly story: Story,
    formula: StoryFormula | undefined,
  ) {
    const { length } = story.initialValues;
    const goal = formula && compile(formula);
    const reads = goal?.reads ?? (1n << BigInt(length)) - 1n;
    this.goal = goal;
    this.saved = new Float64Array(length);
    this.changes = story.rules.map((rule) => changesBehind(reads, rule).changes);
    const isFixed = (!formula || degreeOf(formula.root) <= 1) && this.changes.every((each) => each.every(addsConstant));
    const zeros = new Float64Array(length);
    this.fixedGains = isFixed ? Float64Array.from(story.ruleOf, (_, move) => this.gain(move, zeros)) : undefined;
    this.reads = isFixed ? 0n : reads;
  }

  /** Moves the best of the first `count` to the front of `open`, and counts them. */
  keepBest(open: Int32Array, count: number, values: Float64Array): number {
    let best = -Infinity;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const move = open[at] ?? 0;
      const gain = this.fixedGains?.[move] ?? this.gain(move, values);
      if (kept > 0 && nearlyEqual(gain, best)) open[kept++] = move;
      else if (kept === 0 || gain > best) {
        best = gain;
        open[0] = move;
        kept = 1;
      }
    }
    return kept;
  }

  private gain(move: number, values: Float64Array): number {
    const changes = itemAt(this.changes, itemAt(this.story.ruleOf, move));
    if (changes.length === 0) return 0;
    const before = this.worth(values);
    for (const { variable } of changes) this.saved[variable] = values[variable] ?? 0;
    this.story.apply(move, changes, values);
    const after = this.worth(values);
    for (const { variable } of changes) values[variable] = this.saved[variable] ?? 0;
    return snapped(after - before);
  }

  private worth(values: Float64Array): number {
    return this.goal?.evaluate(values) ?? values.reduce((sum, value) => sum + value, 0);
  }
}
