import type { Picker } from "../../../../core/random/picker";
import type { Probe } from "../../../../core/random/probe";
import { DRAW_RANGE, drawAt, Stream, thresholdOf } from "../../../../core/random/streams";
import { rollHit } from "../../../damage/engine/rolls";
import { CritCounts } from "../../../luck/engine/crit-counts";
import type { HitOdds } from "../rules/hit-rule";
import type { Row } from "../rules/row";
import { listOf } from "./lists";

/** What all the streams of a match share. */
export class Chance {
  run = 0;
  /** Counts the fights played, so that a stream can be restarted when it is first used. */
  fight = 0;
  /** Whether the fight has drawn a random number. If not, every run is the same. */
  hasDrawn = false;
  /** Set while the fights are those of a survey. */
  probe: Probe | undefined = undefined;

  constructor(readonly seed: string) {}

  start(run: number): void {
    this.run = run;
    this.fight++;
    this.hasDrawn = false;
  }
}

/** One kind of roll, draw after draw. Its stream is made when it is first needed, since most never are. */
export class Draws {
  private stream: Stream | undefined = undefined;
  private fight = -1;
  private index = 0;
  private low = 0;
  private high = 0;

  constructor(
    private readonly chance: Chance,
    private readonly kind: string,
    /** Whose stream it is, if it is a fighter's. */
    private readonly owner?: string,
  ) {}

  pick(picker: Picker): number {
    const picked = picker.pick(this.next());
    return this.chance.probe?.pick(this.kind, picker.chances, picked) ?? picked;
  }

  passes(chance: number): boolean {
    const hasPassed = this.next() < thresholdOf(chance);
    return this.chance.probe?.passes(this.kind, chance, hasPassed) ?? hasPassed;
  }

  /** A draw of which no value is rarer than another. */
  even(): number {
    const draw = this.next();
    const { probe } = this.chance;
    return probe === undefined ? draw : probe.even(this.kind, draw);
  }

  /** Strictly between 0 and 1. */
  uniform(): number {
    return (this.even() + 0.5) / DRAW_RANGE;
  }

  /** A survey cannot see or change this draw. */
  next(): number {
    if (this.fight !== this.chance.fight) this.start();
    return drawAt(this.low, this.high, this.index++);
  }

  private start(): void {
    const { chance, kind, owner } = this;
    const stream = (this.stream ??= new Stream(
      chance.seed,
      owner === undefined ? kind : JSON.stringify([owner, kind]),
    ));
    stream.startRun(chance.run);
    this.low = stream.low;
    this.high = stream.high;
    this.fight = chance.fight;
    this.index = 0;
    chance.hasDrawn = true;
  }
}

/** One fighter's streams. They are keyed by its name, so no other unit, and no other kind of roll, can shift them. */
export class Luck {
  readonly spreads: Draws;
  readonly dice: Draws;
  readonly seats: Draws;
  readonly critCounts = new CritCounts();
  private readonly outcomes: Draws;
  private readonly crits: Draws;
  private readonly targets: Draws;
  private readonly chances = listOf<Draws | undefined>();

  constructor(
    private readonly chance: Chance,
    private readonly name: string,
  ) {
    this.outcomes = this.draws("outcome");
    this.spreads = this.draws("spread");
    this.targets = this.draws("target");
    this.dice = this.draws("dice");
    this.seats = this.draws("seat");
    this.crits = this.draws("crit");
  }

  /** Each row that has a chance rolls it from a stream of its own. */
  passes(chance: number, index: number, row: Row): boolean {
    if (chance <= 0 || chance >= 1) return chance >= 1;
    const known = index < this.chances.length ? this.chances[index] : undefined;
    return (known !== undefined ? known : this.newChances(index, row)).passes(chance);
  }

  drawsFor(kind: string, { table, id }: Row): Draws {
    return this.draws(`${kind} ${table} ${id}`);
  }

  /** For a random target. */
  placeAmong(count: number): number {
    return count > 1 ? Math.floor(this.targets.uniform() * count) : 0;
  }

  oneOf<Item>(items: readonly Item[]): Item | undefined {
    return items[this.placeAmong(items.length)];
  }

  /** A draw is made only for what is uncertain, so that a fight with no luck in it is known to have none. */
  rollHit({ odds, outcomes, rollsCrit, luck }: HitOdds): number {
    const draw = odds.crit > 1 ? this.outcomes.next() : 0;
    const critDraw = rollsCrit ? this.crits.next() : 0;
    return outcomes[rollHit(odds, draw, critDraw, luck && this.critCounts.under(luck), this.chance.probe)] as number;
  }

  private newChances(index: number, row: Row): Draws {
    while (this.chances.length < index) this.chances.push(undefined);
    return (this.chances[index] = this.drawsFor("chance", row));
  }

  private draws(kind: string): Draws {
    return new Draws(this.chance, kind, this.name);
  }
}
