import { excerpt } from "../../../../core/messages/phrase";
import type { Problem } from "../../../../core/messages/problem";
import { badInput, phrase } from "../problems";
import type { Match } from "../model";
import type { EffectKinds } from "../rules/records";
import { readTerms, type Terms } from "../terms";
import { stretched } from "./clock";
import { dropShields } from "./health";
import { bury, decide, landCasts, runStatuses } from "./instant";
import type { Ledger } from "./ledger";
import { FightLog, type LogEntry } from "./log";
import { Draws } from "./luck";
import { muster } from "./muster";
import { STAGE } from "./queues";
import type { Stage } from "./stage";
import { closeAccount } from "./statuses";
import { orderTurn } from "./turns";
import { settle } from "./waves";

/** A second or two of one worker, which cannot be cancelled within a fight. */
const MOST_STEPS = 20_000_000;
export const DRAW = -1;

/**
 * Plays a match's fights. Time jumps from one instant to the next at which anything is planned. Within an instant
 * come ticks, then expiries, then casts that land, then decisions, then casts that take no time, and last, deaths.
 * Each of these is worked out for all units from the same state before any of it lands (see `settle`).
 */
export class Arena {
  readonly stage: Stage;
  readonly ledgers: readonly Ledger[];
  /** Of the last fight: the index of the team that won, or `DRAW`. */
  winner = DRAW;
  readonly terms: Terms;
  private readonly lengths: Draws;

  constructor(
    private readonly match: Match,
    effectKinds?: EffectKinds,
  ) {
    this.terms = readTerms(match.model);
    ({ stage: this.stage, ledgers: this.ledgers } = muster(match, this.terms, effectKinds));
    this.lengths = new Draws(this.stage.clock, this.terms.sampling.seed, "length");
  }

  /** Returns how long it took. */
  play(run: number): number {
    const { stage } = this;
    const { clock, agenda } = stage;
    this.open(run);
    const length = this.lengthOfFight();
    for (let turnAt = clock.countsTurns ? 0 : Infinity; ;) {
      const mayCast = clock.due < length;
      if (agenda.nextStatus <= clock.due) runStatuses(stage);
      if (agenda.nextLanding <= clock.due) landCasts(stage);
      if (turnAt <= clock.due) {
        turnAt++;
        orderTurn(stage);
      } else if (mayCast) decide(stage);
      while (stage.hasDying) {
        bury(stage);
        if (stage.teamsLeft > 1 && mayCast && !stage.hasDying) decide(stage);
      }
      if (stage.teamsLeft < 2 || !mayCast) break;
      if ((stage.steps += agenda.size) > MOST_STEPS) throw this.tooBusy();
      agenda.review();
      const next = agenda.next < turnAt ? agenda.next : turnAt;
      clock.moveTo(next < length ? next : length);
      if (next > stretched(length)) break;
      if (stage.watchesClock) settle(stage);
    }
    this.close();
    return clock.shown;
  }

  replay(run: number): LogEntry[] {
    const log = (this.stage.log = new FightLog(this.stage.clock));
    try {
      this.play(run);
      return log.entries;
    } finally {
      this.stage.log = undefined;
    }
  }

  private tooBusy(): Problem {
    const [busiest] = this.ledgers
      .flatMap(({ kit, accounts }) => accounts.map((account) => ({ unit: kit.unit, account })))
      .sort(({ account: a }, { account: b }) => b.casts + b.ticks - (a.casts + a.ticks));
    const most =
      busiest && phrase("busiestIs", { id: excerpt(busiest.account.credited.id), unit: busiest.unit.row.place });
    return badInput("fightTooBusy", { time: this.stage.clock.shown, most: most ?? "" });
  }

  private lengthOfFight(): number {
    const { length, lengthSpread, countsTurns } = this.terms;
    const varied = lengthSpread > 0 ? length * (1 + lengthSpread * (2 * this.lengths.uniform() - 1)) : length;
    return countsTurns ? Math.max(1, Math.round(varied)) : varied;
  }

  private open(run: number): void {
    const { stage } = this;
    const { scene, fighters, log } = stage;
    stage.clock.start(run);
    stage.reset();
    for (const ledger of this.ledgers) ledger.startFight();
    for (const fighter of fighters) {
      log?.add("start", fighter, { unit: fighter.name, source: this.match.teams[fighter.unit.team]?.name });
      scene.caster = scene.holder = scene.target = fighter;
      scene.stats = fighter.profile;
      for (const passive of fighter.ledger.kit.passives) {
        const impact = stage.impacts.add(STAGE.status, scene, undefined, 1);
        impact.status = passive;
        impact.stats = scene.stats;
        impact.damage = 0;
        impact.duration = impact.mostStacks = Infinity;
        impact.interval = passive.tick?.at(scene) ?? Infinity;
      }
    }
    settle(stage);
  }

  private close(): void {
    const { stage } = this;
    this.winner = stage.teamsLeft === 1 ? stage.sides.findIndex(({ members }) => members.length > 0) : DRAW;
    for (const fighter of stage.fighters) {
      for (const held of fighter.held) closeAccount(stage, held);
      dropShields(fighter);
      if (fighter.isAlive) fighter.ledger.survivors++;
    }
    const source = this.match.teams[this.winner]?.name;
    stage.log?.add("end", undefined, { outcome: source === undefined ? "draw" : "win", source });
  }
}
