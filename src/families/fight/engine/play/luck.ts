import { CritCounts } from "../../../luck/engine/crit-counts";
import { DRAW_RANGE, Stream, thresholdOf } from "../../../../core/random/streams";
import type { Odds } from "../rules/hit-rule";
import type { Row } from "../rules/row";
import type { Clock } from "./clock";

/** One kind of roll, draw after draw. Its stream is made when it is first needed, since most never are. */
export class Draws {
  private stream: Stream | undefined = undefined;
  private fight = -1;
  private index = 0;

  constructor(
    private readonly clock: Clock,
    private readonly seed: string,
    private readonly kind: string,
  ) {}

  next(): number {
    const stream = (this.stream ??= new Stream(this.seed, this.kind));
    if (this.fight !== this.clock.fight) {
      this.fight = this.clock.fight;
      this.index = 0;
      this.clock.hasDrawn = true;
      stream.startRun(this.clock.run);
    }
    return stream.draw(this.index++);
  }

  /** Strictly between 0 and 1. */
  uniform(): number {
    return (this.next() + 0.5) / DRAW_RANGE;
  }
}

/** One fighter's streams. They are keyed by its name, so no other unit, and no other kind of roll, can shift them. */
export class Luck {
  readonly outcomes: Draws;
  readonly spreads: Draws;
  readonly targets: Draws;
  readonly dice: Draws;
  readonly seats: Draws;
  private readonly crits: Draws;
  private readonly chances: (Draws | undefined)[] = [];
  private readonly critCounts = new CritCounts();

  constructor(
    private readonly clock: Clock,
    private readonly seed: string,
    private readonly name: string,
  ) {
    this.outcomes = this.draws("outcome");
    this.spreads = this.draws("spread");
    this.targets = this.draws("target");
    this.dice = this.draws("dice");
    this.seats = this.draws("seat");
    this.crits = this.draws("crit");
  }

  reset(): void {
    this.critCounts.reset();
  }

  /** Each row that has a chance rolls it from a stream of its own. */
  passes(chance: number, index: number, row: Row): boolean {
    if (chance <= 0 || chance >= 1) return chance >= 1;
    return (this.chances[index] ??= this.draws(`chance ${row.table} ${row.id}`)).next() < thresholdOf(chance);
  }

  rollsCrit({ critThreshold, luck }: Odds): boolean {
    if (critThreshold === 0 || critThreshold === DRAW_RANGE) return critThreshold > 0;
    return luck ? this.critCounts.next(luck, this.crits.uniform()) : this.crits.next() < critThreshold;
  }

  private draws(kind: string): Draws {
    return new Draws(this.clock, this.seed, JSON.stringify([this.name, kind]));
  }
}
