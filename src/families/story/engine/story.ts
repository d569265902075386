import { blamedOn } from "../../../core/formula/errors";
import { excerpt, type Phrase } from "../../../core/messages/phrase";
import { TOLERANCE } from "../../../core/tolerance";
import { bitOf, compile, type Compiled, type Mask } from "./expression";
import type { StoryColumn } from "./fields";
import { badInput, phrase } from "./problems";
import { itemAt, NO_ENDING, type Assignment, type Script } from "./script";

export interface Change {
  readonly variable: number;
  readonly operator: Assignment;
  readonly amount: Compiled;
}

/** A `Logic`, ready to play. */
interface Rule {
  readonly conditions: readonly Compiled[];
  readonly changes: readonly Change[];
  readonly weight: Compiled | undefined;
}

const DECIMAL_GRID = 1e9;

/** Keeps decimals decimal: after += 0.1, += 0.2 and -= 0.3 a variable is 0 again, and so is in the same state. */
export function snapped(value: number): number {
  if (Number.isInteger(value)) return value + 0;
  const decimal = Math.round(value * DECIMAL_GRID) / DECIMAL_GRID;
  return Math.abs(value - decimal) <= TOLERANCE * Math.max(1, Math.abs(value)) ? decimal + 0 : value;
}

function combined(before: number, operator: Assignment, amount: number): number {
  if (operator === "+=") return before + amount;
  if (operator === "-=") return before - amount;
  if (operator === "=") return amount;
  return operator === "*=" ? before * amount : before / amount;
}

export function addsConstant({ operator, amount }: Change): boolean {
  return (operator === "+=" || operator === "-=") && amount.reads === 0n;
}

/** The changes that bear on the variables `wanted` afterwards, and the variables that those depend on beforehand. */
export function changesBehind(wanted: Mask, { changes }: Rule): { changes: readonly Change[]; needs: Mask } {
  const kept: Change[] = [];
  let needs = wanted;
  for (const change of changes.toReversed()) {
    const target = bitOf(change.variable);
    if ((needs & target) === 0n) continue;
    kept.unshift(change);
    needs = (change.operator === "=" ? needs & ~target : needs) | change.amount.reads;
  }
  return { changes: kept.length === changes.length ? changes : kept, needs };
}

/**
 * The rules of play, which the sampler and the search share. A move is a choice that can be offered, numbered so that
 * each node's are neighbours. They are kept in flat arrays, since a long story's objects would not fit the cache.
 */
export class Story {
  readonly rules: readonly Rule[];
  readonly endingAt: Int32Array;
  readonly initialValues: Float64Array;
  /** A node's moves run from its entry up to the next node's. */
  readonly firstMove: Int32Array;
  readonly choiceOf: Int32Array;
  readonly targetOf: Int32Array;
  readonly edgeOf: Int32Array;
  readonly ruleOf: Int32Array;

  constructor(readonly script: Script) {
    const { nodes, choices, logics, variables } = script;
    this.rules = logics.map(({ conditions, effects, weight }) => ({
      weight: weight && compile(weight.formula),
      conditions: conditions.map(compile),
      changes: effects.map(({ variable, operator, formula }) => ({ variable, operator, amount: compile(formula) })),
    }));
    this.endingAt = Int32Array.from(nodes, ({ ending }) => ending);
    this.initialValues = Float64Array.from(variables, ({ initial }) => initial);
    const offered = nodes.map((): number[] => []);
    choices.forEach(({ from, rank }, choice) => {
      if (this.endingAt[from] === NO_ENDING) itemAt(offered, from)[rank] = choice;
    });
    let count = 0;
    this.firstMove = Int32Array.from([0, ...offered.map(({ length }) => (count += length))]);
    this.choiceOf = Int32Array.from(offered.flat());
    this.targetOf = this.choiceOf.map((choice) => itemAt(choices, choice).to);
    this.edgeOf = this.choiceOf.map((choice) => itemAt(choices, choice).edge);
    this.ruleOf = this.choiceOf.map((choice) => itemAt(choices, choice).logic);
  }

  *movesAt(node: number): Generator<number> {
    for (let move = itemAt(this.firstMove, node); move < itemAt(this.firstMove, node + 1); move++) yield move;
  }

  ruleAt(move: number): Rule {
    return this.rules[this.ruleOf[move] ?? 0] as Rule;
  }

  /** Puts the moves whose conditions hold at the front of `open`, and counts them. */
  listOpen(node: number, values: Float64Array, open: Int32Array): number {
    let count = 0;
    let move = this.firstMove[node] ?? 0;
    try {
      for (const end = this.firstMove[node + 1] ?? 0; move < end; move++) {
        if (allHold(this.ruleAt(move).conditions, values)) open[count++] = move;
      }
    } catch (thrown) {
      throw blamedOn(this.cellOf(move, "when"), thrown);
    }
    return count;
  }

  /** Puts the chance of each of the first `count` open moves into `chances`. If all weigh 0, they are taken evenly. */
  weigh(open: Int32Array, count: number, values: Float64Array, chances: Float64Array): void {
    let total = 0;
    for (let at = 0; at < count; at++) total += chances[at] = this.weightOf(open[at] ?? 0, values);
    for (let at = 0; at < count; at++) chances[at] = total > 0 ? (chances[at] ?? 0) / total : 1 / count;
  }

  private weightOf(move: number, values: Float64Array): number {
    try {
      const value = this.ruleAt(move).weight?.evaluate(values) ?? 1;
      if (value < 0) throw badInput("storyNegativeWeight", { subject: this.weightCellOf(move), value });
      return value;
    } catch (thrown) {
      throw blamedOn(this.weightCellOf(move), thrown);
    }
  }

  private weightCellOf(move: number): Phrase {
    return this.cellOf(move, itemAt(this.script.logics, itemAt(this.ruleOf, move)).weight?.column ?? "weight");
  }

  /** `changes` are the move's, or some of them. */
  apply(move: number, changes: readonly Change[], values: Float64Array): void {
    try {
      for (let at = 0; at < changes.length; at++) {
        const { variable, operator, amount } = changes[at] as Change;
        const value = combined(values[variable] ?? 0, operator, amount.evaluate(values));
        if (!Number.isFinite(value)) {
          const name = excerpt(itemAt(this.script.variables, variable).name);
          throw badInput("storyNotFinite", { subject: this.cellOf(move, "effects"), name });
        }
        values[variable] = snapped(value);
      }
    } catch (thrown) {
      throw blamedOn(this.cellOf(move, "effects"), thrown);
    }
  }

  /** Addresses do not travel to workers. `withCellNamed` puts one in place of this. */
  private cellOf(move: number, column: StoryColumn): Phrase {
    return phrase("storyChoiceCell", { choice: itemAt(this.choiceOf, move), column });
  }
}

function allHold(conditions: readonly Compiled[], values: Float64Array): boolean {
  for (let at = 0; at < conditions.length; at++) if (conditions[at]?.evaluate(values) === 0) return false;
  return true;
}
