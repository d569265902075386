import { excerpt } from "../../../../core/messages/phrase";
import { attempt, type Problem } from "../../../../core/messages/problem";
import { MOST_FIGHTERS } from "../fields";
import type { Match } from "../model";
import { badInput, phrase } from "../problems";
import type { EffectKinds } from "../rules/records";
import { Rulebook } from "../rules/rulebook";
import { readTerms, type Terms } from "../terms";
import { stretched } from "./clock";
import type { FightListener } from "./events";
import type { Fighter, Side } from "./fighter";
import { Gauge } from "./gauge";
import { playInstant } from "./instant";
import { Ledgers } from "./ledger";
import { startPassives } from "./lives";
import { FightLog, type LogEntry } from "./log";
import { Chance, Draws } from "./luck";
import { isPlainDuel, Script } from "./script";
import { settle } from "./settle";
import { FightState } from "./state";
import { startWaiting } from "./tempo";
import { TurnOrder } from "./turns";

/** A few seconds of one worker, which cannot be cancelled within a fight. */
const MOST_STEPS = 20_000_000;
/** From this many on, a fight is refused at once if it looks like needing the margin times its limit. */
const STEPS_BEFORE_FORECAST = 1_000_000;
const MARGIN_OF_FORECAST = 2;
/** A rehearsal lasts the whole `fight_length`, so it pays only after some fights, and not if that is very long. */
const STEPS_BEFORE_REHEARSAL = 2000;
const MOST_STEPS_REHEARSED = 100_000;
export const DRAW = -1;

const isUpheld = ({ upholders }: Side): boolean => upholders > 0;

function refuseCrowd(count: number): void {
  if (count > MOST_FIGHTERS) throw badInput("tooManyFighters", { count, limit: MOST_FIGHTERS });
}

/**
 * Plays a match's fights. Time jumps from one instant to the next at which anything is planned. Within an instant
 * come ticks, then expiries, then casts that land, then decisions, then casts that take no time, and last, deaths.
 * Each of these is worked out for all units from the same state before any of it lands (see `settle`).
 */
export class Arena {
  readonly terms: Terms;
  readonly chance: Chance;
  readonly state: FightState;
  /** By team. */
  readonly sides: readonly Side[];
  /** They hear every fight that is not played for another listener. */
  readonly ledgers: Ledgers;
  /** Of the last fight: the index of the team that won, or `DRAW`. */
  winner = DRAW;
  private readonly lengths: Draws;
  private readonly turns: TurnOrder | undefined;
  private readonly gauge: Gauge | undefined;
  private script: Script | undefined = undefined;
  private stepsUntilRehearsal = Infinity;

  constructor(
    private readonly match: Match,
    effectKinds?: EffectKinds,
  ) {
    this.terms = readTerms(match.model, match.sparesUnits);
    // Each row is at least one fighter, and compiling thousands of them takes seconds.
    refuseCrowd(match.teams.reduce((sum, { units }) => sum + units.length, 0));
    const book = new Rulebook(match, effectKinds);
    const { kits } = book;
    refuseCrowd(kits.reduce((sum, { unit }) => sum + unit.copies, 0));
    this.chance = new Chance(this.terms.sampling.seed);
    const state = (this.state = new FightState(book, this.terms, this.chance));
    this.sides = state.lineup.sides;
    this.ledgers = new Ledgers(kits, state.clock);
    this.lengths = new Draws(this.chance, "length");
    this.turns = this.terms.countsTurns ? new TurnOrder(state, kits) : undefined;
    this.gauge = state.hasGauge ? new Gauge(state) : undefined;
    if (state.hasGauge) for (const { unit, skills } of kits) if (skills.length > 0) unit.requireSpeed();
    if (match.sparesUnits) for (const fighter of state.fighters) fighter.isSpared = 1;
    if (isPlainDuel(state, this.terms)) this.stepsUntilRehearsal = STEPS_BEFORE_REHEARSAL;
  }

