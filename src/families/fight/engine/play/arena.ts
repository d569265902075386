import { excerpt } from "../../../../core/messages/phrase";
import type { Problem } from "../../../../core/messages/problem";
import { MOST_FIGHTERS } from "../fields";
import type { Match } from "../model";
import { badInput, phrase } from "../problems";
import type { EffectKinds } from "../rules/records";
import { Rulebook } from "../rules/rulebook";
import { readTerms, type Terms } from "../terms";
import { Clock, stretched } from "./clock";
import { NO_SOURCE } from "./context";
import type { FightListener } from "./events";
import { createFighters, type Side } from "./fighter";
import { bury, decide, landCasts, orderTurn, runStatuses, settle, startPassives } from "./instant";
import { Ledgers } from "./ledger";
import { FightLog, type LogEntry } from "./log";
import { Chance, Draws } from "./luck";
import { FightState } from "./state";

/** A second or two of one worker, which cannot be cancelled within a fight. */
const MOST_STEPS = 20_000_000;
export const DRAW = -1;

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
  /** They hear every fight that is not played for another listener. */
  readonly ledgers: Ledgers;
  /** Of the last fight: the index of the team that won, or `DRAW`. */
  winner = DRAW;
  private readonly lengths: Draws;
  private sidesByTeam: readonly Side[] | undefined;

  constructor(
    private readonly match: Match,
    effectKinds?: EffectKinds,
  ) {
    this.terms = readTerms(match.model);
    // Each row is at least one fighter, and compiling thousands of them takes seconds.
    refuseCrowd(match.teams.reduce((sum, { units }) => sum + units.length, 0));
    const { kits, glossary } = new Rulebook(match, effectKinds);
    refuseCrowd(kits.reduce((sum, { unit }) => sum + unit.copies, 0));
    const clock = new Clock(this.terms.countsTurns);
    this.chance = new Chance(this.terms.sampling.seed);
    this.state = new FightState(clock, createFighters(kits, glossary.resources, this.chance));
    this.ledgers = new Ledgers(kits, clock);
    this.lengths = new Draws(this.chance, "length");
  }

  /** By team. */
  get sides(): readonly Side[] {
    return (this.sidesByTeam ??= this.state.sides.toSorted(
      (a, b) => (a.roster[0]?.unit.team ?? 0) - (b.roster[0]?.unit.team ?? 0),
    ));
  }

  /** Returns how long it took. */
  play(run: number, listener: FightListener = this.ledgers): number {
    const { state } = this;
    const { clock, agenda, fighters } = state;
    this.open(run, listener);
    const length = this.lengthOfFight();
    for (let turnAt = clock.countsTurns ? 0 : Infinity; ;) {
      const mayCast = clock.due < length;
      if (agenda.nextStatus <= clock.due) runStatuses(state);
      if (agenda.nextLanding <= clock.due) landCasts(state);
      if (turnAt <= clock.due) {
        turnAt++;
        orderTurn(state);
      } else if (mayCast && (agenda.nextDecision <= clock.due || agenda.isAnyWaiting)) decide(state);
      while (state.hasDying) {
        bury(state);
        if (state.teamsLeft > 1 && mayCast && !state.hasDying) decide(state);
      }
      if (state.teamsLeft < 2 || !mayCast) break;
      if ((state.steps += agenda.size) > MOST_STEPS) throw this.tooBusy();
      agenda.review();
      const next = agenda.next < turnAt ? agenda.next : turnAt;
      clock.moveTo(next < length ? next : length);
      if (next > stretched(length)) break;
      if (state.watchesClock) settle(state);
    }
    this.winner = (state.teamsLeft === 1 ? fighters.find(({ isAlive }) => isAlive)?.unit.team : undefined) ?? DRAW;
    listener.ended?.(fighters, this.winner);
    return clock.shown;
  }

  replay(run: number): LogEntry[] {
    const log = new FightLog(this.state.clock, this.match.teams);
    this.play(run, log);
    return log.entries;
  }

  private open(run: number, listener: FightListener): void {
    const { state } = this;
    const { context, fighters } = state;
    state.listener = listener;
    context.source = NO_SOURCE;
    this.chance.start(run);
    state.reset();
    listener.started?.(fighters);
    for (const fighter of fighters) if (fighter.isAlive) startPassives(state, fighter);
    settle(state);
  }

  private lengthOfFight(): number {
    const { length, lengthSpread, countsTurns } = this.terms;
    const varied = lengthSpread > 0 ? length * (1 + lengthSpread * (2 * this.lengths.uniform() - 1)) : length;
    return countsTurns ? Math.max(1, Math.round(varied)) : varied;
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
