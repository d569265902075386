import { badInput } from "./problems";

/** States visited for one figure: a few seconds of work. */
const MOST_STEPS = 1e9;

/**
 * A refusal must come quickly, so the limit is held against what can be foreseen within this many steps. Work that
 * looked short enough then is finished, unless it turns out many times too long.
 */
const STEPS_TO_JUDGE_BY = 5e7;
const MOST_STEPS_ONCE_BEGUN = 10 * MOST_STEPS;

/** About a millisecond of the cheapest steps, and a few of the dearest. */
const STEPS_BETWEEN_PAUSES = 50_000;

/** Counts the steps of one calculation, to pause it now and then and to refuse it as soon as it is seen to be too long. */
export class Effort {
  private spent = 0;
  private nextPause = STEPS_BETWEEN_PAUSES;

  constructor(private readonly remedy: "tooManyLuckSteps" | "tooManyBannerSteps") {}

  allows(steps: number): boolean {
    return this.spent + steps <= MOST_STEPS;
  }

  expect(steps: number): void {
    const limit = this.spent < STEPS_TO_JUDGE_BY ? MOST_STEPS : MOST_STEPS_ONCE_BEGUN;
    if (this.spent + steps > limit) throw badInput(this.remedy, { limit: MOST_STEPS });
  }

  /** Whether it is time to pause. */
  spend(steps: number): boolean {
    this.spent += steps;
    if (this.spent < this.nextPause) return false;
    this.expect(0);
    this.nextPause = this.spent + STEPS_BETWEEN_PAUSES;
    return true;
  }
}