  /** Returns how long it took. */
  play(run: number, listener: FightListener = this.ledgers): number {
    const { state } = this;
    const mayPerform = !listener.readsSteps && this.chance.probe === undefined;
    if (mayPerform && this.stepsUntilRehearsal <= 0) this.rehearse();
    this.open(run, listener);
    if (mayPerform && this.script) this.script.perform();
    else this.playOut(MOST_STEPS);
    this.stepsUntilRehearsal -= state.steps;
    this.winner = state.lineup.teamsLeft === 1 ? this.sides.findIndex(isUpheld) : DRAW;
    listener.ended?.(state.fighters, this.winner);
    return state.clock.shown;
  }

  private rehearse(): void {
    const { state } = this;
    const [script, spared] = [new Script(state), state.fighters.map(({ isSpared }) => isSpared)];
    this.stepsUntilRehearsal = Infinity;
    for (const fighter of state.fighters) fighter.isSpared = 1;
    this.open(0, script);
    const failure = attempt(() => this.playOut(MOST_STEPS_REHEARSED));
    script.ended();
    state.fighters.forEach((fighter, index) => (fighter.isSpared = spared[index] ?? 0));
    if (!failure && script.holds()) this.script = script;
  }

  private playOut(mostSteps: number): void {
    const { state, turns, gauge } = this;
    const { clock, agenda, lineup } = state;
    const length = this.lengthOfFight();
    let stepsToReview = Math.min(mostSteps, STEPS_BEFORE_FORECAST);
    for (let turnAt = turns ? 0 : Infinity; ;) {
      const mayCast = clock.due < length;
      const startsTurn = turnAt <= clock.due;
      if (gauge) gauge.playInstant(mayCast);
      else playInstant(state, mayCast && !startsTurn);
      if (lineup.teamsLeft < 2 || !mayCast) break;
      if (startsTurn) {
        turnAt++;
        turns?.startTurn();
      }
      if (++state.steps > stepsToReview) stepsToReview = this.reviewPace(length, mostSteps);
      const planned = gauge ? agenda.actions.earliest : agenda.next;
      const next = planned < turnAt ? planned : turnAt;
      if (next <= clock.due) continue;
      clock.moveTo(next < length ? next : length);
      if (next > stretched(length)) break;
      if (state.watchesClock) settle(state);
    }
  }

  replay(run: number): LogEntry[] {
    const log = new FightLog(this.state.clock, this.match.teams);
    this.play(run, log);
    return log.entries;
  }

  private open(run: number, listener: FightListener): void {
    const { state } = this;
    const { fighters } = state;
    state.listener = listener;
    this.chance.start(run);
    state.reset();
    listener.started?.(fighters);
    for (let index = 0; index < fighters.length; index++) {
      const fighter = fighters[index] as Fighter;
      if (!fighter.isAlive) continue;
      if (state.hasGauge) startWaiting(state, fighter);
      startPassives(state, fighter);
    }
    settle(state);
  }

  private lengthOfFight(): number {
    const { length, lengthSpread, countsTurns } = this.terms;
    const varied = lengthSpread > 0 ? length * (1 + lengthSpread * (2 * this.lengths.uniform() - 1)) : length;
    return countsTurns ? Math.max(1, Math.round(varied)) : varied;
  }

  /** Refuses a fight that has passed its limit, or is sure to at its pace so far. Gives the steps at which to look again. */
  private reviewPace(length: number, mostSteps: number): number {
    const { steps, clock } = this.state;
    const shareDone = Math.max(clock.now / length, ...this.sides.map(({ hpLeft }) => 1 - hpLeft));
    if (steps > mostSteps || steps > shareDone * mostSteps * MARGIN_OF_FORECAST) throw this.tooBusy();
    return Math.min(mostSteps, steps + STEPS_BEFORE_FORECAST);
  }

  private tooBusy(): Problem {
    const [busiest] = this.ledgers.all
      .flatMap(({ kit, accounts }) =>
        accounts.map(({ source, casts, ticks }) => ({ kit, source, count: casts + ticks })),
      )
      .sort((a, b) => b.count - a.count);
    const most =
      busiest?.count && phrase("busiestIs", { id: excerpt(busiest.source.id), unit: busiest.kit.unit.row.place });
    return badInput("fightTooBusy", { time: this.state.clock.shown, most: most || "" });
  }
}
