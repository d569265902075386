import type { Problem } from "../../../../core/messages/problem";
import { noAnswer } from "../problems";

/** Multiplications and additions for one figure: a second or two of work. */
const MOST_STEPS = 400_000_000;

/** What a look-up in a map, or a few sines, cost in such steps. */
export const COSTLY_STEP = 50;

/** Counts the work of one exact figure, and refuses it as soon as it is seen to be too much. */
export class Budget {
  private spent = 0;

  /** `simulator` names the function that estimates the same figure. */
  constructor(readonly simulator: "SIMDPS" | "SIMTTK") {}

  refusal(): Problem {
    return noAnswer("tooLargeForExact", { simulator: this.simulator });
  }

  allows(steps: number): boolean {
    return this.spent + steps <= MOST_STEPS;
  }

  expect(steps: number): void {
    if (!this.allows(steps)) throw this.refusal();
  }

  spend(steps: number): void {
    this.expect(steps);
    this.spent += steps;
  }
}
