import type { Value } from "../../../core/formula/bound";
import { totalOf } from "../../../core/formula/dice";
import { interpret, interpretValue, type Evaluate, type Reader } from "../../../core/formula/interpret";
import { nameKey } from "../../../core/names";
import { Stream } from "../../../core/random/streams";
import type { Holdings } from "./holdings";
import type { Draft, DraftInput, Item } from "./model";
import { badInput, phrase } from "./problems";

/** More than a formula of the greatest length can roll. */
const ROLLS_A_PICK = 4096;

/** Where a run stands. Without a `run` it is a state to be solved exactly, and no die can be rolled. */
export interface Moment {
  run: number | undefined;
  pick: number;
}

/** An item's factor from its `when` and `boost`. */
export type Condition = () => number;

function oncePerPick(evaluate: Evaluate<Moment>): Evaluate<Moment> {
  const kept: Moment & { value: Value } = { run: undefined, pick: 0, value: 0 };
  return (moment) => {
    if (kept.run !== moment.run || kept.pick !== moment.pick) Object.assign(kept, moment, { value: evaluate(moment) });
    return kept.value;
  };
}

/** Works out `when`, `boost` and the designer's own settings over the state of a run. */
export class Conditions {
  private readonly settings: readonly Evaluate<Moment>[];

  constructor(
    private readonly draft: Draft,
    private readonly holdings: Holdings,
    private readonly moment: Moment,
  ) {
    this.settings = draft.pool.settings.map((formula) => interpretValue(formula, this.reader("")));
  }

  /** With no `boost`, `when` decides whether the item is offered at all. */
  of({ id, when, boost }: Item): Condition | undefined {
    const [{ moment }, owner] = [this, nameKey(String(id))];
    const holds = when && interpret(when, this.reader(`when ${owner}`));
    if (!boost) return holds && (() => Number(holds(moment) !== 0));
    if (!this.draft.rules.boosts) return undefined;
    const size = interpret(boost, this.reader(`boost ${owner}`));
    return () => {
      const value = holds?.(moment) === 0 ? 1 : size(moment);
      if (value >= 0) return value;
      throw badInput("belowLeast", { subject: boost.subject ?? "", value, least: 0 });
    };
  }

  /** A roll depends on the run, the pick and its place in its owner's formula alone, however often it is read. */
  private reader(owner: string): Reader<DraftInput, Moment> {
    let rolls = 0;
    return {
      input: (input) => this.readerOf(input),
      part: ({ name }, interpretWith) => oncePerPick(interpretWith(this.reader(name))),
      dice: (dice, fault) => {
        const [stream, place] = [new Stream(this.draft.seed, `draft ${owner}`), rolls++];
        return ({ run, pick }) => {
          if (run === undefined) throw fault(phrase("draftNoDice"));
          stream.startRun(run);
          return totalOf(dice, stream.draw(pick * ROLLS_A_PICK + place));
        };
      },
    };
  }

  private readerOf(input: DraftInput): Evaluate<Moment> {
    const { holdings } = this;
    if (input === "pick") return ({ pick }) => pick;
    if (input === "held") return () => holdings.size;
    const { kind, index } = input;
    if (kind === "count") return () => holdings.counts[index] ?? 0;
    if (kind === "setting") return this.settings[index] as Evaluate<Moment>;
    const amounts = this.draft.pool.totals[index] ?? [];
    return () => holdings.items.reduce((sum, held) => sum + (amounts[held] ?? 0) * (holdings.counts[held] ?? 0), 0);
  }
}
