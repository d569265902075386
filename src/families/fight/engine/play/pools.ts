// What a fighter can use up.
import { NO_PROFILE } from "../rules/stats";

/** What a fighter or a team has of one resource. */
export class Pool {
  amount = NaN;
  /** Of a team's: what those who have already chosen in this instant are about to pay. */
  promised = NaN;
  /** The most that it holds, under the profile of this id. */
  most = NaN;
  mostIsFor = NO_PROFILE;

  constructor(readonly start: number) {}
}

/** When an effect's internal cooldown ends for one fighter, and how often it has fired. */
export class Usage {
  readyAt = NaN;
  count = 0;

  constructor(readonly effect: number) {
    this.reset();
  }

  reset(): void {
    this.readyAt = this.count = 0;
  }
}
