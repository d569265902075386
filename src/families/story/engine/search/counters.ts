import { operandsOf, type Expression } from "../../../../core/formula/bound";
import { COMPARISONS } from "../../../../core/formula/builtins";
import { variablesIn, type Mask } from "../expression";
import { itemAt, type StoryFormula } from "../script";
import { addsConstant, type Story } from "../story";

const TESTS_OF_TRUTH = ["AND", "OR", "NOT"];
/** Far enough past a threshold that the tolerance of comparisons does not reach back to it. */
const RELATIVE_MARGIN = 1e-6;

export interface Bounds {
  readonly floor: number;
  readonly ceiling: number;
}

class Usage {
  least = 0;
  most = 0;
  rises = false;
  falls = false;
  /** Its exact value matters to something. */
  isExact = false;

  comparedWith(threshold: number): void {
    this.least = Math.min(this.least, threshold);
    this.most = Math.max(this.most, threshold);
  }

  bounds(): Bounds {
    const margin = 1 + RELATIVE_MARGIN * (this.most - this.least);
    return {
      floor: this.isExact || this.rises ? -Infinity : this.least - margin,
      ceiling: this.isExact || this.falls ? Infinity : this.most + margin,
    };
  }
}

function numberIn(part: Expression | undefined): number | undefined {
  return part?.kind === "constant" && typeof part.value === "number" ? part.value : undefined;
}

/** `threshold` is what `part` is compared with, if that is all that is done with it. */
function noteReads(usages: readonly Usage[], formula: StoryFormula, part: Expression, threshold?: number): void {
  const usage = part.kind === "input" ? usages[itemAt(formula.inputs, part.slot)] : undefined;
  if (usage && threshold !== undefined) usage.comparedWith(threshold);
  else if (usage) usage.isExact = true;
  const operands = operandsOf(part);
  const compares = part.kind === "chain" && itemAt(part.links, 0).operator in COMPARISONS;
  const testsTruth = part.kind === "call" && TESTS_OF_TRUTH.includes(part.name);
  operands.forEach((operand, index) => {
    noteReads(usages, formula, operand, compares ? numberIn(operands[1 - index]) : testsTruth ? 0 : undefined);
  });
}

/**
 * The range that each variable can be held to without changing any choice. A counter that moves one way, and is only
 * compared with fixed numbers, behaves the same at every value past the last of them. This makes most loops finite.
 */
export function counterBounds(story: Story, readExactly: Mask): Bounds[] {
  const usages = story.script.variables.map(() => new Usage());
  for (const variable of variablesIn(readExactly)) itemAt(usages, variable).isExact = true;
  for (const { conditions, changes, weight } of story.rules) {
    if (weight) noteReads(usages, weight.formula, weight.formula.root);
    for (const { formula } of conditions) noteReads(usages, formula, formula.root, 0);
    for (const change of changes) {
      const { variable, operator, amount } = change;
      const usage = itemAt(usages, variable);
      noteReads(usages, amount.formula, amount.formula.root);
      if (addsConstant(change)) {
        const step = amount.evaluate(story.initialValues) * (operator === "+=" ? 1 : -1);
        usage.rises ||= step > 0;
        usage.falls ||= step < 0;
      } else if (operator !== "=") usage.isExact = true;
    }
  }
  return usages.map((usage) => usage.bounds());
}
